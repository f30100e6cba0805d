- title: The Hunger Games
  author: Suzanne Collins
  year: 2008
  pages: 374
  language: en
  series: The Hunger Games
  position: 1
  reach: 5
  tags: [dystopian, science-fiction, tense, dark, fast-paced, survival, class, young-adult]
  readAlikes:
    - Red Rising by Pierce Brown
  blurb: When her little sister's name is drawn, Katniss Everdeen takes her place in a televised fight to the death. She can hunt, but staying alive will also mean giving the cameras a love story.

- title: Catching Fire
  author: Suzanne Collins
  year: 2009
  pages: 391
  language: en
  series: The Hunger Games
  position: 2
  reach: 5
  tags: [dystopian, science-fiction, tense, twisty, fast-paced, survival, class, young-adult]
  readAlikes:
    - Red Rising by Pierce Brown
  blurb: The districts have read defiance into what Katniss did, and President Snow calls in person to tell her to fix it. As unrest spreads along the victory tour, the Capitol prepares a special anniversary Games.

- title: Mockingjay
  author: Suzanne Collins
  year: 2010
  pages: 390
  language: en
  series: The Hunger Games
  position: 3
  reach: 5
  tags: [dystopian, science-fiction, dark, sad, fast-paced, war, survival, young-adult]
  readAlikes:
    - Red Rising by Pierce Brown
  blurb: Panem is at war and the rebels want Katniss as their emblem, costumed and scripted like before. Shattered and suspicious of both sides, she agrees on conditions, one of which concerns who gets to kill Snow.

- title: The Ballad of Songbirds and Snakes
  author: Suzanne Collins
  year: 2020
  pages: 517
  language: en
  series: The Hunger Games
  position: 0
  reach: 5
  tags: [dystopian, science-fiction, dark, tense, medium-paced, class, music, young-adult]
  readAlikes:
    - Red Rising by Pierce Brown
  blurb: Coriolanus Snow is eighteen, charming and secretly living on cabbage. His one chance of restoring the family name is to mentor a winner in the tenth Hunger Games, and he has been given a singer from District 12.

- title: Sunrise on the Reaping
  author: Suzanne Collins
  year: 2025
  pages: 387
  language: en
  series: The Hunger Games
  position: 0.5
  reach: 5
  tags: [dystopian, science-fiction, sad, tense, fast-paced, survival, grief, young-adult]
  readAlikes:
    - Red Rising by Pierce Brown
  blurb: The fiftieth Games demand twice the usual tributes, and reaping day is Haymitch Abernathy's sixteenth birthday. Torn from the girl he loves, he enters a poisonously pretty arena resolved that the Capitol will not get to tell his story.

- title: Six of Crows
  author: Leigh Bardugo
  year: 2015
  pages: 465
  language: en
  series: Six of Crows
  position: 1
  reach: 5
  tags: [fantasy, adventure, twisty, dark, fast-paced, heist, found-family, young-adult]
  readAlikes:
    - "Mistborn: The Final Empire by Brandon Sanderson"
  blurb: Kaz Brekker is offered a fortune to break a chemist out of a prison nobody has ever breached. He picks five damaged young specialists from the slums of Ketterdam, at least two of whom want to kill each other.

- title: Crooked Kingdom
  author: Leigh Bardugo
  year: 2016
  pages: 536
  language: en
  series: Six of Crows
  position: 2
  reach: 4
  tags: [fantasy, adventure, twisty, emotional, fast-paced, heist, found-family, young-adult]
  readAlikes:
    - "Mistborn: The Final Empire by Brandon Sanderson"
  blurb: Cheated, hunted and short of friends, the crew goes to ground in a Ketterdam cemetery. Every power in the world is converging on the city, and Kaz proposes to beat them all using the stock market and an auction.

- title: The Cruel Prince
  author: Holly Black
  year: 2018
  pages: 370
  language: en
  series: The Folk of the Air
  position: 1
  reach: 5
  tags: [fantasy, romantasy, dark, twisty, fast-paced, court-intrigue, enemies-to-lovers, young-adult]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - Six of Crows by Leigh Bardugo
  blurb: "Jude was raised in Faerie by the general who murdered her parents. Mortal and despised, above all by Prince Cardan, she has one advantage over the Folk as the succession nears: she can lie."

