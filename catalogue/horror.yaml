- title: The Shining
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [El resplandor]
    de: [Shining]
    fr: [Shining, "Shining, l'enfant lumière"]
    pt: [O Iluminado]
  year: 1977
  pages: 447
  language: en
  series: The Shining
  position: 1
  reach: 5
  tags: [horror, dark, tense, medium-paced, ghosts, family, adult]
  places: [Colorado]
  periods: [the 1970s]
  subjects: [haunted house, hotel, alcoholism, psychic powers, fathers and sons, winter, writers, madness]
  minAge: 16
  contentNotes: [child-abuse, domestic-abuse, violence, gore, scary, death, addiction, racism, suicide, child-death]
  readAlikes:
    - The Haunting of Hill House by Shirley Jackson
    - A Head Full of Ghosts by Paul Tremblay
    - Heart-Shaped Box by Joe Hill
    - The Exorcist by William Peter Blatty
  blurb: Jack Torrance, newly sober, takes a job as winter caretaker of a Colorado hotel and brings his wife and son. Five-year-old Danny can see what happened in its rooms. Then the snow closes the road.

- title: Doctor Sleep
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Doctor Sueño]
    fr: [Docteur Sleep]
    pt: [Doutor Sono]
  year: 2013
  pages: 531
  language: en
  series: The Shining
  position: 2
  reach: 4
  tags: [horror, thriller, dark, tense, medium-paced, ghosts, vampires, adult]
  places: [New Hampshire, Colorado]
  periods: [the present day]
  subjects: [psychic powers, alcoholism, redemption, mentors, vampires, good and evil]
  prizes: [Bram Stoker Award 2013]
  minAge: 16
  contentNotes: [child-abuse, violence, torture, scary, death, child-death, addiction]
  readAlikes:
    - NOS4A2 by Joe Hill
    - The Library at Mount Char by Scott Hawkins
    - The Passage by Justin Cronin
    - Heart-Shaped Box by Joe Hill
  blurb: Dan Torrance has grown up, dried out and found work easing the dying in a hospice. A girl with a far brighter gift makes contact, having been noticed by a tribe of motorhome travellers who feed on children like her.

- title: It
  author: Stephen King
  authorCountry: United States
  otherTitles:
    de: [Es]
    fr: [Ça]
    es: [It (Eso)]
    pt: ["It: A Coisa"]
  year: 1986
  pages: 1138
  language: en
  reach: 5
  tags: [horror, dark, tense, slow-paced, friendship, small-town, coming-of-age, adult]
  places: [Maine]
  periods: [the 1950s, the 1980s]
  subjects: [monsters, childhood, lifelong friends, small town, bullying, dual timeline, cosmic horror]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, gore, scary, child-death, animal-death, suicide, racism, homophobia]
  readAlikes:
    - NOS4A2 by Joe Hill
    - Something Wicked This Way Comes by Ray Bradbury
    - The Only Good Indians by Stephen Graham Jones
    - My Best Friend's Exorcism by Grady Hendrix
  blurb: In 1958 seven misfit children fought the thing that lives in the drains of Derry, Maine, and sometimes wears a clown's face. Twenty-seven years later the telephone rings, and they remember that they promised to come back.

- title: The Stand
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Apocalipsis, La danza de la muerte]
    de: [Das letzte Gefecht]
    fr: [Le Fléau]
    it: [L'ombra dello scorpione]
    pt: [A Dança da Morte]
  year: 1978
  pages: 1153
  language: en
  reach: 5
  tags: [horror, post-apocalyptic, dark, tense, slow-paced, survival, adult]
  places: [Colorado, Las Vegas]
  periods: [the 1990s]
  subjects: [epidemics, life after collapse, good and evil, ensemble cast, journey, the end of the world]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, death, child-death, serious-illness, suicide, racism, animal-death]
  readAlikes:
    - The Passage by Justin Cronin
    - Station Eleven by Emily St. John Mandel
    - The Road by Cormac McCarthy
    - Wanderers by Chuck Wendig
  blurb: A weaponised flu escapes and kills nearly everyone in a few weeks. The survivors begin to dream, some of an old woman in Nebraska and some of a smiling man in the desert, and they set out to choose sides.

- title: Pet Sematary
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Cementerio de animales]
    de: [Friedhof der Kuscheltiere]
    fr: [Simetierre]
    pt: [O Cemitério]
  year: 1983
  pages: 576
  language: en
  reach: 4
  tags: [horror, dark, sad, medium-paced, grief, family, adult]
  places: [Maine]
  periods: [the 1980s]
  subjects: [grief, fatherhood, life after death, cats, folk horror, tragedy]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, scary, death, child-death, animal-death]
  readAlikes:
    - The Fisherman by John Langan
    - Heart-Shaped Box by Joe Hill
    - The Exorcist by William Peter Blatty
    - The Only Good Indians by Stephen Graham Jones
  blurb: The Creeds' new house has lorries thundering past the front and a children's pet graveyard behind. Further into the woods lies an older burial ground, which a kindly neighbour makes the mistake of showing to Louis.

- title: Misery
  author: Stephen King
  authorCountry: United States
  otherTitles:
    de: [Sie]
  year: 1987
  pages: 370
  language: en
  reach: 4
  tags: [horror, psychological-thriller, tense, dark, fast-paced, books, survival, adult]
  places: [Colorado]
  periods: [the 1980s]
  subjects: [writers, obsession, kidnapping, psychological horror, cat and mouse, addiction]
  prizes: [Bram Stoker Award 1987]
  minAge: 16
  contentNotes: [violence, gore, torture, scary, death, addiction]
  readAlikes:
    - The Silence of the Lambs by Thomas Harris
    - The Last House on Needless Street by Catriona Ward
    - Gone Girl by Gillian Flynn
    - Bird Box by Josh Malerman
  blurb: A novelist is pulled from a car wreck by a former nurse who adores his books. She has just discovered that he killed off her favourite character, so she buys him a typewriter and locks the door.

- title: Carrie
  author: Stephen King
  authorCountry: United States
  otherTitles:
    pt: ["Carrie, a Estranha"]
  year: 1974
  pages: 253
  language: en
  reach: 4
  tags: [horror, dark, sad, fast-paced, school, coming-of-age, adult]
  places: [Maine]
  periods: [the 1970s]
  subjects: [bullying, psychic powers, high school, revenge, religious extremism, mothers and daughters]
  minAge: 15
  contentNotes: [child-abuse, violence, gore, scary, death, animal-death]
  readAlikes:
    - We Have Always Lived in the Castle by Shirley Jackson
    - My Best Friend's Exorcism by Grady Hendrix
    - The Exorcist by William Peter Blatty
    - My Heart Is a Chainsaw by Stephen Graham Jones
  blurb: Tormented at school and shut in a cupboard to pray at home, Carrie White finds she can move things with her mind. One classmate tries to make amends with an invitation to the prom. Another has different plans.

- title: "'Salem's Lot"
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [El misterio de Salem's Lot]
    de: [Brennen muss Salem]
    fr: [Salem]
    it: [Le notti di Salem]
    pt: [A Hora do Vampiro]
  year: 1975
  pages: 439
  language: en
  reach: 4
  tags: [horror, dark, atmospheric, medium-paced, vampires, small-town, adult]
  places: [Maine]
  periods: [the 1970s]
  subjects: [vampires, small town, writers, good and evil, ensemble cast]
  minAge: 16
  heat: closed-door
  contentNotes: [child-abuse, violence, gore, scary, death, child-death]
  readAlikes:
    - Dracula by Bram Stoker
    - Let the Right One In by John Ajvide Lindqvist
    - The Southern Book Club's Guide to Slaying Vampires by Grady Hendrix
    - The Passage by Justin Cronin
  blurb: A writer returns to the Maine town of his boyhood just as two antique dealers buy the house on the hill. A child goes missing, and day by day more of the neighbours keep their curtains drawn.

- title: 11/22/63
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [22/11/63]
    de: [Der Anschlag]
    fr: [22/11/63]
    it: [22/11/'63]
    pt: [Novembro de 63]
  year: 2011
  pages: 849
  language: en
  reach: 5
  tags: [science-fiction, historical-fiction, thriller, emotional, tense, medium-paced, time-travel, adult]
  places: [Texas, Maine]
  periods: [the 1950s, the 1960s]
  subjects: [time travel, alternate history, American presidents, doomed love, teachers, real historical figures]
  minAge: 16
  heat: open-door
  contentNotes: [domestic-abuse, violence, death, child-death, racism, suicide]
  readAlikes:
    - Recursion by Blake Crouch
    - The First Fifteen Lives of Harry August by Claire North
    - Kindred by Octavia E. Butler
    - The Time Traveler's Wife by Audrey Niffenegger
  blurb: The pantry of a Maine diner opens on to September 1958. An English teacher steps through to stop the Kennedy assassination, with five years to wait, a past that resists being changed and no plan for falling in love.

- title: The Outsider
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [El visitante]
    fr: [L'Outsider]
  year: 2018
  pages: 561
  language: en
  series: Holly Gibney
  position: 1
  reach: 4
  tags: [horror, crime, mystery, dark, tense, medium-paced, detective, small-town, adult]
  places: [Oklahoma, Texas]
  periods: [the present day]
  subjects: [murder, police procedural, shapeshifters, wrongful conviction, small town, private detective]
  minAge: 17
  contentNotes: [sexual-violence, violence, gore, scary, child-death, suicide]
  readAlikes:
    - NOS4A2 by Joe Hill
    - The Whisper Man by Alex North
    - Hidden Pictures by Jason Rekulak
    - The Only Good Indians by Stephen Graham Jones
  blurb: Fingerprints, DNA and witnesses prove that a well-liked Little League coach murdered a boy. Film proves he was in another city at the time. Detective Ralph Anderson is running out of explanations he is willing to believe.

- title: The Institute
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [El instituto]
    de: [Das Institut]
    fr: [L'Institut]
    it: [L'istituto]
    pt: [O Instituto]
  year: 2019
  pages: 561
  language: en
  reach: 4
  tags: [horror, thriller, science-fiction, tense, dark, medium-paced, friendship, survival, adult]
  places: [Maine, South Carolina]
  periods: [the present day]
  subjects: [psychic powers, human experiments, kidnapping, escape, friendship, conspiracy]
  minAge: 15
  contentNotes: [child-abuse, violence, torture, death, child-death, suicide]
  readAlikes:
    - The Girl with All the Gifts by M.R. Carey
    - NOS4A2 by Joe Hill
    - Dark Matter by Blake Crouch
    - The Reformatory by Tananarive Due
  blurb: Twelve-year-old Luke wakes in a copy of his bedroom with no window. Other gifted children live along the corridor, earning tokens for submitting to tests, until they are moved to Back Half. The staff have overlooked how clever he is.

- title: Fairy Tale
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Cuento de hadas]
    fr: [Conte de fées]
  year: 2022
  pages: 599
  language: en
  reach: 4
  tags: [fantasy, horror, adventure, atmospheric, dark, medium-paced, fairy-tale, animals, coming-of-age, adult]
  places: [Illinois, an invented world]
  periods: [the present day]
  subjects: [portal fantasy, dogs, fairy tales, quest, curses, unlikely friendship]
  minAge: 15
  contentNotes: [violence, gore, death, addiction]
  readAlikes:
    - Neverwhere by Neil Gaiman
    - The Ocean at the End of the Lane by Neil Gaiman
    - The Ten Thousand Doors of January by Alix E. Harrow
    - Nettle & Bone by T. Kingfisher
  blurb: Charlie Reade helps a cranky recluse and falls for his ageing German shepherd. Under the old man's shed is a stair to a blighted kingdom, where a sundial might make the dog young again.

- title: If It Bleeds
  author: Stephen King
  authorCountry: United States
  year: 2020
  pages: 436
  language: en
  series: Holly Gibney
  position: 2
  reach: 3
  tags: [horror, short-stories, dark, tense, medium-paced, detective, adult]
  places: [United States]
  periods: [the present day]
  subjects: [novella, private detective, mortality, shapeshifters, writers]
  minAge: 16
  contentNotes: [violence, scary, death, child-death, suicide]
  readAlikes:
    - Heart-Shaped Box by Joe Hill
    - NOS4A2 by Joe Hill
    - Something Wicked This Way Comes by Ray Bradbury
    - The Fisherman by John Langan
  blurb: In four long stories, a boy buries a phone with his elderly friend, a man's life is told backwards and a writer bargains with a rat. Holly Gibney, meanwhile, wonders why one television reporter is always first at a massacre.

- title: Holly
  author: Stephen King
  authorCountry: United States
  year: 2023
  pages: 449
  language: en
  series: Holly Gibney
  position: 3
  reach: 4
  tags: [horror, crime, mystery, dark, tense, medium-paced, detective, serial-killer, adult]
  places: [the Midwest]
  periods: [the present day]
  subjects: [private detective, serial killers, missing persons, old age, grief]
  minAge: 17
  contentNotes: [violence, gore, torture, death, child-death, racism, homophobia]
  readAlikes:
    - The Silence of the Lambs by Thomas Harris
    - The Whisper Man by Alex North
    - The Last House on Needless Street by Catriona Ward
    - Tender Is the Flesh by Agustina Bazterrica
  blurb: Private investigator Holly Gibney, newly bereaved in the middle of the pandemic, agrees to look for a missing young woman. A few streets away live two retired professors, devoted to each other, with a cage in their basement.

- title: You Like It Darker
  author: Stephen King
  authorCountry: United States
  year: 2024
  pages: 502
  language: en
  reach: 3
  tags: [horror, short-stories, dark, reflective, medium-paced, grief, ghosts, adult]
  places: [Florida, Maine]
  subjects: [mortality, fate, ghosts, dreams, old age]
  minAge: 16
  contentNotes: [violence, scary, death, child-death]
  readAlikes:
    - Her Body and Other Parties by Carmen Maria Machado
    - The Fisherman by John Langan
    - Heart-Shaped Box by Joe Hill
    - Something Wicked This Way Comes by Ray Bradbury
  blurb: Twelve stories about luck, age and things better left unexamined. A school caretaker dreams where a body lies and is foolish enough to report it, and a widower in Florida meets a neighbour who wheels an empty pram.

- title: Mexican Gothic
  author: Silvia Moreno-Garcia
  authorCountry: Mexico
  otherTitles:
    es: [Gótico]
    pt: [Gótico Mexicano]
  year: 2020
  pages: 301
  language: en
  reach: 4
  tags: [gothic, horror, historical-fiction, atmospheric, dark, medium-paced, family, race, adult]
  places: [Mexico]
  periods: [the 1950s]
  subjects: [haunted house, family secrets, fungi, colonialism, body horror, strong heroine]
  minAge: 16
  contentNotes: [sexual-violence, violence, gore, scary, death, child-death, suicide, racism]
  readAlikes:
    - Rebecca by Daphne du Maurier
    - The Hacienda by Isabel Cañas
    - What Moves the Dead by T. Kingfisher
    - The Haunting of Hill House by Shirley Jackson
  blurb: A glamorous Mexico City socialite is sent to check on her newly married cousin, who writes that the walls are talking. High Place has English soil, a patriarch keen on eugenics and a remarkable amount of mould.

- title: The Haunting of Hill House
  author: Shirley Jackson
  authorCountry: United States
  otherTitles:
    es: [La maldición de Hill House]
    de: [Spuk in Hill House]
    fr: [La Maison hantée]
    it: [L'incubo di Hill House]
    pt: [A Assombração da Casa da Colina]
  year: 1959
  pages: 208
  language: en
  reach: 4
  tags: [gothic, horror, classics, atmospheric, strange, medium-paced, ghosts, mental-health, adult]
  places: [United States]
  periods: [the 1950s]
  subjects: [haunted house, psychological horror, loneliness, madness, unreliable narrator, ghosts]
  minAge: 14
  contentNotes: [scary, death, suicide]
  readAlikes:
    - The Shining by Stephen King
    - The Woman in Black by Susan Hill
    - Mexican Gothic by Silvia Moreno-Garcia
    - Rebecca by Daphne du Maurier
  blurb: Four strangers spend a summer in a house where every angle is slightly wrong, hoping to record a haunting. Eleanor, who has never been wanted anywhere, begins to feel that the house wants her.

- title: We Have Always Lived in the Castle
  author: Shirley Jackson
  authorCountry: United States
  otherTitles:
    es: [Siempre hemos vivido en el castillo]
    de: [Wir haben schon immer im Schloss gelebt]
    fr: [Nous avons toujours vécu au château]
    it: [Abbiamo sempre vissuto nel castello]
    pt: [Sempre Vivemos no Castelo]
  year: 1962
  pages: 146
  language: en
  reach: 4
  tags: [gothic, horror, classics, strange, dark, medium-paced, family, small-town, adult]
  places: [New England]
  subjects: [sisters, unreliable narrator, outsider, family secrets, village life, murder]
  minAge: 14
  contentNotes: [death, child-death]
  readAlikes:
    - Mexican Gothic by Silvia Moreno-Garcia
    - Rebecca by Daphne du Maurier
    - The Last House on Needless Street by Catriona Ward
    - Bunny by Mona Awad
  blurb: Merricat lives happily with her sister and uncle, the rest of the family having died of arsenic in the sugar bowl. She buries charms to keep the hostile village out. They fail to stop Cousin Charles.

- title: The Southern Book Club's Guide to Slaying Vampires
  author: Grady Hendrix
  authorCountry: United States
  year: 2020
  pages: 404
  language: en
  reach: 4
  tags: [horror, dark, funny, medium-paced, vampires, friendship, books, adult]
  places: [South Carolina]
  periods: [the 1990s]
  subjects: [vampires, female friendship, suburbia, gaslighting, motherhood, books and reading]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, gore, scary, child-death, suicide, racism]
  readAlikes:
    - "'Salem's Lot by Stephen King"
    - The Only Good Indians by Stephen Graham Jones
    - Mexican Gothic by Silvia Moreno-Garcia
    - Such Sharp Teeth by Rachel Harrison
  blurb: In 1990s Charleston, Patricia's true-crime book club has prepared her to be suspicious of the handsome new neighbour. Children across town are dying, but the husbands like him, and nobody listens to a housewife.

- title: The Final Girl Support Group
  author: Grady Hendrix
  authorCountry: United States
  year: 2021
  pages: 342
  language: en
  reach: 3
  tags: [horror, thriller, tense, dark, fast-paced, serial-killer, survival, friendship, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [slasher, trauma, female friendship, on the run, therapy]
  minAge: 16
  contentNotes: [violence, gore, scary, death, addiction]
  readAlikes:
    - My Heart Is a Chainsaw by Stephen Graham Jones
    - Final Girls by Riley Sager
    - Maeve Fly by CJ Leede
    - Horror Movie by Paul Tremblay
  blurb: Six women who each survived a massacre, and saw it turned into a film franchise, have met for therapy for years. When one misses a session, paranoid Lynnette is sure somebody means to finish them all.

- title: How to Sell a Haunted House
  author: Grady Hendrix
  authorCountry: United States
  year: 2023
  pages: 419
  language: en
  reach: 4
  tags: [horror, funny, dark, medium-paced, family, grief, ghosts, adult]
  places: [South Carolina]
  periods: [the present day]
  subjects: [haunted house, siblings, grief, family secrets, toys, dark comedy]
  minAge: 16
  contentNotes: [violence, gore, scary, death, child-death]
  readAlikes:
    - The September House by Carissa Orlando
    - A House with Good Bones by T. Kingfisher
    - Hidden Pictures by Jason Rekulak
    - The Shining by Stephen King
  blurb: Louise and her feckless brother must clear their dead parents' home, which is crammed with their mother's handmade puppets. The attic has been nailed shut, and one puppet, Pupkin, does not care to be thrown away.

- title: My Best Friend's Exorcism
  author: Grady Hendrix
  authorCountry: United States
  year: 2016
  pages: 332
  language: en
  reach: 3
  tags: [horror, funny, emotional, fast-paced, friendship, school, adult]
  places: [South Carolina]
  periods: [the 1980s]
  subjects: [possession, female friendship, high school, demons, pop culture]
  minAge: 16
  contentNotes: [gore, scary, animal-death, suicide, self-harm, eating-disorder]
  readAlikes:
    - Carrie by Stephen King
    - The Exorcist by William Peter Blatty
    - A Head Full of Ghosts by Paul Tremblay
    - My Heart Is a Chainsaw by Stephen Graham Jones
  blurb: It is 1988, and Gretchen has not been the same since her night lost in the woods. The adults blame drugs. Abby suspects a demon, and the only help on offer is an evangelical bodybuilder.

- title: Witchcraft for Wayward Girls
  author: Grady Hendrix
  authorCountry: United States
  year: 2025
  pages: 482
  language: en
  reach: 4
  tags: [horror, historical-fiction, dark, emotional, medium-paced, witches, feminism, friendship, adult]
  places: [Florida]
  periods: [the 1970s]
  subjects: [witches, pregnancy, female friendship, female rage, adoption, body horror]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, gore, scary, racism]
  readAlikes:
    - The Reformatory by Tananarive Due
    - Slewfoot by Brom
    - The Once and Future Witches by Alix E. Harrow
    - Carrie by Stephen King
  blurb: "Florida, 1970: pregnant teenagers are hidden at Wellwood House until their babies can be taken away. A mobile librarian slips fifteen-year-old Fern a paperback on witchcraft, and for the first time the girls have power, at a price."

- title: The Only Good Indians
  author: Stephen Graham Jones
  authorCountry: United States
  year: 2020
  pages: 310
  language: en
  reach: 3
  tags: [horror, literary, dark, tense, medium-paced, race, friendship, animals, adult]
  places: [Montana]
  periods: [the present day]
  subjects: [Indigenous peoples, revenge, guilt, hunting and fishing, slasher, basketball]
  prizes: [Bram Stoker Award 2020]
  minAge: 17
  contentNotes: [violence, gore, scary, death, animal-death, racism]
  readAlikes:
    - Pet Sematary by Stephen King
    - The Reformatory by Tananarive Due
    - The Fisherman by John Langan
    - Ring Shout by P. Djèlí Clark
  blurb: Ten years ago four young Blackfeet men shot elk on ground reserved for the elders. Now one of them glimpses something through the blades of his ceiling fan, and understands that the hunt is not over.

- title: My Heart Is a Chainsaw
  author: Stephen Graham Jones
  authorCountry: United States
  year: 2021
  pages: 405
  language: en
  series: The Indian Lake Trilogy
  position: 1
  reach: 3
  tags: [horror, dark, emotional, slow-paced, small-town, serial-killer, coming-of-age, adult]
  places: [Idaho]
  periods: [the present day]
  subjects: [slasher, film and television, outsider, Indigenous peoples, small town, trauma]
  prizes: [Bram Stoker Award 2021]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, gore, death, animal-death, suicide]
  readAlikes:
    - The Final Girl Support Group by Grady Hendrix
    - Carrie by Stephen King
    - Horror Movie by Paul Tremblay
    - Maeve Fly by CJ Leede
  blurb: Jade Daniels knows everything about slasher films and is thrilled when bodies turn up in her gentrifying Idaho lake town. She sets about coaching a suitable final girl, never imagining that someone like her could qualify.

- title: The Buffalo Hunter Hunter
  author: Stephen Graham Jones
  authorCountry: United States
  year: 2025
  pages: 448
  language: en
  reach: 3
  tags: [horror, historical-fiction, western, dark, sad, slow-paced, vampires, race, adult]
  places: [Montana]
  periods: [the Old West, the 1910s]
  subjects: [vampires, Indigenous peoples, revenge, genocide, diary, clergy]
  minAge: 17
  contentNotes: [violence, gore, torture, death, child-death, animal-death, racism]
  readAlikes:
    - Interview with the Vampire by Anne Rice
    - The Reformatory by Tananarive Due
    - Lone Women by Victor LaValle
    - The Terror by Dan Simmons
  blurb: In Montana in 1912, a Blackfeet man in dark glasses comes each Sunday to confess to a Lutheran pastor. His story involves a massacre, skinned buffalo hunters and a thirst for blood, and he has chosen his listener carefully.

- title: The Reformatory
  author: Tananarive Due
  authorCountry: United States
  year: 2023
  pages: 576
  language: en
  reach: 3
  tags: [horror, historical-fiction, dark, emotional, medium-paced, ghosts, race, family, adult]
  places: [Florida]
  periods: [the 1950s]
  subjects: [ghosts, racism, prison, siblings, Black lives, escape]
  prizes: [Bram Stoker Award 2023, World Fantasy Award 2024]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, torture, scary, child-death, racism]
  readAlikes:
    - The Nickel Boys by Colson Whitehead
    - Ring Shout by P. Djèlí Clark
    - The Only Good Indians by Stephen Graham Jones
    - Kindred by Octavia E. Butler
  blurb: For kicking a white boy in Jim Crow Florida, twelve-year-old Robbie is sent to a reform school crowded with dead children. He can see them, which interests the superintendent. Outside, his sister tries every door to get him back.

- title: What Moves the Dead
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2022
  pages: 165
  language: en
  series: Sworn Soldier
  position: 1
  reach: 3
  tags: [gothic, horror, atmospheric, strange, fast-paced, lgbtq, adult]
  places: [Europe]
  periods: [the 19th century]
  subjects: [retelling, fungi, body horror, country house, veterans, novella]
  minAge: 15
  contentNotes: [gore, scary, death, animal-death]
  readAlikes:
    - Mexican Gothic by Silvia Moreno-Garcia
    - The Haunting of Hill House by Shirley Jackson
    - Annihilation by Jeff VanderMeer
    - The Hacienda by Isabel Cañas
  blurb: A retired soldier rides to the house of Usher, where an old friend is dying. The lake glows, the fungi are thriving and the hares walk in a way hares should not. Poe retold with dry humour and a mycologist.

- title: A House with Good Bones
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2023
  pages: 247
  language: en
  reach: 2
  tags: [horror, gothic, funny, strange, fast-paced, family, ghosts, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [haunted house, Southern Gothic, mothers and daughters, insects, family secrets]
  minAge: 14
  contentNotes: [violence, scary]
  readAlikes:
    - How to Sell a Haunted House by Grady Hendrix
    - The September House by Carissa Orlando
    - Mexican Gothic by Silvia Moreno-Garcia
    - Starling House by Alix E. Harrow
  blurb: An entomologist goes home to North Carolina to find her cheerful mother frightened and the walls repainted in her dead grandmother's taste. Vultures watch the house, and the magnificent rose garden contains not a single insect.

- title: The Hacienda
  author: Isabel Cañas
  authorCountry: United States
  year: 2022
  pages: 352
  language: en
  reach: 3
  tags: [gothic, horror, historical-fiction, atmospheric, tense, medium-paced, ghosts, witches, adult]
  places: [Mexico]
  periods: [the 19th century]
  subjects: [haunted house, witches, clergy, forbidden love, colonialism]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, scary, death, racism]
  readAlikes:
    - Mexican Gothic by Silvia Moreno-Garcia
    - Rebecca by Daphne du Maurier
    - The Haunting of Hill House by Shirley Jackson
    - The Silent Companions by Laura Purcell
  blurb: After Mexico's war of independence, Beatriz marries for a roof over her head and finds that the roof hates her. Nobody will say how the first wife died. Her one ally is a young priest concealing an older kind of power.

- title: The Last House on Needless Street
  author: Catriona Ward
  authorCountry: England
  year: 2021
  pages: 335
  language: en
  reach: 3
  tags: [horror, psychological-thriller, twisty, dark, medium-paced, mental-health, adult]
  places: [Washington State]
  subjects: [unreliable narrator, psychological horror, missing persons, cats, trauma, twist ending]
  minAge: 16
  contentNotes: [child-abuse, scary, child-death, animal-death, suicide, self-harm]
  readAlikes:
    - We Have Always Lived in the Castle by Shirley Jackson
    - A Head Full of Ghosts by Paul Tremblay
    - We Used to Live Here by Marcus Kliewer
    - I'm Thinking of Ending Things by Iain Reid
  blurb: Ted lives behind boarded windows with his daughter and a Bible-reading cat, who narrates some chapters. A woman moves in next door, convinced he took her little sister eleven years ago. Almost every assumption you make will need revising.

- title: Hidden Pictures
  author: Jason Rekulak
  authorCountry: United States
  year: 2022
  pages: 372
  language: en
  reach: 4
  tags: [horror, thriller, mystery, twisty, tense, fast-paced, ghosts, art, adult]
  places: [New Jersey]
  periods: [the present day]
  subjects: [ghosts, suburbia, addiction, illustrated, twist ending, domestic suspense]
  minAge: 16
  contentNotes: [violence, scary, death, addiction]
  readAlikes:
    - We Used to Live Here by Marcus Kliewer
    - Home Before Dark by Riley Sager
    - A Head Full of Ghosts by Paul Tremblay
    - The Shining by Stephen King
  blurb: Fresh from rehab, Mallory lands a job minding five-year-old Teddy, who loves to draw. His stick figures begin showing a man dragging a body through the woods, and then the pictures get far too good for a child.

- title: We Used to Live Here
  author: Marcus Kliewer
  authorCountry: Canada
  year: 2024
  pages: 312
  language: en
  reach: 4
  tags: [horror, psychological-thriller, strange, tense, fast-paced, lgbtq, adult]
  places: [Oregon]
  periods: [the present day]
  subjects: [haunted house, psychological horror, gaslighting, the nature of reality, told in documents]
  minAge: 16
  contentNotes: [violence, gore, scary, homophobia]
  readAlikes:
    - House of Leaves by Mark Z. Danielewski
    - I'm Thinking of Ending Things by Iain Reid
    - Hidden Pictures by Jason Rekulak
    - Incidents Around the House by Josh Malerman
  blurb: A man knocks and asks to show his family round his childhood home. Eve, who hates to be rude, gives them fifteen minutes. Then a child disappears, snow sets in, and small details of the house stop matching her memory.

- title: Incidents Around the House
  author: Josh Malerman
  authorCountry: United States
  year: 2024
  pages: 371
  language: en
  reach: 3
  tags: [horror, tense, dark, fast-paced, family, ghosts, adult]
  places: [Michigan]
  periods: [the present day]
  subjects: [child narrator, demons, troubled marriage, family secrets, haunted house]
  minAge: 16
  contentNotes: [violence, scary, death]
  readAlikes:
    - Hidden Pictures by Jason Rekulak
    - A Head Full of Ghosts by Paul Tremblay
    - We Used to Live Here by Marcus Kliewer
    - Coraline by Neil Gaiman
  blurb: Eight-year-old Bela tells us about Mommy, Daddo and Other Mommy, who lives in the wardrobe and keeps asking to be let into her heart. Bela has always said no. Other Mommy has started coming out in the daytime.

- title: Bird Box
  author: Josh Malerman
  authorCountry: United States
  otherTitles:
    es: [A ciegas]
    pt: [Caixa de Pássaros]
  year: 2014
  pages: 262
  language: en
  series: Bird Box
  position: 1
  reach: 4
  tags: [horror, post-apocalyptic, tense, dark, fast-paced, survival, family, adult]
  places: [Michigan]
  periods: [the present day]
  subjects: [the end of the world, motherhood, survival, rivers, psychological horror]
  minAge: 16
  contentNotes: [violence, gore, scary, death, animal-death, suicide]
  readAlikes:
    - The Girl with All the Gifts by M.R. Carey
    - The Road by Cormac McCarthy
    - The Cabin at the End of the World by Paul Tremblay
    - I Am Legend by Richard Matheson
  blurb: Something outside drives anyone who sees it to murder and suicide. After four years behind covered windows, Malorie puts two small children in a rowing boat and sets off twenty miles downriver, all three of them blindfolded.

- title: Tender Is the Flesh
  author: Agustina Bazterrica
  authorCountry: Argentina
  otherTitles:
    es: [Cadáver exquisito]
    fr: [Cadavre exquis]
    pt: [Saboroso Cadáver]
  year: 2017
  pages: 211
  language: en
  reach: 4
  tags: [horror, dystopian, dark, challenging, medium-paced, grief, translated, adult]
  places: [Argentina]
  periods: [the near future]
  subjects: [dystopia, body horror, capitalism, grief, what makes us human]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, torture, child-death, animal-death]
  readAlikes:
    - The Road by Cormac McCarthy
    - Never Let Me Go by Kazuo Ishiguro
    - The Vegetarian by Han Kang
    - The Handmaid's Tale by Margaret Atwood
  blurb: Animal meat has been declared deadly, so humans are now bred for the table and nobody uses that word for them. Marcos, a grieving slaughterhouse manager, is given a live female as a gift and keeps her in his barn.

- title: House of Leaves
  author: Mark Z. Danielewski
  authorCountry: United States
  otherTitles:
    es: [La casa de hojas]
    de: [Das Haus]
    fr: [La Maison des feuilles]
    it: [Casa di foglie]
  year: 2000
  pages: 709
  language: en
  reach: 4
  tags: [horror, literary, strange, challenging, slow-paced, books, mental-health, adult]
  places: [Virginia, Los Angeles]
  periods: [the 1990s]
  subjects: [haunted house, experimental form, footnotes, unreliable narrator, story within a story, madness]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, scary, animal-death, suicide, addiction]
  readAlikes:
    - Piranesi by Susanna Clarke
    - Annihilation by Jeff VanderMeer
    - We Used to Live Here by Marcus Kliewer
    - The Haunting of Hill House by Shirley Jackson
  blurb: A family's house measures slightly more inside than out, and then grows a hallway. Their film of it is analysed by a blind man, whose manuscript is annotated by an unravelling tattooist's apprentice, on pages that become a maze themselves.

