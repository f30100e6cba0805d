- title: Before the Coffee Gets Cold
  author: Toshikazu Kawaguchi
  year: 2015
  pages: 213
  language: en
  series: Before the Coffee Gets Cold
  position: 1
  reach: 5
  tags: [magical-realism, contemporary, emotional, cosy, medium-paced, time-travel, grief, translated, adult]
  readAlikes:
    - The Midnight Library by Matt Haig
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
    - The Travelling Cat Chronicles by Hiro Arikawa
  blurb: One seat in a Tokyo basement café can send you into the past. You cannot leave the chair, nothing you do will change the present, and you have only as long as a cup stays warm. Four women go anyway.

- title: Tales from the Café
  author: Toshikazu Kawaguchi
  year: 2017
  pages: 192
  language: en
  series: Before the Coffee Gets Cold
  position: 2
  reach: 3
  tags: [magical-realism, contemporary, emotional, cosy, medium-paced, time-travel, grief, translated, adult]
  readAlikes:
    - The Kamogawa Food Detectives by Hisashi Kashiwai
    - The Midnight Library by Matt Haig
    - Sweet Bean Paste by Durian Sukegawa
    - The Travelling Cat Chronicles by Hiro Arikawa
  blurb: Four more customers take the seat at Funiculi Funicula, among them a son who missed his mother's funeral and a detective with an undelivered present. The story of the ghostly woman in the white dress also comes out.

- title: Before Your Memory Fades
  author: Toshikazu Kawaguchi
  year: 2018
  language: en
  series: Before the Coffee Gets Cold
  position: 3
  reach: 3
  tags: [magical-realism, contemporary, emotional, cosy, medium-paced, time-travel, family, translated, adult]
  readAlikes:
    - The Kamogawa Food Detectives by Hisashi Kashiwai
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
    - The Midnight Library by Matt Haig
    - The Dallergut Dream Department Store by Miye Lee
  blurb: On a hillside in Hakodate stands a second café with the same peculiar chair. An angry orphaned daughter and a comedian who won his prize too late are among those asking for a few minutes back.

- title: Convenience Store Woman
  author: Sayaka Murata
  year: 2016
  pages: 163
  language: en
  reach: 4
  tags: [contemporary, literary, strange, funny, fast-paced, feminism, translated, adult]
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - The Vegetarian by Han Kang
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - Breasts and Eggs by Mieko Kawakami
  blurb: Keiko has never understood how to be a person, but the shop manual tells her exactly what to say, and for eighteen years she has been content. To quiet her worried family, she acquires a dreadful man.

- title: Earthlings
  author: Sayaka Murata
  year: 2018
  pages: 247
  language: en
  reach: 3
  tags: [literary, horror, strange, dark, fast-paced, family, mental-health, translated, adult]
  readAlikes:
    - The Vegetarian by Han Kang
    - Tender Is the Flesh by Agustina Bazterrica
    - Cursed Bunny by Bora Chung
    - Lapvona by Ottessa Moshfegh
  blurb: Natsuki survives an abusive childhood by deciding she is from another planet. As an adult, still refusing to join the baby factory, she returns to the family's mountain house, where her escape from human rules becomes truly shocking.

- title: The Vegetarian
  author: Han Kang
  year: 2007
  pages: 188
  language: en
  reach: 4
  tags: [literary, strange, dark, medium-paced, feminism, mental-health, translated, adult]
  readAlikes:
    - Convenience Store Woman by Sayaka Murata
    - The Metamorphosis by Franz Kafka
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - Earthlings by Sayaka Murata
  blurb: After a bloody dream, an unremarkable Seoul wife throws out all the meat in the house. Her husband, brother-in-law and sister each watch the refusal deepen, and the family's answer to it turns violent.

- title: Human Acts
  author: Han Kang
  year: 2014
  pages: 218
  language: en
  reach: 3
  tags: [literary, historical-fiction, dark, sad, medium-paced, grief, war, translated, adult]
  readAlikes:
    - Pachinko by Min Jin Lee
    - Prophet Song by Paul Lynch
    - The Seven Moons of Maali Almeida by Shehan Karunatilaka
    - Beloved by Toni Morrison
  blurb: During the 1980 Gwangju uprising, a schoolboy helps to label the dead while looking for his friend. An editor, a prisoner, a mother and a departed soul carry what happened to him across the next thirty years.

- title: We Do Not Part
  author: Han Kang
  year: 2021
  pages: 256
  language: en
  reach: 3
  tags: [literary, historical-fiction, atmospheric, sad, slow-paced, friendship, grief, translated, adult]
  readAlikes:
    - The Island of Sea Women by Lisa See
    - The Memory Police by Yoko Ogawa
    - Beloved by Toni Morrison
    - Pachinko by Min Jin Lee
  blurb: From a hospital bed, a friend begs Kyungha to fly to Jeju and save her pet bird. She arrives through a blizzard at a dark house holding one family's archive of the island's massacres of 1948.

- title: Kim Jiyoung, Born 1982
  author: Cho Nam-Joo
  year: 2016
  pages: 163
  language: en
  reach: 4
  tags: [contemporary, literary, reflective, sad, fast-paced, feminism, family, translated, adult]
  readAlikes:
    - The Vegetarian by Han Kang
    - Breasts and Eggs by Mieko Kawakami
    - If I Had Your Face by Frances Cha
    - Convenience Store Woman by Sayaka Murata
  blurb: A young Seoul mother begins speaking in the voices of other women. Her psychiatrist's flat, footnoted report goes back through school, job interviews and marriage, listing each ordinary occasion on which a boy came first.

- title: Butter
  author: Asako Yuzuki
  year: 2017
  pages: 464
  language: en
  reach: 4
  tags: [literary, contemporary, crime, dark, reflective, slow-paced, feminism, friendship, translated, adult]
  readAlikes:
    - Convenience Store Woman by Sayaka Murata
    - Breasts and Eggs by Mieko Kawakami
    - The Vegetarian by Han Kang
  blurb: A gourmet cook convicted of killing her lonely suitors refuses all interviews until a Tokyo journalist asks for a recipe. Following the prisoner's instructions, starting with rice and cold butter, Rika finds her body and her opinions changing.

