- title: Fourth Wing
  author: Rebecca Yarros
  authorCountry: United States
  otherTitles:
    es: [Alas de sangre]
    de: [Fourth Wing – Flammengeküsst]
    fr: [Fourth Wing]
    it: [Fourth Wing]
    pt: [Quarta asa]
  year: 2023
  pages: 517
  language: en
  series: The Empyrean
  position: 1
  reach: 5
  tags: [romantasy, fantasy, steamy, tense, fast-paced, dragons, school, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [dragon riders, enemies to lovers, magic school, training, chronic illness, underdog, morally grey hero]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - From Blood and Ash by Jennifer L. Armentrout
    - A Deadly Education by Naomi Novik
    - Divergent by Veronica Roth
  blurb: Violet Sorrengail trained to be a scribe, until her mother ordered her into the dragon riders' college, where cadets graduate or die. Her joints are fragile, her classmates are murderous, and her wingleader has excellent reasons to hate her family.

- title: Iron Flame
  author: Rebecca Yarros
  authorCountry: United States
  otherTitles:
    es: [Alas de hierro]
    de: [Iron Flame – Flammengeküsst]
    fr: [Iron Flame]
    it: [Iron Flame]
    pt: [Chama de ferro]
  year: 2023
  pages: 623
  language: en
  series: The Empyrean
  position: 2
  reach: 5
  tags: [romantasy, fantasy, steamy, tense, fast-paced, dragons, school, war, adult]
  places: [an invented world]
  subjects: [dragon riders, rebellion, magic school, sieges and battles, chronic illness, morally grey hero]
  minAge: 18
  heat: open-door
  contentNotes: [violence, torture, death, animal-death]
  readAlikes:
    - House of Earth and Blood by Sarah J. Maas
    - When the Moon Hatched by Sarah A. Parker
    - Quicksilver by Callie Hart
    - Throne of Glass by Sarah J. Maas
  blurb: Second year at Basgiath brings interrogation training and a vice commandant determined to break Violet. She now knows things the college would kill to keep quiet, and hiding them from her friends may be harder than staying alive.

- title: Onyx Storm
  author: Rebecca Yarros
  authorCountry: United States
  otherTitles:
    es: [Alas de ónix]
    de: [Onyx Storm – Flammengeküsst]
    fr: [Onyx Storm]
    it: [Onyx Storm]
    pt: [Tempestade de ônix]
  year: 2025
  pages: 527
  language: en
  series: The Empyrean
  position: 3
  reach: 5
  tags: [romantasy, fantasy, steamy, emotional, fast-paced, dragons, war, adult]
  places: [an invented world]
  subjects: [dragon riders, quest, sieges and battles, diplomacy, morally grey hero, chronic illness]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - When the Moon Hatched by Sarah A. Parker
    - Quicksilver by Callie Hart
    - From Blood and Ash by Jennifer L. Armentrout
    - Throne of Glass by Sarah J. Maas
  blurb: With the wards under strain, Violet flies beyond the edge of her maps to bargain for allies among islands that each serve a different god. She needs an army, though what she privately wants is a cure.

- title: A Court of Thorns and Roses
  author: Sarah J. Maas
  authorCountry: United States
  otherTitles:
    es: [Una corte de rosas y espinas]
    de: [Das Reich der sieben Höfe – Dornen und Rosen]
    fr: [Un palais d'épines et de roses]
    it: [La corte di rose e spine]
    pt: [Corte de espinhos e rosas]
  year: 2015
  pages: 419
  language: en
  series: A Court of Thorns and Roses
  position: 1
  reach: 5
  tags: [romantasy, fantasy, atmospheric, tense, medium-paced, fairy-tale, magic, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [fae, retelling, curses, enemies to lovers, fairy tales, deadly games]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, torture, death, animal-death]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - The Cruel Prince by Holly Black
    - From Blood and Ash by Jennifer L. Armentrout
    - Uprooted by Naomi Novik
  blurb: Feyre kills a wolf to feed her family, and a beast arrives to collect the debt. Carried off to a faerie estate where everyone wears a mask they cannot remove, she starts asking what is blighting the land.

- title: A Court of Mist and Fury
  author: Sarah J. Maas
  authorCountry: United States
  otherTitles:
    es: [Una corte de niebla y furia]
    de: [Das Reich der sieben Höfe – Flammen und Finsternis]
    fr: [Un palais de colère et de brume]
    it: [La corte di nebbia e furia]
    pt: [Corte de névoa e fúria]
  year: 2016
  pages: 626
  language: en
  series: A Court of Thorns and Roses
  position: 2
  reach: 5
  tags: [romantasy, fantasy, steamy, emotional, medium-paced, found-family, enemies-to-lovers, magic, adult]
  places: [an invented world]
  subjects: [fae, enemies to lovers, found family, slow burn, trauma, fated mates, morally grey hero]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, violence, torture]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - The Serpent and the Wings of Night by Carissa Broadbent
    - Quicksilver by Callie Hart
    - From Blood and Ash by Jennifer L. Armentrout
  blurb: "Feyre survived, but she wakes sick every night and her safe new life feels like a locked room. Then the High Lord of the Night Court calls in their bargain: one week of every month, spent with him."

- title: A Court of Wings and Ruin
  author: Sarah J. Maas
  authorCountry: United States
  otherTitles:
    es: [Una corte de alas y ruina]
    de: [Das Reich der sieben Höfe – Sterne und Schwerter]
    fr: [Un palais de cendres et de ruines]
    it: [La corte di ali e rovina]
    pt: [Corte de asas e ruína]
  year: 2017
  pages: 699
  language: en
  series: A Court of Thorns and Roses
  position: 3
  reach: 5
  tags: [romantasy, fantasy, steamy, tense, medium-paced, war, found-family, court-intrigue, adult]
  places: [an invented world]
  subjects: [fae, sieges and battles, found family, court intrigue, fated mates, sisters]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, death]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - From Blood and Ash by Jennifer L. Armentrout
    - The Bridge Kingdom by Danielle L. Jensen
    - Throne of Glass by Sarah J. Maas
  blurb: Hybern is preparing to invade, and Feyre is playing a dangerous part in a court she no longer trusts. Saving Prythian means getting seven proud High Lords round one table and bargaining with creatures far older than they are.

- title: A Court of Frost and Starlight
  author: Sarah J. Maas
  authorCountry: United States
  otherTitles:
    es: [Una corte de hielo y estrellas]
    de: [Das Reich der sieben Höfe – Frost und Mondlicht]
    fr: [Un palais de glace et de lumière]
    pt: [Corte de gelo e estrelas]
  year: 2018
  pages: 229
  language: en
  series: A Court of Thorns and Roses
  position: 3.5
  reach: 4
  tags: [romantasy, fantasy, cosy, steamy, slow-paced, found-family, family, adult]
  places: [an invented world]
  subjects: [fae, found family, winter, aftermath of war, novella, sisters]
  minAge: 18
  heat: open-door
  contentNotes: [death, addiction]
  readAlikes:
    - Radiance by Grace Draven
    - Fourth Wing by Rebecca Yarros
    - A Deal with the Elf King by Elise Kova
    - Rhapsodic by Laura Thalassa
  blurb: Winter Solstice comes to Velaris, bringing presents to buy, a snowball fight of military seriousness and time at last to count the cost of war. A short, domestic interlude with Feyre and her bruised inner circle.

- title: A Court of Silver Flames
  author: Sarah J. Maas
  authorCountry: United States
  otherTitles:
    es: [Una corte de llamas plateadas]
    de: [Das Reich der sieben Höfe – Silbernes Feuer]
    fr: [Un palais de flammes d'argent]
    it: [La corte di fiamme e argento]
    pt: [Corte de chamas prateadas]
  year: 2021
  pages: 757
  language: en
  series: A Court of Thorns and Roses
  position: 4
  reach: 5
  tags: [romantasy, fantasy, steamy, emotional, medium-paced, mental-health, friendship, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [fae, enemies to lovers, trauma, female friendship, training, forced proximity, redemption]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, death, addiction]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - From Blood and Ash by Jennifer L. Armentrout
    - Quicksilver by Callie Hart
    - Gild by Raven Kennedy
  blurb: "Nesta Archeron is drinking herself numb when her family issues an ultimatum: train with Cassian and work in the library, or leave. Ten thousand steps stand between her and the nearest tavern, and her fury has nowhere else to go."

- title: House of Earth and Blood
  author: Sarah J. Maas
  authorCountry: United States
  alsoKnownAs:
    - Crescent City by Sarah J. Maas
  otherTitles:
    es: [Casa de tierra y sangre]
    de: [Crescent City – Wenn das Dunkel erwacht]
    fr: [Maison de la terre et du sang]
    it: [La casa di terra e sangue]
    pt: [Casa de terra e sangue]
  year: 2020
  pages: 803
  language: en
  series: Crescent City
  position: 1
  reach: 4
  tags: [romantasy, urban-fantasy, fantasy, emotional, twisty, medium-paced, grief, friendship, detective, adult]
  places: [an invented world]
  subjects: [fae, angels, murder, grief, enemies to lovers, slow burn, female friendship, demons]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, torture, death, suicide, addiction]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - From Blood and Ash by Jennifer L. Armentrout
    - Ninth House by Leigh Bardugo
    - Magic Bites by Ilona Andrews
  blurb: Half-Fae Bryce Quinlan lived for parties until a demon slaughtered her closest friends. When the killings resume two years later, she is paired with an enslaved fallen angel to search a city of nightclubs, wolf packs and very old secrets.

- title: House of Sky and Breath
  author: Sarah J. Maas
  authorCountry: United States
  otherTitles:
    es: [Casa de cielo y aliento]
    de: [Crescent City – Wenn ein Stern erstrahlt]
    it: [La casa di cielo e aria]
    pt: [Casa de céu e sopro]
  year: 2022
  pages: 805
  language: en
  series: Crescent City
  position: 2
  reach: 4
  tags: [romantasy, urban-fantasy, fantasy, steamy, twisty, medium-paced, found-family, magic, adult]
  places: [an invented world]
  subjects: [fae, angels, rebellion, werewolves, spies, found family]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - Quicksilver by Callie Hart
    - The Serpent and the Wings of Night by Carissa Broadbent
    - Daughter of Smoke & Bone by Laini Taylor
  blurb: Bryce and Hunt have promised to keep their heads down. The search for a missing boy pulls them towards the human rebellion anyway, and towards questions about the rulers of their world that nobody has survived asking.

- title: House of Flame and Shadow
  author: Sarah J. Maas
  authorCountry: United States
  otherTitles:
    es: [Casa de llama y sombra]
    de: [Crescent City – Wenn die Schatten sich erheben]
    pt: [Casa de chama e sombra]
  year: 2024
  pages: 838
  language: en
  series: Crescent City
  position: 3
  reach: 4
  tags: [romantasy, urban-fantasy, fantasy, tense, emotional, fast-paced, war, found-family, adult]
  places: [an invented world]
  subjects: [fae, angels, rebellion, parallel worlds, multiple viewpoints, found family]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - Quicksilver by Callie Hart
    - From Blood and Ash by Jennifer L. Armentrout
    - When the Moon Hatched by Sarah A. Parker
  blurb: Bryce is stranded a very long way from home, and the people she loves are running out of time. The way back leads through buried Fae history and on to an open fight with beings worshipped as gods.

- title: From Blood and Ash
  author: Jennifer L. Armentrout
  authorCountry: United States
  otherTitles:
    es: [De sangre y cenizas]
    de: [Blood and Ash – Liebe kennt keine Grenzen]
    fr: [Le Sang et la Cendre]
    it: [Sangue e cenere]
    pt: [De sangue e cinzas]
  year: 2020
  pages: 622
  language: en
  series: Blood and Ash
  position: 1
  reach: 4
  tags: [romantasy, fantasy, steamy, twisty, medium-paced, vampires, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [forbidden love, bodyguard, chosen one, vampires, strong heroine, banter]
  minAge: 18
  heat: open-door
  contentNotes: [child-abuse, violence, gore, death]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - Fourth Wing by Rebecca Yarros
    - The Serpent and the Wings of Night by Carissa Broadbent
    - Gild by Raven Kennedy
  blurb: As the Maiden, Poppy must stay veiled, silent and untouched until she is given to the gods. She keeps a dagger on her thigh regardless, and her insolent new guard makes her wonder what the ceremony really involves.

- title: A Kingdom of Flesh and Fire
  author: Jennifer L. Armentrout
  authorCountry: United States
  otherTitles:
    es: [Un reino de carne y fuego]
    de: [Flesh and Fire – Liebe kennt keine Grenzen]
    pt: [Um reino de carne e fogo]
  year: 2020
  pages: 637
  language: en
  series: Blood and Ash
  position: 2
  reach: 4
  tags: [romantasy, fantasy, steamy, tense, medium-paced, vampires, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [enemies to lovers, marriage of convenience, vampires, werewolves, journey, banter]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - The Bridge Kingdom by Danielle L. Jensen
    - Quicksilver by Callie Hart
    - Gild by Raven Kennedy
  blurb: Everything Poppy was taught has proved unreliable, including whom to fear. On the road to Atlantia she accepts a bargain that might lead to her brother, while her gift grows into something that unsettles captors and allies alike.

- title: The Crown of Gilded Bones
  author: Jennifer L. Armentrout
  authorCountry: United States
  otherTitles:
    es: [Una corona de huesos dorados]
    pt: [A coroa de ossos dourados]
  year: 2021
  pages: 645
  language: en
  series: Blood and Ash
  position: 3
  reach: 3
  tags: [romantasy, fantasy, steamy, twisty, medium-paced, vampires, court-intrigue, adult]
  places: [an invented world]
  subjects: [vampires, gods, chosen one, court intrigue, werewolves, family secrets]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, death]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - Fourth Wing by Rebecca Yarros
    - Gild by Raven Kennedy
    - Spark of the Everflame by Penn Cole
  blurb: Poppy has only just gained a life of her own when her bloodline presents her with a claim to a throne. Some Atlantians would kill to stop her taking it, and the Blood Queen has plans centuries in the making.

- title: A Shadow in the Ember
  author: Jennifer L. Armentrout
  authorCountry: United States
  otherTitles:
    es: [Una sombra en las brasas]
  year: 2021
  pages: 644
  language: en
  series: Flesh and Fire
  position: 1
  reach: 3
  tags: [romantasy, fantasy, steamy, dark, medium-paced, enemies-to-lovers, mythology, adult]
  places: [an invented world]
  subjects: [gods, enemies to lovers, assassins, arranged marriage, strong heroine, Death personified]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, gore, death, suicide]
  readAlikes:
    - A Touch of Darkness by Scarlett St. Clair
    - A Court of Thorns and Roses by Sarah J. Maas
    - The Serpent and the Wings of Night by Carissa Broadbent
    - The Bridge Kingdom by Danielle L. Jensen
  blurb: "Sera was raised for one task: marry the Primal of Death, make him love her and kill him. He rejected her on sight. Years later, with her kingdom rotting, she gets a second chance she no longer wants."

- title: The Serpent and the Wings of Night
  author: Carissa Broadbent
  authorCountry: United States
  otherTitles:
    es: [La serpiente y las alas de la noche]
    pt: [A serpente e as asas feitas de noite]
  year: 2022
  pages: 502
  language: en
  series: Crowns of Nyaxia
  position: 1
  reach: 4
  tags: [romantasy, fantasy, dark, steamy, fast-paced, vampires, survival, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [vampires, deadly games, enemies to lovers, tournament, fathers and daughters, slow burn]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, torture, death]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - From Blood and Ash by Jennifer L. Armentrout
    - The Hunger Games by Suzanne Collins
    - Quicksilver by Callie Hart
  blurb: Oraya is the vampire king's adopted human daughter, prey in her own home. To win a wish from the goddess of death she enters a tournament of killers, and allies with the rival she will eventually have to face.

- title: Six Scorched Roses
  author: Carissa Broadbent
  authorCountry: United States
  year: 2023
  language: en
  series: Crowns of Nyaxia
  position: 1.5
  reach: 3
  tags: [romantasy, fantasy, atmospheric, steamy, fast-paced, vampires, adult]
  places: [an invented world]
  subjects: [vampires, scientists, epidemics, novella, sisters, chronic illness]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - One Dark Window by Rachel Gillig
    - Bride by Ali Hazelwood
    - Radiance by Grace Draven
    - Belladonna by Adalyn Grace
  blurb: Lilith has been dying all her life, and would like to cure her town's god-sent plague first. She knocks at the door of a reclusive vampire and offers him six roses in exchange for six vials of his blood, one visit at a time.

- title: The Ashes and the Star-Cursed King
  author: Carissa Broadbent
  authorCountry: United States
  otherTitles:
    es: [Las cenizas y el rey maldito]
  year: 2023
  language: en
  series: Crowns of Nyaxia
  position: 2
  reach: 3
  tags: [romantasy, fantasy, steamy, emotional, medium-paced, vampires, grief, court-intrigue, adult]
  places: [an invented world]
  subjects: [vampires, enemies to lovers, court intrigue, grief, betrayal, civil war]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, torture, death]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - From Blood and Ash by Jennifer L. Armentrout
    - The Bridge Kingdom by Danielle L. Jensen
    - One Dark Window by Rachel Gillig
  blurb: After the Kejari, Oraya is a prisoner in the palace where she grew up, mourning and enraged. With enemies closing on the House of Night, she is offered an alliance by the last person she wants to trust.

- title: Slaying the Vampire Conqueror
  author: Carissa Broadbent
  authorCountry: United States
  year: 2023
  language: en
  series: Crowns of Nyaxia
  position: 2.5
  reach: 3
  tags: [romantasy, fantasy, dark, steamy, fast-paced, vampires, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [vampires, assassins, enemies to lovers, cults, blindness, faith and doubt]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - The Bridge Kingdom by Danielle L. Jensen
    - The Knight and the Moth by Rachel Gillig
    - King of Battle and Blood by Scarlett St. Clair
    - A Shadow in the Ember by Jennifer L. Armentrout
  blurb: Sylina gave up her eyes to join a sisterhood that serves the goddess of fate. She is ordered to become seer to the vampire invading her country and then stab him. He is the first person to do anything about the warlords she hates.

- title: The Songbird and the Heart of Stone
  author: Carissa Broadbent
  authorCountry: United States
  year: 2024
  language: en
  series: Crowns of Nyaxia
  position: 3
  reach: 3
  tags: [romantasy, fantasy, dark, emotional, medium-paced, vampires, ghosts, adult]
  places: [an invented world]
  subjects: [vampires, quest, gods, faith and doubt, necromancy, grumpy and sunshine, slow burn]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, death, self-harm]
  readAlikes:
    - One Dark Window by Rachel Gillig
    - Quicksilver by Callie Hart
    - A Shadow in the Ember by Jennifer L. Armentrout
    - Phantasma by Kaylie Smith
  blurb: Mische served the sun god until she was turned into a vampire against her will. Spared execution by a scarred prince, she must descend with him through the underworld to resurrect the god of death, carrying secret orders of her own.

- title: The Fallen and the Kiss of Dusk
  author: Carissa Broadbent
  authorCountry: United States
  year: 2025
  language: en
  series: Crowns of Nyaxia
  position: 4
  reach: 3
  tags: [romantasy, fantasy, dark, emotional, medium-paced, vampires, adult]
  places: [the afterlife]
  subjects: [vampires, gods, quest, necromancy, redemption]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Book of Azrael by Amber V. Nicole
    - A Light in the Flame by Jennifer L. Armentrout
    - Two Twisted Crowns by Rachel Gillig
    - Brimstone by Callie Hart
  blurb: The sun has gone out, the underworld is collapsing and the gods are preparing for war. Mische and Asar are offered one way to mend it all, which is to gather the relics of the god of death. For the time being they cannot even touch.

- title: Daughter of No Worlds
  author: Carissa Broadbent
  authorCountry: United States
  year: 2020
  language: en
  series: The War of Lost Hearts
  position: 1
  reach: 3
  tags: [romantasy, fantasy, emotional, dark, medium-paced, magic, war, adult]
  places: [an invented world]
  subjects: [slow burn, mentors, slavery, training, grumpy and sunshine, strong heroine]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - Throne of Glass by Sarah J. Maas
    - Fourth Wing by Rebecca Yarros
    - An Ember in the Ashes by Sabaa Tahir
    - Spark of the Everflame by Penn Cole
  blurb: Tisaanah escapes slavery and crosses the sea to join the magical Orders, hoping to free those she left behind. The only teacher available is a reclusive veteran who would much prefer to be left with his garden.

- title: Children of Fallen Gods
  author: Carissa Broadbent
  authorCountry: United States
  year: 2021
  language: en
  series: The War of Lost Hearts
  position: 2
  reach: 3
  tags: [romantasy, fantasy, epic-fantasy, dark, emotional, medium-paced, war, magic, adult]
  places: [an invented world]
  subjects: [civil war, slavery, fae, multiple viewpoints, possession]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, death]
  readAlikes:
    - A Court of Wings and Ruin by Sarah J. Maas
    - The Jasad Heir by Sara Hashem
    - The Traitor Queen by Danielle L. Jensen
    - Spark of the Everflame by Penn Cole
  blurb: Tisaanah's blood pact obliges her to win somebody else's civil war with the murderous thing that lives in her head, and Max takes a command to stay near her. Far away, a disgraced Fey princess is investigating a massacre.

- title: Mother of Death and Dawn
  author: Carissa Broadbent
  authorCountry: United States
  year: 2022
  language: en
  series: The War of Lost Hearts
  position: 3
  reach: 3
  tags: [romantasy, fantasy, epic-fantasy, dark, emotional, medium-paced, war, magic, adult]
  places: [an invented world]
  subjects: [rebellion, fae, amnesia, slavery, revenge, multiple viewpoints]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, death]
  readAlikes:
    - Kingdom of Ash by Sarah J. Maas
    - A Court of Wings and Ruin by Sarah J. Maas
    - The War of Two Queens by Jennifer L. Armentrout
    - Glow of the Everflame by Penn Cole
  blurb: Tisaanah is leading a revolt of slaves while Max lies in a prison that takes away the mind. A human queen and a Fey king are each ready to destroy the other's world, and Aefe, five hundred years a weapon, has a body again.

- title: Quicksilver
  author: Callie Hart
  authorCountry: England
  otherTitles:
    es: [Quicksilver]
    de: [Quicksilver]
  year: 2024
  pages: 615
  language: en
  series: Fae & Alchemy
  position: 1
  reach: 4
  tags: [romantasy, fantasy, steamy, tense, fast-paced, enemies-to-lovers, magic, vampires, adult]
  places: [an invented world]
  subjects: [fae, enemies to lovers, alchemy, fated mates, vampires, banter, portal fantasy]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - Fourth Wing by Rebecca Yarros
    - From Blood and Ash by Jennifer L. Armentrout
    - When the Moon Hatched by Sarah A. Parker
  blurb: A thief from a parched desert city opens a gate of liquid metal and wakes in a frozen Fae realm. Her gift for alchemy could turn their war, which is why the foul-tempered warrior Kingfisher has no intention of letting her go.