- title: A Head Full of Ghosts
  author: Paul Tremblay
  authorCountry: United States
  year: 2015
  pages: 286
  language: en
  reach: 3
  tags: [horror, psychological-thriller, dark, twisty, medium-paced, family, mental-health, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [possession, sisters, reality television, unreliable narrator, mental health]
  prizes: [Bram Stoker Award 2015]
  minAge: 16
  contentNotes: [child-abuse, violence, scary, death, self-harm]
  readAlikes:
    - The Exorcist by William Peter Blatty
    - We Have Always Lived in the Castle by Shirley Jackson
    - The Last House on Needless Street by Catriona Ward
    - My Best Friend's Exorcism by Grady Hendrix
  blurb: When Merry was eight, her broke parents let a reality show film her teenage sister's exorcism. Fifteen years on she tells a writer what she remembers, which is not quite what was broadcast.

- title: The Cabin at the End of the World
  author: Paul Tremblay
  authorCountry: United States
  year: 2018
  pages: 272
  language: en
  reach: 3
  tags: [horror, thriller, tense, dark, fast-paced, family, lgbtq, survival, adult]
  places: [New Hampshire]
  periods: [the present day]
  subjects: [hostages, the end of the world, gay love, cults, psychological horror]
  prizes: [Bram Stoker Award 2018]
  minAge: 17
  contentNotes: [violence, gore, death, child-death, suicide, homophobia]
  readAlikes:
    - Bird Box by Josh Malerman
    - Misery by Stephen King
    - Leave the World Behind by Rumaan Alam
    - I'm Thinking of Ending Things by Iain Reid
  blurb: Seven-year-old Wen is catching grasshoppers outside her dads' holiday cabin when a large, gentle stranger walks up. Three more follow with homemade weapons. They are very sorry, but the family must make a choice to prevent the apocalypse.

- title: Horror Movie
  author: Paul Tremblay
  authorCountry: United States
  year: 2024
  pages: 277
  language: en
  reach: 2
  tags: [horror, dark, strange, medium-paced, art, adult]
  places: [Rhode Island, Los Angeles]
  periods: [the 1990s, the present day]
  subjects: [film and television, unreliable narrator, slasher, dual timeline, psychological horror]
  minAge: 17
  contentNotes: [violence, gore, torture, scary, death, suicide]
  readAlikes:
    - My Heart Is a Chainsaw by Stephen Graham Jones
    - The Final Girl Support Group by Grady Hendrix
    - House of Leaves by Mark Z. Danielewski
    - I'm Thinking of Ending Things by Iain Reid
  blurb: In 1993 a few friends shot a film in an abandoned school; only three scenes were ever released. Now Hollywood wants a remake, and the sole surviving cast member, who still has the mask, explains what happened on set.

- title: The Exorcist
  author: William Peter Blatty
  authorCountry: United States
  otherTitles:
    es: [El exorcista]
    de: [Der Exorzist]
    fr: [L'Exorciste]
    it: [L'esorcista]
    pt: [O Exorcista]
  year: 1971
  pages: 385
  language: en
  series: The Exorcist
  position: 1
  reach: 4
  tags: [horror, classics, dark, tense, medium-paced, family, adult]
  places: [Washington DC]
  periods: [the 1970s]
  subjects: [possession, demons, faith and doubt, clergy, mothers and daughters]
  minAge: 18
  contentNotes: [sexual-violence, violence, scary, death, self-harm]
  readAlikes:
    - A Head Full of Ghosts by Paul Tremblay
    - The Shining by Stephen King
    - Carrie by Stephen King
    - Pet Sematary by Stephen King
  blurb: An actress's young daughter changes horribly, and the doctors of Washington run out of tests. Her atheist mother turns to a Jesuit psychiatrist who is losing his faith and would give anything to find a medical explanation.

- title: Interview with the Vampire
  author: Anne Rice
  authorCountry: United States
  otherTitles:
    es: [Entrevista con el vampiro]
    de: [Interview mit einem Vampir, Gespräch mit einem Vampir]
    fr: [Entretien avec un vampire]
    it: [Intervista col vampiro]
    pt: [Entrevista com o Vampiro]
  year: 1976
  pages: 342
  language: en
  series: The Vampire Chronicles
  position: 1
  reach: 4
  tags: [gothic, horror, atmospheric, reflective, slow-paced, vampires, grief, adult]
  places: [New Orleans, Paris]
  periods: [the 18th century, the 19th century]
  subjects: [vampires, immortality, guilt, Southern Gothic, loneliness, antihero]
  minAge: 16
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - Dracula by Bram Stoker
    - A Dowry of Blood by S.T. Gibson
    - Let the Right One In by John Ajvide Lindqvist
    - Bury Our Bones in the Midnight Soil by V.E. Schwab
  blurb: In a rented San Francisco room, a Louisiana planter tells a boy with a tape recorder about two centuries of being dead. He has never forgiven Lestat, who made him, nor himself for Claudia, the child they doomed never to grow up.

- title: Let the Right One In
  author: John Ajvide Lindqvist
  authorCountry: Sweden
  otherTitles:
    es: [Déjame entrar]
    de: [So finster die Nacht]
    fr: [Laisse-moi entrer]
    it: [Lasciami entrare]
    sv: [Låt den rätte komma in]
  year: 2004
  pages: 513
  language: en
  reach: 3
  tags: [horror, dark, sad, medium-paced, vampires, friendship, translated, adult]
  places: [Stockholm]
  periods: [the 1980s]
  subjects: [vampires, bullying, unlikely friendship, loneliness, suburbia]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, gore, scary, child-death, addiction]
  readAlikes:
    - "'Salem's Lot by Stephen King"
    - Interview with the Vampire by Anne Rice
    - NOS4A2 by Joe Hill
    - Our Share of Night by Mariana Enríquez
  blurb: On a Stockholm housing estate in 1981, bullied Oskar meets the child next door, who solves a Rubik's cube overnight and never feels the cold. Nearby, a teenager has been found drained of blood.

- title: Heart-Shaped Box
  author: Joe Hill
  authorCountry: United States
  year: 2007
  pages: 376
  language: en
  reach: 3
  tags: [horror, dark, tense, fast-paced, ghosts, music, adult]
  places: [New York State, the American South]
  periods: [the present day]
  subjects: [ghosts, rock and pop, revenge, road trip, dogs]
  minAge: 17
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, violence, scary, animal-death, suicide]
  readAlikes:
    - The Shining by Stephen King
    - Pet Sematary by Stephen King
    - A Head Full of Ghosts by Paul Tremblay
    - The Fisherman by John Langan
  blurb: An ageing metal star who collects morbid curios buys a ghost on the internet. It arrives as a dead man's suit, and its owner, who swings a razor on a chain, has a personal reason for coming.

- title: NOS4A2
  author: Joe Hill
  authorCountry: United States
  year: 2013
  pages: 692
  language: en
  reach: 3
  tags: [horror, fantasy, dark, tense, medium-paced, family, vampires, adult]
  places: [Massachusetts, Colorado]
  periods: [the 1990s, the present day]
  subjects: [kidnapping, Christmas, psychic powers, vampires, motherhood]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, gore, scary, animal-death, addiction]
  readAlikes:
    - It by Stephen King
    - Doctor Sleep by Stephen King
    - The Library at Mount Char by Scott Hawkins
    - Something Wicked This Way Comes by Ray Bradbury
  blurb: Charlie Manx drives children to Christmasland in a vintage Rolls-Royce, and they arrive with far too many teeth. Vic McQueen is the only one who ever got away from him. Now she has a son.

- title: The Fisherman
  author: John Langan
  authorCountry: United States
  year: 2016
  pages: 266
  language: en
  reach: 2
  tags: [horror, literary, atmospheric, sad, slow-paced, grief, friendship, adult]
  places: [New York State]
  subjects: [cosmic horror, grief, hunting and fishing, story within a story, male friendship]
  prizes: [Bram Stoker Award 2016]
  minAge: 16
  contentNotes: [gore, scary, death, child-death, suicide]
  readAlikes:
    - Pet Sematary by Stephen King
    - The Only Good Indians by Stephen Graham Jones
    - Our Wives Under the Sea by Julia Armfield
    - Annihilation by Jeff VanderMeer
  blurb: Two widowers take up fishing in the Catskills. On their way to a creek that appears on few maps, they are told a long story about what it can give back to the bereaved, and they go anyway.

- title: The Woman in Black
  author: Susan Hill
  authorCountry: England
  otherTitles:
    es: [La mujer de negro]
    de: [Die Frau in Schwarz]
    fr: [La Dame en noir]
    it: [La donna in nero]
  year: 1983
  pages: 192
  language: en
  reach: 4
  tags: [gothic, horror, atmospheric, dark, medium-paced, ghosts, grief, adult]
  places: [England]
  subjects: [ghosts, haunted house, revenge, lawyers, grief]
  minAge: 13
  contentNotes: [scary, death, child-death]
  readAlikes:
    - The Haunting of Hill House by Shirley Jackson
    - The Silent Companions by Laura Purcell
    - Mexican Gothic by Silvia Moreno-Garcia
  blurb: A young solicitor is sent to sort a dead client's papers at Eel Marsh House, cut off twice daily by the tide. At the funeral he notices a wasted woman whom none of the villagers will admit to seeing.

- title: The Silent Companions
  author: Laura Purcell
  authorCountry: England
  year: 2017
  pages: 364
  language: en
  reach: 2
  tags: [gothic, horror, historical-fiction, atmospheric, dark, medium-paced, ghosts, adult]
  places: [England]
  periods: [the Victorian era, the 17th century]
  subjects: [haunted house, asylum, dual timeline, unreliable narrator, country house]
  minAge: 15
  contentNotes: [child-abuse, scary, death, child-death, pregnancy-loss, animal-death]
  readAlikes:
    - The Woman in Black by Susan Hill
    - The Haunting of Hill House by Shirley Jackson
    - The Hacienda by Isabel Cañas
    - Mexican Gothic by Silvia Moreno-Garcia
  blurb: Pregnant and newly widowed, Elsie is packed off to her husband's decaying estate in 1865. In a locked garret stands a painted wooden figure that looks rather like her. Soon there are more, and never where she left them.

- title: Something Wicked This Way Comes
  author: Ray Bradbury
  authorCountry: United States
  otherTitles:
    es: [La feria de las tinieblas]
    de: [Das Böse kommt auf leisen Sohlen]
    fr: [La Foire des ténèbres]
    it: [Il popolo dell'autunno]
  year: 1962
  pages: 293
  language: en
  reach: 3
  tags: [horror, fantasy, classics, atmospheric, dark, medium-paced, coming-of-age, small-town, adult]
  places: [Illinois]
  subjects: [circus, good and evil, fathers and sons, coming of age, Halloween, lyrical prose]
  minAge: 13
  contentNotes: [scary, death]
  readAlikes:
    - It by Stephen King
    - The Ocean at the End of the Lane by Neil Gaiman
    - The Graveyard Book by Neil Gaiman
    - The Night Circus by Erin Morgenstern
  blurb: A carnival pulls into an Illinois town at three on an October morning, with a carousel that adds or removes a year at each turn. Two thirteen-year-old boys see it working, and Mr Dark sees them.

- title: I Am Legend
  author: Richard Matheson
  authorCountry: United States
  otherTitles:
    es: [Soy leyenda]
    de: [Ich bin Legende]
    fr: [Je suis une légende]
    it: [Io sono leggenda]
    pt: [Eu Sou a Lenda]
  year: 1954
  pages: 160
  language: en
  reach: 4
  tags: [horror, post-apocalyptic, science-fiction, dark, tense, medium-paced, vampires, survival, adult]
  places: [Los Angeles]
  periods: [the 1970s]
  subjects: [vampires, life after collapse, loneliness, epidemics, survival]
  minAge: 15
  contentNotes: [violence, scary, death, child-death, animal-death, addiction]
  readAlikes:
    - The Passage by Justin Cronin
    - The Road by Cormac McCarthy
    - Bird Box by Josh Malerman
    - The Girl with All the Gifts by M.R. Carey
  blurb: By day Robert Neville repairs his house, strings garlic and sharpens stakes. By night his former neighbours gather on the lawn and call his name. He may be the last human alive, and he decides to find out why.

- title: World War Z
  author: Max Brooks
  authorCountry: United States
  otherTitles:
    es: [Guerra mundial Z]
    pt: [Guerra Mundial Z]
  year: 2006
  pages: 342
  language: en
  reach: 4
  tags: [horror, post-apocalyptic, science-fiction, tense, dark, medium-paced, war, survival, adult]
  periods: [the near future]
  subjects: [zombies, oral history, epidemics, geopolitics, soldiers, survival]
  minAge: 16
  contentNotes: [violence, gore, death, child-death, suicide]
  readAlikes:
    - The Passage by Justin Cronin
    - The Girl with All the Gifts by M.R. Carey
    - The Stand by Stephen King
    - Sleeping Giants by Sylvain Neuvel
  blurb: A decade after the zombie war, a UN investigator collects testimony from doctors, soldiers, smugglers and a blind Japanese gardener. Together they explain how governments failed, what survival cost and how the world was slowly taken back.

- title: The Passage
  author: Justin Cronin
  authorCountry: United States
  otherTitles:
    es: [El pasaje]
    de: [Der Übergang]
    fr: [Le Passage]
    it: [Il passaggio]
    pt: [A Passagem]
  year: 2010
  pages: 766
  language: en
  series: The Passage
  position: 1
  reach: 4
  tags: [horror, post-apocalyptic, science-fiction, dark, emotional, slow-paced, vampires, survival, adult]
  places: [Colorado, California]
  periods: [the near future]
  subjects: [vampires, life after collapse, human experiments, epidemics, journey, ensemble cast]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, scary, death, suicide]
  readAlikes:
    - The Stand by Stephen King
    - The Girl with All the Gifts by M.R. Carey
    - Station Eleven by Emily St. John Mandel
    - I Am Legend by Richard Matheson
  blurb: The army tests a virus on twelve condemned men and one abandoned six-year-old. Nearly a century later, a walled colony is watching the batteries fail on the lights that keep it alive when a girl walks in from the dark.

- title: The Girl with All the Gifts
  author: M.R. Carey
  authorCountry: England
  year: 2014
  pages: 403
  language: en
  series: The Girl with All the Gifts
  position: 1
  reach: 4
  tags: [horror, post-apocalyptic, science-fiction, tense, emotional, fast-paced, survival, adult]
  places: [England]
  periods: [the near future]
  subjects: [zombies, life after collapse, fungi, teachers, what makes us human]
  minAge: 16
  contentNotes: [child-abuse, violence, gore, death, child-death]
  readAlikes:
    - The Passage by Justin Cronin
    - Bird Box by Josh Malerman
    - Never Let Me Go by Kazuo Ishiguro
    - I Am Legend by Richard Matheson
  blurb: Every morning soldiers strap Melanie into a wheelchair at gunpoint and take her to class. She loves Greek myths and her teacher, Miss Justineau, and cannot understand why nobody will ever touch her.

- title: The Terror
  author: Dan Simmons
  authorCountry: United States
  year: 2007
  pages: 769
  language: en
  reach: 3
  tags: [horror, historical-fiction, atmospheric, dark, slow-paced, survival, adult]
  places: [the Arctic]
  periods: [the Victorian era]
  subjects: [polar exploration, survival, monsters, based on a true story, sea voyage, Indigenous peoples]
  minAge: 17
  contentNotes: [violence, gore, scary, death, serious-illness, addiction, racism]
  readAlikes:
    - The Hunger by Alma Katsu
    - The Wager by David Grann
    - The Fisherman by John Langan
    - Between Two Fires by Christopher Buehlman
  blurb: Franklin's two ships have been frozen into the Arctic for more than a year, with dwindling coal and tinned food going bad. Captain Crozier could perhaps manage scurvy and mutiny, were it not for the thing out on the ice.

- title: The Hunger
  author: Alma Katsu
  authorCountry: United States
  year: 2018
  pages: 376
  language: en
  reach: 2
  tags: [horror, historical-fiction, western, atmospheric, dark, medium-paced, survival, adult]
  places: [the American West]
  periods: [the 19th century]
  subjects: [frontier life, based on a true story, survival, winter, monsters]
  minAge: 16
  contentNotes: [sexual-violence, violence, gore, scary, death, child-death]
  readAlikes:
    - The Terror by Dan Simmons
    - Lone Women by Victor LaValle
    - The Buffalo Hunter Hunter by Stephen Graham Jones
    - Slewfoot by Brom
  blurb: The Donner Party heads west in 1846, late in the season and already quarrelling. A boy is found stripped to the bone, and as the wagons take their fatal short cut, some suspect that something is keeping pace.

- title: Between Two Fires
  author: Christopher Buehlman
  authorCountry: United States
  year: 2012
  pages: 432
  language: en
  reach: 3
  tags: [horror, fantasy, historical-fiction, dark, atmospheric, medium-paced, found-family, survival, adult]
  places: [France]
  periods: [the Middle Ages]
  subjects: [epidemics, demons, angels, knights, redemption, journey]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, torture, scary, death, child-death]
  readAlikes:
    - The Blacktongue Thief by Christopher Buehlman
    - Slewfoot by Brom
    - The Road by Cormac McCarthy
    - The Terror by Dan Simmons
  blurb: France, 1348. A disgraced knight and a drunken priest escort an orphan girl towards Avignon through the Black Death. She says the plague is part of a new war on Heaven, and what they meet on the road bears her out.

- title: Slewfoot
  author: Brom
  authorCountry: United States
  year: 2021
  pages: 305
  language: en
  reach: 3
  tags: [horror, fantasy, historical-fiction, dark, atmospheric, medium-paced, witches, feminism, adult]
  places: [Connecticut]
  periods: [the 17th century]
  subjects: [witches, witch trials, folk horror, revenge, female rage]
  minAge: 17
  contentNotes: [violence, gore, torture, death, animal-death]
  readAlikes:
    - Witchcraft for Wayward Girls by Grady Hendrix
    - Between Two Fires by Christopher Buehlman
    - The Bear and the Nightingale by Katherine Arden
    - The Once and Future Witches by Alix E. Harrow
  blurb: "Connecticut, 1666: the outspoken widow Abitha must bring in a harvest alone or lose her farm to a pious brother-in-law. In the woods a horned spirit has woken, unsure whether he is a god or the Devil."

- title: Lone Women
  author: Victor LaValle
  authorCountry: United States
  year: 2023
  pages: 281
  language: en
  reach: 3
  tags: [horror, historical-fiction, western, atmospheric, tense, medium-paced, race, family, adult]
  places: [Montana]
  periods: [the 1910s]
  subjects: [frontier life, family secrets, monsters, Black lives, sisters]
  minAge: 16
  contentNotes: [violence, gore, death, racism]
  readAlikes:
    - The Reformatory by Tananarive Due
    - The Hunger by Alma Katsu
    - The Only Good Indians by Stephen Graham Jones
    - Ring Shout by P. Djèlí Clark
  blurb: In 1915 Adelaide Henry burns down her family's California farmhouse and leaves to homestead in Montana. She takes one enormously heavy steamer trunk, which must stay locked, because people die when it is opened.

- title: Ring Shout
  author: P. Djèlí Clark
  authorCountry: United States
  year: 2020
  pages: 185
  language: en
  reach: 2
  tags: [horror, fantasy, historical-fiction, dark, tense, fast-paced, race, magic, adult]
  places: [Georgia (US)]
  periods: [the 1920s]
  subjects: [racism, monster hunters, Black lives, cosmic horror, historical fantasy, novella]
  prizes: [Nebula Award 2020]
  minAge: 16
  contentNotes: [violence, gore, death, racism]
  readAlikes:
    - The Reformatory by Tananarive Due
    - Lone Women by Victor LaValle
    - Dread Nation by Justina Ireland
    - The Only Good Indians by Stephen Graham Jones
  blurb: In 1922 Georgia, some of the Klan are merely men and some are monsters that feed on their hate. Maryse Boudreaux hunts the second kind with a singing sword, a sharpshooter and a bootlegger's truck.

- title: A Dowry of Blood
  author: S.T. Gibson
  authorCountry: United States
  year: 2021
  pages: 292
  language: en
  reach: 3
  tags: [gothic, horror, fantasy, dark, atmospheric, medium-paced, vampires, lgbtq, marriage, adult]
  places: [Europe]
  subjects: [vampires, retelling, abuse, bisexuality, told in letters, lyrical prose]
  minAge: 18
  heat: open-door
  contentNotes: [domestic-abuse, violence, gore, death, self-harm]
  readAlikes:
    - Interview with the Vampire by Anne Rice
    - Dracula by Bram Stoker
    - Bury Our Bones in the Midnight Soil by V.E. Schwab
    - Mexican Gothic by Silvia Moreno-Garcia
  blurb: Dracula's first bride writes him a letter explaining why she killed him. Across centuries and European capitals she recounts being saved, adored and controlled, and how loving his other consorts taught her to want a way out.

- title: Our Share of Night
  author: Mariana Enríquez
  authorCountry: Argentina
  otherTitles:
    es: [Nuestra parte de noche]
    de: [Unser Teil der Nacht]
    fr: [Notre part de nuit]
    it: [La nostra parte di notte]
    pt: [Nossa Parte de Noite]
  year: 2019
  pages: 588
  language: en
  reach: 3
  tags: [horror, literary, gothic, dark, challenging, slow-paced, family, grief, translated, adult]
  places: [Buenos Aires]
  periods: [the 1980s, the 1990s]
  subjects: [the occult, fathers and sons, cults, dictatorship, cosmic horror, family saga]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, scary, child-death, serious-illness]
  readAlikes:
    - Mexican Gothic by Silvia Moreno-Garcia
    - Let the Right One In by John Ajvide Lindqvist
    - The Fisherman by John Langan
    - It by Stephen King
  blurb: A dying medium drives across Argentina under the junta with his small son. His wealthy in-laws run a cult that feeds people to the Darkness, and he will do anything, however cruel, to hide the boy's gift from them.

- title: The September House
  author: Carissa Orlando
  authorCountry: United States
  year: 2023
  pages: 344
  language: en
  reach: 3
  tags: [horror, funny, dark, fast-paced, ghosts, marriage, family, adult]
  places: [United States]
  periods: [the present day]
  subjects: [haunted house, ghosts, abuse, mothers and daughters, dark comedy]
  minAge: 16
  contentNotes: [domestic-abuse, violence, gore, scary, child-death, addiction]
  readAlikes:
    - How to Sell a Haunted House by Grady Hendrix
    - A House with Good Bones by T. Kingfisher
    - The Haunting of Hill House by Shirley Jackson
    - Hidden Pictures by Jason Rekulak
  blurb: Every September the walls of Margaret's dream home bleed and dead children point at the basement. She finds it manageable if one follows the rules. But her husband has gone, and their daughter is coming to ask where.

- title: Such Sharp Teeth
  author: Rachel Harrison
  authorCountry: United States
  year: 2022
  pages: 336
  language: en
  reach: 2
  tags: [horror, paranormal, funny, dark, fast-paced, family, feminism, adult]
  places: [United States]
  periods: [the present day]
  subjects: [werewolves, twins, female rage, homecoming, body horror]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, violence, gore]
  readAlikes:
    - The Southern Book Club's Guide to Slaying Vampires by Grady Hendrix
    - Nightbitch by Rachel Yoder
    - My Best Friend's Exorcism by Grady Hendrix
    - A House with Good Bones by T. Kingfisher
  blurb: Rory is back in her home town to help her pregnant twin when something large bites her on a dark road. Now she is stronger, hungrier and bad with silver, and years of swallowed anger have found a monthly outlet.