- title: Days at the Morisaki Bookshop
  author: Satoshi Yagisawa
  year: 2010
  pages: 150
  language: en
  series: Days at the Morisaki Bookshop
  position: 1
  reach: 4
  tags: [contemporary, cosy, hopeful, medium-paced, books, family, translated, adult]
  readAlikes:
    - Welcome to the Hyunam-dong Bookshop by Hwang Bo-reum
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - Kitchen by Banana Yoshimoto
  blurb: When her boyfriend announces he is marrying someone else, Takako quits her job and moves into the musty room above her uncle's second-hand bookshop in Jimbocho. She intends only to sleep, until one night she picks up a book.

- title: What You Are Looking For Is in the Library
  author: Michiko Aoyama
  year: 2020
  pages: 256
  language: en
  reach: 4
  tags: [contemporary, cosy, hopeful, inspiring, medium-paced, books, translated, adult]
  readAlikes:
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
    - Welcome to the Hyunam-dong Bookshop by Hwang Bo-reum
    - The Reading List by Sara Nisha Adams
  blurb: Five people stuck in their working lives consult a formidable Tokyo community librarian. Each leaves with the books they asked for, one they certainly did not, and a small felted object whose meaning they must work out.

- title: Welcome to the Hyunam-dong Bookshop
  author: Hwang Bo-reum
  year: 2022
  pages: 304
  language: en
  reach: 3
  tags: [contemporary, cosy, reflective, slow-paced, books, found-family, translated, adult]
  readAlikes:
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - Sweet Bean Paste by Durian Sukegawa
  blurb: Burnt out, Yeongju leaves her career and marriage to open a bookshop in a Seoul backstreet. A jobless graduate makes the coffee, a silent customer knits, and together they consider how much work a good life needs.

- title: The Dallergut Dream Department Store
  author: Miye Lee
  alsoKnownAs:
    - The Dallergut Dream Department Store by Lee Mi-ye
  year: 2020
  language: en
  reach: 3
  tags: [magical-realism, fantasy, cosy, lighthearted, medium-paced, magic, translated, adult]
  readAlikes:
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - The Midnight Library by Matt Haig
    - The Cat Who Saved Books by Sosuke Natsukawa
    - What You Are Looking For Is in the Library by Michiko Aoyama
  blurb: In a town you can visit only while asleep, Penny lands a job at the shop that sells dreams. Customers pay afterwards, in feelings, and she learns why somebody might need a nightmare or a visit from the dead.

- title: The Cat Who Saved Books
  author: Sosuke Natsukawa
  year: 2017
  pages: 198
  language: en
  reach: 3
  tags: [magical-realism, contemporary, cosy, hopeful, fast-paced, books, animals, translated, adult]
  readAlikes:
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
    - The Travelling Cat Chronicles by Hiro Arikawa
    - The Little Prince by Antoine de Saint-Exupéry
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
  blurb: Reclusive schoolboy Rintaro is about to close his late grandfather's bookshop when a talking tabby demands his help. In a series of labyrinths he must argue with people who imprison, abridge and pulp the books they claim to love.

- title: The Travelling Cat Chronicles
  author: Hiro Arikawa
  year: 2012
  pages: 256
  language: en
  reach: 4
  tags: [contemporary, emotional, cosy, sad, medium-paced, animals, friendship, translated, adult]
  readAlikes:
    - The Art of Racing in the Rain by Garth Stein
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - Remarkably Bright Creatures by Shelby Van Pelt
    - Sweet Bean Paste by Durian Sukegawa
  blurb: Nana, a proud former stray with a crooked tail, rides across Japan in a silver van while his owner calls on old friends. Satoru is looking for someone to take his cat, and will not say why.

- title: We'll Prescribe You a Cat
  author: Syou Ishida
  year: 2023
  pages: 297
  language: en
  reach: 3
  tags: [contemporary, magical-realism, cosy, lighthearted, medium-paced, animals, mental-health, translated, adult]
  readAlikes:
    - The Travelling Cat Chronicles by Hiro Arikawa
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - The Kamogawa Food Detectives by Hisashi Kashiwai
  blurb: Down a Kyoto alley that is not always there, a clinic treats every complaint the same way. A bullied salesman, a weary mother and a grieving geisha are each sent home with a carrier and dosage instructions.

- title: The Kamogawa Food Detectives
  author: Hisashi Kashiwai
  year: 2013
  pages: 208
  language: en
  series: The Kamogawa Food Detectives
  position: 1
  reach: 3
  tags: [contemporary, mystery, cosy, reflective, medium-paced, family, translated, adult]
  readAlikes:
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - Sweet Bean Paste by Durian Sukegawa
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
    - We'll Prescribe You a Cat by Syou Ishida
  blurb: In an unmarked Kyoto diner, a retired policeman and his daughter track down lost dishes. Give them a half-remembered bowl of udon or a grandfather's spaghetti, come back in a fortnight, and learn why it mattered.

- title: Sweet Bean Paste
  author: Durian Sukegawa
  year: 2013
  pages: 216
  language: en
  reach: 3
  tags: [contemporary, emotional, reflective, medium-paced, friendship, translated, adult]
  readAlikes:
    - The Housekeeper and the Professor by Yoko Ogawa
    - Kitchen by Banana Yoshimoto
    - The Travelling Cat Chronicles by Hiro Arikawa
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
  blurb: An ex-convict running a pancake stall reluctantly hires a woman of seventy-six with bent fingers, whose bean paste is a revelation. Queues form, until customers begin to whisper about where she has spent her life.

- title: The Housekeeper and the Professor
  author: Yoko Ogawa
  year: 2003
  pages: 180
  language: en
  reach: 3
  tags: [literary, contemporary, reflective, hopeful, slow-paced, friendship, found-family, translated, adult]
  readAlikes:
    - Sweet Bean Paste by Durian Sukegawa
    - The Remains of the Day by Kazuo Ishiguro
    - The Elegance of the Hedgehog by Muriel Barbery
    - Kitchen by Banana Yoshimoto
  blurb: A mathematician's memory lasts eighty minutes, so every morning he meets his housekeeper afresh and asks her shoe size. Through prime numbers and baseball, he, she and her ten-year-old son become something like a family.

- title: The Memory Police
  author: Yoko Ogawa
  year: 1994
  pages: 274
  language: en
  reach: 4
  tags: [literary, dystopian, strange, atmospheric, slow-paced, grief, books, translated, adult]
  readAlikes:
    - Never Let Me Go by Kazuo Ishiguro
    - "1984 by George Orwell"
    - I Who Have Never Known Men by Jacqueline Harpman
    - Blindness by José Saramago
  blurb: "On an unnamed island, things disappear: ribbons, roses, birds, and with them all feeling for what they were. A novelist hides her editor beneath the floor, because he is one of those who cannot forget."