- title: Brimstone
  author: Callie Hart
  authorCountry: England
  year: 2025
  language: en
  series: Fae & Alchemy
  position: 2
  reach: 4
  tags: [romantasy, fantasy, steamy, dark, fast-paced, vampires, magic, adult]
  places: [an invented world]
  subjects: [fae, vampires, alchemy, fated mates, court intrigue, banter]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Ashes and the Star-Cursed King by Carissa Broadbent
    - A Court of Mist and Fury by Sarah J. Maas
    - Iron Flame by Rebecca Yarros
    - A Kingdom of Flesh and Fire by Jennifer L. Armentrout
  blurb: Saeris has a crown she never wanted, a court of vampires who resent her and a power she cannot control. She can no longer bear her home's two suns, so Kingfisher must go to the desert city for her, with Carrion Swift talking all the way.

- title: When the Moon Hatched
  author: Sarah A. Parker
  authorCountry: New Zealand
  otherTitles:
    es: [Hasta que caiga la luna]
    de: [When the Moon Hatched]
  year: 2024
  pages: 718
  language: en
  series: Moonfall
  position: 1
  reach: 4
  tags: [romantasy, fantasy, emotional, atmospheric, slow-paced, dragons, grief, adult]
  places: [an invented world]
  subjects: [dragons, assassins, fae, amnesia, rich worldbuilding, lyrical prose, grief]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - Quicksilver by Callie Hart
    - A Court of Thorns and Roses by Sarah J. Maas
    - The Priory of the Orange Tree by Samantha Shannon
  blurb: In a world where dead dragons curl up in the sky and become moons, the rebel assassin Raeve is captured and condemned. A grieving king visits her prison and looks at her as though he has known her for a century.

- title: One Dark Window
  author: Rachel Gillig
  authorCountry: United States
  otherTitles:
    es: [Una ventana a la oscuridad]
    pt: [Uma janela sombria]
  year: 2022
  pages: 399
  language: en
  series: The Shepherd King
  position: 1
  reach: 4
  tags: [romantasy, gothic, fantasy, atmospheric, dark, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [magical objects, possession, curses, fake dating, forbidden magic, forest]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - For the Wolf by Hannah Whitten
    - Uprooted by Naomi Novik
    - Belladonna by Adalyn Grace
    - The Serpent and the Wings of Night by Carissa Broadbent
  blurb: Elspeth has an ancient monster living in her head, and he speaks in rhyme. In a mist-locked kingdom that kills the magically infected, she joins the king's nephew in a treasonous hunt for twelve cards that could lift the curse.

- title: Two Twisted Crowns
  author: Rachel Gillig
  authorCountry: United States
  otherTitles:
    pt: [Duas coroas retorcidas]
  year: 2023
  pages: 437
  language: en
  series: The Shepherd King
  position: 2
  reach: 4
  tags: [romantasy, gothic, fantasy, atmospheric, emotional, medium-paced, magic, court-intrigue, adult]
  places: [an invented world]
  subjects: [possession, quest, magical objects, curses, forest, multiple viewpoints]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - For the Wolf by Hannah Whitten
    - Uprooted by Naomi Novik
    - Divine Rivals by Rebecca Ross
    - A Study in Drowning by Ava Reid
  blurb: One Providence Card remains, and only the Nightmare knows where it lies. While Ravyn follows him into the misty wood, Prince Elm and Ione are left at court to play a quieter game that is every bit as dangerous.

- title: The Knight and the Moth
  author: Rachel Gillig
  authorCountry: United States
  year: 2025
  pages: 400
  language: en
  series: The Stonewater Kingdom
  position: 1
  reach: 4
  tags: [romantasy, gothic, fantasy, atmospheric, emotional, medium-paced, magic, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [prophecy, knights, faith and doubt, quest, enemies to lovers, gods]
  minAge: 18
  heat: open-door
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - Divine Rivals by Rebecca Ross
    - Uprooted by Naomi Novik
    - For the Wolf by Hannah Whitten
    - Nettle & Bone by T. Kingfisher
  blurb: Sybil is drowned over and over in a cathedral spring so that she can dream omens for strangers. When her fellow Diviners begin vanishing, she leaves with a heretic knight and a gargoyle who mangles every proverb he attempts.

- title: Gild
  author: Raven Kennedy
  authorCountry: United States
  year: 2020
  pages: 289
  language: en
  series: The Plated Prisoner
  position: 1
  reach: 3
  tags: [romantasy, fantasy, dark, steamy, medium-paced, mythology, court-intrigue, adult]
  places: [an invented world]
  subjects: [retelling, abuse, court intrigue, fae, Greek mythology]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, violence, death]
  readAlikes:
    - From Blood and Ash by Jennifer L. Armentrout
    - A Court of Thorns and Roses by Sarah J. Maas
    - A Touch of Darkness by Scarlett St. Clair
    - The Bridge Kingdom by Danielle L. Jensen
  blurb: Auren has golden skin, a golden cage and a firm belief that King Midas keeps her there out of love. A brutal journey across the snow begins to show her the difference between being protected and being owned.

- title: Glint
  author: Raven Kennedy
  authorCountry: United States
  year: 2021
  language: en
  series: The Plated Prisoner
  position: 2
  reach: 3
  tags: [romantasy, fantasy, dark, emotional, medium-paced, enemies-to-lovers, court-intrigue, adult]
  places: [an invented world]
  subjects: [fae, enemies to lovers, slow burn, retelling, self-discovery, soldiers]
  minAge: 18
  heat: closed-door
  contentNotes: [sexual-violence, domestic-abuse, violence]
  readAlikes:
    - From Blood and Ash by Jennifer L. Armentrout
    - A Court of Thorns and Roses by Sarah J. Maas
    - The Bridge Kingdom by Danielle L. Jensen
    - Quicksilver by Callie Hart
  blurb: Now a bargaining chip in an enemy army's camp, Auren expects cruelty from its spike-backed commander. What she gets is sparring lessons and awkward questions about why she is so anxious to return to a cage.

- title: Gleam
  author: Raven Kennedy
  authorCountry: United States
  year: 2021
  language: en
  series: The Plated Prisoner
  position: 3
  reach: 3
  tags: [romantasy, fantasy, steamy, emotional, medium-paced, court-intrigue, magic, adult]
  places: [an invented world]
  subjects: [fae, abuse, court intrigue, morally grey hero, female rage, retelling]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, domestic-abuse, violence, torture, death]
  readAlikes:
    - From Blood and Ash by Jennifer L. Armentrout
    - A Court of Thorns and Roses by Sarah J. Maas
    - Fourth Wing by Rebecca Yarros
    - Quicksilver by Callie Hart
  blurb: Inside another icy castle, surrounded by monarchs carving up kingdoms, Auren has stopped mistaking obedience for safety. She means to get out, but trusting a second king looks very like repeating her first mistake.

- title: The Bridge Kingdom
  author: Danielle L. Jensen
  authorCountry: Canada
  otherTitles:
    es: [El reino del puente]
    pt: [A ponte entre reinos]
  year: 2018
  pages: 354
  language: en
  series: The Bridge Kingdom
  position: 1
  reach: 3
  tags: [romantasy, fantasy, tense, steamy, fast-paced, enemies-to-lovers, marriage, war, adult]
  places: [an invented world]
  subjects: [arranged marriage, enemies to lovers, spies, political intrigue, princesses, island]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - From Blood and Ash by Jennifer L. Armentrout
    - Fourth Wing by Rebecca Yarros
    - The Wrath and the Dawn by Renée Ahdieh
    - Graceling by Kristin Cashore
  blurb: Lara was trained in the desert to marry a king and destroy him. His storm-battered islands control the only safe trade route in the world, and the more she learns of their defences, the less her father's story holds together.

- title: A Fate Inked in Blood
  author: Danielle L. Jensen
  authorCountry: Canada
  year: 2024
  pages: 432
  language: en
  series: Saga of the Unfated
  position: 1
  reach: 3
  tags: [romantasy, fantasy, steamy, tense, fast-paced, mythology, war, adult]
  places: [an invented world]
  subjects: [Norse mythology, Vikings, forbidden love, prophecy, bodyguard, strong heroine]
  minAge: 18
  heat: open-door
  contentNotes: [domestic-abuse, violence, gore, death]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - From Blood and Ash by Jennifer L. Armentrout
    - Quicksilver by Callie Hart
    - The Shadow of the Gods by John Gwynne
  blurb: Freya guts fish for a husband she loathes until she is exposed as a shield maiden with a goddess's blood. An ambitious jarl claims her to fulfil a prophecy, then unwisely appoints his own son as her protector.

- title: Spark of the Everflame
  author: Penn Cole
  authorCountry: United States
  year: 2023
  language: en
  series: Kindred's Curse
  position: 1
  reach: 3
  tags: [romantasy, fantasy, tense, emotional, medium-paced, class, court-intrigue, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [slow burn, enemies to lovers, rebellion, missing persons, strong heroine, inequality]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, child-death]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - From Blood and Ash by Jennifer L. Armentrout
    - Red Queen by Victoria Aveyard
    - Throne of Glass by Sarah J. Maas
  blurb: When her mother disappears, the mortal healer Diem takes over her duties at the palace of the godlike Descended. She goes looking for answers and ends up spying for rebels under the eye of a watchful prince.

- title: A Touch of Darkness
  author: Scarlett St. Clair
  authorCountry: United States
  otherTitles:
    es: [La caricia de la oscuridad]
    pt: [Um toque de escuridão]
  year: 2019
  pages: 353
  language: en
  series: Hades x Persephone Saga
  position: 1
  reach: 3
  tags: [romantasy, fantasy, steamy, fast-paced, mythology, adult]
  periods: [the present day]
  subjects: [Greek mythology, retelling, gods, forbidden love, journalists]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence]
  readAlikes:
    - Neon Gods by Katee Robert
    - "Lore Olympus: Volume One by Rachel Smythe"
    - A Court of Thorns and Roses by Sarah J. Maas
    - From Blood and Ash by Jennifer L. Armentrout
  blurb: "Persephone is a goddess of spring who kills every flower she touches, passing as a journalism student in New Athens. One card game in Hades' nightclub leaves her owing him the impossible: life in the Underworld."

- title: Neon Gods
  author: Katee Robert
  authorCountry: United States
  otherTitles:
    es: [Dioses de neón]
  year: 2021
  pages: 380
  language: en
  series: Dark Olympus
  position: 1
  reach: 3
  tags: [romantasy, romance, steamy, dark, fast-paced, mythology, adult]
  subjects: [Greek mythology, retelling, fake dating, BDSM, grumpy and sunshine, political intrigue]
  minAge: 18
  heat: explicit
  contentNotes: [violence]
  readAlikes:
    - A Touch of Darkness by Scarlett St. Clair
    - "Lore Olympus: Volume One by Rachel Smythe"
    - Kingdom of the Wicked by Kerri Maniscalco
    - Rhapsodic by Laura Thalassa
  blurb: Ambushed at a party with an engagement to Zeus, the socialite Persephone runs across the river to the lower city. There she proposes to ruin her reputation, very publicly, with a man most of Olympus believes is dead.

- title: Electric Idol
  author: Katee Robert
  authorCountry: United States
  year: 2022
  language: en
  series: Dark Olympus
  position: 2
  reach: 4
  tags: [romance, contemporary-romance, steamy, dark, fast-paced, mythology, adult]
  subjects: [Greek mythology, retelling, marriage of convenience, assassins, body image, social media]
  minAge: 18
  heat: explicit
  contentNotes: [child-abuse, violence]
  readAlikes:
    - A Touch of Darkness by Scarlett St. Clair
    - Hooked by Emily McIntire
    - King of Wrath by Ana Huang
    - "Lore Olympus: Volume One by Rachel Smythe"
  blurb: Aphrodite orders her son to bring her the heart of Psyche Dimitriou, and means the organ. Eros has done such jobs before, but Psyche once patched him up at a party. He marries her instead, and she manages the publicity.

- title: Wicked Beauty
  author: Katee Robert
  authorCountry: United States
  year: 2022
  language: en
  series: Dark Olympus
  position: 3
  reach: 3
  tags: [romance, contemporary-romance, steamy, tense, fast-paced, mythology, lgbtq, adult]
  subjects: [Greek mythology, retelling, why choose, tournament, bisexuality, rivals to lovers]
  minAge: 18
  heat: explicit
  contentNotes: [domestic-abuse, violence]
  readAlikes:
    - Pucking Around by Emily Rath
    - A Touch of Darkness by Scarlett St. Clair
    - Den of Vipers by K.A. Knight
    - Trial of the Sun Queen by Nisha J. Tuli
  blurb: The title of Ares is to be settled by three trials, with Helen Kasios thrown in as the winner's wife. Nobody asked her, so she enters. Her chief rivals are Achilles and Patroclus, who are a couple and had not planned on a third.

- title: Assistant to the Villain
  author: Hannah Nicole Maehrer
  authorCountry: United States
  otherTitles:
    es: [Asistente del villano]
    pt: [Assistente do vilão]
  year: 2023
  pages: 342
  language: en
  series: Assistant to the Villain
  position: 1
  reach: 4
  tags: [romantasy, fantasy, funny, lighthearted, fast-paced, found-family, magic, adult]
  places: [an invented world]
  subjects: [grumpy and sunshine, workplace romance, slow burn, morally grey hero, romantic comedy, office life, found family]
  minAge: 14
  heat: none
  contentNotes: [violence, torture]
  readAlikes:
    - The Undertaking of Hart and Mercy by Megan Bannen
    - Starter Villain by John Scalzi
    - The Princess Bride by William Goldman
    - Legends & Lattes by Travis Baldree
  blurb: Evie needs a job, and the kingdom's most notorious evildoer offers decent pay. She can overlook the severed heads in the office, but somebody on the staff is sabotaging her boss, and she has grown inconveniently fond of him.

- title: Apprentice to the Villain
  author: Hannah Nicole Maehrer
  authorCountry: United States
  year: 2024
  language: en
  series: Assistant to the Villain
  position: 2
  reach: 3
  tags: [romantasy, fantasy, funny, lighthearted, fast-paced, found-family, magic, adult]
  places: [an invented world]
  subjects: [grumpy and sunshine, workplace romance, slow burn, found family, prophecy, banter]
  minAge: 14
  heat: none
  contentNotes: [violence, torture]
  readAlikes:
    - The Undertaking of Hart and Mercy by Megan Bannen
    - Long Live Evil by Sarah Rees Brennan
    - The Princess Bride by William Goldman
    - The Spellshop by Sarah Beth Durst
  blurb: Rennedawn's magic is failing, the king is plotting and the manor's defences are not what they were. Evie takes on rather more wickedness than her contract specified, while she and her employer strenuously fail to keep things professional.

- title: Bride
  author: Ali Hazelwood
  authorCountry: Italy
  otherTitles:
    es: [Novia]
    de: [Bride – Die unergründliche Übernatürlichkeit der Liebe]
    pt: [Noiva]
  year: 2024
  pages: 410
  language: en
  series: Bride
  position: 1
  reach: 4
  tags: [romantasy, paranormal, romance, steamy, funny, fast-paced, vampires, marriage, enemies-to-lovers, adult]
  places: [United States]
  subjects: [vampires, werewolves, arranged marriage, fated mates, enemies to lovers, missing persons]
  minAge: 18
  heat: explicit
  contentNotes: [violence]
  readAlikes:
    - A Discovery of Witches by Deborah Harkness
    - Twilight by Stephenie Meyer
    - The Serpent and the Wings of Night by Carissa Broadbent
    - Moon Called by Patricia Briggs
  blurb: "Misery Lark, a Vampyre who would prefer to be coding, is married off to a werewolf Alpha to keep the peace. She has a private reason for agreeing: her only friend is missing, and his name is the sole clue."

- title: The Undertaking of Hart and Mercy
  author: Megan Bannen
  authorCountry: United States
  year: 2022
  pages: 448
  language: en
  series: Hart and Mercy
  position: 1
  reach: 3
  tags: [romantasy, fantasy, funny, emotional, medium-paced, enemies-to-lovers, small-town, adult]
  places: [an invented world]
  subjects: [enemies to lovers, secret identity, told in letters, zombies, grumpy and sunshine, mortality]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Divine Rivals by Rebecca Ross
    - Assistant to the Villain by Hannah Nicole Maehrer
    - Half a Soul by Olivia Atwater
    - Legends & Lattes by Travis Baldree
  blurb: A lonely marshal who hunts the undead and the undertaker who receives them cannot share a room without quarrelling. Each has lately found comfort in an anonymous pen friend, with letters delivered by a foul-mouthed rabbit.

- title: Phantasma
  author: Kaylie Smith
  authorCountry: United States
  year: 2024
  language: en
  series: Wicked Games
  position: 1
  reach: 3
  tags: [romantasy, gothic, fantasy, steamy, dark, fast-paced, ghosts, survival, adult]
  places: [New Orleans]
  subjects: [deadly games, haunted house, ghosts, demons, necromancy, anxiety, forbidden love]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, scary, death, self-harm]
  readAlikes:
    - Kingdom of the Wicked by Kerri Maniscalco
    - Caraval by Stephanie Garber
    - The Serpent and the Wings of Night by Carissa Broadbent
    - Belladonna by Adalyn Grace
  blurb: Ophelia, a New Orleans necromancer with obsessive thoughts, follows her sister into a haunted mansion's nine-level contest. A charming phantom offers to get her through it, in a house where the gravest mistake is falling in love.

- title: Alchemised
  author: SenLinYu
  authorCountry: United States
  year: 2025
  pages: 1040
  language: en
  reach: 4
  tags: [romantasy, gothic, fantasy, dark, sad, slow-paced, war, enemies-to-lovers, magic, adult]
  places: [an invented world]
  subjects: [dark romance, enemies to lovers, alchemy, necromancy, amnesia, prisoners of war, trauma]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, torture, death, suicide, self-harm]
  readAlikes:
    - The Poppy War by R.F. Kuang
    - The Handmaid's Tale by Margaret Atwood
    - One Dark Window by Rachel Gillig
    - Babel by R.F. Kuang
  blurb: The war is lost, and the healer Helena Marino is a prisoner with suspicious gaps in her memory. The ruling necromancers send her to their most feared enforcer to have them prised open. Long, harrowing and unsparing about captivity.

- title: Dire Bound
  author: Sable Sorensen
  year: 2025
  language: en
  series: The Wolves of Ruin
  position: 1
  reach: 3
  tags: [romantasy, fantasy, steamy, dark, fast-paced, animals, survival, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [wolves, deadly games, enemies to lovers, training, vampires, sisters]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, death, animal-death]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - Quicksilver by Callie Hart
    - From Blood and Ash by Jennifer L. Armentrout
    - The Serpent and the Wings of Night by Carissa Broadbent
  blurb: Street fighter Meryn enlists to find her kidnapped little sister and is thrown into trials to bond with a direwolf. The wolf that picks her refuses to speak to her, which makes four months of lethal training considerably worse.

- title: Radiance
  author: Grace Draven
  authorCountry: United States
  year: 2014
  pages: 297
  language: en
  series: Wraith Kings
  position: 1
  reach: 2
  tags: [romantasy, fantasy, hopeful, steamy, medium-paced, marriage, friendship, adult]
  places: [an invented world]
  subjects: [arranged marriage, friends to lovers, slow burn, culture clash, court intrigue, banter]
  minAge: 18
  heat: open-door
  contentNotes: [violence, torture]
  readAlikes:
    - The Bridge Kingdom by Danielle L. Jensen
    - A Deal with the Elf King by Elise Kova
    - Swordheart by T. Kingfisher
    - Uprooted by Naomi Novik
  blurb: A spare prince and a minor noblewoman of different species are married for a trade treaty, and each finds the other hideous. They say so, laugh, and set about becoming best friends in a court full of knives.

- title: A Deal with the Elf King
  author: Elise Kova
  authorCountry: United States
  otherTitles:
    es: [Un trato con el rey de los elfos]
  year: 2020
  pages: 338
  language: en
  series: Married to Magic
  position: 1
  reach: 3
  tags: [romantasy, fantasy, atmospheric, hopeful, medium-paced, marriage, magic, adult]
  places: [an invented world]
  subjects: [arranged marriage, elves and dwarves, enemies to lovers, slow burn, chosen one]
  minAge: 16
  heat: open-door
  contentNotes: [violence]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - Radiance by Grace Draven
    - Uprooted by Naomi Novik
    - An Enchantment of Ravens by Margaret Rogerson
  blurb: The elves come for a human queen, and to everyone's dismay it is Luella, the town's herbalist. Her magic can bring spring to their dying land, but she would rather find a way to end the arrangement for good.

- title: Rhapsodic
  author: Laura Thalassa
  authorCountry: United States
  year: 2016
  pages: 326
  language: en
  series: The Bargainer
  position: 1
  reach: 3
  tags: [romantasy, urban-fantasy, fantasy, steamy, dark, fast-paced, magic, adult]
  places: [California, Faerie]
  periods: [the present day]
  subjects: [fae, second-chance romance, fated mates, deal with the devil, dual timeline, morally grey hero]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - House of Earth and Blood by Sarah J. Maas
    - A Touch of Darkness by Scarlett St. Clair
    - Bride by Ali Hazelwood
  blurb: Callie, a siren, wears a bracelet of more than three hundred beads, each a favour owed to the Bargainer. After seven years of silence he turns up to collect, needing her help with fae warriors who keep disappearing.

- title: A Strange Hymn
  author: Laura Thalassa
  authorCountry: United States
  year: 2017
  language: en
  series: The Bargainer
  position: 2
  reach: 3
  tags: [romantasy, fantasy, steamy, dark, fast-paced, magic, adult]
  places: [Faerie]
  subjects: [fae, fated mates, court intrigue, missing persons, trauma]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - A Court of Mist and Fury by Sarah J. Maas
    - Quicksilver by Callie Hart
    - A Touch of Darkness by Scarlett St. Clair
    - Gleam by Raven Kennedy
  blurb: Callie the siren has come out of her last case with wings and scales, and hates the sight of them. The King of the Night teaches her to fly, then takes her to the Solstice revels in the Kingdom of Flora, where soldiers are vanishing and the trees bleed.

- title: Pestilence
  author: Laura Thalassa
  authorCountry: United States
  year: 2018
  language: en
  series: The Four Horsemen
  position: 1
  reach: 4
  tags: [romantasy, paranormal, post-apocalyptic, dark, steamy, medium-paced, enemies-to-lovers, adult]
  places: [British Columbia, Washington State]
  subjects: [enemies to lovers, the end of the world, epidemics, kidnapping, journey, what makes us human]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, torture, death, child-death, serious-illness]
  readAlikes:
    - The Book of Azrael by Amber V. Nicole
    - A Soul to Keep by Opal Reyne
    - Angels' Blood by Nalini Singh
    - King of Battle and Blood by Scarlett St. Clair
  blurb: Sara, a firefighter, draws the short match and stays behind to shoot the first horseman of the apocalypse and set him alight. He gets better. As punishment he takes her with him down the coast, to watch each town sicken.

