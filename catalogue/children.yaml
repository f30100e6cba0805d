- title: Where the Wild Things Are
  author: Maurice Sendak
  authorCountry: United States
  otherTitles:
    es: [Donde viven los monstruos]
    de: [Wo die wilden Kerle wohnen]
    fr: [Max et les Maximonstres]
    it: [Nel paese dei mostri selvaggi]
    pt: [Onde Vivem os Monstros]
  year: 1963
  pages: 48
  language: en
  reach: 5
  tags: [fantasy, classics, strange, atmospheric, fast-paced, family, children]
  subjects: [picture book, imagination, monsters, feelings, mischief, bedtime]
  prizes: [Caldecott Medal 1964]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Gruffalo by Julia Donaldson
    - Harold and the Purple Crayon by Crockett Johnson
    - The Tiger Who Came to Tea by Judith Kerr
    - The Cat in the Hat by Dr. Seuss
    - We're Going on a Bear Hunt by Michael Rosen
  blurb: Sent to bed without supper for making mischief in his wolf suit, Max watches a forest grow in his room and sails off to an island of monsters. They make him king, which is splendid until he smells dinner.

- title: The Very Hungry Caterpillar
  author: Eric Carle
  authorCountry: United States
  otherTitles:
    es: [La pequeña oruga glotona]
    de: [Die kleine Raupe Nimmersatt]
    fr: [La Chenille qui fait des trous]
    it: [Il piccolo Bruco Maisazio]
  year: 1969
  pages: 26
  language: en
  reach: 5
  tags: [classics, lighthearted, fast-paced, animals, children]
  subjects: [picture book, counting and letters, insects, food, nature]
  minAge: 1
  contentNotes: []
  readAlikes:
    - Brown Bear, Brown Bear, What Do You See? by Bill Martin Jr.
    - Dear Zoo by Rod Campbell
    - Chicka Chicka Boom Boom by Bill Martin Jr.
    - Goodnight Moon by Margaret Wise Brown
    - Where's Spot? by Eric Hill
  blurb: "A caterpillar hatches on Sunday and eats his way through the week, and through the pages: one apple, two pears, three plums. Saturday involves cake, salami and a pickle, and is followed by a stomach ache."

- title: Goodnight Moon
  author: Margaret Wise Brown
  authorCountry: United States
  otherTitles:
    es: ["Buenas noches, Luna"]
    fr: [Bonsoir lune]
  year: 1947
  pages: 32
  language: en
  reach: 5
  tags: [classics, cosy, slow-paced, animals, children]
  subjects: [picture book, bedtime, rhyming story, animals]
  minAge: 1
  contentNotes: []
  readAlikes:
    - Guess How Much I Love You by Sam McBratney
    - Good Night, Gorilla by Peggy Rathmann
    - Owl Babies by Martin Waddell
    - Llama Llama Red Pajama by Anna Dewdney
    - The Very Hungry Caterpillar by Eric Carle
  blurb: "In a great green room, a small rabbit in striped pyjamas says goodnight to everything he can see: kittens, mittens, a red balloon, a bowl of mush and nobody. The room grows a little darker with each page."

- title: The Runaway Bunny
  author: Margaret Wise Brown
  authorCountry: United States
  otherTitles:
    es: [El conejito andarín]
  year: 1942
  pages: 48
  language: en
  reach: 3
  tags: [classics, cosy, slow-paced, family, animals, children]
  subjects: [picture book, bedtime, mothers and sons, running away, talking animals]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Guess How Much I Love You by Sam McBratney
    - The Kissing Hand by Audrey Penn
    - Owl Babies by Martin Waddell
    - Love You Forever by Robert Munsch
    - Are You My Mother? by P.D. Eastman
  blurb: A little rabbit announces that he is leaving to become a fish, a crocus or a sailing boat. His mother calmly explains that she will then be a fisherman, a gardener or the wind, and keeps a carrot ready.

- title: Green Eggs and Ham
  author: Dr. Seuss
  realNames: [Theodor Seuss Geisel]
  authorCountry: United States
  otherTitles:
    es: [Huevos verdes con jamón]
  year: 1960
  pages: 62
  language: en
  reach: 5
  tags: [classics, funny, lighthearted, fast-paced, children]
  subjects: [early reader, rhyming story, food, absurd humour, wordplay]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Go, Dog. Go! by P.D. Eastman
    - Don't Let the Pigeon Drive the Bus! by Mo Willems
    - Oi Frog! by Kes Gray
    - If You Give a Mouse a Cookie by Laura Numeroff
    - We Are in a Book! by Mo Willems
  blurb: Sam-I-Am has a plate of green eggs and ham and will not take no for an answer. He offers it in a house, in a box, on a train and with a goat, wearing down a fussy eater with just fifty different words.

- title: The Cat in the Hat
  author: Dr. Seuss
  realNames: [Theodor Seuss Geisel]
  authorCountry: United States
  otherTitles:
    es: [El gato ensombrerado]
    de: [Der Kater mit Hut]
    fr: [Le Chat chapeauté]
    it: [Il gatto e il cappello matto]
  year: 1957
  pages: 61
  language: en
  reach: 5
  tags: [classics, fantasy, funny, lighthearted, fast-paced, animals, children]
  subjects: [early reader, rhyming story, mischief, cats, talking animals, siblings]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Tiger Who Came to Tea by Judith Kerr
    - Go, Dog. Go! by P.D. Eastman
    - Curious George by H.A. Rey
    - If You Give a Mouse a Cookie by Laura Numeroff
    - Amelia Bedelia by Peggy Parish
  blurb: Two bored children are home alone on a wet day when a tall cat lets himself in, followed by Thing One and Thing Two. Only the fish objects, and Mother is due back at any minute to what is left of the house.

- title: Oh, the Places You'll Go!
  author: Dr. Seuss
  realNames: [Theodor Seuss Geisel]
  authorCountry: United States
  otherTitles:
    es: ["¡Oh, cuán lejos llegarás!"]
  year: 1990
  pages: 56
  language: en
  reach: 5
  tags: [poetry, inspiring, hopeful, fast-paced, coming-of-age, children]
  subjects: [picture book, rhyming story, resilience, growing up, confidence, journey]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Little Engine That Could by Watty Piper
    - The Dot by Peter H. Reynolds
    - Giraffes Can't Dance by Giles Andreae
    - The Giving Tree by Shel Silverstein
    - Harold and the Purple Crayon by Crockett Johnson
  blurb: A small figure in yellow sets off into life with brains in his head and feet in his shoes. The rhymes promise high flying, and also slumps, loneliness and the Waiting Place, which is why graduates keep being given it.