- title: I Who Have Never Known Men
  author: Jacqueline Harpman
  year: 1995
  pages: 188
  language: en
  reach: 4
  tags: [literary, dystopian, science-fiction, strange, reflective, medium-paced, feminism, survival, translated, adult]
  readAlikes:
    - The Handmaid's Tale by Margaret Atwood
    - The Memory Police by Yoko Ogawa
    - The Road by Cormac McCarthy
    - Never Let Me Go by Kazuo Ishiguro
  blurb: Thirty-nine women and a girl are kept in an underground cage by guards who never speak. The girl remembers no other life. One day a siren sounds just as a key is in the lock.

- title: Norwegian Wood
  author: Haruki Murakami
  year: 1987
  pages: 296
  language: en
  reach: 5
  tags: [literary, sad, reflective, medium-paced, coming-of-age, grief, translated, adult]
  readAlikes:
    - The Catcher in the Rye by J.D. Salinger
    - Normal People by Sally Rooney
    - Kitchen by Banana Yoshimoto
    - The Bell Jar by Sylvia Plath
  blurb: A Beatles song returns Toru to his student days in late-1960s Tokyo. He was bound to fragile Naoko by the suicide of the boy they both loved, and pulled towards life by the outrageous, talkative Midori.

- title: Kafka on the Shore
  author: Haruki Murakami
  year: 2002
  pages: 467
  language: en
  reach: 4
  tags: [magical-realism, literary, strange, atmospheric, medium-paced, coming-of-age, translated, adult]
  readAlikes:
    - The Master and Margarita by Mikhail Bulgakov
    - Piranesi by Susanna Clarke
    - A Tale for the Time Being by Ruth Ozeki
    - One Hundred Years of Solitude by Gabriel García Márquez
  blurb: A fifteen-year-old runs from his father's prophecy and shelters in a private library. An old man who can talk to cats sets off in the same direction. Fish fall from the sky, and there has been a murder.

- title: The Wind-Up Bird Chronicle
  author: Haruki Murakami
  year: 1994
  pages: 607
  language: en
  reach: 4
  tags: [magical-realism, literary, strange, dark, slow-paced, marriage, war, translated, adult]
  readAlikes:
    - The Master and Margarita by Mikhail Bulgakov
    - Cloud Atlas by David Mitchell
    - The Memory Police by Yoko Ogawa
    - The Trial by Franz Kafka
  blurb: First Toru Okada's cat goes missing, then his wife. His search of their Tokyo suburb brings him psychic sisters, a veteran's terrible memories of Manchuria and long spells of thinking at the bottom of a dry well.

- title: Killing Commendatore
  author: Haruki Murakami
  year: 2017
  pages: 704
  language: en
  reach: 3
  tags: [magical-realism, literary, strange, atmospheric, slow-paced, art, translated, adult]
  readAlikes:
    - The Great Gatsby by F. Scott Fitzgerald
    - The Book of Form and Emptiness by Ruth Ozeki
    - The Memory Police by Yoko Ogawa
    - The Master and Margarita by Mikhail Bulgakov
  blurb: Left by his wife, a portrait painter borrows a famous artist's mountain house and finds a hidden canvas in the attic. Soon a bell is ringing underground at night, and a two-foot figure from the picture wants a word.

- title: The City and Its Uncertain Walls
  author: Haruki Murakami
  year: 2023
  pages: 464
  language: en
  reach: 3
  tags: [magical-realism, literary, strange, reflective, slow-paced, books, grief, translated, adult]
  readAlikes:
    - The Memory Police by Yoko Ogawa
    - Piranesi by Susanna Clarke
    - The Book of Form and Emptiness by Ruth Ozeki
    - Never Let Me Go by Kazuo Ishiguro
  blurb: At seventeen he loved a girl who said her real self lived in a walled town where people have no shadows. In middle age, running a remote library, he is still looking for the way in.

- title: Breasts and Eggs
  author: Mieko Kawakami
  year: 2019
  pages: 430
  language: en
  reach: 3
  tags: [literary, contemporary, reflective, slow-paced, feminism, family, class, translated, adult]
  readAlikes:
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - Convenience Store Woman by Sayaka Murata
    - Butter by Asako Yuzuki
    - My Brilliant Friend by Elena Ferrante
  blurb: Natsuko's sister comes to Tokyo for breast implants, bringing a daughter who has stopped speaking. Years later, single and uninterested in sex, Natsuko wants a child of her own and asks whether anyone has the right to make one.

- title: Kitchen
  author: Banana Yoshimoto
  year: 1988
  pages: 152
  language: en
  reach: 3
  tags: [literary, contemporary, reflective, hopeful, medium-paced, grief, found-family, translated, adult]
  readAlikes:
    - Norwegian Wood by Haruki Murakami
    - Sweet Bean Paste by Durian Sukegawa
    - The Housekeeper and the Professor by Yoko Ogawa
    - Convenience Store Woman by Sayaka Murata
  blurb: After her grandmother dies, Mikage can sleep only beside the refrigerator. A classmate and his dazzling transgender mother take her in, and she cooks her way back towards life until it is his turn to need rescuing.

- title: Almond
  author: Sohn Won-pyung
  year: 2017
  pages: 272
  language: en
  reach: 3
  tags: [contemporary, literary, emotional, hopeful, fast-paced, coming-of-age, friendship, translated, adult]
  readAlikes:
    - The Curious Incident of the Dog in the Night-Time by Mark Haddon
    - Convenience Store Woman by Sayaka Murata
    - Flowers for Algernon by Daniel Keyes
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
  blurb: Yunjae was born unable to feel fear or anger, and his mother has drilled him in when to smile. Left alone by a random attack on his sixteenth birthday, he is befriended by the most furious boy in school.

- title: My Brilliant Friend
  author: Elena Ferrante
  year: 2011
  pages: 331
  language: en
  series: The Neapolitan Novels
  position: 1
  reach: 5
  tags: [literary, historical-fiction, emotional, reflective, medium-paced, friendship, class, translated, adult]
  readAlikes:
    - A Tree Grows in Brooklyn by Betty Smith
    - The Lion Women of Tehran by Marjan Kamali
    - Pachinko by Min Jin Lee
    - Swing Time by Zadie Smith
  blurb: In a violent, poor quarter of 1950s Naples, two clever girls measure themselves against each other. Elena is allowed to stay at school; Lila, the fiercer mind, is sent to the cobbler's shop and must find another way out.