- title: War
  author: Laura Thalassa
  authorCountry: United States
  year: 2019
  language: en
  series: The Four Horsemen
  position: 2
  reach: 3
  tags: [romantasy, paranormal, post-apocalyptic, dark, steamy, medium-paced, enemies-to-lovers, war, adult]
  places: [the Middle East]
  subjects: [enemies to lovers, the end of the world, kidnapping, sieges and battles, redemption]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, gore, death, child-death]
  readAlikes:
    - Slaying the Vampire Conqueror by Carissa Broadbent
    - The Book of Azrael by Amber V. Nicole
    - King of Battle and Blood by Scarlett St. Clair
    - A Fate Inked in Blood by Danielle L. Jensen
  blurb: On the day Jerusalem falls, the second horseman sees a scar on Miriam's throat and announces that God has sent him a wife. She makes bows for a living and spends the campaign trying to warn the next city along.

- title: Bewitched
  author: Laura Thalassa
  authorCountry: United States
  year: 2023
  language: en
  series: Bewitched
  position: 1
  reach: 3
  tags: [romantasy, paranormal, steamy, fast-paced, witches, enemies-to-lovers, adult]
  places: [California]
  periods: [the present day]
  subjects: [witches, memory, fated mates, magic school, enemies to lovers]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - Kingdom of the Wicked by Kerri Maniscalco
    - A Discovery of Witches by Deborah Harkness
    - Serpent & Dove by Shelby Mahurin
    - Rhapsodic by Laura Thalassa
  blurb: Every spell costs Selene a memory, so she lives by notebooks. On a quest to qualify for her coven she opens a tomb in the Amazon and wakes a sorcerer, who insists that she is the wife who shut him in it two thousand years ago.

- title: For the Wolf
  author: Hannah Whitten
  authorCountry: United States
  year: 2021
  pages: 437
  language: en
  series: Wilderwood
  position: 1
  reach: 3
  tags: [romantasy, fantasy, atmospheric, dark, slow-paced, fairy-tale, family, adult]
  places: [an invented world]
  subjects: [fairy tales, forest, twins, curses, slow burn, retelling]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, death, self-harm]
  readAlikes:
    - Uprooted by Naomi Novik
    - One Dark Window by Rachel Gillig
    - The Bear and the Nightingale by Katherine Arden
    - A Court of Thorns and Roses by Sarah J. Maas
  blurb: As a second daughter, Red was born to be sacrificed to the Wolf in the wood. She finds an exhausted man bleeding himself to hold the forest together, while back home her twin does terrible things to retrieve her.

- title: Paladin's Grace
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2020
  pages: 366
  language: en
  series: The Saint of Steel
  position: 1
  reach: 2
  tags: [romantasy, fantasy, funny, hopeful, medium-paced, grief, found-family, adult]
  places: [an invented world]
  subjects: [knights, slow burn, banter, murder, trauma, gods]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Undertaking of Hart and Mercy by Megan Bannen
    - Radiance by Grace Draven
    - The Curse of Chalion by Lois McMaster Bujold
    - Legends & Lattes by Travis Baldree
  blurb: Stephen's god died three years ago, and he now knits socks and tries not to go berserk. Meeting a perfumer in an alley entangles him in a poisoning, a spy's affairs and a worrying number of severed heads.

- title: Swordheart
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2018
  pages: 419
  language: en
  reach: 3
  tags: [romantasy, fantasy, funny, lighthearted, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [magical objects, banter, journey, inheritance, bodyguard, slow burn, midlife]
  minAge: 16
  heat: open-door
  contentNotes: [violence]
  readAlikes:
    - The Undertaking of Hart and Mercy by Megan Bannen
    - The Princess Bride by William Goldman
    - Radiance by Grace Draven
    - Assistant to the Villain by Hannah Nicole Maehrer
  blurb: Locked in her room by in-laws who want her inheritance, the widow Halla draws an old sword and releases an immortal warrior. He is used to fighting armies. What she really needs is a lawyer.

- title: Half a Soul
  author: Olivia Atwater
  authorCountry: Canada
  year: 2020
  pages: 304
  language: en
  series: Regency Faerie Tales
  position: 1
  reach: 3
  tags: [romantasy, fantasy, cosy, funny, medium-paced, class, magic, adult]
  places: [London, Faerie]
  periods: [the Regency]
  subjects: [fae, curses, historical fantasy, comedy of manners, neurodiversity, poverty, wizards]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - Howl's Moving Castle by Diana Wynne Jones
    - Pride and Prejudice by Jane Austen
    - Jonathan Strange & Mr Norrell by Susanna Clarke
  blurb: Since a faerie stole half her soul, Dora has felt neither fear nor embarrassment, a handicap during the London Season. It does equip her to deal with England's rudest magician, who is investigating a sleeping plague in the workhouses.

- title: The Very Secret Society of Irregular Witches
  author: Sangu Mandanna
  authorCountry: England
  otherTitles:
    es: [La sociedad secreta de brujas rebeldes]
    de: [Miss Moons höchst geheimer Club für ungewöhnliche Hexen]
    fr: [La Société très secrète des sorcières extraordinaires]
  year: 2022
  pages: 318
  language: en
  reach: 4
  tags: [romantasy, fantasy, cosy, hopeful, medium-paced, witches, found-family, adult]
  places: [England]
  periods: [the present day]
  subjects: [witches, found family, cosy fantasy, grumpy and sunshine, loneliness, orphans]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - The House in the Cerulean Sea by TJ Klune
    - The Spellshop by Sarah Beth Durst
    - Legends & Lattes by Travis Baldree
    - Half a Soul by Olivia Atwater
  blurb: Witches are supposed to live apart, so Mika Moon is alarmed to be hired as tutor to three small ones in a house in Norfolk. The household takes to her at once, apart from its scowling librarian.

- title: The Spellshop
  author: Sarah Beth Durst
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  series: Spellshop
  position: 1
  reach: 4
  tags: [romantasy, fantasy, cosy, lighthearted, slow-paced, books, small-town, magic, adult]
  places: [an invented world]
  subjects: [cosy fantasy, island, libraries, forbidden magic, found family, gardening, starting over]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - Legends & Lattes by Travis Baldree
    - The Very Secret Society of Irregular Witches by Sangu Mandanna
    - The House in the Cerulean Sea by TJ Klune
    - Howl's Moving Castle by Diana Wynne Jones
  blurb: When revolution sets the great library alight, Kiela flees with crates of spellbooks and a talking spider plant. Back on her childhood island she opens a jam shop, with a discreet sideline in thoroughly illegal magic.

- title: Emily Wilde's Encyclopaedia of Faeries
  author: Heather Fawcett
  authorCountry: Canada
  otherTitles:
    es: [Enciclopedia de hadas de Emily Wilde]
    de: [Emily Wildes Enzyklopädie der Feen]
    fr: [L'Encyclopédie féerique d'Emily Wilde]
    it: [L'enciclopedia delle fate di Emily Wilde]
    pt: [A enciclopédia das fadas de Emily Wilde]
  year: 2023
  pages: 336
  language: en
  series: Emily Wilde
  position: 1
  reach: 4
  tags: [fantasy, romantasy, cosy, atmospheric, medium-paced, fairy-tale, magic, small-town, adult]
  places: [Scandinavia]
  periods: [the 1900s]
  subjects: [fae, folklore, diary, rivals to lovers, grumpy and sunshine, winter, footnotes]
  minAge: 14
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Half a Soul by Olivia Atwater
    - A Natural History of Dragons by Marie Brennan
    - Howl's Moving Castle by Diana Wynne Jones
    - Spinning Silver by Naomi Novik
  blurb: A Cambridge scholar, superb with faeries and hopeless with people, travels to a frozen village to finish her encyclopaedia. She has offended most of the locals by the time her idle, suspiciously charming colleague turns up uninvited.

- title: Emily Wilde's Map of the Otherlands
  author: Heather Fawcett
  authorCountry: Canada
  year: 2024
  pages: 352
  language: en
  series: Emily Wilde
  position: 2
  reach: 3
  tags: [fantasy, romantasy, cosy, funny, medium-paced, fairy-tale, magic, adult]
  places: [Austria, Cambridge]
  periods: [the 1910s]
  subjects: [fae, folklore, diary, mountains, quest, grumpy and sunshine]
  minAge: 14
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - Half a Soul by Olivia Atwater
    - A Natural History of Dragons by Marie Brennan
    - Howl's Moving Castle by Diana Wynne Jones
    - The Spellshop by Sarah Beth Durst
  blurb: Assassins in the lecture hall persuade Emily that Wendell's problems can wait no longer. They head for the Austrian Alps in search of a faerie door, following a vanished scholar, with an unanswered question hanging between them.

- title: Emily Wilde's Compendium of Lost Tales
  author: Heather Fawcett
  authorCountry: Canada
  year: 2025
  pages: 368
  language: en
  series: Emily Wilde
  position: 3
  reach: 3
  tags: [fantasy, romantasy, cosy, atmospheric, medium-paced, fairy-tale, court-intrigue, adult]
  places: [Faerie, Ireland]
  periods: [the 1910s]
  subjects: [fae, folklore, diary, court intrigue, curses, storytelling]
  minAge: 14
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - Half a Soul by Olivia Atwater
    - Spinning Silver by Naomi Novik
    - Stardust by Neil Gaiman
    - The Spellshop by Sarah Beth Durst
  blurb: Emily has studied faerie kingdoms all her life, but living in one is another matter, particularly when it has been cursed. Convinced that an old story is repeating itself, she hunts through the variants for a better ending.

- title: Glow of the Everflame
  author: Penn Cole
  authorCountry: United States
  year: 2023
  language: en
  series: Kindred's Curse
  position: 2
  reach: 3
  tags: [romantasy, fantasy, emotional, tense, medium-paced, court-intrigue, class, adult]
  places: [an invented world]
  subjects: [slow burn, court intrigue, love triangle, rebellion, found family]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - From Blood and Ash by Jennifer L. Armentrout
    - Fourth Wing by Rebecca Yarros
    - Red Queen by Victoria Aveyard
  blurb: Diem now stands at the centre of the world she was raised to hate, with thirty days before a challenge that could kill her. She must court the noble houses, while the mortal rebels expect her to burn them down.

- title: Heat of the Everflame
  author: Penn Cole
  authorCountry: United States
  year: 2023
  language: en
  series: Kindred's Curse
  position: 3
  reach: 4
  tags: [romantasy, fantasy, steamy, tense, medium-paced, magic, war, adult]
  places: [an invented world]
  subjects: [rebellion, court intrigue, journey, chosen one, slow burn]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Crown of Gilded Bones by Jennifer L. Armentrout
    - Iron Flame by Rebecca Yarros
    - A Court of Wings and Ruin by Sarah J. Maas
    - Gleam by Raven Kennedy
  blurb: After a disastrous coronation, Diem is a traitor to the Descended and a hostage to the mortal rebels. Her search for her mother takes her and Luther through one hostile realm after another, and he is hiding something from her.

- title: Glow
  author: Raven Kennedy
  authorCountry: United States
  year: 2022
  language: en
  series: The Plated Prisoner
  position: 4
  reach: 3
  tags: [romantasy, fantasy, steamy, emotional, slow-paced, magic, mental-health, adult]
  places: [an invented world]
  subjects: [fae, trauma, found family, morally grey hero, training]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, torture, addiction]
  readAlikes:
    - From Blood and Ash by Jennifer L. Armentrout
    - A Court of Thorns and Roses by Sarah J. Maas
    - Quicksilver by Callie Hart
    - Daughter of No Worlds by Carissa Broadbent
  blurb: Auren is out of the cage, wounded and frightened of her own power. While she learns to live with what she has lost, the other monarchs brand her a thief and demand that she be handed over for trial.

- title: Gold
  author: Raven Kennedy
  authorCountry: United States
  year: 2023
  language: en
  series: The Plated Prisoner
  position: 5
  reach: 4
  tags: [romantasy, fantasy, dark, steamy, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [fae, rebellion, revenge, multiple viewpoints, fated mates]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, death]
  readAlikes:
    - A Court of Wings and Ruin by Sarah J. Maas
    - The Crown of Gilded Bones by Jennifer L. Armentrout
    - Quicksilver by Callie Hart
    - Glow of the Everflame by Penn Cole
  blurb: Auren falls through the sky into Annwyn, the fae realm she was stolen from as a child, where rebels take her for a sign. Slade, left behind and unable to follow, visits each kingdom that wronged her and rots it.

- title: Goldfinch
  author: Raven Kennedy
  authorCountry: United States
  year: 2024
  language: en
  series: The Plated Prisoner
  position: 6
  reach: 3
  tags: [romantasy, fantasy, emotional, steamy, medium-paced, war, magic, adult]
  places: [an invented world]
  subjects: [fae, rebellion, fated mates, amnesia, sieges and battles]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, death]
  readAlikes:
    - Kingdom of Ash by Sarah J. Maas
    - The War of Two Queens by Jennifer L. Armentrout
    - Onyx Storm by Rebecca Yarros
    - The Ashes and the Star-Cursed King by Carissa Broadbent
  blurb: A fae army is pouring over the bridge into Orea, and Auren is in a cell with holes eaten in her memory. Slade, his own rot closing on his heart, has to get to another world to find her. The ice queen Malina has amends to make.

- title: The War of Two Queens
  author: Jennifer L. Armentrout
  authorCountry: United States
  year: 2022
  language: en
  series: Blood and Ash
  position: 4
  reach: 3
  tags: [romantasy, fantasy, steamy, dark, medium-paced, war, vampires, adult]
  places: [an invented world]
  subjects: [vampires, gods, sieges and battles, rescue, werewolves]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, torture, death, child-death]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - Fourth Wing by Rebecca Yarros
    - Gild by Raven Kennedy
    - Quicksilver by Callie Hart
  blurb: The Blood Queen has taken what Poppy loves most, and Poppy is coming with an army and dragons. She wants to conquer without slaughtering the people she grew up among, but her waking power has a temper.

- title: A Soul of Ash and Blood
  author: Jennifer L. Armentrout
  authorCountry: United States
  year: 2023
  language: en
  series: Blood and Ash
  position: 5
  reach: 4
  tags: [romantasy, fantasy, steamy, emotional, slow-paced, vampires, adult]
  places: [an invented world]
  subjects: [bodyguard, secret identity, vampires, morally grey hero, story within a story]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, torture, death, self-harm]
  readAlikes:
    - A Court of Mist and Fury by Sarah J. Maas
    - The Serpent and the Wings of Night by Carissa Broadbent
    - Quicksilver by Callie Hart
    - Midnight Sun by Stephenie Meyer
  blurb: Poppy lies in a sleep from which she may wake not knowing herself, and Casteel is advised to talk to her. So he tells her how they met, including what a guard called Hawke was really doing in Masadonia and when his plan began to go wrong.

- title: A Light in the Flame
  author: Jennifer L. Armentrout
  authorCountry: United States
  year: 2022
  language: en
  series: Flesh and Fire
  position: 2
  reach: 3
  tags: [romantasy, fantasy, steamy, emotional, medium-paced, mythology, court-intrigue, adult]
  places: [an invented world]
  subjects: [gods, arranged marriage, dragons, court intrigue, forbidden love]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, death]
  readAlikes:
    - A Touch of Darkness by Scarlett St. Clair
    - A Court of Thorns and Roses by Sarah J. Maas
    - The Serpent and the Wings of Night by Carissa Broadbent
    - Quicksilver by Callie Hart
  blurb: Nyktos knows what Sera was sent to do, and trust between them is in pieces. They still need each other against the false King of Gods, and the embers of life inside her are steadily killing her.

- title: A Fire in the Flesh
  author: Jennifer L. Armentrout
  authorCountry: United States
  year: 2023
  language: en
  series: Flesh and Fire
  position: 3
  reach: 4
  tags: [romantasy, fantasy, dark, steamy, slow-paced, mythology, adult]
  places: [an invented world]
  subjects: [gods, court intrigue, trauma, fated mates, prison]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - Gild by Raven Kennedy
    - The Book of Azrael by Amber V. Nicole
    - A Touch of Darkness by Scarlett St. Clair
    - A Court of Mist and Fury by Sarah J. Maas
  blurb: Sera is kept in a gilded cage by Kolis, false King of the Gods, who half believes that she is the woman he has pursued through several lifetimes. To free Nyktos she must play the part, while the power inside her is killing her.

- title: Born of Blood and Ash
  author: Jennifer L. Armentrout
  authorCountry: United States
  year: 2024
  language: en
  series: Flesh and Fire
  position: 4
  reach: 3
  tags: [romantasy, fantasy, steamy, emotional, slow-paced, war, mythology, adult]
  places: [an invented world]
  subjects: [gods, prophecy, trauma, fated mates, succession struggle]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, death, child-death]
  readAlikes:
    - A Court of Wings and Ruin by Sarah J. Maas
    - The Book of Azrael by Amber V. Nicole
    - The Ashes and the Star-Cursed King by Carissa Broadbent
    - Glow by Raven Kennedy
  blurb: Free and more powerful than she ever wished, Sera has to win over the other Primals before Kolis gathers his strength. A war among gods would flatten the mortal realm. She has still not told Nyktos what happened in the cage.

- title: Fall of Ruin and Wrath
  author: Jennifer L. Armentrout
  authorCountry: United States
  year: 2023
  language: en
  series: Awakening
  position: 1
  reach: 3
  tags: [romantasy, fantasy, steamy, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [psychic powers, forced proximity, court intrigue, hidden past, morally grey hero]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, death]
  readAlikes:
    - Gild by Raven Kennedy
    - Quicksilver by Callie Hart
    - King of Battle and Blood by Scarlett St. Clair
    - From Blood and Ash by Jennifer L. Armentrout
  blurb: Calista's intuition is never wrong, and she trades it for a baron's protection while posing as his mistress. It leads her to rescue a Hyhborn prince from people harvesting his body. It also tells her that he will be the death of her.

- title: The Traitor Queen
  author: Danielle L. Jensen
  authorCountry: Canada
  year: 2020
  language: en
  series: The Bridge Kingdom
  position: 2
  reach: 3
  tags: [romantasy, fantasy, tense, emotional, fast-paced, war, marriage, adult]
  places: [an invented world]
  subjects: [second-chance romance, redemption, rescue, betrayal, sisters, political intrigue]
  minAge: 16
  heat: open-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - From Blood and Ash by Jennifer L. Armentrout
    - Fourth Wing by Rebecca Yarros
    - Graceling by Kristin Cashore
    - Daughter of No Worlds by Carissa Broadbent
  blurb: Ithicana has fallen, its king is her father's prisoner, and both countries would happily see Lara dead. She plans a rescue from inside the palace where she was born, with help from some very dangerous sisters.

- title: A Touch of Ruin
  author: Scarlett St. Clair
  authorCountry: United States
  year: 2020
  language: en
  series: Hades x Persephone Saga
  position: 2
  reach: 3
  tags: [romantasy, fantasy, steamy, emotional, fast-paced, mythology, grief, adult]
  periods: [the present day]
  subjects: [Greek mythology, retelling, gods, fame, grief]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Neon Gods by Katee Robert
    - "Lore Olympus: Volume One by Rachel Smythe"
    - A Court of Thorns and Roses by Sarah J. Maas
    - Kingdom of the Wicked by Kerri Maniscalco
  blurb: Being publicly linked to Hades has wrecked Persephone's privacy, and writing an exposé of Apollo does not help. When tragedy strikes a friend, she discovers that the god of the dead will not bend his rules even for her.

- title: A Touch of Malice
  author: Scarlett St. Clair
  authorCountry: United States
  year: 2021
  language: en
  series: Hades x Persephone Saga
  position: 3
  reach: 3
  tags: [romantasy, fantasy, steamy, tense, medium-paced, mythology, adult]
  places: [Greece]
  subjects: [Greek mythology, gods, retelling, mothers and daughters, weddings]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Neon Gods by Katee Robert
    - A Light in the Flame by Jennifer L. Armentrout
    - "Lore Olympus: Volume One by Rachel Smythe"
    - The Book of Azrael by Amber V. Nicole
  blurb: Persephone and Hades are engaged, and her mother responds by burying New Greece in snow in midsummer. The Olympians must decide whether to allow the wedding. Meanwhile a mortal faction has found a way to kill the divine.

- title: A Game of Fate
  author: Scarlett St. Clair
  authorCountry: United States
  year: 2020
  language: en
  series: Hades Saga
  position: 1
  reach: 3
  tags: [romantasy, fantasy, steamy, fast-paced, mythology, adult]
  places: [Greece]
  subjects: [Greek mythology, retelling, gods, fate, forbidden love]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, death]
  readAlikes:
    - Neon Gods by Katee Robert
    - "Lore Olympus: Volume One by Rachel Smythe"
    - Rhapsodic by Laura Thalassa
    - A Shadow in the Ember by Jennifer L. Armentrout
  blurb: Hades runs a nightclub, an underworld and a sideline in impossible bargains, and has just bet Aphrodite that he can make someone love him. This is his account of meeting Persephone, between attempts to catch Sisyphus.

- title: King of Battle and Blood
  author: Scarlett St. Clair
  authorCountry: United States
  year: 2021
  language: en
  series: Adrian x Isolde
  position: 1
  reach: 4
  tags: [romantasy, fantasy, steamy, dark, fast-paced, vampires, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [vampires, arranged marriage, enemies to lovers, witches, princesses]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, gore, death]
  readAlikes:
    - From Blood and Ash by Jennifer L. Armentrout
    - The Serpent and the Wings of Night by Carissa Broadbent
    - The Bridge Kingdom by Danielle L. Jensen
    - Bride by Ali Hazelwood
  blurb: The vampire king will spare Isolde's country if she marries him. Her people expect her to kill him, and she does try. At his court under a red sky she finds that the history she was taught, of witches especially, leaves a lot out.

- title: Accomplice to the Villain
  author: Hannah Nicole Maehrer
  authorCountry: United States
  year: 2025
  language: en
  series: Assistant to the Villain
  position: 3
  reach: 3
  tags: [romantasy, fantasy, funny, lighthearted, fast-paced, found-family, magic, adult]
  places: [an invented world]
  subjects: [grumpy and sunshine, workplace romance, prophecy, found family, banter]
  minAge: 16
  heat: open-door
  contentNotes: [violence]
  readAlikes:
    - The Undertaking of Hart and Mercy by Megan Bannen
    - Long Live Evil by Sarah Rees Brennan
    - The Princess Bride by William Goldman
    - Swordheart by T. Kingfisher
  blurb: A prophecy needs completing before the kingdom's magic gives out, and the manor has sprung another leak. The Villain has resolved to keep his distance from Evie for everyone's safety, a policy she sets about undermining daily.

