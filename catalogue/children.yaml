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

- title: Pat the Bunny
  author: Dorothy Kunhardt
  authorCountry: United States
  year: 1940
  language: en
  reach: 3
  tags: [classics, cosy, medium-paced, family, children]
  subjects: [picture book, toys, family, childhood]
  minAge: 1
  contentNotes: []
  readAlikes:
    - Peepo! by Janet Ahlberg
    - Ten Little Fingers and Ten Little Toes by Mem Fox
    - Where's Spot? by Eric Hill
    - Dear Zoo by Rod Campbell
  blurb: Paul and Judy can do lots of things, and so can the baby holding the book. There is a soft bunny to pat, a mirror to look in and Daddy's scratchy face to feel.

- title: Moo, Baa, La La La!
  author: Sandra Boynton
  authorCountry: United States
  year: 1982
  language: en
  reach: 3
  tags: [poetry, funny, fast-paced, animals, children]
  subjects: [picture book, farm animals, rhyming story, animals]
  minAge: 1
  contentNotes: []
  readAlikes:
    - Where Is the Green Sheep? by Mem Fox
    - Brown Bear, Brown Bear, What Do You See? by Bill Martin Jr.
    - Dear Zoo by Rod Campbell
    - Where's Spot? by Eric Hill
  blurb: The cow and the sheep know their lines, but three singing pigs have to be corrected. A board book of animal noises that ends by asking what you say.

- title: Peepo!
  author: Janet Ahlberg
  coAuthors: [Allan Ahlberg]
  authorCountry: England
  alsoKnownAs:
    - Peek-a-Boo! by Janet Ahlberg
  year: 1981
  pages: 32
  language: en
  reach: 3
  tags: [classics, cosy, medium-paced, family, children]
  places: [England]
  periods: [the 1940s]
  subjects: [picture book, rhyming story, family, a single day]
  minAge: 1
  contentNotes: []
  readAlikes:
    - Ten Little Fingers and Ten Little Toes by Mem Fox
    - Pat the Bunny by Dorothy Kunhardt
    - Brown Bear, Brown Bear, What Do You See? by Bill Martin Jr.
    - Where's Spot? by Eric Hill
  blurb: A baby watches his family get through a day in a cluttered wartime house, from cot to park to bath. A round hole in the page gives a glimpse of each thing that he is about to see.

- title: Ten Little Fingers and Ten Little Toes
  author: Mem Fox
  authorCountry: Australia
  year: 2008
  pages: 40
  language: en
  reach: 2
  tags: [poetry, cosy, medium-paced, family, children]
  subjects: [picture book, rhyming story, family, motherhood]
  minAge: 1
  contentNotes: []
  readAlikes:
    - Peepo! by Janet Ahlberg
    - Pat the Bunny by Dorothy Kunhardt
    - Moo, Baa, La La La! by Sandra Boynton
    - Where Is the Green Sheep? by Mem Fox
  blurb: Babies are born in towns, in hills, on the ice and in a tent, and all turn out to have the same things to count. The last one gets three kisses on the nose as well.

- title: Where Is the Green Sheep?
  author: Mem Fox
  authorCountry: Australia
  year: 2004
  pages: 32
  language: en
  reach: 2
  tags: [poetry, lighthearted, fast-paced, animals, children]
  subjects: [picture book, farm animals, rhyming story, bedtime]
  minAge: 1
  contentNotes: []
  readAlikes:
    - Moo, Baa, La La La! by Sandra Boynton
    - Brown Bear, Brown Bear, What Do You See? by Bill Martin Jr.
    - Dear Zoo by Rod Campbell
    - Where's Spot? by Eric Hill
  blurb: The blue sheep is here, and so are the bath sheep, the bed sheep and the sheep on the moon. One is missing, and the last page had better be turned quietly.

- title: The Going to Bed Book
  author: Sandra Boynton
  authorCountry: United States
  year: 1982
  language: en
  reach: 3
  tags: [poetry, cosy, funny, fast-paced, animals, children]
  subjects: [picture book, bedtime, rhyming story, animals]
  minAge: 1
  contentNotes: []
  readAlikes:
    - Good Night, Gorilla by Peggy Rathmann
    - Goodnight Moon by Margaret Wise Brown
    - Guess How Much I Love You by Sam McBratney
    - Peace at Last by Jill Murphy
  blurb: A boatload of animals share one bath, find their pyjamas and, for some reason, go up on deck to exercise. Then the sea rocks them to sleep, in a board book for the very end of the day.

- title: Peace at Last
  author: Jill Murphy
  authorCountry: England
  year: 1980
  pages: 32
  language: en
  reach: 2
  tags: [classics, funny, cosy, fast-paced, family, animals, children]
  subjects: [picture book, bedtime, bears, sleep, family]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Can't You Sleep, Little Bear? by Martin Waddell
    - Guess How Much I Love You by Sam McBratney
    - Good Night, Gorilla by Peggy Rathmann
    - The Going to Bed Book by Sandra Boynton
  blurb: Mrs Bear is snoring, so Mr Bear tries Baby Bear's room, the living room, the kitchen, the garden and the car. Each has a noise of its own for the listener to make.

- title: Can't You Sleep, Little Bear?
  author: Martin Waddell
  authorCountry: Northern Ireland
  year: 1988
  pages: 32
  language: en
  reach: 2
  tags: [classics, cosy, slow-paced, family, animals, children]
  subjects: [picture book, bedtime, bears, anxiety, feelings]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Peace at Last by Jill Murphy
    - Guess How Much I Love You by Sam McBratney
    - Goodnight Moon by Margaret Wise Brown
    - Good Night, Gorilla by Peggy Rathmann
  blurb: Little Bear does not like the dark, and no lantern that Big Bear fetches is big enough. So Big Bear puts down his book and takes him outside to look at it.

- title: Dinosaur Roar!
  author: Paul Stickland
  coAuthors: [Henrietta Stickland]
  authorCountry: England
  year: 1994
  pages: 32
  language: en
  reach: 2
  tags: [poetry, lighthearted, fast-paced, animals, children]
  subjects: [dinosaurs, picture book, rhyming story, animals]
  minAge: 1
  contentNotes: []
  readAlikes:
    - How Do Dinosaurs Say Good Night? by Jane Yolen
    - Tyrannosaurus Drip by Julia Donaldson
    - Dinosaurs Love Underpants by Claire Freedman
    - Harry and the Bucketful of Dinosaurs by Ian Whybrow
  blurb: Dinosaurs fierce and meek, fast and slow, clean and slimy parade past in rhyming pairs of opposites. Then they all have a noisy lunch.

- title: How Do Dinosaurs Say Good Night?
  author: Jane Yolen
  authorCountry: United States
  year: 2000
  pages: 32
  language: en
  reach: 3
  tags: [fantasy, funny, cosy, fast-paced, family, children]
  subjects: [dinosaurs, picture book, bedtime, rhyming story]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Dinosaurs Love Underpants by Claire Freedman
    - Tyrannosaurus Drip by Julia Donaldson
    - Dinosaur Roar! by Paul Stickland
    - Harry and the Bucketful of Dinosaurs by Ian Whybrow
  blurb: Enormous dinosaurs in ordinary bedrooms are suspected of stamping, sulking and roaring when the light is to go off. In fact they give a kiss and tuck in their tails.

- title: Harry and the Bucketful of Dinosaurs
  author: Ian Whybrow
  authorCountry: England
  alsoKnownAs:
    - Sammy and the Dinosaurs by Ian Whybrow
  year: 1999
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, cosy, medium-paced, family, children]
  subjects: [dinosaurs, picture book, toys, imagination]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Dinosaurs Love Underpants by Claire Freedman
    - Tyrannosaurus Drip by Julia Donaldson
    - How Do Dinosaurs Say Good Night? by Jane Yolen
    - Dinosaur Roar! by Paul Stickland
  blurb: Harry finds some plastic dinosaurs in the attic, washes them, learns their names and takes them everywhere in a bucket. Then he leaves them on a train.

- title: Dinosaurs Love Underpants
  author: Claire Freedman
  authorCountry: England
  year: 2008
  pages: 32
  language: en
  reach: 2
  tags: [fantasy, funny, fast-paced, children]
  periods: [prehistory]
  subjects: [dinosaurs, picture book, rhyming story, absurd humour]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Tyrannosaurus Drip by Julia Donaldson
    - How Do Dinosaurs Say Good Night? by Jane Yolen
    - Harry and the Bucketful of Dinosaurs by Ian Whybrow
    - Dragons Love Tacos by Adam Rubin
  blurb: Here at last is the reason that the dinosaurs died out. The cavemen invented pants, Tyrannosaurus wanted a pair, and it ended in a mighty tug of war.

- title: Tyrannosaurus Drip
  author: Julia Donaldson
  authorCountry: England
  year: 2007
  pages: 32
  language: en
  reach: 2
  tags: [adventure, funny, fast-paced, animals, children]
  periods: [prehistory]
  subjects: [dinosaurs, picture book, rhyming story, fitting in, courage]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Dinosaurs Love Underpants by Claire Freedman
    - How Do Dinosaurs Say Good Night? by Jane Yolen
    - Harry and the Bucketful of Dinosaurs by Ian Whybrow
    - Dinosaur Roar! by Paul Stickland
  blurb: A duckbill's egg lands in a tyrannosaur's nest, and what hatches would rather eat weed than hunt. His fierce family think him a drip, but he is the one who can swim.

- title: Danny and the Dinosaur
  author: Syd Hoff
  authorCountry: United States
  year: 1958
  pages: 64
  language: en
  reach: 3
  tags: [classics, lighthearted, fast-paced, friendship, children]
  subjects: [dinosaurs, early reader, unlikely friendship, imagination]
  minAge: 4
  contentNotes: []
  readAlikes:
    - National Geographic Little Kids First Big Book of Dinosaurs by Catherine D. Hughes
    - Harry and the Bucketful of Dinosaurs by Ian Whybrow
    - Dinosaurs Before Dark by Mary Pope Osborne
    - Dinosaurs Love Underpants by Claire Freedman
  blurb: Danny wishes that he could play with a dinosaur, and one at the museum says that it would be nice. They spend the day about town, where hide-and-seek presents a difficulty.

- title: National Geographic Little Kids First Big Book of Dinosaurs
  author: Catherine D. Hughes
  authorCountry: United States
  year: 2011
  pages: 128
  language: en
  reach: 2
  tags: [non-fiction, science, informative, medium-paced, animals, children]
  periods: [prehistory]
  subjects: [dinosaurs, science, illustrated, nature]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Danny and the Dinosaur by Syd Hoff
    - The Magic School Bus in the Time of the Dinosaurs by Joanna Cole
    - Harry and the Bucketful of Dinosaurs by Ian Whybrow
    - Tyrannosaurus Drip by Julia Donaldson
  blurb: Dinosaurs are sorted from small to gigantic, each with a big picture and a few facts to read aloud. It shows how to say the names, and how each would look beside a person.

- title: The Magic School Bus in the Time of the Dinosaurs
  author: Joanna Cole
  authorCountry: United States
  year: 1994
  pages: 48
  language: en
  reach: 2
  tags: [science, non-fiction, informative, funny, fast-paced, time-travel, children]
  periods: [prehistory]
  subjects: [dinosaurs, science, picture book, time travel]
  minAge: 6
  contentNotes: []
  readAlikes:
    - Dinosaurs Before Dark by Mary Pope Osborne
    - National Geographic Little Kids First Big Book of Dinosaurs by Catherine D. Hughes
    - Danny and the Dinosaur by Syd Hoff
    - Dinosaurium by Lily Murray
  blurb: Ms Frizzle's class visits a fossil dig, and the bus becomes a time machine. They stop in the Triassic, the Jurassic and the Cretaceous, taking notes on who eats what.

- title: Little Blue Truck
  author: Alice Schertle
  authorCountry: United States
  year: 2008
  pages: 32
  language: en
  series: Little Blue Truck
  position: 1
  reach: 3
  tags: [adventure, cosy, fast-paced, friendship, animals, children]
  subjects: [vehicles, picture book, farm animals, rhyming story, kindness]
  minAge: 1
  contentNotes: []
  readAlikes:
    - Freight Train by Donald Crews
    - Goodnight, Goodnight, Construction Site by Sherri Duskey Rinker
    - Dig Dig Digging by Margaret Mayo
    - Cars and Trucks and Things That Go by Richard Scarry
  blurb: Blue beeps hello to every animal on the road, and the big dump truck has no time for any of them. When both end up in the mud, it is clear whose friends will come and push.