- title: The Story of a New Name
  author: Elena Ferrante
  year: 2012
  pages: 471
  language: en
  series: The Neapolitan Novels
  position: 2
  reach: 4
  tags: [literary, historical-fiction, emotional, medium-paced, friendship, marriage, translated, adult]
  readAlikes:
    - Anna Karenina by Leo Tolstoy
    - Normal People by Sally Rooney
    - Pachinko by Min Jin Lee
    - Breasts and Eggs by Mieko Kawakami
  blurb: Lila discovers what her choices have cost, while Elena studies her way towards a world that notices her accent. A summer on Ischia, and a young man they both admire, strain the friendship as nothing has before.

- title: Those Who Leave and Those Who Stay
  author: Elena Ferrante
  year: 2013
  pages: 418
  language: en
  series: The Neapolitan Novels
  position: 3
  reach: 3
  tags: [literary, historical-fiction, emotional, medium-paced, friendship, feminism, translated, adult]
  readAlikes:
    - The Years by Annie Ernaux
    - Middlemarch by George Eliot
    - Breasts and Eggs by Mieko Kawakami
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
  blurb: It is the 1970s, and Italy's politics have moved into the streets. One friend has a respectable life in the north, the other a brutal job in a sausage factory, and each still suspects the other of living more fully.

- title: The Story of the Lost Child
  author: Elena Ferrante
  year: 2014
  pages: 473
  language: en
  series: The Neapolitan Novels
  position: 4
  reach: 3
  tags: [literary, historical-fiction, emotional, sad, medium-paced, friendship, grief, translated, adult]
  readAlikes:
    - The Years by Annie Ernaux
    - Pachinko by Min Jin Lee
    - Hamnet by Maggie O'Farrell
    - The House of the Spirits by Isabel Allende
  blurb: In middle age Elena is drawn back to Naples, where Lila has become a power in the old neighbourhood. They raise daughters side by side through an earthquake and the Solaras' long reign, towards the disappearance that began the tale.

- title: The Lying Life of Adults
  author: Elena Ferrante
  year: 2019
  pages: 322
  language: en
  reach: 3
  tags: [literary, reflective, dark, medium-paced, coming-of-age, family, translated, adult]
  readAlikes:
    - The Bell Jar by Sylvia Plath
    - Conversations with Friends by Sally Rooney
    - Atonement by Ian McEwan
    - Breasts and Eggs by Mieko Kawakami
  blurb: Twelve-year-old Giovanna overhears her father say she is getting the face of his hated sister. She goes down into working-class Naples to see this aunt for herself, and learns to look hard at her civilised parents.

- title: The Alchemist
  author: Paulo Coelho
  year: 1988
  pages: 197
  language: en
  reach: 5
  tags: [literary, adventure, classics, inspiring, hopeful, fast-paced, coming-of-age, translated, adult]
  readAlikes:
    - Siddhartha by Hermann Hesse
    - The Little Prince by Antoine de Saint-Exupéry
    - Life of Pi by Yann Martel
    - The Prophet by Kahlil Gibran
  blurb: An Andalusian shepherd dreams twice of treasure at the Pyramids and sells his flock to go and look. A king, a crystal merchant and a desert alchemist teach him to read omens, in a fable about not giving up.

- title: The Shadow of the Wind
  author: Carlos Ruiz Zafón
  year: 2001
  pages: 487
  language: en
  series: The Cemetery of Forgotten Books
  position: 1
  reach: 5
  tags: [historical-fiction, mystery, gothic, atmospheric, twisty, medium-paced, books, translated, adult]
  readAlikes:
    - The Thirteenth Tale by Diane Setterfield
    - The Name of the Rose by Umberto Eco
    - The Count of Monte Cristo by Alexandre Dumas
    - Cloud Cuckoo Land by Anthony Doerr
  blurb: "Barcelona, 1945: a bookseller's son chooses one novel from a secret library and sets out to find the author's others. Someone with a burnt face has been destroying every copy, and now he wants Daniel's."

- title: One Hundred Years of Solitude
  author: Gabriel García Márquez
  year: 1967
  pages: 417
  language: en
  reach: 5
  tags: [magical-realism, classics, literary, strange, atmospheric, slow-paced, family, war, translated, adult]
  readAlikes:
    - The House of the Spirits by Isabel Allende
    - Midnight's Children by Salman Rushdie
    - Pedro Páramo by Juan Rulfo
    - The Master and Margarita by Mikhail Bulgakov
  blurb: The Buendías found Macondo in the swamp and spend seven generations repeating each other's names and mistakes. There are thirty-two failed uprisings, a plague of insomnia and a girl who ascends to heaven with the sheets.

- title: Love in the Time of Cholera
  author: Gabriel García Márquez
  year: 1985
  pages: 348
  language: en
  reach: 4
  tags: [literary, classics, romance, atmospheric, reflective, slow-paced, marriage, translated, adult]
  readAlikes:
    - Like Water for Chocolate by Laura Esquivel
    - The House of the Spirits by Isabel Allende
    - The Remains of the Day by Kazuo Ishiguro
    - The Unbearable Lightness of Being by Milan Kundera
  blurb: Rejected as a youth, Florentino Ariza waits fifty-one years, nine months and four days for Fermina's husband to die, consoling himself with 622 affairs. He renews his offer on her first night as a widow.

- title: The House of the Spirits
  author: Isabel Allende
  year: 1982
  pages: 448
  language: en
  reach: 4
  tags: [magical-realism, historical-fiction, emotional, atmospheric, slow-paced, family, class, translated, adult]
  readAlikes:
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Like Water for Chocolate by Laura Esquivel
    - Pachinko by Min Jin Lee
    - The God of Small Things by Arundhati Roy
  blurb: Clairvoyant Clara marries Esteban Trueba, a landowner of volcanic temper. Their daughter and granddaughter love exactly the men he would forbid, as their country moves towards a coup that he will live to regret wanting.

