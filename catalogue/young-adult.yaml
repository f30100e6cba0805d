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
  contentNotes: [violence, death, child-death, addiction, animal-death]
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
  contentNotes: [sexual-violence, violence, gore, torture, death, addiction, child-abuse, child-death]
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
  contentNotes: [domestic-abuse, violence, death, child-death]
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
  heat: closed-door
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
  contains: [The Assassin and the Pirate Lord, The Assassin and the Healer, The Assassin and the Desert, The Assassin and the Underworld, The Assassin and the Empire]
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
  heat: none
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
  heat: none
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
  heat: none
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
  subjects: [FBI, serial killers, young detectives, found family, love triangle]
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
    fr: [Qui ment ?]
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
  heat: closed-door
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
  heat: none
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
  heat: closed-door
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
  prizes: [Printz Award 2022]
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
  contentNotes: [sexual-violence, violence, child-death]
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
  contentNotes: [violence, death, child-abuse, animal-death]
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
  heat: none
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
  heat: none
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
  heat: none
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
  heat: none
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
  heat: none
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
  heat: none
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
  subjects: [dystopia, memory, coming of age, free will, mentors]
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
  heat: none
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
  heat: none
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
  heat: none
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
  minAge: 13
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
  heat: none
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
  heat: none
  contentNotes: [violence, torture, death, child-death]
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
  heat: none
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
  contentNotes: [violence, death, suicide, child-death]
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
    fr: [Qui es-tu Alaska ?]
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
  heat: open-door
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
  heat: closed-door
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
  heat: none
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
  coAuthors: [Mikki Daughtry, Tobias Iaconis]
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
  heat: closed-door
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
  heat: closed-door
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
  heat: closed-door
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
  heat: none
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
  heat: closed-door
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
  heat: none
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
  heat: closed-door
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
  heat: none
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
  heat: none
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
  heat: none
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
  heat: none
  contentNotes: [violence, death, child-death, suicide, racism]
  readAlikes:
    - All the Light We Cannot See by Anthony Doerr
    - Salt to the Sea by Ruta Sepetys
    - Code Name Verity by Elizabeth Wein
    - Maus by Art Spiegelman
  blurb: Death, overworked in Nazi Germany, is distracted by a foster girl who steals a book from her brother's graveside. She learns to read it with her accordion-playing papa, in the basement where they will soon be hiding a Jewish man.

- title: Allegiant
  author: Veronica Roth
  authorCountry: United States
  otherTitles:
    es: [Leal]
    de: ["Die Bestimmung: Letzte Entscheidung"]
    pt: [Convergente]
  year: 2013
  pages: 526
  language: en
  series: Divergent
  position: 3
  reach: 5
  tags: [dystopian, science-fiction, tense, sad, fast-paced, young-adult]
  places: [Chicago]
  periods: [the future]
  subjects: [dystopia, genetic engineering, human experiments, rebellion, forgiveness]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, domestic-abuse, child-abuse]
  readAlikes:
    - Mockingjay by Suzanne Collins
    - The Death Cure by James Dashner
    - Champion by Marie Lu
    - Requiem by Lauren Oliver
    - The 5th Wave by Rick Yancey
  blurb: With the factions in ruins and a new tyranny taking their place, Tris and Tobias go over the fence to see what is outside. The people there know all about them, and have firm views on whose genes are damaged.

- title: Four
  author: Veronica Roth
  authorCountry: United States
  alsoKnownAs:
    - "Four: A Divergent Collection by Veronica Roth"
  otherTitles:
    es: [Cuatro]
    pt: [Quatro]
  year: 2014
  pages: 285
  language: en
  series: Divergent
  position: 0.5
  reach: 4
  tags: [dystopian, short-stories, tense, fast-paced, coming-of-age, young-adult]
  places: [Chicago]
  periods: [the future]
  subjects: [dystopia, training, fathers and sons, identity, linked stories]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - The Maze Runner by James Dashner
    - Destroy Me by Tahereh Mafi
    - The Assassin's Blade by Sarah J. Maas
    - Matched by Ally Condie
    - Legend by Marie Lu
  blurb: Two years before Tris jumps, Tobias Eaton chooses Dauntless to get away from his father. Four linked stories follow him through initiation, the earning of his nickname and his first suspicions about the faction's leaders.

- title: The Scorch Trials
  author: James Dashner
  authorCountry: United States
  otherTitles:
    es: [Prueba de fuego]
    de: [Die Auserwählten in der Brandwüste]
    fr: [La Terre brûlée]
    pt: [Prova de Fogo]
  year: 2010
  pages: 360
  language: en
  series: The Maze Runner
  position: 2
  reach: 4
  tags: [dystopian, post-apocalyptic, science-fiction, tense, twisty, fast-paced, survival, young-adult]
  periods: [the future]
  subjects: [survival, desert, human experiments, epidemics, betrayal]
  minAge: 13
  heat: none
  contentNotes: [violence, gore, death, scary]
  readAlikes:
    - Catching Fire by Suzanne Collins
    - The 5th Wave by Rick Yancey
    - Gone by Michael Grant
    - Insurgent by Veronica Roth
    - The Knife of Never Letting Go by Patrick Ness
  blurb: The Gladers get one night's sleep before being told that the Maze was only phase one. They have two weeks to cross a hundred miles of burnt wasteland, through a city of the infected, and Teresa has gone missing.

- title: The Death Cure
  author: James Dashner
  authorCountry: United States
  otherTitles:
    es: [La cura mortal]
    de: [Die Auserwählten in der Todeszone]
    fr: [Le Remède mortel]
    pt: [A Cura Mortal]
  year: 2011
  pages: 325
  language: en
  series: The Maze Runner
  position: 3
  reach: 4
  tags: [dystopian, post-apocalyptic, science-fiction, tense, dark, fast-paced, survival, friendship, young-adult]
  places: [Colorado]
  periods: [the future]
  subjects: [epidemics, human experiments, on the run, male friendship, rebellion]
  minAge: 13
  heat: none
  contentNotes: [violence, death, serious-illness, suicide]
  readAlikes:
    - Mockingjay by Suzanne Collins
    - Allegiant by Veronica Roth
    - The 5th Wave by Rick Yancey
    - Champion by Marie Lu
    - The Darkest Minds by Alexandra Bracken
  blurb: WICKED says that the lies are over and offers the survivors their memories back in return for one last test. Thomas declines and breaks out to Denver, where the Flare is inside the walls. Not all of his friends are immune.

- title: The Kill Order
  author: James Dashner
  authorCountry: United States
  otherTitles:
    es: [Virus letal]
    pt: [Ordem de Extermínio]
  year: 2012
  pages: 327
  language: en
  series: The Maze Runner
  position: 0.4
  reach: 3
  tags: [post-apocalyptic, science-fiction, dark, tense, fast-paced, survival, young-adult]
  places: [Appalachia]
  periods: [the future]
  subjects: [the end of the world, epidemics, survival, disasters, conspiracy]
  minAge: 13
  heat: none
  contentNotes: [violence, gore, death, serious-illness]
  readAlikes:
    - The 5th Wave by Rick Yancey
    - Life as We Knew It by Susan Beth Pfeffer
    - Gone by Michael Grant
    - Wilder Girls by Rory Power
    - The Darkest Minds by Alexandra Bracken
  blurb: Years before the Maze, Mark and Trina have survived the sun flares and reached a settlement in the mountains. Then an aircraft arrives and men in protective suits start firing darts. The sickness that follows keeps changing.

- title: The Fever Code
  author: James Dashner
  authorCountry: United States
  year: 2016
  pages: 347
  language: en
  series: The Maze Runner
  position: 0.6
  reach: 3
  tags: [dystopian, science-fiction, tense, dark, fast-paced, friendship, young-adult]
  periods: [the future]
  subjects: [human experiments, epidemics, friendship, betrayal, dystopia]
  minAge: 13
  heat: none
  contentNotes: [violence, torture, child-abuse, death]
  readAlikes:
    - Ender's Game by Orson Scott Card
    - The Darkest Minds by Alexandra Bracken
    - The Ballad of Songbirds and Snakes by Suzanne Collins
    - Unwind by Neal Shusterman
    - Four by Veronica Roth
  blurb: Taken from his family as a small boy and given a new name, Thomas grows up inside WICKED believing that he is helping to save the world. By night he sneaks out to see his friends. By day he helps to build the Maze for them.