- title: Goodnight, Goodnight, Construction Site
  author: Sherri Duskey Rinker
  authorCountry: United States
  year: 2011
  pages: 32
  language: en
  reach: 3
  tags: [poetry, cosy, slow-paced, children]
  subjects: [vehicles, picture book, bedtime, rhyming story]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Dig Dig Digging by Margaret Mayo
    - Cars and Trucks and Things That Go by Richard Scarry
    - Little Blue Truck by Alice Schertle
    - Freight Train by Donald Crews
  blurb: The crane, the cement mixer, the dump truck, the bulldozer and the excavator each finish one last job. Then they switch off their engines and settle down under the stars.

- title: Freight Train
  author: Donald Crews
  authorCountry: United States
  year: 1978
  language: en
  reach: 2
  tags: [classics, lighthearted, fast-paced, children]
  subjects: [trains, vehicles, picture book, journey]
  minAge: 1
  contentNotes: []
  readAlikes:
    - Thomas the Tank Engine by W. Awdry
    - The Little Engine That Could by Watty Piper
    - Little Blue Truck by Alice Schertle
    - Dig Dig Digging by Margaret Mayo
  blurb: A red caboose, an orange tank car and the rest of the rainbow line up behind a black engine. They blur through tunnels and past cities in very few words, until they are gone.

- title: Dig Dig Digging
  author: Margaret Mayo
  authorCountry: England
  year: 2001
  language: en
  reach: 2
  tags: [poetry, lighthearted, fast-paced, children]
  subjects: [vehicles, picture book, rhyming story, work]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Goodnight, Goodnight, Construction Site by Sherri Duskey Rinker
    - Cars and Trucks and Things That Go by Richard Scarry
    - Little Blue Truck by Alice Schertle
    - Freight Train by Donald Crews
  blurb: Diggers, fire engines, tractors, cranes and rubbish trucks each get a bright page and a noisy verse. They work all day, and at the end they rest.

- title: Cars and Trucks and Things That Go
  author: Richard Scarry
  authorCountry: United States
  year: 1974
  pages: 72
  language: en
  reach: 3
  tags: [classics, funny, fast-paced, animals, children]
  subjects: [vehicles, picture book, road trip, talking animals]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Dig Dig Digging by Margaret Mayo
    - Goodnight, Goodnight, Construction Site by Sherri Duskey Rinker
    - Little Blue Truck by Alice Schertle
    - Freight Train by Donald Crews
  blurb: The Pig family drive to the beach for a picnic past hundreds of labelled vehicles, including a pickle car. Officer Flossie chases Dingo Dog all the way, and tiny Goldbug is hiding in every scene.

- title: Mike Mulligan and His Steam Shovel
  author: Virginia Lee Burton
  authorCountry: United States
  year: 1939
  pages: 48
  language: en
  reach: 3
  tags: [classics, hopeful, medium-paced, friendship, children]
  subjects: [vehicles, picture book, small town, race against time]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Little Blue Truck by Alice Schertle
    - The Little Engine That Could by Watty Piper
    - Thomas the Tank Engine by W. Awdry
    - Cars and Trucks and Things That Go by Richard Scarry
  blurb: Nobody wants a steam shovel now that there are diesel ones. Mike promises that Mary Anne can dig the cellar of Popperville's town hall in a single day, and forgets to leave a way out.

- title: Thomas the Tank Engine
  author: W. Awdry
  authorCountry: England
  alsoKnownAs:
    - Thomas the Tank Engine by Wilbert Awdry
  year: 1946
  language: en
  reach: 4
  tags: [classics, lighthearted, fast-paced, children]
  subjects: [trains, vehicles, picture book, mischief]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Little Engine That Could by Watty Piper
    - Freight Train by Donald Crews
    - Mike Mulligan and His Steam Shovel by Virginia Lee Burton
    - Locomotive by Brian Floca
  blurb: A cheeky little engine is tired of fetching coaches for the big ones and wants to see the world. In four stories he leaves a train behind, is pushed about by trucks and learns to be really useful.

- title: Locomotive
  author: Brian Floca
  authorCountry: United States
  year: 2013
  pages: 64
  language: en
  reach: 2
  tags: [history, non-fiction, informative, atmospheric, medium-paced, children]
  places: [the American West]
  periods: [the 19th century]
  subjects: [trains, vehicles, picture book, journey, history]
  prizes: [Caldecott Medal 2014]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Moonshot by Brian Floca
    - A Street Through Time by Anne Millard
    - Mike Mulligan and His Steam Shovel by Virginia Lee Burton
    - Thomas the Tank Engine by W. Awdry
  blurb: In the summer of 1869 a family rides the new railway from Omaha to California. The pictures and the clanging words show how the crew work the engine across plains, desert and mountains.

- title: Whatever Next!
  author: Jill Murphy
  authorCountry: England
  year: 1983
  pages: 32
  language: en
  reach: 2
  tags: [fantasy, cosy, medium-paced, animals, children]
  places: [the Moon]
  subjects: [space travel, picture book, imagination, bears, bedtime]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Harold and the Purple Crayon by Crockett Johnson
    - How to Catch a Star by Oliver Jeffers
    - Lost and Found by Oliver Jeffers
    - Aliens Love Underpants by Claire Freedman
  blurb: Baby Bear finds a cardboard rocket and a colander helmet, and leaves by the chimney. There is just time for a picnic on the moon with an owl before his bath.

- title: Aliens Love Underpants
  author: Claire Freedman
  authorCountry: England
  year: 2007
  pages: 32
  language: en
  reach: 3
  tags: [science-fiction, funny, fast-paced, aliens, space, children]
  subjects: [aliens, picture book, rhyming story, absurd humour]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Dinosaurs Love Underpants by Claire Freedman
    - Supertato by Sue Hendra
    - Whatever Next! by Jill Murphy
    - Look Up! by Nathan Bryon
  blurb: Aliens do not come to Earth to meet us. They come for what is on the washing line, and they wear it on their heads.

- title: How to Catch a Star
  author: Oliver Jeffers
  authorCountry: Northern Ireland
  year: 2004
  pages: 32
  language: en
  reach: 2
  tags: [fantasy, cosy, hopeful, medium-paced, space, children]
  subjects: [picture book, imagination, wishes, seaside]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Harold and the Purple Crayon by Crockett Johnson
    - Whatever Next! by Jill Murphy
    - Lost and Found by Oliver Jeffers
    - Aliens Love Underpants by Claire Freedman
  blurb: A boy loves stars so much that he decides to get one for himself. Jumping and tree-climbing fail and his paper rocket is out of petrol, but then he sees something floating in the sea.

- title: Look Up!
  author: Nathan Bryon
  authorCountry: England
  year: 2019
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, inspiring, funny, fast-paced, space, family, children]
  subjects: [astronomy, picture book, space exploration, siblings]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Aliens Love Underpants by Claire Freedman
    - How to Catch a Star by Oliver Jeffers
    - Harold and the Purple Crayon by Crockett Johnson
    - There's No Place Like Space! by Tish Rabe
  blurb: Rocket is going to be an astronaut, and wants the whole neighbourhood in the park for a meteor shower. The hard part is getting her big brother to lift his eyes from his phone.

- title: There's No Place Like Space!
  author: Tish Rabe
  authorCountry: United States
  year: 1999
  pages: 48
  language: en
  reach: 2
  tags: [non-fiction, science, informative, lighthearted, fast-paced, space, children]
  places: [outer space]
  subjects: [astronomy, rhyming story, early reader, science]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Magic School Bus Lost in the Solar System by Joanna Cole
    - Look Up! by Nathan Bryon
    - The Darkest Dark by Chris Hadfield
    - Moonshot by Brian Floca
  blurb: The Cat in the Hat flies two children round the solar system, with a rhyme for each planet. They also take in the sun, the moon and some constellations.

- title: The Darkest Dark
  author: Chris Hadfield
  coAuthors: [Kate Fillion]
  authorCountry: Canada
  year: 2016
  pages: 48
  language: en
  reach: 2
  tags: [memoir, inspiring, medium-paced, space, children]
  places: [Canada]
  periods: [the 1960s]
  subjects: [space exploration, picture book, anxiety, bedtime, courage]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Moonshot by Brian Floca
    - Look Up! by Nathan Bryon
    - There's No Place Like Space! by Tish Rabe
    - The Magic School Bus Lost in the Solar System by Joanna Cole
  blurb: Chris plays at astronauts all day, but is too scared of the dark to stay in his own bed. Watching the moon landing on a neighbour's television changes his mind, and he grows up to go to space.

- title: The Magic School Bus Lost in the Solar System
  author: Joanna Cole
  authorCountry: United States
  year: 1990
  pages: 40
  language: en
  reach: 2
  tags: [science, non-fiction, informative, funny, fast-paced, space, children]
  places: [outer space]
  subjects: [astronomy, science, picture book, space travel]
  minAge: 6
  contentNotes: []
  readAlikes:
    - Professor Astro Cat's Frontiers of Space by Dominic Walliman
    - There's No Place Like Space! by Tish Rabe
    - George's Secret Key to the Universe by Lucy Hawking
    - Look Up! by Nathan Bryon
  blurb: The planetarium is closed, so the bus takes off. The class tours the planets in order, and has to manage the outer ones alone after losing Ms Frizzle among the asteroids.

- title: Moonshot
  author: Brian Floca
  authorCountry: United States
  year: 2009
  pages: 48
  language: en
  reach: 2
  tags: [non-fiction, history, informative, inspiring, medium-paced, space, children]
  places: [the Moon]
  periods: [the 1960s]
  subjects: [space exploration, picture book, history, real historical figures]
  minAge: 5
  contentNotes: []
  readAlikes:
    - The Darkest Dark by Chris Hadfield
    - Look Up! by Nathan Bryon
    - Professor Astro Cat's Frontiers of Space by Dominic Walliman
    - The Magic School Bus Lost in the Solar System by Joanna Cole
  blurb: Three men click on their helmets, lie on their backs on top of a rocket and leave. The flight of Apollo 11 is told in spare lines and careful paintings, from launch to splashdown.

- title: The Tiny Seed
  author: Eric Carle
  authorCountry: United States
  year: 1970
  pages: 32
  language: en
  reach: 2
  tags: [classics, nature, informative, hopeful, medium-paced, children]
  subjects: [trees and plants, picture book, nature, gardening]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Here We Are by Oliver Jeffers
    - The Lorax by Dr. Seuss
    - Actual Size by Steve Jenkins
    - The Snail and the Whale by Julia Donaldson
  blurb: The autumn wind carries off a flock of seeds, and sun, ice, sea and birds take their share. The smallest gets through the year and becomes the tallest flower that anyone has seen.

- title: Here We Are
  author: Oliver Jeffers
  authorCountry: Northern Ireland
  year: 2017
  pages: 48
  language: en
  reach: 3
  tags: [non-fiction, nature, hopeful, informative, medium-paced, children]
  subjects: [picture book, the environment, nature, kindness, science]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Tiny Seed by Eric Carle
    - Actual Size by Steve Jenkins
    - The Snail and the Whale by Julia Donaldson
    - Owl Moon by Jane Yolen
  blurb: "A father shows his newborn son round the planet: land, sea, sky, bodies, people and animals. The main advice is to look after it and to be kind."

- title: Actual Size
  author: Steve Jenkins
  authorCountry: United States
  year: 2004
  pages: 32
  language: en
  reach: 2
  tags: [non-fiction, nature, informative, medium-paced, animals, children]
  subjects: [animals, picture book, nature, science]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Big Book of Bugs by Yuval Zommer
    - Here We Are by Oliver Jeffers
    - The Big Book of the Blue by Yuval Zommer
    - Owl Moon by Jane Yolen
  blurb: Animals, or as much of them as will fit, are shown in cut paper exactly as big as they are. A child can lay a hand on a gorilla's, or look into the eye of a giant squid.