- title: A Long Petal of the Sea
  author: Isabel Allende
  year: 2019
  pages: 336
  language: en
  reach: 3
  tags: [historical-fiction, emotional, hopeful, medium-paced, war, migration, translated, adult]
  readAlikes:
    - Pachinko by Min Jin Lee
    - The Island of Missing Trees by Elif Shafak
    - For Whom the Bell Tolls by Ernest Hemingway
    - The Mountains Sing by Nguyễn Phan Quế Mai
  blurb: Fleeing Franco, an army doctor marries his dead brother's pregnant sweetheart to win two places on Pablo Neruda's refugee ship. In Chile the arrangement slowly becomes a marriage, and history prepares to exile them again.

- title: Violeta
  author: Isabel Allende
  year: 2022
  pages: 322
  language: en
  reach: 3
  tags: [historical-fiction, emotional, reflective, medium-paced, family, feminism, translated, adult]
  readAlikes:
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - Love in the Time of Cholera by Gabriel García Márquez
    - City of Girls by Elizabeth Gilbert
    - Pachinko by Min Jin Lee
  blurb: Born during the Spanish flu and dying during Covid, Violeta writes out her century for her grandson. It includes a lost fortune, a better one she made herself, a ruinous pilot and a dictatorship she was slow to see clearly.

- title: Like Water for Chocolate
  author: Laura Esquivel
  year: 1989
  pages: 246
  language: en
  reach: 4
  tags: [magical-realism, romance, historical-fiction, emotional, atmospheric, fast-paced, family, translated, adult]
  readAlikes:
    - The House of the Spirits by Isabel Allende
    - Love in the Time of Cholera by Gabriel García Márquez
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Kitchen by Banana Yoshimoto
  blurb: As the youngest daughter, Tita may never marry, so the man she loves weds her sister to stay near. Confined to a ranch kitchen in revolutionary Mexico, she cooks dishes that make everyone feel what she feels.

- title: Pedro Páramo
  author: Juan Rulfo
  year: 1955
  pages: 128
  language: en
  reach: 3
  tags: [magical-realism, classics, strange, atmospheric, challenging, medium-paced, ghosts, translated, adult]
  readAlikes:
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Lincoln in the Bardo by George Saunders
    - Hurricane Season by Fernanda Melchor
    - Ficciones by Jorge Luis Borges
  blurb: Juan Preciado promises his dying mother he will find his father in Comala. The town is all heat and murmurs, and the people who give him directions and a bed for the night turn out to be dead.

- title: Hurricane Season
  author: Fernanda Melchor
  year: 2017
  pages: 224
  language: en
  reach: 2
  tags: [literary, crime, dark, challenging, fast-paced, class, small-town, translated, adult]
  readAlikes:
    - Pedro Páramo by Juan Rulfo
    - Our Share of Night by Mariana Enríquez
    - Blood Meridian by Cormac McCarthy
    - The Sound and the Fury by William Faulkner
  blurb: Boys find the Witch's body in a canal outside a Veracruz village. In torrential, chapter-long paragraphs, four people close to the killing pour out the poverty, rumour and hatred of women that led to it.

- title: Drive Your Plow Over the Bones of the Dead
  author: Olga Tokarczuk
  year: 2009
  pages: 274
  language: en
  reach: 4
  tags: [literary, mystery, dark, funny, strange, medium-paced, animals, translated, adult]
  readAlikes:
    - Death in Her Hands by Ottessa Moshfegh
    - The Vegetarian by Han Kang
    - Once There Were Wolves by Charlotte McConaghy
    - The Elegance of the Hedgehog by Muriel Barbery
  blurb: Hunters keep turning up dead on a snowy Polish plateau. Janina, an ageing caretaker devoted to astrology and William Blake, writes repeatedly to the police to explain that the animals are taking their revenge.

- title: The Empusium
  author: Olga Tokarczuk
  year: 2022
  pages: 320
  language: en
  reach: 2
  tags: [literary, gothic, historical-fiction, strange, atmospheric, slow-paced, feminism, translated, adult]
  readAlikes:
    - The Vegetarian by Han Kang
    - The Memory Police by Yoko Ogawa
    - Orlando by Virginia Woolf
    - Our Share of Night by Mariana Enríquez
  blurb: In 1913 a consumptive student lodges at a Silesian guesthouse where the gentlemen sip a dubious liqueur and discuss the inferiority of women. Something is listening from the floorboards, and every November a man dies in the woods.

- title: Time Shelter
  author: Georgi Gospodinov
  year: 2020
  pages: 304
  language: en
  reach: 2
  tags: [literary, satire, reflective, strange, slow-paced, mental-health, translated, adult]
  readAlikes:
    - The Memory Police by Yoko Ogawa
    - The Unbearable Lightness of Being by Milan Kundera
    - Kairos by Jenny Erpenbeck
    - Ficciones by Jorge Luis Borges
  blurb: A Zurich clinic soothes dementia patients by recreating a different decade on each floor. Healthy people start asking to move in, and before long the nations of Europe are holding referendums on which past to live in.

- title: Kairos
  author: Jenny Erpenbeck
  year: 2021
  pages: 294
  language: en
  reach: 2
  tags: [literary, historical-fiction, dark, reflective, slow-paced, coming-of-age, translated, adult]
  readAlikes:
    - The Unbearable Lightness of Being by Milan Kundera
    - The Reader by Bernhard Schlink
    - Time Shelter by Georgi Gospodinov
    - My Dark Vanessa by Kate Elizabeth Russell
  blurb: "East Berlin, 1986: a student of nineteen meets a married writer in his fifties on a bus. Their rapture hardens into surveillance and punishment, while the state they both half believe in comes apart around them."

- title: When We Cease to Understand the World
  author: Benjamín Labatut
  year: 2020
  pages: 193
  language: en
  reach: 3
  tags: [literary, historical-fiction, dark, strange, challenging, medium-paced, war, mental-health, translated, adult]
  readAlikes:
    - Ficciones by Jorge Luis Borges
    - The Passenger by Cormac McCarthy
    - Slaughterhouse-Five by Kurt Vonnegut
    - Orbital by Samantha Harvey
  blurb: Beginning with the link between Prussian blue and cyanide, these accounts of Haber, Schwarzschild, Grothendieck and Heisenberg grow steadily more invented. Each man sees further than anyone before him, and is appalled by the view.

