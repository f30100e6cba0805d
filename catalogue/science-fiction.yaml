- title: Project Hail Mary
  author: Andy Weir
  year: 2021
  pages: 476
  language: en
  reach: 5
  tags: [science-fiction, funny, hopeful, fast-paced, space, survival, friendship, adult]
  readAlikes:
    - The Martian by Andy Weir
    - Children of Time by Adrian Tchaikovsky
    - Dark Matter by Blake Crouch
  blurb: "A man wakes on a spaceship with two dead crewmates and no idea who he is. As memory returns, so does the bad news: the sun is dimming, and a junior-high science teacher is all that Earth has left to throw at it."

- title: The Martian
  author: Andy Weir
  year: 2011
  pages: 369
  language: en
  reach: 5
  tags: [science-fiction, funny, tense, fast-paced, space, survival, adult]
  readAlikes:
    - Project Hail Mary by Andy Weir
  blurb: Left for dead on Mars, Mark Watney has a habitat built to last a month, a few potatoes and his commander's disco collection. The next mission is four years away, so he starts doing the sums.

- title: Dune
  author: Frank Herbert
  year: 1965
  pages: 617
  language: en
  series: Dune
  position: 1
  reach: 5
  tags: [science-fiction, space-opera, classics, atmospheric, challenging, slow-paced, court-intrigue, war, climate, adult]
  readAlikes:
  blurb: House Atreides is handed the desert planet that produces the most valuable substance in the universe, knowing it is a trap. Young Paul flees into the sands, among giant worms and a people primed to take him for their messiah.

- title: Dark Matter
  author: Blake Crouch
  year: 2016
  pages: 342
  language: en
  reach: 5
  tags: [science-fiction, thriller, twisty, tense, fast-paced, family, marriage, adult]
  readAlikes:
    - "11/22/63 by Stephen King"
  blurb: A Chicago physics lecturer is abducted on his way home and wakes in a life where he is a celebrated genius, never married and has no son. Getting back to his own kitchen means opening a terrifying number of doors.

- title: All Systems Red
  author: Martha Wells
  year: 2017
  pages: 152
  language: en
  series: The Murderbot Diaries
  position: 1
  reach: 4
  tags: [science-fiction, funny, tense, fast-paced, artificial-intelligence, space, found-family, adult]
  readAlikes:
    - The Long Way to a Small, Angry Planet by Becky Chambers
    - Project Hail Mary by Andy Weir
  blurb: A security android has hacked its own controls and uses the freedom to watch soap operas. Unfortunately someone is trying to kill its survey team, who are making matters worse by being nice to it.

- title: The Three-Body Problem
  author: Cixin Liu
  year: 2006
  pages: 399
  language: en
  series: Remembrance of Earth's Past
  position: 1
  reach: 5
  tags: [science-fiction, challenging, strange, medium-paced, aliens, translated, adult]
  readAlikes:
    - Children of Time by Adrian Tchaikovsky
  blurb: During the Cultural Revolution, a disgraced astrophysicist at a secret base makes a decision on behalf of the species. Decades later physicists are killing themselves, and the trail leads into a video game about a world with three suns.

- title: Children of Time
  author: Adrian Tchaikovsky
  year: 2015
  pages: 600
  language: en
  series: Children of Time
  position: 1
  reach: 4
  tags: [science-fiction, space-opera, strange, reflective, medium-paced, space, animals, survival, adult]
  readAlikes:
    - Project Hail Mary by Andy Weir
    - The Three-Body Problem by Cixin Liu
  blurb: A virus meant to make monkeys clever reaches a terraformed planet without the monkeys, and finds spiders instead. Over thousands of years they build a civilisation, while the last humans limp towards it in need of a home.

- title: Red Rising
  author: Pierce Brown
  year: 2014
  pages: 382
  language: en
  series: Red Rising Saga
  position: 1
  reach: 5
  tags: [science-fiction, dystopian, dark, tense, fast-paced, class, war, survival, adult]
  readAlikes:
    - The Hunger Games by Suzanne Collins
    - Ender's Game by Orson Scott Card
  blurb: Darrow mines beneath Mars believing he is preparing it for future generations. On learning the surface was settled long ago, he is surgically remade as one of the ruling Golds and sent to win their savage academy from within.

- title: The Long Way to a Small, Angry Planet
  author: Becky Chambers
  year: 2014
  pages: 404
  language: en
  series: Wayfarers
  position: 1
  reach: 4
  tags: [science-fiction, space-opera, cosy, hopeful, slow-paced, found-family, aliens, lgbtq, adult]
  readAlikes:
    - All Systems Red by Martha Wells
    - Legends & Lattes by Travis Baldree
    - The House in the Cerulean Sea by TJ Klune
  blurb: Rosemary signs on as clerk aboard a patched-up ship that bores wormholes for a living. A year-long haul to a lucrative job gives her time to know the crew, scales, feathers, software and all.

- title: Ender's Game
  author: Orson Scott Card
  year: 1985
  pages: 324
  language: en
  series: Ender's Saga
  position: 1
  reach: 5
  tags: [science-fiction, tense, twisty, fast-paced, war, school, aliens, adult]
  readAlikes:
    - Red Rising by Pierce Brown
    - The Hunger Games by Suzanne Collins
  blurb: Six-year-old Ender Wiggin is taken to an orbiting school where children fight mock battles in zero gravity. The adults need a commander before the aliens return, and they will isolate and push him as far as it takes.