- title: The Big Book of the Blue
  author: Yuval Zommer
  year: 2018
  pages: 64
  language: en
  reach: 2
  tags: [non-fiction, nature, informative, medium-paced, animals, children]
  subjects: [sea creatures, the ocean, illustrated, nature]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Big Book of Bugs by Yuval Zommer
    - Actual Size by Steve Jenkins
    - The Snail and the Whale by Julia Donaldson
    - Owl Moon by Jane Yolen
  blurb: Whales, jellyfish, turtles and crabs each get a wide painted spread scattered with short facts. There is a sardine to hunt for, and a word about plastic.

- title: The Big Book of Bugs
  author: Yuval Zommer
  year: 2016
  pages: 64
  language: en
  reach: 2
  tags: [non-fiction, nature, informative, medium-paced, animals, children]
  subjects: [insects, nature, illustrated, animals]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Actual Size by Steve Jenkins
    - The Big Book of the Blue by Yuval Zommer
    - Owl Moon by Jane Yolen
    - The Very Hungry Caterpillar by Eric Carle
  blurb: Beetles, bees, snails and spiders crawl over big, busy pages that answer a child's questions about them. It also says how to find them outside and make them welcome.

- title: Owl Moon
  author: Jane Yolen
  authorCountry: United States
  year: 1987
  pages: 32
  language: en
  reach: 2
  tags: [classics, atmospheric, slow-paced, family, animals, children]
  subjects: [picture book, birds, nature, winter, fathers and daughters]
  prizes: [Caldecott Medal 1988]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Snowy Day by Ezra Jack Keats
    - Owl Babies by Martin Waddell
    - Can't You Sleep, Little Bear? by Martin Waddell
    - The Owl Who Was Afraid of the Dark by Jill Tomlinson
  blurb: Long after bedtime, a child follows Pa into the snowy woods to call for a great horned owl. Owling means keeping quiet, making your own heat and accepting that there may not be one.

- title: The Magic School Bus Inside the Human Body
  author: Joanna Cole
  authorCountry: United States
  year: 1989
  pages: 40
  language: en
  reach: 3
  tags: [science, non-fiction, informative, funny, fast-paced, children]
  subjects: [the human body, science, picture book, teachers]
  minAge: 6
  contentNotes: []
  readAlikes:
    - Kay's Anatomy by Adam Kay
    - Blood, Bones and Body Bits by Nick Arnold
    - Professor Astro Cat's Frontiers of Space by Dominic Walliman
    - Ada Twist, Scientist by Andrea Beaty
  blurb: The bus shrinks, and Arnold swallows it with his snack. His classmates see his stomach, blood, heart and brain from the inside while he wonders where everyone has gone.

- title: Ada Twist, Scientist
  author: Andrea Beaty
  authorCountry: United States
  year: 2016
  pages: 32
  language: en
  reach: 3
  tags: [contemporary, inspiring, funny, fast-paced, family, children]
  subjects: [science, picture book, scientists, rhyming story]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Rosie Revere, Engineer by Andrea Beaty
    - Me... Jane by Patrick McDonnell
    - Look Up! by Nathan Bryon
    - The Magic School Bus Inside the Human Body by Joanna Cole
  blurb: Ada says nothing until she is three, and then begins with why. Her inquiry into a terrible smell involves hypotheses, the cat and a spell in the thinking chair.

- title: A Street Through Time
  author: Anne Millard
  authorCountry: England
  year: 1998
  pages: 32
  language: en
  reach: 2
  tags: [non-fiction, history, informative, slow-paced, children]
  subjects: [history, social history, illustrated, cities and housing]
  minAge: 6
  contentNotes: [death, violence]
  readAlikes:
    - Mummies Made in Egypt by Aliki
    - Locomotive by Brian Floca
    - Terrible Tudors by Terry Deary
    - Awesome Egyptians by Terry Deary
  blurb: One stretch of riverbank is drawn again and again over twelve thousand years, from Stone Age camp to modern city. The buildings are cut open, and full of tiny people to pore over.

- title: Mummies Made in Egypt
  author: Aliki
  authorCountry: United States
  year: 1979
  pages: 32
  language: en
  reach: 2
  tags: [non-fiction, history, informative, medium-paced, children]
  places: [Egypt]
  periods: [Ancient Egypt]
  subjects: [history, picture book, Egyptian mythology, archaeology]
  minAge: 6
  contentNotes: [death]
  readAlikes:
    - A Street Through Time by Anne Millard
    - Awesome Egyptians by Terry Deary
    - Greek Myths for Young Children by Marcia Williams
  blurb: Making a mummy took seventy days, and each step is calmly shown. The pictures borrow from tomb paintings, and the words explain what the Egyptians hoped would happen next.

- title: Good Night Stories for Rebel Girls
  author: Elena Favilli
  coAuthors: [Francesca Cavallo]
  authorCountry: Italy
  year: 2016
  pages: 212
  language: en
  reach: 3
  tags: [biography, inspiring, informative, medium-paced, feminism, children]
  subjects: [real historical figures, women's lives, feminism, illustrated, bedtime]
  minAge: 6
  contentNotes: [violence, death]
  readAlikes:
    - Fantastically Great Women Who Changed the World by Kate Pankhurst
    - "Little Leaders: Bold Women in Black History by Vashti Harrison"
    - Martin's Big Words by Doreen Rappaport
    - Malala's Magic Pencil by Malala Yousafzai
  blurb: A hundred real women get a page each, told like a fairy tale, and a portrait. They include queens, pirates, scientists, painters and tennis players.

- title: Fantastically Great Women Who Changed the World
  author: Kate Pankhurst
  authorCountry: England
  year: 2016
  pages: 32
  language: en
  reach: 2
  tags: [biography, history, inspiring, informative, medium-paced, feminism, children]
  subjects: [real historical figures, women's lives, picture book, history]
  minAge: 5
  contentNotes: [death]
  readAlikes:
    - Malala's Magic Pencil by Malala Yousafzai
    - "Little Leaders: Bold Women in Black History by Vashti Harrison"
    - Me... Jane by Patrick McDonnell
    - Rosie Revere, Engineer by Andrea Beaty
  blurb: Jane Austen, Mary Anning, Rosa Parks, Amelia Earhart and others each have a lively double page. Dotted trails and speech bubbles lead through what they did.

- title: Me... Jane
  author: Patrick McDonnell
  authorCountry: United States
  year: 2011
  pages: 40
  language: en
  reach: 2
  tags: [biography, inspiring, cosy, medium-paced, animals, children]
  subjects: [real historical figures, picture book, animals, nature, scientists]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Fantastically Great Women Who Changed the World by Kate Pankhurst
    - Malala's Magic Pencil by Malala Yousafzai
    - Rosie Revere, Engineer by Andrea Beaty
  blurb: A small girl with a toy chimpanzee hides in the henhouse to see where eggs come from, and dreams of Africa. She is Jane Goodall, and a photograph shows how it turned out.

- title: Malala's Magic Pencil
  author: Malala Yousafzai
  authorCountry: Pakistan
  year: 2017
  pages: 40
  language: en
  reach: 2
  tags: [memoir, inspiring, hopeful, medium-paced, children]
  places: [Pakistan]
  subjects: [real historical figures, picture book, education, activism, courage]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Fantastically Great Women Who Changed the World by Kate Pankhurst
    - Me... Jane by Patrick McDonnell
    - "Little Leaders: Bold Women in Black History by Vashti Harrison"
    - Rosie Revere, Engineer by Andrea Beaty
  blurb: As a child Malala wished for a pencil that would make her drawings real. When dangerous men said that girls could not go to school, she found what an ordinary one could do.

- title: Martin's Big Words
  author: Doreen Rappaport
  authorCountry: United States
  year: 2001
  pages: 40
  language: en
  reach: 2
  tags: [biography, history, inspiring, medium-paced, race, children]
  places: [the American South]
  subjects: [civil rights, real historical figures, picture book, racism]
  minAge: 5
  contentNotes: [racism, death]
  readAlikes:
    - Fantastically Great Women Who Changed the World by Kate Pankhurst
    - "Little Leaders: Bold Women in Black History by Vashti Harrison"
    - Malala's Magic Pencil by Malala Yousafzai
    - Good Night Stories for Rebel Girls by Elena Favilli
  blurb: A boy who sees Whites Only signs all over town resolves to have big words like his preacher father. The life of Martin Luther King is told in short passages, with his own sentences set among them.

- title: Greek Myths for Young Children
  author: Marcia Williams
  authorCountry: England
  year: 1991
  pages: 40
  language: en
  reach: 2
  tags: [graphic-novel, fantasy, funny, fast-paced, mythology, children]
  places: [Greece]
  subjects: [Greek mythology, retelling, gods, monsters, illustrated]
  minAge: 6
  contentNotes: [violence, death, scary]
  readAlikes:
    - D'Aulaires' Book of Greek Myths by Ingri d'Aulaire
    - "Beasts of Olympus: Beast Keeper by Lucy Coats"
    - Who Let the Gods Out? by Maz Evans
    - Athena the Brain by Joan Holub
  blurb: Pandora, Icarus, Theseus and Arachne are among those whose stories are told as crowded comic strips. The captions keep to the myth while the characters make remarks.

- title: Frankie vs. the Pirate Pillagers
  author: Frank Lampard
  authorCountry: England
  year: 2013
  language: en
  series: Frankie's Magic Football
  position: 1
  reach: 2
  tags: [fantasy, adventure, lighthearted, fast-paced, sport, children]
  subjects: [football, chapter book, pirates, magical objects]
  minAge: 5
  contentNotes: []
  readAlikes:
    - The Kick Off by Dan Freedman
    - 'Football School: Where Football Explains the World by Alex Bellos'
    - Dinosaurs Before Dark by Mary Pope Osborne
    - Rise of the Earth Dragon by Tracey West
  blurb: Frankie wins a battered old football at a fair, and it opens a way to another world. He, his friends and his dog must beat a team of pirates to get home.

- title: Jabari Jumps
  author: Gaia Cornwall
  authorCountry: United States
  year: 2017
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, hopeful, medium-paced, sport, family, children]
  subjects: [swimming, picture book, courage, fathers and sons, anxiety]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Darkest Dark by Chris Hadfield
    - Giraffes Can't Dance by Giles Andreae
    - Ruby's Worry by Tom Percival
  blurb: Jabari has passed his swimming test and is not at all scared of the diving board. He just needs to let the others go first, and do some stretches, and have a word with his dad.

- title: Angelina Ballerina
  author: Katharine Holabird
  authorCountry: United States
  year: 1983
  pages: 32
  language: en
  series: Angelina Ballerina
  position: 1
  reach: 3
  tags: [classics, lighthearted, fast-paced, animals, children]
  subjects: [dance, picture book, talking animals, ambition]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Giraffes Can't Dance by Giles Andreae
    - Olivia by Ian Falconer
    - Alice the Fairy by David Shannon
  blurb: A young mouse dances when she should be tidying her room, and knocks things over in the kitchen. Her parents think of ballet lessons.

- title: Wilma Unlimited
  author: Kathleen Krull
  authorCountry: United States
  year: 1996
  pages: 40
  language: en
  reach: 2
  tags: [biography, inspiring, medium-paced, sport, children]
  places: [Tennessee]
  subjects: [running, the Olympics, real historical figures, picture book, disability]
  minAge: 6
  contentNotes: [serious-illness, racism]
  readAlikes:
    - Martin's Big Words by Doreen Rappaport
    - 'Little Leaders: Bold Women in Black History by Vashti Harrison'
    - Malala's Magic Pencil by Malala Yousafzai
    - Fantastically Great Women Who Changed the World by Kate Pankhurst
  blurb: After polio, nobody expected Wilma Rudolph to walk. This is how she got out of her leg brace and won three gold medals for sprinting in Rome in 1960.

- title: Billy and Blaze
  author: C.W. Anderson
  authorCountry: United States
  year: 1936
  language: en
  series: Billy and Blaze
  position: 1
  reach: 2
  tags: [classics, cosy, medium-paced, animals, children]
  subjects: [horses, picture book, friendship, rural life]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Fritz and the Beautiful Horses by Jan Brett
    - The Girl Who Loved Wild Horses by Paul Goble
    - Cowgirl Kate and Cocoa by Erica Silverman
    - Sugarlump and the Unicorn by Julia Donaldson
  blurb: Billy loves horses more than anything, and on his birthday there is a bay pony on the lawn. They learn to trust each other, and enter a show.

- title: Cowgirl Kate and Cocoa
  author: Erica Silverman
  authorCountry: United States
  year: 2005
  language: en
  series: Cowgirl Kate and Cocoa
  position: 1
  reach: 2
  tags: [western, funny, fast-paced, friendship, animals, children]
  subjects: [horses, early reader, cowboys, friendship]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Billy and Blaze by C.W. Anderson
    - The Girl Who Loved Wild Horses by Paul Goble
    - Fritz and the Beautiful Horses by Jan Brett
    - The Magic Spell by Linda Chapman
  blurb: Kate is a cowgirl with cows to count, and Cocoa is a talking horse who would like to eat first. Four short stories follow them through to bedtime in the barn.

- title: Fritz and the Beautiful Horses
  author: Jan Brett
  authorCountry: United States
  year: 1981
  pages: 32
  language: en
  reach: 2
  tags: [fantasy, hopeful, medium-paced, animals, children]
  subjects: [horses, picture book, kindness, underdog]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Billy and Blaze by C.W. Anderson
    - The Girl Who Loved Wild Horses by Paul Goble
    - Cowgirl Kate and Cocoa by Erica Silverman
    - Sugarlump and the Unicorn by Julia Donaldson
  blurb: A walled city admits only beautiful horses, so shaggy little Fritz must stay outside. When the bridge breaks, it is a gentle, sure-footed pony that the children need.

- title: The Girl Who Loved Wild Horses
  author: Paul Goble
  authorCountry: England
  year: 1978
  pages: 32
  language: en
  reach: 2
  tags: [classics, atmospheric, medium-paced, animals, children]
  subjects: [horses, picture book, Indigenous peoples, folklore]
  prizes: [Caldecott Medal 1979]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Billy and Blaze by C.W. Anderson
    - Cowgirl Kate and Cocoa by Erica Silverman
    - Fritz and the Beautiful Horses by Jan Brett
    - The Magic Spell by Linda Chapman
  blurb: A storm stampedes her people's horses and carries a girl far from her village on the plains. She is welcomed by a spotted stallion, and finds that she is happiest with his herd.

- title: Mog the Forgetful Cat
  author: Judith Kerr
  authorCountry: England
  year: 1970
  pages: 40
  language: en
  series: Mog
  position: 1
  reach: 3
  tags: [classics, funny, cosy, fast-paced, animals, family, children]
  subjects: [cats, picture book, family, thieves]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Kitten's First Full Moon by Kevin Henkes
    - "Pete the Cat: I Love My White Shoes by Eric Litwin"
    - The Tiger Who Came to Tea by Judith Kerr
    - Six Dinner Sid by Inga Moore
  blurb: Mog forgets that she has had supper, and always forgets that she has a cat flap. The family are thoroughly fed up with her until the night that a burglar calls.

- title: Six Dinner Sid
  author: Inga Moore
  authorCountry: England
  year: 1990
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, funny, fast-paced, animals, children]
  subjects: [cats, picture book, neighbours, mischief]
  minAge: 3
  contentNotes: []
  readAlikes:
    - "Pete the Cat: I Love My White Shoes by Eric Litwin"
    - Mog the Forgetful Cat by Judith Kerr
    - Kitten's First Full Moon by Kevin Henkes
    - The Tiger Who Came to Tea by Judith Kerr
  blurb: Sid lives at six houses in Aristotle Street, where the neighbours never speak, and dines at them all. Then he gets a cough and is taken to the vet six times.