- title: The Anomaly
  author: Hervé Le Tellier
  year: 2020
  pages: 391
  language: en
  reach: 3
  tags: [literary, science-fiction, thriller, twisty, strange, fast-paced, translated, adult]
  readAlikes:
    - Sea of Tranquility by Emily St. John Mandel
    - Cloud Atlas by David Mitchell
    - The Measure by Nikki Erlick
    - Dark Matter by Blake Crouch
  blurb: A flight from Paris comes through a monstrous storm and lands in New York. Three months later something happens for which no government has a protocol, and a hitman, a pop star and a minor novelist must face themselves.

- title: At Night All Blood Is Black
  author: David Diop
  year: 2018
  pages: 145
  language: en
  reach: 2
  tags: [literary, historical-fiction, dark, sad, fast-paced, war, race, translated, adult]
  readAlikes:
    - All Quiet on the Western Front by Erich Maria Remarque
    - Things Fall Apart by Chinua Achebe
    - The Stranger by Albert Camus
    - In Memoriam by Alice Winn
  blurb: A Senegalese soldier in the French trenches cannot bring himself to end his dying friend's agony. In atonement he starts returning from the German lines with severed hands. For the first three, he is called a hero.

- title: Perfection
  author: Vincenzo Latronico
  year: 2022
  pages: 120
  language: en
  reach: 3
  tags: [literary, satire, contemporary, reflective, medium-paced, class, migration, translated, adult]
  readAlikes:
    - Beautiful World, Where Are You by Sally Rooney
    - The Years by Annie Ernaux
    - No One Is Talking About This by Patricia Lockwood
    - Outline by Rachel Cusk
  blurb: Anna and Tom have a Berlin flat with a monstera, flexible design work and friends exactly like themselves. Told without dialogue, almost as an inventory, this is the story of a life that never quite matches its photographs.

- title: The Years
  author: Annie Ernaux
  year: 2008
  pages: 240
  language: en
  reach: 3
  tags: [literary, reflective, slow-paced, feminism, class, translated, adult]
  readAlikes:
    - Outline by Rachel Cusk
    - My Brilliant Friend by Elena Ferrante
    - To the Lighthouse by Virginia Woolf
    - Perfection by Vincenzo Latronico
  blurb: Through snapshots, slogans and Sunday lunch conversations, a Frenchwoman traces the years from 1941 to 2006 without ever saying I. One life, from a Normandy childhood to retirement, becomes the memory of a generation.

- title: On the Calculation of Volume I
  author: Solvej Balle
  year: 2020
  pages: 176
  language: en
  reach: 3
  tags: [literary, science-fiction, strange, reflective, slow-paced, time-travel, marriage, translated, adult]
  readAlikes:
    - I Who Have Never Known Men by Jacqueline Harpman
    - Orbital by Samantha Harvey
    - The Memory Police by Yoko Ogawa
    - Life After Life by Kate Atkinson
  blurb: Antiquarian bookseller Tara Selter has woken to the eighteenth of November more than a hundred times. Tired of explaining it to her husband each morning, she moves into the spare room and listens to him live the day.

- title: Fresh Water for Flowers
  author: Valérie Perrin
  year: 2018
  pages: 476
  language: en
  reach: 3
  tags: [contemporary, literary, emotional, reflective, slow-paced, grief, translated, adult]
  readAlikes:
    - The Elegance of the Hedgehog by Muriel Barbery
    - A Man Called Ove by Fredrik Backman
    - The Correspondent by Virginia Evans
    - The Shadow of the Wind by Carlos Ruiz Zafón
  blurb: Violette keeps a cemetery in Burgundy, pouring coffee for gravediggers and mourners. A policeman arrives to ask why his mother wanted her ashes left on a stranger's grave, and Violette's own buried story begins to surface.

- title: The Elegance of the Hedgehog
  author: Muriel Barbery
  year: 2006
  pages: 325
  language: en
  reach: 4
  tags: [literary, contemporary, reflective, funny, slow-paced, class, friendship, translated, adult]
  readAlikes:
    - A Gentleman in Moscow by Amor Towles
    - Fresh Water for Flowers by Valérie Perrin
    - The Housekeeper and the Professor by Yoko Ogawa
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
  blurb: A Paris concierge hides her love of Tolstoy behind a blaring television. Upstairs, a brilliant twelve-year-old plans to die on her next birthday. A new Japanese resident sees through both of them at once.

- title: When the Cranes Fly South
  author: Lisa Ridzén
  year: 2024
  language: en
  reach: 3
  tags: [literary, contemporary, emotional, sad, slow-paced, family, animals, translated, adult]
  readAlikes:
    - A Man Called Ove by Fredrik Backman
    - Gilead by Marilynne Robinson
    - The Correspondent by Virginia Evans
    - Stoner by John Williams
  blurb: Bo is eighty-nine, his wife is in a dementia home and carers log his meals in a notebook. When his son decides the elkhound must go, Bo digs in, while trying to be a gentler father than his own was.

- title: The Hundred-Year-Old Man Who Climbed Out of the Window and Disappeared
  author: Jonas Jonasson
  alsoKnownAs:
    - The 100-Year-Old Man Who Climbed Out the Window and Disappeared by Jonas Jonasson
  year: 2009
  pages: 396
  language: en
  series: The Hundred-Year-Old Man
  position: 1
  reach: 4
  tags: [contemporary, adventure, satire, funny, lighthearted, fast-paced, friendship, translated, adult]
  readAlikes:
    - A Man Called Ove by Fredrik Backman
    - The Unlikely Pilgrimage of Harold Fry by Rachel Joyce
    - The Thursday Murder Club by Richard Osman
    - Candide by Voltaire
  blurb: Allan Karlsson skips his hundredth birthday party in his slippers and steals a gangster's suitcase. The ensuing chase, with elephant, is nothing special for an explosives expert who has dined with Franco, Truman and Stalin.

- title: Perfume
  author: Patrick Süskind
  year: 1985
  pages: 263
  language: en
  reach: 4
  tags: [historical-fiction, literary, horror, dark, strange, medium-paced, serial-killer, translated, adult]
  readAlikes:
    - The Picture of Dorian Gray by Oscar Wilde
    - Frankenstein by Mary Shelley
    - The Name of the Rose by Umberto Eco
    - Lolita by Vladimir Nabokov
  blurb: Born under a fish stall in eighteenth-century Paris, Grenouille has the finest nose in the world and no smell of his own. He learns the perfumer's craft in order to preserve one scent, that of certain girls.