- title: Long Live Evil
  author: Sarah Rees Brennan
  authorCountry: Ireland
  year: 2024
  pages: 464
  language: en
  series: Time of Iron
  position: 1
  reach: 2
  tags: [fantasy, romantasy, funny, twisty, medium-paced, books, court-intrigue, adult]
  places: [an invented world]
  subjects: [portal fantasy, villain's view, metafiction, cancer, court intrigue, parody]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death, serious-illness]
  readAlikes:
    - Assistant to the Villain by Hannah Nicole Maehrer
    - The Princess Bride by William Goldman
    - Gideon the Ninth by Tamsyn Muir
    - Carry On by Rainbow Rowell
  blurb: Dying of cancer, Rae accepts a chance to enter her sister's favourite fantasy series and wakes as the villainess, the night before her execution. She recruits minions with gusto. If only she had paid attention to book one.

- title: Mate
  author: Ali Hazelwood
  authorCountry: Italy
  year: 2025
  language: en
  series: Bride
  position: 2
  reach: 4
  tags: [romantasy, paranormal, romance, steamy, funny, fast-paced, found-family, adult]
  places: [United States]
  subjects: [werewolves, fated mates, forced proximity, grumpy and sunshine, hidden past]
  minAge: 18
  heat: explicit
  contentNotes: [violence, serious-illness]
  readAlikes:
    - Moon Called by Patricia Briggs
    - A Discovery of Witches by Deborah Harkness
    - Twilight by Stephenie Meyer
    - The Serpent and the Wings of Night by Carissa Broadbent
  blurb: Serena has gone public as the first human and Were hybrid, and every faction now wants her. The Alpha of the Northwest pack offers protection, while insisting that her being his mate is of no importance whatever.

- title: A Witch's Guide to Magical Innkeeping
  author: Sangu Mandanna
  authorCountry: England
  year: 2025
  pages: 352
  language: en
  reach: 3
  tags: [romantasy, fantasy, cosy, hopeful, medium-paced, witches, found-family, adult]
  places: [England]
  periods: [the present day]
  subjects: [witches, cosy fantasy, found family, hotel, depression, talking animals]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Spellshop by Sarah Beth Durst
    - The House in the Cerulean Sea by TJ Klune
    - Legends & Lattes by Travis Baldree
    - Half a Soul by Olivia Atwater
  blurb: Sera spent nearly all her magic resurrecting her great-aunt, and accidentally a rooster. Now she runs an enchanted Lancashire inn full of misfits, and a frosty historian may be able to translate the spell that would restore her.

- title: The Enchanted Greenhouse
  author: Sarah Beth Durst
  authorCountry: United States
  year: 2025
  pages: 384
  language: en
  series: Spellshop
  position: 2
  reach: 3
  tags: [romantasy, fantasy, cosy, hopeful, slow-paced, magic, found-family, adult]
  places: [an invented world]
  subjects: [cosy fantasy, gardening, grumpy and sunshine, island, winter, loneliness]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - Legends & Lattes by Travis Baldree
    - The Very Secret Society of Irregular Witches by Sangu Mandanna
    - The House in the Cerulean Sea by TJ Klune
    - Half a Soul by Olivia Atwater
  blurb: Turned into a statue for making a plant talk, Terlu wakes on a snowy island of failing magical greenhouses. The only gardener had asked for a sorcerer. He gets a chatty librarian, and bakes her honey cakes anyway.

- title: Rose in Chains
  author: Julie Soto
  authorCountry: United States
  year: 2025
  language: en
  series: The Evermore Trilogy
  position: 1
  reach: 3
  tags: [romantasy, fantasy, dark, steamy, medium-paced, enemies-to-lovers, war, adult]
  places: [an invented world]
  subjects: [dark romance, enemies to lovers, slavery, slow burn, dual timeline, princesses]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - Alchemised by SenLinYu
    - From Blood and Ash by Jennifer L. Armentrout
    - Gild by Raven Kennedy
    - The Serpent and the Wings of Night by Carissa Broadbent
  blurb: Her castle taken and her magic suppressed, Briony Rosewood is auctioned to the victors. The winning bid comes from the cold schoolfellow she once could not stop watching, whose household is not behaving as captors should.

- title: Shield of Sparrows
  author: Devney Perry
  authorCountry: United States
  year: 2025
  language: en
  series: Shield of Sparrows
  position: 1
  reach: 4
  tags: [romantasy, fantasy, tense, twisty, medium-paced, enemies-to-lovers, marriage, adult]
  places: [an invented world]
  subjects: [arranged marriage, monsters, enemies to lovers, slow burn, princesses, monster hunters]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - The Bridge Kingdom by Danielle L. Jensen
    - From Blood and Ash by Jennifer L. Armentrout
    - Quicksilver by Callie Hart
  blurb: Odessa is the overlooked princess, until a foreign prince claims her as his bride instead of her carefully trained sister. Told to spy, she travels into a country overrun by monsters, guarded by a warrior who delights in provoking her.

- title: Silver Elite
  author: Dani Francis
  year: 2025
  language: en
  series: Silver Elite
  position: 1
  reach: 4
  tags: [dystopian, romantasy, steamy, tense, fast-paced, enemies-to-lovers, school, adult]
  periods: [the future]
  subjects: [dystopia, psychic powers, enemies to lovers, training, spies, rebellion]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - Divergent by Veronica Roth
    - Fourth Wing by Rebecca Yarros
    - Shatter Me by Tahereh Mafi
    - Powerless by Lauren Roberts
  blurb: Wren is a psychic in a state that shoots them. One impossible rifle shot gets her conscripted into its top training programme, where she can spy for the uprising if she can stop noticing her commanding officer.

- title: Heartless Hunter
  author: Kristen Ciccarelli
  authorCountry: Canada
  alsoKnownAs:
    - The Crimson Moth by Kristen Ciccarelli
  year: 2024
  pages: 416
  language: en
  series: The Crimson Moth
  position: 1
  reach: 4
  tags: [romantasy, fantasy, tense, twisty, fast-paced, witches, enemies-to-lovers, young-adult]
  places: [an invented world]
  subjects: [witches, enemies to lovers, secret identity, cat and mouse, fake dating, revolution]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, death, self-harm]
  readAlikes:
    - Serpent & Dove by Shelby Mahurin
    - Powerless by Lauren Roberts
    - Divine Rivals by Rebecca Ross
    - One Dark Window by Rachel Gillig
  blurb: Rune plays an empty-headed socialite by day and smuggles condemned witches out by night. She courts the republic's best witch hunter for information. He courts her back, because he is almost certain who she is.

- title: Rebel Witch
  author: Kristen Ciccarelli
  authorCountry: Canada
  year: 2025
  language: en
  series: The Crimson Moth
  position: 2
  reach: 3
  tags: [romantasy, fantasy, tense, emotional, fast-paced, witches, enemies-to-lovers, young-adult]
  places: [an invented world]
  subjects: [witches, enemies to lovers, fake dating, forced proximity, rebellion]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Serpent & Dove by Shelby Mahurin
    - Powerless by Lauren Roberts
    - Divine Rivals by Rebecca Ross
    - The Bridge Kingdom by Danielle L. Jensen
  blurb: Rune has fled into the service of a witch queen who frightens her more than the purge did. Gideon comes to assassinate her and hesitates, leaving two people who have betrayed each other to attempt a truce.

- title: The Hurricane Wars
  author: Thea Guanzon
  authorCountry: Philippines
  year: 2023
  pages: 480
  language: en
  series: The Hurricane Wars
  position: 1
  reach: 3
  tags: [romantasy, fantasy, tense, atmospheric, medium-paced, enemies-to-lovers, war, marriage, adult]
  places: [an invented world]
  subjects: [enemies to lovers, arranged marriage, elemental magic, slow burn, empire, court intrigue]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - The Bridge Kingdom by Danielle L. Jensen
    - Shadow and Bone by Leigh Bardugo
    - Daughter of the Moon Goddess by Sue Lynn Tan
  blurb: Talasyn wields light for a losing army; Prince Alaric commands shadows and storm-driven warships. After trying hard to kill each other, they are pushed into a political betrothal in a matriarchal archipelago guarded by dragons.

- title: A River Enchanted
  author: Rebecca Ross
  authorCountry: United States
  year: 2022
  pages: 480
  language: en
  series: Elements of Cadence
  position: 1
  reach: 3
  tags: [fantasy, romantasy, mystery, atmospheric, emotional, slow-paced, music, family, adult]
  places: [an invented world]
  subjects: [Celtic mythology, music, island, rivals to lovers, missing persons, marriage of convenience]
  minAge: 16
  heat: open-door
  contentNotes: [violence, pregnancy-loss]
  readAlikes:
    - The Bear and the Nightingale by Katherine Arden
    - Uprooted by Naomi Novik
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - One Dark Window by Rachel Gillig
  blurb: Girls are vanishing from an island where the wind carries gossip. Jack is called home from the mainland by his childhood rival, now the laird's heir, because only a bard's harp can summon the spirits for questioning.

- title: A Fire Endless
  author: Rebecca Ross
  authorCountry: United States
  year: 2022
  pages: 496
  language: en
  series: Elements of Cadence
  position: 2
  reach: 2
  tags: [fantasy, romantasy, atmospheric, emotional, slow-paced, music, family, adult]
  places: [an invented world]
  subjects: [Celtic mythology, music, island, curses, marriage, elemental magic]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - The Bear and the Nightingale by Katherine Arden
    - Uprooted by Naomi Novik
    - Spinning Silver by Naomi Novik
    - One Dark Window by Rachel Gillig
  blurb: A blight is spreading through the orchards, and the two clans of Cadence are further apart than ever. Jack crosses into the sunless west with his harp, as the king of the north wind sets out to subdue the whole isle.

- title: A Marvellous Light
  author: Freya Marske
  authorCountry: Australia
  year: 2021
  pages: 377
  language: en
  series: The Last Binding
  position: 1
  reach: 3
  tags: [romantasy, fantasy, historical-fiction, steamy, atmospheric, medium-paced, lgbtq, magic, adult]
  places: [England]
  periods: [the 1900s]
  subjects: [gay love, historical fantasy, hidden magical world, curses, country house, opposites attract]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, death]
  readAlikes:
    - Half a Soul by Olivia Atwater
    - Jonathan Strange & Mr Norrell by Susanna Clarke
    - Carry On by Rainbow Rowell
    - The Undertaking of Hart and Mercy by Megan Bannen
  blurb: A clerical error makes a sunny Edwardian baronet the government's liaison to magicians he did not know existed. Cursed on his first day, he must rely on a prickly, bookish counterpart and survive a house party with a murderous hedge maze.

- title: The Jasad Heir
  author: Sara Hashem
  authorCountry: United States
  year: 2023
  pages: 523
  language: en
  series: The Scorched Throne
  position: 1
  reach: 2
  tags: [epic-fantasy, romantasy, fantasy, tense, dark, medium-paced, enemies-to-lovers, court-intrigue, adult]
  places: [an invented world]
  subjects: [enemies to lovers, secret identity, forbidden magic, tournament, slow burn, political intrigue]
  minAge: 16
  heat: none
  contentNotes: [child-abuse, violence, torture, death]
  readAlikes:
    - The City of Brass by S.A. Chakraborty
    - An Ember in the Ashes by Sabaa Tahir
    - The Jasmine Throne by Tasha Suri
    - Throne of Glass by Sarah J. Maas
  blurb: "The lost heir of a burned kingdom wants only to stay an apothecary's apprentice. The enemy prince who hunts her people senses her magic, and offers a deal: compete as his champion, as bait for the rebels."

- title: Paladin's Strength
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2021
  language: en
  series: The Saint of Steel
  position: 2
  reach: 2
  tags: [romantasy, fantasy, funny, hopeful, medium-paced, found-family, adult]
  places: [an invented world]
  subjects: [knights, shapeshifters, journey, slow burn, banter, rescue]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Undertaking of Hart and Mercy by Megan Bannen
    - Radiance by Grace Draven
    - The Curse of Chalion by Lois McMaster Bujold
    - Legends & Lattes by Travis Baldree
  blurb: Istvhan is tracking a series of beheadings when he accidentally acquires a very large nun. Clara is following the raiders who took her sisters, and has left out one important fact about her order.

- title: The Book of Azrael
  author: Amber V. Nicole
  authorCountry: United States
  year: 2022
  language: en
  series: Gods & Monsters
  position: 1
  reach: 3
  tags: [romantasy, fantasy, dark, steamy, medium-paced, enemies-to-lovers, mythology, adult]
  places: [an invented world]
  subjects: [enemies to lovers, gods, morally grey hero, slow burn, sisters, quest]
  minAge: 18
  heat: open-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - House of Earth and Blood by Sarah J. Maas
    - From Blood and Ash by Jennifer L. Armentrout
    - Quicksilver by Callie Hart
    - The Serpent and the Wings of Night by Carissa Broadbent
  blurb: Dianna became a monster a thousand years ago to save her sister, and has done her maker's killing since. His hunt for a relic draws a god-king out of seclusion, and she ends up on a road trip with the World Ender.

- title: Trial of the Sun Queen
  author: Nisha J. Tuli
  authorCountry: Canada
  year: 2022
  language: en
  series: Artefacts of Ouranos
  position: 1
  reach: 3
  tags: [romantasy, fantasy, tense, steamy, fast-paced, court-intrigue, survival, adult]
  places: [an invented world]
  subjects: [fae, tournament, deadly games, prison, court intrigue]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Throne of Glass by Sarah J. Maas
    - The Selection by Kiera Cass
    - A Court of Thorns and Roses by Sarah J. Maas
    - Powerless by Lauren Roberts
  blurb: After twelve years in the Aurora King's prison, Lor wakes in a golden palace as one of ten contestants for the Sun King's hand. Winning could free her siblings, though nobody will say why a convict was chosen.

- title: Immortal Dark
  author: Tigest Girma
  authorCountry: Ethiopia
  year: 2024
  pages: 432
  language: en
  series: Immortal Dark Trilogy
  position: 1
  reach: 3
  tags: [romantasy, gothic, fantasy, dark, tense, medium-paced, vampires, school, enemies-to-lovers, young-adult]
  periods: [the present day]
  subjects: [vampires, dark academia, enemies to lovers, sisters, morally grey hero, missing persons]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death, suicide]
  readAlikes:
    - Ninth House by Leigh Bardugo
    - Legendborn by Tracy Deonn
    - The Cruel Prince by Holly Black
    - Vampire Academy by Richelle Mead
  blurb: Kidan is sure that the vampire bound to her family took her sister. To get at him she enrols in a hidden university where African bloodlines study to inherit their immortals, and has to share a house with him.

- title: Dark Lover
  author: J.R. Ward
  authorCountry: United States
  otherTitles:
    es: [Amante oscuro]
    de: [Nachtjagd]
    fr: [L'Amant ténébreux]
    pt: [Amante sombrio]
  year: 2005
  pages: 393
  language: en
  series: Black Dagger Brotherhood
  position: 1
  reach: 4
  tags: [paranormal, romance, urban-fantasy, steamy, dark, fast-paced, vampires, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [vampires, fated mates, hidden magical world, found family, blindness]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - A Hunger Like No Other by Kresley Cole
    - Halfway to the Grave by Jeaniene Frost
    - Bride by Ali Hazelwood
    - From Blood and Ash by Jennifer L. Armentrout
  blurb: Wrath, the last pure-bred vampire, is nearly blind and refuses to be king. A dead comrade's half-human daughter is about to go through the change and has no idea. The enemy, soulless and pale, smell of baby powder.

- title: Lover Eternal
  author: J.R. Ward
  authorCountry: United States
  year: 2006
  pages: 441
  language: en
  series: Black Dagger Brotherhood
  position: 2
  reach: 4
  tags: [paranormal, romance, urban-fantasy, steamy, emotional, fast-paced, vampires, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [vampires, curses, cancer, fated mates, found family]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, death, serious-illness]
  readAlikes:
    - A Hunger Like No Other by Kresley Cole
    - Fantasy Lover by Sherrilyn Kenyon
    - Slave to Sensation by Nalini Singh
    - Bride by Ali Hazelwood
  blurb: Rhage is the Brotherhood's best fighter and biggest eater, and is cursed to turn into a monster when he loses control. Only the voice of Mary Luce calms it. She is human, forbidden, and has just heard that her leukaemia is back.

- title: Lover Awakened
  author: J.R. Ward
  authorCountry: United States
  year: 2006
  pages: 434
  language: en
  series: Black Dagger Brotherhood
  position: 3
  reach: 4
  tags: [paranormal, romance, urban-fantasy, dark, steamy, fast-paced, vampires, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [vampires, trauma, rescue, twins, slavery, fated mates]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, torture, death, self-harm, addiction]
  readAlikes:
    - A Hunger Like No Other by Kresley Cole
    - A Court of Silver Flames by Sarah J. Maas
    - Angels' Blood by Nalini Singh
    - Fantasy Lover by Sherrilyn Kenyon
  blurb: Zsadist spent a century as a blood slave, cannot read and cannot bear to be touched. For six weeks he has been searching for Bella, an aristocrat whom the enemy is keeping in a pipe in the ground. Finding her is the easier part.

- title: Lover Revealed
  author: J.R. Ward
  authorCountry: United States
  year: 2007
  language: en
  series: Black Dagger Brotherhood
  position: 4
  reach: 4
  tags: [paranormal, romance, urban-fantasy, dark, steamy, fast-paced, vampires, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [vampires, prophecy, outsider, male friendship, forbidden love]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, death, addiction]
  readAlikes:
    - Slave to Sensation by Nalini Singh
    - Halfway to the Grave by Jeaniene Frost
    - A Hunger Like No Other by Kresley Cole
    - House of Earth and Blood by Sarah J. Maas
  blurb: Butch, a former homicide detective, is the only human in the Brotherhood's house and is not allowed to fight. Then the enemy takes him and sends him back with something inside. Marissa, shunned by vampire high society, walks into his quarantine room.

- title: Lover Unbound
  author: J.R. Ward
  authorCountry: United States
  year: 2007
  language: en
  series: Black Dagger Brotherhood
  position: 5
  reach: 4
  tags: [paranormal, romance, urban-fantasy, dark, steamy, fast-paced, vampires, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [vampires, doctors and nurses, BDSM, kidnapping, fate]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, torture, death]
  readAlikes:
    - Angels' Blood by Nalini Singh
    - A Hunger Like No Other by Kresley Cole
    - Darkfever by Karen Marie Moning
    - Quicksilver by Callie Hart
  blurb: Shot in an alley, Vishous is taken to a human hospital, where Dr Jane Whitcomb repairs his six-chambered heart. When his brothers fetch him he insists on bringing the surgeon. His mother, newly revealed, has other plans for him.

- title: Lover Enshrined
  author: J.R. Ward
  authorCountry: United States
  year: 2008
  language: en
  series: Black Dagger Brotherhood
  position: 6
  reach: 3
  tags: [paranormal, romance, urban-fantasy, dark, steamy, medium-paced, vampires, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [vampires, addiction, arranged marriage, twins, guilt]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, torture, death, addiction]
  readAlikes:
    - Angels' Blood by Nalini Singh
    - Darkfever by Karen Marie Moning
    - A Hunger Like No Other by Kresley Cole
    - House of Earth and Blood by Sarah J. Maas
  blurb: Phury has volunteered to father the next generation of warriors on forty priestesses, and after five months has not touched the first. He stays in his room and smokes. Cormia, raised in a world without colour, is discovering that she has preferences.

- title: Lover Avenged
  author: J.R. Ward
  authorCountry: United States
  year: 2009
  language: en
  series: Black Dagger Brotherhood
  position: 7
  reach: 3
  tags: [paranormal, romance, urban-fantasy, dark, steamy, medium-paced, vampires, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [vampires, morally grey hero, blackmail, secret identity, drug trade, doctors and nurses]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, torture, death, addiction]
  readAlikes:
    - Darkfever by Karen Marie Moning
    - Angels' Blood by Nalini Singh
    - Rhapsodic by Laura Thalassa
    - The Serpent and the Wings of Night by Carissa Broadbent
  blurb: Rehvenge runs a nightclub and the city's drug trade, and injects himself numb to hide what the other half of his blood is. A nurse notices the state of his arm. In the same week, he is asked to assassinate the king.

- title: Lover Mine
  author: J.R. Ward
  authorCountry: United States
  year: 2010
  language: en
  series: Black Dagger Brotherhood
  position: 8
  reach: 3
  tags: [paranormal, romance, urban-fantasy, dark, steamy, medium-paced, vampires, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [vampires, revenge, trauma, assassins, kidnapping, disability]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, torture, death, self-harm]
  readAlikes:
    - Halfway to the Grave by Jeaniene Frost
    - Angels' Blood by Nalini Singh
    - A Court of Silver Flames by Sarah J. Maas
    - A Hunger Like No Other by Kresley Cole
  blurb: John Matthew, the mute foundling who grew into a warrior, is tearing up Caldwell in search of Xhex, the assassin who sent him away. His old school bully has her behind a barrier that nobody can see. She intends to do the killing herself.

- title: Dead Until Dark
  author: Charlaine Harris
  authorCountry: United States
  otherTitles:
    es: [Muerto hasta el anochecer]
    de: [Vorübergehend tot]
    fr: [Quand le danger rôde]
    it: [Finché non cala il buio]
    pt: [Morto até o anoitecer, Sangue Fresco]
  year: 2001
  pages: 292
  language: en
  series: Sookie Stackhouse
  position: 1
  reach: 5
  tags: [paranormal, romance, mystery, urban-fantasy, funny, fast-paced, vampires, small-town, adult]
  places: [Louisiana]
  periods: [the present day]
  subjects: [vampires, psychic powers, small town, whodunit, amateur sleuth]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, violence, death, animal-death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Halfway to the Grave by Jeaniene Frost
    - One for the Money by Janet Evanovich
    - Twilight by Stephenie Meyer
  blurb: Sookie Stackhouse, a Louisiana waitress, hears everybody's thoughts, which ruins dating. Then the bar gets its first vampire, who is called Bill and is blissfully silent. Local women with bite marks start turning up strangled.

- title: Living Dead in Dallas
  author: Charlaine Harris
  authorCountry: United States
  year: 2002
  pages: 291
  language: en
  series: Sookie Stackhouse
  position: 2
  reach: 4
  tags: [paranormal, romance, mystery, urban-fantasy, funny, fast-paced, vampires, adult]
  places: [Texas, Louisiana]
  periods: [the present day]
  subjects: [vampires, psychic powers, missing persons, religious extremism, amateur sleuth]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, death, suicide]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Halfway to the Grave by Jeaniene Frost
    - Storm Front by Jim Butcher
    - One for the Money by Janet Evanovich
  blurb: The cook from Merlotte's is found dead in a detective's car, and a maenad uses Sookie's back to leave a message. She is then lent to the vampires of Dallas, who have mislaid one of their number and suspect a church.

- title: Club Dead
  author: Charlaine Harris
  authorCountry: United States
  year: 2003
  language: en
  series: Sookie Stackhouse
  position: 3
  reach: 4
  tags: [paranormal, romance, mystery, urban-fantasy, tense, fast-paced, vampires, adult]
  places: [Mississippi]
  periods: [the present day]
  subjects: [vampires, werewolves, psychic powers, rescue, betrayal]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Halfway to the Grave by Jeaniene Frost
    - Magic Bites by Ilona Andrews
    - Dark Lover by J.R. Ward
  blurb: Bill has been glued to his computer, and now he has vanished in Mississippi with an old flame. Sookie goes undercover in a Jackson nightclub on the arm of a werewolf surveyor, undecided whether to save her boyfriend or stake him.

- title: Dead to the World
  author: Charlaine Harris
  authorCountry: United States
  year: 2004
  language: en
  series: Sookie Stackhouse
  position: 4
  reach: 4
  tags: [paranormal, romance, mystery, urban-fantasy, funny, steamy, fast-paced, vampires, witches, adult]
  places: [Louisiana]
  periods: [the present day]
  subjects: [vampires, amnesia, witches, forced proximity, missing persons]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Halfway to the Grave by Jeaniene Frost
    - Moon Called by Patricia Briggs
    - Bride by Ali Hazelwood
    - Dark Lover by J.R. Ward
  blurb: Driving home at New Year, Sookie finds the vampire Eric running barefoot down the road with no idea who he is. Amnesia has made him sweet. She agrees to hide him from the witches responsible, and next day her brother disappears.

- title: Dead as a Doornail
  author: Charlaine Harris
  authorCountry: United States
  year: 2005
  language: en
  series: Sookie Stackhouse
  position: 5
  reach: 4
  tags: [paranormal, mystery, urban-fantasy, funny, fast-paced, vampires, small-town, adult]
  places: [Louisiana]
  periods: [the present day]
  subjects: [shapeshifters, werewolves, vampires, whodunit, psychic powers]
  minAge: 16
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Storm Front by Jim Butcher
    - One for the Money by Janet Evanovich
    - Magic Bites by Ilona Andrews
  blurb: A sniper is picking off the shapeshifters of Bon Temps, and suspicion falls on Sookie's brother. Somebody sets fire to her kitchen, the new barman is a vampire pirate, and the Shreveport werewolves want her at their leadership contest.

- title: Definitely Dead
  author: Charlaine Harris
  authorCountry: United States
  year: 2006
  language: en
  series: Sookie Stackhouse
  position: 6
  reach: 4
  tags: [paranormal, romance, mystery, urban-fantasy, funny, fast-paced, vampires, adult]
  places: [New Orleans]
  periods: [the present day]
  subjects: [vampires, witches, inheritance, shapeshifters, psychic powers]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Halfway to the Grave by Jeaniene Frost
    - Magic Bites by Ilona Andrews
    - A Discovery of Witches by Deborah Harkness
  blurb: Sookie goes to New Orleans to clear the flat of her cousin Hadley, late favourite of the vampire queen. There is a body in the cupboard and a royal bracelet missing. She has started seeing a weretiger, and learns something unwelcome about Bill.

- title: All Together Dead
  author: Charlaine Harris
  authorCountry: United States
  year: 2007
  language: en
  series: Sookie Stackhouse
  position: 7
  reach: 4
  tags: [paranormal, mystery, urban-fantasy, romance, tense, fast-paced, vampires, adult]
  places: [the Midwest]
  periods: [the present day]
  subjects: [vampires, political intrigue, hotel, psychic powers, terrorism]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Storm Front by Jim Butcher
    - Magic Bites by Ilona Andrews
    - Halfway to the Grave by Jeaniene Frost
  blurb: Weakened by Hurricane Katrina and facing trial, the Queen of Louisiana takes her telepath to a vampire summit in a pyramid-shaped hotel on Lake Michigan. Delegates are being murdered, and nobody will claim one of the suitcases.

- title: From Dead to Worse
  author: Charlaine Harris
  authorCountry: United States
  year: 2008
  language: en
  series: Sookie Stackhouse
  position: 8
  reach: 4
  tags: [paranormal, urban-fantasy, mystery, funny, fast-paced, vampires, family, adult]
  places: [Louisiana]
  periods: [the present day]
  subjects: [vampires, werewolves, fae, family secrets, political intrigue]
  minAge: 16
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Magic Bites by Ilona Andrews
    - Halfway to the Grave by Jeaniene Frost
    - Storm Front by Jim Butcher
  blurb: Sookie's boyfriend has gone missing, the werewolves are heading for war and the vampires of Nevada have their eye on Louisiana. In the middle of it she is taken to dinner to meet a great-grandfather, who is a fairy prince.

- title: Dead and Gone
  author: Charlaine Harris
  authorCountry: United States
  year: 2009
  language: en
  series: Sookie Stackhouse
  position: 9
  reach: 4
  tags: [paranormal, urban-fantasy, mystery, romance, dark, fast-paced, vampires, adult]
  places: [Louisiana]
  periods: [the present day]
  subjects: [fae, shapeshifters, vampires, murder, psychic powers]
  minAge: 17
  heat: open-door
  contentNotes: [violence, torture, death, pregnancy-loss]
  readAlikes:
    - Darkfever by Karen Marie Moning
    - Moon Called by Patricia Briggs
    - Magic Bites by Ilona Andrews
    - Dark Lover by J.R. Ward
  blurb: The shapeshifters announce themselves on live television, and soon one is found crucified behind Merlotte's. The FBI would like a word with Sookie, and a war among the fairies has made lemon juice and an iron trowel worth keeping to hand.

- title: A Hunger Like No Other
  author: Kresley Cole
  authorCountry: United States
  year: 2006
  language: en
  series: Immortals After Dark
  position: 1
  reach: 3
  tags: [paranormal, romance, steamy, dark, fast-paced, vampires, enemies-to-lovers, adult]
  places: [Paris, Scotland]
  periods: [the present day]
  subjects: [fated mates, werewolves, vampires, kidnapping, enemies to lovers]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, torture]
  readAlikes:
    - Dark Lover by J.R. Ward
    - Bride by Ali Hazelwood
    - Slave to Sensation by Nalini Singh
    - Fantasy Lover by Sherrilyn Kenyon
  blurb: Chained in fire under Paris for 150 years, the king of the werewolves scents his mate in the street above and tears off a leg to reach her. She is a timid half-vampire, the species that put him there. Her aunts are Valkyries.