- title: Kitten's First Full Moon
  author: Kevin Henkes
  authorCountry: United States
  year: 2004
  pages: 40
  language: en
  reach: 2
  tags: [adventure, cosy, funny, fast-paced, animals, children]
  subjects: [cats, picture book, bedtime, animals]
  prizes: [Caldecott Medal 2005]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Mog the Forgetful Cat by Judith Kerr
    - "Pete the Cat: I Love My White Shoes by Eric Litwin"
    - Six Dinner Sid by Inga Moore
    - The Tiger Who Came to Tea by Judith Kerr
  blurb: There is a bowl of milk in the sky, and Kitten wants it. She gets a bug on her tongue, a tumble and a soaking before she finds what is waiting on the porch.

- title: The Diary of a Killer Cat
  author: Anne Fine
  authorCountry: England
  year: 1994
  language: en
  series: The Killer Cat
  position: 1
  reach: 2
  tags: [contemporary, funny, fast-paced, animals, children]
  subjects: [cats, chapter book, animal narrator, diary, mischief]
  minAge: 6
  contentNotes: [animal-death]
  readAlikes:
    - Catwings by Ursula K. Le Guin
    - Fantastic Mr Fox by Roald Dahl
    - Old Possum's Book of Practical Cats by T.S. Eliot
    - Varjak Paw by S.F. Said
  blurb: Tuffy admits to the bird, since he is after all a cat. But when he drags next door's dead rabbit through the flap, his family panic and plan a cover-up.

- title: Catwings
  author: Ursula K. Le Guin
  authorCountry: United States
  year: 1988
  pages: 48
  language: en
  series: Catwings
  position: 1
  reach: 2
  tags: [fantasy, cosy, medium-paced, animals, children]
  subjects: [cats, chapter book, talking animals, siblings]
  minAge: 6
  contentNotes: []
  readAlikes:
    - The Diary of a Killer Cat by Anne Fine
    - Varjak Paw by S.F. Said
    - Fantastic Mr Fox by Roald Dahl
    - Old Possum's Book of Practical Cats by T.S. Eliot
  blurb: Mrs Jane Tabby cannot explain why her four kittens have wings, but sees that they can leave the alley. The woods have dangers of their own, and also two children with kind hands.

- title: Harry the Dirty Dog
  author: Gene Zion
  authorCountry: United States
  year: 1956
  pages: 32
  language: en
  series: Harry the Dog
  position: 1
  reach: 3
  tags: [classics, funny, fast-paced, animals, children]
  subjects: [dogs, picture book, running away, mischief]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Clifford the Big Red Dog by Norman Bridwell
    - The Detective Dog by Julia Donaldson
    - Hairy Maclary from Donaldson's Dairy by Lynley Dodd
    - Biscuit by Alyssa Satin Capucilli
  blurb: Harry buries the scrubbing brush and goes off to play by the railway and down a coal chute. He comes home a black dog with white spots, and his family do not know him.

- title: Biscuit
  author: Alyssa Satin Capucilli
  authorCountry: United States
  year: 1996
  pages: 32
  language: en
  series: Biscuit
  position: 1
  reach: 3
  tags: [contemporary, cosy, medium-paced, animals, children]
  subjects: [dogs, early reader, bedtime, animals]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Harry the Dirty Dog by Gene Zion
    - The Detective Dog by Julia Donaldson
    - Clifford the Big Red Dog by Norman Bridwell
    - Hairy Maclary from Donaldson's Dairy by Lynley Dodd
  blurb: A small yellow puppy is supposed to be going to sleep. First he wants a snack, a drink, a story and one more hug, in words that a new reader can manage.

- title: "Henry and Mudge: The First Book"
  author: Cynthia Rylant
  authorCountry: United States
  year: 1987
  pages: 48
  language: en
  series: Henry and Mudge
  position: 1
  reach: 2
  tags: [contemporary, cosy, medium-paced, animals, friendship, children]
  subjects: [dogs, early reader, friendship, loneliness]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Biscuit by Alyssa Satin Capucilli
    - Clifford the Big Red Dog by Norman Bridwell
    - Harry the Dirty Dog by Gene Zion
    - The Detective Dog by Julia Donaldson
  blurb: Henry has no brothers or sisters and no friends on his street, so he asks for a dog. Mudge grows to a hundred and eighty pounds, drools, and one day gets lost.

- title: The Detective Dog
  author: Julia Donaldson
  authorCountry: England
  year: 2016
  pages: 32
  language: en
  reach: 2
  tags: [mystery, lighthearted, fast-paced, animals, books, children]
  subjects: [dogs, picture book, rhyming story, detectives, libraries]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Clifford the Big Red Dog by Norman Bridwell
    - Harry the Dirty Dog by Gene Zion
    - Hairy Maclary from Donaldson's Dairy by Lynley Dodd
    - Biscuit by Alyssa Satin Capucilli
  blurb: Nell can sniff out any lost sock, and on Mondays she goes to school to hear the children read. When all the books vanish, she leads the class across town on the scent.

- title: The Owl Who Was Afraid of the Dark
  author: Jill Tomlinson
  authorCountry: England
  year: 1968
  language: en
  reach: 3
  tags: [classics, cosy, funny, fast-paced, animals, children]
  subjects: [birds, chapter book, anxiety, talking animals, bedtime]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Eva's Treetop Festival by Rebecca Elliott
    - Frog and Toad Are Friends by Arnold Lobel
    - Mercy Watson to the Rescue by Kate DiCamillo
    - Are You My Mother? by P.D. Eastman
  blurb: Plop is a baby barn owl who would prefer to be a day bird. His mother sends him down to ask about the dark, and in each chapter someone gives him a reason to like it.

- title: The Hodgeheg
  author: Dick King-Smith
  authorCountry: England
  year: 1987
  language: en
  reach: 2
  tags: [adventure, funny, fast-paced, animals, children]
  subjects: [talking animals, chapter book, animals, wordplay, courage]
  minAge: 6
  contentNotes: [animal-death]
  readAlikes:
    - The Owl Who Was Afraid of the Dark by Jill Tomlinson
    - Fantastic Mr Fox by Roald Dahl
    - The Bad Guys by Aaron Blabey
    - The Sheep-Pig by Dick King-Smith
  blurb: Max the hedgehog is determined to find a safe way over the road to the park. A bump on the head muddles his words, but he goes on studying how humans do it.

- title: Mercy Watson to the Rescue
  author: Kate DiCamillo
  authorCountry: United States
  year: 2005
  pages: 80
  language: en
  series: Mercy Watson
  position: 1
  reach: 3
  tags: [contemporary, funny, cosy, fast-paced, animals, children]
  subjects: [farm animals, chapter book, slapstick, neighbours]
  minAge: 5
  contentNotes: []
  readAlikes:
    - The Owl Who Was Afraid of the Dark by Jill Tomlinson
    - Frog and Toad Are Friends by Arnold Lobel
    - Click, Clack, Moo by Doreen Cronin
    - The Story of Ferdinand by Munro Leaf
  blurb: The Watsons' bed starts to go through the floor, and their pig hurries off. They believe that she is fetching the fire brigade, but she is looking for buttered toast.

- title: Sugarlump and the Unicorn
  author: Julia Donaldson
  authorCountry: England
  year: 2013
  pages: 32
  language: en
  reach: 2
  tags: [fantasy, cosy, medium-paced, magic, animals, children]
  subjects: [magical creatures, horses, picture book, rhyming story, wishes]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Thelma the Unicorn by Aaron Blabey
    - Uni the Unicorn by Amy Krouse Rosenthal
    - Room on the Broom by Julia Donaldson
    - Zog by Julia Donaldson
  blurb: A rocking horse wishes to see the world, and a blue-eyed unicorn makes him real. He tries the farm, the racecourse and the circus before he misses the children.

- title: Thelma the Unicorn
  author: Aaron Blabey
  authorCountry: Australia
  year: 2015
  pages: 32
  language: en
  reach: 2
  tags: [fantasy, funny, fast-paced, animals, friendship, children]
  subjects: [magical creatures, picture book, horses, fame, rhyming story]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Sugarlump and the Unicorn by Julia Donaldson
    - Uni the Unicorn by Amy Krouse Rosenthal
    - Room on the Broom by Julia Donaldson
    - Zog by Julia Donaldson
  blurb: With a carrot and an accident involving pink paint and glitter, a plain pony becomes a famous unicorn. She soon misses the friend who liked her before.

- title: Uni the Unicorn
  author: Amy Krouse Rosenthal
  authorCountry: United States
  year: 2014
  pages: 40
  language: en
  series: Uni the Unicorn
  position: 1
  reach: 2
  tags: [fantasy, cosy, medium-paced, magic, friendship, children]
  subjects: [magical creatures, picture book, friendship, imagination]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Sugarlump and the Unicorn by Julia Donaldson
    - Thelma the Unicorn by Aaron Blabey
    - Alice the Fairy by David Shannon
    - Room on the Broom by Julia Donaldson
  blurb: The other unicorns laugh, but Uni is sure that little girls are real. Somewhere far away, a little girl is being teased for a similar belief.