- title: Maeve Fly
  author: CJ Leede
  authorCountry: United States
  year: 2023
  pages: 288
  language: en
  reach: 2
  tags: [horror, satire, dark, strange, fast-paced, serial-killer, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [serial killers, slasher, villain's view, Halloween, obsession]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, gore, torture, death, animal-death]
  readAlikes:
    - My Heart Is a Chainsaw by Stephen Graham Jones
    - Tender Is the Flesh by Agustina Bazterrica
    - The Final Girl Support Group by Grady Hendrix
  blurb: Maeve plays an ice princess at a Californian theme park and spends her nights in dive bars on the Sunset Strip. As her grandmother fades and her best friend's brother arrives, she stops restraining herself. Extremely graphic.

- title: I'm Thinking of Ending Things
  author: Iain Reid
  authorCountry: Canada
  year: 2016
  pages: 210
  language: en
  reach: 3
  tags: [horror, psychological-thriller, strange, tense, fast-paced, mental-health, adult]
  subjects: [psychological horror, unreliable narrator, loneliness, road trip, twist ending]
  minAge: 16
  contentNotes: [scary, suicide, self-harm]
  readAlikes:
    - The Last House on Needless Street by Catriona Ward
    - We Used to Live Here by Marcus Kliewer
    - House of Leaves by Mark Z. Danielewski
    - A Head Full of Ghosts by Paul Tremblay
  blurb: A woman rides through the snow to meet her boyfriend's parents while privately planning to leave him. The farm is wrong, dinner is worse, and on the way home he insists on stopping at an empty school.

- title: The Library at Mount Char
  author: Scott Hawkins
  authorCountry: United States
  year: 2015
  pages: 390
  language: en
  reach: 3
  tags: [fantasy, horror, strange, dark, fast-paced, family, books, adult]
  places: [United States]
  periods: [the present day]
  subjects: [libraries, gods, cosmic horror, dysfunctional family, revenge, dark comedy]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, animal-death, suicide]
  readAlikes:
    - American Gods by Neil Gaiman
    - Gideon the Ninth by Tamsyn Muir
    - Ninth House by Leigh Bardugo
    - Piranesi by Susanna Clarke
  blurb: Twelve orphans were raised by a man who may be God, each forced to master one section of his library. Now Father is missing. Carolyn, who only studied languages and seems the least dangerous, needs a burglar.

- title: The Troop
  author: Nick Cutter
  realNames: [Craig Davidson]
  authorCountry: Canada
  year: 2014
  pages: 358
  language: en
  reach: 3
  tags: [horror, dark, tense, fast-paced, survival, adult]
  places: [Prince Edward Island]
  periods: [the present day]
  subjects: [body horror, island, survival, human experiments, told in documents]
  minAge: 18
  contentNotes: [violence, gore, torture, scary, child-death, animal-death, self-harm]
  readAlikes:
    - Lord of the Flies by William Golding
    - It by Stephen King
    - Bird Box by Josh Malerman
    - The Terror by Dan Simmons
  blurb: Five Scouts and their leader are camping on a small Canadian island when a skeletal stranger comes ashore, desperately hungry. What he carries is catching, and no boat is coming to collect them. Not for weak stomachs.

- title: What Feasts at Night
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2024
  pages: 160
  language: en
  series: Sworn Soldier
  position: 2
  reach: 2
  tags: [gothic, horror, atmospheric, funny, fast-paced, ghosts, lgbtq, adult]
  places: [Europe]
  periods: [the 19th century]
  subjects: [folklore, ghosts, veterans, dreams, novella]
  minAge: 14
  contentNotes: [scary, death]
  readAlikes:
    - Mexican Gothic by Silvia Moreno-Garcia
    - The Woman in Black by Susan Hill
    - The Hacienda by Isabel Cañas
    - The Silent Companions by Laura Purcell
  blurb: Alex Easton goes to the family hunting lodge for a rest and finds the caretaker dead. The villagers blame a woman who sits on sleepers' chests and takes their breath. Easton does not believe it, and is sleeping badly.

- title: The Hollow Places
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2020
  pages: 341
  language: en
  reach: 2
  tags: [horror, strange, funny, fast-paced, friendship, survival, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [cosmic horror, parallel worlds, divorce, friendship, body horror]
  minAge: 15
  contentNotes: [gore, scary, death]
  readAlikes:
    - Annihilation by Jeff VanderMeer
    - House of Leaves by Mark Z. Danielewski
    - The Fisherman by John Langan
    - We Used to Live Here by Marcus Kliewer
  blurb: Newly divorced Kara is minding her uncle's museum of taxidermy when she finds a corridor behind the wall. It leads to a world of willows and bunkers, where something invisible can hear you thinking about it.

- title: The Twisted Ones
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2019
  pages: 385
  language: en
  reach: 2
  tags: [horror, funny, tense, medium-paced, animals, family, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [folk horror, dogs, forest, diary, monsters]
  minAge: 15
  contentNotes: [gore, scary, death]
  readAlikes:
    - The Fisherman by John Langan
    - How to Sell a Haunted House by Grady Hendrix
    - The Only Good Indians by Stephen Graham Jones
    - The Haunting of Hill House by Shirley Jackson
  blurb: Mouse is clearing her hoarder grandmother's house in the Carolina woods with a dim, beloved coonhound. Her step-grandfather's journal reads like dementia, until she sees the thing made of deer bones looking in at the window.

- title: Never Flinch
  author: Stephen King
  authorCountry: United States
  year: 2025
  pages: 448
  language: en
  series: Holly Gibney
  position: 4
  reach: 3
  tags: [thriller, crime, tense, dark, medium-paced, detective, serial-killer, adult]
  places: [Ohio]
  periods: [the present day]
  subjects: [private detective, serial killers, stalking, bodyguard, religious extremism]
  minAge: 16
  contentNotes: [child-abuse, violence, death, addiction]
  readAlikes:
    - The Silence of the Lambs by Thomas Harris
    - The Whisper Man by Alex North
    - Hidden Pictures by Jason Rekulak
    - The Final Girl Support Group by Grady Hendrix
  blurb: A letter promises the police fourteen killings in atonement for one wrongful conviction. Holly Gibney advises from the sidelines while guarding a feminist speaker from a stalker, and both threats are heading for the same weekend.

- title: Later
  author: Stephen King
  authorCountry: United States
  year: 2021
  pages: 248
  language: en
  reach: 3
  tags: [horror, crime, tense, dark, fast-paced, ghosts, coming-of-age, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [ghosts, coming of age, mothers and sons, psychic powers, corruption]
  minAge: 16
  contentNotes: [violence, gore, scary, death, suicide, addiction]
  readAlikes:
    - Heart-Shaped Box by Joe Hill
    - Hidden Pictures by Jason Rekulak
    - The Graveyard Book by Neil Gaiman
    - NOS4A2 by Joe Hill
  blurb: Jamie can talk to the newly dead, and they have to tell him the truth. His mother uses this once to save her literary agency. Her girlfriend, a crooked detective, sees wider applications, including a dead bomber.

- title: Billy Summers
  author: Stephen King
  authorCountry: United States
  year: 2021
  pages: 515
  language: en
  reach: 4
  tags: [thriller, crime, tense, emotional, medium-paced, war, books, adult]
  places: [United States]
  periods: [the present day]
  subjects: [assassins, writers, veterans, revenge, unlikely friendship, secret identity]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, death, child-death]
  readAlikes:
    - Razorblade Tears by S.A. Cosby
    - No Country for Old Men by Cormac McCarthy
    - The Day of the Jackal by Frederick Forsyth
    - The Silence of the Lambs by Thomas Harris
  blurb: A hitman who only shoots bad people takes a last job, posing for months as a writer in a small town. He starts actually writing, grows fond of the neighbours, and notices that the escape plan is not meant to work.

- title: I Was a Teenage Slasher
  author: Stephen Graham Jones
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  reach: 2
  tags: [horror, dark, emotional, medium-paced, friendship, small-town, serial-killer, adult]
  places: [Texas]
  periods: [the 1980s]
  subjects: [slasher, villain's view, friendship, small town, high school]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Final Girl Support Group by Grady Hendrix
    - Carrie by Stephen King
    - Horror Movie by Paul Tremblay
    - My Best Friend's Exorcism by Grady Hendrix
  blurb: West Texas, 1989. Tolly Driver, seventeen and allergic to peanuts, is infected at a party with the rules of slasher films. His best friend knows the genre well enough to tell him what he is about to do.

- title: Vampires of El Norte
  author: Isabel Cañas
  authorCountry: United States
  year: 2023
  pages: 384
  language: en
  reach: 3
  tags: [gothic, horror, historical-fiction, atmospheric, emotional, medium-paced, vampires, war, adult]
  places: [Mexico, Texas]
  periods: [the 19th century]
  subjects: [vampires, second-chance romance, cowboys, colonialism, social class]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Mexican Gothic by Silvia Moreno-Garcia
    - The Buffalo Hunter Hunter by Stephen Graham Jones
    - Lone Women by Victor LaValle
    - The Hunger by Alma Katsu
  blurb: Néstor fled the ranch at thirteen believing that something in the dark had killed Nena. In 1846 they meet again, vaquero and furious healer, riding against the invading Americans while eyeless things stalk the camps.

- title: Silver Nitrate
  author: Silvia Moreno-Garcia
  authorCountry: Mexico
  year: 2023
  pages: 318
  language: en
  reach: 2
  tags: [horror, thriller, atmospheric, dark, slow-paced, art, friendship, magic, adult]
  places: [Mexico City]
  periods: [the 1990s]
  subjects: [film and television, the occult, curses, friends to lovers, fascism]
  minAge: 16
  contentNotes: [violence, scary, death, racism]
  readAlikes:
    - Horror Movie by Paul Tremblay
    - Our Share of Night by Mariana Enríquez
    - Ninth House by Leigh Bardugo
    - Heart-Shaped Box by Joe Hill
  blurb: Mexico City, 1993. A sound editor and a faded soap star help an old director finish dubbing a film that a Nazi occultist designed as a spell. Their luck improves at once, and then he starts seeing his dead girlfriend.

- title: The Bewitching
  author: Silvia Moreno-Garcia
  authorCountry: Mexico
  year: 2025
  pages: 368
  language: en
  reach: 3
  tags: [gothic, horror, historical-fiction, atmospheric, dark, medium-paced, witches, school, adult]
  places: [Massachusetts, Mexico]
  periods: [the 1990s, the 1930s, the 1900s]
  subjects: [witches, dark academia, missing persons, folklore, writers]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, scary, death, animal-death]
  readAlikes:
    - The Hacienda by Isabel Cañas
    - The Haunting of Hill House by Shirley Jackson
    - Ninth House by Leigh Bardugo
    - Witchcraft for Wayward Girls by Grady Hendrix
  blurb: A Mexican graduate student in 1990s Massachusetts researches a forgotten horror writer whose room-mate vanished in 1934. The signs gathering around her match her great-grandmother's stories of what came to the family farm in 1908.

- title: Sundial
  author: Catriona Ward
  authorCountry: England
  year: 2022
  pages: 292
  language: en
  reach: 2
  tags: [horror, psychological-thriller, dark, twisty, medium-paced, family, adult]
  places: [California]
  subjects: [mothers and daughters, desert, psychological horror, sisters, dogs, family secrets]
  minAge: 17
  contentNotes: [child-abuse, domestic-abuse, violence, death, pregnancy-loss, animal-death]
  readAlikes:
    - We Have Always Lived in the Castle by Shirley Jackson
    - A Head Full of Ghosts by Paul Tremblay
    - Sharp Objects by Gillian Flynn
    - Incidents Around the House by Josh Malerman
  blurb: Frightened by her daughter's collection of small bones, Rob drives her to the Mojave compound where she grew up among experimental dogs. She has a story to tell and a decision to make. The child is just as frightened of her.

- title: The Eyes Are the Best Part
  author: Monika Kim
  authorCountry: United States
  year: 2024
  pages: 278
  language: en
  reach: 3
  tags: [horror, psychological-thriller, dark, strange, fast-paced, race, family, serial-killer, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [female rage, Asian diaspora, body horror, serial killers, obsession]
  minAge: 18
  contentNotes: [violence, gore, death, racism]
  readAlikes:
    - Tender Is the Flesh by Agustina Bazterrica
    - Maeve Fly by CJ Leede
    - The Vegetarian by Han Kang
  blurb: After her father walks out, Ji-won's mother takes up with a smug white man who has a thing for Asian women. Ji-won's grades are slipping, and she cannot stop dreaming about how his blue eyes would taste.

- title: Bat Eater and Other Names for Cora Zeng
  author: Kylie Lee Baker
  authorCountry: United States
  year: 2025
  pages: 304
  language: en
  reach: 3
  tags: [horror, mystery, dark, sad, fast-paced, ghosts, race, grief, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [ghosts, Asian diaspora, racism, grief, serial killers, epidemics]
  minAge: 18
  contentNotes: [violence, gore, scary, death, animal-death, racism]
  readAlikes:
    - The Eyes Are the Best Part by Monika Kim
    - The Only Good Indians by Stephen Graham Jones
    - The Reformatory by Tananarive Due
    - Ring Shout by P. Djèlí Clark
  blurb: In the spring of 2020 a stranger pushes Cora's sister under a New York train. Now Cora cleans crime scenes, where the victims keep being Asian women, and something hungry has left bite marks in her coffee table.

- title: Victorian Psycho
  author: Virginia Feito
  authorCountry: Spain
  year: 2025
  pages: 208
  language: en
  reach: 3
  tags: [horror, gothic, satire, dark, funny, fast-paced, serial-killer, class, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [serial killers, villain's view, dark comedy, country house, servants]
  minAge: 18
  contentNotes: [child-abuse, violence, gore, death, child-death, animal-death]
  readAlikes:
    - Maeve Fly by CJ Leede
    - We Have Always Lived in the Castle by Shirley Jackson
    - The Eyes Are the Best Part by Monika Kim
  blurb: Miss Notty arrives at Ensor House to teach two odious children French and mentions that everyone there will be dead in three months. She does try to behave. But Christmas is coming, and she has presents planned.

- title: Nothing But Blackened Teeth
  author: Cassandra Khaw
  authorCountry: Malaysia
  year: 2021
  pages: 125
  language: en
  reach: 2
  tags: [horror, dark, atmospheric, fast-paced, ghosts, friendship, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [haunted house, East Asian mythology, toxic friendship, weddings, novella]
  minAge: 16
  contentNotes: [violence, gore, scary, death]
  readAlikes:
    - The Haunting of Hill House by Shirley Jackson
    - What Moves the Dead by T. Kingfisher
    - Mexican Gothic by Silvia Moreno-Garcia
    - Uzumaki by Junji Ito
  blurb: Five friends with too much shared history rent a Heian mansion for a wedding, because a bride is said to be buried alive in its foundations. They drink, tell ghost stories and reopen old wounds. She has been lonely.

- title: Camp Damascus
  author: Chuck Tingle
  authorCountry: United States
  year: 2023
  pages: 246
  language: en
  reach: 2
  tags: [horror, tense, hopeful, fast-paced, lgbtq, small-town, adult]
  places: [Montana]
  periods: [the present day]
  subjects: [religious extremism, demons, sapphic love, autism, cults]
  minAge: 16
  heat: none
  contentNotes: [child-abuse, violence, gore, scary, homophobia]
  readAlikes:
    - Hell Followed with Us by Andrew Joseph White
    - My Best Friend's Exorcism by Grady Hendrix
    - Such Sharp Teeth by Rachel Harrison
    - The Final Girl Support Group by Grady Hendrix
  blurb: Rose's Montana town is home to a conversion camp with a perfect success rate. She has never been there, as far as she recalls. But she is coughing up mayflies, and sees a figure in a polo shirt whenever she looks at a certain girl.

- title: Bury Your Gays
  author: Chuck Tingle
  authorCountry: United States
  year: 2024
  pages: 295
  language: en
  reach: 3
  tags: [horror, satire, tense, funny, fast-paced, lgbtq, artificial-intelligence, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [Hollywood, LGBTQ lives, artificial intelligence, writers, monsters, coming out]
  minAge: 16
  heat: closed-door
  contentNotes: [child-abuse, violence, gore, torture, scary, homophobia]
  readAlikes:
    - The Final Girl Support Group by Grady Hendrix
    - Horror Movie by Paul Tremblay
    - Silver Nitrate by Silvia Moreno-Garcia
    - My Heart Is a Chainsaw by Stephen Graham Jones
  blurb: The studio's algorithm wants Misha to kill off his two queer leads in the season finale. He refuses, and monsters from his own old screenplays begin turning up around Los Angeles, following the rules he wrote for them.

- title: Dead Silence
  author: S.A. Barnes
  authorCountry: United States
  year: 2022
  pages: 343
  language: en
  reach: 2
  tags: [horror, science-fiction, tense, atmospheric, medium-paced, space, ghosts, adult]
  places: [outer space]
  periods: [the future]
  subjects: [shipwreck, ghosts, psychological horror, megacorporations, spaceship crew]
  minAge: 16
  contentNotes: [violence, gore, scary, death, suicide]
  readAlikes:
    - Blindsight by Peter Watts
    - Leviathan Wakes by James S.A. Corey
    - The Shining by Stephen King
    - Annihilation by Jeff VanderMeer
  blurb: A repair crew at the edge of the solar system finds a luxury liner that vanished twenty years ago. The salvage would make them rich. Inside, the passengers are floating in the ballroom, and they appear to have killed each other.

- title: Devolution
  author: Max Brooks
  authorCountry: United States
  year: 2020
  pages: 286
  language: en
  reach: 3
  tags: [horror, thriller, tense, dark, fast-paced, survival, animals, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [monsters, survival, diary, disasters, forest]
  minAge: 16
  contentNotes: [violence, gore, scary, death, animal-death]
  readAlikes:
    - Jurassic Park by Michael Crichton
    - The Troop by Nick Cutter
    - Bird Box by Josh Malerman
    - The Terror by Dan Simmons
  blurb: Mount Rainier erupts and cuts off a luxury eco-village whose residents do not own a hammer. Kate's journal records their first attempts at rationing, and then the very large footprints of other refugees from the volcano.

- title: Into the Drowning Deep
  author: Mira Grant
  realNames: [Seanan McGuire]
  authorCountry: United States
  year: 2017
  pages: 440
  language: en
  series: Rolling in the Deep
  position: 1
  reach: 3
  tags: [horror, science-fiction, tense, dark, medium-paced, survival, lgbtq, animals, adult]
  places: [at sea]
  periods: [the near future]
  subjects: [mermaids, scientists, the ocean, monsters, sapphic love]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, scary, death, animal-death]
  readAlikes:
    - Jurassic Park by Michael Crichton
    - The Mountain in the Sea by Ray Nayler
    - Devolution by Max Brooks
    - The Terror by Dan Simmons
  blurb: Seven years ago a crew filming a hoax about mermaids was lost over the Mariana Trench. The network sends a second ship, full of scientists, including one victim's sister. Its security shutters have failed every test.

- title: The Changeling
  author: Victor LaValle
  authorCountry: United States
  year: 2017
  pages: 431
  language: en
  reach: 3
  tags: [horror, fantasy, dark, emotional, medium-paced, family, fairy-tale, race, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [fatherhood, fairy tales, Black lives, folklore, social media]
  prizes: [World Fantasy Award 2018]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, gore, scary, child-death, racism]
  readAlikes:
    - Pet Sematary by Stephen King
    - American Gods by Neil Gaiman
    - The Only Good Indians by Stephen Graham Jones
    - Our Share of Night by Mariana Enríquez
  blurb: Apollo, a New York book dealer, is a besotted new father who posts endless photographs. His wife starts saying that it is not their baby, then does something unspeakable and vanishes. His search leads to an island in the East River.

- title: Black Sheep
  author: Rachel Harrison
  authorCountry: United States
  year: 2023
  pages: 304
  language: en
  reach: 2
  tags: [horror, funny, dark, fast-paced, family, adult]
  places: [New Jersey]
  periods: [the present day]
  subjects: [cults, dysfunctional family, homecoming, the occult, dark comedy]
  minAge: 16
  contentNotes: [violence, gore, death, animal-death]
  readAlikes:
    - The Southern Book Club's Guide to Slaying Vampires by Grady Hendrix
    - A House with Good Bones by T. Kingfisher
    - Camp Damascus by Chuck Tingle
    - The September House by Carissa Orlando
  blurb: Vesper left her devout family's farm at eighteen, knowing nobody who leaves may return. So why has she been invited to her cousin's wedding? She goes, mostly out of spite, and learns something about her absent father.

- title: Nestlings
  author: Nat Cassidy
  authorCountry: United States
  year: 2023
  pages: 304
  language: en
  reach: 2
  tags: [horror, dark, tense, medium-paced, family, vampires, marriage, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [vampires, motherhood, disability, Jewish life, neighbours]
  minAge: 17
  contentNotes: [violence, gore, scary, death, racism]
  readAlikes:
    - "'Salem's Lot by Stephen King"
    - The Changeling by Victor LaValle
    - The Shining by Stephen King
    - Incidents Around the House by Josh Malerman
  blurb: After a birth that left Ana in a wheelchair, she and Reid win a housing lottery for a flat high in a grand Manhattan building. The neighbours are seldom seen, and there are small bites on the baby.

- title: When the Wolf Comes Home
  author: Nat Cassidy
  authorCountry: United States
  year: 2025
  pages: 304
  language: en
  reach: 3
  tags: [horror, thriller, tense, emotional, fast-paced, family, adult]
  places: [Los Angeles]
  periods: [the present day]
  subjects: [on the run, monsters, fatherhood, shapeshifters, grief]
  minAge: 17
  contentNotes: [child-abuse, violence, gore, scary, death, child-death]
  readAlikes:
    - NOS4A2 by Joe Hill
    - It by Stephen King
    - The Only Good Indians by Stephen Graham Jones
    - Incidents Around the House by Josh Malerman
  blurb: A struggling actress finds a five-year-old hiding in the bushes outside her flat, minutes before something tears through the neighbours. On the run from his father, she discovers why it is so important that the boy not get scared.

- title: Diavola
  author: Jennifer Thorne
  authorCountry: United States
  year: 2024
  pages: 296
  language: en
  reach: 2
  tags: [horror, gothic, funny, dark, fast-paced, ghosts, family, adult]
  places: [Tuscany, New York City]
  periods: [the present day]
  subjects: [haunted house, dysfunctional family, summer holidays, ghosts, dark comedy]
  minAge: 16
  contentNotes: [violence, gore, scary]
  readAlikes:
    - How to Sell a Haunted House by Grady Hendrix
    - The September House by Carissa Orlando
    - Mexican Gothic by Silvia Moreno-Garcia
    - The Haunting of Hill House by Shirley Jackson
  blurb: Anna is her family's designated problem, so on their Tuscan holiday nobody listens when she says that the villa's locked tower should stay locked. It is hard to say whether the ghost or the group dinners are worse.

- title: Dracula
  author: Bram Stoker
  authorCountry: Ireland
  otherTitles:
    es: [Drácula]
    pt: [Drácula]
  year: 1897
  pages: 418
  language: en
  reach: 5
  tags: [gothic, horror, classics, atmospheric, dark, slow-paced, vampires, adult]
  places: [Romania, London, Yorkshire]
  periods: [the Victorian era]
  subjects: [vampires, told in letters, diary, monster hunters, good and evil]
  minAge: 13
  heat: none
  contentNotes: [violence, scary, death, child-death, animal-death]
  readAlikes:
    - Frankenstein by Mary Shelley
    - "'Salem's Lot by Stephen King"
    - Interview with the Vampire by Anne Rice
    - A Dowry of Blood by S.T. Gibson
  blurb: A young solicitor goes to Transylvania to complete a property sale and finds the castle doors locked. Through diaries, letters and a dead captain's log, a few friends piece together what has since come ashore at Whitby.

- title: Bunny
  author: Mona Awad
  authorCountry: Canada
  year: 2019
  pages: 307
  language: en
  series: Bunny
  position: 1
  reach: 4
  tags: [horror, literary, satire, strange, dark, medium-paced, school, friendship, adult]
  places: [New England]
  periods: [the present day]
  subjects: [dark academia, toxic friendship, writers, surrealism, unreliable narrator, cults]
  minAge: 17
  contentNotes: [violence, gore, animal-death]
  readAlikes:
    - The Secret History by Donna Tartt
    - We Have Always Lived in the Castle by Shirley Jackson
    - Ninth House by Leigh Bardugo
    - Nightbitch by Rachel Yoder
  blurb: Samantha despises the rich, cooing girls on her writing course, who all call each other Bunny. Then they invite her to their private workshop, where the creative process involves real rabbits and an axe.

- title: Our Wives Under the Sea
  author: Julia Armfield
  authorCountry: England
  year: 2022
  pages: 240
  language: en
  reach: 3
  tags: [horror, literary, sad, strange, slow-paced, grief, marriage, lgbtq, adult]
  places: [England, at sea]
  periods: [the present day]
  subjects: [sapphic love, grief, the ocean, body horror, marriage, lyrical prose]
  minAge: 16
  heat: closed-door
  contentNotes: [gore, death, serious-illness, suicide]
  readAlikes:
    - Annihilation by Jeff VanderMeer
    - The Fisherman by John Langan
    - Piranesi by Susanna Clarke
    - Solaris by Stanisław Lem
  blurb: Leah's three-week submarine dive lasted six months. Now she is home, running the taps all day and drinking salt water, and her wife Miri is mourning someone who is still in the next room.

- title: The Gunslinger
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [El pistolero]
    de: [Schwarz]
    fr: [Le Pistolero]
    it: [L'ultimo cavaliere]
    pt: [O Pistoleiro]
  year: 1982
  pages: 231
  language: en
  series: The Dark Tower
  position: 1
  reach: 4
  tags: [fantasy, western, horror, strange, atmospheric, medium-paced, adult]
  places: [an invented world]
  subjects: [quest, desert, cowboys, obsession, parallel worlds, antihero]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - Blood Meridian by Cormac McCarthy
    - The Road by Cormac McCarthy
    - American Gods by Neil Gaiman
    - Swan Song by Robert McCammon
    - Between Two Fires by Christopher Buehlman
  blurb: Roland, last of the gunslingers, follows a sorcerer across the desert of a world that is running down. At a way station he finds a boy who remembers dying in New York, and has to decide how much the pursuit is worth.

- title: The Drawing of the Three
  author: Stephen King
  authorCountry: United States
  otherTitles:
    de: [Drei]
    fr: [Les Trois Cartes]
    it: [La chiamata dei tre]
  year: 1987
  pages: 463
  language: en
  series: The Dark Tower
  position: 2
  reach: 4
  tags: [fantasy, horror, tense, strange, fast-paced, found-family, adult]
  places: [an invented world, New York City]
  subjects: [parallel worlds, quest, addiction, portal fantasy, found family, disability]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, gore, death, addiction, racism]
  readAlikes:
    - American Gods by Neil Gaiman
    - The Talisman by Stephen King
    - Neverwhere by Neil Gaiman
    - Swan Song by Robert McCammon
    - The Library at Mount Char by Scott Hawkins
  blurb: Maimed by something that crawled out of the surf, a feverish Roland finds three doors standing on a beach. Each opens into the head of a New Yorker, beginning with a heroin addict about to go through customs.

- title: The Waste Lands
  author: Stephen King
  authorCountry: United States
  otherTitles:
    de: [Tot]
    fr: [Terres perdues]
    it: [Terre desolate]
  year: 1991
  pages: 512
  language: en
  series: The Dark Tower
  position: 3
  reach: 3
  tags: [fantasy, horror, post-apocalyptic, tense, strange, medium-paced, found-family, adult]
  places: [an invented world, New York City]
  subjects: [quest, parallel worlds, found family, trains, life after collapse, codes and puzzles]
  minAge: 17
  contentNotes: [sexual-violence, violence, gore, death]
  readAlikes:
    - Swan Song by Robert McCammon
    - American Gods by Neil Gaiman
    - The Passage by Justin Cronin
    - Hyperion by Dan Simmons
    - Neverwhere by Neil Gaiman
  blurb: Roland is going mad from remembering a boy who both died and did not. With his two apprentices he follows the Beam to a ruined city, where the only way onward is an insane monorail with a passion for riddles.

- title: Wizard and Glass
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Mago y cristal]
    de: [Glas]
    fr: [Magie et Cristal]
    it: [La sfera del buio]
  year: 1997
  pages: 787
  language: en
  series: The Dark Tower
  position: 4
  reach: 3
  tags: [fantasy, western, sad, atmospheric, slow-paced, coming-of-age, witches, adult]
  places: [an invented world]
  subjects: [doomed love, first love, cowboys, story within a story, quest, tragedy]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, death]
  readAlikes:
    - American Gods by Neil Gaiman
    - Swan Song by Robert McCammon
    - Between Two Fires by Christopher Buehlman
    - Blood Meridian by Cormac McCarthy
    - Hyperion by Dan Simmons
  blurb: By a campfire in an emptied Kansas, Roland tells of being fourteen and sent to a sleepy seaside barony to count horses. There were too many horses, a witch with a pink glass ball, and a girl already promised to the mayor.

- title: Wolves of the Calla
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Lobos del Calla]
    de: [Wolfsmond]
    fr: [Les Loups de la Calla]
    it: [I lupi del Calla]
  year: 2003
  pages: 714
  language: en
  series: The Dark Tower
  position: 5
  reach: 3
  tags: [fantasy, western, horror, tense, strange, slow-paced, found-family, small-town, adult]
  places: [an invented world]
  subjects: [quest, cowboys, parallel worlds, sieges and battles, twins, found family]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, gore, death, child-death, addiction]
  readAlikes:
    - Swan Song by Robert McCammon
    - American Gods by Neil Gaiman
    - The Passage by Justin Cronin
    - Between Two Fires by Christopher Buehlman
    - NOS4A2 by Joe Hill
  blurb: Once a generation, masked riders take one child from each pair of twins in a farming town and send them back ruined. The gunslingers have a month to prepare a defence, helped by a priest who once had a parish in Maine.

- title: Song of Susannah
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Canción de Susannah]
    de: [Susannah]
    fr: [Le Chant de Susannah]
    it: [La canzone di Susannah]
  year: 2004
  pages: 432
  language: en
  series: The Dark Tower
  position: 6
  reach: 3
  tags: [fantasy, horror, tense, strange, fast-paced, time-travel, adult]
  places: [New York City, Maine]
  subjects: [quest, metafiction, possession, parallel worlds, pregnancy, writers]
  minAge: 17
  contentNotes: [violence, gore, death, racism]
  readAlikes:
    - American Gods by Neil Gaiman
    - NOS4A2 by Joe Hill
    - The Library at Mount Char by Scott Hawkins
    - Swan Song by Robert McCammon
    - Neverwhere by Neil Gaiman
  blurb: Something called Mia has taken Susannah's body to New York in 1999 to give birth. Jake and the priest go after her, while Roland and Eddie land in 1977 Maine and call on a local novelist who is not pleased to see them.

- title: The Dark Tower
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [La Torre Oscura]
    de: [Der Turm]
    fr: [La Tour sombre]
    it: [La torre nera]
  year: 2004
  pages: 845
  language: en
  series: The Dark Tower
  position: 7
  reach: 3
  tags: [fantasy, horror, emotional, dark, medium-paced, found-family, grief, adult]
  places: [an invented world]
  subjects: [quest, metafiction, fate, parallel worlds, obsession, found family]
  minAge: 17
  contentNotes: [violence, gore, death, child-death, animal-death]
  readAlikes:
    - Swan Song by Robert McCammon
    - American Gods by Neil Gaiman
    - The Passage by Justin Cronin
    - The Fall of Hyperion by Dan Simmons
    - The Library at Mount Char by Scott Hawkins
  blurb: Scattered across two worlds, Roland's companions must stop the psychics who are breaking the last Beams and a van on a Maine back road. Behind them creeps a hungry newborn thing, and ahead, in its field of roses, stands the Tower.

- title: The Wind Through the Keyhole
  author: Stephen King
  authorCountry: United States
  otherTitles:
    de: [Wind]
  year: 2012
  pages: 309
  language: en
  series: The Dark Tower
  position: 4.5
  reach: 3
  tags: [fantasy, western, horror, atmospheric, medium-paced, fairy-tale, coming-of-age, adult]
  places: [an invented world]
  subjects: [story within a story, shapeshifters, storytelling, quest, cowboys]
  minAge: 15
  contentNotes: [domestic-abuse, violence, gore, death]
  readAlikes:
    - Stardust by Neil Gaiman
    - The Ocean at the End of the Lane by Neil Gaiman
    - American Gods by Neil Gaiman
    - Between Two Fires by Christopher Buehlman
  blurb: Sheltering from a killing storm on the road to the Dark Tower, Roland recalls hunting a shape-shifter as a young man. Inside that story is another, told to a frightened witness, about a woodcutter's son who goes into the forest.

- title: The Green Mile
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [La milla verde, El pasillo de la muerte]
    fr: [La Ligne verte]
    it: [Il miglio verde]
    pt: [À Espera de um Milagre]
  year: 1996
  pages: 465
  language: en
  reach: 5
  tags: [paranormal, historical-fiction, crime, emotional, sad, medium-paced, race, friendship, adult]
  places: [the American South]
  periods: [the Great Depression]
  subjects: [prison, wrongful conviction, racism, justice, psychic powers, old age]
  prizes: [Bram Stoker Award 1996]
  minAge: 16
  contentNotes: [sexual-violence, violence, gore, death, child-death, serious-illness, racism, animal-death]
  readAlikes:
    - Of Mice and Men by John Steinbeck
    - To Kill a Mockingbird by Harper Lee
    - The Reformatory by Tananarive Due
    - One Flew Over the Cuckoo's Nest by Ken Kesey
    - Flowers for Algernon by Daniel Keyes
  blurb: Paul Edgecombe runs death row at Cold Mountain in 1932, the year John Coffey arrives, condemned for killing two little girls. Coffey is enormous, afraid of the dark and able to heal with his hands, and Paul will have to execute him.

- title: Needful Things
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [La tienda]
    de: [In einer kleinen Stadt]
    fr: [Bazaar]
    it: [Cose preziose]
    pt: [Trocas Macabras]
  year: 1991
  pages: 790
  language: en
  reach: 4
  tags: [horror, dark, tense, slow-paced, small-town, adult]
  places: [Maine]
  periods: [the 1990s]
  subjects: [deal with the devil, small town, ensemble cast, dark comedy, consumerism, neighbours]
  minAge: 17
  contentNotes: [violence, gore, death, child-death, animal-death, suicide, addiction]
  readAlikes:
    - Something Wicked This Way Comes by Ray Bradbury
    - NOS4A2 by Joe Hill
    - Hex by Thomas Olde Heuvelt
    - Ghost Story by Peter Straub
    - Horns by Joe Hill
  blurb: "A new shop in Castle Rock stocks the very thing each customer has always wanted. Mr Gaunt's prices are low: a few dollars, and a small prank to be played on a neighbour. Later he starts selling guns."

- title: Cujo
  author: Stephen King
  authorCountry: United States
  year: 1981
  pages: 319
  language: en
  reach: 4
  tags: [horror, thriller, tense, sad, medium-paced, animals, survival, adult]
  places: [Maine]
  periods: [the 1980s]
  subjects: [dogs, survival, mothers and sons, troubled marriage, small town, infidelity]
  minAge: 16
  contentNotes: [domestic-abuse, violence, gore, scary, death, child-death, animal-death]
  readAlikes:
    - The Troop by Nick Cutter
    - Watchers by Dean Koontz
    - The Ruins by Scott Smith
    - The Cabin at the End of the World by Paul Tremblay
    - Bird Box by Josh Malerman
  blurb: A good-natured St Bernard chases a rabbit into a cave of bats. Days later, Donna Trenton's car dies in his owner's yard in a heatwave, with her four-year-old beside her and nobody expecting them anywhere.

- title: Christine
  author: Stephen King
  authorCountry: United States
  year: 1983
  pages: 526
  language: en
  reach: 4
  tags: [horror, dark, tense, medium-paced, friendship, coming-of-age, ghosts, adult]
  places: [Pennsylvania]
  periods: [the 1970s]
  subjects: [possession, obsession, high school, bullying, male friendship, revenge]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, scary, death]
  readAlikes:
    - NOS4A2 by Joe Hill
    - Heart-Shaped Box by Joe Hill
    - My Best Friend's Exorcism by Grady Hendrix
    - Something Wicked This Way Comes by Ray Bradbury
    - Horns by Joe Hill
  blurb: Arnie Cunningham, spotty and bullied, pays 250 dollars for a wrecked 1958 Plymouth Fury. His skin clears, the car mends faster than anyone could be mending it, and people who come between them start being run over.

- title: The Dead Zone
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [La zona muerta]
    de: [Dead Zone]
    it: [La zona morta]
    pt: [A Zona Morta]
  year: 1979
  pages: 426
  language: en
  reach: 4
  tags: [thriller, horror, paranormal, sad, tense, medium-paced, serial-killer, adult]
  places: [Maine, New Hampshire]
  periods: [the 1970s]
  subjects: [psychic powers, elections, fate, reluctant hero, serial killers, ethics]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, child-death, animal-death, serious-illness, suicide]
  readAlikes:
    - Odd Thomas by Dean Koontz
    - Horns by Joe Hill
    - The First Fifteen Lives of Harry August by Claire North
    - Recursion by Blake Crouch
    - Red Dragon by Thomas Harris
  blurb: Johnny Smith wakes from four and a half years in a coma to find his girlfriend married and other people's futures legible at a touch. Then he shakes the hand of a clownish populist running for Congress.

- title: Firestarter
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Ojos de fuego]
    de: [Feuerkind]
    fr: [Charlie]
    it: [L'incendiaria]
    pt: [A Incendiária]
  year: 1980
  pages: 428
  language: en
  reach: 4
  tags: [horror, thriller, science-fiction, tense, fast-paced, family, adult]
  places: [United States]
  periods: [the 1980s]
  subjects: [psychic powers, on the run, fathers and daughters, human experiments, conspiracy]
  minAge: 16
  contentNotes: [child-abuse, violence, death, animal-death, suicide]
  readAlikes:
    - Watchers by Dean Koontz
    - The Girl with All the Gifts by M.R. Carey
    - NOS4A2 by Joe Hill
    - The Passage by Justin Cronin
    - When the Wolf Comes Home by Nat Cassidy
  blurb: Andy McGee and his wife met as students in a government drug trial. Their daughter Charlie can start fires by thinking, and now father and child are running from an agency that wants to find out how big.

- title: Bag of Bones
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Un saco de huesos]
    de: [Sara]
    fr: [Sac d'os]
    it: [Mucchio d'ossa]
  year: 1998
  pages: 529
  language: en
  reach: 3
  tags: [horror, gothic, atmospheric, emotional, slow-paced, ghosts, grief, small-town, adult]
  places: [Maine]
  periods: [the 1990s]
  subjects: [haunted house, grief, writers, ghosts, racism, curses]
  prizes: [Bram Stoker Award 1998]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, scary, death, child-death, racism]
  readAlikes:
    - Rebecca by Daphne du Maurier
    - Ghost Story by Peter Straub
    - The Fisherman by John Langan
    - Heart-Shaped Box by Joe Hill
    - The Woman in Black by Susan Hill
  blurb: Four years widowed and unable to write, Mike Noonan moves to his lake house, where a child cries at night and the fridge magnets spell things. He takes a young mother's side in a custody fight, and the town closes ranks.

- title: Different Seasons
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Las cuatro estaciones]
    de: ["Frühling, Sommer, Herbst und Tod"]
    fr: [Différentes saisons]
    it: [Stagioni diverse]
  contains: [Rita Hayworth and Shawshank Redemption, Apt Pupil, The Body, The Breathing Method]
  year: 1982
  pages: 527
  language: en
  reach: 4
  tags: [short-stories, crime, horror, emotional, dark, medium-paced, friendship, coming-of-age, adult]
  places: [United States]
  periods: [the 20th century]
  subjects: [novella, prison, coming of age, male friendship, wrongful conviction, obsession]
  minAge: 17
  contentNotes: [sexual-violence, violence, death, child-death, animal-death, suicide, racism]
  readAlikes:
    - Boy's Life by Robert McCammon
    - Something Wicked This Way Comes by Ray Bradbury
    - Of Mice and Men by John Steinbeck
    - One Flew Over the Cuckoo's Nest by Ken Kesey
    - The Ocean at the End of the Lane by Neil Gaiman
  blurb: A banker serves life in Shawshank with unusual patience. A model schoolboy blackmails an old Nazi for the details, four friends walk the railway line to see a corpse, and a woman is determined to give birth whatever happens.

- title: Night Shift
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [El umbral de la noche]
    de: [Nachtschicht]
    fr: [Danse macabre]
    it: [A volte ritornano]
  year: 1978
  pages: 326
  language: en
  reach: 4
  tags: [horror, short-stories, dark, tense, fast-paced, adult]
  places: [United States]
  periods: [the 1970s]
  subjects: [monsters, small town, possession, vampires, twist ending]
  minAge: 16
  contentNotes: [violence, gore, scary, death, child-death, suicide]
  readAlikes:
    - Books of Blood by Clive Barker
    - Something Wicked This Way Comes by Ray Bradbury
    - I Am Legend by Richard Matheson
    - The Call of Cthulhu and Other Weird Stories by H.P. Lovecraft
    - Her Body and Other Parties by Carmen Maria Machado
  blurb: "Twenty early stories in which ordinary things turn nasty: a laundry press, some lorries, a box of toy soldiers. Here too are the children of the corn, and a firm with a highly effective way of making you give up smoking."

- title: Skeleton Crew
  author: Stephen King
  authorCountry: United States
  otherTitles:
    fr: [Brume]
    it: [Scheletri]
  year: 1985
  pages: 576
  language: en
  reach: 3
  tags: [horror, short-stories, dark, tense, medium-paced, adult]
  places: [United States]
  subjects: [monsters, survival, cosmic horror, madness, twist ending]
  minAge: 17
  contentNotes: [violence, gore, scary, death, child-death, addiction]
  readAlikes:
    - Books of Blood by Clive Barker
    - The Call of Cthulhu and Other Weird Stories by H.P. Lovecraft
    - I Am Legend by Richard Matheson
    - The Troop by Nick Cutter
    - Cursed Bunny by Bora Chung
  blurb: Four students swim out to a raft and notice something like an oil slick. A toy monkey claps its cymbals, a boy stays awake through teleportation, and a shipwrecked surgeon considers what there is on the island to eat.

- title: The Mist
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [La niebla]
    de: [Der Nebel]
  year: 1980
  pages: 230
  language: en
  reach: 3
  tags: [horror, tense, dark, fast-paced, survival, small-town, adult]
  places: [Maine]
  subjects: [monsters, survival, cosmic horror, religious extremism, fathers and sons, novella]
  minAge: 16
  contentNotes: [violence, gore, scary, death, suicide]
  readAlikes:
    - Bird Box by Josh Malerman
    - Phantoms by Dean Koontz
    - The Ruins by Scott Smith
    - The Troop by Nick Cutter
    - I Am Legend by Richard Matheson
  blurb: The morning after a storm, David Drayton takes his son to the supermarket and a white mist rolls over the car park. Those who go out do not come back. Inside, Mrs Carmody is talking about sacrifice, and gaining listeners.

- title: Gerald's Game
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [El juego de Gerald]
    de: [Das Spiel]
    fr: [Jessie]
    it: [Il gioco di Gerald]
  year: 1992
  pages: 332
  language: en
  reach: 3
  tags: [horror, psychological-thriller, tense, dark, slow-paced, survival, adult]
  places: [Maine]
  periods: [the 1990s]
  subjects: [psychological horror, survival, trauma, memory, abuse, escape]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, gore, scary, death]
  readAlikes:
    - The Last House on Needless Street by Catriona Ward
    - Intensity by Dean Koontz
    - The Cabin at the End of the World by Paul Tremblay
    - I'm Thinking of Ending Things by Iain Reid
  blurb: Jessie's husband handcuffs her to the bed at their lake house, out of season, and drops dead. She has no water, a stray dog has come in, the voices in her head want to discuss 1963, and at night someone seems to be standing in the corner.

- title: Dolores Claiborne
  author: Stephen King
  authorCountry: United States
  otherTitles:
    de: [Dolores]
  year: 1992
  pages: 305
  language: en
  reach: 3
  tags: [psychological-thriller, crime, dark, emotional, medium-paced, family, feminism, adult]
  places: [Maine]
  periods: [the 20th century]
  subjects: [murder, abuse, mothers and daughters, island, servants, older protagonist]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, death, addiction]
  readAlikes:
    - We Have Always Lived in the Castle by Shirley Jackson
    - Sharp Objects by Gillian Flynn
    - Big Little Lies by Liane Moriarty
    - The Color Purple by Alice Walker
  blurb: An island housekeeper sits down with the police to explain that she did not kill her rich, impossible employer. To do it properly she has to go back thirty years, to the day of the eclipse and the husband she did kill.