- title: Fantasy Lover
  author: Sherrilyn Kenyon
  authorCountry: United States
  year: 2002
  language: en
  reach: 3
  tags: [paranormal, romance, steamy, funny, fast-paced, mythology, adult]
  places: [New Orleans]
  periods: [the present day]
  subjects: [curses, Greek mythology, gods, forced proximity, immortality]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, child-death]
  readAlikes:
    - Dark Lover by J.R. Ward
    - A Hunger Like No Other by Kresley Cole
    - A Touch of Darkness by Scarlett St. Clair
    - Neon Gods by Katee Robert
  blurb: A Macedonian general has spent two thousand years shut in a book, let out a month at a time to please whichever woman summons him. Grace, a New Orleans sex therapist, does it as a drunken joke. She is the first to offer him clothes and dinner.

- title: Slave to Sensation
  author: Nalini Singh
  authorCountry: New Zealand
  year: 2006
  language: en
  series: Psy-Changeling
  position: 1
  reach: 3
  tags: [paranormal, romance, steamy, tense, fast-paced, adult]
  places: [San Francisco]
  periods: [the near future]
  subjects: [shapeshifters, psychic powers, forbidden love, serial killers, fated mates]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, death]
  readAlikes:
    - Bride by Ali Hazelwood
    - Burn for Me by Ilona Andrews
    - Dark Lover by J.R. Ward
    - Moon Called by Patricia Briggs
  blurb: The Psy have trained all emotion out of themselves, and Sascha will have her mind wiped if they learn that it did not take. She is sent to negotiate a building deal with a leopard changeling, who is really hunting a killer among her people.

- title: Angels' Blood
  author: Nalini Singh
  authorCountry: New Zealand
  year: 2009
  language: en
  series: Guild Hunter
  position: 1
  reach: 3
  tags: [paranormal, romance, urban-fantasy, dark, steamy, fast-paced, vampires, adult]
  places: [New York City]
  subjects: [angels, vampires, monster hunters, strong heroine, immortality]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - House of Earth and Blood by Sarah J. Maas
    - Magic Bites by Ilona Andrews
    - Halfway to the Grave by Jeaniene Frost
    - Dark Lover by J.R. Ward
  blurb: Elena Deveraux tracks runaway vampires by scent and returns them to the angels who own them. Raphael, Archangel of New York, summons her to his roof for a job that she cannot refuse or expect to survive. The quarry is another archangel.

- title: Halfway to the Grave
  author: Jeaniene Frost
  authorCountry: United States
  year: 2007
  language: en
  series: Night Huntress
  position: 1
  reach: 4
  tags: [paranormal, romance, urban-fantasy, funny, steamy, fast-paced, vampires, adult]
  places: [Ohio]
  periods: [the present day]
  subjects: [vampires, monster hunters, enemies to lovers, training, banter]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Dead Until Dark by Charlaine Harris
    - Dark Lover by J.R. Ward
    - Magic Bites by Ilona Andrews
    - Vampire Academy by Richelle Mead
  blurb: Half-vampire Cat picks up the undead in Ohio bars and stakes them, to please her mother. Then she tries it on Bones, an English bounty hunter, and wakes chained in his cave. He offers to train her properly and use her as bait.

- title: One Foot in the Grave
  author: Jeaniene Frost
  authorCountry: United States
  year: 2008
  language: en
  series: Night Huntress
  position: 2
  reach: 3
  tags: [paranormal, romance, urban-fantasy, funny, steamy, fast-paced, vampires, adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [vampires, second-chance romance, monster hunters, assassins, banter]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - Angels' Blood by Nalini Singh
    - Dead to the World by Charlaine Harris
    - Burn for Me by Ilona Andrews
    - Lover Eternal by J.R. Ward
  blurb: Four years on, Cat leads a secret government unit and is known to vampires as the Red Reaper. Someone has put a price on her head. She turns up to be a bridesmaid and finds that the man she ran away from is one of the ushers.

- title: Darkfever
  author: Karen Marie Moning
  authorCountry: United States
  year: 2006
  language: en
  series: Fever
  position: 1
  reach: 4
  tags: [urban-fantasy, paranormal, romantasy, dark, atmospheric, fast-paced, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [fae, slow burn, sisters, magical objects, bookshops, morally grey hero]
  minAge: 17
  heat: none
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - House of Earth and Blood by Sarah J. Maas
    - Magic Bites by Ilona Andrews
    - Rhapsodic by Laura Thalassa
    - Dead Until Dark by Charlaine Harris
  blurb: Mac, a Georgia bartender with a pink wardrobe, flies to Dublin to find out who killed her sister, and discovers that she can see the Fae. A hostile bookseller called Jericho Barrons tells her to go home, then finds a use for her.

- title: Bloodfever
  author: Karen Marie Moning
  authorCountry: United States
  year: 2007
  language: en
  series: Fever
  position: 2
  reach: 3
  tags: [urban-fantasy, paranormal, romantasy, dark, tense, fast-paced, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [fae, slow burn, magical objects, morally grey hero, revenge]
  minAge: 17
  heat: none
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Angels' Blood by Nalini Singh
    - Magic Bites by Ilona Andrews
    - House of Earth and Blood by Sarah J. Maas
    - The Cruel Prince by Holly Black
  blurb: Mac now lives over the bookshop, with every light on against the things that eat the neighbourhood. Barrons wants her to track a million-year-old book, and so does a Fae prince. An afternoon in the prince's company costs her a month.

- title: Burn for Me
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2014
  language: en
  series: Hidden Legacy
  position: 1
  reach: 3
  tags: [paranormal, romance, urban-fantasy, funny, tense, fast-paced, magic, family, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [private detective, slow burn, superpowers, banter, billionaire romance, strong heroine]
  minAge: 16
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Slave to Sensation by Nalini Singh
    - Moon Called by Patricia Briggs
    - House of Earth and Blood by Sarah J. Maas
    - Magic Bites by Ilona Andrews
  blurb: Nevada Baylor can tell when people lie, and runs the family detective agency from a Houston warehouse where her grandmother repairs tanks. Forced to bring in a fire-raising heir, she is kidnapped by Mad Rogan, who can cut buildings in half.

- title: Poison Study
  author: Maria V. Snyder
  authorCountry: United States
  year: 2005
  language: en
  series: Study
  position: 1
  reach: 4
  tags: [romantasy, fantasy, tense, fast-paced, magic, court-intrigue, young-adult]
  places: [an invented world]
  subjects: [slow burn, assassins, forbidden magic, political intrigue, training, trauma]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, violence, torture, death]
  readAlikes:
    - Graceling by Kristin Cashore
    - Throne of Glass by Sarah J. Maas
    - The Bridge Kingdom by Danielle L. Jensen
    - An Ember in the Ashes by Sabaa Tahir
  blurb: Due to hang for murder, Yelena is offered the post of the Commander's food taster. To stop her running, the spymaster feeds her a poison that needs a daily antidote. She is also showing signs of magic, which is another capital offence.

- title: Daughter of the Forest
  author: Juliet Marillier
  authorCountry: New Zealand
  year: 1999
  language: en
  series: Sevenwaters
  position: 1
  reach: 3
  tags: [romantasy, fantasy, emotional, atmospheric, slow-paced, fairy-tale, family, adult]
  places: [Ireland, England]
  periods: [the Middle Ages]
  subjects: [retelling, Celtic mythology, curses, siblings, slow burn, historical fantasy]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, torture, death, animal-death]
  readAlikes:
    - Six Crimson Cranes by Elizabeth Lim
    - Uprooted by Naomi Novik
    - The Bear and the Nightingale by Katherine Arden
    - A River Enchanted by Rebecca Ross
  blurb: Sorcha's stepmother turns her six brothers into swans. To free them she must weave six shirts from a plant that shreds her hands, and make no sound until she has finished. Partway through, she is carried off to Britain by the enemy.

- title: A Soul to Keep
  author: Opal Reyne
  authorCountry: Australia
  year: 2022
  language: en
  series: Duskwalker Brides
  position: 1
  reach: 3
  tags: [romantasy, fantasy, steamy, dark, slow-paced, adult]
  places: [an invented world]
  subjects: [monster romance, demons, forest, loneliness, slow burn, outsider]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, death]
  readAlikes:
    - Radiance by Grace Draven
    - For the Wolf by Hannah Whitten
    - Ice Planet Barbarians by Ruby Dixon
    - Pestilence by Laura Thalassa
  blurb: Reia's village thinks her bad luck, and hands her to the skull-headed Duskwalker in return for ten years' protection from demons. His previous offerings all ran or got eaten. He has a cottage, a vegetable garden and a dreadful loneliness.

- title: Ice Planet Barbarians
  author: Ruby Dixon
  authorCountry: United States
  year: 2015
  language: en
  series: Ice Planet Barbarians
  position: 1
  reach: 4
  tags: [romance, science-fiction, steamy, lighthearted, fast-paced, aliens, survival, adult]
  places: [another planet]
  subjects: [monster romance, aliens, fated mates, survival, culture clash]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - A Soul to Keep by Opal Reyne
    - Radiance by Grace Draven
    - Bride by Ali Hazelwood
    - A Hunger Like No Other by Kresley Cole
  blurb: Abducted by aliens and dumped on a frozen planet in her pyjamas, Georgie goes to find help for the other women. She finds Vektal, who is seven feet tall, blue and horned, and whose resident parasite has started purring at her.

- title: Dead in the Family
  author: Charlaine Harris
  authorCountry: United States
  year: 2010
  pages: 311
  language: en
  series: Sookie Stackhouse
  position: 10
  reach: 3
  tags: [paranormal, urban-fantasy, mystery, romance, dark, medium-paced, vampires, adult]
  places: [Louisiana]
  periods: [the present day]
  subjects: [vampires, fae, werewolves, psychic powers, trauma]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death, child-abuse]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Halfway to the Grave by Jeaniene Frost
    - Guilty Pleasures by Laurell K. Hamilton
    - Dead Witch Walking by Kim Harrison
  blurb: Sookie is convalescing from the fairy war, and everybody's relations choose this moment to call. Her cousin Claude moves in, Eric's maker arrives with a deranged Romanov in tow, and someone has buried a fresh body in her woods.

- title: Dead Reckoning
  author: Charlaine Harris
  authorCountry: United States
  year: 2011
  pages: 325
  language: en
  series: Sookie Stackhouse
  position: 11
  reach: 3
  tags: [paranormal, urban-fantasy, mystery, romance, tense, fast-paced, vampires, adult]
  places: [Louisiana]
  periods: [the present day]
  subjects: [vampires, fae, family secrets, psychic powers, magical objects]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Halfway to the Grave by Jeaniene Frost
    - Guilty Pleasures by Laurell K. Hamilton
    - Dead Witch Walking by Kim Harrison
  blurb: Someone firebombs Merlotte's during Sookie's shift, and Eric and Pam are plotting to kill their overlord. Clearing out the attic ought to be restful, but her grandmother has left a letter in a desk, with a fairy gift.

- title: Deadlocked
  author: Charlaine Harris
  authorCountry: United States
  year: 2012
  pages: 327
  language: en
  series: Sookie Stackhouse
  position: 12
  reach: 3
  tags: [paranormal, urban-fantasy, mystery, romance, tense, medium-paced, vampires, adult]
  places: [Louisiana]
  periods: [the present day]
  subjects: [vampires, murder, fae, wishes, psychic powers]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Halfway to the Grave by Jeaniene Frost
    - Guilty Pleasures by Laurell K. Hamilton
    - Dead Witch Walking by Kim Harrison
  blurb: The vampire king is visiting when a girl whose blood Eric has just drunk turns up dead on his lawn. Sookie investigates, without much goodwill, while a growing number of people hunt for the single wish hidden in her house.

- title: Dead Ever After
  author: Charlaine Harris
  authorCountry: United States
  year: 2013
  pages: 338
  language: en
  series: Sookie Stackhouse
  position: 13
  reach: 3
  tags: [paranormal, urban-fantasy, mystery, romance, tense, medium-paced, vampires, adult]
  places: [Louisiana]
  periods: [the present day]
  subjects: [vampires, murder, revenge, shapeshifters, psychic powers]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Halfway to the Grave by Jeaniene Frost
    - Guilty Pleasures by Laurell K. Hamilton
    - Dead Witch Walking by Kim Harrison
  blurb: A former friend is found strangled behind Merlotte's, and Sookie is arrested. Old enemies have clubbed together, the vampires are keeping their distance, and she finds out who in Bon Temps will stand bail.

- title: Guilty Pleasures
  author: Laurell K. Hamilton
  authorCountry: United States
  year: 1993
  pages: 355
  language: en
  series: Anita Blake, Vampire Hunter
  position: 1
  reach: 3
  tags: [paranormal, urban-fantasy, horror, dark, tense, fast-paced, vampires, adult]
  places: [Missouri]
  subjects: [vampires, necromancy, monster hunters, zombies, strong heroine, murder]
  minAge: 17
  contentNotes: [violence, gore, torture, death, sexual-violence]
  readAlikes:
    - Dead Until Dark by Charlaine Harris
    - Dead Witch Walking by Kim Harrison
    - Magic Bites by Ilona Andrews
    - Storm Front by Jim Butcher
    - Halfway to the Grave by Jeaniene Frost
  blurb: Anita Blake raises the dead for a fee and executes vampires when there is a warrant. Now someone is killing the undead of St Louis without one, and their master, a thousand years old with the face of a child, insists on hiring her.

- title: Dead Witch Walking
  author: Kim Harrison
  realNames: [Dawn Cook]
  authorCountry: United States
  year: 2004
  pages: 416
  language: en
  series: The Hollows
  position: 1
  reach: 3
  tags: [paranormal, urban-fantasy, funny, tense, fast-paced, witches, vampires, adult]
  places: [Ohio]
  periods: [the present day]
  subjects: [witches, vampires, demons, private detective, found family, alternate history]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Guilty Pleasures by Laurell K. Hamilton
    - Storm Front by Jim Butcher
    - Dead Until Dark by Charlaine Harris
  blurb: Rachel Morgan, a witch, quits Cincinnati's supernatural police, who respond by putting a price on her head. She sets up in an old church with a vampire who is off blood and a pixy with dozens of children, and goes after a drug lord to buy her way clear.

- title: Bitten
  author: Kelley Armstrong
  authorCountry: Canada
  year: 2001
  pages: 436
  language: en
  series: Women of the Otherworld
  position: 1
  reach: 3
  tags: [paranormal, urban-fantasy, romance, dark, tense, fast-paced, adult]
  places: [New York State, Toronto]
  subjects: [werewolves, second-chance romance, strong heroine, found family, murder]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death, child-abuse]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Halfway to the Grave by Jeaniene Frost
    - Bride by Ali Hazelwood
    - Dead Witch Walking by Kim Harrison
  blurb: Elena is the only female werewolf in the world and is trying hard to be a Toronto journalist with a nice boyfriend. Bodies on the Pack's land call her back to upstate New York, and to the man who bit her without asking.