- title: Zog
  author: Julia Donaldson
  authorCountry: England
  year: 2010
  pages: 32
  language: en
  series: Zog
  position: 1
  reach: 3
  tags: [fantasy, funny, fast-paced, dragons, school, children]
  subjects: [dragons, picture book, princesses, rhyming story, doctors and nurses]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Paper Bag Princess by Robert Munsch
    - Dragons Love Tacos by Adam Rubin
    - The Princess and the Wizard by Julia Donaldson
    - Thelma the Unicorn by Aaron Blabey
  blurb: The keenest dragon in school hurts himself at flying, roaring and breathing fire, and the same girl patches him up each time. In the fourth year he has to capture a princess.

- title: Princess Smartypants
  author: Babette Cole
  authorCountry: England
  year: 1986
  pages: 32
  language: en
  reach: 2
  tags: [fantasy, funny, fast-paced, fairy-tale, feminism, children]
  subjects: [princesses, picture book, fairy tales, strong heroine]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Paper Bag Princess by Robert Munsch
    - Zog by Julia Donaldson
    - The Princess and the Wizard by Julia Donaldson
    - The Princess in Black by Shannon Hale
  blurb: A princess who is happy with her monstrous pets is told to find a husband. She sets her suitors impossible tasks, and has a plan for the one who manages them.

- title: The Princess and the Wizard
  author: Julia Donaldson
  authorCountry: England
  year: 2006
  pages: 32
  language: en
  reach: 2
  tags: [fantasy, lighthearted, fast-paced, magic, fairy-tale, children]
  subjects: [princesses, picture book, wizards, escape]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Zog by Julia Donaldson
    - Princess Smartypants by Babette Cole
    - The Paper Bag Princess by Robert Munsch
    - Sugarlump and the Unicorn by Julia Donaldson
  blurb: A wizard who was not asked to the party carries off Princess Eliza and gives her seven chances to escape. She changes colour and shape each day, but his magic book always finds her.

- title: Alice the Fairy
  author: David Shannon
  authorCountry: United States
  year: 2004
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, funny, fast-paced, family, children]
  subjects: [fae, picture book, imagination, mischief]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Uni the Unicorn by Amy Krouse Rosenthal
    - Thelma the Unicorn by Aaron Blabey
    - Zog by Julia Donaldson
    - Room on the Broom by Julia Donaldson
  blurb: Alice is only a temporary fairy, as the permanent kind have to pass tests. Still, she can turn her father into a horse and make his biscuits disappear.

- title: Ruby the Red Fairy
  author: Daisy Meadows
  year: 2003
  pages: 80
  language: en
  series: Rainbow Magic
  position: 1
  reach: 3
  tags: [fantasy, lighthearted, fast-paced, magic, friendship, children]
  subjects: [fae, chapter book, friendship, quest, island]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Isadora Moon Goes to School by Harriet Muncaster
    - The Enchanted Wood by Enid Blyton
    - The Princess in Black by Shannon Hale
    - The Field Guide by Holly Black
  blurb: Rachel and Kirsty meet on the ferry to Rainspell Island and find a fairy in a pot at the end of a rainbow. Jack Frost has scattered her six sisters, and Fairyland has no colour until they are found.

- title: Isadora Moon Goes to School
  author: Harriet Muncaster
  authorCountry: England
  year: 2016
  pages: 128
  language: en
  series: Isadora Moon
  position: 1
  reach: 2
  tags: [fantasy, cosy, funny, fast-paced, school, vampires, children]
  subjects: [fae, vampires, chapter book, school life, fitting in]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Ruby the Red Fairy by Daisy Meadows
    - The Enchanted Wood by Enid Blyton
    - The Princess in Black by Shannon Hale
    - The Field Guide by Holly Black
  blurb: Her mum is a fairy and her dad is a vampire, so Isadora tries both kinds of school. With Pink Rabbit beside her she makes a mess of each, and wonders where she belongs.

- title: The Magic Spell
  author: Linda Chapman
  authorCountry: England
  year: 2002
  language: en
  series: My Secret Unicorn
  position: 1
  reach: 2
  tags: [fantasy, cosy, medium-paced, magic, animals, children]
  subjects: [magical creatures, horses, chapter book, friendship]
  minAge: 6
  contentNotes: []
  readAlikes:
    - Hilda and the Troll by Luke Pearson
    - Phoebe and Her Unicorn by Dana Simpson
    - The Enchanted Wood by Enid Blyton
    - Ruby the Red Fairy by Daisy Meadows
  blurb: Lauren moves to the country and at last gets a pony, a scruffy grey called Twilight. An old book about unicorns makes her wonder whether he is more than he looks.

- title: The Enchanted Wood
  author: Enid Blyton
  authorCountry: England
  year: 1939
  language: en
  series: The Faraway Tree
  position: 1
  reach: 3
  tags: [fantasy, classics, cosy, medium-paced, magic, children]
  subjects: [fae, portal fantasy, siblings, forest, chapter book]
  minAge: 6
  contentNotes: []
  readAlikes:
    - Ruby the Red Fairy by Daisy Meadows
    - Isadora Moon Goes to School by Harriet Muncaster
    - The Field Guide by Holly Black
    - The Magic Spell by Linda Chapman
  blurb: Three children find a tree so tall that its top pokes into a different land at each visit. Moon-Face and Silky the fairy live on the way up, and the way down is a slide.

- title: My Father's Dragon
  author: Ruth Stiles Gannett
  authorCountry: United States
  year: 1948
  pages: 96
  language: en
  series: My Father's Dragon
  position: 1
  reach: 3
  tags: [fantasy, classics, adventure, lighthearted, fast-paced, dragons, children]
  subjects: [dragons, chapter book, rescue, talking animals, island]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Rise of the Earth Dragon by Tracey West
    - Zog by Julia Donaldson
    - The Boy Who Grew Dragons by Andy Shepherd
    - Dragons Love Tacos by Adam Rubin
  blurb: An alley cat tells Elmer of a baby dragon forced to work as a ferry on Wild Island. He packs chewing gum, lollipops and hair ribbons, and each is just what some fierce animal needs.

- title: Rise of the Earth Dragon
  author: Tracey West
  authorCountry: United States
  year: 2014
  pages: 96
  language: en
  series: Dragon Masters
  position: 1
  reach: 3
  tags: [fantasy, adventure, lighthearted, fast-paced, dragons, children]
  subjects: [dragons, chapter book, magic, friendship]
  minAge: 6
  contentNotes: []
  readAlikes:
    - My Father's Dragon by Ruth Stiles Gannett
    - The Boy Who Grew Dragons by Andy Shepherd
    - How to Train Your Dragon by Cressida Cowell
    - Dragon Rider by Cornelia Funke
  blurb: A soldier takes Drake from the onion field to the castle, where he is to train as a Dragon Master. The other children's dragons do splendid things, and his, Worm, seems to do nothing.

- title: Meg and Mog
  author: Helen Nicoll
  authorCountry: England
  year: 1972
  pages: 32
  language: en
  series: Meg and Mog
  position: 1
  reach: 3
  tags: [fantasy, classics, funny, fast-paced, witches, children]
  subjects: [witches, picture book, Halloween, cats]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Winnie the Witch by Valerie Thomas
    - Room on the Broom by Julia Donaldson
    - Funnybones by Janet Ahlberg
    - The Monster at the End of This Book by Jon Stone
  blurb: Meg the witch gets up at midnight, treads on her cat and flies off to a Halloween spell party. The spell, in very bright colours, does not go as planned.

- title: Winnie the Witch
  author: Valerie Thomas
  authorCountry: Australia
  year: 1987
  pages: 32
  language: en
  series: Winnie and Wilbur
  position: 1
  reach: 3
  tags: [fantasy, funny, fast-paced, witches, magic, children]
  subjects: [witches, picture book, cats, magic]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Meg and Mog by Helen Nicoll
    - Room on the Broom by Julia Donaldson
    - Strega Nona by Tomie dePaola
    - Funnybones by Janet Ahlberg
  blurb: Everything in Winnie's house is black, including her cat, so she keeps falling over him. Turning Wilbur green only moves the problem to the lawn.

- title: Funnybones
  author: Janet Ahlberg
  coAuthors: [Allan Ahlberg]
  authorCountry: England
  year: 1980
  pages: 32
  language: en
  series: Funnybones
  position: 1
  reach: 3
  tags: [fantasy, classics, funny, fast-paced, children]
  subjects: [picture book, Halloween, dogs, absurd humour]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Room on the Broom by Julia Donaldson
    - The Little Old Lady Who Was Not Afraid of Anything by Linda Williams
    - Gustavo, the Shy Ghost by Flavia Z. Drago
    - Meg and Mog by Helen Nicoll
  blurb: A big skeleton, a little skeleton and a dog skeleton leave their dark cellar to frighten somebody. Everyone is in bed, so they have to make do with each other.

- title: The Little Old Lady Who Was Not Afraid of Anything
  author: Linda Williams
  authorCountry: United States
  year: 1986
  pages: 32
  language: en
  reach: 2
  tags: [fantasy, lighthearted, fast-paced, children]
  subjects: [Halloween, picture book, courage, forest]
  minAge: 3
  contentNotes: [scary]
  readAlikes:
    - Funnybones by Janet Ahlberg
    - Room on the Broom by Julia Donaldson
    - Gustavo, the Shy Ghost by Flavia Z. Drago
    - Meg and Mog by Helen Nicoll
  blurb: Two shoes clomp after an old lady on her way home, joined by trousers, a shirt, gloves, a hat and a pumpkin head. She declines to be scared, and finds them a job.

- title: Creepy Carrots!
  author: Aaron Reynolds
  authorCountry: United States
  year: 2012
  pages: 40
  language: en
  reach: 2
  tags: [horror, funny, fast-paced, animals, children]
  subjects: [picture book, Halloween, talking animals, food]
  minAge: 4
  contentNotes: [scary]
  readAlikes:
    - Room on the Broom by Julia Donaldson
    - Funnybones by Janet Ahlberg
    - The Little Old Lady Who Was Not Afraid of Anything by Linda Williams
    - Gustavo, the Shy Ghost by Flavia Z. Drago
  blurb: Jasper Rabbit helps himself to carrots from Crackenhopper Field until he starts to think that they are following him. Nobody else can see them, so he takes drastic steps.

- title: Gustavo, the Shy Ghost
  author: Flavia Z. Drago
  authorCountry: Mexico
  year: 2020
  pages: 40
  language: en
  reach: 2
  tags: [fantasy, cosy, medium-paced, ghosts, friendship, children]
  subjects: [ghosts, picture book, Halloween, loneliness, friendship]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Room on the Broom by Julia Donaldson
    - Funnybones by Janet Ahlberg
    - The Little Old Lady Who Was Not Afraid of Anything by Linda Williams
    - Meg and Mog by Helen Nicoll
  blurb: The other monsters look straight through Gustavo, who is too shy to speak to them. He invites them all to hear him play the violin on the Day of the Dead.

- title: The Jolly Christmas Postman
  author: Janet Ahlberg
  coAuthors: [Allan Ahlberg]
  authorCountry: England
  year: 1991
  pages: 32
  language: en
  reach: 3
  tags: [fantasy, cosy, medium-paced, fairy-tale, children]
  subjects: [Christmas, picture book, fairy tales, told in letters, rhyming story]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Polar Express by Chris Van Allsburg
    - How the Grinch Stole Christmas! by Dr. Seuss
    - The Night Before Christmas by Clement Clarke Moore
    - Father Christmas by Raymond Briggs
  blurb: The postman cycles through the snow to Baby Bear, Red Riding Hood and Humpty Dumpty, who is in hospital. The pages are envelopes, with cards, a game and a jigsaw inside.

- title: Father Christmas
  author: Raymond Briggs
  authorCountry: England
  year: 1973
  pages: 32
  language: en
  reach: 3
  tags: [graphic-novel, classics, funny, cosy, fast-paced, children]
  subjects: [Christmas, picture book, winter, work]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Polar Express by Chris Van Allsburg
    - How the Grinch Stole Christmas! by Dr. Seuss
    - The Night Before Christmas by Clement Clarke Moore
    - The Jolly Christmas Postman by Janet Ahlberg
  blurb: He would much rather be on a beach, and he has views on snow, soot and chimneys. A comic strip follows a grumbling old man through his one night's work and home to a good dinner.