- title: The Wicked King
  author: Holly Black
  year: 2019
  pages: 336
  language: en
  series: The Folk of the Air
  position: 2
  reach: 4
  tags: [fantasy, romantasy, twisty, tense, fast-paced, court-intrigue, enemies-to-lovers, young-adult]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - Six of Crows by Leigh Bardugo
  blurb: Jude has power now, for a year and a day, and hardly dares sleep. The Undersea is threatening war, somebody close has already betrayed her, and Cardan obeys orders in the most infuriating ways he can devise.

- title: The Queen of Nothing
  author: Holly Black
  year: 2019
  pages: 300
  language: en
  series: The Folk of the Air
  position: 3
  reach: 4
  tags: [fantasy, romantasy, twisty, emotional, fast-paced, court-intrigue, enemies-to-lovers, young-adult]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - Powerless by Lauren Roberts
  blurb: Jude is nursing her grievances and taking odd jobs when her twin arrives to beg a dangerous favour. It takes her back into an Elfhame on the edge of civil war, where an old prophecy is coming due.

- title: Divine Rivals
  author: Rebecca Ross
  year: 2023
  pages: 357
  language: en
  series: Letters of Enchantment
  position: 1
  reach: 4
  tags: [romantasy, fantasy, emotional, atmospheric, medium-paced, war, enemies-to-lovers, young-adult]
  readAlikes:
    - The Undertaking of Hart and Mercy by Megan Bannen
  blurb: Iris types letters to her brother, missing in a war between gods, and slips them under her wardrobe door. Someone starts answering. She has no idea it is the insufferable colleague competing with her for a newspaper column.

- title: Powerless
  author: Lauren Roberts
  year: 2023
  pages: 523
  language: en
  series: The Powerless Trilogy
  position: 1
  reach: 5
  tags: [romantasy, fantasy, tense, fast-paced, enemies-to-lovers, survival, class, young-adult]
  readAlikes:
    - The Hunger Games by Suzanne Collins
    - Fourth Wing by Rebecca Yarros
  blurb: In a kingdom that kills those born without powers, Paedyn survives by picking pockets and faking psychic gifts. Then she saves the prince trained to hunt her kind, and is rewarded with a place in the deadly Purging Trials.

- title: A Good Girl's Guide to Murder
  author: Holly Jackson
  year: 2019
  pages: 433
  language: en
  series: A Good Girl's Guide to Murder
  position: 1
  reach: 5
  tags: [mystery, thriller, twisty, tense, fast-paced, detective, small-town, young-adult]
  readAlikes:
    - The Inheritance Games by Jennifer Lynn Barnes
  blurb: Everyone in Little Kilton knows Sal Singh killed Andie Bell five years ago. Pip chooses the case for her school project, teams up with Sal's brother, and soon receives a note advising her to stop digging.

- title: The Inheritance Games
  author: Jennifer Lynn Barnes
  year: 2020
  pages: 376
  language: en
  series: The Inheritance Games
  position: 1
  reach: 5
  tags: [mystery, thriller, twisty, fast-paced, family, class, young-adult]
  readAlikes:
    - A Good Girl's Guide to Murder by Holly Jackson
  blurb: A Texas billionaire Avery has never met leaves her nearly everything. To keep it she must spend a year in his mansion of riddles and secret passages, alongside the four grandsons he has just disinherited.

- title: The Hate U Give
  author: Angie Thomas
  year: 2017
  pages: 444
  language: en
  series: The Hate U Give
  position: 1
  reach: 5
  tags: [contemporary, emotional, inspiring, medium-paced, race, family, coming-of-age, young-adult]
  readAlikes:
  blurb: Starr keeps her poor Black neighbourhood and her mostly white school carefully apart. Then she is the only witness when a police officer shoots her childhood friend, and both speaking and staying silent could cost her family dearly.

- title: The Fault in Our Stars
  author: John Green
  year: 2012
  pages: 313
  language: en
  reach: 5
  tags: [contemporary, romance, sad, funny, medium-paced, grief, medicine, young-adult]
  readAlikes:
  blurb: Hazel, sixteen and towing an oxygen tank, attends cancer support group only to please her mother. There she meets Augustus Waters, who reads her favourite novel and decides they must go to Amsterdam and ask the author how it ends.