- title: Insomnia
  author: Stephen King
  authorCountry: United States
  otherTitles:
    de: [Schlaflos]
    fr: [Insomnie]
  year: 1994
  pages: 787
  language: en
  reach: 3
  tags: [horror, fantasy, strange, reflective, slow-paced, grief, small-town, adult]
  places: [Maine]
  periods: [the 1990s]
  subjects: [older protagonist, fate, psychic powers, love in later life, mortality]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death, animal-death]
  readAlikes:
    - Odd Thomas by Dean Koontz
    - American Gods by Neil Gaiman
    - NOS4A2 by Joe Hill
    - Ghost Story by Peter Straub
  blurb: Ralph Roberts, a widower in Derry, wakes a little earlier every night. Eventually he starts seeing coloured auras round his neighbours, and small bald doctors going into their houses with scissors.

- title: Desperation
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Desesperación]
    fr: [Désolation]
  year: 1996
  pages: 690
  language: en
  reach: 3
  tags: [horror, dark, tense, medium-paced, survival, small-town, adult]
  places: [Nevada]
  periods: [the 1990s]
  subjects: [possession, desert, good and evil, faith and doubt, ensemble cast]
  minAge: 17
  contentNotes: [violence, gore, scary, death, child-death, animal-death]
  readAlikes:
    - Phantoms by Dean Koontz
    - Swan Song by Robert McCammon
    - The Exorcist by William Peter Blatty
    - Between Two Fires by Christopher Buehlman
  blurb: A huge policeman is pulling over travellers on Highway 50 and taking them to a mining town where everyone is dead. He is coming apart at the seams. Among his prisoners is an eleven-year-old who has lately been talking to God.

- title: The Dark Half
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [La mitad oscura]
    de: [Stark]
    fr: [La Part des ténèbres]
    it: [La metà oscura]
  year: 1989
  pages: 431
  language: en
  reach: 3
  tags: [horror, thriller, dark, tense, medium-paced, books, adult]
  places: [Maine]
  periods: [the 1980s]
  subjects: [writers, identity, twins, murder, revenge]
  minAge: 17
  contentNotes: [violence, gore, scary, death]
  readAlikes:
    - The Strange Case of Dr Jekyll and Mr Hyde by Robert Louis Stevenson
    - Horns by Joe Hill
    - Heart-Shaped Box by Joe Hill
    - Red Dragon by Thomas Harris
  blurb: Thad Beaumont retires the pen name behind his violent bestsellers and poses for a magazine beside a joke headstone. Then something digs its way out of the plot, and those involved start being murdered by a man with Thad's fingerprints.

- title: The Girl Who Loved Tom Gordon
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [La chica que amaba a Tom Gordon]
    de: [Das Mädchen]
    fr: [La Petite Fille qui aimait Tom Gordon]
    it: [La bambina che amava Tom Gordon]
  year: 1999
  pages: 224
  language: en
  reach: 3
  tags: [horror, thriller, tense, atmospheric, fast-paced, survival, adult]
  places: [Maine, New Hampshire]
  periods: [the 1990s]
  subjects: [survival, forest, wilderness, baseball, psychological horror]
  minAge: 13
  contentNotes: [scary]
  readAlikes:
    - The Twisted Ones by T. Kingfisher
    - Devolution by Max Brooks
    - Bird Box by Josh Malerman
    - The Ritual by Adam Nevill
  blurb: Nine-year-old Trisha steps off the Appalachian Trail to get away from her family's arguing and cannot find it again. She has a packed lunch, the Red Sox on her Walkman and a growing sense that something is keeping pace with her.

- title: Revival
  author: Stephen King
  authorCountry: United States
  year: 2014
  pages: 405
  language: en
  reach: 3
  tags: [horror, dark, reflective, slow-paced, grief, music, adult]
  places: [Maine]
  subjects: [cosmic horror, faith and doubt, mad scientists, addiction, life after death, obsession]
  minAge: 17
  heat: open-door
  contentNotes: [scary, death, child-death, serious-illness, suicide, addiction]
  readAlikes:
    - The Fisherman by John Langan
    - Frankenstein by Mary Shelley
    - The Call of Cthulhu and Other Weird Stories by H.P. Lovecraft
    - Ghost Story by Peter Straub
  blurb: Jamie is six when he meets the new minister, who tinkers with electricity and soon has good reason to curse God. Their paths cross for fifty years, as Jamie takes up guitar and heroin and the minister's cures develop side effects.

- title: Duma Key
  author: Stephen King
  authorCountry: United States
  otherTitles:
    de: [Wahn]
  year: 2008
  pages: 611
  language: en
  reach: 3
  tags: [horror, atmospheric, emotional, slow-paced, art, friendship, ghosts, adult]
  places: [Florida]
  periods: [the present day]
  subjects: [painting, island, starting over, male friendship, disability, ghosts]
  prizes: [Bram Stoker Award 2008]
  minAge: 16
  contentNotes: [violence, scary, death, child-death]
  readAlikes:
    - The Fisherman by John Langan
    - Heart-Shaped Box by Joe Hill
    - Hidden Pictures by Jason Rekulak
    - Ghost Story by Peter Straub
  blurb: Having lost an arm and a marriage, builder Edgar Freemantle rents a pink house on a Florida island and takes up painting. He is far too good, far too quickly, and what he paints has started to come true.

- title: Joyland
  author: Stephen King
  authorCountry: United States
  year: 2013
  pages: 283
  language: en
  reach: 3
  tags: [mystery, horror, paranormal, emotional, reflective, medium-paced, coming-of-age, ghosts, adult]
  places: [North Carolina]
  periods: [the 1970s]
  subjects: [coming of age, summer, cold case, ghosts, serial killers, seaside]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, child-death, serious-illness]
  readAlikes:
    - Something Wicked This Way Comes by Ray Bradbury
    - Boy's Life by Robert McCammon
    - Odd Thomas by Dean Koontz
    - The Ocean at the End of the Lane by Neil Gaiman
  blurb: In 1973 a jilted student takes a summer job at a seaside amusement park, mostly inside a dog costume. A girl was murdered on the ghost train and is said to be there still, and a dying boy down the beach knows things he should not.

- title: The Talisman
  author: Stephen King
  coAuthors: [Peter Straub]
  authorCountry: United States
  otherTitles:
    es: [El talismán]
    de: [Der Talisman]
  year: 1984
  pages: 646
  language: en
  reach: 3
  tags: [fantasy, horror, adventure, dark, emotional, slow-paced, coming-of-age, friendship, adult]
  places: [United States, an invented world]
  periods: [the 1980s]
  subjects: [quest, parallel worlds, portal fantasy, werewolves, mothers and sons, journey]
  minAge: 16
  contentNotes: [child-abuse, violence, gore, death, serious-illness]
  readAlikes:
    - American Gods by Neil Gaiman
    - Boy's Life by Robert McCammon
    - Swan Song by Robert McCammon
    - Neverwhere by Neil Gaiman
    - Something Wicked This Way Comes by Ray Bradbury
  blurb: Twelve-year-old Jack Sawyer sets out to cross America on foot for the one thing that can save his dying mother. He can shorten the trip by flipping into the Territories, where a queen is dying too and his best friend will be a werewolf.

- title: Full Dark, No Stars
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: ["Todo oscuro, sin estrellas"]
    de: [Zwischen Nacht und Dunkel]
    fr: ["Nuit noire, étoiles mortes"]
  year: 2010
  pages: 368
  language: en
  reach: 3
  tags: [horror, short-stories, crime, dark, tense, medium-paced, marriage, adult]
  places: [United States]
  subjects: [revenge, novella, guilt, murder, serial killers, deal with the devil]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, death, animal-death, serious-illness]
  readAlikes:
    - Dark Places by Gillian Flynn
    - Sharp Objects by Gillian Flynn
    - Books of Blood by Clive Barker
    - Horns by Joe Hill
  blurb: Four long stories about what people turn out to be capable of. A Nebraska farmer puts his wife down the well, a mystery writer goes after her rapist, a dying man passes on his luck, and a wife finds a box in the garage.

- title: Lisey's Story
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [La historia de Lisey]
    de: [Love]
    fr: [Histoire de Lisey]
  year: 2006
  pages: 513
  language: en
  reach: 3
  tags: [horror, fantasy, emotional, strange, slow-paced, grief, marriage, adult]
  places: [Maine]
  periods: [the present day]
  subjects: [marriage, grief, writers, sisters, stalking, parallel worlds]
  prizes: [Bram Stoker Award 2006]
  minAge: 17
  heat: closed-door
  contentNotes: [child-abuse, violence, torture, death, self-harm]
  readAlikes:
    - Our Wives Under the Sea by Julia Armfield
    - The Fisherman by John Langan
    - The Ocean at the End of the Lane by Neil Gaiman
    - The Changeling by Victor LaValle
  blurb: Two years after her famous husband's death, Lisey starts clearing his study and finds that he has left her a trail of clues. It leads to the place he went for his ideas, which she will need now that a fan has come for his papers.

- title: Thinner
  author: Richard Bachman
  realNames: [Stephen King]
  authorCountry: United States
  otherTitles:
    es: [Maleficio]
    de: [Der Fluch]
    fr: [La Peau sur les os]
    it: [L'occhio del male]
  year: 1984
  pages: 309
  language: en
  reach: 4
  tags: [horror, thriller, dark, tense, fast-paced, adult]
  places: [Connecticut, Maine]
  periods: [the 1980s]
  subjects: [curses, body horror, revenge, guilt, lawyers, twist ending]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death, animal-death, suicide, racism]
  readAlikes:
    - Horns by Joe Hill
    - Heart-Shaped Box by Joe Hill
    - The Troop by Nick Cutter
    - Rosemary's Baby by Ira Levin
  blurb: An overweight lawyer runs down an old Romani woman and his friends see that the case is dropped. Outside the court her father strokes his cheek and says one word. At first Billy Halleck is rather pleased with what the scales tell him.

- title: The Vampire Lestat
  author: Anne Rice
  authorCountry: United States
  otherTitles:
    es: [Lestat el vampiro]
    de: [Der Fürst der Finsternis]
    fr: [Lestat le vampire]
    it: [Scelti dalle tenebre]
    pt: [O Vampiro Lestat]
  year: 1985
  pages: 481
  language: en
  series: The Vampire Chronicles
  position: 2
  reach: 4
  tags: [horror, gothic, paranormal, atmospheric, dark, slow-paced, vampires, adult]
  places: [Paris]
  periods: [the 18th century]
  subjects: [vampires, immortality, antihero, rock and pop, theatre, good and evil]
  minAge: 16
  contentNotes: [violence, gore, death, suicide]
  readAlikes:
    - Dracula by Bram Stoker
    - A Dowry of Blood by S.T. Gibson
    - Bury Our Bones in the Midnight Soil by V.E. Schwab
    - The Picture of Dorian Gray by Oscar Wilde
    - Let the Right One In by John Ajvide Lindqvist
  blurb: Lestat wakes in the 1980s, joins a rock band and reads what Louis has been saying about him. His reply runs from a wolf hunt in the Auvergne through the theatres of Paris to a secret that older vampires would prefer he kept.

- title: The Queen of the Damned
  author: Anne Rice
  authorCountry: United States
  otherTitles:
    es: [La reina de los condenados]
    de: [Die Königin der Verdammten]
    fr: [La Reine des damnés]
    it: [La regina dei dannati]
    pt: [A Rainha dos Condenados]
  year: 1988
  pages: 448
  language: en
  series: The Vampire Chronicles
  position: 3
  reach: 4
  tags: [horror, gothic, paranormal, dark, atmospheric, slow-paced, vampires, witches, adult]
  places: [San Francisco]
  periods: [the 1980s, Ancient Egypt]
  subjects: [vampires, immortality, multiple viewpoints, twins, myth and legend, power]
  minAge: 17
  contentNotes: [sexual-violence, violence, gore, death]
  readAlikes:
    - Dracula by Bram Stoker
    - A Dowry of Blood by S.T. Gibson
    - Bury Our Bones in the Midnight Soil by V.E. Schwab
    - The Passage by Justin Cronin
  blurb: Lestat's music has woken Akasha, mother of all vampires, after six thousand years. She has a plan for world peace that involves killing most of the men, and the immortals who survive her are all dreaming of red-haired twins.