- title: The Name of the Rose
  author: Umberto Eco
  year: 1980
  pages: 536
  language: en
  reach: 4
  tags: [historical-fiction, mystery, literary, challenging, atmospheric, slow-paced, books, detective, translated, adult]
  readAlikes:
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - Ficciones by Jorge Luis Borges
    - Wolf Hall by Hilary Mantel
    - The Pillars of the Earth by Ken Follett
  blurb: In 1327 a sharp-eyed English friar arrives at an Italian abbey where monks are dying in apocalyptic ways. The trail leads through heresy and a quarrel about laughter to a labyrinthine library that nobody may enter.

- title: Blindness
  author: José Saramago
  year: 1995
  pages: 326
  language: en
  reach: 4
  tags: [literary, dystopian, dark, challenging, medium-paced, survival, translated, adult]
  readAlikes:
    - The Road by Cormac McCarthy
    - The Plague by Albert Camus
    - Lord of the Flies by William Golding
    - Prophet Song by Paul Lynch
  blurb: A driver goes blind at the traffic lights, and the whiteness spreads. The first victims are locked in an asylum where order soon collapses, witnessed by a doctor's wife who has lied about losing her sight.

- title: The Unbearable Lightness of Being
  author: Milan Kundera
  year: 1984
  pages: 314
  language: en
  reach: 4
  tags: [literary, classics, reflective, slow-paced, marriage, migration, translated, adult]
  readAlikes:
    - Kairos by Jenny Erpenbeck
    - The Stranger by Albert Camus
    - Anna Karenina by Leo Tolstoy
    - Love in the Time of Cholera by Gabriel García Márquez
  blurb: Tomas, a Prague surgeon, loves Tereza and cannot stop sleeping with other women. As Soviet tanks arrive in 1968, the narrator keeps interrupting to ask whether choices made only once can weigh anything at all.

- title: The Reader
  author: Bernhard Schlink
  year: 1995
  pages: 218
  language: en
  reach: 4
  tags: [literary, historical-fiction, reflective, sad, medium-paced, war, courtroom, translated, adult]
  readAlikes:
    - Atonement by Ian McEwan
    - The Safekeep by Yael van der Wouden
    - The Remains of the Day by Kazuo Ishiguro
    - Kairos by Jenny Erpenbeck
  blurb: At fifteen, Michael is drawn into an affair by a tram conductor who likes to be read to. He next sees her as a law student, in the dock for wartime crimes, and realises what she would rather be condemned than admit.

- title: Heart Lamp
  author: Banu Mushtaq
  year: 2025
  pages: 216
  language: en
  reach: 2
  tags: [short-stories, literary, emotional, reflective, medium-paced, feminism, family, translated, adult]
  readAlikes:
    - Interpreter of Maladies by Jhumpa Lahiri
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - The God of Small Things by Arundhati Roy
    - A Thousand Splendid Suns by Khaled Hosseini
  blurb: Twelve stories, selected from three decades of writing in Kannada, enter Muslim households in southern India. Wives, mothers and grandmothers contend with vain husbands and convenient clerics, in a voice that is dry, chatty and angry.

- title: Minor Detail
  author: Adania Shibli
  year: 2017
  pages: 112
  language: en
  reach: 3
  tags: [literary, historical-fiction, dark, tense, medium-paced, war, translated, adult]
  readAlikes:
    - Human Acts by Han Kang
    - Enter Ghost by Isabella Hammad
    - The Stranger by Albert Camus
    - At Night All Blood Is Black by David Diop
  blurb: In August 1949, Israeli soldiers in the Negev capture, rape and kill a Bedouin girl. Decades later a woman in Ramallah, struck by the date, borrows an identity card and drives through the checkpoints to learn more.

- title: Lonely Castle in the Mirror
  author: Mizuki Tsujimura
  year: 2017
  pages: 384
  language: en
  reach: 3
  tags: [magical-realism, contemporary, emotional, hopeful, medium-paced, friendship, mental-health, translated, adult]
  readAlikes:
    - Almond by Sohn Won-pyung
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - The Midnight Library by Matt Haig
    - The Cat Who Saved Books by Sosuke Natsukawa
  blurb: Seven Tokyo teenagers who have stopped going to school step through their mirrors into a castle. A girl in a wolf mask offers one wish to whoever finds the key, but they would rather just have somewhere to be.

- title: Diary of a Void
  author: Emi Yagi
  year: 2020
  pages: 224
  language: en
  reach: 2
  tags: [contemporary, literary, strange, funny, medium-paced, feminism, translated, adult]
  readAlikes:
    - Convenience Store Woman by Sayaka Murata
    - Breasts and Eggs by Mieko Kawakami
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - Nightbitch by Rachel Yoder
  blurb: Sick of clearing the men's coffee cups at a cardboard tube company, Ms Shibata says she can't because she is pregnant. She isn't. Week by week she enjoys the early nights, joins an aerobics class and begins to show.

- title: The Eighth Life
  author: Nino Haratischwili
  year: 2014
  pages: 944
  language: en
  reach: 3
  tags: [historical-fiction, literary, emotional, sad, slow-paced, family, war, translated, adult]
  readAlikes:
    - Pachinko by Min Jin Lee
    - The House of the Spirits by Isabel Allende
    - War and Peace by Leo Tolstoy
    - The Covenant of Water by Abraham Verghese
  blurb: A Georgian chocolatier's secret recipe, delicious and possibly cursed, passes down six generations. His descendants dance, inform, sing and suffer through the whole Soviet century, in a story told to the runaway niece who must write the last part.

- title: Small Boat
  author: Vincent Delecroix
  year: 2023
  pages: 128
  language: en
  reach: 2
  tags: [literary, dark, challenging, medium-paced, migration, translated, adult]
  readAlikes:
    - The Stranger by Albert Camus
    - Minor Detail by Adania Shibli
    - Exit West by Mohsin Hamid
    - Prophet Song by Paul Lynch
  blurb: Twenty-seven people drown in the Channel after calling the French coastguard for hours. Questioned by police, the operator who took the calls declines to be the monster required, and asks who else was watching from the shore.

- title: Taiwan Travelogue
  author: Yáng Shuāng-zǐ
  year: 2020
  pages: 320
  language: en
  reach: 2
  tags: [historical-fiction, literary, reflective, atmospheric, slow-paced, lgbtq, class, translated, adult]
  readAlikes:
    - Butter by Asako Yuzuki
    - The House of Doors by Tan Twan Eng
    - Pachinko by Min Jin Lee
    - The Remains of the Day by Kazuo Ishiguro
  blurb: In 1938 a Japanese novelist with a monstrous appetite tours colonial Taiwan, dish by dish, with a brilliant local interpreter. She longs to be the woman's dearest friend, and cannot see what keeps the smiling mask in place.