- title: Dear Santa
  author: Rod Campbell
  authorCountry: Scotland
  year: 2004
  language: en
  reach: 2
  tags: [fantasy, cosy, medium-paced, children]
  subjects: [Christmas, picture book, toys, wishes]
  minAge: 1
  contentNotes: []
  readAlikes:
    - The Jolly Christmas Postman by Janet Ahlberg
    - The Night Before Christmas by Clement Clarke Moore
    - The Polar Express by Chris Van Allsburg
  blurb: A child asks for something special, and Santa wraps one present after another before thinking better of it. Each is under a flap, and the last is just right.

- title: Ten Little Pirates
  author: Mike Brownlow
  authorCountry: England
  year: 2013
  pages: 32
  language: en
  reach: 2
  tags: [adventure, funny, fast-paced, children]
  subjects: [pirates, picture book, counting and letters, rhyming story]
  minAge: 2
  contentNotes: []
  readAlikes:
    - The Pirates Next Door by Jonny Duddle
    - How I Became a Pirate by Melinda Long
    - Where the Wild Things Are by Maurice Sendak
  blurb: Ten pirates put to sea and are picked off one at a time by such things as a shark, a squid and a mermaid. There is a noise to shout on each page, and all ends well.

- title: How I Became a Pirate
  author: Melinda Long
  authorCountry: United States
  year: 2003
  pages: 40
  language: en
  reach: 2
  tags: [adventure, funny, fast-paced, children]
  subjects: [pirates, picture book, treasure hunt, sea voyage]
  minAge: 4
  contentNotes: []
  readAlikes:
    - The Pirates Next Door by Jonny Duddle
    - Ten Little Pirates by Mike Brownlow
    - Where the Wild Things Are by Maurice Sendak
    - Flat Stanley by Jeff Brown
  blurb: Braid Beard's crew admire Jeremy's sandcastle and take him on as a digger. Pirates need no manners or vegetables, but nor do they tuck anyone in.

- title: The Pirates Next Door
  author: Jonny Duddle
  authorCountry: United Kingdom
  year: 2011
  language: en
  reach: 2
  tags: [adventure, funny, fast-paced, friendship, children]
  subjects: [pirates, picture book, neighbours, rhyming story]
  minAge: 4
  contentNotes: []
  readAlikes:
    - How I Became a Pirate by Melinda Long
    - Ten Little Pirates by Mike Brownlow
    - Where the Wild Things Are by Maurice Sendak
    - Flat Stanley by Jeff Brown
  blurb: The Jolley-Rogers move to Dull-on-Sea while they mend their ship. Matilda is delighted, and the grown-ups get up a petition.

- title: Boy + Bot
  author: Ame Dyckman
  authorCountry: United States
  alsoKnownAs:
    - Boy and Bot by Ame Dyckman
  year: 2012
  pages: 32
  language: en
  reach: 2
  tags: [science-fiction, cosy, funny, fast-paced, friendship, children]
  subjects: [robots, picture book, unlikely friendship, kindness]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Ricky Ricotta's Mighty Robot by Dav Pilkey
    - Rosie Revere, Engineer by Andrea Beaty
    - The Iron Man by Ted Hughes
  blurb: When Bot is switched off by accident, the boy tries apple sauce and a story. When the boy falls asleep, Bot tries oil and the instruction manual.

- title: The Robot and the Bluebird
  author: David Lucas
  authorCountry: England
  year: 2007
  pages: 32
  language: en
  reach: 2
  tags: [fantasy, emotional, hopeful, medium-paced, friendship, children]
  subjects: [robots, picture book, birds, kindness]
  minAge: 4
  contentNotes: [death]
  readAlikes:
    - Boy + Bot by Ame Dyckman
    - The Velveteen Rabbit by Margery Williams
    - The Memory Tree by Britta Teckentrup
  blurb: A robot on the scrap heap lets a freezing bluebird shelter where his heart used to be. She cannot fly any further, so he carries her south with the last of his strength.

- title: Ricky Ricotta's Mighty Robot
  author: Dav Pilkey
  authorCountry: United States
  alsoKnownAs:
    - Ricky Ricotta's Giant Robot by Dav Pilkey
  year: 2000
  language: en
  series: Ricky Ricotta's Mighty Robot
  position: 1
  reach: 2
  tags: [science-fiction, funny, fast-paced, friendship, children]
  subjects: [robots, chapter book, bullying, mad scientists]
  minAge: 5
  contentNotes: []
  readAlikes:
    - The Adventures of Captain Underpants by Dav Pilkey
    - 'Hilo: The Boy Who Crashed to Earth by Judd Winick'
    - Boy + Bot by Ame Dyckman
    - The Bad Guys by Aaron Blabey
  blurb: A small, bullied mouse befriends a giant robot who has refused to wreck the city. Their battle with Dr Stinky is animated by flipping the pages.

- title: Nate the Great
  author: Marjorie Weinman Sharmat
  authorCountry: United States
  year: 1972
  pages: 64
  language: en
  series: Nate the Great
  position: 1
  reach: 3
  tags: [mystery, funny, fast-paced, detective, children]
  subjects: [young detectives, early reader, detectives, dogs]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Cam Jansen and the Mystery of the Stolen Diamonds by David A. Adler
    - The Absent Author by Ron Roy
    - Encyclopedia Brown, Boy Detective by Donald J. Sobol
    - The Boxcar Children by Gertrude Chandler Warner
  blurb: Nate works alone, likes pancakes and leaves a note for his mother. His client, Annie, has lost a painting of her dog Fang.

- title: Cam Jansen and the Mystery of the Stolen Diamonds
  author: David A. Adler
  authorCountry: United States
  year: 1980
  pages: 64
  language: en
  series: Cam Jansen
  position: 1
  reach: 2
  tags: [mystery, lighthearted, fast-paced, detective, children]
  subjects: [young detectives, chapter book, thieves, memory]
  minAge: 6
  contentNotes: []
  readAlikes:
    - The Absent Author by Ron Roy
    - Encyclopedia Brown, Boy Detective by Donald J. Sobol
    - Nate the Great by Marjorie Weinman Sharmat
    - The Highland Falcon Thief by M.G. Leonard
  blurb: Cam says click and remembers everything that she has seen. When a jeweller's is robbed at the shopping mall, she knows that the police have chased the wrong man.

- title: The Absent Author
  author: Ron Roy
  authorCountry: United States
  year: 1997
  pages: 96
  language: en
  series: A to Z Mysteries
  position: 1
  reach: 2
  tags: [mystery, lighthearted, fast-paced, detective, children]
  subjects: [young detectives, chapter book, missing persons, writers]
  minAge: 6
  contentNotes: []
  readAlikes:
    - Cam Jansen and the Mystery of the Stolen Diamonds by David A. Adler
    - Encyclopedia Brown, Boy Detective by Donald J. Sobol
    - Nate the Great by Marjorie Weinman Sharmat
    - The Secret of the Old Clock by Carolyn Keene
  blurb: Dink's favourite mystery writer promised to come to Green Lawn unless kidnapped, and has not come. Dink, Josh and Ruth Rose follow the trail from the bookshop.

- title: "Narwhal: Unicorn of the Sea"
  author: Ben Clanton
  authorCountry: United States
  year: 2016
  pages: 64
  language: en
  series: Narwhal and Jelly
  position: 1
  reach: 3
  tags: [graphic-novel, funny, fast-paced, friendship, animals, children]
  subjects: [sea creatures, early reader, friendship, talking animals]
  minAge: 5
  contentNotes: []
  readAlikes:
    - The Bad Guys by Aaron Blabey
    - The Big Book of the Blue by Yuval Zommer
    - InvestiGators by John Patrick Green
    - Bunny vs Monkey by Jamie Smart
  blurb: A cheerful narwhal and a doubtful jellyfish each suspect that the other is imaginary. They agree about waffles, in three short comics for new readers.

- title: The Bad Guys
  author: Aaron Blabey
  authorCountry: Australia
  year: 2015
  pages: 144
  language: en
  series: The Bad Guys
  position: 1
  reach: 3
  tags: [graphic-novel, funny, fast-paced, animals, children]
  subjects: [talking animals, slapstick, wolves, rescue, chapter book]
  minAge: 6
  contentNotes: []
  readAlikes:
    - Bunny vs Monkey by Jamie Smart
    - "Narwhal: Unicorn of the Sea by Ben Clanton"
    - The Hodgeheg by Dick King-Smith
    - InvestiGators by John Patrick Green
  blurb: Mr Wolf is tired of his reputation, and tells a snake, a piranha and a shark that they are going to be heroes. They start with a cat up a tree, who is not reassured.

- title: Hilda and the Troll
  author: Luke Pearson
  authorCountry: England
  alsoKnownAs:
    - Hildafolk by Luke Pearson
  year: 2010
  pages: 48
  language: en
  series: Hilda
  position: 1
  reach: 2
  tags: [graphic-novel, fantasy, cosy, strange, medium-paced, children]
  subjects: [magical creatures, folklore, mountains, strong heroine]
  minAge: 6
  contentNotes: []
  readAlikes:
    - The Magic Spell by Linda Chapman
    - Phoebe and Her Unicorn by Dana Simpson
    - The Bad Guys by Aaron Blabey
    - "Beasts of Olympus: Beast Keeper by Lucy Coats"
  blurb: Blue-haired Hilda goes out to sketch and finds a rock that may be a troll. She hangs a bell on its nose to be safe, then dozes until sunset.

- title: Ivy and Bean
  author: Annie Barrows
  authorCountry: United States
  year: 2006
  pages: 128
  language: en
  series: Ivy and Bean
  position: 1
  reach: 3
  tags: [contemporary, funny, fast-paced, friendship, children]
  subjects: [friendship, chapter book, mischief, neighbours]
  minAge: 6
  contentNotes: []
  readAlikes:
    - Clementine by Sara Pennypacker
    - Eva's Treetop Festival by Rebecca Elliott
    - Dory Fantasmagory by Abby Hanlon
    - Enemy Pie by Derek Munson
  blurb: Bean will not play with the girl across the street, who looks nice and therefore boring. Then she needs to hide from her sister, and learns that Ivy is training to be a witch.

- title: Judy Moody
  author: Megan McDonald
  authorCountry: United States
  alsoKnownAs:
    - Judy Moody Was in a Mood by Megan McDonald
  year: 2000
  pages: 160
  language: en
  series: Judy Moody
  position: 1
  reach: 3
  tags: [contemporary, funny, fast-paced, school, family, children]
  subjects: [chapter book, school life, siblings, feelings]
  minAge: 6
  contentNotes: []
  readAlikes:
    - Dory Fantasmagory by Abby Hanlon
    - Ivy and Bean by Annie Barrows
    - Clementine by Sara Pennypacker
    - Eva's Treetop Festival by Rebecca Elliott
  blurb: Judy starts third grade in a bad mood, next to a boy who eats paste. A collage all about herself gives her something to work on, if her brother Stink can be kept off it.

- title: Eva's Treetop Festival
  author: Rebecca Elliott
  authorCountry: England
  year: 2015
  pages: 80
  language: en
  series: Owl Diaries
  position: 1
  reach: 2
  tags: [fantasy, cosy, medium-paced, friendship, animals, children]
  subjects: [chapter book, birds, diary, friendship, school life]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Ivy and Bean by Annie Barrows
    - Judy Moody by Megan McDonald
    - Clementine by Sara Pennypacker
    - Dory Fantasmagory by Abby Hanlon
  blurb: Eva the owl decides to put on a spring festival and to do every job herself. Her brightly illustrated diary records how she comes to ask for help.

- title: Dory Fantasmagory
  author: Abby Hanlon
  authorCountry: United States
  year: 2014
  pages: 160
  language: en
  series: Dory Fantasmagory
  position: 1
  reach: 2
  tags: [contemporary, funny, fast-paced, family, children]
  subjects: [chapter book, imagination, siblings, mischief]
  minAge: 6
  contentNotes: []
  readAlikes:
    - Judy Moody by Megan McDonald
    - Ivy and Bean by Annie Barrows
    - Clementine by Sara Pennypacker
    - Beezus and Ramona by Beverly Cleary
  blurb: To be rid of Dory, her brother and sister invent Mrs Gobble Gracker, who steals little girls. Dory is thrilled, and goes into hiding as a dog.