- title: Soulless
  author: Gail Carriger
  authorCountry: United States
  year: 2009
  pages: 357
  language: en
  series: Parasol Protectorate
  position: 1
  reach: 3
  tags: [paranormal, fantasy, romance, funny, lighthearted, fast-paced, vampires, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [steampunk, werewolves, vampires, comedy of manners, banter]
  minAge: 16
  heat: open-door
  contentNotes: [violence]
  readAlikes:
    - Half a Soul by Olivia Atwater
    - A Marvellous Light by Freya Marske
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - Dead Until Dark by Charlaine Harris
  blurb: Alexia Tarabotti is a spinster, half Italian and without a soul, and only the last can be kept quiet. When she kills an ill-mannered vampire with her parasol, the Queen sends a large Scottish werewolf to look into it.

- title: Lover Unleashed
  author: J.R. Ward
  authorCountry: United States
  year: 2011
  pages: 489
  language: en
  series: Black Dagger Brotherhood
  position: 9
  reach: 3
  tags: [paranormal, romance, urban-fantasy, dark, steamy, medium-paced, vampires, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [vampires, doctors and nurses, twins, forbidden love, troubled marriage]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, self-harm, torture]
  readAlikes:
    - Halfway to the Grave by Jeaniene Frost
    - Angels' Blood by Nalini Singh
    - A Hunger Like No Other by Kresley Cole
    - The Darkest Night by Gena Showalter
  blurb: Vishous's twin Payne, free after centuries of her mother's keeping, has broken her spine. The Brotherhood fetches a human surgeon, meaning to wipe his memory afterwards. Patient and doctor both come to object.

- title: Lover Reborn
  author: J.R. Ward
  authorCountry: United States
  year: 2012
  pages: 572
  language: en
  series: Black Dagger Brotherhood
  position: 10
  reach: 3
  tags: [paranormal, romance, urban-fantasy, emotional, steamy, medium-paced, vampires, grief, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [vampires, grief, angels, trauma, starting over]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, suicide, sexual-violence]
  readAlikes:
    - Halfway to the Grave by Jeaniene Frost
    - Angels' Blood by Nalini Singh
    - A Hunger Like No Other by Kresley Cole
    - The Darkest Night by Gena Showalter
  blurb: Tohrment lives only to fight and to mourn. A fallen angel with a taste for daytime television tells him that his grief is trapping his dead mate between worlds, and points him towards a hooded servant who calls herself No'One.

- title: Faefever
  author: Karen Marie Moning
  authorCountry: United States
  year: 2008
  pages: 327
  language: en
  series: Fever
  position: 3
  reach: 3
  tags: [paranormal, urban-fantasy, romance, dark, tense, fast-paced, magic, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [fae, magical objects, slow burn, morally grey hero, Celtic mythology, Halloween]
  minAge: 18
  heat: open-door
  contentNotes: [violence, sexual-violence, death]
  readAlikes:
    - Magic Bites by Ilona Andrews
    - House of Earth and Blood by Sarah J. Maas
    - Halfway to the Grave by Jeaniene Frost
    - Angels' Blood by Nalini Singh
  blurb: Mac has seen how the Dark Book gets about Dublin, and dares tell none of the allies competing for her. The walls between the human world and Faery are wearing thin, and Halloween is close.

- title: Dreamfever
  author: Karen Marie Moning
  authorCountry: United States
  year: 2009
  pages: 386
  language: en
  series: Fever
  position: 4
  reach: 3
  tags: [paranormal, urban-fantasy, romance, dark, steamy, fast-paced, magic, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [fae, life after collapse, trauma, morally grey hero, strong heroine]
  minAge: 18
  heat: explicit
  contentNotes: [violence, sexual-violence, death]
  readAlikes:
    - Magic Bites by Ilona Andrews
    - House of Earth and Blood by Sarah J. Maas
    - Halfway to the Grave by Jeaniene Frost
    - Angels' Blood by Nalini Singh
  blurb: Dublin is dark, the Unseelie have the streets and Mac does not know her own name. Brought back by methods that she would prefer not to discuss, she puts on black leather and goes out to take charge of the resistance.

- title: Shadowfever
  author: Karen Marie Moning
  authorCountry: United States
  year: 2011
  pages: 594
  language: en
  series: Fever
  position: 5
  reach: 3
  tags: [paranormal, urban-fantasy, romance, dark, twisty, fast-paced, magic, adult]
  places: [Dublin]
  periods: [the present day]
  subjects: [fae, magical objects, identity, morally grey hero, prophecy, betrayal]
  minAge: 18
  heat: explicit
  contentNotes: [violence, sexual-violence, death, gore]
  readAlikes:
    - Magic Bites by Ilona Andrews
    - House of Earth and Blood by Sarah J. Maas
    - A Court of Mist and Fury by Sarah J. Maas
    - Angels' Blood by Nalini Singh
  blurb: Mac now wants the Dark Book for herself, to unmake the world and build one that she can bear. Getting it means siding with her worst enemy, and learning who killed her sister and what she herself may be.

- title: At Grave's End
  author: Jeaniene Frost
  authorCountry: United States
  year: 2008
  pages: 342
  language: en
  series: Night Huntress
  position: 3
  reach: 3
  tags: [paranormal, urban-fantasy, romance, steamy, funny, fast-paced, vampires, adult]
  places: [United States]
  periods: [the present day]
  subjects: [vampires, monster hunters, banter, strong heroine, revenge]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, death]
  readAlikes:
    - Dark Lover by J.R. Ward
    - Magic Bites by Ilona Andrews
    - Dead Until Dark by Charlaine Harris
    - Darkfever by Karen Marie Moning
  blurb: Half-vampire Cat is getting too well known to serve as government bait, and her father would like her dead. Worse, Bones's new alliance has put them at war with Cleopatra's daughter, who has had two thousand years to study black magic.

- title: Destined for an Early Grave
  author: Jeaniene Frost
  authorCountry: United States
  year: 2009
  pages: 355
  language: en
  series: Night Huntress
  position: 4
  reach: 3
  tags: [paranormal, urban-fantasy, romance, steamy, tense, fast-paced, vampires, adult]
  periods: [the present day]
  subjects: [vampires, amnesia, dreams, jealousy, strong heroine]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - Dark Lover by J.R. Ward
    - Magic Bites by Ilona Andrews
    - Dead Until Dark by Charlaine Harris
    - Darkfever by Karen Marie Moning
  blurb: Cat and Bones are attempting a holiday when a vampire called Gregor starts hunting her through her dreams. He claims that she married him at sixteen, during a month that has been removed from her memory.

- title: The Darkest Night
  author: Gena Showalter
  authorCountry: United States
  year: 2008
  pages: 379
  language: en
  series: Lords of the Underworld
  position: 1
  reach: 3
  tags: [paranormal, romance, steamy, dark, fast-paced, mythology, adult]
  places: [Hungary]
  periods: [the present day]
  subjects: [Greek mythology, curses, demons, immortality, psychic powers]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, gore]
  readAlikes:
    - Dark Lover by J.R. Ward
    - A Hunger Like No Other by Kresley Cole
    - Night Pleasures by Sherrilyn Kenyon
    - Angels' Blood by Nalini Singh
  blurb: Ashlyn hears every conversation ever held wherever she stands, until she meets a man outside Budapest who makes it stop. Maddox helped to open Pandora's box, houses the demon of Violence and has to be killed every midnight.

- title: Night Pleasures
  author: Sherrilyn Kenyon
  authorCountry: United States
  year: 2002
  pages: 309
  language: en
  series: Dark-Hunter
  position: 1
  reach: 3
  tags: [paranormal, romance, steamy, funny, fast-paced, vampires, mythology, adult]
  places: [New Orleans]
  periods: [the present day]
  subjects: [Greek mythology, vampires, immortality, monster hunters, forced proximity]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, death]
  readAlikes:
    - Dark Lover by J.R. Ward
    - The Darkest Night by Gena Showalter
    - A Hunger Like No Other by Kresley Cole
    - Halfway to the Grave by Jeaniene Frost
  blurb: Amanda is an accountant, the one normal member of a family of witches and slayers. Mistaken for her twin, she wakes handcuffed to an ancient Greek general who sold his soul to Artemis and now patrols New Orleans by night.

- title: Shadow of Night
  author: Deborah Harkness
  authorCountry: United States
  otherTitles:
    es: [La sombra de la noche]
  year: 2012
  pages: 584
  language: en
  series: All Souls
  position: 2
  reach: 4
  tags: [paranormal, fantasy, romance, historical-fiction, atmospheric, slow-paced, witches, vampires, time-travel, adult]
  places: [London, France, Prague]
  periods: [the Tudor era]
  subjects: [time travel, witches, vampires, alchemy, real historical figures]
  minAge: 16
  heat: open-door
  contentNotes: [violence, pregnancy-loss, death]
  readAlikes:
    - Outlander by Diana Gabaldon
    - The Familiar by Leigh Bardugo
    - The Winter Sea by Susanna Kearsley
    - The Invisible Life of Addie LaRue by V.E. Schwab
  blurb: Diana and Matthew step into 1590 to find her a teacher of witchcraft and the manuscript before it was damaged. She is a historian of the period and gets everything wrong. He turns out to be a spy, and Christopher Marlowe hates her on sight.

- title: The Book of Life
  author: Deborah Harkness
  authorCountry: United States
  otherTitles:
    es: [El libro de la vida]
  year: 2014
  pages: 561
  language: en
  series: All Souls
  position: 3
  reach: 4
  tags: [paranormal, fantasy, romance, atmospheric, medium-paced, witches, vampires, family, adult]
  periods: [the present day]
  subjects: [witches, vampires, genetics, pregnancy, forbidden love, magical objects]
  minAge: 16
  heat: open-door
  contentNotes: [violence, torture, sexual-violence, death]
  readAlikes:
    - Outlander by Diana Gabaldon
    - The Invisible Life of Addie LaRue by V.E. Schwab
    - Ink Blood Sister Scribe by Emma Törzs
    - The Once and Future Witches by Alix E. Harrow
  blurb: Back in the present, Diana is carrying twins that no witch and vampire should be able to have. While a Yale laboratory works on the genetics and she tracks down the missing pages, a son whom Matthew disowned starts sending messages.

- title: White Hot
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2017
  pages: 389
  language: en
  series: Hidden Legacy
  position: 2
  reach: 3
  tags: [paranormal, urban-fantasy, romance, tense, funny, fast-paced, magic, family, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [private detective, magic, conspiracy, billionaire romance, banter]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Angels' Blood by Nalini Singh
    - Slave to Sensation by Nalini Singh
    - House of Earth and Blood by Sarah J. Maas
  blurb: Nevada Baylor, who always knows a lie, is hired by a mild animal mage to find out who murdered his wife. The trail runs through Houston's great magical Houses and back to Mad Rogan, who has not rung in two months. Ferrets assist.

- title: Wildfire
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2017
  pages: 391
  language: en
  series: Hidden Legacy
  position: 3
  reach: 3
  tags: [paranormal, urban-fantasy, romance, tense, funny, fast-paced, magic, family, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [private detective, magic, conspiracy, kidnapping, family secrets]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Angels' Blood by Nalini Singh
    - Slave to Sensation by Nalini Singh
    - House of Earth and Blood by Sarah J. Maas
  blurb: Rogan's former fiancée wants Nevada to find her missing husband, and leans on Rogan a good deal meanwhile. Nevada's terrifying grandmother is in town too, and the only protection is for the Baylors to declare themselves a House.

- title: The Inadequate Heir
  author: Danielle L. Jensen
  authorCountry: Canada
  year: 2022
  language: en
  series: The Bridge Kingdom
  position: 3
  reach: 3
  tags: [romantasy, fantasy, tense, steamy, medium-paced, enemies-to-lovers, war, court-intrigue, adult]
  places: [an invented world]
  subjects: [enemies to lovers, forbidden love, secret identity, political intrigue, war]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death, torture]
  readAlikes:
    - The Hurricane Wars by Thea Guanzon
    - From Blood and Ash by Jennifer L. Armentrout
    - The Jasad Heir by Sara Hashem
    - Spark of the Everflame by Penn Cole
  blurb: Keris, Maridrina's bookish crown prince, is posted to a border city where he meets an enemy officer by night. Neither gives a name, and both start to imagine peace. She is Zarrah, the Empress's heir, and his father killed her mother.

- title: The Endless War
  author: Danielle L. Jensen
  authorCountry: Canada
  year: 2023
  language: en
  series: The Bridge Kingdom
  position: 4
  reach: 3
  tags: [romantasy, fantasy, tense, emotional, fast-paced, war, court-intrigue, adult]
  places: [an invented world]
  subjects: [forbidden love, rescue, rebellion, prison, war]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death, gore]
  readAlikes:
    - The Hurricane Wars by Thea Guanzon
    - From Blood and Ash by Jennifer L. Armentrout
    - The Jasad Heir by Sara Hashem
    - Spark of the Everflame by Penn Cole
  blurb: Zarrah has been sent to an island prison from which nobody returns. To get her out without giving the Empress the war that she wants, Keris must ask a favour of Ithicana, which has every reason to refuse.

- title: A Curse Carved in Bone
  author: Danielle L. Jensen
  authorCountry: Canada
  year: 2025
  language: en
  series: Saga of the Unfated
  position: 2
  reach: 3
  tags: [romantasy, fantasy, tense, steamy, fast-paced, mythology, war, adult]
  places: [an invented world]
  subjects: [Norse mythology, Vikings, prophecy, betrayal, fate]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, gore]
  readAlikes:
    - Fourth Wing by Rebecca Yarros
    - The Shadow of the Gods by John Gwynne
    - Quicksilver by Callie Hart
    - From Blood and Ash by Jennifer L. Armentrout
  blurb: Freya is carried across the strait to enemy Nordeland, bound by oaths and no longer speaking to Bjorn. A seer has foretold that she will leave thousands dead, and she goes looking for a way to make it untrue.

- title: A Touch of Chaos
  author: Scarlett St. Clair
  authorCountry: United States
  year: 2024
  language: en
  series: Hades x Persephone Saga
  position: 4
  reach: 3
  tags: [romantasy, fantasy, steamy, dark, fast-paced, mythology, war, adult]
  places: [Greece]
  subjects: [Greek mythology, gods, retelling, war, marriage]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, torture, sexual-violence]
  readAlikes:
    - Neon Gods by Katee Robert
    - From Blood and Ash by Jennifer L. Armentrout
    - A Shadow in the Ember by Jennifer L. Armentrout
    - Rhapsodic by Laura Thalassa
  blurb: The Titans are loose, Theseus means to overthrow Olympus and Hades is shut in a labyrinth. Persephone, newly Queen of the Underworld, has to get her husband back and go to war.

- title: A Dark and Drowning Tide
  author: Allison Saft
  authorCountry: United States
  year: 2024
  language: en
  reach: 2
  tags: [romantasy, fantasy, mystery, atmospheric, medium-paced, lgbtq, fairy-tale, adult]
  places: [an invented world]
  subjects: [sapphic love, rivals to lovers, folklore, murder, rivers, Jewish life]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - Spinning Silver by Naomi Novik
    - A River Enchanted by Rebecca Ross
    - One Dark Window by Rachel Gillig
  blurb: Lorelei, a sharp-tongued folklorist, joins a royal expedition upriver in search of a magic spring, and her mentor is murdered on board. The only colleague who cannot have done it is her insufferably radiant rival.

- title: A Dark and Secret Magic
  author: Wallis Kinney
  authorCountry: United States
  year: 2024
  language: en
  reach: 2
  tags: [paranormal, fantasy, romance, cosy, atmospheric, medium-paced, witches, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [witches, Halloween, cosy fantasy, family secrets, cooking]
  minAge: 16
  heat: closed-door
  contentNotes: [death, violence]
  readAlikes:
    - The Very Secret Society of Irregular Witches by Sangu Mandanna
    - Practical Magic by Alice Hoffman
    - A Discovery of Witches by Deborah Harkness
    - The Ex Hex by Erin Sterling
  blurb: Kate, a hedge witch, wants only her cottage, her cat and her recipes. In the week before Halloween a man from a forbidden coven claims sanctuary, and she finds a book of blood magic in her late mother's handwriting.

- title: The Ex Hex
  author: Erin Sterling
  realNames: [Rachel Hawkins]
  authorCountry: United States
  year: 2021
  pages: 308
  language: en
  series: Graves Glen
  position: 1
  reach: 4
  tags: [paranormal, romance, funny, cosy, fast-paced, witches, small-town, adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [witches, second-chance romance, curses, Halloween, romantic comedy, small town]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Very Secret Society of Irregular Witches by Sangu Mandanna
    - The Dead Romantics by Ashley Poston
    - Practical Magic by Alice Hoffman
    - The Pumpkin Spice Café by Laurie Gilmore
  blurb: At nineteen Vivi cursed her Welsh ex, with vodka and a scented candle, and assumed that it had not taken. Nine years later he comes back to recharge the town's ley lines, and the curse gets into the supply.

- title: The Kiss Curse
  author: Erin Sterling
  realNames: [Rachel Hawkins]
  authorCountry: United States
  year: 2022
  language: en
  series: Graves Glen
  position: 2
  reach: 3
  tags: [paranormal, romance, funny, cosy, fast-paced, witches, small-town, adult]
  places: [Georgia (US)]
  periods: [the present day]
  subjects: [witches, rivals to lovers, Halloween, romantic comedy, small town]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Very Secret Society of Irregular Witches by Sangu Mandanna
    - The Dead Romantics by Ashley Poston
    - Practical Magic by Alice Hoffman
    - The Pumpkin Spice Café by Laurie Gilmore
  blurb: Gwyn runs the witch shop in Graves Glen until dutiful Wells Penhallow opens a more tasteful one across the street. They blame their first kiss on a love spell. Then her magic begins to fail.

- title: A Strange and Stubborn Endurance
  author: Foz Meadows
  authorCountry: Australia
  year: 2022
  language: en
  series: The Tithenai Chronicles
  position: 1
  reach: 2
  tags: [romantasy, fantasy, emotional, hopeful, slow-paced, lgbtq, court-intrigue, adult]
  places: [an invented world]
  subjects: [arranged marriage, gay love, trauma, political intrigue, slow burn]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, suicide, homophobia, violence, animal-death]
  readAlikes:
    - A Marvellous Light by Freya Marske
    - Paladin's Grace by T. Kingfisher
    - The Goblin Emperor by Katherine Addison
    - Captive Prince by C.S. Pacat
  blurb: Velasin is to make a diplomatic marriage to a foreign girl until his preference for men is brutally exposed. The envoy, unruffled, offers her brother instead. He arrives in his new country to a kind husband and a series of assassins.

- title: Captive Prince
  author: C.S. Pacat
  authorCountry: Australia
  year: 2013
  pages: 270
  language: en
  series: Captive Prince
  position: 1
  reach: 3
  tags: [romantasy, fantasy, dark, tense, medium-paced, lgbtq, court-intrigue, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [enemies to lovers, gay love, slavery, court intrigue, slow burn, secret identity]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, torture, violence]
  readAlikes:
    - A Strange and Stubborn Endurance by Foz Meadows
    - The Song of Achilles by Madeline Miller
    - Rose in Chains by Julie Soto
    - The Cruel Prince by Holly Black
  blurb: Prince Damen's half-brother seizes the throne and ships him to the enemy court as a pleasure slave. His owner, Prince Laurent, is cold, clever and vicious, and must never learn that this is the man who killed his brother.

- title: Prince's Gambit
  author: C.S. Pacat
  authorCountry: Australia
  year: 2013
  pages: 404
  language: en
  series: Captive Prince
  position: 2
  reach: 3
  tags: [romantasy, fantasy, tense, twisty, medium-paced, lgbtq, war, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [enemies to lovers, gay love, slow burn, strategy, political intrigue]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, child-abuse, suicide, sexual-violence]
  readAlikes:
    - A Strange and Stubborn Endurance by Foz Meadows
    - The Song of Achilles by Madeline Miller
    - The Bridge Kingdom by Danielle L. Jensen
    - The Cruel Prince by Holly Black
  blurb: The Regent sends Laurent to the border with the worst troops in Vere, intending him not to come back. Damen, who knows the ground rather too well for a slave, spends the nights over maps with him, and finds him harder to hate.

- title: Kings Rising
  author: C.S. Pacat
  authorCountry: Australia
  year: 2016
  pages: 352
  language: en
  series: Captive Prince
  position: 3
  reach: 3
  tags: [romantasy, fantasy, tense, emotional, fast-paced, lgbtq, court-intrigue, war, adult]
  places: [an invented world]
  subjects: [gay love, succession struggle, political intrigue, enemies to lovers, betrayal]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, child-abuse, sexual-violence]
  readAlikes:
    - A Strange and Stubborn Endurance by Foz Meadows
    - The Song of Achilles by Madeline Miller
    - The Bridge Kingdom by Danielle L. Jensen
    - A Marvellous Light by Freya Marske
  blurb: Damen's name is out, and he must face Laurent as himself. Two princes without thrones lead two armies that loathe each other into Akielos, where both their usurpers are waiting.

- title: A Restless Truth
  author: Freya Marske
  authorCountry: Australia
  year: 2022
  language: en
  series: The Last Binding
  position: 2
  reach: 2
  tags: [romantasy, fantasy, mystery, steamy, lighthearted, medium-paced, lgbtq, magic, adult]
  places: [at sea]
  periods: [the 1900s]
  subjects: [sapphic love, sea voyage, murder, historical fantasy, magical objects]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - Soulless by Gail Carriger
    - Half a Soul by Olivia Atwater
    - A Dark and Drowning Tide by Allison Saft
    - Paladin's Grace by T. Kingfisher
  blurb: Maud Blyth is escorting an old lady and a magical secret across the Atlantic, and on the first day loses both. She has until Southampton to find the killer, with a parrot, a disagreeable lord and a scandalous heiress who offers further education.

- title: A Power Unbound
  author: Freya Marske
  authorCountry: Australia
  year: 2023
  language: en
  series: The Last Binding
  position: 3
  reach: 2
  tags: [romantasy, fantasy, steamy, tense, medium-paced, lgbtq, magic, class, adult]
  places: [England]
  periods: [the 1900s]
  subjects: [gay love, social class, historical fantasy, enemies to lovers, found family]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Soulless by Gail Carriger
    - A Strange and Stubborn Endurance by Foz Meadows
    - Captive Prince by C.S. Pacat
    - Paladin's Grace by T. Kingfisher
  blurb: Lord Hawthorn gave up magic when his twin died, and resents being dragged into the hunt for the last piece of the Contract. He is thrown together with Alan Ross, a thief who despises aristocrats and writes the pornography that Hawthorn collects.

- title: Paladin's Hope
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2021
  language: en
  series: The Saint of Steel
  position: 3
  reach: 2
  tags: [romantasy, fantasy, mystery, funny, tense, fast-paced, lgbtq, adult]
  places: [an invented world]
  subjects: [gay love, knights, forensics, codes and puzzles, trauma]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - A Marvellous Light by Freya Marske
    - The Undertaking of Hart and Mercy by Megan Bannen
    - A Strange and Stubborn Endurance by Foz Meadows
    - The Curse of Chalion by Lois McMaster Bujold
  blurb: Piper examines corpses for the city and can feel how they died. With a paladin who is unsafe to wake and a badger-like constable, he follows a run of oddly mangled bodies upriver to an ancient maze of traps, and is locked in.

- title: Paladin's Faith
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2023
  language: en
  series: The Saint of Steel
  position: 4
  reach: 2
  tags: [romantasy, fantasy, funny, tense, medium-paced, court-intrigue, adult]
  places: [an invented world]
  subjects: [spies, bodyguard, knights, demons, faith and doubt]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - The Undertaking of Hart and Mercy by Megan Bannen
    - The Curse of Chalion by Lois McMaster Bujold
    - Radiance by Grace Draven
    - A Marvellous Light by Freya Marske
  blurb: Marguerite, a spy, can get her old employers off her back only by finding an inventor who could wreck the salt trade. The Temple lends her a bodyguard, Shane, who has been abandoned by two gods and assumes that it was his fault.

- title: Magic Study
  author: Maria V. Snyder
  authorCountry: United States
  year: 2006
  pages: 392
  language: en
  series: Study
  position: 2
  reach: 3
  tags: [romantasy, fantasy, tense, fast-paced, magic, adult]
  places: [an invented world]
  subjects: [magic school, homecoming, serial killers, siblings, strong heroine]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, sexual-violence, torture, death]
  readAlikes:
    - Graceling by Kristin Cashore
    - Throne of Glass by Sarah J. Maas
    - The Bridge Kingdom by Danielle L. Jensen
    - Daughter of No Worlds by Carissa Broadbent
  blurb: Yelena goes south to meet the family from whom she was stolen and to learn to control her magic. Her brother takes her for a spy, her teachers find her disobedient, and a rogue magician is killing girls for their souls.

- title: Fire Study
  author: Maria V. Snyder
  authorCountry: United States
  year: 2008
  pages: 441
  language: en
  series: Study
  position: 3
  reach: 3
  tags: [romantasy, fantasy, tense, fast-paced, magic, war, adult]
  places: [an invented world]
  subjects: [forbidden magic, political intrigue, strong heroine, self-discovery, betrayal]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, torture]
  readAlikes:
    - Graceling by Kristin Cashore
    - Throne of Glass by Sarah J. Maas
    - The Bridge Kingdom by Danielle L. Jensen
    - Daughter of No Worlds by Carissa Broadbent
  blurb: Word is out that Yelena can catch and release souls, and the Council is debating what to do with her. Meanwhile an outcast clan has used blood magic to call up something that lives in fire, and her two countries are sliding towards war.

- title: Dark Harmony
  author: Laura Thalassa
  authorCountry: United States
  year: 2018
  language: en
  series: The Bargainer
  position: 3
  reach: 3
  tags: [romantasy, fantasy, steamy, dark, fast-paced, magic, adult]
  places: [Faerie]
  subjects: [fae, fated mates, dreams, morally grey hero, gods]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, sexual-violence, torture]
  readAlikes:
    - A Court of Mist and Fury by Sarah J. Maas
    - A Touch of Darkness by Scarlett St. Clair
    - Quicksilver by Callie Hart
    - Gild by Raven Kennedy
  blurb: The sleeping soldiers have woken and turned on their own kingdoms, and the Thief of Souls now visits Callie whenever she shuts her eyes. She and Des go looking for what he really is, which takes them towards the land of the dead.