- title: The Tale of the Body Thief
  author: Anne Rice
  authorCountry: United States
  otherTitles:
    es: [El ladrón de cuerpos]
    fr: [Le Voleur de corps]
  year: 1992
  pages: 430
  language: en
  series: The Vampire Chronicles
  position: 4
  reach: 3
  tags: [horror, gothic, paranormal, dark, reflective, medium-paced, vampires, adult]
  places: [United States]
  periods: [the 1990s]
  subjects: [vampires, immortality, con artists, antihero, what makes us human]
  minAge: 18
  contentNotes: [sexual-violence, violence, death, suicide]
  readAlikes:
    - A Dowry of Blood by S.T. Gibson
    - The Picture of Dorian Gray by Oscar Wilde
    - Bury Our Bones in the Midnight Soil by V.E. Schwab
    - Dracula by Bram Stoker
  blurb: Weary of eternity, Lestat agrees to swap bodies for a short while with a known swindler, against everyone's advice. Being human turns out to involve indigestion and pneumonia, and the other party does not come back.

- title: Memnoch the Devil
  author: Anne Rice
  authorCountry: United States
  otherTitles:
    es: [Memnoch el diablo]
    fr: [Memnoch le démon]
  year: 1995
  pages: 354
  language: en
  series: The Vampire Chronicles
  position: 5
  reach: 3
  tags: [horror, gothic, paranormal, reflective, strange, slow-paced, vampires, adult]
  places: [New York City, the afterlife]
  periods: [the 1990s]
  subjects: [vampires, deal with the devil, faith and doubt, angels, good and evil, Christianity]
  minAge: 18
  contentNotes: [violence, gore, death]
  readAlikes:
    - Between Two Fires by Christopher Buehlman
    - The Master and Margarita by Mikhail Bulgakov
    - Horns by Joe Hill
    - A Dowry of Blood by S.T. Gibson
  blurb: Lestat is stalking a drug dealer through New York when he realises that something is stalking him. It is the Devil, who takes him on a tour of creation, Heaven and Hell, gives his side of the story and offers him a job.

- title: The Vampire Armand
  author: Anne Rice
  authorCountry: United States
  otherTitles:
    fr: [Armand le vampire]
  year: 1998
  pages: 388
  language: en
  series: The Vampire Chronicles
  position: 6
  reach: 3
  tags: [horror, gothic, historical-fiction, atmospheric, dark, slow-paced, vampires, art, lgbtq, adult]
  places: [Venice]
  periods: [the Renaissance]
  subjects: [vampires, immortality, faith and doubt, painting, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, gore, death, suicide]
  readAlikes:
    - A Dowry of Blood by S.T. Gibson
    - Bury Our Bones in the Midnight Soil by V.E. Schwab
    - The Picture of Dorian Gray by Oscar Wilde
    - Dracula by Bram Stoker
  blurb: "Armand dictates his five centuries: an icon painter in Kiev, stolen by slavers and bought in Venice by the vampire Marius. Then come the fire, the long years leading a coven beneath Paris, and a hunger for God that never quite leaves."

- title: The Witching Hour
  author: Anne Rice
  authorCountry: United States
  otherTitles:
    es: [La hora de las brujas]
    de: [Hexenstunde]
    fr: [Le Lien maléfique]
    it: [L'ora delle streghe]
  year: 1990
  pages: 965
  language: en
  series: Lives of the Mayfair Witches
  position: 1
  reach: 4
  tags: [gothic, horror, paranormal, atmospheric, dark, slow-paced, witches, family, adult]
  places: [New Orleans]
  subjects: [witches, family saga, Southern Gothic, family secrets, inheritance, secret societies]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, violence, death, child-death]
  readAlikes:
    - Mexican Gothic by Silvia Moreno-Garcia
    - Our Share of Night by Mariana Enríquez
    - The Bewitching by Silvia Moreno-Garcia
    - Rosemary's Baby by Ira Levin
    - Slewfoot by Brom
  blurb: Rowan Mayfair, a neurosurgeon adopted at birth, pulls a drowned man from the sea and then inherits a mansion in New Orleans. With it come thirteen generations of witches and Lasher, the spirit who has been waiting for her.

- title: Lasher
  author: Anne Rice
  authorCountry: United States
  year: 1993
  pages: 578
  language: en
  series: Lives of the Mayfair Witches
  position: 2
  reach: 3
  tags: [gothic, horror, paranormal, dark, strange, slow-paced, witches, family, adult]
  places: [New Orleans]
  subjects: [witches, family saga, Southern Gothic, family secrets, secret societies]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, death, pregnancy-loss]
  readAlikes:
    - Mexican Gothic by Silvia Moreno-Garcia
    - Our Share of Night by Mariana Enríquez
    - Rosemary's Baby by Ira Levin
    - The Bewitching by Silvia Moreno-Garcia
  blurb: Rowan has vanished, and Mayfair women are bleeding to death one after another. While the clan closes ranks and a dead patriarch tells what he knows, the creature that has haunted them for centuries is trying to breed.

- title: Odd Thomas
  author: Dean Koontz
  authorCountry: United States
  year: 2003
  pages: 446
  language: en
  series: Odd Thomas
  position: 1
  reach: 4
  tags: [horror, paranormal, thriller, funny, emotional, fast-paced, ghosts, small-town, adult]
  places: [California]
  periods: [the present day]
  subjects: [ghosts, psychic powers, race against time, small town, reluctant hero, love]
  minAge: 15
  heat: closed-door
  contentNotes: [child-abuse, violence, scary, death]
  readAlikes:
    - The Dead Zone by Stephen King
    - Later by Stephen King
    - Horns by Joe Hill
    - John Dies at the End by David Wong
    - Joyland by Stephen King
  blurb: A twenty-year-old fry cook in a desert town sees the dead, Elvis included, and does what he can for them. He also sees the shadows that gather before a slaughter, and a stranger has just walked into the diner with a crowd of them.

- title: Forever Odd
  author: Dean Koontz
  authorCountry: United States
  year: 2005
  pages: 334
  language: en
  series: Odd Thomas
  position: 2
  reach: 3
  tags: [horror, paranormal, thriller, tense, fast-paced, ghosts, friendship, adult]
  places: [California]
  periods: [the present day]
  subjects: [ghosts, kidnapping, psychic powers, rescue, hotel, the occult]
  minAge: 16
  contentNotes: [violence, scary, death]
  readAlikes:
    - Later by Stephen King
    - The Dead Zone by Stephen King
    - Heart-Shaped Box by Joe Hill
    - John Dies at the End by David Wong
  blurb: A freshly murdered doctor appears in Odd's bedroom, and the man's brittle-boned stepson is missing. The trail runs through storm drains to a burnt-out casino, where a woman obsessed with the occult wants to be shown some ghosts.

- title: Watchers
  author: Dean Koontz
  authorCountry: United States
  year: 1987
  pages: 487
  language: en
  reach: 4
  tags: [thriller, horror, science-fiction, tense, hopeful, fast-paced, animals, adult]
  places: [California]
  periods: [the 1980s]
  subjects: [dogs, genetic engineering, on the run, monsters, love, assassins]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, gore, death, animal-death]
  readAlikes:
    - Firestarter by Stephen King
    - Jurassic Park by Michael Crichton
    - Cujo by Stephen King
    - The Girl with All the Gifts by M.R. Carey
    - Frankenstein by Mary Shelley
  blurb: A lonely ex-soldier meets a golden retriever in the hills and gradually realises that it understands every word. It has escaped from a government laboratory, and so has the other experiment, which hates it.

- title: Intensity
  author: Dean Koontz
  authorCountry: United States
  year: 1995
  pages: 436
  language: en
  reach: 3
  tags: [thriller, horror, tense, dark, fast-paced, serial-killer, survival, adult]
  places: [California, Oregon]
  periods: [the 1990s]
  subjects: [serial killers, cat and mouse, survival, rescue, strong heroine, villain's view]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, gore, death, animal-death]
  readAlikes:
    - The Silence of the Lambs by Thomas Harris
    - No Exit by Taylor Adams
    - Misery by Stephen King
    - Red Dragon by Thomas Harris
    - Gerald's Game by Stephen King
  blurb: Chyna Shepherd hides under the bed while a man kills her friend's whole family, then ends up in the back of his motor home. She could get away, until she overhears that he has a girl in his cellar.

- title: Phantoms
  author: Dean Koontz
  authorCountry: United States
  year: 1983
  pages: 425
  language: en
  reach: 3
  tags: [horror, thriller, tense, dark, fast-paced, small-town, adult]
  places: [California]
  periods: [the 1980s]
  subjects: [monsters, small town, missing persons, cosmic horror, sisters, survival]
  minAge: 17
  contentNotes: [violence, gore, scary, death]
  readAlikes:
    - The Mist by Stephen King
    - It by Stephen King
    - Desperation by Stephen King
    - "'Salem's Lot by Stephen King"
    - Into the Drowning Deep by Mira Grant
  blurb: A doctor brings her young sister home to a California ski town and finds everyone dead or gone, some with dinner still on the table. The sheriff's men arrive to help. Then something starts ringing them up.

- title: Rosemary's Baby
  author: Ira Levin
  authorCountry: United States
  otherTitles:
    es: [La semilla del diablo, El bebé de Rosemary]
    de: [Rosemaries Baby]
    fr: [Un bébé pour Rosemary]
    pt: [O Bebê de Rosemary]
  year: 1967
  pages: 245
  language: en
  reach: 4
  tags: [horror, classics, tense, dark, fast-paced, marriage, witches, adult]
  places: [New York City]
  periods: [the 1960s]
  subjects: [pregnancy, the occult, gaslighting, neighbours, psychological horror, cults]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, scary, death, suicide]
  readAlikes:
    - The Exorcist by William Peter Blatty
    - Nestlings by Nat Cassidy
    - The Haunting of Hill House by Shirley Jackson
    - Lock Every Door by Riley Sager
    - The Changeling by Victor LaValle
  blurb: Rosemary and her actor husband get a wonderful flat in a building with a bad history. His career takes off, she falls pregnant, and the old couple next door could not be more attentive, bringing round a herbal drink every day.

- title: Ghost Story
  author: Peter Straub
  authorCountry: United States
  otherTitles:
    es: [Fantasmas]
    de: [Geisterstunde]
  year: 1979
  pages: 483
  language: en
  reach: 3
  tags: [horror, gothic, atmospheric, dark, slow-paced, ghosts, small-town, adult]
  places: [New York State]
  periods: [the 1970s]
  subjects: [revenge, guilt, winter, shapeshifters, older protagonist, story within a story]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, scary, death, animal-death, suicide]
  readAlikes:
    - "'Salem's Lot by Stephen King"
    - It by Stephen King
    - The Only Good Indians by Stephen Graham Jones
    - The Fisherman by John Langan
    - The Woman in Black by Susan Hill
  blurb: Four old men in Milburn meet in evening dress to tell each other ghost stories, and never mention what they did fifty years ago. The fifth has died of fright, they share the same nightmare, and the snow is setting in.

- title: Swan Song
  author: Robert McCammon
  authorCountry: United States
  year: 1987
  pages: 956
  language: en
  reach: 3
  tags: [horror, post-apocalyptic, dark, hopeful, medium-paced, survival, found-family, adult]
  places: [United States]
  subjects: [the end of the world, nuclear weapons, good and evil, life after collapse, ensemble cast, journey]
  prizes: [Bram Stoker Award 1987]
  minAge: 17
  contentNotes: [sexual-violence, violence, gore, torture, death, child-death]
  readAlikes:
    - The Stand by Stephen King
    - The Passage by Justin Cronin
    - The Road by Cormac McCarthy
    - Wanderers by Chuck Wendig
    - Between Two Fires by Christopher Buehlman
  blurb: The bombs fall. A New York bag lady finds a ring of fused glass, a wrestler digs out a girl who can make things grow, and a colonel starts building an army. A man with many faces walks the ashes, enjoying himself.

- title: Boy's Life
  author: Robert McCammon
  authorCountry: United States
  year: 1991
  pages: 580
  language: en
  reach: 3
  tags: [mystery, magical-realism, horror, emotional, atmospheric, medium-paced, coming-of-age, small-town, adult]
  places: [Alabama]
  periods: [the 1960s]
  subjects: [coming of age, childhood, small town, fathers and sons, murder, racism]
  prizes: [Bram Stoker Award 1991, World Fantasy Award 1992]
  minAge: 14
  contentNotes: [violence, death, child-death, animal-death, racism]
  readAlikes:
    - Different Seasons by Stephen King
    - Something Wicked This Way Comes by Ray Bradbury
    - To Kill a Mockingbird by Harper Lee
    - It by Stephen King
    - The Ocean at the End of the Lane by Neil Gaiman
  blurb: On the milk round in 1964, Cory and his father see a car go into the lake with a dead man handcuffed to the wheel. The year that follows brings a river monster, a bicycle with a mind of its own and the knowledge that the killer is local.

- title: Horns
  author: Joe Hill
  authorCountry: United States
  otherTitles:
    es: [Cuernos]
    de: [Teufelszeug]
    fr: [Cornes]
  year: 2010
  pages: 370
  language: en
  reach: 3
  tags: [horror, fantasy, dark, funny, medium-paced, grief, small-town, adult]
  places: [New Hampshire]
  periods: [the present day]
  subjects: [revenge, demons, murder, dark comedy, first love, good and evil]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, death, serious-illness]
  readAlikes:
    - Needful Things by Stephen King
    - The Dead Zone by Stephen King
    - Odd Thomas by Dean Koontz
    - American Gods by Neil Gaiman
    - Thinner by Richard Bachman
  blurb: A year after his girlfriend's murder, for which the whole town blames him, Ig Perrish wakes with a hangover and horns. Everyone he meets now tells him the worst thing on their mind, which is horrible but useful.

- title: Hex
  author: Thomas Olde Heuvelt
  authorCountry: Netherlands
  year: 2013
  pages: 384
  language: en
  reach: 3
  tags: [horror, dark, tense, medium-paced, witches, small-town, translated, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [witches, curses, small town, surveillance, folk horror, fathers and sons]
  minAge: 17
  contentNotes: [sexual-violence, violence, gore, torture, scary, death, child-death, animal-death, suicide]
  readAlikes:
    - Pet Sematary by Stephen King
    - Needful Things by Stephen King
    - Slewfoot by Brom
    - A Head Full of Ghosts by Paul Tremblay
    - "'Salem's Lot by Stephen King"
  blurb: Black Spring has a seventeenth-century witch with her eyes and mouth sewn shut, who turns up in people's living rooms. The residents can never leave, and track her with an app. Some bored teenagers decide to run experiments.

- title: The Ruins
  author: Scott Smith
  authorCountry: United States
  year: 2006
  pages: 319
  language: en
  reach: 3
  tags: [horror, thriller, dark, tense, medium-paced, survival, adult]
  places: [Mexico]
  periods: [the present day]
  subjects: [survival, jungle, body horror, trees and plants, psychological horror]
  minAge: 18
  contentNotes: [violence, gore, scary, death, suicide, self-harm]
  readAlikes:
    - The Troop by Nick Cutter
    - The Mist by Stephen King
    - Annihilation by Jeff VanderMeer
    - The Terror by Dan Simmons
    - The Ritual by Adam Nevill
  blurb: Two young couples leave the beach at Cancún to help a German find his brother at a dig in the jungle. Once they have stepped on to a hill covered in red-flowered vines, the local villagers will not let them step off it.

- title: The Ritual
  author: Adam Nevill
  authorCountry: England
  year: 2011
  pages: 418
  language: en
  reach: 3
  tags: [horror, dark, tense, medium-paced, survival, friendship, adult]
  places: [Sweden]
  periods: [the present day]
  subjects: [folk horror, forest, survival, male friendship, monsters, cults]
  minAge: 17
  contentNotes: [violence, gore, scary, death]
  readAlikes:
    - The Ruins by Scott Smith
    - The Troop by Nick Cutter
    - The Twisted Ones by T. Kingfisher
    - The Terror by Dan Simmons
    - The Only Good Indians by Stephen Graham Jones
  blurb: Four university friends with little left in common take a short cut through old forest in northern Sweden. They find a gutted animal hung high in a tree, then a house with something in the attic, and stay the night.

- title: Books of Blood
  author: Clive Barker
  authorCountry: England
  alsoKnownAs:
    - "Books of Blood: Volume One by Clive Barker"
  otherTitles:
    es: [Libros de sangre]
  year: 1984
  pages: 507
  language: en
  reach: 3
  tags: [horror, short-stories, dark, strange, medium-paced, adult]
  periods: [the 1980s]
  subjects: [body horror, monsters, demons, sex and desire, dark comedy]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, torture, scary, death, child-death]
  readAlikes:
    - Night Shift by Stephen King
    - Skeleton Crew by Stephen King
    - Her Body and Other Parties by Carmen Maria Machado
    - Cursed Bunny by Bora Chung
    - The Call of Cthulhu and Other Weird Stories by H.P. Lovecraft
  blurb: The dead carve their stories into the skin of a fake medium, and these are the stories. A butcher works the last New York subway train, a minor demon fails to upset a gherkin importer, and two towns lash themselves into giants.

- title: The Call of Cthulhu and Other Weird Stories
  author: H.P. Lovecraft
  authorCountry: United States
  alsoKnownAs:
    - The Call of Cthulhu by H.P. Lovecraft
  otherTitles:
    es: [La llamada de Cthulhu]
    fr: [L'Appel de Cthulhu]
    it: [Il richiamo di Cthulhu]
    pt: [O Chamado de Cthulhu]
  year: 1928
  pages: 420
  language: en
  reach: 4
  tags: [horror, classics, short-stories, dark, atmospheric, slow-paced, adult]
  places: [New England]
  periods: [the 1920s]
  subjects: [cosmic horror, madness, cults, monsters, the occult, aliens]
  minAge: 14
  contentNotes: [scary, death, racism]
  readAlikes:
    - The Fisherman by John Langan
    - Revival by Stephen King
    - Annihilation by Jeff VanderMeer
    - The Hollow Places by T. Kingfisher
    - Ring Shout by P. Djèlí Clark
  blurb: Scholarly New Englanders look into things and wish they had not. A clay carving points to a god asleep under the Pacific, a meteorite drains the life from a farm, and a tourist misses the bus out of Innsmouth.

- title: John Dies at the End
  author: David Wong
  realNames: [Jason Pargin]
  authorCountry: United States
  year: 2007
  pages: 466
  language: en
  series: John Dies at the End
  position: 1
  reach: 3
  tags: [horror, funny, strange, fast-paced, friendship, small-town, adult]
  places: [the Midwest]
  periods: [the present day]
  subjects: [cosmic horror, absurd humour, drugs, parallel worlds, male friendship, unreliable narrator]
  minAge: 17
  contentNotes: [violence, gore, death, animal-death, addiction]
  readAlikes:
    - The Library at Mount Char by Scott Hawkins
    - Odd Thomas by Dean Koontz
    - There Is No Antimemetics Division by qntm
    - Dungeon Crawler Carl by Matt Dinniman
    - The Hollow Places by T. Kingfisher
  blurb: Two Midwestern dropouts take a street drug called soy sauce and can now see what is invading from the next dimension. Humanity's defence rests on Dave, who works in a video shop, and John, who rings him up on a bratwurst.

- title: The Historian
  author: Elizabeth Kostova
  authorCountry: United States
  otherTitles:
    es: [La historiadora]
    de: [Der Historiker]
    fr: [L'Historienne et Drakula]
    it: [Il discepolo]
  year: 2005
  pages: 704
  language: en
  reach: 4
  tags: [gothic, historical-fiction, horror, mystery, atmospheric, slow-paced, vampires, books, adult]
  places: [Eastern Europe, Istanbul]
  periods: [the Cold War]
  subjects: [vampires, libraries, told in letters, fathers and daughters, quest, dark academia]
  minAge: 15
  heat: none
  contentNotes: [violence, torture, death]
  readAlikes:
    - Dracula by Bram Stoker
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - The Name of the Rose by Umberto Eco
    - Interview with the Vampire by Anne Rice
    - The Witching Hour by Anne Rice
  blurb: A girl finds an old book in her father's library, blank but for a dragon. Bit by bit he tells her how his professor vanished, and how he searched the archives of Istanbul, Budapest and Bulgaria for a tomb whose occupant may still be using it.

- title: The Amityville Horror
  author: Jay Anson
  authorCountry: United States
  year: 1977
  pages: 256
  language: en
  reach: 4
  tags: [horror, paranormal, tense, dark, fast-paced, ghosts, family, adult]
  places: [New York State]
  periods: [the 1970s]
  subjects: [haunted house, demons, possession, clergy, suburbia]
  minAge: 15
  contentNotes: [child-abuse, scary, death]
  readAlikes:
    - The Exorcist by William Peter Blatty
    - The Shining by Stephen King
    - Home Before Dark by Riley Sager
    - Hell House by Richard Matheson
    - The Haunting of Hill House by Shirley Jackson
  blurb: The Lutzes get a big Long Island house cheaply, a family having been shot in it the year before. There are flies in winter, slime on the walls and a pig at the window. They last twenty-eight days. Sold as a true story, and much disputed.

- title: The Omen
  author: David Seltzer
  authorCountry: United States
  otherTitles:
    es: [La profecía]
  year: 1976
  pages: 202
  language: en
  reach: 3
  tags: [horror, dark, tense, fast-paced, family, adult]
  places: [London, Italy]
  periods: [the 1970s]
  subjects: [demons, prophecy, the occult, adoption, fathers and sons]
  minAge: 16
  contentNotes: [violence, gore, scary, death, child-death, pregnancy-loss, suicide]
  readAlikes:
    - Rosemary's Baby by Ira Levin
    - The Exorcist by William Peter Blatty
    - Pet Sematary by Stephen King
    - A Head Full of Ghosts by Paul Tremblay
  blurb: Told that his newborn has died in a Rome hospital, an American diplomat accepts another baby and does not tell his wife. Damien is never ill and dislikes churches. At his birthday party the nanny hangs herself.

- title: Hell House
  author: Richard Matheson
  authorCountry: United States
  otherTitles:
    es: [La casa infernal]
    fr: [La Maison des damnés]
  year: 1971
  pages: 301
  language: en
  reach: 3
  tags: [horror, gothic, dark, tense, fast-paced, ghosts, adult]
  places: [Maine]
  periods: [the 1970s]
  subjects: [haunted house, ghosts, psychic powers, possession, scientists]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, scary, death, homophobia]
  readAlikes:
    - The Haunting of Hill House by Shirley Jackson
    - The Shining by Stephen King
    - The Amityville Horror by Jay Anson
    - The Exorcist by William Peter Blatty
  blurb: A dying millionaire pays a physicist and two mediums to spend a week in the Belasco house and settle whether there is life after death. Two earlier teams were destroyed there. The house starts by finding out what each of them is ashamed of.

- title: The Hellbound Heart
  author: Clive Barker
  authorCountry: England
  year: 1986
  pages: 164
  language: en
  reach: 3
  tags: [horror, dark, strange, fast-paced, marriage, adult]
  places: [England]
  periods: [the 1980s]
  subjects: [body horror, demons, sex and desire, infidelity, novella, deal with the devil]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, torture, scary, death]
  readAlikes:
    - Tender Is the Flesh by Agustina Bazterrica
    - The Exorcist by William Peter Blatty
    - Heart-Shaped Box by Joe Hill
    - Maeve Fly by CJ Leede
  blurb: Frank solves a puzzle box that promises pleasure beyond imagining, and finds that its keepers define the word differently. What is left of him lingers in an upstairs room, and his brother's wife is willing to bring men home to rebuild him.

- title: The Strain
  author: Guillermo del Toro
  coAuthors: [Chuck Hogan]
  authorCountry: Mexico
  otherTitles:
    es: [Nocturna]
    de: [Die Saat]
    fr: [La Lignée]
  year: 2009
  pages: 403
  language: en
  series: The Strain Trilogy
  position: 1
  reach: 3
  tags: [horror, thriller, dark, tense, fast-paced, vampires, medicine, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [vampires, epidemics, monster hunters, body horror, the end of the world]
  minAge: 17
  contentNotes: [violence, gore, scary, death, child-death, animal-death]
  readAlikes:
    - The Passage by Justin Cronin
    - "'Salem's Lot by Stephen King"
    - I Am Legend by Richard Matheson
    - World War Z by Max Brooks
    - Dracula by Bram Stoker
  blurb: A jet lands at JFK and goes dark on the taxiway with nearly everyone aboard dead. Disease specialist Eph Goodweather suspects a virus. An old pawnbroker who survived Treblinka tells him to destroy the bodies before nightfall.

- title: The Twelve
  author: Justin Cronin
  authorCountry: United States
  otherTitles:
    es: [Los doce]
    de: [Die Zwölf]
    fr: [Les Douze]
  year: 2012
  pages: 568
  language: en
  series: The Passage
  position: 2
  reach: 3
  tags: [horror, post-apocalyptic, science-fiction, dark, tense, medium-paced, vampires, survival, adult]
  places: [Texas, Iowa]
  periods: [the future]
  subjects: [vampires, life after collapse, rebellion, ensemble cast, dictatorship]
  minAge: 17
  heat: closed-door
  contentNotes: [sexual-violence, violence, gore, torture, death, child-death]
  readAlikes:
    - The Stand by Stephen King
    - The Strain by Guillermo del Toro
    - Wanderers by Chuck Wendig
    - Swan Song by Robert McCammon
  blurb: In the first days of the plague, a few survivors flee Denver by school bus. A century later, Peter and Alicia's hunt for the original virals has stalled, and in Iowa a slave city is run by people who have come to an arrangement.

- title: The City of Mirrors
  author: Justin Cronin
  authorCountry: United States
  otherTitles:
    es: [La ciudad de los espejos]
    de: [Die Spiegelstadt]
    fr: [La Cité des miroirs]
  year: 2016
  pages: 602
  language: en
  series: The Passage
  position: 3
  reach: 3
  tags: [horror, post-apocalyptic, science-fiction, emotional, dark, medium-paced, vampires, survival, adult]
  places: [Texas, New York City]
  periods: [the future]
  subjects: [vampires, life after collapse, sieges and battles, doomed love, ensemble cast]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, gore, death, pregnancy-loss]
  readAlikes:
    - The Stand by Stephen King
    - The Strain by Guillermo del Toro
    - Station Eleven by Emily St. John Mandel
    - Swan Song by Robert McCammon
  blurb: No viral has been seen for years, and the people of Texas are moving out from behind their walls. In the ruins of Manhattan the first of the infected has been waiting for exactly that, and nursing a very old heartbreak.

- title: The Zombie Survival Guide
  author: Max Brooks
  authorCountry: United States
  otherTitles:
    es: ["Zombi: Guía de supervivencia"]
    fr: [Guide de survie en territoire zombie]
  year: 2003
  pages: 254
  language: en
  reach: 3
  tags: [horror, satire, funny, informative, medium-paced, survival, adult]
  subjects: [zombies, survival, parody, the end of the world, illustrated]
  minAge: 14
  contentNotes: [violence, gore, death]
  readAlikes:
    - I Am Legend by Richard Matheson
    - Cell by Stephen King
    - The Girl with All the Gifts by M.R. Carey
    - John Dies at the End by David Wong
  blurb: A completely straight-faced manual covering weapons, terrain, home defence and why you should destroy the staircase. Bicycles are recommended, and blades do not need reloading. It closes with recorded outbreaks from prehistory onwards.

- title: Carmilla
  author: J. Sheridan Le Fanu
  authorCountry: Ireland
  year: 1872
  pages: 108
  language: en
  reach: 4
  tags: [gothic, horror, classics, atmospheric, dark, medium-paced, vampires, lgbtq, adult]
  places: [Austria]
  periods: [the 19th century]
  subjects: [vampires, sapphic love, obsession, novella, loneliness]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Dracula by Bram Stoker
    - A Dowry of Blood by S.T. Gibson
    - Bury Our Bones in the Midnight Soil by V.E. Schwab
    - Interview with the Vampire by Anne Rice
    - Frankenstein by Mary Shelley
  blurb: A carriage overturns outside a lonely Styrian castle and leaves Laura with a beautiful guest of her own age. Carmilla sleeps until afternoon and says the most ardent things. Girls in the village are dying, and Laura has begun to feel tired.