- title: Horrid Henry
  author: Francesca Simon
  authorCountry: United States
  year: 1994
  language: en
  series: Horrid Henry
  position: 1
  reach: 3
  tags: [contemporary, funny, fast-paced, family, children]
  subjects: [mischief, chapter book, brothers, slapstick]
  minAge: 6
  contentNotes: []
  readAlikes:
    - The Twits by Roald Dahl
    - Tales of a Fourth Grade Nothing by Judy Blume
    - George's Marvellous Medicine by Roald Dahl
    - Beezus and Ramona by Beverly Cleary
  blurb: Henry pinches, pushes and ruins the dance show, while his brother Peter is perfect. In one of these four stories he tries being good, which upsets Peter more than anything.

- title: Laugh-Out-Loud Jokes for Kids
  author: Rob Elliott
  authorCountry: United States
  year: 2010
  pages: 128
  language: en
  reach: 2
  tags: [non-fiction, funny, fast-paced, children]
  subjects: [humour, wordplay, absurd humour, animals]
  minAge: 6
  contentNotes: []
  readAlikes:
    - You're a Bad Man, Mr Gum! by Andy Stanton
    - Horrid Henry by Francesca Simon
    - Fortunately, the Milk by Neil Gaiman
    - The 13-Storey Treehouse by Andy Griffiths
  blurb: A pocket book of short, clean riddles, puns and knock-knock jokes. They are easy to learn and to try on a family that cannot get out of the car.

- title: The Wonky Donkey
  author: Craig Smith
  authorCountry: New Zealand
  year: 2009
  language: en
  reach: 3
  tags: [poetry, funny, fast-paced, animals, children]
  subjects: [picture book, wordplay, farm animals, absurd humour]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Oi Frog! by Kes Gray
    - Supertato by Sue Hendra
    - The Book with No Pictures by B.J. Novak
    - Press Here by Hervé Tullet
  blurb: A donkey with three legs gains a new rhyming adjective on every page. By the end, whoever is reading aloud has to say them all in one breath.

- title: Supertato
  author: Sue Hendra
  coAuthors: [Paul Linnet]
  authorCountry: England
  year: 2014
  pages: 32
  language: en
  series: Supertato
  position: 1
  reach: 3
  tags: [adventure, funny, fast-paced, children]
  subjects: [superheroes, picture book, food, absurd humour]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Wonky Donkey by Craig Smith
    - Oi Frog! by Kes Gray
    - The Book with No Pictures by B.J. Novak
    - Press Here by Hervé Tullet
  blurb: An evil pea has escaped from the supermarket freezer and is tormenting the vegetables. Only a potato in a cape can stop him.

- title: Press Here
  author: Hervé Tullet
  authorCountry: France
  year: 2010
  pages: 64
  language: en
  reach: 3
  tags: [contemporary, lighthearted, fast-paced, translated, children]
  subjects: [picture book, imagination, games, metafiction]
  minAge: 2
  contentNotes: []
  readAlikes:
    - The Book with No Pictures by B.J. Novak
    - Oi Frog! by Kes Gray
    - The Wonky Donkey by Craig Smith
    - Supertato by Sue Hendra
  blurb: Press the yellow dot and turn the page, and there are two. Shaking, tilting, blowing and clapping all seem to work as well, though it is only paper.

- title: Please Mrs Butler
  author: Allan Ahlberg
  authorCountry: England
  year: 1983
  pages: 112
  language: en
  reach: 2
  tags: [poetry, funny, fast-paced, school, children]
  subjects: [school life, teachers, childhood, illustrated]
  minAge: 6
  contentNotes: []
  readAlikes:
    - Where the Sidewalk Ends by Shel Silverstein
    - A Light in the Attic by Shel Silverstein
    - Junie B. Jones and the Stupid Smelly Bus by Barbara Park
    - Judy Moody by Megan McDonald
  blurb: These poems cover a primary school day, from lost scissors to picking teams. In the best known, a child complains about Derek Drew to a teacher who is no help at all.

- title: When We Were Very Young
  author: A.A. Milne
  authorCountry: England
  year: 1924
  pages: 112
  language: en
  reach: 3
  tags: [poetry, classics, cosy, medium-paced, children]
  subjects: [childhood, rhyming story, imagination, illustrated]
  minAge: 4
  contentNotes: []
  readAlikes:
    - A Child's Garden of Verses by Robert Louis Stevenson
    - Where the Sidewalk Ends by Shel Silverstein
    - Please Mrs Butler by Allan Ahlberg
    - The Lost Words by Robert Macfarlane
  blurb: They are changing guard at Buckingham Palace, and a king wants a little butter for his bread. These nursery verses skip along, and one has a stout teddy bear who later became famous.

- title: A Child's Garden of Verses
  author: Robert Louis Stevenson
  authorCountry: Scotland
  year: 1885
  language: en
  reach: 3
  tags: [poetry, classics, cosy, reflective, slow-paced, children]
  subjects: [childhood, imagination, bedtime, rhyming story]
  minAge: 5
  contentNotes: [racism]
  readAlikes:
    - When We Were Very Young by A.A. Milne
    - Where the Sidewalk Ends by Shel Silverstein
    - Please Mrs Butler by Allan Ahlberg
    - The Lost Words by Robert Macfarlane
  blurb: Short poems speak for a child on a swing, in bed while it is still light, or puzzled by his shadow. A sickbed becomes a country, and the stairs a ship.

- title: The Lost Words
  author: Robert Macfarlane
  coAuthors: [Jackie Morris]
  authorCountry: England
  year: 2017
  pages: 112
  language: en
  reach: 2
  tags: [poetry, nature, atmospheric, slow-paced, children]
  subjects: [nature, language, birds, trees and plants, illustrated]
  minAge: 6
  contentNotes: []
  readAlikes:
    - A Child's Garden of Verses by Robert Louis Stevenson
    - Owl Moon by Jane Yolen
    - Animalium by Jenny Broom
    - The Big Book of Bugs by Yuval Zommer
  blurb: Acorn, otter, kingfisher and wren are slipping out of children's speech. Each is called back by an acrostic spell to read aloud and a large painting with gold in it.

- title: Starting School
  author: Janet Ahlberg
  coAuthors: [Allan Ahlberg]
  authorCountry: England
  year: 1988
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, cosy, informative, medium-paced, school, children]
  subjects: [school life, picture book, teachers, friendship]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Kissing Hand by Audrey Penn
    - I Am Too Absolutely Small for School by Lauren Child
    - The Pigeon Has to Go to School! by Mo Willems
    - Chrysanthemum by Kevin Henkes
  blurb: Eight children find their pegs, the toilets and the class rabbit. Small, exact pictures follow them through the first day, the first week and on to the end of term.

- title: I Am Too Absolutely Small for School
  author: Lauren Child
  authorCountry: England
  year: 2003
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, funny, fast-paced, school, family, children]
  subjects: [school life, picture book, siblings, anxiety]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Pigeon Has to Go to School! by Mo Willems
    - The Kissing Hand by Audrey Penn
    - Starting School by Janet Ahlberg
    - First Day Jitters by Julie Danneberg
  blurb: Lola has no need of numbers or letters, and is too busy at home. Her brother Charlie has an answer to each objection, and points out that her invisible friend is going.

- title: The Pigeon Has to Go to School!
  author: Mo Willems
  authorCountry: United States
  year: 2019
  pages: 40
  language: en
  reach: 2
  tags: [contemporary, funny, fast-paced, school, children]
  subjects: [school life, picture book, anxiety, birds]
  minAge: 3
  contentNotes: []
  readAlikes:
    - I Am Too Absolutely Small for School by Lauren Child
    - Starting School by Janet Ahlberg
    - The Kissing Hand by Audrey Penn
    - First Day Jitters by Julie Danneberg
  blurb: The Pigeon already knows everything and is not a morning bird. Under the bluster he is scared, until he learns how he will be getting there.

- title: First Day Jitters
  author: Julie Danneberg
  authorCountry: United States
  year: 2000
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, funny, fast-paced, school, children]
  subjects: [school life, picture book, anxiety, twist ending]
  minAge: 5
  contentNotes: []
  readAlikes:
    - The Day You Begin by Jacqueline Woodson
    - I Am Too Absolutely Small for School by Lauren Child
    - The Pigeon Has to Go to School! by Mo Willems
    - Chrysanthemum by Kevin Henkes
  blurb: Sarah hides under the covers rather than start at a school where she knows nobody. She is coaxed all the way to the classroom, where there is a surprise for the reader.

- title: The Day You Begin
  author: Jacqueline Woodson
  authorCountry: United States
  year: 2018
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, hopeful, medium-paced, school, children]
  subjects: [fitting in, picture book, school life, friendship]
  minAge: 5
  contentNotes: []
  readAlikes:
    - A Bad Case of Stripes by David Shannon
    - First Day Jitters by Julie Danneberg
    - Starting School by Janet Ahlberg
    - Chrysanthemum by Kevin Henkes
  blurb: Sometimes you walk into a room where nobody has your accent, your lunch or your kind of summer. Angelina tells her story anyway, and finds someone a little like her.

- title: There's a House Inside My Mummy
  author: Giles Andreae
  authorCountry: England
  year: 2001
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, cosy, medium-paced, family, children]
  subjects: [siblings, pregnancy, picture book, rhyming story]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Za-za's Baby Brother by Lucy Cousins
    - Owl Babies by Martin Waddell
    - Peter's Chair by Ezra Jack Keats
    - Julius, the Baby of the World by Kevin Henkes
  blurb: A small boy explains that a new baby is growing in Mummy's tummy, which is why she is tired and eats odd things. He can hardly wait to meet whoever lives there.

- title: Peter's Chair
  author: Ezra Jack Keats
  authorCountry: United States
  year: 1967
  pages: 40
  language: en
  reach: 2
  tags: [classics, cosy, medium-paced, family, children]
  subjects: [siblings, picture book, jealousy, sharing]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Za-za's Baby Brother by Lucy Cousins
    - Owl Babies by Martin Waddell
    - Julius, the Baby of the World by Kevin Henkes
    - There's a House Inside My Mummy by Giles Andreae
  blurb: His cradle and his high chair have been painted pink for the new baby. Peter runs away with his little blue chair, as far as the pavement, and finds that he no longer fits in it.

- title: Julius, the Baby of the World
  author: Kevin Henkes
  authorCountry: United States
  year: 1990
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, funny, fast-paced, family, children]
  subjects: [siblings, jealousy, picture book, feelings]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Za-za's Baby Brother by Lucy Cousins
    - Peter's Chair by Ezra Jack Keats
    - Owl Babies by Martin Waddell
    - There's a House Inside My Mummy by Giles Andreae
  blurb: Lilly thinks her new brother disgusting, and whispers as much into his cot. Then a cousin says the same thing, which is quite another matter.

- title: Za-za's Baby Brother
  author: Lucy Cousins
  authorCountry: England
  year: 1995
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, cosy, medium-paced, family, animals, children]
  subjects: [siblings, picture book, jealousy, feelings]
  minAge: 2
  contentNotes: []
  readAlikes:
    - Owl Babies by Martin Waddell
    - There's a House Inside My Mummy by Giles Andreae
    - Peter's Chair by Ezra Jack Keats
    - Julius, the Baby of the World by Kevin Henkes
  blurb: Since the baby came, everyone is too busy for a little zebra. She tries playing with him herself, and there is a cuddle and a story once he is asleep.

- title: Ruby's Worry
  author: Tom Percival
  authorCountry: England
  alsoKnownAs:
    - Ruby Finds a Worry by Tom Percival
  year: 2018
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, hopeful, medium-paced, mental-health, children]
  subjects: [anxiety, feelings, picture book, friendship]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Huge Bag of Worries by Virginia Ironside
    - The Invisible String by Patrice Karst
    - Wemberly Worried by Kevin Henkes
    - The Rabbit Listened by Cori Doerrfeld
  blurb: A small yellow Worry starts to follow Ruby, and the more she ignores it the bigger it gets. In the park she meets a boy who has one too, and they try talking.