- title: The Door-to-Door Bookstore
  author: Carsten Henn
  year: 2020
  pages: 240
  language: en
  reach: 3
  tags: [contemporary, cosy, hopeful, medium-paced, books, friendship, translated, adult]
  readAlikes:
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - A Man Called Ove by Fredrik Backman
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
    - The Reading List by Sara Nisha Adams
  blurb: Each evening an elderly bookseller walks parcels to his housebound customers, whom he privately names after characters. A nine-year-old attaches herself to the round, and informs him that he has been bringing everyone the wrong books.

- title: Still Born
  author: Guadalupe Nettel
  year: 2020
  pages: 224
  language: en
  reach: 2
  tags: [literary, contemporary, emotional, reflective, medium-paced, feminism, friendship, family, translated, adult]
  readAlikes:
    - Breasts and Eggs by Mieko Kawakami
    - Soldier Sailor by Claire Kilroy
    - The Friend by Sigrid Nunez
    - My Brilliant Friend by Elena Ferrante
  blurb: Two friends in Mexico City agreed they would never have children. Laura gets sterilised and is drawn to the raging boy next door; Alina changes her mind, and is told late in pregnancy that her daughter will not live.

- title: Celestial Bodies
  author: Jokha Alharthi
  year: 2010
  pages: 243
  language: en
  reach: 2
  tags: [literary, reflective, atmospheric, slow-paced, family, marriage, translated, adult]
  readAlikes:
    - Heart Lamp by Banu Mushtaq
    - The God of Small Things by Arundhati Roy
    - Homegoing by Yaa Gyasi
    - The House of the Spirits by Isabel Allende
  blurb: In an Omani village, one sister marries in heartbreak, one from duty and one waits for a man in Canada. Around them many voices tell of a country that went from slave-owning to shopping malls within a lifetime.

- title: Marigold Mind Laundry
  author: Jungeun Yun
  year: 2023
  language: en
  reach: 2
  tags: [magical-realism, contemporary, cosy, hopeful, medium-paced, mental-health, translated, adult]
  readAlikes:
    - The Dallergut Dream Department Store by Miye Lee
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - Welcome to the Hyunam-dong Bookshop by Hwang Bo-reum
    - The Midnight Library by Matt Haig
  blurb: A woman who has lived many lives conjures a laundry on a hill above a seaside village. Visitors put on a white T-shirt, watch their worst memory rise as a stain and decide whether they really want it washed out.

- title: The Full Moon Coffee Shop
  author: Mai Mochizuki
  year: 2020
  language: en
  series: The Full Moon Coffee Shop
  position: 1
  reach: 3
  tags: [magical-realism, contemporary, cosy, lighthearted, fast-paced, animals, translated, adult]
  readAlikes:
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - We'll Prescribe You a Cat by Syou Ishida
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - The Cat Who Saved Books by Sosuke Natsukawa
  blurb: On moonlit nights a café appears in Kyoto, staffed by large talking cats who do not take orders. A faded scriptwriter and other stalled people are served the dessert they need, with a reading of their birth chart.

- title: Vanishing World
  author: Sayaka Murata
  year: 2015
  pages: 240
  language: en
  reach: 2
  tags: [literary, dystopian, strange, dark, medium-paced, family, marriage, translated, adult]
  readAlikes:
    - Brave New World by Aldous Huxley
    - The Vegetarian by Han Kang
    - The Memory Police by Yoko Ogawa
    - Never Let Me Go by Kazuo Ishiguro
  blurb: In a Japan where all children come by insemination and sex between spouses counts as incest, Amane is ashamed of how she was conceived. She and her husband move to an experimental city where everyone is Mother.

- title: Whereabouts
  author: Jhumpa Lahiri
  year: 2018
  pages: 157
  language: en
  reach: 3
  tags: [literary, reflective, atmospheric, slow-paced, family, translated, adult]
  readAlikes:
    - Outline by Rachel Cusk
    - Intimacies by Katie Kitamura
    - The Friend by Sigrid Nunez
    - Mrs Dalloway by Virginia Woolf
  blurb: A woman in her forties lives alone in an Italian city and reports from the pavement, the pool and the stationer's. Forty-six brief chapters, written first in Italian, add up to a year of preparing to leave.

- title: The Wind Knows My Name
  author: Isabel Allende
  year: 2023
  pages: 272
  language: en
  reach: 3
  tags: [historical-fiction, contemporary, emotional, sad, medium-paced, migration, war, translated, adult]
  readAlikes:
    - American Dirt by Jeanine Cummins
    - Lost Children Archive by Valeria Luiselli
    - Infinite Country by Patricia Engel
    - The Beekeeper of Aleppo by Christy Lefteri
  blurb: In 1938 a small boy leaves Vienna on a Kindertransport with his violin. In 2019 a nearly blind Salvadoran girl is taken from her mother at the Arizona border. A social worker's search brings the two together.

- title: Three
  author: Valérie Perrin
  year: 2021
  language: en
  reach: 2
  tags: [contemporary, literary, mystery, emotional, twisty, slow-paced, friendship, coming-of-age, translated, adult]
  readAlikes:
    - My Brilliant Friend by Elena Ferrante
    - The Interestings by Meg Wolitzer
    - My Friends by Fredrik Backman
    - One Day by David Nicholls
  blurb: Adrien, Étienne and Nina meet at ten in a Burgundy classroom and swear to go to Paris together. Thirty years later they no longer speak, and a car has been pulled from the lake with a body in it.

- title: Greek Lessons
  author: Han Kang
  year: 2011
  pages: 160
  language: en
  reach: 2
  tags: [literary, reflective, sad, slow-paced, grief, translated, adult]
  readAlikes:
    - The Housekeeper and the Professor by Yoko Ogawa
    - Intimacies by Katie Kitamura
    - Whereabouts by Jhumpa Lahiri
    - The Memory Police by Yoko Ogawa
  blurb: A Seoul woman who has lost her mother, custody of her son and the power of speech enrols in Ancient Greek. Her teacher is concealing that he is going blind. Very slowly, they find a way to converse.