- title: At the Mountains of Madness
  author: H.P. Lovecraft
  authorCountry: United States
  otherTitles:
    es: [En las montañas de la locura]
    de: [Berge des Wahnsinns]
    fr: [Les Montagnes hallucinées]
    it: [Le montagne della follia]
    pt: [Nas Montanhas da Loucura]
  year: 1936
  pages: 186
  language: en
  reach: 3
  tags: [horror, science-fiction, classics, atmospheric, dark, slow-paced, aliens, adult]
  places: [Antarctica]
  periods: [the 1930s]
  subjects: [cosmic horror, polar exploration, aliens, scientists, archaeology, novella]
  minAge: 14
  contentNotes: [gore, scary, death, animal-death]
  readAlikes:
    - The Terror by Dan Simmons
    - Annihilation by Jeff VanderMeer
    - The Fisherman by John Langan
    - Sphere by Michael Crichton
  blurb: A geologist breaks his silence to stop anyone else going to Antarctica. His expedition dug up some remarkably well-preserved specimens, and beyond the highest mountains on Earth he walked through the city that they built.

- title: The Lottery and Other Stories
  author: Shirley Jackson
  authorCountry: United States
  year: 1949
  pages: 302
  language: en
  reach: 4
  tags: [short-stories, horror, classics, dark, strange, medium-paced, small-town, adult]
  places: [United States]
  periods: [the 1940s]
  subjects: [psychological horror, women's lives, village life, alienation, twist ending]
  minAge: 14
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - The Bloody Chamber by Angela Carter
    - Her Body and Other Parties by Carmen Maria Machado
    - The Ones Who Walk Away from Omelas by Ursula K. Le Guin
  blurb: A bride searches the city for a fiancé nobody has seen, a woman with toothache mislays herself, and neighbours are terribly polite. In the title story a village gathers on a fine June morning for its annual draw, the children having collected stones.

- title: The Stepford Wives
  author: Ira Levin
  authorCountry: United States
  otherTitles:
    de: [Die Frauen von Stepford]
    fr: [Les Femmes de Stepford]
  year: 1972
  pages: 144
  language: en
  reach: 3
  tags: [horror, science-fiction, satire, tense, dark, fast-paced, feminism, marriage, adult]
  places: [Connecticut]
  periods: [the 1970s]
  subjects: [suburbia, sexism, conspiracy, gaslighting, social satire, novella]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Annie Bot by Sierra Greer
    - The Handmaid's Tale by Margaret Atwood
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - We Have Always Lived in the Castle by Shirley Jackson
  blurb: Joanna, a photographer, moves to a lovely town where the women think only of floor wax and the husbands spend their evenings at the Men's Association. She finds two like-minded friends. Then one of them takes up housework.

- title: Haunted
  author: Chuck Palahniuk
  authorCountry: United States
  year: 2005
  pages: 419
  language: en
  reach: 3
  tags: [horror, satire, short-stories, dark, strange, medium-paced, adult]
  places: [United States]
  periods: [the present day]
  subjects: [body horror, linked stories, writers, dark comedy, fame]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, gore, death, animal-death, self-harm, suicide]
  readAlikes:
    - Books of Blood by Clive Barker
    - Tender Is the Flesh by Agustina Bazterrica
    - The Troop by Nick Cutter
    - Maeve Fly by CJ Leede
  blurb: A busload of would-be writers is locked in an old theatre for a three-month retreat. Reasoning that the worse they suffer the better the film deal, they spoil the food and start on their fingers, pausing to tell stories.

- title: Come Closer
  author: Sara Gran
  authorCountry: United States
  year: 2003
  pages: 168
  language: en
  reach: 2
  tags: [horror, psychological-thriller, dark, tense, fast-paced, marriage, adult]
  places: [United States]
  subjects: [possession, demons, psychological horror, unreliable narrator, troubled marriage]
  minAge: 17
  contentNotes: [violence, scary, death]
  readAlikes:
    - A Head Full of Ghosts by Paul Tremblay
    - Rosemary's Baby by Ira Levin
    - The Exorcist by William Peter Blatty
    - I'm Thinking of Ending Things by Iain Reid
  blurb: Amanda, a contented architect, hears a tapping in her flat. She takes up smoking again, shoplifts a lipstick and burns her husband with a cigarette. A book arrives by mistake with a quiz on demonic possession, and her score keeps rising.

- title: Ring
  author: Koji Suzuki
  authorCountry: Japan
  otherTitles:
    ja: [リング]
  year: 1991
  pages: 282
  language: en
  series: Ring
  position: 1
  reach: 3
  tags: [horror, mystery, tense, dark, medium-paced, ghosts, translated, adult]
  places: [Japan]
  subjects: [curses, race against time, journalists, psychic powers, ghosts]
  minAge: 17
  contentNotes: [sexual-violence, violence, scary, death, suicide]
  readAlikes:
    - Heart-Shaped Box by Joe Hill
    - Silver Nitrate by Silvia Moreno-Garcia
    - The Woman in Black by Susan Hill
    - Hex by Thomas Olde Heuvelt
  blurb: Four teenagers die of heart failure at the same moment. A Tokyo reporter traces them to a holiday cabin and watches the videotape he finds there, which gives him seven days to live. The part explaining how to survive has been recorded over.

- title: Lovecraft Country
  author: Matt Ruff
  authorCountry: United States
  otherTitles:
    es: [Territorio Lovecraft]
  year: 2016
  pages: 372
  language: en
  series: Lovecraft Country
  position: 1
  reach: 3
  tags: [horror, fantasy, historical-fiction, tense, strange, medium-paced, race, family, adult]
  places: [Chicago, Massachusetts]
  periods: [the 1950s]
  subjects: [racism, secret societies, the occult, Black lives, linked stories, cosmic horror]
  minAge: 16
  contentNotes: [violence, death, racism]
  readAlikes:
    - Ring Shout by P. Djèlí Clark
    - The Ballad of Black Tom by Victor LaValle
    - The Reformatory by Tananarive Due
    - Kindred by Octavia E. Butler
  blurb: In 1954 Atticus Turner, a Black veteran who loves pulp fiction, drives to Massachusetts to find his father and meets a lodge of white sorcerers. Each of his relatives gets a turn with the uncanny, and generally finds the police worse.

- title: The Ballad of Black Tom
  author: Victor LaValle
  authorCountry: United States
  year: 2016
  pages: 149
  language: en
  reach: 2
  tags: [horror, fantasy, historical-fiction, dark, atmospheric, fast-paced, race, adult]
  places: [New York City]
  periods: [the 1920s]
  subjects: [cosmic horror, racism, retelling, revenge, the occult, novella]
  minAge: 16
  contentNotes: [violence, gore, death, racism]
  readAlikes:
    - Ring Shout by P. Djèlí Clark
    - Lovecraft Country by Matt Ruff
    - The Call of Cthulhu and Other Weird Stories by H.P. Lovecraft
    - The Fisherman by John Langan
  blurb: Tommy Tester, a Harlem hustler with a guitar he can barely play, is hired for a party by a rich white man who means to wake a sleeping god. After what the police do to Tommy's father, cosmic indifference sounds like an improvement.

- title: Horrorstör
  author: Grady Hendrix
  authorCountry: United States
  year: 2014
  pages: 248
  language: en
  reach: 3
  tags: [horror, satire, funny, tense, fast-paced, ghosts, adult]
  places: [Ohio]
  periods: [the present day]
  subjects: [haunted house, work, consumerism, ghosts, dark comedy, illustrated]
  minAge: 16
  contentNotes: [violence, gore, torture, scary, death]
  readAlikes:
    - John Dies at the End by David Wong
    - The Hollow Places by T. Kingfisher
    - The September House by Carissa Orlando
    - Hell House by Richard Matheson
  blurb: Something is soiling the sofas overnight at Orsk, a flat-pack superstore outside Cleveland, so a few staff stay on until dawn. The site used to be a prison. The book is laid out as a catalogue, and the products get steadily less comfortable.

- title: The Fireman
  author: Joe Hill
  authorCountry: United States
  otherTitles:
    es: [Fuego]
    fr: [L'Homme-feu]
  year: 2016
  pages: 752
  language: en
  reach: 3
  tags: [horror, post-apocalyptic, science-fiction, tense, dark, medium-paced, survival, adult]
  places: [New Hampshire]
  periods: [the present day]
  subjects: [epidemics, the end of the world, cults, pregnancy, doctors and nurses, survival]
  minAge: 17
  heat: closed-door
  contentNotes: [domestic-abuse, violence, gore, death, animal-death]
  readAlikes:
    - The Stand by Stephen King
    - Wanderers by Chuck Wendig
    - The Passage by Justin Cronin
    - Swan Song by Robert McCammon
  blurb: A spore marks people with black and gold and then sets them alight. Harper, a nurse, is infected and pregnant. She escapes her husband to a hidden camp where the sick have learnt to stay alive by singing together, and dissent is not welcome.

- title: Dark Matter
  author: Michelle Paver
  authorCountry: England
  year: 2010
  pages: 256
  language: en
  reach: 2
  tags: [horror, historical-fiction, atmospheric, tense, medium-paced, ghosts, survival, adult]
  places: [the Arctic, Norway]
  periods: [the 1930s]
  subjects: [ghosts, polar exploration, diary, loneliness, winter, dogs]
  minAge: 14
  contentNotes: [scary, death, animal-death]
  readAlikes:
    - The Terror by Dan Simmons
    - The Woman in Black by Susan Hill
    - At the Mountains of Madness by H.P. Lovecraft
    - The Silent Companions by Laura Purcell
  blurb: In 1937 a poor, prickly clerk joins some gentlemen on an expedition to Spitsbergen as wireless operator. One by one the others have to leave. Jack stays on with the huskies as the sun sets for the winter, and something walks up from the shore.

- title: Fever Dream
  author: Samanta Schweblin
  authorCountry: Argentina
  otherTitles:
    es: [Distancia de rescate]
    de: [Das Gift]
    fr: [Toxique]
  year: 2014
  pages: 183
  language: en
  reach: 3
  tags: [horror, literary, strange, tense, fast-paced, family, translated, adult]
  places: [Argentina]
  periods: [the present day]
  subjects: [motherhood, psychological horror, the environment, rural life, novella]
  minAge: 16
  contentNotes: [scary, death, animal-death, serious-illness]
  readAlikes:
    - Tender Is the Flesh by Agustina Bazterrica
    - The Vegetarian by Han Kang
    - I'm Thinking of Ending Things by Iain Reid
    - Our Share of Night by Mariana Enríquez
  blurb: Amanda lies dying in a country clinic, and a boy who is not her son keeps asking her to find the exact moment it began. She goes back over her holiday among the soya fields, trying to remember where her daughter is.

- title: Things Have Gotten Worse Since We Last Spoke
  author: Eric LaRocca
  authorCountry: United States
  year: 2021
  pages: 120
  language: en
  reach: 3
  tags: [horror, dark, strange, fast-paced, lgbtq, adult]
  places: [United States]
  subjects: [body horror, obsession, told in documents, the internet, loneliness, novella]
  minAge: 18
  contentNotes: [domestic-abuse, gore, animal-death, child-death, self-harm]
  readAlikes:
    - Tender Is the Flesh by Agustina Bazterrica
    - The Eyes Are the Best Part by Monika Kim
    - Maeve Fly by CJ Leede
    - Come Closer by Sara Gran
  blurb: In 2000 a lonely young woman advertises an antique apple peeler on a queer message board, and a stranger offers to help with her rent. Their emails, now police evidence, move on to a contract of obedience and a wish to carry life.

- title: Brother
  author: Ania Ahlborn
  authorCountry: Poland
  year: 2015
  pages: 319
  language: en
  reach: 3
  tags: [horror, thriller, dark, sad, medium-paced, serial-killer, family, adult]
  places: [Appalachia]
  subjects: [serial killers, dysfunctional family, brothers, abuse, kidnapping]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, gore, torture, death, animal-death]
  readAlikes:
    - The Last House on Needless Street by Catriona Ward
    - Intensity by Dean Koontz
    - Tender Is the Flesh by Agustina Bazterrica
    - The Troop by Nick Cutter
  blurb: The Morrows live deep in the West Virginia woods, where nobody hears the girls they bring home. Nineteen-year-old Michael does the butchering and wishes he did not. When he meets a girl at the record shop, his brother is oddly encouraging.

- title: The Luminous Dead
  author: Caitlin Starling
  authorCountry: United States
  year: 2019
  pages: 432
  language: en
  reach: 2
  tags: [horror, science-fiction, tense, atmospheric, slow-paced, survival, lgbtq, grief, adult]
  places: [another planet]
  periods: [the future]
  subjects: [underground, psychological horror, survival, sapphic love, obsession]
  minAge: 16
  heat: none
  contentNotes: [gore, scary, death]
  readAlikes:
    - Annihilation by Jeff VanderMeer
    - Dead Silence by S.A. Barnes
    - Our Wives Under the Sea by Julia Armfield
    - Shroud by Adrian Tchaikovsky
  blurb: Gyre lied about her experience to get a solo caving job on a mining planet. She expected a support team and has one woman, Em, who can drug her and lock her suit from the surface, and has not mentioned the earlier cavers.

- title: Leech
  author: Hiron Ennes
  authorCountry: United States
  year: 2022
  pages: 323
  language: en
  reach: 2
  tags: [horror, gothic, science-fiction, strange, dark, slow-paced, medicine, adult]
  periods: [the far future]
  subjects: [body horror, non-human narrator, identity, winter, doctors and nurses]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, gore, death]
  readAlikes:
    - What Moves the Dead by T. Kingfisher
    - Mexican Gothic by Silvia Moreno-Garcia
    - Annihilation by Jeff VanderMeer
    - Gideon the Ninth by Tamsyn Muir
  blurb: Every doctor in the world is one parasite, living in many bodies. It sends a new one to a baron's frozen château to learn how the last died without its noticing, and finds in the corpse's eye socket a competitor.

- title: Episode Thirteen
  author: Craig DiLouie
  authorCountry: Canada
  year: 2023
  pages: 464
  language: en
  reach: 2
  tags: [horror, paranormal, tense, strange, fast-paced, ghosts, adult]
  places: [Virginia]
  periods: [the present day]
  subjects: [haunted house, told in documents, reality television, cosmic horror, human experiments]
  minAge: 16
  contentNotes: [violence, scary, death]
  readAlikes:
    - House of Leaves by Mark Z. Danielewski
    - Hell House by Richard Matheson
    - Horror Movie by Paul Tremblay
    - We Used to Live Here by Marcus Kliewer
  blurb: A ghost-hunting show facing cancellation gets into a mansion where 1970s researchers ran experiments and disappeared. Tapes, journals and texts record the crew finally getting their proof, and then finding a door that leads down.

- title: "Mary: An Awakening of Terror"
  author: Nat Cassidy
  authorCountry: United States
  year: 2022
  pages: 405
  language: en
  reach: 3
  tags: [horror, dark, strange, medium-paced, ghosts, serial-killer, small-town, feminism, adult]
  places: [Arizona]
  periods: [the present day]
  subjects: [midlife, female rage, cults, serial killers, desert, ghosts]
  minAge: 18
  contentNotes: [violence, gore, scary, death, animal-death]
  readAlikes:
    - Carrie by Stephen King
    - The September House by Carissa Orlando
    - The Eyes Are the Best Part by Monika Kim
    - Come Closer by Sara Gran
  blurb: Mary is nearly fifty and used to being overlooked, and her doctor puts the visions down to menopause. Back in her desert home town to nurse a foul aunt, she starts seeing mutilated women and writing a dead killer's words.

- title: Cackle
  author: Rachel Harrison
  authorCountry: United States
  year: 2021
  pages: 304
  language: en
  reach: 3
  tags: [paranormal, horror, cosy, funny, medium-paced, witches, friendship, small-town, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [witches, female friendship, starting over, self-discovery, small town]
  minAge: 16
  contentNotes: [scary]
  readAlikes:
    - A House with Good Bones by T. Kingfisher
    - The Southern Book Club's Guide to Slaying Vampires by Grady Hendrix
    - Slewfoot by Brom
    - Bunny by Mona Awad
  blurb: Dumped at thirty, Annie takes a teaching job in a suspiciously pretty village upstate. Her glamorous new friend Sophie lives in a mansion in the woods and thinks she apologises too much. The townspeople are terrified, and the spiders are very helpful.

- title: So Thirsty
  author: Rachel Harrison
  authorCountry: United States
  year: 2024
  pages: 352
  language: en
  reach: 2
  tags: [horror, paranormal, funny, dark, fast-paced, vampires, friendship, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [vampires, female friendship, troubled marriage, starting over, self-discovery]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Southern Book Club's Guide to Slaying Vampires by Grady Hendrix
    - A Dowry of Blood by S.T. Gibson
    - Bury Our Bones in the Midnight Soil by V.E. Schwab
    - Interview with the Vampire by Anne Rice
  blurb: Sloane's unfaithful husband gives her a birthday weekend away with her reckless best friend. Naomi gets them invited to a party with some beautiful strangers, after which getting older is no longer the problem.

- title: The Lamb
  author: Lucy Rose
  authorCountry: England
  year: 2025
  pages: 336
  language: en
  reach: 3
  tags: [horror, literary, dark, atmospheric, medium-paced, coming-of-age, fairy-tale, family, adult]
  places: [England]
  subjects: [mothers and daughters, folk horror, child narrator, abuse, forest, body horror]
  minAge: 18
  contentNotes: [child-abuse, violence, gore, death, child-death]
  readAlikes:
    - Tender Is the Flesh by Agustina Bazterrica
    - We Have Always Lived in the Castle by Shirley Jackson
    - The Eyes Are the Best Part by Monika Kim
    - Sundial by Catriona Ward
  blurb: Margot and her mother live by a Cumbrian forest, waiting for lost walkers, whom Mama warms, feeds and cooks. Then a stray called Eden arrives in the snow and is not eaten, and Margot begins to wonder about her own place at the table.

- title: A Certain Hunger
  author: Chelsea G. Summers
  authorCountry: United States
  year: 2019
  pages: 254
  language: en
  reach: 3
  tags: [horror, satire, literary, dark, funny, medium-paced, serial-killer, feminism, adult]
  places: [New York City, Italy]
  subjects: [serial killers, food, villain's view, dark comedy, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, gore, death]
  readAlikes:
    - Maeve Fly by CJ Leede
    - The Eyes Are the Best Part by Monika Kim
    - Tender Is the Flesh by Agustina Bazterrica
    - Victorian Psycho by Virginia Feito
    - Butter by Asako Yuzuki
  blurb: Dorothy Daniels was a celebrated restaurant critic, with a fine palate and a string of lovers. Writing from prison, she recalls the men she killed, the cut she took from each and how she prepared it.

- title: Monstrilio
  author: Gerardo Sámano Córdova
  authorCountry: Mexico
  year: 2023
  pages: 336
  language: en
  reach: 3
  tags: [horror, literary, emotional, strange, medium-paced, grief, family, lgbtq, adult]
  places: [Mexico City, New York City, Berlin]
  periods: [the present day]
  subjects: [grief, monsters, motherhood, multiple viewpoints, LGBTQ lives, what makes us human]
  minAge: 17
  contentNotes: [violence, gore, death, child-death, animal-death]
  readAlikes:
    - Our Wives Under the Sea by Julia Armfield
    - Frankenstein by Mary Shelley
    - Pet Sematary by Stephen King
    - Our Share of Night by Mariana Enríquez
  blurb: When her eleven-year-old dies, Magos cuts out a piece of his lung, takes it home to Mexico City and feeds it. It grows fur and fangs, and in time something like her son's face. The family loves him and hopes that he will stop being so hungry.

- title: Hungerstone
  author: Kat Dunn
  authorCountry: England
  year: 2025
  pages: 336
  language: en
  reach: 3
  tags: [gothic, horror, historical-fiction, atmospheric, dark, medium-paced, vampires, lgbtq, feminism, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [retelling, vampires, sapphic love, female rage, troubled marriage, country house]
  minAge: 17
  heat: open-door
  contentNotes: [domestic-abuse, violence, gore, death]
  readAlikes:
    - Carmilla by J. Sheridan Le Fanu
    - A Dowry of Blood by S.T. Gibson
    - Bury Our Bones in the Midnight Soil by V.E. Schwab
    - Victorian Psycho by Virginia Feito
  blurb: Lenore has spent ten years being the perfect wife to a Sheffield steel magnate. On the way to their moorland house they come upon a wrecked carriage and take in Carmilla, who keeps asking what Lenore actually wants.

- title: The Haar
  author: David Sodergren
  authorCountry: Scotland
  year: 2022
  pages: 208
  language: en
  reach: 2
  tags: [horror, dark, emotional, fast-paced, grief, adult]
  places: [Scotland]
  periods: [the present day]
  subjects: [older protagonist, monsters, revenge, body horror, seaside, love in later life]
  minAge: 18
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Fisherman by John Langan
    - Our Wives Under the Sea by Julia Armfield
    - The Hellbound Heart by Clive Barker
    - Slewfoot by Brom
  blurb: Muriel, in her eighties, will not sell her cottage to the American billionaire turning her fishing village into a golf course. Then she finds something injured on the beach and puts it in the bath. It is grateful, and it needs feeding.

- title: Small Town Horror
  author: Ronald Malfi
  authorCountry: United States
  year: 2024
  pages: 400
  language: en
  reach: 2
  tags: [horror, dark, atmospheric, medium-paced, small-town, friendship, witches, adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [guilt, homecoming, curses, hidden past, dual timeline]
  minAge: 17
  contentNotes: [violence, scary, death, child-death]
  readAlikes:
    - It by Stephen King
    - Ghost Story by Peter Straub
    - The Only Good Indians by Stephen Graham Jones
    - Hex by Thomas Olde Heuvelt
  blurb: A late-night call brings a New York lawyer back to his home town on the Chesapeake, without a word to his pregnant wife. He and four friends did something there twenty years ago, and each of them has since begun to feel cursed.

- title: The Book of Accidents
  author: Chuck Wendig
  authorCountry: United States
  year: 2021
  pages: 530
  language: en
  reach: 2
  tags: [horror, dark, strange, medium-paced, family, serial-killer, adult]
  places: [Pennsylvania]
  periods: [the present day]
  subjects: [parallel worlds, fathers and sons, trauma, haunted house, cosmic horror]
  minAge: 17
  contentNotes: [child-abuse, violence, gore, scary, death]
  readAlikes:
    - NOS4A2 by Joe Hill
    - It by Stephen King
    - The Hollow Places by T. Kingfisher
    - The Shining by Stephen King
  blurb: Nate moves his family into the house where his father used to beat him, and sees the dead man there. His wife's sculptures start coming alive, and their painfully empathetic son makes a scarred new friend who wants to teach him magic.

- title: Manhunt
  author: Gretchen Felker-Martin
  authorCountry: United States
  year: 2022
  pages: 296
  language: en
  reach: 2
  tags: [horror, post-apocalyptic, dark, tense, fast-paced, lgbtq, survival, adult]
  places: [New England]
  periods: [the near future]
  subjects: [transgender lives, epidemics, body horror, life after collapse, gender]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, torture, death, homophobia]
  readAlikes:
    - Tender Is the Flesh by Agustina Bazterrica
    - The Girl with All the Gifts by M.R. Carey
    - Camp Damascus by Chuck Tingle
    - The Power by Naomi Alderman
  blurb: A plague turns anyone with enough testosterone into a ravening beast. Beth and Fran, two trans women, hunt the creatures along the New England coast for the hormones that keep them human, and are hunted in turn by an army of women.

- title: What Stalks the Deep
  author: T. Kingfisher
  realNames: [Ursula Vernon]
  authorCountry: United States
  year: 2025
  pages: 192
  language: en
  series: Sworn Soldier
  position: 3
  reach: 2
  tags: [horror, gothic, atmospheric, funny, fast-paced, lgbtq, adult]
  places: [Appalachia]
  periods: [the 19th century]
  subjects: [underground, monsters, missing persons, veterans, novella]
  minAge: 15
  contentNotes: [gore, scary, death, animal-death]
  readAlikes:
    - The Luminous Dead by Caitlin Starling
    - At the Mountains of Madness by H.P. Lovecraft
    - Leech by Hiron Ennes
    - Mexican Gothic by Silvia Moreno-Garcia
  blurb: Alex Easton has no wish to visit America and still less to go down a coal mine. But Dr Denton's cousin has disappeared in one in West Virginia, after writing of lights in the deep, and Easton is insistently not claustrophobic.

- title: Hearts in Atlantis
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Corazones en la Atlántida]
    de: [Atlantis]
    fr: [Cœurs perdus en Atlantide]
  year: 1999
  pages: 523
  language: en
  reach: 3
  tags: [literary, paranormal, short-stories, emotional, reflective, slow-paced, coming-of-age, war, friendship, adult]
  places: [Connecticut, Maine]
  periods: [the 1960s, the Vietnam War]
  subjects: [linked stories, coming of age, first love, veterans, university, psychic powers]
  minAge: 16
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Boy's Life by Robert McCammon
    - The Things They Carried by Tim O'Brien
    - The Ocean at the End of the Lane by Neil Gaiman
    - Something Wicked This Way Comes by Ray Bradbury
  blurb: In 1960 Bobby's new lodger pays him to watch for low men in yellow coats. Six years on, students play cards until they fail their way to Vietnam. Five linked stories follow a few Connecticut children through the war and after.

- title: Rose Madder
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [El retrato de Rose Madder]
    de: [Das Bild]
  year: 1995
  pages: 420
  language: en
  reach: 3
  tags: [horror, thriller, fantasy, dark, tense, medium-paced, marriage, mythology, adult]
  places: [the Midwest]
  periods: [the 1990s]
  subjects: [abuse, starting over, stalking, painting, on the run, Greek mythology]
  minAge: 18
  contentNotes: [sexual-violence, domestic-abuse, violence, gore, death, pregnancy-loss, racism]
  readAlikes:
    - Intensity by Dean Koontz
    - Behind Closed Doors by B.A. Paris
    - NOS4A2 by Joe Hill
    - The Changeling by Victor LaValle
  blurb: After fourteen years of beatings, Rosie sees one drop of blood on the sheet and walks out. Her husband is a policeman and good at finding people. In a pawnshop she swaps her ring for a painting, which seems to be getting bigger.

- title: Four Past Midnight
  author: Stephen King
  authorCountry: United States
  contains: [The Langoliers, "Secret Window, Secret Garden", The Library Policeman, The Sun Dog]
  year: 1990
  pages: 763
  language: en
  reach: 3
  tags: [horror, short-stories, tense, strange, medium-paced, adult]
  places: [United States]
  periods: [the 1980s]
  subjects: [novella, monsters, time travel, writers, libraries]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, gore, scary, death, animal-death]
  readAlikes:
    - Books of Blood by Clive Barker
    - Phantoms by Dean Koontz
    - Horns by Joe Hill
    - Ghost Story by Peter Straub
  blurb: A few passengers wake on a night flight to find that everyone else has gone. A novelist is accused of plagiarism by a man in a black hat, an overdue library book is collected, and a Polaroid camera shows only a dog, a little closer each time.

- title: Everything's Eventual
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Todo es eventual]
    de: [Im Kabinett des Todes]
    fr: [Tout est fatal]
    it: [Tutto è fatidico]
  year: 2002
  pages: 459
  language: en
  reach: 3
  tags: [horror, short-stories, dark, tense, medium-paced, adult]
  places: [United States]
  subjects: [ghosts, hotel, psychic powers, mortality, psychological horror]
  minAge: 17
  contentNotes: [violence, gore, torture, scary, death, suicide]
  readAlikes:
    - Books of Blood by Clive Barker
    - The Lottery and Other Stories by Shirley Jackson
    - Heart-Shaped Box by Joe Hill
    - The Illustrated Man by Ray Bradbury
  blurb: Fourteen stories. A man lies conscious at his own autopsy, a boy out fishing meets the Devil, a hitchhiker is offered a choice, and a writer who does not believe in ghosts insists on spending the night in room 1408.

- title: Nightmares & Dreamscapes
  author: Stephen King
  authorCountry: United States
  alsoKnownAs:
    - Nightmares and Dreamscapes by Stephen King
  otherTitles:
    es: [Pesadillas y alucinaciones]
    fr: [Rêves et Cauchemars]
    it: [Incubi & deliri]
  year: 1993
  pages: 816
  language: en
  reach: 3
  tags: [horror, short-stories, dark, strange, medium-paced, adult]
  places: [United States]
  subjects: [monsters, revenge, vampires, dark comedy, twist ending]
  minAge: 17
  contentNotes: [violence, gore, scary, death, child-death]
  readAlikes:
    - Books of Blood by Clive Barker
    - The Illustrated Man by Ray Bradbury
    - The Lottery and Other Stories by Shirley Jackson
    - The Call of Cthulhu and Other Weird Stories by H.P. Lovecraft
  blurb: A widowed teacher digs a Cadillac-sized hole in a Nevada road. A finger pokes out of a plughole, a vampire flies his own plane, and a lost couple reach a town where all the dead rock stars live and the concerts go on for years.

- title: From a Buick 8
  author: Stephen King
  authorCountry: United States
  otherTitles:
    de: [Der Buick]
    fr: [Roadmaster]
  year: 2002
  pages: 356
  language: en
  reach: 3
  tags: [horror, science-fiction, strange, reflective, slow-paced, grief, adult]
  places: [Pennsylvania]
  subjects: [cosmic horror, policing, parallel worlds, fathers and sons, storytelling]
  minAge: 16
  contentNotes: [gore, death, animal-death]
  readAlikes:
    - The Fisherman by John Langan
    - The Hollow Places by T. Kingfisher
    - Roadside Picnic by Arkady Strugatsky
    - Annihilation by Jeff VanderMeer
  blurb: Since 1979 a troop of Pennsylvania state police have kept something in a shed that looks like a Buick. Now and then things come out of the boot, or go in. They tell the story to a dead colleague's son, who wants it to have an explanation.

- title: The Regulators
  author: Richard Bachman
  realNames: [Stephen King]
  authorCountry: United States
  otherTitles:
    es: [Posesión]
    de: [Regulator]
    fr: [Les Régulateurs]
  year: 1996
  pages: 475
  language: en
  reach: 3
  tags: [horror, dark, strange, fast-paced, survival, adult]
  places: [Ohio]
  periods: [the 1990s]
  subjects: [possession, suburbia, neighbours, ensemble cast, film and television]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, gore, death, child-death, animal-death]
  readAlikes:
    - Phantoms by Dean Koontz
    - The Cabin at the End of the World by Paul Tremblay
    - Hex by Thomas Olde Heuvelt
    - NOS4A2 by Joe Hill
  blurb: On a summer afternoon in an Ohio suburb, a van out of a children's cartoon rolls down Poplar Street and shoots the paperboy. By nightfall the road is turning into a western. In one house a small boy is watching television, and he is not alone.