- title: The Huge Bag of Worries
  author: Virginia Ironside
  authorCountry: England
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, hopeful, medium-paced, mental-health, children]
  subjects: [anxiety, feelings, picture book, neighbours]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Ruby's Worry by Tom Percival
    - Wemberly Worried by Kevin Henkes
    - The Invisible String by Patrice Karst
    - The Rabbit Listened by Cori Doerrfeld
  blurb: Jenny's worries follow her everywhere in a bag that will not be thrown away. The old lady next door suggests opening it and sorting them out.

- title: Wemberly Worried
  author: Kevin Henkes
  authorCountry: United States
  year: 2000
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, cosy, medium-paced, school, children]
  subjects: [anxiety, picture book, school life, friendship]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Ruby's Worry by Tom Percival
    - The Huge Bag of Worries by Virginia Ironside
    - The Invisible String by Patrice Karst
    - The Kissing Hand by Audrey Penn
  blurb: Wemberly worries about cracks in the wall and shrinking in the bath, and now there is nursery school. Her teacher introduces another mouse who is standing by herself with a toy.

- title: When Sophie Gets Angry – Really, Really Angry
  author: Molly Bang
  authorCountry: United States
  year: 1999
  pages: 40
  language: en
  reach: 2
  tags: [contemporary, emotional, medium-paced, family, children]
  subjects: [feelings, picture book, siblings, nature]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Rabbit Listened by Cori Doerrfeld
    - The Kissing Hand by Audrey Penn
    - Ruby's Worry by Tom Percival
    - Grumpy Monkey by Suzanne Lang
  blurb: Her sister takes the toy gorilla, and Sophie roars red. She runs, cries and climbs an old beech tree, and the colours cool as she does.

- title: Grumpy Monkey
  author: Suzanne Lang
  authorCountry: United States
  year: 2018
  pages: 32
  language: en
  series: Grumpy Monkey
  position: 1
  reach: 3
  tags: [contemporary, funny, fast-paced, animals, friendship, children]
  subjects: [feelings, picture book, talking animals, jungle]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Kissing Hand by Audrey Penn
    - Ruby's Worry by Tom Percival
    - When Sophie Gets Angry – Really, Really Angry by Molly Bang
    - The Rabbit Listened by Cori Doerrfeld
  blurb: Jim Panzee insists that he is not grumpy, while the whole jungle tells him how to cheer up. What helps is a friend who lets him be.

- title: The Rabbit Listened
  author: Cori Doerrfeld
  authorCountry: United States
  year: 2018
  pages: 40
  language: en
  reach: 2
  tags: [contemporary, emotional, hopeful, medium-paced, grief, children]
  subjects: [feelings, picture book, grief, kindness]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Ruby's Worry by Tom Percival
    - When Sophie Gets Angry – Really, Really Angry by Molly Bang
    - The Kissing Hand by Audrey Penn
    - Grumpy Monkey by Suzanne Lang
  blurb: Taylor's tower of blocks is knocked down, and each animal arrives with the right way to react. The rabbit just sits close until Taylor is ready.

- title: Badger's Parting Gifts
  author: Susan Varley
  authorCountry: England
  year: 1984
  pages: 32
  language: en
  reach: 2
  tags: [classics, emotional, hopeful, slow-paced, grief, animals, children]
  subjects: [grief, picture book, death and dying, friendship]
  minAge: 4
  contentNotes: [death, animal-death]
  readAlikes:
    - The Memory Tree by Britta Teckentrup
    - The Rabbit Listened by Cori Doerrfeld
    - The Invisible String by Patrice Karst
    - Michael Rosen's Sad Book by Michael Rosen
  blurb: Old Badger goes down the long tunnel, and his friends are sad all winter. In spring they begin to tell each other what he taught them, from skating to knotting a tie.

- title: The Invisible String
  author: Patrice Karst
  authorCountry: United States
  year: 2000
  pages: 40
  language: en
  reach: 3
  tags: [contemporary, hopeful, medium-paced, family, grief, children]
  subjects: [anxiety, grief, picture book, feelings, family]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Ruby's Worry by Tom Percival
    - The Rabbit Listened by Cori Doerrfeld
    - The Huge Bag of Worries by Virginia Ironside
    - The Memory Tree by Britta Teckentrup
  blurb: Twins frightened by a storm are told that a string joins them to everyone they love. They ask how far it reaches, and learn that it goes even to an uncle in heaven.

- title: The Memory Tree
  author: Britta Teckentrup
  authorCountry: Germany
  year: 2013
  pages: 32
  language: en
  reach: 2
  tags: [fantasy, emotional, hopeful, slow-paced, grief, animals, children]
  subjects: [grief, picture book, death and dying, forest]
  minAge: 3
  contentNotes: [death, animal-death]
  readAlikes:
    - Badger's Parting Gifts by Susan Varley
    - The Rabbit Listened by Cori Doerrfeld
    - The Invisible String by Patrice Karst
    - The Velveteen Rabbit by Margery Williams
  blurb: Fox lies down in the snow after a long life, and his friends gather to remember him. With each story, an orange shoot grows taller on the spot.

- title: Michael Rosen's Sad Book
  author: Michael Rosen
  authorCountry: England
  year: 2004
  pages: 32
  language: en
  reach: 2
  tags: [memoir, sad, reflective, slow-paced, grief, children]
  subjects: [grief, picture book, depression, fathers and sons, feelings]
  minAge: 6
  contentNotes: [child-death]
  readAlikes:
    - Badger's Parting Gifts by Susan Varley
    - The Invisible String by Patrice Karst
    - The Rabbit Listened by Cori Doerrfeld
    - The Memory Tree by Britta Teckentrup
  blurb: Rosen's son Eddie died, and he says plainly what being sad is like and what he does about it. He does not pretend that it goes away, but there are candles near the end.

- title: Have You Filled a Bucket Today?
  author: Carol McCloud
  authorCountry: United States
  year: 2006
  pages: 32
  language: en
  reach: 3
  tags: [self-help, hopeful, medium-paced, children]
  subjects: [kindness, picture book, feelings, happiness]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Last Stop on Market Street by Matt de la Peña
    - The Invisible Boy by Trudy Ludwig
    - Each Kindness by Jacqueline Woodson
    - A Sick Day for Amos McGee by Philip C. Stead
  blurb: Everyone carries an invisible bucket, which kindness fills and meanness empties. Filling someone else's turns out to top up your own.

- title: Each Kindness
  author: Jacqueline Woodson
  authorCountry: United States
  year: 2012
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, sad, reflective, medium-paced, school, children]
  subjects: [kindness, bullying, picture book, school life, guilt]
  minAge: 5
  contentNotes: []
  readAlikes:
    - The Invisible Boy by Trudy Ludwig
    - Enemy Pie by Derek Munson
    - Last Stop on Market Street by Matt de la Peña
    - Have You Filled a Bucket Today? by Carol McCloud
  blurb: The new girl wears second-hand clothes and keeps asking to play, and Chloe keeps refusing. By the time that she wants to smile back, Maya's seat is empty.

- title: The Invisible Boy
  author: Trudy Ludwig
  authorCountry: United States
  year: 2013
  pages: 40
  language: en
  reach: 2
  tags: [contemporary, hopeful, medium-paced, school, friendship, children]
  subjects: [loneliness, kindness, picture book, friendship, school life]
  minAge: 5
  contentNotes: []
  readAlikes:
    - Each Kindness by Jacqueline Woodson
    - Enemy Pie by Derek Munson
    - The Rainbow Fish by Marcus Pfister
    - The Recess Queen by Alexis O'Neill
  blurb: Quiet Brian is never picked or invited, and is drawn in grey. He leaves a kind note for a new boy, and begins to get his colour.

- title: A Sick Day for Amos McGee
  author: Philip C. Stead
  authorCountry: United States
  year: 2010
  pages: 32
  language: en
  reach: 2
  tags: [fantasy, cosy, slow-paced, friendship, animals, children]
  subjects: [kindness, picture book, friendship, animals]
  prizes: [Caldecott Medal 2011]
  minAge: 3
  contentNotes: []
  readAlikes:
    - The Rainbow Fish by Marcus Pfister
    - Have You Filled a Bucket Today? by Carol McCloud
    - Last Stop on Market Street by Matt de la Peña
    - The Invisible Boy by Trudy Ludwig
  blurb: An elderly zookeeper always finds time for chess with the elephant and a race with the tortoise. When he stays at home with a cold, the animals catch the bus.

- title: Enemy Pie
  author: Derek Munson
  authorCountry: United States
  year: 2000
  pages: 40
  language: en
  reach: 2
  tags: [contemporary, funny, fast-paced, friendship, children]
  subjects: [friendship, picture book, kindness, fathers and sons]
  minAge: 5
  contentNotes: []
  readAlikes:
    - The Invisible Boy by Trudy Ludwig
    - The Recess Queen by Alexis O'Neill
    - Frog and Toad Are Friends by Arnold Lobel
    - A Sick Day for Amos McGee by Philip C. Stead
  blurb: Dad has a recipe for getting rid of enemies, and Jeremy Ross has it coming. It works only if you first spend a whole day being nice to him.

- title: Stand Tall, Molly Lou Melon
  author: Patty Lovell
  authorCountry: United States
  year: 2001
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, inspiring, funny, fast-paced, school, children]
  subjects: [bullying, picture book, confidence, grandparents]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Chrysanthemum by Kevin Henkes
    - The Recess Queen by Alexis O'Neill
    - Each Kindness by Jacqueline Woodson
    - Last Stop on Market Street by Matt de la Peña
  blurb: Molly Lou is tiny, with buck teeth and a voice like a squeezed bullfrog, and her grandmother has taught her to be proud of it all. The bully at her new school gets nowhere.

- title: The Recess Queen
  author: Alexis O'Neill
  authorCountry: United States
  year: 2002
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, funny, fast-paced, school, children]
  subjects: [bullying, picture book, friendship, school life]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Chrysanthemum by Kevin Henkes
    - Stand Tall, Molly Lou Melon by Patty Lovell
    - Each Kindness by Jacqueline Woodson
    - The Invisible Boy by Trudy Ludwig
  blurb: Nobody swings, kicks or bounces until Mean Jean says so. Then a tiny new girl who does not know the rules asks her to skip.

- title: Two Homes
  author: Claire Masurel
  authorCountry: France
  year: 2001
  language: en
  reach: 2
  tags: [contemporary, cosy, hopeful, medium-paced, family, children]
  subjects: [divorce, picture book, family, feelings]
  minAge: 3
  contentNotes: []
  readAlikes:
    - Dinosaurs Divorce by Laurene Krasny Brown
    - Mum and Dad Glue by Kes Gray
    - The Invisible String by Patrice Karst
    - The Colour Monster by Anna Llenas
  blurb: Alex has two front doors, two bedrooms and two toothbrushes, one at Mummy's and one at Daddy's. In both places Alex is loved.

- title: Mum and Dad Glue
  author: Kes Gray
  authorCountry: England
  year: 2009
  pages: 32
  language: en
  reach: 2
  tags: [contemporary, emotional, hopeful, medium-paced, family, children]
  subjects: [divorce, picture book, feelings, rhyming story]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Dinosaurs Divorce by Laurene Krasny Brown
    - Two Homes by Claire Masurel
    - The Invisible String by Patrice Karst
    - The Colour Monster by Anna Llenas
  blurb: A boy goes looking for a glue that will stick his parents back together. The shopkeeper has none, but helps him see that it is not his fault and that their love for him is not broken.

- title: Dinosaurs Divorce
  author: Laurene Krasny Brown
  coAuthors: [Marc Brown]
  authorCountry: United States
  year: 1986
  pages: 32
  language: en
  reach: 2
  tags: [self-help, informative, hopeful, medium-paced, family, children]
  subjects: [divorce, picture book, feelings, family]
  minAge: 4
  contentNotes: []
  readAlikes:
    - Two Homes by Claire Masurel
    - Mum and Dad Glue by Kes Gray
    - The Invisible String by Patrice Karst
    - The Colour Monster by Anna Llenas
  blurb: Cartoon dinosaur families show why parents part and how it can feel. Short sections deal with two homes, holidays, telling friends and step-parents.
