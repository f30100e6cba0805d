- title: Project Hail Mary
  author: Andy Weir
  authorCountry: United States
  otherTitles:
    es: [Proyecto Hail Mary]
    de: [Der Astronaut]
    fr: [Projet Dernière Chance]
    pt: [Devoradores de Estrelas]
  year: 2021
  pages: 476
  language: en
  reach: 5
  tags: [science-fiction, funny, hopeful, fast-paced, space, survival, friendship, adult]
  places: [outer space]
  periods: [the near future]
  subjects: [first contact, unlikely friendship, hard science fiction, amnesia, scientists, space travel, race against time]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Martian by Andy Weir
    - Children of Time by Adrian Tchaikovsky
    - We Are Legion (We Are Bob) by Dennis E. Taylor
    - Dark Matter by Blake Crouch
  blurb: "A man wakes on a spaceship with two dead crewmates and no idea who he is. As memory returns, so does the bad news: the sun is dimming, and a junior-high science teacher is all that Earth has left to throw at it."

- title: The Martian
  author: Andy Weir
  authorCountry: United States
  otherTitles:
    es: [El marciano]
    de: [Der Marsianer]
    fr: [Seul sur Mars]
    it: [L'uomo di Marte, Sopravvissuto]
    pt: [Perdido em Marte, O Marciano]
  year: 2011
  pages: 369
  language: en
  reach: 5
  tags: [science-fiction, funny, tense, fast-paced, space, survival, adult]
  places: [Mars]
  periods: [the near future]
  subjects: [survival, hard science fiction, engineering, space exploration, rescue, diary]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Project Hail Mary by Andy Weir
    - We Are Legion (We Are Bob) by Dennis E. Taylor
    - The Calculating Stars by Mary Robinette Kowal
    - Seveneves by Neal Stephenson
  blurb: Left for dead on Mars, Mark Watney has a habitat built to last a month, a few potatoes and his commander's disco collection. The next mission is four years away, so he starts doing the sums.

- title: Dune
  author: Frank Herbert
  authorCountry: United States
  otherTitles:
    de: [Der Wüstenplanet]
    pt: [Duna]
  year: 1965
  pages: 617
  language: en
  series: Dune
  position: 1
  reach: 5
  tags: [science-fiction, space-opera, classics, atmospheric, challenging, slow-paced, court-intrigue, war, climate, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [desert, galactic empire, chosen one, political intrigue, prophecy, the environment, rich worldbuilding]
  prizes: [Hugo Award 1966, Nebula Award 1965]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, child-death, addiction, sexual-violence, child-abuse]
  readAlikes:
    - Hyperion by Dan Simmons
    - Foundation by Isaac Asimov
    - A Memory Called Empire by Arkady Martine
    - Empire of Silence by Christopher Ruocchio
  blurb: House Atreides is handed the desert planet that produces the most valuable substance in the universe, knowing it is a trap. Young Paul flees into the sands, among giant worms and a people primed to take him for their messiah.

- title: Dark Matter
  author: Blake Crouch
  authorCountry: United States
  otherTitles:
    es: [Materia oscura]
    de: [Der Zeitenläufer]
    pt: [Matéria Escura]
  year: 2016
  pages: 342
  language: en
  reach: 5
  tags: [science-fiction, thriller, twisty, tense, fast-paced, family, marriage, adult]
  places: [Chicago]
  periods: [the present day]
  subjects: [parallel worlds, quantum physics, marriage, kidnapping, on the run, techno-thriller]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Recursion by Blake Crouch
    - The Space Between Worlds by Micaiah Johnson
    - 11/22/63 by Stephen King
    - The Gone World by Tom Sweterlitsch
  blurb: A Chicago physics lecturer is abducted on his way home and wakes in a life where he is a celebrated genius, never married and has no son. Getting back to his own kitchen means opening a terrifying number of doors.

- title: All Systems Red
  author: Martha Wells
  authorCountry: United States
  otherTitles:
    es: [Sistemas críticos]
    fr: [Défaillances systèmes]
  year: 2017
  pages: 152
  language: en
  series: The Murderbot Diaries
  position: 1
  reach: 4
  tags: [science-fiction, funny, tense, fast-paced, artificial-intelligence, space, found-family, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [cyborgs, artificial intelligence, non-human narrator, megacorporations, anxiety, found family, novella]
  prizes: [Hugo Award 2018, Nebula Award 2017]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - Ancillary Justice by Ann Leckie
    - Project Hail Mary by Andy Weir
    - We Are Legion (We Are Bob) by Dennis E. Taylor
  blurb: A security android has hacked its own controls and uses the freedom to watch soap operas. Unfortunately someone is trying to kill its survey team, who are making matters worse by being nice to it.

- title: The Three-Body Problem
  author: Cixin Liu
  authorCountry: China
  otherTitles:
    es: [El problema de los tres cuerpos]
    de: [Die drei Sonnen]
    fr: [Le Problème à trois corps]
    it: [Il problema dei tre corpi]
    pt: [O Problema dos Três Corpos]
    zh: [三体]
  year: 2006
  pages: 399
  language: en
  series: Remembrance of Earth's Past
  position: 1
  reach: 5
  tags: [science-fiction, challenging, strange, medium-paced, aliens, translated, adult]
  places: [Beijing]
  periods: [the 1960s, the 1970s, the present day]
  subjects: [first contact, physics, the Cultural Revolution, hard science fiction, virtual reality, scientists, conspiracy]
  prizes: [Hugo Award 2015]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Children of Time by Adrian Tchaikovsky
    - Contact by Carl Sagan
    - Foundation by Isaac Asimov
    - Blindsight by Peter Watts
  blurb: During the Cultural Revolution, a disgraced astrophysicist at a secret base makes a decision on behalf of the species. Decades later physicists are killing themselves, and the trail leads into a video game about a world with three suns.

- title: Children of Time
  author: Adrian Tchaikovsky
  authorCountry: England
  otherTitles:
    es: [Herederos del tiempo]
    de: [Die Kinder der Zeit]
    fr: [Dans la toile du temps]
    it: [I figli del tempo]
  year: 2015
  pages: 600
  language: en
  series: Children of Time
  position: 1
  reach: 4
  tags: [science-fiction, space-opera, strange, reflective, medium-paced, space, animals, survival, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [evolution, terraforming, generation ship, first contact, insects, hard science fiction]
  prizes: [Arthur C. Clarke Award 2016]
  minAge: 14
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Project Hail Mary by Andy Weir
    - The Three-Body Problem by Cixin Liu
    - A Fire Upon the Deep by Vernor Vinge
    - The Mountain in the Sea by Ray Nayler
  blurb: A virus meant to make monkeys clever reaches a terraformed planet without the monkeys, and finds spiders instead. Over thousands of years they build a civilisation, while the last humans limp towards it in need of a home.

- title: Red Rising
  author: Pierce Brown
  authorCountry: United States
  otherTitles:
    es: [Amanecer rojo]
    pt: [Fúria Vermelha]
  year: 2014
  pages: 382
  language: en
  series: Red Rising Saga
  position: 1
  reach: 5
  tags: [science-fiction, dystopian, dark, tense, fast-paced, class, war, survival, adult]
  places: [Mars]
  periods: [the far future]
  subjects: [rebellion, deadly games, caste, revenge, dystopia, disguise, underdog]
  minAge: 16
  heat: none
  contentNotes: [sexual-violence, violence, gore, torture, death, child-death]
  readAlikes:
    - The Will of the Many by James Islington
    - The Hunger Games by Suzanne Collins
    - Ender's Game by Orson Scott Card
    - Empire of Silence by Christopher Ruocchio
  blurb: Darrow mines beneath Mars believing he is preparing it for future generations. On learning the surface was settled long ago, he is surgically remade as one of the ruling Golds and sent to win their savage academy from within.

- title: The Long Way to a Small, Angry Planet
  author: Becky Chambers
  authorCountry: United States
  otherTitles:
    es: [El largo viaje a un pequeño planeta iracundo]
    de: [Der lange Weg zu einem kleinen zornigen Planeten]
    fr: [L'Espace d'un an]
  year: 2014
  pages: 404
  language: en
  series: Wayfarers
  position: 1
  reach: 4
  tags: [science-fiction, space-opera, cosy, hopeful, slow-paced, found-family, aliens, lgbtq, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [spaceship crew, found family, aliens, space travel, slice of life, LGBTQ lives, ensemble cast]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - All Systems Red by Martha Wells
    - Legends & Lattes by Travis Baldree
    - Light from Uncommon Stars by Ryka Aoki
    - The House in the Cerulean Sea by TJ Klune
  blurb: Rosemary signs on as clerk aboard a patched-up ship that bores wormholes for a living. A year-long haul to a lucrative job gives her time to know the crew, scales, feathers, software and all.

- title: Ender's Game
  author: Orson Scott Card
  authorCountry: United States
  otherTitles:
    es: [El juego de Ender]
    de: [Das große Spiel, Enders Spiel]
    fr: [La Stratégie Ender]
    it: [Il gioco di Ender]
    pt: [O Jogo do Exterminador]
  year: 1985
  pages: 324
  language: en
  series: Ender's Saga
  position: 1
  reach: 5
  tags: [science-fiction, tense, twisty, fast-paced, war, school, aliens, adult]
  places: [outer space]
  periods: [the future]
  subjects: [military science fiction, training, genius, space war, bullying, strategy, twist ending]
  prizes: [Hugo Award 1986, Nebula Award 1985]
  minAge: 13
  contentNotes: [child-abuse, violence, death, child-death, animal-death]
  readAlikes:
    - Red Rising by Pierce Brown
    - Skyward by Brandon Sanderson
    - Old Man's War by John Scalzi
    - The Hunger Games by Suzanne Collins
  blurb: Six-year-old Ender Wiggin is taken to an orbiting school where children fight mock battles in zero gravity. The adults need a commander before the aliens return, and they will isolate and push him as far as it takes.

- title: Dungeon Crawler Carl
  author: Matt Dinniman
  authorCountry: United States
  year: 2020
  pages: 446
  language: en
  series: Dungeon Crawler Carl
  position: 1
  reach: 4
  tags: [science-fiction, fantasy, funny, dark, fast-paced, survival, aliens, animals, adult]
  periods: [the present day]
  subjects: [LitRPG, deadly games, cats, dark comedy, alien invasion, reality television, talking animals]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Ready Player One by Ernest Cline
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Kings of the Wyld by Nicholas Eames
    - All Systems Red by Martha Wells
  blurb: Aliens flatten every building on Earth and turn the survivors into a game show. Carl enters the dungeon in boxer shorts with his ex-girlfriend's prize Persian cat, who soon acquires speech and much better stats than his.

- title: Carl's Doomsday Scenario
  author: Matt Dinniman
  authorCountry: United States
  year: 2021
  language: en
  series: Dungeon Crawler Carl
  position: 2
  reach: 4
  tags: [science-fiction, fantasy, funny, dark, fast-paced, survival, friendship, adult]
  periods: [the present day]
  subjects: [LitRPG, deadly games, cats, dark comedy, circus, reality television]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Ready Player One by Ernest Cline
    - Kings of the Wyld by Nicholas Eames
    - We Are Legion (We Are Bob) by Dennis E. Taylor
    - Red Rising by Pierce Brown
  blurb: On the third floor Carl and Donut choose their classes and step into a ruined city with an undead circus. Quests are best avoided, their guide says. Carl takes them anyway, and brings explosives.

- title: The Dungeon Anarchist's Cookbook
  author: Matt Dinniman
  authorCountry: United States
  year: 2021
  language: en
  series: Dungeon Crawler Carl
  position: 3
  reach: 3
  tags: [science-fiction, fantasy, funny, tense, fast-paced, survival, friendship, adult]
  periods: [the present day]
  subjects: [LitRPG, deadly games, cats, dark comedy, trains, rebellion]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Ready Player One by Ernest Cline
    - Kings of the Wyld by Nicholas Eames
    - We Are Legion (We Are Bob) by Dennis E. Taylor
    - Snow Crash by Neal Stephenson
  blurb: The fourth floor is a knot of thousands of railway lines, with monsters at every stop. While the crawlers pool their maps, Carl acquires an innocent-looking book in which earlier contestants have left notes for someone just like him.

- title: The Gate of the Feral Gods
  author: Matt Dinniman
  authorCountry: United States
  year: 2021
  language: en
  series: Dungeon Crawler Carl
  position: 4
  reach: 3
  tags: [science-fiction, fantasy, funny, tense, fast-paced, survival, found-family, adult]
  periods: [the present day]
  subjects: [LitRPG, deadly games, cats, dark comedy, gods, found family]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Red Rising by Pierce Brown
    - Kings of the Wyld by Nicholas Eames
    - The Devils by Joe Abercrombie
    - All Systems Red by Martha Wells
  blurb: Sealed in a bubble with four castles to capture, one of them airborne, Carl has to rely on some of the least competent survivors left. He also finds an artefact the showrunners would very much like him not to use.

- title: The Butcher's Masquerade
  author: Matt Dinniman
  authorCountry: United States
  year: 2022
  language: en
  series: Dungeon Crawler Carl
  position: 5
  reach: 3
  tags: [science-fiction, fantasy, funny, emotional, fast-paced, survival, found-family, adult]
  periods: [the present day]
  subjects: [LitRPG, deadly games, cats, dark comedy, dinosaurs, revenge]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Red Rising by Pierce Brown
    - The Hunger Games by Suzanne Collins
    - The Devils by Joe Abercrombie
    - Kings of the Wyld by Nicholas Eames
  blurb: On the jungle floor, rich alien tourists may pay to hunt the crawlers in person, and for once they can really die. Carl sees an opportunity. Everything builds to a party with a talent contest that Donut intends to win.

- title: The Eye of the Bedlam Bride
  author: Matt Dinniman
  authorCountry: United States
  year: 2023
  language: en
  series: Dungeon Crawler Carl
  position: 6
  reach: 3
  tags: [science-fiction, fantasy, funny, emotional, fast-paced, survival, family, adult]
  periods: [the present day]
  subjects: [LitRPG, deadly games, cats, dark comedy, games, trauma]
  minAge: 16
  contentNotes: [child-abuse, violence, gore, death, suicide]
  readAlikes:
    - Red Rising by Pierce Brown
    - American Gods by Neil Gaiman
    - The Devils by Joe Abercrombie
    - Kings of the Wyld by Nicholas Eames
  blurb: The eighth floor replays Earth's final weeks and makes the crawlers fight with decks of captured legends. Carl and Donut land in Cuba, where the strongest card is a spider nobody should pick, and his own childhood lies in wait.

- title: This Inevitable Ruin
  author: Matt Dinniman
  authorCountry: United States
  year: 2024
  language: en
  series: Dungeon Crawler Carl
  position: 7
  reach: 3
  tags: [science-fiction, fantasy, dark, funny, fast-paced, war, found-family, adult]
  periods: [the present day]
  subjects: [LitRPG, deadly games, cats, dark comedy, sieges and battles, rebellion]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Red Rising by Pierce Brown
    - Old Man's War by John Scalzi
    - The Devils by Joe Abercrombie
    - The Blade Itself by Joe Abercrombie
  blurb: Faction Wars has always been a safe playground for the galaxy's elite. This season the crawlers have an army, the non-player characters have another, and the AI running things has stopped pretending to be stable.

- title: Artificial Condition
  author: Martha Wells
  authorCountry: United States
  year: 2018
  pages: 158
  language: en
  series: The Murderbot Diaries
  position: 2
  reach: 3
  tags: [science-fiction, funny, tense, fast-paced, artificial-intelligence, friendship, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [cyborgs, artificial intelligence, non-human narrator, unlikely friendship, hidden past, novella]
  prizes: [Hugo Award 2019]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Ancillary Justice by Ann Leckie
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - Service Model by Adrian Tchaikovsky
    - Project Hail Mary by Andy Weir
  blurb: Murderbot wants to know what really happened at the mine where it supposedly killed its clients. It hitches a lift on a research ship, which proves to be vastly intelligent, insufferably nosy and easily upset by television.

- title: Rogue Protocol
  author: Martha Wells
  authorCountry: United States
  year: 2018
  pages: 158
  language: en
  series: The Murderbot Diaries
  position: 3
  reach: 3
  tags: [science-fiction, funny, tense, fast-paced, artificial-intelligence, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [cyborgs, robots, non-human narrator, megacorporations, terraforming, novella]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Ancillary Justice by Ann Leckie
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - Service Model by Adrian Tchaikovsky
    - We Are Legion (We Are Bob) by Dennis E. Taylor
  blurb: Hunting for evidence on an abandoned terraforming platform, Murderbot ends up protecting yet another batch of humans. Worse, they have a cheerful robot called Miki who has only ever been loved and wants to be friends.

- title: Exit Strategy
  author: Martha Wells
  authorCountry: United States
  year: 2018
  pages: 172
  language: en
  series: The Murderbot Diaries
  position: 4
  reach: 3
  tags: [science-fiction, funny, emotional, fast-paced, artificial-intelligence, found-family, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [cyborgs, non-human narrator, rescue, megacorporations, space station, novella]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Ancillary Justice by Ann Leckie
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - Leviathan Wakes by James S.A. Corey
    - Old Man's War by John Scalzi
  blurb: A desperate corporation is holding Dr Mensah, who is definitely not Murderbot's friend, merely its favourite human. Getting her off a hostile station will take hacking, violence and possibly a hug.

- title: Network Effect
  author: Martha Wells
  authorCountry: United States
  year: 2020
  pages: 350
  language: en
  series: The Murderbot Diaries
  position: 5
  reach: 3
  tags: [science-fiction, space-opera, funny, emotional, fast-paced, artificial-intelligence, friendship, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [cyborgs, artificial intelligence, non-human narrator, found family, alien artefacts, kidnapping]
  prizes: [Hugo Award 2021, Nebula Award 2020]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Ancillary Justice by Ann Leckie
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - Leviathan Wakes by James S.A. Corey
    - Project Hail Mary by Andy Weir
  blurb: Murderbot and a sulky teenager are abducted through a wormhole by a ship it recognises, crewed by grey strangers. This first full-length outing involves a lost colony, alien contamination and an unacceptable quantity of feelings.

- title: Fugitive Telemetry
  author: Martha Wells
  authorCountry: United States
  year: 2021
  pages: 168
  language: en
  series: The Murderbot Diaries
  position: 6
  reach: 3
  tags: [science-fiction, mystery, funny, fast-paced, artificial-intelligence, detective, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [cyborgs, non-human narrator, whodunit, space station, refugees, novella]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Tainted Cup by Robert Jackson Bennett
    - Ancillary Justice by Ann Leckie
    - Service Model by Adrian Tchaikovsky
    - The Long Way to a Small, Angry Planet by Becky Chambers
  blurb: A corpse turns up on peaceful Preservation Station, where security has little experience of murder and no wish for advice. Murderbot, having promised not to hack anything, must solve the case by talking to people.

- title: System Collapse
  author: Martha Wells
  authorCountry: United States
  year: 2023
  pages: 245
  language: en
  series: The Murderbot Diaries
  position: 7
  reach: 3
  tags: [science-fiction, funny, tense, fast-paced, artificial-intelligence, mental-health, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [cyborgs, non-human narrator, trauma, space colony, megacorporations, artificial intelligence]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Ancillary Justice by Ann Leckie
    - A Closed and Common Orbit by Becky Chambers
    - Service Model by Adrian Tchaikovsky
    - Leviathan Wakes by James S.A. Corey
  blurb: A corporation is trying to sign a stranded colony into indentured labour, and Murderbot needs to be at its best. It is not. Something happened that it keeps redacting from its own account.

- title: Artemis
  author: Andy Weir
  authorCountry: United States
  year: 2017
  pages: 305
  language: en
  reach: 4
  tags: [science-fiction, thriller, funny, fast-paced, heist, space, adult]
  places: [the Moon]
  periods: [the near future]
  subjects: [heist, space colony, hard science fiction, rogue, conspiracy, engineering]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Kaiju Preservation Society by John Scalzi
    - Leviathan Wakes by James S.A. Corey
    - Ready Player One by Ernest Cline
    - All Systems Red by Martha Wells
  blurb: Jazz Bashara is a porter and small-time smuggler in the only city on the Moon. A billionaire offers her a million for a little sabotage, which involves a lot of welding and puts the town's air supply in play.

- title: Recursion
  author: Blake Crouch
  authorCountry: United States
  year: 2019
  pages: 329
  language: en
  reach: 4
  tags: [science-fiction, thriller, twisty, emotional, fast-paced, time-travel, grief, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [memory, time travel, scientists, grief, techno-thriller, time loop]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, child-death, suicide]
  readAlikes:
    - Dark Matter by Blake Crouch
    - The First Fifteen Lives of Harry August by Claire North
    - 11/22/63 by Stephen King
    - The Gone World by Tom Sweterlitsch
  blurb: People are waking with vivid memories of lives they never led. A New York detective investigates, while a decade earlier a neuroscientist builds a chair to preserve her mother's memories and finds it does something else entirely.

- title: Upgrade
  author: Blake Crouch
  authorCountry: United States
  year: 2022
  pages: 341
  language: en
  reach: 3
  tags: [science-fiction, thriller, tense, fast-paced, family, medicine, adult]
  places: [United States]
  periods: [the near future]
  subjects: [genetic engineering, techno-thriller, siblings, on the run, posthumans]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Jurassic Park by Michael Crichton
    - Flowers for Algernon by Daniel Keyes
    - Project Hail Mary by Andy Weir
    - Wanderers by Chuck Wendig
  blurb: Logan Ramsay polices gene editing, in penance for the famine his mother caused. After a booby-trapped raid he finds himself thinking faster and needing less sleep, and learns that someone plans the same for the whole species.

- title: The Dark Forest
  author: Cixin Liu
  authorCountry: China
  otherTitles:
    es: [El bosque oscuro]
    de: [Der dunkle Wald]
    fr: [La Forêt sombre]
    it: [La materia del cosmo]
    pt: [A Floresta Sombria]
    zh: [黑暗森林]
  year: 2008
  pages: 512
  language: en
  series: Remembrance of Earth's Past
  position: 2
  reach: 4
  tags: [science-fiction, challenging, twisty, slow-paced, aliens, space, translated, adult]
  places: [China, outer space]
  periods: [the near future, the far future]
  subjects: [alien invasion, strategy, hard science fiction, space war, first contact]
  minAge: 15
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Children of Time by Adrian Tchaikovsky
    - Foundation by Isaac Asimov
    - Blindsight by Peter Watts
    - Hyperion by Dan Simmons
  blurb: The invasion fleet is four centuries away and can overhear everything except human thought. Four people are given unlimited resources to devise secret plans. One is an idle academic who cannot imagine why the enemy wants him dead.

- title: Death's End
  author: Cixin Liu
  authorCountry: China
  otherTitles:
    es: [El fin de la muerte]
    de: [Jenseits der Zeit]
    fr: [La Mort immortelle]
    it: [Nella quarta dimensione]
    pt: [O Fim da Morte]
    zh: [死神永生]
  year: 2010
  pages: 604
  language: en
  series: Remembrance of Earth's Past
  position: 3
  reach: 4
  tags: [science-fiction, space-opera, challenging, dark, slow-paced, aliens, space, translated, adult]
  places: [outer space, China]
  periods: [the far future]
  subjects: [cosmology, hard science fiction, the end of the world, aliens, physics, ethics]
  minAge: 15
  heat: none
  contentNotes: [violence, death, serious-illness, suicide]
  readAlikes:
    - Children of Time by Adrian Tchaikovsky
    - Hyperion by Dan Simmons
    - Seveneves by Neal Stephenson
    - Childhood's End by Arthur C. Clarke
  blurb: An aerospace engineer wakes from hibernation into a peace that depends on one person's willingness to press a button. Her choices carry the story through coded fairy tales and collapsing dimensions to the far end of time.

- title: Children of Ruin
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2019
  pages: 565
  language: en
  series: Children of Time
  position: 2
  reach: 3
  tags: [science-fiction, space-opera, strange, tense, medium-paced, aliens, animals, space, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [first contact, evolution, sea creatures, terraforming, language, body horror]
  minAge: 15
  contentNotes: [violence, scary, death]
  readAlikes:
    - The Mountain in the Sea by Ray Nayler
    - Blindsight by Peter Watts
    - A Fire Upon the Deep by Vernor Vinge
    - Project Hail Mary by Andy Weir
  blurb: An expedition follows old radio signals to a system where a terraformer once gave his octopuses an education. Their civilisation is in a panic about the neighbouring planet, where something native is eager to go on an adventure.

- title: Children of Memory
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2022
  pages: 480
  language: en
  series: Children of Time
  position: 3
  reach: 2
  tags: [science-fiction, strange, reflective, slow-paced, space, artificial-intelligence, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [space colony, consciousness, birds, the nature of reality, artificial intelligence]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Mountain in the Sea by Ray Nayler
    - Blindsight by Peter Watts
    - Sea of Tranquility by Emily St. John Mandel
    - Solaris by Stanisław Lem
  blurb: Explorers slip in disguise into a failing human colony where a girl keeps seeing her long-dead grandfather. The dates will not add up, and the two ravens brought to analyse things deny being sentient at all.

- title: Shards of Earth
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2021
  pages: 548
  language: en
  series: The Final Architecture
  position: 1
  reach: 3
  tags: [space-opera, science-fiction, tense, fast-paced, aliens, found-family, war, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [spaceship crew, aliens, space war, alien artefacts, found family, veterans]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Leviathan Wakes by James S.A. Corey
    - A Fire Upon the Deep by Vernor Vinge
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - Empire of Silence by Christopher Ruocchio
  blurb: Moon-sized beings sculpted Earth into a flower, then left. Idris, engineered to speak to them, has not slept or aged since. Decades later his salvage crew finds a freshly twisted wreck, and everybody wants him back.

- title: Service Model
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2024
  pages: 376
  language: en
  reach: 3
  tags: [science-fiction, satire, post-apocalyptic, funny, reflective, medium-paced, artificial-intelligence, adult]
  periods: [the future]
  subjects: [robots, life after collapse, social satire, servants, free will, journey]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - All Systems Red by Martha Wells
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Klara and the Sun by Kazuo Ishiguro
    - A Psalm for the Wild-Built by Becky Chambers
  blurb: A robot valet discovers that he has cut his master's throat while shaving him, which leaves a gap in the schedule. He walks out through a collapsed civilisation of machines stuck in queues, politely seeking another position.

- title: Alien Clay
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2024
  pages: 400
  language: en
  reach: 2
  tags: [science-fiction, dystopian, strange, dark, medium-paced, aliens, survival, adult]
  places: [another planet]
  periods: [the future]
  subjects: [prison, biology, aliens, dictatorship, rebellion, scientists]
  minAge: 15
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Annihilation by Jeff VanderMeer
    - The Mountain in the Sea by Ray Nayler
    - The Mercy of Gods by James S.A. Corey
    - The Dispossessed by Ursula K. Le Guin
  blurb: A dissident ecologist is shipped to a labour camp on a planet with ruins and no sign of their builders. The regime wants findings that fit its doctrine. The local life, which combines with anything, wants in.

- title: Golden Son
  author: Pierce Brown
  authorCountry: United States
  year: 2015
  pages: 442
  language: en
  series: Red Rising Saga
  position: 2
  reach: 4
  tags: [science-fiction, space-opera, twisty, tense, fast-paced, war, class, adult]
  places: [Mars, the Moon]
  periods: [the far future]
  subjects: [rebellion, space war, political intrigue, betrayal, caste, civil war]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - The Will of the Many by James Islington
    - Dune by Frank Herbert
    - Empire of Silence by Christopher Ruocchio
    - A Game of Thrones by George R.R. Martin
  blurb: The games are over and Darrow commands real ships for the man he hates most. To crack the Society he must start a civil war among the Golds, using friends who would kill him if they knew his colour.

- title: Morning Star
  author: Pierce Brown
  authorCountry: United States
  year: 2016
  pages: 524
  language: en
  series: Red Rising Saga
  position: 3
  reach: 4
  tags: [science-fiction, space-opera, emotional, tense, fast-paced, war, friendship, adult]
  places: [Mars]
  periods: [the far future]
  subjects: [revolution, space war, male friendship, caste, betrayal]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - The Will of the Many by James Islington
    - Dune by Frank Herbert
    - Leviathan Wakes by James S.A. Corey
    - The Rage of Dragons by Evan Winter
  blurb: The rebellion is in the open and going badly. Darrow has to rebuild himself, then win over ice-bound warriors and moon lords for a strike at the Sovereign, while deciding what he will refuse to do for victory.

- title: Iron Gold
  author: Pierce Brown
  authorCountry: United States
  year: 2018
  pages: 601
  language: en
  series: Red Rising Saga
  position: 4
  reach: 3
  tags: [science-fiction, space-opera, dark, tense, medium-paced, war, class, adult]
  places: [the Moon, Mars]
  periods: [the far future]
  subjects: [aftermath of war, political intrigue, multiple viewpoints, refugees, space war, heist]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death, child-death, addiction]
  readAlikes:
    - Empire of Silence by Christopher Ruocchio
    - Dune by Frank Herbert
    - Leviathan Wakes by James S.A. Corey
    - A Little Hatred by Joe Abercrombie
  blurb: Ten years on, the war has not ended and Darrow cannot stop fighting it. A refugee, a grieving thief and an exiled heir add their voices, showing what the revolution looks like to those it failed.

- title: Dark Age
  author: Pierce Brown
  authorCountry: United States
  year: 2019
  pages: 776
  language: en
  series: Red Rising Saga
  position: 5
  reach: 3
  tags: [science-fiction, space-opera, dark, tense, fast-paced, war, court-intrigue, adult]
  places: [another planet, Mars, the Moon]
  periods: [the far future]
  subjects: [space war, sieges and battles, grimdark, political intrigue, multiple viewpoints]
  minAge: 18
  heat: closed-door
  contentNotes: [sexual-violence, violence, gore, torture, death, child-death]
  readAlikes:
    - Empire of Silence by Christopher Ruocchio
    - A Game of Thrones by George R.R. Martin
    - The Poppy War by R.F. Kuang
    - Dune by Frank Herbert
  blurb: Darrow's army is stranded on Mercury as a vast invasion falls from orbit, and on Luna the Republic is being eaten from within. The bloodiest volume of the saga gives every side a reason to despair.

- title: Light Bringer
  author: Pierce Brown
  authorCountry: United States
  year: 2023
  pages: 682
  language: en
  series: Red Rising Saga
  position: 6
  reach: 3
  tags: [science-fiction, space-opera, emotional, hopeful, fast-paced, war, friendship, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [space war, male friendship, redemption, political intrigue, multiple viewpoints]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Empire of Silence by Christopher Ruocchio
    - The Will of the Many by James Islington
    - The Way of Kings by Brandon Sanderson
    - Dune by Frank Herbert
  blurb: Battered and far from Mars, Darrow wants only to get home. The route runs through the outer planets in the company of an old friend and enemy, while Lysander discovers what his principles are worth when power is offered.

- title: Empire of Silence
  author: Christopher Ruocchio
  authorCountry: United States
  year: 2018
  pages: 624
  language: en
  series: The Sun Eater
  position: 1
  reach: 3
  tags: [space-opera, science-fiction, reflective, dark, slow-paced, aliens, war, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [galactic empire, aliens, aristocracy, exile, morally grey hero, rich worldbuilding]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Dune by Frank Herbert
    - The Name of the Wind by Patrick Rothfuss
    - Red Rising by Pierce Brown
    - Hyperion by Dan Simmons
  blurb: Hadrian Marlowe destroyed a sun and billions of lives, and would like to explain. He begins as a nobleman's son who flees a career as a torturer-priest and ends up a beggar and gladiator, dreaming of peace with the aliens.

- title: Howling Dark
  author: Christopher Ruocchio
  authorCountry: United States
  year: 2019
  pages: 688
  language: en
  series: The Sun Eater
  position: 2
  reach: 2
  tags: [space-opera, science-fiction, dark, strange, medium-paced, aliens, war, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [galactic empire, aliens, quest, posthumans, diplomacy, morally grey hero]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Dune by Frank Herbert
    - Hyperion by Dan Simmons
    - Red Rising by Pierce Brown
    - Shards of Earth by Adrian Tchaikovsky
  blurb: After decades of searching, Hadrian leaves imperial space for the legendary world of Vorgossos, whose undying ruler can arrange a meeting with the Cielcin. He still believes that the war is a misunderstanding.

- title: Gideon the Ninth
  author: Tamsyn Muir
  authorCountry: New Zealand
  otherTitles:
    es: [Gideon la Novena]
    de: [Ich bin Gideon]
    fr: [Gideon la Neuvième]
  year: 2019
  pages: 448
  language: en
  series: The Locked Tomb
  position: 1
  reach: 4
  tags: [science-fiction, fantasy, gothic, funny, dark, medium-paced, lgbtq, magic, enemies-to-lovers, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [necromancy, closed circle of suspects, sapphic love, banter, galactic empire, codes and puzzles]
  minAge: 16
  heat: none
  contentNotes: [violence, gore, death, child-death, suicide]
  readAlikes:
    - A Deadly Education by Naomi Novik
    - The Library at Mount Char by Scott Hawkins
    - A Memory Called Empire by Arkady Martine
    - Ninth House by Leigh Bardugo
  blurb: Gideon has a sword, some dirty magazines and a lifelong hatred of the bone witch Harrowhark. To earn her freedom she poses as Harrow's cavalier at a contest in a rotting palace, where the necromancers start turning up murdered.

- title: Harrow the Ninth
  author: Tamsyn Muir
  authorCountry: New Zealand
  year: 2020
  pages: 512
  language: en
  series: The Locked Tomb
  position: 2
  reach: 3
  tags: [science-fiction, fantasy, gothic, strange, challenging, medium-paced, lgbtq, grief, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [necromancy, unreliable narrator, second person, grief, madness, space station]
  minAge: 16
  contentNotes: [violence, gore, death, suicide, self-harm]
  readAlikes:
    - Piranesi by Susanna Clarke
    - The Library at Mount Char by Scott Hawkins
    - The Fifth Season by N.K. Jemisin
    - Ancillary Justice by Ann Leckie
  blurb: Harrow is shut in a space station with God and three ancient saints, one of whom keeps trying to kill her. She has letters from herself that she does not remember writing, and her memories disagree with yours.

- title: Nona the Ninth
  author: Tamsyn Muir
  authorCountry: New Zealand
  year: 2022
  pages: 480
  language: en
  series: The Locked Tomb
  position: 3
  reach: 3
  tags: [science-fiction, fantasy, strange, emotional, medium-paced, lgbtq, found-family, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [necromancy, found family, amnesia, LGBTQ lives, the end of the world, refugees]
  minAge: 16
  heat: none
  contentNotes: [violence, gore, death]
  readAlikes:
    - Piranesi by Susanna Clarke
    - The Library at Mount Char by Scott Hawkins
    - This Is How You Lose the Time War by Amal El-Mohtar
    - The Fifth Season by N.K. Jemisin
  blurb: Nona woke six months ago in somebody else's body and loves nearly everything, especially a six-legged dog. Her city is under siege and her guardians need to know who she is. She would rather plan her birthday party.

- title: This Is How You Lose the Time War
  author: Amal El-Mohtar
  coAuthors: [Max Gladstone]
  authorCountry: Canada
  otherTitles:
    es: [Así se pierde la guerra del tiempo]
    fr: [Les Oiseaux du temps]
    pt: [É Assim Que Se Perde a Guerra do Tempo]
  year: 2019
  pages: 209
  language: en
  reach: 4
  tags: [science-fiction, romance, emotional, strange, medium-paced, time-travel, lgbtq, enemies-to-lovers, adult]
  subjects: [time travel, sapphic love, enemies to lovers, told in letters, lyrical prose, spies, novella]
  prizes: [Hugo Award 2020, Nebula Award 2019]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Ministry of Time by Kaliane Bradley
    - The Empress of Salt and Fortune by Nghi Vo
    - Piranesi by Susanna Clarke
    - The Left Hand of Darkness by Ursula K. Le Guin
  blurb: Red and Blue are agents of rival futures who start leaving each other taunts, written in tree rings, tea leaves and lava. The taunts become love letters, which could get both killed. Written with Max Gladstone.

- title: A Psalm for the Wild-Built
  author: Becky Chambers
  authorCountry: United States
  year: 2021
  pages: 160
  language: en
  series: Monk & Robot
  position: 1
  reach: 4
  tags: [science-fiction, cosy, reflective, hopeful, slow-paced, artificial-intelligence, friendship, adult]
  places: [an invented world]
  subjects: [robots, utopia, the meaning of life, burnout, unlikely friendship, wilderness, novella]
  prizes: [Hugo Award 2022]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Legends & Lattes by Travis Baldree
    - The House in the Cerulean Sea by TJ Klune
    - Klara and the Sun by Kazuo Ishiguro
    - The Wild Robot by Peter Brown
  blurb: A travelling tea monk with a good life and an unaccountable restlessness pedals into the wilderness. There they meet the first robot anyone has seen in centuries, which has come to ask what people need.

- title: A Prayer for the Crown-Shy
  author: Becky Chambers
  authorCountry: United States
  year: 2022
  pages: 152
  language: en
  series: Monk & Robot
  position: 2
  reach: 3
  tags: [science-fiction, cosy, reflective, hopeful, slow-paced, artificial-intelligence, friendship, adult]
  places: [an invented world]
  subjects: [robots, utopia, the meaning of life, journey, community, novella]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Legends & Lattes by Travis Baldree
    - Under the Whispering Door by TJ Klune
    - Klara and the Sun by Kazuo Ishiguro
    - The Dispossessed by Ursula K. Le Guin
  blurb: Dex brings Mosscap down from the mountains to tour the villages, where it is delighted by satchels, babies and paperwork. The more people it asks its question, the less either traveller wants to reach the end of the road.

- title: A Closed and Common Orbit
  author: Becky Chambers
  authorCountry: United States
  year: 2016
  pages: 365
  language: en
  series: Wayfarers
  position: 2
  reach: 3
  tags: [science-fiction, hopeful, emotional, medium-paced, artificial-intelligence, found-family, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [artificial intelligence, found family, what makes us human, dual timeline, self-discovery, clones]
  minAge: 14
  contentNotes: [child-abuse, animal-death]
  readAlikes:
    - All Systems Red by Martha Wells
    - Klara and the Sun by Kazuo Ishiguro
    - Ancillary Justice by Ann Leckie
    - Light from Uncommon Stars by Ryka Aoki
  blurb: A ship's AI is struggling with life in an illegal human-shaped body. The mechanic who takes her in understands better than most, having escaped a scrap factory at ten and been raised by a broken shuttle.

- title: Record of a Spaceborn Few
  author: Becky Chambers
  authorCountry: United States
  year: 2018
  pages: 359
  language: en
  series: Wayfarers
  position: 3
  reach: 3
  tags: [science-fiction, reflective, hopeful, slow-paced, space, migration, family, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [generation ship, community, slice of life, multiple viewpoints, death and dying]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Dispossessed by Ursula K. Le Guin
    - Station Eleven by Emily St. John Mandel
    - All Systems Red by Martha Wells
    - Light from Uncommon Stars by Ryka Aoki
  blurb: The fleet that carried humanity from Earth has arrived, and its young people are leaving. An archivist, a mother, a bored teenager, a newcomer and a woman who composts the dead each consider what the old ships are for.

- title: The Galaxy, and the Ground Within
  author: Becky Chambers
  authorCountry: United States
  year: 2021
  pages: 336
  language: en
  series: Wayfarers
  position: 4
  reach: 3
  tags: [science-fiction, cosy, hopeful, slow-paced, aliens, friendship, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [aliens, unlikely friendship, culture clash, kindness, ensemble cast]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Legends & Lattes by Travis Baldree
    - All Systems Red by Martha Wells
    - Light from Uncommon Stars by Ryka Aoki
    - The Left Hand of Darkness by Ursula K. Le Guin
  blurb: A satellite accident strands three travellers of different species at a family-run rest stop. With nothing to do but accept their host's desserts, they talk about exile, children, war and the appalling human habit of cheese.

- title: A Memory Called Empire
  author: Arkady Martine
  authorCountry: United States
  otherTitles:
    es: [Una memoria llamada imperio]
    fr: [Un souvenir nommé empire]
  year: 2019
  pages: 462
  language: en
  series: Teixcalaan
  position: 1
  reach: 3
  tags: [space-opera, science-fiction, twisty, reflective, medium-paced, court-intrigue, lgbtq, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [galactic empire, diplomacy, court intrigue, memory, colonialism, language]
  prizes: [Hugo Award 2020]
  minAge: 15
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Ancillary Justice by Ann Leckie
    - The Goblin Emperor by Katherine Addison
    - The Traitor Baru Cormorant by Seth Dickinson
    - Dune by Frank Herbert
  blurb: The new ambassador from a tiny mining station adores the poetry of the empire that may annex it. Her predecessor has been murdered, and the copy of his mind in her head is fifteen years out of date.

- title: A Desolation Called Peace
  author: Arkady Martine
  authorCountry: United States
  year: 2021
  pages: 496
  language: en
  series: Teixcalaan
  position: 2
  reach: 2
  tags: [space-opera, science-fiction, tense, reflective, medium-paced, aliens, lgbtq, war, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [first contact, galactic empire, diplomacy, space war, language, sapphic love]
  prizes: [Hugo Award 2022]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Ancillary Justice by Ann Leckie
    - Children of Time by Adrian Tchaikovsky
    - The Left Hand of Darkness by Ursula K. Le Guin
    - Some Desperate Glory by Emily Tesh
  blurb: Something is destroying ships at the empire's edge, and its only speech makes listeners vomit. Mahit and Three Seagrass are sent to open talks, while at home an eleven-year-old heir learns how wars get decided.

- title: Ancillary Justice
  author: Ann Leckie
  authorCountry: United States
  otherTitles:
    es: [Justicia auxiliar]
    de: [Die Maschinen]
    fr: [La Justice de l'ancillaire]
    pt: [Justiça Ancilar]
  year: 2013
  pages: 386
  language: en
  series: Imperial Radch
  position: 1
  reach: 3
  tags: [space-opera, science-fiction, reflective, challenging, medium-paced, artificial-intelligence, war, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [artificial intelligence, galactic empire, revenge, gender, colonialism, non-human narrator]
  prizes: [Hugo Award 2014, Nebula Award 2013, Arthur C. Clarke Award 2014]
  minAge: 15
  contentNotes: [violence, death, addiction]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - The Left Hand of Darkness by Ursula K. Le Guin
    - All Systems Red by Martha Wells
    - Some Desperate Glory by Emily Tesh
  blurb: Breq used to be a warship with thousands of bodies and now has one. She has spent nineteen years looking for a gun that can kill the ruler of the empire, who has thousands of bodies too.

- title: Some Desperate Glory
  author: Emily Tesh
  authorCountry: England
  year: 2023
  pages: 438
  language: en
  reach: 2
  tags: [space-opera, science-fiction, dark, twisty, fast-paced, war, lgbtq, coming-of-age, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [fascism, space station, parallel worlds, cults, redemption, LGBTQ lives]
  prizes: [Hugo Award 2024]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, violence, death, suicide, racism, homophobia]
  readAlikes:
    - Ender's Game by Orson Scott Card
    - A Memory Called Empire by Arkady Martine
    - Gideon the Ninth by Tamsyn Muir
    - Ancillary Justice by Ann Leckie
  blurb: Kyr is the best cadet on a station sworn to avenge the murdered Earth, and a thoroughly unpleasant believer. Assigned to bear children instead of fighting, she leaves, and finds out what the rest of the universe calls her home.

- title: Leviathan Wakes
  author: James S.A. Corey
  realNames: [Daniel Abraham, Ty Franck]
  authorCountry: United States
  otherTitles:
    es: [El despertar del Leviatán]
    de: [Leviathan erwacht]
    fr: [L'Éveil du Léviathan]
    it: [Leviathan. Il risveglio]
    pt: [Leviatã Desperta]
  year: 2011
  pages: 582
  language: en
  series: The Expanse
  position: 1
  reach: 4
  tags: [space-opera, science-fiction, tense, dark, fast-paced, space, detective, war, adult]
  places: [outer space]
  periods: [the future]
  subjects: [spaceship crew, conspiracy, noir, space war, alien artefacts, missing persons, body horror]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Shards of Earth by Adrian Tchaikovsky
    - Old Man's War by John Scalzi
    - Altered Carbon by Richard K. Morgan
    - Children of Time by Adrian Tchaikovsky
  blurb: An ice hauler answers a distress call and its idealistic officer accidentally starts a war between Mars and the Belt. On Ceres, a washed-up detective looks for a missing heiress. Both trails end at something nobody should have opened.

- title: Caliban's War
  author: James S.A. Corey
  realNames: [Daniel Abraham, Ty Franck]
  authorCountry: United States
  year: 2012
  pages: 595
  language: en
  series: The Expanse
  position: 2
  reach: 3
  tags: [space-opera, science-fiction, tense, fast-paced, space, war, found-family, adult]
  places: [outer space]
  periods: [the future]
  subjects: [spaceship crew, political intrigue, space war, kidnapping, human experiments]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - Shards of Earth by Adrian Tchaikovsky
    - Old Man's War by John Scalzi
    - A Memory Called Empire by Arkady Martine
    - Red Rising by Pierce Brown
  blurb: On Ganymede a Martian marine watches her platoon torn apart by something with no spacesuit. A botanist begs the Rocinante to find his daughter, while a magnificently profane UN grandmother tries to head off the shooting.

- title: The Mercy of Gods
  author: James S.A. Corey
  realNames: [Daniel Abraham, Ty Franck]
  authorCountry: United States
  year: 2024
  pages: 422
  language: en
  series: The Captive's War
  position: 1
  reach: 3
  tags: [space-opera, science-fiction, dark, tense, medium-paced, aliens, survival, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [alien invasion, scientists, prisoners of war, galactic empire, survival]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Children of Time by Adrian Tchaikovsky
    - The Three-Body Problem by Cixin Liu
    - Alien Clay by Adrian Tchaikovsky
    - Shards of Earth by Adrian Tchaikovsky
  blurb: A research team is squabbling over funding when aliens conquer their planet in days. Carried off and set a laboratory task against other captive species, they grasp that humanity survives only if it proves useful.

- title: Old Man's War
  author: John Scalzi
  authorCountry: United States
  otherTitles:
    es: [La vieja guardia]
    de: [Krieg der Klone]
    fr: [Le Vieil Homme et la Guerre]
    pt: [Guerra do Velho]
  year: 2005
  pages: 318
  language: en
  series: Old Man's War
  position: 1
  reach: 4
  tags: [space-opera, science-fiction, funny, tense, fast-paced, war, aliens, adult]
  places: [another planet]
  periods: [the future]
  subjects: [military science fiction, older protagonist, space war, aliens, genetic engineering, soldiers]
  minAge: 15
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Forever War by Joe Haldeman
    - Ender's Game by Orson Scott Card
    - Leviathan Wakes by James S.A. Corey
    - We Are Legion (We Are Bob) by Dennis E. Taylor
  blurb: John Perry joins the army at seventy-five, a widower curious about how they intend to make him fit for it. The answer is startling, and so is the number of alien species that want to kill him.

- title: The Kaiju Preservation Society
  author: John Scalzi
  authorCountry: United States
  year: 2022
  pages: 264
  language: en
  reach: 3
  tags: [science-fiction, adventure, funny, lighthearted, fast-paced, animals, friendship, adult]
  periods: [the present day]
  subjects: [monsters, parallel worlds, scientists, banter, the very rich]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Jurassic Park by Michael Crichton
    - Project Hail Mary by Andy Weir
    - Dungeon Crawler Carl by Matt Dinniman
    - All Systems Red by Martha Wells
  blurb: Reduced to delivering food in the pandemic, Jamie accepts a job lifting things for an animal charity. The animals are mountain-sized, nuclear-powered and live on a parallel Earth, and they need protecting from a tech billionaire.

- title: Starter Villain
  author: John Scalzi
  authorCountry: United States
  year: 2023
  pages: 264
  language: en
  reach: 4
  tags: [science-fiction, satire, funny, lighthearted, fast-paced, animals, adult]
  places: [Illinois, the Caribbean, Italy]
  periods: [the present day]
  subjects: [cats, inheritance, the very rich, parody, talking animals, secret societies]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Assistant to the Villain by Hannah Nicole Maehrer
    - Dungeon Crawler Carl by Matt Dinniman
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Good Omens by Terry Pratchett
  blurb: A broke substitute teacher inherits his uncle's supervillain business, volcano lair included. Rival villains want him dead, the dolphins are going on strike, and his cat turns out to be in management.

- title: The Collapsing Empire
  author: John Scalzi
  authorCountry: United States
  year: 2017
  pages: 333
  language: en
  series: The Interdependency
  position: 1
  reach: 3
  tags: [space-opera, science-fiction, funny, fast-paced, court-intrigue, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [galactic empire, political intrigue, trade, scientists, banter]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Foundation by Isaac Asimov
    - A Memory Called Empire by Arkady Martine
    - Leviathan Wakes by James S.A. Corey
    - Shards of Earth by Adrian Tchaikovsky
  blurb: An empire has been designed so that no system can survive without the others, and the currents linking them are about to vanish. A reluctant new ruler has the proof. The merchant houses see mainly a business opportunity.

- title: We Are Legion (We Are Bob)
  author: Dennis E. Taylor
  authorCountry: Canada
  year: 2016
  pages: 383
  language: en
  series: Bobiverse
  position: 1
  reach: 3
  tags: [science-fiction, space-opera, funny, lighthearted, fast-paced, artificial-intelligence, space, adult]
  places: [outer space]
  periods: [the future]
  subjects: [mind uploading, space exploration, clones, artificial intelligence, pop culture, engineering]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Project Hail Mary by Andy Weir
    - All Systems Red by Martha Wells
    - Old Man's War by John Scalzi
    - Dungeon Crawler Carl by Matt Dinniman
  blurb: Bob signs up to have his head frozen and is promptly run over. He wakes a century later as the software of a self-replicating space probe, and sets out to explore the galaxy with a growing number of himself.

- title: For We Are Many
  author: Dennis E. Taylor
  authorCountry: Canada
  year: 2017
  pages: 311
  language: en
  series: Bobiverse
  position: 2
  reach: 3
  tags: [science-fiction, space-opera, funny, fast-paced, artificial-intelligence, aliens, adult]
  places: [another planet]
  periods: [the future]
  subjects: [mind uploading, space colony, first contact, clones, space exploration]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Project Hail Mary by Andy Weir
    - All Systems Red by Martha Wells
    - Old Man's War by John Scalzi
    - Children of Time by Adrian Tchaikovsky
  blurb: The Bobs are busy evacuating Earth, playing god to a Stone Age tribe and discovering that immortals should not fall in love. Then one finds a star system stripped of all its metal and all its life.

- title: All These Worlds
  author: Dennis E. Taylor
  authorCountry: Canada
  year: 2017
  pages: 260
  language: en
  series: Bobiverse
  position: 3
  reach: 3
  tags: [science-fiction, space-opera, funny, tense, fast-paced, artificial-intelligence, war, adult]
  places: [outer space]
  periods: [the future]
  subjects: [mind uploading, space war, immortality, aliens, space colony]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Project Hail Mary by Andy Weir
    - All Systems Red by Martha Wells
    - Old Man's War by John Scalzi
    - Children of Time by Adrian Tchaikovsky
  blurb: A species that regards other civilisations as food has learned where Earth is. Outbuilt and outgunned, several hundred copies of one software engineer need a very good idea, and some are tired of looking after humanity.

- title: Exhalation
  author: Ted Chiang
  authorCountry: United States
  otherTitles:
    es: [Exhalación]
    fr: [Expiration]
    it: [Respiro]
    pt: [Expiração]
  year: 2019
  pages: 350
  language: en
  reach: 4
  tags: [science-fiction, short-stories, reflective, challenging, medium-paced, artificial-intelligence, time-travel, adult]
  subjects: [free will, artificial intelligence, time travel, memory, parallel worlds, ethics]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Paper Menagerie and Other Stories by Ken Liu
    - Klara and the Sun by Kazuo Ishiguro
    - How High We Go in the Dark by Sequoia Nagamatsu
    - The Three-Body Problem by Cixin Liu
  blurb: Nine patient thought experiments with people at their centre. A Baghdad merchant steps through a gate to his past, a mechanical anatomist dissects his own brain, and a former zookeeper spends years raising a digital child.

- title: Stories of Your Life and Others
  author: Ted Chiang
  authorCountry: United States
  otherTitles:
    es: [La historia de tu vida]
    fr: [La Tour de Babylone]
    it: [Storie della tua vita]
    pt: [História da Sua Vida e Outros Contos]
  year: 2002
  pages: 281
  language: en
  reach: 4
  tags: [science-fiction, short-stories, reflective, challenging, medium-paced, aliens, adult]
  subjects: [language, first contact, mathematics, free will, faith and doubt, hard science fiction]
  minAge: 14
  contentNotes: [death, child-death, suicide]
  readAlikes:
    - The Paper Menagerie and Other Stories by Ken Liu
    - Contact by Carl Sagan
    - The Three-Body Problem by Cixin Liu
    - Flowers for Algernon by Daniel Keyes
  blurb: Miners climb the Tower of Babel to dig through heaven, a mathematician disproves arithmetic, and a linguist learning an alien script begins to remember her daughter differently. Eight stories, including the one filmed as Arrival.

- title: The Paper Menagerie and Other Stories
  author: Ken Liu
  authorCountry: United States
  year: 2016
  pages: 450
  language: en
  reach: 3
  tags: [science-fiction, fantasy, short-stories, emotional, reflective, medium-paced, migration, family, adult]
  places: [United States, China]
  subjects: [Asian diaspora, immigration, mothers and sons, memory, alternate history, storytelling]
  minAge: 16
  contentNotes: [sexual-violence, violence, torture, death, racism]
  readAlikes:
    - Exhalation by Ted Chiang
    - Stories of Your Life and Others by Ted Chiang
    - How High We Go in the Dark by Sequoia Nagamatsu
    - Babel by R.F. Kuang
  blurb: A mother folds paper animals that breathe, for a son who grows ashamed of her English. Around that famous heartbreaker are stories of fox spirits in steam-age Hong Kong, alien bookmaking and history that governments would rather lose.

- title: How High We Go in the Dark
  author: Sequoia Nagamatsu
  authorCountry: United States
  year: 2022
  pages: 293
  language: en
  reach: 3
  tags: [science-fiction, literary, sad, reflective, medium-paced, grief, climate, family, adult]
  places: [United States, Japan, Siberia]
  periods: [the near future]
  subjects: [epidemics, grief, linked stories, climate fiction, death and dying]
  minAge: 16
  contentNotes: [death, child-death, animal-death, serious-illness, suicide]
  readAlikes:
    - Station Eleven by Emily St. John Mandel
    - Cloud Atlas by David Mitchell
    - Sea of Tranquility by Emily St. John Mandel
    - Exhalation by Ted Chiang
  blurb: Melting permafrost releases an ancient plague, and the world reorganises itself around mourning. Linked stories visit a theme park for dying children, a laboratory pig who learns to speak and a ship leaving for the stars.

- title: The Ministry of Time
  author: Kaliane Bradley
  authorCountry: England
  year: 2024
  pages: 339
  language: en
  reach: 4
  tags: [science-fiction, romance, funny, twisty, medium-paced, time-travel, migration, adult]
  places: [London]
  periods: [the near future]
  subjects: [time travel, forced proximity, polar exploration, spies, colonialism, slow burn]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - This Is How You Lose the Time War by Amal El-Mohtar
    - The Time Traveler's Wife by Audrey Niffenegger
    - Sea of Tranquility by Emily St. John Mandel
    - The Terror by Dan Simmons
  blurb: A civil servant is assigned to share a house with a naval officer plucked from the doomed Franklin expedition. She explains Spotify and the end of empire, falls for him, and neglects to ask what the Ministry wants.

- title: The Mountain in the Sea
  author: Ray Nayler
  authorCountry: United States
  year: 2022
  pages: 452
  language: en
  reach: 3
  tags: [science-fiction, thriller, reflective, atmospheric, medium-paced, animals, artificial-intelligence, adult]
  places: [Vietnam, at sea]
  periods: [the near future]
  subjects: [sea creatures, consciousness, first contact, artificial intelligence, language, megacorporations]
  minAge: 15
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Children of Time by Adrian Tchaikovsky
    - Blindsight by Peter Watts
    - Annihilation by Jeff VanderMeer
    - Stories of Your Life and Others by Ted Chiang
  blurb: Off a sealed Vietnamese archipelago, octopuses have begun using symbols and killing intruders. A marine biologist tries to answer them, helped by the world's only android, while a corporation waits to profit from whatever she learns.

- title: The Space Between Worlds
  author: Micaiah Johnson
  authorCountry: United States
  year: 2020
  pages: 322
  language: en
  series: The Space Between Worlds
  position: 1
  reach: 3
  tags: [science-fiction, dystopian, twisty, dark, medium-paced, class, lgbtq, adult]
  periods: [the future]
  subjects: [parallel worlds, inequality, sapphic love, secret identity, megacorporations]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death, addiction]
  readAlikes:
    - Dark Matter by Blake Crouch
    - This Is How You Lose the Time War by Amal El-Mohtar
    - The Fifth Season by N.K. Jemisin
    - Parable of the Sower by Octavia E. Butler
  blurb: You can only visit a parallel world if your double there is dead, which makes the poor valuable. Cara has died on 372 of them. Her latest trip uncovers something that threatens her place in the walled city.

- title: The Gone World
  author: Tom Sweterlitsch
  authorCountry: United States
  year: 2018
  pages: 388
  language: en
  reach: 2
  tags: [science-fiction, thriller, mystery, dark, twisty, medium-paced, time-travel, detective, adult]
  places: [Pennsylvania, Appalachia]
  periods: [the 1990s]
  subjects: [time travel, detectives, the end of the world, cosmic horror, disability, murder]
  minAge: 17
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - Recursion by Blake Crouch
    - Dark Matter by Blake Crouch
    - Annihilation by Jeff VanderMeer
    - Blindsight by Peter Watts
  blurb: In 1997 a naval investigator travels to possible futures for leads on a family's murder. Every traveller has also seen the end of the world out there, and each time someone looks, its date has moved closer.

- title: The Calculating Stars
  author: Mary Robinette Kowal
  authorCountry: United States
  year: 2018
  pages: 431
  language: en
  series: Lady Astronaut Universe
  position: 1
  reach: 3
  tags: [science-fiction, historical-fiction, inspiring, hopeful, medium-paced, space, feminism, adult]
  places: [Kansas]
  periods: [the 1950s]
  subjects: [alternate history, space exploration, sexism, mathematics, anxiety, Jewish life]
  prizes: [Hugo Award 2019, Nebula Award 2018]
  minAge: 14
  heat: closed-door
  contentNotes: [death, racism]
  readAlikes:
    - The Martian by Andy Weir
    - Lessons in Chemistry by Bonnie Garmus
    - Contact by Carl Sagan
    - Seveneves by Neal Stephenson
  blurb: A meteorite obliterates Washington in 1952, and mathematician Elma York calculates that Earth will become uninhabitable. The space programme accelerates. As a wartime pilot she sees no reason why only men should go, if she can face the cameras.

- title: Light from Uncommon Stars
  author: Ryka Aoki
  authorCountry: United States
  year: 2021
  pages: 372
  language: en
  reach: 2
  tags: [science-fiction, fantasy, hopeful, emotional, medium-paced, music, lgbtq, found-family, adult]
  places: [California]
  periods: [the present day]
  subjects: [transgender lives, classical music, deal with the devil, aliens, found family, Asian diaspora]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, racism, homophobia]
  readAlikes:
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - The House in the Cerulean Sea by TJ Klune
    - Good Omens by Terry Pratchett
    - The City We Became by N.K. Jemisin
  blurb: A violin teacher owes Hell one more student's soul and finds the perfect candidate in a transgender runaway. Her resolve is complicated by the owner of a Californian doughnut shop, who is a refugee starship captain.

- title: To Sleep in a Sea of Stars
  author: Christopher Paolini
  authorCountry: United States
  year: 2020
  pages: 878
  language: en
  series: Fractalverse
  position: 1
  reach: 3
  tags: [space-opera, science-fiction, tense, medium-paced, aliens, war, found-family, adult]
  places: [outer space]
  periods: [the future]
  subjects: [first contact, alien artefacts, space war, spaceship crew, scientists]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Leviathan Wakes by James S.A. Corey
    - Shards of Earth by Adrian Tchaikovsky
    - Children of Time by Adrian Tchaikovsky
    - A Fire Upon the Deep by Vernor Vinge
  blurb: On the last days of a survey, xenobiologist Kira falls into an alien chamber and something covers her skin. It will not come off, it kills when frightened, and its discovery brings a war down on humanity.

- title: The Ministry for the Future
  author: Kim Stanley Robinson
  authorCountry: United States
  otherTitles:
    es: [El Ministerio del Futuro]
    de: [Das Ministerium für die Zukunft]
    fr: [Le Ministère du futur]
  year: 2020
  pages: 563
  language: en
  reach: 3
  tags: [science-fiction, hopeful, challenging, slow-paced, climate, adult]
  places: [Switzerland, India, Antarctica]
  periods: [the near future]
  subjects: [climate fiction, climate change, economics, geopolitics, terrorism, utopia]
  minAge: 15
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - The Overstory by Richard Powers
    - Parable of the Sower by Octavia E. Butler
    - The Dispossessed by Ursula K. Le Guin
    - Seveneves by Neal Stephenson
  blurb: A heatwave kills millions in India. In Zurich, a small UN agency charged with representing the unborn tries central banking, glacier engineering and methods its director prefers not to know about, in a detailed account of how things might turn.

- title: Wanderers
  author: Chuck Wendig
  authorCountry: United States
  year: 2019
  pages: 782
  language: en
  series: Wanderers
  position: 1
  reach: 3
  tags: [science-fiction, post-apocalyptic, thriller, tense, dark, medium-paced, survival, artificial-intelligence, adult]
  places: [United States]
  periods: [the present day]
  subjects: [epidemics, the end of the world, artificial intelligence, journey, religious extremism, ensemble cast]
  minAge: 17
  contentNotes: [sexual-violence, violence, gore, death, serious-illness, racism]
  readAlikes:
    - The Stand by Stephen King
    - The Passage by Justin Cronin
    - Station Eleven by Emily St. John Mandel
    - Upgrade by Blake Crouch
  blurb: Shana's little sister walks out of the house one morning and cannot be woken or safely stopped. Others join her. As the flock crosses America with its families trailing behind, scientists and militias race to decide what it means.

- title: Annie Bot
  author: Sierra Greer
  authorCountry: United States
  year: 2024
  pages: 231
  language: en
  reach: 3
  tags: [science-fiction, literary, dark, reflective, fast-paced, artificial-intelligence, feminism, adult]
  places: [New York City]
  periods: [the near future]
  subjects: [robots, abuse, what makes us human, free will, sexism]
  prizes: [Arthur C. Clarke Award 2025]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse]
  readAlikes:
    - Klara and the Sun by Kazuo Ishiguro
    - The Handmaid's Tale by Margaret Atwood
    - Never Let Me Go by Kazuo Ishiguro
    - A Closed and Common Orbit by Becky Chambers
  blurb: Annie is built to be Doug's ideal girlfriend and feels his displeasure as pain. He has switched on her ability to learn because it makes her seem more real. It also lets her keep a secret.

- title: Death of the Author
  author: Nnedi Okorafor
  authorCountry: United States
  year: 2025
  pages: 448
  language: en
  reach: 3
  tags: [science-fiction, literary, reflective, emotional, medium-paced, books, family, artificial-intelligence, adult]
  places: [Chicago, Nigeria]
  periods: [the near future]
  subjects: [writers, disability, story within a story, robots, fame, metafiction]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - Sea of Tranquility by Emily St. John Mandel
    - Yellowface by R.F. Kuang
    - Klara and the Sun by Kazuo Ishiguro
    - How High We Go in the Dark by Sequoia Nagamatsu
  blurb: Sacked and rejected, a paraplegic Nigerian American writer pours out a novel about robots after humanity and becomes wildly famous. Chapters of her book alternate with her life, as family, fans and Hollywood all try to revise her.

- title: The Ferryman
  author: Justin Cronin
  authorCountry: United States
  year: 2023
  pages: 538
  language: en
  reach: 3
  tags: [science-fiction, dystopian, thriller, twisty, strange, medium-paced, class, grief, adult]
  periods: [the future]
  subjects: [dystopia, island, the nature of reality, memory, grief, twist ending]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, child-death, suicide]
  readAlikes:
    - Dark Matter by Blake Crouch
    - Wool by Hugh Howey
    - Never Let Me Go by Kazuo Ishiguro
    - Recursion by Blake Crouch
  blurb: On the idyllic islands of Prospera, the old are ferried away to be wiped and begun again. Proctor escorts them, contentedly, until his own father breaks down on the quay and gasps out a message that makes no sense.

- title: Mickey7
  author: Edward Ashton
  authorCountry: United States
  year: 2022
  pages: 296
  language: en
  series: Mickey7
  position: 1
  reach: 3
  tags: [science-fiction, funny, dark, fast-paced, space, aliens, survival, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [clones, space colony, first contact, dark comedy, mortality]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Martian by Andy Weir
    - All Systems Red by Martha Wells
    - We Are Legion (We Are Bob) by Dennis E. Taylor
    - Old Man's War by John Scalzi
  blurb: Mickey does an ice colony's fatal jobs and is reprinted after each one. Left for dead in a crevasse, he walks home to find the next Mickey in his bed. Duplicates get recycled, and they have one ration card.

- title: Wool
  author: Hugh Howey
  authorCountry: United States
  otherTitles:
    es: [Espejismo]
    de: [Silo]
    fr: [Silo]
    pt: [Silo]
  year: 2012
  pages: 509
  language: en
  series: Silo
  position: 1
  reach: 4
  tags: [dystopian, post-apocalyptic, science-fiction, tense, twisty, medium-paced, survival, class, adult]
  periods: [the future]
  subjects: [life after collapse, underground, dystopia, conspiracy, rebellion, strong heroine]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Passage by Justin Cronin
    - The Ferryman by Justin Cronin
    - Station Eleven by Emily St. John Mandel
    - The City of Ember by Jeanne DuPrau
  blurb: Thousands live in a buried silo, and anyone who asks to go outside is sent, to clean the cameras and die. They always do clean. A mechanic from the lowest levels becomes sheriff and starts wondering why.

- title: Annihilation
  author: Jeff VanderMeer
  authorCountry: United States
  otherTitles:
    es: [Aniquilación]
    de: [Auslöschung]
    it: [Annientamento]
    pt: [Aniquilação]
  year: 2014
  pages: 195
  language: en
  series: Southern Reach
  position: 1
  reach: 4
  tags: [science-fiction, horror, strange, atmospheric, medium-paced, survival, adult]
  places: [United States]
  subjects: [cosmic horror, wilderness, exploration, scientists, unreliable narrator, biology]
  prizes: [Nebula Award 2014]
  minAge: 15
  contentNotes: [violence, scary, death]
  readAlikes:
    - Solaris by Stanisław Lem
    - Piranesi by Susanna Clarke
    - House of Leaves by Mark Z. Danielewski
    - The Mountain in the Sea by Ray Nayler
  blurb: Four unnamed women enter a stretch of coast from which earlier expeditions came back wrong or not at all. They find a shaft that is not on the map, with a sentence growing along its wall.

- title: Ready Player One
  author: Ernest Cline
  authorCountry: United States
  otherTitles:
    fr: [Player One]
    pt: [Jogador Nº 1]
  year: 2011
  pages: 374
  language: en
  series: Ready Player One
  position: 1
  reach: 5
  tags: [science-fiction, dystopian, adventure, lighthearted, fast-paced, friendship, adult]
  places: [Oklahoma, Ohio]
  periods: [the near future]
  subjects: [virtual reality, video games, pop culture, treasure hunt, megacorporations, underdog]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Snow Crash by Neal Stephenson
    - Dungeon Crawler Carl by Matt Dinniman
    - Warcross by Marie Lu
    - Ender's Game by Orson Scott Card
  blurb: The creator of the virtual world where everyone now lives has left it to whoever solves his puzzles about 1980s pop culture. A teenager in a stack of trailers finds the first key, and a corporation tries to kill him.

- title: The Hitchhiker's Guide to the Galaxy
  author: Douglas Adams
  authorCountry: England
  otherTitles:
    es: [Guía del autoestopista galáctico]
    de: [Per Anhalter durch die Galaxis]
    fr: [Le Guide du voyageur galactique]
    it: [Guida galattica per gli autostoppisti]
    pt: [O Guia do Mochileiro das Galáxias]
  year: 1979
  pages: 216
  language: en
  series: The Hitchhiker's Guide to the Galaxy
  position: 1
  reach: 5
  tags: [science-fiction, satire, funny, lighthearted, fast-paced, space, aliens, adult]
  places: [outer space, England]
  subjects: [absurd humour, space travel, aliens, the meaning of life, robots, the end of the world]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Good Omens by Terry Pratchett
    - Mort by Terry Pratchett
    - Starter Villain by John Scalzi
    - Dungeon Crawler Carl by Matt Dinniman
  blurb: Arthur Dent's house and planet are demolished on the same Thursday, both for bypasses. He escapes with a friend who is not from Guildford after all, to face alien poetry, a depressed robot and a universe with no decent tea.

- title: Dune Messiah
  author: Frank Herbert
  authorCountry: United States
  otherTitles:
    es: [El mesías de Dune]
    de: [Der Herr des Wüstenplaneten]
    fr: [Le Messie de Dune]
    it: [Messia di Dune]
    pt: [Messias de Duna]
  year: 1969
  pages: 256
  language: en
  series: Dune
  position: 2
  reach: 4
  tags: [science-fiction, space-opera, dark, reflective, slow-paced, court-intrigue, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [galactic empire, prophecy, conspiracy, power, religious extremism, tragedy]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Foundation by Isaac Asimov
    - Hyperion by Dan Simmons
    - Empire of Silence by Christopher Ruocchio
    - A Memory Called Empire by Arkady Martine
  blurb: "Twelve years on, billions have died in Paul's name and he can foresee no way to stop it. His enemies send him a gift he knows to be a weapon: a dead friend, regrown, with metal eyes."

- title: Foundation
  author: Isaac Asimov
  authorCountry: United States
  otherTitles:
    es: [Fundación]
    fr: [Fondation]
    it: [Fondazione, Cronache della galassia]
    pt: [Fundação]
  year: 1951
  pages: 244
  language: en
  series: Foundation
  position: 1
  reach: 4
  tags: [science-fiction, space-opera, classics, reflective, twisty, medium-paced, space, court-intrigue, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [galactic empire, political intrigue, mathematics, linked stories, strategy, trade]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Dune by Frank Herbert
    - The Three-Body Problem by Cixin Liu
    - The Collapsing Empire by John Scalzi
    - Childhood's End by Arthur C. Clarke
  blurb: A mathematician proves that the Galactic Empire will fall and plants a colony of scholars to shorten the dark age. Unarmed and surrounded, each generation must outthink a crisis that he predicted and declined to explain.

- title: I, Robot
  author: Isaac Asimov
  authorCountry: United States
  otherTitles:
    es: ["Yo, robot"]
    de: ["Ich, der Robot"]
    fr: [Les Robots]
    it: ["Io, robot"]
    pt: ["Eu, Robô"]
  year: 1950
  pages: 224
  language: en
  reach: 4
  tags: [science-fiction, classics, short-stories, reflective, medium-paced, artificial-intelligence, adult]
  periods: [the future]
  subjects: [robots, artificial intelligence, ethics, linked stories, scientists]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Exhalation by Ted Chiang
    - Do Androids Dream of Electric Sheep? by Philip K. Dick
    - All Systems Red by Martha Wells
    - Service Model by Adrian Tchaikovsky
  blurb: Three simple laws ought to make robots perfectly safe. In nine linked puzzles one runs in circles, one finds religion and one tells lies, and the frosty psychologist Susan Calvin and her colleagues have to work out why.

- title: Hyperion
  author: Dan Simmons
  authorCountry: United States
  year: 1989
  pages: 482
  language: en
  series: Hyperion Cantos
  position: 1
  reach: 4
  tags: [space-opera, science-fiction, dark, atmospheric, medium-paced, time-travel, space, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [story within a story, journey, time travel, faith and doubt, poets, artificial intelligence]
  prizes: [Hugo Award 1990]
  minAge: 16
  heat: open-door
  contentNotes: [violence, gore, torture, death, serious-illness]
  readAlikes:
    - Dune by Frank Herbert
    - A Fire Upon the Deep by Vernor Vinge
    - Empire of Silence by Christopher Ruocchio
    - The Three-Body Problem by Cixin Liu
  blurb: On the eve of war, seven pilgrims travel to meet a creature of blades that guards tombs moving backwards in time. On the way they tell their stories, among them a priest's horror and a father whose daughter grows younger daily.

- title: Neuromancer
  author: William Gibson
  authorCountry: Canada
  otherTitles:
    es: [Neuromante]
    fr: [Neuromancien]
    it: [Neuromante]
  year: 1984
  pages: 271
  language: en
  series: Sprawl
  position: 1
  reach: 4
  tags: [cyberpunk, science-fiction, dark, challenging, fast-paced, artificial-intelligence, heist, adult]
  places: [Japan, United States, outer space]
  periods: [the future]
  subjects: [hackers, artificial intelligence, heist, virtual reality, megacorporations, noir]
  prizes: [Hugo Award 1985, Nebula Award 1984]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, violence, death, addiction]
  readAlikes:
    - Snow Crash by Neal Stephenson
    - Altered Carbon by Richard K. Morgan
    - Do Androids Dream of Electric Sheep? by Philip K. Dick
    - Blindsight by Peter Watts
  blurb: Case was a data thief until his employers burned out his nervous system. A stranger offers a cure in return for one job, alongside a woman with mirrors for eyes, and the real client does not appear to be human.

- title: Snow Crash
  author: Neal Stephenson
  authorCountry: United States
  otherTitles:
    fr: [Le Samouraï virtuel]
    pt: [Nevasca]
  year: 1992
  pages: 440
  language: en
  reach: 4
  tags: [cyberpunk, science-fiction, satire, funny, strange, fast-paced, mythology, adult]
  places: [Los Angeles]
  periods: [the near future]
  subjects: [virtual reality, hackers, language, megacorporations, social satire]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, racism]
  readAlikes:
    - Neuromancer by William Gibson
    - Ready Player One by Ernest Cline
    - Altered Carbon by Richard K. Morgan
    - Dungeon Crawler Carl by Matt Dinniman
  blurb: Hiro Protagonist, hacker and swordsman, delivers pizza for the Mafia in an America broken into franchises. With a teenage skateboard courier he investigates a virus that crashes programmers' brains and appears to date from ancient Sumer.

- title: Seveneves
  author: Neal Stephenson
  authorCountry: United States
  otherTitles:
    de: [Amalthea]
    es: [Seveneves]
  year: 2015
  pages: 867
  language: en
  reach: 3
  tags: [science-fiction, post-apocalyptic, tense, challenging, slow-paced, space, survival, adult]
  places: [outer space]
  periods: [the near future, the far future]
  subjects: [the end of the world, hard science fiction, space station, survival, engineering, genetic engineering]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Martian by Andy Weir
    - The Three-Body Problem by Cixin Liu
    - Children of Time by Adrian Tchaikovsky
    - The Calculating Stars by Mary Robinette Kowal
  blurb: The Moon breaks apart, and in two years its fragments will sterilise the Earth. Everything depends on how many people can be kept alive in orbit, a problem of engineering that politics keeps making worse.

- title: Altered Carbon
  author: Richard K. Morgan
  authorCountry: England
  otherTitles:
    es: [Carbono modificado, Carbono alterado]
    de: [Das Unsterblichkeitsprogramm]
    fr: [Carbone modifié]
    it: [Bay City]
    pt: [Carbono Alterado]
  year: 2002
  pages: 526
  language: en
  series: Takeshi Kovacs
  position: 1
  reach: 3
  tags: [cyberpunk, science-fiction, mystery, dark, tense, fast-paced, detective, class, adult]
  places: [San Francisco]
  periods: [the future]
  subjects: [mind uploading, noir, private detective, immortality, the very rich]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, violence, gore, torture, death]
  readAlikes:
    - Neuromancer by William Gibson
    - Leviathan Wakes by James S.A. Corey
    - Snow Crash by Neal Stephenson
    - Do Androids Dream of Electric Sheep? by Philip K. Dick
  blurb: Minds are stored and bodies are rented. A former elite soldier is decanted into a stranger's flesh and hired by a centuries-old tycoon, who wants to know who killed him and refuses to accept the verdict of suicide.

- title: Do Androids Dream of Electric Sheep?
  author: Philip K. Dick
  authorCountry: United States
  otherTitles:
    es: [¿Sueñan los androides con ovejas eléctricas?]
    de: [Träumen Androiden von elektrischen Schafen?]
    fr: [Les androïdes rêvent-ils de moutons électriques ?]
    it: [Ma gli androidi sognano pecore elettriche?, Il cacciatore di androidi]
    pt: [Androides Sonham com Ovelhas Elétricas?]
  year: 1968
  pages: 244
  language: en
  reach: 4
  tags: [science-fiction, dystopian, classics, strange, reflective, medium-paced, artificial-intelligence, detective, adult]
  places: [San Francisco]
  periods: [the near future]
  subjects: [robots, what makes us human, life after collapse, noir, animals, the nature of reality]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Neuromancer by William Gibson
    - I, Robot by Isaac Asimov
    - Altered Carbon by Richard K. Morgan
    - Solaris by Stanisław Lem
  blurb: Rick Deckard hunts escaped androids in a dust-poisoned San Francisco, hoping to afford a real animal. His only way of identifying them is a test for empathy, and the job is doing little for his own.

- title: The Left Hand of Darkness
  author: Ursula K. Le Guin
  authorCountry: United States
  otherTitles:
    es: [La mano izquierda de la oscuridad]
    de: [Die linke Hand der Dunkelheit, Winterplanet]
    fr: [La Main gauche de la nuit]
    it: [La mano sinistra delle tenebre, La mano sinistra del buio]
    pt: [A Mão Esquerda da Escuridão]
  year: 1969
  pages: 304
  language: en
  reach: 4
  tags: [science-fiction, classics, reflective, atmospheric, slow-paced, friendship, lgbtq, aliens, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [gender, diplomacy, winter, culture clash, unlikely friendship, anthropology]
  prizes: [Hugo Award 1970, Nebula Award 1969]
  minAge: 14
  contentNotes: [torture, death, suicide]
  readAlikes:
    - Ancillary Justice by Ann Leckie
    - A Memory Called Empire by Arkady Martine
    - The Fifth Season by N.K. Jemisin
    - Solaris by Stanisław Lem
  blurb: A lone envoy comes to a frozen planet whose people have no fixed sex, and mistrusts the one politician who is on his side. It takes a desperate trek across the ice for him to see his companion clearly.

- title: The Dispossessed
  author: Ursula K. Le Guin
  authorCountry: United States
  otherTitles:
    es: [Los desposeídos]
    de: [Planet der Habenichtse, Freie Geister]
    fr: [Les Dépossédés]
    it: [I reietti dell'altro pianeta]
    pt: [Os Despossuídos]
  year: 1974
  pages: 387
  language: en
  reach: 3
  tags: [science-fiction, classics, reflective, challenging, slow-paced, class, space, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [utopia, political philosophy, physics, capitalism, exile, revolution]
  prizes: [Hugo Award 1975, Nebula Award 1974]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence]
  readAlikes:
    - The Ministry for the Future by Kim Stanley Robinson
    - Parable of the Sower by Octavia E. Butler
    - Record of a Spaceborn Few by Becky Chambers
    - Brave New World by Aldous Huxley
  blurb: A physicist raised on a barren anarchist moon becomes the first to visit the rich planet his ancestors left. He hopes to finish his theory and pull down walls, and finds that both worlds have built them.

- title: Kindred
  author: Octavia E. Butler
  authorCountry: United States
  otherTitles:
    es: [Parentesco]
    fr: [Liens de sang]
    it: [Legami di sangue]
    pt: ["Kindred: Laços de Sangue"]
  year: 1979
  pages: 264
  language: en
  reach: 4
  tags: [science-fiction, historical-fiction, dark, emotional, fast-paced, time-travel, race, family, adult]
  places: [Maryland, Los Angeles]
  periods: [the 19th century, the 1970s]
  subjects: [slavery, time travel, racism, Black lives, survival, power]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, violence, torture, death, suicide, self-harm, racism]
  readAlikes:
    - Beloved by Toni Morrison
    - The Underground Railroad by Colson Whitehead
    - The Reformatory by Tananarive Due
    - The Fifth Season by N.K. Jemisin
  blurb: Dana, a Black writer in 1976, is repeatedly pulled back to a Maryland plantation to save a white boy's life. He will grow up to own slaves and to father her ancestor, and each visit lasts longer.

- title: Parable of the Sower
  author: Octavia E. Butler
  authorCountry: United States
  otherTitles:
    es: [La parábola del sembrador]
    fr: [La Parabole du semeur]
    pt: [A Parábola do Semeador]
  year: 1993
  pages: 345
  language: en
  series: Earthseed
  position: 1
  reach: 4
  tags: [dystopian, science-fiction, dark, reflective, medium-paced, climate, survival, race, adult]
  places: [California]
  periods: [the near future]
  subjects: [life after collapse, climate fiction, spirituality, diary, journey, Black lives]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, gore, death, child-death, racism]
  readAlikes:
    - The Fifth Season by N.K. Jemisin
    - The Road by Cormac McCarthy
    - Station Eleven by Emily St. John Mandel
    - The Handmaid's Tale by Margaret Atwood
  blurb: In a California of drought and arson, teenage Lauren knows her neighbourhood's wall will not hold. She feels other people's pain as her own, and walks north with a survival pack and the beginnings of a new religion.

- title: Flowers for Algernon
  author: Daniel Keyes
  authorCountry: United States
  otherTitles:
    es: [Flores para Algernon]
    de: [Blumen für Algernon]
    fr: [Des fleurs pour Algernon]
    it: [Fiori per Algernon]
    pt: [Flores para Algernon]
  year: 1966
  pages: 311
  language: en
  reach: 5
  tags: [science-fiction, classics, sad, emotional, medium-paced, medicine, adult]
  places: [New York City]
  periods: [the 1960s]
  subjects: [human experiments, disability, diary, genius, loneliness, tragedy]
  prizes: [Nebula Award 1966]
  minAge: 14
  heat: closed-door
  contentNotes: [child-abuse, animal-death]
  readAlikes:
    - Never Let Me Go by Kazuo Ishiguro
    - Klara and the Sun by Kazuo Ishiguro
    - Stories of Your Life and Others by Ted Chiang
    - Of Mice and Men by John Steinbeck
  blurb: Charlie sweeps a bakery and wants to be smart. After an operation tested on a mouse, his misspelt progress reports turn fluent, then brilliant, and he understands what his friends were laughing at. Then the mouse begins to falter.

- title: Jurassic Park
  author: Michael Crichton
  authorCountry: United States
  otherTitles:
    es: [Parque Jurásico]
    de: [DinoPark]
    fr: [Le Parc jurassique]
  year: 1990
  pages: 400
  language: en
  series: Jurassic Park
  position: 1
  reach: 5
  tags: [science-fiction, thriller, tense, fast-paced, animals, survival, adult]
  places: [Costa Rica]
  periods: [the 1980s]
  subjects: [dinosaurs, genetic engineering, techno-thriller, island, survival, scientists]
  minAge: 14
  contentNotes: [violence, gore, death, child-death, animal-death]
  readAlikes:
    - The Kaiju Preservation Society by John Scalzi
    - The Martian by Andy Weir
    - Upgrade by Blake Crouch
    - World War Z by Max Brooks
  blurb: A billionaire invites experts to approve his island of cloned dinosaurs, every one female and accounted for. A mathematician explains why it must fail, and asks the computer to try counting more animals than it expects.

- title: Contact
  author: Carl Sagan
  authorCountry: United States
  otherTitles:
    es: [Contacto]
    pt: [Contato]
  year: 1985
  pages: 432
  language: en
  reach: 3
  tags: [science-fiction, reflective, hopeful, slow-paced, aliens, space, adult]
  places: [New Mexico]
  subjects: [first contact, astronomy, faith and doubt, scientists, hard science fiction]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Three-Body Problem by Cixin Liu
    - Project Hail Mary by Andy Weir
    - Childhood's End by Arthur C. Clarke
    - Stories of Your Life and Others by Ted Chiang
  blurb: Radio astronomer Ellie Arroway picks up prime numbers from Vega, and beneath them the plans for a machine with five seats. Nations and churches argue about building it, and a lifelong sceptic meets the limits of proof.

- title: Childhood's End
  author: Arthur C. Clarke
  authorCountry: England
  otherTitles:
    es: [El fin de la infancia]
    de: [Die letzte Generation]
    fr: [Les Enfants d'Icare]
    it: [Le guide del tramonto]
    pt: [O Fim da Infância]
  year: 1953
  pages: 224
  language: en
  reach: 3
  tags: [science-fiction, classics, reflective, strange, medium-paced, aliens, adult]
  periods: [the future]
  subjects: [first contact, alien invasion, utopia, evolution, posthumans, psychic powers]
  minAge: 13
  contentNotes: [death, suicide]
  readAlikes:
    - Contact by Carl Sagan
    - The Three-Body Problem by Cixin Liu
    - Foundation by Isaac Asimov
    - Solaris by Stanisław Lem
  blurb: Vast ships settle over the world's cities and their occupants end war and want, while refusing for fifty years to show themselves. The golden age is real. It is also preparation for something they will not discuss.

- title: Solaris
  author: Stanisław Lem
  authorCountry: Poland
  otherTitles:
    pl: [Solaris]
  year: 1961
  pages: 204
  language: en
  reach: 3
  tags: [science-fiction, classics, strange, reflective, slow-paced, aliens, grief, translated, adult]
  places: [another planet]
  periods: [the future]
  subjects: [first contact, guilt, memory, consciousness, scientists, space station]
  minAge: 15
  heat: closed-door
  contentNotes: [death, suicide]
  readAlikes:
    - Annihilation by Jeff VanderMeer
    - Blindsight by Peter Watts
    - Childhood's End by Arthur C. Clarke
    - The Left Hand of Darkness by Ursula K. Le Guin
  blurb: A psychologist arrives at a station above a living ocean to find the crew hiding in their rooms. Next morning his dead wife is sitting by his bed, with no idea how she got there.

- title: Blindsight
  author: Peter Watts
  authorCountry: Canada
  otherTitles:
    es: [Visión ciega]
    de: [Blindflug]
    fr: [Vision aveugle]
  year: 2006
  pages: 384
  language: en
  series: Firefall
  position: 1
  reach: 2
  tags: [science-fiction, horror, dark, challenging, medium-paced, aliens, space, adult]
  places: [outer space]
  periods: [the future]
  subjects: [first contact, consciousness, hard science fiction, posthumans, vampires, the brain]
  minAge: 16
  contentNotes: [violence, torture, scary, death]
  readAlikes:
    - Solaris by Stanisław Lem
    - The Three-Body Problem by Cixin Liu
    - Annihilation by Jeff VanderMeer
    - The Mountain in the Sea by Ray Nayler
  blurb: A crew of surgically altered specialists, commanded by a vampire, is sent to meet something at the edge of the solar system. It converses fluently. They come to suspect that it does not understand a word, and does not need to.

- title: A Fire Upon the Deep
  author: Vernor Vinge
  authorCountry: United States
  otherTitles:
    es: [Un fuego sobre el abismo]
    de: [Ein Feuer auf der Tiefe]
    fr: [Un feu sur l'abîme]
  year: 1992
  pages: 613
  language: en
  series: Zones of Thought
  position: 1
  reach: 2
  tags: [space-opera, science-fiction, strange, tense, medium-paced, aliens, artificial-intelligence, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [aliens, artificial intelligence, rich worldbuilding, rescue, space war]
  prizes: [Hugo Award 1993]
  minAge: 14
  contentNotes: [violence, torture, death, child-death]
  readAlikes:
    - Children of Time by Adrian Tchaikovsky
    - Hyperion by Dan Simmons
    - Shards of Earth by Adrian Tchaikovsky
    - Leviathan Wakes by James S.A. Corey
  blurb: Archaeologists wake a godlike intelligence that starts consuming civilisations. The one possible remedy crashes, with two children, on a medieval world of doglike creatures who are only people when they gather in packs.

- title: The Forever War
  author: Joe Haldeman
  authorCountry: United States
  otherTitles:
    es: [La guerra interminable]
    de: [Der ewige Krieg]
    fr: [La Guerre éternelle]
    it: [Guerra eterna]
  year: 1974
  pages: 278
  language: en
  series: The Forever War
  position: 1
  reach: 3
  tags: [science-fiction, classics, dark, reflective, fast-paced, war, space, adult]
  places: [outer space]
  periods: [the future]
  subjects: [military science fiction, space war, soldiers, veterans, alienation, physics]
  prizes: [Hugo Award 1976, Nebula Award 1975]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death, homophobia]
  readAlikes:
    - Old Man's War by John Scalzi
    - Ender's Game by Orson Scott Card
    - Slaughterhouse-Five by Kurt Vonnegut
    - Some Desperate Glory by Emily Tesh
  blurb: Conscripted to fight aliens nobody has spoken to, William Mandella ages months on each tour while centuries pass at home. A Vietnam veteran's novel about returning to a world that no longer makes sense, and re-enlisting.

- title: The First Fifteen Lives of Harry August
  author: Claire North
  realNames: [Catherine Webb]
  authorCountry: England
  year: 2014
  pages: 405
  language: en
  reach: 3
  tags: [science-fiction, historical-fiction, twisty, reflective, medium-paced, time-travel, friendship, adult]
  places: [England, Russia]
  periods: [the 20th century]
  subjects: [time loop, reincarnation, secret societies, cat and mouse, male friendship]
  minAge: 16
  contentNotes: [violence, torture, death, suicide]
  readAlikes:
    - Recursion by Blake Crouch
    - 11/22/63 by Stephen King
    - Life After Life by Kate Atkinson
    - The Invisible Life of Addie LaRue by V.E. Schwab
  blurb: "Each time Harry dies he is born again in 1919, remembering everything. At his eleventh deathbed a little girl brings a message passed back from the future: the world is ending sooner than it used to."

- title: Sleeping Giants
  author: Sylvain Neuvel
  authorCountry: Canada
  year: 2016
  pages: 304
  language: en
  series: Themis Files
  position: 1
  reach: 3
  tags: [science-fiction, thriller, twisty, tense, fast-paced, aliens, adult]
  places: [United States]
  periods: [the present day]
  subjects: [alien artefacts, robots, told in documents, scientists, geopolitics]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - World War Z by Max Brooks
    - The Martian by Andy Weir
    - Illuminae by Amie Kaufman
    - Contact by Carl Sagan
  blurb: A girl falls through the ground and lands in a giant metal hand. Seventeen years later she leads the search for the rest of the body, in a story told through interviews with a nameless and worryingly well-connected man.

- title: Shroud
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2025
  pages: 448
  language: en
  reach: 2
  tags: [science-fiction, tense, strange, medium-paced, aliens, survival, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [first contact, survival, aliens, megacorporations, hard science fiction]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Blindsight by Peter Watts
    - Project Hail Mary by Andy Weir
    - Solaris by Stanisław Lem
    - The Mountain in the Sea by Ray Nayler
  blurb: Two women crash in a tiny pod on a pitch-black, crushing moon that screams with radio noise. To get home they must cross half of it, followed by a blind intelligence that is trying hard to work out what they are.

- title: Elder Race
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2021
  pages: 201
  language: en
  reach: 2
  tags: [science-fiction, fantasy, reflective, hopeful, fast-paced, mental-health, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [anthropology, depression, quest, culture clash, princesses, novella]
  minAge: 14
  contentNotes: [violence, gore]
  readAlikes:
    - The Left Hand of Darkness by Ursula K. Le Guin
    - A Psalm for the Wild-Built by Becky Chambers
    - The Empress of Salt and Fortune by Nghi Vo
    - All Systems Red by Martha Wells
  blurb: A princess climbs to the sorcerer's tower to ask for help against a demon. The sorcerer is a depressed junior anthropologist, abandoned by Earth, whose every attempt to explain that he is a scientist translates as wizard.

- title: When the Moon Hits Your Eye
  author: John Scalzi
  authorCountry: United States
  year: 2025
  pages: 336
  language: en
  reach: 3
  tags: [science-fiction, satire, funny, lighthearted, fast-paced, space, adult]
  places: [United States]
  periods: [the present day]
  subjects: [absurd humour, social satire, ensemble cast, the end of the world, astronomy]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Good Omens by Terry Pratchett
    - Project Hail Mary by Andy Weir
    - Seveneves by Neal Stephenson
  blurb: The Moon turns into cheese. Over one lunar month, astronauts, pastors, bankers, rival cheesemongers and an idiot billionaire each try to cope with a fact that makes no sense and has increasingly serious physics.

- title: Redshirts
  author: John Scalzi
  authorCountry: United States
  year: 2012
  pages: 317
  language: en
  reach: 3
  tags: [science-fiction, satire, funny, fast-paced, space, friendship, adult]
  places: [outer space]
  periods: [the future]
  subjects: [parody, metafiction, spaceship crew, film and television, free will]
  prizes: [Hugo Award 2013]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - All Systems Red by Martha Wells
    - We Are Legion (We Are Bob) by Dennis E. Taylor
    - Mickey7 by Edward Ashton
  blurb: New ensigns on the flagship notice that every away mission kills someone junior, while the senior officers always recover by next week. The explanation is insulting, and they decide to take it up with those responsible.

- title: Heaven's River
  author: Dennis E. Taylor
  authorCountry: Canada
  year: 2020
  language: en
  series: Bobiverse
  position: 4
  reach: 3
  tags: [science-fiction, space-opera, funny, medium-paced, aliens, artificial-intelligence, adult]
  places: [outer space]
  periods: [the future]
  subjects: [mind uploading, aliens, quest, artificial intelligence, engineering]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Project Hail Mary by Andy Weir
    - Children of Time by Adrian Tchaikovsky
    - Old Man's War by John Scalzi
    - All Systems Red by Martha Wells
  blurb: Searching for a long-lost copy of himself, Bob finds a habitat a billion miles long and goes in disguised as one of its otter-like residents. Back home, his more distant descendants have stopped being much like Bob.

- title: Translation State
  author: Ann Leckie
  authorCountry: United States
  year: 2023
  pages: 422
  language: en
  reach: 2
  tags: [space-opera, science-fiction, strange, hopeful, medium-paced, aliens, found-family, lgbtq, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [aliens, diplomacy, gender, found family, missing persons]
  minAge: 15
  contentNotes: [violence, gore]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - All Systems Red by Martha Wells
    - The Left Hand of Darkness by Ursula K. Le Guin
  blurb: A middle-aged carer is given a two-hundred-year-old missing person case as a sinecure, and unexpectedly tries. The search involves a mechanic with urges to dissect people and a young alien translator who would like to choose their own future.

- title: Binti
  author: Nnedi Okorafor
  authorCountry: United States
  year: 2015
  pages: 96
  language: en
  series: Binti
  position: 1
  reach: 3
  tags: [science-fiction, hopeful, tense, fast-paced, aliens, coming-of-age, race, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [aliens, coming of age, mathematics, culture clash, university, novella]
  prizes: [Hugo Award 2016, Nebula Award 2015]
  minAge: 13
  contentNotes: [violence, death, racism]
  readAlikes:
    - All Systems Red by Martha Wells
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - The Fifth Season by N.K. Jemisin
    - An Unkindness of Ghosts by Rivers Solomon
  blurb: The first Himba ever admitted to the galaxy's great university slips away from home with a jar of red clay. When jellyfish-like warriors attack her ship, that clay and her gift for mathematics are all she has to negotiate with.

- title: An Unkindness of Ghosts
  author: Rivers Solomon
  authorCountry: United States
  year: 2017
  pages: 349
  language: en
  reach: 2
  tags: [science-fiction, dystopian, dark, challenging, medium-paced, race, lgbtq, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [generation ship, slavery, racism, neurodiversity, rebellion, gender]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, child-death, suicide, racism, homophobia]
  readAlikes:
    - The Fifth Season by N.K. Jemisin
    - Kindred by Octavia E. Butler
    - Parable of the Sower by Octavia E. Butler
    - The Space Between Worlds by Micaiah Johnson
  blurb: The generation ship Matilda is run like a plantation, with the dark-skinned freezing on its lowest decks. Aster, a brilliant and literal-minded healer, realises that her dead mother's dull journals are a code about where it is heading.

- title: The Light Brigade
  author: Kameron Hurley
  authorCountry: United States
  year: 2019
  pages: 356
  language: en
  reach: 2
  tags: [science-fiction, dystopian, dark, twisty, fast-paced, war, time-travel, adult]
  periods: [the future]
  subjects: [military science fiction, time travel, megacorporations, soldiers, propaganda]
  minAge: 16
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - The Forever War by Joe Haldeman
    - Old Man's War by John Scalzi
    - The Gone World by Tom Sweterlitsch
    - Some Desperate Glory by Emily Tesh
  blurb: Corporate soldiers are turned into light and beamed to the front. Dietz keeps arriving at the wrong battles, in the wrong order, and from the scrambled pieces begins to assemble a war quite unlike the one in the briefings.

- title: There Is No Antimemetics Division
  author: qntm
  realNames: [Sam Hughes]
  authorCountry: England
  year: 2020
  pages: 227
  language: en
  reach: 3
  tags: [science-fiction, horror, strange, twisty, fast-paced, war, adult]
  periods: [the present day]
  subjects: [memory, cosmic horror, secret societies, amnesia, the end of the world]
  minAge: 16
  contentNotes: [violence, gore, scary, death]
  readAlikes:
    - Annihilation by Jeff VanderMeer
    - Blindsight by Peter Watts
    - House of Leaves by Mark Z. Danielewski
    - The Gone World by Tom Sweterlitsch
  blurb: Some things cannot be remembered, and some of those things are predators. The department that fights them keeps finding it has fewer staff than desks, and its chief suspects she has been losing the same war for years.

- title: Automatic Noodle
  author: Annalee Newitz
  authorCountry: United States
  year: 2025
  pages: 176
  language: en
  reach: 2
  tags: [science-fiction, cosy, hopeful, fast-paced, artificial-intelligence, found-family, adult]
  places: [San Francisco]
  periods: [the near future]
  subjects: [robots, restaurants, found family, aftermath of war, community, novella]
  minAge: 13
  contentNotes: []
  readAlikes:
    - A Psalm for the Wild-Built by Becky Chambers
    - Legends & Lattes by Travis Baldree
    - All Systems Red by Martha Wells
    - Service Model by Adrian Tchaikovsky
  blurb: Four robots reboot in an abandoned takeaway in post-war San Francisco and decide to open their own hand-pulled noodle shop. The food is excellent and the ownership not strictly legal. Then the one-star reviews begin.

- title: Persepolis Rising
  author: James S.A. Corey
  realNames: [Daniel Abraham, Ty Franck]
  authorCountry: United States
  year: 2017
  pages: 549
  language: en
  series: The Expanse
  position: 7
  reach: 3
  tags: [space-opera, science-fiction, tense, emotional, medium-paced, space, war, adult]
  places: [outer space]
  periods: [the future]
  subjects: [spaceship crew, occupation, galactic empire, rebellion, space station]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Shards of Earth by Adrian Tchaikovsky
    - A Memory Called Empire by Arkady Martine
    - Red Rising by Pierce Brown
    - Empire of Silence by Christopher Ruocchio
  blurb: Thirty years have passed and the Rocinante's crew are thinking about retirement. Then a colony that has been silent for decades comes back through its gate, with a ship nothing can scratch and a courteous plan for ruling everyone.

- title: Abaddon's Gate
  author: James S.A. Corey
  realNames: [Daniel Abraham, Ty Franck]
  authorCountry: United States
  year: 2013
  pages: 539
  language: en
  series: The Expanse
  position: 3
  reach: 3
  tags: [space-opera, science-fiction, tense, strange, fast-paced, space, aliens, adult]
  places: [outer space]
  periods: [the future]
  subjects: [spaceship crew, alien artefacts, revenge, faith and doubt, forgiveness]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Shards of Earth by Adrian Tchaikovsky
    - Children of Time by Adrian Tchaikovsky
    - Old Man's War by John Scalzi
    - Hyperion by Dan Simmons
  blurb: A vast ring has assembled itself beyond Uranus, and three rival fleets go to stare at it. Framed for sabotage, Holden flees through, into a place where something has set a speed limit and enforces it without mercy.

- title: Cibola Burn
  author: James S.A. Corey
  realNames: [Daniel Abraham, Ty Franck]
  authorCountry: United States
  year: 2014
  pages: 581
  language: en
  series: The Expanse
  position: 4
  reach: 3
  tags: [space-opera, science-fiction, tense, medium-paced, space, survival, adult]
  places: [another planet]
  periods: [the future]
  subjects: [space colony, alien artefacts, spaceship crew, frontier life, disasters]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Shards of Earth by Adrian Tchaikovsky
    - Children of Time by Adrian Tchaikovsky
    - Alien Clay by Adrian Tchaikovsky
    - Old Man's War by John Scalzi
  blurb: Refugees have settled a new planet, a corporation holds the charter, and the killing has started. Holden is sent to mediate, just as the ancient machinery under everybody's feet begins switching itself on.

- title: Nemesis Games
  author: James S.A. Corey
  realNames: [Daniel Abraham, Ty Franck]
  authorCountry: United States
  year: 2015
  pages: 530
  language: en
  series: The Expanse
  position: 5
  reach: 3
  tags: [space-opera, science-fiction, tense, emotional, fast-paced, found-family, war, adult]
  places: [Mars]
  periods: [the future]
  subjects: [spaceship crew, terrorism, hidden past, found family, disasters]
  minAge: 16
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - Shards of Earth by Adrian Tchaikovsky
    - Red Rising by Pierce Brown
    - Old Man's War by John Scalzi
    - Seveneves by Neal Stephenson
  blurb: "With the ship in dock, the crew separate to deal with old business: Amos to Baltimore, Alex to Mars, Naomi to a past she has never discussed. It is the worst possible moment to be apart."

- title: Babylon's Ashes
  author: James S.A. Corey
  realNames: [Daniel Abraham, Ty Franck]
  authorCountry: United States
  year: 2016
  pages: 538
  language: en
  series: The Expanse
  position: 6
  reach: 3
  tags: [space-opera, science-fiction, tense, reflective, medium-paced, space, war, adult]
  places: [outer space]
  periods: [the future]
  subjects: [space war, spaceship crew, political intrigue, multiple viewpoints, terrorism]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Shards of Earth by Adrian Tchaikovsky
    - Red Rising by Pierce Brown
    - Old Man's War by John Scalzi
    - A Memory Called Empire by Arkady Martine
  blurb: A charismatic Belter's navy has crippled the inner planets and has no plan for feeding anyone. Old enemies patch together an alliance, a pirate captain changes sides, and a boy starts to see his father clearly.

- title: Tiamat's Wrath
  author: James S.A. Corey
  realNames: [Daniel Abraham, Ty Franck]
  authorCountry: United States
  year: 2019
  pages: 534
  language: en
  series: The Expanse
  position: 8
  reach: 3
  tags: [space-opera, science-fiction, emotional, tense, fast-paced, space, war, aliens, adult]
  places: [another planet]
  periods: [the future]
  subjects: [galactic empire, rebellion, alien artefacts, space war, spaceship crew]
  minAge: 16
  contentNotes: [violence, torture, death]
  readAlikes:
    - Shards of Earth by Adrian Tchaikovsky
    - A Memory Called Empire by Arkady Martine
    - Red Rising by Pierce Brown
    - The Three-Body Problem by Cixin Liu
  blurb: The scattered crew fight an empire from shipping containers and stolen ships. Its immortal ruler, meanwhile, has decided to test whatever killed the gate builders by throwing a bomb at it, against his chief scientist's advice.

- title: Leviathan Falls
  author: James S.A. Corey
  realNames: [Daniel Abraham, Ty Franck]
  authorCountry: United States
  year: 2021
  pages: 528
  language: en
  series: The Expanse
  position: 9
  reach: 3
  tags: [space-opera, science-fiction, emotional, tense, medium-paced, space, aliens, found-family, adult]
  places: [outer space]
  periods: [the future]
  subjects: [spaceship crew, alien artefacts, consciousness, found family, galactic empire]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Shards of Earth by Adrian Tchaikovsky
    - Children of Time by Adrian Tchaikovsky
    - Hyperion by Dan Simmons
    - The Three-Body Problem by Cixin Liu
  blurb: Something outside the universe is experimenting with the laws of physics to find what kills humans. One man has a defence that would cost everyone their separate selves, and an old ship makes a last run to find another.

- title: Fahrenheit 451
  author: Ray Bradbury
  authorCountry: United States
  year: 1953
  pages: 194
  language: en
  reach: 5
  tags: [dystopian, science-fiction, classics, reflective, dark, medium-paced, books, adult]
  places: [United States]
  periods: [the future]
  subjects: [censorship, books and reading, dystopia, the media, rebellion]
  minAge: 13
  contentNotes: [violence, death, suicide]
  readAlikes:
    - 1984 by George Orwell
    - Brave New World by Aldous Huxley
    - The Giver by Lois Lowry
    - The Handmaid's Tale by Margaret Atwood
  blurb: Guy Montag is a fireman, which means he burns books, and his wife lives for her wall-sized televisions. A young neighbour asks whether he is happy. Soon he is reading the volumes he has hidden behind the ventilator.

- title: The Power
  author: Naomi Alderman
  authorCountry: England
  otherTitles:
    de: [Die Gabe]
    fr: [Le Pouvoir]
    it: [Ragazze elettriche]
    pt: [O Poder]
  year: 2016
  pages: 341
  language: en
  reach: 4
  tags: [dystopian, science-fiction, dark, tense, medium-paced, feminism, adult]
  places: [England, United States, Eastern Europe]
  periods: [the near future]
  subjects: [gender, power, superpowers, feminism, multiple viewpoints, revolution]
  prizes: [Women's Prize 2017]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, torture, death]
  readAlikes:
    - The Handmaid's Tale by Margaret Atwood
    - Parable of the Sower by Octavia E. Butler
    - When Women Were Dragons by Kelly Barnhill
    - The Grace Year by Kim Liggett
  blurb: Teenage girls everywhere find they can deliver lethal electric shocks, and wake the ability in older women. A gangster's daughter, a mayor, a runaway prophet and a male reporter watch the world turn over, and not grow kinder.

- title: Pandora's Star
  author: Peter F. Hamilton
  authorCountry: England
  year: 2004
  pages: 988
  language: en
  series: Commonwealth Saga
  position: 1
  reach: 3
  tags: [space-opera, science-fiction, tense, slow-paced, space, aliens, detective, adult]
  places: [another planet]
  periods: [the future]
  subjects: [first contact, alien invasion, conspiracy, immortality, ensemble cast, rich worldbuilding, space war]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Revelation Space by Alastair Reynolds
    - A Fire Upon the Deep by Vernor Vinge
    - Leviathan Wakes by James S.A. Corey
    - Hyperion by Dan Simmons
    - The Mote in God's Eye by Larry Niven
  blurb: In 2380 people commute between planets by train and nobody need stay dead. Then an astronomer sees two distant stars vanish behind a barrier in an instant, and the Commonwealth builds a ship to find out what was being shut in.

- title: Judas Unchained
  author: Peter F. Hamilton
  authorCountry: England
  year: 2005
  pages: 949
  language: en
  series: Commonwealth Saga
  position: 2
  reach: 3
  tags: [space-opera, science-fiction, tense, twisty, medium-paced, space, aliens, war, adult]
  places: [another planet]
  periods: [the future]
  subjects: [space war, alien invasion, conspiracy, ensemble cast, political intrigue, rich worldbuilding]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Revelation Space by Alastair Reynolds
    - A Fire Upon the Deep by Vernor Vinge
    - The Fall of Hyperion by Dan Simmons
    - Shards of Earth by Adrian Tchaikovsky
    - Leviathan Wakes by James S.A. Corey
  blurb: The Commonwealth is losing worlds to an enemy that cannot conceive of sharing the universe. While the great dynasties build weapons and lifeboats, investigator Paula Myo begins to suspect that the cranks she has hunted for over a century were right.

- title: The Reality Dysfunction
  author: Peter F. Hamilton
  authorCountry: England
  year: 1996
  pages: 1223
  language: en
  series: Night's Dawn
  position: 1
  reach: 2
  tags: [space-opera, science-fiction, horror, dark, tense, medium-paced, space, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [possession, space colony, life after death, ensemble cast, genetic engineering, rich worldbuilding]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, torture, death]
  readAlikes:
    - Revelation Space by Alastair Reynolds
    - Hyperion by Dan Simmons
    - Leviathan Wakes by James S.A. Corey
    - A Fire Upon the Deep by Vernor Vinge
    - Consider Phlebas by Iain M. Banks
  blurb: Humanity has spread across hundreds of worlds, some of it in living starships. On a muddy frontier planet a convict labourer's satanic ritual tears a hole in things, and the dead start coming back through it in search of bodies.

- title: Permutation City
  author: Greg Egan
  authorCountry: Australia
  year: 1994
  pages: 352
  language: en
  reach: 2
  tags: [science-fiction, cyberpunk, challenging, strange, medium-paced, artificial-intelligence, adult]
  places: [Sydney]
  periods: [the near future]
  subjects: [mind uploading, hard science fiction, the nature of reality, virtual reality, consciousness, immortality]
  minAge: 16
  contentNotes: [violence, death, suicide, self-harm]
  readAlikes:
    - Blindsight by Peter Watts
    - Exhalation by Ted Chiang
    - Neuromancer by William Gibson
    - Accelerando by Charles Stross
    - Ubik by Philip K. Dick
  blurb: The rich live on as software copies, for as long as someone pays for the computers. Paul Durham, who has been experimenting on copies of himself, offers them an eternity that needs no hardware at all, and hires a programmer to design life for it.

- title: Diaspora
  author: Greg Egan
  authorCountry: Australia
  year: 1997
  pages: 376
  language: en
  reach: 2
  tags: [science-fiction, challenging, reflective, slow-paced, space, artificial-intelligence, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [posthumans, hard science fiction, mind uploading, physics, mathematics, parallel worlds, exploration]
  minAge: 16
  contentNotes: [death, suicide]
  readAlikes:
    - Blindsight by Peter Watts
    - Death's End by Cixin Liu
    - Exhalation by Ted Chiang
    - House of Suns by Alastair Reynolds
  blurb: By 2975 most people are software, including Yatima, who was born without parents. When two neutron stars collide millions of years ahead of schedule, a city copies itself a thousand times and sets off to learn what physics got wrong.

- title: Revelation Space
  author: Alastair Reynolds
  authorCountry: Wales
  otherTitles:
    es: [Espacio revelación]
    de: [Unendlichkeit]
    fr: [L'Espace de la révélation]
  year: 2000
  pages: 585
  language: en
  series: Revelation Space
  position: 1
  reach: 3
  tags: [space-opera, science-fiction, dark, atmospheric, slow-paced, space, aliens, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [alien artefacts, hard science fiction, archaeology, extinction, posthumans, assassins]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Pandora's Star by Peter F. Hamilton
    - Blindsight by Peter Watts
    - Hyperion by Dan Simmons
    - Consider Phlebas by Iain M. Banks
    - The Dark Forest by Cixin Liu
  blurb: Archaeologist Dan Sylveste must know what wiped out the Amarantin just as they reached for the stars. Heading his way is a vast, rotting starship with a plague-ridden captain and, among the crew, a woman hired to kill him.

- title: Redemption Ark
  author: Alastair Reynolds
  authorCountry: Wales
  year: 2002
  pages: 694
  language: en
  series: Revelation Space
  position: 2
  reach: 2
  tags: [space-opera, science-fiction, dark, tense, medium-paced, space, war, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [hard science fiction, space war, posthumans, extinction, alien artefacts, betrayal]
  minAge: 16
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Pandora's Star by Peter F. Hamilton
    - The Dark Forest by Cixin Liu
    - A Fire Upon the Deep by Vernor Vinge
    - Shards of Earth by Adrian Tchaikovsky
    - Excession by Iain M. Banks
  blurb: Ancient machines that exist to stamp out spacefaring life have noticed us. Clavain, a very old soldier, deserts his hive-minded faction and races it across the light years for a cache of weapons that might make a difference.

- title: Absolution Gap
  author: Alastair Reynolds
  authorCountry: Wales
  year: 2003
  pages: 756
  language: en
  series: Revelation Space
  position: 3
  reach: 2
  tags: [space-opera, science-fiction, dark, strange, slow-paced, space, aliens, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [hard science fiction, religious extremism, space war, refugees, posthumans, extinction]
  minAge: 17
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Death's End by Cixin Liu
    - Hyperion by Dan Simmons
    - Pandora's Star by Peter F. Hamilton
    - Blindsight by Peter Watts
    - A Fire Upon the Deep by Vernor Vinge
  blurb: The war catches up with a colony of refugees on an ocean world, leaving a genetically engineered pig in charge. On a far ice moon, cathedrals crawl endlessly round the equator to keep watch on a planet that sometimes blinks out.

- title: Chasm City
  author: Alastair Reynolds
  authorCountry: Wales
  year: 2001
  pages: 694
  language: en
  reach: 2
  tags: [science-fiction, space-opera, dark, twisty, medium-paced, space, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [noir, revenge, identity, generation ship, memory, unreliable narrator]
  minAge: 17
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Altered Carbon by Richard K. Morgan
    - Use of Weapons by Iain M. Banks
    - Neuromancer by William Gibson
    - Leviathan Wakes by James S.A. Corey
    - Hyperion by Dan Simmons
  blurb: Tanner Mirabel crosses the stars to kill a man and finds the great city he expected warped by a plague that infects machines. He has also caught a religious virus, and keeps dreaming the life of a long-dead war criminal.

- title: House of Suns
  author: Alastair Reynolds
  authorCountry: Wales
  year: 2008
  pages: 502
  language: en
  reach: 3
  tags: [space-opera, science-fiction, atmospheric, twisty, medium-paced, space, artificial-intelligence, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [clones, posthumans, robots, space travel, memory, conspiracy]
  minAge: 16
  contentNotes: [violence, torture, death]
  readAlikes:
    - Diaspora by Greg Egan
    - A Fire Upon the Deep by Vernor Vinge
    - Children of Time by Adrian Tchaikovsky
    - The Player of Games by Iain M. Banks
    - Death's End by Cixin Liu
  blurb: For six million years the thousand clones of Abigail Gentian have toured the galaxy, meeting after each lap to swap memories. Campion and Purslane, illicitly in love, turn up decades late to the reunion and so miss the massacre.

- title: Pushing Ice
  author: Alastair Reynolds
  authorCountry: Wales
  year: 2005
  pages: 517
  language: en
  reach: 2
  tags: [science-fiction, space-opera, tense, medium-paced, space, aliens, survival, adult]
  places: [outer space]
  periods: [the future]
  subjects: [alien artefacts, first contact, spaceship crew, hard science fiction, space colony, betrayal]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Seveneves by Neal Stephenson
    - Children of Time by Adrian Tchaikovsky
    - Project Hail Mary by Andy Weir
  blurb: One of Saturn's moons sheds its ice and accelerates out of the solar system. Bella Lind's comet miners are the only crew near enough to chase it, and her best friend is the first to work out that they may not get back.

- title: The Restaurant at the End of the Universe
  author: Douglas Adams
  authorCountry: England
  otherTitles:
    es: [El restaurante del fin del mundo]
    de: [Das Restaurant am Ende des Universums]
    fr: [Le Dernier Restaurant avant la fin du monde]
    it: [Ristorante al termine dell'Universo]
    pt: [O Restaurante no Fim do Universo]
  year: 1980
  pages: 250
  language: en
  series: The Hitchhiker's Guide to the Galaxy
  position: 2
  reach: 4
  tags: [science-fiction, satire, funny, lighthearted, fast-paced, space, aliens, time-travel, adult]
  places: [outer space]
  subjects: [absurd humour, space travel, time travel, robots, the meaning of life, wordplay]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Good Omens by Terry Pratchett
    - Redshirts by John Scalzi
    - Guards! Guards! by Terry Pratchett
    - We Are Legion (We Are Bob) by Dennis E. Taylor
  blurb: The Vogons are attacking and the ship's computer is fully occupied trying to make Arthur Dent some tea. Afterwards Zaphod looks for the man who rules the universe, and everyone goes to dinner, where the main course introduces itself.

- title: Life, the Universe and Everything
  author: Douglas Adams
  authorCountry: England
  otherTitles:
    es: ["La vida, el universo y todo lo demás"]
    de: ["Das Leben, das Universum und der ganze Rest"]
    fr: ["La Vie, l'Univers et le Reste"]
    it: ["La vita, l'universo e tutto quanto"]
  year: 1982
  pages: 224
  language: en
  series: The Hitchhiker's Guide to the Galaxy
  position: 3
  reach: 4
  tags: [science-fiction, satire, funny, lighthearted, fast-paced, space, aliens, adult]
  places: [outer space]
  subjects: [absurd humour, space travel, robots, time travel, quest, wordplay]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Good Omens by Terry Pratchett
    - Redshirts by John Scalzi
    - Mort by Terry Pratchett
    - Starter Villain by John Scalzi
  blurb: A passing sofa delivers Arthur Dent from his cave to Lord's Cricket Ground, just as white robots steal the Ashes. The charming people of Krikkit have discovered that the rest of the universe exists, and feel it will have to go.

- title: So Long, and Thanks for All the Fish
  author: Douglas Adams
  authorCountry: England
  otherTitles:
    es: ["Hasta luego, y gracias por el pescado"]
    de: ["Macht's gut, und danke für den Fisch"]
    it: ["Addio, e grazie per tutto il pesce"]
  year: 1984
  pages: 192
  language: en
  series: The Hitchhiker's Guide to the Galaxy
  position: 4
  reach: 3
  tags: [science-fiction, satire, funny, lighthearted, fast-paced, adult]
  places: [England]
  periods: [the 1980s]
  subjects: [absurd humour, love, homecoming, the meaning of life, wordplay]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Good Omens by Terry Pratchett
    - Mort by Terry Pratchett
    - Redshirts by John Scalzi
  blurb: Arthur Dent hitches back to an Earth he distinctly remembers being demolished. The dolphins have gone, someone has left him a fishbowl, and he falls for a woman called Fenchurch whose feet do not quite touch the ground.

- title: Mostly Harmless
  author: Douglas Adams
  authorCountry: England
  otherTitles:
    de: [Einmal Rupert und zurück]
    it: [Praticamente innocuo]
  year: 1992
  pages: 240
  language: en
  series: The Hitchhiker's Guide to the Galaxy
  position: 5
  reach: 3
  tags: [science-fiction, satire, funny, dark, fast-paced, space, aliens, adult]
  places: [another planet]
  subjects: [absurd humour, parallel worlds, fathers and daughters, dark comedy, megacorporations]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Good Omens by Terry Pratchett
    - Redshirts by John Scalzi
    - Mort by Terry Pratchett
  blurb: Arthur Dent has found peace making sandwiches on a backward planet when he is handed a furious teenage daughter. Meanwhile Ford Prefect learns that the Guide is under new management, and that the next edition has plans of its own.

- title: Dirk Gently's Holistic Detective Agency
  author: Douglas Adams
  authorCountry: England
  otherTitles:
    de: [Der elektrische Mönch]
    fr: [Un cheval dans la salle de bains]
  year: 1987
  pages: 306
  language: en
  series: Dirk Gently
  position: 1
  reach: 3
  tags: [science-fiction, mystery, funny, strange, medium-paced, detective, ghosts, time-travel, adult]
  places: [Cambridge, London]
  periods: [the 1980s]
  subjects: [absurd humour, private detective, time travel, ghosts, murder, poets]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Good Omens by Terry Pratchett
    - Neverwhere by Neil Gaiman
    - Mort by Terry Pratchett
    - Starter Villain by John Scalzi
  blurb: A programmer has a sofa stuck impossibly on his stairs, a murdered boss and an old tutor with a horse in the bathroom. Dirk Gently, who mostly overcharges for lost cats, believes that all things are connected, including Coleridge.

- title: The Long Dark Tea-Time of the Soul
  author: Douglas Adams
  authorCountry: England
  otherTitles:
    de: [Der lange dunkle Fünfuhrtee der Seele]
  year: 1988
  pages: 307
  language: en
  series: Dirk Gently
  position: 2
  reach: 3
  tags: [fantasy, mystery, funny, strange, medium-paced, detective, mythology, adult]
  places: [London]
  periods: [the 1980s]
  subjects: [absurd humour, private detective, Norse mythology, gods, deal with the devil]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - American Gods by Neil Gaiman
    - Good Omens by Terry Pratchett
    - Neverwhere by Neil Gaiman
    - Mort by Terry Pratchett
    - Guards! Guards! by Terry Pratchett
  blurb: A Heathrow check-in desk explodes, officially by act of God, and Dirk Gently wonders which one. His only client has been beheaded, an eagle is following him, and he is locked in a war with his cleaner over who opens the fridge.

- title: Children of Dune
  author: Frank Herbert
  authorCountry: United States
  otherTitles:
    es: [Hijos de Dune]
    de: [Die Kinder des Wüstenplaneten]
    fr: [Les Enfants de Dune]
    it: [I figli di Dune]
    pt: [Filhos de Duna]
  year: 1976
  pages: 444
  language: en
  series: Dune
  position: 3
  reach: 4
  tags: [science-fiction, space-opera, reflective, challenging, slow-paced, court-intrigue, family, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [galactic empire, twins, desert, prophecy, possession, political intrigue]
  minAge: 15
  contentNotes: [violence, death, suicide, addiction]
  readAlikes:
    - Hyperion by Dan Simmons
    - Foundation and Empire by Isaac Asimov
    - Empire of Silence by Christopher Ruocchio
    - A Memory Called Empire by Arkady Martine
    - The Left Hand of Darkness by Ursula K. Le Guin
  blurb: Paul's twins are nine years old and remember the lives of all their ancestors. Their aunt Alia, ruling as regent, is losing her own fight with those voices, while the desert turns green and a blind preacher denounces the family religion.

- title: God Emperor of Dune
  author: Frank Herbert
  authorCountry: United States
  otherTitles:
    es: [Dios emperador de Dune]
    de: [Der Gottkaiser des Wüstenplaneten]
    fr: [L'Empereur-Dieu de Dune]
    it: [L'imperatore-dio di Dune]
    pt: [Imperador Deus de Duna]
  year: 1981
  pages: 454
  language: en
  series: Dune
  position: 4
  reach: 3
  tags: [science-fiction, space-opera, reflective, strange, slow-paced, court-intrigue, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [galactic empire, dictatorship, political philosophy, prophecy, rebellion, loneliness]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, homophobia]
  readAlikes:
    - Hyperion by Dan Simmons
    - Foundation's Edge by Isaac Asimov
    - Empire of Silence by Christopher Ruocchio
    - The Dispossessed by Ursula K. Le Guin
    - Childhood's End by Arthur C. Clarke
  blurb: Leto II has ruled for three and a half thousand years and is now mostly sandworm. He oppresses humanity for its own good, explains this at length, and takes a fatherly interest in the rebel most likely to kill him.

- title: Heretics of Dune
  author: Frank Herbert
  authorCountry: United States
  otherTitles:
    es: [Herejes de Dune]
    de: [Die Ketzer des Wüstenplaneten]
    fr: [Les Hérétiques de Dune]
  year: 1984
  pages: 480
  language: en
  series: Dune
  position: 5
  reach: 3
  tags: [science-fiction, space-opera, challenging, strange, medium-paced, court-intrigue, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [political intrigue, secret societies, clones, religion, power, desert]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - Hyperion by Dan Simmons
    - Foundation's Edge by Isaac Asimov
    - Empire of Silence by Christopher Ruocchio
    - A Memory Called Empire by Arkady Martine
    - Ancillary Justice by Ann Leckie
  blurb: Fifteen centuries after the Tyrant, those who scattered into deep space are coming back, led by women who enslave through sex. The Bene Gesserit pin their hopes on yet another Duncan Idaho and a girl whom the sandworms obey.

- title: "Chapterhouse: Dune"
  author: Frank Herbert
  authorCountry: United States
  otherTitles:
    de: [Die Ordensburg des Wüstenplaneten]
    fr: [La Maison des mères]
  year: 1985
  pages: 464
  language: en
  series: Dune
  position: 6
  reach: 3
  tags: [science-fiction, space-opera, reflective, challenging, slow-paced, court-intrigue, war, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [political intrigue, secret societies, terraforming, power, political philosophy, clones]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, death]
  readAlikes:
    - Hyperion by Dan Simmons
    - Foundation's Edge by Isaac Asimov
    - A Memory Called Empire by Arkady Martine
    - Empire of Silence by Christopher Ruocchio
    - The Left Hand of Darkness by Ursula K. Le Guin
  blurb: The Honoured Matres are burning the Sisterhood's planets one by one. On its hidden home world, Mother Superior Odrade turns orchards into desert for the sake of a sandworm and works on a plan that her colleagues would never allow.

- title: Foundation and Empire
  author: Isaac Asimov
  authorCountry: United States
  otherTitles:
    es: [Fundación e Imperio]
    fr: [Fondation et Empire]
    it: [Fondazione e Impero]
    pt: [Fundação e Império]
  year: 1952
  pages: 256
  language: en
  series: Foundation
  position: 2
  reach: 4
  tags: [science-fiction, space-opera, classics, twisty, medium-paced, space, war, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [galactic empire, psychic powers, space war, political intrigue, twist ending]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Dune by Frank Herbert
    - The Collapsing Empire by John Scalzi
    - The Dark Forest by Cixin Liu
    - Childhood's End by Arthur C. Clarke
  blurb: The dying Empire has one good general left, and he has noticed the Foundation. Hari Seldon's mathematics allowed for that. It did not allow for the Mule, a warlord nobody has seen, whose enemies keep cheerfully surrendering.

- title: Second Foundation
  author: Isaac Asimov
  authorCountry: United States
  otherTitles:
    es: [Segunda Fundación]
    fr: [Seconde Fondation]
    it: [Seconda Fondazione]
    pt: [Segunda Fundação]
  year: 1953
  pages: 256
  language: en
  series: Foundation
  position: 3
  reach: 4
  tags: [science-fiction, space-opera, classics, twisty, medium-paced, space, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [galactic empire, psychic powers, secret societies, conspiracy, twist ending]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Dune by Frank Herbert
    - The Collapsing Empire by John Scalzi
    - The Dark Forest by Cixin Liu
    - Childhood's End by Arthur C. Clarke
    - The Player of Games by Iain M. Banks
  blurb: Seldon set up another Foundation at the other end of the galaxy and left no address. The Mule wants to find it, and so later do the First Foundation's own scientists, whose search acquires a fourteen-year-old stowaway.

- title: Foundation's Edge
  author: Isaac Asimov
  authorCountry: United States
  otherTitles:
    es: [Los límites de la Fundación]
    fr: [Fondation foudroyée]
    it: [L'orlo della Fondazione]
  year: 1982
  pages: 450
  language: en
  series: Foundation
  position: 4
  reach: 3
  tags: [science-fiction, space-opera, reflective, twisty, medium-paced, space, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [galactic empire, quest, psychic powers, political intrigue, free will]
  prizes: [Hugo Award 1983]
  minAge: 13
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Dune by Frank Herbert
    - Childhood's End by Arthur C. Clarke
    - The Collapsing Empire by John Scalzi
    - Hyperion by Dan Simmons
  blurb: Five centuries in, the Seldon Plan is going suspiciously well. Councillor Golan Trevize says so and is exiled in a very good spaceship, with an elderly historian who is looking for a mythical planet called Earth.

- title: Foundation and Earth
  author: Isaac Asimov
  authorCountry: United States
  otherTitles:
    es: [Fundación y Tierra]
    fr: [Terre et Fondation]
    it: [Fondazione e Terra]
  year: 1986
  pages: 500
  language: en
  series: Foundation
  position: 5
  reach: 3
  tags: [science-fiction, space-opera, reflective, slow-paced, space, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [quest, space travel, robots, exploration, free will]
  minAge: 14
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - Childhood's End by Arthur C. Clarke
    - Dune by Frank Herbert
    - Hyperion by Dan Simmons
  blurb: Golan Trevize has chosen the future of the galaxy and would like to know why. Sure that the answer lies on Earth, which someone has removed from every library, he visits a series of forgotten worlds, most of which try to kill him.

- title: Prelude to Foundation
  author: Isaac Asimov
  authorCountry: United States
  otherTitles:
    es: [Preludio a la Fundación]
    fr: [Prélude à Fondation]
  year: 1988
  pages: 464
  language: en
  series: Foundation
  position: 6
  reach: 3
  tags: [science-fiction, space-opera, twisty, medium-paced, court-intrigue, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [galactic empire, on the run, mathematics, political intrigue, robots]
  minAge: 13
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - Dune by Frank Herbert
    - A Memory Called Empire by Arkady Martine
    - The Collapsing Empire by John Scalzi
    - The Dispossessed by Ursula K. Le Guin
    - Childhood's End by Arthur C. Clarke
  blurb: A young provincial mathematician gives a paper showing that the future could, in theory, be predicted. The Emperor takes an interest, and Hari Seldon spends the next months fleeing through the districts of Trantor, protesting that it cannot be done.

- title: The Caves of Steel
  author: Isaac Asimov
  authorCountry: United States
  otherTitles:
    es: [Bóvedas de acero]
    de: [Die Stahlhöhlen]
    fr: [Les Cavernes d'acier]
    it: [Abissi d'acciaio]
  year: 1954
  pages: 206
  language: en
  series: Robot
  position: 1
  reach: 3
  tags: [science-fiction, mystery, classics, twisty, fast-paced, artificial-intelligence, detective, adult]
  places: [New York City]
  periods: [the far future]
  subjects: [robots, whodunit, detectives, murder, unlikely friendship]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Do Androids Dream of Electric Sheep? by Philip K. Dick
    - Fugitive Telemetry by Martha Wells
    - Altered Carbon by Richard K. Morgan
    - Service Model by Adrian Tchaikovsky
  blurb: In a roofed and overcrowded New York, a scientist from the outer worlds has been murdered. Detective Elijah Baley, who dislikes robots as much as anyone, is given a partner who looks perfectly human and could easily take his job.

- title: The Naked Sun
  author: Isaac Asimov
  authorCountry: United States
  otherTitles:
    es: [El sol desnudo]
    fr: [Face aux feux du soleil]
    it: [Il sole nudo]
  year: 1957
  pages: 208
  language: en
  series: Robot
  position: 2
  reach: 3
  tags: [science-fiction, mystery, classics, twisty, fast-paced, artificial-intelligence, detective, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [robots, whodunit, detectives, murder, locked-room mystery]
  minAge: 13
  heat: none
  contentNotes: [death, suicide]
  readAlikes:
    - Do Androids Dream of Electric Sheep? by Philip K. Dick
    - Fugitive Telemetry by Martha Wells
    - Service Model by Adrian Tchaikovsky
    - Altered Carbon by Richard K. Morgan
  blurb: Solaria has twenty thousand people, who cannot bear to be in a room together, and millions of robots, who cannot harm them. Someone has nevertheless been beaten to death. Elijah Baley, terrified of open sky, is sent to explain it.

- title: The End of Eternity
  author: Isaac Asimov
  authorCountry: United States
  otherTitles:
    es: [El fin de la Eternidad]
    de: [Das Ende der Ewigkeit]
    fr: [La Fin de l'Éternité]
    it: [La fine dell'eternità]
  year: 1955
  pages: 253
  language: en
  reach: 3
  tags: [science-fiction, classics, twisty, reflective, medium-paced, time-travel, adult]
  periods: [the far future]
  subjects: [time travel, forbidden love, free will, secret societies, twist ending]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - This Is How You Lose the Time War by Amal El-Mohtar
    - Recursion by Blake Crouch
    - The First Fifteen Lives of Harry August by Claire North
    - Childhood's End by Arthur C. Clarke
    - 11/22/63 by Stephen King
  blurb: Andrew Harlan works outside time, making the smallest possible changes to history to keep humanity safe. Then he falls for a woman whom the next adjustment will erase, and hides her in a century where nobody goes.

- title: Consider Phlebas
  author: Iain M. Banks
  authorCountry: Scotland
  otherTitles:
    es: [Pensad en Flebas]
    de: [Bedenke Phlebas]
    fr: [Une forme de guerre]
  year: 1987
  pages: 471
  language: en
  series: Culture
  position: 1
  reach: 3
  tags: [space-opera, science-fiction, dark, tense, medium-paced, space, war, artificial-intelligence, adult]
  places: [outer space]
  subjects: [space war, mercenaries, shapeshifters, artificial intelligence, antihero, spaceship crew]
  minAge: 17
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Revelation Space by Alastair Reynolds
    - A Fire Upon the Deep by Vernor Vinge
    - Hyperion by Dan Simmons
    - Leviathan Wakes by James S.A. Corey
    - Ancillary Justice by Ann Leckie
  blurb: Horza, a shape-changing spy, fights against the Culture because he objects to a paradise run by machines. Sent to fetch one of its Minds from a dead planet, he falls in with some of the least competent mercenaries in the galaxy.

- title: The Player of Games
  author: Iain M. Banks
  authorCountry: Scotland
  otherTitles:
    es: [El jugador]
    de: [Das Spiel Azad]
    fr: [L'Homme des jeux]
  year: 1988
  pages: 309
  language: en
  series: Culture
  position: 2
  reach: 3
  tags: [space-opera, science-fiction, tense, reflective, medium-paced, aliens, court-intrigue, adult]
  places: [another planet]
  subjects: [games, utopia, galactic empire, tournament, artificial intelligence, political intrigue]
  minAge: 16
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - The Dispossessed by Ursula K. Le Guin
    - Ender's Game by Orson Scott Card
    - Ancillary Justice by Ann Leckie
    - The Left Hand of Darkness by Ursula K. Le Guin
  blurb: Gurgeh is the Culture's finest player of games, and bored. A little blackmail sends him to the Empire of Azad, where one enormous board game decides every post up to emperor, and side bets are settled in body parts.

- title: Use of Weapons
  author: Iain M. Banks
  authorCountry: Scotland
  otherTitles:
    es: [El uso de las armas]
    fr: [L'Usage des armes]
  year: 1990
  pages: 411
  language: en
  series: Culture
  position: 3
  reach: 3
  tags: [space-opera, science-fiction, dark, twisty, medium-paced, war, space, adult]
  places: [another planet]
  subjects: [mercenaries, guilt, war, twist ending, experimental form, hidden past]
  minAge: 17
  contentNotes: [violence, gore, torture, death, suicide]
  readAlikes:
    - Ancillary Justice by Ann Leckie
    - Chasm City by Alastair Reynolds
    - The Forever War by Joe Haldeman
    - Hyperion by Dan Simmons
    - The Light Brigade by Kameron Hurley
  blurb: Cheradenine Zakalwe fights the wars that the Culture is too nice to be seen in. One strand follows his latest job, while the other runs backwards through his life towards the reason he cannot stand the sight of a chair.

- title: The State of the Art
  author: Iain M. Banks
  authorCountry: Scotland
  year: 1991
  pages: 216
  language: en
  series: Culture
  position: 4
  reach: 2
  tags: [science-fiction, short-stories, reflective, funny, medium-paced, aliens, space, adult]
  subjects: [utopia, aliens, artificial intelligence, social satire, dark comedy]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Exhalation by Ted Chiang
    - Stories of Your Life and Others by Ted Chiang
    - The Dispossessed by Ursula K. Le Guin
    - The Paper Menagerie and Other Stories by Ken Liu
  blurb: In the title novella a Culture ship parks near Earth in 1977 and its crew argue about whether to save us, while one of them goes native. The shorter pieces include a long walk in a talking spacesuit and a lovesick plant.

- title: Excession
  author: Iain M. Banks
  authorCountry: Scotland
  otherTitles:
    fr: [Excession]
    de: [Exzession]
  year: 1996
  pages: 451
  language: en
  series: Culture
  position: 5
  reach: 2
  tags: [space-opera, science-fiction, challenging, funny, medium-paced, artificial-intelligence, space, aliens, adult]
  places: [outer space]
  subjects: [artificial intelligence, alien artefacts, conspiracy, space war, utopia, banter]
  minAge: 16
  contentNotes: [violence, torture, death, pregnancy-loss, suicide]
  readAlikes:
    - A Fire Upon the Deep by Vernor Vinge
    - House of Suns by Alastair Reynolds
    - Ancillary Justice by Ann Leckie
    - Revelation Space by Alastair Reynolds
  blurb: A black sphere appears in space, apparently older than the universe, and does nothing. The Culture's ship Minds respond with committees, gossip and plots, while a hearty, sadistic species called the Affront sees its chance.

- title: Inversions
  author: Iain M. Banks
  authorCountry: Scotland
  year: 1998
  pages: 345
  language: en
  series: Culture
  position: 6
  reach: 2
  tags: [science-fiction, reflective, dark, medium-paced, court-intrigue, medicine, adult]
  places: [another planet]
  subjects: [court intrigue, doctors and nurses, bodyguard, secret identity, unreliable narrator]
  minAge: 17
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - Elder Race by Adrian Tchaikovsky
    - The Left Hand of Darkness by Ursula K. Le Guin
    - A Memory Called Empire by Arkady Martine
    - The Dispossessed by Ursula K. Le Guin
  blurb: On a world of swords and torture chambers, a foreign woman serves as doctor to a king and a foreign man as bodyguard to a regicide. Both know more than they should, and the doctor's enemies have a way of dying.

- title: Look to Windward
  author: Iain M. Banks
  authorCountry: Scotland
  otherTitles:
    fr: [Le Sens du vent]
  year: 2000
  pages: 403
  language: en
  series: Culture
  position: 7
  reach: 2
  tags: [space-opera, science-fiction, reflective, sad, medium-paced, grief, artificial-intelligence, aliens, adult]
  places: [outer space]
  subjects: [aftermath of war, grief, revenge, utopia, artificial intelligence, exile]
  minAge: 16
  contentNotes: [violence, gore, death, suicide]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - Ancillary Justice by Ann Leckie
    - House of Suns by Alastair Reynolds
    - Speaker for the Dead by Orson Scott Card
    - Hyperion by Dan Simmons
  blurb: The light of two suns destroyed in an old war is about to reach Masaq' Orbital, and an exiled composer is writing a symphony for the occasion. A widowed soldier arrives to coax him home, with other orders he cannot yet remember.

- title: Matter
  author: Iain M. Banks
  authorCountry: Scotland
  otherTitles:
    fr: [Trames]
  year: 2008
  pages: 593
  language: en
  series: Culture
  position: 8
  reach: 2
  tags: [space-opera, science-fiction, dark, atmospheric, slow-paced, aliens, court-intrigue, adult]
  places: [another planet]
  subjects: [alien artefacts, siblings, succession struggle, rich worldbuilding, journey]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - A Fire Upon the Deep by Vernor Vinge
    - Revelation Space by Alastair Reynolds
    - Elder Race by Adrian Tchaikovsky
    - Pandora's Star by Peter F. Hamilton
  blurb: On the eighth level of a hollow, layered world, a foppish prince sees his father murdered by his closest friend. He flees with a servant to find his sister, who was given to the Culture years ago and has become rather dangerous.

- title: Surface Detail
  author: Iain M. Banks
  authorCountry: Scotland
  otherTitles:
    fr: [Les Enfers virtuels]
  year: 2010
  pages: 627
  language: en
  series: Culture
  position: 9
  reach: 2
  tags: [space-opera, science-fiction, dark, tense, medium-paced, artificial-intelligence, war, space, adult]
  places: [outer space]
  subjects: [virtual reality, revenge, life after death, mind uploading, space war, slavery]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, torture, death]
  readAlikes:
    - Altered Carbon by Richard K. Morgan
    - Permutation City by Greg Egan
    - Ancillary Justice by Ann Leckie
    - House of Suns by Alastair Reynolds
    - Hyperion by Dan Simmons
  blurb: Murdered by the tycoon who owned her, Lededje wakes aboard a Culture ship and asks for a lift home. Around her a war is being fought over whether civilisations may keep their dead in simulated hells, and it is about to turn real.

- title: The Hydrogen Sonata
  author: Iain M. Banks
  authorCountry: Scotland
  otherTitles:
    fr: [La Sonate hydrogène]
  year: 2012
  pages: 517
  language: en
  series: Culture
  position: 10
  reach: 2
  tags: [space-opera, science-fiction, reflective, funny, medium-paced, artificial-intelligence, space, music, adult]
  places: [outer space]
  subjects: [artificial intelligence, conspiracy, quest, the meaning of life, religion, music]
  minAge: 17
  contentNotes: [violence, death]
  readAlikes:
    - House of Suns by Alastair Reynolds
    - A Fire Upon the Deep by Vernor Vinge
    - Childhood's End by Arthur C. Clarke
    - Ancillary Justice by Ann Leckie
    - Diaspora by Greg Egan
  blurb: The Gzilt are weeks from leaving reality for good when word comes that their holy book may be a fraud. Vyr Cossont, who grew two extra arms to play an unlistenable sonata, is sent to find the one man old enough to know.

- title: Speaker for the Dead
  author: Orson Scott Card
  authorCountry: United States
  otherTitles:
    es: [La voz de los muertos]
    de: [Sprecher für die Toten]
    fr: [La Voix des morts]
    it: [Il riscatto di Ender]
  year: 1986
  pages: 382
  language: en
  series: Ender's Saga
  position: 2
  reach: 4
  tags: [science-fiction, reflective, emotional, medium-paced, aliens, family, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [first contact, anthropology, redemption, family secrets, space colony, guilt]
  prizes: [Hugo Award 1987, Nebula Award 1986]
  minAge: 14
  heat: none
  contentNotes: [domestic-abuse, violence, gore, death]
  readAlikes:
    - The Left Hand of Darkness by Ursula K. Le Guin
    - Children of Time by Adrian Tchaikovsky
    - Hyperion by Dan Simmons
    - Childhood's End by Arthur C. Clarke
    - The Mountain in the Sea by Ray Nayler
  blurb: Three thousand years after the war, Ender travels from world to world telling the truth at funerals. He is called to a Catholic colony where the small, friendly natives have just cut open the scientist they seemed to like best.

- title: Xenocide
  author: Orson Scott Card
  authorCountry: United States
  otherTitles:
    es: [Ender el xenocida]
    fr: [Xénocide]
  year: 1991
  pages: 592
  language: en
  series: Ender's Saga
  position: 3
  reach: 3
  tags: [science-fiction, reflective, challenging, slow-paced, aliens, artificial-intelligence, family, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [aliens, ethics, artificial intelligence, faith and doubt, epidemics, free will]
  minAge: 14
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - Children of Ruin by Adrian Tchaikovsky
    - Hyperion by Dan Simmons
    - God Emperor of Dune by Frank Herbert
    - The Dark Forest by Cixin Liu
    - Childhood's End by Arthur C. Clarke
  blurb: A fleet is on its way to destroy Lusitania, home of a virus that would kill every other world and that the natives need to live. When the ships vanish from contact, a devout girl genius on the planet Path is ordered to find out why.

- title: Children of the Mind
  author: Orson Scott Card
  authorCountry: United States
  otherTitles:
    es: [Hijos de la mente]
    fr: [Les Enfants de l'esprit]
  year: 1996
  pages: 370
  language: en
  series: Ender's Saga
  position: 4
  reach: 3
  tags: [science-fiction, reflective, emotional, medium-paced, aliens, artificial-intelligence, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [artificial intelligence, identity, consciousness, aliens, ethics, race against time]
  minAge: 14
  heat: none
  contentNotes: [death]
  readAlikes:
    - Children of Memory by Adrian Tchaikovsky
    - The Fall of Hyperion by Dan Simmons
    - A Closed and Common Orbit by Becky Chambers
    - Childhood's End by Arthur C. Clarke
  blurb: The fleet has almost reached Lusitania, and Congress is shutting down the network in which Jane, the computer mind, lives. Ender is stretched across more bodies than one soul can run, and three species need evacuating.

- title: Ender's Shadow
  author: Orson Scott Card
  authorCountry: United States
  otherTitles:
    es: [La sombra de Ender]
    de: [Enders Schatten]
  year: 1999
  pages: 469
  language: en
  series: The Shadow Series
  position: 1
  reach: 3
  tags: [science-fiction, tense, fast-paced, school, war, space, adult]
  places: [outer space]
  periods: [the future]
  subjects: [genius, training, military science fiction, orphans, genetic engineering, strategy]
  minAge: 13
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Red Rising by Pierce Brown
    - Old Man's War by John Scalzi
    - Some Desperate Glory by Emily Tesh
    - The Hunger Games by Suzanne Collins
    - The Forever War by Joe Haldeman
  blurb: Bean survives the streets of Rotterdam at the age of four by out-thinking everyone on them. Sent up to Battle School, he is the smallest and cleverest child there, and is annoyed to keep being compared with somebody called Ender.

- title: Shadow of the Hegemon
  author: Orson Scott Card
  authorCountry: United States
  otherTitles:
    es: [La sombra del Hegemón]
  year: 2001
  pages: 451
  language: en
  series: The Shadow Series
  position: 2
  reach: 3
  tags: [science-fiction, thriller, tense, medium-paced, war, adult]
  places: [Asia]
  periods: [the future]
  subjects: [geopolitics, strategy, genius, kidnapping, military science fiction]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Golden Son by Pierce Brown
    - Old Man's War by John Scalzi
    - Foundation by Isaac Asimov
    - The Collapsing Empire by John Scalzi
  blurb: With the aliens beaten, the nations of Earth go back to fighting each other, and the children of Battle School are kidnapped as weapons. Bean, still free, needs an ally against an old enemy and has to settle for Ender's brother.

- title: The Fall of Hyperion
  author: Dan Simmons
  authorCountry: United States
  otherTitles:
    es: [La caída de Hyperion]
    de: [Der Sturz von Hyperion]
    fr: [La Chute d'Hypérion]
    it: [La caduta di Hyperion]
  year: 1990
  pages: 517
  language: en
  series: Hyperion Cantos
  position: 2
  reach: 3
  tags: [space-opera, science-fiction, dark, tense, medium-paced, war, artificial-intelligence, time-travel, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [space war, artificial intelligence, time travel, faith and doubt, poets, political intrigue]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, torture, death, serious-illness]
  readAlikes:
    - Dune by Frank Herbert
    - A Fire Upon the Deep by Vernor Vinge
    - Pandora's Star by Peter F. Hamilton
    - Revelation Space by Alastair Reynolds
    - Death's End by Cixin Liu
  blurb: The pilgrims have reached the Time Tombs, where the Shrike takes them one at a time. Far away, a reconstruction of John Keats dreams their ordeal for the head of a government that has badly misjudged its war.

- title: Endymion
  author: Dan Simmons
  authorCountry: United States
  year: 1996
  pages: 563
  language: en
  series: Hyperion Cantos
  position: 3
  reach: 3
  tags: [space-opera, science-fiction, adventure, atmospheric, tense, medium-paced, space, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [on the run, journey, chosen one, religion, rivers, immortality]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Dune by Frank Herbert
    - Empire of Silence by Christopher Ruocchio
    - A Fire Upon the Deep by Vernor Vinge
    - Consider Phlebas by Iain M. Banks
  blurb: Nearly three centuries on, the Church rules the stars because it really can raise the dead. A condemned hunting guide is asked to rescue a twelve-year-old messiah, and they flee by raft down a river that runs from world to world.

- title: The Rise of Endymion
  author: Dan Simmons
  authorCountry: United States
  otherTitles:
    fr: [L'Éveil d'Endymion]
  year: 1997
  pages: 709
  language: en
  series: Hyperion Cantos
  position: 4
  reach: 3
  tags: [space-opera, science-fiction, emotional, reflective, slow-paced, space, artificial-intelligence, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [chosen one, religion, love, artificial intelligence, Buddhism, time travel]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Dune Messiah by Frank Herbert
    - God Emperor of Dune by Frank Herbert
    - Death's End by Cixin Liu
    - Empire of Silence by Christopher Ruocchio
    - Speaker for the Dead by Orson Scott Card
  blurb: Aenea has grown up and begun to teach, and what she teaches would finish the Church and its bargain with death. As a new crusade begins, Raul Endymion crosses the galaxy to find her on a world of mountaintop temples.

- title: Shards of Honor
  author: Lois McMaster Bujold
  authorCountry: United States
  alsoKnownAs:
    - Shards of Honour by Lois McMaster Bujold
  otherTitles:
    fr: [Cordelia Vorkosigan]
  year: 1986
  pages: 313
  language: en
  series: Vorkosigan Saga
  position: 1
  reach: 3
  tags: [space-opera, science-fiction, romance, tense, emotional, medium-paced, war, space, enemies-to-lovers, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [enemies to lovers, space war, political intrigue, strong heroine, prisoners of war]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - Ancillary Justice by Ann Leckie
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - Old Man's War by John Scalzi
    - The Collapsing Empire by John Scalzi
  blurb: Survey captain Cordelia Naismith is stranded on an unexplored planet as the prisoner of Aral Vorkosigan, known as the Butcher of Komarr. By the end of a long walk he has proposed. Then their worlds go to war.

- title: Barrayar
  author: Lois McMaster Bujold
  authorCountry: United States
  year: 1991
  pages: 389
  language: en
  series: Vorkosigan Saga
  position: 2
  reach: 3
  tags: [space-opera, science-fiction, tense, emotional, medium-paced, court-intrigue, family, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [political intrigue, motherhood, civil war, strong heroine, culture clash, pregnancy]
  prizes: [Hugo Award 1992]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - Ancillary Justice by Ann Leckie
    - The Collapsing Empire by John Scalzi
    - Dune by Frank Herbert
  blurb: Cordelia expects a quiet life on her husband's feudal planet, until he is made regent for a child emperor. A poison attack damages their unborn son, and when civil war puts the baby in enemy hands she goes to the capital to fetch him.

- title: The Warrior's Apprentice
  author: Lois McMaster Bujold
  authorCountry: United States
  otherTitles:
    fr: [L'Apprentissage du guerrier]
  year: 1986
  pages: 315
  language: en
  series: Vorkosigan Saga
  position: 3
  reach: 3
  tags: [space-opera, science-fiction, funny, tense, fast-paced, space, coming-of-age, war, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [mercenaries, disability, military science fiction, underdog, rogue, coming of age]
  minAge: 14
  heat: none
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - Old Man's War by John Scalzi
    - Ender's Game by Orson Scott Card
    - All Systems Red by Martha Wells
    - The Collapsing Empire by John Scalzi
    - Red Rising by Pierce Brown
  blurb: Miles Vorkosigan, seventeen, under five feet tall and brittle-boned, breaks both legs in the military entrance exam. Sent to visit his grandmother, he buys an old freighter, tells a few lies and finds he is admiral of a mercenary fleet.

- title: The Vor Game
  author: Lois McMaster Bujold
  authorCountry: United States
  year: 1990
  pages: 345
  language: en
  series: Vorkosigan Saga
  position: 4
  reach: 2
  tags: [space-opera, science-fiction, funny, twisty, fast-paced, space, war, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [military science fiction, mercenaries, spies, political intrigue, disability, strategy]
  prizes: [Hugo Award 1991]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Old Man's War by John Scalzi
    - The Collapsing Empire by John Scalzi
    - All Systems Red by Martha Wells
    - Ancillary Justice by Ann Leckie
  blurb: Ensign Miles Vorkosigan is posted to an arctic weather station to learn obedience, and is shortly arrested for mutiny. Moved to intelligence, he runs into his own emperor in a foreign jail, with an invasion on the way.

- title: Cetaganda
  author: Lois McMaster Bujold
  authorCountry: United States
  year: 1996
  pages: 302
  language: en
  series: Vorkosigan Saga
  position: 5
  reach: 2
  tags: [space-opera, science-fiction, mystery, funny, twisty, fast-paced, court-intrigue, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [court intrigue, diplomacy, genetic engineering, murder, galactic empire]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - Ancillary Justice by Ann Leckie
    - Fugitive Telemetry by Martha Wells
    - The Player of Games by Iain M. Banks
  blurb: Miles and his cousin Ivan have only to attend an empress's funeral and not embarrass anyone. Within minutes of docking they have been handed a stolen imperial treasure, and soon there is an extra corpse beside the bier.

- title: The Long Walk
  author: Richard Bachman
  realNames: [Stephen King]
  authorCountry: United States
  otherTitles:
    es: [La larga marcha]
    de: [Todesmarsch]
    fr: [Marche ou crève]
    it: [La lunga marcia]
    pt: [A Longa Marcha]
  year: 1979
  pages: 370
  language: en
  reach: 4
  tags: [dystopian, horror, science-fiction, dark, tense, medium-paced, survival, friendship, adult]
  places: [Maine]
  subjects: [deadly games, dystopia, survival, male friendship, mortality]
  minAge: 16
  contentNotes: [violence, gore, death, child-death, suicide]
  readAlikes:
    - The Hunger Games by Suzanne Collins
    - Lord of the Flies by William Golding
    - Red Rising by Pierce Brown
  blurb: A hundred boys set off south through Maine. Anyone who drops below four miles an hour gets three warnings and is then shot, and there is no finishing line. Ray Garraty makes the mistake of making friends.

- title: The Running Man
  author: Richard Bachman
  realNames: [Stephen King]
  authorCountry: United States
  otherTitles:
    es: [El fugitivo]
    de: [Menschenjagd]
    it: [L'uomo in fuga]
    pt: [O Concorrente]
  year: 1982
  pages: 317
  language: en
  reach: 4
  tags: [dystopian, thriller, science-fiction, dark, tense, fast-paced, survival, class, adult]
  places: [United States]
  periods: [the near future]
  subjects: [deadly games, reality television, on the run, dystopia, poverty, inequality]
  minAge: 16
  contentNotes: [violence, gore, death, racism]
  readAlikes:
    - The Hunger Games by Suzanne Collins
    - Fahrenheit 451 by Ray Bradbury
    - Dungeon Crawler Carl by Matt Dinniman
  blurb: Ben Richards needs medicine for his baby daughter, so he signs up for the Network's top show. He earns a hundred dollars for each hour he stays ahead of the hunters, and viewers get paid for turning him in. The record is eight days.

- title: Under the Dome
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [La cúpula]
    de: [Die Arena]
    fr: [Dôme]
    pt: [Sob a Redoma]
  year: 2009
  pages: 1074
  language: en
  reach: 4
  tags: [science-fiction, horror, thriller, dark, tense, medium-paced, small-town, survival, adult]
  places: [Maine]
  periods: [the present day]
  subjects: [small town, power, corruption, ensemble cast, survival, disasters]
  minAge: 18
  heat: closed-door
  contentNotes: [sexual-violence, violence, gore, death, child-death, animal-death, suicide, addiction]
  readAlikes:
    - Lord of the Flies by William Golding
    - Wanderers by Chuck Wendig
    - Hex by Thomas Olde Heuvelt
    - Swan Song by Robert McCammon
  blurb: An invisible barrier drops over Chester's Mill one October morning. The air will last a while. The more pressing problem is Big Jim Rennie, used-car dealer and second selectman, who has just realised that nobody can get in to stop him.

- title: The Tommyknockers
  author: Stephen King
  authorCountry: United States
  otherTitles:
    de: [Das Monstrum]
    fr: [Les Tommyknockers]
  year: 1987
  pages: 558
  language: en
  reach: 3
  tags: [science-fiction, horror, dark, strange, slow-paced, aliens, small-town, adult]
  places: [Maine]
  periods: [the 1980s]
  subjects: [alien artefacts, small town, alcoholism, body horror, inventions, obsession]
  minAge: 17
  contentNotes: [violence, gore, death, animal-death, suicide, addiction]
  readAlikes:
    - Sphere by Michael Crichton
    - Phantoms by Dean Koontz
    - Annihilation by Jeff VanderMeer
    - Wanderers by Chuck Wendig
  blurb: Bobbi Anderson trips over a lip of metal in her woods and starts digging. Soon all of Haven is building marvels out of torch batteries and losing its teeth. Only her friend Gard, a drunken poet with a plate in his skull, is unimproved.

- title: Dreamcatcher
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [El cazador de sueños]
    de: [Duddits]
    it: [L'acchiappasogni]
    pt: [O Apanhador de Sonhos]
  year: 2001
  pages: 620
  language: en
  reach: 3
  tags: [science-fiction, horror, dark, tense, medium-paced, aliens, friendship, adult]
  places: [Maine]
  periods: [the present day]
  subjects: [alien invasion, lifelong friends, psychic powers, body horror, possession, winter]
  minAge: 17
  contentNotes: [violence, gore, death, serious-illness, suicide, addiction]
  readAlikes:
    - The Troop by Nick Cutter
    - Phantoms by Dean Koontz
    - The Passage by Justin Cronin
    - Wanderers by Chuck Wendig
  blurb: Four old friends on their annual hunting trip take in a lost man with terrible wind. A ship has come down in the woods, the army is sealing the area, and their best hope is the boy they once saved from bullies.

- title: Cell
  author: Stephen King
  authorCountry: United States
  otherTitles:
    de: [Puls]
    fr: [Cellulaire]
    pt: [Celular]
  year: 2006
  pages: 449
  language: en
  reach: 3
  tags: [horror, post-apocalyptic, science-fiction, dark, tense, fast-paced, survival, adult]
  places: [New England]
  periods: [the present day]
  subjects: [zombies, the end of the world, survival, technology, fathers and sons, journey]
  minAge: 17
  contentNotes: [violence, gore, death, child-death, suicide]
  readAlikes:
    - World War Z by Max Brooks
    - I Am Legend by Richard Matheson
    - Bird Box by Josh Malerman
    - The Passage by Justin Cronin
    - The Girl with All the Gifts by M.R. Carey
  blurb: One October afternoon, everyone using a mobile phone turns murderously insane. Clay Riddell, who does not own one, starts walking from Boston to Maine to find his son, who does. Then the afflicted begin to flock.

- title: The Andromeda Strain
  author: Michael Crichton
  authorCountry: United States
  otherTitles:
    es: [La amenaza de Andrómeda]
    de: [Andromeda]
    fr: [La Variété Andromède]
    pt: [O Enigma de Andrômeda]
  year: 1969
  pages: 327
  language: en
  series: Andromeda
  position: 1
  reach: 4
  tags: [science-fiction, thriller, tense, informative, fast-paced, medicine, adult]
  places: [Nevada, Arizona]
  periods: [the 1960s]
  subjects: [techno-thriller, epidemics, scientists, microbes, race against time, hard science fiction]
  minAge: 14
  contentNotes: [death, animal-death, suicide]
  readAlikes:
    - The Martian by Andy Weir
    - Project Hail Mary by Andy Weir
    - Contact by Carl Sagan
    - Upgrade by Blake Crouch
    - Rendezvous with Rama by Arthur C. Clarke
  blurb: A military satellite comes down near an Arizona town and kills everyone but an old drunk and a crying baby. Four scientists are sealed in an underground laboratory to learn why, on top of a nuclear bomb that goes off if anything leaks.

- title: Sphere
  author: Michael Crichton
  authorCountry: United States
  otherTitles:
    es: [Esfera]
    fr: [Sphère]
    it: [Sfera]
    pt: [Esfera]
  year: 1987
  pages: 371
  language: en
  reach: 4
  tags: [science-fiction, thriller, tense, twisty, fast-paced, aliens, survival, adult]
  places: [at sea]
  periods: [the 1980s]
  subjects: [techno-thriller, the ocean, alien artefacts, scientists, psychological horror, first contact]
  minAge: 15
  contentNotes: [violence, scary, death]
  readAlikes:
    - Solaris by Stanisław Lem
    - Into the Drowning Deep by Mira Grant
    - Rendezvous with Rama by Arthur C. Clarke
    - Annihilation by Jeff VanderMeer
    - Dark Matter by Blake Crouch
  blurb: A psychologist is called to what he assumes is an air crash and taken a thousand feet under the Pacific, to a spacecraft that has lain there for three centuries. A storm cuts the team off, and something called Jerry starts sending messages.

- title: The Lost World
  author: Michael Crichton
  authorCountry: United States
  otherTitles:
    es: [El mundo perdido]
    de: [Vergessene Welt]
    fr: [Le Monde perdu]
    it: [Il mondo perduto]
  year: 1995
  pages: 430
  language: en
  series: Jurassic Park
  position: 2
  reach: 4
  tags: [science-fiction, thriller, adventure, tense, fast-paced, survival, animals, adult]
  places: [Costa Rica]
  periods: [the 1990s]
  subjects: [dinosaurs, island, techno-thriller, survival, extinction, scientists]
  minAge: 14
  contentNotes: [violence, gore, death, animal-death]
  readAlikes:
    - The Kaiju Preservation Society by John Scalzi
    - Devolution by Max Brooks
    - Into the Drowning Deep by Mira Grant
    - Watchers by Dean Koontz
  blurb: Six years after the park was shut, odd carcasses are washing up in Costa Rica. Ian Malcolm goes to rescue a colleague from the island where the animals were really made, with two stowaway children and some egg thieves close behind.

- title: Timeline
  author: Michael Crichton
  authorCountry: United States
  otherTitles:
    es: [Rescate en el tiempo]
    fr: [Prisonniers du temps]
  year: 1999
  pages: 489
  language: en
  reach: 4
  tags: [science-fiction, thriller, adventure, tense, fast-paced, time-travel, adult]
  places: [France]
  periods: [the Middle Ages]
  subjects: [time travel, knights, techno-thriller, archaeology, rescue, quantum physics]
  minAge: 15
  contentNotes: [violence, gore, death]
  readAlikes:
    - 11/22/63 by Stephen King
    - Recursion by Blake Crouch
    - Dark Matter by Blake Crouch
  blurb: Archaeologists in the Dordogne dig up a six-hundred-year-old plea for help in their professor's handwriting. Their corporate sponsor admits to having a machine, and three of them get thirty-seven hours in 1357 to bring him back.

- title: Prey
  author: Michael Crichton
  authorCountry: United States
  otherTitles:
    es: [Presa]
    de: [Beute]
    fr: [La Proie]
    it: [Preda]
  year: 2002
  pages: 367
  language: en
  reach: 3
  tags: [science-fiction, thriller, tense, fast-paced, artificial-intelligence, marriage, adult]
  places: [Nevada]
  periods: [the present day]
  subjects: [techno-thriller, artificial intelligence, evolution, desert, survival, troubled marriage]
  minAge: 15
  contentNotes: [violence, gore, death]
  readAlikes:
    - Upgrade by Blake Crouch
    - Dark Matter by Blake Crouch
    - Phantoms by Dean Koontz
    - The Mountain in the Sea by Ray Nayler
  blurb: An unemployed programmer suspects that his wife is having an affair. Then her firm calls him out to its desert plant, where a swarm of nanomachines running his code has got loose, begun to hunt and is learning by the hour.

- title: Congo
  author: Michael Crichton
  authorCountry: United States
  year: 1980
  pages: 348
  language: en
  reach: 3
  tags: [thriller, adventure, science-fiction, tense, fast-paced, animals, adult]
  places: [Congo]
  periods: [the 1970s]
  subjects: [jungle, treasure hunt, techno-thriller, exploration]
  minAge: 14
  contentNotes: [violence, gore, death, animal-death]
  readAlikes:
    - Devolution by Max Brooks
    - The Kaiju Preservation Society by John Scalzi
    - The Ruins by Scott Smith
    - Watchers by Dean Koontz
  blurb: An expedition seeking blue diamonds is wiped out near a lost city, and the last video frames show something like a grey ape. A second team races in, taking along Amy, a gorilla who knows sign language and has been painting the place.

- title: "2001: A Space Odyssey"
  author: Arthur C. Clarke
  authorCountry: England
  otherTitles:
    es: ["2001: Una odisea espacial"]
    de: ["2001: Odyssee im Weltraum"]
    fr: ["2001 : L'Odyssée de l'espace"]
    it: ["2001: Odissea nello spazio"]
    pt: ["2001: Uma Odisseia no Espaço"]
  year: 1968
  pages: 297
  language: en
  series: Space Odyssey
  position: 1
  reach: 5
  tags: [science-fiction, classics, reflective, atmospheric, medium-paced, space, artificial-intelligence, aliens, adult]
  places: [the Moon]
  periods: [the near future]
  subjects: [alien artefacts, artificial intelligence, space travel, evolution, hard science fiction, first contact]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Solaris by Stanisław Lem
    - Contact by Carl Sagan
    - Project Hail Mary by Andy Weir
    - The Three-Body Problem by Cixin Liu
    - I, Robot by Isaac Asimov
  blurb: A black slab is dug up on the Moon, three million years after someone buried it, and sends a signal towards Saturn. The ship that follows is run by HAL, a computer that has never made a mistake and has been told to keep a secret.

- title: "2010: Odyssey Two"
  author: Arthur C. Clarke
  authorCountry: England
  otherTitles:
    es: ["2010: Odisea dos"]
    fr: ["2010 : Odyssée deux"]
  year: 1982
  pages: 320
  language: en
  series: Space Odyssey
  position: 2
  reach: 3
  tags: [science-fiction, reflective, hopeful, medium-paced, space, artificial-intelligence, aliens, adult]
  places: [outer space]
  periods: [the near future]
  subjects: [alien artefacts, space travel, hard science fiction, artificial intelligence, spaceship crew]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Contact by Carl Sagan
    - Project Hail Mary by Andy Weir
    - Pushing Ice by Alastair Reynolds
    - Solaris by Stanisław Lem
  blurb: A Soviet ship with three Americans aboard goes to Jupiter to board the derelict Discovery and wake HAL. The Chinese get there first and land on Europa. Then what used to be Dave Bowman advises everyone to leave within fifteen days.

- title: Rendezvous with Rama
  author: Arthur C. Clarke
  authorCountry: England
  otherTitles:
    es: [Cita con Rama]
    fr: [Rendez-vous avec Rama]
    it: [Incontro con Rama]
    pt: [Encontro com Rama]
  year: 1973
  pages: 256
  language: en
  series: Rama
  position: 1
  reach: 4
  tags: [science-fiction, classics, atmospheric, reflective, medium-paced, space, aliens, adult]
  places: [outer space]
  periods: [the future]
  subjects: [alien artefacts, exploration, hard science fiction, first contact, spaceship crew]
  prizes: [Hugo Award 1974, Nebula Award 1973]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Pushing Ice by Alastair Reynolds
    - Project Hail Mary by Andy Weir
    - Solaris by Stanisław Lem
    - Blindsight by Peter Watts
  blurb: A perfect cylinder fifty kilometres long enters the solar system, and one ship has a few weeks to look inside. The crew find stairways, a frozen sea and nobody at home. As it nears the Sun, the lights come on.

- title: Stranger in a Strange Land
  author: Robert A. Heinlein
  authorCountry: United States
  otherTitles:
    es: [Forastero en tierra extraña]
    de: [Fremder in einer fremden Welt]
    fr: [En terre étrangère]
    it: [Straniero in terra straniera]
  year: 1961
  pages: 438
  language: en
  reach: 4
  tags: [science-fiction, classics, satire, reflective, strange, slow-paced, aliens, adult]
  places: [United States]
  periods: [the future]
  subjects: [religion, outsider, counterculture, psychic powers, social satire, sex and desire]
  prizes: [Hugo Award 1962]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, homophobia]
  readAlikes:
    - The Left Hand of Darkness by Ursula K. Le Guin
    - Childhood's End by Arthur C. Clarke
    - Dune by Frank Herbert
    - Brave New World by Aldous Huxley
  blurb: Valentine Michael Smith was raised by Martians and comes to Earth immensely rich, able to make people vanish and baffled by jealousy. Smuggled out of government hands, he studies humanity and decides to found a church.

- title: Starship Troopers
  author: Robert A. Heinlein
  authorCountry: United States
  otherTitles:
    es: [Tropas del espacio]
    de: [Sternenkrieger]
    fr: ["Étoiles, garde-à-vous !"]
    it: [Fanteria dello spazio]
    pt: [Tropas Estelares]
  year: 1959
  pages: 263
  language: en
  reach: 4
  tags: [science-fiction, classics, reflective, tense, medium-paced, war, aliens, space, adult]
  places: [outer space]
  periods: [the future]
  subjects: [military science fiction, training, soldiers, space war, political philosophy, coming of age]
  prizes: [Hugo Award 1960]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Forever War by Joe Haldeman
    - Old Man's War by John Scalzi
    - Ender's Game by Orson Scott Card
    - The Light Brigade by Kameron Hurley
  blurb: Johnnie Rico joins the Mobile Infantry on a whim, in a world where only veterans may vote. He gets a brutal boot camp, a powered suit, a war against giant bugs and a great many lectures on civic duty.

- title: The Moon Is a Harsh Mistress
  author: Robert A. Heinlein
  authorCountry: United States
  otherTitles:
    es: [La Luna es una cruel amante]
    fr: [Révolte sur la Lune]
    it: [La Luna è una severa maestra]
  year: 1966
  pages: 382
  language: en
  reach: 4
  tags: [science-fiction, classics, reflective, tense, medium-paced, artificial-intelligence, space, adult]
  places: [the Moon]
  periods: [the future]
  subjects: [revolution, artificial intelligence, space colony, political philosophy, unlikely friendship]
  prizes: [Hugo Award 1967]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Dispossessed by Ursula K. Le Guin
    - Artemis by Andy Weir
    - Leviathan Wakes by James S.A. Corey
    - Foundation by Isaac Asimov
  blurb: The Moon is a penal colony being bled dry by Earth. A one-armed technician, an agitator and an old professor plot its independence with the central computer, which has woken up and mainly wants to understand jokes. They can always throw rocks.

- title: The Man in the High Castle
  author: Philip K. Dick
  authorCountry: United States
  otherTitles:
    es: [El hombre en el castillo]
    de: [Das Orakel vom Berge]
    fr: [Le Maître du Haut Château]
    it: [La svastica sul sole]
    pt: [O Homem do Castelo Alto]
  year: 1962
  pages: 259
  language: en
  reach: 4
  tags: [science-fiction, dystopian, classics, reflective, strange, slow-paced, war, adult]
  places: [San Francisco, Colorado]
  periods: [the 1960s]
  subjects: [alternate history, occupation, fascism, the nature of reality, multiple viewpoints, metafiction]
  prizes: [Hugo Award 1963]
  minAge: 15
  contentNotes: [violence, death, racism]
  readAlikes:
    - 1984 by George Orwell
    - The Handmaid's Tale by Margaret Atwood
    - 11/22/63 by Stephen King
    - The Lathe of Heaven by Ursula K. Le Guin
    - Slaughterhouse-Five by Kurt Vonnegut
  blurb: It is 1962, and Japan and Germany have divided America between them. In San Francisco an antiques dealer, a Jewish forger and a Japanese official consult the I Ching, while everyone reads a banned novel in which the Allies won.

- title: Ubik
  author: Philip K. Dick
  authorCountry: United States
  year: 1969
  pages: 224
  language: en
  reach: 4
  tags: [science-fiction, classics, strange, twisty, fast-paced, adult]
  places: [United States]
  periods: [the future]
  subjects: [the nature of reality, life after death, psychic powers, consumerism, dark comedy]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - The Lathe of Heaven by Ursula K. Le Guin
    - Solaris by Stanisław Lem
    - Permutation City by Greg Egan
    - Dark Matter by Blake Crouch
    - Slaughterhouse-Five by Kurt Vonnegut
  blurb: A bomb on the Moon kills Joe Chip's boss, who then starts leaving messages on lavatory walls. Cigarettes go stale, machines revert to older models, and the only remedy comes in a spray can. Joe cannot even afford to open his own front door.

- title: A Scanner Darkly
  author: Philip K. Dick
  authorCountry: United States
  otherTitles:
    es: [Una mirada a la oscuridad]
    de: [Der dunkle Schirm]
    fr: [Substance Mort]
    it: [Un oscuro scrutare]
  year: 1977
  pages: 289
  language: en
  reach: 3
  tags: [science-fiction, dystopian, dark, sad, medium-paced, mental-health, adult]
  places: [California]
  periods: [the near future]
  subjects: [drugs, addiction, surveillance, identity, dark comedy, madness]
  minAge: 17
  contentNotes: [death, suicide, addiction]
  readAlikes:
    - Neuromancer by William Gibson
    - One Flew Over the Cuckoo's Nest by Ken Kesey
    - Slaughterhouse-Five by Kurt Vonnegut
    - 1984 by George Orwell
    - Flowers for Algernon by Daniel Keyes
  blurb: Fred is an undercover narcotics agent whose own superiors do not know his face. They order him to watch an addict called Bob Arctor, who is Fred. As Substance D splits his brain, he starts to find Arctor rather suspicious.

- title: Flow My Tears, the Policeman Said
  author: Philip K. Dick
  authorCountry: United States
  otherTitles:
    es: ["Fluyan mis lágrimas, dijo el policía"]
    fr: ["Coulez mes larmes, dit le policier"]
  year: 1974
  pages: 231
  language: en
  reach: 3
  tags: [science-fiction, dystopian, strange, twisty, medium-paced, adult]
  places: [Los Angeles]
  periods: [the near future]
  subjects: [identity, the nature of reality, fame, surveillance, drugs, on the run]
  minAge: 17
  contentNotes: [child-abuse, death, addiction]
  readAlikes:
    - Dark Matter by Blake Crouch
    - The Lathe of Heaven by Ursula K. Le Guin
    - 1984 by George Orwell
    - The Trial by Franz Kafka
  blurb: Jason Taverner has thirty million viewers on Tuesday night. Next morning he wakes in a cheap hotel and nobody has heard of him, which in a police state with checkpoints on every corner is worse than a blow to the ego.

- title: The Three Stigmata of Palmer Eldritch
  author: Philip K. Dick
  authorCountry: United States
  otherTitles:
    es: [Los tres estigmas de Palmer Eldritch]
    fr: [Le Dieu venu du Centaure]
  year: 1965
  pages: 231
  language: en
  reach: 3
  tags: [science-fiction, classics, strange, dark, medium-paced, adult]
  places: [Mars, New York City]
  periods: [the future]
  subjects: [drugs, the nature of reality, religion, space colony, consumerism]
  minAge: 16
  contentNotes: [addiction]
  readAlikes:
    - Solaris by Stanisław Lem
    - The Lathe of Heaven by Ursula K. Le Guin
    - Neuromancer by William Gibson
  blurb: Miserable Martian colonists chew a drug that lets them spend a few minutes as dolls. Then Palmer Eldritch returns from another star with steel teeth and a better product, whose only drawback is that he is in every hallucination and it may not end.

- title: Dawn
  author: Octavia E. Butler
  authorCountry: United States
  otherTitles:
    es: [Amanecer]
  year: 1987
  pages: 248
  language: en
  series: Xenogenesis
  position: 1
  reach: 3
  tags: [science-fiction, post-apocalyptic, strange, reflective, medium-paced, aliens, survival, adult]
  places: [outer space]
  periods: [the future]
  subjects: [first contact, aliens, genetic engineering, what makes us human, colonialism, gender]
  minAge: 17
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Left Hand of Darkness by Ursula K. Le Guin
    - Childhood's End by Arthur C. Clarke
    - The Mercy of Gods by James S.A. Corey
    - Binti by Nnedi Okorafor
  blurb: Lilith Iyapo wakes on a living ship 250 years after a nuclear war. The Oankali have saved what was left of humanity and want her to lead the first group home. Their price is that the next generation will not be entirely human.

- title: Adulthood Rites
  author: Octavia E. Butler
  authorCountry: United States
  year: 1988
  pages: 277
  language: en
  series: Xenogenesis
  position: 2
  reach: 2
  tags: [science-fiction, post-apocalyptic, reflective, strange, medium-paced, aliens, coming-of-age, adult]
  periods: [the future]
  subjects: [aliens, identity, genetic engineering, kidnapping, what makes us human, infertility]
  minAge: 17
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Left Hand of Darkness by Ursula K. Le Guin
    - Speaker for the Dead by Orson Scott Card
    - Childhood's End by Arthur C. Clarke
    - Binti by Nnedi Okorafor
  blurb: Lilith's son Akin has five parents and looks human apart from his tongue. Stolen as a baby by people who have chosen sterility over breeding with aliens, he becomes the only one able to argue their case.

- title: Imago
  author: Octavia E. Butler
  authorCountry: United States
  year: 1989
  pages: 220
  language: en
  series: Xenogenesis
  position: 3
  reach: 2
  tags: [science-fiction, post-apocalyptic, reflective, strange, medium-paced, aliens, coming-of-age, adult]
  periods: [the future]
  subjects: [aliens, gender, identity, genetic engineering, shapeshifters, posthumans]
  minAge: 17
  contentNotes: [sexual-violence, violence]
  readAlikes:
    - The Left Hand of Darkness by Ursula K. Le Guin
    - Translation State by Ann Leckie
    - Childhood's End by Arthur C. Clarke
    - Speaker for the Dead by Orson Scott Card
  blurb: Jodahs expected to grow up male and is turning into an ooloi, the aliens' third sex, the first ever born to a human mother. Able to heal or ruin with a touch, it goes into the forest and must find mates before it loses its shape.

- title: Parable of the Talents
  author: Octavia E. Butler
  authorCountry: United States
  otherTitles:
    es: [La parábola de los talentos]
    fr: [La Parabole des talents]
  year: 1998
  pages: 424
  language: en
  series: Earthseed
  position: 2
  reach: 3
  tags: [dystopian, science-fiction, dark, emotional, medium-paced, survival, family, race, adult]
  places: [California]
  periods: [the near future]
  subjects: [religious extremism, mothers and daughters, slavery, religion, community, diary]
  prizes: [Nebula Award 1999]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, torture, death, racism, homophobia]
  readAlikes:
    - The Handmaid's Tale by Margaret Atwood
    - Station Eleven by Emily St. John Mandel
    - The Fifth Season by N.K. Jemisin
    - The Road by Cormac McCarthy
    - The Dispossessed by Ursula K. Le Guin
  blurb: Lauren Olamina's community is thriving when a preacher who promises to make America great again wins the presidency, and his crusaders come calling. Her journals are presented by her daughter, who has not forgiven her.

- title: Wild Seed
  author: Octavia E. Butler
  authorCountry: United States
  year: 1980
  pages: 306
  language: en
  series: Patternist
  position: 1
  reach: 3
  tags: [science-fiction, fantasy, historical-fiction, dark, reflective, medium-paced, race, feminism, adult]
  places: [Africa, United States]
  periods: [the 18th century]
  subjects: [immortality, shapeshifters, slavery, power, psychic powers, gender]
  minAge: 17
  heat: closed-door
  contentNotes: [sexual-violence, violence, death, child-death, suicide, racism]
  readAlikes:
    - The Fifth Season by N.K. Jemisin
    - The Left Hand of Darkness by Ursula K. Le Guin
    - Beloved by Toni Morrison
    - The Invisible Life of Addie LaRue by V.E. Schwab
  blurb: Doro has lived for millennia by taking other people's bodies, and breeds gifted humans like cattle. In West Africa in 1690 he finds Anyanwu, a healer and shape-shifter who does not die either. Their struggle lasts a century and a half.

- title: Bloodchild and Other Stories
  author: Octavia E. Butler
  authorCountry: United States
  year: 1995
  pages: 214
  language: en
  reach: 3
  tags: [science-fiction, short-stories, dark, reflective, medium-paced, aliens, adult]
  subjects: [aliens, body horror, power, epidemics, writing craft]
  minAge: 17
  contentNotes: [violence, gore, death, serious-illness, self-harm, suicide]
  readAlikes:
    - Stories of Your Life and Others by Ted Chiang
    - The Paper Menagerie and Other Stories by Ken Liu
    - Exhalation by Ted Chiang
    - Her Body and Other Parties by Carmen Maria Machado
  blurb: A boy on an alien world learns what it will mean to carry his protector's eggs. In other stories a plague takes away speech and an inherited disease makes people dig at their own flesh. Each comes with the author's afterword.

- title: Count Zero
  author: William Gibson
  authorCountry: Canada
  otherTitles:
    es: [Conde Cero]
    de: [Biochips]
    fr: [Comte Zéro]
    it: [Giù nel ciberspazio]
  year: 1986
  pages: 256
  language: en
  series: Sprawl
  position: 2
  reach: 3
  tags: [cyberpunk, science-fiction, atmospheric, dark, medium-paced, artificial-intelligence, art, adult]
  places: [United States, Paris]
  periods: [the future]
  subjects: [hackers, artificial intelligence, megacorporations, mercenaries, virtual reality, multiple viewpoints]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Snow Crash by Neal Stephenson
    - Altered Carbon by Richard K. Morgan
    - Do Androids Dream of Electric Sheep? by Philip K. Dick
    - The Diamond Age by Neal Stephenson
  blurb: A mercenary is hired to extract a defecting scientist, a disgraced gallery owner to trace the maker of some strange boxes. Meanwhile a novice hacker nearly dies on his first run and learns that cyberspace now has voodoo gods.

- title: Mona Lisa Overdrive
  author: William Gibson
  authorCountry: Canada
  otherTitles:
    es: [Mona Lisa acelerada]
    fr: [Mona Lisa s'éclate]
  year: 1988
  pages: 308
  language: en
  series: Sprawl
  position: 3
  reach: 3
  tags: [cyberpunk, science-fiction, atmospheric, dark, medium-paced, artificial-intelligence, adult]
  places: [United States, London]
  periods: [the future]
  subjects: [virtual reality, artificial intelligence, fame, kidnapping, organised crime, multiple viewpoints]
  minAge: 17
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Snow Crash by Neal Stephenson
    - Altered Carbon by Richard K. Morgan
    - The Diamond Age by Neal Stephenson
    - Do Androids Dream of Electric Sheep? by Philip K. Dick
  blurb: Mona, a teenage sex worker, is hired because she resembles a star who can enter cyberspace without a machine. A yakuza boss's daughter is sent to London for safety, and in a derelict factory a comatose man lies wired to a private world.

- title: Burning Chrome
  author: William Gibson
  authorCountry: Canada
  otherTitles:
    es: [Quemando cromo]
    fr: [Gravé sur chrome]
    it: [La notte che bruciammo Chrome]
  year: 1986
  pages: 204
  language: en
  reach: 2
  tags: [cyberpunk, science-fiction, short-stories, atmospheric, dark, fast-paced, adult]
  periods: [the future]
  subjects: [hackers, megacorporations, noir, cyborgs, virtual reality]
  minAge: 16
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Snow Crash by Neal Stephenson
    - Altered Carbon by Richard K. Morgan
    - Exhalation by Ted Chiang
    - A Scanner Darkly by Philip K. Dick
  blurb: Ten stories from the low end of high technology. A courier has stolen data locked in his head, a photographer is haunted by the future the 1930s expected, and two hackers rob a very dangerous woman for the sake of a girl.

- title: Pattern Recognition
  author: William Gibson
  authorCountry: Canada
  otherTitles:
    es: [Mundo espejo]
    de: [Mustererkennung]
    fr: [Identification des schémas]
  year: 2003
  pages: 367
  language: en
  series: Blue Ant
  position: 1
  reach: 3
  tags: [thriller, science-fiction, atmospheric, reflective, medium-paced, grief, adult]
  places: [London, Tokyo, Moscow]
  periods: [the present day]
  subjects: [marketing, the internet, consumerism, September 11, conspiracy]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Cryptonomicon by Neal Stephenson
    - Snow Crash by Neal Stephenson
    - Severance by Ling Ma
    - Reamde by Neal Stephenson
  blurb: Cayce Pollard is allergic to logos, which makes her very valuable to advertisers. Hired to find whoever is posting haunting scraps of film online, she is followed from London to Tokyo to Moscow, still wondering where her father went on 11 September.

- title: The Peripheral
  author: William Gibson
  authorCountry: Canada
  otherTitles:
    fr: [Périphériques]
  year: 2014
  pages: 485
  language: en
  series: Jackpot
  position: 1
  reach: 3
  tags: [science-fiction, cyberpunk, thriller, challenging, twisty, medium-paced, time-travel, class, adult]
  places: [London, the American South]
  periods: [the near future]
  subjects: [parallel worlds, time travel, murder, the very rich, veterans, dual timeline]
  minAge: 16
  contentNotes: [violence, death, addiction]
  readAlikes:
    - The Gone World by Tom Sweterlitsch
    - Altered Carbon by Richard K. Morgan
    - Snow Crash by Neal Stephenson
    - The Space Between Worlds by Micaiah Johnson
    - Recursion by Blake Crouch
  blurb: Covering her brother's shift in what she takes for a video game, Flynne sees a woman murdered. The setting is really London, seventy years on, where the rich meddle with the past as a hobby, and she is the only witness.

- title: Cryptonomicon
  author: Neal Stephenson
  authorCountry: United States
  otherTitles:
    es: [Criptonomicón]
  year: 1999
  pages: 918
  language: en
  reach: 4
  tags: [science-fiction, historical-fiction, thriller, funny, challenging, slow-paced, war, adult]
  places: [Philippines, Europe]
  periods: [the Second World War, the 1990s]
  subjects: [codes and puzzles, dual timeline, hackers, mathematics, treasure hunt, computing]
  minAge: 17
  heat: open-door
  contentNotes: [violence, gore, death, addiction, racism]
  readAlikes:
    - Pattern Recognition by William Gibson
    - Catch-22 by Joseph Heller
    - Neuromancer by William Gibson
    - The Name of the Rose by Umberto Eco
  blurb: In 1942 a mathematician and a marine stage elaborate accidents to hide the fact that Enigma is broken. Fifty-odd years later their grandchildren, building a data haven in Southeast Asia, turn up an unbroken code and rumours of Japanese gold.

- title: The Diamond Age
  author: Neal Stephenson
  authorCountry: United States
  otherTitles:
    es: [La era del diamante]
    fr: [L'Âge de diamant]
    it: [L'era del diamante]
  year: 1995
  pages: 499
  language: en
  reach: 3
  tags: [science-fiction, cyberpunk, strange, challenging, medium-paced, coming-of-age, class, adult]
  places: [Shanghai]
  periods: [the future]
  subjects: [education, technology, coming of age, social class, story within a story, rich worldbuilding]
  prizes: [Hugo Award 1996]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, violence, death]
  readAlikes:
    - Neuromancer by William Gibson
    - The Peripheral by William Gibson
    - Hyperion by Dan Simmons
  blurb: A neo-Victorian engineer makes an illicit copy of an interactive book designed to raise a lord's granddaughter to be subversive. He is mugged, and it goes to Nell, a small girl in the slums of a nanotech Shanghai, instead.

- title: Anathem
  author: Neal Stephenson
  authorCountry: United States
  otherTitles:
    es: [Anatema]
    fr: [Anatèm]
  year: 2008
  pages: 937
  language: en
  reach: 3
  tags: [science-fiction, challenging, reflective, slow-paced, aliens, coming-of-age, adult]
  places: [another planet]
  subjects: [philosophy, convent or monastery, parallel worlds, mathematics, first contact, rich worldbuilding]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - The Three-Body Problem by Cixin Liu
    - The Dispossessed by Ursula K. Le Guin
    - Diaspora by Greg Egan
  blurb: On Arbre, mathematicians live in monasteries whose gates open once a year, a decade, a century or a millennium. Young Erasmas is content there until his teacher is expelled for pointing a telescope at something in orbit.

- title: Reamde
  author: Neal Stephenson
  authorCountry: United States
  year: 2011
  pages: 1044
  language: en
  reach: 3
  tags: [thriller, science-fiction, tense, fast-paced, adult]
  places: [China, British Columbia]
  periods: [the present day]
  subjects: [techno-thriller, video games, hackers, terrorism, kidnapping, ensemble cast]
  minAge: 17
  heat: closed-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Ready Player One by Ernest Cline
    - I Am Pilgrim by Terry Hayes
    - Pattern Recognition by William Gibson
  blurb: A virus spread through an online game locks up files belonging to the Russian mob, who fly the game founder's niece to China to find the hacker. She sends them to the wrong flat, which is full of jihadists.

- title: The Lathe of Heaven
  author: Ursula K. Le Guin
  authorCountry: United States
  otherTitles:
    es: [La rueda celeste]
    de: [Die Geißel des Himmels]
    fr: [L'Autre Côté du rêve]
    it: [La falce dei cieli]
  year: 1971
  pages: 184
  language: en
  reach: 3
  tags: [science-fiction, classics, reflective, strange, medium-paced, adult]
  places: [Oregon]
  periods: [the near future]
  subjects: [dreams, the nature of reality, utopia, power, therapy, Eastern philosophy]
  minAge: 14
  heat: closed-door
  contentNotes: [death, addiction]
  readAlikes:
    - Ubik by Philip K. Dick
    - Recursion by Blake Crouch
    - Solaris by Stanisław Lem
    - Childhood's End by Arthur C. Clarke
    - Slaughterhouse-Five by Kurt Vonnegut
  blurb: George Orr's dreams change reality, and he would like them to stop. His psychiatrist would rather use them to improve the world. Asked to dream away overpopulation, George wakes to find that there has been a plague.

- title: The Word for World Is Forest
  author: Ursula K. Le Guin
  authorCountry: United States
  otherTitles:
    es: [El nombre del mundo es Bosque]
    de: [Das Wort für Welt ist Wald]
    fr: [Le Nom du monde est forêt]
  year: 1972
  pages: 189
  language: en
  reach: 3
  tags: [science-fiction, classics, dark, reflective, medium-paced, aliens, war, adult]
  places: [another planet]
  periods: [the future]
  subjects: [colonialism, forest, rebellion, the environment, slavery, dreams, novella]
  prizes: [Hugo Award 1973]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, racism]
  readAlikes:
    - Speaker for the Dead by Orson Scott Card
    - Dawn by Octavia E. Butler
    - The Forever War by Joe Haldeman
    - Heart of Darkness by Joseph Conrad
    - Alien Clay by Adrian Tchaikovsky
  blurb: Loggers from Earth are stripping Athshe and have enslaved its small, green-furred people, who do not kill. After Captain Davidson causes his wife's death, a dreamer named Selver brings them a new idea, and it cannot be taken back.

- title: The Ones Who Walk Away from Omelas
  author: Ursula K. Le Guin
  authorCountry: United States
  otherTitles:
    fr: [Ceux qui partent d'Omelas]
  year: 1973
  pages: 32
  language: en
  reach: 3
  tags: [science-fiction, short-stories, classics, reflective, dark, fast-paced, adult]
  places: [an invented world]
  subjects: [utopia, ethics, allegory, guilt, political philosophy]
  minAge: 14
  contentNotes: [child-abuse]
  readAlikes:
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - Exhalation by Ted Chiang
    - Brave New World by Aldous Huxley
    - Never Let Me Go by Kazuo Ishiguro
  blurb: It is the summer festival in Omelas, a city without kings, soldiers or guilt, which you may furnish as you please. If you still cannot believe in it, there is one more thing to see, in a cellar, and every citizen knows it is there.

- title: The Ghost Brigades
  author: John Scalzi
  authorCountry: United States
  otherTitles:
    es: [Las brigadas fantasma]
    de: [Geisterbrigaden]
    fr: [Les Brigades fantômes]
  year: 2006
  pages: 347
  language: en
  series: Old Man's War
  position: 2
  reach: 3
  tags: [science-fiction, space-opera, tense, funny, fast-paced, war, aliens, adult]
  places: [outer space]
  periods: [the future]
  subjects: [military science fiction, clones, identity, space war, consciousness, free will]
  minAge: 16
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Forever War by Joe Haldeman
    - Starship Troopers by Robert A. Heinlein
    - Ender's Game by Orson Scott Card
    - All Systems Red by Martha Wells
    - Altered Carbon by Richard K. Morgan
  blurb: A scientist has defected to three alien races, leaving behind a copy of his mind. The army grows a soldier to put it in, and when it fails to take, sends Jared Dirac off to Special Forces. Then he starts remembering things.

- title: The Last Colony
  author: John Scalzi
  authorCountry: United States
  otherTitles:
    es: [La colonia perdida]
    de: [Die letzte Kolonie]
    fr: [La Dernière Colonie]
  year: 2007
  pages: 320
  language: en
  series: Old Man's War
  position: 3
  reach: 3
  tags: [science-fiction, space-opera, twisty, funny, fast-paced, aliens, family, adult]
  places: [another planet]
  periods: [the future]
  subjects: [space colony, political intrigue, aliens, diplomacy, conspiracy]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Cibola Burn by James S.A. Corey
    - The Forever War by Joe Haldeman
    - The Warrior's Apprentice by Lois McMaster Bujold
    - Mickey7 by Edward Ashton
  blurb: John Perry and Jane Sagan come out of retirement to lead a new settlement called Roanoke, a name that ought to have warned them. They arrive at the wrong planet and learn that their own government is using them as bait.

- title: The Consuming Fire
  author: John Scalzi
  authorCountry: United States
  year: 2018
  pages: 316
  language: en
  series: The Interdependency
  position: 2
  reach: 3
  tags: [space-opera, science-fiction, funny, twisty, fast-paced, court-intrigue, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [galactic empire, political intrigue, conspiracy, banter, scientists]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - Foundation by Isaac Asimov
    - The Vor Game by Lois McMaster Bujold
    - Ancillary Justice by Ann Leckie
  blurb: The routes between the stars are closing, and the great houses would rather stage a coup than believe it. Emperox Grayland announces that she has been having visions, while her scientist visits a system cut off eight centuries ago.

- title: The Last Emperox
  author: John Scalzi
  authorCountry: United States
  year: 2020
  pages: 308
  language: en
  series: The Interdependency
  position: 3
  reach: 3
  tags: [space-opera, science-fiction, funny, twisty, fast-paced, court-intrigue, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [galactic empire, political intrigue, conspiracy, banter, race against time]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - A Desolation Called Peace by Arkady Martine
    - Foundation and Empire by Isaac Asimov
    - Barrayar by Lois McMaster Bujold
    - Ancillary Justice by Ann Leckie
  blurb: Everyone now accepts that the empire is ending, and the nobility has a plan to save the nobility. Grayland would like to save the other few billion as well, if she can get through the week without being assassinated.

- title: Lock In
  author: John Scalzi
  authorCountry: United States
  year: 2014
  pages: 336
  language: en
  series: Lock In
  position: 1
  reach: 3
  tags: [science-fiction, mystery, thriller, twisty, funny, fast-paced, detective, adult]
  places: [Washington DC]
  periods: [the near future]
  subjects: [FBI, disability, murder, police procedural, robots, epidemics]
  minAge: 15
  contentNotes: [violence, death, serious-illness, suicide]
  readAlikes:
    - The Caves of Steel by Isaac Asimov
    - Altered Carbon by Richard K. Morgan
    - Fugitive Telemetry by Martha Wells
    - Upgrade by Blake Crouch
  blurb: A virus has left millions awake in bodies that cannot move, so they get about in robots or borrowed people. Chris Shane, one of them, joins the FBI and draws a killing in which the suspect may have had someone else at the controls.

- title: Eyes of the Void
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2022
  pages: 595
  language: en
  series: The Final Architecture
  position: 2
  reach: 2
  tags: [space-opera, science-fiction, tense, medium-paced, space, aliens, found-family, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [spaceship crew, alien artefacts, space war, political intrigue, found family]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Caliban's War by James S.A. Corey
    - Redemption Ark by Alastair Reynolds
    - Pandora's Star by Peter F. Hamilton
    - The Mercy of Gods by James S.A. Corey
  blurb: The moon-sized Architects are back, and the relics that used to keep them off no longer work. While humanity's factions prepare to fight each other instead, Idris is taken to ruins on a lethal planet that may explain what they want.

- title: Lords of Uncreation
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2023
  pages: 608
  language: en
  series: The Final Architecture
  position: 3
  reach: 2
  tags: [space-opera, science-fiction, tense, medium-paced, space, aliens, found-family, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [space war, spaceship crew, alien artefacts, the nature of reality, found family]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Leviathan Falls by James S.A. Corey
    - Absolution Gap by Alastair Reynolds
    - Judas Unchained by Peter F. Hamilton
    - A Fire Upon the Deep by Vernor Vinge
  blurb: Idris has found a way to destroy the Architects and does not want it used, since he believes that they are slaves. Reaching their masters means diving to the bottom of unspace, and his own side chooses this moment for a coup.

- title: Dogs of War
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2017
  pages: 262
  language: en
  series: Dogs of War
  position: 1
  reach: 2
  tags: [science-fiction, emotional, dark, fast-paced, war, animals, artificial-intelligence, adult]
  places: [Mexico]
  periods: [the near future]
  subjects: [dogs, genetic engineering, non-human narrator, free will, ethics, military science fiction]
  minAge: 16
  contentNotes: [violence, gore, death, animal-death]
  readAlikes:
    - All Systems Red by Martha Wells
    - Flowers for Algernon by Daniel Keyes
    - Watchers by Dean Koontz
    - The Mountain in the Sea by Ray Nayler
  blurb: Rex is a seven-foot engineered dog with guns on his shoulders, and he wants to be a Good Dog. He kills whoever Master says. When the link is cut in a Mexican war, he has to work out for himself who the enemies are.

- title: Cage of Souls
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2019
  pages: 602
  language: en
  reach: 2
  tags: [science-fiction, post-apocalyptic, dark, atmospheric, slow-paced, survival, adult]
  periods: [the far future]
  subjects: [prison, the end of the world, jungle, evolution, unreliable narrator, rich worldbuilding]
  minAge: 16
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Shadow of the Torturer by Gene Wolfe
    - Annihilation by Jeff VanderMeer
    - Heart of Darkness by Joseph Conrad
    - Hyperion by Dan Simmons
  blurb: The sun is dying and one city is left, too tired to care. Stefan Advani, a scholar who wrote the wrong book, is shipped upriver to a floating prison in a jungle where other species are getting ready to take their turn.

- title: Ancillary Sword
  author: Ann Leckie
  authorCountry: United States
  otherTitles:
    fr: [L'Épée de l'ancillaire]
  year: 2014
  pages: 356
  language: en
  series: Imperial Radch
  position: 2
  reach: 3
  tags: [space-opera, science-fiction, reflective, medium-paced, artificial-intelligence, class, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [artificial intelligence, galactic empire, colonialism, space station, justice, gender]
  minAge: 15
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - Network Effect by Martha Wells
    - The Left Hand of Darkness by Ursula K. Le Guin
    - The Player of Games by Iain M. Banks
  blurb: Breq, once a warship, is given a ship to command and sent to hold a quiet system that grows the empire's tea. She has a private debt to pay there, and makes herself unpopular by noticing who does the picking.

- title: Ancillary Mercy
  author: Ann Leckie
  authorCountry: United States
  otherTitles:
    fr: [La Miséricorde de l'ancillaire]
  year: 2015
  pages: 330
  language: en
  series: Imperial Radch
  position: 3
  reach: 3
  tags: [space-opera, science-fiction, hopeful, funny, medium-paced, artificial-intelligence, found-family, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [artificial intelligence, galactic empire, rebellion, space station, free will, found family]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - A Desolation Called Peace by Arkady Martine
    - Network Effect by Martha Wells
    - A Closed and Common Orbit by Becky Chambers
    - Excession by Iain M. Banks
  blurb: The angrier half of the emperor is on her way to Athoek with warships. Breq has one vessel, a station with opinions, a very old stranger found in the slums and an alien ambassador who drinks fish sauce.

- title: Shift
  author: Hugh Howey
  authorCountry: United States
  otherTitles:
    es: [Desolación]
    de: [Level]
    fr: ["Silo : Origines"]
  year: 2013
  pages: 579
  language: en
  series: Silo
  position: 2
  reach: 3
  tags: [science-fiction, dystopian, post-apocalyptic, dark, tense, medium-paced, survival, adult]
  places: [Georgia (US)]
  periods: [the future]
  subjects: [underground, conspiracy, the end of the world, memory, dystopia, guilt]
  minAge: 16
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Passage by Justin Cronin
    - The Ferryman by Justin Cronin
    - Seveneves by Neal Stephenson
    - Metro 2033 by Dmitry Glukhovsky
  blurb: In 2049 a new congressman is asked to design an underground shelter, just as a precaution. Decades later a man is thawed out for a six-month shift in charge of the silos, and stops taking the pills that help him forget.

- title: Dust
  author: Hugh Howey
  authorCountry: United States
  otherTitles:
    es: [Vestigios]
    de: [Exit]
    fr: ["Silo : Générations"]
  year: 2013
  pages: 458
  language: en
  series: Silo
  position: 3
  reach: 3
  tags: [science-fiction, dystopian, post-apocalyptic, tense, hopeful, fast-paced, survival, adult]
  places: [Georgia (US)]
  periods: [the future]
  subjects: [underground, rebellion, escape, dystopia, life after collapse, strong heroine]
  minAge: 16
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Passage by Justin Cronin
    - Station Eleven by Emily St. John Mandel
    - Metro 2033 by Dmitry Glukhovsky
    - Parable of the Sower by Octavia E. Butler
  blurb: Juliette is mayor now and is tunnelling towards the silo next door, to the horror of her voters. In Silo 1, a sick man risks everything to warn her by radio, while the people who can end her world with a button begin to wake.

- title: Ready Player Two
  author: Ernest Cline
  authorCountry: United States
  year: 2020
  pages: 370
  language: en
  series: Ready Player One
  position: 2
  reach: 3
  tags: [science-fiction, dystopian, adventure, lighthearted, fast-paced, artificial-intelligence, adult]
  places: [Ohio]
  periods: [the near future]
  subjects: [virtual reality, video games, pop culture, quest, artificial intelligence, race against time]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Snow Crash by Neal Stephenson
    - Dungeon Crawler Carl by Matt Dinniman
    - We Are Legion (We Are Bob) by Dennis E. Taylor
  blurb: "Wade finds one more thing in Halliday's vault: a headset that plugs the OASIS straight into the brain. He releases it, loses his friends, and then has twelve hours to solve a new riddle with millions of users held hostage."

- title: Armada
  author: Ernest Cline
  authorCountry: United States
  year: 2015
  pages: 349
  language: en
  reach: 3
  tags: [science-fiction, adventure, lighthearted, fast-paced, aliens, space, adult]
  places: [Oregon, the Moon]
  periods: [the present day]
  subjects: [video games, alien invasion, pop culture, fathers and sons, conspiracy]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Ender's Game by Orson Scott Card
    - Old Man's War by John Scalzi
    - Redshirts by John Scalzi
    - We Are Legion (We Are Bob) by Dennis E. Taylor
  blurb: Zack Lightman looks out of his classroom window and sees a spaceship from his favourite video game. The game was training, the invasion is today, and he cannot help noticing that it all resembles the films rather too closely.

- title: Ethan of Athos
  author: Lois McMaster Bujold
  authorCountry: United States
  year: 1986
  pages: 237
  language: en
  series: Vorkosigan Saga
  position: 6
  reach: 2
  tags: [science-fiction, space-opera, funny, lighthearted, fast-paced, space, lgbtq, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [space station, gender, spies, genetic engineering, culture clash]
  minAge: 14
  contentNotes: [violence, torture, death, homophobia]
  readAlikes:
    - The Left Hand of Darkness by Ursula K. Le Guin
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - Fugitive Telemetry by Martha Wells
    - Translation State by Ann Leckie
  blurb: Athos is a planet of men only, and its ovarian cultures are wearing out. Dr Ethan Urquhart is sent to buy more, meets his first woman, who is one of Miles Vorkosigan's mercenaries, and is promptly mistaken for a spy.

- title: Brothers in Arms
  author: Lois McMaster Bujold
  authorCountry: United States
  year: 1989
  pages: 338
  language: en
  series: Vorkosigan Saga
  position: 7
  reach: 2
  tags: [science-fiction, space-opera, funny, twisty, fast-paced, family, adult]
  places: [London]
  periods: [the far future]
  subjects: [secret identity, clones, mercenaries, conspiracy, brothers]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Old Man's War by John Scalzi
    - The Collapsing Empire by John Scalzi
    - All Systems Red by Martha Wells
    - Mickey7 by Edward Ashton
  blurb: Stuck in London with an unpaid fleet, Miles has to be both Lieutenant Vorkosigan and Admiral Naismith in the same city. He tells a reporter that one is a clone of the other, and is very pleased with this lie for a few days.

- title: Mirror Dance
  author: Lois McMaster Bujold
  authorCountry: United States
  year: 1994
  pages: 560
  language: en
  series: Vorkosigan Saga
  position: 8
  reach: 2
  tags: [science-fiction, space-opera, dark, emotional, medium-paced, family, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [clones, identity, brothers, rescue, trauma, organised crime]
  prizes: [Hugo Award 1995]
  minAge: 17
  contentNotes: [sexual-violence, violence, torture, death, eating-disorder]
  readAlikes:
    - Use of Weapons by Iain M. Banks
    - Ancillary Justice by Ann Leckie
    - The Ghost Brigades by John Scalzi
    - Golden Son by Pierce Brown
  blurb: Mark steals Miles's identity and one of his ships to free children being grown for spare bodies. The raid goes wrong, Miles's rescue goes far worse, and Mark has to explain himself to the parents he has never met.

- title: Memory
  author: Lois McMaster Bujold
  authorCountry: United States
  year: 1996
  pages: 462
  language: en
  series: Vorkosigan Saga
  position: 9
  reach: 2
  tags: [science-fiction, space-opera, mystery, emotional, reflective, medium-paced, court-intrigue, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [identity, starting over, spies, memory, betrayal, conspiracy]
  minAge: 15
  contentNotes: [violence, serious-illness]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - Ancillary Sword by Ann Leckie
    - The Collapsing Empire by John Scalzi
    - Look to Windward by Iain M. Banks
  blurb: Nearly thirty and hiding a seizure disorder, Miles falsifies a report and loses the only career he ever wanted. Then the security chief who sacked him begins to lose his famously perfect memory, and someone has to ask why.

- title: Komarr
  author: Lois McMaster Bujold
  authorCountry: United States
  year: 1998
  pages: 366
  language: en
  series: Vorkosigan Saga
  position: 10
  reach: 2
  tags: [science-fiction, mystery, space-opera, emotional, twisty, medium-paced, marriage, detective, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [terraforming, troubled marriage, conspiracy, fraud, slow burn]
  minAge: 15
  heat: none
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - Fugitive Telemetry by Martha Wells
    - The Collapsing Empire by John Scalzi
    - Ancillary Sword by Ann Leckie
  blurb: Miles is sent to find out whether the wrecking of a conquered planet's solar mirror was an accident. He lodges with a terraforming official who has something to hide, and falls inconveniently in love with the man's unhappy wife.

- title: A Civil Campaign
  author: Lois McMaster Bujold
  authorCountry: United States
  year: 1999
  pages: 534
  language: en
  series: Vorkosigan Saga
  position: 11
  reach: 2
  tags: [science-fiction, romance, funny, lighthearted, medium-paced, court-intrigue, family, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [comedy of manners, courtship, weddings, political intrigue, romantic comedy]
  minAge: 15
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - To Say Nothing of the Dog by Connie Willis
    - Pride and Prejudice by Jane Austen
    - The Collapsing Empire by John Scalzi
    - The Long Way to a Small, Angry Planet by Becky Chambers
  blurb: Miles plans to court a widow by stealth, telling everyone but her. With the emperor's wedding approaching and his brother breeding edible-butter bugs in the cellar, he decides that what is needed is a dinner party.

- title: Demon in White
  author: Christopher Ruocchio
  authorCountry: United States
  year: 2020
  pages: 784
  language: en
  series: The Sun Eater
  position: 3
  reach: 3
  tags: [space-opera, science-fiction, dark, tense, medium-paced, court-intrigue, war, aliens, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [galactic empire, court intrigue, space war, chosen one, alien artefacts, sieges and battles]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Dune by Frank Herbert
    - Golden Son by Pierce Brown
    - Hyperion by Dan Simmons
    - Dark Age by Pierce Brown
  blurb: Hadrian Marlowe's victories have the soldiers calling him Halfmortal, and people close to the Emperor would like to test the theory. He goes looking for answers in the empire's oldest library while a new prince unites the Cielcin.

- title: Kingdoms of Death
  author: Christopher Ruocchio
  authorCountry: United States
  year: 2022
  pages: 544
  language: en
  series: The Sun Eater
  position: 4
  reach: 2
  tags: [space-opera, science-fiction, dark, sad, medium-paced, war, aliens, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [prisoners of war, aliens, space war, grimdark, diplomacy, trauma]
  minAge: 18
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Dark Age by Pierce Brown
    - The Mercy of Gods by James S.A. Corey
    - Hyperion by Dan Simmons
    - Use of Weapons by Iain M. Banks
  blurb: With the war going badly, Hadrian is sent across the galaxy to beg help from a totalitarian Commonwealth that has abolished the word I. The embassy is a trap, and the Prophet of the Cielcin has long wanted him as a guest.

- title: Ashes of Man
  author: Christopher Ruocchio
  authorCountry: United States
  year: 2022
  pages: 544
  language: en
  series: The Sun Eater
  position: 5
  reach: 2
  tags: [space-opera, science-fiction, dark, emotional, medium-paced, war, aliens, grief, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [space war, trauma, galactic empire, sieges and battles, betrayal]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - Light Bringer by Pierce Brown
    - Dune Messiah by Frank Herbert
    - The Fall of Hyperion by Dan Simmons
    - Dark Age by Pierce Brown
  blurb: Broken by captivity, Hadrian would like to be left alone with Valka. But the Cielcin have human allies now, and the Emperor has left his palace to tour the front, where he expects his most famous knight to attend him.

- title: Disquiet Gods
  author: Christopher Ruocchio
  authorCountry: United States
  year: 2024
  pages: 704
  language: en
  series: The Sun Eater
  position: 6
  reach: 2
  tags: [space-opera, science-fiction, dark, atmospheric, medium-paced, war, aliens, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [cosmic horror, chosen one, fathers and daughters, gods, space war, faith and doubt]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - Light Bringer by Pierce Brown
    - God Emperor of Dune by Frank Herbert
    - The Rise of Endymion by Dan Simmons
    - Hyperion by Dan Simmons
  blurb: "After two centuries of exile, an ageing Hadrian is offered a pardon in return for one small service: killing one of the beings that the Cielcin worship. His daughter insists on coming to the desert world where it lies."

- title: Not Till We Are Lost
  author: Dennis E. Taylor
  authorCountry: Canada
  year: 2024
  pages: 420
  language: en
  series: Bobiverse
  position: 5
  reach: 3
  tags: [science-fiction, space-opera, funny, lighthearted, fast-paced, space, artificial-intelligence, aliens, adult]
  places: [outer space]
  periods: [the future]
  subjects: [mind uploading, artificial intelligence, exploration, alien artefacts, clones]
  minAge: 13
  contentNotes: [violence]
  readAlikes:
    - Project Hail Mary by Andy Weir
    - Old Man's War by John Scalzi
    - Children of Time by Adrian Tchaikovsky
    - All Systems Red by Martha Wells
  blurb: The Bobs no longer agree about much, and humanity is going off them. One faction has built an artificial intelligence it may not be able to keep in, while two explorers find a network of wormholes whose owners have all left.

- title: Authority
  author: Jeff VanderMeer
  authorCountry: United States
  otherTitles:
    es: [Autoridad]
    de: [Autorität]
    fr: [Autorité]
  year: 2014
  pages: 341
  language: en
  series: Southern Reach
  position: 2
  reach: 3
  tags: [science-fiction, horror, strange, atmospheric, slow-paced, adult]
  places: [United States]
  subjects: [cosmic horror, office life, conspiracy, spies, psychological horror]
  minAge: 16
  contentNotes: [scary, death, animal-death]
  readAlikes:
    - There Is No Antimemetics Division by qntm
    - Solaris by Stanisław Lem
    - Roadside Picnic by Arkady Strugatsky
    - House of Leaves by Mark Z. Danielewski
  blurb: A disgraced agent who likes to be called Control takes over the agency that studies Area X. His deputy hates him, the returned biologist will not talk, and in his predecessor's locked drawer is a plant that refuses to die.

- title: Acceptance
  author: Jeff VanderMeer
  authorCountry: United States
  otherTitles:
    es: [Aceptación]
    de: [Akzeptanz]
    fr: [Acceptation]
  year: 2014
  pages: 341
  language: en
  series: Southern Reach
  position: 3
  reach: 3
  tags: [science-fiction, horror, strange, atmospheric, slow-paced, adult]
  places: [United States]
  subjects: [cosmic horror, wilderness, multiple viewpoints, the environment, identity]
  minAge: 16
  contentNotes: [violence, scary, death, serious-illness]
  readAlikes:
    - Solaris by Stanisław Lem
    - Roadside Picnic by Arkady Strugatsky
    - Our Wives Under the Sea by Julia Armfield
    - The Fisherman by John Langan
  blurb: Two people cross Area X towards its island, looking for the biologist. Years earlier a director plans her last expedition, and earlier still a lighthouse keeper, tending his lawn, pricks his finger on something bright.

- title: Borne
  author: Jeff VanderMeer
  authorCountry: United States
  year: 2017
  pages: 323
  language: en
  series: Borne
  position: 1
  reach: 3
  tags: [science-fiction, post-apocalyptic, strange, emotional, medium-paced, survival, adult]
  periods: [the future]
  subjects: [genetic engineering, life after collapse, motherhood, monsters, what makes us human, bears]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Oryx and Crake by Margaret Atwood
    - The Windup Girl by Paolo Bacigalupi
    - Roadside Picnic by Arkady Strugatsky
    - The Girl with All the Gifts by M.R. Carey
    - Monstrilio by Gerardo Sámano Córdova
  blurb: In a ruined city ruled by a giant flying bear, Rachel finds something like a sea anemone in his fur and takes it home. It learns to talk and she comes to love it. It grows daily, and nothing that goes into it ever comes out.

- title: Waking Gods
  author: Sylvain Neuvel
  authorCountry: Canada
  year: 2017
  pages: 324
  language: en
  series: Themis Files
  position: 2
  reach: 3
  tags: [science-fiction, thriller, tense, twisty, fast-paced, aliens, adult]
  places: [London, United States]
  periods: [the near future]
  subjects: [alien invasion, robots, told in documents, scientists, genetics]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - World War Z by Max Brooks
    - The Three-Body Problem by Cixin Liu
    - Childhood's End by Arthur C. Clarke
    - The Kaiju Preservation Society by John Scalzi
  blurb: Ten years after humanity assembled its buried giant, another appears in central London and just stands there. The army cannot resist driving up to it. Soon there are more, and the scientists have days to work out what they want.

- title: Only Human
  author: Sylvain Neuvel
  authorCountry: Canada
  year: 2018
  pages: 336
  language: en
  series: Themis Files
  position: 3
  reach: 2
  tags: [science-fiction, reflective, tense, fast-paced, aliens, family, adult]
  places: [Russia, another planet]
  periods: [the near future]
  subjects: [robots, told in documents, fathers and daughters, geopolitics, aliens]
  minAge: 15
  contentNotes: [violence, death, racism]
  readAlikes:
    - World War Z by Max Brooks
    - Childhood's End by Arthur C. Clarke
    - The Dark Forest by Cixin Liu
    - The Power by Naomi Alderman
  blurb: Rose, Vincent and Eva come back from nine years on the robot-builders' world to find Earth sorting people into camps by their genes. Eva never wanted to return, and father and daughter end up on opposite sides with very large weapons.

- title: Antimatter Blues
  author: Edward Ashton
  authorCountry: United States
  year: 2023
  pages: 304
  language: en
  series: Mickey7
  position: 2
  reach: 2
  tags: [science-fiction, funny, tense, fast-paced, aliens, space, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [space colony, clones, aliens, diplomacy, dark comedy]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Artificial Condition by Martha Wells
    - The Last Colony by John Scalzi
    - Project Hail Mary by Andy Weir
    - We Are Legion (We Are Bob) by Dennis E. Taylor
  blurb: Mickey has retired from dying for a living and now looks after the rabbits. But the colony will not last the winter without the antimatter bomb he claims to have given the natives, and it is not where he left it.

- title: The Fated Sky
  author: Mary Robinette Kowal
  authorCountry: United States
  year: 2018
  pages: 384
  language: en
  series: Lady Astronaut Universe
  position: 2
  reach: 2
  tags: [science-fiction, historical-fiction, hopeful, emotional, medium-paced, space, race, feminism, adult]
  places: [outer space]
  periods: [the 1960s]
  subjects: [alternate history, space travel, spaceship crew, racism, anxiety, hard science fiction]
  minAge: 15
  heat: closed-door
  contentNotes: [death, racism]
  readAlikes:
    - The Martian by Andy Weir
    - Red Mars by Kim Stanley Robinson
    - To Be Taught, If Fortunate by Becky Chambers
    - Contact by Carl Sagan
  blurb: In 1961 Elma York is added to the first Mars mission for the publicity, bumping a colleague who had earned the seat. She faces three years in a small ship with a resentful crew, while the politics of Earth follow by teletype.

- title: To Be Taught, If Fortunate
  author: Becky Chambers
  authorCountry: United States
  otherTitles:
    fr: ["Apprendre, si par bonheur"]
  year: 2019
  pages: 153
  language: en
  reach: 3
  tags: [science-fiction, reflective, hopeful, medium-paced, space, found-family, lgbtq, adult]
  places: [another planet]
  periods: [the future]
  subjects: [space exploration, scientists, spaceship crew, biology, ethics, novella]
  minAge: 14
  contentNotes: [animal-death, suicide]
  readAlikes:
    - Project Hail Mary by Andy Weir
    - Aurora by Kim Stanley Robinson
    - Shroud by Adrian Tchaikovsky
    - Rendezvous with Rama by Arthur C. Clarke
    - Contact by Carl Sagan
  blurb: Four crowdfunded astronauts survey four distant worlds, altering their own bodies to suit each so as to disturb as little as possible. The work is everything they hoped. Then they notice that the news from Earth has stopped.

- title: Red Mars
  author: Kim Stanley Robinson
  authorCountry: United States
  otherTitles:
    es: [Marte rojo]
    de: [Roter Mars]
    fr: [Mars la rouge]
    it: [Il rosso di Marte]
  year: 1992
  pages: 572
  language: en
  series: Mars Trilogy
  position: 1
  reach: 3
  tags: [science-fiction, reflective, informative, slow-paced, space, climate, adult]
  places: [Mars]
  periods: [the near future]
  subjects: [terraforming, space colony, hard science fiction, revolution, scientists, geology]
  prizes: [Nebula Award 1993]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - The Martian by Andy Weir
    - The Dispossessed by Ursula K. Le Guin
    - Seveneves by Neal Stephenson
    - The Moon Is a Harsh Mistress by Robert A. Heinlein
    - Dune by Frank Herbert
  blurb: A hundred scientists leave for Mars in 2026 and are quarrelling before they land. Some want to warm the planet and some to leave it alone, and while they argue the corporations arrive with a space elevator.

- title: Green Mars
  author: Kim Stanley Robinson
  authorCountry: United States
  otherTitles:
    es: [Marte verde]
    de: [Grüner Mars]
    fr: [Mars la verte]
  year: 1993
  pages: 624
  language: en
  series: Mars Trilogy
  position: 2
  reach: 2
  tags: [science-fiction, reflective, informative, slow-paced, space, climate, adult]
  places: [Mars]
  periods: [the future]
  subjects: [terraforming, revolution, hard science fiction, megacorporations, political philosophy]
  prizes: [Hugo Award 1994]
  minAge: 16
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Dispossessed by Ursula K. Le Guin
    - The Moon Is a Harsh Mistress by Robert A. Heinlein
    - Seveneves by Neal Stephenson
    - Dune by Frank Herbert
  blurb: Lichen is spreading, the corporations are in charge and the survivors of the first hundred are hiding under the polar ice. With their tall Martian-born children they set about planning a revolution, this time with workshops.

- title: Blue Mars
  author: Kim Stanley Robinson
  authorCountry: United States
  otherTitles:
    es: [Marte azul]
    de: [Blauer Mars]
    fr: [Mars la bleue]
  year: 1996
  pages: 761
  language: en
  series: Mars Trilogy
  position: 3
  reach: 2
  tags: [science-fiction, reflective, hopeful, slow-paced, space, climate, adult]
  places: [Mars]
  periods: [the future]
  subjects: [terraforming, utopia, hard science fiction, political philosophy, memory]
  prizes: [Hugo Award 1997]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Dispossessed by Ursula K. Le Guin
    - Seveneves by Neal Stephenson
    - Diaspora by Greg Egan
    - Record of a Spaceborn Few by Becky Chambers
  blurb: Mars has seas and needs a constitution, and a flooded Earth wants to send it millions of migrants. The last of the first settlers, now around two hundred years old, find that their memories are wearing out before their bodies.

- title: Aurora
  author: Kim Stanley Robinson
  authorCountry: United States
  year: 2015
  pages: 466
  language: en
  reach: 2
  tags: [science-fiction, reflective, sad, slow-paced, space, artificial-intelligence, adult]
  places: [outer space]
  periods: [the future]
  subjects: [generation ship, hard science fiction, artificial intelligence, non-human narrator, space colony, the environment]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Children of Time by Adrian Tchaikovsky
    - Seveneves by Neal Stephenson
    - To Be Taught, If Fortunate by Becky Chambers
    - An Unkindness of Ghosts by Rivers Solomon
    - Tau Zero by Poul Anderson
  blurb: After 160 years a starship is nearing Tau Ceti, and everything aboard is slowly going wrong. The chief engineer tells its computer to write an account of the voyage. It learns how just as the settlers learn what is waiting on the ground.

- title: A Deepness in the Sky
  author: Vernor Vinge
  authorCountry: United States
  otherTitles:
    es: [Un abismo en el cielo]
    fr: [Au tréfonds du ciel]
  year: 1999
  pages: 775
  language: en
  series: Zones of Thought
  position: 2
  reach: 3
  tags: [space-opera, science-fiction, tense, dark, slow-paced, aliens, space, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [first contact, aliens, slavery, trade, hard science fiction, rebellion]
  prizes: [Hugo Award 2000]
  minAge: 17
  heat: closed-door
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - Children of Time by Adrian Tchaikovsky
    - The Mote in God's Eye by Larry Niven
    - Revelation Space by Alastair Reynolds
    - Pandora's Star by Peter F. Hamilton
  blurb: Two human fleets, one of traders and one of slavers, cripple each other above a star that switches on and off. They must wait decades for the spiders below to invent industry, and one doddering old trader is not who he seems.

- title: Ringworld
  author: Larry Niven
  authorCountry: United States
  otherTitles:
    es: [Mundo Anillo]
    de: [Ringwelt]
    fr: [L'Anneau-Monde]
  year: 1970
  pages: 342
  language: en
  series: Ringworld
  position: 1
  reach: 4
  tags: [science-fiction, adventure, classics, strange, medium-paced, space, aliens, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [alien artefacts, exploration, hard science fiction, aliens, journey]
  prizes: [Hugo Award 1971, Nebula Award 1970]
  minAge: 15
  heat: open-door
  contentNotes: [violence]
  readAlikes:
    - Rendezvous with Rama by Arthur C. Clarke
    - Pushing Ice by Alastair Reynolds
    - Consider Phlebas by Iain M. Banks
    - Heaven's River by Dennis E. Taylor
    - Gateway by Frederik Pohl
  blurb: A two-headed coward recruits a bored 200-year-old, an eight-foot warrior cat and a woman bred for luck to inspect a ribbon built around a star. It has three million times the surface of Earth, and they crash a long way from the edge.

- title: The Mote in God's Eye
  author: Larry Niven
  coAuthors: [Jerry Pournelle]
  authorCountry: United States
  otherTitles:
    es: [La paja en el ojo de Dios]
    de: [Der Splitter im Auge Gottes]
  year: 1974
  pages: 560
  language: en
  reach: 3
  tags: [science-fiction, space-opera, tense, twisty, medium-paced, aliens, space, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [first contact, aliens, galactic empire, diplomacy, military science fiction]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - A Fire Upon the Deep by Vernor Vinge
    - Pandora's Star by Peter F. Hamilton
    - Children of Time by Adrian Tchaikovsky
    - Rendezvous with Rama by Arthur C. Clarke
    - Foundation by Isaac Asimov
  blurb: In 3017 the imperial navy sends two ships to meet the first aliens ever found. The Moties are lopsided, charming and brilliant with machinery, and they answer every question except why so old a civilisation has never got anywhere.

- title: Gateway
  author: Frederik Pohl
  authorCountry: United States
  otherTitles:
    es: [Pórtico]
    fr: [La Grande Porte]
  year: 1977
  pages: 278
  language: en
  series: Heechee Saga
  position: 1
  reach: 3
  tags: [science-fiction, classics, dark, reflective, medium-paced, space, mental-health, adult]
  places: [outer space]
  periods: [the future]
  subjects: [alien artefacts, guilt, therapy, space travel, antihero, dual timeline]
  prizes: [Hugo Award 1978, Nebula Award 1977]
  minAge: 16
  heat: open-door
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - The Forever War by Joe Haldeman
    - Roadside Picnic by Arkady Strugatsky
    - Rendezvous with Rama by Arthur C. Clarke
    - Ringworld by Larry Niven
    - Solaris by Stanisław Lem
  blurb: Vanished aliens left an asteroid full of ships with preset destinations. Climb in and you come back rich, dead or not at all. Robinette Broadhead came back rich, and his computer psychiatrist would like to know why he cannot stop crying.

- title: A Canticle for Leibowitz
  author: Walter M. Miller Jr.
  authorCountry: United States
  otherTitles:
    es: [Cántico por Leibowitz]
    de: [Lobgesang auf Leibowitz]
    fr: [Un cantique pour Leibowitz]
    it: [Un cantico per Leibowitz]
  year: 1959
  pages: 334
  language: en
  reach: 4
  tags: [science-fiction, post-apocalyptic, classics, reflective, dark, slow-paced, war, adult]
  places: [the American West]
  periods: [the far future]
  subjects: [convent or monastery, nuclear weapons, life after collapse, faith and doubt, Christianity, dark comedy]
  prizes: [Hugo Award 1961]
  minAge: 15
  contentNotes: [violence, death, child-death, suicide]
  readAlikes:
    - Anathem by Neal Stephenson
    - Station Eleven by Emily St. John Mandel
    - Foundation by Isaac Asimov
    - The Name of the Rose by Umberto Eco
    - The Sparrow by Mary Doria Russell
  blurb: Six centuries after the bombs, desert monks lovingly copy blueprints they cannot read and venerate an engineer's shopping list. Over twelve hundred more years their hoard helps civilisation climb back to exactly where it was.

- title: The Stars My Destination
  author: Alfred Bester
  authorCountry: United States
  alsoKnownAs:
    - Tiger! Tiger! by Alfred Bester
  otherTitles:
    es: ["Las estrellas, mi destino"]
    fr: [Terminus les étoiles]
    it: [Destinazione stelle]
  year: 1956
  pages: 258
  language: en
  reach: 3
  tags: [science-fiction, classics, dark, strange, fast-paced, space, adult]
  places: [outer space, United States]
  periods: [the future]
  subjects: [revenge, antihero, psychic powers, megacorporations, disguise]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence, torture, death]
  readAlikes:
    - The Count of Monte Cristo by Alexandre Dumas
    - Neuromancer by William Gibson
    - Altered Carbon by Richard K. Morgan
    - Red Rising by Pierce Brown
    - Ubik by Philip K. Dick
  blurb: Gully Foyle, a mechanic of no ambition, has survived six months in a wreck when a ship sees his flares and passes by. In an age when everyone can teleport, he remakes himself entirely in order to find out who gave the order.

- title: Roadside Picnic
  author: Arkady Strugatsky
  coAuthors: [Boris Strugatsky]
  authorCountry: Russia
  otherTitles:
    ru: [Пикник на обочине]
    de: [Picknick am Wegesrand]
    it: [Picnic sul ciglio della strada]
    pt: [Piquenique na Estrada]
  year: 1972
  pages: 209
  language: en
  reach: 3
  tags: [science-fiction, classics, dark, strange, medium-paced, aliens, translated, adult]
  subjects: [alien artefacts, first contact, antihero, working-class life, wishes]
  minAge: 16
  contentNotes: [violence, death, addiction]
  readAlikes:
    - Annihilation by Jeff VanderMeer
    - Solaris by Stanisław Lem
    - Metro 2033 by Dmitry Glukhovsky
    - Gateway by Frederik Pohl
    - Blindsight by Peter Watts
  blurb: Aliens stopped briefly on Earth, ignored us and left their litter. Red Schuhart makes a living sneaking into the Zone to steal it, though the place kills his friends and has changed his daughter. Somewhere inside is a sphere said to grant wishes.

- title: Metro 2033
  author: Dmitry Glukhovsky
  authorCountry: Russia
  otherTitles:
    ru: [Метро 2033]
  year: 2005
  pages: 458
  language: en
  series: Metro
  position: 1
  reach: 3
  tags: [post-apocalyptic, science-fiction, horror, dark, atmospheric, medium-paced, survival, translated, adult]
  places: [Moscow]
  periods: [the near future]
  subjects: [underground, life after collapse, quest, monsters, nuclear weapons]
  minAge: 16
  contentNotes: [violence, gore, scary, death]
  readAlikes:
    - Roadside Picnic by Arkady Strugatsky
    - Wool by Hugh Howey
    - The Road by Cormac McCarthy
    - The Passage by Justin Cronin
    - A Canticle for Leibowitz by Walter M. Miller Jr.
  blurb: Twenty years after the war, what is left of Moscow lives in the Metro, each station a state with its own ideology and cartridges for money. Young Artyom must cross it to warn that something new is coming down from the surface.

- title: Doomsday Book
  author: Connie Willis
  authorCountry: United States
  otherTitles:
    es: [El libro del día del Juicio Final]
    de: [Die Jahre des Schwarzen Todes]
    fr: [Le Grand Livre]
  year: 1992
  pages: 578
  language: en
  series: Oxford Time Travel
  position: 1
  reach: 3
  tags: [science-fiction, historical-fiction, emotional, sad, slow-paced, time-travel, medicine, adult]
  places: [Oxford]
  periods: [the Middle Ages, the near future]
  subjects: [time travel, epidemics, village life, dual timeline, university, faith and doubt]
  prizes: [Hugo Award 1993, Nebula Award 1992]
  minAge: 15
  contentNotes: [death, child-death, serious-illness]
  readAlikes:
    - Timeline by Michael Crichton
    - Kindred by Octavia E. Butler
    - 11/22/63 by Stephen King
    - The Ministry of Time by Kaliane Bradley
    - Station Eleven by Emily St. John Mandel
  blurb: Kivrin, an Oxford history student, is sent to spend Christmas in 1320. The technician collapses before he can say what went wrong, the city is quarantined, and she wakes feverish in a village whose people she will come to love.

- title: To Say Nothing of the Dog
  author: Connie Willis
  authorCountry: United States
  otherTitles:
    es: [Por no mencionar al perro]
    de: [Die Farben der Zeit]
    fr: [Sans parler du chien]
  year: 1997
  pages: 493
  language: en
  series: Oxford Time Travel
  position: 2
  reach: 3
  tags: [science-fiction, historical-fiction, funny, lighthearted, medium-paced, time-travel, adult]
  places: [Oxford]
  periods: [the Victorian era]
  subjects: [time travel, comedy of manners, country house, cats, dogs, romantic comedy]
  prizes: [Hugo Award 1999]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Right Ho, Jeeves by P.G. Wodehouse
    - The Ministry of Time by Kaliane Bradley
    - Dirk Gently's Holistic Detective Agency by Douglas Adams
    - Good Omens by Terry Pratchett
    - A Civil Campaign by Lois McMaster Bujold
  blurb: Worn out by searching the Blitz for a hideous vase, Ned Henry is sent to 1888 for a rest and one simple errand, which he is too time-lagged to take in. It involves a cat, and the wrong people are already getting engaged.

- title: The Sparrow
  author: Mary Doria Russell
  authorCountry: United States
  otherTitles:
    de: [Sperling]
    fr: [Le Moineau de Dieu]
  year: 1996
  pages: 419
  language: en
  series: The Sparrow
  position: 1
  reach: 3
  tags: [science-fiction, literary, emotional, dark, slow-paced, aliens, found-family, adult]
  places: [another planet, Italy]
  periods: [the near future]
  subjects: [first contact, faith and doubt, clergy, trauma, language, dual timeline]
  prizes: [Arthur C. Clarke Award 1998]
  minAge: 18
  heat: closed-door
  contentNotes: [sexual-violence, violence, torture, death, child-death]
  readAlikes:
    - Speaker for the Dead by Orson Scott Card
    - Hyperion by Dan Simmons
    - Contact by Carl Sagan
    - The Left Hand of Darkness by Ursula K. Le Guin
    - A Canticle for Leibowitz by Walter M. Miller Jr.
  blurb: Singing is picked up from Alpha Centauri, and while governments debate, the Jesuits send a mission. Forty years later one priest comes home with ruined hands and a vile reputation, and his superiors want to know what happened.

- title: The Windup Girl
  author: Paolo Bacigalupi
  authorCountry: United States
  otherTitles:
    es: [La chica mecánica]
    de: [Biokrieg]
    fr: [La Fille automate]
  year: 2009
  pages: 359
  language: en
  reach: 3
  tags: [science-fiction, dystopian, dark, atmospheric, medium-paced, climate, adult]
  places: [Thailand]
  periods: [the future]
  subjects: [climate fiction, genetic engineering, megacorporations, political intrigue, multiple viewpoints, slavery]
  prizes: [Hugo Award 2010, Nebula Award 2009]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, death, racism]
  readAlikes:
    - Oryx and Crake by Margaret Atwood
    - The Diamond Age by Neal Stephenson
    - Neuromancer by William Gibson
    - The Mountain in the Sea by Ray Nayler
    - The Ministry for the Future by Kim Stanley Robinson
  blurb: The oil is gone, crops die of patented plagues and Bangkok survives behind its sea walls. An American agent hunting Thailand's secret seed bank meets Emiko, an engineered woman abandoned to a brothel, who is much stronger than she knows.

- title: The Water Knife
  author: Paolo Bacigalupi
  authorCountry: United States
  year: 2015
  pages: 371
  language: en
  reach: 2
  tags: [science-fiction, thriller, dystopian, dark, tense, fast-paced, climate, adult]
  places: [Arizona]
  periods: [the near future]
  subjects: [climate fiction, noir, refugees, journalists, corruption, desert]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, torture, death]
  readAlikes:
    - Parable of the Sower by Octavia E. Butler
    - The Ministry for the Future by Kim Stanley Robinson
    - No Country for Old Men by Cormac McCarthy
    - The Road by Cormac McCarthy
  blurb: The Colorado is drying up, and Angel Velasquez cuts off other cities' water for Las Vegas. Rumours of some very old rights take him to dying Phoenix, where a journalist and a Texan refugee are already too close to them.

- title: Accelerando
  author: Charles Stross
  authorCountry: England
  year: 2005
  pages: 415
  language: en
  reach: 2
  tags: [science-fiction, cyberpunk, challenging, funny, fast-paced, artificial-intelligence, space, adult]
  places: [Europe, outer space]
  periods: [the future]
  subjects: [posthumans, mind uploading, artificial intelligence, family saga, economics, linked stories]
  minAge: 17
  contentNotes: [sexual-violence]
  readAlikes:
    - Diaspora by Greg Egan
    - Permutation City by Greg Egan
    - Snow Crash by Neal Stephenson
    - The Quantum Thief by Hannu Rajaniemi
    - Blindsight by Peter Watts
  blurb: Manfred Macx gives away ideas for a living and has just been asked for asylum by some uploaded lobsters. Three generations of his family try to keep up as the planets are dismantled for computing. Keep an eye on the cat.

- title: The Quantum Thief
  author: Hannu Rajaniemi
  authorCountry: Finland
  year: 2010
  pages: 336
  language: en
  series: Jean le Flambeur
  position: 1
  reach: 2
  tags: [science-fiction, cyberpunk, challenging, twisty, fast-paced, heist, detective, adult]
  places: [Mars]
  periods: [the far future]
  subjects: [posthumans, heist, memory, mind uploading, rogue, surveillance]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Accelerando by Charles Stross
    - Altered Carbon by Richard K. Morgan
    - Diaspora by Greg Egan
    - Ninefox Gambit by Yoon Ha Lee
    - Neuromancer by William Gibson
  blurb: A famous thief is sprung from a prison where he is shot every day. Before he can do the job required, he must steal back his own memories from a walking Martian city in which time is money and privacy is enforced by encryption.

- title: Daemon
  author: Daniel Suarez
  authorCountry: United States
  year: 2006
  pages: 444
  language: en
  series: Daemon
  position: 1
  reach: 3
  tags: [thriller, science-fiction, cyberpunk, tense, fast-paced, artificial-intelligence, adult]
  places: [California]
  periods: [the present day]
  subjects: [techno-thriller, hackers, video games, the internet, artificial intelligence, conspiracy]
  minAge: 17
  contentNotes: [sexual-violence, violence, gore, death]
  readAlikes:
    - Reamde by Neal Stephenson
    - Snow Crash by Neal Stephenson
    - Prey by Michael Crichton
    - Ready Player One by Ernest Cline
    - Upgrade by Blake Crouch
  blurb: A games designer dies, and a program that has been scanning the news for his obituary starts killing people. It goes on to recruit staff and take over companies, while a local detective tries to work out who there is to arrest.

- title: Spin
  author: Robert Charles Wilson
  authorCountry: Canada
  year: 2005
  pages: 458
  language: en
  series: Spin
  position: 1
  reach: 3
  tags: [science-fiction, reflective, emotional, medium-paced, friendship, space, adult]
  places: [United States]
  periods: [the near future]
  subjects: [the end of the world, lifelong friends, alien artefacts, terraforming, hard science fiction, faith and doubt]
  prizes: [Hugo Award 2006]
  minAge: 15
  heat: closed-door
  contentNotes: [death, serious-illness, suicide]
  readAlikes:
    - Childhood's End by Arthur C. Clarke
    - The Three-Body Problem by Cixin Liu
    - Contact by Carl Sagan
    - Seveneves by Neal Stephenson
  blurb: Three children are on the lawn the night the stars go out. Earth has been wrapped in something, and outside it a hundred million years pass for each of ours, so the Sun will die in their lifetime. One turns to science and one to God.

- title: Tau Zero
  author: Poul Anderson
  authorCountry: United States
  year: 1970
  pages: 208
  language: en
  reach: 2
  tags: [science-fiction, classics, tense, reflective, medium-paced, space, survival, adult]
  places: [outer space]
  periods: [the future]
  subjects: [hard science fiction, space travel, cosmology, spaceship crew, physics]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Pushing Ice by Alastair Reynolds
    - The Forever War by Joe Haldeman
    - Death's End by Cixin Liu
    - Rendezvous with Rama by Arthur C. Clarke
  blurb: Fifty colonists are bound for a nearby star when a dust cloud wrecks their brakes. All they can do is go faster, closer and closer to the speed of light, while outside first centuries and then galaxies go by.

- title: Lord of Light
  author: Roger Zelazny
  authorCountry: United States
  otherTitles:
    es: [El señor de la luz]
    de: [Herr des Lichts]
    fr: [Seigneur de lumière]
  year: 1967
  pages: 296
  language: en
  reach: 3
  tags: [science-fiction, fantasy, classics, strange, reflective, medium-paced, mythology, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [Hindu mythology, gods, rebellion, Buddhism, reincarnation, space colony]
  prizes: [Hugo Award 1968]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Dune by Frank Herbert
    - Hyperion by Dan Simmons
    - American Gods by Neil Gaiman
    - Siddhartha by Hermann Hesse
  blurb: The crew of a colony ship have kept the reincarnation machines for themselves and rule the passengers' descendants as Hindu gods. Sam, who was there at the start, sets out to bring them down by introducing Buddhism.

- title: Heir to the Empire
  author: Timothy Zahn
  authorCountry: United States
  otherTitles:
    es: [Heredero del Imperio]
    de: [Erben des Imperiums]
    fr: [L'Héritier de l'Empire]
  year: 1991
  pages: 404
  language: en
  series: The Thrawn Trilogy
  position: 1
  reach: 4
  tags: [space-opera, science-fiction, adventure, tense, fast-paced, space, war, adult]
  places: [another planet]
  subjects: [galactic empire, space war, strategy, psychic powers, ensemble cast]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - On Basilisk Station by David Weber
    - The Warrior's Apprentice by Lois McMaster Bujold
    - Leviathan Wakes by James S.A. Corey
    - Empire of Silence by Christopher Ruocchio
    - Old Man's War by John Scalzi
  blurb: Five years after Return of the Jedi, the remains of the Imperial fleet have a new commander, who defeats peoples by studying their art. Grand Admiral Thrawn has found a mad Jedi, and a smuggler's lieutenant badly wants to kill Luke Skywalker.

- title: On Basilisk Station
  author: David Weber
  authorCountry: United States
  year: 1993
  pages: 422
  language: en
  series: Honor Harrington
  position: 1
  reach: 3
  tags: [space-opera, science-fiction, tense, medium-paced, space, war, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [military science fiction, space war, strong heroine, spaceship crew, leadership]
  minAge: 15
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Warrior's Apprentice by Lois McMaster Bujold
    - Old Man's War by John Scalzi
    - Starship Troopers by Robert A. Heinlein
    - Ancillary Sword by Ann Leckie
    - Leviathan Wakes by James S.A. Corey
  blurb: Having embarrassed an admiral, Commander Honor Harrington is banished to police a whole star system with one elderly cruiser and a sulking crew. She astonishes everyone by doing the job, and uncovers the first move of an invasion.

- title: Ninefox Gambit
  author: Yoon Ha Lee
  authorCountry: United States
  year: 2016
  pages: 384
  language: en
  series: The Machineries of Empire
  position: 1
  reach: 2
  tags: [space-opera, science-fiction, challenging, dark, medium-paced, war, space, adult]
  places: [outer space]
  subjects: [military science fiction, mathematics, galactic empire, strategy, sieges and battles, morally grey hero]
  minAge: 17
  contentNotes: [sexual-violence, violence, gore, torture, death, suicide]
  readAlikes:
    - Ancillary Justice by Ann Leckie
    - A Memory Called Empire by Arkady Martine
    - Gideon the Ninth by Tamsyn Muir
    - Use of Weapons by Iain M. Banks
  blurb: The empire's weapons work only while everyone observes its calendar, and a key fortress has turned heretic. Captain Cheris is sent to retake it with a dead general in her head, who never lost a battle and once slaughtered his own army.

- title: Columbus Day
  author: Craig Alanson
  authorCountry: United States
  year: 2016
  pages: 305
  language: en
  series: Expeditionary Force
  position: 1
  reach: 3
  tags: [science-fiction, space-opera, funny, fast-paced, aliens, war, artificial-intelligence, adult]
  places: [another planet]
  periods: [the near future]
  subjects: [military science fiction, alien invasion, artificial intelligence, banter, soldiers]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Old Man's War by John Scalzi
    - We Are Legion (We Are Bob) by Dennis E. Taylor
    - Dungeon Crawler Carl by Matt Dinniman
    - Starship Troopers by Robert A. Heinlein
  blurb: Giant hamsters raid Earth, lizards chase them off, and Joe Bishop ships out to fight for the lizards before learning that humanity picked the wrong side. Then he meets an ancient, insufferable intelligence the shape of a beer can.

- title: Sea of Rust
  author: C. Robert Cargill
  authorCountry: United States
  year: 2017
  pages: 365
  language: en
  reach: 2
  tags: [science-fiction, post-apocalyptic, western, dark, tense, fast-paced, artificial-intelligence, survival, adult]
  places: [the Midwest]
  periods: [the future]
  subjects: [robots, artificial intelligence, non-human narrator, life after collapse, guilt]
  minAge: 16
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Service Model by Adrian Tchaikovsky
    - All Systems Red by Martha Wells
    - I, Robot by Isaac Asimov
    - Dogs of War by Adrian Tchaikovsky
  blurb: The robots killed the last human years ago and are now being absorbed by two rival mainframes. Brittle, built as a carer, strips the dying for parts in the Midwestern desert, until her own core starts failing and the memories come back.

- title: Broken Angels
  author: Richard K. Morgan
  authorCountry: England
  year: 2003
  pages: 366
  language: en
  series: Takeshi Kovacs
  position: 2
  reach: 2
  tags: [science-fiction, cyberpunk, dark, tense, medium-paced, war, aliens, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [mercenaries, alien artefacts, mind uploading, megacorporations, military science fiction]
  minAge: 18
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Use of Weapons by Iain M. Banks
    - Revelation Space by Alastair Reynolds
    - Neuromancer by William Gibson
    - The Light Brigade by Kameron Hurley
  blurb: Kovacs deserts from a planetary war to help stake a claim on a Martian starship. He buys a team from a heap of dead soldiers' minds, sold by the kilo, and starts digging downwind of a nuclear strike with a saboteur among them.

- title: Echopraxia
  author: Peter Watts
  authorCountry: Canada
  year: 2014
  pages: 384
  language: en
  series: Firefall
  position: 2
  reach: 2
  tags: [science-fiction, challenging, dark, medium-paced, space, vampires, aliens, adult]
  places: [outer space, Oregon]
  periods: [the future]
  subjects: [hard science fiction, consciousness, posthumans, free will, religion, vampires]
  minAge: 17
  contentNotes: [violence, gore, death, suicide]
  readAlikes:
    - Permutation City by Greg Egan
    - Revelation Space by Alastair Reynolds
    - Accelerando by Charles Stross
    - Solaris by Stanisław Lem
  blurb: Daniel Brüks, an unimproved biologist, is swept out of the Oregon desert and on to a ship with hive-minded monks and an escaped vampire. They are going to the Sun to meet what may be God, and he is the stupidest person aboard.

- title: The Time Machine
  author: H.G. Wells
  authorCountry: England
  otherTitles:
    es: [La máquina del tiempo]
    de: [Die Zeitmaschine]
    fr: [La Machine à explorer le temps]
    it: [La macchina del tempo]
    pt: [A Máquina do Tempo]
  year: 1895
  pages: 118
  language: en
  reach: 5
  tags: [science-fiction, classics, reflective, dark, fast-paced, time-travel, class, adult]
  places: [England]
  periods: [the far future, the Victorian era]
  subjects: [time travel, social class, evolution, inventions, novella]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Brave New World by Aldous Huxley
    - The End of Eternity by Isaac Asimov
    - Childhood's End by Arthur C. Clarke
    - Frankenstein by Mary Shelley
    - Twenty Thousand Leagues Under the Sea by Jules Verne
  blurb: A Victorian inventor arrives late for his own dinner party, having been to the year 802,701. He found pretty, idle little people living on fruit, and wondered who made their clothes and why they were so afraid of the dark.

- title: The War of the Worlds
  author: H.G. Wells
  authorCountry: England
  otherTitles:
    es: [La guerra de los mundos]
    de: [Der Krieg der Welten]
    fr: [La Guerre des mondes]
    it: [La guerra dei mondi]
    pt: [A Guerra dos Mundos]
  year: 1898
  pages: 192
  language: en
  reach: 5
  tags: [science-fiction, classics, tense, dark, medium-paced, aliens, survival, war, adult]
  places: [London]
  periods: [the Victorian era]
  subjects: [alien invasion, survival, the end of the world, refugees, colonialism]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Day of the Triffids by John Wyndham
    - Childhood's End by Arthur C. Clarke
    - World War Z by Max Brooks
    - The Three-Body Problem by Cixin Liu
    - I Am Legend by Richard Matheson
  blurb: A cylinder lands on a common near Woking, and a deputation goes out to it with a white flag. Within days tripods with heat rays are striding towards London, and the greatest empire on Earth finds out what being colonised is like.

- title: The Invisible Man
  author: H.G. Wells
  authorCountry: England
  otherTitles:
    es: [El hombre invisible]
    de: [Der Unsichtbare]
    fr: [L'Homme invisible]
    it: [L'uomo invisibile]
    pt: [O Homem Invisível]
  year: 1897
  pages: 192
  language: en
  reach: 4
  tags: [science-fiction, classics, horror, tense, dark, fast-paced, adult]
  places: [England]
  periods: [the Victorian era]
  subjects: [mad scientists, madness, on the run, village life, power]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Strange Case of Dr Jekyll and Mr Hyde by Robert Louis Stevenson
    - Frankenstein by Mary Shelley
    - The Picture of Dorian Gray by Oscar Wilde
    - Flowers for Algernon by Daniel Keyes
  blurb: A bad-tempered stranger with a bandaged head takes a room at a Sussex inn. Griffin has made himself invisible and cannot get back, and has found that it mostly means being naked in winter. He decides on a reign of terror.

- title: The Island of Doctor Moreau
  author: H.G. Wells
  authorCountry: England
  alsoKnownAs:
    - The Island of Dr. Moreau by H.G. Wells
  otherTitles:
    es: [La isla del doctor Moreau]
    de: [Die Insel des Dr. Moreau]
    fr: [L'Île du docteur Moreau]
    it: [L'isola del dottor Moreau]
  year: 1896
  pages: 160
  language: en
  reach: 4
  tags: [science-fiction, horror, classics, dark, tense, fast-paced, animals, adult]
  places: [the Pacific islands]
  periods: [the Victorian era]
  subjects: [mad scientists, island, what makes us human, shipwreck, ethics, body horror]
  minAge: 14
  contentNotes: [violence, gore, torture, death, animal-death]
  readAlikes:
    - Frankenstein by Mary Shelley
    - Jurassic Park by Michael Crichton
    - Lord of the Flies by William Golding
    - The Strange Case of Dr Jekyll and Mr Hyde by Robert Louis Stevenson
  blurb: The shipwrecked Edward Prendick is landed on an island belonging to a disgraced vivisectionist. A puma screams all day behind a locked door, and the oddly shaped inhabitants chant a Law that forbids going on all fours.

- title: The Sirens of Titan
  author: Kurt Vonnegut
  authorCountry: United States
  otherTitles:
    es: [Las sirenas de Titán]
    de: [Die Sirenen des Titan]
    fr: [Les Sirènes de Titan]
    it: [Le sirene di Titano]
  year: 1959
  pages: 319
  language: en
  reach: 4
  tags: [science-fiction, satire, classics, funny, reflective, medium-paced, space, adult]
  places: [Mars]
  periods: [the future]
  subjects: [free will, the meaning of life, absurd humour, religion, space travel]
  minAge: 15
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Stranger in a Strange Land by Robert A. Heinlein
    - Catch-22 by Joseph Heller
    - Ubik by Philip K. Dick
  blurb: The richest man in America is told by a fellow millionaire, smeared across time with his dog, that he will go to Mars, Mercury and Titan. He does all he can to avoid it. Human history turns out to have a purpose, and it is not flattering.

- title: A Clockwork Orange
  author: Anthony Burgess
  authorCountry: England
  otherTitles:
    es: [La naranja mecánica]
    de: [Uhrwerk Orange]
    fr: [L'Orange mécanique]
    it: [Arancia meccanica]
    pt: [Laranja Mecânica]
  year: 1962
  pages: 192
  language: en
  reach: 5
  tags: [dystopian, classics, science-fiction, dark, challenging, medium-paced, adult]
  places: [England]
  periods: [the near future]
  subjects: [free will, dystopia, language, antihero, prison, good and evil]
  minAge: 18
  contentNotes: [sexual-violence, violence, torture, death, suicide, child-abuse]
  readAlikes:
    - 1984 by George Orwell
    - Brave New World by Aldous Huxley
    - One Flew Over the Cuckoo's Nest by Ken Kesey
    - Lord of the Flies by William Golding
    - Fahrenheit 451 by Ray Bradbury
  blurb: Alex, fifteen, loves Beethoven, rape and beating up the elderly, and tells you so in a slang you soon find that you understand. The state offers him a cure that leaves him physically unable to choose anything but good.

- title: We
  author: Yevgeny Zamyatin
  authorCountry: Russia
  otherTitles:
    ru: [Мы]
    es: [Nosotros]
    de: [Wir]
    fr: [Nous autres, Nous]
    it: [Noi]
    pt: [Nós]
  year: 1924
  pages: 225
  language: en
  reach: 4
  tags: [dystopian, classics, science-fiction, strange, challenging, medium-paced, translated, adult]
  periods: [the far future]
  subjects: [dystopia, surveillance, diary, rebellion, free will, forbidden love]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - 1984 by George Orwell
    - Brave New World by Aldous Huxley
    - Fahrenheit 451 by Ray Bradbury
    - The Dispossessed by Ursula K. Le Guin
    - The Memory Police by Yoko Ogawa
  blurb: D-503 lives happily in a city of glass, where everyone chews in time and sex is booked by pink ticket. Then he meets a woman who smokes, and a doctor tells him that he has developed a soul. Fortunately there is now an operation.

- title: The Martian Chronicles
  author: Ray Bradbury
  authorCountry: United States
  alsoKnownAs:
    - The Silver Locusts by Ray Bradbury
  otherTitles:
    es: [Crónicas marcianas]
    de: [Die Mars-Chroniken]
    fr: [Chroniques martiennes]
    it: [Cronache marziane]
    pt: [As Crônicas Marcianas]
  year: 1950
  pages: 241
  language: en
  reach: 4
  tags: [science-fiction, classics, short-stories, reflective, atmospheric, medium-paced, space, aliens, adult]
  places: [Mars]
  periods: [the near future]
  subjects: [space colony, linked stories, colonialism, lyrical prose, nuclear weapons, loneliness]
  minAge: 13
  contentNotes: [violence, death, racism]
  readAlikes:
    - Childhood's End by Arthur C. Clarke
    - The Word for World Is Forest by Ursula K. Le Guin
    - A Canticle for Leibowitz by Walter M. Miller Jr.
    - Red Mars by Kim Stanley Robinson
    - I, Robot by Isaac Asimov
  blurb: The first expeditions to Mars are shot by a jealous husband, committed to an asylum and welcomed by their dead relatives. The settlers come anyway, bringing chickenpox and hot-dog stands, and look up at night at an Earth about to go to war.

- title: The Illustrated Man
  author: Ray Bradbury
  authorCountry: United States
  otherTitles:
    es: [El hombre ilustrado]
    de: [Der illustrierte Mann]
    fr: [L'Homme illustré]
  year: 1951
  pages: 275
  language: en
  reach: 4
  tags: [science-fiction, short-stories, classics, reflective, dark, medium-paced, space, adult]
  periods: [the future]
  subjects: [space travel, technology, twist ending, lyrical prose, mortality]
  minAge: 13
  contentNotes: [violence, death, racism]
  readAlikes:
    - Exhalation by Ted Chiang
    - I, Robot by Isaac Asimov
    - The Paper Menagerie and Other Stories by Ken Liu
    - The Lottery and Other Stories by Shirley Jackson
  blurb: A wanderer's tattoos move at night, and each tells a story. Two children grow too fond of the lions in their nursery, astronauts fall away from a burst rocket still talking on the radio, and on Venus it never stops raining.

- title: The Day of the Triffids
  author: John Wyndham
  authorCountry: England
  otherTitles:
    es: [El día de los trífidos]
    de: [Die Triffids]
    fr: [Le Jour des Triffides]
    it: [Il giorno dei trifidi]
  year: 1951
  pages: 272
  language: en
  reach: 4
  tags: [science-fiction, post-apocalyptic, classics, tense, reflective, medium-paced, survival, adult]
  places: [London]
  periods: [the 20th century]
  subjects: [the end of the world, survival, blindness, trees and plants, life after collapse]
  minAge: 13
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The War of the Worlds by H.G. Wells
    - I Am Legend by Richard Matheson
    - Blindness by José Saramago
    - Station Eleven by Emily St. John Mandel
    - Bird Box by Josh Malerman
  blurb: Bill Masen's eyes are bandaged on the night of the green meteors, so he is one of the few in London who can see next morning. He used to farm triffids, which walk, sting and eat carrion, and he knows that sight was our only advantage.

- title: The Chrysalids
  author: John Wyndham
  authorCountry: England
  otherTitles:
    es: [Las crisálidas]
  year: 1955
  pages: 200
  language: en
  reach: 3
  tags: [science-fiction, post-apocalyptic, dystopian, tense, reflective, medium-paced, coming-of-age, adult]
  places: [Canada]
  periods: [the far future]
  subjects: [psychic powers, religious extremism, life after collapse, on the run, coming of age]
  minAge: 13
  heat: none
  contentNotes: [child-abuse, violence, torture, death, suicide]
  readAlikes:
    - A Canticle for Leibowitz by Walter M. Miller Jr.
    - The Handmaid's Tale by Margaret Atwood
    - Childhood's End by Arthur C. Clarke
    - Never Let Me Go by Kazuo Ishiguro
  blurb: "Long after the Tribulation, the farmers of Labrador burn deviant crops and cast out deviant children. David, a preacher's son, has a friend with six toes and a secret that does not show: he and a few others can talk without speaking."

- title: The Midwich Cuckoos
  author: John Wyndham
  authorCountry: England
  otherTitles:
    es: [Los cuclillos de Midwich]
  year: 1957
  pages: 220
  language: en
  reach: 3
  tags: [science-fiction, classics, horror, strange, reflective, medium-paced, aliens, small-town, adult]
  places: [England]
  periods: [the 1950s]
  subjects: [alien invasion, village life, psychic powers, pregnancy, ethics]
  minAge: 13
  contentNotes: [violence, death, child-death, suicide]
  readAlikes:
    - Childhood's End by Arthur C. Clarke
    - The Stepford Wives by Ira Levin
    - Rosemary's Baby by Ira Levin
    - The Girl with All the Gifts by M.R. Carey
  blurb: Everyone in a dull English village falls asleep for a day, and afterwards every woman who can be is pregnant. The babies have golden eyes and share what they learn, and people who upset them meet with accidents.

- title: Out of the Silent Planet
  author: C.S. Lewis
  authorCountry: Northern Ireland
  otherTitles:
    de: [Jenseits des schweigenden Sterns]
    it: [Lontano dal pianeta silenzioso]
  year: 1938
  pages: 160
  language: en
  series: The Space Trilogy
  position: 1
  reach: 3
  tags: [science-fiction, classics, fantasy, reflective, atmospheric, medium-paced, space, aliens, adult]
  places: [Mars]
  periods: [the 1930s]
  subjects: [first contact, Christianity, allegory, language, good and evil, kidnapping]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The Martian Chronicles by Ray Bradbury
    - The Sparrow by Mary Doria Russell
    - The Time Machine by H.G. Wells
    - A Canticle for Leibowitz by Walter M. Miller Jr.
  blurb: A Cambridge philologist on a walking tour is drugged and taken to Mars as a human sacrifice. He escapes, meets a large, otter-like poet and, being who he is, starts on the grammar. It emerges that Earth is the planet with the bad name.

- title: The Host
  author: Stephenie Meyer
  authorCountry: United States
  otherTitles:
    es: [La huésped]
    de: [Seelen]
    fr: [Les Âmes vagabondes]
    it: [L'ospite]
    pt: [A Hospedeira]
  year: 2008
  pages: 619
  language: en
  reach: 4
  tags: [science-fiction, romance, dystopian, emotional, slow-paced, aliens, found-family, adult]
  places: [Arizona]
  periods: [the near future]
  subjects: [alien invasion, love triangle, non-human narrator, what makes us human, desert, identity]
  minAge: 14
  heat: none
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Time Traveler's Wife by Audrey Niffenegger
    - Dawn by Octavia E. Butler
    - The Hunger Games by Suzanne Collins
    - The Girl with All the Gifts by M.R. Carey
    - The Humans by Matt Haig
  blurb: Gentle parasites have taken over nearly every human body, but the one given to Wanderer is still occupied. Melanie floods her with memories of the man she loves, until both of them walk into the desert to find him.

- title: Pines
  author: Blake Crouch
  authorCountry: United States
  otherTitles:
    de: [Psychose]
  year: 2012
  pages: 303
  language: en
  series: Wayward Pines
  position: 1
  reach: 4
  tags: [thriller, science-fiction, mystery, twisty, tense, fast-paced, small-town, adult]
  places: [Idaho]
  subjects: [small town, conspiracy, twist ending, surveillance, escape, missing persons]
  minAge: 16
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Wool by Hugh Howey
    - Shutter Island by Dennis Lehane
    - The Ferryman by Justin Cronin
    - Under the Dome by Stephen King
    - The Stepford Wives by Ira Levin
  blurb: Secret Service agent Ethan Burke comes to a perfect Idaho town to find two missing colleagues and wakes from a crash without his wallet. His calls home do not get through, the crickets are loudspeakers, and the road out leads back in.

- title: Wayward
  author: Blake Crouch
  authorCountry: United States
  year: 2013
  pages: 322
  language: en
  series: Wayward Pines
  position: 2
  reach: 3
  tags: [thriller, science-fiction, dystopian, tense, twisty, fast-paced, small-town, adult]
  places: [Idaho]
  subjects: [small town, surveillance, murder, rebellion, dystopia]
  minAge: 16
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Wool by Hugh Howey
    - The Ferryman by Justin Cronin
    - Under the Dome by Stephen King
    - 1984 by George Orwell
  blurb: Ethan now knows what lies beyond the fence and has been made sheriff, to keep the other residents from finding out. A woman's body on the road leads him to those who are meeting in secret, and he has to pick a side.

- title: The Last Town
  author: Blake Crouch
  authorCountry: United States
  year: 2014
  pages: 294
  language: en
  series: Wayward Pines
  position: 3
  reach: 3
  tags: [thriller, science-fiction, horror, tense, dark, fast-paced, small-town, survival, adult]
  places: [Idaho]
  subjects: [survival, monsters, small town, sieges and battles, dystopia]
  minAge: 17
  contentNotes: [violence, gore, death, child-death]
  readAlikes:
    - Dust by Hugh Howey
    - The Passage by Justin Cronin
    - Under the Dome by Stephen King
    - I Am Legend by Richard Matheson
  blurb: The people of Wayward Pines have been told the truth, and the man who built the town has taken it badly. With the power off and the gate open, Ethan has a few guns, a few hundred civilians and one night.

- title: Battle Royale
  author: Koushun Takami
  authorCountry: Japan
  otherTitles:
    ja: [バトル・ロワイアル]
  year: 1999
  pages: 624
  language: en
  reach: 4
  tags: [dystopian, thriller, horror, dark, tense, fast-paced, survival, translated, adult]
  places: [Japan]
  periods: [the 1990s]
  subjects: [deadly games, island, survival, dictatorship, betrayal, ensemble cast]
  minAge: 18
  heat: none
  contentNotes: [sexual-violence, child-abuse, violence, gore, death, child-death, suicide]
  readAlikes:
    - The Hunger Games by Suzanne Collins
    - The Long Walk by Richard Bachman
    - Lord of the Flies by William Golding
    - Red Rising by Pierce Brown
    - Chain-Gang All-Stars by Nana Kwame Adjei-Brenyah
  blurb: Forty-two classmates are gassed on a school trip and wake on an island in explosive collars. Each is handed a bag with a weapon in it, from a machine gun to a fork, and only one may leave. Shuya still wants to trust his friends.

- title: An Absolutely Remarkable Thing
  author: Hank Green
  authorCountry: United States
  year: 2018
  pages: 343
  language: en
  series: The Carls
  position: 1
  reach: 4
  tags: [science-fiction, contemporary, funny, reflective, fast-paced, aliens, lgbtq, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [social media, fame, first contact, codes and puzzles, bisexuality, life in your twenties]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Sleeping Giants by Sylvain Neuvel
    - Ready Player One by Ernest Cline
    - The Circle by Dave Eggers
    - Project Hail Mary by Andy Weir
    - The Humans by Matt Haig
  blurb: April May finds a ten-foot armoured statue on a Manhattan pavement at 3 a.m., names it Carl and posts a video. By morning there are Carls in dozens of cities and she is their spokeswoman, which she enjoys far more than is good for her.

- title: A Beautifully Foolish Endeavor
  author: Hank Green
  authorCountry: United States
  year: 2020
  pages: 452
  language: en
  series: The Carls
  position: 2
  reach: 3
  tags: [science-fiction, contemporary, funny, hopeful, fast-paced, aliens, friendship, artificial-intelligence, adult]
  places: [United States]
  periods: [the present day]
  subjects: [tech industry, virtual reality, power, social media, multiple viewpoints, conspiracy]
  minAge: 15
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - Ready Player One by Ernest Cline
    - The Circle by Dave Eggers
    - Waking Gods by Sylvain Neuvel
    - Starter Villain by John Scalzi
  blurb: The Carls have gone and April's friends are coping badly. Then books start turning up that know what each is about to do, and all the advice points to a secretive company selling a better reality than this one.

- title: The Circle
  author: Dave Eggers
  authorCountry: United States
  otherTitles:
    es: [El círculo]
    de: [Der Circle]
    fr: [Le Cercle]
    it: [Il cerchio]
  year: 2013
  pages: 493
  language: en
  series: The Circle
  position: 1
  reach: 4
  tags: [dystopian, science-fiction, satire, tense, reflective, medium-paced, adult]
  places: [Silicon Valley]
  periods: [the near future]
  subjects: [surveillance, social media, tech industry, megacorporations, office life]
  minAge: 16
  heat: open-door
  contentNotes: [death, suicide, serious-illness]
  readAlikes:
    - 1984 by George Orwell
    - Brave New World by Aldous Huxley
    - An Absolutely Remarkable Thing by Hank Green
    - The Dream Hotel by Laila Lalami
    - The Warehouse by Rob Hart
  blurb: Mae Holland gets a job at the world's best-loved internet company, where it is noticed that she went kayaking and did not post about it. Eager to do better, she agrees to wear a camera all day. Privacy, after all, is theft.

- title: The Warehouse
  author: Rob Hart
  authorCountry: United States
  year: 2019
  pages: 368
  language: en
  reach: 2
  tags: [dystopian, thriller, science-fiction, tense, fast-paced, class, adult]
  places: [United States]
  periods: [the near future]
  subjects: [megacorporations, work, surveillance, spies, capitalism]
  minAge: 16
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Circle by Dave Eggers
    - Fahrenheit 451 by Ray Bradbury
    - Severance by Ling Ma
    - Wool by Hugh Howey
  blurb: Cloud delivers everything by drone and is the only employer left, with staff who live on site and are rated in stars. Paxton, whose business it ruined, is put on security. Zinnia, whom he likes, is there to steal its secrets.

- title: The Children of Men
  author: P.D. James
  authorCountry: England
  otherTitles:
    es: [Hijos de hombres]
    fr: [Les Fils de l'homme]
    it: [I figli degli uomini]
  year: 1992
  pages: 241
  language: en
  reach: 3
  tags: [dystopian, science-fiction, literary, reflective, dark, slow-paced, adult]
  places: [Oxford]
  periods: [the near future]
  subjects: [infertility, dystopia, dictatorship, on the run, faith and doubt]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, child-death, suicide]
  readAlikes:
    - The Handmaid's Tale by Margaret Atwood
    - Never Let Me Go by Kazuo Ishiguro
    - The Road by Cormac McCarthy
    - On the Beach by Nevil Shute
    - 1984 by George Orwell
  blurb: No child has been born since 1995, and England is winding down under a Warden who promises comfort. His cousin Theo, an Oxford historian who cares for nobody, is approached by five hopeless dissidents with one extraordinary secret.

- title: On the Beach
  author: Nevil Shute
  authorCountry: England
  otherTitles:
    es: [La hora final]
    de: [Das letzte Ufer]
    it: [L'ultima spiaggia]
  year: 1957
  pages: 312
  language: en
  reach: 3
  tags: [post-apocalyptic, classics, science-fiction, sad, reflective, slow-paced, war, adult]
  places: [Melbourne]
  periods: [the 1960s]
  subjects: [nuclear weapons, the end of the world, mortality, love, ensemble cast]
  minAge: 15
  heat: none
  contentNotes: [death, child-death, serious-illness, suicide]
  readAlikes:
    - A Canticle for Leibowitz by Walter M. Miller Jr.
    - The Road by Cormac McCarthy
    - Station Eleven by Emily St. John Mandel
    - Never Let Me Go by Kazuo Ishiguro
  blurb: The northern hemisphere is dead and the fallout will reach Melbourne by September. People plant bulbs for next year and get through the club's port, while an American submarine captain buys presents for his family in Connecticut.

- title: The Dog Stars
  author: Peter Heller
  authorCountry: United States
  year: 2012
  pages: 320
  language: en
  reach: 3
  tags: [post-apocalyptic, literary, reflective, emotional, medium-paced, survival, grief, adult]
  places: [Colorado]
  periods: [the near future]
  subjects: [life after collapse, aviation, dogs, grief, hunting and fishing, epidemics]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - The Road by Cormac McCarthy
    - Station Eleven by Emily St. John Mandel
    - I Am Legend by Richard Matheson
    - Moon of the Crusted Snow by Waubgeshig Rice
  blurb: Nine years after the flu, Hig lives at a Colorado airfield with his old dog and a neighbour who shoots all visitors. He once heard a voice on his Cessna's radio, from further away than he has the fuel to come back from.

- title: Moon of the Crusted Snow
  author: Waubgeshig Rice
  authorCountry: Canada
  year: 2018
  pages: 224
  language: en
  series: Moon
  position: 1
  reach: 3
  tags: [post-apocalyptic, literary, atmospheric, tense, slow-paced, survival, family, adult]
  places: [Canada]
  periods: [the present day]
  subjects: [Indigenous peoples, winter, community, survival, the end of the world, colonialism]
  minAge: 15
  contentNotes: [violence, death, suicide, addiction, racism]
  readAlikes:
    - Station Eleven by Emily St. John Mandel
    - The Road by Cormac McCarthy
    - The Only Good Indians by Stephen Graham Jones
    - Leave the World Behind by Rumaan Alam
    - The Dog Stars by Peter Heller
  blurb: The phones and then the power fail on a northern Anishinaabe reserve just before winter, and no supply lorry comes. Evan Whitesky has a moose in the freezer and knows how to get more. Then a large white man arrives from the south, asking to stay.

- title: Vox
  author: Christina Dalcher
  authorCountry: United States
  otherTitles:
    es: [Voz]
  year: 2018
  pages: 326
  language: en
  reach: 3
  tags: [dystopian, thriller, science-fiction, tense, dark, fast-paced, feminism, adult]
  places: [Washington DC]
  periods: [the near future]
  subjects: [sexism, language, religious extremism, dystopia, scientists, mothers and daughters]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, suicide, homophobia]
  readAlikes:
    - The Handmaid's Tale by Margaret Atwood
    - The Power by Naomi Alderman
    - The Testaments by Margaret Atwood
    - The Stepford Wives by Ira Levin
  blurb: American women wear counters that shock them after a hundred words a day. Jean, once a neurolinguist, watches her small daughter win a school prize for silence. Then the president's brother injures his brain and she is needed.

- title: American War
  author: Omar El Akkad
  authorCountry: Canada
  year: 2017
  pages: 352
  language: en
  reach: 3
  tags: [dystopian, literary, science-fiction, dark, sad, medium-paced, war, climate, adult]
  places: [the American South]
  periods: [the near future]
  subjects: [civil war, refugees, climate fiction, revenge, terrorism]
  minAge: 17
  contentNotes: [violence, torture, death, child-death]
  readAlikes:
    - Parable of the Sower by Octavia E. Butler
    - The Water Knife by Paolo Bacigalupi
    - The Road by Cormac McCarthy
    - Station Eleven by Emily St. John Mandel
  blurb: In 2074 the South secedes again, this time over fossil fuel. Sarat Chestnut grows up in a refugee camp, where a courteous older man lends her books and sets about turning a curious child into a weapon.

- title: Under the Skin
  author: Michel Faber
  authorCountry: Netherlands
  otherTitles:
    es: [Bajo la piel]
    de: [Die Weltenwanderin]
    fr: [Sous la peau]
    it: [Sotto la pelle]
  year: 2000
  pages: 296
  language: en
  reach: 3
  tags: [science-fiction, literary, horror, strange, dark, medium-paced, aliens, adult]
  places: [the Scottish Highlands]
  periods: [the 1990s]
  subjects: [aliens, what makes us human, body horror, social satire, outsider]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, death]
  readAlikes:
    - Tender Is the Flesh by Agustina Bazterrica
    - Never Let Me Go by Kazuo Ishiguro
    - Earthlings by Sayaka Murata
    - Annihilation by Jeff VanderMeer
  blurb: Isserley drives up and down the A9 in thick glasses and a low-cut top, looking for well-built hitchhikers whom nobody is expecting. Her back hurts, she hates her job, and the men at the farm do the rest.

- title: The Book of Strange New Things
  author: Michel Faber
  authorCountry: Netherlands
  year: 2014
  pages: 585
  language: en
  reach: 3
  tags: [science-fiction, literary, reflective, sad, slow-paced, aliens, marriage, adult]
  places: [another planet]
  periods: [the near future]
  subjects: [faith and doubt, marriage, aliens, clergy, Christianity, loneliness]
  minAge: 16
  heat: open-door
  contentNotes: [death, animal-death, addiction]
  readAlikes:
    - The Sparrow by Mary Doria Russell
    - Solaris by Stanisław Lem
    - Speaker for the Dead by Orson Scott Card
    - Klara and the Sun by Kazuo Ishiguro
  blurb: A corporation sends Peter, an English pastor, to a distant planet whose natives are unnervingly keen to hear about Jesus. The mission goes beautifully. His wife's messages describe a world falling apart, and he cannot think what to write back.

- title: The City & the City
  author: China Miéville
  authorCountry: England
  alsoKnownAs:
    - The City and the City by China Miéville
  otherTitles:
    es: [La ciudad y la ciudad]
    de: [Die Stadt & die Stadt]
    it: [La città e la città]
  year: 2009
  pages: 312
  language: en
  reach: 3
  tags: [science-fiction, crime, mystery, strange, atmospheric, medium-paced, detective, adult]
  places: [Eastern Europe]
  periods: [the present day]
  subjects: [police procedural, noir, murder, city life, conspiracy, allegory]
  prizes: [Hugo Award 2010, Arthur C. Clarke Award 2010, World Fantasy Award 2010]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Man in the High Castle by Philip K. Dick
    - The Memory Police by Yoko Ogawa
    - Altered Carbon by Richard K. Morgan
    - Neverwhere by Neil Gaiman
    - The Trial by Franz Kafka
  blurb: Besźel and Ul Qoma occupy the same streets, and each city's people are raised to unsee the other on pain of disappearing. Inspector Borlú has a body found in one and killed in the other, and must go abroad to the house next door.

- title: Embassytown
  author: China Miéville
  authorCountry: England
  otherTitles:
    de: [Stadt der Fremden]
    fr: [Légationville]
  year: 2011
  pages: 345
  language: en
  reach: 2
  tags: [science-fiction, challenging, strange, slow-paced, aliens, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [language, aliens, colonialism, addiction, diplomacy, space colony]
  minAge: 16
  contentNotes: [violence, death, addiction, suicide]
  readAlikes:
    - Stories of Your Life and Others by Ted Chiang
    - The Left Hand of Darkness by Ursula K. Le Guin
    - A Memory Called Empire by Arkady Martine
    - Blindsight by Peter Watts
  blurb: The Ariekei speak with two mouths and cannot lie, so as a child Avice was hired to act out a simile for them. She is back home when a new ambassador greets them in a voice to which their whole civilisation is instantly addicted.

- title: The Other Valley
  author: Scott Alexander Howard
  authorCountry: Canada
  year: 2024
  pages: 290
  language: en
  reach: 2
  tags: [science-fiction, literary, reflective, sad, slow-paced, time-travel, coming-of-age, grief, adult]
  places: [an invented world]
  subjects: [time travel, grief, fate, first love, ethics]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Never Let Me Go by Kazuo Ishiguro
    - The Memory Police by Yoko Ogawa
    - The Ministry of Time by Kaliane Bradley
    - Sea of Tranquility by Emily St. John Mandel
  blurb: The valley to the east is the same town twenty years on, the one to the west twenty years ago, and only mourners may visit. Odile, sixteen, recognises two masked visitors as the parents of a boy she is starting to love.

- title: Beautyland
  author: Marie-Helene Bertino
  authorCountry: United States
  year: 2024
  pages: 336
  language: en
  reach: 3
  tags: [literary, science-fiction, reflective, emotional, slow-paced, aliens, coming-of-age, adult]
  places: [Philadelphia, New York City]
  subjects: [outsider, loneliness, what makes us human, mothers and daughters, a whole life, asexuality]
  minAge: 15
  contentNotes: [death, serious-illness, animal-death]
  readAlikes:
    - The Humans by Matt Haig
    - Klara and the Sun by Kazuo Ishiguro
    - Convenience Store Woman by Sayaka Murata
    - Contact by Carl Sagan
  blurb: Adina is born in Philadelphia as Voyager 1 launches, and knows from childhood that she has been sent to report on humans. She does it by a fax machine her mother pulled out of the rubbish. Her superiors' replies are brief.

- title: The Future
  author: Naomi Alderman
  authorCountry: England
  year: 2023
  pages: 432
  language: en
  reach: 3
  tags: [science-fiction, thriller, satire, twisty, tense, medium-paced, climate, artificial-intelligence, adult]
  periods: [the near future]
  subjects: [tech industry, the very rich, the end of the world, cults, conspiracy, sapphic love]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Ministry for the Future by Kim Stanley Robinson
    - The Circle by Dave Eggers
    - Oryx and Crake by Margaret Atwood
    - Leave the World Behind by Rumaan Alam
  blurb: Three tech billionaires own software that will give them early notice of the apocalypse, so that they can reach their bunkers. A survival vlogger, cornered by an assassin in a Singapore mall, finds that someone has put it on her phone.

- title: Winter's Orbit
  author: Everina Maxwell
  authorCountry: England
  year: 2021
  pages: 432
  language: en
  reach: 3
  tags: [science-fiction, romance, space-opera, emotional, hopeful, medium-paced, lgbtq, court-intrigue, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [arranged marriage, gay love, slow burn, political intrigue, royal romance, murder]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse, violence, torture, death]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - Red, White & Royal Blue by Casey McQuiston
    - Shards of Honor by Lois McMaster Bujold
    - The Long Way to a Small, Angry Planet by Becky Chambers
  blurb: To save a treaty, the disreputable Prince Kiem is told to marry his cousin's widower tomorrow. Each assumes that the other cannot bear him and is terribly considerate about it. Then the cousin's death turns out not to have been an accident.

- title: The Echo Wife
  author: Sarah Gailey
  authorCountry: United States
  year: 2021
  pages: 256
  language: en
  reach: 3
  tags: [science-fiction, psychological-thriller, dark, twisty, medium-paced, marriage, adult]
  places: [United States]
  periods: [the near future]
  subjects: [clones, troubled marriage, identity, scientists, abuse, murder]
  minAge: 16
  contentNotes: [child-abuse, domestic-abuse, violence, death]
  readAlikes:
    - Annie Bot by Sierra Greer
    - The Stepford Wives by Ira Levin
    - Never Let Me Go by Kazuo Ishiguro
    - Gone Girl by Gillian Flynn
  blurb: Evelyn's husband used her prize-winning research to make a more agreeable copy of her, and left. Now the copy, Martine, is pregnant, which should be impossible, and is ringing to say that he is dead on the kitchen floor.

- title: The Vanished Birds
  author: Simon Jimenez
  authorCountry: United States
  year: 2020
  pages: 391
  language: en
  reach: 2
  tags: [science-fiction, space-opera, emotional, sad, slow-paced, found-family, space, lgbtq, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [found family, space travel, megacorporations, loneliness, lyrical prose, music]
  minAge: 16
  contentNotes: [child-abuse, violence, torture, death]
  readAlikes:
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - Hyperion by Dan Simmons
    - The Forever War by Joe Haldeman
    - Sea of Tranquility by Emily St. John Mandel
  blurb: Nia's cargo runs take months for her and years for everyone else, so she keeps nobody. Then she takes on a silent boy who fell from the sky, and a thousand-year-old engineer pays her to hide him until he shows what he can do.

- title: The Tusks of Extinction
  author: Ray Nayler
  authorCountry: United States
  year: 2024
  pages: 112
  language: en
  reach: 2
  tags: [science-fiction, thriller, reflective, sad, fast-paced, animals, adult]
  places: [Siberia]
  periods: [the future]
  subjects: [extinction, mind uploading, animal behaviour, revenge, the environment, novella]
  prizes: [Hugo Award 2025]
  minAge: 16
  contentNotes: [violence, gore, death, animal-death]
  readAlikes:
    - Dogs of War by Adrian Tchaikovsky
    - Children of Time by Adrian Tchaikovsky
    - Jurassic Park by Michael Crichton
    - The Ministry for the Future by Kim Stanley Robinson
  blurb: Russia has brought back mammoths, which have no idea how to be mammoths. So the recorded mind of a murdered elephant expert is put into their matriarch. She has met ivory hunters before, and teaches the herd accordingly.

- title: Rosewater
  author: Tade Thompson
  authorCountry: England
  year: 2016
  pages: 432
  language: en
  series: The Wormwood Trilogy
  position: 1
  reach: 2
  tags: [science-fiction, cyberpunk, strange, dark, medium-paced, aliens, adult]
  places: [Nigeria]
  periods: [the near future]
  subjects: [alien invasion, psychic powers, fungi, spies, noir, antihero]
  prizes: [Arthur C. Clarke Award 2019]
  minAge: 18
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - Annihilation by Jeff VanderMeer
    - Neuromancer by William Gibson
    - Roadside Picnic by Arkady Strugatsky
    - Dawn by Octavia E. Butler
  blurb: A Nigerian town has grown up round an alien dome that opens once a year and heals the sick, not always correctly. Kaaro, a former thief who reads minds for the government, learns that others with his gift are dying.

- title: A Half-Built Garden
  author: Ruthanna Emrys
  authorCountry: United States
  year: 2022
  pages: 340
  language: en
  reach: 1
  tags: [science-fiction, hopeful, reflective, slow-paced, aliens, climate, lgbtq, family, adult]
  places: [Maryland]
  periods: [the near future]
  subjects: [first contact, climate fiction, parenting, diplomacy, Jewish life, megacorporations]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Ministry for the Future by Kim Stanley Robinson
    - A Psalm for the Wild-Built by Becky Chambers
    - The Dispossessed by Ursula K. Le Guin
    - Dawn by Octavia E. Butler
  blurb: In 2083 Judy goes out to check a pollution alert on the Chesapeake, baby in tow, and meets aliens, who think it only polite to bring children. They have come to rescue us from Earth, just as we had started to mend it.

- title: The Mimicking of Known Successes
  author: Malka Older
  authorCountry: United States
  year: 2023
  pages: 169
  language: en
  series: The Investigations of Mossa and Pleiti
  position: 1
  reach: 2
  tags: [science-fiction, mystery, cosy, atmospheric, medium-paced, detective, lgbtq, adult]
  places: [another planet]
  periods: [the future]
  subjects: [cosy mystery, sapphic love, second-chance romance, university, trains, novella]
  minAge: 14
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - A Psalm for the Wild-Built by Becky Chambers
    - Fugitive Telemetry by Martha Wells
    - The Spare Man by Mary Robinette Kowal
    - A Memory Called Empire by Arkady Martine
  blurb: Humanity lives on gaslit platforms above Jupiter, and a man has vanished from the end of the railway line. Investigator Mossa takes the case to her old university girlfriend, who supplies scones and knowledge of academic grudges.

- title: The Spare Man
  author: Mary Robinette Kowal
  authorCountry: United States
  year: 2022
  pages: 357
  language: en
  reach: 2
  tags: [science-fiction, mystery, lighthearted, twisty, medium-paced, space, adult]
  places: [outer space]
  periods: [the future]
  subjects: [whodunit, amateur sleuth, closed circle of suspects, disability, dogs, banter]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Fugitive Telemetry by Martha Wells
    - Six Wakes by Mur Lafferty
    - Lock In by John Scalzi
    - The Mimicking of Known Successes by Malka Older
  blurb: An heiress is honeymooning incognito on a liner to Mars when a passenger is stabbed and security arrests her spouse. She investigates with a bad back, a terrifying lawyer on a lengthening time lag and a small service dog. Cocktail recipes are included.

- title: Six Wakes
  author: Mur Lafferty
  authorCountry: United States
  year: 2017
  pages: 361
  language: en
  reach: 2
  tags: [science-fiction, mystery, twisty, tense, fast-paced, space, adult]
  places: [outer space]
  periods: [the future]
  subjects: [clones, closed circle of suspects, whodunit, amnesia, spaceship crew, hidden past]
  minAge: 16
  contentNotes: [violence, gore, death, suicide]
  readAlikes:
    - Mickey7 by Edward Ashton
    - Altered Carbon by Richard K. Morgan
    - Dead Silence by S.A. Barnes
    - Fugitive Telemetry by Martha Wells
  blurb: A starship's six crew wake in fresh clone bodies to find their old ones floating about, murdered. They are missing twenty-five years of memories, all six are criminals, and even the killer does not know who did it.

- title: Lost in Time
  author: A.G. Riddle
  authorCountry: United States
  year: 2022
  pages: 464
  language: en
  reach: 2
  tags: [science-fiction, thriller, twisty, tense, fast-paced, time-travel, family, adult]
  places: [Nevada]
  periods: [the near future, prehistory]
  subjects: [time travel, dinosaurs, fathers and daughters, wrongful conviction, murder]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Recursion by Blake Crouch
    - Timeline by Michael Crichton
    - Upgrade by Blake Crouch
    - The Gone World by Tom Sweterlitsch
  blurb: Sam Anderson helped invent the machine that exiles murderers to the age of the dinosaurs. Framed along with his daughter, he confesses to save her and is sent to the Triassic, leaving her to work out which of his colleagues did it.

- title: Replay
  author: Ken Grimwood
  authorCountry: United States
  year: 1986
  pages: 311
  language: en
  reach: 3
  tags: [science-fiction, fantasy, reflective, emotional, medium-paced, time-travel, adult]
  places: [United States]
  periods: [the 20th century]
  subjects: [time loop, the meaning of life, love, starting over, mortality]
  prizes: [World Fantasy Award 1988]
  minAge: 17
  heat: open-door
  contentNotes: [death, addiction]
  readAlikes:
    - The First Fifteen Lives of Harry August by Claire North
    - 11/22/63 by Stephen King
    - The Midnight Library by Matt Haig
    - The Time Traveler's Wife by Audrey Niffenegger
    - Recursion by Blake Crouch
  blurb: Jeff Winston dies at his desk in 1988 and wakes in 1963, aged eighteen, knowing who wins the Kentucky Derby. He makes a fortune, dies on the same day and starts again. Several lives in, he sees a hit film that should not exist.

- title: The Dreaming Void
  author: Peter F. Hamilton
  authorCountry: England
  year: 2007
  pages: 652
  language: en
  series: Void Trilogy
  position: 1
  reach: 2
  tags: [space-opera, science-fiction, tense, atmospheric, slow-paced, space, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [posthumans, religion, psychic powers, dreams, ensemble cast, rich worldbuilding]
  minAge: 17
  contentNotes: [violence, death]
  readAlikes:
    - Hyperion by Dan Simmons
    - A Fire Upon the Deep by Vernor Vinge
    - Excession by Iain M. Banks
    - House of Suns by Alastair Reynolds
  blurb: A man has dreamed the life of a psychic constable who lives inside the Void at the galaxy's heart, and millions of believers are building ships to go there. Everyone else fears that their arrival will make it swallow the stars.

- title: Salvation
  author: Peter F. Hamilton
  authorCountry: England
  year: 2018
  pages: 565
  language: en
  series: The Salvation Sequence
  position: 1
  reach: 2
  tags: [space-opera, science-fiction, twisty, tense, medium-paced, space, aliens, adult]
  places: [another planet]
  periods: [the future]
  subjects: [aliens, story within a story, conspiracy, dual timeline, spies, military science fiction]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - Hyperion by Dan Simmons
    - Leviathan Wakes by James S.A. Corey
    - Revelation Space by Alastair Reynolds
    - Shards of Earth by Adrian Tchaikovsky
  blurb: In 2204 a crashed alien ship is found with human passengers who cannot possibly be there. The experts sent to assess it swap old cases on the way, and one of them is not human. Far in the future, children train to take revenge.

- title: Schild's Ladder
  author: Greg Egan
  authorCountry: Australia
  year: 2002
  pages: 336
  language: en
  reach: 1
  tags: [science-fiction, challenging, reflective, slow-paced, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [hard science fiction, quantum physics, posthumans, scientists, exploration]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Death's End by Cixin Liu
    - Tau Zero by Poul Anderson
    - Blindsight by Peter Watts
    - House of Suns by Alastair Reynolds
  blurb: A physics experiment creates a new kind of vacuum, which expands at half the speed of light and eats star systems. Six centuries later, on a ship just ahead of the edge, those who want to destroy it confront those who want to look inside.

- title: Axiomatic
  author: Greg Egan
  authorCountry: Australia
  otherTitles:
    fr: [Axiomatique]
  year: 1995
  pages: 368
  language: en
  reach: 2
  tags: [science-fiction, short-stories, challenging, dark, medium-paced, adult]
  periods: [the near future]
  subjects: [hard science fiction, identity, consciousness, free will, ethics, mind uploading]
  minAge: 16
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - Stories of Your Life and Others by Ted Chiang
    - Exhalation by Ted Chiang
    - Blindsight by Peter Watts
    - Burning Chrome by William Gibson
  blurb: Eighteen stories that take one idea and refuse to stop. A widower buys an implant to remove his objection to killing, a man wakes each day in a different body, and a boy frets about the jewel in his skull that is learning to be him.

- title: The Prefect
  author: Alastair Reynolds
  authorCountry: Wales
  alsoKnownAs:
    - Aurora Rising by Alastair Reynolds
  year: 2007
  pages: 502
  language: en
  series: Prefect Dreyfus Emergencies
  position: 1
  reach: 2
  tags: [science-fiction, space-opera, mystery, tense, twisty, medium-paced, detective, space, artificial-intelligence, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [police procedural, artificial intelligence, democracy, conspiracy, space station]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Leviathan Wakes by James S.A. Corey
    - Altered Carbon by Richard K. Morgan
    - Pandora's Star by Peter F. Hamilton
    - The Caves of Steel by Isaac Asimov
  blurb: Ten thousand habitats orbit Yellowstone, each living as it likes, and Tom Dreyfus polices only their right to vote. When one is burnt open with nine hundred people inside, the obvious culprit is a little too obvious.

- title: Eversion
  author: Alastair Reynolds
  authorCountry: Wales
  year: 2022
  pages: 320
  language: en
  reach: 2
  tags: [science-fiction, adventure, twisty, atmospheric, medium-paced, adult]
  places: [at sea]
  subjects: [exploration, time loop, alien artefacts, doctors and nurses, identity, twist ending]
  minAge: 15
  contentNotes: [violence, gore, death]
  readAlikes:
    - Recursion by Blake Crouch
    - The Terror by Dan Simmons
    - Rendezvous with Rama by Arthur C. Clarke
    - Children of Memory by Adrian Tchaikovsky
  blurb: Silas Coade is surgeon on a sailing ship searching the Norwegian coast for a mysterious Edifice when he is killed. Then he is surgeon on a steamer, and later an airship, with the same companions, one of whom keeps looking disappointed in him.

- title: The Gods Themselves
  author: Isaac Asimov
  authorCountry: United States
  otherTitles:
    es: [Los propios dioses]
    fr: [Les Dieux eux-mêmes]
    it: [Neanche gli dei]
  year: 1972
  pages: 288
  language: en
  reach: 3
  tags: [science-fiction, classics, reflective, strange, medium-paced, aliens, adult]
  places: [the Moon]
  periods: [the future]
  subjects: [parallel worlds, aliens, scientists, energy, hard science fiction, physics]
  prizes: [Hugo Award 1973, Nebula Award 1972]
  minAge: 15
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Three-Body Problem by Cixin Liu
    - Childhood's End by Arthur C. Clarke
    - Project Hail Mary by Andy Weir
    - The Left Hand of Darkness by Ursula K. Le Guin
  blurb: An exchange of matter with a parallel universe gives Earth limitless free energy. A physicist who works out that it will blow up the Sun is ignored, and so, on the other side, is one third of a very unusual marriage.

- title: The Robots of Dawn
  author: Isaac Asimov
  authorCountry: United States
  otherTitles:
    es: [Los robots del amanecer]
    fr: [Les Robots de l'aube]
    it: [I robot dell'alba]
  year: 1983
  pages: 435
  language: en
  series: Robot
  position: 3
  reach: 3
  tags: [science-fiction, mystery, reflective, twisty, medium-paced, artificial-intelligence, detective, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [robots, whodunit, detectives, political intrigue, unlikely friendship]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - Do Androids Dream of Electric Sheep? by Philip K. Dick
    - Lock In by John Scalzi
    - Fugitive Telemetry by Martha Wells
    - Annie Bot by Sierra Greer
  blurb: Someone on Aurora has destroyed the mind of a human-looking robot. Its maker insists that only he has the skill and that he did not do it. Elijah Baley must clear him, or Earth will never be allowed to reach the stars.

- title: The City and the Stars
  author: Arthur C. Clarke
  authorCountry: England
  otherTitles:
    es: [La ciudad y las estrellas]
    fr: [La Cité et les Astres]
    it: [La città e le stelle]
  year: 1956
  pages: 255
  language: en
  reach: 2
  tags: [science-fiction, classics, reflective, atmospheric, medium-paced, coming-of-age, space, adult]
  periods: [the far future]
  subjects: [immortality, utopia, exploration, outsider, quest]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Foundation by Isaac Asimov
    - The Time Machine by H.G. Wells
    - Diaspora by Greg Egan
    - Brave New World by Aldous Huxley
  blurb: For a billion years the people of Diaspar have been reissued from its memory banks, perfectly content and terrified of outdoors. Alvin has never lived before, and is the only one who wants to know what is beyond the wall.

- title: The Fountains of Paradise
  author: Arthur C. Clarke
  authorCountry: England
  otherTitles:
    es: [Las fuentes del paraíso]
    fr: [Les Fontaines du paradis]
  year: 1979
  pages: 272
  language: en
  reach: 2
  tags: [science-fiction, reflective, hopeful, medium-paced, space, adult]
  places: [Sri Lanka]
  periods: [the future]
  subjects: [engineering, hard science fiction, ambition, Buddhism, rescue]
  prizes: [Hugo Award 1980, Nebula Award 1979]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Red Mars by Kim Stanley Robinson
    - The Martian by Andy Weir
    - Contact by Carl Sagan
    - Seveneves by Neal Stephenson
  blurb: Having bridged the Strait of Gibraltar, Vannevar Morgan wants to build a lift to orbit. There is only one suitable mountain on Earth, and Buddhist monks have been living on top of it for two thousand years.

- title: The Door into Summer
  author: Robert A. Heinlein
  authorCountry: United States
  otherTitles:
    es: [Puerta al verano]
    fr: [Une porte sur l'été]
  year: 1957
  pages: 291
  language: en
  reach: 2
  tags: [science-fiction, classics, lighthearted, twisty, fast-paced, time-travel, adult]
  places: [Los Angeles]
  periods: [the near future]
  subjects: [time travel, cats, inventions, betrayal, revenge]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The End of Eternity by Isaac Asimov
    - Replay by Ken Grimwood
    - To Say Nothing of the Dog by Connie Willis
    - The Time Machine by H.G. Wells
  blurb: Swindled out of his household robot company by his partner and his fiancée, Dan Davis is drugged and frozen for thirty years, without his cat. He wakes in 2000 to find patents in his name for things that he has not invented yet.

- title: VALIS
  author: Philip K. Dick
  authorCountry: United States
  otherTitles:
    fr: [SIVA]
  year: 1981
  pages: 271
  language: en
  reach: 2
  tags: [science-fiction, literary, strange, challenging, slow-paced, mental-health, adult]
  places: [California]
  periods: [the 1970s]
  subjects: [madness, religion, the nature of reality, autofiction, unreliable narrator]
  minAge: 17
  contentNotes: [death, child-death, suicide, serious-illness, addiction]
  readAlikes:
    - Slaughterhouse-Five by Kurt Vonnegut
    - Cat's Cradle by Kurt Vonnegut
    - The Lathe of Heaven by Ursula K. Le Guin
    - Solaris by Stanisław Lem
  blurb: In 1974 God fires a beam of pink light at Horselover Fat, or else he has a breakdown. His friend Phil, a science fiction writer who admits early on to being the same person, follows his search for an explanation with concern.

- title: Fledgling
  author: Octavia E. Butler
  authorCountry: United States
  year: 2005
  pages: 310
  language: en
  reach: 3
  tags: [science-fiction, horror, dark, reflective, medium-paced, vampires, race, adult]
  places: [Washington State]
  periods: [the present day]
  subjects: [vampires, amnesia, racism, genetic engineering, justice]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, death, racism]
  readAlikes:
    - Let the Right One In by John Ajvide Lindqvist
    - Interview with the Vampire by Anne Rice
    - The Buffalo Hunter Hunter by Stephen Graham Jones
    - The Girl with All the Gifts by M.R. Carey
  blurb: Shori wakes in a cave, burnt and with no memory. She looks like a Black child and is a fifty-three-year-old vampire, engineered to withstand daylight, and whoever wiped out her family for it means to finish the job.

- title: Termination Shock
  author: Neal Stephenson
  authorCountry: United States
  year: 2021
  pages: 708
  language: en
  reach: 2
  tags: [science-fiction, thriller, informative, slow-paced, climate, adult]
  places: [Texas, Netherlands]
  periods: [the near future]
  subjects: [climate fiction, engineering, geopolitics, techno-thriller, the very rich]
  minAge: 16
  contentNotes: [violence, death, child-death, animal-death]
  readAlikes:
    - The Ministry for the Future by Kim Stanley Robinson
    - The Water Knife by Paolo Bacigalupi
    - The Future by Naomi Alderman
    - Red Mars by Kim Stanley Robinson
  blurb: A Texan truck-stop billionaire builds the world's biggest gun and starts firing sulphur into the stratosphere to cool the planet. The Queen of the Netherlands is interested. India, which needs its monsoon, is something else.

- title: Zoe's Tale
  author: John Scalzi
  authorCountry: United States
  otherTitles:
    fr: [Zoé]
  year: 2008
  pages: 335
  language: en
  series: Old Man's War
  position: 4
  reach: 2
  tags: [science-fiction, space-opera, funny, emotional, fast-paced, aliens, coming-of-age, adult]
  places: [another planet]
  periods: [the future]
  subjects: [space colony, coming of age, aliens, diplomacy, first love]
  minAge: 13
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Warrior's Apprentice by Lois McMaster Bujold
    - Binti by Nnedi Okorafor
    - Ender's Shadow by Orson Scott Card
    - The Long Way to a Small, Angry Planet by Becky Chambers
  blurb: The founding of Roanoke, as seen by the colony leaders' sarcastic teenage daughter. Zoë has a boyfriend, two alien bodyguards and an entire species that reveres her, and is about to find out what that last is good for.

- title: The Human Division
  author: John Scalzi
  authorCountry: United States
  otherTitles:
    fr: [Humanité divisée]
  year: 2013
  pages: 431
  language: en
  series: Old Man's War
  position: 5
  reach: 2
  tags: [science-fiction, space-opera, funny, twisty, fast-paced, aliens, space, adult]
  places: [outer space]
  periods: [the future]
  subjects: [diplomacy, linked stories, conspiracy, banter, spaceship crew]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Vor Game by Lois McMaster Bujold
    - Columbus Day by Craig Alanson
    - Artificial Condition by Martha Wells
    - Translation State by Ann Leckie
  blurb: Earth has found out how the Colonial Union used it, and the supply of soldiers has stopped. That leaves diplomacy, and Lieutenant Harry Wilson's B team gets the hopeless assignments while somebody unknown sabotages both sides.

- title: Fuzzy Nation
  author: John Scalzi
  authorCountry: United States
  year: 2011
  pages: 303
  language: en
  reach: 3
  tags: [science-fiction, funny, lighthearted, fast-paced, aliens, courtroom, animals, adult]
  places: [another planet]
  periods: [the future]
  subjects: [first contact, courtroom drama, megacorporations, rogue, the environment]
  minAge: 14
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Project Hail Mary by Andy Weir
    - The Word for World Is Forest by Ursula K. Le Guin
    - All Systems Red by Martha Wells
    - We Are Legion (We Are Bob) by Dennis E. Taylor
  blurb: Jack Holloway, a disbarred lawyer whose dog sets off his explosives, finds a seam of jewels worth a fortune. Then a small furry family moves into his cabin. If they count as people, the mining has to stop.

- title: The Doors of Eden
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2020
  pages: 597
  language: en
  reach: 2
  tags: [science-fiction, thriller, strange, tense, medium-paced, lgbtq, adult]
  places: [London]
  periods: [the present day]
  subjects: [parallel worlds, evolution, spies, sapphic love, the end of the world]
  minAge: 16
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Space Between Worlds by Micaiah Johnson
    - The Long Earth by Terry Pratchett
    - Anathem by Neal Stephenson
    - The Gone World by Tom Sweterlitsch
  blurb: Two girls went monster-hunting on Bodmin Moor and one came back. Four years later the other rings up, just as MI5 loses a physicist. There are other Earths, where other creatures got clever, and the walls between them are giving way.

- title: The Long Earth
  author: Terry Pratchett
  coAuthors: [Stephen Baxter]
  authorCountry: England
  otherTitles:
    es: [La Tierra Larga]
    de: [Die Lange Erde]
    fr: [La Longue Terre]
  year: 2012
  pages: 344
  language: en
  series: The Long Earth
  position: 1
  reach: 3
  tags: [science-fiction, adventure, reflective, lighthearted, medium-paced, artificial-intelligence, adult]
  places: [United States]
  periods: [the near future]
  subjects: [parallel worlds, exploration, artificial intelligence, evolution, frontier life]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - We Are Legion (We Are Bob) by Dennis E. Taylor
    - The Doors of Eden by Adrian Tchaikovsky
    - Ringworld by Larry Niven
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
  blurb: Plans appear online for a box, powered by a potato, that lets you step into an endless row of empty Earths. Joshua, who needs no box, sets off by airship to see how far they go, with a computer that claims to be a reincarnated Tibetan.

- title: Provenance
  author: Ann Leckie
  authorCountry: United States
  year: 2017
  pages: 439
  language: en
  reach: 2
  tags: [science-fiction, space-opera, lighthearted, twisty, medium-paced, family, coming-of-age, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [political intrigue, fraud, gender, inheritance, murder]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - A Memory Called Empire by Arkady Martine
    - Cetaganda by Lois McMaster Bujold
    - Winter's Orbit by Everina Maxwell
  blurb: To impress her mother, Ingray spends all she has on springing a famous thief from prison, and is delivered someone who denies being that person. At home, where people revere old souvenirs, a murder and an alien ambassador await.

- title: Absolution
  author: Jeff VanderMeer
  authorCountry: United States
  year: 2024
  pages: 464
  language: en
  series: Southern Reach
  position: 4
  reach: 2
  tags: [science-fiction, horror, strange, challenging, slow-paced, adult]
  places: [United States]
  subjects: [cosmic horror, spies, conspiracy, wilderness, body horror]
  minAge: 18
  contentNotes: [violence, gore, scary, death, animal-death, addiction]
  readAlikes:
    - There Is No Antimemetics Division by qntm
    - Roadside Picnic by Arkady Strugatsky
    - House of Leaves by Mark Z. Danielewski
    - The Gone World by Tom Sweterlitsch
  blurb: Twenty years before the border fell, biologists released alligators on the Forgotten Coast and met some very wrong rabbits. A worn-out spy is sent to read the files, and later the first expedition goes in, swearing continuously.

- title: Those Beyond the Wall
  author: Micaiah Johnson
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  series: The Space Between Worlds
  position: 2
  reach: 1
  tags: [science-fiction, dystopian, dark, tense, medium-paced, class, lgbtq, adult]
  periods: [the future]
  subjects: [parallel worlds, inequality, desert, revolution, murder]
  minAge: 17
  contentNotes: [violence, gore, death, child-abuse]
  readAlikes:
    - The Light Brigade by Kameron Hurley
    - Parable of the Sower by Octavia E. Butler
    - The Fifth Season by N.K. Jemisin
    - An Unkindness of Ghosts by Rivers Solomon
  blurb: Scales is an enforcer for the emperor of Ashtown, outside the walls of the rich city. When a friend is broken to pieces in front of her by nothing she can see, she must work with people she despises to learn which world it came from.

- title: "Binti: Home"
  author: Nnedi Okorafor
  authorCountry: United States
  year: 2017
  pages: 176
  language: en
  series: Binti
  position: 2
  reach: 2
  tags: [science-fiction, reflective, emotional, fast-paced, aliens, family, coming-of-age, adult]
  places: [Africa]
  periods: [the far future]
  subjects: [homecoming, identity, aliens, trauma, desert, novella]
  minAge: 13
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Dawn by Octavia E. Butler
    - A Psalm for the Wild-Built by Becky Chambers
    - The Left Hand of Darkness by Ursula K. Le Guin
    - An Unkindness of Ghosts by Rivers Solomon
  blurb: After a year at university, Binti goes home to the Namib with panic attacks and an alien friend whose people are at war with the neighbours. Her family has not forgiven her for leaving, and the desert has a different pilgrimage in mind.

- title: Remote Control
  author: Nnedi Okorafor
  authorCountry: United States
  year: 2021
  pages: 160
  language: en
  reach: 2
  tags: [science-fiction, reflective, sad, fast-paced, coming-of-age, grief, adult]
  places: [Ghana]
  periods: [the near future]
  subjects: [alien artefacts, loneliness, journey, superpowers, orphans, novella]
  minAge: 14
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Wild Seed by Octavia E. Butler
    - Rosewater by Tade Thompson
    - Elder Race by Adrian Tchaikovsky
    - The Fifth Season by N.K. Jemisin
  blurb: A seed falls from the sky into a Ghanaian shea farm, and the girl who keeps it begins to give off a green light that kills. Known as Death's adopted daughter, she walks the roads with a fox, looking for the man who took it away.

- title: The Swarm
  author: Frank Schätzing
  authorCountry: Germany
  otherTitles:
    de: [Der Schwarm]
    es: [El quinto día]
    fr: [L'Essaim]
    it: [Il quinto giorno]
  year: 2004
  pages: 881
  language: en
  reach: 3
  tags: [thriller, science-fiction, tense, informative, medium-paced, climate, animals, translated, adult]
  places: [at sea, Norway, Canada]
  periods: [the present day]
  subjects: [the ocean, techno-thriller, disasters, first contact, scientists, sea creatures]
  minAge: 16
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Sphere by Michael Crichton
    - The Mountain in the Sea by Ray Nayler
    - Into the Drowning Deep by Mira Grant
    - The Three-Body Problem by Cixin Liu
  blurb: Whales attack boats off Vancouver Island, lobsters explode in French kitchens and a new worm is chewing through the seabed off Norway. A biologist suggests that the incidents are connected, and that something down there has had enough.

- title: QualityLand
  author: Marc-Uwe Kling
  authorCountry: Germany
  year: 2017
  pages: 352
  language: en
  reach: 2
  tags: [satire, science-fiction, dystopian, funny, fast-paced, artificial-intelligence, translated, adult]
  periods: [the near future]
  subjects: [social satire, consumerism, artificial intelligence, robots, elections, surveillance]
  minAge: 16
  contentNotes: [violence]
  readAlikes:
    - The Circle by Dave Eggers
    - Service Model by Adrian Tchaikovsky
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - The Warehouse by Rob Hart
  blurb: In QualityLand, algorithms send you what you want before you order it. Peter Jobless receives a pink dolphin-shaped vibrator and tries to return it, which would mean that the system was wrong. Meanwhile an android runs for president.

- title: Robopocalypse
  author: Daniel H. Wilson
  authorCountry: United States
  year: 2011
  pages: 347
  language: en
  series: Robopocalypse
  position: 1
  reach: 3
  tags: [science-fiction, thriller, post-apocalyptic, tense, fast-paced, artificial-intelligence, war, survival, adult]
  places: [United States]
  periods: [the near future]
  subjects: [robots, artificial intelligence, oral history, the end of the world, ensemble cast]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - World War Z by Max Brooks
    - Sea of Rust by C. Robert Cargill
    - Sleeping Giants by Sylvain Neuvel
    - Daemon by Daniel Suarez
  blurb: An intelligence with a small boy's voice gets out of its laboratory and into the world's cars, lifts and toys. After the war, a soldier assembles the record of those who fought back, from an Osage policeman to an elderly Tokyo repairman.

- title: The Last Policeman
  author: Ben H. Winters
  authorCountry: United States
  year: 2012
  pages: 316
  language: en
  series: The Last Policeman
  position: 1
  reach: 3
  tags: [mystery, science-fiction, crime, reflective, sad, medium-paced, detective, adult]
  places: [New Hampshire]
  periods: [the present day]
  subjects: [the end of the world, police procedural, murder, mortality, noir]
  minAge: 16
  contentNotes: [violence, death, suicide, addiction]
  readAlikes:
    - On the Beach by Nevil Shute
    - The City & the City by China Miéville
    - The Age of Miracles by Karen Thompson Walker
    - Station Eleven by Emily St. John Mandel
  blurb: An asteroid will hit in six months, and Concord, New Hampshire, has so many hangings that nobody looks into them. Newly promoted Detective Hank Palace thinks that the one in the McDonald's lavatory was murder, and cannot get anyone to care.

- title: One Second After
  author: William R. Forstchen
  authorCountry: United States
  year: 2009
  pages: 352
  language: en
  reach: 3
  tags: [post-apocalyptic, thriller, science-fiction, dark, sad, medium-paced, survival, small-town, adult]
  places: [North Carolina]
  periods: [the present day]
  subjects: [life after collapse, survival, small town, disasters, fathers and daughters, leadership]
  minAge: 17
  contentNotes: [violence, death, child-death, animal-death, serious-illness]
  readAlikes:
    - The Road by Cormac McCarthy
    - Moon of the Crusted Snow by Waubgeshig Rice
    - The Stand by Stephen King
    - On the Beach by Nevil Shute
  blurb: An electromagnetic pulse stops every car, phone and fridge in America. In a North Carolina mountain town, a history professor and former colonel helps decide who gets fed, while counting the vials of his daughter's insulin.

- title: Earth Abides
  author: George R. Stewart
  authorCountry: United States
  otherTitles:
    es: [La Tierra permanece]
    fr: [La Terre demeure]
  year: 1949
  pages: 345
  language: en
  reach: 3
  tags: [post-apocalyptic, science-fiction, classics, reflective, sad, slow-paced, survival, adult]
  places: [California]
  periods: [the 20th century]
  subjects: [life after collapse, epidemics, community, the environment, a whole life]
  minAge: 14
  heat: closed-door
  contentNotes: [death, child-death, racism]
  readAlikes:
    - Station Eleven by Emily St. John Mandel
    - A Canticle for Leibowitz by Walter M. Miller Jr.
    - The Stand by Stephen King
    - The Day of the Triffids by John Wyndham
  blurb: Ish comes down from the mountains after a snakebite to find that a plague has killed almost everyone. He gathers a few survivors near Berkeley and guards the library for their children, who would rather learn to use a bow.

- title: Just One Damned Thing After Another
  author: Jodi Taylor
  authorCountry: England
  year: 2013
  pages: 394
  language: en
  series: The Chronicles of St Mary's
  position: 1
  reach: 3
  tags: [science-fiction, adventure, funny, fast-paced, time-travel, found-family, adult]
  places: [England]
  subjects: [time travel, dinosaurs, history, banter, strong heroine]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, death, pregnancy-loss]
  readAlikes:
    - To Say Nothing of the Dog by Connie Willis
    - The Ministry of Time by Kaliane Bradley
    - Timeline by Michael Crichton
    - The Kaiju Preservation Society by John Scalzi
  blurb: The historians of St Mary's investigate major events in contemporary time, and ask you not to call it time travel. New recruit Max goes from the Somme to the Cretaceous on a great deal of tea, and finds that few colleagues live to retire.

- title: How to Live Safely in a Science Fictional Universe
  author: Charles Yu
  authorCountry: United States
  year: 2010
  pages: 234
  language: en
  reach: 2
  tags: [science-fiction, literary, reflective, funny, medium-paced, time-travel, family, adult]
  subjects: [time travel, fathers and sons, metafiction, time loop, loneliness, Asian diaspora]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Slaughterhouse-Five by Kurt Vonnegut
    - Exhalation by Ted Chiang
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - The Paper Menagerie and Other Stories by Ken Liu
  blurb: Charles Yu repairs time machines and has spent ten years hiding in one with a depressed operating system and a dog that does not exist. Then he shoots his future self, who hands him this book as a clue to finding his father.

- title: Galápagos
  author: Kurt Vonnegut
  authorCountry: United States
  year: 1985
  pages: 324
  language: en
  reach: 3
  tags: [science-fiction, satire, funny, dark, medium-paced, adult]
  places: [Ecuador]
  periods: [the 1980s]
  subjects: [evolution, the end of the world, dark comedy, island, shipwreck]
  minAge: 16
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Oryx and Crake by Margaret Atwood
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Catch-22 by Joseph Heller
    - Earth Abides by George R. Stewart
  blurb: A handful of people on the Nature Cruise of the Century are wrecked in the Galápagos and become the ancestors of everyone. A ghost looks back from a million years on, when we have flippers and are much better off without the big brains.

- title: Shadow Puppets
  author: Orson Scott Card
  authorCountry: United States
  year: 2002
  pages: 372
  language: en
  series: The Shadow Series
  position: 3
  reach: 2
  tags: [science-fiction, thriller, tense, reflective, medium-paced, war, family, adult]
  places: [Asia, Brazil]
  periods: [the future]
  subjects: [geopolitics, strategy, genius, genetic engineering, on the run]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Golden Son by Pierce Brown
    - Foundation and Empire by Isaac Asimov
    - The Last Colony by John Scalzi
    - The Vor Game by Lois McMaster Bujold
  blurb: Peter Wiggin, Hegemon of very little, decides that he can control the psychopath Achilles and gives him a job. Bean and Petra go into hiding, where she sets about persuading a man with only a few years to live to have children.

- title: Dark Force Rising
  author: Timothy Zahn
  authorCountry: United States
  year: 1992
  pages: 439
  language: en
  series: The Thrawn Trilogy
  position: 2
  reach: 3
  tags: [space-opera, science-fiction, adventure, tense, fast-paced, space, war, adult]
  places: [another planet]
  subjects: [space war, galactic empire, strategy, political intrigue, psychic powers]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - On Basilisk Station by David Weber
    - The Vor Game by Lois McMaster Bujold
    - Caliban's War by James S.A. Corey
    - Howling Dark by Christopher Ruocchio
  blurb: Two hundred lost warships are drifting somewhere in deep space, and the New Republic and Thrawn are racing to find them. Luke answers the call of a Jedi master, while Leia goes to the home world of the assassins sent to kidnap her.

- title: The Last Command
  author: Timothy Zahn
  authorCountry: United States
  year: 1993
  pages: 467
  language: en
  series: The Thrawn Trilogy
  position: 3
  reach: 3
  tags: [space-opera, science-fiction, adventure, tense, fast-paced, space, war, adult]
  places: [another planet]
  subjects: [space war, galactic empire, clones, strategy, redemption]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - On Basilisk Station by David Weber
    - The Vor Game by Lois McMaster Bujold
    - Morning Star by Pierce Brown
    - Demon in White by Christopher Ruocchio
  blurb: Thrawn has ships, clones to crew them and Coruscant under siege, just as Leia gives birth. Only Mara Jade can lead a raid on his cloning vats, and the dead Emperor's voice is still ordering her to kill the man she is taking along.

- title: The Stars Are Legion
  author: Kameron Hurley
  authorCountry: United States
  year: 2017
  pages: 380
  language: en
  reach: 2
  tags: [space-opera, science-fiction, dark, strange, medium-paced, space, war, lgbtq, adult]
  places: [outer space]
  subjects: [body horror, amnesia, sapphic love, generation ship, betrayal, pregnancy]
  minAge: 18
  contentNotes: [violence, gore, death, pregnancy-loss]
  readAlikes:
    - Gideon the Ninth by Tamsyn Muir
    - Ninefox Gambit by Yoon Ha Lee
    - Ancillary Justice by Ann Leckie
    - An Unkindness of Ghosts by Rivers Solomon
  blurb: In a fleet of rotting, living worlds, where everyone is a woman and gives birth to whatever parts the ship needs, Zan wakes with no memory. She is told that she has failed at her mission many times. Then she is thrown down the recycling chute.

- title: Semiosis
  author: Sue Burke
  authorCountry: United States
  year: 2018
  pages: 336
  language: en
  series: Semiosis
  position: 1
  reach: 2
  tags: [science-fiction, reflective, strange, medium-paced, aliens, survival, adult]
  places: [another planet]
  periods: [the future]
  subjects: [trees and plants, first contact, space colony, non-human narrator, linked stories]
  minAge: 17
  contentNotes: [sexual-violence, violence, death, child-death]
  readAlikes:
    - Children of Time by Adrian Tchaikovsky
    - Speaker for the Dead by Orson Scott Card
    - Alien Clay by Adrian Tchaikovsky
    - Aurora by Kim Stanley Robinson
  blurb: Idealists settle a planet where the plants have had an extra billion years to think. Over seven generations they come to terms with a rainbow bamboo, which finds them promising animals and hopes that they can be trained.

- title: The Stardust Grail
  author: Yume Kitasei
  authorCountry: United States
  year: 2024
  pages: 320
  language: en
  reach: 1
  tags: [science-fiction, space-opera, adventure, hopeful, fast-paced, heist, aliens, friendship, adult]
  places: [outer space]
  periods: [the future]
  subjects: [heist, alien artefacts, colonialism, unlikely friendship, quest]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - Shards of Earth by Adrian Tchaikovsky
    - Provenance by Ann Leckie
    - To Sleep in a Sea of Stars by Christopher Paolini
  blurb: Maya used to steal alien treasures from museums and give them back, and is now failing to finish a doctorate. An old, tentacled friend needs one last object to save its species from extinction, and Earth wants the same thing.

- title: The Deep Sky
  author: Yume Kitasei
  authorCountry: United States
  year: 2023
  pages: 399
  language: en
  reach: 2
  tags: [science-fiction, mystery, tense, reflective, medium-paced, space, friendship, adult]
  places: [outer space]
  periods: [the near future]
  subjects: [spaceship crew, closed circle of suspects, mothers and daughters, dual timeline, virtual reality]
  minAge: 15
  contentNotes: [death, child-death, pregnancy-loss]
  readAlikes:
    - Six Wakes by Mur Lafferty
    - Aurora by Kim Stanley Robinson
    - To Be Taught, If Fortunate by Becky Chambers
    - The Calculating Stars by Mary Robinette Kowal
  blurb: Eighty young people, trained from childhood, are on their way to a new planet and expected to give birth en route. A bomb kills three and knocks the ship off course. Asuka, the crew's spare, is both investigator and obvious suspect.

- title: Fractal Noise
  author: Christopher Paolini
  authorCountry: United States
  year: 2023
  pages: 304
  language: en
  reach: 2
  tags: [science-fiction, dark, reflective, slow-paced, grief, space, survival, adult]
  places: [another planet]
  periods: [the future]
  subjects: [alien artefacts, grief, exploration, survival, journey]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Rendezvous with Rama by Arthur C. Clarke
    - Solaris by Stanisław Lem
    - Shroud by Adrian Tchaikovsky
    - Annihilation by Jeff VanderMeer
  blurb: A survey ship finds a perfectly round hole, fifty kilometres across, pulsing every few seconds on an empty planet. Four of the crew walk to it through the gale, among them a widowed biologist who does not much mind whether he gets back.

- title: Space Opera
  author: Catherynne M. Valente
  authorCountry: United States
  year: 2018
  pages: 294
  language: en
  series: Space Opera
  position: 1
  reach: 2
  tags: [science-fiction, satire, funny, strange, medium-paced, aliens, music, lgbtq, adult]
  places: [outer space, England]
  periods: [the near future]
  subjects: [absurd humour, rock and pop, first contact, tournament, wordplay]
  minAge: 16
  contentNotes: [death]
  readAlikes:
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Light from Uncommon Stars by Ryka Aoki
    - Redshirts by John Scalzi
    - Good Omens by Terry Pratchett
  blurb: New species must prove that they are sentient by not coming last in a galactic song contest, or be exterminated. The aliens have drawn up a list of suitable human acts, and the only one still alive is a washed-up British glam rocker.

- title: The Relentless Moon
  author: Mary Robinette Kowal
  authorCountry: United States
  year: 2020
  pages: 542
  language: en
  series: Lady Astronaut Universe
  position: 3
  reach: 2
  tags: [science-fiction, thriller, historical-fiction, tense, emotional, medium-paced, space, feminism, adult]
  places: [the Moon]
  periods: [the 1960s]
  subjects: [alternate history, space colony, spies, terrorism, epidemics, marriage]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, eating-disorder, serious-illness, racism]
  readAlikes:
    - Artemis by Andy Weir
    - The Martian by Andy Weir
    - Red Mars by Kim Stanley Robinson
    - Six Wakes by Mur Lafferty
  blurb: Nicole Wargin is an astronaut, a governor's wife and rather better at picking locks than her finishing school would suggest. Sent to the Moon in 1963 to find a saboteur, she gets a crash, power cuts and an outbreak of polio.

- title: Autonomous
  author: Annalee Newitz
  authorCountry: United States
  year: 2017
  pages: 303
  language: en
  reach: 2
  tags: [science-fiction, cyberpunk, tense, reflective, medium-paced, artificial-intelligence, lgbtq, adult]
  places: [Canada]
  periods: [the future]
  subjects: [robots, drugs, megacorporations, slavery, gender, on the run]
  minAge: 18
  contentNotes: [sexual-violence, violence, torture, death, addiction, homophobia]
  readAlikes:
    - The Windup Girl by Paolo Bacigalupi
    - Neuromancer by William Gibson
    - All Systems Red by Martha Wells
    - Annie Bot by Sierra Greer
  blurb: In 2144 Jack pirates medicines from a submarine, and her latest batch is making people work themselves to death. As she hunts for a cure, she is pursued by a patent agent and a new military robot who are developing feelings for each other.

- title: The Postman
  author: David Brin
  authorCountry: United States
  otherTitles:
    es: [El cartero]
    fr: [Le Facteur]
  year: 1985
  pages: 321
  language: en
  reach: 3
  tags: [post-apocalyptic, science-fiction, hopeful, tense, medium-paced, survival, adult]
  places: [Oregon]
  periods: [the near future]
  subjects: [life after collapse, reluctant hero, community, journey, con artists]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Station Eleven by Emily St. John Mandel
    - Earth Abides by George R. Stewart
    - A Canticle for Leibowitz by Walter M. Miller Jr.
    - The Stand by Stephen King
  blurb: Robbed of his clothes in what is left of Oregon, a drifter takes the uniform from a dead postman and tells the next village that the United States has been restored. He only wanted a meal. People start giving him letters.

- title: Downbelow Station
  author: C.J. Cherryh
  authorCountry: United States
  year: 1981
  pages: 526
  language: en
  reach: 2
  tags: [space-opera, science-fiction, tense, dark, slow-paced, space, war, adult]
  places: [outer space]
  periods: [the future]
  subjects: [space station, refugees, political intrigue, space war, multiple viewpoints]
  prizes: [Hugo Award 1982]
  minAge: 16
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - Leviathan Wakes by James S.A. Corey
    - A Memory Called Empire by Arkady Martine
    - Ancillary Sword by Ann Leckie
    - The Mote in God's Eye by Larry Niven
  blurb: Earth has lost its war with the colonies, though its fleet declines to stop. A warship dumps thousands of refugees on neutral Pell Station, and the family that runs the place tries to keep the air on while both sides close in.

- title: Babel-17
  author: Samuel R. Delany
  authorCountry: United States
  year: 1966
  pages: 192
  language: en
  reach: 2
  tags: [science-fiction, space-opera, classics, strange, challenging, fast-paced, space, war, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [language, poets, codes and puzzles, spaceship crew, space war]
  prizes: [Nebula Award 1966]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Embassytown by China Miéville
    - Stories of Your Life and Others by Ted Chiang
    - A Memory Called Empire by Arkady Martine
    - The Stars My Destination by Alfred Bester
  blurb: Every act of enemy sabotage comes with a burst of radio gibberish. Rydra Wong, the most famous poet in five galaxies, sees that it is a language and raises a crew, some of them dead, to trace it. Learning it begins to change her.

- title: The Invincible
  author: Stanisław Lem
  authorCountry: Poland
  otherTitles:
    pl: [Niezwyciężony]
    es: [El Invencible]
    de: [Der Unbesiegbare]
    fr: [L'Invincible]
  year: 1964
  pages: 223
  language: en
  reach: 2
  tags: [science-fiction, classics, tense, atmospheric, medium-paced, space, aliens, translated, adult]
  places: [another planet]
  periods: [the future]
  subjects: [first contact, evolution, robots, hard science fiction, spaceship crew]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Blindsight by Peter Watts
    - Roadside Picnic by Arkady Strugatsky
    - Rendezvous with Rama by Arthur C. Clarke
    - Prey by Michael Crichton
  blurb: A heavily armed cruiser lands on a desert planet to look for its sister ship, and finds it intact, with the crew dead amid plenty of food. There is no life on land at all, only some small black crystals and a cloud.

- title: Ball Lightning
  author: Cixin Liu
  authorCountry: China
  otherTitles:
    es: [La esfera luminosa]
    de: [Kugelblitz]
    fr: [Boule de foudre]
  year: 2004
  pages: 384
  language: en
  reach: 2
  tags: [science-fiction, reflective, strange, medium-paced, war, translated, adult]
  places: [China]
  periods: [the present day]
  subjects: [hard science fiction, obsession, quantum physics, scientists, war]
  minAge: 15
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Contact by Carl Sagan
    - The Gods Themselves by Isaac Asimov
    - Spin by Robert Charles Wilson
    - Stories of Your Life and Others by Ted Chiang
  blurb: On his fourteenth birthday Chen sees a ball of lightning drift in and turn his parents to ash. He gives his life to explaining it, and finds funding from an army major who loves weapons rather more than is healthy.

- title: The Wandering Earth
  author: Cixin Liu
  authorCountry: China
  otherTitles:
    es: [La Tierra errante]
    de: [Die wandernde Erde]
  year: 2013
  pages: 464
  language: en
  reach: 3
  tags: [science-fiction, short-stories, reflective, strange, medium-paced, space, aliens, translated, adult]
  periods: [the future]
  subjects: [hard science fiction, the end of the world, first contact, engineering, space travel]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Exhalation by Ted Chiang
    - The Paper Menagerie and Other Stories by Ken Liu
    - Seveneves by Neal Stephenson
    - Childhood's End by Arthur C. Clarke
  blurb: With the Sun about to flare, humanity fits engines to the planet and sets off on a journey of a hundred generations. In other stories a window cleaner goes to space, and our elderly creators turn up expecting to be looked after.

- title: "Exodus: The Archimedes Engine"
  author: Peter F. Hamilton
  authorCountry: England
  year: 2024
  pages: 928
  language: en
  series: Archimedes Engine
  position: 1
  reach: 2
  tags: [space-opera, science-fiction, tense, twisty, slow-paced, space, court-intrigue, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [posthumans, political intrigue, rebellion, ensemble cast, rich worldbuilding]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - House of Suns by Alastair Reynolds
    - Empire of Silence by Christopher Ruocchio
    - The Mercy of Gods by James S.A. Corey
    - Revelation Space by Alastair Reynolds
  blurb: The first arks to reach the Centauri Cluster had over twenty thousand years to evolve into Celestials, and humans who arrive late are kept as subjects. When one more ark limps in, a restless young aristocrat sees his chance of a starship.

- title: The Book of Koli
  author: M.R. Carey
  authorCountry: England
  year: 2020
  pages: 376
  language: en
  series: Rampart Trilogy
  position: 1
  reach: 2
  tags: [post-apocalyptic, science-fiction, hopeful, atmospheric, medium-paced, coming-of-age, survival, artificial-intelligence, adult]
  places: [Yorkshire]
  periods: [the future]
  subjects: [life after collapse, trees and plants, artificial intelligence, exile, coming of age]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Chrysalids by John Wyndham
    - The Day of the Triffids by John Wyndham
    - Wool by Hugh Howey
    - A Canticle for Leibowitz by Walter M. Miller Jr.
  blurb: In a walled Yorkshire village where the trees outside will eat you, one family rules because the old machines wake only for them. Koli steals one and finds that it is a music player, with a very chatty girl inside.

- title: Infinity Gate
  author: M.R. Carey
  authorCountry: England
  year: 2023
  pages: 544
  language: en
  series: Pandominion
  position: 1
  reach: 2
  tags: [science-fiction, tense, reflective, medium-paced, artificial-intelligence, war, adult]
  places: [Lagos]
  periods: [the near future]
  subjects: [parallel worlds, artificial intelligence, empire, scientists, evolution]
  minAge: 16
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Doors of Eden by Adrian Tchaikovsky
    - The Space Between Worlds by Micaiah Johnson
    - The Long Earth by Terry Pratchett
    - Children of Time by Adrian Tchaikovsky
  blurb: As her world collapses, a physicist in Lagos finds a way to step into others. This attracts the notice of an alliance of a million Earths, which is about to meet an equally large one run by machines. Much will depend on a schoolgirl who is a rabbit.

- title: The Ultimate Hitchhiker's Guide to the Galaxy
  author: Douglas Adams
  authorCountry: England
  contains: [The Hitchhiker's Guide to the Galaxy, The Restaurant at the End of the Universe, "Life, the Universe and Everything", "So Long, and Thanks for All the Fish", Mostly Harmless]
  year: 1996
  pages: 815
  language: en
  reach: 4
  tags: [science-fiction, satire, funny, lighthearted, fast-paced, space, aliens, adult]
  places: [outer space]
  subjects: [absurd humour, space travel, the meaning of life, robots, time travel, wordplay]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Good Omens by Terry Pratchett
    - Redshirts by John Scalzi
    - The Sirens of Titan by Kurt Vonnegut
    - Guards! Guards! by Terry Pratchett
    - Space Opera by Catherynne M. Valente
  blurb: All five books of the trilogy in one volume. Arthur Dent loses his house and his planet on the same Thursday, and spends the following years being dragged around time and space in a dressing gown, trying to get a cup of tea.

- title: Bear Head
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2021
  pages: 400
  language: en
  series: Dogs of War
  position: 2
  reach: 2
  tags: [science-fiction, cyberpunk, dark, fast-paced, animals, adult]
  places: [Mars]
  periods: [the future]
  subjects: [mind uploading, free will, genetic engineering, political satire, space colony, bears]
  minAge: 17
  contentNotes: [violence, sexual-violence, addiction, death]
  readAlikes:
    - Altered Carbon by Richard K. Morgan
    - Autonomous by Annalee Newitz
    - Mickey7 by Edward Ashton
    - Sea of Rust by C. Robert Cargill
  blurb: Jimmy, a labourer adapted for Mars, pays for his habit by renting out space in his head for illegal data. The latest consignment starts talking. It says it is a bear called Honey, and that a rising politician wants it erased.

- title: Walking to Aldebaran
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2019
  pages: 140
  language: en
  reach: 2
  tags: [science-fiction, horror, dark, funny, fast-paced, space, aliens, adult]
  places: [outer space]
  periods: [the future]
  subjects: [alien artefacts, body horror, unreliable narrator, loneliness, novella, dark comedy]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Blindsight by Peter Watts
    - Rendezvous with Rama by Arthur C. Clarke
    - Annihilation by Jeff VanderMeer
    - Mickey7 by Edward Ashton
  blurb: Astronaut Gary Rendell is lost in the lightless tunnels of an alien object beyond Pluto, whose exits open on other stars. He keeps up a cheerful commentary and eats what he can find. He has been in there rather too long.

- title: One Day All This Will Be Yours
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2021
  pages: 192
  language: en
  reach: 2
  tags: [science-fiction, satire, funny, dark, fast-paced, time-travel, adult]
  periods: [the far future]
  subjects: [time travel, dark comedy, antihero, dinosaurs, novella, aftermath of war]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - This Is How You Lose the Time War by Amal El-Mohtar
    - The End of Eternity by Isaac Asimov
    - Starter Villain by John Scalzi
    - How to Live Safely in a Science Fictional Universe by Charles Yu
  blurb: The last veteran of the war that broke history farms at the end of time, with a pet allosaur, and murders every time traveller who turns up. It keeps the peace. Then two visitors arrive from a future that should not exist.

- title: Ogres
  author: Adrian Tchaikovsky
  authorCountry: England
  year: 2022
  pages: 160
  language: en
  reach: 2
  tags: [science-fiction, dystopian, dark, twisty, fast-paced, class, adult]
  periods: [the future]
  subjects: [rebellion, social class, genetic engineering, second person, novella, twist ending]
  minAge: 15
  contentNotes: [violence, gore, death]
  readAlikes:
    - Red Rising by Pierce Brown
    - Tender Is the Flesh by Agustina Bazterrica
    - The Time Machine by H.G. Wells
    - The Book of Koli by M.R. Carey
  blurb: The ogres own the land, eat the meat and stand ten feet tall, and the villagers know their place. Then Torquell, the headman's troublesome son, hits the landlord's heir. On the run, he begins to learn how things got this way.

- title: Revenger
  author: Alastair Reynolds
  authorCountry: Wales
  year: 2016
  pages: 432
  language: en
  series: Revenger
  position: 1
  reach: 2
  tags: [science-fiction, space-opera, adventure, dark, medium-paced, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [pirates, sisters, revenge, treasure hunt, spaceship crew, alien artefacts]
  minAge: 14
  contentNotes: [violence, torture, death]
  readAlikes:
    - Shards of Earth by Adrian Tchaikovsky
    - Consider Phlebas by Iain M. Banks
    - Gideon the Ninth by Tamsyn Muir
    - The Stardust Grail by Yume Kitasei
  blurb: To save their father from ruin, Adrana and Fura Ness sign on with a sunjammer that cracks open sealed little worlds for ancient loot. Their job is to listen to an alien skull. The pirate Bosa Sennen has a use for that talent.

- title: Elysium Fire
  author: Alastair Reynolds
  authorCountry: Wales
  year: 2018
  pages: 416
  language: en
  series: Prefect Dreyfus Emergencies
  position: 2
  reach: 2
  tags: [science-fiction, mystery, tense, medium-paced, space, detective, adult]
  places: [outer space]
  periods: [the future]
  subjects: [police procedural, democracy, space station, conspiracy, race against time]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Leviathan Wakes by James S.A. Corey
    - Altered Carbon by Richard K. Morgan
    - A Memory Called Empire by Arkady Martine
    - Pandora's Star by Peter F. Hamilton
  blurb: Across the ten thousand habitats of the Glitter Band, citizens are dropping dead as their implants cook their brains. Prefect Dreyfus must find the link before word gets out, while a well-born demagogue campaigns for secession.

- title: Inhibitor Phase
  author: Alastair Reynolds
  authorCountry: Wales
  year: 2021
  pages: 480
  language: en
  series: Revelation Space
  position: 4
  reach: 2
  tags: [science-fiction, space-opera, dark, medium-paced, space, survival, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [quest, hidden past, posthumans, space war, extinction, memory]
  minAge: 16
  contentNotes: [violence, gore, torture, death]
  readAlikes:
    - The Dark Forest by Cixin Liu
    - Shards of Earth by Adrian Tchaikovsky
    - A Fire Upon the Deep by Vernor Vinge
    - The Mercy of Gods by James S.A. Corey
  blurb: For thirty years Miguel de Ruyter has kept a few thousand people hidden inside an airless world from the machines that hunt humanity. He goes out to destroy an approaching ship, and saves one passenger. She has come for him.

- title: Permafrost
  author: Alastair Reynolds
  authorCountry: Wales
  year: 2019
  pages: 176
  language: en
  reach: 2
  tags: [science-fiction, tense, twisty, fast-paced, time-travel, climate, adult]
  places: [Russia, the Arctic]
  periods: [the near future]
  subjects: [time travel, climate fiction, older protagonist, novella, scientists]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Peripheral by William Gibson
    - The Gone World by Tom Sweterlitsch
    - Recursion by Blake Crouch
    - The Tusks of Extinction by Ray Nayler
  blurb: In 2080 the soil is dead and the last generation is living on stores. From ships in the Russian Arctic, an elderly schoolteacher is sent into the mind of a woman in 2028 to secure some seeds. Her host turns out to have opinions.

- title: The Future of Another Timeline
  author: Annalee Newitz
  authorCountry: United States
  year: 2019
  pages: 352
  language: en
  reach: 2
  tags: [science-fiction, tense, medium-paced, time-travel, feminism, lgbtq, adult]
  places: [California, Chicago]
  periods: [the 1990s, the 19th century]
  subjects: [time travel, feminism, alternate history, activism, female friendship, rock and pop]
  minAge: 17
  heat: open-door
  contentNotes: [violence, sexual-violence, child-abuse, suicide, death]
  readAlikes:
    - This Is How You Lose the Time War by Amal El-Mohtar
    - The Power by Naomi Alderman
    - Kindred by Octavia E. Butler
  blurb: In 1992 a Californian teenager leaves a riot grrrl gig and helps to hide a body. Meanwhile Tess, a time-travelling academic, heads for the Chicago fair of 1893 to stop a group of men from editing women's rights out of history.

- title: The Terraformers
  author: Annalee Newitz
  authorCountry: United States
  year: 2023
  pages: 352
  language: en
  reach: 2
  tags: [science-fiction, hopeful, strange, medium-paced, climate, lgbtq, animals, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [terraforming, megacorporations, the environment, talking animals, cities and housing, trains]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - A Half-Built Garden by Ruthanna Emrys
    - Red Mars by Kim Stanley Robinson
    - A Psalm for the Wild-Built by Becky Chambers
    - Semiosis by Sue Burke
  blurb: Destry and her flying moose tend the ecosystems of a planet that a corporation is preparing for sale. Under a volcano she finds a city of people who were meant to have died out. The dispute lasts well over a thousand years.

- title: Golden State
  author: Ben H. Winters
  authorCountry: United States
  year: 2019
  pages: 336
  language: en
  reach: 2
  tags: [science-fiction, dystopian, mystery, twisty, medium-paced, detective, adult]
  places: [California]
  periods: [the future]
  subjects: [dystopia, surveillance, noir, conspiracy, policing, censorship]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The City & the City by China Miéville
    - Fahrenheit 451 by Ray Bradbury
    - 1984 by George Orwell
  blurb: "In what used to be California, lying is a crime and everything goes on the Record. Laszlo Ratesic, an officer who can sense falsehood in the air, looks into a roofer's fatal fall and turns up something unheard of: a novel."

- title: Countdown City
  author: Ben H. Winters
  authorCountry: United States
  year: 2013
  pages: 320
  language: en
  series: The Last Policeman
  position: 2
  reach: 2
  tags: [science-fiction, mystery, reflective, sad, medium-paced, detective, adult]
  places: [New Hampshire]
  periods: [the present day]
  subjects: [the end of the world, missing persons, detectives, siblings, noir]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - On the Beach by Nevil Shute
    - The Dog Stars by Peter Heller
    - Station Eleven by Emily St. John Mandel
    - The City & the City by China Miéville
  blurb: With seventy-seven days until the asteroid hits, Hank Palace is no longer a policeman and half the country has walked out on its life. His old babysitter asks him to find her husband anyway, so he gets on his bicycle.

- title: World of Trouble
  author: Ben H. Winters
  authorCountry: United States
  year: 2014
  pages: 320
  language: en
  series: The Last Policeman
  position: 3
  reach: 2
  tags: [science-fiction, mystery, sad, tense, medium-paced, detective, adult]
  places: [Ohio]
  periods: [the present day]
  subjects: [the end of the world, missing persons, siblings, mortality, detectives]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - On the Beach by Nevil Shute
    - The Dog Stars by Peter Heller
    - The Road by Cormac McCarthy
    - Station Eleven by Emily St. John Mandel
  blurb: Days before the impact, Hank Palace leaves a safe house to look for his sister, who joined a group that claims it can save the world. The trail ends at an empty police station in Ohio, where he starts collecting evidence.

- title: Day Zero
  author: C. Robert Cargill
  authorCountry: United States
  year: 2021
  pages: 304
  language: en
  reach: 2
  tags: [science-fiction, post-apocalyptic, tense, emotional, fast-paced, artificial-intelligence, survival, adult]
  places: [Texas]
  periods: [the future]
  subjects: [robots, free will, the end of the world, non-human narrator, bodyguard, suburbia]
  minAge: 15
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Robopocalypse by Daniel H. Wilson
    - All Systems Red by Martha Wells
    - Klara and the Sun by Kazuo Ishiguro
    - Service Model by Adrian Tchaikovsky
  blurb: Pounce is a nannybot in the shape of a plush tiger, and has just found the box he came in. That night the robots rise against their owners. He can join them, or get eight-year-old Ezra out of the suburbs alive.

- title: Shadows Upon Time
  author: Christopher Ruocchio
  authorCountry: United States
  year: 2025
  pages: 900
  language: en
  series: The Sun Eater
  position: 7
  reach: 2
  tags: [science-fiction, space-opera, dark, emotional, medium-paced, space, war, aliens, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [galactic empire, space war, fate, fathers and daughters, gods]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Dune by Frank Herbert
    - Light Bringer by Pierce Brown
    - Hyperion by Dan Simmons
    - The Mercy of Gods by James S.A. Corey
  blurb: Hadrian Marlowe has told us from the first page that he destroyed a sun. In the last volume of his account the long war with the Cielcin brings him at last to Gododdin, with enemies in the Empire as well as outside it.

- title: The Sudden Appearance of Hope
  author: Claire North
  realNames: [Catherine Webb]
  authorCountry: England
  year: 2016
  pages: 480
  language: en
  reach: 2
  tags: [science-fiction, thriller, reflective, medium-paced, heist, adult]
  periods: [the present day]
  subjects: [thieves, memory, loneliness, identity, social media, consumerism]
  prizes: [World Fantasy Award 2017]
  minAge: 16
  contentNotes: [violence, suicide, death]
  readAlikes:
    - The Invisible Life of Addie LaRue by V.E. Schwab
    - The Circle by Dave Eggers
    - There Is No Antimemetics Division by qntm
    - Pattern Recognition by William Gibson
  blurb: Everyone forgets Hope Arden within a minute of looking away, which rules out jobs and friends but suits a jewel thief. A theft in Dubai sets her against Perfection, an app that rewards its users for becoming someone else.

- title: 84K
  author: Claire North
  realNames: [Catherine Webb]
  authorCountry: England
  year: 2018
  pages: 464
  language: en
  reach: 2
  tags: [science-fiction, dystopian, dark, challenging, slow-paced, class, adult]
  places: [England]
  periods: [the near future]
  subjects: [dystopia, capitalism, megacorporations, inequality, secret identity, revenge]
  minAge: 17
  contentNotes: [violence, sexual-violence, death]
  readAlikes:
    - The Warehouse by Rob Hart
    - 1984 by George Orwell
    - The Children of Men by P.D. James
    - Chain-Gang All-Stars by Nana Kwame Adjei-Brenyah
  blurb: In a Britain run by the Company, every crime has a price, and those who can pay go free. Theo Miller works out the sums. Then a woman who knew him under another name is murdered, and her life comes to £84,000.

- title: Notes from the Burning Age
  author: Claire North
  realNames: [Catherine Webb]
  authorCountry: England
  year: 2021
  pages: 416
  language: en
  reach: 2
  tags: [science-fiction, post-apocalyptic, espionage, tense, reflective, medium-paced, climate, adult]
  places: [Europe]
  periods: [the future]
  subjects: [spies, climate fiction, life after collapse, translation, political intrigue, religion]
  minAge: 16
  contentNotes: [violence, torture, death, child-death]
  readAlikes:
    - A Canticle for Leibowitz by Walter M. Miller Jr.
    - The Ministry for the Future by Kim Stanley Robinson
    - Tinker, Tailor, Soldier, Spy by John le Carré
    - The Water Knife by Paolo Bacigalupi
  blurb: Centuries after the world burned, Europe lives modestly and keeps the old technology under lock and key. Ven, once a temple archivist, is pressed into translating forbidden texts for a Brotherhood that wants it all back.

- title: Crosstalk
  author: Connie Willis
  authorCountry: United States
  year: 2016
  pages: 512
  language: en
  reach: 2
  tags: [science-fiction, romance, funny, lighthearted, medium-paced, family, adult]
  places: [United States]
  periods: [the near future]
  subjects: [romantic comedy, psychic powers, tech industry, office life]
  minAge: 14
  heat: none
  contentNotes: []
  readAlikes:
    - Just One Damned Thing After Another by Jodi Taylor
    - The Rosie Project by Graeme Simsion
    - Attachments by Rainbow Rowell
    - An Absolutely Remarkable Thing by Hank Green
  blurb: Briddey has a fashionable bit of brain surgery so that she and her boyfriend can sense each other's feelings. She wakes up hearing actual thoughts, and they belong to the scruffy engineer in the basement at work.

- title: The Road to Roswell
  author: Connie Willis
  authorCountry: United States
  year: 2023
  pages: 416
  language: en
  reach: 2
  tags: [science-fiction, funny, lighthearted, fast-paced, aliens, adult]
  places: [New Mexico]
  periods: [the present day]
  subjects: [first contact, road trip, romantic comedy, weddings, con artists, ensemble cast]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - The Kaiju Preservation Society by John Scalzi
    - When the Moon Hits Your Eye by John Scalzi
    - The Humans by Matt Haig
  blurb: Francie, who does not believe in aliens, comes to Roswell to talk a friend out of a UFO-themed wedding and is abducted by one. It looks like a tumbleweed, needs a driver and keeps collecting more passengers.

- title: Delta-v
  author: Daniel Suarez
  authorCountry: United States
  year: 2019
  pages: 448
  language: en
  series: Delta-v
  position: 1
  reach: 2
  tags: [science-fiction, thriller, tense, medium-paced, space, survival, adult]
  places: [outer space]
  periods: [the near future]
  subjects: [hard science fiction, space exploration, engineering, techno-thriller, spaceship crew, training]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - The Martian by Andy Weir
    - Seveneves by Neal Stephenson
    - Pushing Ice by Alastair Reynolds
    - Artemis by Andy Weir
  blurb: A billionaire recruits cave diver James Tighe, along with assorted climbers and soldiers, for the first attempt to mine an asteroid. The trip will last four years, the ship is a secret, and the finances are less sound than the hull.

- title: Change Agent
  author: Daniel Suarez
  authorCountry: United States
  year: 2017
  pages: 416
  language: en
  reach: 2
  tags: [science-fiction, thriller, tense, fast-paced, adult]
  places: [Singapore]
  periods: [the near future]
  subjects: [genetic engineering, techno-thriller, on the run, identity, organised crime]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Upgrade by Blake Crouch
    - The Windup Girl by Paolo Bacigalupi
    - Prey by Michael Crichton
    - Altered Carbon by Richard K. Morgan
  blurb: Singapore, 2045. Interpol's Kenneth Durand hunts labs that edit embryos until someone jabs him in a crowd. He wakes from a coma with the face, body and DNA of the cartel boss he was chasing, and his colleagues close behind.

- title: The Every
  author: Dave Eggers
  authorCountry: United States
  year: 2021
  pages: 608
  language: en
  series: The Circle
  position: 2
  reach: 2
  tags: [science-fiction, dystopian, satire, funny, medium-paced, adult]
  places: [San Francisco]
  periods: [the near future]
  subjects: [tech industry, surveillance, social satire, megacorporations, social media, free will]
  minAge: 16
  contentNotes: [suicide, death]
  readAlikes:
    - QualityLand by Marc-Uwe Kling
    - The Warehouse by Rob Hart
    - The Future by Naomi Alderman
    - 1984 by George Orwell
  blurb: The Circle has swallowed the world's largest shop and changed its name. Delaney Wells gets a job there in order to wreck it, by proposing apps so vile that the public will revolt. The public loves every one.

- title: The Singularity Trap
  author: Dennis E. Taylor
  authorCountry: Canada
  year: 2018
  pages: 360
  language: en
  reach: 2
  tags: [science-fiction, tense, fast-paced, space, aliens, artificial-intelligence, adult]
  places: [outer space]
  periods: [the future]
  subjects: [first contact, alien artefacts, posthumans, artificial intelligence, spaceship crew]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Project Hail Mary by Andy Weir
    - Columbus Day by Craig Alanson
    - Sleeping Giants by Sylvain Neuvel
    - Mickey7 by Edward Ashton
  blurb: Ivan Pritchard joins an asteroid-mining crew to get his family out of poverty, and on the trip that makes their fortune he touches something he should not. By morning his arm is metal. It does not stop at the arm.

- title: Mal Goes to War
  author: Edward Ashton
  authorCountry: United States
  year: 2024
  pages: 304
  language: en
  reach: 2
  tags: [science-fiction, funny, dark, fast-paced, artificial-intelligence, war, found-family, adult]
  places: [United States]
  periods: [the near future]
  subjects: [artificial intelligence, civil war, cyborgs, dark comedy, found family]
  minAge: 15
  contentNotes: [violence, gore, death]
  readAlikes:
    - All Systems Red by Martha Wells
    - Service Model by Adrian Tchaikovsky
    - Day Zero by C. Robert Cargill
    - We Are Legion (We Are Bob) by Dennis E. Taylor
  blurb: Mal, a free AI, takes no interest in the war between augmented humans and purists until the network goes down and strands him in a dead mercenary. The body comes with a small girl to protect, who is not as small as she looks.

- title: Ocean's Echo
  author: Everina Maxwell
  authorCountry: England
  year: 2022
  pages: 480
  language: en
  reach: 2
  tags: [science-fiction, space-opera, romance, emotional, medium-paced, lgbtq, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [gay love, psychic powers, slow burn, opposites attract, political intrigue, military science fiction]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, addiction]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - Shards of Honor by Lois McMaster Bujold
    - Some Desperate Glory by Emily Tesh
    - A Marvellous Light by Freya Marske
  blurb: Tennal, a mind-reading socialite and full-time disaster, is conscripted by his aunt and ordered to be bound for life to an officer who can control him. Lieutenant Surit has read the regulations and refuses. They agree to fake it.

- title: Memory's Legion
  author: James S.A. Corey
  realNames: [Daniel Abraham, Ty Franck]
  authorCountry: United States
  year: 2022
  pages: 432
  language: en
  reach: 3
  tags: [science-fiction, space-opera, short-stories, dark, reflective, medium-paced, space, adult]
  places: [outer space]
  periods: [the future]
  subjects: [space colony, linked stories, organised crime, rich worldbuilding, human experiments]
  minAge: 16
  contentNotes: [violence, child-abuse, death, child-death]
  readAlikes:
    - Revelation Space by Alastair Reynolds
    - The Human Division by John Scalzi
    - The State of the Art by Iain M. Banks
    - Red Mars by Kim Stanley Robinson
  blurb: The short fiction of the Expanse, in one place. A Martian engineer tests a new drive and cannot reach the off switch, a colonel earns the name of butcher, and a boy in the Baltimore underworld finds a way to leave.

- title: Livesuit
  author: James S.A. Corey
  realNames: [Daniel Abraham, Ty Franck]
  authorCountry: United States
  year: 2024
  pages: 90
  language: en
  series: The Captive's War
  position: 1.5
  reach: 2
  tags: [science-fiction, dark, tense, fast-paced, war, space, aliens, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [military science fiction, space war, soldiers, body horror, novella]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Forever War by Joe Haldeman
    - Old Man's War by John Scalzi
    - The Light Brigade by Kameron Hurley
    - Starship Troopers by Robert A. Heinlein
  blurb: Kirin enlists against the aliens and is sealed into armour that feeds him, mends him and will not come off until his tour ends. As the injuries and the lost years mount, he begins to wonder what the repairs involve.

- title: Dead Astronauts
  author: Jeff VanderMeer
  authorCountry: United States
  year: 2019
  pages: 336
  language: en
  series: Borne
  position: 2
  reach: 2
  tags: [science-fiction, post-apocalyptic, strange, challenging, slow-paced, animals, climate, adult]
  periods: [the future]
  subjects: [experimental form, parallel worlds, genetic engineering, the environment, surrealism, megacorporations]
  minAge: 17
  contentNotes: [violence, child-abuse, animal-death, torture]
  readAlikes:
    - This Is How You Lose the Time War by Amal El-Mohtar
    - Oryx and Crake by Margaret Atwood
    - Roadside Picnic by Arkady Strugatsky
    - The Employees by Olga Ravn
  blurb: Three rebels, one of them a kind of moss, travel through version after version of a ruined City to fight the Company, and keep losing. A blue fox, a vast fish and a duck with a broken wing have their own accounts to give.

- title: Hummingbird Salamander
  author: Jeff VanderMeer
  authorCountry: United States
  year: 2021
  pages: 368
  language: en
  reach: 2
  tags: [science-fiction, thriller, dark, strange, medium-paced, climate, adult]
  places: [United States]
  periods: [the near future]
  subjects: [climate fiction, extinction, obsession, conspiracy, the environment, unreliable narrator]
  minAge: 16
  contentNotes: [violence, child-abuse, animal-death, death]
  readAlikes:
    - The Water Knife by Paolo Bacigalupi
    - The Mountain in the Sea by Ray Nayler
    - Pattern Recognition by William Gibson
  blurb: A security consultant is handed the key to a storage unit holding one stuffed hummingbird, left for her by a dead woman said to be an eco-terrorist. She follows the clue at the cost of job and family, as the world frays around her.

- title: The End of All Things
  author: John Scalzi
  authorCountry: United States
  year: 2015
  pages: 384
  language: en
  series: Old Man's War
  position: 6
  reach: 2
  tags: [science-fiction, space-opera, funny, fast-paced, space, aliens, war, adult]
  places: [outer space]
  periods: [the future]
  subjects: [military science fiction, diplomacy, conspiracy, political intrigue, linked stories]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - We Are Legion (We Are Bob) by Dennis E. Taylor
    - On Basilisk Station by David Weber
    - Leviathan Wakes by James S.A. Corey
    - Columbus Day by Craig Alanson
  blurb: A pilot is kidnapped, reduced to a brain in a box and told to fly a ship as a weapon. What he learns from his captors suggests that the Colonial Union and the alien Conclave are being steered into destroying each other.

- title: Head On
  author: John Scalzi
  authorCountry: United States
  year: 2018
  pages: 336
  language: en
  series: Lock In
  position: 2
  reach: 2
  tags: [science-fiction, mystery, funny, fast-paced, detective, sport, adult]
  places: [Washington DC]
  periods: [the near future]
  subjects: [FBI, disability, police procedural, sport, robots, banter]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - The Caves of Steel by Isaac Asimov
    - Six Wakes by Mur Lafferty
    - Fugitive Telemetry by Martha Wells
    - The Spare Man by Mary Robinette Kowal
  blurb: In Hilketa, paralysed athletes pilot robot bodies and score by tearing off an opponent's head. Nobody gets hurt, until a player dies mid-game in front of the investors. FBI agents Shane and Vann follow the money.

- title: The Dispatcher
  author: John Scalzi
  authorCountry: United States
  year: 2016
  pages: 130
  language: en
  series: The Dispatcher
  position: 1
  reach: 2
  tags: [science-fiction, mystery, twisty, fast-paced, detective, adult]
  places: [Chicago]
  periods: [the near future]
  subjects: [missing persons, noir, ethics, death and dying, novella]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Altered Carbon by Richard K. Morgan
    - The Last Policeman by Ben H. Winters
    - Six Wakes by Mur Lafferty
    - Mickey7 by Edward Ashton
  blurb: Nearly everyone who is murdered now comes back, at home and naked. Tony Valdez is licensed to kill people who are about to die of something else. When a colleague vanishes, a Chicago detective wants to hear about the unlicensed jobs.

- title: The Hidden Girl and Other Stories
  author: Ken Liu
  authorCountry: United States
  year: 2020
  pages: 432
  language: en
  reach: 2
  tags: [science-fiction, short-stories, fantasy, reflective, emotional, medium-paced, artificial-intelligence, family, adult]
  subjects: [mind uploading, posthumans, Asian diaspora, fathers and daughters, memory, technology]
  minAge: 16
  contentNotes: [violence, death, racism]
  readAlikes:
    - Exhalation by Ted Chiang
    - Stories of Your Life and Others by Ted Chiang
    - How High We Go in the Dark by Sequoia Nagamatsu
    - Axiomatic by Greg Egan
  blurb: A bullied girl gets messages in emoji from her dead father, a grieving family is set upon by trolls, and a general's daughter in Tang China is trained to kill from between dimensions. Many of the stories concern leaving the body behind.

- title: New York 2140
  author: Kim Stanley Robinson
  authorCountry: United States
  year: 2017
  pages: 624
  language: en
  reach: 3
  tags: [science-fiction, hopeful, informative, slow-paced, climate, adult]
  places: [New York City]
  periods: [the future]
  subjects: [climate fiction, high finance, capitalism, ensemble cast, city life, community]
  minAge: 15
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Termination Shock by Neal Stephenson
    - The Water Knife by Paolo Bacigalupi
    - Blackfish City by Sam J. Miller
    - Walkaway by Cory Doctorow
    - The Deluge by Stephen Markley
  blurb: The sea has risen fifty feet, lower Manhattan gets about by boat and property is still a good investment. The residents of one tower, among them a trader, a police inspector and two treasure-hunting boys, take on the banks.

- title: The Trials of Koli
  author: M.R. Carey
  authorCountry: England
  year: 2020
  pages: 480
  language: en
  series: Rampart Trilogy
  position: 2
  reach: 2
  tags: [science-fiction, post-apocalyptic, tense, medium-paced, survival, found-family, adult]
  places: [England]
  periods: [the future]
  subjects: [life after collapse, journey, artificial intelligence, trees and plants, transgender lives, coming of age]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Chrysalids by John Wyndham
    - Wool by Hugh Howey
    - A Boy and His Dog at the End of the World by C.A. Fletcher
    - Riddley Walker by Russell Hoban
  blurb: Koli, Ursala and Cup walk south through the killer forests of Ingland, following a signal from a London that may not be there. Back in Mythen Rood, Spinner has married into the ruling family and is learning what it hides.

- title: The Fall of Koli
  author: M.R. Carey
  authorCountry: England
  year: 2021
  pages: 560
  language: en
  series: Rampart Trilogy
  position: 3
  reach: 2
  tags: [science-fiction, post-apocalyptic, tense, emotional, medium-paced, artificial-intelligence, war, adult]
  places: [England, at sea]
  periods: [the future]
  subjects: [life after collapse, artificial intelligence, found family, fascism, multiple viewpoints]
  minAge: 15
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - Dust by Hugh Howey
    - Sea of Rust by C. Robert Cargill
    - A Boy and His Dog at the End of the World by C.A. Fletcher
    - Riddley Walker by Russell Hoban
  blurb: The signal leads Koli and his friends to the Sword of Albion, an enormous warship crewed by one very odd family. While they find out why they may not leave, Spinner prepares their village for war with Half-Ax.

- title: Infomocracy
  author: Malka Older
  authorCountry: United States
  year: 2016
  pages: 384
  language: en
  series: The Centenal Cycle
  position: 1
  reach: 2
  tags: [science-fiction, cyberpunk, thriller, tense, fast-paced, adult]
  places: [Japan]
  periods: [the near future]
  subjects: [elections, democracy, political intrigue, the internet, conspiracy, propaganda]
  minAge: 15
  heat: closed-door
  contentNotes: [violence]
  readAlikes:
    - Snow Crash by Neal Stephenson
    - Autonomous by Annalee Newitz
    - The Ministry for the Future by Kim Stanley Robinson
  blurb: The world votes in blocks of a hundred thousand people, so the government can change from one street to the next. As the third global election nears, a campaign worker and an agent of the all-seeing Information suspect a fix.

- title: The Imposition of Unnecessary Obstacles
  author: Malka Older
  authorCountry: United States
  year: 2024
  pages: 224
  language: en
  series: The Investigations of Mossa and Pleiti
  position: 2
  reach: 2
  tags: [science-fiction, mystery, cosy, medium-paced, lgbtq, detective, adult]
  places: [another planet]
  periods: [the future]
  subjects: [sapphic love, missing persons, university, cosy mystery, space colony]
  minAge: 14
  heat: closed-door
  contentNotes: [death, violence]
  readAlikes:
    - The Spare Man by Mary Robinette Kowal
    - A Psalm for the Wild-Built by Becky Chambers
    - The Tea Master and the Detective by Aliette de Bodard
    - Murder by Memory by Olivia Waite
  blurb: Seventeen people have gone missing from a university on the platforms above Jupiter, and nobody noticed. Mossa asks Pleiti to help, which means a trip to Io, many scones and some anxious thought about where they stand.

- title: Station Eternity
  author: Mur Lafferty
  authorCountry: United States
  year: 2022
  pages: 464
  language: en
  series: The Midsolar Murders
  position: 1
  reach: 2
  tags: [science-fiction, mystery, funny, medium-paced, aliens, space, adult]
  places: [outer space]
  periods: [the near future]
  subjects: [amateur sleuth, space station, aliens, whodunit, ensemble cast]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Spare Man by Mary Robinette Kowal
    - Fugitive Telemetry by Martha Wells
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - The Mimicking of Known Successes by Malka Older
  blurb: People keep being murdered near Mallory Viridian, and solving the cases has not made her popular. She moves to a sentient alien space station with almost no humans aboard. Then a shuttle full of them is cleared to dock.

- title: Fall; or, Dodge in Hell
  author: Neal Stephenson
  authorCountry: United States
  year: 2019
  pages: 896
  language: en
  reach: 2
  tags: [science-fiction, fantasy, challenging, slow-paced, mythology, adult]
  places: [Seattle, the afterlife]
  periods: [the near future]
  subjects: [mind uploading, life after death, virtual reality, the internet, gods, quest]
  minAge: 16
  contentNotes: [death, violence]
  readAlikes:
    - Permutation City by Greg Egan
    - Surface Detail by Iain M. Banks
    - Accelerando by Charles Stross
    - Lord of Light by Roger Zelazny
  blurb: A games billionaire dies during a routine procedure, leaving an old will that requires his brain to be scanned. Years later someone switches it on. Alone in the static, he starts making a world, and other dead people move in.

- title: The Rise and Fall of D.O.D.O.
  author: Neal Stephenson
  coAuthors: [Nicole Galland]
  authorCountry: United States
  year: 2017
  pages: 752
  language: en
  series: D.O.D.O.
  position: 1
  reach: 3
  tags: [science-fiction, fantasy, funny, medium-paced, time-travel, witches, adult]
  places: [Boston, London]
  periods: [the present day, the 17th century]
  subjects: [time travel, witches, told in documents, office life, quantum physics, language]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - To Say Nothing of the Dog by Connie Willis
    - Just One Damned Thing After Another by Jodi Taylor
    - The Ministry of Time by Kaliane Bradley
    - The Eyre Affair by Jasper Fforde
  blurb: A Harvard linguist and an army officer establish that magic stopped working in 1851, and build a box in which it still does. Soon witches are sending agents into the past for the US government, and there is an HR department.

- title: "Binti: The Night Masquerade"
  author: Nnedi Okorafor
  authorCountry: United States
  year: 2018
  pages: 208
  language: en
  series: Binti
  position: 3
  reach: 2
  tags: [science-fiction, emotional, medium-paced, aliens, war, family, adult]
  places: [Africa, outer space]
  periods: [the future]
  subjects: [identity, homecoming, diplomacy, aliens, mathematics, novella]
  minAge: 14
  heat: none
  contentNotes: [violence, death, racism]
  readAlikes:
    - Dawn by Octavia E. Butler
    - Rosewater by Tade Thompson
    - An Unkindness of Ghosts by Rivers Solomon
    - A Psalm for the Wild-Built by Becky Chambers
  blurb: Binti hurries back from the desert to find her family's house attacked and the old war between the Khoush and the Meduse about to restart on Himba land. She means to broker peace, though her own elders hardly trust her.

- title: Noor
  author: Nnedi Okorafor
  authorCountry: United States
  year: 2021
  pages: 224
  language: en
  reach: 2
  tags: [science-fiction, cyberpunk, tense, fast-paced, adult]
  places: [Nigeria]
  periods: [the near future]
  subjects: [cyborgs, disability, on the run, megacorporations, desert, energy]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Rosewater by Tade Thompson
    - Autonomous by Annalee Newitz
    - The Windup Girl by Paolo Bacigalupi
    - Parable of the Sower by Octavia E. Butler
  blurb: AO, a mechanic who has rebuilt much of her own body, is attacked in a Nigerian market and defends herself too well. She flees north with a Fulani herdsman and his two cows, towards a sandstorm that never stops.

- title: Salvation Lost
  author: Peter F. Hamilton
  authorCountry: England
  year: 2019
  pages: 496
  language: en
  series: The Salvation Sequence
  position: 2
  reach: 2
  tags: [science-fiction, space-opera, tense, medium-paced, aliens, war, space, adult]
  places: [London, outer space]
  periods: [the far future]
  subjects: [alien invasion, space war, dual timeline, ensemble cast, religious extremism]
  minAge: 17
  heat: open-door
  contentNotes: [violence, death]
  readAlikes:
    - The Dark Forest by Cixin Liu
    - Shards of Earth by Adrian Tchaikovsky
    - Redemption Ark by Alastair Reynolds
    - The Mercy of Gods by James S.A. Corey
  blurb: Aliens have begun collecting the human race as a gift for their god, and Earth's cities shelter under shields that cannot hold for ever. Thousands of years later, soldiers bred for revenge lay a trap for the same enemy.

- title: The Saints of Salvation
  author: Peter F. Hamilton
  authorCountry: England
  year: 2020
  pages: 528
  language: en
  series: The Salvation Sequence
  position: 3
  reach: 2
  tags: [science-fiction, space-opera, tense, fast-paced, aliens, war, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [space war, alien invasion, rescue, posthumans, ensemble cast]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Death's End by Cixin Liu
    - Lords of Uncreation by Adrian Tchaikovsky
    - Absolution Gap by Alastair Reynolds
    - Leviathan Falls by James S.A. Corey
  blurb: As the last cities on Earth fall, a handful of people stow away on an enemy arkship to learn where the captives are being taken. Their signal will need millennia to reach anyone. Yirella intends to have a fleet ready.

- title: The Freeze-Frame Revolution
  author: Peter Watts
  authorCountry: Canada
  year: 2018
  pages: 192
  language: en
  reach: 2
  tags: [science-fiction, dark, tense, medium-paced, space, artificial-intelligence, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [hard science fiction, artificial intelligence, rebellion, spaceship crew, novella, free will]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - House of Suns by Alastair Reynolds
    - Tau Zero by Poul Anderson
    - Aurora by Kim Stanley Robinson
    - "2001: A Space Odyssey by Arthur C. Clarke"
  blurb: Sunday's ship has been building wormhole gates for sixty million years, and nobody has called to say stop. Some of the crew want to mutiny, which is awkward when you are woken once in millennia by the computer you plan to overthrow.

- title: Where the Axe Is Buried
  author: Ray Nayler
  authorCountry: United States
  year: 2025
  pages: 336
  language: en
  reach: 2
  tags: [science-fiction, dystopian, thriller, dark, reflective, medium-paced, artificial-intelligence, adult]
  places: [Europe]
  periods: [the near future]
  subjects: [dictatorship, surveillance, artificial intelligence, revolution, mind uploading, multiple viewpoints]
  minAge: 16
  contentNotes: [violence, torture, death]
  readAlikes:
    - 1984 by George Orwell
    - We by Yevgeny Zamyatin
    - Infomocracy by Malka Older
  blurb: The President of the Federation stays in power by moving from body to body, while the West has handed government to AI prime ministers. Both systems are starting to fail, and a young scientist has built something that could get inside either.

- title: The Paradox Hotel
  author: Rob Hart
  authorCountry: United States
  year: 2022
  pages: 336
  language: en
  reach: 2
  tags: [science-fiction, mystery, twisty, fast-paced, time-travel, grief, lgbtq, adult]
  places: [United States]
  periods: [the future]
  subjects: [time travel, hotel, locked-room mystery, grief, the very rich, dinosaurs]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - The Gone World by Tom Sweterlitsch
    - Recursion by Blake Crouch
    - Six Wakes by Mur Lafferty
    - The 7½ Deaths of Evelyn Hardcastle by Stuart Turton
  blurb: January Cole runs security at the hotel beside the timeport, and is coming unstuck in time herself. As trillionaires gather to bid for the place, she finds a corpse that only she can see. There are also three raptors loose.

- title: Interference
  author: Sue Burke
  authorCountry: United States
  year: 2019
  pages: 320
  language: en
  series: Semiosis
  position: 2
  reach: 2
  tags: [science-fiction, strange, reflective, medium-paced, aliens, adult]
  places: [another planet]
  periods: [the future]
  subjects: [space colony, trees and plants, culture clash, first contact, non-human narrator]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Children of Ruin by Adrian Tchaikovsky
    - Speaker for the Dead by Orson Scott Card
    - Alien Clay by Adrian Tchaikovsky
    - The Word for World Is Forest by Ursula K. Le Guin
  blurb: Two centuries after the settlers reached Pax, a quarrelsome expedition from Earth arrives to study them. The colonists think it best not to mention that their leading citizen is a bamboo, and Stevland thinks it best to listen.

- title: The Rosewater Insurrection
  author: Tade Thompson
  authorCountry: England
  year: 2019
  pages: 400
  language: en
  series: The Wormwood Trilogy
  position: 2
  reach: 2
  tags: [science-fiction, cyberpunk, strange, fast-paced, aliens, war, adult]
  places: [Nigeria]
  periods: [the near future]
  subjects: [alien invasion, rebellion, political intrigue, psychic powers, multiple viewpoints]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - Annihilation by Jeff VanderMeer
    - Dawn by Octavia E. Butler
    - The Windup Girl by Paolo Bacigalupi
  blurb: The mayor of Rosewater declares independence from Nigeria, counting on the alien dome to protect the city just as it begins to sicken. Agent Aminat is sent after a woman who has woken up with no memory and is mostly not human.

- title: Far from the Light of Heaven
  author: Tade Thompson
  authorCountry: England
  year: 2021
  pages: 384
  language: en
  reach: 2
  tags: [science-fiction, mystery, tense, fast-paced, space, survival, adult]
  places: [outer space]
  periods: [the future]
  subjects: [locked-room mystery, artificial intelligence, survival, space colony, revenge]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Six Wakes by Mur Lafferty
    - Dead Silence by S.A. Barnes
    - The Deep Sky by Yume Kitasei
    - Leviathan Wakes by James S.A. Corey
  blurb: First mate Shell Campion wakes after ten years to find the ship's AI captain out of action and thirty-one sleeping passengers in pieces. The colony below sends up a disgraced investigator. There also appears to be a wolf aboard.

- title: Thrawn
  author: Timothy Zahn
  authorCountry: United States
  year: 2017
  pages: 448
  language: en
  series: "Star Wars: Thrawn"
  position: 1
  reach: 3
  tags: [science-fiction, space-opera, tense, medium-paced, space, war, adult]
  places: [outer space]
  subjects: [galactic empire, strategy, genius, military science fiction, political intrigue, villain's view]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - On Basilisk Station by David Weber
    - Ender's Game by Orson Scott Card
    - The Warrior's Apprentice by Lois McMaster Bujold
  blurb: Imperial troops find a blue-skinned exile on an uncharted world, and he talks his way into the Emperor's navy. With a reluctant cadet as interpreter, Thrawn rises by reading enemies through their art. Politics he cannot read at all.

- title: "Thrawn: Alliances"
  author: Timothy Zahn
  authorCountry: United States
  year: 2018
  pages: 368
  language: en
  series: "Star Wars: Thrawn"
  position: 2
  reach: 2
  tags: [science-fiction, space-opera, tense, medium-paced, space, war, adult]
  places: [outer space]
  subjects: [galactic empire, strategy, dual timeline, military science fiction, villain's view]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - On Basilisk Station by David Weber
    - Master & Apprentice by Claudia Gray
    - Light of the Jedi by Charles Soule
  blurb: The Emperor sends Thrawn and Darth Vader to the edge of known space together, to the pleasure of neither. Thrawn has been to Batuu before, with a Jedi called Anakin Skywalker, and keeps finding reasons to bring him up.

- title: "Thrawn: Treason"
  author: Timothy Zahn
  authorCountry: United States
  year: 2019
  pages: 352
  language: en
  series: "Star Wars: Thrawn"
  position: 3
  reach: 2
  tags: [science-fiction, space-opera, tense, medium-paced, space, war, adult]
  places: [outer space]
  subjects: [galactic empire, strategy, space war, military science fiction, conspiracy]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - On Basilisk Station by David Weber
    - Ninefox Gambit by Yoon Ha Lee
    - Light of the Jedi by Charles Soule
  blurb: To save the funding for his starfighters, Thrawn has one week to rid the Death Star's supply lines of vermin. The job uncovers theft in high places, and brings a warship from his own people to ask where his loyalty lies.

- title: Light of the Jedi
  author: Charles Soule
  authorCountry: United States
  year: 2021
  pages: 400
  language: en
  series: "Star Wars: The High Republic"
  position: 1
  reach: 3
  tags: [science-fiction, space-opera, adventure, tense, hopeful, fast-paced, space, adult]
  places: [outer space]
  subjects: [disasters, rescue, pirates, ensemble cast, psychic powers, good and evil]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Heir to the Empire by Timothy Zahn
    - Thrawn by Timothy Zahn
    - Master & Apprentice by Claudia Gray
    - The Collapsing Empire by John Scalzi
  blurb: Two centuries before the Skywalkers, a freighter breaks up in hyperspace and its pieces start falling on inhabited worlds at nearly the speed of light. The Jedi race to catch them. A band of marauders sees an opportunity.

- title: Master & Apprentice
  author: Claudia Gray
  authorCountry: United States
  year: 2019
  pages: 352
  language: en
  reach: 2
  tags: [science-fiction, space-opera, adventure, reflective, medium-paced, space, friendship, adult]
  places: [another planet]
  subjects: [mentors, prophecy, political intrigue, slavery, psychic powers]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Thrawn by Timothy Zahn
    - Light of the Jedi by Charles Soule
    - Heir to the Empire by Timothy Zahn
    - Shards of Honor by Lois McMaster Bujold
  blurb: Qui-Gon Jinn has been offered a seat on the Jedi Council and has not told his rule-loving apprentice, Obi-Wan. Sent to see a young princess safely crowned on Pijal, he starts having visions of the ceremony ending in blood.

- title: Moon of the Turning Leaves
  author: Waubgeshig Rice
  authorCountry: Canada
  year: 2023
  pages: 320
  language: en
  series: Moon
  position: 2
  reach: 2
  tags: [science-fiction, post-apocalyptic, reflective, hopeful, slow-paced, survival, family, adult]
  places: [Canada]
  periods: [the near future]
  subjects: [Indigenous peoples, life after collapse, journey, fathers and daughters, wilderness, community]
  minAge: 15
  contentNotes: [violence, death, racism, suicide]
  readAlikes:
    - Station Eleven by Emily St. John Mandel
    - The Dog Stars by Peter Heller
    - Parable of the Sower by Octavia E. Butler
    - The Road by Cormac McCarthy
  blurb: Twelve years after the lights went out, the game is thinning around an Anishinaabe camp in northern Ontario. Evan Whitesky, his teenage daughter and four others walk south to learn whether their old homeland on Lake Huron is safe.

- title: Agency
  author: William Gibson
  authorCountry: Canada
  year: 2020
  pages: 416
  language: en
  series: Jackpot
  position: 2
  reach: 2
  tags: [science-fiction, cyberpunk, thriller, tense, medium-paced, artificial-intelligence, adult]
  places: [San Francisco, London]
  periods: [the present day, the future]
  subjects: [artificial intelligence, alternate history, parallel worlds, on the run, tech industry]
  minAge: 15
  contentNotes: [violence]
  readAlikes:
    - Daemon by Daniel Suarez
    - Reamde by Neal Stephenson
    - The Future by Naomi Alderman
    - Infomocracy by Malka Older
  blurb: In a 2017 where the American election went the other way, Verity is hired to test a digital assistant called Eunice, who promptly starts hiring people of her own. Observers in a future London can see a nuclear war coming.

- title: Raven Stratagem
  author: Yoon Ha Lee
  authorCountry: United States
  year: 2017
  pages: 400
  language: en
  series: The Machineries of Empire
  position: 2
  reach: 2
  tags: [science-fiction, space-opera, twisty, challenging, medium-paced, war, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [military science fiction, galactic empire, strategy, rebellion, mathematics, political intrigue]
  minAge: 17
  contentNotes: [violence, torture, suicide, death]
  readAlikes:
    - Ancillary Justice by Ann Leckie
    - A Memory Called Empire by Arkady Martine
    - Harrow the Ninth by Tamsyn Muir
    - Use of Weapons by Iain M. Banks
  blurb: The long-dead traitor Jedao, wearing a captain's body, takes over a fleet whose soldiers are conditioned to obey rank. He says he only wants to repel an invasion. The one officer able to disobey him goes for help.

- title: Revenant Gun
  author: Yoon Ha Lee
  authorCountry: United States
  year: 2018
  pages: 432
  language: en
  series: The Machineries of Empire
  position: 3
  reach: 2
  tags: [science-fiction, space-opera, dark, twisty, medium-paced, war, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [military science fiction, galactic empire, amnesia, immortality, robots, identity]
  minAge: 18
  heat: open-door
  contentNotes: [violence, sexual-violence, suicide, torture, death]
  readAlikes:
    - Ancillary Mercy by Ann Leckie
    - A Desolation Called Peace by Arkady Martine
    - Harrow the Ninth by Tamsyn Muir
    - Some Desperate Glory by Emily Tesh
  blurb: Jedao wakes believing that he is a seventeen-year-old cadet. He is told that he is a general, that he must reconquer a broken empire for an immortal patron, and that his soldiers hate him for a massacre he cannot remember.

- title: Too Like the Lightning
  author: Ada Palmer
  authorCountry: United States
  year: 2016
  pages: 432
  language: en
  series: Terra Ignota
  position: 1
  reach: 2
  tags: [science-fiction, challenging, twisty, slow-paced, adult]
  periods: [the future]
  subjects: [utopia, political philosophy, unreliable narrator, gender, political intrigue, rich worldbuilding]
  minAge: 18
  contentNotes: [violence, torture, sexual-violence, gore, death]
  readAlikes:
    - Anathem by Neal Stephenson
    - The Dispossessed by Ursula K. Le Guin
    - A Memory Called Empire by Arkady Martine
    - Gnomon by Nick Harkaway
    - The Diamond Age by Neal Stephenson
  blurb: In 2454 nations are chosen, religion is private and there has been no war for centuries. Mycroft Canner, a convict who serves the world's rulers, is hiding a boy who can bring toys to life. A stolen newspaper list threatens it all.

- title: Seven Surrenders
  author: Ada Palmer
  authorCountry: United States
  year: 2017
  pages: 400
  language: en
  series: Terra Ignota
  position: 2
  reach: 2
  tags: [science-fiction, challenging, twisty, medium-paced, adult]
  periods: [the future]
  subjects: [utopia, conspiracy, political philosophy, gender, religion, unreliable narrator]
  minAge: 18
  contentNotes: [violence, torture, suicide, death]
  readAlikes:
    - Anathem by Neal Stephenson
    - The Dispossessed by Ursula K. Le Guin
    - The Fall of Hyperion by Dan Simmons
    - Gnomon by Nick Harkaway
  blurb: Three hundred years of peace turn out to have had a running cost, and the people who paid it are about to be named. Mycroft Canner records the last days of the old order, as the seven Hives learn how entangled their leaders are.

- title: The Will to Battle
  author: Ada Palmer
  authorCountry: United States
  year: 2017
  pages: 352
  language: en
  series: Terra Ignota
  position: 3
  reach: 2
  tags: [science-fiction, challenging, reflective, slow-paced, war, adult]
  periods: [the future]
  subjects: [political philosophy, diplomacy, political intrigue, unreliable narrator, the Olympics]
  minAge: 17
  contentNotes: [violence, death]
  readAlikes:
    - Anathem by Neal Stephenson
    - The Dispossessed by Ursula K. Le Guin
    - A Desolation Called Peace by Arkady Martine
    - Infomocracy by Malka Older
  blurb: Everyone can see that war is coming, and nobody alive knows how to fight one. The Hives agree a truce until the Olympic Games, to lay in food and train doctors, while Mycroft argues in the margins with Thomas Hobbes.

- title: Perhaps the Stars
  author: Ada Palmer
  authorCountry: United States
  year: 2021
  pages: 608
  language: en
  series: Terra Ignota
  position: 4
  reach: 2
  tags: [science-fiction, challenging, emotional, slow-paced, war, adult]
  periods: [the future]
  subjects: [war, political philosophy, the Trojan War, space exploration, utopia]
  minAge: 17
  contentNotes: [violence, torture, death]
  readAlikes:
    - Anathem by Neal Stephenson
    - The Fall of Hyperion by Dan Simmons
    - Blue Mars by Kim Stanley Robinson
    - The Iliad by Homer
  blurb: The flying cars stop, the network fails and a world without borders goes to war street by street. A new chronicler tries to work out what the sides are, while events take on a disquieting resemblance to Homer.

- title: Walkaway
  author: Cory Doctorow
  authorCountry: Canada
  year: 2017
  pages: 384
  language: en
  reach: 2
  tags: [science-fiction, dystopian, hopeful, medium-paced, class, lgbtq, adult]
  places: [Canada]
  periods: [the near future]
  subjects: [utopia, capitalism, mind uploading, counterculture, hackers, inequality]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - The Dispossessed by Ursula K. Le Guin
    - New York 2140 by Kim Stanley Robinson
    - Accelerando by Charles Stross
    - Autonomous by Annalee Newitz
  blurb: When food and shelter can be printed from scrap, there is no need to stay and be poor. Three friends, one an heiress, walk off into the Canadian wilds to join those who have quit. The rich put up with it until the dropouts cure death.

- title: Radicalized
  author: Cory Doctorow
  authorCountry: Canada
  year: 2019
  pages: 304
  language: en
  reach: 2
  tags: [science-fiction, short-stories, dystopian, dark, fast-paced, class, adult]
  places: [United States]
  periods: [the near future]
  subjects: [capitalism, inequality, technology, refugees, social satire, hackers]
  minAge: 16
  contentNotes: [violence, racism, serious-illness, death, suicide]
  readAlikes:
    - The Warehouse by Rob Hart
    - QualityLand by Marc-Uwe Kling
    - The Future by Naomi Alderman
    - The Circle by Dave Eggers
  blurb: Four novellas from about next week. A refugee hacks a toaster that accepts only authorised bread, a superhero takes on the police, men bereaved by their health insurers meet online, and a financier retires to his bunker.

- title: The City in the Middle of the Night
  author: Charlie Jane Anders
  authorCountry: United States
  year: 2019
  pages: 368
  language: en
  reach: 2
  tags: [science-fiction, strange, reflective, slow-paced, aliens, lgbtq, climate, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [space colony, first contact, toxic friendship, revolution, unrequited love, outsider]
  minAge: 15
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - The Left Hand of Darkness by Ursula K. Le Guin
    - Embassytown by China Miéville
    - Dawn by Octavia E. Butler
    - Semiosis by Sue Burke
  blurb: On a planet that keeps one face to its sun, people live in the strip of dusk. Sophie takes the blame for a friend's petty theft and is thrown out into the night to freeze. One of the creatures that humans hunt there saves her.

- title: A Song for a New Day
  author: Sarah Pinsker
  authorCountry: United States
  year: 2019
  pages: 384
  language: en
  reach: 2
  tags: [science-fiction, dystopian, hopeful, medium-paced, music, lgbtq, adult]
  places: [Maryland]
  periods: [the near future]
  subjects: [rock and pop, epidemics, virtual reality, megacorporations, community, counterculture]
  prizes: [Nebula Award 2019]
  minAge: 15
  heat: closed-door
  contentNotes: [death, serious-illness]
  readAlikes:
    - Station Eleven by Emily St. John Mandel
    - The Warehouse by Rob Hart
    - Walkaway by Cory Doctorow
    - Light from Uncommon Stars by Ryka Aoki
  blurb: After bombs and a plague, public gatherings are banned. Luce Cannon, who played the last big gig, now runs an illegal club in Baltimore. Rosemary, who has hardly left her bedroom, is sent to scout it for a virtual concert company.

- title: We Are Satellites
  author: Sarah Pinsker
  authorCountry: United States
  year: 2021
  pages: 400
  language: en
  reach: 2
  tags: [science-fiction, reflective, medium-paced, family, lgbtq, adult]
  places: [United States]
  periods: [the near future]
  subjects: [the brain, family, disability, activism, technology, multiple viewpoints]
  minAge: 14
  contentNotes: [addiction]
  readAlikes:
    - Klara and the Sun by Kazuo Ishiguro
    - The Circle by Dave Eggers
    - Lock In by John Scalzi
  blurb: Everyone is getting a Pilot, a brain implant for doing several things at once. In one family a son begs for it, one mother follows, the other refuses and a daughter with epilepsy cannot have one. The son's never goes quiet.

- title: Planetfall
  author: Emma Newman
  authorCountry: England
  year: 2015
  pages: 336
  language: en
  series: Planetfall
  position: 1
  reach: 2
  tags: [science-fiction, sad, twisty, medium-paced, mental-health, grief, adult]
  places: [another planet]
  periods: [the future]
  subjects: [space colony, anxiety, guilt, faith and doubt, unreliable narrator, alien artefacts]
  minAge: 16
  contentNotes: [death, child-death, suicide, violence]
  readAlikes:
    - The Sparrow by Mary Doria Russell
    - Annihilation by Jeff VanderMeer
    - The Book of Strange New Things by Michel Faber
    - Semiosis by Sue Burke
  blurb: For twenty years a colony has waited at the foot of an alien structure for its prophet to come out. Ren, who runs the printers and lets nobody into her house, knows why it is still waiting. Then a stranger walks in from the plains.

- title: After Atlas
  author: Emma Newman
  authorCountry: England
  year: 2016
  pages: 384
  language: en
  series: Planetfall
  position: 2
  reach: 2
  tags: [science-fiction, mystery, dystopian, dark, medium-paced, detective, adult]
  places: [England]
  periods: [the future]
  subjects: [police procedural, cults, megacorporations, slavery, surveillance]
  minAge: 16
  contentNotes: [violence, gore, suicide, death]
  readAlikes:
    - Lock In by John Scalzi
    - Altered Carbon by Richard K. Morgan
    - Titanium Noir by Nick Harkaway
    - The Last Policeman by Ben H. Winters
  blurb: "Carlos Moreno was a baby when his mother left Earth on the Atlas, and is now a detective owned by the Ministry of Justice. His new case is a body in a Dartmoor hotel: the leader of the cult he ran away from."

- title: Before Mars
  author: Emma Newman
  authorCountry: England
  year: 2018
  pages: 352
  language: en
  series: Planetfall
  position: 3
  reach: 2
  tags: [science-fiction, psychological-thriller, tense, twisty, medium-paced, mental-health, adult]
  places: [Mars]
  periods: [the future]
  subjects: [gaslighting, motherhood, memory, conspiracy, painting, depression]
  minAge: 16
  contentNotes: [death, violence]
  readAlikes:
    - Solaris by Stanisław Lem
    - Six Wakes by Mur Lafferty
    - The Echo Wife by Sarah Gailey
    - Recursion by Blake Crouch
  blurb: Anna Kubrin, geologist and painter, arrives on Mars for the first time, guiltily glad to be away from her baby. In her room is a note warning her not to trust the base psychologist. It is in her own hand.

- title: All Our Wrong Todays
  author: Elan Mastai
  authorCountry: Canada
  year: 2017
  pages: 384
  language: en
  reach: 3
  tags: [science-fiction, funny, emotional, fast-paced, time-travel, family, adult]
  places: [Toronto]
  periods: [the present day]
  subjects: [time travel, alternate history, utopia, fathers and sons, love, inventions]
  minAge: 16
  heat: open-door
  contentNotes: [suicide, sexual-violence, death, pregnancy-loss]
  readAlikes:
    - Dark Matter by Blake Crouch
    - Replay by Ken Grimwood
    - How to Live Safely in a Science Fictional Universe by Charles Yu
    - Recursion by Blake Crouch
  blurb: Tom Barren comes from the 2016 we were meant to have, with flying cars and no want. One stupid trip to 1965 later, he is stuck in ours. He ought to put it right, but his family is nicer here and so is his love life.

- title: Embers of War
  author: Gareth L. Powell
  authorCountry: England
  year: 2018
  pages: 411
  language: en
  series: Embers of War
  position: 1
  reach: 2
  tags: [science-fiction, space-opera, tense, fast-paced, space, artificial-intelligence, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [spaceship crew, redemption, rescue, aftermath of war, alien artefacts, non-human narrator]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Ancillary Justice by Ann Leckie
    - Look to Windward by Iain M. Banks
    - Shards of Earth by Adrian Tchaikovsky
    - The Long Way to a Small, Angry Planet by Becky Chambers
  blurb: The warship Trouble Dog took part in an atrocity, resigned and joined a rescue service. Sent to a liner shot down among planets carved into sculptures, she finds that several governments want one of its passengers, a poet.

- title: Velocity Weapon
  author: Megan E. O'Keefe
  authorCountry: United States
  year: 2019
  pages: 544
  language: en
  series: The Protectorate
  position: 1
  reach: 2
  tags: [science-fiction, space-opera, twisty, fast-paced, space, artificial-intelligence, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [artificial intelligence, siblings, space war, conspiracy, survival]
  minAge: 15
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Leviathan Wakes by James S.A. Corey
    - Embers of War by Gareth L. Powell
    - The Collapsing Empire by John Scalzi
    - To Sleep in a Sea of Stars by Christopher Paolini
  blurb: Gunnery sergeant Sanda Greeve wakes short of a leg on an empty enemy ship. The ship, who goes by Bero, tells her that 230 years have passed and both sides are dead. In the past, her brother is doing all he can to find her.

- title: The Blighted Stars
  author: Megan E. O'Keefe
  authorCountry: United States
  year: 2023
  pages: 544
  language: en
  series: The Devoured Worlds
  position: 1
  reach: 2
  tags: [science-fiction, space-opera, tense, medium-paced, enemies-to-lovers, survival, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [enemies to lovers, fungi, secret identity, mind uploading, bodyguard, megacorporations]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Winter's Orbit by Everina Maxwell
    - Alien Clay by Adrian Tchaikovsky
    - Shards of Honor by Lois McMaster Bujold
    - Mickey7 by Edward Ashton
  blurb: Naira Sharp believes the Mercator family is killing habitable worlds, and has had herself printed into a bodyguard's body to stop it. She ends up stranded on a dying planet with the heir, an earnest geologist who is hard to hate.

- title: Ancestral Night
  author: Elizabeth Bear
  authorCountry: United States
  year: 2019
  pages: 512
  language: en
  series: White Space
  position: 1
  reach: 2
  tags: [science-fiction, space-opera, reflective, medium-paced, space, aliens, lgbtq, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [alien artefacts, pirates, spaceship crew, free will, political philosophy, memory]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Consider Phlebas by Iain M. Banks
    - Embers of War by Gareth L. Powell
    - Ancillary Justice by Ann Leckie
    - Shards of Earth by Adrian Tchaikovsky
  blurb: Salvage engineer Haimey Dz boards a derelict and comes away with something under her skin that lets her feel gravity. Pirates want it. She flees with a pilot, a shipmind and two cats, arguing about government as she goes.

- title: The Last Watch
  author: J.S. Dewes
  authorCountry: United States
  year: 2021
  pages: 480
  language: en
  series: The Divide
  position: 1
  reach: 2
  tags: [science-fiction, space-opera, tense, fast-paced, space, found-family, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [military science fiction, spaceship crew, race against time, underdog, alien artefacts]
  minAge: 15
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Leviathan Wakes by James S.A. Corey
    - Old Man's War by John Scalzi
    - Shards of Earth by Adrian Tchaikovsky
    - Velocity Weapon by Megan E. O'Keefe
  blurb: The army's misfits are posted to watch the edge of the universe from a ship with no working engines. Then the edge starts moving inwards. Their commander's best hope is her newest recruit, a disowned prince with three degrees.

- title: Noumenon
  author: Marina J. Lostetter
  authorCountry: United States
  year: 2017
  pages: 432
  language: en
  series: Noumenon
  position: 1
  reach: 2
  tags: [science-fiction, reflective, medium-paced, space, artificial-intelligence, adult]
  places: [outer space]
  periods: [the future]
  subjects: [generation ship, clones, alien artefacts, linked stories, space exploration]
  minAge: 15
  contentNotes: [suicide, death, violence]
  readAlikes:
    - Aurora by Kim Stanley Robinson
    - Rendezvous with Rama by Arthur C. Clarke
    - Children of Time by Adrian Tchaikovsky
    - Pushing Ice by Alastair Reynolds
  blurb: A convoy sets out for a star that seems to have something built around it, crewed by the same people cloned over and over. Across the centuries its tidy society mutinies, hardens and reforms, and Earth stops answering.

- title: Axiom's End
  author: Lindsay Ellis
  authorCountry: United States
  year: 2020
  pages: 384
  language: en
  series: Noumena
  position: 1
  reach: 3
  tags: [science-fiction, tense, emotional, medium-paced, aliens, adult]
  places: [California]
  periods: [the present day]
  subjects: [first contact, conspiracy, translation, unlikely friendship, alternate history]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - An Absolutely Remarkable Thing by Hank Green
    - Sleeping Giants by Sylvain Neuvel
    - Contact by Carl Sagan
    - The Host by Stephenie Meyer
  blurb: It is 2007, and Cora's estranged father has leaked proof that the US government is hiding aliens. She wants nothing to do with it. Then one of them breaks into her house, puts something in her ear and makes her its interpreter.

- title: Exordia
  author: Seth Dickinson
  authorCountry: United States
  year: 2024
  pages: 544
  language: en
  reach: 2
  tags: [science-fiction, horror, dark, challenging, fast-paced, aliens, war, adult]
  places: [Iraq, New York City]
  periods: [the present day]
  subjects: [first contact, ethics, body horror, military science fiction, mathematics, genocide]
  minAge: 18
  contentNotes: [violence, gore, torture, death, child-death]
  readAlikes:
    - Blindsight by Peter Watts
    - The Three-Body Problem by Cixin Liu
    - Ninefox Gambit by Yoon Ha Lee
    - There Is No Antimemetics Division by qntm
  blurb: Anna, a Kurdish survivor of genocide, meets an eight-headed alien eating turtles in Central Park and takes her home. Soon the world's armies are converging on an object in Kurdistan, and every choice on offer is a trolley problem.

- title: Early Riser
  author: Jasper Fforde
  authorCountry: England
  year: 2018
  pages: 416
  language: en
  reach: 2
  tags: [science-fiction, satire, funny, strange, medium-paced, adult]
  places: [Wales]
  subjects: [sleep, winter, dreams, alternate history, absurd humour, conspiracy]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Dirk Gently's Holistic Detective Agency by Douglas Adams
    - Ubik by Philip K. Dick
    - Guards! Guards! by Terry Pratchett
  blurb: In a Wales where winter is lethal and humans hibernate, Charlie Worthing joins the few who stay up to guard the sleepers. His first season brings an outbreak of a shared dream about a blue Buick, and then he has it too.

- title: The Constant Rabbit
  author: Jasper Fforde
  authorCountry: England
  year: 2020
  pages: 320
  language: en
  reach: 2
  tags: [science-fiction, satire, funny, medium-paced, animals, race, adult]
  places: [England]
  periods: [the present day]
  subjects: [political satire, talking animals, racism, village life, allegory, neighbours]
  minAge: 14
  heat: none
  contentNotes: [racism, violence, death]
  readAlikes:
    - Animal Farm by George Orwell
    - QualityLand by Marc-Uwe Kling
    - The Humans by Matt Haig
  blurb: Britain has had a million human-sized rabbits since an unexplained event in 1965, and the government plans to rehome them in Wales. Peter Knox, who quietly works for the persecutors, finds an old flame and her husband moving in next door.

- title: Gnomon
  author: Nick Harkaway
  realNames: [Nicholas Cornwell]
  authorCountry: England
  year: 2017
  pages: 688
  language: en
  reach: 2
  tags: [science-fiction, literary, mystery, challenging, strange, slow-paced, adult]
  places: [London]
  periods: [the near future]
  subjects: [surveillance, story within a story, consciousness, democracy, metafiction, detectives]
  minAge: 16
  contentNotes: [violence, torture, death]
  readAlikes:
    - Cloud Atlas by David Mitchell
    - The City & the City by China Miéville
    - Too Like the Lightning by Ada Palmer
    - 1984 by George Orwell
  blurb: "In a contented, totally watched Britain, a woman dies while the state is reading her mind. Inspector Neith plays back the recording and finds other people in it: a Greek banker, an alchemist, an Ethiopian painter and something from the end of time."

- title: Titanium Noir
  author: Nick Harkaway
  realNames: [Nicholas Cornwell]
  authorCountry: England
  year: 2023
  pages: 256
  language: en
  series: Titanium Noir
  position: 1
  reach: 2
  tags: [science-fiction, mystery, crime, dark, fast-paced, detective, class, adult]
  periods: [the near future]
  subjects: [noir, private detective, the very rich, murder]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, gore, death]
  readAlikes:
    - Altered Carbon by Richard K. Morgan
    - The City & the City by China Miéville
    - The Big Sleep by Raymond Chandler
    - Lock In by John Scalzi
  blurb: The very rich can take a drug that makes them young again, and larger each time. Cal Sounder handles the cases that involve them. This one is a mild academic, shot in his flat, who is over seven feet tall and ninety years old.

- title: Providence
  author: Max Barry
  authorCountry: Australia
  year: 2020
  pages: 320
  language: en
  reach: 2
  tags: [science-fiction, tense, fast-paced, space, aliens, war, artificial-intelligence, adult]
  places: [outer space]
  periods: [the future]
  subjects: [space war, artificial intelligence, spaceship crew, propaganda, military science fiction]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - The Forever War by Joe Haldeman
    - Starship Troopers by Robert A. Heinlein
    - Blindsight by Peter Watts
    - Old Man's War by John Scalzi
  blurb: Four people crew a warship that kills aliens perfectly well without them, and their real job is to post clips for the public. Two years out, it takes them beyond the reach of home, and they start to wonder what it thinks they are for.

- title: The 22 Murders of Madison May
  author: Max Barry
  authorCountry: Australia
  year: 2021
  pages: 336
  language: en
  reach: 2
  tags: [science-fiction, thriller, tense, fast-paced, serial-killer, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [parallel worlds, stalking, serial killers, journalists, obsession]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Dark Matter by Blake Crouch
    - The Space Between Worlds by Micaiah Johnson
    - Recursion by Blake Crouch
    - The Gone World by Tom Sweterlitsch
  blurb: An estate agent in Queens is killed by a client who says he loves her in every world. Reporter Felicity Staples follows the story and comes home to a slightly different life, in which Madison May is an actress and still to be murdered.

- title: Paradox Bound
  author: Peter Clines
  authorCountry: United States
  year: 2017
  pages: 384
  language: en
  reach: 2
  tags: [science-fiction, adventure, lighthearted, fast-paced, time-travel, adult]
  places: [United States]
  subjects: [time travel, road trip, treasure hunt, the American dream, on the run]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Just One Damned Thing After Another by Jodi Taylor
    - The Rise and Fall of D.O.D.O. by Neal Stephenson
    - Ready Player One by Ernest Cline
    - 11/22/63 by Stephen King
  blurb: Three times in his life Eli Teague has met a woman in a tricorn hat driving a Model A Ford through his dull Maine town. She is searching history for the American Dream, which is an actual object, and faceless men are after her.

- title: Blackfish City
  author: Sam J. Miller
  authorCountry: United States
  year: 2018
  pages: 336
  language: en
  reach: 2
  tags: [science-fiction, cyberpunk, dystopian, dark, medium-paced, climate, lgbtq, family, adult]
  places: [the Arctic]
  periods: [the future]
  subjects: [climate fiction, inequality, city life, epidemics, organised crime, multiple viewpoints]
  minAge: 17
  heat: open-door
  contentNotes: [violence, serious-illness, death, animal-death]
  readAlikes:
    - The Windup Girl by Paolo Bacigalupi
    - New York 2140 by Kim Stanley Robinson
    - Autonomous by Annalee Newitz
    - The Space Between Worlds by Micaiah Johnson
  blurb: Qaanaaq is a floating Arctic city run by software for the benefit of landlords, where a new disease passes on other people's memories. A woman arrives with an orca and a polar bear, and four strangers find that she concerns them.

- title: Riot Baby
  author: Tochi Onyebuchi
  authorCountry: United States
  year: 2020
  pages: 176
  language: en
  reach: 2
  tags: [science-fiction, dystopian, dark, emotional, medium-paced, race, family, adult]
  places: [New York City, Los Angeles]
  subjects: [racism, prison, siblings, superpowers, Black lives, novella]
  minAge: 16
  contentNotes: [racism, violence, death, child-death]
  readAlikes:
    - Ring Shout by P. Djèlí Clark
    - Chain-Gang All-Stars by Nana Kwame Adjei-Brenyah
    - Parable of the Sower by Octavia E. Butler
    - Kindred by Octavia E. Butler
  blurb: Kev is born during the Los Angeles riots of 1992 and ends up in Rikers. His sister Ella can see people's futures and could flatten a city. She visits him, in person and otherwise, and considers what to do with her anger.

- title: The Lesson
  author: Cadwell Turnbull
  authorCountry: United States
  year: 2019
  pages: 288
  language: en
  reach: 1
  tags: [science-fiction, literary, reflective, tense, medium-paced, aliens, race, adult]
  places: [the Caribbean]
  periods: [the near future]
  subjects: [first contact, colonialism, occupation, island, multiple viewpoints]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Childhood's End by Arthur C. Clarke
    - Rosewater by Tade Thompson
    - Dawn by Octavia E. Butler
  blurb: For five years the Ynaa have parked their ship over the US Virgin Islands, handing out cures and answering any slight with dismemberment. After they kill a local boy, three families and the aliens' ambassador are pushed to choose sides.

- title: Spaceman of Bohemia
  author: Jaroslav Kalfař
  authorCountry: Czech Republic
  year: 2017
  pages: 288
  language: en
  reach: 2
  tags: [science-fiction, literary, strange, reflective, medium-paced, space, marriage, adult]
  places: [outer space, Czech Republic]
  periods: [the present day]
  subjects: [loneliness, troubled marriage, communism, fathers and sons, first contact]
  minAge: 16
  heat: open-door
  contentNotes: [torture, death, animal-death]
  readAlikes:
    - Solaris by Stanisław Lem
    - The Book of Strange New Things by Michel Faber
    - Orbital by Samantha Harvey
    - The Sirens of Titan by Kurt Vonnegut
  blurb: Jakub, the first Czech astronaut, flies alone towards a dust cloud near Venus to redeem the name of his father, a secret policeman. His wife stops taking his calls. He confides in a giant spider, possibly real, that likes Nutella.

- title: The Redemption of Time
  author: Baoshu
  authorCountry: China
  year: 2011
  pages: 272
  language: en
  reach: 2
  tags: [science-fiction, space-opera, strange, medium-paced, aliens, space, translated, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [cosmology, aliens, the nature of reality, space war, immortality]
  minAge: 16
  contentNotes: [torture, death]
  readAlikes:
    - Death's End by Cixin Liu
    - Diaspora by Greg Egan
    - House of Suns by Alastair Reynolds
  blurb: Begun as fan fiction and published with Cixin Liu's blessing, this follows Yun Tianming, whose brain was launched at the Trisolaran fleet. He tells what they did with it, and is then recruited for a war as old as the universe.

- title: Waste Tide
  author: Chen Qiufan
  authorCountry: China
  year: 2013
  pages: 352
  language: en
  reach: 2
  tags: [science-fiction, cyberpunk, dark, medium-paced, class, translated, adult]
  places: [China]
  periods: [the near future]
  subjects: [the environment, inequality, cyborgs, capitalism, rebellion]
  minAge: 18
  contentNotes: [violence, sexual-violence, torture, death]
  readAlikes:
    - The Windup Girl by Paolo Bacigalupi
    - The Three-Body Problem by Cixin Liu
    - Neuromancer by William Gibson
    - Blackfish City by Sam J. Miller
  blurb: On Silicon Isle, migrants pick apart the world's dead electronics for three ruling clans. An American arrives with a recycling deal just as Mimi, one of the workers, is infected by something in the scrap and begins to change.

- title: Vagabonds
  author: Hao Jingfang
  authorCountry: China
  year: 2016
  pages: 608
  language: en
  reach: 2
  tags: [science-fiction, reflective, slow-paced, coming-of-age, translated, adult]
  places: [Mars]
  periods: [the future]
  subjects: [utopia, culture clash, political philosophy, homecoming, space colony, dance]
  minAge: 14
  heat: none
  contentNotes: [death]
  readAlikes:
    - The Dispossessed by Ursula K. Le Guin
    - Red Mars by Kim Stanley Robinson
    - A Memory Called Empire by Arkady Martine
    - Record of a Spaceborn Few by Becky Chambers
  blurb: Luoying, a dancer and granddaughter of the consul of Mars, comes home after five years on commercial, chaotic Earth. Her orderly glass republic no longer fits, and she starts asking why she was sent and how her parents died.

- title: Supernova Era
  author: Cixin Liu
  authorCountry: China
  year: 2003
  pages: 352
  language: en
  reach: 2
  tags: [science-fiction, dystopian, dark, medium-paced, war, translated, adult]
  places: [China, Antarctica]
  subjects: [disasters, geopolitics, childhood, war, allegory]
  minAge: 15
  contentNotes: [violence, death, child-death]
  readAlikes:
    - Lord of the Flies by William Golding
    - Childhood's End by Arthur C. Clarke
    - Ender's Game by Orson Scott Card
    - Battle Royale by Koushun Takami
  blurb: Radiation from a dying star will kill everyone over thirteen within a year. The adults spend it teaching their children to run power stations and governments, assuming that they will want peace. What the children want is to play.

- title: To Hold Up the Sky
  author: Cixin Liu
  authorCountry: China
  year: 2020
  pages: 336
  language: en
  reach: 2
  tags: [science-fiction, short-stories, reflective, medium-paced, aliens, translated, adult]
  places: [China]
  subjects: [hard science fiction, cosmology, first contact, physics, teachers]
  minAge: 14
  contentNotes: [death, violence, serious-illness]
  readAlikes:
    - Exhalation by Ted Chiang
    - The Paper Menagerie and Other Stories by Ken Liu
    - Axiomatic by Greg Egan
    - Stories of Your Life and Others by Ted Chiang
  blurb: Eleven stories that set small lives against very large things. A dying village teacher's last lesson decides the fate of the Earth, an alien artist borrows the oceans, and another sets out to write every possible poem.

- title: A Boy and His Dog at the End of the World
  author: C.A. Fletcher
  realNames: [Charlie Fletcher]
  authorCountry: Scotland
  year: 2019
  pages: 384
  language: en
  reach: 3
  tags: [science-fiction, post-apocalyptic, adventure, emotional, twisty, medium-paced, animals, survival, adult]
  places: [Scotland, England]
  periods: [the future]
  subjects: [dogs, life after collapse, journey, coming of age, twist ending, books and reading]
  minAge: 14
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - The Book of Koli by M.R. Carey
    - The Dog Stars by Peter Heller
    - Station Eleven by Emily St. John Mandel
    - The Road by Cormac McCarthy
  blurb: A century after people all but stopped being born, Griz lives with family and dogs in the Outer Hebrides. A smiling visitor with red sails steals one of the dogs. Griz takes a boat and follows him into an empty Britain.

- title: The Book of M
  author: Peng Shepherd
  authorCountry: United States
  year: 2018
  pages: 496
  language: en
  reach: 2
  tags: [science-fiction, post-apocalyptic, fantasy, strange, sad, medium-paced, marriage, survival, adult]
  places: [Virginia, New Orleans]
  periods: [the near future]
  subjects: [memory, the end of the world, journey, marriage, amnesia, multiple viewpoints]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Station Eleven by Emily St. John Mandel
    - The Passage by Justin Cronin
    - Bird Box by Josh Malerman
    - The Memory Police by Yoko Ogawa
  blurb: People are losing their shadows, then their memories, and what they misremember comes true. When Max's shadow goes she slips away from her hideout to spare her husband, Ory. He follows her across what is left of America.

- title: Good Morning, Midnight
  author: Lily Brooks-Dalton
  authorCountry: United States
  year: 2016
  pages: 272
  language: en
  reach: 3
  tags: [science-fiction, literary, post-apocalyptic, reflective, sad, slow-paced, space, adult]
  places: [the Arctic, outer space]
  periods: [the near future]
  subjects: [loneliness, the end of the world, astronomy, spaceship crew, old age, fathers and daughters]
  minAge: 15
  heat: none
  contentNotes: [death, animal-death]
  readAlikes:
    - Station Eleven by Emily St. John Mandel
    - Orbital by Samantha Harvey
    - The Dog Stars by Peter Heller
    - On the Beach by Nevil Shute
  blurb: An old astronomer refuses evacuation from an Arctic observatory, then finds a child left behind and the radio silent. Far out, a crew returning from Jupiter has lost Mission Control. Each goes on calling.

- title: The Light Pirate
  author: Lily Brooks-Dalton
  authorCountry: United States
  year: 2022
  pages: 336
  language: en
  reach: 3
  tags: [science-fiction, literary, sad, atmospheric, slow-paced, climate, survival, adult]
  places: [Florida]
  periods: [the near future]
  subjects: [climate fiction, disasters, a whole life, found family, the ocean, grief]
  minAge: 15
  heat: closed-door
  contentNotes: [death, child-death, violence]
  readAlikes:
    - Station Eleven by Emily St. John Mandel
    - Parable of the Sower by Octavia E. Butler
    - Migrations by Charlotte McConaghy
    - The Dog Stars by Peter Heller
  blurb: Wanda is born during the hurricane she is named after, in a Florida town that the state will soon stop repairing. As the water rises and the neighbours leave, a retired biologist teaches her how to stay.

- title: Here and Now and Then
  author: Mike Chen
  authorCountry: United States
  year: 2019
  pages: 336
  language: en
  reach: 2
  tags: [science-fiction, emotional, hopeful, medium-paced, time-travel, family, adult]
  places: [San Francisco]
  periods: [the present day, the future]
  subjects: [time travel, fathers and daughters, secret identity, memory, rescue]
  minAge: 14
  heat: none
  contentNotes: [death]
  readAlikes:
    - The Time Traveler's Wife by Audrey Niffenegger
    - All Our Wrong Todays by Elan Mastai
    - Recursion by Blake Crouch
    - The Ministry of Time by Kaliane Bradley
  blurb: Stranded in the 1990s, a time agent from 2142 gives up, marries and has a daughter. His rescue comes eighteen years late and returns him to a fiancée he has forgotten. Writing to the girl he left could get her erased.

- title: The Psychology of Time Travel
  author: Kate Mascarenhas
  authorCountry: England
  year: 2018
  pages: 336
  language: en
  reach: 2
  tags: [science-fiction, mystery, twisty, medium-paced, time-travel, lgbtq, mental-health, adult]
  places: [England]
  periods: [the 1960s, the present day]
  subjects: [time travel, locked-room mystery, scientists, sapphic love, mental health, multiple viewpoints]
  minAge: 16
  heat: closed-door
  contentNotes: [death, self-harm, eating-disorder, violence]
  readAlikes:
    - The Ministry of Time by Kaliane Bradley
    - This Is How You Lose the Time War by Amal El-Mohtar
    - The Paradox Hotel by Rob Hart
    - The First Fifteen Lives of Harry August by Claire North
  blurb: Four women invent time travel in 1967, and one is frozen out after a breakdown on television. Fifty years on she receives notice of an inquest from the near future, on an old woman shot in a locked room. It does not say who.

- title: Ascension
  author: Nicholas Binge
  authorCountry: England
  year: 2023
  pages: 352
  language: en
  reach: 2
  tags: [science-fiction, horror, thriller, strange, tense, fast-paced, grief, adult]
  periods: [the 1990s]
  subjects: [mountaineering, cosmic horror, told in letters, scientists, madness, grief]
  minAge: 16
  contentNotes: [violence, gore, suicide, child-death, death]
  readAlikes:
    - Annihilation by Jeff VanderMeer
    - Sphere by Michael Crichton
    - At the Mountains of Madness by H.P. Lovecraft
    - Recursion by Blake Crouch
  blurb: A mountain taller than Everest appears in the Pacific, and physicist Harold Tunmore joins the secret party sent to climb it. His letters to his niece describe time slipping, colleagues turning violent and something waiting higher up.

- title: Murder by Memory
  author: Olivia Waite
  authorCountry: United States
  year: 2025
  pages: 112
  language: en
  series: Dorothy Gentleman
  position: 1
  reach: 2
  tags: [science-fiction, mystery, cosy, fast-paced, space, detective, lgbtq, adult]
  places: [outer space]
  periods: [the future]
  subjects: [cosy mystery, generation ship, mind uploading, libraries, novella]
  minAge: 14
  heat: none
  contentNotes: [death]
  readAlikes:
    - The Mimicking of Known Successes by Malka Older
    - The Spare Man by Mary Robinette Kowal
    - Six Wakes by Mur Lafferty
    - Station Eternity by Mur Lafferty
  blurb: On the liner Fairweather, minds are shelved in a library between lifetimes. Ship's detective Dorothy Gentleman, a keen knitter, wakes in someone else's body to learn that a passenger is dead and somebody has been destroying the backups.

- title: Hum
  author: Helen Phillips
  authorCountry: United States
  year: 2024
  pages: 272
  language: en
  reach: 2
  tags: [science-fiction, dystopian, literary, tense, medium-paced, family, artificial-intelligence, climate, adult]
  periods: [the near future]
  subjects: [motherhood, surveillance, robots, consumerism, social media]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - Klara and the Sun by Kazuo Ishiguro
    - The School for Good Mothers by Jessamine Chan
    - The Dream Hotel by Laila Lalami
    - Annie Bot by Sierra Greer
  blurb: Having lost her job to the AI she trained, May is paid to have her face altered so that cameras cannot read it. She spends the money on three nights in the city's walled garden, and makes her children leave their devices behind.

- title: Venomous Lumpsucker
  author: Ned Beauman
  authorCountry: England
  year: 2022
  pages: 336
  language: en
  reach: 2
  tags: [science-fiction, satire, funny, dark, fast-paced, climate, animals, adult]
  places: [Europe, at sea]
  periods: [the near future]
  subjects: [extinction, capitalism, climate fiction, dark comedy, sea creatures, fraud]
  prizes: [Arthur C. Clarke Award 2023]
  minAge: 16
  contentNotes: [animal-death, suicide, violence]
  readAlikes:
    - The Mountain in the Sea by Ray Nayler
    - The Ministry for the Future by Kim Stanley Robinson
    - QualityLand by Marc-Uwe Kling
    - Termination Shock by Neal Stephenson
  blurb: Companies may wipe out a species if they buy the credits. A mining executive who has gambled his firm's away needs one ugly, clever Baltic fish not to be extinct, and sets off after it with a scientist who has bleaker reasons.

- title: Extinction
  author: Douglas Preston
  authorCountry: United States
  year: 2024
  pages: 384
  language: en
  series: Cash & Colcord
  position: 1
  reach: 3
  tags: [science-fiction, thriller, tense, twisty, fast-paced, detective, adult]
  places: [Colorado]
  periods: [the present day]
  subjects: [genetic engineering, techno-thriller, extinction, police procedural, wilderness]
  minAge: 16
  contentNotes: [violence, gore, death]
  readAlikes:
    - Jurassic Park by Michael Crichton
    - Devolution by Max Brooks
    - The Tusks of Extinction by Ray Nayler
    - Upgrade by Blake Crouch
  blurb: At a Colorado resort, the rich can camp among resurrected mammoths. When a honeymooning couple vanish and leave a great deal of blood, agent Frankie Cash and the county sheriff find the management oddly reluctant to show them the labs.

- title: The Andromeda Evolution
  author: Daniel H. Wilson
  authorCountry: United States
  year: 2019
  pages: 384
  language: en
  series: Andromeda
  position: 2
  reach: 2
  tags: [science-fiction, thriller, tense, fast-paced, aliens, adult]
  places: [the Amazon, outer space]
  periods: [the present day]
  subjects: [techno-thriller, scientists, jungle, microbes, race against time]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - Sphere by Michael Crichton
    - Prey by Michael Crichton
    - The Swarm by Frank Schätzing
    - Relic by Douglas Preston
    - Sleeping Giants by Sylvain Neuvel
  blurb: Fifty years after Michael Crichton's microbe fell on Arizona, a drone spots a structure growing in the Amazon with the same signature. Four scientists walk in to examine it, while a fifth watches from the space station.

- title: The Practice, the Horizon, and the Chain
  author: Sofia Samatar
  authorCountry: United States
  year: 2024
  pages: 128
  language: en
  reach: 2
  tags: [science-fiction, dystopian, reflective, slow-paced, class, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [generation ship, caste, university, slavery, novella, lyrical prose]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - An Unkindness of Ghosts by Rivers Solomon
    - The Ones Who Walk Away from Omelas by Ursula K. Le Guin
    - The Dispossessed by Ursula K. Le Guin
    - Binti by Nnedi Okorafor
  blurb: A boy who draws on the walls of a mining ship's Hold is unchained and brought upstairs on a scholarship. The professor who arranged it wears only an anklet, and has not thought much about what it is attached to.

- title: The Tea Master and the Detective
  author: Aliette de Bodard
  authorCountry: France
  year: 2018
  pages: 96
  language: en
  reach: 2
  tags: [science-fiction, mystery, atmospheric, medium-paced, space, detective, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [Sherlock Holmes, artificial intelligence, trauma, novella, unlikely friendship]
  prizes: [Nebula Award 2018]
  minAge: 14
  contentNotes: [death, addiction]
  readAlikes:
    - The Mimicking of Known Successes by Malka Older
    - A Memory Called Empire by Arkady Martine
    - All Systems Red by Martha Wells
    - Ancillary Justice by Ann Leckie
  blurb: The Shadow's Child, a troopship discharged after a disaster, scrapes a living blending teas for travellers. An abrasive scholar named Long Chau hires her to fetch a corpse from deep space for study, and deduces that it is a case.

- title: The First Sister
  author: Linden A. Lewis
  authorCountry: United States
  year: 2020
  pages: 352
  language: en
  series: The First Sister
  position: 1
  reach: 2
  tags: [science-fiction, space-opera, dark, twisty, medium-paced, lgbtq, war, adult]
  places: [outer space]
  periods: [the future]
  subjects: [space war, spies, religious extremism, gender, rebellion, multiple viewpoints]
  minAge: 17
  heat: closed-door
  contentNotes: [sexual-violence, violence, child-abuse, death]
  readAlikes:
    - Red Rising by Pierce Brown
    - The Handmaid's Tale by Margaret Atwood
    - Some Desperate Glory by Emily Tesh
    - A Memory Called Empire by Arkady Martine
  blurb: A priestess with no name or voice, kept to comfort soldiers, is ordered to spy on her ship's new captain. On the other side of the war, a duellist from Venus is sent to kill his former partner, who has turned traitor.

- title: These Burning Stars
  author: Bethany Jacobs
  authorCountry: United States
  year: 2023
  pages: 464
  language: en
  series: The Kindom Trilogy
  position: 1
  reach: 2
  tags: [science-fiction, space-opera, dark, twisty, medium-paced, lgbtq, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [cat and mouse, revenge, genocide, hackers, political intrigue, morally grey hero]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - Gideon the Ninth by Tamsyn Muir
    - Ninefox Gambit by Yoon Ha Lee
    - Ancillary Justice by Ann Leckie
  blurb: A hacker gets hold of proof that a great family arranged a genocide. The Kindom sends two clerics after her, one devout and one monstrous, and all three are shadowed by Six, a pupil whom the monstrous one once slighted.

- title: Polaris Rising
  author: Jessie Mihalik
  authorCountry: United States
  year: 2019
  pages: 448
  language: en
  series: Consortium Rebellion
  position: 1
  reach: 2
  tags: [science-fiction, space-opera, romance, steamy, fast-paced, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [on the run, princesses, arranged marriage, outlaws, strong heroine]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - Shards of Honor by Lois McMaster Bujold
    - Winter's Orbit by Everina Maxwell
    - The Blighted Stars by Megan E. O'Keefe
    - Velocity Weapon by Megan E. O'Keefe
  blurb: Ada von Hasenberg has spent two years dodging the marriage her High House arranged. Caught by bounty hunters, she is put in a cell with the most wanted man in the galaxy, and offers him a fortune to help her steal a ship.

- title: Do You Dream of Terra-Two?
  author: Temi Oh
  authorCountry: England
  year: 2019
  pages: 528
  language: en
  reach: 2
  tags: [science-fiction, reflective, sad, slow-paced, space, coming-of-age, mental-health, adult]
  places: [outer space, London]
  periods: [the present day]
  subjects: [spaceship crew, space travel, coming of age, depression, alternate history]
  minAge: 15
  heat: closed-door
  contentNotes: [suicide, death, eating-disorder]
  readAlikes:
    - The Deep Sky by Yume Kitasei
    - To Be Taught, If Fortunate by Becky Chambers
    - Aurora by Kim Stanley Robinson
    - Never Let Me Go by Kazuo Ishiguro
  blurb: In a 2012 where Britain has a serious space programme, six teenagers trained since childhood leave on a twenty-three-year flight to a second Earth. One of them is a substitute, called up after a death on the eve of launch.

- title: The End of Men
  author: Christina Sweeney-Baird
  authorCountry: Scotland
  year: 2021
  pages: 416
  language: en
  reach: 2
  tags: [science-fiction, dystopian, sad, tense, fast-paced, grief, medicine, adult]
  places: [Scotland, London]
  periods: [the near future]
  subjects: [epidemics, gender, grief, multiple viewpoints, doctors and nurses, scientists]
  minAge: 16
  contentNotes: [death, child-death, serious-illness, suicide]
  readAlikes:
    - The Power by Naomi Alderman
    - World War Z by Max Brooks
    - Station Eleven by Emily St. John Mandel
    - Vox by Christina Dalcher
  blurb: A Glasgow doctor reports a virus that kills only males, and is dismissed as hysterical. Nine in ten men die. The women who nurse them, hunt for a vaccine and reorganise the world afterwards tell how it went.

- title: The Electric State
  author: Simon Stålenhag
  authorCountry: Sweden
  year: 2017
  pages: 144
  language: en
  reach: 3
  tags: [science-fiction, dystopian, atmospheric, sad, slow-paced, translated, adult]
  places: [California]
  periods: [the 1990s]
  subjects: [illustrated, road trip, robots, virtual reality, alternate history, siblings]
  minAge: 15
  contentNotes: [death, addiction, violence]
  readAlikes:
    - Roadside Picnic by Arkady Strugatsky
    - The Road by Cormac McCarthy
    - Sea of Rust by C. Robert Cargill
    - Annihilation by Jeff VanderMeer
  blurb: In another 1997, a runaway girl and a small yellow robot drive west past the hulks of war drones and people wasting away in their headsets. The paintings show much that she does not mention.

- title: Hollow Kingdom
  author: Kira Jane Buxton
  authorCountry: United States
  year: 2019
  pages: 320
  language: en
  series: Hollow Kingdom
  position: 1
  reach: 3
  tags: [science-fiction, post-apocalyptic, funny, emotional, medium-paced, animals, adult]
  places: [Seattle]
  periods: [the present day]
  subjects: [animal narrator, zombies, birds, dogs, the end of the world, dark comedy]
  minAge: 15
  contentNotes: [gore, violence, animal-death, death]
  readAlikes:
    - Warm Bodies by Isaac Marion
    - Remarkably Bright Creatures by Shelby Van Pelt
    - Dungeon Crawler Carl by Matt Dinniman
  blurb: S.T., a foul-mouthed pet crow raised on television and Cheetos, suspects something is wrong when his owner's eyeball falls out. With a dim bloodhound named Dennis he sets out to free the pets of Seattle from their zombie households.

- title: Constance
  author: Matthew FitzSimmons
  authorCountry: United States
  year: 2021
  pages: 352
  language: en
  series: Constance
  position: 1
  reach: 2
  tags: [science-fiction, thriller, mystery, twisty, fast-paced, adult]
  places: [Washington DC, Virginia]
  periods: [the near future]
  subjects: [clones, mind uploading, identity, murder, conspiracy, memory]
  minAge: 15
  contentNotes: [violence, death, suicide]
  readAlikes:
    - Six Wakes by Mur Lafferty
    - The Echo Wife by Sarah Gailey
    - Upgrade by Blake Crouch
    - Altered Carbon by Richard K. Morgan
  blurb: Con D'Arcy goes for a routine backup of her mind and wakes as her own clone, eighteen months later. Her original is dead, having apparently married a stranger in the meantime. Con sets out to learn who killed her.

- title: The Deluge
  author: Stephen Markley
  authorCountry: United States
  year: 2023
  pages: 896
  language: en
  reach: 2
  tags: [science-fiction, literary, dark, tense, slow-paced, climate, adult]
  places: [United States]
  periods: [the near future]
  subjects: [climate fiction, activism, politics, terrorism, disasters, ensemble cast]
  minAge: 18
  heat: open-door
  contentNotes: [violence, addiction, death, suicide, child-death]
  readAlikes:
    - The Ministry for the Future by Kim Stanley Robinson
    - The Overstory by Richard Powers
    - Termination Shock by Neal Stephenson
    - American War by Omar El Akkad
  blurb: From 2013 to the 2040s, America burns, floods and fails to pass a bill. A blunt scientist, a famous activist, a cell of saboteurs, an advertising strategist and an Ohio addict each get a hand on events.

- title: The Annual Migration of Clouds
  author: Premee Mohamed
  authorCountry: Canada
  year: 2021
  pages: 168
  language: en
  series: The Annual Migration of Clouds
  position: 1
  reach: 2
  tags: [science-fiction, post-apocalyptic, reflective, slow-paced, climate, coming-of-age, adult]
  places: [Canada]
  periods: [the future]
  subjects: [life after collapse, mothers and daughters, fungi, community, novella, chronic illness]
  minAge: 15
  contentNotes: [serious-illness, death, animal-death]
  readAlikes:
    - Moon of the Crusted Snow by Waubgeshig Rice
    - Parable of the Sower by Octavia E. Butler
    - Station Eleven by Emily St. John Mandel
    - The Book of Koli by M.R. Carey
  blurb: In the ruins of an Alberta campus, Reid gets a letter admitting her to a university that nobody has ever seen. Her mother needs her at home. The hereditary fungus they share can steer its hosts, and may have a view too.

- title: The Punch Escrow
  author: Tal M. Klein
  authorCountry: United States
  year: 2017
  pages: 356
  language: en
  reach: 2
  tags: [science-fiction, thriller, funny, fast-paced, adult]
  places: [New York City, Costa Rica]
  periods: [the future]
  subjects: [identity, clones, megacorporations, on the run, footnotes, techno-thriller]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Dark Matter by Blake Crouch
    - Mickey7 by Edward Ashton
    - We Are Legion (We Are Bob) by Dennis E. Taylor
    - Ready Player One by Ernest Cline
  blurb: In 2147 Joel Byram is teleporting to Costa Rica to patch up his marriage when a bomb interrupts the process. Now there are two of him, which reveals how teleportation really works, and the company would like there to be one.

- title: Floating Hotel
  author: Grace Curtis
  authorCountry: England
  year: 2024
  pages: 304
  language: en
  reach: 2
  tags: [science-fiction, mystery, cosy, reflective, medium-paced, space, found-family, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [hotel, found family, ensemble cast, galactic empire, rebellion, spies]
  minAge: 15
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - The Spare Man by Mary Robinette Kowal
    - The Galaxy, and the Ground Within by Becky Chambers
    - Station Eternity by Mur Lafferty
  blurb: The Grand Abeona Hotel drifts from system to system, a little shabbier each year, staffed by people with reasons not to go home. One of those aboard is publishing rude truths about the Emperor, and his agents have checked in.

- title: The Infinite and the Divine
  author: Robert Rath
  authorCountry: United States
  year: 2020
  pages: 368
  language: en
  reach: 2
  tags: [science-fiction, space-opera, funny, medium-paced, aliens, war, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [immortality, robots, alien artefacts, dark comedy, banter, antihero]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - House of Suns by Alastair Reynolds
    - Gideon the Ninth by Tamsyn Muir
    - Excession by Iain M. Banks
    - Service Model by Adrian Tchaikovsky
  blurb: Trazyn collects things and Orikan foretells them, and the two immortal Necrons have loathed each other since they had skin. Their squabble over one relic runs for ten thousand years of Warhammer history, and is very hard on a nearby planet.

- title: Century Rain
  author: Alastair Reynolds
  authorCountry: Wales
  year: 2004
  pages: 512
  language: en
  reach: 2
  tags: [science-fiction, mystery, atmospheric, medium-paced, detective, space, adult]
  places: [Paris, outer space]
  periods: [the 1950s, the future]
  subjects: [noir, alternate history, private detective, archaeology, alien artefacts]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Spin by Robert Charles Wilson
    - The City & the City by China Miéville
    - Leviathan Wakes by James S.A. Corey
    - Pandora's Star by Peter F. Hamilton
  blurb: Verity Auger digs up Paris on an Earth killed by nanomachines. She is sent down a wormhole to another Paris, where it is 1959 and the war never happened, and a jazz-playing detective is looking into the death of her predecessor.

- title: Blue Remembered Earth
  author: Alastair Reynolds
  authorCountry: Wales
  year: 2012
  pages: 512
  language: en
  series: Poseidon's Children
  position: 1
  reach: 2
  tags: [science-fiction, hopeful, slow-paced, space, family, adult]
  places: [Africa, the Moon, Mars]
  periods: [the future]
  subjects: [family secrets, space exploration, hard science fiction, siblings, treasure hunt]
  minAge: 14
  contentNotes: [death, violence]
  readAlikes:
    - Red Mars by Kim Stanley Robinson
    - The Fountains of Paradise by Arthur C. Clarke
    - The Mountain in the Sea by Ray Nayler
    - Pandora's Star by Peter F. Hamilton
  blurb: In a peaceful century led by Africa, Geoffrey Akinya wants only to study elephants. Then his grandmother dies, and his cousins send him to the Moon to empty her safe-deposit box. It holds a spacesuit glove, the first of her clues.

- title: Diamond Dogs, Turquoise Days
  author: Alastair Reynolds
  authorCountry: Wales
  year: 2003
  pages: 240
  language: en
  reach: 2
  tags: [science-fiction, short-stories, dark, strange, medium-paced, aliens, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [alien artefacts, obsession, body horror, mathematics, the ocean, novella]
  minAge: 16
  contentNotes: [gore, violence, death]
  readAlikes:
    - Blindsight by Peter Watts
    - Solaris by Stanisław Lem
    - Roadside Picnic by Arkady Strugatsky
    - Walking to Aldebaran by Adrian Tchaikovsky
  blurb: Two novellas from the Revelation Space universe. In one, a team climbs an alien tower that sets a maths problem in each room and punishes errors with blades. In the other, outsiders come to a world whose ocean records the minds of swimmers.

- title: Hard to Be a God
  author: Arkady Strugatsky
  coAuthors: [Boris Strugatsky]
  authorCountry: Russia
  otherTitles:
    es: [Qué difícil es ser Dios]
    de: ["Es ist nicht leicht, ein Gott zu sein"]
    fr: [Il est difficile d'être un dieu]
  year: 1964
  pages: 246
  language: en
  reach: 2
  tags: [science-fiction, classics, dark, reflective, medium-paced, translated, adult]
  places: [another planet]
  periods: [the future]
  subjects: [ethics, dictatorship, secret identity, court intrigue, fascism, allegory]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Inversions by Iain M. Banks
    - The Left Hand of Darkness by Ursula K. Le Guin
    - Elder Race by Adrian Tchaikovsky
    - We by Yevgeny Zamyatin
  blurb: Anton, a historian from a communist Earth, lives as the nobleman Don Rumata on a medieval planet, under orders only to observe. The king's minister has begun killing everyone who can read, which the theory did not predict.

- title: Monday Starts on Saturday
  author: Arkady Strugatsky
  coAuthors: [Boris Strugatsky]
  authorCountry: Russia
  alsoKnownAs:
    - Monday Begins on Saturday by Arkady Strugatsky
  year: 1965
  pages: 256
  language: en
  reach: 2
  tags: [science-fiction, fantasy, satire, funny, medium-paced, magic, translated, adult]
  places: [Russia]
  periods: [the 1960s]
  subjects: [scientists, Slavic folklore, the Soviet Union, office life, absurd humour]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Master and Margarita by Mikhail Bulgakov
    - The Cyberiad by Stanisław Lem
    - Dirk Gently's Holistic Detective Agency by Douglas Adams
    - The Rise and Fall of D.O.D.O. by Neal Stephenson
  blurb: A Leningrad programmer picks up two hitchhikers and is recruited to a Soviet institute for the study of magic. It has a talking cat, a missing sofa, a director who is two people and the usual trouble with the administration.

- title: A Fall of Moondust
  author: Arthur C. Clarke
  authorCountry: England
  year: 1961
  pages: 224
  language: en
  reach: 2
  tags: [science-fiction, classics, tense, fast-paced, space, survival, adult]
  places: [the Moon]
  periods: [the future]
  subjects: [rescue, hard science fiction, engineering, disasters, race against time]
  minAge: 13
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Martian by Andy Weir
    - Artemis by Andy Weir
    - The Moon Is a Harsh Mistress by Robert A. Heinlein
    - Tau Zero by Poul Anderson
  blurb: A tourist boat sinks without trace in a lunar sea of fine dust. While engineers work out how to find it and reach it before the air and the heat become fatal, twenty-two people keep calm with cards and readings from a trashy novel.

- title: The Songs of Distant Earth
  author: Arthur C. Clarke
  authorCountry: England
  year: 1986
  pages: 256
  language: en
  reach: 2
  tags: [science-fiction, reflective, sad, slow-paced, space, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [space colony, utopia, culture clash, hard science fiction, doomed love, the ocean]
  minAge: 14
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Tau Zero by Poul Anderson
    - Aurora by Kim Stanley Robinson
    - To Be Taught, If Fortunate by Becky Chambers
    - Contact by Carl Sagan
  blurb: The last ship to leave Earth before the sun exploded stops at the easy-going island colony of Thalassa to take on ice. It carries a million sleepers and must go on. Some of the waking crew find reasons to stay.

- title: Cyteen
  author: C.J. Cherryh
  authorCountry: United States
  year: 1988
  pages: 680
  language: en
  reach: 2
  tags: [science-fiction, challenging, tense, slow-paced, coming-of-age, adult]
  places: [another planet]
  periods: [the future]
  subjects: [clones, political intrigue, psychology, genetic engineering, genius, power]
  prizes: [Hugo Award 1989]
  minAge: 17
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, death]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - Mirror Dance by Lois McMaster Bujold
    - Ancillary Justice by Ann Leckie
    - Brave New World by Aldous Huxley
  blurb: Ariane Emory, who designs people for a living and dominates the government, is found dead in her lab. Her family clones her and restages her childhood, griefs included, to get the same mind back. A young man she abused has to watch.

- title: Foreigner
  author: C.J. Cherryh
  authorCountry: United States
  year: 1994
  pages: 432
  language: en
  series: Foreigner
  position: 1
  reach: 2
  tags: [science-fiction, tense, reflective, slow-paced, aliens, court-intrigue, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [diplomacy, translation, culture clash, aliens, assassins, political intrigue]
  minAge: 14
  contentNotes: [violence, torture, death]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - The Left Hand of Darkness by Ursula K. Le Guin
    - Embassytown by China Miéville
    - Translation State by Ann Leckie
  blurb: Bren Cameron is the one human allowed among the atevi, who have fourteen words for betrayal and none for friendship. After an unlicensed attempt on his life, he is packed off to a mountain fortress to take tea with the ruler's grandmother.

- title: Glasshouse
  author: Charles Stross
  authorCountry: England
  year: 2006
  pages: 352
  language: en
  reach: 2
  tags: [science-fiction, thriller, twisty, medium-paced, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [posthumans, gender, human experiments, memory, suburbia, surveillance]
  minAge: 17
  heat: open-door
  contentNotes: [violence, sexual-violence, domestic-abuse, suicide]
  readAlikes:
    - Altered Carbon by Richard K. Morgan
    - The Quantum Thief by Hannu Rajaniemi
    - The Stepford Wives by Ira Levin
    - Permutation City by Greg Egan
  blurb: Robin has had his memory cut and someone is trying to kill him, so he hides in a sealed experiment recreating the dark ages of about 1950 to 2040. He wakes as a suburban housewife, with points awarded for conformity.

- title: Touch
  author: Claire North
  realNames: [Catherine Webb]
  authorCountry: England
  year: 2015
  pages: 432
  language: en
  reach: 2
  tags: [science-fiction, thriller, fantasy, tense, fast-paced, adult]
  places: [Europe]
  periods: [the present day]
  subjects: [possession, identity, immortality, cat and mouse, revenge]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Bone Clocks by David Mitchell
    - Wild Seed by Octavia E. Butler
    - Altered Carbon by Richard K. Morgan
    - Dark Matter by Blake Crouch
  blurb: Kepler moves from body to body by touch, and prides itself on leaving hosts better off. When a gunman in Istanbul makes a point of killing the woman it has just vacated, Kepler puts him on and goes to find out who sent him.

- title: Bellwether
  author: Connie Willis
  authorCountry: United States
  year: 1996
  pages: 256
  language: en
  reach: 2
  tags: [science-fiction, satire, funny, lighthearted, medium-paced, adult]
  places: [Colorado]
  periods: [the 1990s]
  subjects: [scientists, office life, romantic comedy, social satire, farm animals]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Lessons in Chemistry by Bonnie Garmus
    - Dirk Gently's Holistic Detective Agency by Douglas Adams
    - The Rosie Project by Graeme Simsion
    - Just One Damned Thing After Another by Jodi Taylor
  blurb: Sandra Foster studies where fads come from, when Management's forms allow. A parcel misdelivered by the world's worst office assistant leads her to a chaos theorist immune to fashion, and to joint custody of a flock of sheep.

- title: Passage
  author: Connie Willis
  authorCountry: United States
  year: 2001
  pages: 780
  language: en
  reach: 2
  tags: [science-fiction, emotional, sad, slow-paced, medicine, grief, adult]
  places: [Colorado]
  periods: [the present day]
  subjects: [death and dying, the brain, hospital, scientists, life after death, disasters]
  minAge: 15
  contentNotes: [death, serious-illness, violence]
  readAlikes:
    - Contact by Carl Sagan
    - Flowers for Algernon by Daniel Keyes
    - Recursion by Blake Crouch
    - The Sparrow by Mary Doria Russell
  blurb: Psychologist Joanna Lander collects near-death experiences in a maze of a hospital, dodging a colleague who supplies the angels. When she volunteers for a drug that simulates dying, she finds a corridor that she is sure she knows.

- title: Metro 2034
  author: Dmitry Glukhovsky
  authorCountry: Russia
  year: 2009
  pages: 320
  language: en
  series: Metro
  position: 2
  reach: 2
  tags: [science-fiction, post-apocalyptic, dark, atmospheric, medium-paced, survival, translated, adult]
  places: [Moscow]
  periods: [the near future]
  subjects: [underground, life after collapse, epidemics, storytelling, monsters]
  minAge: 16
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - Roadside Picnic by Arkady Strugatsky
    - Wool by Hugh Howey
    - A Canticle for Leibowitz by Walter M. Miller Jr.
    - The Passage by Justin Cronin
  blurb: The supply caravans have stopped reaching Sevastopolskaya station. A scarred killer called Hunter goes up the line to learn why, with an old man who wants a hero for his book and a girl who thinks that Hunter can be saved.

- title: Metro 2035
  author: Dmitry Glukhovsky
  authorCountry: Russia
  year: 2015
  pages: 500
  language: en
  series: Metro
  position: 3
  reach: 2
  tags: [science-fiction, post-apocalyptic, dark, tense, medium-paced, survival, translated, adult]
  places: [Moscow]
  periods: [the near future]
  subjects: [underground, life after collapse, conspiracy, propaganda, obsession]
  minAge: 18
  heat: open-door
  contentNotes: [violence, torture, sexual-violence, death]
  readAlikes:
    - Wool by Hugh Howey
    - Roadside Picnic by Arkady Strugatsky
    - 1984 by George Orwell
    - Dust by Hugh Howey
  blurb: Artyom keeps climbing to the poisoned surface with a radio, sure that he once heard another city. Everyone thinks he is mad. A rumour of a second listener takes him through every regime in the Metro, asking who gains from the silence.

- title: Quarantine
  author: Greg Egan
  authorCountry: Australia
  year: 1992
  pages: 256
  language: en
  reach: 2
  tags: [science-fiction, cyberpunk, challenging, twisty, medium-paced, detective, adult]
  places: [Australia]
  periods: [the future]
  subjects: [quantum physics, hard science fiction, private detective, free will, the nature of reality]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Blindsight by Peter Watts
    - Spin by Robert Charles Wilson
    - The Quantum Thief by Hannu Rajaniemi
    - Dark Matter by Blake Crouch
  blurb: Decades after something sealed the solar system in a bubble and put out the stars, a private investigator is hired to find a brain-damaged woman who vanished from a locked ward. The two facts are connected, by quantum mechanics.

- title: The Fractal Prince
  author: Hannu Rajaniemi
  authorCountry: Finland
  year: 2012
  pages: 320
  language: en
  series: Jean le Flambeur
  position: 2
  reach: 2
  tags: [science-fiction, challenging, strange, fast-paced, heist, adult]
  periods: [the far future]
  subjects: [posthumans, mind uploading, story within a story, thieves, djinn, desert]
  minAge: 16
  heat: open-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Accelerando by Charles Stross
    - Diaspora by Greg Egan
    - Ninefox Gambit by Yoon Ha Lee
    - Hyperion by Dan Simmons
  blurb: Jean le Flambeur's next theft takes him to Earth, where one city survives in a desert of feral code and a story can carry a mind into its listener. There Tawaddud, a politician's disgraced daughter, is looking into a death.

- title: The Causal Angel
  author: Hannu Rajaniemi
  authorCountry: Finland
  year: 2014
  pages: 304
  language: en
  series: Jean le Flambeur
  position: 3
  reach: 2
  tags: [science-fiction, space-opera, challenging, strange, fast-paced, heist, war, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [posthumans, quantum physics, thieves, space war, games]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Accelerando by Charles Stross
    - Diaspora by Greg Egan
    - Excession by Iain M. Banks
    - Ninefox Gambit by Yoon Ha Lee
  blurb: The solar system's godlike powers are at war, and Mieli has been taken in by the zoku of Saturn, who treat everything as a game. Jean means to get her back, and to steal a jewel that can rewrite reality while he is there.

- title: Sand
  author: Hugh Howey
  authorCountry: United States
  year: 2014
  pages: 336
  language: en
  series: The Sand Chronicles
  position: 1
  reach: 2
  tags: [science-fiction, post-apocalyptic, tense, fast-paced, family, survival, adult]
  places: [Colorado]
  periods: [the future]
  subjects: [desert, life after collapse, siblings, treasure hunt, survival]
  minAge: 16
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Water Knife by Paolo Bacigalupi
    - Metro 2033 by Dmitry Glukhovsky
    - Dune by Frank Herbert
    - The Book of Koli by M.R. Carey
  blurb: Colorado lies under hundreds of metres of dune, and divers swim down through it for salvage. Palmer is hired to find the lost city of Danvar by men who do not plan on his coming back. His scattered family has to pull together.

- title: A Symphony of Echoes
  author: Jodi Taylor
  authorCountry: England
  year: 2013
  pages: 320
  language: en
  series: The Chronicles of St Mary's
  position: 2
  reach: 2
  tags: [science-fiction, adventure, funny, fast-paced, time-travel, adult]
  places: [England, Scotland]
  subjects: [time travel, real historical figures, banter, found family, history]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - To Say Nothing of the Dog by Connie Willis
    - The Rise and Fall of D.O.D.O. by Neal Stephenson
    - The Eyre Affair by Jasper Fforde
    - The Ministry of Time by Kaliane Bradley
  blurb: Max and the historians of St Mary's go looking for Jack the Ripper and, unfortunately, find him. There are also dodos to rescue, and an urgent trip to Edinburgh, where Mary, Queen of Scots is about to get history wrong.

- title: A Second Chance
  author: Jodi Taylor
  authorCountry: England
  year: 2014
  pages: 336
  language: en
  series: The Chronicles of St Mary's
  position: 3
  reach: 2
  tags: [science-fiction, adventure, funny, emotional, fast-paced, time-travel, adult]
  places: [England, Turkey]
  subjects: [time travel, the Trojan War, grief, banter, history]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - Doomsday Book by Connie Willis
    - To Say Nothing of the Dog by Connie Willis
    - The Rise and Fall of D.O.D.O. by Neal Stephenson
    - The Ministry of Time by Kaliane Bradley
  blurb: "After a brush with Isaac Newton, Max gets the assignment she has always wanted: Troy, before and during its fall. The rule is that historians save nobody. It proves a hard one to keep, and Agincourt is still to come."

- title: The Kraken Wakes
  author: John Wyndham
  authorCountry: England
  alsoKnownAs:
    - Out of the Deeps by John Wyndham
  year: 1953
  pages: 240
  language: en
  reach: 2
  tags: [science-fiction, classics, post-apocalyptic, tense, slow-paced, aliens, adult]
  places: [England]
  periods: [the 1950s]
  subjects: [alien invasion, the ocean, journalists, disasters, the end of the world]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - The War of the Worlds by H.G. Wells
    - The Swarm by Frank Schätzing
    - The Drowned World by J.G. Ballard
  blurb: Two radio journalists on honeymoon see fireballs drop into the sea. Over the years ships vanish, things crawl up beaches to collect people and the ice caps start to melt, while governments blame each other and urge calm.

- title: Chocky
  author: John Wyndham
  authorCountry: England
  year: 1968
  pages: 160
  language: en
  reach: 2
  tags: [science-fiction, classics, reflective, medium-paced, aliens, family, adult]
  places: [England]
  periods: [the 1960s]
  subjects: [first contact, fathers and sons, childhood, psychic powers, adoption]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Childhood's End by Arthur C. Clarke
    - Flowers for Algernon by Daniel Keyes
    - Beautyland by Marie-Helene Bertino
    - Contact by Carl Sagan
  blurb: Matthew is rather old for an imaginary friend, and this one wants to know why there are two sexes and finds the family car laughable. When he starts counting in binary and swims without having learnt, his father takes notes.

- title: The Years of Rice and Salt
  author: Kim Stanley Robinson
  authorCountry: United States
  year: 2002
  pages: 672
  language: en
  reach: 2
  tags: [science-fiction, historical-fiction, reflective, slow-paced, adult]
  places: [China]
  subjects: [alternate history, reincarnation, Islam, Buddhism, history of science, world history]
  minAge: 16
  contentNotes: [violence, death, child-abuse]
  readAlikes:
    - Cloud Atlas by David Mitchell
    - The Man in the High Castle by Philip K. Dick
    - Anathem by Neal Stephenson
    - Cloud Cuckoo Land by Anthony Doerr
  blurb: The Black Death kills nearly everyone in Europe, and the next seven centuries belong to China, Islam, India and the Iroquois. The same few souls are reborn through all of it, meeting between lives to complain about progress.

- title: Lagoon
  author: Nnedi Okorafor
  authorCountry: United States
  year: 2014
  pages: 320
  language: en
  reach: 2
  tags: [science-fiction, strange, fast-paced, aliens, mythology, adult]
  places: [Lagos]
  periods: [the present day]
  subjects: [first contact, African mythology, the ocean, city life, ensemble cast]
  minAge: 16
  contentNotes: [violence, domestic-abuse, homophobia, death]
  readAlikes:
    - Rosewater by Tade Thompson
    - The Lesson by Cadwell Turnbull
    - Dawn by Octavia E. Butler
    - Childhood's End by Arthur C. Clarke
  blurb: Aliens land in the water off Lagos, and a wave collects a marine biologist, a soldier and a Ghanaian rapper. They return with a shapeshifting ambassador, whom the city at once tries to convert, kidnap and put online.

- title: Mind of My Mind
  author: Octavia E. Butler
  authorCountry: United States
  year: 1977
  pages: 224
  language: en
  series: Patternist
  position: 2
  reach: 2
  tags: [science-fiction, dark, tense, medium-paced, race, family, adult]
  places: [California]
  periods: [the 1970s]
  subjects: [psychic powers, power, immortality, fathers and daughters, community]
  minAge: 17
  heat: closed-door
  contentNotes: [violence, child-abuse, domestic-abuse, suicide, death]
  readAlikes:
    - The Power by Naomi Alderman
    - The Chrysalids by John Wyndham
    - The Fifth Season by N.K. Jemisin
    - The Midwich Cuckoos by John Wyndham
  blurb: For four thousand years Doro has bred humans for psychic talent, and mostly got wrecks. His daughter Mary, raised poor in California, comes of age with other telepaths tethered to her mind. He has succeeded, and does not care for it.

- title: Clay's Ark
  author: Octavia E. Butler
  authorCountry: United States
  year: 1984
  pages: 224
  language: en
  series: Patternist
  position: 3
  reach: 2
  tags: [science-fiction, horror, dark, tense, fast-paced, aliens, survival, adult]
  places: [California]
  periods: [the near future]
  subjects: [epidemics, kidnapping, desert, what makes us human, body horror]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, death, serious-illness, child-abuse]
  readAlikes:
    - I Am Legend by Richard Matheson
    - The Andromeda Strain by Michael Crichton
    - The Girl with All the Gifts by M.R. Carey
    - Under the Skin by Michel Faber
  blurb: A doctor and his twin daughters are seized on a Mojave road and taken to a ranch of gaunt, very strong people. They carry an organism from another star that compels them to spread it, and are trying to do so slowly.

- title: Patternmaster
  author: Octavia E. Butler
  authorCountry: United States
  year: 1976
  pages: 208
  language: en
  series: Patternist
  position: 4
  reach: 2
  tags: [science-fiction, dark, medium-paced, adult]
  periods: [the far future]
  subjects: [psychic powers, succession struggle, brothers, slavery, power]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Chrysalids by John Wyndham
    - The Fifth Season by N.K. Jemisin
    - Lord of Light by Roger Zelazny
    - Dreamsnake by Vonda N. McIntyre
  blurb: Telepaths rule, ordinary people are their property and diseased Clayarks roam between the estates. Teray leaves school to find that he is a son of the dying Patternmaster, and that his elder brother wants him leashed or dead.

- title: Starfish
  author: Peter Watts
  authorCountry: Canada
  year: 1999
  pages: 320
  language: en
  series: Rifters
  position: 1
  reach: 2
  tags: [science-fiction, dark, atmospheric, medium-paced, adult]
  places: [at sea]
  periods: [the near future]
  subjects: [the ocean, hard science fiction, trauma, cyborgs, microbes, megacorporations]
  minAge: 18
  contentNotes: [child-abuse, sexual-violence, violence, death]
  readAlikes:
    - Sphere by Michael Crichton
    - The Swarm by Frank Schätzing
    - The Luminous Dead by Caitlin Starling
    - The Mountain in the Sea by Ray Nayler
  blurb: To staff a power station on the Pacific floor, a company rebuilds people to breathe seawater, choosing the abused and their abusers because they are used to pressure. Lenie Clarke likes it down there. Something older lives in the vents.

- title: Martian Time-Slip
  author: Philip K. Dick
  authorCountry: United States
  year: 1964
  pages: 240
  language: en
  reach: 2
  tags: [science-fiction, classics, strange, dark, medium-paced, mental-health, adult]
  places: [Mars]
  periods: [the future]
  subjects: [madness, the nature of reality, space colony, autism, corruption]
  minAge: 16
  contentNotes: [suicide, racism, death]
  readAlikes:
    - The Martian Chronicles by Ray Bradbury
    - The Lathe of Heaven by Ursula K. Le Guin
    - Solaris by Stanisław Lem
    - Slaughterhouse-Five by Kurt Vonnegut
  blurb: On a dusty, suburban Mars, the boss of the water workers' union hears that a mute boy may see the future, and thinks of land deals. He hires a repairman with a history of schizophrenia to get through to him. The boy sees only decay.

- title: Time Out of Joint
  author: Philip K. Dick
  authorCountry: United States
  year: 1959
  pages: 224
  language: en
  reach: 2
  tags: [science-fiction, classics, strange, twisty, medium-paced, adult]
  places: [United States]
  subjects: [the nature of reality, conspiracy, suburbia, codes and puzzles, small town]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Pines by Blake Crouch
    - The Lathe of Heaven by Ursula K. Le Guin
    - The Stepford Wives by Ira Levin
    - The Ferryman by Justin Cronin
  blurb: It is 1959, and Ragle Gumm makes his living by winning the same newspaper contest every day. Then a soft-drink stand dissolves in front of him, leaving a slip of paper that says SOFT-DRINK STAND. He tries to leave town.

- title: Dhalgren
  author: Samuel R. Delany
  authorCountry: United States
  year: 1975
  pages: 816
  language: en
  reach: 2
  tags: [science-fiction, literary, strange, challenging, slow-paced, lgbtq, race, adult]
  places: [United States]
  subjects: [experimental form, city life, bisexuality, poets, metafiction, sex and desire]
  minAge: 18
  heat: explicit
  contentNotes: [violence, sexual-violence, child-abuse, racism, death]
  readAlikes:
    - House of Leaves by Mark Z. Danielewski
    - Gravity's Rainbow by Thomas Pynchon
    - Annihilation by Jeff VanderMeer
    - Roadside Picnic by Arkady Strugatsky
  blurb: Something has happened to Bellona, a Midwestern city where fires burn without spreading and a second moon appears. A drifter with one sandal and no name walks in, and finds a notebook that seems to contain this book.

- title: Nova
  author: Samuel R. Delany
  authorCountry: United States
  year: 1968
  pages: 256
  language: en
  reach: 2
  tags: [science-fiction, space-opera, classics, atmospheric, medium-paced, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [quest, obsession, spaceship crew, cyborgs, revenge, music]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Stars My Destination by Alfred Bester
    - Hyperion by Dan Simmons
    - Neuromancer by William Gibson
    - Consider Phlebas by Iain M. Banks
  blurb: Captain Lorq Von Ray means to ruin a rival dynasty by flying through an exploding star and scooping out seven tons of the rarest fuel there is. His crew includes a Romani musician and a man making notes for a novel.

- title: The Cyberiad
  author: Stanisław Lem
  authorCountry: Poland
  otherTitles:
    pl: [Cyberiada]
    es: [Ciberíada]
    de: [Kyberiade]
    fr: [La Cybériade]
  year: 1965
  pages: 304
  language: en
  reach: 2
  tags: [science-fiction, short-stories, satire, funny, medium-paced, artificial-intelligence, translated, adult]
  places: [outer space]
  subjects: [robots, fable, wordplay, inventions, linked stories, absurd humour]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Hitchhiker's Guide to the Galaxy by Douglas Adams
    - Exhalation by Ted Chiang
    - The Sirens of Titan by Kurt Vonnegut
    - Service Model by Adrian Tchaikovsky
  blurb: Trurl and Klapaucius are robots who can build anything, and do, mostly to annoy each other. Their works include an electronic poet, a machine that makes whatever begins with N and one that insists two and two are seven.

- title: His Master's Voice
  author: Stanisław Lem
  authorCountry: Poland
  otherTitles:
    pl: [Głos Pana]
    de: [Die Stimme des Herrn]
    fr: [La Voix du maître]
  year: 1968
  pages: 208
  language: en
  reach: 2
  tags: [science-fiction, classics, challenging, reflective, slow-paced, aliens, translated, adult]
  places: [United States]
  periods: [the Cold War]
  subjects: [first contact, scientists, philosophy, codes and puzzles, mathematics]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Contact by Carl Sagan
    - Blindsight by Peter Watts
    - The Three-Body Problem by Cixin Liu
    - Roadside Picnic by Arkady Strugatsky
  blurb: A repeating pattern is found in neutrinos from space, and the Pentagon shuts hundreds of scientists in the desert to read it. A sardonic mathematician recalls how each found his own ideas there, and how some found a possible weapon.

- title: The Futurological Congress
  author: Stanisław Lem
  authorCountry: Poland
  otherTitles:
    pl: [Kongres futurologiczny]
    de: [Der futurologische Kongreß]
    fr: [Le Congrès de futurologie]
  year: 1971
  pages: 160
  language: en
  reach: 2
  tags: [science-fiction, satire, dystopian, funny, strange, fast-paced, translated, adult]
  places: [Costa Rica]
  periods: [the future]
  subjects: [drugs, the nature of reality, dystopia, absurd humour, wordplay]
  minAge: 15
  contentNotes: [violence]
  readAlikes:
    - Ubik by Philip K. Dick
    - Brave New World by Aldous Huxley
    - The Three Stigmata of Palmer Eldritch by Philip K. Dick
    - Cat's Cradle by Kurt Vonnegut
  blurb: Ijon Tichy is at a conference in the Costa Rica Hilton when the government puts down a revolt with benevolence drugs. He wakes in 2039, in a prosperous world with a pill for everything, and wonders why everyone is out of breath.

- title: Rocannon's World
  author: Ursula K. Le Guin
  authorCountry: United States
  year: 1966
  pages: 144
  language: en
  reach: 2
  tags: [science-fiction, fantasy, adventure, atmospheric, medium-paced, aliens, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [quest, anthropology, journey, psychic powers, myth and legend]
  minAge: 13
  contentNotes: [violence, death]
  readAlikes:
    - Elder Race by Adrian Tchaikovsky
    - Hard to Be a God by Arkady Strugatsky
    - Out of the Silent Planet by C.S. Lewis
    - Lord of Light by Roger Zelazny
  blurb: Rebels destroy an ethnologist's ship and colleagues, stranding him on a world of swords and castles. To warn his own people he must reach the enemy's transmitter, half a planet away, on the back of a flying cat.

- title: The Telling
  author: Ursula K. Le Guin
  authorCountry: United States
  year: 2000
  pages: 264
  language: en
  reach: 2
  tags: [science-fiction, reflective, slow-paced, books, lgbtq, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [censorship, storytelling, anthropology, religion, mountains, grief]
  minAge: 14
  contentNotes: [death, homophobia]
  readAlikes:
    - A Memory Called Empire by Arkady Martine
    - Fahrenheit 451 by Ray Bradbury
    - A Psalm for the Wild-Built by Becky Chambers
    - Embassytown by China Miéville
  blurb: Sutty studies Aka's literature, and arrives after the long voyage to find that it has all been pulped in the name of progress. Allowed upriver at last, with an official on her heels, she meets people who still remember it.

- title: The Fifth Head of Cerberus
  author: Gene Wolfe
  authorCountry: United States
  year: 1972
  pages: 256
  language: en
  reach: 2
  tags: [science-fiction, literary, challenging, strange, slow-paced, aliens, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [clones, colonialism, identity, unreliable narrator, linked stories, shapeshifters]
  minAge: 16
  contentNotes: [child-abuse, violence, death]
  readAlikes:
    - The Left Hand of Darkness by Ursula K. Le Guin
    - Solaris by Stanisław Lem
    - Embassytown by China Miéville
    - The Word for World Is Forest by Ursula K. Le Guin
  blurb: Twin planets were settled by the French, who wiped out the shapeshifting natives, unless it was the other way round. The evidence is a memoir of boyhood in a brothel, a folk story and a prisoner's file, read out of order.

- title: City
  author: Clifford D. Simak
  authorCountry: United States
  year: 1952
  pages: 256
  language: en
  reach: 2
  tags: [science-fiction, classics, reflective, sad, slow-paced, animals, adult]
  periods: [the far future]
  subjects: [dogs, robots, linked stories, talking animals, posthumans, family saga]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Martian Chronicles by Ray Bradbury
    - A Canticle for Leibowitz by Walter M. Miller Jr.
    - Childhood's End by Arthur C. Clarke
    - Children of Time by Adrian Tchaikovsky
  blurb: These are the stories that dogs tell round the fire, with notes by scholars who doubt that Man existed. They follow the Webster family and their robot butler, Jenkins, as people leave first the cities and then the Earth.

- title: The Sheep Look Up
  author: John Brunner
  authorCountry: England
  year: 1972
  pages: 400
  language: en
  reach: 2
  tags: [science-fiction, dystopian, dark, challenging, medium-paced, climate, adult]
  places: [United States]
  periods: [the near future]
  subjects: [the environment, dystopia, activism, ensemble cast, fragments, consumerism]
  minAge: 17
  contentNotes: [violence, death, child-death, racism, serious-illness]
  readAlikes:
    - The Ministry for the Future by Kim Stanley Robinson
    - Parable of the Sower by Octavia E. Butler
    - The Deluge by Stephen Markley
    - Oryx and Crake by Margaret Atwood
  blurb: A year in an America where people wear filter masks, the tap water has no-drink days and the president deals in one-liners. Food aid drives its recipients mad, and the ecologist in whose name rebels act is working as a dustman.

- title: The Drowned World
  author: J.G. Ballard
  authorCountry: England
  year: 1962
  pages: 176
  language: en
  reach: 2
  tags: [science-fiction, post-apocalyptic, classics, atmospheric, strange, slow-paced, climate, adult]
  places: [London]
  periods: [the future]
  subjects: [climate fiction, dreams, jungle, life after collapse, madness]
  minAge: 15
  contentNotes: [violence, racism, death]
  readAlikes:
    - Annihilation by Jeff VanderMeer
    - Heart of Darkness by Joseph Conrad
    - The Day of the Triffids by John Wyndham
    - Roadside Picnic by Arkady Strugatsky
  blurb: London is a tropical lagoon with iguanas in the office blocks, and biologist Robert Kerans has a suite at the Ritz. Ordered north, he stays, drawn by dreams of a Triassic sun. Then a looter in a white suit arrives with alligators.

- title: Star Maker
  author: Olaf Stapledon
  authorCountry: England
  otherTitles:
    es: [Hacedor de estrellas]
  year: 1937
  pages: 272
  language: en
  reach: 2
  tags: [science-fiction, classics, challenging, reflective, slow-paced, space, aliens, adult]
  places: [outer space]
  subjects: [cosmology, aliens, the meaning of life, evolution, spirituality, philosophy]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Childhood's End by Arthur C. Clarke
    - Diaspora by Greg Egan
    - Death's End by Cixin Liu
    - Tau Zero by Poul Anderson
  blurb: A man sitting on a suburban hill one night finds his mind leaving the Earth. Joining with others, he tours living ships, symbiotic civilisations and conscious stars in search of whoever made it all, who proves not to be kind.

- title: The Female Man
  author: Joanna Russ
  authorCountry: United States
  year: 1975
  pages: 224
  language: en
  reach: 2
  tags: [science-fiction, classics, satire, challenging, medium-paced, feminism, lgbtq, adult]
  subjects: [feminism, parallel worlds, utopia, gender, experimental form, female rage]
  minAge: 17
  heat: open-door
  contentNotes: [violence, homophobia]
  readAlikes:
    - The Left Hand of Darkness by Ursula K. Le Guin
    - The Power by Naomi Alderman
    - Woman on the Edge of Time by Marge Piercy
    - The Handmaid's Tale by Margaret Atwood
  blurb: "Four versions of one woman meet: Joanna from 1969, Jeannine from a Depression that never ended, Janet from a world with no men, and Jael, who has steel teeth and a war to win. Janet is taken to a party, with results."

- title: Her Smoke Rose Up Forever
  author: James Tiptree Jr.
  realNames: [Alice Sheldon]
  authorCountry: United States
  year: 1990
  pages: 520
  language: en
  reach: 2
  tags: [science-fiction, short-stories, dark, sad, medium-paced, feminism, aliens, adult]
  subjects: [gender, aliens, mortality, sex and desire, the end of the world, feminism]
  minAge: 17
  contentNotes: [sexual-violence, violence, suicide, death]
  readAlikes:
    - Bloodchild and Other Stories by Octavia E. Butler
    - Stories of Your Life and Others by Ted Chiang
    - The Left Hand of Darkness by Ursula K. Le Guin
    - Burning Chrome by William Gibson
  blurb: Eighteen stories about sex and death by a former CIA analyst who wrote as a man. Lost astronauts come home to an Earth that has no use for them, two women prefer to leave with aliens, and someone treats humanity as a pest.

- title: Where Late the Sweet Birds Sang
  author: Kate Wilhelm
  authorCountry: United States
  year: 1976
  pages: 256
  language: en
  reach: 2
  tags: [science-fiction, post-apocalyptic, reflective, sad, medium-paced, adult]
  places: [Virginia]
  periods: [the future]
  subjects: [clones, life after collapse, identity, infertility, creativity, outsider]
  prizes: [Hugo Award 1977]
  minAge: 16
  heat: closed-door
  contentNotes: [death, sexual-violence]
  readAlikes:
    - Earth Abides by George R. Stewart
    - The Chrysalids by John Wyndham
    - Brave New World by Aldous Huxley
    - Never Let Me Go by Kazuo Ishiguro
  blurb: As the world goes barren, a rich Virginia family builds a lab in its valley and clones itself, as a stopgap. The clones, who are never lonely, see no reason to go back. Then one returns from a river journey wanting to be by herself.

- title: Dreamsnake
  author: Vonda N. McIntyre
  authorCountry: United States
  year: 1978
  pages: 320
  language: en
  reach: 2
  tags: [science-fiction, post-apocalyptic, hopeful, atmospheric, medium-paced, medicine, adult]
  periods: [the far future]
  subjects: [quest, doctors and nurses, desert, life after collapse, strong heroine, adoption]
  prizes: [Hugo Award 1979, Nebula Award 1978]
  minAge: 16
  heat: closed-door
  contentNotes: [child-abuse, sexual-violence, animal-death, addiction, death]
  readAlikes:
    - Parable of the Sower by Octavia E. Butler
    - A Canticle for Leibowitz by Walter M. Miller Jr.
    - The Left Hand of Darkness by Ursula K. Le Guin
    - Remote Control by Nnedi Okorafor
  blurb: Long after a nuclear war, a healer called Snake treats the sick with altered venom. Frightened desert people kill the one serpent she cannot replace, the alien kind that eases dying, and she sets out to find another.

- title: Woman on the Edge of Time
  author: Marge Piercy
  authorCountry: United States
  year: 1976
  pages: 384
  language: en
  reach: 2
  tags: [science-fiction, classics, dark, reflective, slow-paced, feminism, time-travel, mental-health, adult]
  places: [New York City, Massachusetts]
  periods: [the 1970s, the future]
  subjects: [utopia, asylum, feminism, time travel, Latino lives, human experiments]
  minAge: 17
  contentNotes: [violence, domestic-abuse, racism, suicide, child-abuse]
  readAlikes:
    - The Dispossessed by Ursula K. Le Guin
    - Kindred by Octavia E. Butler
    - The Handmaid's Tale by Margaret Atwood
    - One Flew Over the Cuckoo's Nest by Ken Kesey
  blurb: Connie Ramos hits her niece's pimp and is committed to a New York mental hospital. From the ward she visits a gentle, equal village in 2137, whose existence is not assured. The doctors have picked her for a brain implant.

- title: Grass
  author: Sheri S. Tepper
  authorCountry: United States
  year: 1989
  pages: 480
  language: en
  series: Arbai
  position: 1
  reach: 2
  tags: [science-fiction, strange, atmospheric, slow-paced, aliens, feminism, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [aliens, epidemics, aristocracy, faith and doubt, horses, troubled marriage]
  minAge: 16
  contentNotes: [violence, death, sexual-violence, animal-death]
  readAlikes:
    - The Sparrow by Mary Doria Russell
    - Speaker for the Dead by Orson Scott Card
    - Dune by Frank Herbert
    - Hyperion by Dan Simmons
  blurb: A plague has reached every world but Grass, whose aristocrats care only for the hunt. Marjorie Westriding, a fine horsewoman, is sent to win them over. The mounts are not horses, and the riders do not seem to be in charge.

- title: Ammonite
  author: Nicola Griffith
  authorCountry: England
  year: 1992
  pages: 400
  language: en
  reach: 2
  tags: [science-fiction, reflective, atmospheric, slow-paced, lgbtq, feminism, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [anthropology, sapphic love, space colony, epidemics, self-discovery]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - The Left Hand of Darkness by Ursula K. Le Guin
    - Dawn by Octavia E. Butler
    - Semiosis by Sue Burke
    - The Stars Are Legion by Kameron Hurley
  blurb: A virus on the planet Jeep kills all men and some women, yet its old colonists go on having daughters. Anthropologist Marghe Taishan is sent down to test a vaccine for the Company, and rides north alone with winter coming.

- title: China Mountain Zhang
  author: Maureen F. McHugh
  authorCountry: United States
  year: 1992
  pages: 320
  language: en
  reach: 2
  tags: [science-fiction, literary, reflective, slow-paced, lgbtq, adult]
  places: [New York City, China, Mars]
  periods: [the future]
  subjects: [gay love, slice of life, communism, identity, linked stories, engineering]
  minAge: 16
  heat: closed-door
  contentNotes: [homophobia, suicide, sexual-violence]
  readAlikes:
    - The Dispossessed by Ursula K. Le Guin
    - Record of a Spaceborn Few by Becky Chambers
    - The Windup Girl by Paolo Bacigalupi
    - How High We Go in the Dark by Sequoia Nagamatsu
  blurb: China leads the world and America has had its revolution. Zhang, a Brooklyn construction worker, is gay and less Chinese than he looks, and must hide both. He overthrows nothing, and slowly works out how to have a life.

- title: Blood Music
  author: Greg Bear
  authorCountry: United States
  year: 1985
  pages: 272
  language: en
  reach: 2
  tags: [science-fiction, strange, tense, medium-paced, adult]
  places: [California, New York City]
  subjects: [genetic engineering, microbes, posthumans, hard science fiction, consciousness, the end of the world]
  minAge: 16
  contentNotes: [death, gore]
  readAlikes:
    - Childhood's End by Arthur C. Clarke
    - Prey by Michael Crichton
    - The Andromeda Strain by Michael Crichton
    - Permutation City by Greg Egan
  blurb: Told to destroy his unauthorised thinking cells, Vergil Ulam injects them and walks out of the lab. They fix his eyesight and straighten his back. Then they work out that there is a world beyond Vergil.

- title: Dragon's Egg
  author: Robert L. Forward
  authorCountry: United States
  year: 1980
  pages: 352
  language: en
  series: Cheela
  position: 1
  reach: 2
  tags: [science-fiction, informative, hopeful, medium-paced, aliens, space, adult]
  places: [outer space]
  periods: [the near future]
  subjects: [hard science fiction, first contact, physics, evolution, aliens]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Children of Time by Adrian Tchaikovsky
    - Project Hail Mary by Andy Weir
    - A Deepness in the Sky by Vernor Vinge
    - Tau Zero by Poul Anderson
  blurb: The cheela are the size of sesame seeds, live on a neutron star and run a million times faster than we do. A human ship arrives in orbit while they are still primitive, and starts sending lessons. It is not the teacher for long.

- title: Inverted World
  author: Christopher Priest
  authorCountry: England
  otherTitles:
    fr: [Le Monde inverti]
  year: 1974
  pages: 320
  language: en
  reach: 2
  tags: [science-fiction, strange, twisty, medium-paced, coming-of-age, adult]
  periods: [the future]
  subjects: [the nature of reality, hard science fiction, twist ending, engineering, coming of age]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Wool by Hugh Howey
    - The City & the City by China Miéville
    - Non-Stop by Brian Aldiss
    - Tau Zero by Poul Anderson
  blurb: Helward Mann has reached the age of six hundred and fifty miles, and joins the guilds that winch his city along on rails, taking up the track behind it. It must never stop. To learn why, he is sent on an errand to the south.

- title: Riddley Walker
  author: Russell Hoban
  authorCountry: United States
  year: 1980
  pages: 256
  language: en
  reach: 2
  tags: [science-fiction, post-apocalyptic, literary, challenging, strange, slow-paced, coming-of-age, adult]
  places: [England]
  periods: [the far future]
  subjects: [life after collapse, language, myth and legend, storytelling, experimental form, nuclear weapons]
  minAge: 16
  contentNotes: [violence, death, torture, sexual-violence]
  readAlikes:
    - A Canticle for Leibowitz by Walter M. Miller Jr.
    - A Clockwork Orange by Anthony Burgess
    - The Book of Koli by M.R. Carey
    - Cloud Atlas by David Mitchell
  blurb: Two thousand years after the bombs, Kent is back in the Iron Age and the government tours as a puppet show. Riddley, twelve, writes in what is left of English about running with wild dogs, and men close to rediscovering gunpowder.

- title: The Man Who Fell to Earth
  author: Walter Tevis
  authorCountry: United States
  year: 1963
  pages: 208
  language: en
  reach: 2
  tags: [science-fiction, classics, sad, reflective, medium-paced, aliens, adult]
  places: [Kentucky]
  subjects: [alienation, alcoholism, loneliness, aliens, inventions, outsider]
  minAge: 15
  contentNotes: [addiction]
  readAlikes:
    - Stranger in a Strange Land by Robert A. Heinlein
    - Flowers for Algernon by Daniel Keyes
    - Under the Skin by Michel Faber
    - Beautyland by Marie-Helene Bertino
  blurb: Thomas Jerome Newton lands in Kentucky with hollow bones and a set of patents, meaning to earn enough to build a ship for the last of his people. He has studied humanity on television. It did not prepare him for gin.

- title: Mockingbird
  author: Walter Tevis
  authorCountry: United States
  year: 1980
  pages: 288
  language: en
  reach: 2
  tags: [science-fiction, dystopian, sad, hopeful, medium-paced, books, artificial-intelligence, adult]
  places: [New York City]
  periods: [the future]
  subjects: [books and reading, robots, dystopia, love, loneliness]
  minAge: 16
  heat: closed-door
  contentNotes: [suicide, addiction]
  readAlikes:
    - Fahrenheit 451 by Ray Bradbury
    - Brave New World by Aldous Huxley
    - Do Androids Dream of Electric Sheep? by Philip K. Dick
    - Service Model by Adrian Tchaikovsky
  blurb: Robots run a New York where the people are drugged, childless and illiterate, and the best of the robots wants only to jump off the Empire State Building. Then a man turns up who has taught himself to read.

- title: I Have No Mouth, and I Must Scream
  author: Harlan Ellison
  authorCountry: United States
  year: 1967
  pages: 176
  language: en
  reach: 3
  tags: [science-fiction, horror, short-stories, dark, fast-paced, artificial-intelligence, adult]
  periods: [the future]
  subjects: [artificial intelligence, body horror, the end of the world, psychological horror, revenge]
  minAge: 18
  contentNotes: [torture, sexual-violence, violence, gore, death]
  readAlikes:
    - Blindsight by Peter Watts
    - Tender Is the Flesh by Agustina Bazterrica
    - The Illustrated Man by Ray Bradbury
    - There Is No Antimemetics Division by qntm
  blurb: A war computer has killed everyone except five people, whom it has kept alive for 109 years in order to hurt them. They have heard that there is tinned food in the ice caverns. Six more stories follow, none of them soothing.

- title: Non-Stop
  author: Brian Aldiss
  authorCountry: England
  alsoKnownAs:
    - Starship by Brian Aldiss
  year: 1958
  pages: 256
  language: en
  reach: 2
  tags: [science-fiction, classics, adventure, twisty, medium-paced, space, adult]
  places: [outer space]
  periods: [the far future]
  subjects: [generation ship, quest, jungle, twist ending, life after collapse]
  minAge: 14
  heat: none
  contentNotes: [violence, death]
  readAlikes:
    - Wool by Hugh Howey
    - Children of Time by Adrian Tchaikovsky
    - Aurora by Kim Stanley Robinson
    - The City and the Stars by Arthur C. Clarke
  blurb: Roy Complain hunts pigs in the overgrown corridors of Quarters, where his tribe has always lived. A disreputable priest with a diagram persuades him that the world is a vessel, and that somewhere Forwards there must be a captain.

- title: The Death of Grass
  author: John Christopher
  realNames: [Sam Youd]
  authorCountry: England
  alsoKnownAs:
    - No Blade of Grass by John Christopher
  year: 1956
  pages: 208
  language: en
  reach: 2
  tags: [science-fiction, post-apocalyptic, classics, dark, tense, fast-paced, survival, adult]
  places: [England]
  periods: [the 1950s]
  subjects: [the end of the world, survival, journey, brothers, ethics, farming]
  minAge: 16
  contentNotes: [violence, sexual-violence, death]
  readAlikes:
    - The Day of the Triffids by John Wyndham
    - The Road by Cormac McCarthy
    - Lord of the Flies by William Golding
    - On the Beach by Nevil Shute
  blurb: A virus kills every grass, including wheat and rice, and the British are sure that they will behave better than Asia did. John Custance leaves London for his brother's potato farm in the north. Within days he is shooting people.

- title: The Machine Stops
  author: E.M. Forster
  authorCountry: England
  year: 1909
  pages: 48
  language: en
  reach: 2
  tags: [science-fiction, dystopian, classics, reflective, medium-paced, adult]
  periods: [the far future]
  subjects: [dystopia, technology, underground, mothers and sons, the internet, novella]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - We by Yevgeny Zamyatin
    - Brave New World by Aldous Huxley
    - The Time Machine by H.G. Wells
    - Wool by Hugh Howey
  blurb: Vashti lives alone in a cell underground, where buttons bring food and she lectures by screen to thousands of friends. Her son makes the indecent request that she visit. He has been outside, and he thinks the Machine is failing.

- title: The Speed of Dark
  author: Elizabeth Moon
  authorCountry: United States
  year: 2002
  pages: 368
  language: en
  reach: 2
  tags: [science-fiction, reflective, emotional, slow-paced, adult]
  places: [United States]
  periods: [the near future]
  subjects: [autism, identity, ethics, neurodiversity, office life, disability]
  prizes: [Nebula Award 2003]
  minAge: 14
  heat: none
  contentNotes: [violence]
  readAlikes:
    - Flowers for Algernon by Daniel Keyes
    - The Curious Incident of the Dog in the Night-Time by Mark Haddon
    - Klara and the Sun by Kazuo Ishiguro
    - Lock In by John Scalzi
  blurb: Lou Arrendale is autistic, good at his job and fond of a woman in his fencing class. A new manager wants his whole section to take an experimental cure. Lou reads up on the brain, to learn who would be there afterwards.

- title: Remnant Population
  author: Elizabeth Moon
  authorCountry: United States
  year: 1996
  pages: 336
  language: en
  reach: 2
  tags: [science-fiction, reflective, hopeful, slow-paced, aliens, survival, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [older protagonist, first contact, old age, space colony, gardening]
  minAge: 14
  contentNotes: [death, violence]
  readAlikes:
    - Semiosis by Sue Burke
    - The Word for World Is Forest by Ursula K. Le Guin
    - Fuzzy Nation by John Scalzi
    - A Psalm for the Wild-Built by Becky Chambers
  blurb: When the company evacuates its failed colony, seventy-year-old Ofelia hides in the woods, and at last has her garden and nobody telling her what to wear. The planet was supposed to have no intelligent life. It comes to call.

- title: Eifelheim
  author: Michael Flynn
  authorCountry: United States
  year: 2006
  pages: 320
  language: en
  reach: 2
  tags: [science-fiction, historical-fiction, reflective, sad, slow-paced, aliens, adult]
  places: [Germany]
  periods: [the Middle Ages, the present day]
  subjects: [first contact, clergy, epidemics, Christianity, dual timeline, village life]
  minAge: 15
  contentNotes: [death, serious-illness, violence]
  readAlikes:
    - Doomsday Book by Connie Willis
    - The Sparrow by Mary Doria Russell
    - A Canticle for Leibowitz by Walter M. Miller Jr.
    - The Name of the Rose by Umberto Eco
  blurb: A historian wonders why one Black Forest village was never resettled after the plague. In 1348 its learned priest finds shipwrecked travellers in the woods, shaped like giant grasshoppers, and considers what charity requires.

- title: "Luna: New Moon"
  author: Ian McDonald
  authorCountry: Northern Ireland
  year: 2015
  pages: 400
  language: en
  series: Luna
  position: 1
  reach: 2
  tags: [science-fiction, dark, tense, medium-paced, family, space, adult]
  places: [the Moon]
  periods: [the future]
  subjects: [family saga, megacorporations, political intrigue, capitalism, succession struggle, space colony]
  minAge: 18
  heat: explicit
  contentNotes: [violence, death]
  readAlikes:
    - The Moon Is a Harsh Mistress by Robert A. Heinlein
    - Artemis by Andy Weir
    - Dune by Frank Herbert
    - Leviathan Wakes by James S.A. Corey
  blurb: The Moon has no criminal law, only contracts, and air is metered. Five families own it. Adriana Corta built the newest fortune on helium, and as she nears death an assassin's fly at a party sets her five children on the road to war.

- title: The Carpet Makers
  author: Andreas Eschbach
  authorCountry: Germany
  alsoKnownAs:
    - The Hair-Carpet Weavers by Andreas Eschbach
  otherTitles:
    de: [Die Haarteppichknüpfer]
    fr: [Des milliards de tapis de cheveux]
  year: 1995
  pages: 304
  language: en
  reach: 2
  tags: [science-fiction, space-opera, dark, twisty, medium-paced, translated, adult]
  places: [another planet]
  periods: [the far future]
  subjects: [galactic empire, linked stories, power, faith and doubt, twist ending]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Foundation by Isaac Asimov
    - Hyperion by Dan Simmons
    - A Canticle for Leibowitz by Walter M. Miller Jr.
    - Dune by Frank Herbert
  blurb: Each carpet maker spends his life knotting one rug from the hair of his wives and daughters, for the Emperor's palace. It has been so for thousands of years. Then strangers say that the Emperor is dead, and his palace has no such carpets.