- title: Jaws
  author: Peter Benchley
  authorCountry: United States
  otherTitles:
    es: [Tiburón]
    de: [Der weiße Hai]
    fr: [Les Dents de la mer]
    it: [Lo squalo]
    pt: [Tubarão]
  year: 1974
  pages: 311
  language: en
  reach: 4
  tags: [thriller, horror, tense, fast-paced, animals, small-town, adult]
  places: [New York State, at sea]
  periods: [the 1970s]
  subjects: [sea creatures, seaside, small town, corruption, hunting and fishing, infidelity]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, death, child-death, animal-death]
  readAlikes:
    - Jurassic Park by Michael Crichton
    - Cujo by Stephen King
    - Into the Drowning Deep by Mira Grant
    - Moby-Dick by Herman Melville
    - The Swarm by Frank Schätzing
  blurb: Part of a young woman washes up at a Long Island resort, and Chief Brody wants the beaches closed. The town lives on its summer and the mayor owes money to the wrong people, so they stay open. The fish stays too.

- title: Relic
  author: Douglas Preston
  coAuthors: [Lincoln Child]
  authorCountry: United States
  otherTitles:
    es: [El ídolo perdido]
  year: 1995
  pages: 468
  language: en
  series: Pendergast
  position: 1
  reach: 3
  tags: [thriller, horror, mystery, tense, fast-paced, detective, adult]
  places: [New York City]
  periods: [the 1990s]
  subjects: [monsters, FBI, techno-thriller, scientists, murder]
  minAge: 16
  contentNotes: [violence, gore, scary, death, child-death]
  readAlikes:
    - Jurassic Park by Michael Crichton
    - Phantoms by Dean Koontz
    - The Strain by Guillermo del Toro
    - Congo by Michael Crichton
  blurb: Visitors to New York's natural history museum are turning up with part of the brain missing, days before a gala opening that the directors will not postpone. A pale, courtly FBI agent takes an interest in some crates from the Amazon.

- title: The Turn of the Screw
  author: Henry James
  authorCountry: United States
  otherTitles:
    es: [Otra vuelta de tuerca]
    fr: [Le Tour d'écrou]
    it: [Il giro di vite]
    pt: [A Volta do Parafuso]
  year: 1898
  pages: 121
  language: en
  reach: 4
  tags: [gothic, horror, classics, atmospheric, challenging, slow-paced, ghosts, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [ghosts, unreliable narrator, country house, psychological horror, novella]
  minAge: 14
  contentNotes: [scary, death, child-death]
  readAlikes:
    - The Haunting of Hill House by Shirley Jackson
    - The Woman in Black by Susan Hill
    - The Turn of the Key by Ruth Ware
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - The Little Stranger by Sarah Waters
  blurb: A young governess is given sole charge of two angelic orphans and told never to bother their uncle. She sees a man on the tower and a woman by the lake, both dead. The children say that they see nothing, which she takes as proof.

- title: The Little Stranger
  author: Sarah Waters
  authorCountry: Wales
  otherTitles:
    es: [El ocupante]
    de: [Der Besucher]
    fr: [L'Indésirable]
  year: 2009
  pages: 501
  language: en
  reach: 3
  tags: [gothic, historical-fiction, horror, atmospheric, slow-paced, ghosts, class, adult]
  places: [England]
  periods: [the 1940s]
  subjects: [haunted house, country house, social class, unreliable narrator, doctors and nurses, obsession]
  minAge: 15
  contentNotes: [scary, death, child-death, animal-death, suicide]
  readAlikes:
    - The Haunting of Hill House by Shirley Jackson
    - Rebecca by Daphne du Maurier
    - The Turn of the Screw by Henry James
    - The Woman in Black by Susan Hill
    - The Remains of the Day by Kazuo Ishiguro
  blurb: Dr Faraday, whose mother was a maid at Hundreds Hall, is called there after the war and finds the family marooned in a few damp rooms. He makes himself indispensable. Then come the scorch marks and the bells, for which he has sensible explanations.

- title: Flowers in the Attic
  author: V.C. Andrews
  authorCountry: United States
  otherTitles:
    es: [Flores en el ático]
    de: [Blumen der Nacht]
    fr: [Fleurs captives]
  year: 1979
  pages: 389
  language: en
  series: Dollanganger
  position: 1
  reach: 4
  tags: [gothic, horror, dark, sad, medium-paced, family, coming-of-age, adult]
  places: [Virginia]
  periods: [the 1950s]
  subjects: [family secrets, siblings, abuse, inheritance, forbidden love, betrayal]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, death, child-death]
  readAlikes:
    - We Have Always Lived in the Castle by Shirley Jackson
    - Carrie by Stephen King
    - Mexican Gothic by Silvia Moreno-Garcia
    - Sharp Objects by Gillian Flynn
  blurb: Their widowed mother hides the four Dollanganger children at the top of her parents' mansion, just for a few days, until she is back in the will. Their grandmother brings food and a whip. The days become years, and the two eldest grow up.

- title: The Tell-Tale Heart and Other Writings
  author: Edgar Allan Poe
  authorCountry: United States
  alsoKnownAs:
    - The Tell-Tale Heart by Edgar Allan Poe
  otherTitles:
    es: [El corazón delator]
  year: 1843
  pages: 448
  language: en
  reach: 4
  tags: [horror, gothic, classics, short-stories, dark, atmospheric, medium-paced, adult]
  periods: [the 19th century]
  subjects: [madness, guilt, murder, unreliable narrator, revenge, psychological horror]
  minAge: 13
  contentNotes: [violence, torture, scary, death, animal-death]
  readAlikes:
    - The Strange Case of Dr Jekyll and Mr Hyde by Robert Louis Stevenson
    - The Call of Cthulhu and Other Weird Stories by H.P. Lovecraft
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - Frankenstein by Mary Shelley
    - The Lottery and Other Stories by Shirley Jackson
  blurb: A murderer explains how sane he is while something beats under the floorboards. A wine lover is shown a cellar, a prisoner watches a blade descend, and Roderick Usher begins to fear that he buried his sister too soon.

- title: Warm Bodies
  author: Isaac Marion
  authorCountry: United States
  otherTitles:
    fr: [Vivants]
    pt: [Sangue Quente]
  year: 2010
  pages: 240
  language: en
  series: Warm Bodies
  position: 1
  reach: 3
  tags: [post-apocalyptic, romance, horror, funny, hopeful, fast-paced, adult]
  places: [United States]
  periods: [the near future]
  subjects: [zombies, forbidden love, retelling, what makes us human, non-human narrator]
  minAge: 15
  heat: none
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Girl with All the Gifts by M.R. Carey
    - The Host by Stephenie Meyer
    - I Am Legend by Richard Matheson
    - World War Z by Max Brooks
  blurb: R is a zombie who lives in an airliner, collects Sinatra records and can manage about four syllables at a time. He eats a young man's brain, acquires his feelings for a girl called Julie, and takes her home to keep her safe.

- title: Mr. Mercedes
  author: Stephen King
  authorCountry: United States
  year: 2014
  pages: 437
  language: en
  series: Bill Hodges Trilogy
  position: 1
  reach: 4
  tags: [crime, thriller, tense, dark, fast-paced, detective, serial-killer, adult]
  places: [the Midwest]
  periods: [the present day]
  subjects: [cat and mouse, detectives, villain's view, older protagonist, race against time, unlikely friendship]
  prizes: [Edgar Award 2015]
  minAge: 17
  heat: closed-door
  contentNotes: [child-abuse, violence, gore, death, child-death, suicide, racism]
  readAlikes:
    - Red Dragon by Thomas Harris
    - The Silence of the Lambs by Thomas Harris
    - Intensity by Dean Koontz
    - The Girl with the Dragon Tattoo by Stieg Larsson
  blurb: A man drove a stolen Mercedes into a queue of jobseekers and was never caught. Now he writes to the retired detective on the case, hoping to nudge him into suicide. It is the first thing to have cheered Bill Hodges up in months.

- title: Finders Keepers
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Quien pierde paga]
    de: [Finderlohn]
    fr: [Carnets noirs]
  year: 2015
  pages: 434
  language: en
  series: Bill Hodges Trilogy
  position: 2
  reach: 3
  tags: [crime, thriller, tense, dark, fast-paced, books, detective, adult]
  places: [the Midwest]
  periods: [the present day]
  subjects: [obsession, books and reading, writers, private detective, cat and mouse]
  minAge: 17
  contentNotes: [sexual-violence, violence, gore, death]
  readAlikes:
    - The Plot by Jean Hanff Korelitz
    - Red Dragon by Thomas Harris
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - Intensity by Dean Koontz
  blurb: In 1978 a fan shoots a reclusive novelist, buries his unpublished notebooks and goes to prison for something else before he can read them. Decades later a schoolboy finds the trunk. Then the fan gets parole.

- title: End of Watch
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Fin de guardia]
    de: [Mind Control]
    fr: [Fin de ronde]
  year: 2016
  pages: 432
  language: en
  series: Bill Hodges Trilogy
  position: 3
  reach: 3
  tags: [thriller, crime, horror, tense, emotional, fast-paced, detective, adult]
  places: [the Midwest]
  periods: [the present day]
  subjects: [psychic powers, cat and mouse, private detective, revenge, mortality]
  minAge: 17
  contentNotes: [violence, death, suicide, serious-illness]
  readAlikes:
    - NOS4A2 by Joe Hill
    - Red Dragon by Thomas Harris
    - Odd Thomas by Dean Koontz
    - Intensity by Dean Koontz
  blurb: People connected with the Mercedes massacre are killing themselves, each with an obsolete games console nearby. The obvious suspect has been sitting vacantly in a brain injury ward for years. Hodges, who is ignoring a pain of his own, is not convinced.

- title: Rouge
  author: Mona Awad
  authorCountry: Canada
  year: 2023
  pages: 384
  language: en
  reach: 3
  tags: [horror, gothic, literary, strange, dark, medium-paced, fairy-tale, grief, adult]
  places: [California]
  periods: [the present day]
  subjects: [body image, mothers and daughters, cults, fairy tales, surrealism, jealousy]
  minAge: 16
  contentNotes: [death, child-abuse, gore, racism]
  readAlikes:
    - Bunny by Mona Awad
    - Natural Beauty by Ling Ling Huang
    - Nightbitch by Rachel Yoder
    - My Year of Rest and Relaxation by Ottessa Moshfegh
    - The Picture of Dorian Gray by Oscar Wilde
  blurb: Belle, devoted to skincare videos, flies to California after her beautiful mother falls from a cliff. A pair of red shoes leads her to the spa where her mother was a member. The treatments are free, and she is starting to forget words.

- title: The Unworthy
  author: Agustina Bazterrica
  authorCountry: Argentina
  otherTitles:
    es: [Las indignas]
  year: 2023
  pages: 192
  language: en
  reach: 3
  tags: [horror, dystopian, post-apocalyptic, dark, atmospheric, medium-paced, lgbtq, climate, translated, adult]
  periods: [the future]
  subjects: [cults, convent or monastery, life after collapse, religious extremism, diary, sapphic love]
  minAge: 18
  contentNotes: [torture, gore, sexual-violence, violence, animal-death, self-harm, child-death]
  readAlikes:
    - I Who Have Never Known Men by Jacqueline Harpman
    - The Handmaid's Tale by Margaret Atwood
    - Tender Is the Flesh by Agustina Bazterrica
    - Lapvona by Ottessa Moshfegh
    - The Road by Cormac McCarthy
  blurb: After the climate has collapsed, a woman keeps a secret diary inside a sisterhood where promotion means mutilation, and hopes to be promoted. Then a stranger gets through the wall, and she starts remembering who she was outside.

- title: Motherthing
  author: Ainslie Hogarth
  authorCountry: Canada
  year: 2022
  pages: 288
  language: en
  reach: 2
  tags: [horror, dark, funny, medium-paced, ghosts, marriage, mental-health, adult]
  periods: [the present day]
  subjects: [dark comedy, motherhood, ghosts, madness, marriage, unreliable narrator]
  minAge: 18
  contentNotes: [suicide, gore, violence, child-abuse, self-harm]
  readAlikes:
    - Nightbitch by Rachel Yoder
    - Eileen by Ottessa Moshfegh
    - A Certain Hunger by Chelsea G. Summers
    - The Eyes Are the Best Part by Monika Kim
    - Bunny by Mona Awad
  blurb: Abby hoped that her mother-in-law would be the mother she never had. Instead Laura despised her, killed herself in the basement and is now haunting her son into despair. Abby means to save him, with help from a vintage cookery book.

- title: American Rapture
  author: CJ Leede
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  reach: 2
  tags: [horror, post-apocalyptic, dark, emotional, fast-paced, coming-of-age, survival, found-family, adult]
  places: [Wisconsin]
  periods: [the present day]
  subjects: [epidemics, faith and doubt, religious extremism, coming of age, road trip, found family]
  minAge: 18
  contentNotes: [sexual-violence, gore, violence, animal-death, death, homophobia]
  readAlikes:
    - The Stand by Stephen King
    - Manhunt by Gretchen Felker-Martin
    - Camp Damascus by Chuck Tingle
    - The Girl with All the Gifts by M.R. Carey
    - Survivor Song by Paul Tremblay
  blurb: Sophie, sixteen, has been raised so strictly Catholic that she has missed the news of a virus that drives the infected into a sexual frenzy. When it reaches her parents, she sets off across Wisconsin to find her twin brother.

- title: The Return
  author: Rachel Harrison
  authorCountry: United States
  year: 2020
  pages: 304
  language: en
  reach: 2
  tags: [horror, dark, tense, medium-paced, friendship, adult]
  places: [New York State]
  periods: [the present day]
  subjects: [female friendship, hotel, body horror, missing persons, monsters]
  minAge: 17
  contentNotes: [gore, scary, death, eating-disorder]
  readAlikes:
    - My Best Friend's Exorcism by Grady Hendrix
    - Our Wives Under the Sea by Julia Armfield
    - The Shining by Stephen King
    - Come Closer by Sara Gran
    - Bunny by Mona Awad
  blurb: Julie vanished on a hike and came back two years later with no memory of it. Her three best friends book a reunion at a themed hotel in the Catskills, and try not to mention her teeth, her smell or her new appetite for meat.

- title: Play Nice
  author: Rachel Harrison
  authorCountry: United States
  year: 2025
  pages: 336
  language: en
  reach: 3
  tags: [horror, paranormal, dark, funny, fast-paced, family, adult]
  places: [New Jersey]
  periods: [the present day]
  subjects: [haunted house, demons, mothers and daughters, sisters, social media, gaslighting]
  minAge: 17
  contentNotes: [scary, child-abuse, addiction, death, violence]
  readAlikes:
    - How to Sell a Haunted House by Grady Hendrix
    - Home Before Dark by Riley Sager
    - A Head Full of Ghosts by Paul Tremblay
    - The September House by Carissa Orlando
    - Diavola by Jennifer Thorne
  blurb: Clio, a stylist and influencer, inherits the house that her estranged mother said was possessed, a claim that cost her custody. Renovating it for content, Clio finds an annotated copy of the memoir she promised her sisters never to read.

- title: The Sun Down Motel
  author: Simone St. James
  authorCountry: Canada
  year: 2020
  pages: 336
  language: en
  reach: 4
  tags: [horror, mystery, paranormal, atmospheric, tense, medium-paced, ghosts, serial-killer, adult]
  places: [New York State]
  periods: [the 1980s, the present day]
  subjects: [ghosts, hotel, missing persons, dual timeline, cold case, amateur sleuth]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, sexual-violence, death, scary, child-death]
  readAlikes:
    - Home Before Dark by Riley Sager
    - Hidden Pictures by Jason Rekulak
    - The Turn of the Key by Ruth Ware
    - The Broken Girls by Simone St. James
    - The Shining by Stephen King
  blurb: In 1982 Viv Delaney disappeared from the night desk of a roadside motel in Fell, New York. Thirty-five years later her niece takes the same shift to find out why. The doors still open by themselves, and someone unseen is still smoking.

- title: The Broken Girls
  author: Simone St. James
  authorCountry: Canada
  year: 2018
  pages: 336
  language: en
  reach: 3
  tags: [horror, mystery, gothic, atmospheric, dark, medium-paced, ghosts, school, friendship, adult]
  places: [Vermont]
  periods: [the 1950s, the present day]
  subjects: [boarding school, ghosts, cold case, dual timeline, female friendship, journalists]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, child-death, scary]
  readAlikes:
    - The Sun Down Motel by Simone St. James
    - Home Before Dark by Riley Sager
    - The Last Time I Lied by Riley Sager
    - The Death of Mrs. Westaway by Ruth Ware
    - The God of the Woods by Liz Moore
  blurb: Idlewild Hall was a Vermont school for unwanted girls, one of whom vanished in 1950. In 2014 a journalist whose sister's body was left on its playing field goes to cover the restoration, and the builders find something in the well.

- title: King Sorrow
  author: Joe Hill
  authorCountry: United States
  year: 2025
  pages: 896
  language: en
  reach: 3
  tags: [horror, fantasy, dark, tense, medium-paced, dragons, friendship, adult]
  places: [Maine]
  subjects: [deal with the devil, dragons, lifelong friends, the occult, guilt, ensemble cast]
  minAge: 17
  contentNotes: [violence, gore, torture, death, addiction, scary]
  readAlikes:
    - It by Stephen King
    - NOS4A2 by Joe Hill
    - The Secret History by Donna Tartt
    - Ninth House by Leigh Bardugo
    - The Library at Mount Char by Scott Hawkins
  blurb: Blackmailed into stealing rare books from his Maine college, Arthur Oakes and five friends summon a dragon to deal with the problem. It works. They had not grasped that he will want another name from them every year.

- title: Survivor Song
  author: Paul Tremblay
  authorCountry: United States
  year: 2020
  pages: 320
  language: en
  reach: 2
  tags: [horror, thriller, tense, sad, fast-paced, survival, friendship, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [epidemics, race against time, pregnancy, female friendship, zombies, doctors and nurses]
  minAge: 16
  contentNotes: [gore, violence, death, animal-death, serious-illness]
  readAlikes:
    - Bird Box by Josh Malerman
    - The Girl with All the Gifts by M.R. Carey
    - World War Z by Max Brooks
    - The Fireman by Joe Hill
    - The Cabin at the End of the World by Paul Tremblay
  blurb: A strain of rabies that takes hold within the hour is loose in Massachusetts. Natalie, eight months pregnant, has been bitten, and her friend Ramola, a paediatrician, has a few miles of chaos to cross to get her to a hospital.

- title: Malorie
  author: Josh Malerman
  authorCountry: United States
  year: 2020
  pages: 320
  language: en
  series: Bird Box
  position: 2
  reach: 2
  tags: [horror, post-apocalyptic, tense, dark, fast-paced, survival, family, adult]
  places: [Michigan]
  subjects: [life after collapse, motherhood, monsters, trains, survival, psychological horror]
  minAge: 16
  contentNotes: [violence, suicide, death, scary]
  readAlikes:
    - The Road by Cormac McCarthy
    - The Girl with All the Gifts by M.R. Carey
    - The Passage by Justin Cronin
    - Survivor Song by Paul Tremblay
    - I Am Legend by Richard Matheson
  blurb: Malorie has kept two children alive by never letting them lift their blindfolds, and now they are sixteen and sick of it. A stranger leaves a list of survivors with two names she knows. Reaching them means boarding a train.

- title: Don't Fear the Reaper
  author: Stephen Graham Jones
  authorCountry: United States
  year: 2023
  pages: 464
  language: en
  series: The Indian Lake Trilogy
  position: 2
  reach: 2
  tags: [horror, dark, tense, medium-paced, serial-killer, small-town, adult]
  places: [Idaho]
  periods: [the present day]
  subjects: [slasher, serial killers, winter, Indigenous peoples, film and television, trauma]
  minAge: 18
  contentNotes: [gore, violence, death, child-abuse, sexual-violence, animal-death]
  readAlikes:
    - The Final Girl Support Group by Grady Hendrix
    - Final Girls by Riley Sager
    - The Only Good Indians by Stephen Graham Jones
    - Maeve Fly by CJ Leede
    - Horror Movie by Paul Tremblay
  blurb: Four years on, Jade Daniels comes home to Proofrock calling herself Jennifer and claiming to be done with slasher films. The same day, a blizzard frees a serial killer from his prison convoy just outside town.

- title: The Salt Grows Heavy
  author: Cassandra Khaw
  authorCountry: Malaysia
  year: 2023
  pages: 112
  language: en
  reach: 2
  tags: [horror, fantasy, dark, strange, medium-paced, fairy-tale, lgbtq, adult]
  places: [an invented world]
  subjects: [mermaids, body horror, fairy tales, cults, lyrical prose, novella]
  minAge: 18
  contentNotes: [gore, torture, violence, child-death, child-abuse]
  readAlikes:
    - The Bloody Chamber by Angela Carter
    - What Moves the Dead by T. Kingfisher
    - A Dowry of Blood by S.T. Gibson
    - Leech by Hiron Ennes
    - Nettle & Bone by T. Kingfisher
  blurb: A mermaid's daughters have eaten her husband's kingdom, so she leaves with a plague doctor. In the snowy forest they come upon a village of children who hunt one another, and three surgeons who put them back together.

- title: Tell Me I'm Worthless
  author: Alison Rumfitt
  authorCountry: England
  year: 2021
  pages: 272
  language: en
  reach: 2
  tags: [horror, gothic, literary, dark, challenging, medium-paced, lgbtq, ghosts, adult]
  places: [England]
  periods: [the present day]
  subjects: [haunted house, transgender lives, fascism, trauma, body horror, experimental form]
  minAge: 18
  contentNotes: [sexual-violence, gore, self-harm, racism, homophobia, suicide]
  readAlikes:
    - The Haunting of Hill House by Shirley Jackson
    - Manhunt by Gretchen Felker-Martin
    - House of Leaves by Mark Z. Danielewski
    - Things Have Gotten Worse Since We Last Spoke by Eric LaRocca
    - Boy Parts by Eliza Clark
  blurb: Three friends spent a night in an abandoned house called Albion, and two came out. Alice, who is trans, and Ila, who now campaigns against women like her, each remember the other as the attacker. The house would like them back.

- title: Baby Teeth
  author: Zoje Stage
  authorCountry: United States
  alsoKnownAs:
    - Bad Apple by Zoje Stage
  year: 2018
  pages: 320
  language: en
  reach: 3
  tags: [horror, psychological-thriller, dark, tense, medium-paced, family, adult]
  places: [Pennsylvania]
  periods: [the present day]
  subjects: [mothers and daughters, psychological horror, domestic suspense, motherhood, chronic illness]
  minAge: 17
  contentNotes: [violence, child-abuse, serious-illness]
  readAlikes:
    - The Push by Ashley Audrain
    - We Need to Talk About Kevin by Lionel Shriver
    - Hidden Pictures by Jason Rekulak
    - The Omen by David Seltzer
    - Rosemary's Baby by Ira Levin
  blurb: Seven-year-old Hanna does not speak, adores Daddy and has concluded that Mommy must go. Suzette, ill and home-schooling her after several expulsions, cannot get her husband to see anything but a sweet little girl.

- title: The Year of the Witching
  author: Alexis Henderson
  authorCountry: United States
  year: 2020
  pages: 368
  language: en
  reach: 3
  tags: [horror, fantasy, gothic, dark, atmospheric, medium-paced, witches, feminism, adult]
  places: [an invented world]
  subjects: [witches, religious extremism, curses, forest, folk horror, outsider]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, sexual-violence, child-abuse, racism, animal-death]
  readAlikes:
    - Slewfoot by Brom
    - The Handmaid's Tale by Margaret Atwood
    - The Once and Future Witches by Alix E. Harrow
    - Mexican Gothic by Silvia Moreno-Garcia
    - Weyward by Emilia Hart
  blurb: In Bethel the Prophet's word is law, and Immanuelle, born of a scandal, keeps her head down. Then she strays into the forbidden Darkwood, where dead witches hand over her mother's diary, and the first of four plagues begins.

- title: House of Hunger
  author: Alexis Henderson
  authorCountry: United States
  year: 2022
  pages: 304
  language: en
  reach: 2
  tags: [horror, gothic, fantasy, dark, atmospheric, medium-paced, lgbtq, vampires, class, adult]
  places: [an invented world]
  subjects: [sapphic love, vampires, aristocracy, obsession, servants, country house]
  minAge: 18
  heat: open-door
  contentNotes: [gore, violence, torture, death, addiction]
  readAlikes:
    - A Dowry of Blood by S.T. Gibson
    - Carmilla by J. Sheridan Le Fanu
    - Hungerstone by Kat Dunn
    - Mexican Gothic by Silvia Moreno-Garcia
    - Interview with the Vampire by Anne Rice
  blurb: Marion escapes the slums by answering an advertisement for a bloodmaid, paid to be bled for a northern countess. She is soon competing to be Lisavet's favourite, and only slowly wonders where the earlier favourites went.

- title: Boys in the Valley
  author: Philip Fracassi
  authorCountry: United States
  year: 2021
  pages: 352
  language: en
  reach: 2
  tags: [horror, historical-fiction, dark, tense, fast-paced, coming-of-age, survival, adult]
  places: [Pennsylvania]
  periods: [the 1900s]
  subjects: [possession, orphans, winter, clergy, good and evil, faith and doubt]
  minAge: 17
  contentNotes: [child-death, child-abuse, gore, violence, suicide, scary]
  readAlikes:
    - The Exorcist by William Peter Blatty
    - The Troop by Nick Cutter
    - Lord of the Flies by William Golding
    - The Reformatory by Tananarive Due
    - Between Two Fires by Christopher Buehlman
  blurb: One winter night a raving, wounded man is brought to a Catholic orphanage in a remote Pennsylvania valley, and dies there. By morning some of the thirty boys have changed, and the snow has closed the road.

