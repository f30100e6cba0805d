- title: Harry Potter and the Philosopher's Stone
  author: J.K. Rowling
  year: 1997
  pages: 223
  language: en
  series: Harry Potter
  position: 1
  reach: 5
  tags: [fantasy, adventure, cosy, funny, fast-paced, magic, school, friendship, middle-grade]
  readAlikes:
    - The Lightning Thief by Rick Riordan
  blurb: A boy who sleeps in a cupboard under the stairs learns on his eleventh birthday that he is a wizard, and a famous one. At Hogwarts he finds friends, broomsticks and a three-headed dog guarding something on the third floor.

- title: Harry Potter and the Chamber of Secrets
  author: J.K. Rowling
  year: 1998
  pages: 251
  language: en
  series: Harry Potter
  position: 2
  reach: 5
  tags: [fantasy, adventure, funny, twisty, fast-paced, magic, school, friendship, middle-grade]
  readAlikes:
    - The Lightning Thief by Rick Riordan
  blurb: A house-elf begs Harry not to go back to school. Soon pupils are being found petrified in the corridors, Harry is hearing a voice in the walls, and the new Defence teacher is busy signing photographs.

- title: Harry Potter and the Prisoner of Azkaban
  author: J.K. Rowling
  year: 1999
  pages: 317
  language: en
  series: Harry Potter
  position: 3
  reach: 5
  tags: [fantasy, adventure, twisty, atmospheric, fast-paced, magic, school, friendship, middle-grade]
  readAlikes:
    - The Lightning Thief by Rick Riordan
  blurb: Sirius Black has escaped the wizard prison and is said to be coming for Harry. The hooded guards posted round Hogwarts are worse than the threat, and a mischievous map shows somebody who should not be there.

- title: Harry Potter and the Goblet of Fire
  author: J.K. Rowling
  year: 2000
  pages: 636
  language: en
  series: Harry Potter
  position: 4
  reach: 5
  tags: [fantasy, adventure, tense, twisty, medium-paced, magic, school, dragons, young-adult]
  readAlikes:
    - The Lightning Thief by Rick Riordan
  blurb: "Three schools, three champions, three dangerous tasks: then the Goblet produces a fourth name. Harry must face dragons, the lake and asking someone to a dance, without knowing who entered him or why."

- title: Harry Potter and the Order of the Phoenix
  author: J.K. Rowling
  year: 2003
  pages: 766
  language: en
  series: Harry Potter
  position: 5
  reach: 5
  tags: [fantasy, adventure, dark, emotional, medium-paced, magic, school, friendship, young-adult]
  readAlikes:
    - The Hunger Games by Suzanne Collins
  blurb: The Ministry insists nothing is wrong and installs a sweetly vicious inspector at Hogwarts to make sure everyone agrees. Angry, disbelieved and dreaming of a locked door, Harry starts teaching his classmates to fight in secret.

- title: Harry Potter and the Half-Blood Prince
  author: J.K. Rowling
  year: 2005
  pages: 607
  language: en
  series: Harry Potter
  position: 6
  reach: 5
  tags: [fantasy, adventure, dark, emotional, medium-paced, magic, school, coming-of-age, young-adult]
  readAlikes:
    - The Name of the Wind by Patrick Rothfuss
  blurb: Dumbledore takes Harry through other people's memories to learn how an orphan became Voldemort. Meanwhile Draco Malfoy is up to something, everyone is in love with the wrong person, and a second-hand textbook is giving suspiciously good advice.

- title: Harry Potter and the Deathly Hallows
  author: J.K. Rowling
  year: 2007
  pages: 607
  language: en
  series: Harry Potter
  position: 7
  reach: 5
  tags: [fantasy, adventure, dark, emotional, medium-paced, magic, war, friendship, young-adult]
  readAlikes:
    - The Fellowship of the Ring by J.R.R. Tolkien
    - The Hunger Games by Suzanne Collins
    - "Mistborn: The Final Empire by Brandon Sanderson"
  blurb: There is no school this year. Harry, Ron and Hermione are on the run with a tent, three baffling bequests and a task nobody has explained properly, while a children's fairy tale hints at another way to win.

- title: The Lightning Thief
  author: Rick Riordan
  year: 2005
  pages: 377
  language: en
  series: Percy Jackson and the Olympians
  position: 1
  reach: 5
  tags: [fantasy, adventure, funny, fast-paced, mythology, friendship, middle-grade]
  readAlikes:
    - Harry Potter and the Philosopher's Stone by J.K. Rowling
  blurb: Percy Jackson vaporises his maths teacher and discovers that his absent father is a Greek god. Zeus thinks he has stolen the master bolt, leaving him ten days to cross America and find the Underworld, which is in Los Angeles.