- title: Famine
  author: Laura Thalassa
  authorCountry: United States
  year: 2020
  language: en
  series: The Four Horsemen
  position: 3
  reach: 3
  tags: [romantasy, paranormal, post-apocalyptic, dark, steamy, medium-paced, enemies-to-lovers, adult]
  places: [Brazil]
  periods: [the near future]
  subjects: [enemies to lovers, the end of the world, morally grey hero, dark romance, journey]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, torture, death, sexual-violence]
  readAlikes:
    - King of Battle and Blood by Scarlett St. Clair
    - A Soul to Keep by Opal Reyne
    - From Blood and Ash by Jennifer L. Armentrout
    - Gild by Raven Kennedy
  blurb: Ana once found the third horseman in pieces and nursed him. Five years later he reaches her Brazilian town, fails to recognise her and has her thrown in a pit with the rest. She climbs out and goes after him to complain.

- title: Death
  author: Laura Thalassa
  authorCountry: United States
  year: 2021
  language: en
  series: The Four Horsemen
  position: 4
  reach: 3
  tags: [romantasy, paranormal, post-apocalyptic, dark, steamy, medium-paced, enemies-to-lovers, adult]
  places: [United States]
  periods: [the near future]
  subjects: [Death personified, enemies to lovers, the end of the world, immortality, dark romance]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, child-death]
  readAlikes:
    - King of Battle and Blood by Scarlett St. Clair
    - A Soul to Keep by Opal Reyne
    - From Blood and Ash by Jennifer L. Armentrout
    - Belladonna by Adalyn Grace
  blurb: Everyone in Lazarus's home town drops dead at once except her. The one person whom Death cannot kill, she follows him across America getting in his way, until his three brothers suggest that she try seduction.

- title: Rule of the Aurora King
  author: Nisha J. Tuli
  authorCountry: Canada
  year: 2023
  language: en
  series: Artefacts of Ouranos
  position: 2
  reach: 3
  tags: [romantasy, fantasy, steamy, tense, fast-paced, enemies-to-lovers, magic, adult]
  places: [an invented world]
  subjects: [fae, enemies to lovers, hidden past, fated mates, forced proximity]
  minAge: 18
  heat: explicit
  contentNotes: [violence, sexual-violence, torture]
  readAlikes:
    - A Court of Mist and Fury by Sarah J. Maas
    - Spark of the Everflame by Penn Cole
    - Gild by Raven Kennedy
    - Quicksilver by Callie Hart
  blurb: Out of the Sun King's hands, Lor is now held by Nadir, prince of the realm that jailed her for twelve years. He wants to know who she is and she wants a lost crown, so they search his father's Keep together, quarrelling.

- title: For the Throne
  author: Hannah Whitten
  authorCountry: United States
  year: 2022
  language: en
  series: Wilderwood
  position: 2
  reach: 2
  tags: [romantasy, fantasy, dark, atmospheric, slow-paced, fairy-tale, adult]
  places: [an invented world]
  subjects: [sisters, twins, gods, enemies to lovers, morally grey hero]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, self-harm]
  readAlikes:
    - Uprooted by Naomi Novik
    - One Dark Window by Rachel Gillig
    - A River Enchanted by Rebecca Ross
    - The Foxglove King by Hannah Whitten
  blurb: Neve wakes in the Shadowlands, a grey underworld of dying gods, with only the fallen king who deceived her for a guide. Above, her twin Red and the Wolf look for a door, while the old Kings look for a way out.

- title: The Foxglove King
  author: Hannah Whitten
  authorCountry: United States
  year: 2023
  language: en
  series: The Nightshade Crown
  position: 1
  reach: 3
  tags: [romantasy, fantasy, dark, atmospheric, medium-paced, court-intrigue, magic, adult]
  places: [an invented world]
  subjects: [necromancy, court intrigue, love triangle, spies, religion]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, addiction, child-abuse]
  readAlikes:
    - One Dark Window by Rachel Gillig
    - Belladonna by Adalyn Grace
    - The Serpent and the Wings of Night by Carissa Broadbent
    - The Knight and the Moth by Rachel Gillig
  blurb: Lore runs poisons and hides a gift for death magic, until she raises a horse in the street. Instead of burning her, the king plants her at court to spy on his dissolute son, with a one-eyed monk as chaperone.

- title: Enchantra
  author: Kaylie Smith
  authorCountry: United States
  year: 2025
  language: en
  series: Wicked Games
  position: 2
  reach: 3
  tags: [romantasy, fantasy, gothic, steamy, dark, fast-paced, adult]
  places: [Italy]
  subjects: [deadly games, marriage of convenience, curses, demons, siblings]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, gore]
  readAlikes:
    - Kingdom of the Wicked by Kerri Maniscalco
    - The Serpent and the Wings of Night by Carissa Broadbent
    - Caraval by Stephanie Garber
    - Quicksilver by Callie Hart
  blurb: Genevieve Grimm follows an old invitation to a palace in Italy and, told to go away, breaks in. The family within are cursed to hunt one another every year, and her only way to survive is to marry the rudest and play as his partner.

- title: The Jasad Crown
  author: Sara Hashem
  authorCountry: United States
  year: 2025
  language: en
  series: The Scorched Throne
  position: 2
  reach: 3
  tags: [romantasy, epic-fantasy, tense, emotional, medium-paced, enemies-to-lovers, war, adult]
  places: [an invented world]
  subjects: [enemies to lovers, rebellion, forbidden magic, political intrigue, reluctant hero]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, torture]
  readAlikes:
    - The City of Brass by S.A. Chakraborty
    - The Hurricane Wars by Thea Guanzon
    - The Bridge Kingdom by Danielle L. Jensen
    - The Jasmine Throne by Tasha Suri
  blurb: Sylvia is held in the mountains by rebels who want her as their queen, and her unbound magic is eating at her mind. Arin, who is meant to be hunting her, has begun to check his father's account of why Jasad burned.

- title: A Monsoon Rising
  author: Thea Guanzon
  authorCountry: Philippines
  year: 2024
  language: en
  series: The Hurricane Wars
  position: 2
  reach: 2
  tags: [romantasy, fantasy, steamy, tense, medium-paced, enemies-to-lovers, court-intrigue, adult]
  places: [an invented world]
  subjects: [arranged marriage, enemies to lovers, elemental magic, political intrigue, dragons]
  minAge: 18
  heat: explicit
  contentNotes: [violence, child-abuse, death]
  readAlikes:
    - The Bridge Kingdom by Danielle L. Jensen
    - Fourth Wing by Rebecca Yarros
    - The Jasad Heir by Sara Hashem
    - Rose in Chains by Julie Soto
  blurb: Talasyn is now married to the Night Emperor and still secretly working for his overthrow. They must learn to join light and shadow before an eclipse lets loose a killing magic, and the practice is bringing them inconveniently close.

- title: A Dance with the Fae Prince
  author: Elise Kova
  authorCountry: United States
  year: 2021
  language: en
  series: Married to Magic
  position: 2
  reach: 3
  tags: [romantasy, fantasy, hopeful, atmospheric, medium-paced, fairy-tale, magic, adult]
  places: [an invented world]
  subjects: [fae, arranged marriage, retelling, music, succession struggle]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, violence]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - Radiance by Grace Draven
    - Half a Soul by Olivia Atwater
    - Uprooted by Naomi Novik
  blurb: Katria is glad to be sold in marriage if it gets her away from her stepmother, even to a man whom she is forbidden to look at. Then she goes into the woods at night, interrupts a ritual and absorbs the magic of the fae kings.

- title: Ten Thousand Stitches
  author: Olivia Atwater
  authorCountry: Canada
  year: 2020
  language: en
  series: Regency Faerie Tales
  position: 2
  reach: 2
  tags: [romantasy, fantasy, cosy, funny, fast-paced, fairy-tale, class, adult]
  places: [England]
  periods: [the Regency]
  subjects: [fae, servants, retelling, social class, cosy fantasy]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - The Spellshop by Sarah Beth Durst
    - Soulless by Gail Carriger
    - Howl's Moving Castle by Diana Wynne Jones
  blurb: Effie, an overworked and very angry housemaid, has fallen for her employer's brother. A faerie lord who is trying to learn virtue offers to help, for a stitch in his jacket per minute. His help is a catastrophe.

- title: The Irresistible Urge to Fall for Your Enemy
  author: Brigitte Knightley
  year: 2025
  language: en
  series: Dearly Beloathed
  position: 1
  reach: 3
  tags: [romantasy, fantasy, funny, slow-paced, enemies-to-lovers, magic, medicine, adult]
  subjects: [enemies to lovers, slow burn, banter, assassins, doctors and nurses]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - Assistant to the Villain by Hannah Nicole Maehrer
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - The Undertaking of Hart and Mercy by Megan Bannen
    - Swordheart by T. Kingfisher
  blurb: Osric, an assassin, is losing his magic to a wasting disease, and the only healer who might help belongs to an enemy order. He bribes her superiors. Aurienne takes the case with open disgust, which he returns at every full moon.

- title: The Wolf King
  author: Lauren Palphreyman
  authorCountry: England
  year: 2023
  language: en
  series: The Wolf King
  position: 1
  reach: 3
  tags: [romantasy, fantasy, steamy, tense, fast-paced, adult]
  places: [an invented world]
  subjects: [werewolves, princesses, kidnapping, forbidden love, love triangle]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - Bride by Ali Hazelwood
    - Dire Bound by Sable Sorensen
    - From Blood and Ash by Jennifer L. Armentrout
    - A Court of Thorns and Roses by Sarah J. Maas
  blurb: On the eve of her wedding to a brutal lord, Princess Aurora spares a young werewolf in his fighting ring. A captive alpha notices, breaks out and carries her north to the clans as a bargaining counter. She is not altogether sorry to go.

- title: Kiss of the Basilisk
  author: Lindsay Straube
  authorCountry: United States
  year: 2024
  language: en
  series: Split or Swallow
  position: 1
  reach: 3
  tags: [romantasy, fantasy, steamy, strange, fast-paced, adult]
  places: [an invented world]
  subjects: [monster romance, love triangle, sex and desire, shapeshifters, royal romance]
  minAge: 18
  heat: explicit
  contentNotes: [violence, torture, death]
  readAlikes:
    - A Soul to Keep by Opal Reyne
    - Ice Planet Barbarians by Ruby Dixon
    - King of Battle and Blood by Scarlett St. Clair
    - Neon Gods by Katee Robert
  blurb: In Tem's kingdom the girls competing to marry the prince are first tutored in seduction by basilisks. A chicken farmer's daughter who has never been kissed, she draws the Serpent King, and soon wants both teacher and prize.

- title: That Time I Got Drunk and Saved a Demon
  author: Kimberly Lemming
  authorCountry: United States
  year: 2021
  language: en
  series: Mead Mishaps
  position: 1
  reach: 3
  tags: [romantasy, fantasy, funny, steamy, fast-paced, dragons, adult]
  places: [an invented world]
  subjects: [monster romance, demons, quest, romantic comedy, fated mates]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - Assistant to the Villain by Hannah Nicole Maehrer
    - Swordheart by T. Kingfisher
    - Ice Planet Barbarians by Ruby Dixon
    - Legends & Lattes by Travis Baldree
  blurb: Cinnamon farms spices and has taken care never to be chosen for a quest. Walking home drunk, she accidentally frees a demon from a curse. He informs her that her goddess is an evil witch and that they are leaving in the morning.

- title: A Court This Cruel and Lovely
  author: Stacia Stark
  year: 2023
  language: en
  series: Kingdom of Lies
  position: 1
  reach: 3
  tags: [romantasy, fantasy, tense, steamy, fast-paced, enemies-to-lovers, magic, adult]
  places: [an invented world]
  subjects: [forbidden magic, enemies to lovers, mercenaries, on the run, fae]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death, torture]
  readAlikes:
    - From Blood and Ash by Jennifer L. Armentrout
    - Spark of the Everflame by Penn Cole
    - Trial of the Sun Queen by Nisha J. Tuli
    - A Court of Thorns and Roses by Sarah J. Maas
  blurb: In Prisca's kingdom babies give up their magic to the gods, and anyone who keeps it is burned. Found out, she flees and strikes a bargain with the mercenary who once left her for dead, and who is taking her straight to the king's city.

- title: The Road of Bones
  author: Demi Winters
  authorCountry: Canada
  year: 2023
  language: en
  series: The Ashen
  position: 1
  reach: 3
  tags: [romantasy, fantasy, dark, tense, medium-paced, found-family, adult]
  places: [an invented world]
  subjects: [Vikings, on the run, journey, mercenaries, hidden past, found family]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, addiction, gore]
  readAlikes:
    - A Fate Inked in Blood by Danielle L. Jensen
    - The Bridge Kingdom by Danielle L. Jensen
    - From Blood and Ash by Jennifer L. Armentrout
    - Shield of Sparrows by Devney Perry
  blurb: The queen's warriors kill Silla's father and want her alive, and she has no idea why. She stows away in the wagon of a crew of monster hunters bound north, and tries to win them over with cooking and relentless optimism.

- title: Throne of the Fallen
  author: Kerri Maniscalco
  authorCountry: United States
  year: 2023
  language: en
  series: Prince of Sin
  position: 1
  reach: 3
  tags: [romantasy, fantasy, steamy, atmospheric, medium-paced, magic, art, adult]
  places: [an invented world]
  subjects: [demons, painting, deadly games, fae, morally grey hero]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - Phantasma by Kaylie Smith
    - A Touch of Darkness by Scarlett St. Clair
    - A Court of Mist and Fury by Sarah J. Maas
    - Once Upon a Broken Heart by Stephanie Garber
  blurb: The Prince of Envy must win a game of riddles or watch his demon court decay. The first clue leads to Camilla Antonius, a respectable painter who is being blackmailed for forgery. He never spends more than one night with anyone.