- title: City of Ashes
  author: Cassandra Clare
  authorCountry: United States
  otherTitles:
    es: [Ciudad de ceniza]
    it: [Città di cenere]
    pt: [Cidade das Cinzas]
  year: 2008
  pages: 453
  language: en
  series: The Mortal Instruments
  position: 2
  reach: 4
  tags: [urban-fantasy, paranormal, tense, funny, fast-paced, magic, vampires, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [monster hunters, demons, forbidden love, vampires, werewolves, love triangle]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Vampire Academy by Richelle Mead
    - Legendborn by Tracy Deonn
    - Hush, Hush by Becca Fitzpatrick
    - Beautiful Creatures by Kami Garcia
    - Daughter of Smoke & Bone by Laini Taylor
  blurb: Someone is draining young Downworlders of their blood, and an Inquisitor arrives in New York convinced that Jace is a traitor. Clary, who is trying very hard to be in love with Simon, finds that she can draw runes nobody has seen before.

- title: City of Glass
  author: Cassandra Clare
  authorCountry: United States
  otherTitles:
    es: [Ciudad de cristal]
    it: [Città di vetro]
    pt: [Cidade de Vidro]
  year: 2009
  pages: 541
  language: en
  series: The Mortal Instruments
  position: 3
  reach: 5
  tags: [urban-fantasy, paranormal, tense, twisty, fast-paced, magic, war, young-adult]
  periods: [the present day]
  subjects: [monster hunters, demons, angels, forbidden love, family secrets, sieges and battles]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Shadow Kiss by Richelle Mead
    - Legendborn by Tracy Deonn
    - Daughter of Smoke & Bone by Laini Taylor
    - Ruin and Rising by Leigh Bardugo
    - Beautiful Creatures by Kami Garcia
  blurb: Clary enters the Shadowhunters' home country illegally to find a cure for her mother, and Simon ends up in its prison. With Valentine's demons at the wards, the Clave must choose between surrender and an alliance with Downworlders.

- title: City of Fallen Angels
  author: Cassandra Clare
  authorCountry: United States
  otherTitles:
    es: [Ciudad de los ángeles caídos]
    it: [Città degli angeli caduti]
    pt: [Cidade dos Anjos Caídos]
  year: 2011
  pages: 424
  language: en
  series: The Mortal Instruments
  position: 4
  reach: 4
  tags: [urban-fantasy, paranormal, dark, emotional, medium-paced, magic, vampires, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [vampires, demons, monster hunters, curses, possession]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Blood Promise by Richelle Mead
    - Crescendo by Becca Fitzpatrick
    - Bloodmarked by Tracy Deonn
    - Fallen by Lauren Kate
    - Crave by Tracy Wolff
  blurb: The war is over, Clary is in training and Simon is dating two dangerous girls without having told either. Then Shadowhunters start turning up dead, and Jace pulls away, tormented by dreams in which he kills her.

- title: City of Lost Souls
  author: Cassandra Clare
  authorCountry: United States
  otherTitles:
    es: [Ciudad de las almas perdidas]
    it: [Città delle anime perdute]
    pt: [Cidade das Almas Perdidas]
  year: 2012
  pages: 535
  language: en
  series: The Mortal Instruments
  position: 5
  reach: 4
  tags: [urban-fantasy, paranormal, dark, tense, medium-paced, magic, young-adult]
  places: [New York City, Europe]
  periods: [the present day]
  subjects: [monster hunters, demons, possession, rescue, ensemble cast]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - Spirit Bound by Richelle Mead
    - Bloodmarked by Tracy Deonn
    - Siege and Storm by Leigh Bardugo
    - Beautiful Darkness by Kami Garcia
  blurb: Jace has vanished, and reappears cheerful, obedient and bound to an enemy so that to wound one is to wound both. The Clave would kill the pair. Clary goes with them as a spy, while her friends ask Hell and Heaven for a weapon.

- title: City of Heavenly Fire
  author: Cassandra Clare
  authorCountry: United States
  otherTitles:
    es: [Ciudad del fuego celestial]
    it: [Città del fuoco celeste]
    pt: [Cidade do Fogo Celestial]
  year: 2014
  pages: 725
  language: en
  series: The Mortal Instruments
  position: 6
  reach: 4
  tags: [urban-fantasy, paranormal, emotional, tense, medium-paced, magic, war, young-adult]
  periods: [the present day]
  subjects: [monster hunters, demons, good and evil, found family, sieges and battles]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - Last Sacrifice by Richelle Mead
    - Ruin and Rising by Leigh Bardugo
    - The Raven King by Maggie Stiefvater
    - Legendborn by Tracy Deonn
  blurb: Institute after Institute is falling, its Shadowhunters turned into soldiers against their own families. With the survivors penned in Idris, Clary and her friends take the fight into a demon realm from which there is no known way back.

- title: Clockwork Prince
  author: Cassandra Clare
  authorCountry: United States
  otherTitles:
    es: [Príncipe mecánico]
    pt: [Príncipe Mecânico]
  year: 2011
  pages: 498
  language: en
  series: The Infernal Devices
  position: 2
  reach: 4
  tags: [urban-fantasy, historical-fiction, romance, emotional, atmospheric, medium-paced, magic, young-adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [love triangle, steampunk, monster hunters, curses, male friendship]
  minAge: 14
  heat: none
  contentNotes: [violence, death, addiction, serious-illness]
  readAlikes:
    - A Great and Terrible Beauty by Libba Bray
    - Stalking Jack the Ripper by Kerri Maniscalco
    - Sorcery of Thorns by Margaret Rogerson
    - Belladonna by Adalyn Grace
    - Ruby Red by Kerstin Gier
  blurb: Charlotte has two weeks to find the Magister or lose the London Institute. The search takes Tessa to Yorkshire and a demon's masked ball, and closer to gentle Jem, just as Will starts to confront the reason for his cruelty.

- title: Clockwork Princess
  author: Cassandra Clare
  authorCountry: United States
  otherTitles:
    es: [Princesa mecánica]
    pt: [Princesa Mecânica]
  year: 2013
  pages: 568
  language: en
  series: The Infernal Devices
  position: 3
  reach: 4
  tags: [urban-fantasy, historical-fiction, romance, emotional, sad, medium-paced, magic, young-adult]
  places: [London, Wales]
  periods: [the Victorian era]
  subjects: [love triangle, steampunk, monster hunters, male friendship, demons]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, addiction, serious-illness]
  readAlikes:
    - A Great and Terrible Beauty by Libba Bray
    - Divine Rivals by Rebecca Ross
    - Sorcery of Thorns by Margaret Rogerson
    - Our Violent Ends by Chloe Gong
    - Strange the Dreamer by Laini Taylor
  blurb: Tessa is being fitted for a wedding dress, and Mortmain has bought up all the drug that keeps Jem alive. His clockwork army needs only her to be complete, and the two friends who love her cannot both ride to the rescue.

- title: Lady Midnight
  author: Cassandra Clare
  authorCountry: United States
  otherTitles:
    pt: [Dama da Meia-Noite]
  year: 2016
  pages: 698
  language: en
  series: The Dark Artifices
  position: 1
  reach: 4
  tags: [urban-fantasy, paranormal, mystery, emotional, twisty, medium-paced, magic, family, young-adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [monster hunters, forbidden love, fae, siblings, murder, necromancy]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, torture]
  readAlikes:
    - Legendborn by Tracy Deonn
    - The Cruel Prince by Holly Black
    - The Raven Boys by Maggie Stiefvater
    - Vampire Academy by Richelle Mead
    - Daughter of Smoke & Bone by Laini Taylor
  blurb: Bodies are appearing in Los Angeles marked as Emma Carstairs's parents were. The faeries will return her partner Julian's stolen brother if they find the killer. She and Julian may die for each other, but are forbidden to fall in love.

- title: Lord of Shadows
  author: Cassandra Clare
  authorCountry: United States
  otherTitles:
    es: [El señor de las sombras]
    pt: [Senhor das Sombras]
  year: 2017
  pages: 701
  language: en
  series: The Dark Artifices
  position: 2
  reach: 3
  tags: [urban-fantasy, paranormal, emotional, dark, medium-paced, magic, family, young-adult]
  places: [Los Angeles, London, Faerie]
  periods: [the present day]
  subjects: [monster hunters, fae, forbidden love, siblings, political intrigue]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Wicked King by Holly Black
    - Bloodmarked by Tracy Deonn
    - The Dream Thieves by Maggie Stiefvater
    - The Iron King by Julie Kagawa
  blurb: Emma is pretending to date Julian's brother to keep a curse at bay. A rescue in Faerie leaves the Blackthorns hunting a book of black magic for the Seelie Queen, while a faction of young zealots moves into their home.

- title: Queen of Air and Darkness
  author: Cassandra Clare
  authorCountry: United States
  otherTitles:
    es: [La reina del aire y la oscuridad]
    pt: [Rainha do Ar e da Escuridão]
  year: 2018
  pages: 912
  language: en
  series: The Dark Artifices
  position: 3
  reach: 3
  tags: [urban-fantasy, paranormal, emotional, dark, medium-paced, grief, magic, young-adult]
  places: [Faerie, Los Angeles]
  periods: [the present day]
  subjects: [monster hunters, grief, fae, parallel worlds, forbidden love, fascism]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Queen of Nothing by Holly Black
    - Bloodmarked by Tracy Deonn
    - Kingdom of Ash by Sarah J. Maas
    - The Raven King by Maggie Stiefvater
  blurb: The Blackthorns are in mourning and the zealots are taking over the Clave. Julian has his feelings removed by magic, and he and Emma are sent on a mission into Faerie that drops them in a world where the last war was lost.

- title: Chain of Iron
  author: Cassandra Clare
  authorCountry: United States
  otherTitles:
    es: [La cadena de hierro]
    pt: [Corrente de Ferro]
  year: 2021
  pages: 656
  language: en
  series: The Last Hours
  position: 2
  reach: 3
  tags: [urban-fantasy, historical-fiction, emotional, twisty, medium-paced, magic, friendship, young-adult]
  places: [London]
  periods: [the 1900s]
  subjects: [marriage of convenience, monster hunters, serial killers, ghosts, ensemble cast]
  minAge: 14
  heat: none
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The Gilded Wolves by Roshani Chokshi
    - Belladonna by Adalyn Grace
    - Our Violent Ends by Chloe Gong
    - Stalking Jack the Ripper by Kerri Maniscalco
    - A Great and Terrible Beauty by Libba Bray
  blurb: Cordelia is marrying the man she loves, for one year and in name only, and her sword has begun to burn her hand. Someone is killing Shadowhunters at dawn, and James wakes each time having dreamt that he did it.

- title: Chain of Thorns
  author: Cassandra Clare
  authorCountry: United States
  otherTitles:
    es: [La cadena de espinas]
  year: 2023
  pages: 778
  language: en
  series: The Last Hours
  position: 3
  reach: 3
  tags: [urban-fantasy, historical-fiction, emotional, tense, medium-paced, magic, friendship, young-adult]
  places: [London, Paris]
  periods: [the 1900s]
  subjects: [monster hunters, demons, love triangle, ensemble cast, LGBTQ lives]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The Gilded Wolves by Roshani Chokshi
    - Our Violent Ends by Chloe Gong
    - Belladonna by Adalyn Grace
    - Sorcery of Thorns by Margaret Rogerson
    - Ruthless Vows by Rebecca Ross
  blurb: Cordelia has fled to Paris with Matthew, tricked into an oath that means she dare not pick up a weapon. Everyone in her circle is keeping a secret for someone else's good, which suits the Prince of Hell who has designs on London.

- title: Scarlet
  author: Marissa Meyer
  authorCountry: United States
  year: 2013
  pages: 454
  language: en
  series: The Lunar Chronicles
  position: 2
  reach: 4
  tags: [science-fiction, romance, adventure, tense, funny, fast-paced, fairy-tale, young-adult]
  places: [France]
  periods: [the future]
  subjects: [retelling, fairy tales, cyborgs, on the run, missing persons]
  minAge: 13
  heat: none
  contentNotes: [violence, torture, death]
  readAlikes:
    - A Curse So Dark and Lonely by Brigid Kemmerer
    - Skyward by Brandon Sanderson
    - Aurora Rising by Amie Kaufman
    - Legend by Marie Lu
    - Red Queen by Victoria Aveyard
  blurb: Scarlet's grandmother has vanished from their French farm, and the only person with a lead is a street fighter called Wolf. Meanwhile Cinder breaks out of prison with a self-styled captain who happens to have a stolen spaceship.

- title: Cress
  author: Marissa Meyer
  authorCountry: United States
  year: 2014
  pages: 552
  language: en
  series: The Lunar Chronicles
  position: 3
  reach: 4
  tags: [science-fiction, romance, adventure, funny, tense, fast-paced, fairy-tale, found-family, young-adult]
  places: [Africa, outer space]
  periods: [the future]
  subjects: [retelling, fairy tales, hackers, desert, found family, rescue]
  minAge: 13
  heat: none
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - Illuminae by Amie Kaufman
    - Skyward by Brandon Sanderson
    - Prodigy by Marie Lu
    - Aurora Rising by Amie Kaufman
    - Red Queen by Victoria Aveyard
  blurb: Cress has spent seven years alone in a satellite, hacking for the Lunar queen and growing her hair. Her rescue goes so badly that she lands in the Sahara with a blinded Captain Thorne, while Cinder has a royal wedding to stop.

- title: Winter
  author: Marissa Meyer
  authorCountry: United States
  year: 2015
  pages: 827
  language: en
  series: The Lunar Chronicles
  position: 4
  reach: 4
  tags: [science-fiction, romance, adventure, tense, hopeful, fast-paced, fairy-tale, found-family, young-adult]
  places: [the Moon]
  periods: [the future]
  subjects: [retelling, fairy tales, revolution, princesses, ensemble cast]
  minAge: 13
  heat: none
  contentNotes: [violence, torture, death, self-harm]
  readAlikes:
    - Champion by Marie Lu
    - Mockingjay by Suzanne Collins
    - Illuminae by Amie Kaufman
    - Aurora Rising by Amie Kaufman
    - Red Queen by Victoria Aveyard
  blurb: Princess Winter refuses to use her gift for controlling minds, and the effort is making the palace walls bleed. Her stepmother the queen resents how the people love her. Cinder's crew lands on the Moon to start a revolution.

- title: Fairest
  author: Marissa Meyer
  authorCountry: United States
  year: 2015
  pages: 222
  language: en
  series: The Lunar Chronicles
  position: 3.5
  reach: 3
  tags: [science-fiction, dark, sad, fast-paced, fairy-tale, court-intrigue, young-adult]
  places: [the Moon]
  periods: [the future]
  subjects: [villain's view, obsession, fairy tales, unrequited love, novella]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, violence, death]
  readAlikes:
    - The Ballad of Songbirds and Snakes by Suzanne Collins
    - The Young Elites by Marie Lu
    - The Shadows Between Us by Tricia Levenseller
    - Heartless by Marissa Meyer
    - Destroy Me by Tahereh Mafi
  blurb: At fifteen, Levana is the scarred, overlooked second princess of Luna, hiding behind a borrowed face. A married guard is kind to her once. She decides that this is love, and has the power to make him agree.

- title: Archenemies
  author: Marissa Meyer
  authorCountry: United States
  year: 2018
  pages: 471
  language: en
  series: Renegades
  position: 2
  reach: 3
  tags: [science-fiction, adventure, tense, twisty, medium-paced, enemies-to-lovers, young-adult]
  places: [an invented world]
  subjects: [superheroes, secret identity, enemies to lovers, superpowers, justice]
  minAge: 12
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Steelheart by Brandon Sanderson
    - Warcross by Marie Lu
    - The Young Elites by Marie Lu
    - Legend by Marie Lu
    - Powerless by Lauren Roberts
  blurb: Still undercover among the superheroes, Nova takes a job in their vault in order to steal a helmet and is told to get closer to Adrian, which is no hardship. The Renegades unveil a weapon that removes powers for good.

- title: Supernova
  author: Marissa Meyer
  authorCountry: United States
  year: 2019
  pages: 552
  language: en
  series: Renegades
  position: 3
  reach: 3
  tags: [science-fiction, adventure, tense, twisty, fast-paced, enemies-to-lovers, young-adult]
  places: [an invented world]
  subjects: [superheroes, secret identity, enemies to lovers, superpowers, betrayal]
  minAge: 13
  heat: none
  contentNotes: [violence, death, torture]
  readAlikes:
    - Steelheart by Brandon Sanderson
    - Champion by Marie Lu
    - Warcross by Marie Lu
    - The Young Elites by Marie Lu
    - Fearless by Lauren Roberts
  blurb: Nova and Adrian are in love and, in their other costumes, trying to destroy each other. With her cover about to go and the Renegades planning a public punishment of the villains, neither side looks much like the good one.

- title: Gilded
  author: Marissa Meyer
  authorCountry: United States
  year: 2021
  pages: 512
  language: en
  series: Gilded
  position: 1
  reach: 3
  tags: [fantasy, gothic, dark, atmospheric, slow-paced, fairy-tale, ghosts, young-adult]
  places: [an invented world]
  subjects: [retelling, fairy tales, storytelling, curses, ghosts, folklore]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - Spinning Silver by Naomi Novik
    - An Enchantment of Ravens by Margaret Rogerson
    - The Hazel Wood by Melissa Albert
    - Belladonna by Adalyn Grace
    - Six Crimson Cranes by Elizabeth Lim
  blurb: Serilda, a miller's daughter who cannot stop making things up, tells the Erlking that she can spin straw into gold. At the next full moon he locks her in his haunted castle to prove it, where a boy with no memory offers to help, at a price.

- title: The Elite
  author: Kiera Cass
  authorCountry: United States
  otherTitles:
    es: [La élite]
    fr: [L'Élite]
    pt: [A Elite]
  year: 2013
  pages: 336
  language: en
  series: The Selection
  position: 2
  reach: 4
  tags: [dystopian, romance, emotional, fast-paced, class, court-intrigue, young-adult]
  places: [North America]
  periods: [the future]
  subjects: [royal romance, love triangle, reality television, social class, jealousy]
  minAge: 13
  heat: none
  contentNotes: [violence, child-abuse]
  readAlikes:
    - Matched by Ally Condie
    - Delirium by Lauren Oliver
    - Red Queen by Victoria Aveyard
    - American Royals by Katharine McGee
    - Powerless by Lauren Roberts
  blurb: Six girls are left, and America still cannot choose between the prince and the guard outside her door. A friend's public punishment shows her what the crown involves, and the founder's diary shows her where the castes came from.

- title: The One
  author: Kiera Cass
  authorCountry: United States
  otherTitles:
    es: [La elegida]
    fr: [L'Élue]
    pt: [A Escolha]
  year: 2014
  pages: 323
  language: en
  series: The Selection
  position: 3
  reach: 4
  tags: [dystopian, romance, emotional, fast-paced, class, court-intrigue, young-adult]
  places: [North America]
  periods: [the future]
  subjects: [royal romance, love triangle, rebellion, social class, princesses]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Matched by Ally Condie
    - Delirium by Lauren Oliver
    - Cinder by Marissa Meyer
    - Red Queen by Victoria Aveyard
    - American Royals by Katharine McGee
  blurb: America has made up her mind at last, but the king is determined that she should lose and neither she nor Maxon will say it first. One set of rebels offers an alliance. The other has begun killing its way through the castes.

- title: The Heir
  author: Kiera Cass
  authorCountry: United States
  otherTitles:
    es: [La heredera]
    fr: [L'Héritière]
    pt: [A Herdeira]
  year: 2015
  pages: 346
  language: en
  series: The Selection
  position: 4
  reach: 4
  tags: [dystopian, romance, lighthearted, fast-paced, court-intrigue, young-adult]
  places: [North America]
  periods: [the future]
  subjects: [royal romance, princesses, reality television, twins, dating]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Matched by Ally Condie
    - The Shadows Between Us by Tricia Levenseller
    - American Royals by Katharine McGee
    - The Princess Diaries by Meg Cabot
    - Red Queen by Victoria Aveyard
  blurb: Twenty years on, Princess Eadlyn is to be queen and sees no need for a husband. To distract a restless country she agrees to a Selection of thirty-five young men, and plans to be so unpleasant that they all go home.

- title: The Crown
  author: Kiera Cass
  authorCountry: United States
  otherTitles:
    es: [La corona]
    fr: [La Couronne]
    pt: [A Coroa]
  year: 2016
  pages: 279
  language: en
  series: The Selection
  position: 5
  reach: 3
  tags: [dystopian, romance, lighthearted, emotional, fast-paced, court-intrigue, young-adult]
  places: [North America]
  periods: [the future]
  subjects: [royal romance, princesses, monarchy, forbidden love]
  minAge: 13
  heat: none
  contentNotes: [serious-illness]
  readAlikes:
    - Matched by Ally Condie
    - The Shadows Between Us by Tricia Levenseller
    - Cinder by Marissa Meyer
    - American Royals by Katharine McGee
    - The Princess Diaries by Meg Cabot
  blurb: With her mother ill, Eadlyn is running a country that does not much like her, and cuts her suitors to six. A helpful family friend is angling for the throne, and the person she keeps noticing is not in the competition.

- title: Destroy Me
  author: Tahereh Mafi
  authorCountry: United States
  otherTitles:
    es: [Destrúyeme]
    pt: [Destrua-me]
  year: 2012
  pages: 109
  language: en
  series: Shatter Me
  position: 1.5
  reach: 3
  tags: [dystopian, romance, emotional, dark, fast-paced, young-adult]
  periods: [the future]
  subjects: [villain's view, obsession, fathers and sons, dystopia, novella]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence]
  readAlikes:
    - Four by Veronica Roth
    - Midnight Sun by Stephenie Meyer
    - Fairest by Marissa Meyer
    - Delirium by Lauren Oliver
  blurb: Warner wakes with a bullet wound, a base to keep in order and his father on the way to inspect the damage. He also has Juliette's notebook, and reading it does nothing for his reputation as a man without feelings.

- title: Restore Me
  author: Tahereh Mafi
  authorCountry: United States
  otherTitles:
    pt: [Restaura-me]
  year: 2018
  pages: 435
  language: en
  series: Shatter Me
  position: 4
  reach: 4
  tags: [dystopian, romance, emotional, twisty, fast-paced, young-adult]
  places: [North America]
  periods: [the future]
  subjects: [dystopia, superpowers, hidden past, leadership, anxiety]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - Reckless by Lauren Roberts
    - Glass Sword by Victoria Aveyard
    - Prodigy by Marie Lu
    - The Darkest Minds by Alexandra Bracken
    - Insurgent by Veronica Roth
  blurb: Sixteen days into running a continent, Juliette has not opened her post and has no idea what she is doing. The other commanders send their children to size her up, and all of them know things about Warner, and her, that she does not.

- title: Defy Me
  author: Tahereh Mafi
  authorCountry: United States
  otherTitles:
    pt: [Desafia-me]
  year: 2019
  pages: 357
  language: en
  series: Shatter Me
  position: 5
  reach: 4
  tags: [dystopian, romance, emotional, twisty, fast-paced, young-adult]
  periods: [the future]
  subjects: [dystopia, memory, human experiments, family secrets, superpowers]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, torture, child-abuse, death]
  readAlikes:
    - King's Cage by Victoria Aveyard
    - Reckless by Lauren Roberts
    - The Darkest Minds by Alexandra Bracken
    - Allegiant by Veronica Roth
    - The Unbecoming of Mara Dyer by Michelle Hodkin
  blurb: After a disastrous symposium, Juliette and Warner are prisoners far apart and Kenji is left holding the sector together. Memories that were wiped begin to come back, and they suggest that much of this has happened before.

- title: Imagine Me
  author: Tahereh Mafi
  authorCountry: United States
  otherTitles:
    pt: [Imagina-me]
  year: 2020
  pages: 452
  language: en
  series: Shatter Me
  position: 6
  reach: 3
  tags: [dystopian, romance, emotional, tense, fast-paced, young-adult]
  periods: [the future]
  subjects: [dystopia, human experiments, sisters, rebellion, superpowers]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, torture, death, self-harm]
  readAlikes:
    - War Storm by Victoria Aveyard
    - Fearless by Lauren Roberts
    - Champion by Marie Lu
    - Mockingjay by Suzanne Collins
    - The Darkest Minds by Alexandra Bracken
  blurb: The rebels' refuge does not stay safe for long, and the Reestablishment means to turn Juliette into a soldier with no will of her own. Kenji has to plan the last battle alongside a Warner who has stopped speaking to anybody.

- title: Watch Me
  author: Tahereh Mafi
  authorCountry: United States
  year: 2025
  pages: 384
  language: en
  series: "Shatter Me: The New Republic"
  position: 1
  reach: 3
  tags: [dystopian, romance, tense, dark, fast-paced, enemies-to-lovers, young-adult]
  periods: [the future]
  subjects: [enemies to lovers, assassins, surveillance, dystopia, sisters]
  minAge: 15
  heat: none
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Delirium by Lauren Oliver
    - Iron Widow by Xiran Jay Zhao
    - Powerless by Lauren Roberts
    - Legend by Marie Lu
    - Red Queen by Victoria Aveyard
  blurb: Ten years after the regime fell, Warner's youngest brother James sneaks on to its last island and is promptly caught. The assassin sent to deal with him, Rosabelle, is watched every second and kills to keep her sick sister fed.

- title: This Woven Kingdom
  author: Tahereh Mafi
  authorCountry: United States
  year: 2022
  pages: 512
  language: en
  series: This Woven Kingdom
  position: 1
  reach: 3
  tags: [fantasy, romantasy, atmospheric, emotional, slow-paced, court-intrigue, mythology, young-adult]
  places: [an invented world]
  subjects: [djinn, forbidden love, secret identity, prophecy, servants, royal romance]
  minAge: 14
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Wrath and the Dawn by Renée Ahdieh
    - We Hunt the Flame by Hafsah Faizal
    - An Ember in the Ashes by Sabaa Tahir
    - Six Crimson Cranes by Elizabeth Lim
    - Powerless by Lauren Roberts
  blurb: Alizeh scrubs floors behind a servant's veil, and has ice in her veins because she is the lost queen of the Jinn. The crown prince sees her disarm a thief, takes her for a spy and so draws his grandfather's attention to a prophecy.

- title: The Dream Thieves
  author: Maggie Stiefvater
  authorCountry: United States
  year: 2013
  pages: 439
  language: en
  series: The Raven Cycle
  position: 2
  reach: 4
  tags: [urban-fantasy, paranormal, atmospheric, strange, medium-paced, friendship, found-family, lgbtq, young-adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [dreams, found family, psychic powers, family secrets, assassins]
  minAge: 14
  heat: none
  contentNotes: [violence, death, addiction, suicide, homophobia]
  readAlikes:
    - Six of Crows by Leigh Bardugo
    - Carry On by Rainbow Rowell
    - Cemetery Boys by Aiden Thomas
    - Strange the Dreamer by Laini Taylor
    - Don't Let the Forest In by CG Drews
  blurb: Ronan Lynch can bring things out of his dreams, including things that want to kill him. A polite hit man with an interest in Anglo-Saxon poetry comes to Henrietta to find the source, and a street racer knows more than he should.

- title: Blue Lily, Lily Blue
  author: Maggie Stiefvater
  authorCountry: United States
  year: 2014
  pages: 391
  language: en
  series: The Raven Cycle
  position: 3
  reach: 3
  tags: [urban-fantasy, paranormal, atmospheric, strange, medium-paced, friendship, found-family, young-adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [found family, quest, psychic powers, underground, slow burn]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - The Diviners by Libba Bray
    - Carry On by Rainbow Rowell
    - A Study in Drowning by Ava Reid
    - The Hazel Wood by Melissa Albert
    - Six of Crows by Leigh Bardugo
  blurb: Blue's mother has gone underground, literally, leaving a short note. There are three sleepers in the caves, one of whom must on no account be woken, and the boys' new Latin teacher is the man who employs the hit men.

- title: The Raven King
  author: Maggie Stiefvater
  authorCountry: United States
  year: 2016
  pages: 439
  language: en
  series: The Raven Cycle
  position: 4
  reach: 3
  tags: [urban-fantasy, paranormal, atmospheric, emotional, medium-paced, friendship, found-family, lgbtq, young-adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [found family, prophecy, quest, dreams, gay love, fate]
  minAge: 14
  heat: none
  contentNotes: [violence, death, scary]
  readAlikes:
    - Crooked Kingdom by Leigh Bardugo
    - Carry On by Rainbow Rowell
    - Muse of Nightmares by Laini Taylor
    - The Diviners by Libba Bray
    - Cemetery Boys by Aiden Thomas
  blurb: The year in which Gansey is due to die is running out, and he knows it. Something is unmaking the dream forest, dealers in magical objects are converging on the town, and the sleeping Welsh king has still to be found.

- title: Call Down the Hawk
  author: Maggie Stiefvater
  authorCountry: United States
  year: 2019
  pages: 472
  language: en
  series: The Dreamer Trilogy
  position: 1
  reach: 3
  tags: [urban-fantasy, strange, atmospheric, medium-paced, family, art, lgbtq, young-adult]
  places: [Virginia, Washington DC]
  periods: [the present day]
  subjects: [dreams, brothers, art crime, gay love, the end of the world]
  minAge: 15
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Strange the Dreamer by Laini Taylor
    - The Hazel Wood by Melissa Albert
    - Six of Crows by Leigh Bardugo
    - Don't Let the Forest In by CG Drews
  blurb: Ronan Lynch is stuck on the family farm, hearing another dreamer's voice in his sleep. An art forger brings back a copy of herself whenever she dreams, and a government team is shooting people like them to prevent the apocalypse.

- title: Shiver
  author: Maggie Stiefvater
  authorCountry: United States
  otherTitles:
    es: [Temblor]
    de: [Nach dem Sommer]
    fr: [Frisson]
    pt: [Calafrio]
  year: 2009
  pages: 390
  language: en
  series: The Wolves of Mercy Falls
  position: 1
  reach: 4
  tags: [paranormal, romance, atmospheric, emotional, slow-paced, small-town, young-adult]
  places: [Minnesota]
  periods: [the present day]
  subjects: [werewolves, first love, winter, doomed love, lyrical prose]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, child-abuse, death]
  readAlikes:
    - Twilight by Stephenie Meyer
    - Beautiful Creatures by Kami Garcia
    - Hush, Hush by Becca Fitzpatrick
    - Fallen by Lauren Kate
    - Wicked Lovely by Melissa Marr
  blurb: Every winter Grace watches the yellow-eyed wolf who once saved her, and one autumn finds him on her porch as a boy with a gunshot wound. It is cold that turns Sam, this is his last year as a human, and the temperature is dropping.

- title: The Scorpio Races
  author: Maggie Stiefvater
  authorCountry: United States
  year: 2011
  pages: 409
  language: en
  reach: 3
  tags: [fantasy, atmospheric, tense, slow-paced, animals, mythology, young-adult]
  subjects: [horses, island, tournament, folklore, slow burn, siblings]
  minAge: 13
  heat: none
  contentNotes: [violence, gore, death, animal-death]
  readAlikes:
    - Fable by Adrienne Young
    - Graceling by Kristin Cashore
    - The Hunger Games by Suzanne Collins
    - The Girl Who Fell Beneath the Sea by Axie Oh
  blurb: Each November the men of Thisby race flesh-eating horses caught from the sea, and some survive. Puck enters on her ordinary mare to save the family house. Sean, the four-time winner, needs the prize just as badly.

- title: The Language of Thorns
  author: Leigh Bardugo
  authorCountry: United States
  otherTitles:
    es: [El lenguaje de las espinas]
    de: [Die Sprache der Dornen]
  year: 2017
  pages: 281
  language: en
  reach: 3
  tags: [fantasy, short-stories, dark, atmospheric, medium-paced, fairy-tale, young-adult]
  places: [an invented world]
  subjects: [fairy tales, retelling, folklore, illustrated, witches, mermaids]
  minAge: 13
  heat: none
  contentNotes: [violence, death, child-death, animal-death]
  readAlikes:
    - The Hazel Wood by Melissa Albert
    - The Bear and the Nightingale by Katherine Arden
    - Gilded by Marissa Meyer
    - Spinning Silver by Naomi Novik
  blurb: Six folk tales that a child in the Grishaverse might be told, with a too-clever fox, a gingerbread witch and a mermaid who sings storms. Each starts down a familiar path, and the danger is never the person you were warned about.

- title: The Brothers Hawthorne
  author: Jennifer Lynn Barnes
  authorCountry: United States
  year: 2023
  pages: 480
  language: en
  series: The Inheritance Games
  position: 4
  reach: 4
  tags: [mystery, thriller, twisty, fast-paced, family, young-adult]
  places: [London, Arizona]
  periods: [the present day]
  subjects: [codes and puzzles, brothers, family secrets, secret societies, the very rich]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Truly Devious by Maureen Johnson
    - Ace of Spades by Faridah Àbíké-Íyímídé
    - The Westing Game by Ellen Raskin
  blurb: Grayson goes to Phoenix to get a half-sister out of trouble and stays to sabotage her search for their father. In London, Jameson talks his way into a secret gambling club to win back an estate for a father he has barely met.

- title: The Grandest Game
  author: Jennifer Lynn Barnes
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  series: The Grandest Game
  position: 1
  reach: 4
  tags: [mystery, thriller, twisty, fast-paced, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [codes and puzzles, tournament, island, the very rich, multiple viewpoints]
  minAge: 13
  heat: none
  contentNotes: [suicide, violence]
  readAlikes:
    - Caraval by Stephanie Garber
    - Truly Devious by Maureen Johnson
    - The Westing Game by Ellen Raskin
    - Five Survive by Holly Jackson
    - Warcross by Marie Lu
  blurb: Seven golden tickets bring seven players to a private island for Avery Grambs's annual puzzle contest, with millions at stake. They are locked in by teams until dawn, and Lyra, who blames a Hawthorne for her father's death, draws Grayson.

- title: Killer Instinct
  author: Jennifer Lynn Barnes
  authorCountry: United States
  year: 2014
  pages: 375
  language: en
  series: The Naturals
  position: 2
  reach: 3
  tags: [mystery, thriller, twisty, tense, fast-paced, serial-killer, found-family, young-adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [serial killers, FBI, young detectives, found family, love triangle]
  minAge: 14
  heat: none
  contentNotes: [violence, torture, death, child-abuse]
  readAlikes:
    - A Good Girl's Guide to Murder by Holly Jackson
    - Stalking Jack the Ripper by Kerri Maniscalco
    - Truly Devious by Maureen Johnson
    - One of Us Is Lying by Karen M. McManus
    - Sadie by Courtney Summers
  blurb: The FBI's teenage profilers are meant to stick to cold cases. Then a student is found dead on a campus lawn, killed exactly as Dean's father used to do it, and the man himself will talk from prison only to his son.

- title: All In
  author: Jennifer Lynn Barnes
  authorCountry: United States
  year: 2015
  pages: 378
  language: en
  series: The Naturals
  position: 3
  reach: 3
  tags: [mystery, thriller, twisty, tense, fast-paced, serial-killer, found-family, young-adult]
  places: [Las Vegas]
  periods: [the present day]
  subjects: [serial killers, FBI, codes and puzzles, young detectives, found family]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - Good Girl, Bad Blood by Holly Jackson
    - Stalking Jack the Ripper by Kerri Maniscalco
    - One of Us Is Next by Karen M. McManus
    - Five Survive by Holly Jackson
  blurb: Three deaths in three Las Vegas casinos, each by a different method, each with a number on the wrist. Sloane sees the pattern, though it means going home, and Cassie is told that a body may be her mother's.

- title: Bad Blood
  author: Jennifer Lynn Barnes
  authorCountry: United States
  year: 2016
  pages: 384
  language: en
  series: The Naturals
  position: 4
  reach: 3
  tags: [mystery, thriller, twisty, dark, fast-paced, serial-killer, found-family, young-adult]
  places: [Oklahoma]
  periods: [the present day]
  subjects: [serial killers, FBI, cults, mothers and daughters, secret societies]
  minAge: 14
  heat: none
  contentNotes: [violence, torture, death, child-abuse]
  readAlikes:
    - As Good As Dead by Holly Jackson
    - Sadie by Courtney Summers
    - The Reappearance of Rachel Price by Holly Jackson
    - Truly Devious by Maureen Johnson
    - Stalking Jack the Ripper by Kerri Maniscalco
  blurb: The Naturals are hunting a society of killers that has been at work for generations. The trail leads to a small Oklahoma town with a commune on its edge, where Cassie once lived with her mother and of which she remembers nothing.

- title: The Short Second Life of Bree Tanner
  author: Stephenie Meyer
  authorCountry: United States
  otherTitles:
    es: [La segunda vida de Bree Tanner]
    de: [Bis(s) zum ersten Sonnenstrahl]
    fr: [L'Appel du sang]
    it: [La breve seconda vita di Bree Tanner]
    pt: [A Breve Segunda Vida de Bree Tanner]
  year: 2010
  pages: 178
  language: en
  series: The Twilight Saga
  position: 3.5
  reach: 4
  tags: [paranormal, dark, sad, fast-paced, vampires, young-adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [vampires, novella, doomed love, betrayal]
  minAge: 13
  heat: none
  contentNotes: [violence, death, gore]
  readAlikes:
    - Vampire Academy by Richelle Mead
    - Marked by P.C. Cast
    - Crave by Tracy Wolff
    - Shiver by Maggie Stiefvater
    - City of Bones by Cassandra Clare
  blurb: Bree has been a vampire for three months, in a Seattle basement full of newborns who keep killing each other. She and Diego discover that sunlight does not burn them, and start to wonder what else they have been lied to about.

- title: Eldest
  author: Christopher Paolini
  authorCountry: United States
  otherTitles:
    de: ["Eragon: Der Auftrag des Ältesten"]
    fr: [L'Aîné]
  year: 2005
  pages: 704
  language: en
  series: The Inheritance Cycle
  position: 2
  reach: 4
  tags: [epic-fantasy, fantasy, adventure, tense, slow-paced, dragons, magic, young-adult]
  places: [an invented world]
  subjects: [dragon riders, training, elves and dwarves, mentors, rebellion]
  minAge: 12
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Ruins of Gorlan by John Flanagan
    - A Wizard of Earthsea by Ursula K. Le Guin
    - The Eye of the World by Robert Jordan
    - The Fellowship of the Ring by J.R.R. Tolkien
  blurb: Eragon and Saphira travel to the elves' forest to learn what a Rider ought to know, hampered by a wound that will not heal. Back home, the Empire comes for his cousin Roran, who picks up a hammer and moves the entire village.

- title: Brisingr
  author: Christopher Paolini
  authorCountry: United States
  otherTitles:
    de: ["Eragon: Die Weisheit des Feuers"]
  year: 2008
  pages: 748
  language: en
  series: The Inheritance Cycle
  position: 3
  reach: 4
  tags: [epic-fantasy, fantasy, adventure, tense, slow-paced, dragons, war, young-adult]
  places: [an invented world]
  subjects: [dragon riders, elves and dwarves, rebellion, political intrigue, sieges and battles]
  minAge: 12
  heat: none
  contentNotes: [violence, gore, death, self-harm]
  readAlikes:
    - The Two Towers by J.R.R. Tolkien
    - The Eye of the World by Robert Jordan
    - The Ruins of Gorlan by John Flanagan
    - Sabriel by Garth Nix
  blurb: "Eragon has sworn more oaths than he can keep: to rescue Roran's betrothed, to serve the rebels, to attend the dwarves' election and to finish his training. He also needs a sword, and the only smith who could make it has vowed not to."

- title: Inheritance
  author: Christopher Paolini
  authorCountry: United States
  otherTitles:
    es: [Legado]
    de: ["Eragon: Das Erbe der Macht"]
    fr: [L'Héritage]
    pt: [Herança]
  year: 2011
  pages: 849
  language: en
  series: The Inheritance Cycle
  position: 4
  reach: 4
  tags: [epic-fantasy, fantasy, adventure, tense, medium-paced, dragons, war, young-adult]
  places: [an invented world]
  subjects: [dragon riders, dark lord, sieges and battles, rebellion, magic]
  minAge: 13
  heat: none
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - The Return of the King by J.R.R. Tolkien
    - The Eye of the World by Robert Jordan
    - Kingdom of Ash by Sarah J. Maas
    - The Ruins of Gorlan by John Flanagan
  blurb: The rebels are taking the Empire city by city, knowing that nobody among them can beat the king at the end of the road. Eragon's last hope is a werecat's old advice about a rock, which everyone forgets as soon as he mentions it.

- title: Murtagh
  author: Christopher Paolini
  authorCountry: United States
  year: 2023
  pages: 688
  language: en
  series: The Inheritance Cycle
  position: 5
  reach: 3
  tags: [epic-fantasy, fantasy, adventure, dark, medium-paced, dragons, magic, young-adult]
  places: [an invented world]
  subjects: [dragon riders, redemption, cults, trauma, witches]
  minAge: 14
  heat: none
  contentNotes: [violence, torture, death]
  readAlikes:
    - Assassin's Apprentice by Robin Hobb
    - The Eye of the World by Robert Jordan
    - A Wizard of Earthsea by Ursula K. Le Guin
    - King of Scars by Leigh Bardugo
  blurb: A year after the war, Murtagh and his dragon Thorn are hated everywhere for what they were forced to do. Travelling under false names, they follow a smell of brimstone to a remote village and the witch who rules its dreams.

- title: Glass Sword
  author: Victoria Aveyard
  authorCountry: United States
  otherTitles:
    es: [La espada de cristal]
    de: [Gläsernes Schwert]
    pt: [Espada de Vidro]
  year: 2016
  pages: 444
  language: en
  series: Red Queen
  position: 2
  reach: 4
  tags: [fantasy, dystopian, tense, dark, medium-paced, class, war, young-adult]
  subjects: [superpowers, rebellion, on the run, betrayal, social class]
  minAge: 13
  heat: none
  contentNotes: [violence, death, child-death, torture]
  readAlikes:
    - Reckless by Lauren Roberts
    - Siege and Storm by Leigh Bardugo
    - Insurgent by Veronica Roth
    - The Darkest Minds by Alexandra Bracken
    - The Young Elites by Marie Lu
  blurb: Mare has a list of others like her, with red blood and Silver powers, and the new king has the same list. She races him from town to town to recruit them, finding bodies with notes addressed to her, and growing colder herself.

- title: King's Cage
  author: Victoria Aveyard
  authorCountry: United States
  otherTitles:
    es: [La jaula del rey]
    de: [Goldener Käfig]
    pt: [A Prisão do Rei]
  year: 2017
  pages: 528
  language: en
  series: Red Queen
  position: 3
  reach: 4
  tags: [fantasy, dystopian, dark, tense, slow-paced, court-intrigue, war, young-adult]
  subjects: [court intrigue, superpowers, obsession, rebellion, propaganda]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Ruin and Rising by Leigh Bardugo
    - Defy Me by Tahereh Mafi
    - The Wicked King by Holly Black
    - A Torch Against the Night by Sabaa Tahir
    - Mockingjay by Suzanne Collins
  blurb: Stripped of her lightning, Mare is kept at court as a trophy by a king who can neither kill her nor let her go. She studies his weaknesses while the noble houses split and the Scarlet Guard turns into an army.

- title: War Storm
  author: Victoria Aveyard
  authorCountry: United States
  otherTitles:
    es: [Tormenta de guerra]
    de: [Wütender Sturm]
    pt: [Tempestade de Guerra]
  year: 2018
  pages: 662
  language: en
  series: Red Queen
  position: 4
  reach: 3
  tags: [fantasy, dystopian, tense, medium-paced, war, court-intrigue, young-adult]
  subjects: [war, superpowers, succession struggle, revolution, multiple viewpoints]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Fearless by Lauren Roberts
    - Ruin and Rising by Leigh Bardugo
    - Mockingjay by Suzanne Collins
    - A Sky Beyond the Storm by Sabaa Tahir
    - Champion by Marie Lu
  blurb: To bring down one king, Mare must fight beside the man who would be the next, while intending that there should be no throne at all. Every partner in the alliance is planning its betrayal for the day after victory.

- title: Frostbite
  author: Richelle Mead
  authorCountry: United States
  year: 2008
  pages: 327
  language: en
  series: Vampire Academy
  position: 2
  reach: 4
  tags: [paranormal, urban-fantasy, romance, tense, fast-paced, vampires, school, young-adult]
  places: [Idaho, Montana]
  periods: [the present day]
  subjects: [vampires, forbidden love, bodyguard, mothers and daughters, winter]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Marked by P.C. Cast
    - City of Ashes by Cassandra Clare
    - Crave by Tracy Wolff
    - Hex Hall by Rachel Hawkins
    - New Moon by Stephenie Meyer
  blurb: After a royal family is massacred, St Vladimir's moves to a guarded ski lodge for Christmas. Rose has to put up with her famous mother and with Dimitri's old friend, until some classmates slip off to hunt Strigoi for themselves.

- title: Shadow Kiss
  author: Richelle Mead
  authorCountry: United States
  year: 2008
  pages: 443
  language: en
  series: Vampire Academy
  position: 3
  reach: 4
  tags: [paranormal, urban-fantasy, romance, emotional, tense, fast-paced, vampires, school, young-adult]
  places: [Montana]
  periods: [the present day]
  subjects: [vampires, ghosts, forbidden love, boarding school, bodyguard]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - City of Glass by Cassandra Clare
    - Marked by P.C. Cast
    - Crave by Tracy Wolff
    - Eclipse by Stephenie Meyer
    - Legendborn by Tracy Deonn
  blurb: Six weeks of field tests stand between Rose and graduation, and she has been given the wrong person to guard. She is also losing her temper and seeing a dead friend, who seems to be trying to warn her about the school's wards.

- title: Blood Promise
  author: Richelle Mead
  authorCountry: United States
  year: 2009
  pages: 503
  language: en
  series: Vampire Academy
  position: 4
  reach: 4
  tags: [paranormal, urban-fantasy, romance, dark, emotional, medium-paced, vampires, grief, young-adult]
  places: [Siberia]
  periods: [the present day]
  subjects: [vampires, monster hunters, doomed love, grief, journey]
  minAge: 15
  heat: none
  contentNotes: [violence, death, addiction, domestic-abuse]
  readAlikes:
    - City of Fallen Angels by Cassandra Clare
    - New Moon by Stephenie Meyer
    - Crave by Tracy Wolff
    - Marked by P.C. Cast
  blurb: Rose drops out of school and goes to Siberia with a silver stake, to keep a promise that she hoped would never fall due. Through their bond she can see Lissa going off the rails at home, and she cannot be in both places.

- title: Spirit Bound
  author: Richelle Mead
  authorCountry: United States
  year: 2010
  pages: 489
  language: en
  series: Vampire Academy
  position: 5
  reach: 4
  tags: [paranormal, urban-fantasy, romance, emotional, twisty, fast-paced, vampires, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [vampires, love triangle, court intrigue, redemption, escape]
  minAge: 15
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - City of Lost Souls by Cassandra Clare
    - Crave by Tracy Wolff
    - Eclipse by Stephenie Meyer
    - Marked by P.C. Cast
    - Bloodmarked by Tracy Deonn
  blurb: Rose graduates while receiving regular letters from someone who promises to kill her. There is a rumour that a Strigoi can be brought back, and checking it means breaking her worst enemy out of prison and taking him to Las Vegas.

- title: Last Sacrifice
  author: Richelle Mead
  authorCountry: United States
  year: 2010
  pages: 594
  language: en
  series: Vampire Academy
  position: 6
  reach: 4
  tags: [paranormal, urban-fantasy, romance, twisty, tense, fast-paced, vampires, court-intrigue, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [vampires, on the run, murder, succession struggle, love triangle]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - City of Heavenly Fire by Cassandra Clare
    - Breaking Dawn by Stephenie Meyer
    - Crave by Tracy Wolff
    - Legendborn by Tracy Deonn
    - Marked by P.C. Cast
  blurb: Facing execution for a murder that she did not commit, Rose is blasted out of jail and told to lie low. Instead she goes looking for a royal secret, while Lissa buys time by standing for a throne that she is not eligible to hold.

- title: Bloodlines
  author: Richelle Mead
  authorCountry: United States
  year: 2011
  pages: 421
  language: en
  series: Bloodlines
  position: 1
  reach: 3
  tags: [paranormal, urban-fantasy, mystery, funny, medium-paced, vampires, school, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [vampires, boarding school, alchemy, slow burn, secret societies]
  minAge: 14
  heat: none
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Hex Hall by Rachel Hawkins
    - City of Bones by Cassandra Clare
    - Marked by P.C. Cast
    - Crave by Tracy Wolff
    - Legendborn by Tracy Deonn
  blurb: Sydney Sage was raised to think vampires an abomination, and is now sharing a room with one at a Palm Springs boarding school to hide her from assassins. The pupils have suspicious tattoos, and Adrian Ivashkov needs a job.

- title: Prodigy
  author: Marie Lu
  authorCountry: United States
  year: 2013
  pages: 371
  language: en
  series: Legend
  position: 2
  reach: 4
  tags: [dystopian, science-fiction, tense, twisty, fast-paced, class, young-adult]
  places: [Las Vegas, Colorado]
  periods: [the future]
  subjects: [dystopia, rebellion, assassins, political intrigue, on the run]
  minAge: 13
  heat: none
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - Catching Fire by Suzanne Collins
    - Insurgent by Veronica Roth
    - Pandemonium by Lauren Oliver
    - Glass Sword by Victoria Aveyard
    - The Darkest Minds by Alexandra Bracken
  blurb: June and Day reach Las Vegas just as the old Elector dies. The rebels will mend Day's leg and find his brother if the two help to assassinate the successor, but June gets close enough to suspect that the young man means well.

- title: Champion
  author: Marie Lu
  authorCountry: United States
  year: 2013
  pages: 369
  language: en
  series: Legend
  position: 3
  reach: 4
  tags: [dystopian, science-fiction, emotional, tense, fast-paced, war, young-adult]
  places: [the American West]
  periods: [the future]
  subjects: [dystopia, war, epidemics, brothers, illness]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - Mockingjay by Suzanne Collins
    - Allegiant by Veronica Roth
    - The Death Cure by James Dashner
    - Ignite Me by Tahereh Mafi
    - Requiem by Lauren Oliver
  blurb: A plague breaks out in the Colonies, who blame the Republic and prepare to invade. The cure may lie in Day's little brother, and June is the one sent to ask for him. Day has not told her what his own doctors say.

- title: The Young Elites
  author: Marie Lu
  authorCountry: United States
  otherTitles:
    es: [Los jóvenes de la élite]
    pt: [Jovens de Elite]
  year: 2014
  pages: 355
  language: en
  series: The Young Elites
  position: 1
  reach: 3
  tags: [fantasy, dark, tense, fast-paced, magic, young-adult]
  places: [an invented world]
  subjects: [villain's view, superpowers, secret societies, sisters, betrayal]
  minAge: 14
  heat: none
  contentNotes: [violence, child-abuse, death]
  readAlikes:
    - Shadow and Bone by Leigh Bardugo
    - Shatter Me by Tahereh Mafi
    - Vicious by V.E. Schwab
    - Red Queen by Victoria Aveyard
    - Three Dark Crowns by Kendare Blake
  blurb: The blood fever cost Adelina an eye and left her able to weave illusions out of fear. A society of marked youths saves her from the stake, an inquisitor blackmails her to spy on them, and she turns out not to be the heroine.

- title: Matched
  author: Ally Condie
  authorCountry: United States
  otherTitles:
    es: [Juntos]
    de: ["Cassia & Ky: Die Auswahl"]
    fr: [Promise]
    pt: [Destino]
  year: 2010
  pages: 369
  language: en
  series: Matched
  position: 1
  reach: 5
  tags: [dystopian, romance, reflective, medium-paced, coming-of-age, young-adult]
  periods: [the future]
  subjects: [dystopia, love triangle, arranged marriage, censorship, free will]
  minAge: 12
  heat: none
  contentNotes: [death]
  readAlikes:
    - Delirium by Lauren Oliver
    - The Giver by Lois Lowry
    - The Selection by Kiera Cass
    - Uglies by Scott Westerfeld
    - Divergent by Veronica Roth
  blurb: The Society chooses your meals, your job, your husband and the day you die, and has kept just a hundred poems. Cassia is pleased to be Matched with her best friend, until another boy's face flickers on the screen.

- title: Crossed
  author: Ally Condie
  authorCountry: United States
  otherTitles:
    fr: [Insoumise]
    pt: [Travessia]
  year: 2011
  pages: 367
  language: en
  series: Matched
  position: 2
  reach: 4
  tags: [dystopian, romance, reflective, slow-paced, survival, young-adult]
  periods: [the future]
  subjects: [dystopia, journey, wilderness, rebellion, love triangle]
  minAge: 12
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Pandemonium by Lauren Oliver
    - Pretties by Scott Westerfeld
    - Insurgent by Veronica Roth
    - The Elite by Kiera Cass
  blurb: Ky has been sent to the Outer Provinces as a decoy for enemy fire, and Cassia gets herself shipped out after him. Each escapes into the canyons, where there are caves full of books and rumours of a rebellion that only one of them wants.

- title: Reached
  author: Ally Condie
  authorCountry: United States
  otherTitles:
    pt: [Conquista]
  year: 2012
  pages: 512
  language: en
  series: Matched
  position: 3
  reach: 3
  tags: [dystopian, romance, reflective, hopeful, slow-paced, medicine, young-adult]
  periods: [the future]
  subjects: [dystopia, epidemics, revolution, love triangle, multiple viewpoints]
  minAge: 12
  heat: none
  contentNotes: [death, serious-illness]
  readAlikes:
    - Requiem by Lauren Oliver
    - Champion by Marie Lu
    - Allegiant by Veronica Roth
    - Specials by Scott Westerfeld
    - The Giver by Lois Lowry
  blurb: The Rising begins with a plague for which the rebels happen to have the cure. Cassia, Ky and Xander serve it as sorter, pilot and medic, and are starting to notice how like the Society it is when the virus mutates.

- title: Uglies
  author: Scott Westerfeld
  authorCountry: United States
  otherTitles:
    es: [Traición]
    pt: [Feios]
  year: 2005
  pages: 425
  language: en
  series: Uglies
  position: 1
  reach: 5
  tags: [dystopian, science-fiction, tense, fast-paced, friendship, coming-of-age, young-adult]
  periods: [the future]
  subjects: [dystopia, body image, betrayal, female friendship, wilderness]
  minAge: 12
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Matched by Ally Condie
    - Delirium by Lauren Oliver
    - Divergent by Veronica Roth
    - The Giver by Lois Lowry
    - Unwind by Neal Shusterman
  blurb: "At sixteen everyone has the operation that makes them beautiful, and Tally cannot wait. When her friend Shay runs off to the wild by hoverboard, the authorities offer a choice: find her and betray her, or stay ugly for life."

- title: Pretties
  author: Scott Westerfeld
  authorCountry: United States
  otherTitles:
    es: [Perfección]
    pt: [Perfeitos]
  year: 2005
  pages: 370
  language: en
  series: Uglies
  position: 2
  reach: 4
  tags: [dystopian, science-fiction, tense, fast-paced, friendship, young-adult]
  periods: [the future]
  subjects: [dystopia, body image, memory, escape, love triangle]
  minAge: 13
  heat: none
  contentNotes: [violence, self-harm, eating-disorder]
  readAlikes:
    - Delirium by Lauren Oliver
    - Insurgent by Veronica Roth
    - The Selection by Kiera Cass
    - Unwind by Neal Shusterman
    - Crossed by Ally Condie
  blurb: Tally's biggest worry these days is what to wear. Then someone from her past gatecrashes a party with two pills and a letter in her own handwriting, and she and Zane start doing dangerous things in order to think clearly.

- title: Specials
  author: Scott Westerfeld
  authorCountry: United States
  otherTitles:
    es: [Especiales]
    pt: [Especiais]
  year: 2006
  pages: 372
  language: en
  series: Uglies
  position: 3
  reach: 4
  tags: [dystopian, science-fiction, tense, dark, fast-paced, war, young-adult]
  periods: [the future]
  subjects: [dystopia, identity, posthumans, rebellion, free will]
  minAge: 13
  heat: none
  contentNotes: [violence, self-harm, death]
  readAlikes:
    - Allegiant by Veronica Roth
    - Reached by Ally Condie
    - Mockingjay by Suzanne Collins
    - Cinder by Marissa Meyer
    - Legend by Marie Lu
  blurb: Rebuilt with ceramic bones and a contempt for ordinary people, Tally now hunts the runaways she used to be one of. A stunt to get Zane noticed goes too far, and the first war in centuries may be her fault.

- title: Delirium
  author: Lauren Oliver
  authorCountry: United States
  otherTitles:
    pt: [Delírio]
  year: 2011
  pages: 441
  language: en
  series: Delirium
  position: 1
  reach: 4
  tags: [dystopian, romance, emotional, medium-paced, coming-of-age, young-adult]
  places: [Maine]
  subjects: [dystopia, forbidden love, first love, female friendship, surveillance]
  minAge: 14
  heat: none
  contentNotes: [violence, suicide, animal-death]
  readAlikes:
    - Matched by Ally Condie
    - Shatter Me by Tahereh Mafi
    - Divergent by Veronica Roth
    - Uglies by Scott Westerfeld
    - The Selection by Kiera Cass
  blurb: Love has been classed as a disease, and everyone in fenced-off Portland is cured of it at eighteen. Lena, whose mother was a notorious case, is counting the days. With ninety-five to go, she meets a boy with a fake scar.

- title: Pandemonium
  author: Lauren Oliver
  authorCountry: United States
  otherTitles:
    pt: [Pandemônio]
  year: 2012
  pages: 375
  language: en
  series: Delirium
  position: 2
  reach: 4
  tags: [dystopian, romance, tense, emotional, fast-paced, survival, young-adult]
  places: [New York City]
  subjects: [dystopia, rebellion, survival, dual timeline, grief]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Insurgent by Veronica Roth
    - Prodigy by Marie Lu
    - The Darkest Minds by Alexandra Bracken
    - Crossed by Ally Condie
    - Unravel Me by Tahereh Mafi
  blurb: Then, Lena was half dead in the Wilds, learning to get through a winter. Now she is undercover in New York, watching the poster boy of the campaign for the cure, until they are both kidnapped and put in the same cell.

- title: Requiem
  author: Lauren Oliver
  authorCountry: United States
  year: 2013
  pages: 391
  language: en
  series: Delirium
  position: 3
  reach: 3
  tags: [dystopian, romance, tense, emotional, medium-paced, war, young-adult]
  places: [Maine]
  subjects: [dystopia, rebellion, love triangle, female friendship, multiple viewpoints]
  minAge: 14
  heat: none
  contentNotes: [violence, death, domestic-abuse]
  readAlikes:
    - Allegiant by Veronica Roth
    - Reached by Ally Condie
    - Ignite Me by Tahereh Mafi
    - Champion by Marie Lu
    - Mockingjay by Suzanne Collins
  blurb: The government has stopped pretending that the Wilds are empty and sent in troops. As Lena's band turns back towards Portland, her old friend Hana, safely cured, is about to marry the mayor and wondering what became of his first wife.

- title: Before I Fall
  author: Lauren Oliver
  authorCountry: United States
  otherTitles:
    es: [Si no despierto]
    de: ["Wenn du stirbst, zieht dein ganzes Leben an dir vorbei, sagen sie"]
    pt: [Antes que Eu Vá]
  year: 2010
  pages: 470
  language: en
  reach: 4
  tags: [contemporary, emotional, reflective, medium-paced, school, friendship, young-adult]
  places: [Connecticut]
  periods: [the present day]
  subjects: [time loop, bullying, high school, redemption, female friendship]
  minAge: 14
  heat: none
  contentNotes: [death, suicide, eating-disorder, sexual-violence]
  readAlikes:
    - We Were Liars by E. Lockhart
    - They Both Die at the End by Adam Silvera
    - If I Stay by Gayle Forman
    - Thirteen Reasons Why by Jay Asher
    - Every Day by David Levithan
  blurb: Sam is popular, casually cruel and killed in a car crash after a party. She wakes on the same Friday morning, seven times over, and gradually turns her attention from saving herself to the girl that her friends call Psycho.

- title: The 5th Wave
  author: Rick Yancey
  authorCountry: United States
  otherTitles:
    es: [La quinta ola]
    de: [Die 5. Welle]
    fr: [La 5e Vague]
    it: [La quinta onda]
    pt: [A 5ª Onda]
  year: 2013
  pages: 457
  language: en
  series: The 5th Wave
  position: 1
  reach: 4
  tags: [science-fiction, post-apocalyptic, tense, dark, fast-paced, aliens, survival, young-adult]
  places: [Ohio]
  subjects: [alien invasion, survival, siblings, the end of the world, soldiers]
  minAge: 14
  heat: none
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - The Hunger Games by Suzanne Collins
    - I Am Number Four by Pittacus Lore
    - The Maze Runner by James Dashner
    - The Darkest Minds by Alexandra Bracken
    - Angelfall by Susan Ee
  blurb: After the blackout, the floods and the plague came killers who look like us. Cassie is walking an Ohio highway with a rifle and her little brother's teddy bear, trusting nobody, when a farm boy with very soft hands saves her life.

- title: I Am Number Four
  author: Pittacus Lore
  realNames: [James Frey, Jobie Hughes]
  authorCountry: United States
  otherTitles:
    es: [Soy el número cuatro]
    de: [Ich bin Nummer Vier]
    fr: [Numéro quatre]
    it: [Sono il numero quattro]
    pt: [Eu Sou o Número Quatro]
  year: 2010
  pages: 440
  language: en
  series: Lorien Legacies
  position: 1
  reach: 4
  tags: [science-fiction, adventure, tense, fast-paced, aliens, school, young-adult]
  places: [Ohio]
  periods: [the present day]
  subjects: [aliens, superpowers, on the run, high school, secret identity]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The 5th Wave by Rick Yancey
    - The Angel Experiment by James Patterson
    - The Maze Runner by James Dashner
    - Steelheart by Brandon Sanderson
    - Obsidian by Jennifer L. Armentrout
  blurb: Nine children escaped the planet Lorien, and can be killed only in order. Three are dead. The fourth has just moved to Paradise, Ohio, where his hands have started glowing in class and he has, for once, reasons to stay.

- title: The Darkest Minds
  author: Alexandra Bracken
  authorCountry: United States
  otherTitles:
    es: [Mentes poderosas]
    pt: [Mentes Sombrias]
  year: 2012
  pages: 488
  language: en
  series: The Darkest Minds
  position: 1
  reach: 4
  tags: [dystopian, science-fiction, tense, emotional, medium-paced, found-family, young-adult]
  places: [Virginia]
  periods: [the near future]
  subjects: [psychic powers, on the run, found family, road trip, dystopia]
  minAge: 14
  heat: none
  contentNotes: [violence, child-abuse, child-death, sexual-violence]
  readAlikes:
    - Shatter Me by Tahereh Mafi
    - Divergent by Veronica Roth
    - The 5th Wave by Rick Yancey
    - Legend by Marie Lu
    - Red Queen by Victoria Aveyard
  blurb: A disease killed most of America's children and the rest, who developed powers, were put in camps. Ruby has passed as harmless for six years. She escapes into a minivan with three other runaways, and is afraid to touch any of them.

- title: Gone
  author: Michael Grant
  authorCountry: United States
  year: 2008
  pages: 560
  language: en
  series: Gone
  position: 1
  reach: 4
  tags: [science-fiction, dystopian, horror, tense, dark, fast-paced, survival, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [survival, superpowers, small town, leadership, ensemble cast]
  minAge: 13
  heat: none
  contentNotes: [violence, gore, child-death, eating-disorder]
  readAlikes:
    - Lord of the Flies by William Golding
    - The Maze Runner by James Dashner
    - The 5th Wave by Rick Yancey
    - The Darkest Minds by Alexandra Bracken
    - Unwind by Neal Shusterman
  blurb: In the middle of a history lesson, everyone aged fifteen or over vanishes and a dome closes over Perdido Beach. The bullies take charge, some children and coyotes are mutating, and Sam's fifteenth birthday is days away.

- title: Unwind
  author: Neal Shusterman
  authorCountry: United States
  otherTitles:
    es: [Desconexión]
    de: [Vollendet]
    fr: [Les Fragmentés]
    pt: [Fragmentados]
  year: 2007
  pages: 335
  language: en
  series: Unwind Dystology
  position: 1
  reach: 4
  tags: [dystopian, science-fiction, dark, tense, fast-paced, survival, young-adult]
  places: [United States]
  periods: [the future]
  subjects: [dystopia, on the run, ethics, body horror, multiple viewpoints]
  minAge: 13
  heat: none
  contentNotes: [violence, child-death, scary, sexual-violence]
  readAlikes:
    - The Giver by Lois Lowry
    - Uglies by Scott Westerfeld
    - The Hunger Games by Suzanne Collins
    - Never Let Me Go by Kazuo Ishiguro
    - The Maze Runner by James Dashner
  blurb: "The war over abortion ended in a compromise: parents may have a teenager taken apart for transplants, so long as every piece is used. A troublemaker, a state ward and a religious tithe go on the run, needing only to reach eighteen."

- title: Life as We Knew It
  author: Susan Beth Pfeffer
  authorCountry: United States
  year: 2006
  pages: 337
  language: en
  series: Last Survivors
  position: 1
  reach: 3
  tags: [post-apocalyptic, science-fiction, tense, emotional, slow-paced, survival, family, young-adult]
  places: [Pennsylvania]
  subjects: [diary, the end of the world, survival, family, winter]
  minAge: 13
  heat: none
  contentNotes: [death, serious-illness, suicide]
  readAlikes:
    - The 5th Wave by Rick Yancey
    - Hatchet by Gary Paulsen
    - Gone by Michael Grant
    - Station Eleven by Emily St. John Mandel
    - The City of Ember by Jeanne DuPrau
  blurb: An asteroid knocks the Moon closer, and Miranda's diary moves from homework and prom to tides, ash and the number of tins in the pantry. By winter her family is living in one room and deciding who most needs to eat.

- title: The Angel Experiment
  author: James Patterson
  authorCountry: United States
  alsoKnownAs:
    - "Maximum Ride: The Angel Experiment by James Patterson"
  year: 2005
  pages: 422
  language: en
  series: Maximum Ride
  position: 1
  reach: 4
  tags: [science-fiction, adventure, tense, funny, fast-paced, found-family, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [genetic engineering, human experiments, on the run, found family, superpowers]
  minAge: 12
  heat: none
  contentNotes: [violence, child-abuse]
  readAlikes:
    - I Am Number Four by Pittacus Lore
    - The Lightning Thief by Rick Riordan
    - The Maze Runner by James Dashner
    - The Darkest Minds by Alexandra Bracken
    - Stormbreaker by Anthony Horowitz
  blurb: Max and her flock are ninety-eight per cent human and two per cent bird, and grew up in dog crates in a laboratory. When wolf-men snatch the youngest, the other five fly back to the one place they swore never to see again.

- title: Steelheart
  author: Brandon Sanderson
  authorCountry: United States
  year: 2013
  pages: 386
  language: en
  series: The Reckoners
  position: 1
  reach: 4
  tags: [science-fiction, dystopian, tense, twisty, fast-paced, young-adult]
  places: [Chicago]
  periods: [the near future]
  subjects: [superpowers, revenge, rebellion, underdog, superheroes]
  minAge: 13
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Renegades by Marissa Meyer
    - Vicious by V.E. Schwab
    - I Am Number Four by Pittacus Lore
    - Scythe by Neal Shusterman
    - Legend by Marie Lu
  blurb: "Some people got superpowers, and every one of them turned out a villain. David, who is dreadful at similes, wants to join the team that assassinates them. He has something to offer: he once saw Chicago's invincible ruler bleed."

- title: Cytonic
  author: Brandon Sanderson
  authorCountry: United States
  year: 2021
  pages: 415
  language: en
  series: Skyward
  position: 3
  reach: 3
  tags: [science-fiction, space-opera, adventure, funny, strange, fast-paced, aliens, young-adult]
  subjects: [pirates, quest, artificial intelligence, psychic powers, aliens]
  minAge: 12
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Illuminae by Amie Kaufman
    - Ender's Game by Orson Scott Card
    - Cress by Marissa Meyer
    - Gemina by Amie Kaufman
    - Aurora Rising by Amie Kaufman
  blurb: Spensa has jumped into the nowhere, a realm of floating islands where people slowly forget who they are. Guided by an explorer who arrives on a dinosaur, she joins some pirates and goes in search of what the delvers really are.

- title: Defiant
  author: Brandon Sanderson
  authorCountry: United States
  year: 2023
  pages: 420
  language: en
  series: Skyward
  position: 4
  reach: 3
  tags: [science-fiction, space-opera, tense, hopeful, fast-paced, war, space, young-adult]
  places: [outer space]
  periods: [the far future]
  subjects: [space war, rebellion, psychic powers, found family, artificial intelligence]
  minAge: 12
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Ender's Game by Orson Scott Card
    - Illuminae by Amie Kaufman
    - Winter by Marissa Meyer
    - Gemina by Amie Kaufman
    - Aurora Rising by Amie Kaufman
  blurb: Spensa is home, with powers so unstable that the furniture vanishes when she is upset. As the alliance prepares its last throw against the Superiority, she has to decide whether being a weapon is all that she is for.

- title: Gemina
  author: Amie Kaufman
  coAuthors: [Jay Kristoff]
  authorCountry: Australia
  year: 2016
  pages: 659
  language: en
  series: The Illuminae Files
  position: 2
  reach: 3
  tags: [science-fiction, thriller, tense, twisty, fast-paced, space, young-adult]
  places: [outer space]
  periods: [the far future]
  subjects: [space station, told in documents, parallel worlds, megacorporations, monsters]
  minAge: 14
  heat: none
  contentNotes: [violence, gore, death, addiction]
  readAlikes:
    - Skyward by Brandon Sanderson
    - Cress by Marissa Meyer
    - Warcross by Marie Lu
    - The 5th Wave by Rick Yancey
    - Aurora Rising by Amie Kaufman
  blurb: A corporate strike team seizes a wormhole station during a party, missing only the commander's pampered daughter and her drug dealer. The files record what follows, including the brain-eating creatures that get loose in the vents.

- title: Hush, Hush
  author: Becca Fitzpatrick
  authorCountry: United States
  otherTitles:
    de: [Engel der Nacht]
    it: [Il bacio dell'angelo caduto]
    pt: [Sussurro]
  year: 2009
  pages: 391
  language: en
  series: Hush, Hush
  position: 1
  reach: 5
  tags: [paranormal, romance, tense, dark, fast-paced, school, young-adult]
  places: [Maine]
  periods: [the present day]
  subjects: [angels, forbidden love, stalking, high school, morally grey hero]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Fallen by Lauren Kate
    - Twilight by Stephenie Meyer
    - Obsidian by Jennifer L. Armentrout
    - Beautiful Creatures by Kami Garcia
    - City of Bones by Cassandra Clare
  blurb: Nora's new biology partner knows far too much about her and has two long scars on his back. Since Patch arrived, a figure in a ski mask has been attacking her and leaving no evidence, and she cannot tell if he is the danger or the guard.

- title: Crescendo
  author: Becca Fitzpatrick
  authorCountry: United States
  otherTitles:
    pt: [Crescendo]
  year: 2010
  pages: 427
  language: en
  series: Hush, Hush
  position: 2
  reach: 4
  tags: [paranormal, romance, tense, twisty, fast-paced, young-adult]
  places: [Maine]
  periods: [the present day]
  subjects: [angels, jealousy, family secrets, forbidden love, secret societies]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Torment by Lauren Kate
    - New Moon by Stephenie Meyer
    - Beautiful Darkness by Kami Garcia
    - City of Ashes by Cassandra Clare
    - Obsidian by Jennifer L. Armentrout
  blurb: Nora tells Patch that she loves him, and he starts spending his evenings outside her worst enemy's house. Furious, she takes up with a childhood friend who has a brand on his chest, and begins seeing her murdered father in the street.

- title: Silence
  author: Becca Fitzpatrick
  authorCountry: United States
  otherTitles:
    es: [Silencio]
    pt: [Silêncio]
  year: 2011
  pages: 438
  language: en
  series: Hush, Hush
  position: 3
  reach: 4
  tags: [paranormal, romance, tense, fast-paced, young-adult]
  places: [Maine]
  periods: [the present day]
  subjects: [angels, amnesia, forbidden love, kidnapping]
  minAge: 14
  heat: none
  contentNotes: [violence, death, torture]
  readAlikes:
    - Torment by Lauren Kate
    - Eclipse by Stephenie Meyer
    - The Unbecoming of Mara Dyer by Michelle Hodkin
    - Obsidian by Jennifer L. Armentrout
    - City of Glass by Cassandra Clare
  blurb: Nora wakes in a cemetery to learn that she has been missing for eleven weeks and has lost five months of memory. Her mother is dating a man she instinctively distrusts, and a stranger called Jev seems oddly familiar.

- title: Fallen
  author: Lauren Kate
  authorCountry: United States
  otherTitles:
    es: [Oscuros]
    de: [Engelsnacht]
    fr: [Damnés]
  year: 2009
  pages: 452
  language: en
  series: Fallen
  position: 1
  reach: 5
  tags: [paranormal, romance, gothic, atmospheric, slow-paced, school, young-adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [angels, reincarnation, doomed love, boarding school, love triangle]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Hush, Hush by Becca Fitzpatrick
    - Twilight by Stephenie Meyer
    - Beautiful Creatures by Kami Garcia
    - Evermore by Alyson Noël
    - Shiver by Maggie Stiefvater
  blurb: Blamed for a fatal fire, Luce is sent to a Savannah reform school with its own cemetery. She is sure that she has met Daniel somewhere before. He greets her with a rude gesture and does all he can to keep her away.

- title: Torment
  author: Lauren Kate
  authorCountry: United States
  otherTitles:
    de: [Engelsmorgen]
    pt: [Tormenta]
  year: 2010
  pages: 452
  language: en
  series: Fallen
  position: 2
  reach: 4
  tags: [paranormal, romance, atmospheric, medium-paced, school, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [angels, reincarnation, boarding school, doomed love, love triangle]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Crescendo by Becca Fitzpatrick
    - New Moon by Stephenie Meyer
    - Beautiful Darkness by Kami Garcia
    - Evermore by Alyson Noël
    - Shiver by Maggie Stiefvater
  blurb: During an eighteen-day truce, Daniel hides Luce at a Californian school for the children of angels and tells her nothing. She learns to look into the shadows that follow her, sees her past lives and starts asking whether she ever had a choice.

- title: Beautiful Creatures
  author: Kami Garcia
  coAuthors: [Margaret Stohl]
  authorCountry: United States
  otherTitles:
    es: [Hermosas criaturas]
    de: [Sixteen Moons]
    fr: [16 Lunes]
    it: [La sedicesima luna]
    pt: [Dezesseis Luas]
  year: 2009
  pages: 563
  language: en
  series: Caster Chronicles
  position: 1
  reach: 5
  tags: [paranormal, romance, gothic, atmospheric, slow-paced, witches, small-town, young-adult]
  places: [South Carolina]
  periods: [the present day]
  subjects: [Southern Gothic, witches, curses, small town, first love]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Twilight by Stephenie Meyer
    - Fallen by Lauren Kate
    - The Raven Boys by Maggie Stiefvater
    - Hush, Hush by Becca Fitzpatrick
    - Shiver by Maggie Stiefvater
  blurb: Ethan cannot wait to leave Gatlin until the girl from his nightmares turns up at school, driving a hearse. Lena's family are Casters, and on her sixteenth birthday she will be claimed for Light or Dark, with no say in the matter.

- title: Beautiful Darkness
  author: Kami Garcia
  coAuthors: [Margaret Stohl]
  authorCountry: United States
  otherTitles:
    fr: [17 Lunes]
    pt: [Dezessete Luas]
  year: 2010
  pages: 503
  language: en
  series: Caster Chronicles
  position: 2
  reach: 3
  tags: [paranormal, romance, gothic, atmospheric, dark, slow-paced, witches, grief, young-adult]
  places: [South Carolina]
  periods: [the present day]
  subjects: [Southern Gothic, witches, grief, underground, quest]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - New Moon by Stephenie Meyer
    - Torment by Lauren Kate
    - Crescendo by Becca Fitzpatrick
    - The Dream Thieves by Maggie Stiefvater
    - City of Ashes by Cassandra Clare
  blurb: Sick with guilt after her birthday, Lena pulls away from Ethan and rides off with a stranger on a motorbike. He follows her into the Caster tunnels beneath the South, with his best friend, an English researcher and his great-aunts' cat.

- title: Marked
  author: P.C. Cast
  coAuthors: [Kristin Cast]
  authorCountry: United States
  otherTitles:
    es: [Marcada]
    de: [Gezeichnet]
    fr: [Marquée]
    pt: [Marcada]
  year: 2007
  pages: 306
  language: en
  series: House of Night
  position: 1
  reach: 4
  tags: [paranormal, urban-fantasy, lighthearted, fast-paced, vampires, school, young-adult]
  places: [Oklahoma]
  periods: [the present day]
  subjects: [vampires, boarding school, chosen one, elemental magic, friendship]
  minAge: 15
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Vampire Academy by Richelle Mead
    - Crave by Tracy Wolff
    - Twilight by Stephenie Meyer
    - Hex Hall by Rachel Hawkins
    - Evermore by Alyson Noël
  blurb: A crescent appears on Zoey's forehead, which means moving to Tulsa's school for vampyres, where some pupils do not survive the Change. The goddess has singled her out, and so has the girl who runs the most exclusive club.

- title: Evermore
  author: Alyson Noël
  authorCountry: United States
  otherTitles:
    es: [Eternidad]
    pt: [Para Sempre]
  year: 2009
  pages: 306
  language: en
  series: The Immortals
  position: 1
  reach: 4
  tags: [paranormal, romance, emotional, fast-paced, grief, school, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [immortality, psychic powers, reincarnation, grief, high school]
  minAge: 13
  heat: none
  contentNotes: [death, child-death, violence, addiction]
  readAlikes:
    - Twilight by Stephenie Meyer
    - Fallen by Lauren Kate
    - Hush, Hush by Becca Fitzpatrick
    - Marked by P.C. Cast
    - Beautiful Creatures by Kami Garcia
  blurb: Since the crash that killed her family, Ever hears everyone's thoughts and gets visits from her dead little sister. The noise stops only around Damen, who produces tulips from nowhere and, like the dead, has no aura.

- title: Obsidian
  author: Jennifer L. Armentrout
  authorCountry: United States
  otherTitles:
    pt: [Obsidiana]
  year: 2011
  pages: 335
  language: en
  series: Lux
  position: 1
  reach: 4
  tags: [paranormal, romance, science-fiction, funny, tense, fast-paced, aliens, enemies-to-lovers, young-adult]
  places: [Appalachia]
  periods: [the present day]
  subjects: [aliens, enemies to lovers, neighbours, banter, small town]
  minAge: 15
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Twilight by Stephenie Meyer
    - Hush, Hush by Becca Fitzpatrick
    - Crave by Tracy Wolff
    - I Am Number Four by Pittacus Lore
    - Vampire Academy by Richelle Mead
  blurb: Book blogger Katy moves to West Virginia and finds the boy next door as rude as he is good-looking. Then Daemon stops a lorry by freezing time, which leaves a glow on her that his enemies can see, so now he has to stay close.

- title: The Iron King
  author: Julie Kagawa
  authorCountry: United States
  year: 2010
  pages: 363
  language: en
  series: The Iron Fey
  position: 1
  reach: 4
  tags: [fantasy, romance, adventure, atmospheric, fast-paced, magic, fairy-tale, young-adult]
  places: [Faerie]
  subjects: [fae, portal fantasy, quest, forbidden love, rescue]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Cruel Prince by Holly Black
    - Wicked Lovely by Melissa Marr
    - An Enchantment of Ravens by Margaret Rogerson
    - City of Bones by Cassandra Clare
    - The Hazel Wood by Melissa Albert
  blurb: On her sixteenth birthday Meghan finds her little brother swapped for a changeling and her best friend revealed as Puck. She follows into the Nevernever, where a Winter prince hunts her and a new kind of faery is growing out of technology.

- title: Wicked Lovely
  author: Melissa Marr
  authorCountry: United States
  year: 2007
  pages: 328
  language: en
  series: Wicked Lovely
  position: 1
  reach: 3
  tags: [urban-fantasy, paranormal, romance, dark, atmospheric, medium-paced, magic, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [fae, curses, friends to lovers, hidden magical world, free will]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Iron King by Julie Kagawa
    - The Cruel Prince by Holly Black
    - Shiver by Maggie Stiefvater
    - City of Bones by Cassandra Clare
    - An Enchantment of Ravens by Margaret Rogerson
  blurb: Aislinn has always seen faeries and survived by never letting on. Now the Summer King, who has spent nine centuries ruining girls in search of his queen, has enrolled at her school. She prefers Seth, who lives in a steel railway carriage.

- title: Hex Hall
  author: Rachel Hawkins
  authorCountry: United States
  year: 2010
  pages: 323
  language: en
  series: Hex Hall
  position: 1
  reach: 3
  tags: [paranormal, urban-fantasy, mystery, funny, lighthearted, fast-paced, witches, school, young-adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [witches, magic school, boarding school, vampires, family secrets]
  minAge: 12
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Vampire Academy by Richelle Mead
    - Carry On by Rainbow Rowell
    - Marked by P.C. Cast
    - Crave by Tracy Wolff
  blurb: A love spell wrecks the prom, and Sophie is sentenced to a reform school for witches, faeries and shapeshifters. By the first night she has three enemies, a crush and a vampire room-mate, who is the obvious suspect when pupils are attacked.

- title: Angelfall
  author: Susan Ee
  authorCountry: United States
  year: 2011
  pages: 288
  language: en
  series: Penryn & the End of Days
  position: 1
  reach: 3
  tags: [post-apocalyptic, paranormal, dark, tense, fast-paced, survival, enemies-to-lovers, young-adult]
  places: [California]
  subjects: [angels, the end of the world, sisters, enemies to lovers, survival]
  minAge: 15
  heat: none
  contentNotes: [violence, gore, child-death, torture]
  readAlikes:
    - The 5th Wave by Rick Yancey
    - Daughter of Smoke & Bone by Laini Taylor
    - The Hunger Games by Suzanne Collins
    - Hush, Hush by Becca Fitzpatrick
    - Shatter Me by Tahereh Mafi
  blurb: Six weeks after angels destroyed the world, they fly off with Penryn's little sister. Her only lead is one left bleeding in the road with his wings cut off, so she takes him prisoner, and they walk to San Francisco.

- title: The Unbecoming of Mara Dyer
  author: Michelle Hodkin
  authorCountry: United States
  year: 2011
  pages: 456
  language: en
  series: Mara Dyer
  position: 1
  reach: 3
  tags: [paranormal, psychological-thriller, romance, dark, twisty, medium-paced, mental-health, young-adult]
  places: [Florida]
  periods: [the present day]
  subjects: [unreliable narrator, amnesia, trauma, psychic powers, high school]
  minAge: 15
  heat: none
  contentNotes: [violence, death, sexual-violence, animal-death]
  readAlikes:
    - Shatter Me by Tahereh Mafi
    - We Were Liars by E. Lockhart
    - Hush, Hush by Becca Fitzpatrick
    - House of Hollow by Krystal Sutherland
    - The Raven Boys by Maggie Stiefvater
  blurb: Mara walked out of the collapsed asylum that killed her friends, and remembers nothing. In Miami she sees them in mirrors and is pursued by an English boy with a bad reputation. People she is angry with have started to die.

- title: A Great and Terrible Beauty
  author: Libba Bray
  authorCountry: United States
  year: 2003
  pages: 403
  language: en
  series: Gemma Doyle
  position: 1
  reach: 4
  tags: [fantasy, gothic, historical-fiction, atmospheric, dark, medium-paced, school, magic, young-adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [boarding school, secret societies, female friendship, historical fantasy, portal fantasy]
  minAge: 14
  heat: none
  contentNotes: [death, suicide, self-harm, addiction, racism]
  readAlikes:
    - Clockwork Angel by Cassandra Clare
    - Belladonna by Adalyn Grace
    - A Study in Drowning by Ava Reid
    - Stalking Jack the Ripper by Kerri Maniscalco
    - Ruby Red by Kerstin Gier
  blurb: After foreseeing her mother's death in Bombay, Gemma is sent to an English finishing school with a burnt-out wing. She finds a diary and a door of light, and takes three friends through to realms where girls can have whatever they want.

- title: The Diviners
  author: Libba Bray
  authorCountry: United States
  year: 2012
  pages: 578
  language: en
  series: The Diviners
  position: 1
  reach: 3
  tags: [paranormal, historical-fiction, horror, mystery, atmospheric, dark, medium-paced, ghosts, serial-killer, young-adult]
  places: [New York City]
  periods: [the 1920s]
  subjects: [psychic powers, the occult, serial killers, ensemble cast, ghosts]
  minAge: 15
  heat: none
  contentNotes: [violence, gore, death, scary, racism, domestic-abuse]
  readAlikes:
    - The Raven Boys by Maggie Stiefvater
    - Stalking Jack the Ripper by Kerri Maniscalco
    - These Violent Delights by Chloe Gong
    - The Gilded Wolves by Roshani Chokshi
    - Dread Nation by Justina Ireland
  blurb: Evie can read a person's secrets from their belongings, a party trick that gets her banished from Ohio to Manhattan in 1926. Her uncle runs a museum of the occult, and the police want his advice on a killer who whistles.

- title: Ruby Red
  author: Kerstin Gier
  authorCountry: Germany
  otherTitles:
    de: [Rubinrot]
    es: [Rubí]
    fr: [Rouge rubis]
  year: 2009
  pages: 324
  language: en
  series: The Ruby Red Trilogy
  position: 1
  reach: 4
  tags: [fantasy, romance, funny, lighthearted, fast-paced, time-travel, translated, young-adult]
  places: [London]
  periods: [the present day, the 18th century]
  subjects: [time travel, secret societies, family secrets, first love, banter]
  minAge: 12
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Clockwork Angel by Cassandra Clare
    - Hex Hall by Rachel Hawkins
    - A Great and Terrible Beauty by Libba Bray
    - Caraval by Stephanie Garber
    - The Selection by Kiera Cass
  blurb: Cousin Charlotte has been trained from birth for the family's time-travel gene, so it is awkward when Gwyneth is the one who vanishes into the past. She gets a hooped skirt, a suspicious secret society and an insufferable partner called Gideon.

- title: Paper Towns
  author: John Green
  authorCountry: United States
  otherTitles:
    es: [Ciudades de papel]
    de: [Margos Spuren]
    fr: [La Face cachée de Margo]
    it: [Città di carta]
    pt: [Cidades de Papel]
  year: 2008
  pages: 305
  language: en
  reach: 5
  tags: [contemporary, mystery, funny, reflective, medium-paced, coming-of-age, friendship, young-adult]
  places: [Florida]
  periods: [the present day]
  subjects: [missing persons, road trip, unrequited love, high school, male friendship]
  minAge: 14
  heat: none
  contentNotes: [suicide]
  readAlikes:
    - The Perks of Being a Wallflower by Stephen Chbosky
    - I Kissed Shara Wheeler by Casey McQuiston
    - All the Bright Places by Jennifer Niven
    - I Am the Messenger by Markus Zusak
    - Stargirl by Jerry Spinelli
  blurb: Margo climbs in at Quentin's window, takes him on an all-night campaign of revenge involving catfish, and disappears. She has left clues in a volume of Whitman, and he follows them towards a girl he may have largely made up.

- title: An Abundance of Katherines
  author: John Green
  authorCountry: United States
  otherTitles:
    es: [El teorema Katherine]
    de: [Die erste Liebe (nach 19 vergeblichen Versuchen)]
    fr: [Le Théorème des Katherine]
    it: [Teorema Catherine]
    pt: [O Teorema Katherine]
  year: 2006
  pages: 229
  language: en
  reach: 4
  tags: [contemporary, funny, lighthearted, medium-paced, coming-of-age, friendship, young-adult]
  places: [Tennessee]
  periods: [the present day]
  subjects: [road trip, genius, mathematics, male friendship, footnotes]
  minAge: 14
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Me and Earl and the Dying Girl by Jesse Andrews
    - It's Kind of a Funny Story by Ned Vizzini
    - Fangirl by Rainbow Rowell
    - I Am the Messenger by Markus Zusak
    - Simon vs. the Homo Sapiens Agenda by Becky Albertalli
  blurb: Colin, a former child prodigy, has been dumped by nineteen girls, all called Katherine. His friend Hassan drives him as far as Gutshot, Tennessee, where he spends the summer on a formula to predict the end of any relationship.

- title: Will Grayson, Will Grayson
  author: John Green
  coAuthors: [David Levithan]
  authorCountry: United States
  otherTitles:
    pt: [Will & Will]
  year: 2010
  pages: 310
  language: en
  reach: 4
  tags: [contemporary, funny, emotional, fast-paced, lgbtq, friendship, young-adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [gay love, male friendship, depression, theatre, multiple viewpoints]
  minAge: 14
  heat: none
  contentNotes: [homophobia]
  readAlikes:
    - Simon vs. the Homo Sapiens Agenda by Becky Albertalli
    - What If It's Us by Becky Albertalli
    - The Perks of Being a Wallflower by Stephen Chbosky
    - Aristotle and Dante Discover the Secrets of the Universe by Benjamin Alire Sáenz
    - It's Kind of a Funny Story by Ned Vizzini
  blurb: Two teenagers with the same name, one avoiding all feelings and one flattened by them, meet by accident on a bad night in Chicago. Both are swept up by the enormous Tiny Cooper, who is staging a musical about himself.

- title: Thirteen Reasons Why
  author: Jay Asher
  authorCountry: United States
  alsoKnownAs:
    - 13 Reasons Why by Jay Asher
  otherTitles:
    es: [Por trece razones]
    de: [Tote Mädchen lügen nicht]
    fr: [Treize raisons]
    pt: [Os 13 Porquês]
  year: 2007
  pages: 288
  language: en
  reach: 5
  tags: [contemporary, mystery, sad, dark, fast-paced, mental-health, school, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [bullying, guilt, high school, depression, grief]
  minAge: 15
  heat: none
  contentNotes: [suicide, sexual-violence, death]
  readAlikes:
    - Speak by Laurie Halse Anderson
    - Before I Fall by Lauren Oliver
    - All the Bright Places by Jennifer Niven
    - Looking for Alaska by John Green
    - The Way I Used to Be by Amber Smith
  blurb: Two weeks after Hannah Baker's suicide, Clay finds a box of cassettes on his doorstep. Each side is addressed to a person she holds responsible, and he walks the town all night with her voice in his ears, waiting for his own name.

- title: If I Stay
  author: Gayle Forman
  authorCountry: United States
  otherTitles:
    es: [Si decido quedarme]
    de: [Wenn ich bleibe]
    fr: [Si je reste]
    it: [Resta anche domani]
    pt: [Se Eu Ficar]
  year: 2009
  pages: 201
  language: en
  series: If I Stay
  position: 1
  reach: 5
  tags: [contemporary, romance, sad, emotional, fast-paced, grief, music, family, young-adult]
  places: [Oregon]
  periods: [the present day]
  subjects: [grief, classical music, first love, family, hospital]
  minAge: 14
  heat: closed-door
  contentNotes: [death, child-death, gore]
  readAlikes:
    - The Fault in Our Stars by John Green
    - Before I Fall by Lauren Oliver
    - You've Reached Sam by Dustin Thao
    - The Sky Is Everywhere by Jandy Nelson
    - The Lovely Bones by Alice Sebold
  blurb: A family drive on a snow day ends with Mia standing at the roadside, looking at her own body. Through a day and a night in intensive care she thinks over her cello, her parents and Adam, and realises that waking is up to her.

- title: Where She Went
  author: Gayle Forman
  authorCountry: United States
  otherTitles:
    es: [Lo que fue de ella]
    fr: [Là où j'irai]
    pt: [Para Onde Ela Foi]
  year: 2011
  pages: 264
  language: en
  series: If I Stay
  position: 2
  reach: 4
  tags: [contemporary, romance, emotional, sad, fast-paced, music, grief, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [second-chance romance, rock and pop, fame, grief, a single day]
  minAge: 15
  heat: closed-door
  contentNotes: [death, addiction]
  readAlikes:
    - The Sun Is Also a Star by Nicola Yoon
    - The Sky Is Everywhere by Jandy Nelson
    - Nothing Like the Movies by Lynn Painter
    - You've Reached Sam by Dustin Thao
    - If He Had Been with Me by Laura Nowlin
  blurb: Three years on, Adam is a rock star with a shaking hand, famous for an album about being left. Stuck in New York for one night, he sees a poster for a cello recital and buys a ticket.

- title: The Sisterhood of the Traveling Pants
  author: Ann Brashares
  authorCountry: United States
  alsoKnownAs:
    - The Sisterhood of the Travelling Pants by Ann Brashares
  otherTitles:
    es: [Verano en vaqueros]
    de: [Eine für vier]
    fr: [Quatre filles et un jean]
  year: 2001
  pages: 294
  language: en
  series: Sisterhood
  position: 1
  reach: 5
  tags: [contemporary, emotional, hopeful, fast-paced, friendship, coming-of-age, young-adult]
  places: [United States, the Greek islands, Mexico]
  subjects: [female friendship, summer, first love, multiple viewpoints, growing up]
  minAge: 13
  heat: closed-door
  contentNotes: [child-death, serious-illness, suicide]
  readAlikes:
    - The Summer I Turned Pretty by Jenny Han
    - The Truth About Forever by Sarah Dessen
    - Love & Gelato by Jenna Evans Welch
    - Since You've Been Gone by Morgan Matson
    - The Princess Diaries by Meg Cabot
  blurb: Four friends facing their first summer apart find a pair of second-hand jeans that somehow fits them all. They post them from Greece to Maryland to South Carolina to Mexico, in time for each girl's crisis. Washing them is forbidden.

- title: The Second Summer of the Sisterhood
  author: Ann Brashares
  authorCountry: United States
  otherTitles:
    fr: [Le Deuxième Été]
  year: 2003
  pages: 373
  language: en
  series: Sisterhood
  position: 2
  reach: 3
  tags: [contemporary, emotional, hopeful, fast-paced, friendship, family, young-adult]
  places: [United States]
  subjects: [female friendship, summer, mothers and daughters, grandparents, first love]
  minAge: 13
  heat: none
  contentNotes: [death, suicide]
  readAlikes:
    - It's Not Summer Without You by Jenny Han
    - Along for the Ride by Sarah Dessen
    - Since You've Been Gone by Morgan Matson
    - The Truth About Forever by Sarah Dessen
    - Love & Gelato by Jenna Evans Welch
  blurb: The jeans come out again. Bridget goes to Alabama under a false name to meet her grandmother, Tibby makes a film at her mother's expense, Carmen sabotages her mother's romance and Lena is doing fine until Kostos turns up.

- title: Anna and the French Kiss
  author: Stephanie Perkins
  authorCountry: United States
  otherTitles:
    es: [Un beso en París]
    pt: [Anna e o Beijo Francês]
  year: 2010
  pages: 372
  language: en
  series: Anna and the French Kiss
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, lighthearted, funny, fast-paced, school, young-adult]
  places: [Paris]
  periods: [the present day]
  subjects: [friends to lovers, boarding school, living abroad, first love, slow burn]
  minAge: 14
  heat: none
  contentNotes: [serious-illness]
  readAlikes:
    - Love & Gelato by Jenna Evans Welch
    - To All the Boys I've Loved Before by Jenny Han
    - Better Than the Movies by Lynn Painter
    - Fangirl by Rainbow Rowell
    - The Statistical Probability of Love at First Sight by Jennifer E. Smith
  blurb: Anna is sent to an American boarding school in Paris without enough French to order breakfast. Étienne St. Clair shows her the city and its cinemas and becomes her best friend. He has perfect hair, an English accent and a girlfriend.

- title: Lola and the Boy Next Door
  author: Stephanie Perkins
  authorCountry: United States
  otherTitles:
    es: [Lola y el chico de al lado]
    pt: [Lola e o Garoto da Casa ao Lado]
  year: 2011
  pages: 338
  language: en
  series: Anna and the French Kiss
  position: 2
  reach: 3
  tags: [contemporary-romance, romance, lighthearted, fast-paced, family, young-adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [neighbours, second-chance romance, fashion, love triangle, first love]
  minAge: 14
  heat: closed-door
  contentNotes: [addiction]
  readAlikes:
    - Better Than the Movies by Lynn Painter
    - My Life Next Door by Huntley Fitzpatrick
    - To All the Boys I've Loved Before by Jenny Han
    - Tweet Cute by Emma Lord
    - This Lullaby by Sarah Dessen
  blurb: Lola never wears the same outfit twice and has a rock-musician boyfriend whom her two dads think much too old. Then the Bells move back next door, with Cricket, the gangly inventor who broke her heart and whose window faces hers.

- title: P.S. I Still Love You
  author: Jenny Han
  authorCountry: United States
  otherTitles:
    es: [P.D. Todavía te quiero]
    pt: ["P.S.: Ainda Amo Você"]
  year: 2015
  pages: 337
  language: en
  series: To All the Boys I've Loved Before
  position: 2
  reach: 4
  tags: [contemporary-romance, romance, lighthearted, cosy, fast-paced, family, school, young-adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [love triangle, first love, sisters, high school, jealousy]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Better Than the Movies by Lynn Painter
    - Anna and the French Kiss by Stephanie Perkins
    - Tweet Cute by Emma Lord
    - I Hope This Doesn't Find You by Ann Liang
    - When Dimple Met Rishi by Sandhya Menon
  blurb: Lara Jean knew how to be a pretend girlfriend, but the real thing comes with a viral video and an ex who keeps needing Peter. Then the recipient of another of her old love letters writes back.

- title: Always and Forever, Lara Jean
  author: Jenny Han
  authorCountry: United States
  otherTitles:
    es: ["Para siempre, Lara Jean"]
    pt: ["Agora e Para Sempre, Lara Jean"]
  year: 2017
  pages: 325
  language: en
  series: To All the Boys I've Loved Before
  position: 3
  reach: 4
  tags: [contemporary-romance, romance, cosy, emotional, medium-paced, family, coming-of-age, young-adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [first love, high school, growing up, sisters, baking, weddings]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Better Than the Movies by Lynn Painter
    - Fangirl by Rainbow Rowell
    - Anna and the French Kiss by Stephanie Perkins
    - Tweet Cute by Emma Lord
    - Today Tonight Tomorrow by Rachel Lynn Solomon
  blurb: "Lara Jean has it all planned: prom, her father's wedding, then university with Peter, fifteen minutes from home. The admissions office has other ideas, and she responds by trying to perfect the chocolate chip cookie."

- title: Just Listen
  author: Sarah Dessen
  authorCountry: United States
  year: 2006
  pages: 371
  language: en
  reach: 4
  tags: [contemporary, romance, emotional, hopeful, medium-paced, family, music, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [trauma, music, sisters, high school, first love]
  minAge: 14
  heat: none
  contentNotes: [sexual-violence, eating-disorder]
  readAlikes:
    - Speak by Laurie Halse Anderson
    - Eleanor & Park by Rainbow Rowell
    - The Way I Used to Be by Amber Smith
    - My Life Next Door by Huntley Fitzpatrick
    - The Sky Is Everywhere by Jandy Nelson
  blurb: In the adverts Annabel plays the girl who has everything. At school nobody has spoken to her since a party last spring, so she eats lunch near Owen, who has been through anger management, likes terrible music and never tells a lie.

- title: The Truth About Forever
  author: Sarah Dessen
  authorCountry: United States
  year: 2004
  pages: 374
  language: en
  reach: 4
  tags: [contemporary, romance, emotional, hopeful, medium-paced, grief, family, young-adult]
  places: [United States]
  subjects: [grief, summer, slow burn, mothers and daughters, found family]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - The Summer I Turned Pretty by Jenny Han
    - My Life Next Door by Huntley Fitzpatrick
    - The Sky Is Everywhere by Jandy Nelson
    - Since You've Been Gone by Morgan Matson
    - Love & Gelato by Jenna Evans Welch
  blurb: Since her father died, Macy has been perfect and fine. With her boyfriend away at Brain Camp, she takes a job with a catering firm where everything goes wrong nightly, and starts a long game of Truth with a boy who welds sculptures.

- title: This Lullaby
  author: Sarah Dessen
  authorCountry: United States
  year: 2002
  pages: 345
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, medium-paced, music, family, young-adult]
  places: [United States]
  subjects: [summer, opposites attract, rock and pop, mothers and daughters, grumpy and sunshine]
  minAge: 14
  heat: none
  contentNotes: [sexual-violence]
  readAlikes:
    - My Life Next Door by Huntley Fitzpatrick
    - Lola and the Boy Next Door by Stephanie Perkins
    - The DUFF by Kody Keplinger
    - Better Than the Movies by Lynn Painter
    - The Summer I Turned Pretty by Jenny Han
  blurb: Remy is organising her mother's fifth wedding and ends her own relationships to a timetable. Her firmest rule is no musicians. Dexter, who is clumsy, untidy and in a band, crashes into her at a car dealership and announces that it is fate.

- title: Along for the Ride
  author: Sarah Dessen
  authorCountry: United States
  year: 2009
  pages: 383
  language: en
  reach: 4
  tags: [contemporary-romance, romance, hopeful, reflective, medium-paced, family, coming-of-age, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [summer, seaside, divorce, female friendship, first love]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - The Summer I Turned Pretty by Jenny Han
    - Since You've Been Gone by Morgan Matson
    - My Life Next Door by Huntley Fitzpatrick
    - Love & Gelato by Jenna Evans Welch
    - Fangirl by Rainbow Rowell
  blurb: Auden was so busy being mature for her academic parents that she never learnt to ride a bike. Sleepless in her father's beach town, she meets Eli, another insomniac, who spends the nights taking her through the childhood she skipped.

- title: My Life Next Door
  author: Huntley Fitzpatrick
  authorCountry: United States
  year: 2012
  pages: 394
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, hopeful, medium-paced, family, young-adult]
  places: [Connecticut]
  periods: [the present day]
  subjects: [neighbours, first love, summer, secret relationship, mothers and daughters]
  minAge: 15
  heat: closed-door
  contentNotes: [addiction]
  readAlikes:
    - The Truth About Forever by Sarah Dessen
    - The Summer I Turned Pretty by Jenny Han
    - Lola and the Boy Next Door by Stephanie Perkins
    - Better Than the Movies by Lynn Painter
    - Since You've Been Gone by Morgan Matson
  blurb: Samantha's mother is a state senator who vacuums her way out of the house and deplores the eight Garrett children next door. Samantha has watched them from her roof for ten years when Jase climbs the trellis. Then comes an accident.

- title: Since You've Been Gone
  author: Morgan Matson
  authorCountry: United States
  year: 2014
  pages: 449
  language: en
  reach: 3
  tags: [contemporary, romance, lighthearted, hopeful, medium-paced, friendship, coming-of-age, young-adult]
  places: [Connecticut]
  periods: [the present day]
  subjects: [female friendship, summer, self-discovery, confidence, friends to lovers]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Along for the Ride by Sarah Dessen
    - Paper Towns by John Green
    - The Sisterhood of the Traveling Pants by Ann Brashares
    - Love & Gelato by Jenna Evans Welch
    - To All the Boys I've Loved Before by Jenny Han
  blurb: Shy Emily's dazzling best friend vanishes at the start of summer, leaving only a list of thirteen dares. Picking apples at night is manageable. Kissing a stranger is not, and the class president has offered to help with the rest.

- title: The Statistical Probability of Love at First Sight
  author: Jennifer E. Smith
  authorCountry: United States
  otherTitles:
    pt: [A Probabilidade Estatística do Amor à Primeira Vista]
  year: 2012
  pages: 236
  language: en
  reach: 3
  tags: [contemporary-romance, romance, lighthearted, emotional, fast-paced, family, young-adult]
  places: [London]
  periods: [the present day]
  subjects: [a single day, first love, fathers and daughters, weddings, fate]
  minAge: 12
  heat: none
  contentNotes: [death]
  readAlikes:
    - The Sun Is Also a Star by Nicola Yoon
    - Anna and the French Kiss by Stephanie Perkins
    - Dash & Lily's Book of Dares by Rachel Cohn
    - Love & Gelato by Jenna Evans Welch
    - Today Tonight Tomorrow by Rachel Lynn Solomon
  blurb: Hadley misses her flight to her father's second wedding by four minutes, and on the next one sits beside an English boy with a suit bag. They talk all the way across the Atlantic and lose each other at passport control.

- title: Dash & Lily's Book of Dares
  author: Rachel Cohn
  coAuthors: [David Levithan]
  authorCountry: United States
  year: 2010
  pages: 260
  language: en
  series: Dash & Lily
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, cosy, funny, fast-paced, books, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [Christmas, bookshops, grumpy and sunshine, first love, told in letters]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Tweet Cute by Emma Lord
    - What If It's Us by Becky Albertalli
    - The Statistical Probability of Love at First Sight by Jennifer E. Smith
    - Anna and the French Kiss by Stephanie Perkins
    - Better Than the Movies by Lynn Painter
  blurb: Dash, who loathes Christmas, finds a red notebook of challenges on a shelf at the Strand bookshop. Lily, who adores it, left it there. They send each other all over Manhattan, putting off the risk of actually meeting.

- title: The Princess Diaries
  author: Meg Cabot
  authorCountry: United States
  otherTitles:
    es: [El diario de la princesa]
    de: [Plötzlich Prinzessin]
    fr: [Journal d'une princesse]
    pt: [O Diário da Princesa]
  year: 2000
  pages: 238
  language: en
  series: The Princess Diaries
  position: 1
  reach: 4
  tags: [contemporary, funny, lighthearted, fast-paced, school, family, young-adult]
  places: [New York City]
  subjects: [diary, princesses, high school, grandparents, fitting in]
  minAge: 12
  heat: none
  contentNotes: []
  readAlikes:
    - Angus, Thongs and Full-Frontal Snogging by Louise Rennison
    - To All the Boys I've Loved Before by Jenny Han
    - The Selection by Kiera Cass
    - American Royals by Katharine McGee
    - The Sisterhood of the Traveling Pants by Ann Brashares
  blurb: Mia is failing algebra and her mother is dating the teacher. Then her father mentions that he is Prince of Genovia and she is the heir, which means a bodyguard at school and daily lessons from a grandmother with tattooed eyeliner.

- title: Angus, Thongs and Full-Frontal Snogging
  author: Louise Rennison
  authorCountry: England
  year: 1999
  pages: 247
  language: en
  series: Confessions of Georgia Nicolson
  position: 1
  reach: 3
  tags: [contemporary, funny, lighthearted, fast-paced, school, friendship, young-adult]
  places: [England]
  subjects: [diary, first love, female friendship, growing up, cats]
  minAge: 13
  heat: none
  contentNotes: [homophobia]
  readAlikes:
    - The Princess Diaries by Meg Cabot
    - Bridget Jones's Diary by Helen Fielding
    - To All the Boys I've Loved Before by Jenny Han
    - Better Than the Movies by Lynn Painter
    - Are You There God? It's Me, Margaret by Judy Blume
  blurb: Georgia is fourteen, has gone to a party as a stuffed olive and has accidentally shaved off her eyebrows. Her diary follows the pursuit of a Sex God from the greengrocer's, with interruptions from a cat who stalks the neighbours' poodle.

- title: Stargirl
  author: Jerry Spinelli
  authorCountry: United States
  year: 2000
  pages: 186
  language: en
  series: Stargirl
  position: 1
  reach: 4
  tags: [contemporary, reflective, emotional, fast-paced, school, coming-of-age, young-adult]
  places: [Arizona]
  subjects: [outsider, fitting in, first love, kindness, high school]
  minAge: 11
  heat: none
  contentNotes: []
  readAlikes:
    - Flipped by Wendelin Van Draanen
    - Wonder by R.J. Palacio
    - Paper Towns by John Green
    - Eleanor & Park by Rainbow Rowell
    - Bridge to Terabithia by Katherine Paterson
  blurb: The new girl at Mica High has a pet rat, serenades people on the ukulele and cheers for both teams. The school adores her and then stops speaking to her, and Leo, who loves her, asks whether she could try being normal.

- title: It's Kind of a Funny Story
  author: Ned Vizzini
  authorCountry: United States
  year: 2006
  pages: 444
  language: en
  reach: 4
  tags: [contemporary, funny, hopeful, medium-paced, mental-health, coming-of-age, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [depression, hospital, anxiety, therapy, high school]
  minAge: 15
  heat: closed-door
  contentNotes: [suicide, self-harm, addiction]
  readAlikes:
    - The Perks of Being a Wallflower by Stephen Chbosky
    - Turtles All the Way Down by John Green
    - Girl in Pieces by Kathleen Glasgow
    - All the Bright Places by Jennifer Niven
    - Me and Earl and the Dying Girl by Jesse Andrews
  blurb: Craig gets into Manhattan's most competitive school and then stops being able to eat or sleep. After ringing a suicide hotline he checks himself into hospital, where the teenage ward is closed and he spends five days with the adults.

- title: Me and Earl and the Dying Girl
  author: Jesse Andrews
  authorCountry: United States
  otherTitles:
    es: ["Yo, Earl y Raquel"]
    de: [Ich und Earl und das Mädchen]
  year: 2012
  pages: 295
  language: en
  reach: 4
  tags: [contemporary, funny, sad, fast-paced, friendship, school, young-adult]
  places: [Pennsylvania]
  periods: [the present day]
  subjects: [cancer, film and television, dark comedy, high school, friendship]
  minAge: 15
  heat: none
  contentNotes: [serious-illness, death]
  readAlikes:
    - The Fault in Our Stars by John Green
    - It's Kind of a Funny Story by Ned Vizzini
    - The Absolutely True Diary of a Part-Time Indian by Sherman Alexie
    - An Abundance of Katherines by John Green
    - The Perks of Being a Wallflower by Stephen Chbosky
  blurb: Greg has survived school by having no friends, only Earl, with whom he makes awful films. Then his mother orders him to befriend a girl with leukaemia. He wishes to stress that he learns nothing and that they do not fall in love.

- title: Every Day
  author: David Levithan
  authorCountry: United States
  otherTitles:
    es: [Cada día]
    de: [Letztendlich sind wir dem Universum egal]
    fr: [A comme aujourd'hui]
    it: [Ogni giorno]
    pt: [Todo Dia]
  year: 2012
  pages: 324
  language: en
  series: Every Day
  position: 1
  reach: 4
  tags: [contemporary, romance, fantasy, reflective, emotional, medium-paced, lgbtq, young-adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [identity, gender, first love, doomed love, what makes us human]
  minAge: 14
  heat: none
  contentNotes: [addiction, suicide]
  readAlikes:
    - They Both Die at the End by Adam Silvera
    - Before I Fall by Lauren Oliver
    - Everything, Everything by Nicola Yoon
    - The Invisible Life of Addie LaRue by V.E. Schwab
    - Eleanor & Park by Rainbow Rowell
  blurb: Each morning A wakes in the body of a different sixteen-year-old, and tries to leave that life as it was found. Then A spends a day as Rhiannon's careless boyfriend, and starts driving borrowed bodies across Maryland to see her again.

- title: Everything, Everything
  author: Nicola Yoon
  authorCountry: United States
  otherTitles:
    es: ["Todo, todo"]
    de: [Du neben mir und zwischen uns die ganze Welt]
    it: [Noi siamo tutto]
    pt: [Tudo e Todas as Coisas]
  year: 2015
  pages: 310
  language: en
  reach: 4
  tags: [contemporary-romance, romance, emotional, twisty, fast-paced, family, young-adult]
  places: [Los Angeles, Hawaii]
  periods: [the present day]
  subjects: [first love, illness, mothers and daughters, neighbours, illustrated]
  minAge: 14
  heat: closed-door
  contentNotes: [serious-illness, domestic-abuse, child-abuse]
  readAlikes:
    - Five Feet Apart by Rachael Lippincott
    - The Fault in Our Stars by John Green
    - All the Bright Places by Jennifer Niven
    - Eleanor & Park by Rainbow Rowell
    - Every Day by David Levithan
  blurb: Maddy is allergic to the world and has not left her sealed house in seventeen years. Then a boy in black moves in next door and writes his email address on the window, and being alive stops seeming the same as being safe.

- title: I'll Give You the Sun
  author: Jandy Nelson
  authorCountry: United States
  otherTitles:
    es: [Te daría el mundo]
    de: [Ich gebe dir die Sonne]
    fr: [Le soleil est pour toi]
    pt: [Eu Te Darei o Sol]
  year: 2014
  pages: 371
  language: en
  reach: 4
  tags: [contemporary, emotional, hopeful, medium-paced, family, art, lgbtq, grief, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [twins, painting, grief, gay love, dual timeline, jealousy]
  prizes: [Printz Award 2015]
  minAge: 14
  heat: closed-door
  contentNotes: [death, sexual-violence, homophobia]
  readAlikes:
    - Aristotle and Dante Discover the Secrets of the Universe by Benjamin Alire Sáenz
    - We Are Okay by Nina LaCour
    - All the Bright Places by Jennifer Niven
    - The Perks of Being a Wallflower by Stephen Chbosky
    - Radio Silence by Alice Oseman
  blurb: At thirteen, Noah draws constantly and is falling for the boy next door, while his twin Jude dives off cliffs. At sixteen they barely speak and seem to have swapped lives. Each tells half of what happened, and each has done something unforgivable.

- title: The Sky Is Everywhere
  author: Jandy Nelson
  authorCountry: United States
  year: 2010
  pages: 288
  language: en
  reach: 3
  tags: [contemporary, romance, emotional, sad, medium-paced, grief, music, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [grief, sisters, love triangle, music, first love]
  minAge: 14
  heat: none
  contentNotes: [death]
  readAlikes:
    - If I Stay by Gayle Forman
    - The Truth About Forever by Sarah Dessen
    - You've Reached Sam by Dustin Thao
    - We Are Okay by Nina LaCour
    - All the Bright Places by Jennifer Niven
  blurb: "Since her sister dropped dead at a rehearsal, Lennie has been scribbling poems on cups and leaving them about town. She is appalled to find herself kissing two boys: the joyful new one in band, and her sister's boyfriend."

- title: We Are Okay
  author: Nina LaCour
  authorCountry: United States
  year: 2017
  pages: 234
  language: en
  reach: 3
  tags: [contemporary, sad, reflective, slow-paced, grief, lgbtq, friendship, young-adult]
  places: [New York State, San Francisco]
  periods: [the present day]
  subjects: [grief, loneliness, sapphic love, grandparents, winter]
  prizes: [Printz Award 2018]
  minAge: 14
  heat: closed-door
  contentNotes: [death, suicide]
  readAlikes:
    - I'll Give You the Sun by Jandy Nelson
    - Radio Silence by Alice Oseman
    - You've Reached Sam by Dustin Thao
    - Last Night at the Telegraph Club by Malinda Lo
    - Clap When You Land by Elizabeth Acevedo
  blurb: Marin left San Francisco with a phone, a wallet and a photograph, and has answered no messages since. She is spending the winter break alone in a snowbound dormitory when Mabel, her best friend and once more, comes for three days.

- title: I Am the Messenger
  author: Markus Zusak
  authorCountry: Australia
  alsoKnownAs:
    - The Messenger by Markus Zusak
  otherTitles:
    es: [Cartas cruzadas]
    de: [Der Joker]
    pt: [Eu Sou o Mensageiro]
  year: 2002
  pages: 357
  language: en
  reach: 4
  tags: [contemporary, mystery, funny, hopeful, medium-paced, friendship, coming-of-age, young-adult]
  places: [Australia]
  subjects: [kindness, underdog, self-discovery, friendship, unrequited love]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, sexual-violence, domestic-abuse]
  readAlikes:
    - Paper Towns by John Green
    - The Perks of Being a Wallflower by Stephen Chbosky
    - Looking for Alaska by John Green
    - It's Kind of a Funny Story by Ned Vizzini
    - A Man Called Ove by Fredrik Backman
  blurb: Ed is an underage cab driver with a reeking, coffee-drinking dog and no prospects. After he accidentally foils a bank robbery, playing cards start arriving with addresses on them, and at each is someone who needs helping or stopping.

- title: Go Ask Alice
  author: Beatrice Sparks
  authorCountry: United States
  otherTitles:
    es: [Pregúntale a Alicia]
    de: [Fragt mal Alice]
    fr: [L'Herbe bleue]
  year: 1971
  pages: 213
  language: en
  reach: 4
  tags: [contemporary, dark, sad, fast-paced, mental-health, coming-of-age, young-adult]
  places: [United States]
  periods: [the 1960s]
  subjects: [addiction, diary, drugs, running away, counterculture]
  minAge: 15
  contentNotes: [addiction, sexual-violence, death, self-harm]
  readAlikes:
    - Crank by Ellen Hopkins
    - Speak by Laurie Halse Anderson
    - Girl in Pieces by Kathleen Glasgow
    - Wintergirls by Laurie Halse Anderson
    - The Bell Jar by Sylvia Plath
  blurb: A lonely fifteen-year-old is given a drink laced with LSD, and her diary records a slide through dealing, running away and attempts to come home. It was sold as a real girl's journal and is now regarded as a cautionary invention.

- title: Crank
  author: Ellen Hopkins
  authorCountry: United States
  year: 2004
  pages: 537
  language: en
  series: Crank
  position: 1
  reach: 3
  tags: [contemporary, poetry, dark, sad, fast-paced, family, young-adult]
  places: [Nevada]
  subjects: [addiction, novel in verse, drugs, identity, pregnancy]
  minAge: 16
  contentNotes: [addiction, sexual-violence]
  readAlikes:
    - Go Ask Alice by Beatrice Sparks
    - Girl in Pieces by Kathleen Glasgow
    - You'd Be Home Now by Kathleen Glasgow
    - Wintergirls by Laurie Halse Anderson
    - The Poet X by Elizabeth Acevedo
  blurb: Kristina, a model pupil, visits her absent father for three weeks and meets a boy and crystal meth. She comes home to Reno as Bree, who will do anything for more. Told in verse, and drawn from the author's own daughter's story.

- title: Wintergirls
  author: Laurie Halse Anderson
  authorCountry: United States
  year: 2009
  pages: 278
  language: en
  reach: 3
  tags: [contemporary, dark, sad, medium-paced, mental-health, grief, young-adult]
  places: [New Hampshire]
  periods: [the present day]
  subjects: [mental health, body image, guilt, toxic friendship, lyrical prose]
  minAge: 15
  heat: none
  contentNotes: [eating-disorder, self-harm, death, suicide]
  readAlikes:
    - Girl in Pieces by Kathleen Glasgow
    - Thirteen Reasons Why by Jay Asher
    - Crank by Ellen Hopkins
    - It's Kind of a Funny Story by Ned Vizzini
    - The Bell Jar by Sylvia Plath
  blurb: Lia and Cassie once swore to be the thinnest girls in school. Now Cassie has died alone in a motel, after ringing Lia thirty-three times, and Lia is fooling her family about her anorexia while her friend's ghost urges her on.

- title: Monster
  author: Walter Dean Myers
  authorCountry: United States
  year: 1999
  pages: 281
  language: en
  reach: 3
  tags: [contemporary, crime, tense, reflective, fast-paced, courtroom, race, young-adult]
  places: [New York City]
  subjects: [courtroom drama, prison, racism, experimental form, unreliable narrator]
  prizes: [Printz Award 2000]
  minAge: 13
  contentNotes: [violence, death, racism, sexual-violence]
  readAlikes:
    - Dear Martin by Nic Stone
    - The Hate U Give by Angie Thomas
    - The Outsiders by S.E. Hinton
    - Monday's Not Coming by Tiffany D. Jackson
    - Long Way Down by Jason Reynolds
  blurb: Steve Harmon, sixteen, is on trial as the supposed lookout in a Harlem robbery that ended in murder. To get through it he writes the proceedings as a film script, and takes the title from what the prosecutor called him.

- title: Between Shades of Gray
  author: Ruta Sepetys
  authorCountry: United States
  alsoKnownAs:
    - Ashes in the Snow by Ruta Sepetys
  otherTitles:
    es: [Entre tonos de gris]
    de: [Und in mir der unbesiegbare Sommer]
    fr: [Ce qu'ils n'ont pas pu nous prendre]
    it: [Avevano spento anche la luna]
    pt: [A Vida em Tons de Cinza]
  year: 2011
  pages: 344
  language: en
  reach: 4
  tags: [historical-fiction, sad, emotional, fast-paced, war, survival, family, young-adult]
  places: [Siberia, Lithuania]
  periods: [the Second World War]
  subjects: [the Soviet Union, survival, exile, family, resilience]
  minAge: 13
  heat: none
  contentNotes: [violence, death, child-death, sexual-violence]
  readAlikes:
    - The Book Thief by Markus Zusak
    - Code Name Verity by Elizabeth Wein
    - As Long as the Lemon Trees Grow by Zoulfa Katouh
    - The Nightingale by Kristin Hannah
    - Number the Stars by Lois Lowry
  blurb: In June 1941 the Soviet secret police give Lina's family twenty minutes to pack, and put them in a cattle truck from Lithuania to Siberia. She draws everything she sees, and passes the pictures along in the hope of reaching her father.

- title: The Fountains of Silence
  author: Ruta Sepetys
  authorCountry: United States
  otherTitles:
    es: [Las fuentes del silencio]
  year: 2019
  pages: 512
  language: en
  reach: 3
  tags: [historical-fiction, romance, atmospheric, emotional, medium-paced, family, class, young-adult]
  places: [Madrid]
  periods: [the 1950s]
  subjects: [dictatorship, photography, hotel, family secrets, forbidden love]
  minAge: 13
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Book Thief by Markus Zusak
    - Last Night at the Telegraph Club by Malinda Lo
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - Code Name Verity by Elizabeth Wein
    - As Long as the Lemon Trees Grow by Zoulfa Katouh
  blurb: A Texan oilman's son arrives at the Madrid Hilton in 1957 with a camera, and falls for Ana, a maid whose parents were on the losing side. His photographs start to show what nobody in Franco's Spain will say, including something about babies.

- title: Perfect Chemistry
  author: Simone Elkeles
  authorCountry: United States
  otherTitles:
    es: [Química perfecta]
    de: [Du oder das ganze Leben]
  year: 2008
  pages: 360
  language: en
  series: Perfect Chemistry
  position: 1
  reach: 4
  tags: [contemporary-romance, romance, emotional, tense, fast-paced, school, class, enemies-to-lovers, young-adult]
  places: [Illinois]
  periods: [the present day]
  subjects: [opposites attract, enemies to lovers, high school, Latino lives, social class]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - The DUFF by Kody Keplinger
    - My Life Next Door by Huntley Fitzpatrick
    - Eleanor & Park by Rainbow Rowell
    - The Outsiders by S.E. Hinton
    - Better Than the Movies by Lynn Painter
  blurb: Brittany is head cheerleader and works hard at looking flawless. Alex is in a gang to keep his brothers out of it. Made lab partners, they loathe each other, and he bets his friends that he can win her by Thanksgiving.

- title: The DUFF
  author: Kody Keplinger
  authorCountry: United States
  year: 2010
  pages: 280
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, emotional, fast-paced, school, enemies-to-lovers, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [enemies to lovers, body image, high school, secret relationship, divorce]
  minAge: 16
  heat: open-door
  contentNotes: [addiction, domestic-abuse]
  readAlikes:
    - Perfect Chemistry by Simone Elkeles
    - This Lullaby by Sarah Dessen
    - Better Than the Movies by Lynn Painter
    - To All the Boys I've Loved Before by Jenny Han
    - Anna and the French Kiss by Stephanie Perkins
  blurb: Wesley Rush informs Bianca that she is her group's Designated Ugly Fat Friend, and gets a cherry Coke in the face. But things are bad at home and he is an effective distraction, so she starts sleeping with him, on the understanding that she hates him.

- title: Pretty Little Liars
  author: Sara Shepard
  authorCountry: United States
  otherTitles:
    es: [Pequeñas mentirosas]
    fr: [Les Menteuses]
    pt: [Maldosas]
  year: 2006
  pages: 286
  language: en
  series: Pretty Little Liars
  position: 1
  reach: 4
  tags: [mystery, thriller, twisty, fast-paced, school, friendship, young-adult]
  places: [Pennsylvania]
  periods: [the present day]
  subjects: [blackmail, missing persons, toxic friendship, high school, suburbia]
  minAge: 14
  heat: none
  contentNotes: [eating-disorder, death, sexual-violence]
  readAlikes:
    - One of Us Is Lying by Karen M. McManus
    - A Good Girl's Guide to Murder by Holly Jackson
    - We Were Liars by E. Lockhart
    - Ace of Spades by Faridah Àbíké-Íyímídé
    - Truly Devious by Maureen Johnson
  blurb: Three years after their queen bee vanished from a sleepover, four former friends start getting messages signed A. The sender knows about the teacher, the shoplifting and the sister's boyfriend, and also things that only Alison knew.

- title: I'd Tell You I Love You, But Then I'd Have to Kill You
  author: Ally Carter
  authorCountry: United States
  year: 2006
  pages: 284
  language: en
  series: Gallagher Girls
  position: 1
  reach: 4
  tags: [espionage, romance, funny, lighthearted, fast-paced, school, friendship, young-adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [spies, boarding school, first love, secret identity, female friendship]
  minAge: 11
  heat: none
  contentNotes: []
  readAlikes:
    - Stormbreaker by Anthony Horowitz
    - The Princess Diaries by Meg Cabot
    - Hex Hall by Rachel Hawkins
    - The Naturals by Jennifer Lynn Barnes
    - The Inheritance Games by Jennifer Lynn Barnes
  blurb: The town thinks that the Gallagher Academy is for snobs, when in fact it trains spies. Cammie speaks fourteen languages and can tail anyone, but an ordinary boy has noticed her, so her friends start going through his bins.

- title: Heist Society
  author: Ally Carter
  authorCountry: United States
  year: 2010
  pages: 287
  language: en
  series: Heist Society
  position: 1
  reach: 3
  tags: [crime, adventure, lighthearted, twisty, fast-paced, heist, art, young-adult]
  places: [Europe]
  periods: [the present day]
  subjects: [heist, art crime, thieves, con artists, fathers and daughters]
  minAge: 12
  heat: none
  contentNotes: []
  readAlikes:
    - The Inheritance Games by Jennifer Lynn Barnes
    - The Gilded Wolves by Roshani Chokshi
    - Six of Crows by Leigh Bardugo
    - Artemis Fowl by Eoin Colfer
    - Truly Devious by Maureen Johnson
  blurb: Kat conned her way into boarding school to get out of the family business. Now a mobster thinks that her father stole five paintings, and she has two weeks and a crew of teenagers to steal them back from London's safest museum.

- title: Hollow City
  author: Ransom Riggs
  authorCountry: United States
  otherTitles:
    es: [La ciudad desolada]
    de: [Die Stadt der besonderen Kinder]
    pt: [Cidade dos Etéreos]
  year: 2014
  pages: 396
  language: en
  series: Miss Peregrine's Peculiar Children
  position: 2
  reach: 4
  tags: [fantasy, adventure, strange, atmospheric, fast-paced, time-travel, found-family, young-adult]
  places: [London, Wales]
  periods: [the Second World War]
  subjects: [superpowers, on the run, time loop, illustrated, monsters]
  minAge: 13
  heat: none
  contentNotes: [violence, death, scary]
  readAlikes:
    - The Graveyard Book by Neil Gaiman
    - The Screaming Staircase by Jonathan Stroud
    - The Raven Boys by Maggie Stiefvater
    - The Diviners by Libba Bray
    - Northern Lights by Philip Pullman
  blurb: The peculiar children row away from their island with a headmistress stuck in the shape of a bird. They have three days to find someone who can change her back, and the only candidate is in London, in the middle of the Blitz.

- title: Library of Souls
  author: Ransom Riggs
  authorCountry: United States
  otherTitles:
    es: [La biblioteca de almas]
    pt: [Biblioteca de Almas]
  year: 2015
  pages: 458
  language: en
  series: Miss Peregrine's Peculiar Children
  position: 3
  reach: 3
  tags: [fantasy, adventure, strange, dark, fast-paced, time-travel, young-adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [superpowers, rescue, monsters, time loop, illustrated]
  minAge: 13
  heat: none
  contentNotes: [violence, death, scary, addiction]
  readAlikes:
    - The Graveyard Book by Neil Gaiman
    - The Screaming Staircase by Jonathan Stroud
    - Clockwork Angel by Cassandra Clare
    - The Diviners by Libba Bray
    - Sabriel by Garth Nix
  blurb: Jacob has just found that he can talk to the monsters. With Emma and a bespectacled dog, he tracks their kidnapped friends to Devil's Acre, the foulest slum in Victorian London, preserved for ever in a loop.

- title: Days of Blood & Starlight
  author: Laini Taylor
  authorCountry: United States
  otherTitles:
    es: [Días de sangre y resplandor]
    pt: [Dias de Sangue e Estrelas]
  year: 2012
  pages: 517
  language: en
  series: Daughter of Smoke & Bone
  position: 2
  reach: 3
  tags: [fantasy, dark, emotional, medium-paced, war, magic, young-adult]
  places: [Morocco, an invented world]
  subjects: [angels, war, forbidden love, monsters, lyrical prose]
  minAge: 15
  heat: none
  contentNotes: [violence, gore, sexual-violence, death, torture]
  readAlikes:
    - An Ember in the Ashes by Sabaa Tahir
    - Siege and Storm by Leigh Bardugo
    - Angelfall by Susan Ee
    - City of Glass by Cassandra Clare
    - Children of Blood and Bone by Tomi Adeyemi
  blurb: Karou knows what she is now, and is building bodies for a rebel army in a kasbah in the Moroccan desert, among people who call her a traitor. On the other side of the war, Akiva is quietly trying to spare whoever he can.

- title: Dreams of Gods & Monsters
  author: Laini Taylor
  authorCountry: United States
  otherTitles:
    es: [Sueños de dioses y monstruos]
    pt: [Sonhos com Deuses e Monstros]
  year: 2014
  pages: 613
  language: en
  series: Daughter of Smoke & Bone
  position: 3
  reach: 3
  tags: [fantasy, emotional, hopeful, medium-paced, war, magic, young-adult]
  places: [an invented world, Morocco, Rome]
  subjects: [angels, war, forbidden love, parallel worlds, lyrical prose]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - A Sky Beyond the Storm by Sabaa Tahir
    - Ruin and Rising by Leigh Bardugo
    - The Amber Spyglass by Philip Pullman
    - City of Heavenly Fire by Cassandra Clare
    - Angelfall by Susan Ee
  blurb: An army of angels lands in Rome, live on television, and asks humanity for weapons. To stop it, Karou and Akiva must get two peoples who have slaughtered each other for centuries to share a cave, while the sky itself begins to bruise.

- title: Fire
  author: Kristin Cashore
  authorCountry: United States
  otherTitles:
    es: [Fuego]
    de: [Die Flammende]
  year: 2009
  pages: 461
  language: en
  series: Graceling Realm
  position: 2
  reach: 4
  tags: [fantasy, romance, emotional, reflective, medium-paced, court-intrigue, war, young-adult]
  places: [an invented world]
  subjects: [psychic powers, court intrigue, strong heroine, fathers and daughters, slow burn]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, sexual-violence, suicide]
  readAlikes:
    - Throne of Glass by Sarah J. Maas
    - Seraphina by Rachel Hartman
    - Uprooted by Naomi Novik
    - Shadow and Bone by Leigh Bardugo
    - The Winner's Curse by Marie Rutkoski
  blurb: In the Dells, monsters are so beautiful that they stun the mind, and Fire is the last human one. Her father used that power to ruin the kingdom. Now the king wants her to question prisoners, and his brother cannot stand the sight of her.

- title: Bitterblue
  author: Kristin Cashore
  authorCountry: United States
  otherTitles:
    de: [Die Königliche]
  year: 2012
  pages: 563
  language: en
  series: Graceling Realm
  position: 3
  reach: 3
  tags: [fantasy, mystery, reflective, dark, slow-paced, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [codes and puzzles, trauma, monarchy, disguise, memory]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, sexual-violence, suicide, self-harm, torture, child-abuse]
  readAlikes:
    - Seraphina by Rachel Hartman
    - The Goblin Emperor by Katherine Addison
    - King of Scars by Leigh Bardugo
    - Raybearer by Jordan Ifueko
    - The Winner's Curse by Marie Rutkoski
  blurb: Queen Bitterblue's advisers keep her buried in paperwork and believe that her father's reign is best forgotten. She slips out at night in disguise, falls in with two thieves and finds that people who ask about the past are being killed.

- title: Lirael
  author: Garth Nix
  authorCountry: Australia
  year: 2001
  pages: 487
  language: en
  series: Abhorsen
  position: 2
  reach: 3
  tags: [fantasy, adventure, atmospheric, dark, medium-paced, magic, coming-of-age, young-adult]
  places: [an invented world]
  subjects: [libraries, necromancy, dogs, outsider, coming of age]
  minAge: 13
  heat: none
  contentNotes: [violence, death, suicide, scary]
  readAlikes:
    - Sorcery of Thorns by Margaret Rogerson
    - Northern Lights by Philip Pullman
    - A Wizard of Earthsea by Ursula K. Le Guin
    - Graceling by Kristin Cashore
    - Seraphina by Rachel Hartman
  blurb: Alone among the seers of the glacier, Lirael has never had a vision. She takes a job in a library where the staff carry weapons, and accidentally makes a Disreputable Dog. Far to the south, something is being dug up.

- title: Abhorsen
  author: Garth Nix
  authorCountry: Australia
  year: 2003
  pages: 358
  language: en
  series: Abhorsen
  position: 3
  reach: 3
  tags: [fantasy, adventure, tense, dark, fast-paced, magic, young-adult]
  places: [an invented world]
  subjects: [necromancy, race against time, good and evil, dogs, quest]
  minAge: 13
  heat: none
  contentNotes: [violence, death, scary]
  readAlikes:
    - The Amber Spyglass by Philip Pullman
    - Ptolemy's Gate by Jonathan Stroud
    - A Wizard of Earthsea by Ursula K. Le Guin
    - Sorcery of Thorns by Margaret Rogerson
    - Graceling by Kristin Cashore
  blurb: Two silver hemispheres are being hauled towards the Wall, and if they are joined the world ends. Lirael, with seven bells that she has barely learnt to use, sets off after them with a prince, a dog and an untrustworthy cat.

- title: Seraphina
  author: Rachel Hartman
  authorCountry: United States
  year: 2012
  pages: 467
  language: en
  series: Seraphina
  position: 1
  reach: 3
  tags: [fantasy, mystery, reflective, atmospheric, medium-paced, dragons, music, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [dragons, music, secret identity, court intrigue, shapeshifters]
  minAge: 13
  heat: none
  contentNotes: [violence, death, self-harm]
  readAlikes:
    - Graceling by Kristin Cashore
    - Eragon by Christopher Paolini
    - Sorcery of Thorns by Margaret Rogerson
    - Sabriel by Garth Nix
    - Howl's Moving Castle by Diana Wynne Jones
  blurb: Dragons have kept the peace for forty years, attending court in human shape and teaching mathematics. When a prince is found headless, a young court musician helps to investigate, though she cannot afford to have anyone look under her sleeve.

- title: The Ask and the Answer
  author: Patrick Ness
  authorCountry: United States
  year: 2009
  pages: 519
  language: en
  series: Chaos Walking
  position: 2
  reach: 3
  tags: [science-fiction, dystopian, dark, tense, fast-paced, war, young-adult]
  places: [another planet]
  periods: [the future]
  subjects: [dictatorship, terrorism, space colony, psychic powers, genocide]
  minAge: 14
  heat: none
  contentNotes: [violence, torture, death]
  readAlikes:
    - Mockingjay by Suzanne Collins
    - Unwind by Neal Shusterman
    - Noughts & Crosses by Malorie Blackman
    - Scythe by Neal Shusterman
    - The 5th Wave by Rick Yancey
  blurb: Separated and each used as a hostage for the other, Todd is put to work for the new President and Viola is taken in by the women who are bombing him. Both do a little more each day that they would once have refused.

- title: Monsters of Men
  author: Patrick Ness
  authorCountry: United States
  year: 2010
  pages: 603
  language: en
  series: Chaos Walking
  position: 3
  reach: 3
  tags: [science-fiction, dystopian, tense, emotional, fast-paced, war, aliens, young-adult]
  places: [another planet]
  periods: [the future]
  subjects: [war, colonialism, space colony, aliens, redemption]
  prizes: [Carnegie Medal 2011]
  minAge: 14
  heat: none
  contentNotes: [violence, death, torture, suicide]
  readAlikes:
    - Mockingjay by Suzanne Collins
    - The Amber Spyglass by Philip Pullman
    - The Toll by Neal Shusterman
    - Ender's Game by Orson Scott Card
    - Unwind by Neal Shusterman
  blurb: Three armies converge on one town, and a convoy of sleeping settlers is on its way down. Todd and Viola try to broker a peace between leaders who each want the credit, while a third voice, one of the planet's own, wants revenge.

- title: Gathering Blue
  author: Lois Lowry
  authorCountry: United States
  otherTitles:
    es: [En busca del azul]
  year: 2000
  pages: 240
  language: en
  series: The Giver
  position: 2
  reach: 4
  tags: [dystopian, reflective, medium-paced, art, young-adult, middle-grade]
  periods: [the future]
  subjects: [dystopia, disability, creativity, orphans, life after collapse]
  minAge: 11
  contentNotes: [death, child-abuse]
  readAlikes:
    - The City of Ember by Jeanne DuPrau
    - Among the Hidden by Margaret Peterson Haddix
    - The Last Cuentista by Donna Barba Higuera
    - Matched by Ally Condie
    - The Girl Who Drank the Moon by Kelly Barnhill
  blurb: In Kira's village the weak are left in a field for the beasts, and she has a twisted leg and no mother. The Council spares her for her gift with thread and gives her a comfortable room. Nobody, she notices, has ever seen a beast.

- title: Messenger
  author: Lois Lowry
  authorCountry: United States
  year: 2004
  pages: 169
  language: en
  series: The Giver
  position: 3
  reach: 3
  tags: [dystopian, fantasy, reflective, sad, fast-paced, migration, young-adult, middle-grade]
  periods: [the future]
  subjects: [allegory, refugees, forest, community, courage]
  minAge: 11
  heat: none
  contentNotes: [death, child-death, violence]
  readAlikes:
    - The City of Ember by Jeanne DuPrau
    - Among the Hidden by Margaret Peterson Haddix
    - Tuck Everlasting by Natalie Babbitt
    - The Last Cuentista by Donna Barba Higuera
    - A Wrinkle in Time by Madeleine L'Engle
  blurb: Village has always welcomed outcasts, until its people start trading away parts of themselves and vote to build a wall. Matty is sent to fetch Kira before the border shuts, through a Forest that used to let him pass.

- title: Powerful
  author: Lauren Roberts
  authorCountry: United States
  year: 2024
  pages: 272
  language: en
  series: The Powerless Trilogy
  position: 1.5
  reach: 4
  tags: [romantasy, fantasy, sad, emotional, fast-paced, young-adult]
  places: [an invented world]
  subjects: [grumpy and sunshine, doomed love, novella, superpowers, poverty]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Assassin's Blade by Sarah J. Maas
    - Divine Rivals by Rebecca Ross
    - Once Upon a Broken Heart by Stephanie Garber
    - Destroy Me by Tahereh Mafi
    - Red Queen by Victoria Aveyard
  blurb: With Paedyn taken off to the Trials, the seamstress Adena is alone in the slums and hopeless at stealing. A surly blacksmith rescues her, because he too has someone in the contest and needs a disguise to get into the castle.

- title: How the King of Elfhame Learned to Hate Stories
  author: Holly Black
  authorCountry: United States
  year: 2020
  pages: 192
  language: en
  series: The Folk of the Air
  position: 3.5
  reach: 3
  tags: [fantasy, short-stories, atmospheric, dark, fast-paced, fairy-tale, young-adult]
  places: [Faerie]
  subjects: [fae, illustrated, storytelling, morally grey hero, novella]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence]
  readAlikes:
    - The Language of Thorns by Leigh Bardugo
    - An Enchantment of Ravens by Margaret Rogerson
    - Once Upon a Broken Heart by Stephanie Garber
    - The Hazel Wood by Melissa Albert
    - The Assassin's Blade by Sarah J. Maas
  blurb: Scenes from Cardan's life, before and after Jude, beginning with a neglected prince asleep in the stables. A troll woman tells him about a boy with a heart of stone, and each time they meet the story has changed.

- title: Nightbane
  author: Alex Aster
  authorCountry: United States
  year: 2023
  pages: 416
  language: en
  series: Lightlark
  position: 2
  reach: 3
  tags: [romantasy, fantasy, twisty, tense, fast-paced, magic, young-adult]
  places: [an invented world]
  subjects: [love triangle, amnesia, elemental magic, training, dual timeline]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Reckless by Lauren Roberts
    - Siege and Storm by Leigh Bardugo
    - Glass Sword by Victoria Aveyard
    - The Ballad of Never After by Stephanie Garber
  blurb: After the Centennial, Isla has two realms to lead and powers that she cannot control. As she trains with Oro for a coming invasion, her erased year with Grim returns one memory at a time, and he is the one invading.

- title: Foxglove
  author: Adalyn Grace
  authorCountry: United States
  year: 2023
  pages: 464
  language: en
  series: Belladonna
  position: 2
  reach: 3
  tags: [romantasy, gothic, mystery, atmospheric, twisty, medium-paced, ghosts, young-adult]
  subjects: [Death personified, fate, murder, high society, ghosts]
  minAge: 15
  heat: open-door
  contentNotes: [death, violence]
  readAlikes:
    - The Ballad of Never After by Stephanie Garber
    - Kingdom of the Wicked by Kerri Maniscalco
    - Gilded by Marissa Meyer
    - House of Salt and Sorrows by Erin A. Craig
    - One Dark Window by Rachel Gillig
  blurb: A duke is poisoned at a ball and Signa's guardian is arrested for it. Death's brother Fate arrives posing as a prince, convinced that she is the love he lost, and offers his help at a price, while her cousin Blythe starts to see too much.

- title: Oathbound
  author: Tracy Deonn
  authorCountry: United States
  year: 2025
  pages: 656
  language: en
  series: The Legendborn Cycle
  position: 3
  reach: 3
  tags: [urban-fantasy, fantasy, tense, emotional, medium-paced, magic, race, young-adult]
  places: [the American South]
  periods: [the present day]
  subjects: [King Arthur, demons, deal with the devil, Black lives, secret societies]
  minAge: 14
  heat: none
  contentNotes: [violence, death, racism]
  readAlikes:
    - Children of Blood and Bone by Tomi Adeyemi
    - Lady Midnight by Cassandra Clare
    - The Gilded Ones by Namina Forna
    - Raybearer by Jordan Ifueko
    - Cemetery Boys by Aiden Thomas
  blurb: Bree has cut herself off from her friends and her ancestors and bound herself to the Shadow King, the one teacher able to match her power. While the Round Table fractures without her, she learns what the bargain has taken.

- title: House of Salt and Sorrows
  author: Erin A. Craig
  authorCountry: United States
  year: 2019
  pages: 403
  language: en
  series: Sisters of the Salt
  position: 1
  reach: 3
  tags: [fantasy, gothic, horror, atmospheric, dark, medium-paced, fairy-tale, ghosts, young-adult]
  places: [an invented world]
  subjects: [retelling, sisters, curses, island, ghosts, dance]
  minAge: 14
  heat: none
  contentNotes: [death, gore, scary, suicide, pregnancy-loss]
  readAlikes:
    - Belladonna by Adalyn Grace
    - House of Hollow by Krystal Sutherland
    - Gilded by Marissa Meyer
    - A Study in Drowning by Ava Reid
    - Caraval by Stephanie Garber
  blurb: There were twelve sisters at Highmoor and four are dead, so the islanders talk of a curse. The rest find a door to glittering balls and wear out their shoes nightly, while Annaleigh begins to think that the last death was no fall.

- title: Three Dark Crowns
  author: Kendare Blake
  authorCountry: United States
  year: 2016
  pages: 398
  language: en
  series: Three Dark Crowns
  position: 1
  reach: 3
  tags: [fantasy, dark, twisty, slow-paced, court-intrigue, magic, young-adult]
  places: [an invented world]
  subjects: [sisters, succession struggle, elemental magic, island, multiple viewpoints]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - The Cruel Prince by Holly Black
    - Lightlark by Alex Aster
    - The Young Elites by Marie Lu
    - Throne of Glass by Sarah J. Maas
    - Red Queen by Victoria Aveyard
  blurb: Every generation, Fennbirn's queen bears triplets, and at sixteen they have a year to kill each other. This time the elemental can summon storms, but the poisoner is sick after every meal and the naturalist cannot grow a weed.

- title: The Winner's Curse
  author: Marie Rutkoski
  authorCountry: United States
  year: 2014
  pages: 355
  language: en
  series: The Winner's Trilogy
  position: 1
  reach: 3
  tags: [fantasy, romance, tense, emotional, medium-paced, court-intrigue, war, enemies-to-lovers, young-adult]
  places: [an invented world]
  subjects: [forbidden love, empire, slavery, rebellion, strategy]
  minAge: 14
  heat: none
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - An Ember in the Ashes by Sabaa Tahir
    - Dance of Thieves by Mary E. Pearson
    - The Wrath and the Dawn by Renée Ahdieh
    - The Cruel Prince by Holly Black
    - Red Queen by Victoria Aveyard
  blurb: Kestrel, a general's daughter with a head for strategy, pays far too much at auction for a slave who is said to sing. Arin refuses to, but he plays games as well as she does, and he was put on that block on purpose.

- title: Dance of Thieves
  author: Mary E. Pearson
  authorCountry: United States
  year: 2018
  pages: 508
  language: en
  series: Dance of Thieves
  position: 1
  reach: 4
  tags: [fantasy, romantasy, adventure, tense, medium-paced, enemies-to-lovers, family, young-adult]
  places: [an invented world]
  subjects: [enemies to lovers, forced proximity, thieves, outlaws, spies]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Winner's Curse by Marie Rutkoski
    - Six of Crows by Leigh Bardugo
    - Daughter of the Pirate King by Tricia Levenseller
    - Fable by Adrienne Young
    - Powerless by Lauren Roberts
  blurb: Kazi, a street thief turned queen's soldier, is sent to find a traitor among an outlaw dynasty. Within a day she is chained by the ankle to its new leader and crossing a wilderness with him, both of them lying as they go.

- title: The Prison Healer
  author: Lynette Noni
  authorCountry: Australia
  year: 2021
  pages: 416
  language: en
  series: The Prison Healer
  position: 1
  reach: 3
  tags: [fantasy, tense, twisty, medium-paced, magic, survival, young-adult]
  places: [an invented world]
  subjects: [prison, deadly games, elemental magic, secret identity, twist ending]
  minAge: 14
  heat: none
  contentNotes: [violence, torture, self-harm, addiction, death]
  readAlikes:
    - Throne of Glass by Sarah J. Maas
    - An Ember in the Ashes by Sabaa Tahir
    - Dance of Thieves by Mary E. Pearson
    - Powerless by Lauren Roberts
    - Red Queen by Victoria Aveyard
  blurb: Kiva has lasted ten years in a death prison by running its infirmary. When the dying Rebel Queen is brought in, with a coded note saying to keep her alive, Kiva volunteers to face her ordeals by air, fire, water and earth.

- title: To Kill a Kingdom
  author: Alexandra Christo
  authorCountry: England
  otherTitles:
    es: [Matar un reino]
  year: 2018
  pages: 344
  language: en
  reach: 3
  tags: [fantasy, romantasy, dark, funny, fast-paced, fairy-tale, enemies-to-lovers, young-adult]
  places: [at sea, an invented world]
  subjects: [mermaids, pirates, enemies to lovers, retelling, banter]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - Daughter of the Pirate King by Tricia Levenseller
    - Fable by Adrienne Young
    - The Cruel Prince by Holly Black
    - The Shadows Between Us by Tricia Levenseller
    - Serpent & Dove by Shelby Mahurin
  blurb: Lira is a siren with the hearts of seventeen princes buried in her bedroom. As a punishment her mother turns her human and demands one more, from a prince who hunts sirens for a hobby and has just fished her out of the sea.

- title: Daughter of the Siren Queen
  author: Tricia Levenseller
  authorCountry: United States
  year: 2018
  pages: 341
  language: en
  series: Daughter of the Pirate King
  position: 2
  reach: 3
  tags: [fantasy, adventure, romance, funny, fast-paced, found-family, young-adult]
  places: [at sea, an invented world]
  subjects: [pirates, treasure hunt, mermaids, strong heroine, fathers and daughters]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - To Kill a Kingdom by Alexandra Christo
    - Fable by Adrienne Young
    - Dance of Thieves by Mary E. Pearson
    - Throne of Glass by Sarah J. Maas
    - Caraval by Stephanie Garber
  blurb: Alosa has all three pieces of the map and Riden under her command. Then she finds what her father keeps in a locked room, and she and her crew of women must race the most feared fleet afloat to the sirens' treasure.

- title: Defy the Night
  author: Brigid Kemmerer
  authorCountry: United States
  year: 2021
  pages: 448
  language: en
  series: Defy the Night
  position: 1
  reach: 3
  tags: [fantasy, romance, tense, twisty, fast-paced, court-intrigue, class, young-adult]
  places: [an invented world]
  subjects: [epidemics, outlaws, secret identity, rebellion, royal romance]
  minAge: 14
  heat: none
  contentNotes: [violence, death, serious-illness, torture]
  readAlikes:
    - The Prison Healer by Lynette Noni
    - Dance of Thieves by Mary E. Pearson
    - The Winner's Curse by Marie Rutkoski
    - Red Queen by Victoria Aveyard
    - Powerless by Lauren Roberts
  blurb: The only cure for the fever is a flower that the rich are hoarding, so Tessa and her masked partner steal petals by night. When he fails to return she walks into the palace, and meets the prince who carries out the executions.

- title: Lore
  author: Alexandra Bracken
  authorCountry: United States
  year: 2021
  pages: 480
  language: en
  reach: 4
  tags: [urban-fantasy, fantasy, dark, tense, fast-paced, mythology, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [Greek mythology, deadly games, gods, revenge, strong heroine]
  minAge: 15
  heat: none
  contentNotes: [violence, gore, child-death, sexual-violence]
  readAlikes:
    - The Hunger Games by Suzanne Collins
    - Legendborn by Tracy Deonn
    - Lightlark by Alex Aster
    - The Sunbearer Trials by Aiden Thomas
    - Iron Widow by Xiran Jay Zhao
  blurb: Every seven years, nine Greek gods are made mortal for a week and hunted by the descendants of heroes. Lore left that world when her family was murdered. Now the hunt has come to New York and Athena is bleeding on her doorstep.

- title: The Sunbearer Trials
  author: Aiden Thomas
  authorCountry: United States
  year: 2022
  pages: 405
  language: en
  series: The Sunbearer Duology
  position: 1
  reach: 3
  tags: [fantasy, adventure, funny, tense, fast-paced, mythology, lgbtq, young-adult]
  places: [an invented world]
  subjects: [tournament, gods, transgender lives, underdog, Latino lives]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Lightning Thief by Rick Riordan
    - The Hunger Games by Suzanne Collins
    - Legendborn by Tracy Deonn
    - Raybearer by Jordan Ifueko
    - The Sun and the Star by Rick Riordan
  blurb: Once a decade ten demigods compete, and the loser is sacrificed to refuel the sun. Teo, the trans son of the goddess of birds, is too minor to be picked and has had no training at all. He is picked.

- title: Little Thieves
  author: Margaret Owen
  authorCountry: United States
  year: 2021
  pages: 512
  language: en
  series: Little Thieves
  position: 1
  reach: 3
  tags: [fantasy, funny, twisty, medium-paced, fairy-tale, heist, young-adult]
  places: [an invented world]
  subjects: [retelling, thieves, curses, con artists, antihero, gods]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, violence, sexual-violence]
  readAlikes:
    - Six of Crows by Leigh Bardugo
    - Sorcery of Thorns by Margaret Rogerson
    - The Gilded Wolves by Roshani Chokshi
    - Gilded by Marissa Meyer
    - Once Upon a Broken Heart by Stephanie Garber
  blurb: Vanja, goddaughter of Death and Fortune, has stolen her mistress's face and is using it to rob the nobility. Then a god curses her to turn into jewels within two weeks, just as her fiancé and a gawky junior detective arrive.

- title: Hunting Prince Dracula
  author: Kerri Maniscalco
  authorCountry: United States
  year: 2017
  pages: 434
  language: en
  series: Stalking Jack the Ripper
  position: 2
  reach: 3
  tags: [mystery, historical-fiction, gothic, atmospheric, dark, medium-paced, detective, young-adult]
  places: [Romania]
  periods: [the 19th century]
  subjects: [forensics, amateur sleuth, murder, banter, folklore]
  minAge: 14
  heat: none
  contentNotes: [violence, gore, death]
  readAlikes:
    - Belladonna by Adalyn Grace
    - Clockwork Prince by Cassandra Clare
    - Truly Devious by Maureen Johnson
    - The Diviners by Libba Bray
    - A Great and Terrible Beauty by Libba Bray
  blurb: Audrey Rose and Thomas travel to Romania to compete for places at a school of forensic medicine in Vlad the Impaler's castle. Bodies turn up staked or drained of blood, and the villagers say that the old prince is back.

- title: The Vanishing Stair
  author: Maureen Johnson
  authorCountry: United States
  year: 2019
  pages: 369
  language: en
  series: Truly Devious
  position: 2
  reach: 3
  tags: [mystery, twisty, atmospheric, medium-paced, detective, school, young-adult]
  places: [Vermont]
  periods: [the present day, the 1930s]
  subjects: [boarding school, cold case, young detectives, dual timeline, anxiety]
  minAge: 13
  heat: none
  contentNotes: [death, violence]
  readAlikes:
    - Good Girl, Bad Blood by Holly Jackson
    - The Hawthorne Legacy by Jennifer Lynn Barnes
    - One of Us Is Lying by Karen M. McManus
    - The Naturals by Jennifer Lynn Barnes
    - Ace of Spades by Faridah Àbíké-Íyímídé
  blurb: Pulled out of Ellingham Academy for her own safety, Stevie gets back in by making a deal with a senator she despises. She has a tin of clues to the 1936 kidnapping, a job with a ramshackle professor and a classmate still missing.

- title: The Hand on the Wall
  author: Maureen Johnson
  authorCountry: United States
  year: 2020
  pages: 368
  language: en
  series: Truly Devious
  position: 3
  reach: 3
  tags: [mystery, twisty, atmospheric, fast-paced, detective, school, young-adult]
  places: [Vermont]
  periods: [the present day, the 1930s]
  subjects: [boarding school, cold case, young detectives, closed circle of suspects, winter]
  minAge: 13
  heat: none
  contentNotes: [death, violence, child-death]
  readAlikes:
    - The Final Gambit by Jennifer Lynn Barnes
    - A Good Girl's Guide to Murder by Holly Jackson
    - One of Us Is Lying by Karen M. McManus
    - The Naturals by Jennifer Lynn Barnes
    - The Cousins by Karen M. McManus
  blurb: Stevie thinks that she has solved the crime of the century, but three people have died in the present in what are being called accidents. When the school is evacuated ahead of a blizzard, she and her friends hide and stay behind.

- title: Two Can Keep a Secret
  author: Karen M. McManus
  authorCountry: United States
  year: 2019
  pages: 329
  language: en
  reach: 3
  tags: [mystery, thriller, twisty, tense, fast-paced, small-town, young-adult]
  places: [Vermont]
  periods: [the present day]
  subjects: [missing persons, small town, twins, cold case, amateur sleuth]
  minAge: 14
  heat: none
  contentNotes: [death, violence, addiction]
  readAlikes:
    - A Good Girl's Guide to Murder by Holly Jackson
    - Truly Devious by Maureen Johnson
    - Sadie by Courtney Summers
    - Pretty Little Liars by Sara Shepard
    - The Reappearance of Rachel Price by Holly Jackson
  blurb: True-crime addict Ellery and her twin are sent to Echo Ridge, where their aunt vanished and a homecoming queen was later strangled at the Halloween park. Someone is promising a repeat, and Ellery has been nominated for the court.

- title: The Cousins
  author: Karen M. McManus
  authorCountry: United States
  year: 2020
  pages: 336
  language: en
  reach: 3
  tags: [mystery, thriller, twisty, fast-paced, family, young-adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [family secrets, inheritance, island, the very rich, multiple viewpoints]
  minAge: 14
  heat: none
  contentNotes: [death, violence, addiction]
  readAlikes:
    - We Were Liars by E. Lockhart
    - The Inheritance Games by Jennifer Lynn Barnes
    - The Reappearance of Rachel Price by Holly Jackson
    - Truly Devious by Maureen Johnson
    - Family of Liars by E. Lockhart
  blurb: "Mildred Story disinherited her four children with a one-line letter: you know what you did. Decades later three grandchildren are invited to work at her island resort, and it is clear on arrival that she was not expecting them."

- title: One of Us Is Back
  author: Karen M. McManus
  authorCountry: United States
  year: 2023
  pages: 368
  language: en
  series: One of Us Is Lying
  position: 3
  reach: 3
  tags: [mystery, thriller, twisty, tense, fast-paced, friendship, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [missing persons, revenge, multiple viewpoints, family secrets, amateur sleuth]
  minAge: 14
  heat: none
  contentNotes: [death, violence, domestic-abuse]
  readAlikes:
    - As Good As Dead by Holly Jackson
    - Pretty Little Liars by Sara Shepard
    - Ace of Spades by Faridah Àbíké-Íyímídé
    - The Hawthorne Legacy by Jennifer Lynn Barnes
    - Five Survive by Holly Jackson
  blurb: The Bayview Crew are home for the summer when a billboard announces that it is time for a new game. Addy's violent ex has just been let out pending a retrial, and then one of the group fails to come back from a party.

- title: Family of Liars
  author: E. Lockhart
  realNames: [Emily Jenkins]
  authorCountry: United States
  year: 2022
  pages: 320
  language: en
  series: We Were Liars
  position: 2
  reach: 3
  tags: [mystery, contemporary, dark, twisty, fast-paced, family, grief, young-adult]
  places: [Massachusetts]
  periods: [the 1980s]
  subjects: [family secrets, sisters, island, the very rich, unreliable narrator, ghosts]
  minAge: 15
  heat: closed-door
  contentNotes: [death, child-death, addiction, sexual-violence]
  readAlikes:
    - The Cousins by Karen M. McManus
    - The Inheritance Games by Jennifer Lynn Barnes
    - Pretty Little Liars by Sara Shepard
    - Malibu Rising by Taylor Jenkins Reid
    - Sadie by Courtney Summers
  blurb: Asked for the worst thing she ever did, Carrie Sinclair goes back to 1987 on the family's island. She was seventeen and fond of her painkillers, nobody would mention her drowned sister, and a boat arrived with three boys on it.

- title: Kill Joy
  author: Holly Jackson
  authorCountry: England
  year: 2021
  pages: 128
  language: en
  series: A Good Girl's Guide to Murder
  position: 0.5
  reach: 3
  tags: [mystery, lighthearted, twisty, fast-paced, detective, friendship, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [whodunit, games, young detectives, novella]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Truly Devious by Maureen Johnson
    - One of Us Is Lying by Karen M. McManus
    - The Inheritance Games by Jennifer Lynn Barnes
    - Murder Most Unladylike by Robin Stevens
    - The Westing Game by Ellen Raskin
  blurb: Pip would rather be choosing her school project than attending a 1920s murder mystery party at a friend's house. By the main course she is taking the death of the fictional Reginald Remy far more seriously than anyone else.

- title: American Royals
  author: Katharine McGee
  authorCountry: United States
  year: 2019
  pages: 448
  language: en
  series: American Royals
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, lighthearted, medium-paced, family, court-intrigue, young-adult]
  places: [Washington DC]
  periods: [the present day]
  subjects: [royal romance, alternate history, forbidden love, bodyguard, multiple viewpoints]
  minAge: 14
  heat: closed-door
  contentNotes: [serious-illness, death]
  readAlikes:
    - The Selection by Kiera Cass
    - Red, White & Royal Blue by Casey McQuiston
    - The Princess Diaries by Meg Cabot
    - The Inheritance Games by Jennifer Lynn Barnes
    - Pretty Little Liars by Sara Shepard
  blurb: George Washington accepted a crown, and his descendant Beatrice is to be America's first queen regnant. Her parents hand her a folder of suitable husbands. She prefers her guard, and her sister has already kissed the front-runner.

- title: Betting on You
  author: Lynn Painter
  authorCountry: United States
  year: 2023
  pages: 432
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, family, young-adult]
  places: [Nebraska]
  periods: [the present day]
  subjects: [fake dating, banter, friends to lovers, divorce, romantic comedy]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - To All the Boys I've Loved Before by Jenny Han
    - Today Tonight Tomorrow by Rachel Lynn Solomon
    - Tweet Cute by Emma Lord
    - Check & Mate by Ali Hazelwood
    - I Hope This Doesn't Find You by Ann Liang
  blurb: Rule-following Bailey once endured a long flight next to cynical Charlie, and now they work at the same hotel water park. He holds that boys and girls cannot be friends, then agrees to pose as her boyfriend to annoy her mother's new man.

- title: Today Tonight Tomorrow
  author: Rachel Lynn Solomon
  authorCountry: United States
  year: 2020
  pages: 384
  language: en
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, enemies-to-lovers, school, young-adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [rivals to lovers, a single day, high school, Jewish life, games]
  minAge: 15
  heat: closed-door
  contentNotes: []
  readAlikes:
    - I Hope This Doesn't Find You by Ann Liang
    - Better Than the Movies by Lynn Painter
    - Tweet Cute by Emma Lord
    - Check & Mate by Ali Hazelwood
    - The Sun Is Also a Star by Nicola Yoon
  blurb: Rowan has spent four years competing with Neil McNair, and on the last day of school he is named valedictorian. That leaves the seniors' all-night scavenger hunt across Seattle, in which they team up purely so as to destroy each other last.

- title: This Time It's Real
  author: Ann Liang
  authorCountry: Australia
  year: 2023
  pages: 352
  language: en
  reach: 3
  tags: [contemporary-romance, romance, lighthearted, funny, fast-paced, school, young-adult]
  places: [Beijing]
  periods: [the present day]
  subjects: [fake dating, celebrity romance, writers, first love, fitting in]
  minAge: 12
  heat: none
  contentNotes: []
  readAlikes:
    - To All the Boys I've Loved Before by Jenny Han
    - Better Than the Movies by Lynn Painter
    - Tweet Cute by Emma Lord
    - When Dimple Met Rishi by Sandhya Menon
    - Betting on You by Lynn Painter
  blurb: Eliza's school essay about her wonderful boyfriend goes viral and wins her an internship. He does not exist, so she makes a slide presentation to the famous young actor in her class, offering help with his college applications.

- title: When Dimple Met Rishi
  author: Sandhya Menon
  authorCountry: United States
  year: 2017
  pages: 380
  language: en
  series: Dimple and Rishi
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, fast-paced, family, young-adult]
  places: [San Francisco]
  periods: [the present day]
  subjects: [arranged marriage, opposites attract, Asian diaspora, programming, romantic comedy]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - To All the Boys I've Loved Before by Jenny Han
    - Tweet Cute by Emma Lord
    - The Sun Is Also a Star by Nicola Yoon
    - This Time It's Real by Ann Liang
    - Today Tonight Tomorrow by Rachel Lynn Solomon
  blurb: Dimple is amazed that her parents will pay for a summer coding course. The reason walks up and greets her as his future wife, and gets an iced coffee thrown over him. They are then made partners for six weeks.

- title: What If It's Us
  author: Becky Albertalli
  coAuthors: [Adam Silvera]
  authorCountry: United States
  year: 2018
  pages: 437
  language: en
  series: What If It's Us
  position: 1
  reach: 3
  tags: [contemporary-romance, romance, funny, lighthearted, medium-paced, lgbtq, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [gay love, first love, summer, romantic comedy, fate]
  minAge: 14
  heat: closed-door
  contentNotes: [homophobia]
  readAlikes:
    - "Heartstopper: Volume One by Alice Oseman"
    - Aristotle and Dante Discover the Secrets of the Universe by Benjamin Alire Sáenz
    - Red, White & Royal Blue by Casey McQuiston
    - Will Grayson, Will Grayson by John Green
    - Felix Ever After by Kacen Callender
  blurb: Arthur, in New York for one summer, meets Ben at the post office sending back an ex's belongings, and loses him in a flash mob. They find each other among eight million people, have a bad first date, and decide to have it again.

- title: Leah on the Offbeat
  author: Becky Albertalli
  authorCountry: United States
  year: 2018
  pages: 343
  language: en
  series: Simonverse
  position: 2
  reach: 3
  tags: [contemporary, romance, funny, lighthearted, fast-paced, lgbtq, friendship, school, young-adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [bisexuality, sapphic love, high school, friendship, coming out]
  minAge: 14
  heat: none
  contentNotes: [racism]
  readAlikes:
    - I Kissed Shara Wheeler by Casey McQuiston
    - She Gets the Girl by Rachael Lippincott
    - Loveless by Alice Oseman
    - Felix Ever After by Kacen Callender
    - Fangirl by Rainbow Rowell
  blurb: Leah drums, draws and is sarcastic about everything, and has not told even her gay best friend that she is bisexual. With prom and college splitting the group, she goes on a campus visit with the one girl she has been avoiding.

- title: She Gets the Girl
  author: Rachael Lippincott
  coAuthors: [Alyson Derrick]
  authorCountry: United States
  year: 2022
  pages: 384
  language: en
  reach: 3
  tags: [contemporary-romance, romance, lighthearted, hopeful, fast-paced, lgbtq, young-adult]
  places: [Pennsylvania]
  periods: [the present day]
  subjects: [sapphic love, university, opposites attract, friends to lovers, slow burn]
  minAge: 14
  heat: none
  contentNotes: [addiction, racism]
  readAlikes:
    - I Kissed Shara Wheeler by Casey McQuiston
    - Leah on the Offbeat by Becky Albertalli
    - Loveless by Alice Oseman
    - One Last Stop by Casey McQuiston
    - Better Than the Movies by Lynn Painter
  blurb: Alex can get any girl and keep none, while Molly has loved Cora for years without really speaking to her. In their first term at Pittsburgh, Alex offers a five-step plan, to prove to her own girlfriend that she can be selfless.

- title: More Happy Than Not
  author: Adam Silvera
  authorCountry: United States
  year: 2015
  pages: 293
  language: en
  reach: 3
  tags: [contemporary, science-fiction, sad, twisty, medium-paced, lgbtq, mental-health, young-adult]
  places: [New York City]
  subjects: [memory, coming out, grief, identity, unrequited love]
  minAge: 15
  heat: closed-door
  contentNotes: [suicide, homophobia, violence, self-harm, domestic-abuse]
  readAlikes:
    - Aristotle and Dante Discover the Secrets of the Universe by Benjamin Alire Sáenz
    - I'll Give You the Sun by Jandy Nelson
    - The Perks of Being a Wallflower by Stephen Chbosky
    - All the Bright Places by Jennifer Niven
    - Felix Ever After by Kacen Callender
  blurb: After his father's suicide, Aaron is getting by in the Bronx with the help of his girlfriend. Then he meets Thomas. An institute nearby can suppress memories, and Aaron wonders whether it could make him forget that he is gay.

- title: Aristotle and Dante Dive into the Waters of the World
  author: Benjamin Alire Sáenz
  authorCountry: United States
  year: 2021
  pages: 516
  language: en
  series: Aristotle and Dante
  position: 2
  reach: 3
  tags: [contemporary, romance, emotional, reflective, slow-paced, lgbtq, coming-of-age, family, young-adult]
  places: [Texas]
  periods: [the 1980s]
  subjects: [gay love, first love, fathers and sons, the AIDS crisis, Latino lives, grief]
  minAge: 14
  heat: closed-door
  contentNotes: [homophobia, death, racism]
  readAlikes:
    - Last Night at the Telegraph Club by Malinda Lo
    - I'll Give You the Sun by Jandy Nelson
    - They Both Die at the End by Adam Silvera
    - The Perks of Being a Wallflower by Stephen Chbosky
    - We Are Okay by Nina LaCour
  blurb: Ari has admitted that he is in love, and now has to do it in El Paso with AIDS on the news every night. In his last year of school he lets himself have friends and gets to know his father, with college about to scatter everyone.

- title: Solitaire
  author: Alice Oseman
  authorCountry: England
  year: 2014
  pages: 392
  language: en
  reach: 4
  tags: [contemporary, sad, dark, medium-paced, mental-health, school, friendship, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [depression, siblings, unlikely friendship, school life, alienation]
  minAge: 14
  heat: none
  contentNotes: [suicide, self-harm, eating-disorder, homophobia]
  readAlikes:
    - The Perks of Being a Wallflower by Stephen Chbosky
    - The Catcher in the Rye by J.D. Salinger
    - It's Kind of a Funny Story by Ned Vizzini
    - Turtles All the Way Down by John Green
    - Eliza and Her Monsters by Francesca Zappia
  blurb: Tori Spring likes sleeping and blogging and has lost interest in everything else. An anonymous group is playing pranks on her school that seem oddly aimed at her, and a strange boy called Michael Holden insists on being her friend.

- title: Nick and Charlie
  author: Alice Oseman
  authorCountry: England
  year: 2015
  pages: 176
  language: en
  reach: 3
  tags: [contemporary-romance, romance, emotional, hopeful, fast-paced, lgbtq, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [gay love, first love, novella, growing up, illustrated]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - "Heartstopper: Volume One by Alice Oseman"
    - Simon vs. the Homo Sapiens Agenda by Becky Albertalli
    - What If It's Us by Becky Albertalli
    - Always and Forever, Lara Jean by Jenny Han
    - Aristotle and Dante Discover the Secrets of the Universe by Benjamin Alire Sáenz
  blurb: Nick and Charlie have been together for two years and everyone considers them a fixture. But Nick is off to university and will not stop talking about it, and people keep telling Charlie that long distance never works.

- title: I Was Born for This
  author: Alice Oseman
  authorCountry: England
  year: 2018
  pages: 395
  language: en
  reach: 3
  tags: [contemporary, emotional, hopeful, fast-paced, music, friendship, lgbtq, mental-health, young-adult]
  places: [London]
  periods: [the present day]
  subjects: [fame, rock and pop, anxiety, transgender lives, Muslim life]
  minAge: 14
  heat: none
  contentNotes: [addiction, violence, homophobia]
  readAlikes:
    - Fangirl by Rainbow Rowell
    - Eliza and Her Monsters by Francesca Zappia
    - Felix Ever After by Kacen Callender
    - Turtles All the Way Down by John Green
    - Where She Went by Gayle Forman
  blurb: Angel lives for a boy band called The Ark and has come to London for the week to see them. Jimmy, their frontman, is having panic attacks and dreads the new contract. They meet in a lavatory at the worst possible moment.

- title: If Only I Had Told Her
  author: Laura Nowlin
  authorCountry: United States
  year: 2024
  pages: 416
  language: en
  series: If He Had Been with Me
  position: 2
  reach: 4
  tags: [contemporary, romance, sad, emotional, medium-paced, grief, friendship, young-adult]
  places: [Missouri]
  subjects: [grief, friends to lovers, first love, multiple viewpoints, pregnancy]
  minAge: 15
  heat: closed-door
  contentNotes: [death, suicide]
  readAlikes:
    - You've Reached Sam by Dustin Thao
    - All the Bright Places by Jennifer Niven
    - If I Stay by Gayle Forman
    - The Sky Is Everywhere by Jandy Nelson
    - The Fault in Our Stars by John Green
  blurb: Finn has always loved Autumn, and here gives his side of their last summer days. His best friend Jack then takes up the story, and finally Autumn herself, as each works out how to carry on after one wet August night.

- title: How to Make Friends with the Dark
  author: Kathleen Glasgow
  authorCountry: United States
  year: 2019
  pages: 432
  language: en
  reach: 3
  tags: [contemporary, sad, emotional, medium-paced, grief, family, young-adult]
  places: [Arizona]
  periods: [the present day]
  subjects: [grief, foster care, mothers and daughters, sisters]
  minAge: 14
  heat: none
  contentNotes: [death, child-abuse, addiction, suicide, domestic-abuse]
  readAlikes:
    - We Are Okay by Nina LaCour
    - The Sky Is Everywhere by Jandy Nelson
    - Clap When You Land by Elizabeth Acevedo
    - I Am Not Your Perfect Mexican Daughter by Erika L. Sánchez
    - All the Bright Places by Jennifer Niven
  blurb: The last thing that Tiger says to her mother is shouted, about an ugly dress. By nightfall she is a ward of the state of Arizona, and she wears the dress from one foster home to the next while officials look for a relative.

- title: The Glass Girl
  author: Kathleen Glasgow
  authorCountry: United States
  year: 2024
  pages: 464
  language: en
  reach: 3
  tags: [contemporary, sad, hopeful, medium-paced, mental-health, family, young-adult]
  places: [Arizona]
  periods: [the present day]
  subjects: [alcoholism, therapy, grief, divorce, anxiety]
  minAge: 14
  heat: none
  contentNotes: [addiction, death, self-harm]
  readAlikes:
    - It's Kind of a Funny Story by Ned Vizzini
    - Wintergirls by Laurie Halse Anderson
    - The Way I Used to Be by Amber Smith
    - Crank by Ellen Hopkins
    - Speak by Laurie Halse Anderson
  blurb: Fifteen-year-old Bella looks after her sister, keeps the peace between her divorced parents and gets through it on vodka. After a Thanksgiving party she is left unconscious on her mother's doorstep, and the next stop is rehab.

- title: With the Fire on High
  author: Elizabeth Acevedo
  authorCountry: United States
  year: 2019
  pages: 392
  language: en
  reach: 3
  tags: [contemporary, hopeful, inspiring, medium-paced, family, coming-of-age, young-adult]
  places: [Philadelphia]
  periods: [the present day]
  subjects: [cooking, single parents, grandparents, Latino lives, high school]
  minAge: 14
  heat: closed-door
  contentNotes: [racism]
  readAlikes:
    - On the Come Up by Angie Thomas
    - Concrete Rose by Angie Thomas
    - I Am Not Your Perfect Mexican Daughter by Erika L. Sánchez
    - The Sun Is Also a Star by Nicola Yoon
    - Firekeeper's Daughter by Angeline Boulley
  blurb: Emoni is in her last year of school, with a two-year-old, a burger-bar job and a way of cooking that makes people cry. A new culinary class includes a week in Spain, if she can raise the money and bring herself to follow a recipe.

- title: Warrior Girl Unearthed
  author: Angeline Boulley
  authorCountry: United States
  year: 2023
  pages: 400
  language: en
  reach: 2
  tags: [mystery, thriller, tense, informative, medium-paced, heist, family, young-adult]
  places: [Michigan]
  periods: [the present day]
  subjects: [Indigenous peoples, heist, missing persons, justice, twins]
  minAge: 14
  heat: none
  contentNotes: [racism, violence, death, sexual-violence]
  readAlikes:
    - The Hate U Give by Angie Thomas
    - Sadie by Courtney Summers
    - Monday's Not Coming by Tiffany D. Jackson
    - Ace of Spades by Faridah Àbíké-Íyímídé
    - A Good Girl's Guide to Murder by Holly Jackson
  blurb: Perry meant to spend the summer fishing, but has to pay for a dented Jeep by interning at the tribal museum. On learning that a university keeps her Ojibwe ancestors' bones in boxes, she plans to take them back, as local women go missing.

- title: The Weight of Blood
  author: Tiffany D. Jackson
  authorCountry: United States
  year: 2022
  pages: 416
  language: en
  reach: 3
  tags: [horror, thriller, dark, tense, fast-paced, race, school, small-town, young-adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [racism, bullying, psychic powers, retelling, revenge]
  minAge: 15
  heat: none
  contentNotes: [racism, child-abuse, violence, gore, death]
  readAlikes:
    - Carrie by Stephen King
    - Ace of Spades by Faridah Àbíké-Íyímídé
    - Dread Nation by Justina Ireland
    - Sadie by Courtney Summers
    - The Hate U Give by Angie Thomas
  blurb: Maddy has passed as white at her father's insistence until rain catches her hair during gym. A video of the bullying shames her Georgia town into holding its first integrated prom. Years later, a podcast asks why so few survived it.

- title: The Spirit Bares Its Teeth
  author: Andrew Joseph White
  authorCountry: United States
  year: 2023
  pages: 400
  language: en
  reach: 2
  tags: [horror, gothic, historical-fiction, dark, tense, medium-paced, ghosts, lgbtq, young-adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [transgender lives, autism, asylum, ghosts, body horror]
  minAge: 16
  heat: none
  contentNotes: [gore, sexual-violence, torture, child-abuse, pregnancy-loss, death]
  readAlikes:
    - Don't Let the Forest In by CG Drews
    - Cemetery Boys by Aiden Thomas
    - Wilder Girls by Rory Power
    - The Grace Year by Kim Liggett
    - House of Hollow by Krystal Sutherland
  blurb: Silas, an autistic trans boy in 1883, wants to be a surgeon, but his violet eyes make him a valuable bride for the men who control the spirit world. He is sent to a finishing school for the unwell, where the vanished pupils ask for his help.

- title: Children of Virtue and Vengeance
  author: Tomi Adeyemi
  authorCountry: United States
  otherTitles:
    es: [Hijos de virtud y venganza]
    pt: [Filhos de Virtude e Vingança]
  year: 2019
  pages: 404
  language: en
  series: Legacy of Orïsha
  position: 2
  reach: 3
  tags: [fantasy, epic-fantasy, tense, dark, fast-paced, magic, war, young-adult]
  places: [an invented world]
  subjects: [African mythology, civil war, elemental magic, succession struggle, betrayal]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Gilded Ones by Namina Forna
    - Raybearer by Jordan Ifueko
    - A Torch Against the Night by Sabaa Tahir
    - We Hunt the Flame by Hafsah Faizal
    - Bloodmarked by Tracy Deonn
  blurb: Magic has returned to Orïsha, and the nobles who persecuted it have got some too. Zélie joins the maji rebels in their mountain sanctuary while Amari presses her claim to the throne, and each attempt at peace kills more people.

- title: Wayward Son
  author: Rainbow Rowell
  authorCountry: United States
  year: 2019
  pages: 356
  language: en
  series: Simon Snow
  position: 2
  reach: 3
  tags: [urban-fantasy, fantasy, romance, funny, emotional, fast-paced, lgbtq, vampires, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [road trip, gay love, vampires, depression, chosen one]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Raven Boys by Maggie Stiefvater
    - Cemetery Boys by Aiden Thomas
    - The Dream Thieves by Maggie Stiefvater
    - Red, White & Royal Blue by Casey McQuiston
    - The Sun and the Star by Rick Riordan
  blurb: Simon Snow has saved the world and has not got off the sofa since. Penny's cure is a drive across America in a convertible, where English spells do not work, Baz burns in the sun and the local vampires have a start-up.

- title: Wisteria
  author: Adalyn Grace
  authorCountry: United States
  year: 2024
  language: en
  series: Belladonna
  position: 3
  reach: 3
  tags: [romantasy, gothic, atmospheric, emotional, medium-paced, enemies-to-lovers, young-adult]
  subjects: [enemies to lovers, fate, marriage of convenience, reincarnation, Death personified, gods]
  minAge: 16
  heat: open-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - Once Upon a Broken Heart by Stephanie Garber
    - Kingdom of the Wicked by Kerri Maniscalco
    - Gilded by Marissa Meyer
    - House of Salt and Sorrows by Erin A. Craig
    - Caraval by Stephanie Garber
  blurb: Blythe Hawthorne has bound herself to Aris, who is Fate, with a ring that neither can remove. They set up house meaning to make each other miserable, and are doing well at it until she begins to remember things that never happened to her.

- title: All the Stars and Teeth
  author: Adalyn Grace
  authorCountry: United States
  year: 2020
  pages: 384
  language: en
  series: All the Stars and Teeth
  position: 1
  reach: 2
  tags: [fantasy, adventure, dark, fast-paced, magic, young-adult]
  places: [an invented world, at sea]
  subjects: [pirates, princesses, mermaids, sea voyage, curses, magic]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Daughter of the Pirate King by Tricia Levenseller
    - Fable by Adrienne Young
    - To Kill a Kingdom by Alexandra Christo
    - Three Dark Crowns by Kendare Blake
  blurb: Princess Amora must demonstrate her soul magic to be named heir to an island kingdom, and the demonstration goes horribly wrong. She flees on a pirate's ship, with a stowaway fiancé and in due course a mermaid, to stop a rebellion her father hid from her.

- title: History Is All You Left Me
  author: Adam Silvera
  authorCountry: United States
  year: 2017
  pages: 294
  language: en
  reach: 3
  tags: [contemporary, sad, emotional, medium-paced, grief, lgbtq, mental-health, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [grief, gay love, first love, mental health, dual timeline, guilt]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - We Are Okay by Nina LaCour
    - You've Reached Sam by Dustin Thao
    - I'll Give You the Sun by Jandy Nelson
    - Aristotle and Dante Discover the Secrets of the Universe by Benjamin Alire Sáenz
    - Turtles All the Way Down by John Green
  blurb: "Griffin always assumed that Theo would come back to him from California, and then Theo drowns. As his compulsions tighten, the only person who understands the loss is the one he most resents: Jackson, Theo's new boyfriend."

- title: Namesake
  author: Adrienne Young
  authorCountry: United States
  year: 2021
  pages: 360
  language: en
  series: The World of the Narrows
  position: 2
  reach: 3
  tags: [fantasy, adventure, atmospheric, tense, fast-paced, found-family, young-adult]
  places: [an invented world, at sea]
  subjects: [sea voyage, family secrets, found family, treasure hunt, fathers and daughters, kidnapping]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Daughter of the Pirate King by Tricia Levenseller
    - Dance of Thieves by Mary E. Pearson
    - All the Stars and Teeth by Adalyn Grace
    - To Kill a Kingdom by Alexandra Christo
  blurb: Snatched from the crew of the Marigold, Fable is carried across the Unnamed Sea as a bargaining piece. A powerful gem trader named Holland wants her to dive for a stone that nobody can find, and knows a great deal about her dead mother.

- title: Sky in the Deep
  author: Adrienne Young
  authorCountry: United States
  year: 2018
  pages: 340
  language: en
  series: Sky and Sea
  position: 1
  reach: 3
  tags: [fantasy, adventure, atmospheric, tense, fast-paced, enemies-to-lovers, war, young-adult]
  places: [an invented world]
  subjects: [Vikings, enemies to lovers, siblings, strong heroine, winter, betrayal]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, gore, torture, death, sexual-violence]
  readAlikes:
    - Warrior of the Wild by Tricia Levenseller
    - An Ember in the Ashes by Sabaa Tahir
    - Dance of Thieves by Mary E. Pearson
    - Graceling by Kristin Cashore
  blurb: Eelyn, an Aska warrior, sees the brother she has mourned for five years fighting on the enemy's side. She follows him, is captured, and must winter as a slave in a Riki mountain village, while something worse than either clan gathers.

- title: Silver in the Bone
  author: Alexandra Bracken
  authorCountry: United States
  year: 2023
  pages: 496
  language: en
  series: Silver in the Bone
  position: 1
  reach: 2
  tags: [fantasy, dark, atmospheric, medium-paced, magic, mythology, young-adult]
  periods: [the present day]
  subjects: [King Arthur, curses, treasure hunt, siblings, rivals to lovers, magical objects]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Legendborn by Tracy Deonn
    - The Raven Boys by Maggie Stiefvater
    - Sorcery of Thorns by Margaret Rogerson
    - The Hazel Wood by Melissa Albert
  blurb: Tamsin Lark robs sorceresses' vaults for a living, with no magic of her own. Hunting an Arthurian ring that could lift her brother's curse, she teams up with a rich rival and finds a way into Avalon, which has rotted and is overrun by the dead.

- title: This Winter
  author: Alice Oseman
  authorCountry: England
  year: 2015
  pages: 128
  language: en
  reach: 3
  tags: [contemporary, emotional, hopeful, fast-paced, family, mental-health, lgbtq, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [Christmas, siblings, mental health, novella, a single day, gay love]
  minAge: 13
  heat: none
  contentNotes: [eating-disorder, self-harm]
  readAlikes:
    - "Heartstopper: Volume Four by Alice Oseman"
    - Solitaire by Alice Oseman
    - Nick and Charlie by Alice Oseman
    - It's Kind of a Funny Story by Ned Vizzini
    - Turtles All the Way Down by John Green
  blurb: Charlie Spring is just home from treatment for an eating disorder, and the relatives are coming for Christmas dinner with their questions ready. Tori, Charlie and little Oliver each tell a part of the day, including the part where he walks out.

- title: Obsidio
  author: Amie Kaufman
  coAuthors: [Jay Kristoff]
  authorCountry: Australia
  year: 2018
  pages: 618
  language: en
  series: The Illuminae Files
  position: 3
  reach: 3
  tags: [science-fiction, space-opera, tense, emotional, fast-paced, space, artificial-intelligence, war, young-adult]
  places: [another planet]
  periods: [the far future]
  subjects: [told in documents, occupation, artificial intelligence, space war, megacorporations, second-chance romance]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Skyward by Brandon Sanderson
    - The Knife of Never Letting Go by Patrick Ness
    - Aurora Rising by Amie Kaufman
    - Legend by Marie Lu
  blurb: An overloaded ship of refugees has nowhere to go but back to Kerenza, where the invasion began. On the occupied planet, Kady's cousin Asha is working for the resistance when her old boyfriend turns up in enemy uniform.

- title: Aurora Burning
  author: Amie Kaufman
  coAuthors: [Jay Kristoff]
  authorCountry: Australia
  year: 2020
  pages: 512
  language: en
  series: The Aurora Cycle
  position: 2
  reach: 2
  tags: [science-fiction, space-opera, funny, tense, fast-paced, space, aliens, found-family, young-adult]
  places: [outer space]
  periods: [the far future]
  subjects: [spaceship crew, found family, psychic powers, on the run, banter, family secrets]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, torture]
  readAlikes:
    - Starsight by Brandon Sanderson
    - Illuminae by Amie Kaufman
    - Cress by Marissa Meyer
    - Six of Crows by Leigh Bardugo
  blurb: Squad 312 are wanted as terrorists, and need the black box of Auri's lost colony ship. She has to learn to work an ancient weapon before the galaxy is consumed, and Kal's murderous sister has arrived with things to say about the family.

- title: Compound Fracture
  author: Andrew Joseph White
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  reach: 2
  tags: [thriller, horror, dark, tense, fast-paced, lgbtq, class, small-town, young-adult]
  places: [Appalachia]
  periods: [the present day]
  subjects: [transgender lives, autism, revenge, working-class life, corruption, ghosts]
  minAge: 16
  contentNotes: [violence, gore, death, addiction, homophobia, animal-death]
  readAlikes:
    - Cemetery Boys by Aiden Thomas
    - The Weight of Blood by Tiffany D. Jackson
    - Sadie by Courtney Summers
    - Firekeeper's Daughter by Angeline Boulley
  blurb: On the night Miles comes out as trans, the sheriff's son and his friends beat him nearly to death. Their West Virginia families have been feuding since a miners' strike a century ago, and he wakes in hospital with a dead ancestor for company.

- title: I Am Not Jessica Chen
  author: Ann Liang
  authorCountry: Australia
  year: 2025
  pages: 320
  language: en
  reach: 3
  tags: [contemporary, magical-realism, emotional, reflective, medium-paced, school, young-adult]
  periods: [the present day]
  subjects: [jealousy, ambition, identity, wishes, Asian diaspora, high school]
  minAge: 13
  heat: none
  contentNotes: [racism]
  readAlikes:
    - Radio Silence by Alice Oseman
    - Every Day by David Levithan
    - Before I Fall by Lauren Oliver
    - Ace of Spades by Faridah Àbíké-Íyímídé
  blurb: Rejected by the Ivy League, Jenna Chen wishes that she were her perfect, Harvard-bound cousin, and wakes up in her body. Being top of everything proves to be lonely work, and meanwhile everyone is forgetting that Jenna ever existed.

- title: XOXO
  author: Axie Oh
  authorCountry: United States
  year: 2021
  pages: 352
  language: en
  reach: 3
  tags: [contemporary-romance, lighthearted, fast-paced, music, school, young-adult]
  places: [Seoul]
  periods: [the present day]
  subjects: [celebrity romance, secret relationship, rock and pop, classical music, living abroad, first love]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - This Time It's Real by Ann Liang
    - Anna and the French Kiss by Stephanie Perkins
    - To All the Boys I've Loved Before by Jenny Han
  blurb: Jenny, a cellist with her future planned, spends one night wandering Los Angeles with a boy from her uncle's karaoke bar. Months later she transfers to an arts school in Seoul and finds him there, a K-pop idol who is not allowed to date.

- title: The Upside of Unrequited
  author: Becky Albertalli
  authorCountry: United States
  year: 2017
  pages: 336
  language: en
  reach: 3
  tags: [contemporary-romance, funny, lighthearted, fast-paced, family, lgbtq, young-adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [first love, twins, body image, anxiety, Jewish life, weddings]
  minAge: 14
  heat: closed-door
  contentNotes: [homophobia]
  readAlikes:
    - To All the Boys I've Loved Before by Jenny Han
    - When Dimple Met Rishi by Sandhya Menon
    - Fangirl by Rainbow Rowell
    - Tweet Cute by Emma Lord
  blurb: Molly has had twenty-six crushes and acted on none of them. When her twin gets a girlfriend, the girlfriend comes with a suitable hipster attached, but Molly keeps thinking about Reid from work, who wears Middle-earth T-shirts in earnest.

- title: Imogen, Obviously
  author: Becky Albertalli
  authorCountry: United States
  year: 2023
  pages: 432
  language: en
  reach: 3
  tags: [contemporary-romance, funny, hopeful, medium-paced, lgbtq, friendship, young-adult]
  places: [New York State]
  periods: [the present day]
  subjects: [bisexuality, coming out, sapphic love, university, toxic friendship, self-discovery]
  minAge: 14
  heat: closed-door
  contentNotes: [homophobia]
  readAlikes:
    - She Gets the Girl by Rachael Lippincott
    - Loveless by Alice Oseman
    - I Kissed Shara Wheeler by Casey McQuiston
  blurb: Imogen is the world's most conscientious straight ally. Visiting her best friend at college, she learns that everyone there has been told she is a bisexual ex-girlfriend, and agrees to play along. Then she meets Tessa, and it takes very little acting.

- title: A Heart So Fierce and Broken
  author: Brigid Kemmerer
  authorCountry: United States
  year: 2020
  pages: 464
  language: en
  series: Cursebreakers
  position: 2
  reach: 3
  tags: [fantasy, romantasy, tense, emotional, medium-paced, magic, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [succession struggle, secret identity, on the run, forbidden magic, princesses, brothers]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Dance of Thieves by Mary E. Pearson
    - The Winner's Curse by Marie Rutkoski
    - Graceling by Kristin Cashore
    - The Prison Healer by Lynette Noni
  blurb: Prince Rhen is searching Emberfall for a rumoured rival heir, and Grey, once commander of his guard, is mucking out stables under a false name. Lia Mara, passed-over daughter of the enemy queen, comes to make peace and is locked up for it.

- title: Letters to the Lost
  author: Brigid Kemmerer
  authorCountry: United States
  year: 2017
  pages: 400
  language: en
  series: Letters to the Lost
  position: 1
  reach: 2
  tags: [contemporary, contemporary-romance, emotional, sad, medium-paced, grief, young-adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [grief, told in letters, secret identity, photography, guilt, high school]
  minAge: 14
  heat: none
  contentNotes: [death, child-death, addiction, suicide, child-abuse]
  readAlikes:
    - The Truth About Forever by Sarah Dessen
    - The Sky Is Everywhere by Jandy Nelson
    - All the Bright Places by Jennifer Niven
    - You've Reached Sam by Dustin Thao
  blurb: Juliet leaves letters on the grave of her mother, a war photographer. Declan, mowing the cemetery as community service, writes back. They become each other's confidants without names, while disliking each other thoroughly at school.

- title: Foul Lady Fortune
  author: Chloe Gong
  authorCountry: New Zealand
  year: 2022
  pages: 528
  language: en
  series: Foul Lady Fortune
  position: 1
  reach: 3
  tags: [fantasy, historical-fiction, espionage, twisty, tense, medium-paced, young-adult]
  places: [Shanghai]
  periods: [the 1930s]
  subjects: [spies, assassins, fake dating, immortality, historical fantasy, conspiracy]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - A Tempest of Tea by Hafsah Faizal
    - The Gilded Wolves by Roshani Chokshi
    - Six of Crows by Leigh Bardugo
    - The Diviners by Libba Bray
  blurb: Shanghai, 1931. Rosalind Lang cannot sleep or age, and kills for the Nationalists to atone for her past. To investigate a run of murders blamed on the Japanese, she must pose as the wife of Orion Hong, a playboy spy she would rather poison.

- title: Genuine Fraud
  author: E. Lockhart
  realNames: [Emily Jenkins]
  authorCountry: United States
  year: 2017
  pages: 272
  language: en
  reach: 2
  tags: [psychological-thriller, twisty, dark, fast-paced, class, young-adult]
  periods: [the present day]
  subjects: [con artists, toxic friendship, antihero, the very rich, secret identity, on the run]
  minAge: 14
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Sadie by Courtney Summers
    - One of Us Is Lying by Karen M. McManus
    - Pretty Little Liars by Sara Shepard
  blurb: Jule is at a Mexican resort with a suitcase of wigs, answering to the name of her heiress friend Imogen, and a detective has just found her. The chapters run backwards, through London and Martha's Vineyard, to show how she came by the name.

- title: Spin the Dawn
  author: Elizabeth Lim
  authorCountry: United States
  year: 2019
  pages: 392
  language: en
  series: The Blood of Stars
  position: 1
  reach: 3
  tags: [fantasy, romantasy, atmospheric, medium-paced, magic, fairy-tale, young-adult]
  places: [an invented world]
  subjects: [disguise, fashion, tournament, quest, East Asian mythology, magical objects]
  minAge: 13
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Girl Who Fell Beneath the Sea by Axie Oh
    - The Wrath and the Dawn by Renée Ahdieh
    - Sorcery of Thorns by Margaret Rogerson
  blurb: Maia dresses as her brother to compete for the post of imperial tailor, with enchanted scissors and a court enchanter who sees straight through her. The last commission is three gowns, made from the sun, the moon and the stars.

- title: The Dragon's Promise
  author: Elizabeth Lim
  authorCountry: United States
  year: 2022
  pages: 496
  language: en
  series: Six Crimson Cranes
  position: 2
  reach: 2
  tags: [fantasy, adventure, atmospheric, fast-paced, dragons, magic, fairy-tale, young-adult]
  places: [an invented world]
  subjects: [dragons, quest, East Asian mythology, princesses, demons, forbidden magic]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Girl Who Fell Beneath the Sea by Axie Oh
    - Raybearer by Jordan Ifueko
    - A Magic Steeped in Poison by Judy I. Lin
    - Sorcery of Thorns by Margaret Rogerson
  blurb: Shiori has promised to return a broken dragon's pearl to its owner, which means a visit to the undersea court of a Dragon King who wants it himself. At home, demons are straining at their mountain and her people would like to burn her.

- title: You Have a Match
  author: Emma Lord
  authorCountry: United States
  year: 2021
  pages: 320
  language: en
  reach: 2
  tags: [contemporary, contemporary-romance, lighthearted, emotional, fast-paced, family, young-adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [sisters, summer camp, family secrets, adoption, friends to lovers, photography]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - Love & Gelato by Jenna Evans Welch
    - Since You've Been Gone by Morgan Matson
    - Far from the Tree by Robin Benway
    - Today Tonight Tomorrow by Rachel Lynn Solomon
  blurb: Abby takes a DNA test to keep her best friend company and gets a full older sister, who is a wellness star on Instagram. They meet at summer camp to work out why their parents gave Savvy away, and get on each other's nerves at once.

- title: Small Favors
  author: Erin A. Craig
  authorCountry: United States
  year: 2021
  pages: 480
  language: en
  reach: 2
  tags: [horror, fantasy, dark, atmospheric, slow-paced, small-town, fairy-tale, young-adult]
  subjects: [folk horror, deal with the devil, retelling, forest, frontier life, winter]
  minAge: 14
  heat: none
  contentNotes: [violence, gore, death, animal-death, scary, suicide]
  readAlikes:
    - The Grace Year by Kim Liggett
    - Gilded by Marissa Meyer
    - House of Hollow by Krystal Sutherland
  blurb: Ellerie keeps bees in Amity Falls, a settlement ringed by forest from which the supply party has not returned. As winter closes in and neighbours turn on each other, she falls for a trapper who will not tell her his name.

- title: The Thirteenth Child
  author: Erin A. Craig
  authorCountry: United States
  year: 2024
  pages: 512
  language: en
  reach: 3
  tags: [fantasy, gothic, dark, atmospheric, medium-paced, fairy-tale, medicine, young-adult]
  places: [an invented world]
  subjects: [Death personified, retelling, medicine, court intrigue, gods, epidemics]
  minAge: 15
  heat: closed-door
  contentNotes: [death, gore, serious-illness, child-abuse]
  readAlikes:
    - Belladonna by Adalyn Grace
    - Little Thieves by Margaret Owen
    - Gilded by Marissa Meyer
    - Scythe by Neal Shusterman
  blurb: Hazel, an unwanted thirteenth child, is given to the god of death, who makes her a healer. She can see the cure for any illness, and also who is past curing and must be helped to die. Then she is called to the king, and sees the mark on him.

- title: Where Sleeping Girls Lie
  author: Faridah Àbíké-Íyímídé
  authorCountry: England
  year: 2024
  language: en
  reach: 2
  tags: [mystery, thriller, dark, tense, slow-paced, school, lgbtq, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [boarding school, missing persons, dark academia, grief, female rage, secret societies]
  minAge: 15
  heat: none
  contentNotes: [sexual-violence, suicide, death, violence]
  readAlikes:
    - Truly Devious by Maureen Johnson
    - A Good Girl's Guide to Murder by Holly Jackson
    - Monday's Not Coming by Tiffany D. Jackson
    - Sadie by Courtney Summers
  blurb: Sade Hussein, orphaned and home-schooled, arrives at the Alfred Nobel Academy, and her room-mate vanishes after the first night. The school is in no hurry to look. Sade is, and she is taken up by its three most popular girls before a body is found.

- title: When the World Tips Over
  author: Jandy Nelson
  authorCountry: United States
  year: 2024
  pages: 528
  language: en
  reach: 2
  tags: [contemporary, magical-realism, emotional, hopeful, medium-paced, family, lgbtq, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [siblings, family secrets, family saga, curses, multiple viewpoints, wine and drink]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, addiction, child-abuse, death]
  readAlikes:
    - Aristotle and Dante Discover the Secrets of the Universe by Benjamin Alire Sáenz
    - We Are Okay by Nina LaCour
    - Far from the Tree by Robin Benway
  blurb: The three Fall children have been coming apart in Californian wine country ever since their father left. A girl with rainbow hair appears to each of them on the worst possible day, and after an accident she starts telling them their own family's history.

- title: All American Boys
  author: Jason Reynolds
  coAuthors: [Brendan Kiely]
  authorCountry: United States
  year: 2015
  pages: 316
  language: en
  reach: 3
  tags: [contemporary, emotional, tense, fast-paced, race, school, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [racism, policing, activism, Black lives, basketball, multiple viewpoints]
  minAge: 13
  contentNotes: [racism, violence]
  readAlikes:
    - The Hate U Give by Angie Thomas
    - Dear Martin by Nic Stone
    - Monster by Walter Dean Myers
  blurb: Rashad goes into a shop for crisps and is beaten into hospital by a policeman. Quinn, a white classmate, sees it happen, and the officer is the man who has been a father to him. They tell the next week in turns as the school takes sides.

- title: Love & Luck
  author: Jenna Evans Welch
  authorCountry: United States
  year: 2018
  pages: 320
  language: en
  series: Love & Gelato
  position: 2
  reach: 2
  tags: [contemporary, lighthearted, hopeful, fast-paced, family, young-adult]
  places: [Ireland]
  periods: [the present day]
  subjects: [road trip, siblings, travel, summer holidays, rock and pop]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Since You've Been Gone by Morgan Matson
    - Anna and the French Kiss by Stephanie Perkins
    - The Statistical Probability of Love at First Sight by Jennifer E. Smith
    - Along for the Ride by Sarah Dessen
  blurb: In Ireland for a wedding, Addie is hiding a humiliating break-up and fighting with the brother who knows about it. She ends up crossing the country in a tiny, failing car with him and his friend Rowan, following a guidebook for the heartbroken.

- title: Love & Olives
  author: Jenna Evans Welch
  authorCountry: United States
  year: 2020
  pages: 512
  language: en
  series: Love & Gelato
  position: 3
  reach: 2
  tags: [contemporary, contemporary-romance, hopeful, emotional, medium-paced, family, young-adult]
  places: [the Greek islands]
  periods: [the present day]
  subjects: [fathers and daughters, summer holidays, bookshops, holiday romance, mental health, myth and legend]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - The Sisterhood of the Traveling Pants by Ann Brashares
    - Anna and the French Kiss by Stephanie Perkins
    - Along for the Ride by Sarah Dessen
  blurb: Liv's father left when she was eight to look for Atlantis. Now a postcard summons her to Santorini to help with his documentary, where she sleeps in his bookshop and is followed everywhere by Theo, his assistant, and a camera.

- title: You'll Be the Death of Me
  author: Karen M. McManus
  authorCountry: United States
  year: 2021
  pages: 336
  language: en
  reach: 3
  tags: [mystery, thriller, twisty, tense, fast-paced, friendship, young-adult]
  places: [Boston]
  periods: [the present day]
  subjects: [murder, amateur sleuth, multiple viewpoints, drug trade, friendship, high school]
  minAge: 14
  heat: none
  contentNotes: [death, violence, addiction]
  readAlikes:
    - A Good Girl's Guide to Murder by Holly Jackson
    - Five Survive by Holly Jackson
    - Ace of Spades by Faridah Àbíké-Íyímídé
  blurb: Ivy, Mateo and Cal, friends in middle school, skip class for old times' sake. In Boston they spot the boy who has just beaten Ivy to class president and follow him to the scene of his own murder. Each has a reason not to call the police.

- title: Nothing More to Tell
  author: Karen M. McManus
  authorCountry: United States
  year: 2022
  pages: 368
  language: en
  reach: 3
  tags: [mystery, thriller, twisty, fast-paced, school, young-adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [cold case, amateur sleuth, journalists, high school, whodunit, family secrets]
  minAge: 14
  heat: none
  contentNotes: [death, violence, addiction]
  readAlikes:
    - A Good Girl's Guide to Murder by Holly Jackson
    - Truly Devious by Maureen Johnson
    - The Reappearance of Rachel Price by Holly Jackson
  blurb: Four years ago three pupils found their teacher dead in the woods behind Saint Ambrose School. Brynn returns with an internship on a true-crime show and a plan to solve it, starting with Tripp, the former best friend whose statement cleared all three.

- title: Majesty
  author: Katharine McGee
  authorCountry: United States
  year: 2020
  pages: 384
  language: en
  series: American Royals
  position: 2
  reach: 2
  tags: [contemporary-romance, lighthearted, fast-paced, court-intrigue, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [royal romance, alternate history, monarchy, weddings, sisters, fake dating]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Selection by Kiera Cass
    - The Princess Diaries by Meg Cabot
    - Pretty Little Liars by Sara Shepard
  blurb: America has its first reigning queen, and its officials would feel better if Beatrice hurried up and married. Her sister Samantha retaliates with a pretend boyfriend, while Daphne continues her long campaign to land the prince.

- title: The Thousandth Floor
  author: Katharine McGee
  authorCountry: United States
  year: 2016
  pages: 448
  language: en
  series: The Thousandth Floor
  position: 1
  reach: 2
  tags: [science-fiction, twisty, fast-paced, class, young-adult]
  places: [New York City]
  periods: [the future]
  subjects: [the very rich, scandal, forbidden love, social class, multiple viewpoints, blackmail]
  minAge: 15
  heat: closed-door
  contentNotes: [addiction, death]
  readAlikes:
    - Pretty Little Liars by Sara Shepard
    - We Were Liars by E. Lockhart
    - Uglies by Scott Westerfeld
    - Warcross by Marie Lu
  blurb: In 2118 Manhattan is a single tower, a thousand storeys high, and a girl in a party dress has just fallen off the top. Two months earlier five teenagers, from the penthouse to the cheap floors, each have a secret worth pushing someone for.

- title: One Dark Throne
  author: Kendare Blake
  authorCountry: United States
  year: 2017
  pages: 464
  language: en
  series: Three Dark Crowns
  position: 2
  reach: 2
  tags: [fantasy, dark, twisty, medium-paced, court-intrigue, magic, young-adult]
  places: [an invented world]
  subjects: [succession struggle, sisters, court intrigue, elemental magic, deadly games, island]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, self-harm]
  readAlikes:
    - The Cruel Prince by Holly Black
    - The Young Elites by Marie Lu
    - Lightlark by Alex Aster
    - Red Queen by Victoria Aveyard
  blurb: The Ascension Year has begun, and the triplet queens of Fennbirn are now permitted to kill each other. Katharine, once the weakest, has come back changed and eager, Mirabella has lost her appetite for it, and Arsinoe is hiding her real gift.

- title: Escaping from Houdini
  author: Kerri Maniscalco
  authorCountry: United States
  year: 2018
  pages: 448
  language: en
  series: Stalking Jack the Ripper
  position: 3
  reach: 3
  tags: [mystery, historical-fiction, dark, atmospheric, medium-paced, serial-killer, young-adult]
  places: [at sea]
  periods: [the Victorian era]
  subjects: [circus, stage magic, serial killers, forensics, love triangle, closed circle of suspects]
  minAge: 14
  heat: closed-door
  contentNotes: [gore, violence, death]
  readAlikes:
    - Caraval by Stephanie Garber
    - Belladonna by Adalyn Grace
    - The Diviners by Libba Bray
  blurb: Audrey Rose and Thomas sail for New York on a liner where the Moonlight Carnival performs nightly, and each show produces a corpse. To get backstage she strikes a bargain with the masked ringmaster, Mephistopheles, who flirts.

- title: Capturing the Devil
  author: Kerri Maniscalco
  authorCountry: United States
  year: 2019
  pages: 464
  language: en
  series: Stalking Jack the Ripper
  position: 4
  reach: 2
  tags: [mystery, historical-fiction, dark, tense, medium-paced, serial-killer, young-adult]
  places: [Chicago, New York City]
  periods: [the 19th century]
  subjects: [serial killers, forensics, weddings, real historical figures, hotel, amateur sleuth]
  minAge: 15
  heat: open-door
  contentNotes: [gore, violence, death]
  readAlikes:
    - Belladonna by Adalyn Grace
    - The Diviners by Libba Bray
    - These Violent Delights by Chloe Gong
  blurb: Audrey Rose and Thomas are planning their wedding in New York when a murder there looks unpleasantly like the Ripper's work. The trail leads to Chicago and the World's Fair, where young women are checking into a hotel and not checking out.

- title: Our Chemical Hearts
  author: Krystal Sutherland
  authorCountry: Australia
  alsoKnownAs:
    - Chemical Hearts by Krystal Sutherland
  year: 2016
  pages: 320
  language: en
  reach: 2
  tags: [contemporary-romance, sad, funny, medium-paced, grief, young-adult]
  periods: [the present day]
  subjects: [first love, grief, unrequited love, high school, guilt]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Looking for Alaska by John Green
    - All the Bright Places by Jennifer Niven
    - Paper Towns by John Green
    - Eleanor & Park by Rainbow Rowell
  blurb: Henry Page has never been in love until Grace Town limps into class with a cane, wearing a boy's clothes. They are made to edit the school paper together, and he sets about mending her before finding out whose clothes they are.

- title: The Invocations
  author: Krystal Sutherland
  authorCountry: Australia
  year: 2024
  pages: 400
  language: en
  reach: 2
  tags: [horror, urban-fantasy, dark, tense, medium-paced, witches, lgbtq, feminism, young-adult]
  places: [London]
  periods: [the present day]
  subjects: [witches, demons, serial killers, female rage, curses, sapphic love]
  minAge: 15
  heat: none
  contentNotes: [gore, violence, death, scary]
  readAlikes:
    - Wilder Girls by Rory Power
    - The Spirit Bares Its Teeth by Andrew Joseph White
    - The Grace Year by Kim Liggett
    - The Diviners by Libba Bray
  blurb: Zara wants to raise her murdered sister, and Jude, a billionaire's daughter, is rotting from a botched deal with a demon. Both need Emer, a witch who writes spells for desperate women, and whose clients are being killed one by one.

- title: The Gilded Cage
  author: Lynette Noni
  authorCountry: Australia
  year: 2021
  pages: 448
  language: en
  series: The Prison Healer
  position: 2
  reach: 3
  tags: [fantasy, twisty, tense, medium-paced, court-intrigue, magic, young-adult]
  places: [an invented world]
  subjects: [court intrigue, rebellion, secret identity, betrayal, siblings, elemental magic]
  minAge: 14
  heat: none
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Defy the Night by Brigid Kemmerer
    - An Ember in the Ashes by Sabaa Tahir
    - Red Queen by Victoria Aveyard
    - Powerless by Lauren Roberts
  blurb: Out of Zalindov at last, Kiva is a guest at the River Palace and well placed to spy on it. Her brother and sister expect ten years of grievance to be paid off, but the royal family keep being kind to her, the crown prince most of all.

- title: Vespertine
  author: Margaret Rogerson
  authorCountry: United States
  year: 2021
  pages: 400
  language: en
  reach: 3
  tags: [fantasy, dark, atmospheric, medium-paced, ghosts, magic, young-adult]
  places: [an invented world]
  subjects: [possession, convent or monastery, ghosts, unlikely friendship, reluctant hero, banter]
  minAge: 13
  contentNotes: [violence, death, child-abuse, self-harm]
  readAlikes:
    - Sabriel by Garth Nix
    - Little Thieves by Margaret Owen
    - A Skinful of Shadows by Frances Hardinge
    - Seraphina by Rachel Hartman
  blurb: Artemisia is training to be a nun who tends corpses, which suits her because they do not talk. When possessed soldiers attack the convent she wakes the revenant in a saint's relic, and now has an ancient horror in her head, nagging her to eat.

- title: Wildcard
  author: Marie Lu
  authorCountry: United States
  year: 2018
  pages: 352
  language: en
  series: Warcross
  position: 2
  reach: 2
  tags: [science-fiction, cyberpunk, tense, twisty, fast-paced, artificial-intelligence, young-adult]
  places: [Tokyo]
  periods: [the near future]
  subjects: [virtual reality, hackers, video games, free will, brothers, human experiments]
  minAge: 13
  heat: closed-door
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - Renegades by Marissa Meyer
    - Illuminae by Amie Kaufman
    - Scythe by Neal Shusterman
  blurb: An algorithm in the NeuroLink is about to take away the world's ability to do wrong, and Emika Chen has days to stop it. With a price on her head, her only protection is the hacker Zero and his Blackcoats, who have plans of their own.

- title: Instant Karma
  author: Marissa Meyer
  authorCountry: United States
  year: 2020
  pages: 400
  language: en
  series: Fortuna Beach
  position: 1
  reach: 2
  tags: [contemporary-romance, lighthearted, funny, medium-paced, animals, enemies-to-lovers, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [enemies to lovers, sea creatures, seaside, summer, everyday magic, romantic comedy]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Today Tonight Tomorrow by Rachel Lynn Solomon
    - Better Than the Movies by Lynn Painter
    - Tweet Cute by Emma Lord
    - The Do-Over by Lynn Painter
  blurb: After a bump on the head at karaoke, judgemental Prudence can inflict instant karma on anyone who deserves it. It refuses to work on Quint, her lazy lab partner, at whose family's sea animal rescue centre she is spending the summer to repair her grade.

- title: Vow of Thieves
  author: Mary E. Pearson
  authorCountry: United States
  year: 2019
  pages: 496
  language: en
  series: Dance of Thieves
  position: 2
  reach: 3
  tags: [fantasy, romantasy, tense, emotional, medium-paced, family, war, young-adult]
  places: [an invented world]
  subjects: [occupation, thieves, rescue, family, political intrigue, strong heroine]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Winner's Curse by Marie Rutkoski
    - A Torch Against the Night by Sabaa Tahir
    - Crooked Kingdom by Leigh Bardugo
    - Defy the Night by Brigid Kemmerer
  blurb: Kazi and Jase ride home to Tor's Watch full of plans and into an ambush. Separated, each unsure whether the other is alive, they find the town under a new master, and Kazi has to act the loyal turncoat to keep two Ballenger children safe.

- title: The Box in the Woods
  author: Maureen Johnson
  authorCountry: United States
  year: 2021
  pages: 400
  language: en
  series: Truly Devious
  position: 4
  reach: 3
  tags: [mystery, twisty, funny, fast-paced, detective, young-adult]
  places: [Massachusetts]
  periods: [the present day, the 1970s]
  subjects: [summer camp, cold case, young detectives, dual timeline, whodunit, small town]
  minAge: 14
  heat: closed-door
  contentNotes: [death, violence, child-death]
  readAlikes:
    - A Good Girl's Guide to Murder by Holly Jackson
    - The Naturals by Jennifer Lynn Barnes
    - Two Can Keep a Secret by Karen M. McManus
  blurb: In 1978 four camp counsellors went into the woods, and three were found packed in a hunting blind with the word SURPRISE inside the lid. The camp's new owner wants a podcast, and hires Stevie Bell for the summer to supply the ending.

- title: Nine Liars
  author: Maureen Johnson
  authorCountry: United States
  year: 2022
  pages: 464
  language: en
  series: Truly Devious
  position: 5
  reach: 2
  tags: [mystery, twisty, medium-paced, detective, friendship, young-adult]
  places: [London]
  periods: [the present day, the 1990s]
  subjects: [country house mystery, cold case, young detectives, closed circle of suspects, dual timeline]
  minAge: 14
  heat: closed-door
  contentNotes: [death, violence]
  readAlikes:
    - A Good Girl's Guide to Murder by Holly Jackson
    - The Inheritance Games by Jennifer Lynn Barnes
    - The Cousins by Karen M. McManus
  blurb: In 1995 nine Cambridge friends played hide-and-seek at a country house, and two were found in the woodshed, killed with an axe. Stevie Bell, in London for a week to see her boyfriend, meets one of the survivors, who promptly disappears.

- title: Dry
  author: Neal Shusterman
  coAuthors: [Jarrod Shusterman]
  authorCountry: United States
  year: 2018
  pages: 390
  language: en
  reach: 3
  tags: [science-fiction, thriller, tense, dark, fast-paced, survival, climate, young-adult]
  places: [California]
  periods: [the near future]
  subjects: [climate fiction, survival, disasters, suburbia, siblings, multiple viewpoints]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Life as We Knew It by Susan Beth Pfeffer
    - Gone by Michael Grant
    - The 5th Wave by Rick Yancey
    - The Marrow Thieves by Cherie Dimaline
  blurb: The taps in southern California stop, and within days Alyssa's quiet street is sizing up the survivalists next door. When her parents fail to return from looking for water, she sets off with her little brother and the survivalists' odd son.

- title: Challenger Deep
  author: Neal Shusterman
  authorCountry: United States
  year: 2015
  pages: 320
  language: en
  reach: 2
  tags: [contemporary, strange, emotional, medium-paced, mental-health, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [mental health, madness, hospital, unreliable narrator, sea voyage, allegory]
  prizes: [National Book Award 2015]
  minAge: 14
  contentNotes: [suicide, self-harm]
  readAlikes:
    - It's Kind of a Funny Story by Ned Vizzini
    - Turtles All the Way Down by John Green
    - A Monster Calls by Patrick Ness
    - Wintergirls by Laurie Halse Anderson
  blurb: Caden Bosch is a schoolboy who has started walking for hours and believing that someone wants to kill him. He is also aboard a ship bound for the deepest point on Earth, where the captain and the parrot each want his help against the other.

- title: Dear Justyce
  author: Nic Stone
  authorCountry: United States
  year: 2020
  pages: 288
  language: en
  series: Dear Martin
  position: 2
  reach: 2
  tags: [contemporary, emotional, hopeful, fast-paced, race, young-adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [prison, Black lives, justice, told in letters, poverty, male friendship]
  minAge: 14
  heat: none
  contentNotes: [racism, violence, domestic-abuse, death]
  readAlikes:
    - Monster by Walter Dean Myers
    - Concrete Rose by Angie Thomas
    - Punching the Air by Ibi Zoboi
    - Long Way Down by Jason Reynolds
  blurb: Quan and Justyce grew up a few streets apart in Atlanta. Justyce is at Yale, and Quan is in a detention centre, charged with shooting a policeman. His letters go back over how he got there, and let slip something that a lawyer could use.

- title: Instructions for Dancing
  author: Nicola Yoon
  authorCountry: United States
  year: 2021
  pages: 304
  language: en
  reach: 3
  tags: [contemporary-romance, magical-realism, emotional, sad, fast-paced, family, young-adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [dance, first love, divorce, everyday magic, fathers and daughters]
  minAge: 13
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - They Both Die at the End by Adam Silvera
    - You've Reached Sam by Dustin Thao
    - The Fault in Our Stars by John Green
    - Better Than the Movies by Lynn Painter
  blurb: Evie gave away her romance novels when her father had an affair. Now, whenever she sees a couple kiss, she has a vision of how they will end. Looking for a cure, she is entered for a ballroom contest with a boy called X, who says yes to everything.

- title: A Map of Days
  author: Ransom Riggs
  authorCountry: United States
  year: 2018
  pages: 496
  language: en
  series: Miss Peregrine's Peculiar Children
  position: 4
  reach: 3
  tags: [fantasy, adventure, strange, medium-paced, time-travel, found-family, young-adult]
  places: [Florida]
  subjects: [road trip, time loop, superpowers, grandparents, hidden magical world, family secrets]
  minAge: 13
  heat: none
  contentNotes: [violence, racism]
  readAlikes:
    - The Raven Boys by Maggie Stiefvater
    - The Hazel Wood by Melissa Albert
    - The Diviners by Libba Bray
    - Ruby Red by Kerstin Gier
  blurb: The peculiar children have come to stay in Florida and are taking lessons in being normal. Then Jacob finds a bunker under his grandfather's house, and sets out by car on one of Abe's missions through the lawless time loops of America.

- title: Blood & Honey
  author: Shelby Mahurin
  authorCountry: United States
  year: 2020
  pages: 528
  language: en
  series: Serpent & Dove
  position: 2
  reach: 3
  tags: [romantasy, fantasy, dark, medium-paced, witches, magic, young-adult]
  places: [an invented world]
  subjects: [witches, on the run, troubled marriage, werewolves, mothers and daughters, found family]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, gore, self-harm]
  readAlikes:
    - Kingdom of the Wicked by Kerri Maniscalco
    - Belladonna by Adalyn Grace
    - The Shadows Between Us by Tricia Levenseller
    - Sorcery of Thorns by Margaret Rogerson
  blurb: Hunted by church, crown and coven, Lou and Reid need allies, and the choice is blood witches, werewolves or a troupe of travelling players. Her magic is making her reckless, and he would rather not discuss his own difficulties at all.

- title: There's Someone Inside Your House
  author: Stephanie Perkins
  authorCountry: United States
  year: 2017
  pages: 304
  language: en
  reach: 3
  tags: [horror, thriller, tense, fast-paced, serial-killer, small-town, young-adult]
  places: [Nebraska]
  periods: [the present day]
  subjects: [slasher, serial killers, high school, hidden past, small town]
  minAge: 15
  heat: open-door
  contentNotes: [gore, violence, death]
  readAlikes:
    - One of Us Is Lying by Karen M. McManus
    - Five Survive by Holly Jackson
    - Clown in a Cornfield by Adam Cesare
    - You're Not Supposed to Die Tonight by Kalynn Bayron
  blurb: Makani has been sent from Hawaii to her grandmother in Nebraska because of something she does not talk about. Now her classmates are being butchered, each after noticing that small objects at home are not quite where they left them.

- title: A Very Large Expanse of Sea
  author: Tahereh Mafi
  authorCountry: United States
  year: 2018
  pages: 320
  language: en
  reach: 3
  tags: [contemporary, contemporary-romance, emotional, fast-paced, race, school, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [Muslim life, racism, first love, dance, high school, September 11]
  minAge: 13
  heat: none
  contentNotes: [racism, violence]
  readAlikes:
    - All My Rage by Sabaa Tahir
    - Eleanor & Park by Rainbow Rowell
    - The Sun Is Also a Star by Nicola Yoon
    - The Hate U Give by Angie Thomas
  blurb: It is 2002, and Shirin, who wears a hijab, has learnt to get through each new school by looking at nobody and breakdancing afterwards with her brother. Her lab partner, Ocean, wants to know her, and has no idea what the town will do about it.

- title: Allegedly
  author: Tiffany D. Jackson
  authorCountry: United States
  year: 2017
  pages: 400
  language: en
  reach: 3
  tags: [contemporary, psychological-thriller, dark, twisty, medium-paced, race, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [unreliable narrator, mothers and daughters, justice, pregnancy, abuse, twist ending]
  minAge: 16
  heat: closed-door
  contentNotes: [child-death, child-abuse, sexual-violence, violence, racism, animal-death]
  readAlikes:
    - Monster by Walter Dean Myers
    - Sadie by Courtney Summers
    - Girl in Pieces by Kathleen Glasgow
  blurb: Mary was nine when she was convicted of killing a white baby in her mother's care, and she has said almost nothing since. Now she is pregnant in a Brooklyn group home, and the state will take the child unless she gives her version of that night.

- title: Grown
  author: Tiffany D. Jackson
  authorCountry: United States
  year: 2020
  pages: 384
  language: en
  reach: 3
  tags: [contemporary, thriller, dark, tense, fast-paced, music, race, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [abuse, fame, gaslighting, Black lives, murder, rock and pop]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, addiction, violence, death]
  readAlikes:
    - Sadie by Courtney Summers
    - The Way I Used to Be by Amber Smith
    - Speak by Laurie Halse Anderson
    - On the Come Up by Angie Thomas
  blurb: Enchanted Jones is seventeen when the R&B star Korey Fields hears her sing and offers to take her on tour. Months later she wakes with blood on her hands and Korey dead in the next room. The chapters between show how he closed each door.

- title: White Smoke
  author: Tiffany D. Jackson
  authorCountry: United States
  year: 2021
  pages: 384
  language: en
  reach: 3
  tags: [horror, thriller, tense, dark, fast-paced, race, family, young-adult]
  places: [the Midwest]
  periods: [the present day]
  subjects: [haunted house, anxiety, cities and housing, racism, addiction, conspiracy]
  minAge: 14
  heat: none
  contentNotes: [scary, addiction, racism, violence]
  readAlikes:
    - Ace of Spades by Faridah Àbíké-Íyímídé
    - House of Hollow by Krystal Sutherland
    - She Is a Haunting by Trang Thanh Tran
    - Clown in a Cornfield by Adam Cesare
  blurb: Marigold, fresh from rehab and terrified of bedbugs, moves with her family into a free house on a street of burnt-out ones. Doors open, things go missing, and her little stepsister has a new friend nobody can see, who wants Marigold gone.

- title: Blade of Secrets
  author: Tricia Levenseller
  authorCountry: United States
  year: 2021
  pages: 336
  language: en
  series: Bladesmith
  position: 1
  reach: 2
  tags: [fantasy, adventure, lighthearted, fast-paced, magic, mental-health, young-adult]
  places: [an invented world]
  subjects: [anxiety, magical objects, sisters, on the run, mercenaries, slow burn]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Sorcery of Thorns by Margaret Rogerson
    - Spin the Dawn by Elizabeth Lim
    - Dance of Thieves by Mary E. Pearson
    - Graceling by Kristin Cashore
  blurb: Ziva forges magical weapons and leaves talking to the customers to her sister. When she makes a sword that steals its victims' secrets and learns what the warlord who ordered it intends, they run, with a scholar and an expensive mercenary.

- title: Warrior of the Wild
  author: Tricia Levenseller
  authorCountry: United States
  year: 2019
  pages: 336
  language: en
  reach: 2
  tags: [fantasy, adventure, tense, fast-paced, survival, young-adult]
  places: [an invented world]
  subjects: [Vikings, exile, monsters, strong heroine, wilderness, quest]
  minAge: 13
  heat: none
  contentNotes: [violence, gore, death]
  readAlikes:
    - Sky in the Deep by Adrienne Young
    - Graceling by Kristin Cashore
    - The Gilded Ones by Namina Forna
    - Fable by Adrienne Young
  blurb: Rasmira's coming-of-age trial is sabotaged, and her own father banishes her to the wild. She may come home when she has killed the god to whom the villages pay tribute. Two boys exiled before her have failed to die and offer to help.

- title: Heavenly Tyrant
  author: Xiran Jay Zhao
  authorCountry: Canada
  year: 2024
  pages: 544
  language: en
  series: Iron Widow
  position: 2
  reach: 3
  tags: [science-fiction, dystopian, dark, slow-paced, feminism, class, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [revolution, female rage, political intrigue, power, morally grey hero, inequality]
  minAge: 16
  heat: open-door
  contentNotes: [violence, torture, death, sexual-violence, domestic-abuse]
  readAlikes:
    - The Gilded Ones by Namina Forna
    - Mockingjay by Suzanne Collins
    - Girls of Paper and Fire by Natasha Ngan
    - And I Darken by Kiersten White
  blurb: Zetian has seized Huaxia by waking an emperor who slept for two centuries, and now she is stuck with him. Qin Zheng starts a workers' revolution, she tries to get something in it for women, and both have their eye on the gods overhead.

- title: The Lie Tree
  author: Frances Hardinge
  authorCountry: England
  year: 2015
  pages: 410
  language: en
  reach: 3
  tags: [historical-fiction, mystery, fantasy, atmospheric, dark, medium-paced, feminism, young-adult]
  periods: [the Victorian era]
  subjects: [fathers and daughters, sexism, evolution, island, murder, trees and plants]
  prizes: [Costa Book Award 2015]
  minAge: 13
  contentNotes: [death, violence, suicide]
  readAlikes:
    - A Great and Terrible Beauty by Libba Bray
    - Stalking Jack the Ripper by Kerri Maniscalco
    - A Monster Calls by Patrick Ness
    - The Spirit Bares Its Teeth by Andrew Joseph White
  blurb: Faith's father, a clergyman and fossil hunter, flees a scandal to the island of Vane and is found dead. Among his specimens is a tree that feeds on lies and bears fruit containing truths. Faith, whom everyone thinks dull and good, starts feeding it.

- title: A Skinful of Shadows
  author: Frances Hardinge
  authorCountry: England
  year: 2017
  pages: 416
  language: en
  reach: 2
  tags: [fantasy, historical-fiction, dark, atmospheric, medium-paced, ghosts, young-adult]
  places: [England]
  periods: [the 17th century]
  subjects: [possession, ghosts, civil war, aristocracy, bears, historical fantasy]
  minAge: 13
  contentNotes: [death, violence, animal-death, scary]
  readAlikes:
    - Vespertine by Margaret Rogerson
    - Sabriel by Garth Nix
    - A Monster Calls by Patrick Ness
    - The Diviners by Libba Bray
  blurb: Makepeace has room inside her for the dead, and the first to move in is a bear. Her father's grand family keep children like her as spare lodgings for their ancestors, so when the English Civil War breaks out she takes her chance to run.

- title: Deeplight
  author: Frances Hardinge
  authorCountry: England
  year: 2019
  pages: 448
  language: en
  reach: 2
  tags: [fantasy, adventure, strange, atmospheric, medium-paced, friendship, young-adult]
  places: [an invented world]
  subjects: [gods, toxic friendship, the ocean, deafness, cosmic horror, rich worldbuilding]
  minAge: 13
  contentNotes: [violence, death, scary]
  readAlikes:
    - Strange the Dreamer by Laini Taylor
    - Sabriel by Garth Nix
    - The Scorpio Races by Maggie Stiefvater
    - Fable by Adrienne Young
  blurb: The sea gods of the Myriad tore each other apart thirty years ago, and islanders dive for the scraps. Hark, a young con artist, finds a piece that still beats and uses it to save his bullying best friend, who begins to change.

- title: Elatsoe
  author: Darcie Little Badger
  authorCountry: United States
  year: 2020
  pages: 368
  language: en
  reach: 2
  tags: [urban-fantasy, mystery, hopeful, medium-paced, ghosts, family, vampires, young-adult]
  places: [Texas]
  periods: [the present day]
  subjects: [Indigenous peoples, ghosts, asexuality, dogs, murder, amateur sleuth]
  minAge: 13
  contentNotes: [death, violence, racism, animal-death]
  readAlikes:
    - Cemetery Boys by Aiden Thomas
    - Firekeeper's Daughter by Angeline Boulley
    - Legendborn by Tracy Deonn
    - Pet by Akwaeke Emezi
  blurb: Ellie, who is Lipan Apache, can raise the ghosts of animals and goes everywhere with her dead dog. When her cousin dies in an apparent car crash, he visits her in a dream to name his murderer, the best-loved doctor in a suspiciously green Texas town.

- title: The Marrow Thieves
  author: Cherie Dimaline
  authorCountry: Canada
  year: 2017
  pages: 234
  language: en
  series: The Marrow Thieves
  position: 1
  reach: 3
  tags: [dystopian, post-apocalyptic, dark, emotional, medium-paced, survival, found-family, climate, young-adult]
  places: [Canada]
  periods: [the near future]
  subjects: [Indigenous peoples, on the run, found family, colonialism, dreams, climate fiction]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-death, sexual-violence, racism]
  readAlikes:
    - Firekeeper's Daughter by Angeline Boulley
    - Elatsoe by Darcie Little Badger
    - The Knife of Never Letting Go by Patrick Ness
    - Unwind by Neal Shusterman
  blurb: In a ruined Canada only Indigenous people can still dream, and the government has reopened the residential schools to extract the ability from their bones. Frenchie, a Métis boy, walks north with a band of strangers, ahead of the Recruiters.

- title: Pet
  author: Akwaeke Emezi
  authorCountry: Nigeria
  year: 2019
  pages: 208
  language: en
  reach: 3
  tags: [fantasy, reflective, strange, fast-paced, lgbtq, friendship, young-adult]
  periods: [the near future]
  subjects: [utopia, monsters, transgender lives, justice, abuse, angels]
  minAge: 13
  contentNotes: [child-abuse, sexual-violence, violence]
  readAlikes:
    - A Monster Calls by Patrick Ness
    - Elatsoe by Darcie Little Badger
    - The Giver by Lois Lowry
    - Cemetery Boys by Aiden Thomas
  blurb: The children of Lucille are taught that there are no monsters any more. Then Jam bleeds on one of her mother's paintings and a horned creature climbs out, saying that it has come to hunt one, and that it lives in her best friend's house.

- title: You Should See Me in a Crown
  author: Leah Johnson
  authorCountry: United States
  year: 2020
  pages: 336
  language: en
  reach: 3
  tags: [contemporary-romance, lighthearted, hopeful, fast-paced, lgbtq, school, young-adult]
  places: [Indiana]
  periods: [the present day]
  subjects: [sapphic love, high school, Black lives, underdog, anxiety, small town]
  minAge: 13
  heat: none
  contentNotes: [homophobia, racism, serious-illness]
  readAlikes:
    - Leah on the Offbeat by Becky Albertalli
    - I Kissed Shara Wheeler by Casey McQuiston
    - The Henna Wars by Adiba Jaigirdar
    - She Drives Me Crazy by Kelly Quindlen
  blurb: Liz Lighty's college funding falls through, and the only other money in her prom-mad Indiana town is the scholarship that goes to the queen. She hates attention but runs anyway, and then falls for the new girl, who is running too.

- title: Darius the Great Is Not Okay
  author: Adib Khorram
  authorCountry: United States
  year: 2018
  pages: 316
  language: en
  series: Darius the Great
  position: 1
  reach: 3
  tags: [contemporary, emotional, hopeful, medium-paced, mental-health, friendship, family, young-adult]
  places: [Iran]
  periods: [the present day]
  subjects: [depression, male friendship, fathers and sons, identity, grandparents, culture clash]
  minAge: 13
  contentNotes: [serious-illness, racism, death]
  readAlikes:
    - Aristotle and Dante Discover the Secrets of the Universe by Benjamin Alire Sáenz
    - It's Kind of a Funny Story by Ned Vizzini
    - Patron Saints of Nothing by Randy Ribay
    - The Astonishing Color of After by Emily X.R. Pan
  blurb: Darius knows more Klingon than Farsi and shares little with his father but Star Trek and depression. On a first visit to Yazd, where his grandfather is dying, he meets Sohrab, the boy next door, and finds out what having a friend is like.

- title: The Gentleman's Guide to Vice and Virtue
  author: Mackenzi Lee
  authorCountry: United States
  year: 2017
  pages: 513
  language: en
  series: Montague Siblings
  position: 1
  reach: 3
  tags: [historical-fiction, adventure, historical-romance, funny, fast-paced, lgbtq, young-adult]
  places: [Europe]
  periods: [the 18th century]
  subjects: [friends to lovers, bisexuality, gay love, journey, alchemy, rogue]
  minAge: 14
  heat: closed-door
  contentNotes: [child-abuse, homophobia, racism, violence, addiction]
  readAlikes:
    - Carry On by Rainbow Rowell
    - Simon vs. the Homo Sapiens Agenda by Becky Albertalli
    - Gwen & Art Are Not in Love by Lex Croucher
    - In Deeper Waters by F.T. Lukens
  blurb: Monty has one Grand Tour in which to stop drinking, gambling and pining for his best friend Percy, or be disinherited. He steals a trinket at Versailles out of spite, and the pair are chased across Europe with his unimpressed sister in tow.

- title: The Lady's Guide to Petticoats and Piracy
  author: Mackenzi Lee
  authorCountry: United States
  year: 2018
  pages: 450
  language: en
  series: Montague Siblings
  position: 2
  reach: 2
  tags: [historical-fiction, adventure, funny, medium-paced, feminism, medicine, friendship, young-adult]
  places: [Europe]
  periods: [the 18th century]
  subjects: [sexism, medicine, female friendship, pirates, asexuality, sea creatures]
  minAge: 14
  heat: none
  contentNotes: [violence, addiction, racism]
  readAlikes:
    - Stalking Jack the Ripper by Kerri Maniscalco
    - Daughter of the Pirate King by Tricia Levenseller
    - The Lie Tree by Frances Hardinge
    - Loveless by Alice Oseman
  blurb: No hospital will train Felicity Montague, and a baker has proposed. Her last hope is a famous physician who is about to marry the friend she fell out with, so she invites herself to the wedding, her fare paid by a pirate posing as her maid.

- title: The Serpent King
  author: Jeff Zentner
  authorCountry: United States
  year: 2016
  pages: 384
  language: en
  reach: 3
  tags: [contemporary, emotional, sad, medium-paced, friendship, small-town, coming-of-age, young-adult]
  places: [Tennessee]
  periods: [the present day]
  subjects: [friendship, faith and doubt, depression, poverty, small town, music]
  minAge: 14
  heat: closed-door
  contentNotes: [death, child-abuse, suicide, violence, domestic-abuse]
  readAlikes:
    - Looking for Alaska by John Green
    - All the Bright Places by Jennifer Niven
    - Eleanor & Park by Rainbow Rowell
    - All My Rage by Sabaa Tahir
  blurb: "Dill's father is a snake-handling preacher, now in prison, and nobody in Forrestville lets him forget it. He has two friends: Travis, who carries a wizard's staff, and Lydia, whose fashion blog will get her out of Tennessee at the end of the year."

- title: In the Wild Light
  author: Jeff Zentner
  authorCountry: United States
  year: 2021
  pages: 432
  language: en
  reach: 2
  tags: [contemporary, emotional, hopeful, medium-paced, grief, friendship, school, young-adult]
  places: [Tennessee, Connecticut]
  periods: [the present day]
  subjects: [grandparents, boarding school, poets, grief, friends to lovers, rivers]
  minAge: 14
  heat: none
  contentNotes: [death, addiction, serious-illness, sexual-violence]
  readAlikes:
    - Looking for Alaska by John Green
    - All My Rage by Sabaa Tahir
    - The Poet X by Elizabeth Acevedo
    - Aristotle and Dante Discover the Secrets of the Universe by Benjamin Alire Sáenz
  blurb: Cash's best friend discovers an antibiotic mould in a Tennessee cave and gets them both scholarships to a Connecticut boarding school. Going means leaving the grandfather who raised him and is dying of emphysema. He is put in a poetry class.

- title: Far from the Tree
  author: Robin Benway
  authorCountry: United States
  year: 2017
  pages: 384
  language: en
  reach: 3
  tags: [contemporary, emotional, hopeful, medium-paced, family, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [adoption, siblings, foster care, pregnancy, multiple viewpoints, identity]
  prizes: [National Book Award 2017]
  minAge: 14
  heat: closed-door
  contentNotes: [addiction, racism, death]
  readAlikes:
    - Clap When You Land by Elizabeth Acevedo
    - I'll Give You the Sun by Jandy Nelson
    - With the Fire on High by Elizabeth Acevedo
    - You Have a Match by Emma Lord
  blurb: After giving up her own baby at sixteen, Grace goes looking for her birth mother and finds a sister and a brother instead. Maya's adoptive family is splitting up, and Joaquin, seventeen years in foster care, has no wish to find anyone.

- title: American Street
  author: Ibi Zoboi
  authorCountry: United States
  year: 2017
  pages: 336
  language: en
  reach: 2
  tags: [contemporary, magical-realism, emotional, dark, medium-paced, migration, family, young-adult]
  places: [Michigan]
  periods: [the present day]
  subjects: [immigration, Black lives, the American dream, drug trade, culture clash, first love]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, domestic-abuse, racism]
  readAlikes:
    - The Sun Is Also a Star by Nicola Yoon
    - The Hate U Give by Angie Thomas
    - Clap When You Land by Elizabeth Acevedo
    - I Am Not Your Perfect Mexican Daughter by Erika L. Sánchez
  blurb: Fabiola flies from Haiti with her mother and reaches Detroit alone, her mother having been detained at the airport. She lodges with three formidable cousins and prays to the lwas, until a detective offers help in exchange for information.

- title: Pride
  author: Ibi Zoboi
  authorCountry: United States
  year: 2018
  pages: 304
  language: en
  reach: 2
  tags: [contemporary-romance, lighthearted, fast-paced, class, family, enemies-to-lovers, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [retelling, enemies to lovers, cities and housing, sisters, Black lives, social class]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - The Poet X by Elizabeth Acevedo
    - With the Fire on High by Elizabeth Acevedo
    - When Dimple Met Rishi by Sandhya Menon
    - The Sun Is Also a Star by Nicola Yoon
  blurb: Zuri Benitez shares a Bushwick flat with four sisters and resents every sign that the neighbourhood is going up in the world. The largest sign is the Darcys, who have renovated the house opposite and have two sons, one of them insufferable.

- title: Punching the Air
  author: Ibi Zoboi
  coAuthors: [Yusef Salaam]
  authorCountry: United States
  year: 2020
  pages: 400
  language: en
  reach: 2
  tags: [contemporary, poetry, emotional, sad, fast-paced, race, art, young-adult]
  places: [United States]
  periods: [the present day]
  subjects: [novel in verse, wrongful conviction, prison, racism, painting, Black lives]
  minAge: 13
  contentNotes: [racism, violence]
  readAlikes:
    - Monster by Walter Dean Myers
    - Dear Martin by Nic Stone
    - The Poet X by Elizabeth Acevedo
    - Long Way Down by Jason Reynolds
  blurb: Amal, a sixteen-year-old art student, threw the first punch in a fight that left a white boy in a coma, but not the last. He is convicted anyway. In juvenile detention he holds on to himself by drawing and writing poems.

- title: Frankly in Love
  author: David Yoon
  authorCountry: United States
  year: 2019
  pages: 432
  language: en
  reach: 2
  tags: [contemporary, contemporary-romance, funny, emotional, medium-paced, family, race, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [fake dating, Asian diaspora, first love, fathers and sons, racism, identity]
  minAge: 14
  heat: closed-door
  contentNotes: [racism, serious-illness, death, violence]
  readAlikes:
    - The Sun Is Also a Star by Nicola Yoon
    - To All the Boys I've Loved Before by Jenny Han
    - When Dimple Met Rishi by Sandhya Menon
    - Darius the Great Is Not Okay by Adib Khorram
  blurb: Frank Li's parents will accept only a Korean girlfriend, and have already disowned his sister on similar grounds. He is seeing a white girl, so he and Joy Song, who has the same problem, pretend to date each other, with a shared calendar.

- title: Emergency Contact
  author: Mary H.K. Choi
  authorCountry: United States
  year: 2018
  pages: 400
  language: en
  reach: 3
  tags: [contemporary-romance, funny, reflective, medium-paced, coming-of-age, young-adult]
  places: [Texas]
  periods: [the present day]
  subjects: [friends to lovers, university, anxiety, mothers and daughters, slow burn, writers]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, addiction, racism]
  readAlikes:
    - Fangirl by Rainbow Rowell
    - Eleanor & Park by Rainbow Rowell
    - Eliza and Her Monsters by Francesca Zappia
    - Frankly in Love by David Yoon
  blurb: Penny has come to college in Austin to write and to get away from her mother. Sam bakes in a café and sleeps upstairs on a mattress. After she finds him having a panic attack in the street they swap numbers, and tell each other everything by text.

- title: Yolk
  author: Mary H.K. Choi
  authorCountry: United States
  year: 2021
  pages: 400
  language: en
  reach: 2
  tags: [contemporary, emotional, sad, medium-paced, family, mental-health, young-adult]
  places: [New York City]
  periods: [the present day]
  subjects: [sisters, cancer, body image, Asian diaspora, life in your twenties, mental health]
  minAge: 16
  heat: open-door
  contentNotes: [eating-disorder, serious-illness, racism]
  readAlikes:
    - Wintergirls by Laurie Halse Anderson
    - I Am Not Your Perfect Mexican Daughter by Erika L. Sánchez
    - We Are Okay by Nina LaCour
    - All My Rage by Sabaa Tahir
  blurb: Jayne is a broke fashion student with an eating disorder, and June works in finance. The sisters both live in New York and do not speak, until June announces that she has cancer and turns out to be treating it under Jayne's name, for the insurance.

- title: Only Mostly Devastated
  author: Sophie Gonzales
  authorCountry: Australia
  year: 2020
  pages: 288
  language: en
  reach: 2
  tags: [contemporary-romance, funny, emotional, fast-paced, lgbtq, school, young-adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [gay love, coming out, high school, second-chance romance, cancer, romantic comedy]
  minAge: 14
  heat: closed-door
  contentNotes: [homophobia, serious-illness, death]
  readAlikes:
    - Simon vs. the Homo Sapiens Agenda by Becky Albertalli
    - What If It's Us by Becky Albertalli
    - "Heartstopper: Volume One by Alice Oseman"
    - She Drives Me Crazy by Kelly Quindlen
  blurb: Ollie's summer boyfriend stops answering texts. Then the family stays on in North Carolina to help a sick aunt, and Ollie finds Will at his new school, where he is a basketball player, a bit of a lout and not out to anyone.

- title: Perfect on Paper
  author: Sophie Gonzales
  authorCountry: Australia
  year: 2021
  pages: 352
  language: en
  reach: 2
  tags: [contemporary-romance, funny, lighthearted, fast-paced, lgbtq, school, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [bisexuality, secret identity, high school, romantic comedy, blackmail, unrequited love]
  minAge: 14
  heat: none
  contentNotes: [homophobia, addiction]
  readAlikes:
    - Leah on the Offbeat by Becky Albertalli
    - To All the Boys I've Loved Before by Jenny Han
    - Tweet Cute by Emma Lord
    - I Kissed Shara Wheeler by Casey McQuiston
  blurb: Darcy runs an anonymous relationship advice service out of locker 89, and has once or twice misused it to keep her best friend single. Alexander Brougham catches her collecting the letters, and his price is coaching to win back his ex.

- title: The Henna Wars
  author: Adiba Jaigirdar
  authorCountry: Ireland
  year: 2020
  pages: 400
  language: en
  reach: 2
  tags: [contemporary-romance, hopeful, emotional, medium-paced, lgbtq, race, school, young-adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [sapphic love, rivals to lovers, coming out, sisters, Muslim life, Asian diaspora]
  minAge: 13
  heat: none
  contentNotes: [homophobia, racism]
  readAlikes:
    - You Should See Me in a Crown by Leah Johnson
    - Felix Ever After by Kacen Callender
    - When Dimple Met Rishi by Sandhya Menon
    - She Drives Me Crazy by Kelly Quindlen
  blurb: Nishat tells her Bangladeshi parents that she is a lesbian, and they respond with silence. At her Dublin school she enters a business competition with a henna stall, only for Flávia, the girl she likes, to open one as well.

- title: Hani and Ishu's Guide to Fake Dating
  author: Adiba Jaigirdar
  authorCountry: Ireland
  year: 2021
  pages: 352
  language: en
  reach: 2
  tags: [contemporary-romance, lighthearted, hopeful, fast-paced, lgbtq, school, young-adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [fake dating, sapphic love, grumpy and sunshine, bisexuality, toxic friendship, Asian diaspora]
  minAge: 13
  heat: none
  contentNotes: [homophobia, racism]
  readAlikes:
    - She Drives Me Crazy by Kelly Quindlen
    - You Should See Me in a Crown by Leah Johnson
    - Imogen, Obviously by Becky Albertalli
    - She Gets the Girl by Rachael Lippincott
  blurb: Hani's friends say that she cannot be bisexual if she has only dated boys, so she claims to be seeing Ishu, the only other Bengali girl in the year. Ishu has no friends and wants to be head girl, and agrees in return for some popularity.

- title: I Wish You All the Best
  author: Mason Deaver
  authorCountry: United States
  year: 2019
  pages: 336
  language: en
  reach: 3
  tags: [contemporary, contemporary-romance, emotional, hopeful, medium-paced, lgbtq, mental-health, young-adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [coming out, transgender lives, anxiety, friends to lovers, siblings, painting]
  minAge: 14
  heat: none
  contentNotes: [homophobia, child-abuse]
  readAlikes:
    - Felix Ever After by Kacen Callender
    - Radio Silence by Alice Oseman
    - Simon vs. the Homo Sapiens Agenda by Becky Albertalli
    - Loveless by Alice Oseman
  blurb: Ben comes out as non-binary and is put out of the house in their socks. Taken in by a sister they have not seen for ten years, they plan to finish school unnoticed in the art room, but a relentlessly friendly boy named Nathan has other ideas.

- title: Cinderella Is Dead
  author: Kalynn Bayron
  authorCountry: United States
  year: 2020
  pages: 400
  language: en
  reach: 3
  tags: [fantasy, dystopian, tense, fast-paced, fairy-tale, lgbtq, feminism, young-adult]
  places: [an invented world]
  subjects: [retelling, sapphic love, rebellion, sexism, fairy tales, on the run]
  minAge: 13
  heat: none
  contentNotes: [violence, domestic-abuse, homophobia, death]
  readAlikes:
    - The Grace Year by Kim Liggett
    - Girls of Paper and Fire by Natasha Ngan
    - The Gilded Ones by Namina Forna
    - Cinder by Marissa Meyer
  blurb: "Two hundred years after Cinderella, her story is law: girls attend the ball, and those not chosen by a man are forfeit. Sophia, who would rather marry her best friend, runs, and at Cinderella's tomb meets a stepsister's descendant with another version."

- title: This Poison Heart
  author: Kalynn Bayron
  authorCountry: United States
  year: 2021
  pages: 384
  language: en
  series: This Poison Heart
  position: 1
  reach: 2
  tags: [urban-fantasy, atmospheric, medium-paced, mythology, magic, lgbtq, young-adult]
  places: [New York State]
  periods: [the present day]
  subjects: [trees and plants, Greek mythology, inheritance, adoption, family secrets, sapphic love]
  minAge: 13
  heat: none
  contentNotes: [death, violence]
  readAlikes:
    - Legendborn by Tracy Deonn
    - Cemetery Boys by Aiden Thomas
    - Lore by Alexandra Bracken
    - The Nature of Witches by Rachel Griffin
  blurb: Plants lean towards Briseis, and hemlock does her no harm. When she inherits a decaying estate from her birth family, she and her two mothers leave Brooklyn and find an apothecary, a locked poison garden and strangers who expect to be served.

- title: You're Not Supposed to Die Tonight
  author: Kalynn Bayron
  authorCountry: United States
  year: 2023
  pages: 240
  language: en
  reach: 2
  tags: [horror, thriller, tense, twisty, fast-paced, survival, lgbtq, young-adult]
  places: [New York State]
  periods: [the present day]
  subjects: [slasher, summer camp, secret societies, sapphic love, the occult]
  minAge: 14
  heat: none
  contentNotes: [gore, violence, death, scary]
  readAlikes:
    - Clown in a Cornfield by Adam Cesare
    - There's Someone Inside Your House by Stephanie Perkins
    - Five Survive by Holly Jackson
    - White Smoke by Tiffany D. Jackson
  blurb: Charity plays the final girl at Camp Mirror Lake, where guests pay to be chased through a re-enacted slasher film. In the last week of the season her colleagues stop turning up for work, and then one of them turns up dead.

- title: Girls of Paper and Fire
  author: Natasha Ngan
  authorCountry: England
  year: 2018
  pages: 400
  language: en
  series: Girls of Paper and Fire
  position: 1
  reach: 3
  tags: [fantasy, dark, emotional, medium-paced, lgbtq, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [sapphic love, forbidden love, demons, caste, rebellion, abuse]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, animal-death, death]
  readAlikes:
    - Iron Widow by Xiran Jay Zhao
    - The Gilded Ones by Namina Forna
    - Crier's War by Nina Varela
    - An Ember in the Ashes by Sabaa Tahir
  blurb: Every year eight girls of the lowest, human caste are chosen as concubines for the Demon King. Lei, taken from her village for her golden eyes, makes nine. In the palace she falls in love with one of the others, who goes out at night.

- title: A Magic Steeped in Poison
  author: Judy I. Lin
  authorCountry: Canada
  year: 2022
  pages: 384
  language: en
  series: The Book of Tea
  position: 1
  reach: 3
  tags: [fantasy, atmospheric, tense, medium-paced, magic, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [tournament, court intrigue, sisters, East Asian mythology, food, magic]
  minAge: 13
  heat: none
  contentNotes: [death, violence, torture]
  readAlikes:
    - Spin the Dawn by Elizabeth Lim
    - Six Crimson Cranes by Elizabeth Lim
    - The Girl Who Fell Beneath the Sea by Axie Oh
  blurb: Ning brewed the poisoned tea that killed her mother and is killing her sister. She bluffs her way into an imperial contest for masters of tea magic, since the winner may ask the princess a favour, and finds the court more poisonous still.

- title: The Red Palace
  author: June Hur
  authorCountry: Canada
  year: 2022
  pages: 336
  language: en
  reach: 2
  tags: [mystery, historical-fiction, atmospheric, tense, medium-paced, court-intrigue, young-adult]
  places: [Korea]
  periods: [the 18th century]
  subjects: [murder, doctors and nurses, court intrigue, amateur sleuth, fathers and daughters, real historical figures]
  minAge: 14
  heat: none
  contentNotes: [violence, death, torture]
  readAlikes:
    - Stalking Jack the Ripper by Kerri Maniscalco
    - The Downstairs Girl by Stacey Lee
    - A Magic Steeped in Poison by Judy I. Lin
    - The Apothecary Diaries, Vol. 1 by Natsu Hyuuga
  blurb: Korea, 1758. Four women are killed in one night, and the teacher who made Hyeon a palace nurse is arrested. Hyeon investigates with a young police inspector, though the evidence points towards the Crown Prince, whom it is death to accuse.

- title: The Forest of Stolen Girls
  author: June Hur
  authorCountry: Canada
  year: 2021
  pages: 384
  language: en
  reach: 2
  tags: [mystery, historical-fiction, atmospheric, dark, medium-paced, family, young-adult]
  places: [Korea]
  subjects: [missing persons, sisters, fathers and daughters, island, forest, amnesia]
  minAge: 13
  contentNotes: [violence, death, child-abuse, sexual-violence]
  readAlikes:
    - Firekeeper's Daughter by Angeline Boulley
    - The Lie Tree by Frances Hardinge
    - Sadie by Courtney Summers
    - The Girl Who Fell Beneath the Sea by Axie Oh
  blurb: In 1426 Hwani sails home to Jeju to look for her father, a detective who vanished while tracing thirteen missing girls. She needs her estranged sister, a shaman's apprentice, and her own lost memory of the day they were both found in that forest.

- title: A Crane Among Wolves
  author: June Hur
  authorCountry: Canada
  year: 2024
  pages: 368
  language: en
  reach: 3
  tags: [historical-fiction, mystery, dark, tense, medium-paced, court-intrigue, young-adult]
  places: [Korea]
  periods: [the 16th century]
  subjects: [rebellion, sisters, enemies to lovers, real historical figures, rescue, murder]
  minAge: 15
  heat: none
  contentNotes: [violence, sexual-violence, death, animal-death]
  readAlikes:
    - The Wrath and the Dawn by Renée Ahdieh
    - These Violent Delights by Chloe Gong
    - An Ember in the Ashes by Sabaa Tahir
    - Girls of Paper and Fire by Natasha Ngan
  blurb: In 1506 King Yeonsan takes any woman he likes, and he has taken Iseul's sister. She means to catch a murderer and claim her back as the reward, until she meets Prince Daehyun, who thinks it would be simpler to remove the king.

- title: The Downstairs Girl
  author: Stacey Lee
  authorCountry: United States
  year: 2019
  pages: 384
  language: en
  reach: 3
  tags: [historical-fiction, hopeful, funny, medium-paced, race, feminism, young-adult]
  places: [Georgia (US)]
  periods: [the Gilded Age]
  subjects: [secret identity, journalists, Asian diaspora, racism, servants, horses]
  minAge: 13
  heat: none
  contentNotes: [racism, violence]
  readAlikes:
    - Last Night at the Telegraph Club by Malinda Lo
    - The Fountains of Silence by Ruta Sepetys
    - We Are Not Free by Traci Chee
    - The Red Palace by June Hur
  blurb: Atlanta, 1890. Jo Kuan is a lady's maid who lives in secret beneath a newspaper's print shop. To keep the paper going she starts an anonymous advice column, and soon the whole city wants to know who Miss Sweetie is to have such views.

- title: Patron Saints of Nothing
  author: Randy Ribay
  authorCountry: United States
  year: 2019
  pages: 336
  language: en
  reach: 2
  tags: [contemporary, mystery, emotional, sad, medium-paced, grief, family, young-adult]
  places: [Philippines]
  periods: [the present day]
  subjects: [grief, family secrets, Asian diaspora, identity, drug trade, guilt]
  minAge: 14
  heat: none
  contentNotes: [death, violence, addiction]
  readAlikes:
    - Darius the Great Is Not Okay by Adib Khorram
    - All My Rage by Sabaa Tahir
    - Clap When You Land by Elizabeth Acevedo
    - The Hate U Give by Angie Thomas
  blurb: Jay stopped answering his cousin's letters years ago. Now Jun has been shot in Duterte's war on drugs and the family will not hold a funeral, so Jay flies from Michigan to Manila to ask why, and stays with Jun's father, a police chief.

- title: The Astonishing Color of After
  author: Emily X.R. Pan
  authorCountry: United States
  alsoKnownAs:
    - The Astonishing Colour of After by Emily X.R. Pan
  year: 2018
  pages: 472
  language: en
  reach: 3
  tags: [contemporary, magical-realism, sad, emotional, slow-paced, grief, family, mental-health, young-adult]
  places: [Taiwan]
  periods: [the present day]
  subjects: [grief, mothers and daughters, depression, grandparents, Asian diaspora, memory]
  minAge: 14
  heat: none
  contentNotes: [suicide, death]
  readAlikes:
    - We Are Okay by Nina LaCour
    - I'll Give You the Sun by Jandy Nelson
    - Darius the Great Is Not Okay by Adib Khorram
    - You've Reached Sam by Dustin Thao
  blurb: Leigh's mother killed herself on the afternoon Leigh was kissing her best friend, and has come back as a great red bird. Leigh follows it to Taipei and the grandparents she has never met, where sticks of incense show her other people's memories.

- title: The Black Flamingo
  author: Dean Atta
  authorCountry: England
  year: 2019
  pages: 368
  language: en
  reach: 2
  tags: [contemporary, poetry, hopeful, inspiring, fast-paced, lgbtq, coming-of-age, race, young-adult]
  places: [England]
  periods: [the present day]
  subjects: [novel in verse, identity, coming out, university, Black lives, self-discovery]
  minAge: 14
  heat: closed-door
  contentNotes: [homophobia, racism]
  readAlikes:
    - The Poet X by Elizabeth Acevedo
    - Felix Ever After by Kacen Callender
    - Clap When You Land by Elizabeth Acevedo
    - Loveless by Alice Oseman
  blurb: Michael, a London boy with a Greek Cypriot mother and a Jamaican father, wants a Barbie for his sixth birthday. He grows up never quite enough of anything for other people's clubs, until at university he finds the Drag Society.

- title: One
  author: Sarah Crossan
  authorCountry: Ireland
  year: 2015
  pages: 434
  language: en
  reach: 2
  tags: [contemporary, poetry, sad, emotional, fast-paced, family, young-adult]
  places: [New Jersey]
  periods: [the present day]
  subjects: [novel in verse, twins, sisters, disability, first love, illness]
  prizes: [Carnegie Medal 2016]
  minAge: 13
  heat: none
  contentNotes: [death, serious-illness, addiction, eating-disorder]
  readAlikes:
    - The Fault in Our Stars by John Green
    - Five Feet Apart by Rachael Lippincott
    - The Poet X by Elizabeth Acevedo
    - I'll Give You the Sun by Jandy Nelson
  blurb: Grace and Tippi are joined at the hip, and at sixteen the money for home schooling runs out. At school they are stared at, make two friends and try smoking. Then their health starts to fail, and the doctors raise the one thing they never wanted.

- title: The Female of the Species
  author: Mindy McGinnis
  authorCountry: United States
  year: 2016
  pages: 344
  language: en
  reach: 3
  tags: [contemporary, thriller, dark, emotional, fast-paced, feminism, small-town, young-adult]
  places: [Ohio]
  periods: [the present day]
  subjects: [revenge, female rage, vigilantes, female friendship, sexism, multiple viewpoints]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, animal-death]
  readAlikes:
    - Sadie by Courtney Summers
    - Speak by Laurie Halse Anderson
    - The Way I Used to Be by Amber Smith
    - The Girls I've Been by Tess Sharpe
  blurb: The man who murdered Alex's sister walked free, so Alex killed him, and she does not feel bad about it. She keeps away from people for their own good, until in her last school year she acquires a friend and a boyfriend and starts going to parties.

- title: Clown in a Cornfield
  author: Adam Cesare
  authorCountry: United States
  year: 2020
  pages: 352
  language: en
  series: Clown in a Cornfield
  position: 1
  reach: 3
  tags: [horror, tense, dark, fast-paced, small-town, survival, young-adult]
  places: [Missouri]
  periods: [the present day]
  subjects: [slasher, small town, survival, conspiracy, social media]
  minAge: 15
  contentNotes: [gore, violence, death, scary]
  readAlikes:
    - There's Someone Inside Your House by Stephanie Perkins
    - You're Not Supposed to Die Tonight by Kalynn Bayron
    - The Weight of Blood by Tiffany D. Jackson
    - Five Survive by Holly Jackson
  blurb: Quinn moves to Kettle Springs, where the corn syrup factory has burnt down and the adults blame the teenagers for everything. At a party out in the fields the factory's mascot, Frendo the clown, steps from the corn with a crossbow.

- title: Fireborne
  author: Rosaria Munda
  authorCountry: United States
  year: 2019
  pages: 448
  language: en
  series: The Aurelian Cycle
  position: 1
  reach: 3
  tags: [fantasy, tense, emotional, medium-paced, dragons, class, war, young-adult]
  places: [an invented world]
  subjects: [dragon riders, revolution, secret identity, tournament, propaganda, friends to lovers]
  minAge: 14
  heat: none
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Eragon by Christopher Paolini
    - The Winner's Curse by Marie Rutkoski
    - An Ember in the Ashes by Sabaa Tahir
    - Seraphina by Rachel Hartman
  blurb: Annie's family were burnt by a dragonlord, and Lee's were dragonlords, killed in the revolution. Friends since the orphanage, they are competing to lead the new regime's riders when his surviving relatives reappear and ask him to pick a side.

- title: All of Us Villains
  author: Amanda Foody
  coAuthors: [Christine Lynn Herman]
  authorCountry: United States
  year: 2021
  pages: 400
  language: en
  series: All of Us Villains
  position: 1
  reach: 3
  tags: [fantasy, dark, twisty, medium-paced, magic, family, young-adult]
  places: [an invented world]
  subjects: [deadly games, curses, morally grey hero, multiple viewpoints, tournament, dysfunctional family]
  minAge: 14
  heat: none
  contentNotes: [violence, gore, death, child-abuse, self-harm]
  readAlikes:
    - The Hunger Games by Suzanne Collins
    - Three Dark Crowns by Kendare Blake
    - Lightlark by Alex Aster
    - Lore by Alexandra Bracken
  blurb: Every twenty years seven families of Ilvernath each send a child to fight to the death for control of high magick. It was a secret until someone wrote a book, and this generation's champions must murder each other with reporters in town.

- title: The Nature of Witches
  author: Rachel Griffin
  authorCountry: United States
  year: 2021
  pages: 384
  language: en
  reach: 2
  tags: [fantasy, romantasy, atmospheric, emotional, medium-paced, witches, climate, young-adult]
  places: [Pennsylvania]
  subjects: [witches, elemental magic, climate change, magic school, guilt, chosen one]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - A Far Wilder Magic by Allison Saft
    - This Poison Heart by Kalynn Bayron
    - The Wicked Deep by Shea Ernshaw
    - Sorcery of Thorns by Margaret Rogerson
  blurb: Witches manage the weather, each in their own season, and the climate is getting away from them. Clara is strong all year round, but her magic kills the people she loves, and she plans to be rid of it. Then she is given a gentle new tutor.

- title: A Far Wilder Magic
  author: Allison Saft
  authorCountry: United States
  year: 2022
  pages: 384
  language: en
  reach: 2
  tags: [romantasy, fantasy, atmospheric, emotional, slow-paced, magic, young-adult]
  places: [an invented world]
  subjects: [alchemy, grumpy and sunshine, slow burn, outsider, mothers and daughters, magical creatures]
  minAge: 15
  heat: open-door
  contentNotes: [racism, child-abuse, animal-death, violence]
  readAlikes:
    - The Scorpio Races by Maggie Stiefvater
    - A Study in Drowning by Ava Reid
    - Divine Rivals by Rebecca Ross
    - Sorcery of Thorns by Margaret Rogerson
  blurb: Margaret, a crack shot living alone in her absent mother's manor, needs an alchemist to enter the hunt for a mythical white fox. What she gets is Wes, who has been sacked from every apprenticeship. The town would like both outsiders to lose.

- title: Tokyo Ever After
  author: Emiko Jean
  authorCountry: United States
  year: 2021
  pages: 336
  language: en
  series: Tokyo Ever After
  position: 1
  reach: 3
  tags: [contemporary-romance, lighthearted, funny, fast-paced, family, young-adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [princesses, bodyguard, Asian diaspora, fathers and daughters, culture clash, identity]
  minAge: 13
  heat: none
  contentNotes: [racism]
  readAlikes:
    - The Princess Diaries by Meg Cabot
    - American Royals by Katharine McGee
    - XOXO by Axie Oh
    - Love & Gelato by Jenna Evans Welch
  blurb: Izumi, who has never felt quite American in small-town California, finds out that her father is the Crown Prince of Japan. In Tokyo she proves not Japanese enough either, under the eyes of the tabloids, two poisonous cousins and a scowling bodyguard.

- title: Moxie
  author: Jennifer Mathieu
  authorCountry: United States
  year: 2017
  pages: 336
  language: en
  reach: 3
  tags: [contemporary, inspiring, hopeful, fast-paced, feminism, school, friendship, young-adult]
  places: [Texas]
  periods: [the present day]
  subjects: [feminism, activism, sexism, high school, female friendship, secret identity]
  minAge: 13
  heat: none
  contentNotes: [sexual-violence]
  readAlikes:
    - Speak by Laurie Halse Anderson
    - The Hate U Give by Angie Thomas
    - You Should See Me in a Crown by Leah Johnson
    - The Female of the Species by Mindy McGinnis
  blurb: At Vivian's Texas school the footballers may say what they like and the girls get dress-code checks. Inspired by a box of her mother's Riot Grrrl relics, she leaves an anonymous zine in the toilets, and other girls start acting on it.

- title: Geekerella
  author: Ashley Poston
  authorCountry: United States
  year: 2017
  pages: 320
  language: en
  series: Once Upon a Con
  position: 1
  reach: 3
  tags: [contemporary-romance, lighthearted, funny, fast-paced, fairy-tale, young-adult]
  places: [the American South]
  periods: [the present day]
  subjects: [retelling, celebrity romance, pop culture, secret identity, film and television, romantic comedy]
  minAge: 13
  heat: none
  contentNotes: [child-abuse]
  readAlikes:
    - Fangirl by Rainbow Rowell
    - Eliza and Her Monsters by Francesca Zappia
    - Tweet Cute by Emma Lord
    - Cinder by Marissa Meyer
  blurb: Elle works in a pumpkin-shaped food truck and blogs furiously about the teen idol cast in the remake of her late father's favourite space show. She is also texting a nice wrong number. The convention's cosplay ball will bring these matters together.

- title: Internment
  author: Samira Ahmed
  authorCountry: United States
  year: 2019
  pages: 400
  language: en
  reach: 2
  tags: [dystopian, tense, emotional, fast-paced, race, young-adult]
  places: [California]
  periods: [the near future]
  subjects: [Muslim life, activism, racism, fascism, prison, rebellion]
  minAge: 13
  heat: none
  contentNotes: [racism, violence, death, torture]
  readAlikes:
    - They Called Us Enemy by George Takei
    - We Are Not Free by Traci Chee
    - The Hate U Give by Angie Thomas
    - A Very Large Expanse of Sea by Tahereh Mafi
  blurb: Layla's family told the census that they were Muslim, and are given ten minutes to pack. In a camp in the Californian desert, against her parents' pleading, she starts smuggling out reports with the help of her boyfriend and one of the guards.

- title: This Is My America
  author: Kim Johnson
  authorCountry: United States
  year: 2020
  pages: 416
  language: en
  reach: 2
  tags: [contemporary, mystery, emotional, tense, fast-paced, race, family, young-adult]
  places: [Texas]
  periods: [the present day]
  subjects: [wrongful conviction, racism, activism, Black lives, murder, siblings]
  minAge: 13
  heat: none
  contentNotes: [racism, violence, death]
  readAlikes:
    - The Hate U Give by Angie Thomas
    - Dear Martin by Nic Stone
    - Monday's Not Coming by Tiffany D. Jackson
    - All American Boys by Jason Reynolds
  blurb: Every week Tracy writes to a legal charity about her father, an innocent man with less than a year left on death row. Then the police come for her brother, a track star, over the killing of a white girl, and she starts investigating for herself.

- title: The Belles
  author: Dhonielle Clayton
  authorCountry: United States
  year: 2018
  pages: 448
  language: en
  series: The Belles
  position: 1
  reach: 2
  tags: [fantasy, dystopian, dark, atmospheric, medium-paced, court-intrigue, magic, young-adult]
  places: [an invented world]
  subjects: [body image, court intrigue, sisters, fashion, ambition, princesses]
  minAge: 14
  heat: none
  contentNotes: [violence, torture, death, sexual-violence]
  readAlikes:
    - Uglies by Scott Westerfeld
    - The Selection by Kiera Cass
    - Cinderella Is Dead by Kalynn Bayron
  blurb: The people of Orléans are born grey, and pay the Belles to make them beautiful, painfully and often. Camellia longs to be the royal favourite, until she learns what became of the last one and what the princess likes to have done to her friends.

- title: Lovely War
  author: Julie Berry
  authorCountry: United States
  year: 2019
  pages: 480
  language: en
  reach: 3
  tags: [historical-fiction, historical-romance, emotional, hopeful, medium-paced, war, mythology, music, young-adult]
  places: [France, London]
  periods: [the First World War]
  subjects: [Greek mythology, soldiers, first love, racism, jazz, story within a story]
  minAge: 14
  heat: none
  contentNotes: [violence, racism, death, sexual-violence]
  readAlikes:
    - Divine Rivals by Rebecca Ross
    - The Book Thief by Markus Zusak
    - Salt to the Sea by Ruta Sepetys
    - Code Name Verity by Elizabeth Wein
  blurb: "Caught with Ares in a Manhattan hotel, Aphrodite offers her husband a story in her defence. It concerns four young people in 1917: a shy pianist, a soldier she met days before he sailed, a Harlem ragtime player and a Belgian singer with nobody left."

- title: A Study in Charlotte
  author: Brittany Cavallaro
  authorCountry: United States
  year: 2016
  pages: 336
  language: en
  series: Charlotte Holmes
  position: 1
  reach: 3
  tags: [mystery, twisty, dark, medium-paced, detective, school, young-adult]
  places: [Connecticut]
  periods: [the present day]
  subjects: [Sherlock Holmes, boarding school, young detectives, murder, addiction, slow burn]
  minAge: 15
  heat: none
  contentNotes: [sexual-violence, addiction, violence, death]
  readAlikes:
    - Truly Devious by Maureen Johnson
    - A Good Girl's Guide to Murder by Holly Jackson
    - Stalking Jack the Ripper by Kerri Maniscalco
    - The Naturals by Jennifer Lynn Barnes
  blurb: Jamie Watson wins a rugby scholarship to the Connecticut school attended by Charlotte Holmes, who has inherited her ancestor's brains and his drug habit. A boy they both hated is killed in the manner of one of the stories, and they are the suspects.

- title: The Girls I've Been
  author: Tess Sharpe
  authorCountry: United States
  year: 2021
  pages: 368
  language: en
  reach: 2
  tags: [thriller, tense, twisty, fast-paced, lgbtq, heist, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [con artists, hostages, hidden past, bisexuality, mothers and daughters, trauma]
  minAge: 15
  heat: none
  contentNotes: [child-abuse, sexual-violence, violence, domestic-abuse]
  readAlikes:
    - Sadie by Courtney Summers
    - Five Survive by Holly Jackson
    - Heist Society by Ally Carter
    - The Naturals by Jennifer Lynn Barnes
  blurb: Nora is at the bank with her ex-boyfriend and her new girlfriend, which is awkward enough before two men pull guns. The robbers do not know that she was raised by a con artist, has been five other girls, and has dealt with worse men than them.

- title: The Cheerleaders
  author: Kara Thomas
  authorCountry: United States
  year: 2018
  pages: 384
  language: en
  reach: 3
  tags: [mystery, thriller, dark, twisty, fast-paced, small-town, grief, young-adult]
  places: [New York State]
  periods: [the present day]
  subjects: [cold case, sisters, amateur sleuth, high school, small town, grief]
  minAge: 15
  contentNotes: [suicide, death, violence, sexual-violence, pregnancy-loss]
  readAlikes:
    - A Good Girl's Guide to Murder by Holly Jackson
    - Two Can Keep a Secret by Karen M. McManus
    - Sadie by Courtney Summers
    - One of Us Is Lying by Karen M. McManus
  blurb: "Five years ago Sunnybrook lost five cheerleaders: two in a crash, two murdered, and Monica's sister by suicide. Then Monica finds her sister's phone and some anonymous letters in the desk of her stepfather, the policeman who shot the suspect."

- title: Rules for Vanishing
  author: Kate Alice Marshall
  authorCountry: United States
  year: 2019
  pages: 416
  language: en
  reach: 2
  tags: [horror, paranormal, dark, strange, fast-paced, ghosts, young-adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [told in documents, missing persons, sisters, ghosts, unreliable narrator, deadly games]
  minAge: 14
  contentNotes: [scary, death, violence, gore]
  readAlikes:
    - House of Hollow by Krystal Sutherland
    - The Hazel Wood by Melissa Albert
    - Wilder Girls by Rory Power
    - Small Favors by Erin A. Craig
  blurb: Once a year a road appears in the woods, with seven gates and a ghost at the end. Sara's sister took it last year, so Sara and her former friends follow. Their story is assembled from interviews and phone footage, which do not agree on how many went.

- title: The Honeys
  author: Ryan La Sala
  authorCountry: United States
  year: 2022
  pages: 352
  language: en
  reach: 2
  tags: [horror, mystery, strange, atmospheric, medium-paced, grief, lgbtq, young-adult]
  places: [New York State]
  periods: [the present day]
  subjects: [summer camp, twins, gender, insects, grief, folk horror]
  minAge: 14
  heat: closed-door
  contentNotes: [death, gore, violence, homophobia]
  readAlikes:
    - Wilder Girls by Rory Power
    - House of Hollow by Krystal Sutherland
    - Don't Let the Forest In by CG Drews
    - Hell Followed with Us by Andrew Joseph White
  blurb: After their twin sister dies horribly, genderfluid Mars takes her place at an exclusive summer camp. Her friends there, the beautiful girls who keep the bees, are very welcoming. Then people start to vanish, along with everyone's memory of them.

- title: She Is a Haunting
  author: Trang Thanh Tran
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  reach: 2
  tags: [horror, gothic, dark, atmospheric, slow-paced, ghosts, lgbtq, family, young-adult]
  places: [Vietnam]
  periods: [the present day]
  subjects: [haunted house, colonialism, fathers and daughters, bisexuality, Asian diaspora, insects]
  minAge: 14
  heat: closed-door
  contentNotes: [scary, gore, racism, death]
  readAlikes:
    - White Smoke by Tiffany D. Jackson
    - House of Hollow by Krystal Sutherland
    - Don't Let the Forest In by CG Drews
    - The Honeys by Ryan La Sala
  blurb: Jade's estranged father will pay for college if she spends five weeks in the French colonial villa he is restoring in Vietnam. She wakes paralysed each night, the sills fill with dead insects, and a ghostly bride advises her not to eat.

- title: The Wicked Deep
  author: Shea Ernshaw
  authorCountry: United States
  year: 2018
  pages: 320
  language: en
  reach: 3
  tags: [paranormal, fantasy, atmospheric, twisty, medium-paced, witches, small-town, young-adult]
  places: [Oregon]
  periods: [the present day]
  subjects: [curses, possession, witches, seaside, revenge, doomed love]
  minAge: 14
  heat: closed-door
  contentNotes: [death, violence]
  readAlikes:
    - House of Salt and Sorrows by Erin A. Craig
    - The Raven Boys by Maggie Stiefvater
    - House of Hollow by Krystal Sutherland
    - Beautiful Creatures by Kami Garcia
  blurb: Two centuries ago the town of Sparrow drowned three sisters as witches. Each summer they borrow the bodies of three girls and drown some boys in return, and tourists come to watch. Penny, who lives at the lighthouse, hires a stranger who has not heard.

- title: The Ones We're Meant to Find
  author: Joan He
  authorCountry: United States
  year: 2021
  pages: 384
  language: en
  reach: 2
  tags: [science-fiction, dystopian, twisty, reflective, medium-paced, climate, young-adult]
  periods: [the future]
  subjects: [sisters, climate fiction, amnesia, island, what makes us human, survival]
  minAge: 14
  heat: closed-door
  contentNotes: [death, violence, serious-illness, suicide]
  readAlikes:
    - We Were Liars by E. Lockhart
    - Scythe by Neal Shusterman
    - Warcross by Marie Lu
    - Wilder Girls by Rory Power
  blurb: Cee has spent three years on an empty island, remembering only that she has a sister to find. In a floating city above a poisoned Earth, Kasey, a science prodigy, is trying to work out why her sister took a boat out to sea and did not come back.

- title: We Are Not Free
  author: Traci Chee
  authorCountry: United States
  year: 2020
  pages: 400
  language: en
  reach: 2
  tags: [historical-fiction, emotional, sad, medium-paced, race, war, friendship, young-adult]
  places: [San Francisco, Utah]
  periods: [the Second World War]
  subjects: [Asian diaspora, racism, multiple viewpoints, the home front, prison, soldiers]
  minAge: 13
  heat: none
  contentNotes: [racism, violence, death]
  readAlikes:
    - They Called Us Enemy by George Takei
    - Between Shades of Gray by Ruta Sepetys
    - Internment by Samira Ahmed
    - The Downstairs Girl by Stacey Lee
  blurb: Fourteen teenagers from San Francisco's Japantown are sent to horse stalls in 1942, and then to a desert camp. They take turns to tell it, as a loyalty questionnaire sends some to a harsher prison and others to fight for the country that jailed them.

- title: She Drives Me Crazy
  author: Kelly Quindlen
  authorCountry: United States
  year: 2021
  pages: 288
  language: en
  reach: 3
  tags: [contemporary-romance, funny, lighthearted, fast-paced, lgbtq, sport, enemies-to-lovers, young-adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [fake dating, sapphic love, enemies to lovers, basketball, high school, romantic comedy]
  minAge: 13
  heat: none
  contentNotes: [homophobia]
  readAlikes:
    - She Gets the Girl by Rachael Lippincott
    - Hani and Ishu's Guide to Fake Dating by Adiba Jaigirdar
    - I Kissed Shara Wheeler by Casey McQuiston
    - You Should See Me in a Crown by Leah Johnson
  blurb: Scottie loses a basketball game to her ex-girlfriend and then has a car-park collision with her nemesis, the cheerleader Irene. Their mothers make them share lifts. Scottie sees a chance for revenge on the ex, and pays Irene to pretend to date her.

- title: So This Is Ever After
  author: F.T. Lukens
  authorCountry: United States
  year: 2022
  pages: 352
  language: en
  reach: 2
  tags: [romantasy, fantasy, funny, cosy, fast-paced, lgbtq, found-family, young-adult]
  places: [an invented world]
  subjects: [friends to lovers, gay love, chosen one, cosy fantasy, parody, found family]
  minAge: 14
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - Carry On by Rainbow Rowell
    - Gwen & Art Are Not in Love by Lex Croucher
    - In Other Lands by Sarah Rees Brennan
    - The Gentleman's Guide to Vice and Virtue by Mackenzi Lee
  blurb: Arek has beheaded the evil king as prophesied and put on the crown for a moment, and now must marry by eighteen or fade away. He sets about wooing each of his quest companions, with the tight-lipped help of Matt, the mage he actually loves.

- title: In Deeper Waters
  author: F.T. Lukens
  authorCountry: United States
  year: 2021
  pages: 320
  language: en
  reach: 2
  tags: [fantasy, romantasy, adventure, lighthearted, fast-paced, lgbtq, magic, young-adult]
  places: [an invented world, at sea]
  subjects: [gay love, mermaids, pirates, kidnapping, forbidden magic, siblings]
  minAge: 13
  heat: none
  contentNotes: [violence, torture, death]
  readAlikes:
    - To Kill a Kingdom by Alexandra Christo
    - The Gentleman's Guide to Vice and Virtue by Mackenzi Lee
    - Carry On by Rainbow Rowell
    - Daughter of the Pirate King by Tricia Levenseller
  blurb: On his coming-of-age voyage Prince Tal finds a boy chained in a derelict ship, who thanks him and jumps into the sea. Tal is then kidnapped by people hoping to expose his forbidden magic and start a war, and the boy turns out not to have drowned.

- title: Gwen & Art Are Not in Love
  author: Lex Croucher
  authorCountry: England
  alsoKnownAs:
    - Gwen and Art Are Not in Love by Lex Croucher
  year: 2023
  pages: 416
  language: en
  reach: 3
  tags: [historical-romance, funny, lighthearted, medium-paced, lgbtq, young-adult]
  places: [England]
  periods: [the Middle Ages]
  subjects: [arranged marriage, sapphic love, gay love, knights, King Arthur, banter]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, addiction, homophobia]
  readAlikes:
    - The Gentleman's Guide to Vice and Virtue by Mackenzi Lee
    - So This Is Ever After by F.T. Lukens
    - Carry On by Rainbow Rowell
    - The Prince and the Dressmaker by Jen Wang
  blurb: Princess Gwen and Arthur have been betrothed since infancy and loathed each other nearly as long. At Camelot's summer tournament she catches him kissing a boy, and he finds her diary about the kingdom's only lady knight. They agree to cover for each other.

- title: In Other Lands
  author: Sarah Rees Brennan
  authorCountry: Ireland
  year: 2017
  pages: 441
  language: en
  reach: 2
  tags: [fantasy, funny, emotional, medium-paced, lgbtq, coming-of-age, friendship, young-adult]
  places: [an invented world]
  subjects: [portal fantasy, bisexuality, friends to lovers, diplomacy, parody, elves and dwarves]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - Carry On by Rainbow Rowell
    - So This Is Ever After by F.T. Lukens
    - Nimona by ND Stevenson
    - The Gentleman's Guide to Vice and Virtue by Mackenzi Lee
  blurb: Elliot, thirteen and obnoxious, is admitted to a magic land and appalled to find that it trains child soldiers and has no biros. He stays for the mermaids, an elf who thinks men the gentler sex, and a golden boy whom he insults for four years.

- title: Crier's War
  author: Nina Varela
  authorCountry: United States
  year: 2019
  pages: 448
  language: en
  series: Crier's War
  position: 1
  reach: 2
  tags: [fantasy, romantasy, tense, medium-paced, lgbtq, enemies-to-lovers, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [sapphic love, enemies to lovers, robots, rebellion, alchemy, revenge]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Girls of Paper and Fire by Natasha Ngan
    - The Winner's Curse by Marie Rutkoski
    - Cinder by Marissa Meyer
    - Cinderella Is Dead by Kalynn Bayron
  blurb: The Automae were made to serve humans and now rule them. Ayla plans to avenge her family by killing the sovereign's daughter, Lady Crier, but saves her life by reflex and is made her handmaiden. Crier begins to fear a flaw in her own design.

- title: And I Darken
  author: Kiersten White
  authorCountry: United States
  year: 2016
  pages: 496
  language: en
  series: The Conqueror's Saga
  position: 1
  reach: 3
  tags: [historical-fiction, dark, tense, slow-paced, court-intrigue, war, lgbtq, young-adult]
  places: [Turkey, Romania]
  periods: [the Middle Ages]
  subjects: [alternate history, siblings, antihero, love triangle, political intrigue, Islam]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, child-abuse, sexual-violence]
  readAlikes:
    - The Winner's Curse by Marie Rutkoski
    - An Ember in the Ashes by Sabaa Tahir
    - Iron Widow by Xiran Jay Zhao
    - The Young Elites by Marie Lu
  blurb: Vlad the Impaler is born a girl. Ferocious Lada and her gentle brother Radu are left as hostages at the Ottoman court, where he finds a home and she plans her return to Wallachia, and both fall in love with the sultan's son Mehmed.

- title: A Winter's Promise
  author: Christelle Dabos
  authorCountry: France
  otherTitles:
    fr: [Les Fiancés de l'hiver]
    de: [Die Verlobten des Winters]
    it: [Fidanzati dell'inverno]
  year: 2013
  pages: 492
  language: en
  series: The Mirror Visitor
  position: 1
  reach: 3
  tags: [fantasy, atmospheric, strange, slow-paced, court-intrigue, magic, translated, young-adult]
  places: [an invented world]
  subjects: [arranged marriage, court intrigue, rich worldbuilding, disguise, slow burn, magical objects]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Strange the Dreamer by Laini Taylor
    - The Cruel Prince by Holly Black
    - Sorcery of Thorns by Margaret Rogerson
    - Ruby Red by Kerstin Gier
  blurb: Ophelia can read the past of objects and travel through mirrors, and would like to be left in her museum. She is betrothed instead to Thorn, the hated treasurer of a frozen floating world, at whose court it is safest to go disguised as a valet.

- title: Dark Rise
  author: C.S. Pacat
  authorCountry: Australia
  year: 2021
  pages: 464
  language: en
  series: Dark Rise
  position: 1
  reach: 2
  tags: [fantasy, dark, twisty, medium-paced, magic, lgbtq, young-adult]
  places: [London]
  periods: [the 19th century]
  subjects: [dark lord, chosen one, reincarnation, good and evil, secret societies, historical fantasy]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Clockwork Angel by Cassandra Clare
    - Legendborn by Tracy Deonn
    - Shadow and Bone by Leigh Bardugo
    - The Raven Boys by Maggie Stiefvater
  blurb: London, 1821. Will, a dock boy hiding from his mother's killers, is taken in by the Stewards, an order sworn to prevent the return of the Dark King. The heroes and villains of an ancient war are being reborn, and it matters a good deal who is who.

- title: Slay
  author: Brittney Morris
  authorCountry: United States
  year: 2019
  pages: 336
  language: en
  reach: 2
  tags: [contemporary, tense, inspiring, fast-paced, race, young-adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [video games, Black lives, secret identity, virtual reality, racism, programming]
  minAge: 13
  heat: closed-door
  contentNotes: [racism, death, domestic-abuse]
  readAlikes:
    - Warcross by Marie Lu
    - The Hate U Give by Angie Thomas
    - On the Come Up by Angie Thomas
    - Eliza and Her Monsters by Francesca Zappia
  blurb: Nobody knows that Kiera, an honours student, built the online duelling game played by half a million Black gamers. When a boy is killed over it, the news calls it racist, and a troll arrives threatening to sue and take it from her.

- title: Marina
  author: Carlos Ruiz Zafón
  authorCountry: Spain
  year: 1999
  pages: 326
  language: en
  reach: 3
  tags: [gothic, mystery, horror, atmospheric, sad, fast-paced, translated, young-adult]
  places: [Barcelona]
  periods: [the 1970s]
  subjects: [first love, mad scientists, hidden past, mortality]
  minAge: 14
  heat: none
  contentNotes: [violence, death, serious-illness, scary, gore]
  readAlikes:
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - Frankenstein by Mary Shelley
    - The Phantom of the Opera by Gaston Leroux
  blurb: A boarding-school boy and a girl from a decaying mansion follow a veiled woman out of a Barcelona cemetery. The trail leads to a maker of artificial limbs who would not accept death.

- title: Never Fall Down
  author: Patricia McCormick
  authorCountry: United States
  year: 2012
  pages: 216
  language: en
  reach: 2
  tags: [historical-fiction, dark, sad, fast-paced, war, music, young-adult]
  places: [Cambodia]
  periods: [the 1970s]
  subjects: [genocide, survival, based on a true story, music]
  minAge: 15
  contentNotes: [violence, death, child-death, gore, sexual-violence, torture, child-abuse]
  readAlikes:
    - First They Killed My Father by Loung Ung
    - A Long Way Gone by Ishmael Beah
    - In the Shadow of the Banyan by Vaddey Ratner
  blurb: In a Khmer Rouge camp, Arn volunteers to play an instrument he has never touched. It keeps him alive until he is handed a gun, in a novel drawn from Arn Chorn-Pond's life.

- title: Sold
  author: Patricia McCormick
  authorCountry: United States
  year: 2006
  pages: 263
  language: en
  reach: 3
  tags: [contemporary, sad, dark, fast-paced, young-adult]
  places: [Nepal, India]
  periods: [the present day]
  subjects: [abuse, poverty, novel in verse, survival]
  minAge: 15
  contentNotes: [sexual-violence, child-abuse, violence]
  readAlikes:
    - The Girl with the Louding Voice by Abi Daré
    - Never Fall Down by Patricia McCormick
    - Speak by Laurie Halse Anderson
  blurb: Lakshmi, thirteen, leaves her Nepali mountain village believing that she will be a maid. She has been sold to a brothel in India, and tells in short pieces how she endures it.

- title: The White Darkness
  author: Geraldine McCaughrean
  authorCountry: England
  year: 2005
  pages: 373
  language: en
  reach: 2
  tags: [adventure, thriller, tense, atmospheric, medium-paced, survival, young-adult]
  places: [Antarctica]
  periods: [the present day]
  subjects: [survival, obsession, polar exploration, betrayal]
  prizes: [Printz Award 2008]
  minAge: 13
  contentNotes: [death, violence, child-abuse]
  readAlikes:
    - The Birthday Boys by Beryl Bainbridge
    - Endurance by Alfred Lansing
    - The Lie Tree by Frances Hardinge
  blurb: Sym's closest friend is Captain Oates, who has been dead for ninety years and lives in her head. Her uncle's surprise trip to Antarctica turns out to have a mad purpose.

- title: "The Astonishing Life of Octavian Nothing: The Pox Party"
  author: M.T. Anderson
  authorCountry: United States
  year: 2006
  pages: 351
  language: en
  reach: 2
  tags: [historical-fiction, dark, challenging, slow-paced, race, young-adult]
  places: [Boston]
  periods: [the American Revolution]
  subjects: [slavery, human experiments, racism, told in documents]
  prizes: [National Book Award 2006]
  minAge: 14
  contentNotes: [racism, violence, death, torture, serious-illness]
  readAlikes:
    - Washington Black by Esi Edugyan
    - James by Percival Everett
    - The Book of Negroes by Lawrence Hill
  blurb: Octavian is raised in silks by Boston philosophers, who teach him Latin and weigh all that he eats. As the colonists cry liberty, he learns what the experiment is meant to prove.

- title: Like a Love Story
  author: Abdi Nazemian
  authorCountry: United States
  year: 2019
  pages: 413
  language: en
  reach: 2
  tags: [historical-fiction, romance, emotional, hopeful, medium-paced, lgbtq, young-adult]
  places: [New York City]
  periods: [the 1980s]
  subjects: [the AIDS crisis, gay love, coming out, activism]
  minAge: 15
  heat: open-door
  contentNotes: [serious-illness, death, homophobia]
  readAlikes:
    - Tell the Wolves I'm Home by Carol Rifka Brunt
    - Last Night at the Telegraph Club by Malinda Lo
    - Aristotle and Dante Discover the Secrets of the Universe by Benjamin Alire Sáenz
  blurb: Reza, new to New York in 1989, knows gay life only from pictures of dying men. He dates Judy, whose uncle is in ACT UP, and falls for her best friend Art.

- title: Let's Talk About Love
  author: Claire Kann
  authorCountry: United States
  year: 2018
  pages: 288
  language: en
  reach: 2
  tags: [contemporary-romance, romance, lighthearted, hopeful, fast-paced, lgbtq, young-adult]
  places: [California]
  periods: [the present day]
  subjects: [asexuality, friendship, libraries, self-discovery]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - Loveless by Alice Oseman
    - Ace by Angela Chen
    - Felix Ever After by Kacen Callender
  blurb: Dumped by her girlfriend for not wanting sex, Alice plans a summer of television and library work. Then Takumi joins the staff, and she has to decide whether to explain herself again.

- title: Prisoner of Night and Fog
  author: Anne Blankman
  authorCountry: United States
  year: 2014
  pages: 401
  language: en
  reach: 2
  tags: [historical-fiction, mystery, romance, tense, fast-paced, young-adult]
  places: [Munich]
  periods: [the 1930s]
  subjects: [Nazi Germany, forbidden love, family secrets, journalists]
  minAge: 14
  heat: none
  contentNotes: [violence, death, racism, domestic-abuse, animal-death]
  readAlikes:
    - The Book Thief by Markus Zusak
    - Code Name Verity by Elizabeth Wein
    - Between Shades of Gray by Ruta Sepetys
  blurb: In Munich in 1931, Gretchen is a favourite of Hitler, whom her father died shielding. A Jewish reporter tells her that the martyr was murdered.