- title: This Thing Between Us
  author: Gus Moreno
  authorCountry: United States
  year: 2021
  pages: 272
  language: en
  reach: 2
  tags: [horror, dark, sad, fast-paced, grief, adult]
  places: [Chicago, Colorado]
  periods: [the present day]
  subjects: [grief, cosmic horror, possession, Latino lives, second person, technology]
  minAge: 17
  contentNotes: [death, animal-death, gore, scary, suicide]
  readAlikes:
    - The Fisherman by John Langan
    - Pet Sematary by Stephen King
    - Monstrilio by Gerardo Sámano Córdova
    - The Only Good Indians by Stephen Graham Jones
    - Come Closer by Sara Gran
  blurb: Thiago and Vera's smart speaker talked to empty rooms and ordered things they had not asked for. After Vera's sudden death he leaves Chicago for a cabin in Colorado, and whatever was using the speaker comes too.

- title: Natural Beauty
  author: Ling Ling Huang
  authorCountry: United States
  year: 2023
  pages: 272
  language: en
  reach: 2
  tags: [horror, satire, literary, dark, strange, medium-paced, race, lgbtq, music, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [body horror, body image, consumerism, Asian diaspora, classical music, social satire]
  minAge: 17
  contentNotes: [gore, racism, sexual-violence, animal-death, eating-disorder]
  readAlikes:
    - Rouge by Mona Awad
    - The Other Black Girl by Zakiya Dalila Harris
    - The Eyes Are the Best Part by Monika Kim
    - Severance by Ling Ma
    - Bunny by Mona Awad
  blurb: A former piano prodigy with her parents' care to pay for takes a job at Holistik, a New York wellness shop with generous staff samples. Her skin lightens, her legs lengthen, and she puts off asking what is in the creams.

- title: Foe
  author: Iain Reid
  authorCountry: Canada
  year: 2018
  pages: 272
  language: en
  reach: 3
  tags: [psychological-thriller, science-fiction, horror, tense, strange, fast-paced, marriage, adult]
  periods: [the near future]
  subjects: [troubled marriage, identity, psychological horror, twist ending, rural life, what makes us human]
  minAge: 15
  contentNotes: [animal-death]
  readAlikes:
    - I'm Thinking of Ending Things by Iain Reid
    - Never Let Me Go by Kazuo Ishiguro
    - Klara and the Sun by Kazuo Ishiguro
    - The Stepford Wives by Ira Levin
    - Fever Dream by Samanta Schweblin
  blurb: A stranger drives up to Junior and Hen's remote farmhouse to say that Junior has been picked for a spell in space. Hen will not be lonely, he adds; the company has arranged for that. First he needs to move in and take some notes.

- title: We Spread
  author: Iain Reid
  authorCountry: Canada
  year: 2022
  pages: 304
  language: en
  reach: 2
  tags: [horror, literary, psychological-thriller, strange, reflective, fast-paced, art, adult]
  periods: [the present day]
  subjects: [old age, dementia, unreliable narrator, psychological horror, mortality, painting]
  minAge: 15
  contentNotes: [death, serious-illness, suicide]
  readAlikes:
    - I'm Thinking of Ending Things by Iain Reid
    - Death in Her Hands by Ottessa Moshfegh
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - The Memory Police by Yoko Ogawa
    - Piranesi by Susanna Clarke
  blurb: After a fall, Penny, an elderly painter, is moved to a small care home in the woods that she does not remember choosing. She eats well and paints again. But nobody goes outside, and her nails seem to grow overnight.

- title: The Bachman Books
  author: Richard Bachman
  realNames: [Stephen King]
  authorCountry: United States
  contains: [Rage, The Long Walk, Roadwork, The Running Man]
  year: 1985
  pages: 692
  language: en
  reach: 3
  tags: [thriller, dystopian, dark, tense, fast-paced, survival, adult]
  places: [United States]
  subjects: [deadly games, dystopia, alienation, hostages, on the run]
  minAge: 17
  contentNotes: [violence, gore, death, child-death, suicide]
  readAlikes:
    - Different Seasons by Stephen King
    - Battle Royale by Koushun Takami
    - Night Shift by Stephen King
    - The Hunger Games by Suzanne Collins
    - Lord of the Flies by William Golding
  blurb: Four short novels that Stephen King published under another name. A boy holds his class at gunpoint, a man refuses to move for a motorway, and two contests in a harder America are played to the death.

- title: Last Days
  author: Adam Nevill
  authorCountry: England
  year: 2012
  pages: 544
  language: en
  reach: 2
  tags: [horror, dark, tense, medium-paced, adult]
  places: [London, France, Arizona]
  periods: [the present day]
  subjects: [cults, film and television, the occult, monsters]
  minAge: 17
  contentNotes: [scary, violence, gore, child-abuse, death]
  readAlikes:
    - Episode Thirteen by Craig DiLouie
    - Horror Movie by Paul Tremblay
    - Heart-Shaped Box by Joe Hill
    - Our Share of Night by Mariana Enríquez
  blurb: A broke film-maker is paid well to document a cult that ended in an Arizona massacre in 1975. His interviewees start dying, and stains in the shape of thin people appear on the walls of each location, and then of his flat.

- title: No One Gets Out Alive
  author: Adam Nevill
  authorCountry: England
  year: 2014
  pages: 640
  language: en
  reach: 2
  tags: [horror, dark, tense, medium-paced, ghosts, class, adult]
  places: [England]
  periods: [the present day]
  subjects: [haunted house, poverty, ghosts, folk horror, survival]
  minAge: 18
  contentNotes: [scary, violence, sexual-violence, gore, death]
  readAlikes:
    - We Used to Live Here by Marcus Kliewer
    - Tell Me I'm Worthless by Alison Rumfitt
    - Hell House by Richard Matheson
    - Brother by Ania Ahlborn
  blurb: Stephanie takes a very cheap room in Birmingham and hears a voice in the fireplace and plastic rustling under the bed. She cannot afford to leave without her deposit. Then the landlord's cousin moves in, and she cannot leave at all.

- title: The Reddening
  author: Adam Nevill
  authorCountry: England
  year: 2019
  pages: 416
  language: en
  reach: 2
  tags: [horror, dark, atmospheric, medium-paced, adult]
  places: [Devon]
  periods: [the present day]
  subjects: [folk horror, cults, archaeology, underground, journalists]
  minAge: 18
  contentNotes: [scary, gore, violence, torture, death]
  readAlikes:
    - The Only Good Indians by Stephen Graham Jones
    - Hex by Thomas Olde Heuvelt
    - The Ruins by Scott Smith
    - Harvest Home by Thomas Tryon
  blurb: A cliff fall in Devon opens a cave where people butchered people for thousands of years. A local journalist, and a woman whose brother vanished after recording noises underground, find that the custom has not lapsed.

- title: Looking Glass Sound
  author: Catriona Ward
  authorCountry: England
  year: 2023
  pages: 352
  language: en
  reach: 2
  tags: [horror, psychological-thriller, twisty, strange, medium-paced, books, friendship, adult]
  places: [Maine]
  subjects: [metafiction, writers, unreliable narrator, serial killers, betrayal, story within a story]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, suicide, death, scary]
  readAlikes:
    - Horror Movie by Paul Tremblay
    - I'm Thinking of Ending Things by Iain Reid
    - Bunny by Mona Awad
    - The Dark Half by Stephen King
  blurb: At sixteen, Wilder spent a summer on the Maine coast with two friends and a killer close by. A college roommate stole his account and made it a bestseller. Decades on he returns to write his revenge, and finds notes in green ink.

- title: Little Eve
  author: Catriona Ward
  authorCountry: England
  year: 2018
  pages: 288
  language: en
  reach: 2
  tags: [horror, gothic, historical-fiction, dark, twisty, medium-paced, adult]
  places: [Scotland]
  periods: [the 1910s, the 1920s]
  subjects: [cults, island, unreliable narrator, sisters, murder]
  minAge: 17
  contentNotes: [child-abuse, violence, gore, sexual-violence, death]
  readAlikes:
    - We Have Always Lived in the Castle by Shirley Jackson
    - The Silent Companions by Laura Purcell
    - Mexican Gothic by Silvia Moreno-Garcia
    - The Lamb by Lucy Rose
  blurb: In January 1921 a butcher delivering to a Scottish tidal island finds its household laid out dead among the standing stones, each missing an eye. The one survivor blames Eve. Eve's own account of life with Uncle runs differently.

- title: The Lesser Dead
  author: Christopher Buehlman
  authorCountry: United States
  year: 2014
  pages: 368
  language: en
  reach: 2
  tags: [horror, dark, funny, medium-paced, vampires, adult]
  places: [New York City]
  periods: [the 1970s]
  subjects: [vampires, underground, unreliable narrator, twist ending, city life]
  minAge: 18
  contentNotes: [gore, violence, child-death, sexual-violence, scary]
  readAlikes:
    - Let the Right One In by John Ajvide Lindqvist
    - "'Salem's Lot by Stephen King"
    - Interview with the Vampire by Anne Rice
    - The Buffalo Hunter Hunter by Stephen Graham Jones
  blurb: New York, 1978. Joey Peacock has looked fourteen since the 1930s and lives comfortably with other vampires under the subway. Then he sees some small children on a train, charming a grown man. They are always hungry.

- title: Those Across the River
  author: Christopher Buehlman
  authorCountry: United States
  year: 2011
  pages: 368
  language: en
  reach: 2
  tags: [horror, historical-fiction, dark, atmospheric, medium-paced, small-town, adult]
  places: [Georgia (US)]
  periods: [the 1930s]
  subjects: [Southern Gothic, werewolves, small town, slavery, family secrets]
  minAge: 18
  heat: open-door
  contentNotes: [gore, violence, racism, child-death, sexual-violence]
  readAlikes:
    - "'Salem's Lot by Stephen King"
    - The Reformatory by Tananarive Due
    - Ring Shout by P. Djèlí Clark
    - Harvest Home by Thomas Tryon
  blurb: In 1935 a disgraced historian moves to Georgia to write about his slave-owning ancestor. Every month the town sends two pigs into the woods across the river, and nobody recalls why. Times being hard, it votes to stop.

- title: We Sold Our Souls
  author: Grady Hendrix
  authorCountry: United States
  year: 2018
  pages: 336
  language: en
  reach: 2
  tags: [horror, dark, funny, fast-paced, music, adult]
  places: [Pennsylvania, Las Vegas]
  periods: [the present day]
  subjects: [rock and pop, deal with the devil, road trip, conspiracy, midlife]
  minAge: 17
  contentNotes: [gore, violence, scary, death]
  readAlikes:
    - Heart-Shaped Box by Joe Hill
    - John Dies at the End by David Wong
    - Bury Your Gays by Chuck Tingle
    - Horns by Joe Hill
  blurb: Kris Pulaski once played lead guitar in a metal band and now works nights at a Best Western. Her old singer is a superstar. On hearing of his farewell tour, she starts to remember the night of the contracts, and whose souls he paid with.

- title: Strange Weather
  author: Joe Hill
  authorCountry: United States
  year: 2017
  pages: 448
  language: en
  reach: 3
  tags: [horror, short-stories, dark, strange, fast-paced, adult]
  places: [United States]
  subjects: [novella, memory, disasters, the end of the world, murder]
  minAge: 17
  contentNotes: [violence, gore, child-death, racism, death]
  readAlikes:
    - Different Seasons by Stephen King
    - Full Dark, No Stars by Stephen King
    - Four Past Midnight by Stephen King
    - If It Bleeds by Stephen King
  blurb: Four short novels. A man's camera takes memories along with pictures, a mall guard is wrongly hailed as the hero of a shooting, a skydiver lands on a solid cloud, and in Boulder it begins to rain needles.

- title: Thin Air
  author: Michelle Paver
  authorCountry: England
  year: 2016
  pages: 240
  language: en
  reach: 2
  tags: [horror, historical-fiction, atmospheric, tense, medium-paced, ghosts, adult]
  places: [South Asia]
  periods: [the 1930s]
  subjects: [mountaineering, ghosts, brothers, psychological horror, mountains]
  minAge: 14
  contentNotes: [scary, death, racism]
  readAlikes:
    - The Terror by Dan Simmons
    - The Woman in Black by Susan Hill
    - Into Thin Air by Jon Krakauer
    - The Hunger by Alma Katsu
  blurb: In 1935 Stephen Pearce joins his overbearing brother's attempt on Kangchenjunga, along the route of a famous disaster. As the doctor, he knows what altitude does to the mind. It does not account for the rucksack.

- title: Wakenhyrst
  author: Michelle Paver
  authorCountry: England
  year: 2019
  pages: 368
  language: en
  reach: 2
  tags: [horror, gothic, historical-fiction, atmospheric, dark, slow-paced, adult]
  places: [England]
  periods: [the 1900s, the 1910s]
  subjects: [fathers and daughters, madness, diary, folklore, demons, country house]
  minAge: 15
  heat: none
  contentNotes: [death, pregnancy-loss, violence, animal-death]
  readAlikes:
    - The Silent Companions by Laura Purcell
    - The Little Stranger by Sarah Waters
    - The Essex Serpent by Sarah Perry
    - The Woman in Black by Susan Hill
  blurb: Maud grows up motherless beside a Suffolk fen, typing for her father and secretly reading his diary. After he uncovers a medieval painting of devils in the churchyard, the entries start to change, and the house to smell of marsh.

- title: The Deep
  author: Nick Cutter
  realNames: [Craig Davidson]
  authorCountry: Canada
  year: 2015
  pages: 400
  language: en
  reach: 3
  tags: [horror, science-fiction, dark, tense, medium-paced, adult]
  places: [at sea]
  subjects: [the ocean, body horror, cosmic horror, madness, brothers, epidemics]
  minAge: 18
  contentNotes: [gore, scary, animal-death, child-abuse, death]
  readAlikes:
    - Sphere by Michael Crichton
    - Dead Silence by S.A. Barnes
    - The Luminous Dead by Caitlin Starling
    - Into the Drowning Deep by Mira Grant
  blurb: A plague is making people forget everything, down to how to breathe, and a possible cure lies eight miles under the Pacific. The lab there has gone quiet, apart from one message from Luke's brother asking him to come down.

- title: Disappearance at Devil's Rock
  author: Paul Tremblay
  authorCountry: United States
  year: 2016
  pages: 336
  language: en
  reach: 2
  tags: [horror, mystery, sad, tense, slow-paced, grief, family, adult]
  places: [Massachusetts]
  periods: [the present day]
  subjects: [missing persons, mothers and sons, diary, grief, psychological horror]
  minAge: 16
  contentNotes: [child-death, violence, scary]
  readAlikes:
    - The Outsider by Stephen King
    - Hidden Pictures by Jason Rekulak
    - The Last House on Needless Street by Catriona Ward
    - Pet Sematary by Stephen King
  blurb: Thirteen-year-old Tommy walks into a state park at night and does not come out, and his two friends are leaving something out of their story. His mother thinks she sees him in her bedroom. Pages of his diary begin to appear on the floor.

- title: Come with Me
  author: Ronald Malfi
  authorCountry: United States
  year: 2021
  pages: 400
  language: en
  reach: 2
  tags: [horror, mystery, sad, atmospheric, medium-paced, grief, serial-killer, ghosts, adult]
  places: [Maryland]
  periods: [the present day]
  subjects: [grief, serial killers, marriage, hidden past, amateur sleuth]
  minAge: 16
  contentNotes: [violence, death, scary, suicide]
  readAlikes:
    - The Sun Down Motel by Simone St. James
    - Bag of Bones by Stephen King
    - This Thing Between Us by Gus Moreno
    - The Fisherman by John Langan
  blurb: "After his wife dies in a shooting at a mall, Aaron finds a receipt from a motel he never knew she visited. It was no affair: she had spent years hunting a killer. He takes up the search, and the wardrobe light keeps switching itself on."

- title: Ghost Station
  author: S.A. Barnes
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  reach: 2
  tags: [horror, science-fiction, tense, atmospheric, slow-paced, space, adult]
  places: [another planet]
  periods: [the future]
  subjects: [psychological horror, alien artefacts, spaceship crew, hidden past, madness]
  minAge: 16
  heat: none
  contentNotes: [gore, scary, suicide, death]
  readAlikes:
    - The Luminous Dead by Caitlin Starling
    - Annihilation by Jeff VanderMeer
    - Leech by Hiron Ennes
    - Blindsight by Peter Watts
  blurb: Psychologist Ophelia Bray studies a syndrome that turns space crews murderous, and has private reasons to. She joins a team that does not want her on a frozen planet, in a station that the last occupants left in a hurry.

- title: The Angel of Indian Lake
  author: Stephen Graham Jones
  authorCountry: United States
  year: 2024
  pages: 464
  language: en
  series: The Indian Lake Trilogy
  position: 3
  reach: 2
  tags: [horror, dark, emotional, medium-paced, small-town, adult]
  places: [Idaho]
  periods: [the present day]
  subjects: [slasher, Indigenous peoples, trauma, Halloween, film and television]
  minAge: 18
  contentNotes: [gore, violence, child-death, scary, death]
  readAlikes:
    - The Final Girl Support Group by Grady Hendrix
    - Horror Movie by Paul Tremblay
    - Maeve Fly by CJ Leede
    - It by Stephen King
  blurb: Out of prison again, Jade Daniels is teaching history at her old school and trying to give up thinking in slasher films. Then Halloween comes to Proofrock, with a forest fire, a beheading outside the school and the lake's dead on the move.

- title: Mongrels
  author: Stephen Graham Jones
  authorCountry: United States
  year: 2016
  pages: 320
  language: en
  reach: 2
  tags: [horror, literary, dark, emotional, medium-paced, coming-of-age, family, adult]
  places: [the American South]
  subjects: [werewolves, coming of age, poverty, on the run, outsider]
  minAge: 16
  contentNotes: [gore, violence, animal-death, death]
  readAlikes:
    - Such Sharp Teeth by Rachel Harrison
    - Let the Right One In by John Ajvide Lindqvist
    - Monstrilio by Gerardo Sámano Córdova
    - When the Wolf Comes Home by Nat Cassidy
  blurb: A boy is driven around the South in a series of dying cars by his aunt and uncle, who are werewolves and usually broke. He learns the practical side, such as never changing in tights, and waits to find out if he is one.

- title: Night of the Mannequins
  author: Stephen Graham Jones
  authorCountry: United States
  year: 2020
  pages: 136
  language: en
  reach: 2
  tags: [horror, dark, strange, fast-paced, friendship, adult]
  places: [Texas]
  periods: [the present day]
  subjects: [slasher, unreliable narrator, novella, madness, dark comedy]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - I'm Thinking of Ending Things by Iain Reid
    - My Best Friend's Exorcism by Grady Hendrix
    - The Final Girl Support Group by Grady Hendrix
    - Come Closer by Sara Gran
  blurb: Some teenagers smuggle a shop dummy into a cinema as a prank, and Sawyer sees it get up and leave. When one of the group dies, he concludes that it is coming for them and their families, and thinks of a way to keep the numbers down.

- title: The Good House
  author: Tananarive Due
  authorCountry: United States
  year: 2003
  pages: 496
  language: en
  reach: 2
  tags: [horror, dark, emotional, slow-paced, family, grief, small-town, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [haunted house, curses, possession, mothers and sons, Black lives]
  minAge: 17
  heat: open-door
  contentNotes: [suicide, child-death, violence, racism, scary]
  readAlikes:
    - Pet Sematary by Stephen King
    - The Changeling by Victor LaValle
    - The Hacienda by Isabel Cañas
    - The Shining by Stephen King
  blurb: Two years after a Fourth of July party ended in her son's death, Angela Toussaint returns to her grandmother's house to sell it. The townspeople have been doing terrible things, and it goes back to a vodou healing in 1929.

- title: The Devil in Silver
  author: Victor LaValle
  authorCountry: United States
  year: 2012
  pages: 432
  language: en
  reach: 2
  tags: [horror, literary, dark, funny, medium-paced, mental-health, friendship, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [asylum, monsters, mental health, unlikely friendship, social satire]
  minAge: 16
  heat: open-door
  contentNotes: [violence, suicide, death, racism]
  readAlikes:
    - One Flew Over the Cuckoo's Nest by Ken Kesey
    - The Institute by Stephen King
    - The Reformatory by Tananarive Due
    - We Spread by Iain Reid
  blurb: The police leave Pepper at a Queens psychiatric ward because it saves them paperwork, and the pills turn three days into months. At night something with a bison's head comes through the ceiling. The staff seem to know.

- title: The Elementals
  author: Michael McDowell
  authorCountry: United States
  year: 1981
  pages: 230
  language: en
  reach: 2
  tags: [horror, gothic, atmospheric, slow-paced, family, ghosts, adult]
  places: [Alabama]
  subjects: [Southern Gothic, haunted house, summer, seaside, family secrets]
  minAge: 16
  contentNotes: [scary, death, violence, addiction]
  readAlikes:
    - The Haunting of Hill House by Shirley Jackson
    - Duma Key by Stephen King
    - A House with Good Bones by T. Kingfisher
    - Ghost Story by Peter Straub
  blurb: After a peculiar funeral, two Alabama families retire to their summer houses on a spit in the Gulf. There is a third house, which a dune is slowly filling and nobody discusses. Thirteen-year-old India climbs up and looks in.

- title: North American Lake Monsters
  author: Nathan Ballingrud
  authorCountry: United States
  year: 2013
  pages: 220
  language: en
  reach: 2
  tags: [horror, short-stories, literary, dark, sad, medium-paced, class, adult]
  places: [United States]
  subjects: [monsters, working-class life, masculinity, guilt, troubled marriage]
  minAge: 17
  contentNotes: [violence, gore, suicide, racism, death]
  readAlikes:
    - The Fisherman by John Langan
    - Books of Blood by Clive Barker
    - The Only Good Indians by Stephen Graham Jones
    - Full Dark, No Stars by Stephen King
  blurb: Nine stories in which the monster is seldom the main problem. A vampire shelters under a boy's storm-wrecked house, an ex-convict finds a carcass by a lake, and a husband lets his wife die, only for her to get up again.

- title: The Cipher
  author: Kathe Koja
  authorCountry: United States
  year: 1991
  pages: 356
  language: en
  reach: 2
  tags: [horror, dark, strange, slow-paced, art, adult]
  places: [United States]
  subjects: [body horror, obsession, cosmic horror, alienation, madness]
  minAge: 18
  heat: open-door
  contentNotes: [gore, violence, self-harm, animal-death, addiction]
  readAlikes:
    - House of Leaves by Mark Z. Danielewski
    - The Hellbound Heart by Clive Barker
    - Things Have Gotten Worse Since We Last Spoke by Eric LaRocca
    - Annihilation by Jeff VanderMeer
  blurb: Nicholas, a failed poet, and Nakota, who sometimes sleeps with him, find a black hole in the floor of a storage room. They lower in insects, a mouse and a camcorder. Then his hand goes in, and comes out with a hole of its own.

- title: The Loney
  author: Andrew Michael Hurley
  authorCountry: England
  year: 2014
  pages: 368
  language: en
  reach: 2
  tags: [horror, gothic, literary, atmospheric, slow-paced, family, adult]
  places: [England]
  periods: [the 1970s]
  subjects: [folk horror, faith and doubt, brothers, clergy, seaside]
  minAge: 16
  contentNotes: [scary, child-death, animal-death, death]
  readAlikes:
    - The Little Stranger by Sarah Waters
    - The Woman in Black by Susan Hill
    - Wakenhyrst by Michelle Paver
    - The Wasp Factory by Iain Banks
  blurb: At Easter a devout London family takes its mute son to a shrine on a bleak stretch of the Lancashire coast, expecting a cure. His brother recalls the last such trip, and the locals, who have their own way of getting miracles.

- title: Starve Acre
  author: Andrew Michael Hurley
  authorCountry: England
  year: 2019
  pages: 256
  language: en
  reach: 2
  tags: [horror, gothic, literary, atmospheric, sad, slow-paced, grief, adult]
  places: [Yorkshire]
  subjects: [folk horror, grief, folklore, rural life, marriage]
  minAge: 16
  contentNotes: [child-death, scary, animal-death]
  readAlikes:
    - Pet Sematary by Stephen King
    - Monstrilio by Gerardo Sámano Córdova
    - The Little Stranger by Sarah Waters
    - Fever Dream by Samanta Schweblin
  blurb: Since their five-year-old died, Juliette has kept to his room and Richard has dug in the field where a hanging oak once stood. He finds the skeleton of a hare and lays it out in his study. It starts to put on flesh.

- title: Wylding Hall
  author: Elizabeth Hand
  authorCountry: United States
  year: 2015
  pages: 176
  language: en
  reach: 2
  tags: [horror, gothic, atmospheric, medium-paced, music, adult]
  places: [England]
  periods: [the 1970s]
  subjects: [folk horror, oral history, music, haunted house, missing persons, novella]
  minAge: 15
  contentNotes: [scary, suicide]
  readAlikes:
    - The Haunting of Hill House by Shirley Jackson
    - Daisy Jones & The Six by Taylor Jenkins Reid
    - The Little Stranger by Sarah Waters
    - Episode Thirteen by Craig DiLouie
  blurb: A folk-rock band is sent to an old Hampshire manor for the summer to make an album, and its guitarist is never seen again. Forty years later the others give their versions. None can explain the girl in the cover photograph.

- title: A Short Stay in Hell
  author: Steven L. Peck
  authorCountry: United States
  year: 2009
  pages: 108
  language: en
  reach: 3
  tags: [horror, fantasy, dark, reflective, medium-paced, books, adult]
  places: [the afterlife]
  subjects: [life after death, libraries, existentialism, loneliness, novella, faith and doubt]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, suicide, torture, death]
  readAlikes:
    - Piranesi by Susanna Clarke
    - I Who Have Never Known Men by Jacqueline Harpman
    - The Library at Mount Char by Scott Hawkins
    - House of Leaves by Mark Z. Danielewski
  blurb: Soren, a good Mormon, dies and learns that the true religion was Zoroastrianism. He may leave hell once he finds the story of his life, in a library holding every book that could be written. It is, he is assured, finite.

- title: Penpal
  author: Dathan Auerbach
  authorCountry: United States
  year: 2012
  pages: 252
  language: en
  reach: 3
  tags: [horror, psychological-thriller, dark, tense, medium-paced, friendship, adult]
  places: [United States]
  subjects: [stalking, childhood, memory, psychological horror, missing persons]
  minAge: 16
  contentNotes: [scary, child-death, child-abuse, animal-death]
  readAlikes:
    - Hidden Pictures by Jason Rekulak
    - We Used to Live Here by Marcus Kliewer
    - I'm Thinking of Ending Things by Iain Reid
    - The Last House on Needless Street by Catriona Ward
  blurb: A kindergarten class releases balloons with letters attached, and one boy gets back dozens of blurry Polaroids. It takes him a while to notice that he is in them. As a man, he fits this together with his other odd memories.

- title: Kill Creek
  author: Scott Thomas
  authorCountry: United States
  year: 2017
  pages: 416
  language: en
  reach: 2
  tags: [horror, dark, tense, medium-paced, books, ghosts, adult]
  places: [Kansas]
  periods: [the present day]
  subjects: [haunted house, writers, Halloween, possession, obsession]
  minAge: 17
  contentNotes: [gore, violence, scary, child-abuse, death]
  readAlikes:
    - Hell House by Richard Matheson
    - The Haunting of Hill House by Shirley Jackson
    - Episode Thirteen by Craig DiLouie
    - The Shining by Stephen King
  blurb: Four horror novelists agree to spend Halloween in a notorious Kansas house for a live-streamed interview. Very little happens. Then they go home, and each begins writing the same book and finds it impossible to stop.

- title: Harvest Home
  author: Thomas Tryon
  authorCountry: United States
  year: 1973
  pages: 400
  language: en
  reach: 2
  tags: [horror, atmospheric, dark, slow-paced, small-town, adult]
  places: [Connecticut]
  periods: [the 1970s]
  subjects: [folk horror, village life, farming, cults, outsider]
  minAge: 17
  contentNotes: [violence, sexual-violence, scary, death]
  readAlikes:
    - The Stepford Wives by Ira Levin
    - Hex by Thomas Olde Heuvelt
    - Rosemary's Baby by Ira Levin
    - The Lottery and Other Stories by Shirley Jackson
  blurb: A New York advertising man moves his family to a village that still grows corn the old way, and is charmed by its festivals. He grows curious about a grave outside the churchyard, and about the one rite that no man may see.