- title: How the Grinch Stole Christmas!
  author: Dr. Seuss
  realNames: [Theodor Seuss Geisel]
  authorCountry: United States
  otherTitles:
    es: [¡Cómo el Grinch robó la Navidad!]
    de: [Wie der Grinch Weihnachten gestohlen hat]
  year: 1957
  pages: 64
  language: en
  reach: 5
  tags: [classics, fantasy, funny, hopeful, fast-paced, children]
  places: [an invented world]
  subjects: [picture book, Christmas, rhyming story, redemption, kindness, villain's view]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Polar Express by Chris Van Allsburg
    - The Night Before Christmas by Clement Clarke Moore
    - Stick Man by Julia Donaldson
    - The Snowman by Raymond Briggs
    - Room on the Broom by Julia Donaldson
  blurb: The Grinch, whose heart is two sizes too small, has put up with the singing from Who-ville for fifty-three years. He ties a horn to his dog, dresses as Santa and goes down the mountain to remove Christmas, house by house.

- title: The Lorax
  author: Dr. Seuss
  realNames: [Theodor Seuss Geisel]
  authorCountry: United States
  otherTitles:
    es: [El Lórax]
    de: [Der Lorax]
    fr: [Le Lorax]
  year: 1971
  pages: 64
  language: en
  reach: 5
  tags: [classics, fantasy, reflective, hopeful, fast-paced, climate, children]
  places: [an invented world]
  subjects: [picture book, the environment, rhyming story, trees and plants, fable, consumerism]
  minAge: 5
  contentNotes: []
  readAlikes:
    - The Giving Tree by Shel Silverstein
    - The Snail and the Whale by Julia Donaldson
    - The Story of Ferdinand by Munro Leaf
    - The Rainbow Fish by Marcus Pfister
    - The Wild Robot by Peter Brown
  blurb: For fifteen cents, a nail and a snail shell, the Once-ler will tell you what became of the Truffula Trees. He had a growing business in knitted Thneeds, and a short, mossy person kept turning up to speak for the forest.

- title: One Fish, Two Fish, Red Fish, Blue Fish
  author: Dr. Seuss
  realNames: [Theodor Seuss Geisel]
  authorCountry: United States
  otherTitles:
    es: ["Un pez, dos peces, pez rojo, pez azul"]
  year: 1960
  pages: 63
  language: en
  reach: 4
  tags: [classics, poetry, funny, lighthearted, fast-paced, children]
  subjects: [early reader, rhyming story, wordplay, absurd humour, counting and letters]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Go, Dog. Go! by P.D. Eastman
    - Chicka Chicka Boom Boom by Bill Martin Jr.
    - Oi Frog! by Kes Gray
    - Brown Bear, Brown Bear, What Do You See? by Bill Martin Jr.
    - Where the Sidewalk Ends by Shel Silverstein
  blurb: A boy and a girl introduce the creatures of their acquaintance, including a seven-hump Wump, a Yink who drinks pink ink and a Zans for opening cans. There is no plot, only short rhymes that a beginner can read unaided.

- title: Horton Hears a Who!
  author: Dr. Seuss
  realNames: [Theodor Seuss Geisel]
  authorCountry: United States
  otherTitles:
    es: [¡Horton escucha a Quién!]
  year: 1954
  pages: 64
  language: en
  reach: 4
  tags: [classics, fantasy, hopeful, funny, fast-paced, animals, children]
  subjects: [picture book, rhyming story, kindness, talking animals, courage, jungle]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Snail and the Whale by Julia Donaldson
    - Elmer by David McKee
    - The Story of Ferdinand by Munro Leaf
    - Giraffes Can't Dance by Giles Andreae
    - The Little Engine That Could by Watty Piper
  blurb: Horton the elephant hears a cry for help from a speck of dust and finds that a whole town lives on it. Nobody else in the Jungle of Nool can hear a thing, and a sour kangaroo proposes to have the speck boiled.

- title: The Giving Tree
  author: Shel Silverstein
  authorCountry: United States
  otherTitles:
    es: [El árbol generoso]
    fr: [L'Arbre généreux]
    it: [L'albero]
    pt: [A Árvore Generosa]
  year: 1964
  pages: 64
  language: en
  reach: 5
  tags: [classics, sad, reflective, fast-paced, friendship, children]
  subjects: [picture book, fable, trees and plants, growing up, kindness, a whole life]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Love You Forever by Robert Munsch
    - The Velveteen Rabbit by Margery Williams
    - The Lorax by Dr. Seuss
    - The Little Prince by Antoine de Saint-Exupéry
    - The Rainbow Fish by Marcus Pfister
  blurb: An apple tree loves a boy, who climbs her, swings from her branches and then grows up. He returns whenever he needs money, a house or a boat, and she always finds something to give. Adults argue about it for years.

- title: Where the Sidewalk Ends
  author: Shel Silverstein
  authorCountry: United States
  otherTitles:
    es: [Donde el camino se corta]
  year: 1974
  pages: 176
  language: en
  reach: 5
  tags: [poetry, classics, funny, strange, fast-paced, children]
  subjects: [wordplay, absurd humour, illustrated, imagination, childhood, mischief]
  minAge: 6
  contentNotes: []
  readAlikes:
    - A Light in the Attic by Shel Silverstein
    - The Stinky Cheese Man and Other Fairly Stupid Tales by Jon Scieszka
    - One Fish, Two Fish, Red Fish, Blue Fish by Dr. Seuss
    - The Phantom Tollbooth by Norton Juster
    - The Twits by Roald Dahl
  blurb: One girl will not take the rubbish out, and someone is being swallowed by a boa constrictor. Also among these poems and scratchy drawings is Peggy Ann McKay, who is far too ill for school until she hears that it is Saturday.

- title: A Light in the Attic
  author: Shel Silverstein
  authorCountry: United States
  otherTitles:
    es: [Hay luz en el desván]
  year: 1981
  pages: 176
  language: en
  reach: 4
  tags: [poetry, funny, strange, fast-paced, children]
  subjects: [wordplay, absurd humour, illustrated, imagination, childhood]
  minAge: 6
  contentNotes: [child-death]
  readAlikes:
    - Where the Sidewalk Ends by Shel Silverstein
    - The Stinky Cheese Man and Other Fairly Stupid Tales by Jon Scieszka
    - The Phantom Tollbooth by Norton Juster
    - Green Eggs and Ham by Dr. Seuss
    - George's Marvellous Medicine by Roald Dahl
  blurb: Here are a homework machine, a polar bear in the fridge, the Whatifs that crawl into your ear at night and a sure method of never being asked to dry the dishes again. Short comic poems, with the poet's own drawings.

- title: The Gruffalo
  author: Julia Donaldson
  authorCountry: England
  otherTitles:
    es: [El grúfalo]
    de: [Der Grüffelo]
    fr: [Gruffalo]
    it: [Il Gruffalò]
    pt: [O Grúfalo]
  year: 1999
  pages: 32
  language: en
  series: The Gruffalo
  position: 1
  reach: 5
  tags: [fantasy, funny, lighthearted, fast-paced, animals, children]
  subjects: [picture book, rhyming story, monsters, talking animals, forest, underdog]
  minAge: 3
  contentNotes: []
  readAlikes:
    - We're Going on a Bear Hunt by Michael Rosen
    - Where the Wild Things Are by Maurice Sendak
    - Room on the Broom by Julia Donaldson
    - I Want My Hat Back by Jon Klassen
    - The Tiger Who Came to Tea by Judith Kerr
  blurb: A mouse in the deep dark wood puts off a fox, an owl and a snake by claiming a lunch date with a monster of his own invention. It works beautifully until he meets someone with exactly those tusks, claws and purple prickles.

- title: The Gruffalo's Child
  author: Julia Donaldson
  authorCountry: England
  otherTitles:
    es: [La hija del Grúfalo]
    de: [Das Grüffelokind]
    fr: [Petit Gruffalo]
  year: 2004
  pages: 32
  language: en
  series: The Gruffalo
  position: 2
  reach: 3
  tags: [fantasy, funny, cosy, fast-paced, animals, children]
  subjects: [picture book, rhyming story, monsters, talking animals, winter, forest]
  minAge: 3
  contentNotes: []
  readAlikes:
    - We're Going on a Bear Hunt by Michael Rosen
    - Owl Babies by Martin Waddell
    - Where the Wild Things Are by Maurice Sendak
    - The Mitten by Jan Brett
    - Stick Man by Julia Donaldson
  blurb: No gruffalo should ever set foot in the deep dark wood, says her father, because of the Big Bad Mouse. One snowy night, while he snores, she tiptoes out of the cave to see whether such a creature exists.

- title: Room on the Broom
  author: Julia Donaldson
  authorCountry: England
  otherTitles:
    de: [Für Hund und Katz ist auch noch Platz]
    it: [La strega Rossella]
  year: 2001
  pages: 32
  language: en
  reach: 4
  tags: [fantasy, funny, cosy, fast-paced, witches, friendship, children]
  subjects: [picture book, rhyming story, witches, Halloween, sharing, talking animals]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Gruffalo by Julia Donaldson
    - The Mitten by Jan Brett
    - Strega Nona by Tomie dePaola
    - Hairy Maclary from Donaldson's Dairy by Lynley Dodd
    - Oi Frog! by Kes Gray
  blurb: A witch keeps dropping things from her broomstick, and every animal that returns one asks for a lift. The broom was not built for five, and below waits a dragon who fancies witch and chips for his tea.

- title: The Snail and the Whale
  author: Julia Donaldson
  authorCountry: England
  otherTitles:
    es: [El caracol y la ballena]
    de: [Die Schnecke und der Buckelwal]
    it: [La chiocciolina e la balena]
  year: 2003
  pages: 32
  language: en
  reach: 3
  tags: [adventure, hopeful, fast-paced, animals, friendship, children]
  places: [at sea]
  subjects: [picture book, rhyming story, sea creatures, unlikely friendship, sea voyage, rescue]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Lost and Found by Oliver Jeffers
    - The Rainbow Fish by Marcus Pfister
    - Horton Hears a Who! by Dr. Seuss
    - Giraffes Can't Dance by Giles Andreae
    - The Gruffalo by Julia Donaldson
  blurb: A sea snail with an itchy foot hitches a ride round the world on a humpback's tail, past icebergs and volcanoes, feeling smaller all the way. Then the whale is stranded in a bay, and it helps that a snail can write.

- title: Stick Man
  author: Julia Donaldson
  authorCountry: England
  otherTitles:
    de: [Stockmann]
    it: [Bastoncino]
  year: 2008
  pages: 32
  language: en
  reach: 3
  tags: [adventure, fantasy, cosy, hopeful, fast-paced, family, children]
  subjects: [picture book, rhyming story, Christmas, journey, homecoming, family]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Snowman by Raymond Briggs
    - How the Grinch Stole Christmas! by Dr. Seuss
    - Lost and Found by Oliver Jeffers
    - The Polar Express by Chris Van Allsburg
    - The Gruffalo by Julia Donaldson
  blurb: Stick Man goes for a jog and is fetched by a dog. Used in turn as a Pooh-stick, part of a swan's nest and a snowman's arm, he is carried ever further from the family tree, and Christmas Eve finds him in a grate.

- title: We're Going on a Bear Hunt
  author: Michael Rosen
  authorCountry: England
  otherTitles:
    es: [Vamos a cazar un oso]
    de: [Wir gehen auf Bärenjagd]
    fr: [La Chasse à l'ours]
    it: [A caccia dell'Orso]
  year: 1989
  pages: 40
  language: en
  reach: 4
  tags: [adventure, lighthearted, fast-paced, family, children]
  subjects: [picture book, bears, family, journey, wordplay]
  minAge: 2
  contentNotes: []
  readAlikes:
    - The Gruffalo by Julia Donaldson
    - Brown Bear, Brown Bear, What Do You See? by Bill Martin Jr.
    - The Tiger Who Came to Tea by Judith Kerr
    - Each Peach Pear Plum by Janet Ahlberg
    - Where the Wild Things Are by Maurice Sendak
  blurb: A family and their dog swish through grass, splash through a river and squelch through mud, chanting that they are not scared. Nobody has given any thought to what they will do if the cave has a bear in it.

- title: The Tiger Who Came to Tea
  author: Judith Kerr
  authorCountry: England
  otherTitles:
    es: [El tigre que vino a tomar el té]
    de: [Ein Tiger kommt zum Tee]
  year: 1968
  pages: 32
  language: en
  reach: 4
  tags: [classics, cosy, funny, fast-paced, animals, family, children]
  places: [England]
  subjects: [picture book, talking animals, food, imagination, family]
  minAge: 2
  contentNotes: []
  readAlikes:
    - The Cat in the Hat by Dr. Seuss
    - If You Give a Mouse a Cookie by Laura Numeroff
    - Dear Zoo by Rod Campbell
    - We're Going on a Bear Hunt by Michael Rosen
    - A Bear Called Paddington by Michael Bond
  blurb: The doorbell rings while Sophie and her mother are having tea, and it is a large, polite tiger. He eats the sandwiches, the buns and the supper, then drinks all Daddy's beer and all the water in the tap.

- title: Brown Bear, Brown Bear, What Do You See?
  author: Bill Martin Jr.
  authorCountry: United States
  otherTitles:
    es: ["Oso pardo, oso pardo, ¿qué ves ahí?"]
    fr: ["Ours brun, dis-moi"]
  year: 1967
  pages: 28
  language: en
  reach: 5
  tags: [classics, lighthearted, fast-paced, animals, children]
  subjects: [picture book, rhyming story, animals, early childhood]
  minAge: 1
  contentNotes: []
  readAlikes:
    - The Very Hungry Caterpillar by Eric Carle
    - Dear Zoo by Rod Campbell
    - Where's Spot? by Eric Hill
    - We're Going on a Bear Hunt by Michael Rosen
    - Goodnight Moon by Margaret Wise Brown
  blurb: A brown bear sees a red bird, who sees a yellow duck, who sees a blue horse. Eric Carle's tissue-paper animals teach the colours to a chant so regular that toddlers are reciting it by the second reading.

- title: Chicka Chicka Boom Boom
  author: Bill Martin Jr.
  coAuthors: [John Archambault]
  authorCountry: United States
  year: 1989
  pages: 36
  language: en
  reach: 4
  tags: [poetry, lighthearted, funny, fast-paced, children]
  subjects: [picture book, counting and letters, rhyming story, wordplay]
  minAge: 1
  contentNotes: []
  readAlikes:
    - The Very Hungry Caterpillar by Eric Carle
    - One Fish, Two Fish, Red Fish, Blue Fish by Dr. Seuss
    - "Pete the Cat: I Love My White Shoes by Eric Litwin"
    - Each Peach Pear Plum by Janet Ahlberg
    - Oi Frog! by Kes Gray
  blurb: The lower-case letters race each other to the top of a coconut tree, in alphabetical order and to a strong beat. The tree cannot take all twenty-six, and the capitals come running to dust them off.

- title: Guess How Much I Love You
  author: Sam McBratney
  authorCountry: Northern Ireland
  otherTitles:
    es: [Adivina cuánto te quiero]
    de: ["Weißt du eigentlich, wie lieb ich dich hab?"]
    fr: [Devine combien je t'aime]
    it: [Indovina quanto bene ti voglio]
    pt: [Adivinha Quanto Eu Te Amo]
  year: 1994
  pages: 32
  language: en
  reach: 5
  tags: [classics, cosy, emotional, slow-paced, family, animals, children]
  subjects: [picture book, bedtime, talking animals, feelings, family]
  minAge: 1
  contentNotes: []
  readAlikes:
    - The Runaway Bunny by Margaret Wise Brown
    - Goodnight Moon by Margaret Wise Brown
    - Love You Forever by Robert Munsch
    - Owl Babies by Martin Waddell
    - The Kissing Hand by Audrey Penn
  blurb: At bedtime, Little Nutbrown Hare tries to measure his love by how wide he can stretch and how high he can hop. Big Nutbrown Hare has longer arms, longer legs and a slightly competitive streak.

- title: Love You Forever
  author: Robert Munsch
  authorCountry: Canada
  otherTitles:
    es: [Siempre te querré]
    fr: [Je t'aimerai toujours]
  year: 1986
  pages: 32
  language: en
  reach: 5
  tags: [contemporary, emotional, sad, fast-paced, family, children]
  subjects: [picture book, mothers and sons, growing up, bedtime, old age]
  minAge: 4
  contentNotes: [serious-illness]
  readAlikes:
    - Guess How Much I Love You by Sam McBratney
    - The Giving Tree by Shel Silverstein
    - The Runaway Bunny by Margaret Wise Brown
    - The Kissing Hand by Audrey Penn
    - The Velveteen Rabbit by Margery Williams
  blurb: A mother rocks her sleeping son and sings him the same four lines when he is a baby, a terrible two, a teenager and a grown man across town. In time she is too frail to finish the song. The reader aloud may be too.

- title: The Paper Bag Princess
  author: Robert Munsch
  authorCountry: Canada
  otherTitles:
    es: [La princesa vestida con una bolsa de papel]
  year: 1980
  pages: 32
  language: en
  reach: 4
  tags: [fantasy, funny, inspiring, fast-paced, fairy-tale, dragons, children]
  subjects: [picture book, princesses, dragons, strong heroine, fairy tales]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Princess in Black by Shannon Hale
    - The True Story of the 3 Little Pigs! by Jon Scieszka
    - The Gruffalo by Julia Donaldson
    - Rosie Revere, Engineer by Andrea Beaty
    - Dragons Love Tacos by Adam Rubin
  blurb: A dragon smashes Elizabeth's castle, burns her clothes and carries off her fiancé. She puts on a paper bag and goes after him, armed only with flattery. Prince Ronald has some remarks to make about her appearance.

- title: If You Give a Mouse a Cookie
  author: Laura Numeroff
  authorCountry: United States
  otherTitles:
    es: [Si le das una galletita a un ratón]
  year: 1985
  pages: 40
  language: en
  reach: 5
  tags: [classics, funny, lighthearted, fast-paced, animals, children]
  subjects: [picture book, animals, food, mischief, absurd humour]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Tiger Who Came to Tea by Judith Kerr
    - Don't Let the Pigeon Drive the Bus! by Mo Willems
    - Click, Clack, Moo by Doreen Cronin
    - Curious George by H.A. Rey
    - Dragons Love Tacos by Adam Rubin
  blurb: A boy gives a biscuit to a mouse in dungarees, who will then need milk, a straw, a napkin and a look in the mirror. One reasonable request leads to another until the house is in ruins and the boy is exhausted.

- title: The Velveteen Rabbit
  author: Margery Williams
  authorCountry: England
  otherTitles:
    es: [El conejo de terciopelo]
  year: 1922
  pages: 40
  language: en
  reach: 5
  tags: [classics, fantasy, emotional, hopeful, medium-paced, friendship, children]
  subjects: [picture book, toys, childhood, illness, everyday magic]
  minAge: 5
  contentNotes: [serious-illness]
  readAlikes:
    - Corduroy by Don Freeman
    - The Giving Tree by Shel Silverstein
    - Winnie-the-Pooh by A.A. Milne
    - Charlotte's Web by E.B. White
    - Knuffle Bunny by Mo Willems
  blurb: Snubbed by the clockwork toys, a stuffed rabbit learns from the old Skin Horse that being loved for long enough makes you Real. He is hugged until his fur wears off, and then the Boy catches scarlet fever.

- title: Corduroy
  author: Don Freeman
  authorCountry: United States
  year: 1968
  pages: 32
  language: en
  reach: 4
  tags: [classics, cosy, hopeful, fast-paced, friendship, children]
  subjects: [picture book, toys, bears, friendship, kindness]
  minAge: 2
  contentNotes: []
  readAlikes:
    - The Velveteen Rabbit by Margery Williams
    - Knuffle Bunny by Mo Willems
    - The Snowy Day by Ezra Jack Keats
    - Lost and Found by Oliver Jeffers
    - A Bear Called Paddington by Michael Bond
  blurb: A teddy bear in a department store overhears that he looks shabby, having lost a button from his dungarees. That night he rides the escalator in search of it. Lisa, meanwhile, has gone home to count her savings.

- title: Are You My Mother?
  author: P.D. Eastman
  authorCountry: United States
  otherTitles:
    es: [¿Eres tú mi mamá?]
  year: 1960
  pages: 64
  language: en
  reach: 4
  tags: [classics, funny, lighthearted, fast-paced, animals, family, children]
  subjects: [early reader, birds, talking animals, mothers and sons, picture book]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Owl Babies by Martin Waddell
    - Stellaluna by Janell Cannon
    - Little Bear by Else Holmelund Minarik
    - The Runaway Bunny by Margaret Wise Brown
    - Green Eggs and Ham by Dr. Seuss
  blurb: A baby bird hatches while his mother is out finding food, and sets off to look for her with no idea what she looks like. He tries a kitten, a hen, a dog, a cow and an enormous digger that says only Snort.

- title: Go, Dog. Go!
  author: P.D. Eastman
  authorCountry: United States
  year: 1961
  pages: 64
  language: en
  reach: 4
  tags: [classics, funny, lighthearted, fast-paced, animals, children]
  subjects: [early reader, dogs, vehicles, absurd humour]
  minAge: 3
  contentNotes: []
  readAlikes:
    - One Fish, Two Fish, Red Fish, Blue Fish by Dr. Seuss
    - Green Eggs and Ham by Dr. Seuss
    - Hairy Maclary from Donaldson's Dairy by Lynley Dodd
    - We Are in a Book! by Mo Willems
    - Clifford the Big Red Dog by Norman Bridwell
  blurb: Big dogs, little dogs, red dogs and blue dogs go up, down, in and out, mostly by car, in the simplest words there are. All are hurrying towards one tree. A poodle keeps asking for opinions on her hat.

- title: The Tale of Peter Rabbit
  author: Beatrix Potter
  authorCountry: England
  otherTitles:
    es: ["El cuento de Perico, el conejo travieso"]
    de: [Die Geschichte von Peter Hase]
    fr: [Pierre Lapin]
    it: [La storia di Peter Coniglio]
  year: 1902
  pages: 72
  language: en
  reach: 5
  tags: [classics, cosy, lighthearted, fast-paced, animals, children]
  places: [England]
  subjects: [picture book, talking animals, mischief, gardening, escape]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Winnie-the-Pooh by A.A. Milne
    - Curious George by H.A. Rey
    - Make Way for Ducklings by Robert McCloskey
    - The Poky Little Puppy by Janette Sebring Lowrey
    - Frog and Toad Are Friends by Arnold Lobel
  blurb: Peter is told to keep out of Mr McGregor's garden, where his father had an accident and was put in a pie. He goes straight there, overeats, and meets Mr McGregor round the end of a cucumber frame.

- title: The Polar Express
  author: Chris Van Allsburg
  authorCountry: United States
  otherTitles:
    es: [El expreso polar]
    de: [Der Polarexpress]
    fr: [Boréal-Express]
    pt: [O Expresso Polar]
  year: 1985
  pages: 32
  language: en
  reach: 5
  tags: [fantasy, classics, atmospheric, cosy, medium-paced, magic, children]
  places: [the Arctic]
  subjects: [picture book, Christmas, trains, winter, journey]
  prizes: [Caldecott Medal 1986]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Snowman by Raymond Briggs
    - The Night Before Christmas by Clement Clarke Moore
    - How the Grinch Stole Christmas! by Dr. Seuss
    - Stick Man by Julia Donaldson
    - The Snowy Day by Ezra Jack Keats
  blurb: Late on Christmas Eve a steam train stops in the street outside a boy's house, full of children in pyjamas. At the North Pole he may ask for any gift he likes, and chooses one bell from the reindeer's harness.

- title: The Night Before Christmas
  author: Clement Clarke Moore
  authorCountry: United States
  alsoKnownAs:
    - A Visit from St. Nicholas by Clement Clarke Moore
    - "'Twas the Night Before Christmas by Clement Clarke Moore"
  year: 1823
  pages: 32
  language: en
  reach: 4
  tags: [poetry, classics, cosy, fast-paced, magic, children]
  subjects: [picture book, Christmas, rhyming story, bedtime, winter]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Polar Express by Chris Van Allsburg
    - How the Grinch Stole Christmas! by Dr. Seuss
    - The Snowman by Raymond Briggs
    - Stick Man by Julia Donaldson
    - The Mitten by Jan Brett
  blurb: Not a creature is stirring when a father hears a clatter on the lawn and goes to the window in his nightcap. What he reports, in rhyme, gave the world its plump, sooty St Nicholas and the names of eight reindeer.

- title: The Snowman
  author: Raymond Briggs
  authorCountry: England
  otherTitles:
    de: [Der Schneemann]
    fr: [Le Bonhomme de neige]
  year: 1978
  pages: 32
  language: en
  reach: 4
  tags: [fantasy, classics, atmospheric, emotional, medium-paced, friendship, children]
  places: [England]
  subjects: [picture book, winter, friendship, imagination, everyday magic]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Polar Express by Chris Van Allsburg
    - The Snowy Day by Ezra Jack Keats
    - Lost and Found by Oliver Jeffers
    - Stick Man by Julia Donaldson
    - The Velveteen Rabbit by Margery Williams
  blurb: A boy builds a snowman and finds at night that it has come alive. He shows it round the house, keeping it clear of the fire, and in return is taken flying. Told without a single word, in soft coloured pencil.

- title: The True Story of the 3 Little Pigs!
  author: Jon Scieszka
  authorCountry: United States
  alsoKnownAs:
    - The True Story of the Three Little Pigs by Jon Scieszka
  otherTitles:
    es: [¡La verdadera historia de los tres cerditos!]
  year: 1989
  pages: 32
  language: en
  reach: 4
  tags: [fantasy, funny, fast-paced, fairy-tale, animals, children]
  subjects: [picture book, fairy tales, retelling, villain's view, unreliable narrator, wolves]
  minAge: 5
  contentNotes: [animal-death]
  readAlikes:
    - The Paper Bag Princess by Robert Munsch
    - I Want My Hat Back by Jon Klassen
    - The Day the Crayons Quit by Drew Daywalt
    - Click, Clack, Moo by Doreen Cronin
    - The Stinky Cheese Man and Other Fairly Stupid Tales by Jon Scieszka
  blurb: Alexander T. Wolf would like to give his side. He had a bad cold, he only wanted a cup of sugar for his granny's birthday cake, and it is hardly his fault if people build with straw. He was framed.

- title: The Stinky Cheese Man and Other Fairly Stupid Tales
  author: Jon Scieszka
  authorCountry: United States
  year: 1992
  pages: 56
  language: en
  reach: 3
  tags: [fantasy, short-stories, funny, strange, fast-paced, fairy-tale, children]
  subjects: [picture book, fairy tales, parody, metafiction, absurd humour]
  minAge: 5
  contentNotes: []
  readAlikes:
    - The Book with No Pictures by B.J. Novak
    - The Monster at the End of This Book by Jon Stone
    - Where the Sidewalk Ends by Shel Silverstein
    - The Paper Bag Princess by Robert Munsch
    - The True Story of the 3 Little Pigs! by Jon Scieszka
  blurb: Jack the Narrator tries to keep order in a book where the contents page falls on Chicken Licken and the ugly duckling grows up to be a really ugly duck. The Little Red Hen would like to know when it is her turn.

- title: Alexander and the Terrible, Horrible, No Good, Very Bad Day
  author: Judith Viorst
  authorCountry: United States
  otherTitles:
    es: ["Alexander y el día terrible, horrible, espantoso, horroroso"]
  year: 1972
  pages: 32
  language: en
  reach: 4
  tags: [contemporary, classics, funny, fast-paced, family, children]
  places: [United States]
  subjects: [picture book, feelings, brothers, school life, a single day]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Colour Monster by Anna Llenas
    - A Bad Case of Stripes by David Shannon
    - Chrysanthemum by Kevin Henkes
    - Where the Wild Things Are by Maurice Sendak
    - Knuffle Bunny by Mo Willems
  blurb: Alexander wakes with gum in his hair, and things go downhill by way of a demotion to third-best friend, a cavity and lima beans for dinner. Nobody is listening. He is thinking of moving to Australia.

- title: Madeline
  author: Ludwig Bemelmans
  authorCountry: United States
  year: 1939
  pages: 48
  language: en
  reach: 4
  tags: [classics, lighthearted, cosy, fast-paced, school, children]
  places: [Paris]
  subjects: [picture book, rhyming story, boarding school, hospital, courage]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Olivia by Ian Falconer
    - The Story of Babar by Jean de Brunhoff
    - Curious George by H.A. Rey
    - Make Way for Ducklings by Robert McCloskey
    - The Story of Ferdinand by Munro Leaf
  blurb: Twelve little girls walk about Paris in two straight lines, and the smallest is afraid of nothing, tigers included. One night Miss Clavel senses that something is not right. It is an appendix, and the scar is much admired.

- title: Curious George
  author: H.A. Rey
  coAuthors: [Margret Rey]
  authorCountry: United States
  otherTitles:
    es: [Jorge el curioso]
  year: 1941
  pages: 64
  language: en
  reach: 4
  tags: [classics, adventure, funny, lighthearted, fast-paced, animals, children]
  subjects: [picture book, mischief, animals, city life]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Madeline by Ludwig Bemelmans
    - The Story of Babar by Jean de Brunhoff
    - The Tale of Peter Rabbit by Beatrix Potter
    - Good Night, Gorilla by Peggy Rathmann
    - Clifford the Big Red Dog by Norman Bridwell
  blurb: A man in a yellow hat catches a little monkey in Africa and ships him to the big city. George falls overboard, telephones the fire brigade, escapes from prison and floats off under a bunch of balloons, all out of interest.

- title: Harold and the Purple Crayon
  author: Crockett Johnson
  authorCountry: United States
  otherTitles:
    es: [Harold y el lápiz color morado]
    fr: [Harold et le crayon violet]
  year: 1955
  pages: 64
  language: en
  reach: 4
  tags: [classics, fantasy, cosy, lighthearted, fast-paced, art, children]
  subjects: [picture book, imagination, creativity, bedtime, journey]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Dot by Peter H. Reynolds
    - Where the Wild Things Are by Maurice Sendak
    - The Day the Crayons Quit by Drew Daywalt
    - Goodnight Moon by Margaret Wise Brown
    - The Snowy Day by Ezra Jack Keats
  blurb: Harold wants a walk in the moonlight, so he draws a moon and something to walk on. The crayon gets him into an ocean and out again, and provides nine kinds of pie. Finding his own bedroom window is harder.

- title: Cloudy with a Chance of Meatballs
  author: Judi Barrett
  authorCountry: United States
  year: 1978
  pages: 32
  language: en
  reach: 4
  tags: [fantasy, funny, strange, fast-paced, children]
  subjects: [picture book, food, absurd humour, storytelling, disasters]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Strega Nona by Tomie dePaola
    - Dragons Love Tacos by Adam Rubin
    - A Bad Case of Stripes by David Shannon
    - Green Eggs and Ham by Dr. Seuss
    - If You Give a Mouse a Cookie by Laura Numeroff
  blurb: The town of Chewandswallow has no food shops, since it rains soup and snows mashed potato three times a day. Then, Grandpa explains, the portions began to grow, and a pancake closed the school.

- title: The Rainbow Fish
  author: Marcus Pfister
  authorCountry: Switzerland
  otherTitles:
    de: [Der Regenbogenfisch]
    es: [El pez arcoíris]
    fr: ["Arc-en-ciel, le plus beau poisson des océans"]
    it: ["Arcobaleno, il pesciolino più bello di tutti i mari"]
  year: 1992
  pages: 32
  language: en
  reach: 4
  tags: [fantasy, hopeful, fast-paced, friendship, animals, translated, children]
  places: [at sea]
  subjects: [picture book, sharing, sea creatures, friendship, loneliness]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Elmer by David McKee
    - The Snail and the Whale by Julia Donaldson
    - The Giving Tree by Shel Silverstein
    - Giraffes Can't Dance by Giles Andreae
    - The Very Hungry Caterpillar by Eric Carle
  blurb: The most beautiful fish in the sea is too proud to play and will not part with even one of his glittering scales. Puzzled to find himself with no friends, he consults an octopus, whose advice he does not care for.

- title: The Monster at the End of This Book
  author: Jon Stone
  authorCountry: United States
  year: 1971
  pages: 24
  language: en
  reach: 4
  tags: [classics, funny, lighthearted, fast-paced, books, children]
  subjects: [picture book, monsters, metafiction, feelings, books and reading]
  minAge: 2
  contentNotes: []
  readAlikes:
    - We Are in a Book! by Mo Willems
    - Don't Let the Pigeon Drive the Bus! by Mo Willems
    - The Book with No Pictures by B.J. Novak
    - The Gruffalo by Julia Donaldson
    - Where the Wild Things Are by Maurice Sendak
  blurb: Grover from Sesame Street has read the title and begs you not to turn any pages. He ties them together, nails them down and builds a brick wall, and is dismayed each time to discover how strong you are.

- title: Stellaluna
  author: Janell Cannon
  authorCountry: United States
  year: 1993
  pages: 48
  language: en
  reach: 4
  tags: [nature, hopeful, emotional, medium-paced, animals, friendship, children]
  subjects: [picture book, talking animals, birds, fitting in, unlikely friendship]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Are You My Mother? by P.D. Eastman
    - Owl Babies by Martin Waddell
    - Elmer by David McKee
    - The Kissing Hand by Audrey Penn
    - Chrysanthemum by Kevin Henkes
  blurb: Knocked from her mother's grasp by an owl, a baby fruit bat lands in a nest of birds. She may stay if she eats insects without pulling faces, sleeps at night and stops teaching the others to hang by their feet.

- title: The Little Engine That Could
  author: Watty Piper
  realNames: [Arnold Munk]
  authorCountry: United States
  otherTitles:
    es: [La pequeña locomotora que sí pudo]
  year: 1930
  pages: 48
  language: en
  reach: 4
  tags: [classics, inspiring, hopeful, fast-paced, children]
  subjects: [picture book, trains, confidence, kindness, toys, vehicles]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Oh, the Places You'll Go! by Dr. Seuss
    - Giraffes Can't Dance by Giles Andreae
    - The Poky Little Puppy by Janette Sebring Lowrey
    - Corduroy by Don Freeman
    - Horton Hears a Who! by Dr. Seuss
  blurb: A train full of toys and good things to eat breaks down on the wrong side of the mountain. The big engines are too grand or too tired to help, which leaves a small blue one who has never made the climb but thinks she can.

- title: The Snowy Day
  author: Ezra Jack Keats
  authorCountry: United States
  otherTitles:
    es: [Un día de nieve]
  year: 1962
  pages: 40
  language: en
  reach: 4
  tags: [classics, contemporary, cosy, atmospheric, slow-paced, children]
  places: [United States]
  subjects: [picture book, winter, city life, childhood, Black lives]
  prizes: [Caldecott Medal 1963]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Corduroy by Don Freeman
    - Last Stop on Market Street by Matt de la Peña
    - The Snowman by Raymond Briggs
    - The Mitten by Jan Brett
    - Harold and the Purple Crayon by Crockett Johnson
  blurb: Peter wakes to find the city under snow and goes out in his red snowsuit to make tracks, angels and a smiling snowman. Before going in to his warm house, he puts a snowball in his pocket for tomorrow.

- title: Make Way for Ducklings
  author: Robert McCloskey
  authorCountry: United States
  otherTitles:
    es: [Abran paso a los patitos]
  year: 1941
  pages: 68
  language: en
  reach: 4
  tags: [classics, cosy, lighthearted, medium-paced, animals, family, children]
  places: [Boston]
  subjects: [picture book, birds, talking animals, city life, family]
  prizes: [Caldecott Medal 1942]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Story of Ferdinand by Munro Leaf
    - Madeline by Ludwig Bemelmans
    - The Tale of Peter Rabbit by Beatrix Potter
    - The Snowy Day by Ezra Jack Keats
    - Owl Babies by Martin Waddell
  blurb: Mr and Mrs Mallard go house-hunting in Boston and hatch eight ducklings on an island in the river. Mrs Mallard then marches them to the Public Garden, straight through the traffic, with the assistance of the police.

- title: The Story of Ferdinand
  author: Munro Leaf
  authorCountry: United States
  otherTitles:
    es: [El cuento de Ferdinando]
    de: [Ferdinand der Stier]
  year: 1936
  pages: 72
  language: en
  reach: 4
  tags: [classics, lighthearted, hopeful, medium-paced, animals, children]
  places: [Spain]
  subjects: [picture book, farm animals, outsider, fable, identity]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Make Way for Ducklings by Robert McCloskey
    - Elmer by David McKee
    - The Story of Babar by Jean de Brunhoff
    - Giraffes Can't Dance by Giles Andreae
    - Madeline by Ludwig Bemelmans
  blurb: The other young bulls butt heads, but Ferdinand prefers to sit under a cork tree and smell the flowers. On the day that five men come to choose the fiercest for the Madrid bullring, he sits on a bee.

- title: The Mitten
  author: Jan Brett
  authorCountry: United States
  year: 1989
  pages: 32
  language: en
  reach: 3
  tags: [fantasy, cosy, lighthearted, fast-paced, animals, fairy-tale, children]
  places: [Ukraine]
  subjects: [picture book, winter, animals, folklore, sharing]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Snowy Day by Ezra Jack Keats
    - Room on the Broom by Julia Donaldson
    - The Gruffalo's Child by Julia Donaldson
    - Caps for Sale by Esphyr Slobodkina
    - Strega Nona by Tomie dePaola
  blurb: Nicki insists on snow-white mittens and promptly drops one in the snow. A mole moves in, followed by a rabbit, a hedgehog, an owl, a badger, a fox and a bear. His grandmother's knitting holds until the mouse arrives.

- title: Click, Clack, Moo
  author: Doreen Cronin
  authorCountry: United States
  alsoKnownAs:
    - "Click, Clack, Moo: Cows That Type by Doreen Cronin"
  year: 2000
  pages: 32
  language: en
  reach: 4
  tags: [fantasy, funny, lighthearted, fast-paced, animals, children]
  subjects: [picture book, farm animals, absurd humour, mischief]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Day the Crayons Quit by Drew Daywalt
    - Don't Let the Pigeon Drive the Bus! by Mo Willems
    - If You Give a Mouse a Cookie by Laura Numeroff
    - Oi Frog! by Kes Gray
    - The True Story of the 3 Little Pigs! by Jon Scieszka
  blurb: Farmer Brown's cows have found a typewriter and would like electric blankets. When he refuses they withdraw the milk, and the hens come out in sympathy. Duck, as a neutral party, carries the messages.

- title: Don't Let the Pigeon Drive the Bus!
  author: Mo Willems
  authorCountry: United States
  otherTitles:
    es: [¡No dejes que la paloma conduzca el autobús!]
  year: 2003
  pages: 40
  language: en
  reach: 4
  tags: [contemporary, funny, lighthearted, fast-paced, animals, children]
  subjects: [picture book, birds, vehicles, metafiction, feelings]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Monster at the End of This Book by Jon Stone
    - I Want My Hat Back by Jon Klassen
    - The Book with No Pictures by B.J. Novak
    - Click, Clack, Moo by Doreen Cronin
    - Green Eggs and Ham by Dr. Seuss
  blurb: The driver has to step away and leaves you with one instruction. Along comes a pigeon, who wheedles, bribes, sulks and finally throws a tantrum, giving small listeners a rare chance to be the one who says no.

- title: Knuffle Bunny
  author: Mo Willems
  authorCountry: United States
  year: 2004
  pages: 40
  language: en
  reach: 3
  tags: [contemporary, funny, cosy, fast-paced, family, children]
  places: [New York City]
  subjects: [picture book, toys, fathers and daughters, feelings, city life]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Corduroy by Don Freeman
    - Llama Llama Red Pajama by Anna Dewdney
    - Olivia by Ian Falconer
    - The Snowy Day by Ezra Jack Keats
    - Owl Babies by Martin Waddell
  blurb: On the way home from a Brooklyn launderette, Trixie realises that her toy rabbit has been left behind. She cannot talk yet, and her father does not understand Aggle flaggle klabble, so she is obliged to go boneless.

- title: We Are in a Book!
  author: Mo Willems
  authorCountry: United States
  year: 2010
  pages: 64
  language: en
  reach: 3
  tags: [fantasy, funny, lighthearted, fast-paced, friendship, books, children]
  subjects: [early reader, metafiction, friendship, talking animals, books and reading]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Monster at the End of This Book by Jon Stone
    - The Book with No Pictures by B.J. Novak
    - Frog and Toad Are Friends by Arnold Lobel
    - Green Eggs and Ham by Dr. Seuss
    - Go, Dog. Go! by P.D. Eastman
  blurb: Gerald the elephant and Piggie notice that someone is looking at them, and work out that a reader can be made to say anything, such as banana. It is the best day of their lives until Gerald learns that books end.

- title: Caps for Sale
  author: Esphyr Slobodkina
  authorCountry: United States
  otherTitles:
    es: [Se venden gorras]
  year: 1940
  pages: 48
  language: en
  reach: 3
  tags: [classics, funny, lighthearted, fast-paced, animals, children]
  subjects: [picture book, mischief, animals, folklore]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Curious George by H.A. Rey
    - I Want My Hat Back by Jon Klassen
    - Strega Nona by Tomie dePaola
    - The Mitten by Jan Brett
    - Good Night, Gorilla by Peggy Rathmann
  blurb: A pedlar who carries his whole stock on his head takes a nap under a tree and wakes with only his own checked cap. The branches are full of well-dressed monkeys, who copy every furious thing he does.

- title: Strega Nona
  author: Tomie dePaola
  authorCountry: United States
  year: 1975
  pages: 32
  language: en
  reach: 3
  tags: [fantasy, classics, funny, cosy, fast-paced, witches, fairy-tale, children]
  places: [Italy]
  subjects: [picture book, witches, food, folklore, magical objects]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Cloudy with a Chance of Meatballs by Judi Barrett
    - Caps for Sale by Esphyr Slobodkina
    - Room on the Broom by Julia Donaldson
    - The Mitten by Jan Brett
    - The Paper Bag Princess by Robert Munsch
  blurb: Big Anthony, who does not pay attention, is told never to touch the old witch's pasta pot. He has overheard the song that starts it but missed the three kisses that stop it, and he invites the whole town to supper.

- title: Clifford the Big Red Dog
  author: Norman Bridwell
  authorCountry: United States
  otherTitles:
    es: ["Clifford, el gran perro colorado"]
  year: 1963
  pages: 32
  language: en
  reach: 4
  tags: [classics, lighthearted, funny, fast-paced, animals, friendship, children]
  subjects: [picture book, dogs, friendship, absurd humour]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Hairy Maclary from Donaldson's Dairy by Lynley Dodd
    - Curious George by H.A. Rey
    - Go, Dog. Go! by P.D. Eastman
    - The Poky Little Puppy by Janette Sebring Lowrey
    - Where's Spot? by Eric Hill
  blurb: Emily Elizabeth has the biggest, reddest dog on her street, roughly the size of a house. He has the usual bad habits, such as chasing cars, except that he sometimes catches them. She would not swap him for anything.

- title: The Poky Little Puppy
  author: Janette Sebring Lowrey
  authorCountry: United States
  year: 1942
  pages: 24
  language: en
  reach: 3
  tags: [classics, cosy, lighthearted, medium-paced, animals, children]
  subjects: [picture book, dogs, mischief, counting and letters]
  minAge: 2
  contentNotes: []
  readAlikes:
    - The Tale of Peter Rabbit by Beatrix Potter
    - Clifford the Big Red Dog by Norman Bridwell
    - The Little Engine That Could by Watty Piper
    - Where's Spot? by Eric Hill
    - Hairy Maclary from Donaldson's Dairy by Lynley Dodd
  blurb: Five puppies dig under the fence to see the wide, wide world. Four are sent to bed without pudding, and the dawdler gets home late enough to eat the lot. It is an excellent system, and it works twice.

- title: The Kissing Hand
  author: Audrey Penn
  authorCountry: United States
  otherTitles:
    es: [Un beso en mi mano]
  year: 1993
  pages: 32
  language: en
  reach: 3
  tags: [contemporary, emotional, cosy, slow-paced, family, school, animals, children]
  subjects: [picture book, feelings, mothers and sons, school life, talking animals]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Owl Babies by Martin Waddell
    - Llama Llama Red Pajama by Anna Dewdney
    - Guess How Much I Love You by Sam McBratney
    - Chrysanthemum by Kevin Henkes
    - The Runaway Bunny by Margaret Wise Brown
  blurb: Chester Raccoon does not want to start school and would much prefer to stay at home. His mother plants a kiss in the middle of his palm, to be pressed to his cheek whenever he misses her, and promises that it will stick.

- title: A Bad Case of Stripes
  author: David Shannon
  authorCountry: United States
  year: 1998
  pages: 32
  language: en
  reach: 3
  tags: [fantasy, funny, strange, fast-paced, school, children]
  subjects: [picture book, fitting in, school life, identity, absurd humour]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Chrysanthemum by Kevin Henkes
    - Elmer by David McKee
    - Cloudy with a Chance of Meatballs by Judi Barrett
    - Alexander and the Terrible, Horrible, No Good, Very Bad Day by Judith Viorst
    - The Dot by Peter H. Reynolds
  blurb: Camilla Cream loves lima beans but never eats them, because of what people might think. On the first day of school she breaks out in stripes, then in whatever anyone suggests, and the specialists only make it worse.

- title: Olivia
  author: Ian Falconer
  authorCountry: United States
  year: 2000
  pages: 40
  language: en
  reach: 3
  tags: [contemporary, funny, lighthearted, fast-paced, family, animals, children]
  subjects: [picture book, talking animals, imagination, mothers and daughters, bedtime]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Madeline by Ludwig Bemelmans
    - Knuffle Bunny by Mo Willems
    - Chrysanthemum by Kevin Henkes
    - Don't Let the Pigeon Drive the Bus! by Mo Willems
    - Harold and the Purple Crayon by Crockett Johnson
  blurb: Olivia is a piglet who is good at many things, chiefly wearing people out. She tries on everything she owns, attempts a Jackson Pollock on the wall at home and opens the bedtime negotiations at five books.

- title: Chrysanthemum
  author: Kevin Henkes
  authorCountry: United States
  otherTitles:
    es: [Crisantemo]
  year: 1991
  pages: 32
  language: en
  reach: 3
  tags: [contemporary, hopeful, emotional, fast-paced, school, animals, children]
  subjects: [picture book, bullying, school life, confidence, feelings]
  minAge: 4
  contentNotes: []
  readAlikes:
    - A Bad Case of Stripes by David Shannon
    - The Kissing Hand by Audrey Penn
    - Giraffes Can't Dance by Giles Andreae
    - Elmer by David McKee
    - The Dot by Peter H. Reynolds
  blurb: A small mouse thinks her name absolutely perfect until she starts school, where it scarcely fits on her name tag and Victoria points out that it has thirteen letters. She wilts daily, until the class meets the music teacher.

- title: The Story of Babar
  author: Jean de Brunhoff
  authorCountry: France
  otherTitles:
    fr: ["Histoire de Babar, le petit éléphant"]
  year: 1931
  pages: 48
  language: en
  reach: 3
  tags: [classics, adventure, lighthearted, medium-paced, animals, translated, children]
  subjects: [picture book, talking animals, orphans, city life, homecoming]
  minAge: 4
  contentNotes: [animal-death]
  readAlikes:
    - Madeline by Ludwig Bemelmans
    - Curious George by H.A. Rey
    - The Story of Ferdinand by Munro Leaf
    - Elmer by David McKee
    - A Bear Called Paddington by Michael Bond
  blurb: After a hunter shoots his mother, a young elephant runs until he reaches a town, where a rich old lady hands him her purse. He buys a green suit and learns to drive, but he cannot stop thinking of the great forest.

- title: Dear Zoo
  author: Rod Campbell
  authorCountry: Scotland
  otherTitles:
    es: [Querido zoo]
  year: 1982
  pages: 18
  language: en
  reach: 4
  tags: [classics, lighthearted, funny, fast-paced, animals, children]
  subjects: [picture book, animals, early childhood, humour]
  minAge: 1
  contentNotes: []
  readAlikes:
    - Where's Spot? by Eric Hill
    - Brown Bear, Brown Bear, What Do You See? by Bill Martin Jr.
    - Good Night, Gorilla by Peggy Rathmann
    - The Very Hungry Caterpillar by Eric Carle
    - The Tiger Who Came to Tea by Judith Kerr
  blurb: A child writes to the zoo for a pet, and the zoo obliges with a series of crates, each with a flap to lift. The elephant is too big, the giraffe too tall and the lion too fierce, so back they all go.

- title: Where's Spot?
  author: Eric Hill
  authorCountry: England
  otherTitles:
    es: [¿Dónde está Spot?]
  year: 1980
  pages: 24
  language: en
  reach: 4
  tags: [classics, lighthearted, cosy, fast-paced, animals, children]
  subjects: [picture book, dogs, animals, early childhood]
  minAge: 1
  contentNotes: []
  readAlikes:
    - Dear Zoo by Rod Campbell
    - Brown Bear, Brown Bear, What Do You See? by Bill Martin Jr.
    - The Very Hungry Caterpillar by Eric Carle
    - Good Night, Gorilla by Peggy Rathmann
    - Each Peach Pear Plum by Janet Ahlberg
  blurb: It is dinner time and Sally's puppy is missing. Lift the flaps to look behind the door, inside the clock and under the bed, in a house that turns out to contain a surprising number of wild animals, all saying no.

- title: Good Night, Gorilla
  author: Peggy Rathmann
  authorCountry: United States
  otherTitles:
    es: ["Buenas noches, Gorila"]
    de: ["Gute Nacht, Gorilla"]
  year: 1994
  pages: 40
  language: en
  reach: 3
  tags: [classics, funny, cosy, fast-paced, animals, children]
  subjects: [picture book, bedtime, animals, mischief]
  minAge: 1
  contentNotes: []
  readAlikes:
    - Goodnight Moon by Margaret Wise Brown
    - Dear Zoo by Rod Campbell
    - Curious George by H.A. Rey
    - Llama Llama Red Pajama by Anna Dewdney
    - Where's Spot? by Eric Hill
  blurb: A sleepy zookeeper says good night to each animal, not noticing that the gorilla has his keys. They all follow him home and settle down in the bedroom, where his wife says good night and gets too many replies.

- title: Owl Babies
  author: Martin Waddell
  authorCountry: Northern Ireland
  otherTitles:
    es: [Las lechucitas]
    fr: [Bébés chouettes]
    it: [I tre piccoli gufi]
  year: 1992
  pages: 32
  language: en
  reach: 3
  tags: [classics, cosy, emotional, medium-paced, family, animals, children]
  subjects: [picture book, bedtime, birds, feelings, siblings]
  minAge: 2
  contentNotes: []
  readAlikes:
    - The Kissing Hand by Audrey Penn
    - Llama Llama Red Pajama by Anna Dewdney
    - Guess How Much I Love You by Sam McBratney
    - Are You My Mother? by P.D. Eastman
    - Goodnight Moon by Margaret Wise Brown
  blurb: Three baby owls wake in the dark to find their mother gone. Sarah and Percy sit on a branch and come up with sensible theories about where she might be. Bill has only one thing to say, which is that he wants his mummy.

- title: Llama Llama Red Pajama
  author: Anna Dewdney
  authorCountry: United States
  alsoKnownAs:
    - Llama Llama Red Pyjama by Anna Dewdney
  year: 2005
  pages: 40
  language: en
  reach: 3
  tags: [contemporary, cosy, funny, fast-paced, family, animals, children]
  subjects: [picture book, bedtime, rhyming story, feelings, mothers and sons]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Owl Babies by Martin Waddell
    - Goodnight Moon by Margaret Wise Brown
    - The Kissing Hand by Audrey Penn
    - Knuffle Bunny by Mo Willems
    - Guess How Much I Love You by Sam McBratney
  blurb: Baby Llama has had his story and his kiss, and now he would like a drink. Mama is downstairs with the dishes and the telephone, and in the time it takes her to come up he proceeds from humming to full llama drama.

- title: Each Peach Pear Plum
  author: Janet Ahlberg
  coAuthors: [Allan Ahlberg]
  authorCountry: England
  year: 1978
  pages: 32
  language: en
  reach: 3
  tags: [poetry, classics, cosy, lighthearted, fast-paced, fairy-tale, children]
  subjects: [picture book, rhyming story, fairy tales, games]
  minAge: 1
  contentNotes: []
  readAlikes:
    - We're Going on a Bear Hunt by Michael Rosen
    - Hairy Maclary from Donaldson's Dairy by Lynley Dodd
    - Where's Spot? by Eric Hill
    - Room on the Broom by Julia Donaldson
    - Goodnight Moon by Margaret Wise Brown
  blurb: A rhyming game of I spy, with Tom Thumb, Mother Hubbard, Cinderella and the Three Bears each half hidden in somebody else's picture. They all converge, across the English countryside, on a plum pie.

- title: Hairy Maclary from Donaldson's Dairy
  author: Lynley Dodd
  authorCountry: New Zealand
  year: 1983
  pages: 32
  language: en
  reach: 3
  tags: [classics, funny, lighthearted, fast-paced, animals, children]
  subjects: [picture book, rhyming story, dogs, cats, wordplay]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Each Peach Pear Plum by Janet Ahlberg
    - Oi Frog! by Kes Gray
    - Go, Dog. Go! by P.D. Eastman
    - Room on the Broom by Julia Donaldson
    - Clifford the Big Red Dog by Norman Bridwell
  blurb: A scruffy terrier goes for a walk and collects Hercules Morse, Bottomley Potts and Schnitzel von Krumm, each with his own rhyme. The gang swaggers to the far end of town, where it meets one tomcat.

- title: Elmer
  author: David McKee
  authorCountry: England
  otherTitles:
    de: [Elmar]
    it: ["Elmer, l'elefante variopinto"]
  year: 1968
  pages: 32
  language: en
  reach: 4
  tags: [classics, lighthearted, hopeful, fast-paced, animals, friendship, children]
  subjects: [picture book, fitting in, identity, talking animals, jungle]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Rainbow Fish by Marcus Pfister
    - Giraffes Can't Dance by Giles Andreae
    - The Story of Ferdinand by Munro Leaf
    - The Colour Monster by Anna Llenas
    - A Bad Case of Stripes by David Shannon
  blurb: Elmer is the only patchwork elephant in the herd, and the one who makes the others laugh. Tired of being different, he rolls in berries until he is ordinary elephant colour, and finds everybody standing about very seriously.

- title: Giraffes Can't Dance
  author: Giles Andreae
  authorCountry: England
  otherTitles:
    es: [Las jirafas no pueden bailar]
  year: 1999
  pages: 32
  language: en
  reach: 4
  tags: [fantasy, inspiring, lighthearted, fast-paced, animals, music, children]
  places: [Africa]
  subjects: [picture book, rhyming story, dance, confidence, talking animals]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Elmer by David McKee
    - The Snail and the Whale by Julia Donaldson
    - The Dot by Peter H. Reynolds
    - Chrysanthemum by Kevin Henkes
    - The Little Engine That Could by Watty Piper
  blurb: At the Jungle Dance the warthogs waltz and the lions tango, but Gerald's knees buckle and he is laughed off the floor. On the way home he meets a cricket with a violin, who thinks he may just need a different song.

- title: The Day the Crayons Quit
  author: Drew Daywalt
  authorCountry: United States
  otherTitles:
    es: [El día que los crayones renunciaron]
    de: [Der Streik der Farben]
  year: 2013
  pages: 40
  language: en
  reach: 4
  tags: [fantasy, funny, lighthearted, fast-paced, art, children]
  subjects: [picture book, told in letters, creativity, feelings, imagination]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Click, Clack, Moo by Doreen Cronin
    - The Book with No Pictures by B.J. Novak
    - Harold and the Purple Crayon by Crockett Johnson
    - The Dot by Peter H. Reynolds
    - Dragons Love Tacos by Adam Rubin
  blurb: Duncan opens his desk to find a stack of letters of complaint. Red is overworked, Beige is tired of wheat, Orange and Yellow are not speaking over the colour of the sun, and Peach has been left with nothing on.

- title: I Want My Hat Back
  author: Jon Klassen
  authorCountry: Canada
  otherTitles:
    es: [Yo quiero mi gorro]
    de: [Wo ist mein Hut]
    fr: [Je veux mon chapeau]
    it: [Voglio il mio cappello!]
  year: 2011
  pages: 40
  language: en
  reach: 4
  tags: [mystery, funny, fast-paced, animals, children]
  subjects: [picture book, bears, talking animals, dark comedy, thieves]
  minAge: 4
  contentNotes: [animal-death]
  readAlikes:
    - Don't Let the Pigeon Drive the Bus! by Mo Willems
    - The Gruffalo by Julia Donaldson
    - The True Story of the 3 Little Pigs! by Jon Scieszka
    - Caps for Sale by Esphyr Slobodkina
    - Oi Frog! by Kes Gray
  blurb: A bear politely asks each animal in the wood whether it has seen his red, pointy hat. None has, least of all the rabbit who is wearing a red, pointy hat. It is several pages before the bear thinks back.

- title: Lost and Found
  author: Oliver Jeffers
  authorCountry: Northern Ireland
  otherTitles:
    es: [Perdido y encontrado]
  year: 2005
  pages: 32
  language: en
  reach: 3
  tags: [adventure, cosy, hopeful, medium-paced, friendship, animals, children]
  subjects: [picture book, unlikely friendship, loneliness, sea voyage, birds]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Snail and the Whale by Julia Donaldson
    - Corduroy by Don Freeman
    - The Snowman by Raymond Briggs
    - I Want My Hat Back by Jon Klassen
    - Harold and the Purple Crayon by Crockett Johnson
  blurb: A boy finds a sad penguin at his door and concludes that it must be lost. The lost property office is no help, so he rows it all the way to the South Pole, where it looks sadder than ever.

- title: The Book with No Pictures
  author: B.J. Novak
  authorCountry: United States
  otherTitles:
    es: [El libro sin dibujos]
    de: [Das Buch ohne Bilder]
    fr: [Le Livre sans images]
    it: [Il libro senza figure]
  year: 2014
  pages: 48
  language: en
  reach: 4
  tags: [contemporary, funny, lighthearted, fast-paced, books, children]
  subjects: [picture book, wordplay, metafiction, absurd humour, books and reading]
  minAge: 4
  contentNotes: []
  readAlikes:
    - We Are in a Book! by Mo Willems
    - The Monster at the End of This Book by Jon Stone
    - Don't Let the Pigeon Drive the Bus! by Mo Willems
    - The Day the Crayons Quit by Drew Daywalt
    - Oi Frog! by Kes Gray
  blurb: "There are only words in it, which sounds dull until you hear the rule: the adult has to say every one of them aloud. These include BLORK, a confession to being a robot monkey and a good deal of helpless protest."

- title: Dragons Love Tacos
  author: Adam Rubin
  authorCountry: United States
  otherTitles:
    es: [Dragones y tacos]
  year: 2012
  pages: 40
  language: en
  reach: 4
  tags: [fantasy, funny, lighthearted, fast-paced, dragons, children]
  subjects: [picture book, dragons, food, absurd humour]
  minAge: 3
  contentNotes: []
  readAlikes:
    - If You Give a Mouse a Cookie by Laura Numeroff
    - The Day the Crayons Quit by Drew Daywalt
    - Cloudy with a Chance of Meatballs by Judi Barrett
    - Don't Let the Pigeon Drive the Bus! by Mo Willems
    - Room on the Broom by Julia Donaldson
  blurb: Dragons love tacos and they love parties, so a boy throws them a taco party. The one rule is that there must be no spicy salsa anywhere in the house. He really ought to have read the small print on the jar.

- title: The Colour Monster
  author: Anna Llenas
  authorCountry: Spain
  alsoKnownAs:
    - The Color Monster by Anna Llenas
  otherTitles:
    es: [El monstruo de colores]
    de: [Das Farbenmonster]
    fr: [La Couleur des émotions]
    it: [I colori delle emozioni]
    pt: [O Monstro das Cores]
  year: 2012
  pages: 40
  language: en
  reach: 4
  tags: [fantasy, hopeful, informative, fast-paced, mental-health, translated, children]
  subjects: [picture book, feelings, monsters, illustrated]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Elmer by David McKee
    - Where the Wild Things Are by Maurice Sendak
    - The Kissing Hand by Audrey Penn
    - Alexander and the Terrible, Horrible, No Good, Very Bad Day by Judith Viorst
    - The Day the Crayons Quit by Drew Daywalt
  blurb: "The monster has woken up with all his feelings in a tangle. A small girl takes him in hand and sorts them into jars: yellow for happiness, blue for sadness, red for anger, and so on until one colour is left over."

- title: The Dot
  author: Peter H. Reynolds
  authorCountry: Canada
  otherTitles:
    es: [El punto]
    it: [Il punto]
  year: 2003
  pages: 32
  language: en
  reach: 3
  tags: [contemporary, inspiring, hopeful, fast-paced, art, school, children]
  subjects: [picture book, creativity, confidence, teachers, painting]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Harold and the Purple Crayon by Crockett Johnson
    - Rosie Revere, Engineer by Andrea Beaty
    - Giraffes Can't Dance by Giles Andreae
    - The Day the Crayons Quit by Drew Daywalt
    - Chrysanthemum by Kevin Henkes
  blurb: Vashti cannot draw, and proves it by jabbing one angry dot on her paper. Her teacher asks her to sign it and hangs it in a gold frame. Vashti looks at it and decides that she can make a better dot than that.

- title: Rosie Revere, Engineer
  author: Andrea Beaty
  authorCountry: United States
  year: 2013
  pages: 32
  language: en
  reach: 3
  tags: [contemporary, inspiring, lighthearted, fast-paced, family, children]
  subjects: [picture book, rhyming story, inventions, engineering, resilience, confidence]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Dot by Peter H. Reynolds
    - The Paper Bag Princess by Robert Munsch
    - Oh, the Places You'll Go! by Dr. Seuss
    - The Little Engine That Could by Watty Piper
    - Giraffes Can't Dance by Giles Andreae
  blurb: Rosie builds gadgets from rubbish and hides them under the bed, ever since an uncle laughed at one. Then her great-great-aunt mentions that she has always wanted to fly, and Rosie starts work on a cheese-powered helicopter.

- title: Last Stop on Market Street
  author: Matt de la Peña
  authorCountry: United States
  otherTitles:
    es: [Última parada de la calle Market]
  year: 2015
  pages: 32
  language: en
  reach: 3
  tags: [contemporary, hopeful, reflective, medium-paced, family, class, children]
  places: [United States]
  periods: [the present day]
  subjects: [picture book, grandparents, city life, kindness, community]
  prizes: [Newbery Medal 2016]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Snowy Day by Ezra Jack Keats
    - Corduroy by Don Freeman
    - The Dot by Peter H. Reynolds
    - Knuffle Bunny by Mo Willems
    - The Giving Tree by Shel Silverstein
  blurb: On the bus across town after church, CJ wants to know why they have no car and why they always have to go to the dirty end of the city. Nana has an answer for everything, and a man with a guitar supplies the rest.

- title: Oi Frog!
  author: Kes Gray
  authorCountry: England
  alsoKnownAs:
    - Frog on a Log? by Kes Gray
  year: 2014
  pages: 32
  language: en
  reach: 3
  tags: [poetry, funny, lighthearted, fast-paced, animals, children]
  subjects: [picture book, rhyming story, wordplay, talking animals, absurd humour]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Green Eggs and Ham by Dr. Seuss
    - Hairy Maclary from Donaldson's Dairy by Lynley Dodd
    - The Gruffalo by Julia Donaldson
    - I Want My Hat Back by Jon Klassen
    - The Book with No Pictures by B.J. Novak
  blurb: Frogs sit on logs, says the cat, splinters or no splinters, just as hares sit on chairs and lions sit on irons. It is not about being comfortable. The frog is unwise enough to ask what dogs sit on.

- title: "Pete the Cat: I Love My White Shoes"
  author: Eric Litwin
  authorCountry: United States
  year: 2008
  pages: 40
  language: en
  reach: 3
  tags: [contemporary, lighthearted, funny, fast-paced, animals, music, children]
  subjects: [picture book, cats, resilience, music, feelings]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Brown Bear, Brown Bear, What Do You See? by Bill Martin Jr.
    - Chicka Chicka Boom Boom by Bill Martin Jr.
    - We're Going on a Bear Hunt by Michael Rosen
    - Don't Let the Pigeon Drive the Bus! by Mo Willems
    - The Cat in the Hat by Dr. Seuss
  blurb: A very relaxed blue cat strolls along singing about his new white shoes, and steps in strawberries, blueberries and mud. He does not cry. He changes the colour in the song and keeps walking, and everyone joins in.

- title: Frog and Toad Are Friends
  author: Arnold Lobel
  authorCountry: United States
  otherTitles:
    es: [Sapo y Sepo son amigos]
  year: 1970
  pages: 64
  language: en
  series: Frog and Toad
  position: 1
  reach: 4
  tags: [classics, short-stories, cosy, funny, medium-paced, friendship, animals, children]
  subjects: [early reader, friendship, talking animals, kindness, linked stories]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Little Bear by Else Holmelund Minarik
    - Winnie-the-Pooh by A.A. Milne
    - We Are in a Book! by Mo Willems
    - Amelia Bedelia by Peggy Parish
    - The Tale of Peter Rabbit by Beatrix Potter
  blurb: Frog is cheerful and Toad would rather stay in bed until May. In five short stories they hunt for a button, face the matter of Toad's bathing suit and wait for a letter that has been entrusted to a snail.

- title: Little Bear
  author: Else Holmelund Minarik
  authorCountry: United States
  otherTitles:
    es: [Osito]
    fr: [Petit-Ours]
  year: 1957
  pages: 64
  language: en
  reach: 3
  tags: [classics, cosy, slow-paced, family, animals, children]
  subjects: [early reader, bears, mothers and sons, imagination, talking animals]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Frog and Toad Are Friends by Arnold Lobel
    - Winnie-the-Pooh by A.A. Milne
    - The Runaway Bunny by Margaret Wise Brown
    - Are You My Mother? by P.D. Eastman
    - Corduroy by Don Freeman
  blurb: Little Bear asks for more and more clothes to play in the snow, makes birthday soup and flies to the moon in a cardboard helmet. Mother Bear plays along and keeps lunch ready. Four easy stories, drawn by Maurice Sendak.

- title: Amelia Bedelia
  author: Peggy Parish
  authorCountry: United States
  year: 1963
  pages: 64
  language: en
  reach: 4
  tags: [classics, funny, lighthearted, fast-paced, children]
  subjects: [early reader, wordplay, slapstick, servants]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Frog and Toad Are Friends by Arnold Lobel
    - Junie B. Jones and the Stupid Smelly Bus by Barbara Park
    - The Cat in the Hat by Dr. Seuss
    - A Bear Called Paddington by Michael Bond
    - Flat Stanley by Jeff Brown
  blurb: The new housekeeper does exactly what is on the list. She draws the curtains with a pencil, puts the lights out on the line and dresses the chicken in a little outfit. Luckily she has also made a lemon meringue pie.

- title: Winnie-the-Pooh
  author: A.A. Milne
  authorCountry: England
  otherTitles:
    es: [Winny de Puh]
    de: [Pu der Bär]
    fr: [Winnie l'ourson]
    it: [Winnie Puh]
  year: 1926
  pages: 176
  language: en
  series: Winnie-the-Pooh
  position: 1
  reach: 5
  tags: [classics, fantasy, cosy, funny, slow-paced, friendship, animals, children]
  places: [England]
  subjects: [chapter book, talking animals, friendship, toys, bears, forest, bedtime]
  minAge: 5
  contentNotes: []
  readAlikes:
    - A Bear Called Paddington by Michael Bond
    - Frog and Toad Are Friends by Arnold Lobel
    - The Tale of Peter Rabbit by Beatrix Potter
    - The Velveteen Rabbit by Margery Williams
    - Charlotte's Web by E.B. White
  blurb: A Bear of Very Little Brain disguises himself as a cloud, gets wedged in Rabbit's front door and digs a trap for a Heffalump. Piglet tries to be brave, Eeyore has a birthday, and Christopher Robin sorts things out.

- title: The House at Pooh Corner
  author: A.A. Milne
  authorCountry: England
  otherTitles:
    es: [El rincón de Puh]
    de: [Pu baut ein Haus]
  year: 1928
  pages: 180
  language: en
  series: Winnie-the-Pooh
  position: 2
  reach: 4
  tags: [classics, fantasy, cosy, funny, slow-paced, friendship, animals, children]
  places: [England]
  subjects: [chapter book, talking animals, friendship, toys, growing up, forest]
  minAge: 5
  contentNotes: []
  readAlikes:
    - A Bear Called Paddington by Michael Bond
    - Frog and Toad Are Friends by Arnold Lobel
    - The Velveteen Rabbit by Margery Williams
    - Little Bear by Else Holmelund Minarik
    - The Little Prince by Antoine de Saint-Exupéry
  blurb: Tigger arrives in the Forest and has to be found a breakfast, Pooh invents a game with sticks, and Eeyore is built a house out of his own house. Christopher Robin has started going somewhere in the mornings.

- title: A Bear Called Paddington
  author: Michael Bond
  authorCountry: England
  otherTitles:
    es: [Un oso llamado Paddington]
    de: [Ein Bär mit Namen Paddington]
    fr: [Un ours nommé Paddington]
  year: 1958
  pages: 144
  language: en
  series: Paddington
  position: 1
  reach: 5
  tags: [classics, funny, cosy, medium-paced, family, animals, children]
  places: [London]
  periods: [the 1950s]
  subjects: [chapter book, bears, talking animals, slapstick, found family, kindness]
  minAge: 6
  contentNotes: []
  readAlikes:
    - Winnie-the-Pooh by A.A. Milne
    - Amelia Bedelia by Peggy Parish
    - Flat Stanley by Jeff Brown
    - Curious George by H.A. Rey
    - Fantastic Mr Fox by Roald Dahl
  blurb: The Browns find a stowaway from Darkest Peru at a London station, with a label round his neck and the remains of a jar of marmalade. He is extremely polite, and no bath, escalator or theatre is safe from him.

- title: Flat Stanley
  author: Jeff Brown
  authorCountry: United States
  year: 1964
  pages: 80
  language: en
  reach: 3
  tags: [fantasy, funny, lighthearted, fast-paced, family, children]
  places: [United States]
  subjects: [chapter book, absurd humour, brothers, illustrated, art crime]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Amelia Bedelia by Peggy Parish
    - A Bear Called Paddington by Michael Bond
    - Dinosaurs Before Dark by Mary Pope Osborne
    - George's Marvellous Medicine by Roald Dahl
    - The Princess in Black by Shannon Hale
  blurb: A noticeboard falls on Stanley Lambchop in the night and leaves him half an inch thick. He can slide under doors, be flown as a kite and go to California by post, and the museum has a use for him against its thieves.

- title: Dinosaurs Before Dark
  author: Mary Pope Osborne
  authorCountry: United States
  alsoKnownAs:
    - Valley of the Dinosaurs by Mary Pope Osborne
  otherTitles:
    es: [Dinosaurios al atardecer]
    de: [Im Tal der Dinosaurier]
    fr: [La Vallée des dinosaures]
  year: 1992
  pages: 80
  language: en
  series: Magic Tree House
  position: 1
  reach: 4
  tags: [adventure, fantasy, lighthearted, informative, fast-paced, time-travel, children]
  periods: [prehistory]
  subjects: [chapter book, dinosaurs, time travel, siblings, books and reading]
  minAge: 6
  contentNotes: []
  readAlikes:
    - Flat Stanley by Jeff Brown
    - The Princess in Black by Shannon Hale
    - Junie B. Jones and the Stupid Smelly Bus by Barbara Park
    - Fantastic Mr Fox by Roald Dahl
    - The Lion, the Witch and the Wardrobe by C.S. Lewis
  blurb: Jack and Annie find a tree house full of books, and Jack idly wishes that he could see a Pteranodon. Sixty-five million years from home, he takes notes, she makes friends, and a Tyrannosaurus gets between them and the ladder.

- title: Junie B. Jones and the Stupid Smelly Bus
  author: Barbara Park
  authorCountry: United States
  year: 1992
  pages: 80
  language: en
  series: Junie B. Jones
  position: 1
  reach: 3
  tags: [contemporary, funny, lighthearted, fast-paced, school, children]
  places: [United States]
  subjects: [chapter book, school life, mischief, child narrator, feelings]
  minAge: 6
  contentNotes: []
  readAlikes:
    - Amelia Bedelia by Peggy Parish
    - The Princess in Black by Shannon Hale
    - Flat Stanley by Jeff Brown
    - Dinosaurs Before Dark by Mary Pope Osborne
    - Alexander and the Terrible, Horrible, No Good, Very Bad Day by Judith Viorst
  blurb: Junie B., almost six, has tried the school bus once and does not intend to repeat the experience. At home time on her first day of kindergarten she hides in a cupboard, then has the whole school, and the nurse's plasters, to herself.

- title: The Princess in Black
  author: Shannon Hale
  coAuthors: [Dean Hale]
  authorCountry: United States
  year: 2014
  pages: 96
  language: en
  series: The Princess in Black
  position: 1
  reach: 3
  tags: [fantasy, adventure, funny, lighthearted, fast-paced, children]
  places: [an invented world]
  subjects: [chapter book, princesses, secret identity, monsters, superheroes, illustrated]
  minAge: 5
  contentNotes: []
  readAlikes:
    - The Paper Bag Princess by Robert Munsch
    - Dinosaurs Before Dark by Mary Pope Osborne
    - Junie B. Jones and the Stupid Smelly Bus by Barbara Park
    - Flat Stanley by Jeff Brown
    - Rosie Revere, Engineer by Andrea Beaty
  blurb: Princess Magnolia is taking hot chocolate with a nosy duchess when her monster alarm rings. She must change in the broom cupboard, stop a big blue monster from eating the goats and get back before her guest finds anything out.