- title: House of Beating Wings
  author: Olivia Wildenstein
  authorCountry: United States
  year: 2022
  language: en
  series: The Kingdom of Crows
  position: 1
  reach: 2
  tags: [romantasy, fantasy, lighthearted, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [fae, prophecy, birds, quest, shapeshifters]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - Trial of the Sun Queen by Nisha J. Tuli
    - Spark of the Everflame by Penn Cole
    - Gild by Raven Kennedy
  blurb: Fallon is half fae, has no magic and is in love with a prince. An oracle tells her that she will be queen if she frees five iron crows, and she sets about it without asking who locked them up, or why one has started talking.

- title: Wild Reverence
  author: Rebecca Ross
  authorCountry: United States
  year: 2025
  language: en
  reach: 3
  tags: [romantasy, fantasy, atmospheric, emotional, slow-paced, mythology, magic, adult]
  places: [an invented world]
  subjects: [gods, dreams, marriage of convenience, slow burn, lyrical prose]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Circe by Madeline Miller
    - The Knight and the Moth by Rachel Gillig
    - Daughter of the Moon Goddess by Sue Lynn Tan
    - The Invisible Life of Addie LaRue by V.E. Schwab
  blurb: Matilda is the youngest of the gods and only a messenger, in a family that kills for magic. As a child she appeared in a mortal boy's dreams, and later missed his one prayer. Ten years on she comes through his window with a letter.

- title: Behooved
  author: M. Stevenson
  authorCountry: United States
  year: 2025
  language: en
  reach: 2
  tags: [romantasy, fantasy, cosy, funny, medium-paced, fairy-tale, adult]
  places: [an invented world]
  subjects: [arranged marriage, curses, horses, chronic illness, retelling]
  minAge: 17
  heat: open-door
  contentNotes: [violence]
  readAlikes:
    - Swordheart by T. Kingfisher
    - The Spellshop by Sarah Beth Durst
    - Radiance by Grace Draven
    - Half a Soul by Olivia Atwater
  blurb: Bianca marries a chilly foreign prince to prevent a war, hiding her chronic illness. When an assassin breaks in on the wedding night she uses a protective charm, which turns her husband into a horse. She rides him out of the palace.

- title: The Wren in the Holly Library
  author: K.A. Linde
  authorCountry: United States
  year: 2024
  language: en
  series: The Oak and Holly Cycle
  position: 1
  reach: 3
  tags: [romantasy, urban-fantasy, steamy, tense, medium-paced, heist, adult]
  places: [New York City]
  subjects: [thieves, monsters, heist, Celtic mythology, morally grey hero]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - House of Earth and Blood by Sarah J. Maas
    - Darkfever by Karen Marie Moning
    - Quicksilver by Callie Hart
    - Book of Night by Holly Black
  blurb: New York lives under a truce with its monsters, and Kierse breaks it by burgling one. He could kill her, but he is more interested in how she walked through his wards, and offers her a job.

- title: A Promise of Fire
  author: Amanda Bouchet
  authorCountry: United States
  year: 2016
  pages: 441
  language: en
  series: Kingmaker Chronicles
  position: 1
  reach: 3
  tags: [romantasy, fantasy, steamy, funny, fast-paced, mythology, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [Greek mythology, enemies to lovers, secret identity, banter, kidnapping]
  minAge: 18
  heat: explicit
  contentNotes: [violence, child-abuse, death]
  readAlikes:
    - From Blood and Ash by Jennifer L. Armentrout
    - Radiance by Grace Draven
    - Burn for Me by Ilona Andrews
    - The Bridge Kingdom by Danielle L. Jensen
  blurb: Cat is hiding from her family as a circus soothsayer when a warlord notices that she can detect lies. He ties her to him with an enchanted rope and takes her home to help run the kingdom that he has just conquered. She argues all the way.

- title: Sapphire Flames
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2019
  pages: 400
  language: en
  series: Hidden Legacy
  position: 4
  reach: 2
  tags: [romantasy, urban-fantasy, tense, funny, fast-paced, magic, family, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [private detective, assassins, family, slow burn, superpowers]
  minAge: 16
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Angels' Blood by Nalini Singh
    - Halfway to the Grave by Jeaniene Frost
    - Discount Armageddon by Seanan McGuire
  blurb: Catalina Baylor, whose magic makes people love her to the point of frenzy, now heads the family firm. A friend's murdered mother puts her in the path of Alessandro Sagredo, her teenage crush, who is oddly good at killing for a playboy.

- title: Emerald Blaze
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2020
  pages: 400
  language: en
  series: Hidden Legacy
  position: 5
  reach: 2
  tags: [romantasy, urban-fantasy, tense, fast-paced, magic, family, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [private detective, second-chance romance, monsters, family, murder]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Moon Called by Patricia Briggs
    - Angels' Blood by Nalini Singh
    - One Foot in the Grave by Jeaniene Frost
    - Slave to Sensation by Nalini Singh
  blurb: Catalina is ordered to solve a murder at a reclamation project in a flooded part of Houston, where something in the water has begun to think. Alessandro, who walked out on her, is back and insists on acting as her bodyguard.

- title: Sweep of the Blade
  author: Ilona Andrews
  realNames: [Ilona Gordon, Andrew Gordon]
  authorCountry: United States
  year: 2019
  pages: 314
  language: en
  series: Innkeeper Chronicles
  position: 4
  reach: 2
  tags: [romantasy, science-fiction, funny, fast-paced, vampires, court-intrigue, adult]
  places: [another planet]
  subjects: [vampires, single parents, weddings, court intrigue, strong heroine]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Radiance by Grace Draven
    - Bride by Ali Hazelwood
    - Paladin's Strength by T. Kingfisher
    - Winter's Orbit by Everina Maxwell
  blurb: Maud swore off space vampires after her first marriage, yet here she is visiting Arland's home planet with her small, well-armed daughter. His mother disapproves, and the guests at a society wedding are plainly planning something.

- title: The Wisteria Society of Lady Scoundrels
  author: India Holton
  authorCountry: New Zealand
  year: 2021
  pages: 336
  language: en
  series: Dangerous Damsels
  position: 1
  reach: 3
  tags: [romantasy, historical-romance, funny, lighthearted, fast-paced, enemies-to-lovers, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [pirates, assassins, absurd humour, banter, comedy of manners]
  minAge: 17
  heat: open-door
  contentNotes: [violence]
  readAlikes:
    - Soulless by Gail Carriger
    - Half a Soul by Olivia Atwater
    - Assistant to the Villain by Hannah Nicole Maehrer
    - The Princess Bride by William Goldman
  blurb: Cecilia is a well-bred young pirate in a society of ladies who fly their houses about England, robbing people. The assassin sent to kill her keeps flirting instead, and her Brontë-obsessed father has designs on the throne.

- title: The League of Gentlewomen Witches
  author: India Holton
  authorCountry: New Zealand
  year: 2022
  pages: 352
  language: en
  series: Dangerous Damsels
  position: 2
  reach: 2
  tags: [romantasy, historical-romance, funny, lighthearted, fast-paced, witches, enemies-to-lovers, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [witches, pirates, enemies to lovers, banter, absurd humour]
  minAge: 17
  heat: open-door
  contentNotes: [violence]
  readAlikes:
    - Soulless by Gail Carriger
    - Half a Soul by Olivia Atwater
    - The Ex Hex by Erin Sterling
    - Assistant to the Villain by Hannah Nicole Maehrer
  blurb: Witches consider themselves entirely different from pirates, though they use the same spell and steal the same things. Charlotte, an Austen-reading witch, and an Irish pirate go after one amulet and more or less abduct each other.

- title: The Ornithologist's Field Guide to Love
  author: India Holton
  authorCountry: New Zealand
  year: 2024
  pages: 384
  language: en
  series: Love's Academic
  position: 1
  reach: 2
  tags: [romantasy, historical-romance, funny, lighthearted, fast-paced, animals, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [rivals to lovers, birds, magical creatures, scientists, banter]
  minAge: 17
  heat: open-door
  contentNotes: [violence]
  readAlikes:
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - A Natural History of Dragons by Marie Brennan
    - Half a Soul by Olivia Atwater
    - Soulless by Gail Carriger
  blurb: Professors Beth Pickering and Devon Lockley both mean to catch a rare magical bird and win Birder of the Year, which comes with tenure. The organisers' publicists have decided that a romance would be good for the event.

- title: Longshadow
  author: Olivia Atwater
  authorCountry: Canada
  year: 2021
  pages: 288
  language: en
  series: Regency Faerie Tales
  position: 3
  reach: 2
  tags: [romantasy, fantasy, cosy, emotional, medium-paced, lgbtq, grief, adult]
  places: [London]
  periods: [the Regency]
  subjects: [fae, sapphic love, ghosts, adoption, amateur sleuth]
  minAge: 13
  heat: none
  contentNotes: [death, child-death]
  readAlikes:
    - A Restless Truth by Freya Marske
    - Sorcerer to the Crown by Zen Cho
    - Emily Wilde's Encyclopaedia of Faeries by Heather Fawcett
    - Shades of Milk and Honey by Mary Robinette Kowal
  blurb: Young ladies of quality are dying in their beds, and the Lord Sorcier suspects a faerie lord. His adopted daughter Abigail investigates against orders, joined by Mercy, a laundress who knows a surprising amount about the dead.

- title: The Undermining of Twyla and Frank
  author: Megan Bannen
  authorCountry: United States
  year: 2024
  pages: 464
  language: en
  series: Hart and Mercy
  position: 2
  reach: 2
  tags: [romantasy, fantasy, funny, cosy, medium-paced, dragons, friendship, adult]
  places: [an invented world]
  subjects: [friends to lovers, midlife, dragons, love in later life, neighbours]
  minAge: 17
  heat: open-door
  contentNotes: [death, violence]
  readAlikes:
    - Swordheart by T. Kingfisher
    - Paladin's Grace by T. Kingfisher
    - The Spellshop by Sarah Beth Durst
    - A Witch's Guide to Magical Innkeeping by Sangu Mandanna
  blurb: Twyla, a widow in her fifties, patrols Tanria with Frank, her neighbour and best friend. They find a dead marshal covered in glitter and a baby dragon that adopts Frank, and then a dashing expert asks Twyla to dinner.

- title: Swordcrossed
  author: Freya Marske
  authorCountry: Australia
  year: 2024
  pages: 384
  language: en
  reach: 2
  tags: [romantasy, fantasy, lighthearted, steamy, medium-paced, lgbtq, adult]
  places: [an invented world]
  subjects: [gay love, con artists, weddings, trade, secret identity]
  minAge: 18
  heat: explicit
  contentNotes: [violence]
  readAlikes:
    - Swordspoint by Ellen Kushner
    - A Taste of Gold and Iron by Alexandra Rowland
    - A Strange and Stubborn Endurance by Foz Meadows
    - Paladin's Hope by T. Kingfisher
  blurb: Matti must marry well to save the family wool business, and needs a swordsman in case anyone objects at the wedding. The only one he can afford is the con artist who has just fleeced him, and who throws in private lessons.

- title: Master of Crows
  author: Grace Draven
  authorCountry: United States
  year: 2009
  pages: 300
  language: en
  series: Master of Crows
  position: 1
  reach: 1
  tags: [romantasy, fantasy, atmospheric, steamy, slow-paced, magic, adult]
  places: [an invented world]
  subjects: [wizards, slow burn, spies, gods, possession]
  minAge: 18
  heat: explicit
  contentNotes: [violence]
  readAlikes:
    - Uprooted by Naomi Novik
    - Paladin's Grace by T. Kingfisher
    - Daughter of No Worlds by Carissa Broadbent
    - Poison Study by Maria V. Snyder
  blurb: Martise, a slave, is promised her freedom if she can find evidence against the renegade sorcerer Silhara. He knows that she is a spy, puts her to work picking oranges and goes on resisting the god who wants his body.

- title: Eidolon
  author: Grace Draven
  authorCountry: United States
  year: 2016
  pages: 300
  language: en
  series: Wraith Kings
  position: 2
  reach: 2
  tags: [romantasy, fantasy, emotional, tense, medium-paced, marriage, magic, adult]
  places: [an invented world]
  subjects: [marriage, demons, succession struggle, necromancy, royal romance]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - The Bridge Kingdom by Danielle L. Jensen
    - Paladin's Strength by T. Kingfisher
    - A Promise of Fire by Amanda Bouchet
    - A Heart of Blood and Ashes by Milla Vane
  blurb: A demon horde overruns the Kai capital and leaves Brishen, the spare prince, a king. A king needs heirs that his human wife cannot give him, and the only way to stop the demons involves not being entirely alive.

- title: Phoenix Unbound
  author: Grace Draven
  authorCountry: United States
  year: 2018
  pages: 400
  language: en
  series: Fallen Empire
  position: 1
  reach: 2
  tags: [romantasy, fantasy, dark, emotional, medium-paced, enemies-to-lovers, magic, adult]
  places: [an invented world]
  subjects: [elemental magic, enemies to lovers, slavery, escape, empire]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - A Promise of Fire by Amanda Bouchet
    - A Heart of Blood and Ashes by Milla Vane
    - Daughter of No Worlds by Carissa Broadbent
    - The Bridge Kingdom by Danielle L. Jensen
  blurb: Each year Gilene wears a new face to be burned as her village's tithe, and walks out of the fire. A gladiator sees through the illusion, blackmails her into freeing him and carries her off to help reclaim his clan.

- title: Breath of Fire
  author: Amanda Bouchet
  authorCountry: United States
  year: 2017
  pages: 448
  language: en
  series: Kingmaker Chronicles
  position: 2
  reach: 2
  tags: [romantasy, fantasy, steamy, fast-paced, mythology, magic, adult]
  places: [an invented world]
  subjects: [Greek mythology, quest, gods, deadly games, secret identity]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, death]
  readAlikes:
    - From Blood and Ash by Jennifer L. Armentrout
    - The Bridge Kingdom by Danielle L. Jensen
    - A Touch of Darkness by Scarlett St. Clair
    - Radiance by Grace Draven
  blurb: Griffin has found out who Cat really is and still intends to unite three realms with her. The plan takes them over the Ice Plains in search of allies and into an arena where the winners get an audience with their enemies.

- title: A Duel with the Vampire Lord
  author: Elise Kova
  authorCountry: United States
  year: 2022
  pages: 450
  language: en
  series: Married to Magic
  position: 3
  reach: 2
  tags: [romantasy, fantasy, atmospheric, medium-paced, vampires, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [vampires, enemies to lovers, curses, forced proximity, twins]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - The Serpent and the Wings of Night by Carissa Broadbent
    - Six Scorched Roses by Carissa Broadbent
    - King of Battle and Blood by Scarlett St. Clair
    - For the Wolf by Hannah Whitten
  blurb: Floriane forges silver blades for her village's vampire hunters. On the night of the blood moon she fights the vampire lord and is carried off to his castle, where he needs a human to help break his people's curse.

- title: Arcana Academy
  author: Elise Kova
  authorCountry: United States
  year: 2025
  pages: 576
  language: en
  series: Arcana Academy
  position: 1
  reach: 3
  tags: [romantasy, fantasy, tense, medium-paced, magic, school, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [magic school, fake dating, enemies to lovers, heist, sisters]
  minAge: 18
  heat: open-door
  contentNotes: [violence, death, torture]
  readAlikes:
    - One Dark Window by Rachel Gillig
    - Fourth Wing by Rebecca Yarros
    - Quicksilver by Callie Hart
    - Heartless Hunter by Kristen Ciccarelli
  blurb: Clara is in prison for inking magical tarot cards without permission. Prince Kaelis, headmaster of the academy, gets her out to help him steal from the king, and passes her off as a first-year student and his fiancée.

- title: Kingdom of Claw
  author: Demi Winters
  authorCountry: Canada
  year: 2024
  pages: 640
  language: en
  series: The Ashen
  position: 2
  reach: 2
  tags: [romantasy, fantasy, tense, steamy, medium-paced, magic, adult]
  places: [an invented world]
  subjects: [Vikings, forced proximity, grumpy and sunshine, secret identity, training, sisters]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, addiction]
  readAlikes:
    - A Fate Inked in Blood by Danielle L. Jensen
    - When the Moon Hatched by Sarah A. Parker
    - Daughter of No Worlds by Carissa Broadbent
    - Spark of the Everflame by Penn Cole
  blurb: Hunted by the queen, Silla hides in a northern village with Rey and tries to master her magic while something in the mist kills the locals. In the capital, the royal ward Saga begins a quiet rebellion of her own.

- title: That Time I Got Drunk and Yeeted a Love Potion at a Werewolf
  author: Kimberly Lemming
  authorCountry: United States
  year: 2022
  pages: 288
  language: en
  series: Mead Mishaps
  position: 2
  reach: 2
  tags: [romantasy, fantasy, funny, steamy, fast-paced, small-town, adult]
  places: [an invented world]
  subjects: [werewolves, fated mates, romantic comedy, monster romance, missing persons]
  minAge: 18
  heat: explicit
  contentNotes: [violence]
  readAlikes:
    - Assistant to the Villain by Hannah Nicole Maehrer
    - Bride by Ali Hazelwood
    - Ice Planet Barbarians by Ruby Dixon
    - Swordheart by T. Kingfisher
  blurb: Brie, a cheesemaker, throws a pest's drink at him and hits a werewolf instead. It was a love potion, so she cannot believe Felix when he says that they are fated mates, and meanwhile local women are going missing.

- title: Radiant Sin
  author: Katee Robert
  authorCountry: United States
  year: 2023
  pages: 368
  language: en
  series: Dark Olympus
  position: 4
  reach: 3
  tags: [romantasy, contemporary-romance, steamy, fast-paced, mythology, adult]
  places: [an invented world]
  subjects: [Greek mythology, fake dating, workplace romance, retelling, BDSM]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - A Touch of Darkness by Scarlett St. Clair
    - A Game of Fate by Scarlett St. Clair
    - Rhapsodic by Laura Thalassa
    - Throne of the Fallen by Kerri Maniscalco
  blurb: Apollo, spymaster of Olympus, needs a date for a week-long house party given by the suspicious newcomer Minos. His assistant Cassandra agrees, for enough money to leave the city, and then guests begin to disappear.

- title: Barbarian Alien
  author: Ruby Dixon
  authorCountry: United States
  year: 2015
  pages: 300
  language: en
  series: Ice Planet Barbarians
  position: 2
  reach: 3
  tags: [romance, science-fiction, steamy, funny, fast-paced, aliens, survival, adult]
  places: [another planet]
  subjects: [aliens, fated mates, forced proximity, monster romance, kidnapping]
  minAge: 18
  heat: explicit
  contentNotes: [violence, sexual-violence]
  readAlikes:
    - A Soul to Keep by Opal Reyne
    - That Time I Got Drunk and Saved a Demon by Kimberly Lemming
    - A Hunger Like No Other by Kresley Cole
    - Radiance by Grace Draven
  blurb: Liz's new symbiont keeps her alive on the ice planet and has also picked her a mate, the surliest hunter in the tribe. Raahosh carries her off to a remote cave, where she gives him her opinion without pause.

- title: Bull Moon Rising
  author: Ruby Dixon
  authorCountry: United States
  year: 2024
  pages: 432
  language: en
  series: Royal Artifactual Guild
  position: 1
  reach: 2
  tags: [romantasy, fantasy, steamy, lighthearted, medium-paced, found-family, adult]
  places: [an invented world]
  subjects: [monster romance, marriage of convenience, archaeology, magical objects, training]
  minAge: 18
  heat: explicit
  contentNotes: [violence]
  readAlikes:
    - That Time I Got Drunk and Saved a Demon by Kimberly Lemming
    - Morning Glory Milking Farm by C.M. Nascosta
    - Radiance by Grace Draven
    - Swordheart by T. Kingfisher
  blurb: Aspeth's father has gambled away the family's magical artefacts, so she joins the guild that digs them up. A woman apprentice needs a chaperone and her minotaur instructor urgently needs a wife, which suggests a solution.

- title: A Heart of Blood and Ashes
  author: Milla Vane
  realNames: [Meljean Brook]
  authorCountry: United States
  year: 2020
  pages: 560
  language: en
  series: A Gathering of Dragons
  position: 1
  reach: 2
  tags: [romantasy, fantasy, dark, steamy, medium-paced, enemies-to-lovers, adult]
  places: [an invented world]
  subjects: [enemies to lovers, revenge, marriage of convenience, disability, journey]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, sexual-violence, domestic-abuse]
  readAlikes:
    - Phoenix Unbound by Grace Draven
    - A Promise of Fire by Amanda Bouchet
    - The Bridge Kingdom by Danielle L. Jensen
    - A Fate Inked in Blood by Danielle L. Jensen
  blurb: The warrior Maddek captures the daughter of the king who had his parents killed, meaning to send back her corpse. Yvenne, who hates her father more than he does, proposes marriage as the more thorough revenge.

- title: The God and the Gumiho
  author: Sophie Kim
  authorCountry: United States
  year: 2024
  pages: 416
  language: en
  series: Fate's Thread
  position: 1
  reach: 2
  tags: [romantasy, urban-fantasy, funny, medium-paced, mythology, enemies-to-lovers, adult]
  places: [South Korea]
  periods: [the 1990s]
  subjects: [East Asian mythology, gods, detectives, grumpy and sunshine, demons]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Undertaking of Hart and Mercy by Megan Bannen
    - Assistant to the Villain by Hannah Nicole Maehrer
    - The Fox Wife by Yangsze Choo
    - Gods of Jade and Shadow by Silvia Moreno-Garcia
  blurb: Seokga, a trickster god in exile, can go home if he catches a demon and the notorious Scarlet Fox. His new assistant is the barista who always gets his coffee wrong. She is also the Scarlet Fox.

- title: A Witch's Guide to Fake Dating a Demon
  author: Sarah Hawley
  authorCountry: United States
  year: 2023
  pages: 400
  language: en
  series: Glimmer Falls
  position: 1
  reach: 2
  tags: [romantasy, paranormal, funny, steamy, medium-paced, witches, small-town, adult]
  places: [United States]
  periods: [the present day]
  subjects: [fake dating, demons, witches, romantic comedy, trees and plants]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Ex Hex by Erin Sterling
    - Payback's a Witch by Lana Harper
    - My Roommate Is a Vampire by Jenna Levine
    - That Time I Got Drunk and Saved a Demon by Kimberly Lemming
  blurb: Mariel Spark tries to summon flour and gets Ozroth the Ruthless, who cannot leave until she trades him her soul. Sooner than admit to another botched spell, she tells her mother that he is her boyfriend.

- title: Servant of Earth
  author: Sarah Hawley
  authorCountry: United States
  year: 2024
  pages: 464
  language: en
  series: The Shards of Magic
  position: 1
  reach: 2
  tags: [romantasy, fantasy, dark, tense, medium-paced, court-intrigue, adult]
  places: [Faerie]
  subjects: [fae, servants, deadly games, rebellion, spies]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, torture, sexual-violence, death]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - The Cruel Prince by Holly Black
    - Quicksilver by Callie Hart
    - Trial of the Sun Queen by Nisha J. Tuli
  blurb: Kenna survives the bog crossing to the underground fae court and is made a servant, as an insult to her mistress. She must help the lady cheat her way through six lethal trials, and a rebel prince would like her to spy as well.

- title: My Roommate Is a Vampire
  author: Jenna Levine
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  series: My Vampires
  position: 1
  reach: 3
  tags: [romantasy, paranormal, funny, lighthearted, fast-paced, vampires, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [vampires, romantic comedy, forced proximity, painting, culture clash]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - Bride by Ali Hazelwood
    - The Ex Hex by Erin Sterling
    - A Witch's Guide to Fake Dating a Demon by Sarah Hawley
    - The Dead Romantics by Ashley Poston
  blurb: Cassie, a broke artist, finds a suspiciously cheap room in Chicago. Her flatmate Frederick sleeps all day, leaves notes like a Regency gentleman and needs help with the modern world. Then she looks in the fridge.

- title: Payback's a Witch
  author: Lana Harper
  authorCountry: United States
  year: 2021
  pages: 352
  language: en
  series: The Witches of Thistle Grove
  position: 1
  reach: 2
  tags: [romantasy, paranormal, lighthearted, cosy, medium-paced, witches, lgbtq, small-town, adult]
  places: [Illinois]
  periods: [the present day]
  subjects: [witches, sapphic love, revenge, tournament, homecoming]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Ex Hex by Erin Sterling
    - The Very Secret Society of Irregular Witches by Sangu Mandanna
    - A Dark and Secret Magic by Wallis Kinney
    - A Witch's Guide to Fake Dating a Demon by Sarah Hawley
  blurb: Emmy Harlow goes home to Thistle Grove to judge the founding families' spellcasting tournament. The heir who broke her heart has since two-timed her best friend and the alluring Talia Avramov, and they would like him to lose.

- title: Anathema
  author: Keri Lake
  authorCountry: United States
  year: 2024
  pages: 700
  language: en
  series: The Eating Woods
  position: 1
  reach: 3
  tags: [romantasy, gothic, dark, atmospheric, slow-paced, magic, adult]
  places: [an invented world]
  subjects: [curses, slow burn, forest, assassins, monsters, outsider]
  minAge: 18
  heat: explicit
  contentNotes: [violence, gore, sexual-violence, torture, child-abuse]
  readAlikes:
    - One Dark Window by Rachel Gillig
    - Phantasma by Kaylie Smith
    - For the Wolf by Hannah Whitten
    - Quicksilver by Callie Hart
  blurb: Maevyth, shunned by her pious village, is driven into the woods where it sends its sinners to be eaten. Beyond them lies another world and Zevander, a cursed assassin who needs her blood and keeps failing to kill her.

- title: A Dawn of Onyx
  author: Kate Golden
  authorCountry: United States
  year: 2022
  pages: 416
  language: en
  series: The Sacred Stones
  position: 1
  reach: 3
  tags: [romantasy, fantasy, steamy, fast-paced, enemies-to-lovers, magic, adult]
  places: [an invented world]
  subjects: [enemies to lovers, fae, prophecy, secret identity, anxiety]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - A Court of Thorns and Roses by Sarah J. Maas
    - From Blood and Ash by Jennifer L. Armentrout
    - Spark of the Everflame by Penn Cole
    - A Court This Cruel and Lovely by Stacia Stark
  blurb: Arwen offers her healing gift to enemy soldiers in exchange for her brother's life and is taken to a keep of the dreaded Onyx king. The infuriating man in the next cell seems to come and go rather freely.

- title: Sorcery and Small Magics
  author: Maiga Doocy
  authorCountry: United States
  year: 2024
  pages: 416
  language: en
  series: The Wildersongs Trilogy
  position: 1
  reach: 2
  tags: [romantasy, fantasy, cosy, funny, medium-paced, lgbtq, magic, adult]
  places: [an invented world]
  subjects: [rivals to lovers, curses, gay love, slow burn, forest, music]
  minAge: 14
  heat: none
  contentNotes: [violence]
  readAlikes:
    - A Marvellous Light by Freya Marske
    - Carry On by Rainbow Rowell
    - Howl's Moving Castle by Diana Wynne Jones
    - Silver in the Wood by Emily Tesh
  blurb: Leovander Loveage writes only small charms, since his big ones go wrong. A classroom mix-up leaves him cursed to obey his humourless rival, Sebastian Grimm, and the cure may lie in a forest full of monsters.

- title: The Magpie Lord
  author: KJ Charles
  authorCountry: England
  year: 2013
  pages: 222
  language: en
  series: A Charm of Magpies
  position: 1
  reach: 2
  tags: [romantasy, historical-romance, steamy, dark, fast-paced, lgbtq, magic, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [gay love, curses, country house, aristocracy, banter]
  minAge: 18
  heat: explicit
  contentNotes: [suicide, violence, sexual-violence]
  readAlikes:
    - A Marvellous Light by Freya Marske
    - Witchmark by C.L. Polk
    - Silver in the Wood by Emily Tesh
    - Captive Prince by C.S. Pacat
  blurb: Back from twenty years in Shanghai to inherit an earldom, Lord Crane finds that something keeps making him try to kill himself. The magician he hires, Stephen Day, has excellent reasons to hate the family.

- title: Wooing the Witch Queen
  author: Stephanie Burgis
  authorCountry: Wales
  year: 2025
  pages: 304
  language: en
  series: Queens of Villainy
  position: 1
  reach: 2
  tags: [romantasy, fantasy, cosy, funny, fast-paced, witches, adult]
  places: [an invented world]
  subjects: [secret identity, witches, libraries, royal romance, cosy fantasy]
  minAge: 16
  heat: open-door
  contentNotes: [violence, domestic-abuse]
  readAlikes:
    - Assistant to the Villain by Hannah Nicole Maehrer
    - The Spellshop by Sarah Beth Durst
    - Dreadful by Caitlin Rozakis
    - Swordheart by T. Kingfisher
  blurb: Queen Saskia, widely considered wicked, needs a dark wizard to sort out her library and hires the first man to arrive in a cloak. He is really an archduke from the enemy empire, fleeing his in-laws, with no magic at all.

- title: Morning Glory Milking Farm
  author: C.M. Nascosta
  authorCountry: United States
  year: 2021
  pages: 240
  language: en
  series: Cambric Creek
  position: 1
  reach: 3
  tags: [romantasy, paranormal, steamy, cosy, medium-paced, small-town, adult]
  periods: [the present day]
  subjects: [monster romance, workplace romance, life in your twenties, small town, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - Ice Planet Barbarians by Ruby Dixon
    - Bull Moon Rising by Ruby Dixon
    - That Time I Got Drunk and Saved a Demon by Kimberly Lemming
    - A Soul to Keep by Opal Reyne
  blurb: Deep in debt, Violet takes a well-paid job at a pharmaceutical facility whose donors are minotaurs and whose work is very hands-on. One stern client starts asking for her by name, and eventually for coffee.

- title: The Midnight Bargain
  author: C.L. Polk
  authorCountry: Canada
  year: 2020
  pages: 384
  language: en
  reach: 2
  tags: [romantasy, fantasy, hopeful, medium-paced, magic, feminism, adult]
  places: [an invented world]
  subjects: [courtship, forbidden magic, sexism, high society, female friendship]
  minAge: 14
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Half a Soul by Olivia Atwater
    - Sorcerer to the Crown by Zen Cho
    - Shades of Milk and Honey by Mary Robinette Kowal
    - The Once and Future Witches by Alix E. Harrow
  blurb: Married sorceresses are locked into collars that cut off their magic, and Beatrice's family has staked everything on her finding a husband. The grimoire that could save her is snatched by a rival with an inconveniently decent brother.

- title: The Beautiful Ones
  author: Silvia Moreno-Garcia
  authorCountry: Mexico
  year: 2017
  pages: 320
  language: en
  reach: 2
  tags: [romantasy, fantasy, emotional, atmospheric, slow-paced, class, adult]
  places: [an invented world]
  subjects: [love triangle, high society, psychic powers, courtship, jealousy]
  minAge: 15
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - The Midnight Bargain by C.L. Polk
    - Half a Soul by Olivia Atwater
    - The Night Circus by Erin Morgenstern
    - The Age of Innocence by Edith Wharton
  blurb: Nina comes to the city for her first season with country manners and a habit of moving objects when upset. A famous telekinetic performer begins to court her, chiefly as a way to be near her cousin's wife.

- title: Bryony and Roses
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2015
  pages: 216
  language: en
  reach: 2
  tags: [romantasy, fantasy, funny, atmospheric, medium-paced, fairy-tale, adult]
  places: [an invented world]
  subjects: [retelling, fairy tales, gardening, curses, slow burn]
  minAge: 14
  heat: none
  contentNotes: [violence, suicide]
  readAlikes:
    - Uprooted by Naomi Novik
    - Half a Soul by Olivia Atwater
    - For the Wolf by Hannah Whitten
    - Howl's Moving Castle by Diana Wynne Jones
  blurb: Caught in a blizzard with a load of rutabagas, Bryony shelters in a manor that was not there before and is told that she must stay. The Beast proves good company, but as a gardener she has never trusted roses.

- title: Feral Sins
  author: Suzanne Wright
  authorCountry: England
  year: 2012
  language: en
  series: The Phoenix Pack
  position: 1
  reach: 2
  tags: [paranormal, romance, steamy, funny, fast-paced, adult]
  places: [California]
  periods: [the present day]
  subjects: [fated mates, werewolves, fake dating, banter]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - Bride by Ali Hazelwood
    - Slave to Sensation by Nalini Singh
    - A Hunger Like No Other by Kresley Cole
  blurb: Taryn, a wolf shifter who cannot shift, needs a way out of a forced mating. An alpha with a savage name offers to pass her off as his true mate, for strictly political reasons.
