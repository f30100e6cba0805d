- title: Before the Coffee Gets Cold
  author: Toshikazu Kawaguchi
  authorCountry: Japan
  otherTitles:
    es: [Antes de que se enfríe el café]
    fr: [Tant que le café est encore chaud]
    de: [Bevor der Kaffee kalt wird]
    it: [Finché il caffè è caldo]
    pt: [Antes que o Café Esfrie, Antes que o Café Arrefeça]
    ja: [コーヒーが冷めないうちに]
  year: 2015
  pages: 213
  language: en
  series: Before the Coffee Gets Cold
  position: 1
  reach: 5
  tags: [magical-realism, contemporary, emotional, cosy, medium-paced, time-travel, grief, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [time travel, cafés, grief, linked stories, forgiveness]
  minAge: 13
  heat: none
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Midnight Library by Matt Haig
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
    - The Travelling Cat Chronicles by Hiro Arikawa
  blurb: One seat in a Tokyo basement café can send you into the past. You cannot leave the chair, nothing you do will change the present, and you have only as long as a cup stays warm. Four women go anyway.

- title: Tales from the Café
  author: Toshikazu Kawaguchi
  authorCountry: Japan
  otherTitles:
    it: [Basta un caffè per essere felici]
    ja: [この嘘がばれないうちに]
  year: 2017
  pages: 192
  language: en
  series: Before the Coffee Gets Cold
  position: 2
  reach: 3
  tags: [magical-realism, contemporary, emotional, cosy, medium-paced, time-travel, grief, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [time travel, cafés, grief, linked stories, guilt]
  minAge: 13
  heat: none
  contentNotes: [death, pregnancy-loss, serious-illness, suicide]
  readAlikes:
    - The Kamogawa Food Detectives by Hisashi Kashiwai
    - The Midnight Library by Matt Haig
    - Sweet Bean Paste by Durian Sukegawa
    - The Travelling Cat Chronicles by Hiro Arikawa
  blurb: Four more customers take the seat at Funiculi Funicula, among them a son who missed his mother's funeral and a detective with an undelivered present. The story of the ghostly woman in the white dress also comes out.

- title: Before Your Memory Fades
  author: Toshikazu Kawaguchi
  authorCountry: Japan
  otherTitles:
    it: [Il primo caffè della giornata]
    ja: [思い出が消えないうちに]
  year: 2018
  language: en
  series: Before the Coffee Gets Cold
  position: 3
  reach: 3
  tags: [magical-realism, contemporary, emotional, cosy, medium-paced, time-travel, family, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [time travel, cafés, grief, linked stories, sisters]
  minAge: 13
  heat: none
  contentNotes: [death, serious-illness, suicide]
  readAlikes:
    - The Kamogawa Food Detectives by Hisashi Kashiwai
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
    - The Midnight Library by Matt Haig
    - The Dallergut Dream Department Store by Miye Lee
  blurb: On a hillside in Hakodate stands a second café with the same peculiar chair. An angry orphaned daughter and a comedian who won his prize too late are among those asking for a few minutes back.

- title: Convenience Store Woman
  author: Sayaka Murata
  authorCountry: Japan
  otherTitles:
    es: [La dependienta]
    fr: [Konbini, La Fille de la supérette]
    de: [Die Ladenhüterin]
    it: [La ragazza del convenience store]
    pt: [Querida Konbini]
    ja: [コンビニ人間]
  year: 2016
  pages: 163
  language: en
  reach: 4
  tags: [contemporary, literary, strange, funny, fast-paced, feminism, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [outsider, fitting in, work, social satire, neurodiversity, novella]
  prizes: [Akutagawa Prize 2016]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - The Vegetarian by Han Kang
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - Breasts and Eggs by Mieko Kawakami
  blurb: Keiko has never understood how to be a person, but the shop manual tells her exactly what to say, and for eighteen years she has been content. To quiet her worried family, she acquires a dreadful man.

- title: Earthlings
  author: Sayaka Murata
  authorCountry: Japan
  otherTitles:
    ja: [地球星人]
  year: 2018
  pages: 247
  language: en
  reach: 3
  tags: [literary, horror, strange, dark, fast-paced, family, mental-health, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [alienation, trauma, abuse, outsider, body horror]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, gore, death, suicide]
  readAlikes:
    - The Vegetarian by Han Kang
    - Tender Is the Flesh by Agustina Bazterrica
    - Cursed Bunny by Bora Chung
    - Lapvona by Ottessa Moshfegh
  blurb: Natsuki survives an abusive childhood by deciding she is from another planet. As an adult, still refusing to join the baby factory, she returns to the family's mountain house, where her escape from human rules becomes truly shocking.

- title: The Vegetarian
  author: Han Kang
  authorCountry: South Korea
  otherTitles:
    es: [La vegetariana]
    fr: [La Végétarienne]
    de: [Die Vegetarierin]
    it: [La vegetariana]
    pt: [A Vegetariana]
    ko: [채식주의자]
  year: 2007
  pages: 188
  language: en
  reach: 4
  tags: [literary, strange, dark, medium-paced, feminism, mental-health, translated, adult]
  places: [South Korea]
  periods: [the present day]
  subjects: [madness, sisters, obsession, sexism, multiple viewpoints, alienation]
  prizes: [International Booker Prize 2016]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, animal-death, suicide, self-harm, eating-disorder]
  readAlikes:
    - Convenience Store Woman by Sayaka Murata
    - The Metamorphosis by Franz Kafka
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - Earthlings by Sayaka Murata
  blurb: After a bloody dream, an unremarkable Seoul wife throws out all the meat in the house. Her husband, brother-in-law and sister each watch the refusal deepen, and the family's answer to it turns violent.

- title: Human Acts
  author: Han Kang
  authorCountry: South Korea
  otherTitles:
    es: [Actos humanos]
    fr: [Celui qui revient]
    de: [Menschenwerk]
    it: [Atti umani]
    pt: [Atos Humanos]
    ko: [소년이 온다]
  year: 2014
  pages: 218
  language: en
  reach: 3
  tags: [literary, historical-fiction, dark, sad, medium-paced, grief, war, translated, adult]
  places: [South Korea]
  periods: [the 1980s]
  subjects: [dictatorship, rebellion, trauma, grief, based on a true story, multiple viewpoints]
  minAge: 17
  contentNotes: [sexual-violence, violence, gore, torture, death, child-death, suicide]
  readAlikes:
    - Pachinko by Min Jin Lee
    - Prophet Song by Paul Lynch
    - The Seven Moons of Maali Almeida by Shehan Karunatilaka
    - Beloved by Toni Morrison
  blurb: During the 1980 Gwangju uprising, a schoolboy helps to label the dead while looking for his friend. An editor, a prisoner, a mother and a departed soul carry what happened to him across the next thirty years.

- title: We Do Not Part
  author: Han Kang
  authorCountry: South Korea
  otherTitles:
    es: [Imposible decir adiós]
    fr: [Impossibles adieux]
    de: [Unmöglicher Abschied]
    it: [Non dico addio]
    ko: [작별하지 않는다]
  year: 2021
  pages: 256
  language: en
  reach: 3
  tags: [literary, historical-fiction, atmospheric, sad, slow-paced, friendship, grief, translated, adult]
  places: [South Korea]
  periods: [the present day, the 1940s]
  subjects: [female friendship, memory, winter, trauma, island, lyrical prose]
  minAge: 16
  contentNotes: [violence, torture, death, child-death, animal-death]
  readAlikes:
    - The Island of Sea Women by Lisa See
    - The Memory Police by Yoko Ogawa
    - Beloved by Toni Morrison
    - Pachinko by Min Jin Lee
  blurb: From a hospital bed, a friend begs Kyungha to fly to Jeju and save her pet bird. She arrives through a blizzard at a dark house holding one family's archive of the island's massacres of 1948.

- title: Kim Jiyoung, Born 1982
  author: Cho Nam-Joo
  authorCountry: South Korea
  otherTitles:
    es: ["Kim Ji-young, nacida en 1982"]
    fr: ["Kim Jiyoung, née en 1982"]
    de: ["Kim Jiyoung, geboren 1982"]
    it: ["Kim Ji-young, nata nel 1982"]
    pt: ["Kim Jiyoung, Nascida em 1982"]
    ko: [82년생 김지영]
  year: 2016
  pages: 163
  language: en
  reach: 4
  tags: [contemporary, literary, reflective, sad, fast-paced, feminism, family, translated, adult]
  places: [Seoul]
  periods: [the 1990s, the present day]
  subjects: [sexism, feminism, motherhood, women's lives, mental health, office life]
  minAge: 15
  contentNotes: [sexual-violence, pregnancy-loss]
  readAlikes:
    - The Vegetarian by Han Kang
    - Breasts and Eggs by Mieko Kawakami
    - If I Had Your Face by Frances Cha
    - Convenience Store Woman by Sayaka Murata
  blurb: A young Seoul mother begins speaking in the voices of other women. Her psychiatrist's flat, footnoted report goes back through school, job interviews and marriage, listing each ordinary occasion on which a boy came first.

- title: Butter
  author: Asako Yuzuki
  authorCountry: Japan
  otherTitles:
    ja: [BUTTER]
  year: 2017
  pages: 464
  language: en
  reach: 4
  tags: [literary, contemporary, crime, dark, reflective, slow-paced, feminism, friendship, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [cooking, body image, journalists, sexism, serial killers, female friendship]
  minAge: 16
  contentNotes: [child-abuse, death, suicide, eating-disorder]
  readAlikes:
    - Convenience Store Woman by Sayaka Murata
    - Breasts and Eggs by Mieko Kawakami
    - The Vegetarian by Han Kang
  blurb: A gourmet cook convicted of killing her lonely suitors refuses all interviews until a Tokyo journalist asks for a recipe. Following the prisoner's instructions, starting with rice and cold butter, Rika finds her body and her opinions changing.

- title: Days at the Morisaki Bookshop
  author: Satoshi Yagisawa
  authorCountry: Japan
  otherTitles:
    es: [Mis días en la librería Morisaki]
    it: [I miei giorni alla libreria Morisaki]
    ja: [森崎書店の日々]
  year: 2010
  pages: 150
  language: en
  series: Days at the Morisaki Bookshop
  position: 1
  reach: 4
  tags: [contemporary, cosy, hopeful, medium-paced, books, family, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [bookshops, starting over, books and reading, family, slice of life]
  minAge: 13
  heat: none
  contentNotes: [pregnancy-loss]
  readAlikes:
    - Welcome to the Hyunam-dong Bookshop by Hwang Bo-reum
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - Kitchen by Banana Yoshimoto
  blurb: When her boyfriend announces he is marrying someone else, Takako quits her job and moves into the musty room above her uncle's second-hand bookshop in Jimbocho. She intends only to sleep, until one night she picks up a book.

- title: What You Are Looking For Is in the Library
  author: Michiko Aoyama
  authorCountry: Japan
  otherTitles:
    ja: [お探し物は図書室まで]
  year: 2020
  pages: 256
  language: en
  reach: 4
  tags: [contemporary, cosy, hopeful, inspiring, medium-paced, books, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [libraries, linked stories, careers, self-discovery, books and reading]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
    - Welcome to the Hyunam-dong Bookshop by Hwang Bo-reum
    - The Reading List by Sara Nisha Adams
  blurb: Five people stuck in their working lives consult a formidable Tokyo community librarian. Each leaves with the books they asked for, one they certainly did not, and a small felted object whose meaning they must work out.

- title: Welcome to the Hyunam-dong Bookshop
  author: Hwang Bo-reum
  authorCountry: South Korea
  otherTitles:
    ko: ["어서 오세요, 휴남동 서점입니다"]
  year: 2022
  pages: 304
  language: en
  reach: 3
  tags: [contemporary, cosy, reflective, slow-paced, books, found-family, translated, adult]
  places: [Seoul]
  periods: [the present day]
  subjects: [bookshops, burnout, starting over, community, slice of life]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - Sweet Bean Paste by Durian Sukegawa
  blurb: Burnt out, Yeongju leaves her career and marriage to open a bookshop in a Seoul backstreet. A jobless graduate makes the coffee, a silent customer knits, and together they consider how much work a good life needs.

- title: The Dallergut Dream Department Store
  author: Miye Lee
  authorCountry: South Korea
  alsoKnownAs:
    - The Dallergut Dream Department Store by Lee Mi-ye
  otherTitles:
    ko: [달러구트 꿈 백화점]
  year: 2020
  language: en
  reach: 3
  tags: [magical-realism, fantasy, cosy, lighthearted, medium-paced, magic, translated, adult]
  places: [an invented world]
  subjects: [dreams, cosy fantasy, linked stories, work]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - The Midnight Library by Matt Haig
    - The Cat Who Saved Books by Sosuke Natsukawa
    - What You Are Looking For Is in the Library by Michiko Aoyama
  blurb: In a town you can visit only while asleep, Penny lands a job at the shop that sells dreams. Customers pay afterwards, in feelings, and she learns why somebody might need a nightmare or a visit from the dead.

- title: The Cat Who Saved Books
  author: Sosuke Natsukawa
  authorCountry: Japan
  otherTitles:
    ja: [本を守ろうとする猫の話]
  year: 2017
  pages: 198
  language: en
  reach: 3
  tags: [magical-realism, contemporary, cosy, hopeful, fast-paced, books, animals, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [cats, bookshops, books and reading, talking animals, grief, quest]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
    - The Travelling Cat Chronicles by Hiro Arikawa
    - The Little Prince by Antoine de Saint-Exupéry
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
  blurb: Reclusive schoolboy Rintaro is about to close his late grandfather's bookshop when a talking tabby demands his help. In a series of labyrinths he must argue with people who imprison, abridge and pulp the books they claim to love.

- title: The Travelling Cat Chronicles
  author: Hiro Arikawa
  authorCountry: Japan
  otherTitles:
    fr: [Les Mémoires d'un chat]
    it: [Cronache di un gatto viaggiatore]
    pt: [Relatos de um Gato Viajante]
    ja: [旅猫リポート]
  year: 2012
  pages: 256
  language: en
  reach: 4
  tags: [contemporary, emotional, cosy, sad, medium-paced, animals, friendship, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [cats, road trip, animal narrator, friendship, mortality]
  minAge: 13
  contentNotes: [death, animal-death, serious-illness]
  readAlikes:
    - The Art of Racing in the Rain by Garth Stein
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - Remarkably Bright Creatures by Shelby Van Pelt
    - Sweet Bean Paste by Durian Sukegawa
  blurb: Nana, a proud former stray with a crooked tail, rides across Japan in a silver van while his owner calls on old friends. Satoru is looking for someone to take his cat, and will not say why.

- title: We'll Prescribe You a Cat
  author: Syou Ishida
  authorCountry: Japan
  otherTitles:
    ja: [猫を処方いたします。]
  year: 2023
  pages: 297
  language: en
  reach: 3
  tags: [contemporary, magical-realism, cosy, lighthearted, medium-paced, animals, mental-health, translated, adult]
  places: [Kyoto]
  periods: [the present day]
  subjects: [cats, linked stories, therapy, everyday magic, burnout]
  minAge: 13
  contentNotes: [animal-death]
  readAlikes:
    - The Travelling Cat Chronicles by Hiro Arikawa
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - The Kamogawa Food Detectives by Hisashi Kashiwai
  blurb: Down a Kyoto alley that is not always there, a clinic treats every complaint the same way. A bullied salesman, a weary mother and a grieving geisha are each sent home with a carrier and dosage instructions.

- title: The Kamogawa Food Detectives
  author: Hisashi Kashiwai
  authorCountry: Japan
  otherTitles:
    ja: [鴨川食堂]
  year: 2013
  pages: 208
  language: en
  series: The Kamogawa Food Detectives
  position: 1
  reach: 3
  tags: [contemporary, mystery, cosy, reflective, medium-paced, family, translated, adult]
  places: [Kyoto]
  periods: [the present day]
  subjects: [cooking, restaurants, memory, linked stories, fathers and daughters]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - Sweet Bean Paste by Durian Sukegawa
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
    - We'll Prescribe You a Cat by Syou Ishida
  blurb: In an unmarked Kyoto diner, a retired policeman and his daughter track down lost dishes. Give them a half-remembered bowl of udon or a grandfather's spaghetti, come back in a fortnight, and learn why it mattered.

- title: Sweet Bean Paste
  author: Durian Sukegawa
  authorCountry: Japan
  otherTitles:
    fr: [Les Délices de Tokyo]
    de: [Kirschblüten und rote Bohnen]
    it: [Le ricette della signora Tokue]
    ja: [あん]
  year: 2013
  pages: 216
  language: en
  reach: 3
  tags: [contemporary, emotional, reflective, medium-paced, friendship, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [unlikely friendship, cooking, old age, illness, the meaning of life]
  minAge: 13
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Housekeeper and the Professor by Yoko Ogawa
    - Kitchen by Banana Yoshimoto
    - The Travelling Cat Chronicles by Hiro Arikawa
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
  blurb: An ex-convict running a pancake stall reluctantly hires a woman of seventy-six with bent fingers, whose bean paste is a revelation. Queues form, until customers begin to whisper about where she has spent her life.

- title: The Housekeeper and the Professor
  author: Yoko Ogawa
  authorCountry: Japan
  otherTitles:
    es: [La fórmula preferida del profesor]
    fr: [La Formule préférée du professeur]
    de: [Das Geheimnis der Eulerschen Formel]
    it: [La formula del professore]
    ja: [博士の愛した数式]
  year: 2003
  pages: 180
  language: en
  reach: 3
  tags: [literary, contemporary, reflective, hopeful, slow-paced, friendship, found-family, translated, adult]
  places: [Japan]
  periods: [the 1990s]
  subjects: [mathematics, memory, unlikely friendship, baseball, found family]
  minAge: 13
  contentNotes: [death, serious-illness]
  readAlikes:
    - Sweet Bean Paste by Durian Sukegawa
    - The Remains of the Day by Kazuo Ishiguro
    - The Elegance of the Hedgehog by Muriel Barbery
    - Kitchen by Banana Yoshimoto
  blurb: A mathematician's memory lasts eighty minutes, so every morning he meets his housekeeper afresh and asks her shoe size. Through prime numbers and baseball, he, she and her ten-year-old son become something like a family.

- title: The Memory Police
  author: Yoko Ogawa
  authorCountry: Japan
  otherTitles:
    es: [La policía de la memoria]
    fr: [Cristallisation secrète]
    de: [Insel der verlorenen Erinnerung]
    it: [L'isola dei senza memoria]
    ja: [密やかな結晶]
  year: 1994
  pages: 274
  language: en
  reach: 4
  tags: [literary, dystopian, strange, atmospheric, slow-paced, grief, books, translated, adult]
  subjects: [memory, dystopia, island, writers, surveillance, allegory]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Never Let Me Go by Kazuo Ishiguro
    - 1984 by George Orwell
    - I Who Have Never Known Men by Jacqueline Harpman
    - Blindness by José Saramago
  blurb: "On an unnamed island, things disappear: ribbons, roses, birds, and with them all feeling for what they were. A novelist hides her editor beneath the floor, because he is one of those who cannot forget."

- title: I Who Have Never Known Men
  author: Jacqueline Harpman
  authorCountry: Belgium
  otherTitles:
    es: [Yo que nunca supe de los hombres]
    fr: [Moi qui n'ai pas connu les hommes]
  year: 1995
  pages: 188
  language: en
  reach: 4
  tags: [literary, dystopian, science-fiction, strange, reflective, medium-paced, feminism, survival, translated, adult]
  subjects: [dystopia, loneliness, what makes us human, survival, women's lives, prison]
  minAge: 15
  contentNotes: [death, serious-illness, suicide]
  readAlikes:
    - The Handmaid's Tale by Margaret Atwood
    - The Memory Police by Yoko Ogawa
    - The Road by Cormac McCarthy
    - Never Let Me Go by Kazuo Ishiguro
  blurb: Thirty-nine women and a girl are kept in an underground cage by guards who never speak. The girl remembers no other life. One day a siren sounds just as a key is in the lock.

- title: Norwegian Wood
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    es: [Tokio blues]
    fr: [La Ballade de l'impossible]
    de: [Naokos Lächeln]
    ja: [ノルウェイの森]
  year: 1987
  pages: 296
  language: en
  reach: 5
  tags: [literary, sad, reflective, medium-paced, coming-of-age, grief, translated, adult]
  places: [Tokyo]
  periods: [the 1960s]
  subjects: [first love, grief, depression, university, love triangle, coming of age]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, death, suicide]
  readAlikes:
    - The Catcher in the Rye by J.D. Salinger
    - Normal People by Sally Rooney
    - Kitchen by Banana Yoshimoto
    - The Bell Jar by Sylvia Plath
  blurb: A Beatles song returns Toru to his student days in late-1960s Tokyo. He was bound to fragile Naoko by the suicide of the boy they both loved, and pulled towards life by the outrageous, talkative Midori.

- title: Kafka on the Shore
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    es: [Kafka en la orilla]
    fr: [Kafka sur le rivage]
    de: [Kafka am Strand]
    it: [Kafka sulla spiaggia]
    pt: [Kafka à Beira-Mar]
    ja: [海辺のカフカ]
  year: 2002
  pages: 467
  language: en
  reach: 4
  tags: [magical-realism, literary, strange, atmospheric, medium-paced, coming-of-age, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [running away, surrealism, cats, libraries, fate, dreams]
  prizes: [World Fantasy Award 2006]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, gore, death, animal-death]
  readAlikes:
    - The Master and Margarita by Mikhail Bulgakov
    - Piranesi by Susanna Clarke
    - A Tale for the Time Being by Ruth Ozeki
    - One Hundred Years of Solitude by Gabriel García Márquez
  blurb: A fifteen-year-old runs from his father's prophecy and shelters in a private library. An old man who can talk to cats sets off in the same direction. Fish fall from the sky, and there has been a murder.

- title: The Wind-Up Bird Chronicle
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    es: [Crónica del pájaro que da cuerda al mundo]
    fr: [Chroniques de l'oiseau à ressort]
    de: [Mister Aufziehvogel, Die Chroniken des Aufziehvogels]
    it: [L'uccello che girava le viti del mondo]
    pt: [Crônica do Pássaro de Corda]
    ja: [ねじまき鳥クロニクル]
  year: 1994
  pages: 607
  language: en
  reach: 4
  tags: [magical-realism, literary, strange, dark, slow-paced, marriage, war, translated, adult]
  places: [Tokyo]
  periods: [the 1980s, the Second World War]
  subjects: [surrealism, missing persons, troubled marriage, dreams, aftermath of war]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, torture, death, animal-death]
  readAlikes:
    - The Master and Margarita by Mikhail Bulgakov
    - Cloud Atlas by David Mitchell
    - The Memory Police by Yoko Ogawa
    - The Trial by Franz Kafka
  blurb: First Toru Okada's cat goes missing, then his wife. His search of their Tokyo suburb brings him psychic sisters, a veteran's terrible memories of Manchuria and long spells of thinking at the bottom of a dry well.

- title: Killing Commendatore
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    es: [La muerte del comendador]
    fr: [Le Meurtre du Commandeur]
    de: [Die Ermordung des Commendatore]
    it: [L'assassinio del Commendatore]
    ja: [騎士団長殺し]
  year: 2017
  pages: 704
  language: en
  reach: 3
  tags: [magical-realism, literary, strange, atmospheric, slow-paced, art, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [painting, surrealism, divorce, creativity, loneliness]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, child-death]
  readAlikes:
    - The Great Gatsby by F. Scott Fitzgerald
    - The Book of Form and Emptiness by Ruth Ozeki
    - The Memory Police by Yoko Ogawa
    - The Master and Margarita by Mikhail Bulgakov
  blurb: Left by his wife, a portrait painter borrows a famous artist's mountain house and finds a hidden canvas in the attic. Soon a bell is ringing underground at night, and a two-foot figure from the picture wants a word.

- title: The City and Its Uncertain Walls
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    es: [La ciudad y sus muros inciertos]
    de: [Die Stadt und ihre ungewisse Mauer]
    it: [La città e le sue mura incerte]
    ja: [街とその不確かな壁]
  year: 2023
  pages: 464
  language: en
  reach: 3
  tags: [magical-realism, literary, strange, reflective, slow-paced, books, grief, translated, adult]
  places: [Japan]
  subjects: [libraries, first love, dreams, parallel worlds, loneliness, ghosts]
  minAge: 15
  heat: closed-door
  contentNotes: [death, child-death, suicide]
  readAlikes:
    - The Memory Police by Yoko Ogawa
    - Piranesi by Susanna Clarke
    - The Book of Form and Emptiness by Ruth Ozeki
    - Never Let Me Go by Kazuo Ishiguro
  blurb: At seventeen he loved a girl who said her real self lived in a walled town where people have no shadows. In middle age, running a remote library, he is still looking for the way in.

- title: Breasts and Eggs
  author: Mieko Kawakami
  authorCountry: Japan
  otherTitles:
    es: [Pechos y huevos]
    de: [Brüste und Eier]
    it: [Seni e uova]
    pt: [Peitos e Ovos]
    ja: [夏物語]
  year: 2019
  pages: 430
  language: en
  reach: 3
  tags: [literary, contemporary, reflective, slow-paced, feminism, family, class, translated, adult]
  places: [Tokyo, Osaka]
  periods: [the present day]
  subjects: [women's lives, motherhood, body image, sisters, writers, poverty]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, death]
  readAlikes:
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - Convenience Store Woman by Sayaka Murata
    - Butter by Asako Yuzuki
    - My Brilliant Friend by Elena Ferrante
  blurb: Natsuko's sister comes to Tokyo for breast implants, bringing a daughter who has stopped speaking. Years later, single and uninterested in sex, Natsuko wants a child of her own and asks whether anyone has the right to make one.

- title: Kitchen
  author: Banana Yoshimoto
  authorCountry: Japan
  otherTitles:
    ja: [キッチン]
  year: 1988
  pages: 152
  language: en
  reach: 3
  tags: [literary, contemporary, reflective, hopeful, medium-paced, grief, found-family, translated, adult]
  places: [Tokyo]
  periods: [the 1980s]
  subjects: [grief, cooking, found family, transgender lives, novella]
  minAge: 14
  heat: none
  contentNotes: [death]
  readAlikes:
    - Norwegian Wood by Haruki Murakami
    - Sweet Bean Paste by Durian Sukegawa
    - The Housekeeper and the Professor by Yoko Ogawa
    - Convenience Store Woman by Sayaka Murata
  blurb: After her grandmother dies, Mikage can sleep only beside the refrigerator. A classmate and his dazzling transgender mother take her in, and she cooks her way back towards life until it is his turn to need rescuing.

- title: Almond
  author: Sohn Won-pyung
  authorCountry: South Korea
  otherTitles:
    es: [Almendra]
    pt: [Amêndoas]
    ko: [아몬드]
  year: 2017
  pages: 272
  language: en
  reach: 3
  tags: [contemporary, literary, emotional, hopeful, fast-paced, coming-of-age, friendship, translated, adult]
  places: [Seoul]
  periods: [the present day]
  subjects: [neurodiversity, unlikely friendship, coming of age, bullying]
  minAge: 14
  heat: none
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - The Curious Incident of the Dog in the Night-Time by Mark Haddon
    - Convenience Store Woman by Sayaka Murata
    - Flowers for Algernon by Daniel Keyes
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
  blurb: Yunjae was born unable to feel fear or anger, and his mother has drilled him in when to smile. Left alone by a random attack on his sixteenth birthday, he is befriended by the most furious boy in school.

- title: My Brilliant Friend
  author: Elena Ferrante
  authorCountry: Italy
  otherTitles:
    es: [La amiga estupenda]
    fr: [L'Amie prodigieuse]
    de: [Meine geniale Freundin]
    pt: [A Amiga Genial]
    it: [L'amica geniale]
  year: 2011
  pages: 331
  language: en
  series: The Neapolitan Novels
  position: 1
  reach: 5
  tags: [literary, historical-fiction, emotional, reflective, medium-paced, friendship, class, translated, adult]
  places: [Naples]
  periods: [the 1950s]
  subjects: [female friendship, coming of age, poverty, education, jealousy, working-class life]
  minAge: 15
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence]
  readAlikes:
    - A Tree Grows in Brooklyn by Betty Smith
    - The Lion Women of Tehran by Marjan Kamali
    - Pachinko by Min Jin Lee
    - Swing Time by Zadie Smith
  blurb: In a violent, poor quarter of 1950s Naples, two clever girls measure themselves against each other. Elena is allowed to stay at school; Lila, the fiercer mind, is sent to the cobbler's shop and must find another way out.

- title: The Story of a New Name
  author: Elena Ferrante
  authorCountry: Italy
  otherTitles:
    es: [Un mal nombre]
    fr: [Le Nouveau Nom]
    de: [Die Geschichte eines neuen Namens]
    pt: [História do Novo Sobrenome, História do Novo Nome]
    it: [Storia del nuovo cognome]
  year: 2012
  pages: 471
  language: en
  series: The Neapolitan Novels
  position: 2
  reach: 4
  tags: [literary, historical-fiction, emotional, medium-paced, friendship, marriage, translated, adult]
  places: [Naples]
  periods: [the 1960s]
  subjects: [female friendship, troubled marriage, infidelity, social class, education]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, violence, pregnancy-loss]
  readAlikes:
    - Anna Karenina by Leo Tolstoy
    - Normal People by Sally Rooney
    - Pachinko by Min Jin Lee
    - Breasts and Eggs by Mieko Kawakami
  blurb: Lila discovers what her choices have cost, while Elena studies her way towards a world that notices her accent. A summer on Ischia, and a young man they both admire, strain the friendship as nothing has before.

- title: Those Who Leave and Those Who Stay
  author: Elena Ferrante
  authorCountry: Italy
  otherTitles:
    es: [Las deudas del cuerpo]
    fr: [Celle qui fuit et celle qui reste]
    de: [Die Geschichte der getrennten Wege]
    pt: [História de Quem Foge e de Quem Fica, História de Quem Vai e de Quem Fica]
    it: [Storia di chi fugge e di chi resta]
  year: 2013
  pages: 418
  language: en
  series: The Neapolitan Novels
  position: 3
  reach: 3
  tags: [literary, historical-fiction, emotional, medium-paced, friendship, feminism, translated, adult]
  places: [Naples, Florence]
  periods: [the 1960s, the 1970s]
  subjects: [female friendship, feminism, motherhood, writers, activism, troubled marriage]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, domestic-abuse, violence, death]
  readAlikes:
    - The Years by Annie Ernaux
    - Middlemarch by George Eliot
    - Breasts and Eggs by Mieko Kawakami
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
  blurb: It is the 1970s, and Italy's politics have moved into the streets. One friend has a respectable life in the north, the other a brutal job in a sausage factory, and each still suspects the other of living more fully.

- title: The Story of the Lost Child
  author: Elena Ferrante
  authorCountry: Italy
  otherTitles:
    es: [La niña perdida]
    fr: [L'Enfant perdue]
    de: [Die Geschichte des verlorenen Kindes]
    pt: [História da Menina Perdida]
    it: [Storia della bambina perduta]
  year: 2014
  pages: 473
  language: en
  series: The Neapolitan Novels
  position: 4
  reach: 3
  tags: [literary, historical-fiction, emotional, sad, medium-paced, friendship, grief, translated, adult]
  places: [Naples]
  periods: [the 1980s, the 1990s]
  subjects: [lifelong friends, motherhood, grief, writers, organised crime, infidelity]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, serious-illness, suicide, addiction]
  readAlikes:
    - The Years by Annie Ernaux
    - Pachinko by Min Jin Lee
    - Hamnet by Maggie O'Farrell
    - The House of the Spirits by Isabel Allende
  blurb: In middle age Elena is drawn back to Naples, where Lila has become a power in the old neighbourhood. They raise daughters side by side through an earthquake and the Solaras' long reign, towards the disappearance that began the tale.

- title: The Lying Life of Adults
  author: Elena Ferrante
  authorCountry: Italy
  otherTitles:
    es: [La vida mentirosa de los adultos]
    fr: [La Vie mensongère des adultes]
    de: [Das lügenhafte Leben der Erwachsenen]
    pt: [A Vida Mentirosa dos Adultos]
    it: [La vita bugiarda degli adulti]
  year: 2019
  pages: 322
  language: en
  reach: 3
  tags: [literary, reflective, dark, medium-paced, coming-of-age, family, translated, adult]
  places: [Naples]
  periods: [the 1990s]
  subjects: [coming of age, family secrets, social class, fathers and daughters, body image]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Bell Jar by Sylvia Plath
    - Conversations with Friends by Sally Rooney
    - Atonement by Ian McEwan
    - Breasts and Eggs by Mieko Kawakami
  blurb: Twelve-year-old Giovanna overhears her father say she is getting the face of his hated sister. She goes down into working-class Naples to see this aunt for herself, and learns to look hard at her civilised parents.

- title: The Alchemist
  author: Paulo Coelho
  authorCountry: Brazil
  otherTitles:
    es: [El alquimista]
    fr: [L'Alchimiste]
    de: [Der Alchimist]
    it: [L'alchimista]
    pt: [O Alquimista]
  year: 1988
  pages: 197
  language: en
  reach: 5
  tags: [literary, adventure, classics, inspiring, hopeful, fast-paced, coming-of-age, translated, adult]
  places: [Spain, Morocco, Egypt]
  subjects: [fable, quest, fate, spirituality, desert, self-discovery, alchemy]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - Siddhartha by Hermann Hesse
    - The Little Prince by Antoine de Saint-Exupéry
    - Life of Pi by Yann Martel
    - The Prophet by Kahlil Gibran
  blurb: An Andalusian shepherd dreams twice of treasure at the Pyramids and sells his flock to go and look. A king, a crystal merchant and a desert alchemist teach him to read omens, in a fable about not giving up.

- title: The Shadow of the Wind
  author: Carlos Ruiz Zafón
  authorCountry: Spain
  otherTitles:
    fr: [L'Ombre du vent]
    de: [Der Schatten des Windes]
    it: [L'ombra del vento]
    pt: [A Sombra do Vento]
    es: [La sombra del viento]
  year: 2001
  pages: 487
  language: en
  series: The Cemetery of Forgotten Books
  position: 1
  reach: 5
  tags: [historical-fiction, mystery, gothic, atmospheric, twisty, medium-paced, books, translated, adult]
  places: [Barcelona]
  periods: [the 1940s, the 1950s]
  subjects: [books and reading, bookshops, doomed love, hidden past, coming of age, revenge]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, violence, torture, death, pregnancy-loss, child-abuse]
  readAlikes:
    - The Thirteenth Tale by Diane Setterfield
    - The Name of the Rose by Umberto Eco
    - The Count of Monte Cristo by Alexandre Dumas
    - Cloud Cuckoo Land by Anthony Doerr
  blurb: "Barcelona, 1945: a bookseller's son chooses one novel from a secret library and sets out to find the author's others. Someone with a burnt face has been destroying every copy, and now he wants Daniel's."

- title: One Hundred Years of Solitude
  author: Gabriel García Márquez
  authorCountry: Colombia
  otherTitles:
    fr: [Cent ans de solitude]
    de: [Hundert Jahre Einsamkeit]
    it: [Cent'anni di solitudine]
    pt: [Cem Anos de Solidão]
    es: [Cien años de soledad]
  year: 1967
  pages: 417
  language: en
  reach: 5
  tags: [magical-realism, classics, literary, strange, atmospheric, slow-paced, family, war, translated, adult]
  places: [Colombia]
  periods: [the 19th century, the 20th century]
  subjects: [family saga, loneliness, civil war, fate, village life, lyrical prose]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, violence, death, child-death, suicide]
  readAlikes:
    - The House of the Spirits by Isabel Allende
    - Midnight's Children by Salman Rushdie
    - Pedro Páramo by Juan Rulfo
    - The Master and Margarita by Mikhail Bulgakov
  blurb: The Buendías found Macondo in the swamp and spend seven generations repeating each other's names and mistakes. There are thirty-two failed uprisings, a plague of insomnia and a girl who ascends to heaven with the sheets.

- title: Love in the Time of Cholera
  author: Gabriel García Márquez
  authorCountry: Colombia
  otherTitles:
    fr: [L'Amour aux temps du choléra]
    de: [Die Liebe in den Zeiten der Cholera]
    it: [L'amore ai tempi del colera]
    pt: [O Amor nos Tempos do Cólera]
    es: [El amor en los tiempos del cólera]
  year: 1985
  pages: 348
  language: en
  reach: 4
  tags: [literary, classics, romance, atmospheric, reflective, slow-paced, marriage, translated, adult]
  places: [Colombia]
  periods: [the 19th century, the 20th century]
  subjects: [unrequited love, love in later life, obsession, marriage, old age]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, death, suicide]
  readAlikes:
    - Like Water for Chocolate by Laura Esquivel
    - The House of the Spirits by Isabel Allende
    - The Remains of the Day by Kazuo Ishiguro
    - The Unbearable Lightness of Being by Milan Kundera
  blurb: Rejected as a youth, Florentino Ariza waits fifty-one years, nine months and four days for Fermina's husband to die, consoling himself with 622 affairs. He renews his offer on her first night as a widow.

- title: The House of the Spirits
  author: Isabel Allende
  authorCountry: Chile
  otherTitles:
    fr: [La Maison aux esprits]
    de: [Das Geisterhaus]
    it: [La casa degli spiriti]
    pt: [A Casa dos Espíritos]
    es: [La casa de los espíritus]
  year: 1982
  pages: 448
  language: en
  reach: 4
  tags: [magical-realism, historical-fiction, emotional, atmospheric, slow-paced, family, class, translated, adult]
  places: [Chile]
  periods: [the 20th century]
  subjects: [family saga, dictatorship, psychic powers, social class, women's lives, forbidden love]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, torture, death, animal-death]
  readAlikes:
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Like Water for Chocolate by Laura Esquivel
    - Pachinko by Min Jin Lee
    - The God of Small Things by Arundhati Roy
  blurb: Clairvoyant Clara marries Esteban Trueba, a landowner of volcanic temper. Their daughter and granddaughter love exactly the men he would forbid, as their country moves towards a coup that he will live to regret wanting.

- title: A Long Petal of the Sea
  author: Isabel Allende
  authorCountry: Chile
  otherTitles:
    de: [Dieser weite Weg]
    it: [Lungo petalo di mare]
    pt: [Longa Pétala de Mar]
    es: [Largo pétalo de mar]
  year: 2019
  pages: 336
  language: en
  reach: 3
  tags: [historical-fiction, emotional, hopeful, medium-paced, war, migration, translated, adult]
  places: [Chile, Spain]
  periods: [the Spanish Civil War]
  subjects: [exile, refugees, marriage of convenience, dictatorship, doctors and nurses]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - Pachinko by Min Jin Lee
    - The Island of Missing Trees by Elif Shafak
    - For Whom the Bell Tolls by Ernest Hemingway
    - The Mountains Sing by Nguyễn Phan Quế Mai
  blurb: Fleeing Franco, an army doctor marries his dead brother's pregnant sweetheart to win two places on Pablo Neruda's refugee ship. In Chile the arrangement slowly becomes a marriage, and history prepares to exile them again.

- title: Violeta
  author: Isabel Allende
  authorCountry: Chile
  otherTitles:
    es: [Violeta]
  year: 2022
  pages: 322
  language: en
  reach: 3
  tags: [historical-fiction, emotional, reflective, medium-paced, family, feminism, translated, adult]
  places: [Chile]
  periods: [the 20th century]
  subjects: [a whole life, told in letters, dictatorship, women's lives, family saga]
  minAge: 16
  heat: open-door
  contentNotes: [domestic-abuse, violence, death, suicide, addiction]
  readAlikes:
    - The Seven Husbands of Evelyn Hugo by Taylor Jenkins Reid
    - Love in the Time of Cholera by Gabriel García Márquez
    - City of Girls by Elizabeth Gilbert
    - Pachinko by Min Jin Lee
  blurb: Born during the Spanish flu and dying during Covid, Violeta writes out her century for her grandson. It includes a lost fortune, a better one she made herself, a ruinous pilot and a dictatorship she was slow to see clearly.

- title: Like Water for Chocolate
  author: Laura Esquivel
  authorCountry: Mexico
  otherTitles:
    fr: [Chocolat amer]
    de: [Bittersüße Schokolade]
    it: [Dolce come il cioccolato]
    pt: [Como Água para Chocolate]
    es: [Como agua para chocolate]
  year: 1989
  pages: 246
  language: en
  reach: 4
  tags: [magical-realism, romance, historical-fiction, emotional, atmospheric, fast-paced, family, translated, adult]
  places: [Mexico]
  periods: [the 1910s]
  subjects: [cooking, forbidden love, mothers and daughters, sisters, everyday magic]
  minAge: 15
  heat: closed-door
  contentNotes: [sexual-violence, child-abuse, death, child-death]
  readAlikes:
    - The House of the Spirits by Isabel Allende
    - Love in the Time of Cholera by Gabriel García Márquez
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Kitchen by Banana Yoshimoto
  blurb: As the youngest daughter, Tita may never marry, so the man she loves weds her sister to stay near. Confined to a ranch kitchen in revolutionary Mexico, she cooks dishes that make everyone feel what she feels.

- title: Pedro Páramo
  author: Juan Rulfo
  authorCountry: Mexico
  otherTitles:
    es: [Pedro Páramo]
  year: 1955
  pages: 128
  language: en
  reach: 3
  tags: [magical-realism, classics, strange, atmospheric, challenging, medium-paced, ghosts, translated, adult]
  places: [Mexico]
  periods: [the 20th century]
  subjects: [ghosts, fathers and sons, fragments, power, village life, novella]
  minAge: 16
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Lincoln in the Bardo by George Saunders
    - Hurricane Season by Fernanda Melchor
    - Ficciones by Jorge Luis Borges
  blurb: Juan Preciado promises his dying mother he will find his father in Comala. The town is all heat and murmurs, and the people who give him directions and a bed for the night turn out to be dead.

- title: Hurricane Season
  author: Fernanda Melchor
  authorCountry: Mexico
  otherTitles:
    es: [Temporada de huracanes]
  year: 2017
  pages: 224
  language: en
  reach: 2
  tags: [literary, crime, dark, challenging, fast-paced, class, small-town, translated, adult]
  places: [Mexico]
  periods: [the present day]
  subjects: [murder, poverty, masculinity, village life, stream of consciousness, multiple viewpoints]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, violence, gore, death, pregnancy-loss, addiction, homophobia]
  readAlikes:
    - Pedro Páramo by Juan Rulfo
    - Our Share of Night by Mariana Enríquez
    - Blood Meridian by Cormac McCarthy
    - The Sound and the Fury by William Faulkner
  blurb: Boys find the Witch's body in a canal outside a Veracruz village. In torrential, chapter-long paragraphs, four people close to the killing pour out the poverty, rumour and hatred of women that led to it.

- title: Drive Your Plow Over the Bones of the Dead
  author: Olga Tokarczuk
  authorCountry: Poland
  otherTitles:
    es: [Sobre los huesos de los muertos]
    fr: [Sur les ossements des morts]
    de: [Gesang der Fledermäuse]
    it: [Guida il tuo carro sulle ossa dei morti]
    pt: [Sobre os Ossos dos Mortos]
    pl: [Prowadź swój pług przez kości umarłych]
  year: 2009
  pages: 274
  language: en
  reach: 4
  tags: [literary, mystery, dark, funny, strange, medium-paced, animals, translated, adult]
  places: [Poland]
  periods: [the present day]
  subjects: [animals, murder, older protagonist, hunting and fishing, unreliable narrator, winter]
  minAge: 15
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Death in Her Hands by Ottessa Moshfegh
    - The Vegetarian by Han Kang
    - Once There Were Wolves by Charlotte McConaghy
    - The Elegance of the Hedgehog by Muriel Barbery
  blurb: Hunters keep turning up dead on a snowy Polish plateau. Janina, an ageing caretaker devoted to astrology and William Blake, writes repeatedly to the police to explain that the animals are taking their revenge.

- title: The Empusium
  author: Olga Tokarczuk
  authorCountry: Poland
  otherTitles:
    pl: [Empuzjon]
  year: 2022
  pages: 320
  language: en
  reach: 2
  tags: [literary, gothic, historical-fiction, strange, atmospheric, slow-paced, feminism, translated, adult]
  places: [Poland]
  periods: [the 1910s]
  subjects: [sexism, folk horror, illness, gender, mountains]
  minAge: 16
  contentNotes: [death, serious-illness, suicide]
  readAlikes:
    - The Vegetarian by Han Kang
    - The Memory Police by Yoko Ogawa
    - Orlando by Virginia Woolf
    - Our Share of Night by Mariana Enríquez
  blurb: In 1913 a consumptive student lodges at a Silesian guesthouse where the gentlemen sip a dubious liqueur and discuss the inferiority of women. Something is listening from the floorboards, and every November a man dies in the woods.

- title: Time Shelter
  author: Georgi Gospodinov
  authorCountry: Bulgaria
  otherTitles:
    bg: [Времеубежище]
  year: 2020
  pages: 304
  language: en
  reach: 2
  tags: [literary, satire, reflective, strange, slow-paced, mental-health, translated, adult]
  places: [Bulgaria, Switzerland]
  periods: [the present day]
  subjects: [memory, dementia, political satire, metafiction, fragments]
  prizes: [International Booker Prize 2023]
  minAge: 15
  contentNotes: [death, serious-illness]
  readAlikes:
    - The Memory Police by Yoko Ogawa
    - The Unbearable Lightness of Being by Milan Kundera
    - Kairos by Jenny Erpenbeck
    - Ficciones by Jorge Luis Borges
  blurb: A Zurich clinic soothes dementia patients by recreating a different decade on each floor. Healthy people start asking to move in, and before long the nations of Europe are holding referendums on which past to live in.

- title: Kairos
  author: Jenny Erpenbeck
  authorCountry: Germany
  otherTitles:
    de: [Kairos]
  year: 2021
  pages: 294
  language: en
  reach: 2
  tags: [literary, historical-fiction, dark, reflective, slow-paced, coming-of-age, translated, adult]
  places: [Berlin]
  periods: [the 1980s, the Cold War]
  subjects: [age gap, obsession, communism, abuse, infidelity]
  prizes: [International Booker Prize 2024]
  minAge: 18
  heat: open-door
  contentNotes: [domestic-abuse]
  readAlikes:
    - The Unbearable Lightness of Being by Milan Kundera
    - The Reader by Bernhard Schlink
    - Time Shelter by Georgi Gospodinov
    - My Dark Vanessa by Kate Elizabeth Russell
  blurb: "East Berlin, 1986: a student of nineteen meets a married writer in his fifties on a bus. Their rapture hardens into surveillance and punishment, while the state they both half believe in comes apart around them."

- title: When We Cease to Understand the World
  author: Benjamín Labatut
  authorCountry: Chile
  otherTitles:
    es: [Un verdor terrible]
  year: 2020
  pages: 193
  language: en
  reach: 3
  tags: [literary, historical-fiction, dark, strange, challenging, medium-paced, war, mental-health, translated, adult]
  places: [Germany]
  periods: [the 20th century]
  subjects: [quantum physics, mathematics, genius, madness, real historical figures, history of science]
  minAge: 16
  contentNotes: [death, serious-illness, suicide]
  readAlikes:
    - Ficciones by Jorge Luis Borges
    - The Passenger by Cormac McCarthy
    - Slaughterhouse-Five by Kurt Vonnegut
    - Orbital by Samantha Harvey
  blurb: Beginning with the link between Prussian blue and cyanide, these accounts of Haber, Schwarzschild, Grothendieck and Heisenberg grow steadily more invented. Each man sees further than anyone before him, and is appalled by the view.

- title: The Anomaly
  author: Hervé Le Tellier
  authorCountry: France
  otherTitles:
    es: [La anomalía]
    de: [Die Anomalie]
    it: [L'anomalia]
    fr: [L'Anomalie]
  year: 2020
  pages: 391
  language: en
  reach: 3
  tags: [literary, science-fiction, thriller, twisty, strange, fast-paced, translated, adult]
  places: [France, United States]
  periods: [the present day]
  subjects: [the nature of reality, ensemble cast, aviation, writers, social satire]
  prizes: [Prix Goncourt 2020]
  minAge: 16
  contentNotes: [child-abuse, violence, death, serious-illness, suicide]
  readAlikes:
    - Sea of Tranquility by Emily St. John Mandel
    - Cloud Atlas by David Mitchell
    - The Measure by Nikki Erlick
    - Dark Matter by Blake Crouch
  blurb: A flight from Paris comes through a monstrous storm and lands in New York. Three months later something happens for which no government has a protocol, and a hitman, a pop star and a minor novelist must face themselves.

- title: At Night All Blood Is Black
  author: David Diop
  authorCountry: France
  otherTitles:
    fr: [Frère d'âme]
  year: 2018
  pages: 145
  language: en
  reach: 2
  tags: [literary, historical-fiction, dark, sad, fast-paced, war, race, translated, adult]
  places: [France, Senegal]
  periods: [the First World War]
  subjects: [soldiers, madness, colonialism, guilt, male friendship, novella]
  prizes: [International Booker Prize 2021]
  minAge: 18
  contentNotes: [sexual-violence, violence, gore, death, racism]
  readAlikes:
    - All Quiet on the Western Front by Erich Maria Remarque
    - Things Fall Apart by Chinua Achebe
    - The Stranger by Albert Camus
    - In Memoriam by Alice Winn
  blurb: A Senegalese soldier in the French trenches cannot bring himself to end his dying friend's agony. In atonement he starts returning from the German lines with severed hands. For the first three, he is called a hero.

- title: Perfection
  author: Vincenzo Latronico
  authorCountry: Italy
  otherTitles:
    it: [Le perfezioni]
  year: 2022
  pages: 120
  language: en
  reach: 3
  tags: [literary, satire, contemporary, reflective, medium-paced, class, migration, translated, adult]
  places: [Berlin]
  periods: [the present day]
  subjects: [social media, living abroad, consumerism, social satire, novella]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Beautiful World, Where Are You by Sally Rooney
    - The Years by Annie Ernaux
    - No One Is Talking About This by Patricia Lockwood
    - Outline by Rachel Cusk
  blurb: Anna and Tom have a Berlin flat with a monstera, flexible design work and friends exactly like themselves. Told without dialogue, almost as an inventory, this is the story of a life that never quite matches its photographs.

- title: The Years
  author: Annie Ernaux
  authorCountry: France
  otherTitles:
    es: [Los años]
    de: [Die Jahre]
    it: [Gli anni]
    pt: [Os Anos]
    fr: [Les Années]
  year: 2008
  pages: 240
  language: en
  reach: 3
  tags: [literary, reflective, slow-paced, feminism, class, translated, adult]
  places: [France]
  periods: [the 20th century]
  subjects: [memory, autofiction, social history, women's lives, a whole life]
  minAge: 16
  contentNotes: [pregnancy-loss, serious-illness]
  readAlikes:
    - Outline by Rachel Cusk
    - My Brilliant Friend by Elena Ferrante
    - To the Lighthouse by Virginia Woolf
    - Perfection by Vincenzo Latronico
  blurb: Through snapshots, slogans and Sunday lunch conversations, a Frenchwoman traces the years from 1941 to 2006 without ever saying I. One life, from a Normandy childhood to retirement, becomes the memory of a generation.

- title: On the Calculation of Volume I
  author: Solvej Balle
  authorCountry: Denmark
  otherTitles:
    da: [Om udregning af rumfang I]
  year: 2020
  pages: 176
  language: en
  series: On the Calculation of Volume
  position: 1
  reach: 3
  tags: [literary, science-fiction, strange, reflective, slow-paced, time-travel, marriage, translated, adult]
  places: [France]
  periods: [the present day]
  subjects: [time loop, loneliness, marriage, diary, the nature of reality]
  minAge: 14
  heat: closed-door
  contentNotes: []
  readAlikes:
    - I Who Have Never Known Men by Jacqueline Harpman
    - Orbital by Samantha Harvey
    - The Memory Police by Yoko Ogawa
    - Life After Life by Kate Atkinson
  blurb: Antiquarian bookseller Tara Selter has woken to the eighteenth of November more than a hundred times. Tired of explaining it to her husband each morning, she moves into the spare room and listens to him live the day.

- title: Fresh Water for Flowers
  author: Valérie Perrin
  authorCountry: France
  otherTitles:
    es: [El secreto de las flores]
    it: [Cambiare l'acqua ai fiori]
    pt: [Água Fresca para as Flores]
    fr: [Changer l'eau des fleurs]
  year: 2018
  pages: 476
  language: en
  reach: 3
  tags: [contemporary, literary, emotional, reflective, slow-paced, grief, translated, adult]
  places: [France]
  periods: [the 1990s, the present day]
  subjects: [grief, starting over, gardening, troubled marriage, death and dying]
  minAge: 16
  heat: open-door
  contentNotes: [death, child-death, suicide]
  readAlikes:
    - The Elegance of the Hedgehog by Muriel Barbery
    - A Man Called Ove by Fredrik Backman
    - The Correspondent by Virginia Evans
    - The Shadow of the Wind by Carlos Ruiz Zafón
  blurb: Violette keeps a cemetery in Burgundy, pouring coffee for gravediggers and mourners. A policeman arrives to ask why his mother wanted her ashes left on a stranger's grave, and Violette's own buried story begins to surface.

- title: The Elegance of the Hedgehog
  author: Muriel Barbery
  authorCountry: France
  otherTitles:
    es: [La elegancia del erizo]
    de: [Die Eleganz des Igels]
    it: [L'eleganza del riccio]
    pt: [A Elegância do Ouriço]
    fr: [L'Élégance du hérisson]
  year: 2006
  pages: 325
  language: en
  reach: 4
  tags: [literary, contemporary, reflective, funny, slow-paced, class, friendship, translated, adult]
  places: [Paris]
  periods: [the present day]
  subjects: [unlikely friendship, social class, philosophy, neighbours, diary]
  minAge: 14
  heat: none
  contentNotes: [death, suicide]
  readAlikes:
    - A Gentleman in Moscow by Amor Towles
    - Fresh Water for Flowers by Valérie Perrin
    - The Housekeeper and the Professor by Yoko Ogawa
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
  blurb: A Paris concierge hides her love of Tolstoy behind a blaring television. Upstairs, a brilliant twelve-year-old plans to die on her next birthday. A new Japanese resident sees through both of them at once.

- title: When the Cranes Fly South
  author: Lisa Ridzén
  authorCountry: Sweden
  otherTitles:
    sv: [Tranorna flyger söderut]
  year: 2024
  language: en
  reach: 3
  tags: [literary, contemporary, emotional, sad, slow-paced, family, animals, translated, adult]
  places: [Sweden]
  periods: [the present day]
  subjects: [old age, fathers and sons, dogs, death and dying, rural life]
  minAge: 14
  contentNotes: [child-abuse, death, serious-illness]
  readAlikes:
    - A Man Called Ove by Fredrik Backman
    - Gilead by Marilynne Robinson
    - The Correspondent by Virginia Evans
    - Stoner by John Williams
  blurb: Bo is eighty-nine, his wife is in a dementia home and carers log his meals in a notebook. When his son decides the elkhound must go, Bo digs in, while trying to be a gentler father than his own was.

- title: The Hundred-Year-Old Man Who Climbed Out of the Window and Disappeared
  author: Jonas Jonasson
  authorCountry: Sweden
  alsoKnownAs:
    - The 100-Year-Old Man Who Climbed Out the Window and Disappeared by Jonas Jonasson
  otherTitles:
    es: [El abuelo que saltó por la ventana y se largó]
    fr: [Le Vieux qui ne voulait pas fêter son anniversaire]
    de: ["Der Hundertjährige, der aus dem Fenster stieg und verschwand"]
    it: [Il centenario che saltò dalla finestra e scomparve]
    sv: [Hundraåringen som klev ut genom fönstret och försvann]
  year: 2009
  pages: 396
  language: en
  series: The Hundred-Year-Old Man
  position: 1
  reach: 4
  tags: [contemporary, adventure, satire, funny, lighthearted, fast-paced, friendship, translated, adult]
  places: [Sweden]
  periods: [the 20th century, the present day]
  subjects: [older protagonist, picaresque, absurd humour, on the run, real historical figures]
  minAge: 14
  contentNotes: [violence, death]
  readAlikes:
    - A Man Called Ove by Fredrik Backman
    - The Unlikely Pilgrimage of Harold Fry by Rachel Joyce
    - The Thursday Murder Club by Richard Osman
    - Candide by Voltaire
  blurb: Allan Karlsson skips his hundredth birthday party in his slippers and steals a gangster's suitcase. The ensuing chase, with elephant, is nothing special for an explosives expert who has dined with Franco, Truman and Stalin.

- title: Perfume
  author: Patrick Süskind
  authorCountry: Germany
  otherTitles:
    es: [El perfume]
    fr: [Le Parfum]
    it: [Il profumo]
    pt: [O Perfume]
    de: [Das Parfum]
  year: 1985
  pages: 263
  language: en
  reach: 4
  tags: [historical-fiction, literary, horror, dark, strange, medium-paced, serial-killer, translated, adult]
  places: [Paris, Provence]
  periods: [the 18th century]
  subjects: [serial killers, obsession, genius, villain's view, outsider]
  prizes: [World Fantasy Award 1987]
  minAge: 16
  contentNotes: [child-abuse, violence, gore, death, child-death, animal-death]
  readAlikes:
    - The Picture of Dorian Gray by Oscar Wilde
    - Frankenstein by Mary Shelley
    - The Name of the Rose by Umberto Eco
    - Lolita by Vladimir Nabokov
  blurb: Born under a fish stall in eighteenth-century Paris, Grenouille has the finest nose in the world and no smell of his own. He learns the perfumer's craft in order to preserve one scent, that of certain girls.

- title: The Name of the Rose
  author: Umberto Eco
  authorCountry: Italy
  otherTitles:
    es: [El nombre de la rosa]
    fr: [Le Nom de la rose]
    de: [Der Name der Rose]
    pt: [O Nome da Rosa]
    it: [Il nome della rosa]
  year: 1980
  pages: 536
  language: en
  reach: 4
  tags: [historical-fiction, mystery, literary, challenging, atmospheric, slow-paced, books, detective, translated, adult]
  places: [Italy]
  periods: [the Middle Ages]
  subjects: [convent or monastery, whodunit, libraries, Christianity, codes and puzzles, philosophy]
  minAge: 16
  heat: open-door
  contentNotes: [violence, torture, death, suicide]
  readAlikes:
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - Ficciones by Jorge Luis Borges
    - Wolf Hall by Hilary Mantel
    - The Pillars of the Earth by Ken Follett
  blurb: In 1327 a sharp-eyed English friar arrives at an Italian abbey where monks are dying in apocalyptic ways. The trail leads through heresy and a quarrel about laughter to a labyrinthine library that nobody may enter.

- title: Blindness
  author: José Saramago
  authorCountry: Portugal
  otherTitles:
    es: [Ensayo sobre la ceguera]
    fr: [L'Aveuglement]
    de: [Die Stadt der Blinden]
    it: [Cecità]
    pt: [Ensaio sobre a Cegueira]
  year: 1995
  pages: 326
  language: en
  reach: 4
  tags: [literary, dystopian, dark, challenging, medium-paced, survival, translated, adult]
  subjects: [epidemics, blindness, allegory, survival, life after collapse]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, death]
  readAlikes:
    - The Road by Cormac McCarthy
    - The Plague by Albert Camus
    - Lord of the Flies by William Golding
    - Prophet Song by Paul Lynch
  blurb: A driver goes blind at the traffic lights, and the whiteness spreads. The first victims are locked in an asylum where order soon collapses, witnessed by a doctor's wife who has lied about losing her sight.

- title: The Unbearable Lightness of Being
  author: Milan Kundera
  authorCountry: Czech Republic
  otherTitles:
    es: [La insoportable levedad del ser]
    fr: [L'Insoutenable Légèreté de l'être]
    de: [Die unerträgliche Leichtigkeit des Seins]
    it: [L'insostenibile leggerezza dell'essere]
    pt: [A Insustentável Leveza do Ser]
    cs: [Nesnesitelná lehkost bytí]
  year: 1984
  pages: 314
  language: en
  reach: 4
  tags: [literary, classics, reflective, slow-paced, marriage, migration, translated, adult]
  places: [Prague, Switzerland]
  periods: [the 1960s, the 1970s, the Cold War]
  subjects: [infidelity, existentialism, communism, sex and desire, exile]
  minAge: 17
  heat: open-door
  contentNotes: [death, animal-death]
  readAlikes:
    - Kairos by Jenny Erpenbeck
    - The Stranger by Albert Camus
    - Anna Karenina by Leo Tolstoy
    - Love in the Time of Cholera by Gabriel García Márquez
  blurb: Tomas, a Prague surgeon, loves Tereza and cannot stop sleeping with other women. As Soviet tanks arrive in 1968, the narrator keeps interrupting to ask whether choices made only once can weigh anything at all.

- title: The Reader
  author: Bernhard Schlink
  authorCountry: Germany
  otherTitles:
    de: [Der Vorleser]
    es: [El lector]
    fr: [Le Liseur]
    it: [A voce alta, Il lettore]
    pt: [O Leitor]
  year: 1995
  pages: 218
  language: en
  reach: 4
  tags: [literary, historical-fiction, reflective, sad, medium-paced, war, courtroom, translated, adult]
  places: [Germany]
  periods: [the 1950s, the 1960s]
  subjects: [the Holocaust, guilt, age gap, courtroom drama, books and reading]
  minAge: 16
  heat: open-door
  contentNotes: [child-abuse, death, suicide]
  readAlikes:
    - Atonement by Ian McEwan
    - The Safekeep by Yael van der Wouden
    - The Remains of the Day by Kazuo Ishiguro
    - Kairos by Jenny Erpenbeck
  blurb: At fifteen, Michael is drawn into an affair by a tram conductor who likes to be read to. He next sees her as a law student, in the dock for wartime crimes, and realises what she would rather be condemned than admit.

- title: Heart Lamp
  author: Banu Mushtaq
  authorCountry: India
  year: 2025
  pages: 216
  language: en
  reach: 2
  tags: [short-stories, literary, emotional, reflective, medium-paced, feminism, family, translated, adult]
  places: [India]
  subjects: [Muslim life, women's lives, sexism, motherhood, marriage]
  prizes: [International Booker Prize 2025]
  minAge: 15
  contentNotes: [domestic-abuse, death, child-death, suicide]
  readAlikes:
    - Interpreter of Maladies by Jhumpa Lahiri
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - The God of Small Things by Arundhati Roy
    - A Thousand Splendid Suns by Khaled Hosseini
  blurb: Twelve stories, selected from three decades of writing in Kannada, enter Muslim households in southern India. Wives, mothers and grandmothers contend with vain husbands and convenient clerics, in a voice that is dry, chatty and angry.

- title: Minor Detail
  author: Adania Shibli
  authorCountry: Palestine
  otherTitles:
    ar: [تفصيل ثانوي]
  year: 2017
  pages: 112
  language: en
  reach: 3
  tags: [literary, historical-fiction, dark, tense, medium-paced, war, translated, adult]
  places: [Palestine, Israel]
  periods: [the 1940s, the present day]
  subjects: [occupation, soldiers, desert, dual timeline, novella, spare prose]
  minAge: 17
  contentNotes: [sexual-violence, violence, death, racism]
  readAlikes:
    - Human Acts by Han Kang
    - Enter Ghost by Isabella Hammad
    - The Stranger by Albert Camus
    - At Night All Blood Is Black by David Diop
  blurb: In August 1949, Israeli soldiers in the Negev capture, rape and kill a Bedouin girl. Decades later a woman in Ramallah, struck by the date, borrows an identity card and drives through the checkpoints to learn more.

- title: Lonely Castle in the Mirror
  author: Mizuki Tsujimura
  authorCountry: Japan
  otherTitles:
    ja: [かがみの孤城]
  year: 2017
  pages: 384
  language: en
  reach: 3
  tags: [magical-realism, contemporary, emotional, hopeful, medium-paced, friendship, mental-health, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [bullying, portal fantasy, friendship, fairy tales, anxiety, wishes]
  minAge: 13
  contentNotes: [sexual-violence, child-abuse, child-death]
  readAlikes:
    - Almond by Sohn Won-pyung
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - The Midnight Library by Matt Haig
    - The Cat Who Saved Books by Sosuke Natsukawa
  blurb: Seven Tokyo teenagers who have stopped going to school step through their mirrors into a castle. A girl in a wolf mask offers one wish to whoever finds the key, but they would rather just have somewhere to be.

- title: Diary of a Void
  author: Emi Yagi
  authorCountry: Japan
  otherTitles:
    ja: [空芯手帳]
  year: 2020
  pages: 224
  language: en
  reach: 2
  tags: [contemporary, literary, strange, funny, medium-paced, feminism, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [pregnancy, office life, sexism, loneliness, unreliable narrator]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Convenience Store Woman by Sayaka Murata
    - Breasts and Eggs by Mieko Kawakami
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - Nightbitch by Rachel Yoder
  blurb: Sick of clearing the men's coffee cups at a cardboard tube company, Ms Shibata says she can't because she is pregnant. She isn't. Week by week she enjoys the early nights, joins an aerobics class and begins to show.

- title: The Eighth Life
  author: Nino Haratischwili
  authorCountry: the Caucasus
  otherTitles:
    es: [La octava vida]
    fr: [La Huitième Vie]
    it: [L'ottava vita]
    de: [Das achte Leben (Für Brilka)]
  year: 2014
  pages: 944
  language: en
  reach: 3
  tags: [historical-fiction, literary, emotional, sad, slow-paced, family, war, translated, adult]
  places: [the Caucasus, Moscow]
  periods: [the 20th century]
  subjects: [family saga, the Soviet Union, women's lives, dictatorship, curses]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, violence, torture, death, pregnancy-loss, suicide]
  readAlikes:
    - Pachinko by Min Jin Lee
    - The House of the Spirits by Isabel Allende
    - War and Peace by Leo Tolstoy
    - The Covenant of Water by Abraham Verghese
  blurb: A Georgian chocolatier's secret recipe, delicious and possibly cursed, passes down six generations. His descendants dance, inform, sing and suffer through the whole Soviet century, in a story told to the runaway niece who must write the last part.

- title: Small Boat
  author: Vincent Delecroix
  authorCountry: France
  otherTitles:
    fr: [Naufrage]
  year: 2023
  pages: 128
  language: en
  reach: 2
  tags: [literary, dark, challenging, medium-paced, migration, translated, adult]
  places: [France, at sea]
  periods: [the present day]
  subjects: [refugees, guilt, ethics, based on a true story, novella]
  minAge: 16
  contentNotes: [death, child-death]
  readAlikes:
    - The Stranger by Albert Camus
    - Minor Detail by Adania Shibli
    - Exit West by Mohsin Hamid
    - Prophet Song by Paul Lynch
  blurb: Twenty-seven people drown in the Channel after calling the French coastguard for hours. Questioned by police, the operator who took the calls declines to be the monster required, and asks who else was watching from the shore.

- title: Taiwan Travelogue
  author: Yáng Shuāng-zǐ
  authorCountry: Taiwan
  otherTitles:
    zh: [臺灣漫遊錄]
  year: 2020
  pages: 320
  language: en
  reach: 2
  tags: [historical-fiction, literary, reflective, atmospheric, slow-paced, lgbtq, class, translated, adult]
  places: [Taiwan]
  periods: [the 1930s]
  subjects: [food, colonialism, translation, sapphic love, travel, metafiction]
  prizes: [National Book Award 2024]
  minAge: 14
  heat: none
  contentNotes: [racism]
  readAlikes:
    - Butter by Asako Yuzuki
    - The House of Doors by Tan Twan Eng
    - Pachinko by Min Jin Lee
    - The Remains of the Day by Kazuo Ishiguro
  blurb: In 1938 a Japanese novelist with a monstrous appetite tours colonial Taiwan, dish by dish, with a brilliant local interpreter. She longs to be the woman's dearest friend, and cannot see what keeps the smiling mask in place.

- title: The Door-to-Door Bookstore
  author: Carsten Henn
  authorCountry: Germany
  otherTitles:
    de: [Der Buchspazierer]
  year: 2020
  pages: 240
  language: en
  reach: 3
  tags: [contemporary, cosy, hopeful, medium-paced, books, friendship, translated, adult]
  places: [Germany]
  periods: [the present day]
  subjects: [bookshops, unlikely friendship, older protagonist, books and reading, loneliness]
  minAge: 13
  contentNotes: [domestic-abuse, violence, death]
  readAlikes:
    - The Storied Life of A.J. Fikry by Gabrielle Zevin
    - A Man Called Ove by Fredrik Backman
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
    - The Reading List by Sara Nisha Adams
  blurb: Each evening an elderly bookseller walks parcels to his housebound customers, whom he privately names after characters. A nine-year-old attaches herself to the round, and informs him that he has been bringing everyone the wrong books.

- title: Still Born
  author: Guadalupe Nettel
  authorCountry: Mexico
  otherTitles:
    es: [La hija única]
  year: 2020
  pages: 224
  language: en
  reach: 2
  tags: [literary, contemporary, emotional, reflective, medium-paced, feminism, friendship, family, translated, adult]
  places: [Mexico City]
  periods: [the present day]
  subjects: [motherhood, female friendship, disability, pregnancy, neighbours]
  minAge: 16
  contentNotes: [domestic-abuse, serious-illness]
  readAlikes:
    - Breasts and Eggs by Mieko Kawakami
    - Soldier Sailor by Claire Kilroy
    - The Friend by Sigrid Nunez
    - My Brilliant Friend by Elena Ferrante
  blurb: Two friends in Mexico City agreed they would never have children. Laura gets sterilised and is drawn to the raging boy next door; Alina changes her mind, and is told late in pregnancy that her daughter will not live.

- title: Celestial Bodies
  author: Jokha Alharthi
  authorCountry: Oman
  otherTitles:
    ar: [سيدات القمر]
  year: 2010
  pages: 243
  language: en
  reach: 2
  tags: [literary, reflective, atmospheric, slow-paced, family, marriage, translated, adult]
  places: [Oman]
  periods: [the 20th century]
  subjects: [sisters, family saga, slavery, marriage, multiple viewpoints]
  prizes: [International Booker Prize 2019]
  minAge: 15
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, death]
  readAlikes:
    - Heart Lamp by Banu Mushtaq
    - The God of Small Things by Arundhati Roy
    - Homegoing by Yaa Gyasi
    - The House of the Spirits by Isabel Allende
  blurb: In an Omani village, one sister marries in heartbreak, one from duty and one waits for a man in Canada. Around them many voices tell of a country that went from slave-owning to shopping malls within a lifetime.

- title: Marigold Mind Laundry
  author: Jungeun Yun
  authorCountry: South Korea
  otherTitles:
    ko: [메리골드 마음 세탁소]
  year: 2023
  language: en
  reach: 2
  tags: [magical-realism, contemporary, cosy, hopeful, medium-paced, mental-health, translated, adult]
  places: [South Korea]
  subjects: [memory, everyday magic, linked stories, kindness, starting over]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Dallergut Dream Department Store by Miye Lee
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - Welcome to the Hyunam-dong Bookshop by Hwang Bo-reum
    - The Midnight Library by Matt Haig
  blurb: A woman who has lived many lives conjures a laundry on a hill above a seaside village. Visitors put on a white T-shirt, watch their worst memory rise as a stain and decide whether they really want it washed out.

- title: The Full Moon Coffee Shop
  author: Mai Mochizuki
  authorCountry: Japan
  otherTitles:
    ja: [満月珈琲店の星詠み]
  year: 2020
  language: en
  series: The Full Moon Coffee Shop
  position: 1
  reach: 3
  tags: [magical-realism, contemporary, cosy, lighthearted, fast-paced, animals, translated, adult]
  places: [Kyoto]
  periods: [the present day]
  subjects: [cats, cafés, talking animals, linked stories, everyday magic]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - We'll Prescribe You a Cat by Syou Ishida
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - The Cat Who Saved Books by Sosuke Natsukawa
  blurb: On moonlit nights a café appears in Kyoto, staffed by large talking cats who do not take orders. A faded scriptwriter and other stalled people are served the dessert they need, with a reading of their birth chart.

- title: Vanishing World
  author: Sayaka Murata
  authorCountry: Japan
  otherTitles:
    ja: [消滅世界]
  year: 2015
  pages: 240
  language: en
  reach: 2
  tags: [literary, dystopian, strange, dark, medium-paced, family, marriage, translated, adult]
  places: [Japan]
  subjects: [dystopia, sex and desire, marriage, motherhood, alternate history]
  minAge: 18
  contentNotes: [sexual-violence, child-abuse, pregnancy-loss, suicide]
  readAlikes:
    - Brave New World by Aldous Huxley
    - The Vegetarian by Han Kang
    - The Memory Police by Yoko Ogawa
    - Never Let Me Go by Kazuo Ishiguro
  blurb: In a Japan where all children come by insemination and sex between spouses counts as incest, Amane is ashamed of how she was conceived. She and her husband move to an experimental city where everyone is Mother.

- title: Whereabouts
  author: Jhumpa Lahiri
  authorCountry: United States
  otherTitles:
    it: [Dove mi trovo]
  year: 2018
  pages: 157
  language: en
  reach: 3
  tags: [literary, reflective, atmospheric, slow-paced, family, translated, adult]
  places: [Italy]
  periods: [the present day]
  subjects: [loneliness, city life, fragments, midlife, spare prose]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Outline by Rachel Cusk
    - Intimacies by Katie Kitamura
    - The Friend by Sigrid Nunez
    - Mrs Dalloway by Virginia Woolf
  blurb: A woman in her forties lives alone in an Italian city and reports from the pavement, the pool and the stationer's. Forty-six brief chapters, written first in Italian, add up to a year of preparing to leave.

- title: The Wind Knows My Name
  author: Isabel Allende
  authorCountry: Chile
  otherTitles:
    es: [El viento conoce mi nombre]
  year: 2023
  pages: 272
  language: en
  reach: 3
  tags: [historical-fiction, contemporary, emotional, sad, medium-paced, migration, war, translated, adult]
  places: [Vienna, United States, El Salvador]
  periods: [the 1930s, the present day]
  subjects: [refugees, immigration, the Holocaust, found family, dual timeline]
  minAge: 15
  contentNotes: [child-abuse, violence, death, child-death, racism]
  readAlikes:
    - American Dirt by Jeanine Cummins
    - Lost Children Archive by Valeria Luiselli
    - Infinite Country by Patricia Engel
    - The Beekeeper of Aleppo by Christy Lefteri
  blurb: In 1938 a small boy leaves Vienna on a Kindertransport with his violin. In 2019 a nearly blind Salvadoran girl is taken from her mother at the Arizona border. A social worker's search brings the two together.

- title: Three
  author: Valérie Perrin
  authorCountry: France
  otherTitles:
    it: [Tre]
    fr: [Trois]
  year: 2021
  language: en
  reach: 2
  tags: [contemporary, literary, mystery, emotional, twisty, slow-paced, friendship, coming-of-age, translated, adult]
  places: [France]
  periods: [the 1980s, the 1990s, the present day]
  subjects: [lifelong friends, coming of age, missing persons, small town, dual timeline]
  minAge: 16
  contentNotes: [domestic-abuse, death, serious-illness]
  readAlikes:
    - My Brilliant Friend by Elena Ferrante
    - The Interestings by Meg Wolitzer
    - My Friends by Fredrik Backman
    - One Day by David Nicholls
  blurb: Adrien, Étienne and Nina meet at ten in a Burgundy classroom and swear to go to Paris together. Thirty years later they no longer speak, and a car has been pulled from the lake with a body in it.

- title: Greek Lessons
  author: Han Kang
  authorCountry: South Korea
  otherTitles:
    es: [La clase de griego]
    fr: [Leçons de grec]
    de: [Griechischstunden]
    it: [L'ora di greco]
    ko: [희랍어 시간]
  year: 2011
  pages: 160
  language: en
  reach: 2
  tags: [literary, reflective, sad, slow-paced, grief, translated, adult]
  places: [Seoul]
  periods: [the present day]
  subjects: [language, blindness, grief, loneliness, lyrical prose]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - The Housekeeper and the Professor by Yoko Ogawa
    - Intimacies by Katie Kitamura
    - Whereabouts by Jhumpa Lahiri
    - The Memory Police by Yoko Ogawa
  blurb: A Seoul woman who has lost her mother, custody of her son and the power of speech enrols in Ancient Greek. Her teacher is concealing that he is going blind. Very slowly, they find a way to converse.

- title: 1Q84
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    ja: [1Q84]
  year: 2009
  pages: 925
  language: en
  reach: 4
  tags: [literary, magical-realism, strange, atmospheric, slow-paced, translated, adult]
  places: [Tokyo]
  periods: [the 1980s]
  subjects: [parallel worlds, cults, assassins, writers, loneliness, love, surrealism]
  minAge: 18
  heat: explicit
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence, suicide]
  readAlikes:
    - Kafka on the Shore by Haruki Murakami
    - Cloud Atlas by David Mitchell
    - The Memory Police by Yoko Ogawa
    - The Master and Margarita by Mikhail Bulgakov
    - The Anomaly by Hervé Le Tellier
  blurb: Aomame climbs down from a Tokyo expressway on her way to kill a man and finds herself in a 1984 with two moons. Tengo, a maths tutor, agrees to rewrite a teenager's odd novel. A secretive cult takes an interest in them both.

- title: Colorless Tsukuru Tazaki and His Years of Pilgrimage
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    ja: [色彩を持たない多崎つくると、彼の巡礼の年]
    es: [Los años de peregrinación del chico sin color]
    de: [Die Pilgerjahre des farblosen Herrn Tazaki]
    fr: [L'Incolore Tsukuru Tazaki et ses années de pèlerinage]
  year: 2013
  pages: 386
  language: en
  reach: 4
  tags: [literary, reflective, sad, medium-paced, friendship, translated, adult]
  places: [Japan, Finland]
  periods: [the present day]
  subjects: [loneliness, friendship, memory, self-discovery, alienation, trains]
  minAge: 17
  heat: open-door
  contentNotes: [sexual-violence, death, suicide]
  readAlikes:
    - Norwegian Wood by Haruki Murakami
    - The Sense of an Ending by Julian Barnes
    - Never Let Me Go by Kazuo Ishiguro
    - Kitchen by Banana Yoshimoto
    - The Interestings by Meg Wolitzer
  blurb: At twenty, Tsukuru was dropped by his four closest friends without a word of explanation. Sixteen years later he designs railway stations and feels like nobody at all, until a girlfriend sends him to ask each of them why.

- title: Hard-Boiled Wonderland and the End of the World
  author: Haruki Murakami
  authorCountry: Japan
  alsoKnownAs:
    - End of the World and Hard-Boiled Wonderland by Haruki Murakami
  otherTitles:
    ja: [世界の終りとハードボイルド・ワンダーランド]
    es: [El fin del mundo y un despiadado país de las maravillas]
    fr: [La Fin des temps]
  year: 1985
  pages: 400
  language: en
  reach: 3
  tags: [literary, science-fiction, magical-realism, strange, reflective, medium-paced, translated, adult]
  places: [Tokyo]
  subjects: [consciousness, memory, surrealism, underground, human experiments, identity, libraries]
  minAge: 16
  heat: open-door
  contentNotes: [violence, animal-death]
  readAlikes:
    - The City and Its Uncertain Walls by Haruki Murakami
    - Piranesi by Susanna Clarke
    - The Memory Police by Yoko Ogawa
    - Ficciones by Jorge Luis Borges
  blurb: A Tokyo man who encrypts data in his own brain takes a job from a scientist living under the city. In alternate chapters, a newcomer to a walled town gives up his shadow and is set to reading dreams from unicorn skulls.

- title: Sputnik Sweetheart
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    ja: [スプートニクの恋人]
    es: ["Sputnik, mi amor"]
    fr: [Les Amants du Spoutnik]
    it: [La ragazza dello Sputnik]
  year: 1999
  pages: 229
  language: en
  reach: 3
  tags: [literary, magical-realism, strange, sad, medium-paced, lgbtq, translated, adult]
  places: [Tokyo, the Greek islands]
  periods: [the 1990s]
  subjects: [unrequited love, loneliness, missing persons, sapphic love, writers, love triangle]
  minAge: 16
  heat: open-door
  contentNotes: [sexual-violence]
  readAlikes:
    - Norwegian Wood by Haruki Murakami
    - Kitchen by Banana Yoshimoto
    - Greek Lessons by Han Kang
    - Our Wives Under the Sea by Julia Armfield
    - The Unbearable Lightness of Being by Milan Kundera
  blurb: A young teacher loves Sumire, a would-be novelist who rings him from phone boxes before dawn. Sumire loves Miu, a wine importer seventeen years older. Then Miu calls from a Greek island to say that Sumire has vanished.

- title: After Dark
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    ja: [アフターダーク]
    fr: [Le Passage de la nuit]
  year: 2004
  pages: 191
  language: en
  reach: 3
  tags: [literary, magical-realism, atmospheric, strange, medium-paced, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [city life, loneliness, sisters, a single day, surrealism]
  minAge: 16
  contentNotes: [violence, sexual-violence]
  readAlikes:
    - Kitchen by Banana Yoshimoto
    - Convenience Store Woman by Sayaka Murata
    - Strange Weather in Tokyo by Hiromi Kawakami
    - All the Lovers in the Night by Mieko Kawakami
  blurb: Mari means to read in a Denny's until the first train, but a trombonist sits down, and soon she is interpreting for a beaten woman at a love hotel. At home her sister, asleep for two months, is watched from an unplugged television.

- title: A Wild Sheep Chase
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    ja: [羊をめぐる冒険]
    es: [La caza del carnero salvaje]
    fr: [La Course au mouton sauvage]
    de: [Wilde Schafsjagd]
  year: 1982
  pages: 353
  language: en
  reach: 3
  tags: [literary, magical-realism, mystery, strange, funny, medium-paced, translated, adult]
  places: [Japan]
  periods: [the 1970s]
  subjects: [quest, surrealism, alienation, absurd humour, male friendship, missing persons]
  minAge: 16
  heat: closed-door
  contentNotes: [death, suicide]
  readAlikes:
    - The Wind-Up Bird Chronicle by Haruki Murakami
    - The Master and Margarita by Mikhail Bulgakov
    - Drive Your Plow Over the Bones of the Dead by Olga Tokarczuk
    - Kafka on the Shore by Haruki Murakami
  blurb: A newly divorced adman prints a friend's snapshot of some sheep, and a right-wing power broker's secretary gives him a month to find the one with a star on its back. He sets off for Hokkaido with a girlfriend who has remarkable ears.

- title: Dance Dance Dance
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    ja: [ダンス・ダンス・ダンス]
    es: ["Baila, baila, baila"]
    de: [Tanz mit dem Schafsmann]
    fr: ["Danse, danse, danse"]
  year: 1988
  pages: 393
  language: en
  reach: 3
  tags: [literary, magical-realism, mystery, strange, reflective, medium-paced, translated, adult]
  places: [Japan, Hawaii]
  periods: [the 1980s]
  subjects: [hotel, missing persons, consumerism, loneliness, surrealism, unlikely friendship]
  minAge: 17
  heat: open-door
  contentNotes: [death, suicide, violence]
  readAlikes:
    - A Wild Sheep Chase by Haruki Murakami
    - The Wind-Up Bird Chronicle by Haruki Murakami
    - White Noise by Don DeLillo
    - The Memory Police by Yoko Ogawa
  blurb: A freelance writer returns to Sapporo in search of a lost lover and finds their shabby hotel replaced by a glass tower, with the Sheep Man still inside. The trail leads to a psychic thirteen-year-old, a film star and a murder.

- title: South of the Border, West of the Sun
  author: Haruki Murakami
  authorCountry: Japan
  otherTitles:
    ja: [国境の南、太陽の西]
    es: ["Al sur de la frontera, al oeste del Sol"]
    fr: ["Au sud de la frontière, à l'ouest du soleil"]
    de: [Gefährliche Geliebte, "Südlich der Grenze, westlich der Sonne"]
  year: 1992
  pages: 190
  language: en
  reach: 3
  tags: [literary, reflective, sad, medium-paced, marriage, translated, adult]
  places: [Tokyo]
  periods: [the 1980s]
  subjects: [first love, infidelity, obsession, midlife, jazz, memory]
  minAge: 18
  heat: explicit
  contentNotes: [child-death, suicide]
  readAlikes:
    - Norwegian Wood by Haruki Murakami
    - The Unbearable Lightness of Being by Milan Kundera
    - The Sense of an Ending by Julian Barnes
    - Love in the Time of Cholera by Gabriel García Márquez
    - Strange Weather in Tokyo by Hiromi Kawakami
  blurb: Hajime has a wife, two daughters and two profitable jazz bars. Then the girl he listened to records with at twelve walks in out of the rain, beautiful and unwilling to say a word about her life, and he is ready to lose the lot.

- title: Veronika Decides to Die
  author: Paulo Coelho
  authorCountry: Brazil
  otherTitles:
    pt: [Veronika Decide Morrer]
    es: [Veronika decide morir]
    fr: [Veronika décide de mourir]
    de: [Veronika beschließt zu sterben]
    it: [Veronika decide di morire]
  year: 1998
  pages: 210
  language: en
  reach: 4
  tags: [literary, reflective, hopeful, medium-paced, mental-health, translated, adult]
  places: [the Balkans]
  periods: [the 1990s]
  subjects: [asylum, the meaning of life, madness, depression, mortality, self-discovery]
  minAge: 16
  heat: open-door
  contentNotes: [suicide, serious-illness]
  readAlikes:
    - The Midnight Library by Matt Haig
    - The Bell Jar by Sylvia Plath
    - One Flew Over the Cuckoo's Nest by Ken Kesey
    - The Alchemist by Paulo Coelho
    - Siddhartha by Hermann Hesse
  blurb: Veronika, twenty-four and with nothing obviously wrong, tries to end her life and wakes in a Ljubljana psychiatric hospital. Told that her damaged heart will last about a week, she starts, inconveniently, to want things.

- title: Eleven Minutes
  author: Paulo Coelho
  authorCountry: Brazil
  otherTitles:
    pt: [Onze Minutos]
    es: [Once minutos]
    fr: [Onze minutes]
    de: [Elf Minuten]
    it: [Undici minuti]
  year: 2003
  pages: 273
  language: en
  reach: 3
  tags: [literary, reflective, steamy, medium-paced, translated, adult]
  places: [Switzerland]
  subjects: [sex work, sex and desire, self-discovery, love, living abroad, diary]
  minAge: 18
  heat: explicit
  contentNotes: []
  readAlikes:
    - The Unbearable Lightness of Being by Milan Kundera
    - Veronika Decides to Die by Paulo Coelho
    - Memoirs of a Geisha by Arthur Golden
    - 10 Minutes 38 Seconds in This Strange World by Elif Shafak
    - The Lover by Marguerite Duras
  blurb: Maria leaves the Brazilian interior for a dancing job in Geneva and ends up selling sex, with a savings target and a firm rule against love. A painter who claims to see a light in her upsets the plan.

- title: By the River Piedra I Sat Down and Wept
  author: Paulo Coelho
  authorCountry: Brazil
  otherTitles:
    pt: [Na Margem do Rio Piedra Eu Sentei e Chorei]
    es: [A orillas del río Piedra me senté y lloré]
    fr: [Sur le bord de la rivière Piedra je me suis assise et j'ai pleuré]
  year: 1994
  pages: 208
  language: en
  reach: 3
  tags: [literary, romance, reflective, inspiring, medium-paced, translated, adult]
  places: [Spain, France]
  periods: [the 1990s]
  subjects: [spirituality, second-chance romance, faith and doubt, first love, journey, Christianity]
  minAge: 15
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Alchemist by Paulo Coelho
    - The Forty Rules of Love by Elif Shafak
    - Siddhartha by Hermann Hesse
    - Like Water for Chocolate by Laura Esquivel
    - Brida by Paulo Coelho
  blurb: Pilar, a cautious student from Zaragoza, meets her childhood love after eleven years and finds him a seminarian said to work miracles. Over one December week in the Pyrenees, he must choose between his calling and her.

- title: The Zahir
  author: Paulo Coelho
  authorCountry: Brazil
  otherTitles:
    pt: [O Zahir]
    es: [El Zahir]
  year: 2005
  pages: 336
  language: en
  reach: 3
  tags: [literary, reflective, slow-paced, marriage, translated, adult]
  places: [Paris, Central Asia]
  periods: [the present day]
  subjects: [obsession, troubled marriage, spirituality, writers, missing persons, self-discovery]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - The Alchemist by Paulo Coelho
    - The Forty Rules of Love by Elif Shafak
    - Siddhartha by Hermann Hesse
    - South of the Border, West of the Sun by Haruki Murakami
    - Eleven Minutes by Paulo Coelho
  blurb: A famous novelist's wife, a war correspondent, disappears from Paris without a note. Unable to think of anything else, he follows the young Kazakh she was last seen with, and has to consider that she may have had her reasons.

- title: The Witch of Portobello
  author: Paulo Coelho
  authorCountry: Brazil
  otherTitles:
    pt: [A Bruxa de Portobello]
    es: [La bruja de Portobello]
  year: 2006
  pages: 268
  language: en
  reach: 3
  tags: [literary, reflective, medium-paced, translated, adult]
  places: [London]
  subjects: [spirituality, self-discovery, multiple viewpoints, adoption, dance, outsider]
  minAge: 15
  contentNotes: [death]
  readAlikes:
    - Brida by Paulo Coelho
    - The Forty Rules of Love by Elif Shafak
    - Siddhartha by Hermann Hesse
    - The Alchemist by Paulo Coelho
    - The Book of Longings by Sue Monk Kidd
  blurb: Athena, born in Transylvania and adopted in Beirut, dances herself into trances and gathers a following in London that alarms the local clergy. Those who knew her give their testimony, and no two describe the same woman.

- title: Brida
  author: Paulo Coelho
  authorCountry: Brazil
  otherTitles:
    pt: [Brida]
  year: 1990
  pages: 212
  language: en
  reach: 3
  tags: [literary, magical-realism, reflective, inspiring, medium-paced, witches, translated, adult]
  places: [Ireland]
  periods: [the 1980s]
  subjects: [spirituality, witches, self-discovery, reincarnation, mentors, love]
  minAge: 16
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Alchemist by Paulo Coelho
    - The Forty Rules of Love by Elif Shafak
    - Siddhartha by Hermann Hesse
    - Weyward by Emilia Hart
    - The Witch of Portobello by Paulo Coelho
  blurb: "A young Dublin woman wants to learn magic and finds two teachers: a hermit in the forest and a witch who reads the tarot. The hermit sees at once that she is his soulmate, and that she already has a boyfriend."

- title: The Devil and Miss Prym
  author: Paulo Coelho
  authorCountry: Brazil
  otherTitles:
    pt: [O Demônio e a Srta. Prym]
    es: [El demonio y la señorita Prym]
  year: 2000
  pages: 205
  language: en
  reach: 3
  tags: [literary, reflective, tense, medium-paced, small-town, translated, adult]
  subjects: [good and evil, fable, village life, ethics, faith and doubt, money]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - The Alchemist by Paulo Coelho
    - Blindness by José Saramago
    - Chronicle of a Death Foretold by Gabriel García Márquez
    - Veronika Decides to Die by Paulo Coelho
    - Siddhartha by Hermann Hesse
  blurb: "A stranger comes to a dying mountain village with eleven gold bars and an offer: the gold is theirs if someone is murdered within the week. He picks Chantal, the hotel barmaid, to pass the message on."

- title: Chronicle of a Death Foretold
  author: Gabriel García Márquez
  authorCountry: Colombia
  otherTitles:
    es: [Crónica de una muerte anunciada]
    fr: [Chronique d'une mort annoncée]
    de: [Chronik eines angekündigten Todes]
    it: [Cronaca di una morte annunciata]
  year: 1981
  pages: 120
  language: en
  reach: 4
  tags: [literary, classics, tense, dark, medium-paced, small-town, translated, adult]
  places: [Colombia]
  subjects: [murder, fate, guilt, small town, revenge, novella, weddings]
  minAge: 15
  contentNotes: [violence, gore, death, domestic-abuse]
  readAlikes:
    - Pedro Páramo by Juan Rulfo
    - Hurricane Season by Fernanda Melchor
    - The Stranger by Albert Camus
    - Like Water for Chocolate by Laura Esquivel
    - The House of the Spirits by Isabel Allende
  blurb: A bride is returned to her mother on her wedding night, and her twin brothers tell the whole town that they are going to kill Santiago Nasar. Decades later the narrator tries to establish how nobody managed to stop them.

- title: Memories of My Melancholy Whores
  author: Gabriel García Márquez
  authorCountry: Colombia
  otherTitles:
    es: [Memoria de mis putas tristes]
    fr: [Mémoire de mes putains tristes]
    de: [Erinnerung an meine traurigen Huren]
  year: 2004
  pages: 115
  language: en
  reach: 3
  tags: [literary, reflective, slow-paced, translated, adult]
  places: [Colombia]
  subjects: [old age, obsession, loneliness, memory, novella, journalists]
  minAge: 18
  contentNotes: [child-abuse, sexual-violence]
  readAlikes:
    - Love in the Time of Cholera by Gabriel García Márquez
    - Lolita by Vladimir Nabokov
    - Disgrace by J.M. Coetzee
    - The Sense of an Ending by Julian Barnes
    - The Lover by Marguerite Duras
  blurb: For his ninetieth birthday, a newspaper columnist who has always paid for women asks a madam to procure a girl of fourteen. He finds her asleep, leaves her so, and builds around her a fantasy that he takes for his first love.

- title: Of Love and Other Demons
  author: Gabriel García Márquez
  authorCountry: Colombia
  otherTitles:
    es: [Del amor y otros demonios]
    fr: [De l'amour et autres démons]
    de: [Von der Liebe und anderen Dämonen]
  year: 1994
  pages: 160
  language: en
  reach: 3
  tags: [literary, magical-realism, historical-fiction, atmospheric, sad, medium-paced, translated, adult]
  places: [Colombia]
  periods: [the 18th century]
  subjects: [convent or monastery, clergy, obsession, colonialism, possession, tragedy]
  minAge: 17
  contentNotes: [child-abuse, child-death, racism, torture]
  readAlikes:
    - Like Water for Chocolate by Laura Esquivel
    - The House of the Spirits by Isabel Allende
    - Perfume by Patrick Süskind
    - Pedro Páramo by Juan Rulfo
    - The Name of the Rose by Umberto Eco
  blurb: In a colonial Caribbean port, a marquis's neglected twelve-year-old is bitten by a rabid dog and shut in a convent as possessed. The bookish priest sent to exorcise her becomes the one who is obsessed.

- title: Until August
  author: Gabriel García Márquez
  authorCountry: Colombia
  otherTitles:
    es: [En agosto nos vemos]
    de: [Wir sehen uns im August]
  year: 2024
  pages: 144
  language: en
  reach: 3
  tags: [literary, reflective, atmospheric, medium-paced, marriage, translated, adult]
  places: [the Caribbean]
  subjects: [infidelity, sex and desire, midlife, island, novella, mothers and daughters]
  minAge: 17
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Love in the Time of Cholera by Gabriel García Márquez
    - The Awakening by Kate Chopin
    - All Fours by Miranda July
    - Simple Passion by Annie Ernaux
    - Madame Bovary by Gustave Flaubert
  blurb: Every August, happily married Ana Magdalena Bach takes the ferry to an island to lay gladioli on her mother's grave. One year she also takes a stranger to bed, and the pilgrimage acquires a second purpose.

- title: Daughter of Fortune
  author: Isabel Allende
  authorCountry: Chile
  otherTitles:
    es: [Hija de la fortuna]
    fr: [Fille du destin]
    de: [Fortunas Tochter]
    it: [La figlia della fortuna]
  year: 1998
  pages: 399
  language: en
  reach: 4
  tags: [historical-fiction, literary, adventure, atmospheric, emotional, medium-paced, migration, translated, adult]
  places: [Chile, California]
  periods: [the 19th century]
  subjects: [strong heroine, frontier life, disguise, first love, self-discovery, immigration]
  minAge: 16
  heat: closed-door
  contentNotes: [pregnancy-loss, racism, violence, sexual-violence]
  readAlikes:
    - How Much of These Hills Is Gold by C Pam Zhang
    - Like Water for Chocolate by Laura Esquivel
    - The House of the Spirits by Isabel Allende
    - Love in the Time of Cholera by Gabriel García Márquez
    - The Thorn Birds by Colleen McCullough
  blurb: Eliza, a foundling raised by an English family in Valparaíso, stows away after the lover who has left for the Californian gold rush. A Chinese doctor keeps her alive in the hold, and she goes ashore dressed as a boy.

- title: Eva Luna
  author: Isabel Allende
  authorCountry: Chile
  otherTitles:
    es: [Eva Luna]
  year: 1987
  pages: 320
  language: en
  reach: 3
  tags: [literary, magical-realism, atmospheric, emotional, medium-paced, coming-of-age, translated, adult]
  places: [South America]
  periods: [the 20th century]
  subjects: [storytelling, orphans, picaresque, revolution, servants, strong heroine]
  minAge: 16
  heat: open-door
  contentNotes: [violence, suicide, child-abuse, torture]
  readAlikes:
    - Like Water for Chocolate by Laura Esquivel
    - One Hundred Years of Solitude by Gabriel García Márquez
    - The House of the Spirits by Isabel Allende
    - Midnight's Children by Salman Rushdie
    - Violeta by Isabel Allende
  blurb: An orphaned servant girl pays her way through an unnamed South American country with the stories she invents. Her protectors include a madam, a Turkish shopkeeper and a guerrilla, and her path bends towards an Austrian cameraman.

- title: The Japanese Lover
  author: Isabel Allende
  authorCountry: Chile
  otherTitles:
    es: [El amante japonés]
  year: 2015
  pages: 322
  language: en
  reach: 3
  tags: [literary, historical-fiction, emotional, reflective, medium-paced, translated, adult]
  places: [San Francisco]
  periods: [the present day, the Second World War]
  subjects: [forbidden love, old age, dual timeline, secret relationship, Asian diaspora, hidden past]
  minAge: 16
  heat: closed-door
  contentNotes: [child-abuse, sexual-violence, racism, death, serious-illness]
  readAlikes:
    - Hotel on the Corner of Bitter and Sweet by Jamie Ford
    - The Stationery Shop by Marjan Kamali
    - Love in the Time of Cholera by Gabriel García Márquez
    - A Long Petal of the Sea by Isabel Allende
    - Our Souls at Night by Kent Haruf
  blurb: Sent from Poland to rich San Francisco relatives in 1939, Alma loved the gardener's son until his family was interned. Seventy years on, a worker at her retirement home wonders who keeps sending the letters and gardenias.

- title: The Angel's Game
  author: Carlos Ruiz Zafón
  authorCountry: Spain
  otherTitles:
    es: [El juego del ángel]
    fr: [Le Jeu de l'ange]
    de: [Das Spiel des Engels]
    it: [Il gioco dell'angelo]
    pt: [O Jogo do Anjo]
  year: 2008
  pages: 531
  language: en
  series: The Cemetery of Forgotten Books
  position: 2
  reach: 4
  tags: [historical-fiction, gothic, mystery, atmospheric, dark, medium-paced, books, translated, adult]
  places: [Barcelona]
  periods: [the 1920s]
  subjects: [writers, deal with the devil, books and reading, obsession, doomed love, unreliable narrator]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, death, serious-illness, suicide]
  readAlikes:
    - The Thirteenth Tale by Diane Setterfield
    - The Name of the Rose by Umberto Eco
    - The Master and Margarita by Mikhail Bulgakov
    - Perfume by Patrick Süskind
    - The Picture of Dorian Gray by Oscar Wilde
  blurb: David Martín writes penny dreadfuls in a derelict Barcelona mansion and is dying young. A Parisian publisher offers him health and a fortune for one book, the founding text of a religion. People in its way begin to die.

- title: The Prisoner of Heaven
  author: Carlos Ruiz Zafón
  authorCountry: Spain
  otherTitles:
    es: [El prisionero del cielo]
    fr: [Le Prisonnier du ciel]
    de: [Der Gefangene des Himmels]
  year: 2011
  pages: 279
  language: en
  series: The Cemetery of Forgotten Books
  position: 3
  reach: 3
  tags: [historical-fiction, mystery, gothic, atmospheric, tense, fast-paced, books, translated, adult]
  places: [Barcelona]
  periods: [the 1950s, the 1940s]
  subjects: [prison, hidden past, bookshops, escape, dictatorship, male friendship]
  minAge: 16
  heat: closed-door
  contentNotes: [violence, torture, death]
  readAlikes:
    - The Count of Monte Cristo by Alexandre Dumas
    - The Thirteenth Tale by Diane Setterfield
    - A Long Petal of the Sea by Isabel Allende
    - The Name of the Rose by Umberto Eco
    - City of Thieves by David Benioff
  blurb: Just before Christmas 1957, a limping stranger buys the dearest book in the Semperes' shop and leaves it for Fermín with a menacing inscription. Fermín must finally tell Daniel what happened in the cells of Montjuïc.

- title: The Labyrinth of the Spirits
  author: Carlos Ruiz Zafón
  authorCountry: Spain
  otherTitles:
    es: [El laberinto de los espíritus]
    fr: [Le Labyrinthe des esprits]
    de: [Das Labyrinth der Lichter]
  year: 2016
  pages: 816
  language: en
  series: The Cemetery of Forgotten Books
  position: 4
  reach: 3
  tags: [historical-fiction, mystery, gothic, atmospheric, dark, medium-paced, books, translated, adult]
  places: [Barcelona, Madrid]
  periods: [the 1950s]
  subjects: [conspiracy, dictatorship, books and reading, missing persons, family secrets, strong heroine]
  minAge: 17
  contentNotes: [violence, torture, death, sexual-violence]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - The Thirteenth Tale by Diane Setterfield
    - The Count of Monte Cristo by Alexandre Dumas
    - The House of the Spirits by Isabel Allende
    - Fingersmith by Sarah Waters
  blurb: Alicia Gris, scarred in the bombing of Barcelona and now an agent of Franco's secret police, is told to find a vanished minister. A rare book hidden in his desk leads her to the regime's crimes and the Semperes' door.

- title: If on a Winter's Night a Traveler
  author: Italo Calvino
  authorCountry: Italy
  alsoKnownAs:
    - If on a Winter's Night a Traveller by Italo Calvino
  otherTitles:
    it: [Se una notte d'inverno un viaggiatore]
    es: [Si una noche de invierno un viajero]
    fr: [Si par une nuit d'hiver un voyageur]
    de: [Wenn ein Reisender in einer Winternacht]
  year: 1979
  pages: 260
  language: en
  reach: 4
  tags: [literary, classics, strange, funny, challenging, medium-paced, books, translated, adult]
  subjects: [metafiction, books and reading, second person, experimental form, story within a story, translation]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Ficciones by Jorge Luis Borges
    - Cloud Atlas by David Mitchell
    - The Name of the Rose by Umberto Eco
    - House of Leaves by Mark Z. Danielewski
  blurb: You buy the new Calvino, and it breaks off just as it gets good. The replacement copy is a different novel, which also breaks off. Ten openings later you have uncovered a literary conspiracy and met a rather attractive fellow reader.

- title: Invisible Cities
  author: Italo Calvino
  authorCountry: Italy
  otherTitles:
    it: [Le città invisibili]
    es: [Las ciudades invisibles]
    fr: [Les Villes invisibles]
    de: [Die unsichtbaren Städte]
    pt: [As Cidades Invisíveis]
  year: 1972
  pages: 165
  language: en
  reach: 3
  tags: [literary, classics, magical-realism, reflective, strange, slow-paced, translated, adult]
  periods: [the Middle Ages]
  subjects: [cities and housing, fragments, lyrical prose, memory, travel, experimental form]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Ficciones by Jorge Luis Borges
    - Piranesi by Susanna Clarke
    - Flights by Olga Tokarczuk
    - Orbital by Samantha Harvey
    - Pedro Páramo by Juan Rulfo
  blurb: "Marco Polo describes to Kublai Khan fifty-five cities of an empire too large to visit: one slung over an abyss, one made only of plumbing, one copied underground for its dead. The Khan begins to suspect they are all the same place."

- title: Foucault's Pendulum
  author: Umberto Eco
  authorCountry: Italy
  otherTitles:
    it: [Il pendolo di Foucault]
    es: [El péndulo de Foucault]
    fr: [Le Pendule de Foucault]
    de: [Das Foucaultsche Pendel]
  year: 1988
  pages: 641
  language: en
  reach: 3
  tags: [literary, mystery, challenging, strange, slow-paced, books, translated, adult]
  places: [Italy, Paris]
  periods: [the 1970s, the 1980s]
  subjects: [conspiracy, secret societies, the occult, publishing, obsession, history of ideas]
  minAge: 16
  contentNotes: [violence, death, serious-illness]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - Ficciones by Jorge Luis Borges
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - Possession by A.S. Byatt
    - The Secret History by Donna Tartt
  blurb: Three Milanese editors, bored by the occult manuscripts they publish, feed them into a computer and invent a Templar plan that explains all of history. It is a splendid joke until the believers come asking for the rest.

- title: Sophie's World
  author: Jostein Gaarder
  authorCountry: Norway
  otherTitles:
    no: [Sofies verden]
    es: [El mundo de Sofía]
    fr: [Le Monde de Sophie]
    de: [Sofies Welt]
    it: [Il mondo di Sofia]
    pt: [O Mundo de Sofia]
  year: 1991
  pages: 518
  language: en
  reach: 4
  tags: [literary, philosophy, informative, reflective, slow-paced, translated, adult]
  places: [Norway]
  periods: [the 1990s]
  subjects: [philosophy, history of ideas, metafiction, the nature of reality, mentors, the meaning of life]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Elegance of the Hedgehog by Muriel Barbery
    - The Little Prince by Antoine de Saint-Exupéry
    - Siddhartha by Hermann Hesse
    - The Alchemist by Paulo Coelho
    - Life of Pi by Yann Martel
  blurb: Fourteen-year-old Sophie finds a note in the letterbox asking who she is, followed by a correspondence course in Western philosophy. She also keeps getting birthday cards meant for a girl called Hilde, and will need the course to work out why.

- title: The Dinner
  author: Herman Koch
  authorCountry: Netherlands
  otherTitles:
    nl: [Het diner]
    es: [La cena]
    fr: [Le Dîner]
    de: [Angerichtet]
    it: [La cena]
  year: 2009
  pages: 292
  language: en
  reach: 4
  tags: [literary, psychological-thriller, dark, tense, medium-paced, family, translated, adult]
  places: [Amsterdam]
  periods: [the present day]
  subjects: [unreliable narrator, parenting, brothers, restaurants, social satire, ethics]
  minAge: 16
  contentNotes: [violence, death, racism]
  readAlikes:
    - We Need to Talk About Kevin by Lionel Shriver
    - The Perfect Nanny by Leïla Slimani
    - Leave the World Behind by Rumaan Alam
    - Birnam Wood by Eleanor Catton
  blurb: Two brothers, one tipped to be prime minister, meet with their wives at a pretentious Amsterdam restaurant. They have come to discuss what their teenage sons were caught doing on camera, and put it off for several courses.

- title: Death with Interruptions
  author: José Saramago
  authorCountry: Portugal
  alsoKnownAs:
    - Death at Intervals by José Saramago
  otherTitles:
    pt: [As Intermitências da Morte]
    es: [Las intermitencias de la muerte]
    fr: [Les Intermittences de la mort]
    it: [Le intermittenze della morte]
  year: 2005
  pages: 238
  language: en
  reach: 3
  tags: [literary, magical-realism, satire, strange, funny, slow-paced, translated, adult]
  subjects: [Death personified, mortality, political satire, immortality, fable, classical music]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Blindness by José Saramago
    - The Master and Margarita by Mikhail Bulgakov
    - Time Shelter by Georgi Gospodinov
    - The Measure by Nikki Erlick
    - The Anomaly by Hervé Le Tellier
  blurb: From New Year's Day nobody in one small country dies, to the dismay of undertakers, insurers and the Church. When death resumes work she gives a week's notice by violet letter, but the one to a cellist keeps coming back.

- title: The Gospel According to Jesus Christ
  author: José Saramago
  authorCountry: Portugal
  otherTitles:
    pt: [O Evangelho Segundo Jesus Cristo]
    es: [El Evangelio según Jesucristo]
  year: 1991
  pages: 377
  language: en
  reach: 3
  tags: [literary, historical-fiction, challenging, reflective, slow-paced, translated, adult]
  places: [the Middle East]
  periods: [biblical times]
  subjects: [Christianity, retelling, faith and doubt, guilt, fathers and sons, good and evil]
  minAge: 16
  heat: open-door
  contentNotes: [violence, child-death, death, animal-death]
  readAlikes:
    - The Master and Margarita by Mikhail Bulgakov
    - The Book of Longings by Sue Monk Kidd
    - Blindness by José Saramago
    - The Brothers Karamazov by Fyodor Dostoevsky
    - Siddhartha by Hermann Hesse
  blurb: Joseph saves his own son from Herod and warns nobody else, and the boy inherits the guilt. This Jesus herds sheep for the Devil, loves Mary Magdalene and asks an ambitious God exactly how many people the new religion will kill.

- title: All the Names
  author: José Saramago
  authorCountry: Portugal
  otherTitles:
    pt: [Todos os Nomes]
    es: [Todos los nombres]
  year: 1997
  pages: 245
  language: en
  reach: 2
  tags: [literary, reflective, strange, slow-paced, translated, adult]
  subjects: [obsession, loneliness, office life, identity, mortality, allegory]
  minAge: 15
  contentNotes: [suicide, death]
  readAlikes:
    - The Trial by Franz Kafka
    - Ficciones by Jorge Luis Borges
    - Blindness by José Saramago
    - Stoner by John Williams
  blurb: Senhor José, a timid clerk at the Central Registry of births and deaths, picks up the index card of an unknown woman by mistake. To find out about her he takes to forgery, burglary and, most daring of all, missing work.

- title: The Book of Laughter and Forgetting
  author: Milan Kundera
  authorCountry: Czech Republic
  otherTitles:
    cs: [Kniha smíchu a zapomnění]
    es: [El libro de la risa y el olvido]
    fr: [Le Livre du rire et de l'oubli]
    de: [Das Buch vom Lachen und Vergessen]
  year: 1979
  pages: 313
  language: en
  reach: 3
  tags: [literary, reflective, strange, medium-paced, translated, adult]
  places: [Czech Republic]
  periods: [the 1970s]
  subjects: [memory, communism, exile, sex and desire, linked stories, philosophy]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, death]
  readAlikes:
    - The Unbearable Lightness of Being by Milan Kundera
    - Time Shelter by Georgi Gospodinov
    - The Memory Police by Yoko Ogawa
    - Kairos by Jenny Erpenbeck
    - Flights by Olga Tokarczuk
  blurb: A disgraced official is airbrushed from a photograph, leaving only his hat. An exiled waitress tries to recover her notebooks before her dead husband fades. Seven variations on what states erase and what people do.

- title: Immortality
  author: Milan Kundera
  authorCountry: Czech Republic
  otherTitles:
    cs: [Nesmrtelnost]
    es: [La inmortalidad]
    fr: [L'Immortalité]
    de: [Die Unsterblichkeit]
  year: 1990
  pages: 345
  language: en
  reach: 3
  tags: [literary, reflective, challenging, slow-paced, translated, adult]
  places: [Paris]
  periods: [the 1980s]
  subjects: [identity, metafiction, sisters, fame, philosophy, mortality]
  minAge: 17
  heat: open-door
  contentNotes: [death, suicide]
  readAlikes:
    - The Unbearable Lightness of Being by Milan Kundera
    - If on a Winter's Night a Traveler by Italo Calvino
    - Flights by Olga Tokarczuk
    - The Elegance of the Hedgehog by Muriel Barbery
    - Outline by Rachel Cusk
  blurb: From a stranger's wave at a Paris swimming pool the author invents Agnes, who wants to be left alone, and her sister Laura, who wants to be noticed. Goethe and Hemingway, both dead, compare notes on reputation.

- title: "2666"
  author: Roberto Bolaño
  authorCountry: Chile
  otherTitles:
    es: ["2666"]
  year: 2004
  pages: 898
  language: en
  reach: 3
  tags: [literary, dark, challenging, slow-paced, books, translated, adult]
  places: [Mexico, Europe]
  periods: [the 1990s]
  subjects: [murder, writers, good and evil, sexism, corruption, multiple viewpoints]
  prizes: [National Book Critics Circle Award 2008]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, gore, torture, child-death, homophobia]
  readAlikes:
    - Hurricane Season by Fernanda Melchor
    - Blood Meridian by Cormac McCarthy
    - Our Share of Night by Mariana Enríquez
    - Ficciones by Jorge Luis Borges
    - When We Cease to Understand the World by Benjamín Labatut
  blurb: Four critics hunt a reclusive German novelist, and the trail ends in Santa Teresa, a Mexican border city where women are being murdered by the hundred. Five long parts circle the killings, and one of them counts the dead.

- title: The Savage Detectives
  author: Roberto Bolaño
  authorCountry: Chile
  otherTitles:
    es: [Los detectives salvajes]
    fr: [Les Détectives sauvages]
    de: [Die wilden Detektive]
  year: 1998
  pages: 577
  language: en
  reach: 3
  tags: [literary, challenging, funny, slow-paced, books, translated, adult]
  places: [Mexico City]
  periods: [the 1970s]
  subjects: [poets, oral history, counterculture, exile, quest, life in your twenties]
  minAge: 18
  heat: explicit
  contentNotes: [violence, sexual-violence, homophobia, death]
  readAlikes:
    - On the Road by Jack Kerouac
    - 2666 by Roberto Bolaño
    - Ficciones by Jorge Luis Borges
    - A Visit from the Goon Squad by Jennifer Egan
    - Lost Children Archive by Valeria Luiselli
  blurb: On New Year's Eve 1975, two young poets flee Mexico City in a borrowed Impala, chased by a pimp and seeking a vanished poet of the 1920s. Dozens of witnesses report on where the next twenty years took them.

- title: The Days of Abandonment
  author: Elena Ferrante
  authorCountry: Italy
  otherTitles:
    it: [I giorni dell'abbandono]
    es: [Los días del abandono]
    fr: [Les Jours de mon abandon]
    pt: [Dias de Abandono]
  year: 2002
  pages: 188
  language: en
  reach: 3
  tags: [literary, dark, tense, medium-paced, marriage, translated, adult]
  places: [Italy]
  subjects: [divorce, female rage, motherhood, madness, infidelity, inner life]
  minAge: 18
  heat: open-door
  contentNotes: [animal-death, violence, suicide]
  readAlikes:
    - Nightbitch by Rachel Yoder
    - The Vegetarian by Han Kang
    - Soldier Sailor by Claire Kilroy
    - The Bell Jar by Sylvia Plath
    - Simple Passion by Annie Ernaux
  blurb: One April afternoon Olga's husband announces that he is leaving. Her composure lasts until a stifling August day in Turin, with a feverish son, a poisoned dog and a front door she can no longer work out how to unlock.

- title: The Lost Daughter
  author: Elena Ferrante
  authorCountry: Italy
  otherTitles:
    it: [La figlia oscura]
    es: [La hija oscura]
    fr: [Poupée volée]
    pt: [A Filha Perdida]
  year: 2006
  pages: 140
  language: en
  reach: 3
  tags: [literary, reflective, tense, medium-paced, family, translated, adult]
  places: [Italy]
  subjects: [motherhood, mothers and daughters, guilt, seaside, obsession, novella]
  minAge: 16
  contentNotes: [violence]
  readAlikes:
    - Still Born by Guadalupe Nettel
    - Soldier Sailor by Claire Kilroy
    - Outline by Rachel Cusk
    - Nightbitch by Rachel Yoder
  blurb: Leda, a professor whose daughters have moved abroad, takes a seaside holiday and grows fixated on a young Neapolitan mother and child. Then she steals the child's doll, and helps the family to look for it.

- title: Simple Passion
  author: Annie Ernaux
  authorCountry: France
  otherTitles:
    fr: [Passion simple]
    es: [Pura pasión]
    it: [Passione semplice]
  year: 1991
  pages: 64
  language: en
  reach: 3
  tags: [literary, reflective, emotional, medium-paced, translated, adult]
  places: [France]
  periods: [the 1980s]
  subjects: [obsession, sex and desire, autofiction, infidelity, spare prose, novella]
  minAge: 17
  heat: open-door
  contentNotes: []
  readAlikes:
    - The Lover by Marguerite Duras
    - Kairos by Jenny Erpenbeck
    - The Days of Abandonment by Elena Ferrante
    - All Fours by Miranda July
    - Outline by Rachel Cusk
  blurb: For a year a grown woman with a career does nothing but wait for a married foreigner to telephone. She sets down the symptoms, from the horoscopes to the unused vacuum cleaner, without apology or explanation.

- title: The Lover
  author: Marguerite Duras
  authorCountry: France
  otherTitles:
    fr: [L'Amant]
    es: [El amante]
    de: [Der Liebhaber]
    it: [L'amante]
    pt: [O Amante]
  year: 1984
  pages: 117
  language: en
  reach: 3
  tags: [literary, classics, atmospheric, sad, slow-paced, coming-of-age, translated, adult]
  places: [Vietnam]
  periods: [the 1920s, the 1930s]
  subjects: [autofiction, sex and desire, colonialism, memory, mothers and daughters, age gap]
  prizes: [Prix Goncourt 1984]
  minAge: 18
  heat: open-door
  contentNotes: [child-abuse, racism, death]
  readAlikes:
    - Simple Passion by Annie Ernaux
    - Wide Sargasso Sea by Jean Rhys
    - The Reader by Bernhard Schlink
    - The Years by Annie Ernaux
    - On Earth We're Briefly Gorgeous by Ocean Vuong
  blurb: On a Mekong ferry, a poor French girl of fifteen in a man's hat is noticed by a rich Chinese man in a limousine. In old age she returns, in fragments, to the affair and to the ruined family that despised him and took his money.

- title: The Perfect Nanny
  author: Leïla Slimani
  authorCountry: Morocco
  alsoKnownAs:
    - Lullaby by Leïla Slimani
  otherTitles:
    fr: [Chanson douce]
    es: [Canción dulce]
    de: [Dann schlaf auch du]
    it: [Ninna nanna]
  year: 2016
  pages: 228
  language: en
  reach: 3
  tags: [literary, psychological-thriller, dark, tense, fast-paced, class, translated, adult]
  places: [Paris]
  periods: [the present day]
  subjects: [motherhood, social class, servants, domestic suspense, loneliness, murder]
  prizes: [Prix Goncourt 2016]
  minAge: 17
  contentNotes: [child-death, violence, suicide, child-abuse]
  readAlikes:
    - We Need to Talk About Kevin by Lionel Shriver
    - Such a Fun Age by Kiley Reid
    - The Dinner by Herman Koch
    - The Lost Daughter by Elena Ferrante
    - The School for Good Mothers by Jessamine Chan
  blurb: The children are dead on the first page. The rest goes back to how Myriam, a Paris lawyer, hired Louise, who cooked, mended and stayed late, and how nobody cared to wonder what the nanny went home to.

- title: The Forty Rules of Love
  author: Elif Shafak
  authorCountry: Turkey
  otherTitles:
    fr: ["Soufi, mon amour"]
    de: [Die vierzig Geheimnisse der Liebe]
    it: [Le quaranta porte]
  year: 2009
  pages: 354
  language: en
  reach: 4
  tags: [literary, historical-fiction, reflective, inspiring, medium-paced, adult]
  places: [Turkey, Massachusetts]
  periods: [the Middle Ages, the present day]
  subjects: [spirituality, Islam, poets, dual timeline, real historical figures, love]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, sexual-violence]
  readAlikes:
    - The Alchemist by Paulo Coelho
    - Siddhartha by Hermann Hesse
    - The Stationery Shop by Marjan Kamali
    - My Name Is Red by Orhan Pamuk
    - The Island of Missing Trees by Elif Shafak
  blurb: Ella, an unhappy Massachusetts housewife, is given a manuscript to assess about Rumi and Shams of Tabriz, the wandering dervish who turned him into a poet. She begins emailing its author, and her own life comes loose.

- title: My Name Is Red
  author: Orhan Pamuk
  authorCountry: Turkey
  otherTitles:
    tr: [Benim Adım Kırmızı]
    es: [Me llamo Rojo]
    fr: [Mon nom est Rouge]
    de: [Rot ist mein Name]
    it: [Il mio nome è rosso]
  year: 1998
  pages: 417
  language: en
  reach: 3
  tags: [literary, historical-fiction, mystery, atmospheric, challenging, slow-paced, art, translated, adult]
  places: [Istanbul]
  periods: [the 16th century]
  subjects: [painting, murder, multiple viewpoints, Islam, culture clash, whodunit]
  prizes: [Dublin Literary Award 2003]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, torture, child-abuse]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - The Forty Rules of Love by Elif Shafak
    - Perfume by Patrick Süskind
    - Midnight's Children by Salman Rushdie
    - If on a Winter's Night a Traveler by Italo Calvino
  blurb: "Istanbul, 1591: a gilder working on the Sultan's secret book, illustrated in the forbidden Venetian manner, lies dead in a well. The corpse gives evidence, as do a dog, a coin, the colour red and the murderer."

- title: Snow
  author: Orhan Pamuk
  authorCountry: Turkey
  otherTitles:
    tr: [Kar]
    es: [Nieve]
    fr: [Neige]
    de: [Schnee]
    it: [Neve]
  year: 2002
  pages: 436
  language: en
  reach: 3
  tags: [literary, atmospheric, challenging, slow-paced, translated, adult]
  places: [Turkey]
  periods: [the 1990s]
  subjects: [politics, Islam, poets, exile, faith and doubt, winter]
  minAge: 16
  heat: open-door
  contentNotes: [suicide, violence, torture, death]
  readAlikes:
    - The Reluctant Fundamentalist by Mohsin Hamid
    - Home Fire by Kamila Shamsie
    - The Unbearable Lightness of Being by Milan Kundera
    - My Name Is Red by Orhan Pamuk
    - Martyr! by Kaveh Akbar
  blurb: Ka, a poet back from exile in Frankfurt, travels to remote Kars to report on the suicides of girls barred from wearing headscarves, and to court an old classmate. Snow closes the roads, and a touring actor stages a real coup.

- title: The Museum of Innocence
  author: Orhan Pamuk
  authorCountry: Turkey
  otherTitles:
    tr: [Masumiyet Müzesi]
    es: [El museo de la inocencia]
    de: [Das Museum der Unschuld]
  year: 2008
  pages: 536
  language: en
  reach: 3
  tags: [literary, sad, atmospheric, slow-paced, class, translated, adult]
  places: [Istanbul]
  periods: [the 1970s, the 1980s]
  subjects: [obsession, doomed love, memory, high society, social class, city life]
  minAge: 17
  heat: open-door
  contentNotes: [death]
  readAlikes:
    - Love in the Time of Cholera by Gabriel García Márquez
    - South of the Border, West of the Sun by Haruki Murakami
    - The Age of Innocence by Edith Wharton
    - Kairos by Jenny Erpenbeck
    - The Great Gatsby by F. Scott Fitzgerald
  blurb: Kemal, rich and about to be engaged, falls for a shopgirl who is his distant cousin, and loses her. He spends eight years dining with her family and pocketing whatever she has touched, including 4,213 cigarette ends.

- title: Flights
  author: Olga Tokarczuk
  authorCountry: Poland
  otherTitles:
    pl: [Bieguni]
    es: [Los errantes]
    fr: [Les Pérégrins]
    de: [Unrast]
    it: [I vagabondi]
  year: 2007
  pages: 416
  language: en
  reach: 3
  tags: [literary, reflective, strange, slow-paced, translated, adult]
  subjects: [travel, fragments, mortality, experimental form, philosophy]
  prizes: [International Booker Prize 2018]
  minAge: 16
  contentNotes: [death, gore]
  readAlikes:
    - Invisible Cities by Italo Calvino
    - When We Cease to Understand the World by Benjamín Labatut
    - Time Shelter by Georgi Gospodinov
    - Outline by Rachel Cusk
    - Austerlitz by W.G. Sebald
  blurb: A restless narrator collects airports, hotel rooms and anatomical specimens. Among her fragments, a wife and child vanish on a Croatian island, an anatomist writes to his amputated leg and Chopin's heart is smuggled home.

- title: Austerlitz
  author: W.G. Sebald
  authorCountry: Germany
  otherTitles:
    de: [Austerlitz]
  year: 2001
  pages: 298
  language: en
  reach: 2
  tags: [literary, sad, challenging, slow-paced, war, translated, adult]
  places: [Europe]
  periods: [the 20th century]
  subjects: [memory, the Holocaust, architecture, identity, exile, photography]
  prizes: [National Book Critics Circle Award 2001]
  minAge: 16
  contentNotes: [death, torture, racism]
  readAlikes:
    - The Postcard by Anne Berest
    - Flights by Olga Tokarczuk
    - The Years by Annie Ernaux
    - Time Shelter by Georgi Gospodinov
    - The Reader by Bernhard Schlink
  blurb: In stations and bars across thirty years, an architectural historian tells the narrator his life. Raised by a Welsh preacher under another name, he has only lately let himself remember the train that brought him from Prague in 1939.

- title: Strange Weather in Tokyo
  author: Hiromi Kawakami
  authorCountry: Japan
  alsoKnownAs:
    - The Briefcase by Hiromi Kawakami
  otherTitles:
    ja: [センセイの鞄]
    es: ["El cielo es azul, la tierra blanca"]
    fr: [Les Années douces]
    de: ["Der Himmel ist blau, die Erde ist weiß"]
  year: 2001
  pages: 176
  language: en
  reach: 3
  tags: [literary, reflective, cosy, slow-paced, translated, adult]
  places: [Tokyo]
  subjects: [loneliness, age gap, slow burn, food, love in later life, slice of life]
  minAge: 15
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - The Housekeeper and the Professor by Yoko Ogawa
    - Kitchen by Banana Yoshimoto
    - Our Souls at Night by Kent Haruf
    - Sweet Bean Paste by Durian Sukegawa
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
  blurb: Tsukiko, nearly forty, finds herself next to her old Japanese teacher at the local bar, ordering the same dishes. Through seasons of sake, mushrooms and a quarrel about baseball, they edge towards something neither will name.

- title: All the Lovers in the Night
  author: Mieko Kawakami
  authorCountry: Japan
  otherTitles:
    ja: [すべて真夜中の恋人たち]
  year: 2011
  pages: 224
  language: en
  reach: 3
  tags: [literary, sad, reflective, slow-paced, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [loneliness, alcoholism, women's lives, inner life, alienation, publishing]
  minAge: 17
  heat: closed-door
  contentNotes: [sexual-violence, addiction]
  readAlikes:
    - Convenience Store Woman by Sayaka Murata
    - Strange Weather in Tokyo by Hiromi Kawakami
    - Eleanor Oliphant Is Completely Fine by Gail Honeyman
    - Whereabouts by Jhumpa Lahiri
    - Diary of a Void by Emi Yagi
  blurb: Fuyuko, a freelance proofreader of thirty-four, can go weeks without a conversation. Resolving to change, she takes up drinking, and starts meeting an older man in a café to talk about the physics of light.

- title: Heaven
  author: Mieko Kawakami
  authorCountry: Japan
  otherTitles:
    ja: [ヘヴン]
  year: 2009
  pages: 192
  language: en
  reach: 3
  tags: [literary, dark, sad, medium-paced, school, friendship, translated, adult]
  places: [Japan]
  periods: [the 1990s]
  subjects: [bullying, friendship, ethics, outsider, school life, coming of age]
  minAge: 17
  contentNotes: [violence, suicide, sexual-violence]
  readAlikes:
    - Almond by Sohn Won-pyung
    - Lonely Castle in the Mirror by Mizuki Tsujimura
    - Earthlings by Sayaka Murata
    - Norwegian Wood by Haruki Murakami
    - Lord of the Flies by William Golding
  blurb: A fourteen-year-old tormented for his lazy eye finds a note from Kojima, the girl the class calls dirty. She believes their suffering has meaning. One of the bullies explains, quite calmly, that it has none.

- title: Before We Say Goodbye
  author: Toshikazu Kawaguchi
  authorCountry: Japan
  otherTitles:
    ja: [さよならも言えないうちに]
  year: 2021
  pages: 224
  language: en
  series: Before the Coffee Gets Cold
  position: 4
  reach: 3
  tags: [magical-realism, contemporary, emotional, cosy, medium-paced, time-travel, grief, translated, adult]
  places: [Tokyo]
  subjects: [time travel, cafés, grief, linked stories, forgiveness, family]
  minAge: 13
  heat: none
  contentNotes: [death, animal-death, serious-illness]
  readAlikes:
    - The Kamogawa Food Detectives by Hisashi Kashiwai
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - The Full Moon Coffee Shop by Mai Mochizuki
    - The Midnight Library by Matt Haig
    - The Travelling Cat Chronicles by Hiro Arikawa
  blurb: Four more customers take the seat at Funiculi Funicula, knowing that it will change nothing. Among them are a professor with something to tell his wife, a woman who slept through her dog's last moments and a daughter who sent her father away.

- title: More Days at the Morisaki Bookshop
  author: Satoshi Yagisawa
  authorCountry: Japan
  otherTitles:
    ja: [続・森崎書店の日々]
  year: 2011
  pages: 176
  language: en
  series: Days at the Morisaki Bookshop
  position: 2
  reach: 3
  tags: [contemporary, cosy, emotional, medium-paced, books, family, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [bookshops, books and reading, family, grief, slice of life, community]
  minAge: 13
  heat: none
  contentNotes: [serious-illness, death]
  readAlikes:
    - Welcome to the Hyunam-dong Bookshop by Hwang Bo-reum
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - The Door-to-Door Bookstore by Carsten Henn
    - The Cat Who Saved Books by Sosuke Natsukawa
    - Sweet Bean Paste by Durian Sukegawa
  blurb: Takako has a job and a boyfriend now, but still spends her days off at her uncle's second-hand shop in Jimbocho. When she coaxes him and her aunt into taking a holiday, he comes back oddly quiet, and it is her turn to look after him.

- title: The Restaurant of Lost Recipes
  author: Hisashi Kashiwai
  authorCountry: Japan
  otherTitles:
    ja: [鴨川食堂おかわり]
  year: 2014
  pages: 224
  language: en
  series: The Kamogawa Food Detectives
  position: 2
  reach: 2
  tags: [contemporary, cosy, hopeful, medium-paced, family, translated, adult]
  places: [Kyoto]
  periods: [the present day]
  subjects: [food, restaurants, memory, linked stories, fathers and daughters, cooking]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - Sweet Bean Paste by Durian Sukegawa
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - The Full Moon Coffee Shop by Mai Mochizuki
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
  blurb: Six more clients find the unmarked Kyoto diner where Koishi takes down a half-remembered dish and her ex-policeman father tracks it down. One is an Olympic swimmer who wants the packed lunch his estranged father made every day.

- title: If Cats Disappeared from the World
  author: Genki Kawamura
  authorCountry: Japan
  otherTitles:
    ja: [世界から猫が消えたなら]
    es: [Si los gatos desaparecieran del mundo]
    it: [Se i gatti scomparissero dal mondo]
  year: 2012
  pages: 202
  language: en
  reach: 3
  tags: [magical-realism, contemporary, emotional, reflective, fast-paced, grief, animals, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [cats, mortality, deal with the devil, the meaning of life, fathers and sons, fable]
  minAge: 13
  heat: none
  contentNotes: [serious-illness, death, animal-death]
  readAlikes:
    - The Travelling Cat Chronicles by Hiro Arikawa
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - The Midnight Library by Matt Haig
    - The Cat Who Saved Books by Sosuke Natsukawa
    - We'll Prescribe You a Cat by Syou Ishida
  blurb: "A postman of thirty is told he is dying, and the Devil turns up in a Hawaiian shirt with an offer: one more day for each thing he lets vanish from the world. Phones go easily enough. Then the Devil looks at the cat."

- title: The Miracles of the Namiya General Store
  author: Keigo Higashino
  authorCountry: Japan
  otherTitles:
    ja: [ナミヤ雑貨店の奇蹟]
  year: 2012
  pages: 320
  language: en
  reach: 3
  tags: [magical-realism, contemporary, hopeful, emotional, medium-paced, time-travel, translated, adult]
  places: [Japan]
  periods: [the present day, the 1980s]
  subjects: [kindness, linked stories, fate, time travel, orphans, thieves]
  minAge: 13
  contentNotes: [death, suicide, serious-illness]
  readAlikes:
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - Lonely Castle in the Mirror by Mizuki Tsujimura
    - The Dallergut Dream Department Store by Miye Lee
    - The Midnight Library by Matt Haig
  blurb: Three young burglars hide for the night in a derelict shop whose owner used to answer people's problems. A letter drops through the shutter, posted more than thirty years ago. With no qualifications at all, they write back.

- title: The Guest Cat
  author: Takashi Hiraide
  authorCountry: Japan
  otherTitles:
    ja: [猫の客]
    es: [El gato que venía del cielo]
    fr: [Le Chat qui venait du ciel]
  year: 2001
  pages: 140
  language: en
  reach: 3
  tags: [literary, reflective, sad, slow-paced, animals, marriage, translated, adult]
  places: [Tokyo]
  periods: [the 1980s]
  subjects: [cats, slice of life, marriage, grief, lyrical prose, novella]
  minAge: 13
  contentNotes: [animal-death, death]
  readAlikes:
    - The Travelling Cat Chronicles by Hiro Arikawa
    - The Housekeeper and the Professor by Yoko Ogawa
    - Strange Weather in Tokyo by Hiromi Kawakami
    - The Friend by Sigrid Nunez
    - Kitchen by Banana Yoshimoto
  blurb: Two writers rent a cottage in an old Tokyo garden and no longer have much to say to each other. The neighbours' cat begins to call. She will not be held and is not theirs, and they arrange their lives around her.

- title: There's No Such Thing as an Easy Job
  author: Kikuko Tsumura
  authorCountry: Japan
  otherTitles:
    ja: [この世にたやすい仕事はない]
  year: 2015
  pages: 416
  language: en
  reach: 3
  tags: [literary, contemporary, funny, strange, slow-paced, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [work, burnout, slice of life, absurd humour, starting over]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Convenience Store Woman by Sayaka Murata
    - Diary of a Void by Emi Yagi
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - Severance by Ling Ma
    - Welcome to the Hyunam-dong Bookshop by Hwang Bo-reum
  blurb: A burnt-out woman asks an agency for work that needs no thought. She watches a novelist on hidden cameras, writes trivia for cracker packets and sits in a hut in a park. Each job turns faintly uncanny, and she cannot help caring.

- title: Tokyo Ueno Station
  author: Yu Miri
  authorCountry: Japan
  otherTitles:
    ja: [JR上野駅公園口]
  year: 2014
  pages: 180
  language: en
  reach: 3
  tags: [literary, sad, reflective, slow-paced, class, grief, ghosts, translated, adult]
  places: [Tokyo]
  subjects: [homelessness, poverty, ghosts, grief, inequality, memory]
  prizes: [National Book Award 2020]
  minAge: 15
  contentNotes: [suicide, death]
  readAlikes:
    - Human Acts by Han Kang
    - Pachinko by Min Jin Lee
    - Sweet Bean Paste by Durian Sukegawa
    - Lincoln in the Bardo by George Saunders
    - Breasts and Eggs by Mieko Kawakami
  blurb: Kazu was born in the same year as the Emperor, laboured on the 1964 Olympics and ended in a tarpaulin hut in Ueno Park. Now dead, he is still there, overhearing the passers-by and going over a life spent away from his family.

- title: Hunchback
  author: Saou Ichikawa
  authorCountry: Japan
  otherTitles:
    ja: [ハンチバック]
  year: 2023
  pages: 112
  language: en
  reach: 3
  tags: [literary, dark, funny, fast-paced, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [disability, sex and desire, power, novella, the internet]
  prizes: [Akutagawa Prize 2023]
  minAge: 18
  heat: explicit
  contentNotes: [serious-illness, sexual-violence]
  readAlikes:
    - Convenience Store Woman by Sayaka Murata
    - Earthlings by Sayaka Murata
    - Breasts and Eggs by Mieko Kawakami
    - The Vegetarian by Han Kang
    - Diary of a Void by Emi Yagi
  blurb: Shaka has a curved spine, a ventilator and a fortune, and writes pornography from the care home she owns. She tweets that she would like to get pregnant and have an abortion, like a normal woman. One of her carers has been reading.

- title: Mina's Matchbox
  author: Yoko Ogawa
  authorCountry: Japan
  otherTitles:
    ja: [ミーナの行進]
    fr: [La Marche de Mina]
  year: 2006
  pages: 288
  language: en
  reach: 3
  tags: [literary, reflective, cosy, slow-paced, coming-of-age, family, translated, adult]
  places: [Japan]
  periods: [the 1970s]
  subjects: [childhood, family secrets, friendship, memory, books and reading, slice of life]
  minAge: 13
  contentNotes: [animal-death, serious-illness]
  readAlikes:
    - The Summer Book by Tove Jansson
    - Foster by Claire Keegan
    - I Capture the Castle by Dodie Smith
    - Kitchen by Banana Yoshimoto
    - Sweet Bean Paste by Durian Sukegawa
  blurb: In 1972 Tomoko is sent to spend a year at her rich uncle's mansion in Ashiya. Her asthmatic cousin Mina collects matchboxes and rides to school on a pygmy hippopotamus, and nobody mentions how seldom the uncle comes home.

- title: The White Book
  author: Han Kang
  authorCountry: South Korea
  otherTitles:
    ko: [흰]
    es: [Blanco]
    fr: [Blanc]
    de: [Weiß]
  year: 2016
  pages: 161
  language: en
  reach: 3
  tags: [literary, reflective, sad, slow-paced, grief, translated, adult]
  places: [Poland]
  subjects: [grief, fragments, lyrical prose, sisters, autofiction, memory]
  minAge: 15
  contentNotes: [child-death, death]
  readAlikes:
    - Grief Is the Thing with Feathers by Max Porter
    - Whereabouts by Jhumpa Lahiri
    - Flights by Olga Tokarczuk
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - Orbital by Samantha Harvey
  blurb: "Wintering in a European city rebuilt from rubble, a writer makes a list of white things: swaddling bands, salt, snow, rice. Through them she lends her life to the elder sister who died two hours after being born."

- title: Please Look After Mom
  author: Kyung-Sook Shin
  authorCountry: South Korea
  alsoKnownAs:
    - Please Look After Mother by Kyung-Sook Shin
  otherTitles:
    ko: [엄마를 부탁해]
    es: ["Por favor, cuida de mamá"]
    fr: [Prends soin de maman]
    de: [Als Mutter verschwand]
  year: 2008
  pages: 237
  language: en
  reach: 3
  tags: [literary, sad, emotional, medium-paced, family, grief, translated, adult]
  places: [South Korea]
  periods: [the present day]
  subjects: [motherhood, guilt, missing persons, second person, mothers and daughters, dementia]
  minAge: 14
  contentNotes: [serious-illness, death, pregnancy-loss]
  readAlikes:
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - Pachinko by Min Jin Lee
    - The Joy Luck Club by Amy Tan
    - The Island of Sea Women by Lisa See
    - We Do Not Part by Han Kang
  blurb: An old countrywoman is left behind on a Seoul subway platform when her husband, as always, walks ahead. Drafting the missing-person flyer, her children find that they have no recent photograph, and not much idea who she was.

- title: Whale
  author: Cheon Myeong-kwan
  authorCountry: South Korea
  otherTitles:
    ko: [고래]
  year: 2004
  pages: 368
  language: en
  reach: 2
  tags: [literary, magical-realism, strange, dark, medium-paced, translated, adult]
  places: [South Korea]
  periods: [the 20th century]
  subjects: [rags to riches, mothers and daughters, storytelling, ambition, dark comedy, picaresque]
  minAge: 18
  contentNotes: [sexual-violence, violence, child-abuse, child-death, torture]
  readAlikes:
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Cursed Bunny by Bora Chung
    - Midnight's Children by Salman Rushdie
    - Pachinko by Min Jin Lee
    - The House of the Spirits by Isabel Allende
  blurb: Geumbok leaves her mountain village, sees a whale and goes on to make fortunes in dried fish and bricks, and to build a cinema in its shape. Her huge, mute, neglected daughter confides only in an elephant.

- title: Love in the Big City
  author: Sang Young Park
  authorCountry: South Korea
  otherTitles:
    ko: [대도시의 사랑법]
  year: 2019
  pages: 240
  language: en
  reach: 3
  tags: [literary, contemporary, funny, sad, medium-paced, lgbtq, friendship, translated, adult]
  places: [Seoul]
  periods: [the present day]
  subjects: [gay love, life in your twenties, dating, mothers and sons, friendship, city life]
  minAge: 17
  heat: open-door
  contentNotes: [homophobia, serious-illness, suicide]
  readAlikes:
    - Real Life by Brandon Taylor
    - If I Had Your Face by Frances Cha
    - Evenings and Weekends by Oisín McKenna
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - Exciting Times by Naoise Dolan
  blurb: Young and his best friend Jaehee share a Seoul flat, a freezer full of Marlboros and notes on men, until she marries. He is left with a devout, ailing mother, a run of wrong boyfriends and one right one.

- title: Happening
  author: Annie Ernaux
  authorCountry: France
  otherTitles:
    fr: [L'Événement]
    es: [El acontecimiento]
    de: [Das Ereignis]
    it: [L'evento]
    pt: [O Acontecimento]
  year: 2000
  pages: 96
  language: en
  reach: 3
  tags: [memoir, non-fiction, dark, reflective, medium-paced, feminism, class, translated, adult]
  places: [Normandy, Paris]
  periods: [the 1960s]
  subjects: [pregnancy, women's lives, memory, social class, feminism, spare prose]
  minAge: 17
  contentNotes: [pregnancy-loss, gore]
  readAlikes:
    - The Years by Annie Ernaux
    - The Bell Jar by Sylvia Plath
    - Still Born by Guadalupe Nettel
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - Breasts and Eggs by Mieko Kawakami
  blurb: Rouen, 1963. A student, the first of her family to escape manual work, is pregnant in a country where abortion is a crime. Decades later Ernaux goes back to her diary and records exactly what she had to do, and who would not help.

- title: A Man's Place
  author: Annie Ernaux
  authorCountry: France
  otherTitles:
    fr: [La Place]
    es: [El lugar]
    de: [Der Platz]
    it: [Il posto]
    pt: [O Lugar]
  year: 1983
  pages: 96
  language: en
  reach: 3
  tags: [memoir, non-fiction, reflective, sad, medium-paced, class, family, translated, adult]
  places: [Normandy]
  periods: [the 20th century]
  subjects: [fathers and daughters, social class, working-class life, grief, spare prose, education]
  minAge: 14
  contentNotes: [death, child-death]
  readAlikes:
    - The Years by Annie Ernaux
    - My Name Is Lucy Barton by Elizabeth Strout
    - The End of Eddy by Édouard Louis
    - Stoner by John Williams
    - My Brilliant Friend by Elena Ferrante
  blurb: Ernaux's father went from farmhand to factory hand to keeper of a small café-grocery, always afraid of using the wrong word. After his death she sets out his life in the plainest terms, and the distance that her education put between them.

- title: The End of Eddy
  author: Édouard Louis
  authorCountry: France
  otherTitles:
    fr: [En finir avec Eddy Bellegueule]
    es: [Para acabar con Eddy Bellegueule]
    de: [Das Ende von Eddy]
  year: 2014
  pages: 192
  language: en
  reach: 3
  tags: [literary, dark, sad, medium-paced, lgbtq, class, coming-of-age, translated, adult]
  places: [France]
  subjects: [autofiction, poverty, masculinity, bullying, LGBTQ lives, working-class life]
  minAge: 18
  contentNotes: [homophobia, child-abuse, sexual-violence, violence, racism, addiction]
  readAlikes:
    - Shuggie Bain by Douglas Stuart
    - Young Mungo by Douglas Stuart
    - On Earth We're Briefly Gorgeous by Ocean Vuong
    - The Years by Annie Ernaux
    - Oranges Are Not the Only Fruit by Jeanette Winterson
  blurb: In a poor factory village in Picardy, men drink and fight, and Eddy has the wrong voice and the wrong walk. Every morning he tells himself that today he will be a tough guy, and every day two boys wait for him in the corridor.

- title: The Elementary Particles
  author: Michel Houellebecq
  authorCountry: France
  alsoKnownAs:
    - Atomised by Michel Houellebecq
  otherTitles:
    fr: [Les Particules élémentaires]
    es: [Las partículas elementales]
    de: [Elementarteilchen]
    it: [Le particelle elementari]
  year: 1998
  pages: 272
  language: en
  reach: 3
  tags: [literary, satire, dark, challenging, medium-paced, translated, adult]
  places: [France]
  periods: [the 20th century]
  subjects: [alienation, sex and desire, brothers, social satire, genetics, loneliness]
  prizes: [Dublin Literary Award 2002]
  minAge: 18
  heat: explicit
  contentNotes: [suicide, sexual-violence, child-abuse, racism, serious-illness]
  readAlikes:
    - The Unbearable Lightness of Being by Milan Kundera
    - Brave New World by Aldous Huxley
    - American Psycho by Bret Easton Ellis
    - Rejection by Tony Tulathimutte
    - The Stranger by Albert Camus
  blurb: Two half-brothers are abandoned by their hippy mother. Bruno grows up to think of nothing but sex and rarely gets any. Michel, a molecular biologist, feels almost nothing, and works on a way to spare the species the whole business.

- title: Submission
  author: Michel Houellebecq
  authorCountry: France
  otherTitles:
    fr: [Soumission]
    es: [Sumisión]
    de: [Unterwerfung]
    it: [Sottomissione]
    pt: [Submissão]
  year: 2015
  pages: 256
  language: en
  reach: 3
  tags: [literary, satire, dark, reflective, medium-paced, translated, adult]
  places: [Paris]
  periods: [the near future]
  subjects: [political satire, Islam, university, elections, alienation, faith and doubt]
  minAge: 18
  heat: explicit
  contentNotes: [racism, violence, death]
  readAlikes:
    - Disgrace by J.M. Coetzee
    - Snow by Orhan Pamuk
    - The Plot Against America by Philip Roth
    - The Elementary Particles by Michel Houellebecq
    - White Noise by Don DeLillo
  blurb: François, a Sorbonne lecturer living on microwave dinners and affairs with students, barely notices politics until a Muslim party wins the presidency. The new university offers him triple pay and several wives. He need only convert.

- title: Lie with Me
  author: Philippe Besson
  authorCountry: France
  otherTitles:
    fr: [« Arrête avec tes mensonges »]
  year: 2017
  pages: 160
  language: en
  reach: 3
  tags: [literary, sad, emotional, medium-paced, lgbtq, coming-of-age, translated, adult]
  places: [France]
  periods: [the 1980s]
  subjects: [gay love, first love, secret relationship, memory, autofiction, social class]
  minAge: 17
  heat: open-door
  contentNotes: [homophobia, suicide]
  readAlikes:
    - Call Me by Your Name by André Aciman
    - Swimming in the Dark by Tomasz Jedrowski
    - Giovanni's Room by James Baldwin
    - Brokeback Mountain by Annie Proulx
    - Young Mungo by Douglas Stuart
  blurb: In a hotel lobby, a novelist sees a young man who is the image of Thomas, the farmer's son he loved in secret at school in 1984. Thomas always said that one of them would get away and the other would stay.

- title: HHhH
  author: Laurent Binet
  authorCountry: France
  otherTitles:
    fr: [HHhH]
  year: 2010
  pages: 336
  language: en
  reach: 3
  tags: [literary, historical-fiction, tense, informative, fast-paced, war, translated, adult]
  places: [Prague]
  periods: [the Second World War]
  subjects: [Nazi Germany, the Resistance, assassins, metafiction, based on a true story, real historical figures]
  minAge: 16
  contentNotes: [violence, torture, suicide, death, child-death]
  readAlikes:
    - When We Cease to Understand the World by Benjamín Labatut
    - The Postcard by Anne Berest
    - Slaughterhouse-Five by Kurt Vonnegut
    - The Maniac by Benjamín Labatut
    - Austerlitz by W.G. Sebald
  blurb: In 1942 a Czech and a Slovak wait at a bend in a Prague road to kill Reinhard Heydrich. The author tells their story while fretting over every detail he might be inventing, down to the colour of the Mercedes.

- title: My Husband
  author: Maud Ventura
  authorCountry: France
  otherTitles:
    fr: [Mon mari]
    de: [Mein Mann]
  year: 2021
  pages: 272
  language: en
  reach: 3
  tags: [literary, psychological-thriller, dark, funny, medium-paced, marriage, translated, adult]
  places: [France]
  periods: [the present day]
  subjects: [obsession, marriage, inner life, jealousy, twist ending, dark comedy]
  minAge: 17
  heat: open-door
  contentNotes: [domestic-abuse]
  readAlikes:
    - Fates and Furies by Lauren Groff
    - Simple Passion by Annie Ernaux
    - Vladimir by Julia May Jonas
    - The Days of Abandonment by Elena Ferrante
    - Big Swiss by Jen Beagin
  blurb: After fifteen years she is still madly in love with her husband, and keeps a notebook of his offences with the appropriate punishments. This week he has compared her, in front of friends, to a clementine.

- title: "My Struggle: Book 1"
  author: Karl Ove Knausgaard
  authorCountry: Norway
  alsoKnownAs:
    - A Death in the Family by Karl Ove Knausgaard
  otherTitles:
    no: [Min kamp 1]
    es: [La muerte del padre]
    de: [Sterben]
    fr: [La Mort d'un père]
  year: 2009
  pages: 441
  language: en
  series: My Struggle
  position: 1
  reach: 3
  tags: [literary, reflective, sad, slow-paced, family, grief, translated, adult]
  places: [Norway]
  periods: [the 1980s, the 1990s]
  subjects: [autofiction, fathers and sons, grief, alcoholism, coming of age, writers]
  minAge: 16
  contentNotes: [addiction, death]
  readAlikes:
    - The Years by Annie Ernaux
    - Outline by Rachel Cusk
    - My Brilliant Friend by Elena Ferrante
    - Stoner by John Williams
    - Out Stealing Horses by Per Petterson
  blurb: Karl Ove recalls, in total detail, being a teenager afraid of his father and smuggling beer to a New Year's party. Years later the father drinks himself to death, and two sons arrive with rubber gloves to clean the house.

- title: "My Struggle: Book 2"
  author: Karl Ove Knausgaard
  authorCountry: Norway
  alsoKnownAs:
    - A Man in Love by Karl Ove Knausgaard
  otherTitles:
    no: [Min kamp 2]
    es: [Un hombre enamorado]
    de: [Lieben]
    fr: [Un homme amoureux]
  year: 2009
  pages: 573
  language: en
  series: My Struggle
  position: 2
  reach: 2
  tags: [literary, reflective, slow-paced, marriage, family, translated, adult]
  places: [Stockholm]
  periods: [the present day]
  subjects: [autofiction, fatherhood, marriage, writers, masculinity, love]
  minAge: 16
  contentNotes: [self-harm, addiction]
  readAlikes:
    - Outline by Rachel Cusk
    - Soldier Sailor by Claire Kilroy
    - The Years by Annie Ernaux
    - Wellness by Nathan Hill
  blurb: Karl Ove leaves his wife and country for Stockholm and falls so hard for Linda that the world lights up. Three children later he is pushing a buggy to baby rhythm class, seething, and wanting only to be alone in a room writing.

- title: Out Stealing Horses
  author: Per Petterson
  authorCountry: Norway
  otherTitles:
    no: [Ut og stjæle hester]
    es: [Salir a robar caballos]
    de: [Pferde stehlen]
  year: 2003
  pages: 258
  language: en
  reach: 3
  tags: [literary, reflective, atmospheric, slow-paced, coming-of-age, translated, adult]
  places: [Norway]
  periods: [the 1940s, the 1990s]
  subjects: [fathers and sons, memory, forest, old age, dual timeline, the Resistance]
  prizes: [Dublin Literary Award 2007]
  minAge: 15
  contentNotes: [child-death, death]
  readAlikes:
    - When the Cranes Fly South by Lisa Ridzén
    - Train Dreams by Denis Johnson
    - Gilead by Marilynne Robinson
    - The Sense of an Ending by Julian Barnes
    - Warlight by Michael Ondaatje
  blurb: At sixty-seven, Trond has retired to a cabin to be alone, and recognises his only neighbour. It brings back the summer of 1948, when he felled timber with his father, a child was shot and he learned what his father did in the war.

- title: Septology
  author: Jon Fosse
  authorCountry: Norway
  otherTitles:
    no: [Septologien]
    es: [Septología]
  contains: [The Other Name, I Is Another, A New Name]
  year: 2019
  pages: 667
  language: en
  reach: 2
  tags: [literary, reflective, challenging, slow-paced, art, grief, translated, adult]
  places: [Norway]
  subjects: [stream of consciousness, faith and doubt, painting, identity, alcoholism, grief]
  minAge: 16
  contentNotes: [addiction, death, child-death, child-abuse]
  readAlikes:
    - Gilead by Marilynne Robinson
    - To the Lighthouse by Virginia Woolf
    - On the Calculation of Volume I by Solvej Balle
    - Austerlitz by W.G. Sebald
    - Stone Yard Devotional by Charlotte Wood
  blurb: In the days before Christmas, Asle, a widowed painter on the Norwegian coast, looks at a canvas with two crossed lines and prays. In town another Asle, also a painter, is dying of drink. There are no full stops.

- title: The Summer Book
  author: Tove Jansson
  authorCountry: Finland
  otherTitles:
    sv: [Sommarboken]
    es: [El libro del verano]
    de: [Das Sommerbuch]
    it: [Il libro dell'estate]
  year: 1972
  pages: 172
  language: en
  reach: 3
  tags: [literary, classics, reflective, funny, slow-paced, family, translated, adult]
  places: [Finland]
  subjects: [grandparents, island, summer, nature, childhood, old age]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - Foster by Claire Keegan
    - The Housekeeper and the Professor by Yoko Ogawa
    - To the Lighthouse by Virginia Woolf
    - When the Cranes Fly South by Lisa Ridzén
    - Housekeeping by Marilynne Robinson
  blurb: Six-year-old Sophia, whose mother has died, spends the summer on a speck of an island with her grandmother. Equally bad-tempered, they build Venice in a marsh, break into a neighbour's house and argue about whether there is a hell.

- title: The Employees
  author: Olga Ravn
  authorCountry: Denmark
  otherTitles:
    da: [De ansatte]
    es: [Los empleados]
    de: [Die Angestellten]
  year: 2018
  pages: 136
  language: en
  reach: 3
  tags: [literary, science-fiction, strange, reflective, medium-paced, space, artificial-intelligence, translated, adult]
  places: [outer space]
  periods: [the future]
  subjects: [work, what makes us human, told in documents, alien artefacts, robots, fragments]
  minAge: 15
  contentNotes: [death, violence]
  readAlikes:
    - I Who Have Never Known Men by Jacqueline Harpman
    - Orbital by Samantha Harvey
    - Klara and the Sun by Kazuo Ishiguro
    - On the Calculation of Volume I by Solvej Balle
    - Severance by Ling Ma
  blurb: The crew of the Six-Thousand Ship, some born and some manufactured, give statements to a workplace committee. Since certain objects were brought aboard from a new planet, both kinds have been feeling things, and productivity is down.

- title: On the Calculation of Volume II
  author: Solvej Balle
  authorCountry: Denmark
  otherTitles:
    da: [Om udregning af rumfang II]
  year: 2020
  pages: 185
  language: en
  series: On the Calculation of Volume
  position: 2
  reach: 2
  tags: [literary, science-fiction, reflective, strange, slow-paced, time-travel, translated, adult]
  places: [Europe]
  periods: [the present day]
  subjects: [time loop, loneliness, travel, diary, trains, philosophy]
  minAge: 14
  contentNotes: []
  readAlikes:
    - I Who Have Never Known Men by Jacqueline Harpman
    - Orbital by Samantha Harvey
    - Flights by Olga Tokarczuk
    - Time Shelter by Georgi Gospodinov
    - Whereabouts by Jhumpa Lahiri
  blurb: A year of eighteenths of November has gone by, and Tara Selter misses the seasons. She decides to assemble her own, persuading her family to hold Christmas, then taking trains north for winter and south for spring.

- title: The Door
  author: Magda Szabó
  authorCountry: Hungary
  otherTitles:
    hu: [Az ajtó]
    es: [La puerta]
    fr: [La Porte]
    it: [La porta]
  year: 1987
  pages: 262
  language: en
  reach: 3
  tags: [literary, reflective, dark, slow-paced, friendship, class, translated, adult]
  places: [Hungary]
  periods: [the 20th century]
  subjects: [unlikely friendship, servants, guilt, betrayal, writers, old age]
  minAge: 15
  contentNotes: [death, animal-death, child-death, suicide]
  readAlikes:
    - My Brilliant Friend by Elena Ferrante
    - Drive Your Plow Over the Bones of the Dead by Olga Tokarczuk
    - The Elegance of the Hedgehog by Muriel Barbery
    - The Remains of the Day by Kazuo Ishiguro
    - Olive Kitteridge by Elizabeth Strout
  blurb: A Budapest writer engages a housekeeper, or rather is accepted by one after her references are checked. For twenty years Emerence rules her life and lets nobody past her own front door. The writer begins by saying that she killed her.

- title: Satantango
  author: László Krasznahorkai
  authorCountry: Hungary
  otherTitles:
    hu: [Sátántangó]
    es: [Tango satánico]
    fr: [Tango de Satan]
  year: 1985
  pages: 274
  language: en
  reach: 3
  tags: [literary, dark, challenging, slow-paced, translated, adult]
  places: [Hungary]
  subjects: [village life, con artists, communism, allegory, dark comedy, experimental form]
  minAge: 17
  contentNotes: [animal-death, child-death, suicide, addiction]
  readAlikes:
    - The Trial by Franz Kafka
    - Hurricane Season by Fernanda Melchor
    - Pedro Páramo by Juan Rulfo
    - Lapvona by Ottessa Moshfegh
    - The Sound and the Fury by William Faulkner
  blurb: In endless rain, the last tenants of a collapsed collective farm drink, spy and plan to cheat one another. Word comes that Irimiás, whom they thought dead, is on the road. They get ready to hand him their money and be saved.

- title: The Notebook Trilogy
  author: Ágota Kristóf
  authorCountry: Hungary
  alsoKnownAs:
    - The Notebook, The Proof, The Third Lie by Ágota Kristóf
  otherTitles:
    es: [Claus y Lucas]
    it: [Trilogia della città di K.]
  year: 1991
  pages: 480
  language: en
  reach: 3
  tags: [literary, dark, twisty, fast-paced, war, translated, adult]
  places: [Eastern Europe]
  periods: [the 20th century]
  subjects: [twins, war, unreliable narrator, spare prose, identity, exile]
  minAge: 18
  contentNotes: [child-abuse, sexual-violence, violence, animal-death, suicide, child-death]
  readAlikes:
    - I Who Have Never Known Men by Jacqueline Harpman
    - The Cement Garden by Ian McEwan
    - The Book of Goose by Yiyun Li
    - Blindness by José Saramago
    - The Road by Cormac McCarthy
  blurb: Left with a vicious grandmother in wartime, twin boys train themselves to feel nothing and write down only what is true. Two further short novels follow them across a closed border, and each makes a liar of the one before.

- title: The Books of Jacob
  author: Olga Tokarczuk
  authorCountry: Poland
  otherTitles:
    pl: [Księgi Jakubowe]
    es: [Los libros de Jacob]
    fr: [Les Livres de Jakób]
    de: [Die Jakobsbücher]
  year: 2014
  pages: 912
  language: en
  reach: 2
  tags: [literary, historical-fiction, challenging, atmospheric, slow-paced, translated, adult]
  places: [Poland]
  periods: [the 18th century]
  subjects: [Judaism, cults, real historical figures, religion, multiple viewpoints, Jewish life]
  minAge: 17
  contentNotes: [violence, racism, torture, sexual-violence, death]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - My Name Is Red by Orhan Pamuk
    - Wolf Hall by Hilary Mantel
    - One Hundred Years of Solitude by Gabriel García Márquez
    - The Eighth Life by Nino Haratischwili
  blurb: Jacob Frank arrives in Poland in Turkish dress, is taken for the Messiah and leads his Jewish followers through every prohibition and into baptism. An old woman who cannot die watches from above.

- title: Go, Went, Gone
  author: Jenny Erpenbeck
  authorCountry: Germany
  otherTitles:
    de: ["Gehen, ging, gegangen"]
  year: 2015
  pages: 286
  language: en
  reach: 2
  tags: [literary, reflective, hopeful, slow-paced, migration, translated, adult]
  places: [Berlin]
  periods: [the present day]
  subjects: [refugees, unlikely friendship, older protagonist, immigration, ethics, exile]
  minAge: 15
  contentNotes: [racism, child-death, violence]
  readAlikes:
    - Exit West by Mohsin Hamid
    - Small Boat by Vincent Delecroix
    - Lost Children Archive by Valeria Luiselli
    - The Beekeeper of Aleppo by Christy Lefteri
    - Intimacies by Katie Kitamura
  blurb: Richard, a retired classics professor, walks straight past African refugees on hunger strike in Berlin and only sees them on the news. He goes back with a list of questions, and the research project gradually moves into his house.

- title: A Whole Life
  author: Robert Seethaler
  authorCountry: Austria
  otherTitles:
    de: [Ein ganzes Leben]
    es: [Toda una vida]
    fr: [Une vie entière]
    it: [Una vita intera]
  year: 2014
  pages: 149
  language: en
  reach: 3
  tags: [literary, historical-fiction, reflective, sad, medium-paced, grief, translated, adult]
  places: [Austria]
  periods: [the 20th century]
  subjects: [a whole life, mountains, loneliness, spare prose, rural life, grief]
  minAge: 14
  heat: none
  contentNotes: [child-abuse, death]
  readAlikes:
    - Train Dreams by Denis Johnson
    - Stoner by John Williams
    - The Eight Mountains by Paolo Cognetti
    - When the Cranes Fly South by Lisa Ridzén
    - Small Things Like These by Claire Keegan
  blurb: Andreas Egger comes to an Alpine valley as an orphan, is lamed by a beating and leaves only once, for the war. He builds cable cars, loves one woman and meets an avalanche. On the whole he does not think he can complain.

- title: The Eight Mountains
  author: Paolo Cognetti
  authorCountry: Italy
  otherTitles:
    it: [Le otto montagne]
    es: [Las ocho montañas]
    fr: [Les Huit Montagnes]
    de: [Acht Berge]
  year: 2016
  pages: 224
  language: en
  reach: 3
  tags: [literary, reflective, atmospheric, slow-paced, friendship, coming-of-age, translated, adult]
  places: [Italy]
  subjects: [mountains, male friendship, fathers and sons, lifelong friends, nature, rural life]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - A Whole Life by Robert Seethaler
    - Out Stealing Horses by Per Petterson
    - My Brilliant Friend by Elena Ferrante
    - Train Dreams by Denis Johnson
    - Plainsong by Kent Haruf
  blurb: Pietro, from Milan, spends his boyhood summers below Monte Rosa with Bruno, who herds cows. One grows up to wander and the other never leaves. When Pietro's estranged father bequeaths him a ruin high up, they rebuild it together.

- title: The Solitude of Prime Numbers
  author: Paolo Giordano
  authorCountry: Italy
  otherTitles:
    it: [La solitudine dei numeri primi]
    es: [La soledad de los números primos]
    fr: [La Solitude des nombres premiers]
    de: [Die Einsamkeit der Primzahlen]
    pt: [A Solidão dos Números Primos]
  year: 2008
  pages: 271
  language: en
  reach: 3
  tags: [literary, sad, dark, medium-paced, coming-of-age, mental-health, translated, adult]
  places: [Italy]
  subjects: [loneliness, trauma, guilt, mathematics, outsider, friendship]
  minAge: 16
  heat: closed-door
  contentNotes: [self-harm, eating-disorder, child-death]
  readAlikes:
    - Normal People by Sally Rooney
    - Norwegian Wood by Haruki Murakami
    - Heaven by Mieko Kawakami
    - A Little Life by Hanya Yanagihara
    - Almond by Sohn Won-pyung
  blurb: Alice was lamed in a skiing lesson she never wanted. Mattia left his twin sister in a park and she was not seen again. They recognise each other at school and stay for years like twin primes, close but never touching.

- title: The Discomfort of Evening
  author: Lucas Rijneveld
  authorCountry: Netherlands
  otherTitles:
    nl: [De avond is ongemak]
  year: 2018
  pages: 282
  language: en
  reach: 3
  tags: [literary, dark, strange, slow-paced, grief, family, translated, adult]
  places: [Netherlands]
  subjects: [grief, child narrator, farming, siblings, dysfunctional family, Christianity]
  prizes: [International Booker Prize 2020]
  minAge: 18
  contentNotes: [child-death, child-abuse, sexual-violence, animal-death, self-harm, suicide]
  readAlikes:
    - The Cement Garden by Ian McEwan
    - Earthlings by Sayaka Murata
    - The Wasp Factory by Iain Banks
    - The Vegetarian by Han Kang
    - Lapvona by Ottessa Moshfegh
  blurb: Ten-year-old Jas asks God to take her brother instead of her rabbit, and he goes through the ice. On their devout dairy farm nobody speaks of it. She stops taking off her coat, and the children's games grow steadily worse.

- title: Tomb of Sand
  author: Geetanjali Shree
  authorCountry: India
  otherTitles:
    hi: [रेत समाधि]
  year: 2018
  pages: 739
  language: en
  reach: 2
  tags: [literary, funny, challenging, slow-paced, family, translated, adult]
  places: [India, Pakistan]
  periods: [the present day]
  subjects: [the Partition of India, old age, mothers and daughters, wordplay, gender, older protagonist]
  prizes: [International Booker Prize 2022]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Midnight's Children by Salman Rushdie
    - The Ministry of Utmost Happiness by Arundhati Roy
    - Heart Lamp by Banu Mushtaq
    - The God of Small Things by Arundhati Roy
    - Celestial Bodies by Jokha Alharthi
  blurb: Widowed at eighty, Ma lies facing the wall for months. Then she gets up, moves in with her bohemian daughter, takes up with a hijra named Rosie and announces that she is going to Pakistan. Doors and crows have their say.

- title: A Horse Walks into a Bar
  author: David Grossman
  authorCountry: Israel
  otherTitles:
    he: [סוס אחד נכנס לבר]
    de: [Kommt ein Pferd in die Bar]
  year: 2014
  pages: 198
  language: en
  reach: 2
  tags: [literary, dark, sad, medium-paced, grief, translated, adult]
  places: [Israel]
  subjects: [stand-up comedy, trauma, guilt, childhood, a single day, mothers and sons]
  prizes: [International Booker Prize 2017]
  minAge: 16
  contentNotes: [death, child-abuse, self-harm, serious-illness]
  readAlikes:
    - The Sense of an Ending by Julian Barnes
    - The Reluctant Fundamentalist by Mohsin Hamid
    - The Netanyahus by Joshua Cohen
    - Martyr! by Kaveh Akbar
    - Austerlitz by W.G. Sebald
  blurb: A retired judge is asked by a boyhood acquaintance to watch his stand-up act in Netanya and say what he sees. The jokes thin out, the audience starts leaving, and Dovaleh gets to the drive he took, at fourteen, to a funeral.

- title: Frankenstein in Baghdad
  author: Ahmed Saadawi
  authorCountry: Iraq
  otherTitles:
    ar: [فرانكشتاين في بغداد]
  year: 2013
  pages: 281
  language: en
  reach: 3
  tags: [literary, horror, magical-realism, dark, strange, medium-paced, war, translated, adult]
  places: [Iraq]
  periods: [the present day]
  subjects: [war, monsters, revenge, political satire, occupation, retelling]
  minAge: 17
  contentNotes: [violence, gore, death]
  readAlikes:
    - Frankenstein by Mary Shelley
    - The Seven Moons of Maali Almeida by Shehan Karunatilaka
    - Exit West by Mohsin Hamid
    - The Master and Margarita by Mikhail Bulgakov
    - At Night All Blood Is Black by David Diop
  blurb: A Baghdad junk dealer stitches the leavings of car bombs into one corpse, so that somebody can have a proper burial. It walks off to avenge each of its parts. As they drop away it needs replacements, and gets less fussy.

- title: Woman at Point Zero
  author: Nawal El Saadawi
  authorCountry: Egypt
  otherTitles:
    ar: [امرأة عند نقطة الصفر]
    es: [Mujer en punto cero]
  year: 1975
  pages: 128
  language: en
  reach: 3
  tags: [literary, classics, dark, sad, fast-paced, feminism, translated, adult]
  places: [Egypt]
  subjects: [sexism, sex work, female rage, prison, based on a true story, abuse]
  minAge: 17
  contentNotes: [sexual-violence, child-abuse, domestic-abuse, violence]
  readAlikes:
    - 10 Minutes 38 Seconds in This Strange World by Elif Shafak
    - A Thousand Splendid Suns by Khaled Hosseini
    - The Color Purple by Alice Walker
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
    - Heart Lamp by Banu Mushtaq
  blurb: Firdaus is to be hanged in Cairo for killing a pimp and refuses to appeal. On her last day she tells a psychiatrist about her father, uncle, husband and employers, and why prostitution was the nearest she came to freedom.

- title: The Hour of the Star
  author: Clarice Lispector
  authorCountry: Brazil
  otherTitles:
    pt: [A Hora da Estrela]
    es: [La hora de la estrella]
    fr: [L'Heure de l'étoile]
    it: [L'ora della stella]
  year: 1977
  pages: 96
  language: en
  reach: 3
  tags: [literary, classics, sad, strange, medium-paced, class, translated, adult]
  places: [Brazil]
  subjects: [poverty, metafiction, loneliness, existentialism, novella, writers]
  minAge: 15
  contentNotes: [death, child-abuse]
  readAlikes:
    - The Stranger by Albert Camus
    - Pedro Páramo by Juan Rulfo
    - Convenience Store Woman by Sayaka Murata
    - The Metamorphosis by Franz Kafka
    - The Vegetarian by Han Kang
  blurb: Macabéa is an underfed typist in Rio who likes Coca-Cola and does not know that she is unhappy. The man who is writing her can hardly bear it, and keeps putting off the story, and her visit to the fortune teller.

- title: The Feast of the Goat
  author: Mario Vargas Llosa
  authorCountry: Peru
  otherTitles:
    es: [La fiesta del Chivo]
    fr: [La Fête au Bouc]
    de: [Das Fest des Ziegenbocks]
  year: 2000
  pages: 404
  language: en
  reach: 3
  tags: [literary, historical-fiction, dark, tense, medium-paced, translated, adult]
  places: [Dominican Republic]
  periods: [the 1960s, the 1990s]
  subjects: [dictatorship, real historical figures, power, assassins, fathers and daughters, trauma]
  minAge: 18
  contentNotes: [torture, sexual-violence, child-abuse, violence]
  readAlikes:
    - The Brief Wondrous Life of Oscar Wao by Junot Díaz
    - In the Time of the Butterflies by Julia Alvarez
    - The House of the Spirits by Isabel Allende
    - HHhH by Laurent Binet
    - Human Acts by Han Kang
  blurb: On a May day in 1961, the dictator Trujillo humiliates his ministers while men wait with guns on the coast road. Thirty-five years later, a senator's daughter returns to tell her family why she left at fourteen.

- title: Kiss of the Spider Woman
  author: Manuel Puig
  authorCountry: Argentina
  otherTitles:
    es: [El beso de la mujer araña]
    fr: [Le Baiser de la femme araignée]
    de: [Der Kuss der Spinnenfrau]
  year: 1976
  pages: 281
  language: en
  reach: 3
  tags: [literary, classics, emotional, sad, medium-paced, lgbtq, translated, adult]
  places: [Buenos Aires]
  periods: [the 1970s]
  subjects: [prison, film and television, unlikely friendship, storytelling, LGBTQ lives, betrayal]
  minAge: 17
  heat: closed-door
  contentNotes: [torture, homophobia, death]
  readAlikes:
    - Giovanni's Room by James Baldwin
    - Swimming in the Dark by Tomasz Jedrowski
    - The Unbearable Lightness of Being by Milan Kundera
    - The House of the Spirits by Isabel Allende
    - The Feast of the Goat by Mario Vargas Llosa
  blurb: Molina, a gay window dresser, shares a cell with Valentín, a Marxist, and passes the nights retelling old films. Valentín disapproves of the politics and begs to know what happens next. The warden is also waiting to hear something.

- title: Elena Knows
  author: Claudia Piñeiro
  authorCountry: Argentina
  otherTitles:
    es: [Elena sabe]
  year: 2007
  pages: 143
  language: en
  reach: 3
  tags: [literary, mystery, sad, dark, medium-paced, feminism, family, translated, adult]
  places: [Buenos Aires]
  subjects: [chronic illness, mothers and daughters, caring for a parent, a single day, grief, women's lives]
  minAge: 16
  contentNotes: [suicide, serious-illness, sexual-violence]
  readAlikes:
    - Drive Your Plow Over the Bones of the Dead by Olga Tokarczuk
    - Still Born by Guadalupe Nettel
    - Fever Dream by Samanta Schweblin
    - Happening by Annie Ernaux
    - Death in Her Hands by Ottessa Moshfegh
  blurb: Rita was found hanged in the church belfry on a rainy day, and her mother knows she never went near the church in rain. Elena, who has Parkinson's, crosses Buenos Aires between one pill and the next to call in an old debt.

- title: Little Eyes
  author: Samanta Schweblin
  authorCountry: Argentina
  otherTitles:
    es: [Kentukis]
    de: [Hundert Augen]
  year: 2018
  pages: 256
  language: en
  reach: 2
  tags: [literary, science-fiction, dark, strange, medium-paced, translated, adult]
  periods: [the present day]
  subjects: [surveillance, technology, loneliness, multiple viewpoints, the internet, obsession]
  minAge: 17
  contentNotes: [child-abuse, sexual-violence, violence, animal-death]
  readAlikes:
    - The Candy House by Jennifer Egan
    - Klara and the Sun by Kazuo Ishiguro
    - The Dream Hotel by Laila Lalami
    - Cursed Bunny by Bora Chung
    - No One Is Talking About This by Patricia Lockwood
  blurb: The new craze is a plush animal on wheels, with a camera behind its eyes and a random stranger somewhere in the world at the controls. Some people choose to keep one, and some to be one. It seldom stays cute.

- title: To Live
  author: Yu Hua
  authorCountry: China
  otherTitles:
    zh: [活着]
    es: [¡Vivir!]
    fr: [Vivre !]
    de: [Leben!]
  year: 1993
  pages: 250
  language: en
  reach: 3
  tags: [literary, historical-fiction, sad, emotional, medium-paced, family, grief, translated, adult]
  places: [China]
  periods: [the 20th century]
  subjects: [a whole life, poverty, the Cultural Revolution, rural life, resilience, grief]
  minAge: 15
  contentNotes: [child-death, death, violence, suicide]
  readAlikes:
    - The Good Earth by Pearl S. Buck
    - Pachinko by Min Jin Lee
    - The Mountains Sing by Nguyễn Phan Quế Mai
    - A Fine Balance by Rohinton Mistry
    - A Whole Life by Robert Seethaler
  blurb: Fugui gambles away the family land, which saves him from being shot as a landlord. Civil war, famine and the Cultural Revolution then take nearly everything else. He tells it cheerfully enough, while ploughing with an old ox.

- title: A Heart So White
  author: Javier Marías
  authorCountry: Spain
  otherTitles:
    es: [Corazón tan blanco]
    fr: [Un cœur si blanc]
    de: [Mein Herz so weiß]
  year: 1992
  pages: 279
  language: en
  reach: 2
  tags: [literary, reflective, challenging, slow-paced, marriage, translated, adult]
  places: [Madrid]
  subjects: [family secrets, marriage, translation, fathers and sons, guilt, language]
  prizes: [Dublin Literary Award 1997]
  minAge: 16
  contentNotes: [suicide, violence, death]
  readAlikes:
    - Intimacies by Katie Kitamura
    - The Sense of an Ending by Julian Barnes
    - Austerlitz by W.G. Sebald
    - The Unbearable Lightness of Being by Milan Kundera
    - Outline by Rachel Cusk
  blurb: Just back from her honeymoon, a young woman leaves the lunch table and shoots herself. Her widower married her sister, and their son Juan, an interpreter and himself newly wed, has always taken care not to find out why.

- title: By Night in Chile
  author: Roberto Bolaño
  authorCountry: Chile
  otherTitles:
    es: [Nocturno de Chile]
  year: 2000
  pages: 130
  language: en
  reach: 2
  tags: [literary, dark, challenging, medium-paced, books, translated, adult]
  places: [Chile]
  periods: [the 20th century]
  subjects: [dictatorship, guilt, clergy, writers, unreliable narrator, novella]
  minAge: 16
  contentNotes: [torture, death]
  readAlikes:
    - The Feast of the Goat by Mario Vargas Llosa
    - An Artist of the Floating World by Kazuo Ishiguro
    - Pedro Páramo by Juan Rulfo
    - When We Cease to Understand the World by Benjamín Labatut
    - The House of the Spirits by Isabel Allende
  blurb: Father Urrutia, priest and eminent literary critic, is dying and wishes to clear up a few slanders. It is true that he gave Pinochet lessons in Marxism, and attended certain soirées. He never went down to the basement.

- title: Of Love and Shadows
  author: Isabel Allende
  authorCountry: Chile
  otherTitles:
    es: [De amor y de sombra]
    fr: [D'amour et d'ombre]
    de: [Von Liebe und Schatten]
    it: [D'amore e ombra]
  year: 1984
  pages: 304
  language: en
  reach: 3
  tags: [literary, historical-fiction, emotional, tense, medium-paced, translated, adult]
  places: [South America]
  periods: [the 1970s]
  subjects: [dictatorship, journalists, love, missing persons, courage, exile]
  minAge: 16
  heat: open-door
  contentNotes: [violence, torture, sexual-violence, death, suicide]
  readAlikes:
    - In the Time of the Butterflies by Julia Alvarez
    - The Feast of the Goat by Mario Vargas Llosa
    - Kiss of the Spider Woman by Manuel Puig
    - Like Water for Chocolate by Laura Esquivel
    - A Long Petal of the Sea by Isabel Allende
  blurb: Irene, a well-bred magazine writer engaged to an army captain, takes a photographer to see a peasant girl said to work miracles. Soldiers take the girl away. The search for her ends at a disused mine, and makes the pair lovers and targets.

- title: Before We Forget Kindness
  author: Toshikazu Kawaguchi
  authorCountry: Japan
  otherTitles:
    ja: [やさしさを忘れぬうちに]
  year: 2023
  pages: 224
  language: en
  series: Before the Coffee Gets Cold
  position: 5
  reach: 3
  tags: [magical-realism, contemporary, emotional, cosy, medium-paced, time-travel, grief, translated, adult]
  places: [Tokyo]
  periods: [the present day]
  subjects: [time travel, cafés, grief, linked stories, forgiveness]
  minAge: 13
  heat: none
  contentNotes: [death]
  readAlikes:
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - The Kamogawa Food Detectives by Hisashi Kashiwai
    - The Full Moon Coffee Shop by Mai Mochizuki
    - The Lantern of Lost Memories by Sanaka Hiiragi
    - The Midnight Library by Matt Haig
  blurb: Four more customers take the seat at Funiculi Funicula, among them a boy who cried when his parents divorced, a widow with a baby to name and a father who would not bless his daughter's marriage. The coffee cools as fast as ever.

- title: The Second Chance Convenience Store
  author: Kim Ho-yeon
  authorCountry: South Korea
  otherTitles:
    ko: [불편한 편의점]
  year: 2021
  pages: 208
  language: en
  reach: 3
  tags: [contemporary, cosy, hopeful, medium-paced, friendship, translated, adult]
  places: [Seoul]
  periods: [the present day]
  subjects: [kindness, homelessness, community, starting over, amnesia, linked stories]
  minAge: 14
  contentNotes: [addiction, death]
  readAlikes:
    - Welcome to the Hyunam-dong Bookshop by Hwang Bo-reum
    - What You Are Looking For Is in the Library by Michiko Aoyama
    - Marigold Mind Laundry by Jungeun Yun
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
    - Convenience Store Woman by Sayaka Murata
  blurb: A homeless man at Seoul Station returns a retired teacher's purse, and she gives him the night shift in her ailing shop. He cannot remember his own past, but proves oddly good at sorting out the customers' present.

- title: The Goodbye Cat
  author: Hiro Arikawa
  authorCountry: Japan
  otherTitles:
    ja: [みとりねこ]
  year: 2021
  pages: 288
  language: en
  reach: 3
  tags: [contemporary, short-stories, emotional, cosy, medium-paced, animals, family, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [cats, grief, animal narrator, family, fatherhood]
  minAge: 13
  contentNotes: [animal-death, death, serious-illness]
  readAlikes:
    - The Travelling Cat Chronicles by Hiro Arikawa
    - The Guest Cat by Takashi Hiraide
    - We'll Prescribe You a Cat by Syou Ishida
    - If Cats Disappeared from the World by Genki Kawamura
    - A Dog's Purpose by W. Bruce Cameron
  blurb: Seven stories of Japanese households and the cats who supervise them. An elderly tom practises his paw print in the hope of outliving his boy, and a hopeless new father learns childcare from an abandoned kitten.

- title: The Lantern of Lost Memories
  author: Sanaka Hiiragi
  authorCountry: Japan
  otherTitles:
    ja: [人生写真館の奇跡]
  year: 2019
  pages: 208
  language: en
  reach: 2
  tags: [magical-realism, emotional, reflective, medium-paced, grief, translated, adult]
  places: [the afterlife, Japan]
  subjects: [life after death, photography, memory, linked stories, kindness]
  minAge: 14
  contentNotes: [death, child-abuse, violence]
  readAlikes:
    - Before the Coffee Gets Cold by Toshikazu Kawaguchi
    - The Five People You Meet in Heaven by Mitch Albom
    - The Midnight Library by Matt Haig
    - If Cats Disappeared from the World by Genki Kawamura
    - The Dallergut Dream Department Store by Miye Lee
  blurb: In Mr Hirasaka's photo studio, the newly dead choose one picture for each year they lived and may go back to retake a faded one. His visitors are an old nursery teacher, a yakuza and a child. He has no memories of his own.

- title: The Rainfall Market
  author: You Yeong-Gwang
  authorCountry: South Korea
  year: 2023
  pages: 224
  language: en
  reach: 2
  tags: [magical-realism, fantasy, cosy, hopeful, fast-paced, magic, translated, adult]
  places: [South Korea]
  subjects: [wishes, hidden magical world, happiness, cats, self-discovery, East Asian mythology]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Dallergut Dream Department Store by Miye Lee
    - The Midnight Library by Matt Haig
    - Marigold Mind Laundry by Jungeun Yun
    - The Cat Who Saved Books by Sosuke Natsukawa
    - Lonely Castle in the Mirror by Mizuki Tsujimura
  blurb: Serin, a poor and lonely schoolgirl, wins a ticket to a market run by goblins that opens only in the rainy season. With a cat for a guide she may shop for a better life, provided she chooses one before the rain stops.

- title: Idol, Burning
  author: Rin Usami
  authorCountry: Japan
  otherTitles:
    ja: [推し、燃ゆ]
  year: 2020
  pages: 144
  language: en
  reach: 2
  tags: [literary, contemporary, sad, reflective, medium-paced, mental-health, coming-of-age, music, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [obsession, fame, social media, alienation, pop culture, novella]
  prizes: [Akutagawa Prize 2020]
  minAge: 15
  contentNotes: [eating-disorder, death]
  readAlikes:
    - Convenience Store Woman by Sayaka Murata
    - Heaven by Mieko Kawakami
    - Hunchback by Saou Ichikawa
    - Diary of a Void by Emi Yagi
    - Kim Jiyoung, Born 1982 by Cho Nam-Joo
  blurb: Akari cannot manage school, her job or her family, but keeps immaculate records of everything said by one member of a pop group. Then he is reported to have punched a fan, and the thing holding her upright begins to give.

- title: The Director
  author: Daniel Kehlmann
  authorCountry: Germany
  otherTitles:
    de: [Lichtspiel]
  year: 2023
  pages: 352
  language: en
  reach: 3
  tags: [literary, historical-fiction, dark, tense, medium-paced, art, war, translated, adult]
  places: [Austria, Germany]
  periods: [the 1930s, the Second World War]
  subjects: [film and television, Nazi Germany, real historical figures, propaganda, guilt, ambition]
  minAge: 16
  contentNotes: [violence, death, racism]
  readAlikes:
    - HHhH by Laurent Binet
    - The Maniac by Benjamín Labatut
    - An Artist of the Floating World by Kazuo Ishiguro
    - The Remains of the Day by Kazuo Ishiguro
    - The Magician by Colm Tóibín
  blurb: Having flopped in Hollywood, the director G.W. Pabst goes home to Austria to see his ailing mother and is caught there by the war. Goebbels offers him every facility. Pabst tells himself that he is only making films.

- title: Woodworm
  author: Layla Martínez
  authorCountry: Spain
  otherTitles:
    es: [Carcoma]
  year: 2021
  pages: 144
  language: en
  reach: 2
  tags: [horror, gothic, literary, dark, atmospheric, medium-paced, ghosts, class, feminism, translated, adult]
  places: [Spain]
  subjects: [haunted house, revenge, female rage, social class, grandparents, novella]
  minAge: 16
  contentNotes: [violence, domestic-abuse, child-death, scary, sexual-violence]
  readAlikes:
    - We Have Always Lived in the Castle by Shirley Jackson
    - Hurricane Season by Fernanda Melchor
    - Fever Dream by Samanta Schweblin
    - Things We Lost in the Fire by Mariana Enríquez
    - Mexican Gothic by Silvia Moreno-Garcia
  blurb: A grandmother and granddaughter share a house in rural Spain with shadows under the beds and saints in the kitchen. The son of the local gentry has vanished while in the girl's care, and the two take turns explaining, each calling the other a liar.

- title: Boulder
  author: Eva Baltasar
  authorCountry: Spain
  year: 2020
  pages: 112
  language: en
  reach: 2
  tags: [literary, reflective, dark, medium-paced, lgbtq, translated, adult]
  places: [Iceland, Chile]
  periods: [the present day]
  subjects: [sapphic love, motherhood, sex and desire, lyrical prose, novella, inner life]
  minAge: 18
  heat: open-door
  contentNotes: []
  readAlikes:
    - Still Born by Guadalupe Nettel
    - Simple Passion by Annie Ernaux
    - Our Wives Under the Sea by Julia Armfield
    - Breasts and Eggs by Mieko Kawakami
    - The Lost Daughter by Elena Ferrante
  blurb: A ship's cook who likes being alone falls for a woman on the Chilean coast and follows her to Reykjavik. Years later Samsa wants a baby; Boulder does not, fails to say so, and finds herself living on the edge of a family.

- title: The Most Secret Memory of Men
  author: Mohamed Mbougar Sarr
  authorCountry: Senegal
  otherTitles:
    fr: [La plus secrète mémoire des hommes]
    es: [La más recóndita memoria de los hombres]
    de: [Die geheimste Erinnerung der Menschen]
  year: 2021
  pages: 496
  language: en
  reach: 2
  tags: [literary, mystery, challenging, reflective, slow-paced, books, race, translated, adult]
  places: [Paris, Senegal]
  subjects: [writers, colonialism, obsession, story within a story, exile, books and reading]
  prizes: [Prix Goncourt 2021]
  minAge: 17
  contentNotes: [racism, suicide, violence, death]
  readAlikes:
    - The Savage Detectives by Roberto Bolaño
    - 2666 by Roberto Bolaño
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - Possession by A.S. Byatt
    - Erasure by Percival Everett
  blurb: A young Senegalese writer in Paris is handed a lost novel of 1938, whose author was hailed as the Black Rimbaud, accused of plagiarism and never heard from again. The trail runs through Amsterdam and Buenos Aires and back home.

- title: The Details
  author: Ia Genberg
  authorCountry: Sweden
  otherTitles:
    sv: [Detaljerna]
  year: 2022
  pages: 144
  language: en
  reach: 2
  tags: [literary, reflective, slow-paced, lgbtq, friendship, translated, adult]
  places: [Stockholm]
  periods: [the 1990s]
  subjects: [memory, friendship, bisexuality, books and reading, inner life, novella]
  minAge: 16
  contentNotes: [sexual-violence]
  readAlikes:
    - Outline by Rachel Cusk
    - The Years by Annie Ernaux
    - Cold Enough for Snow by Jessica Au
    - Whereabouts by Jhumpa Lahiri
    - Perfection by Vincenzo Latronico
  blurb: In bed with a fever, a woman opens a Paul Auster novel and finds an old girlfriend's inscription. She goes on to recall four people who once filled her life, mostly in the Stockholm of the 1990s, when it was still possible to lose touch.

- title: Watching Over Her
  author: Jean-Baptiste Andrea
  authorCountry: France
  otherTitles:
    fr: [Veiller sur elle]
    es: [Cuidar de ella]
    it: [Vegliare su di lei]
  year: 2023
  pages: 400
  language: en
  reach: 3
  tags: [historical-fiction, literary, emotional, atmospheric, medium-paced, art, friendship, class, translated, adult]
  places: [Italy]
  periods: [the 20th century]
  subjects: [the arts, lifelong friends, fascism, a whole life, aristocracy, disability]
  prizes: [Prix Goncourt 2023]
  minAge: 15
  heat: closed-door
  contentNotes: [death, violence, addiction]
  readAlikes:
    - The Agony and the Ecstasy by Irving Stone
    - Still Life by Sarah Winman
    - My Brilliant Friend by Elena Ferrante
    - A Gentleman in Moscow by Amor Towles
    - Fresh Water for Flowers by Valérie Perrin
  blurb: Mimo, born poor and with dwarfism, is a sculptor of genius; Viola, a marquis's daughter, wants to fly. Dying in an Italian abbey, he recalls their friendship through the Fascist years, and the statue that the Vatican keeps locked away.

- title: House of Day, House of Night
  author: Olga Tokarczuk
  authorCountry: Poland
  otherTitles:
    pl: ["Dom dzienny, dom nocny"]
  year: 1998
  pages: 304
  language: en
  reach: 2
  tags: [literary, magical-realism, strange, reflective, slow-paced, small-town, translated, adult]
  places: [Poland]
  periods: [the 20th century]
  subjects: [fragments, village life, dreams, folklore, neighbours, fungi]
  minAge: 16
  contentNotes: [suicide, death, addiction]
  readAlikes:
    - Flights by Olga Tokarczuk
    - Drive Your Plow Over the Bones of the Dead by Olga Tokarczuk
    - The Rings of Saturn by W.G. Sebald
    - North Woods by Daniel Mason
    - Invisible Cities by Italo Calvino
  blurb: "A woman settles in a Silesian hamlet that used to be German and collects what it has to offer: dreams, recipes for poisonous mushrooms, the life of a bearded female saint. Her neighbour Marta, a wigmaker, is never seen in winter."

- title: Morning and Evening
  author: Jon Fosse
  authorCountry: Norway
  otherTitles:
    no: [Morgon og kveld]
  year: 2000
  pages: 104
  language: en
  reach: 2
  tags: [literary, reflective, atmospheric, slow-paced, grief, translated, adult]
  places: [Norway]
  subjects: [death and dying, novella, stream of consciousness, old age, life after death, male friendship]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Septology by Jon Fosse
    - Tinkers by Paul Harding
    - A Whole Life by Robert Seethaler
    - The Death of Ivan Ilyich by Leo Tolstoy
    - Gilead by Marilynne Robinson
  blurb: A boy is born to a fisherman and named Johannes. Many years later an old man of that name wakes feeling unusually light, has his coffee and cigarette, and goes down to the shore, where his friend Peter badly needs a haircut.

- title: A Shining
  author: Jon Fosse
  authorCountry: Norway
  otherTitles:
    no: [Kvitleik]
  year: 2023
  pages: 48
  language: en
  reach: 2
  tags: [literary, strange, atmospheric, slow-paced, translated, adult]
  subjects: [forest, novella, stream of consciousness, mortality, spirituality, loneliness]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Septology by Jon Fosse
    - The White Book by Han Kang
    - Waiting for Godot by Samuel Beckett
    - Pedro Páramo by Juan Rulfo
  blurb: Out of boredom a man drives left and right by turns until his car sticks on a forest track. It is getting dark and starting to snow, so he walks into the trees. Something white and luminous is coming towards him.

- title: The Melancholy of Resistance
  author: László Krasznahorkai
  authorCountry: Hungary
  otherTitles:
    hu: [Az ellenállás melankóliája]
  year: 1989
  pages: 314
  language: en
  reach: 2
  tags: [literary, dark, challenging, slow-paced, small-town, translated, adult]
  places: [Hungary]
  subjects: [allegory, circus, power, small town, dark comedy, experimental form]
  minAge: 17
  contentNotes: [violence, sexual-violence, death]
  readAlikes:
    - Satantango by László Krasznahorkai
    - The Castle by Franz Kafka
    - Blindness by José Saramago
    - 2666 by Roberto Bolaño
    - The Tin Drum by Günter Grass
  blurb: A circus brings a huge dead whale to a freezing town where the rubbish is no longer collected. Silent men gather in the square. A stargazing postman is enchanted, and the formidable Mrs Eszter sees a chance to tidy things up.

- title: The Morning Star
  author: Karl Ove Knausgaard
  authorCountry: Norway
  otherTitles:
    no: [Morgenstjernen]
  year: 2020
  pages: 666
  language: en
  reach: 2
  tags: [literary, strange, atmospheric, slow-paced, family, translated, adult]
  places: [Norway]
  periods: [the present day]
  subjects: [multiple viewpoints, mortality, faith and doubt, life after death, troubled marriage, summer]
  minAge: 17
  contentNotes: [death, gore, animal-death, addiction, suicide]
  readAlikes:
    - "My Struggle: Book 1 by Karl Ove Knausgaard"
    - Septology by Jon Fosse
    - The Anomaly by Hervé Le Tellier
    - 2666 by Roberto Bolaño
    - 1Q84 by Haruki Murakami
  blurb: In a hot August, a huge new star rises over Bergen. A priest, a nurse, a drunken journalist and others carry on with their troubles while crabs swarm across the roads and the dead become less reliably so.

- title: On the Calculation of Volume III
  author: Solvej Balle
  authorCountry: Denmark
  otherTitles:
    da: [Om udregning af rumfang III]
  year: 2021
  pages: 176
  language: en
  series: On the Calculation of Volume
  position: 3
  reach: 2
  tags: [literary, science-fiction, reflective, strange, slow-paced, time-travel, translated, adult]
  places: [Germany]
  subjects: [time loop, diary, loneliness, friendship, ethics, the nature of reality]
  minAge: 15
  contentNotes: []
  readAlikes:
    - I Who Have Never Known Men by Jacqueline Harpman
    - The Wall by Marlen Haushofer
    - Orbital by Samantha Harvey
    - The Employees by Olga Ravn
    - Time Shelter by Georgi Gospodinov
  blurb: After more than a thousand eighteenths of November, Tara Selter has met someone who remembers yesterday too. Company brings relief, and also disagreement about what people with one day at their disposal ought to be doing with it.

- title: The End of Days
  author: Jenny Erpenbeck
  authorCountry: Germany
  otherTitles:
    de: [Aller Tage Abend]
  year: 2012
  pages: 240
  language: en
  reach: 2
  tags: [literary, historical-fiction, sad, reflective, slow-paced, family, grief, translated, adult]
  places: [Vienna, Moscow, Berlin]
  periods: [the 20th century]
  subjects: [fate, a whole life, mortality, communism, Jewish life, experimental form]
  minAge: 16
  contentNotes: [child-death, suicide, death, racism]
  readAlikes:
    - Life After Life by Kate Atkinson
    - Austerlitz by W.G. Sebald
    - Kairos by Jenny Erpenbeck
    - 4 3 2 1 by Paul Auster
    - The Eighth Life by Nino Haratischwili
  blurb: A baby dies in Habsburg Galicia; but with a handful of snow she might have lived, to die in hungry Vienna, or Stalin's camps, or East Berlin. One woman is given five deaths, and between them most of a century.

- title: Visitation
  author: Jenny Erpenbeck
  authorCountry: Germany
  otherTitles:
    de: [Heimsuchung]
  year: 2008
  pages: 160
  language: en
  reach: 2
  tags: [literary, historical-fiction, sad, atmospheric, slow-paced, war, translated, adult]
  places: [Germany]
  periods: [the 20th century]
  subjects: [linked stories, exile, the Holocaust, gardening, memory, spare prose]
  minAge: 17
  contentNotes: [sexual-violence, child-death, suicide, racism]
  readAlikes:
    - North Woods by Daniel Mason
    - The Safekeep by Yael van der Wouden
    - Austerlitz by W.G. Sebald
    - Kairos by Jenny Erpenbeck
    - To the Lighthouse by Virginia Woolf
  blurb: A house on a Brandenburg lake passes through the century, from an architect who profits by his Jewish neighbours' ruin to the Red Army and a writer back from Moscow. Each believes it is home. The gardener goes on watering.

- title: Tyll
  author: Daniel Kehlmann
  authorCountry: Germany
  otherTitles:
    de: [Tyll]
  year: 2017
  pages: 352
  language: en
  reach: 3
  tags: [historical-fiction, literary, dark, funny, medium-paced, war, translated, adult]
  places: [Germany]
  periods: [the 17th century]
  subjects: [picaresque, war, folklore, rogue, real historical figures, witch trials]
  minAge: 16
  contentNotes: [violence, torture, animal-death, death]
  readAlikes:
    - The Director by Daniel Kehlmann
    - The Books of Jacob by Olga Tokarczuk
    - The Tin Drum by Günter Grass
    - Perfume by Patrick Süskind
    - Lapvona by Ottessa Moshfegh
  blurb: When Jesuits try his father for witchcraft, a miller's boy takes to the road with the baker's daughter. As a tightrope walker and fool he dances through the Thirty Years' War, insulting an exiled king and declining to die.

- title: Measuring the World
  author: Daniel Kehlmann
  authorCountry: Germany
  otherTitles:
    de: [Die Vermessung der Welt]
    es: [La medición del mundo]
    fr: [Les Arpenteurs du monde]
  year: 2005
  pages: 272
  language: en
  reach: 3
  tags: [historical-fiction, literary, funny, reflective, medium-paced, translated, adult]
  places: [Germany, South America]
  periods: [the 19th century]
  subjects: [scientists, exploration, mathematics, genius, real historical figures, history of science]
  minAge: 15
  contentNotes: [death, animal-death]
  readAlikes:
    - When We Cease to Understand the World by Benjamín Labatut
    - The Signature of All Things by Elizabeth Gilbert
    - The Maniac by Benjamín Labatut
    - The Director by Daniel Kehlmann
    - Candide by Voltaire
  blurb: Humboldt goes up the Orinoco, tastes poison and counts the lice on people's heads. Gauss proves that space is curved and would rather not get out of bed. In 1828 the two old men meet in Berlin, each sure the other has missed the point.

- title: The Wall
  author: Marlen Haushofer
  authorCountry: Austria
  otherTitles:
    de: [Die Wand]
    fr: [Le Mur invisible]
  year: 1963
  pages: 240
  language: en
  reach: 3
  tags: [literary, post-apocalyptic, classics, reflective, atmospheric, slow-paced, survival, animals, translated, adult]
  places: [Austria]
  subjects: [survival, loneliness, animals, mountains, women's lives, the end of the world]
  minAge: 15
  contentNotes: [animal-death, violence, death]
  readAlikes:
    - I Who Have Never Known Men by Jacqueline Harpman
    - On the Calculation of Volume I by Solvej Balle
    - The Vaster Wilds by Lauren Groff
    - Robinson Crusoe by Daniel Defoe
    - Drive Your Plow Over the Bones of the Dead by Olga Tokarczuk
  blurb: A widow wakes in an Alpine hunting lodge to find an invisible wall across the valley and everything beyond it dead. She has a dog, a cow, a cat and some potatoes, and there is the hay to get in.

- title: Will and Testament
  author: Vigdis Hjorth
  authorCountry: Norway
  otherTitles:
    no: [Arv og miljø]
  year: 2016
  pages: 336
  language: en
  reach: 2
  tags: [literary, dark, tense, medium-paced, family, translated, adult]
  places: [Norway]
  periods: [the present day]
  subjects: [inheritance, family secrets, abuse, trauma, siblings, mothers and daughters]
  minAge: 17
  contentNotes: [child-abuse, sexual-violence, suicide, addiction]
  readAlikes:
    - "My Struggle: Book 1 by Karl Ove Knausgaard"
    - The Gathering by Anne Enright
    - A Thousand Acres by Jane Smiley
    - The Days of Abandonment by Elena Ferrante
    - My Phantoms by Gwendoline Riley
  blurb: Two summer cabins are to go to the younger daughters, and Bergljot, who left the family over twenty years ago, is drawn into the row. She does not want a cabin. She wants one of them to say they believe what her father did.

- title: Is Mother Dead
  author: Vigdis Hjorth
  authorCountry: Norway
  otherTitles:
    no: [Er mor død]
  year: 2020
  pages: 352
  language: en
  reach: 2
  tags: [literary, tense, reflective, slow-paced, family, translated, adult]
  places: [Oslo]
  periods: [the present day]
  subjects: [mothers and daughters, obsession, stalking, homecoming, painting, memory]
  minAge: 16
  contentNotes: [self-harm, death]
  readAlikes:
    - Burnt Sugar by Avni Doshi
    - The Lost Daughter by Elena Ferrante
    - My Phantoms by Gwendoline Riley
    - Hot Milk by Deborah Levy
    - Elena Knows by Claudia Piñeiro
  blurb: After thirty years abroad, a painter whose pictures mortified her family returns to Oslo and rings her mother, who does not pick up. Soon she is parked outside the flat, following her to church and going through her rubbish.

- title: Paradais
  author: Fernanda Melchor
  authorCountry: Mexico
  otherTitles:
    es: [Páradais]
  year: 2021
  pages: 128
  language: en
  reach: 2
  tags: [literary, crime, dark, tense, fast-paced, class, translated, adult]
  places: [Mexico]
  periods: [the present day]
  subjects: [masculinity, inequality, obsession, novella, alcoholism, crime]
  minAge: 18
  contentNotes: [sexual-violence, violence, addiction, death]
  readAlikes:
    - Hurricane Season by Fernanda Melchor
    - The White Tiger by Aravind Adiga
    - The Perfect Nanny by Leïla Slimani
    - Things We Lost in the Fire by Mariana Enríquez
    - Child of God by Cormac McCarthy
  blurb: Polo, teenage gardener at a gated estate, drinks every night with a resident's grandson whom he despises, because the boy pays. Franco is fixated on the married woman next door and has a plan. Polo will say it was all Franco's fault.

- title: The Factory
  author: Hiroko Oyamada
  authorCountry: Japan
  otherTitles:
    ja: [工場]
  year: 2013
  pages: 116
  language: en
  reach: 2
  tags: [literary, satire, strange, medium-paced, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [work, surrealism, alienation, novella, office life, capitalism]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Convenience Store Woman by Sayaka Murata
    - There's No Such Thing as an Easy Job by Kikuko Tsumura
    - The Employees by Olga Ravn
    - The Castle by Franz Kafka
    - Severance by Ling Ma
  blurb: "Three people are hired by a factory the size of a city: one to shred paper, one to proofread it and one to study moss. Nobody can say what the place makes. Years slip by, and the black birds on the river multiply."

- title: The Hole
  author: Hiroko Oyamada
  authorCountry: Japan
  otherTitles:
    ja: [穴]
  year: 2014
  pages: 92
  language: en
  reach: 2
  tags: [literary, magical-realism, strange, atmospheric, slow-paced, marriage, translated, adult]
  places: [Japan]
  periods: [the present day]
  subjects: [surrealism, rural life, alienation, novella, summer, women's lives]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Diary of a Void by Emi Yagi
    - Convenience Store Woman by Sayaka Murata
    - The Vegetarian by Han Kang
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - The Memory Police by Yoko Ogawa
  blurb: Asa gives up her job and moves next door to her in-laws in the country, where there is nothing to do but listen to cicadas. On an errand she follows an unidentifiable animal and falls into a hole that is exactly her size.

- title: The Nakano Thrift Shop
  author: Hiromi Kawakami
  authorCountry: Japan
  otherTitles:
    ja: [古道具 中野商店]
  year: 2005
  pages: 260
  language: en
  reach: 2
  tags: [literary, contemporary, lighthearted, reflective, slow-paced, friendship, translated, adult]
  places: [Tokyo]
  subjects: [slice of life, love, work, loneliness, found family, life in your twenties]
  minAge: 16
  heat: closed-door
  contentNotes: []
  readAlikes:
    - Strange Weather in Tokyo by Hiromi Kawakami
    - Kitchen by Banana Yoshimoto
    - Days at the Morisaki Bookshop by Satoshi Yagisawa
    - Convenience Store Woman by Sayaka Murata
    - All the Lovers in the Night by Mieko Kawakami
  blurb: Hitomi minds the till in a Tokyo junk shop whose owner says he is off to the bank when he means his mistress. Among the ashtrays and paperweights she conducts a barely detectable romance with the silent delivery driver.

- title: Under the Eye of the Big Bird
  author: Hiromi Kawakami
  authorCountry: Japan
  otherTitles:
    ja: [大きな鳥にさらわれないよう]
  year: 2016
  pages: 288
  language: en
  reach: 2
  tags: [science-fiction, literary, strange, reflective, slow-paced, artificial-intelligence, translated, adult]
  periods: [the far future]
  subjects: [extinction, clones, linked stories, evolution, artificial intelligence, what makes us human]
  minAge: 16
  contentNotes: [death, violence]
  readAlikes:
    - The Employees by Olga Ravn
    - Never Let Me Go by Kazuo Ishiguro
    - Vanishing World by Sayaka Murata
    - I Who Have Never Known Men by Jacqueline Harpman
  blurb: What is left of humanity lives in small, separate communities, overseen by cloned watchers and patient beings called mothers. Over thousands of years some children are made in factories and some learn to photosynthesise. It may not be enough.

- title: The Emissary
  author: Yoko Tawada
  authorCountry: Japan
  alsoKnownAs:
    - The Last Children of Tokyo by Yoko Tawada
  otherTitles:
    ja: [献灯使]
  year: 2014
  pages: 138
  language: en
  reach: 2
  tags: [literary, dystopian, strange, reflective, slow-paced, family, climate, translated, adult]
  places: [Tokyo]
  periods: [the future]
  subjects: [old age, grandparents, dystopia, language, the environment, novella]
  prizes: [National Book Award 2018]
  minAge: 14
  contentNotes: [serious-illness]
  readAlikes:
    - The Memory Police by Yoko Ogawa
    - Vanishing World by Sayaka Murata
    - Never Let Me Go by Kazuo Ishiguro
    - The Employees by Olga Ravn
    - Klara and the Sun by Kazuo Ishiguro
  blurb: In a poisoned Japan that has shut its borders and discouraged foreign words, the old cannot die and the young can barely chew. Yoshiro, well past a hundred, jogs each morning and then dresses his frail, unaccountably cheerful great-grandson.

- title: Territory of Light
  author: Yuko Tsushima
  authorCountry: Japan
  otherTitles:
    ja: [光の領分]
  year: 1979
  pages: 128
  language: en
  reach: 2
  tags: [literary, classics, reflective, sad, slow-paced, family, translated, adult]
  places: [Tokyo]
  periods: [the 1970s]
  subjects: [single parents, motherhood, divorce, loneliness, spare prose, novella]
  minAge: 16
  contentNotes: [addiction, death]
  readAlikes:
    - The Days of Abandonment by Elena Ferrante
    - Breasts and Eggs by Mieko Kawakami
    - Soldier Sailor by Claire Kilroy
    - Kitchen by Banana Yoshimoto
    - Dept. of Speculation by Jenny Offill
  blurb: Left by her husband, a young woman rents the top floor of a Tokyo office building, with red floors and windows on every side. For twelve months she brings up her small daughter there, oversleeping, drinking and not always coping.

- title: Winter in Sokcho
  author: Elisa Shua Dusapin
  authorCountry: Switzerland
  otherTitles:
    fr: [Hiver à Sokcho]
  year: 2016
  pages: 160
  language: en
  reach: 2
  tags: [literary, atmospheric, reflective, slow-paced, art, translated, adult]
  places: [South Korea]
  periods: [the present day]
  subjects: [winter, seaside, identity, body image, hotel, spare prose]
  prizes: [National Book Award 2021]
  minAge: 16
  contentNotes: [eating-disorder]
  readAlikes:
    - Cold Enough for Snow by Jessica Au
    - Greek Lessons by Han Kang
    - The Lover by Marguerite Duras
    - Snow Country by Yasunari Kawabata
    - Whereabouts by Jhumpa Lahiri
  blurb: In a frozen resort near the North Korean border, a young woman who never knew her French father works at a run-down guest house. A cartoonist from Normandy checks in. She shows him around and watches him draw; he will not eat her cooking.

- title: Die, My Love
  author: Ariana Harwicz
  authorCountry: Argentina
  otherTitles:
    es: ["Matate, amor"]
  year: 2012
  pages: 128
  language: en
  reach: 2
  tags: [literary, dark, challenging, fast-paced, mental-health, marriage, translated, adult]
  places: [France]
  subjects: [motherhood, female rage, madness, stream of consciousness, troubled marriage, sex and desire]
  minAge: 18
  heat: open-door
  contentNotes: [self-harm, animal-death, violence, suicide]
  readAlikes:
    - Nightbitch by Rachel Yoder
    - The Days of Abandonment by Elena Ferrante
    - The Yellow Wallpaper by Charlotte Perkins Gilman
    - Soldier Sailor by Claire Kilroy
    - Boulder by Eva Baltasar
  blurb: A foreigner in the French countryside lies in the long grass thinking about knives while her husband and baby wait indoors. She wants the neighbour, the stag in the woods and to go through the glass door, and she is not one to hold back.

- title: When I Sing, Mountains Dance
  author: Irene Solà
  authorCountry: Spain
  otherTitles:
    ca: [Canto jo i la muntanya balla]
    es: [Canto yo y la montaña baila]
  year: 2019
  pages: 216
  language: en
  reach: 2
  tags: [literary, magical-realism, atmospheric, strange, medium-paced, grief, family, translated, adult]
  places: [Spain]
  subjects: [mountains, non-human narrator, folklore, multiple viewpoints, village life, lyrical prose]
  minAge: 16
  contentNotes: [death, violence, animal-death]
  readAlikes:
    - Lanny by Max Porter
    - North Woods by Daniel Mason
    - Woodworm by Layla Martínez
    - The Eight Mountains by Paolo Cognetti
    - Pedro Páramo by Juan Rulfo
  blurb: High in the Pyrenees a farmer is killed by lightning, as the clouds responsible explain. The story of his widow and children is taken up by dead witches, mushrooms, a roe deer, a dog and the mountain itself.

- title: Ties
  author: Domenico Starnone
  authorCountry: Italy
  otherTitles:
    it: [Lacci]
  year: 2014
  pages: 150
  language: en
  reach: 2
  tags: [literary, tense, reflective, fast-paced, marriage, family, translated, adult]
  places: [Rome, Naples]
  subjects: [troubled marriage, infidelity, multiple viewpoints, dysfunctional family, old age, novella]
  minAge: 16
  contentNotes: [suicide]
  readAlikes:
    - The Days of Abandonment by Elena Ferrante
    - Dept. of Speculation by Jenny Offill
    - Fates and Furies by Lauren Groff
    - The Sense of an Ending by Julian Barnes
    - My Husband by Maud Ventura
  blurb: Aldo once left his wife and children for a girl of nineteen, and then came back. Decades later the couple return from the seaside to find their flat wrecked, the cat gone and her old letters lying on the floor.

- title: Homeland
  author: Fernando Aramburu
  authorCountry: Spain
  otherTitles:
    es: [Patria]
    de: [Patria]
    it: [Patria]
  year: 2016
  pages: 608
  language: en
  reach: 3
  tags: [literary, emotional, sad, medium-paced, family, grief, small-town, translated, adult]
  places: [Spain]
  subjects: [terrorism, forgiveness, family saga, female friendship, village life, multiple viewpoints]
  minAge: 16
  contentNotes: [violence, torture, death, serious-illness]
  readAlikes:
    - Milkman by Anna Burns
    - Trespasses by Louise Kennedy
    - Brotherless Night by V.V. Ganeshananthan
    - My Brilliant Friend by Elena Ferrante
    - The Eighth Life by Nino Haratischwili
  blurb: The day ETA lays down its arms, Bittori tells her murdered husband's grave that she is moving back to the village. Her presence is thought provocative, above all by Miren, once her closest friend, whose son is in prison.

- title: The Country of Others
  author: Leïla Slimani
  authorCountry: Morocco
  alsoKnownAs:
    - In the Country of Others by Leïla Slimani
  otherTitles:
    fr: [Le Pays des autres]
    es: [El país de los otros]
    de: [Das Land der Anderen]
  year: 2020
  pages: 320
  language: en
  reach: 2
  tags: [historical-fiction, literary, atmospheric, reflective, medium-paced, marriage, race, translated, adult]
  places: [Morocco]
  periods: [the 1940s, the 1950s]
  subjects: [colonialism, culture clash, marriage, farming, women's lives, family saga]
  minAge: 17
  heat: open-door
  contentNotes: [domestic-abuse, racism, violence]
  readAlikes:
    - The Poisonwood Bible by Barbara Kingsolver
    - Afterlives by Abdulrazak Gurnah
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
    - Pachinko by Min Jin Lee
    - Celestial Bodies by Jokha Alharthi
  blurb: Mathilde leaves Alsace with the Moroccan soldier she married at the Liberation, expecting adventure, and gets a stony farm outside Meknes. The settlers snub her, his people distrust him, and independence will require everyone to pick a side.

- title: Serotonin
  author: Michel Houellebecq
  authorCountry: France
  otherTitles:
    fr: [Sérotonine]
    es: [Serotonina]
    de: [Serotonin]
  year: 2019
  pages: 320
  language: en
  reach: 2
  tags: [literary, satire, dark, sad, medium-paced, mental-health, translated, adult]
  places: [Normandy, Paris]
  periods: [the present day]
  subjects: [depression, alienation, farming, midlife, antihero, social satire]
  minAge: 18
  heat: explicit
  contentNotes: [suicide, child-abuse, sexual-violence, addiction]
  readAlikes:
    - Submission by Michel Houellebecq
    - The Elementary Particles by Michel Houellebecq
    - Nausea by Jean-Paul Sartre
    - Notes from Underground by Fyodor Dostoevsky
    - Disgrace by J.M. Coetzee
  blurb: An agricultural adviser of forty-six walks out of his life with a new antidepressant that abolishes desire. Looking for a hotel that still allows smoking and the woman he lost, he reaches Normandy as its ruined dairy farmers take up arms.

- title: The Map and the Territory
  author: Michel Houellebecq
  authorCountry: France
  otherTitles:
    fr: [La Carte et le Territoire]
    es: [El mapa y el territorio]
    de: [Karte und Gebiet]
  year: 2010
  pages: 288
  language: en
  reach: 2
  tags: [literary, satire, reflective, funny, medium-paced, art, translated, adult]
  places: [France]
  periods: [the present day]
  subjects: [painting, photography, fathers and sons, metafiction, capitalism, murder]
  prizes: [Prix Goncourt 2010]
  minAge: 17
  heat: closed-door
  contentNotes: [gore, suicide, death]
  readAlikes:
    - Submission by Michel Houellebecq
    - Perfection by Vincenzo Latronico
    - White Noise by Don DeLillo
    - The Elementary Particles by Michel Houellebecq
    - Immortality by Milan Kundera
  blurb: Jed Martin becomes famous by photographing Michelin maps and rich by painting people at work, while worrying chiefly about his boiler. For a catalogue essay he approaches a smelly recluse named Michel Houellebecq. Later the police need his help.

- title: The Meursault Investigation
  author: Kamel Daoud
  authorCountry: Algeria
  otherTitles:
    fr: ["Meursault, contre-enquête"]
  year: 2013
  pages: 160
  language: en
  reach: 2
  tags: [literary, reflective, challenging, slow-paced, grief, translated, adult]
  places: [Algeria]
  periods: [the 20th century]
  subjects: [retelling, colonialism, brothers, mothers and sons, existentialism, revenge]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Stranger by Albert Camus
    - The Fall by Albert Camus
    - The Reluctant Fundamentalist by Mohsin Hamid
    - Wide Sargasso Sea by Jean Rhys
    - James by Percival Everett
  blurb: The Arab shot on a beach in Camus's famous novel had a name, Musa, and a little brother. Now old, the brother holds forth in an Oran bar about the missing body, their implacable mother and what he himself did in 1962.

- title: Small Country
  author: Gaël Faye
  authorCountry: France
  otherTitles:
    fr: [Petit Pays]
    es: [Pequeño país]
    de: [Kleines Land]
  year: 2016
  pages: 192
  language: en
  reach: 3
  tags: [literary, historical-fiction, sad, emotional, medium-paced, war, coming-of-age, translated, adult]
  places: [Africa]
  periods: [the 1990s]
  subjects: [childhood, genocide, civil war, exile, coming of age, identity]
  minAge: 16
  contentNotes: [violence, child-death, racism, death]
  readAlikes:
    - The Kite Runner by Khaled Hosseini
    - Half of a Yellow Sun by Chimamanda Ngozi Adichie
    - Brotherless Night by V.V. Ganeshananthan
    - What Is the What by Dave Eggers
    - Purple Hibiscus by Chimamanda Ngozi Adichie
  blurb: Gaby, ten, son of a French father and a Rwandan mother, steals mangoes with his gang in a comfortable cul-de-sac in Burundi. First his parents separate. Then come a coup, the news from Rwanda and the discovery that he is on a side.

- title: Crooked Plow
  author: Itamar Vieira Junior
  authorCountry: Brazil
  otherTitles:
    pt: [Torto Arado]
  year: 2019
  pages: 288
  language: en
  reach: 3
  tags: [literary, magical-realism, emotional, atmospheric, medium-paced, family, race, translated, adult]
  places: [Brazil]
  periods: [the 20th century]
  subjects: [sisters, farming, slavery, Black lives, activism, spirituality]
  minAge: 16
  contentNotes: [violence, domestic-abuse, racism, death]
  readAlikes:
    - Homegoing by Yaa Gyasi
    - The House of the Spirits by Isabel Allende
    - Sing, Unburied, Sing by Jesmyn Ward
    - The Color Purple by Alice Walker
    - Pedro Páramo by Juan Rulfo
  blurb: Two small sisters find a knife under their grandmother's bed and put it in their mouths; afterwards one must speak for both. They grow up on a Bahia plantation where, long after abolition, workers go unpaid and may build only in mud.

- title: You Dreamed of Empires
  author: Álvaro Enrigue
  authorCountry: Mexico
  otherTitles:
    es: [Tu sueño imperios han sido]
  year: 2022
  pages: 240
  language: en
  reach: 2
  tags: [historical-fiction, literary, strange, funny, medium-paced, court-intrigue, translated, adult]
  places: [Mexico City]
  periods: [the 16th century]
  subjects: [colonialism, empire, alternate history, a single day, Indigenous peoples, drugs]
  minAge: 17
  contentNotes: [violence, gore, sexual-violence]
  readAlikes:
    - Tyll by Daniel Kehlmann
    - Glorious Exploits by Ferdia Lennon
    - Ficciones by Jorge Luis Borges
    - Victory City by Salman Rushdie
    - HHhH by Laurent Binet
  blurb: In November 1519 Cortés and his captains are shown to their rooms in Tenochtitlan, unsure whether they are guests or offerings. They get lost in the corridors. Moctezuma, full of mushrooms, is mainly interested in the horses.

- title: Signs Preceding the End of the World
  author: Yuri Herrera
  authorCountry: Mexico
  otherTitles:
    es: [Señales que precederán al fin del mundo]
  year: 2009
  pages: 114
  language: en
  reach: 2
  tags: [literary, atmospheric, strange, fast-paced, migration, mythology, translated, adult]
  places: [Mexico, United States]
  subjects: [immigration, journey, language, novella, myth and legend, strong heroine]
  minAge: 15
  contentNotes: [violence, racism]
  readAlikes:
    - Pedro Páramo by Juan Rulfo
    - Lost Children Archive by Valeria Luiselli
    - Exit West by Mohsin Hamid
    - Infinite Country by Patricia Engel
    - Minor Detail by Adania Shibli
  blurb: Makina runs the village switchboard in three languages and knows how to keep quiet in all of them. Sent north to find her brother, with a note from their mother and a gangster's parcel, she crosses the river into something like the underworld.

- title: Grey Bees
  author: Andrey Kurkov
  authorCountry: Ukraine
  otherTitles:
    ru: [Серые пчёлы]
  year: 2018
  pages: 352
  language: en
  reach: 2
  tags: [literary, reflective, sad, slow-paced, war, animals, translated, adult]
  places: [Ukraine]
  periods: [the present day]
  subjects: [war, insects, neighbours, road trip, occupation, kindness]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death, racism]
  readAlikes:
    - The Beekeeper of Aleppo by Christy Lefteri
    - A Constellation of Vital Phenomena by Anthony Marra
    - Time Shelter by Georgi Gospodinov
    - Drive Your Plow Over the Bones of the Dead by Olga Tokarczuk
    - A Whole Life by Robert Seethaler
  blurb: Only two men remain in a Donbas village between the front lines, and they have disliked each other since school. In spring Sergeyich loads his six hives on a trailer to find the bees some quiet, and drives as far as occupied Crimea.

- title: Death and the Penguin
  author: Andrey Kurkov
  authorCountry: Ukraine
  otherTitles:
    ru: [Смерть постороннего]
    de: [Picknick auf dem Eis]
    fr: [Le Pingouin]
  year: 1996
  pages: 228
  language: en
  reach: 3
  tags: [literary, satire, crime, dark, funny, medium-paced, animals, translated, adult]
  places: [Ukraine]
  periods: [the 1990s]
  subjects: [dark comedy, organised crime, writers, birds, loneliness, corruption]
  minAge: 15
  heat: closed-door
  contentNotes: [death, violence]
  readAlikes:
    - The Master and Margarita by Mikhail Bulgakov
    - Drive Your Plow Over the Bones of the Dead by Olga Tokarczuk
    - A Wild Sheep Chase by Haruki Murakami
    - The Trial by Franz Kafka
    - Time Shelter by Georgi Gospodinov
  blurb: Viktor shares a Kyiv flat with a depressed penguin that the zoo could not afford to feed. A newspaper hires him to write advance obituaries of prominent people, and he longs to see his work in print. Soon he does, rather often.

- title: Solenoid
  author: Mircea Cărtărescu
  authorCountry: Romania
  otherTitles:
    ro: [Solenoid]
    es: [Solenoide]
  year: 2015
  pages: 672
  language: en
  reach: 2
  tags: [literary, magical-realism, strange, challenging, slow-paced, books, translated, adult]
  places: [Romania]
  periods: [the 20th century]
  subjects: [surrealism, dreams, the nature of reality, teachers, diary, mortality]
  prizes: [Dublin Literary Award 2024]
  minAge: 18
  heat: open-door
  contentNotes: [gore, death, child-death]
  readAlikes:
    - Ficciones by Jorge Luis Borges
    - 2666 by Roberto Bolaño
    - The Castle by Franz Kafka
    - Satantango by László Krasznahorkai
    - Gravity's Rainbow by Thomas Pynchon
  blurb: A failed poet teaches in communist Bucharest, catches lice and sleeps floating above his bed, thanks to a coil buried under the house. His notebooks assemble dreams, mites and the fourth dimension into a plan of escape from existence.

- title: Abigail
  author: Magda Szabó
  authorCountry: Hungary
  otherTitles:
    hu: [Abigél]
  year: 1970
  pages: 352
  language: en
  reach: 2
  tags: [historical-fiction, classics, tense, emotional, medium-paced, school, war, coming-of-age, translated, adult]
  places: [Hungary]
  periods: [the Second World War]
  subjects: [boarding school, the Resistance, secret identity, fathers and daughters, female friendship, coming of age]
  minAge: 13
  contentNotes: [racism, death]
  readAlikes:
    - The Door by Magda Szabó
    - The Prime of Miss Jean Brodie by Muriel Spark
    - I Capture the Castle by Dodie Smith
    - Villette by Charlotte Brontë
    - All the Light We Cannot See by Anthony Doerr
  blurb: In 1943 a general packs his spoilt daughter off to a fortress-like Calvinist school without saying why. Gina promptly makes enemies of her whole class. The girls believe a statue in the garden answers notes, and somebody does.

- title: Forgotten on Sunday
  author: Valérie Perrin
  authorCountry: France
  otherTitles:
    fr: [Les Oubliés du dimanche]
    it: [Il quaderno dell'amore perduto]
  year: 2015
  pages: 304
  language: en
  reach: 2
  tags: [contemporary, emotional, reflective, medium-paced, family, grief, translated, adult]
  places: [France]
  periods: [the present day, the Second World War]
  subjects: [old age, family secrets, dual timeline, unlikely friendship, love, memory]
  minAge: 16
  heat: open-door
  contentNotes: [death, suicide]
  readAlikes:
    - Fresh Water for Flowers by Valérie Perrin
    - Three by Valérie Perrin
    - The Japanese Lover by Isabel Allende
    - The Postcard by Anne Berest
    - When the Cranes Fly South by Lisa Ridzén
  blurb: Justine, twenty-one, works in a care home and is writing down a resident's wartime love story. Someone keeps ringing neglectful families to report deaths that have not happened, and the inquiry stirs up the crash that killed her parents.

- title: The Unseen
  author: Roy Jacobsen
  authorCountry: Norway
  otherTitles:
    no: [De usynlige]
  year: 2013
  pages: 272
  language: en
  reach: 2
  tags: [literary, historical-fiction, atmospheric, reflective, slow-paced, family, survival, translated, adult]
  places: [Norway]
  periods: [the 20th century]
  subjects: [island, family, coming of age, hunting and fishing, spare prose, poverty]
  minAge: 14
  contentNotes: [death, animal-death]
  readAlikes:
    - Clear by Carys Davies
    - Whale Fall by Elizabeth O'Connor
    - The Summer Book by Tove Jansson
    - A Whole Life by Robert Seethaler
    - Out Stealing Horses by Per Petterson
  blurb: One family lives on Barrøy, an island off northern Norway less than a mile long, on fish, eiderdown and whatever washes up. Hans dreams of a quay. The storms have other ideas, and his daughter Ingrid must take charge sooner than planned.

- title: The Adventures of China Iron
  author: Gabriela Cabezón Cámara
  authorCountry: Argentina
  otherTitles:
    es: [Las aventuras de la China Iron]
  year: 2017
  pages: 188
  language: en
  reach: 2
  tags: [literary, historical-fiction, western, hopeful, strange, medium-paced, lgbtq, feminism, translated, adult]
  places: [Argentina]
  periods: [the 19th century]
  subjects: [retelling, sapphic love, journey, colonialism, frontier life, utopia]
  minAge: 18
  heat: explicit
  contentNotes: [violence, racism, child-abuse]
  readAlikes:
    - Outlawed by Anna North
    - How Much of These Hills Is Gold by C Pam Zhang
    - Orlando by Virginia Woolf
    - Tipping the Velvet by Sarah Waters
  blurb: When the gaucho Martín Fierro is conscripted, his teenage wife is delighted. She and her dog join a red-haired Scotswoman crossing the pampas in a wagon, and she acquires a name, a taste for tea and a good deal more.

- title: The Rings of Saturn
  author: W.G. Sebald
  authorCountry: Germany
  otherTitles:
    de: [Die Ringe des Saturn]
    es: [Los anillos de Saturno]
    fr: [Les Anneaux de Saturne]
  year: 1995
  pages: 296
  language: en
  reach: 3
  tags: [literary, travel, reflective, atmospheric, slow-paced, translated, adult]
  places: [England]
  periods: [the 1990s]
  subjects: [long walks, memory, history, mortality, empire, experimental form]
  minAge: 16
  contentNotes: [death, violence]
  readAlikes:
    - Austerlitz by W.G. Sebald
    - Flights by Olga Tokarczuk
    - When We Cease to Understand the World by Benjamín Labatut
    - Invisible Cities by Italo Calvino
    - Outline by Rachel Cusk
  blurb: A man walks down the Suffolk coast one August and a year later is taken to hospital, unable to move. On the way, empty hotels and a drowned town have led him to herring, silkworms, the Congo and most other forms of destruction.

- title: And Their Children After Them
  author: Nicolas Mathieu
  authorCountry: France
  otherTitles:
    fr: [Leurs enfants après eux]
    de: [Wie später ihre Kinder]
  year: 2018
  pages: 432
  language: en
  reach: 2
  tags: [literary, sad, atmospheric, medium-paced, coming-of-age, class, small-town, translated, adult]
  places: [France]
  periods: [the 1990s]
  subjects: [working-class life, coming of age, summer, social class, first love, fathers and sons]
  prizes: [Prix Goncourt 2018]
  minAge: 18
  heat: explicit
  contentNotes: [violence, addiction, racism, death]
  readAlikes:
    - The End of Eddy by Édouard Louis
    - The Years by Annie Ernaux
    - Young Mungo by Douglas Stuart
    - Mayflies by Andrew O'Hagan
    - My Brilliant Friend by Elena Ferrante
  blurb: In a Lorraine valley where the furnaces have gone cold, Anthony, fourteen, borrows his father's motorbike to follow a girl to a party, and a boy called Hacine steals it. Four summers trace the damage, as everyone plans to leave.

- title: Night Train to Lisbon
  author: Pascal Mercier
  authorCountry: Switzerland
  otherTitles:
    de: [Nachtzug nach Lissabon]
  year: 2004
  pages: 438
  language: en
  reach: 3
  tags: [literary, reflective, atmospheric, slow-paced, books, translated, adult]
  places: [Lisbon, Switzerland]
  subjects: [self-discovery, dictatorship, books and reading, the meaning of life, the Resistance]
  minAge: 15
  contentNotes: [torture, death]
  readAlikes:
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - Pereira Maintains by Antonio Tabucchi
    - Stoner by John Williams
  blurb: A Bern classics teacher meets a Portuguese woman on a bridge and walks out of his own lesson. With a dead doctor's book in his pocket he takes the train to Lisbon, to find those who knew its author under Salazar.

- title: Pereira Maintains
  author: Antonio Tabucchi
  authorCountry: Italy
  alsoKnownAs:
    - Pereira Declares by Antonio Tabucchi
  otherTitles:
    it: [Sostiene Pereira]
  year: 1994
  pages: 196
  language: en
  reach: 3
  tags: [literary, historical-fiction, reflective, tense, medium-paced, translated, adult]
  places: [Lisbon]
  periods: [the 1930s]
  subjects: [dictatorship, journalists, censorship, courage, fascism]
  minAge: 14
  contentNotes: [violence, death, torture]
  readAlikes:
    - Night Train to Lisbon by Pascal Mercier
    - Small Things Like These by Claire Keegan
    - The Year of the Death of Ricardo Reis by José Saramago
  blurb: In the hot Lisbon summer of 1938, a stout widower edits a culture page and keeps out of politics. Then he hires a young man to write advance obituaries, every one of them unprintable.

- title: The Year of the Death of Ricardo Reis
  author: José Saramago
  authorCountry: Portugal
  otherTitles:
    pt: [O Ano da Morte de Ricardo Reis]
  year: 1984
  pages: 358
  language: en
  reach: 2
  tags: [literary, magical-realism, reflective, atmospheric, slow-paced, translated, adult]
  places: [Lisbon]
  periods: [the 1930s]
  subjects: [poets, ghosts, fascism, mortality]
  minAge: 16
  heat: closed-door
  contentNotes: [death]
  readAlikes:
    - Pereira Maintains by Antonio Tabucchi
    - All the Names by José Saramago
    - The Book of Disquiet by Fernando Pessoa
  blurb: A doctor and poet comes home from Brazil to a rainy Lisbon and takes a hotel room. He reads the papers as Europe darkens, courts two women and is visited by the lately dead Fernando Pessoa.

- title: Baltasar and Blimunda
  author: José Saramago
  authorCountry: Portugal
  otherTitles:
    pt: [Memorial do Convento]
  year: 1982
  pages: 346
  language: en
  reach: 2
  tags: [historical-fiction, literary, magical-realism, strange, atmospheric, slow-paced, translated, adult]
  places: [Portugal]
  periods: [the 18th century]
  subjects: [love, inventions, monarchy, clergy, working-class life]
  minAge: 16
  heat: open-door
  contentNotes: [violence, death, torture]
  readAlikes:
    - The Year of the Death of Ricardo Reis by José Saramago
    - One Hundred Years of Solitude by Gabriel García Márquez
    - The Name of the Rose by Umberto Eco
  blurb: While the king has a vast convent built at Mafra, a one-handed soldier loves a woman who can see inside people. They help a priest to build a flying machine, under the eye of the Inquisition.

- title: The Time of the Doves
  author: Mercè Rodoreda
  authorCountry: Spain
  alsoKnownAs:
    - In Diamond Square by Mercè Rodoreda
  year: 1962
  pages: 201
  language: en
  reach: 2
  tags: [literary, classics, sad, emotional, medium-paced, war, translated, adult]
  places: [Barcelona]
  periods: [the Spanish Civil War]
  subjects: [women's lives, marriage, poverty, civil war, stream of consciousness]
  minAge: 15
  contentNotes: [death, domestic-abuse, suicide, animal-death]
  readAlikes:
    - Nada by Carmen Laforet
    - Forbidden Notebook by Alba de Céspedes
    - Suite Française by Irène Némirovsky
  blurb: A Barcelona shop girl marries a carpenter who renames her and fills their flat with pigeons. When he goes to the front she is left with two children and nothing to feed them.

- title: Nada
  author: Carmen Laforet
  authorCountry: Spain
  year: 1945
  pages: 244
  language: en
  reach: 3
  tags: [literary, classics, gothic, atmospheric, dark, medium-paced, coming-of-age, translated, adult]
  places: [Barcelona]
  periods: [the 1940s]
  subjects: [coming of age, dysfunctional family, aftermath of war, poverty, university]
  minAge: 15
  contentNotes: [domestic-abuse, suicide, violence]
  readAlikes:
    - The Time of the Doves by Mercè Rodoreda
    - The Shadow of the Wind by Carlos Ruiz Zafón
    - My Brilliant Friend by Elena Ferrante
  blurb: Andrea, eighteen, comes to study in Barcelona just after the Civil War. Her grandmother's flat on Calle de Aribau is filthy, hungry and full of relations at one another's throats.

- title: Soldiers of Salamis
  author: Javier Cercas
  authorCountry: Spain
  otherTitles:
    es: [Soldados de Salamina]
  year: 2001
  pages: 210
  language: en
  reach: 2
  tags: [literary, historical-fiction, reflective, medium-paced, war, translated, adult]
  places: [Spain]
  periods: [the Spanish Civil War]
  subjects: [civil war, memory, metafiction, real historical figures, writers]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - HHhH by Laurent Binet
    - Homage to Catalonia by George Orwell
    - A Long Petal of the Sea by Isabel Allende
  blurb: In the last days of the war a founder of the Falange escapes a firing squad, and the militiaman who finds him looks away. Sixty years on, a blocked writer tries to learn who that soldier was.

- title: The Assault
  author: Harry Mulisch
  authorCountry: Netherlands
  otherTitles:
    nl: [De aanslag]
  year: 1982
  pages: 185
  language: en
  reach: 3
  tags: [literary, historical-fiction, reflective, sad, medium-paced, war, translated, adult]
  places: [Netherlands, Amsterdam]
  periods: [the Second World War, the Cold War]
  subjects: [occupation, memory, guilt, the Resistance]
  minAge: 14
  contentNotes: [violence, death, child-death]
  readAlikes:
    - The Safekeep by Yael van der Wouden
    - The Reader by Bernhard Schlink
    - Suite Française by Irène Némirovsky
  blurb: A collaborator is shot in a Haarlem street in 1945, the neighbours drag the body to Anton's door, and the boy loses his family. Over the next decades, chance meetings tell him why.

- title: War and Turpentine
  author: Stefan Hertmans
  authorCountry: Belgium
  otherTitles:
    nl: [Oorlog en terpentijn]
  year: 2013
  pages: 290
  language: en
  reach: 2
  tags: [literary, historical-fiction, reflective, sad, slow-paced, war, art, translated, adult]
  places: [Belgium]
  periods: [the First World War]
  subjects: [grandparents, soldiers, painting, memory, based on a true story]
  minAge: 15
  contentNotes: [violence, death, gore]
  readAlikes:
    - Austerlitz by W.G. Sebald
    - All Quiet on the Western Front by Erich Maria Remarque
    - Birdsong by Sebastian Faulks
  blurb: Hertmans waits thirty years to open his grandfather's notebooks. They hold a poor childhood in Ghent, four years in the trenches and the lost love behind a lifetime of copied paintings.

- title: The Children's Train
  author: Viola Ardone
  authorCountry: Italy
  otherTitles:
    it: [Il treno dei bambini]
  year: 2019
  pages: 300
  language: en
  reach: 2
  tags: [historical-fiction, emotional, hopeful, medium-paced, family, translated, adult]
  places: [Naples]
  periods: [the 1940s]
  subjects: [mothers and sons, poverty, child narrator, foster care]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - My Brilliant Friend by Elena Ferrante
    - Foster by Claire Keegan
    - Orphan Train by Christina Baker Kline
  blurb: In 1946 seven-year-old Amerigo is put on a train from the alleys of Naples to winter with a family in the north. He finds shoes, food and a violin, and it makes going home hard.

- title: The Year of the Hare
  author: Arto Paasilinna
  authorCountry: Finland
  otherTitles:
    fi: [Jäniksen vuosi]
  year: 1975
  pages: 194
  language: en
  reach: 3
  tags: [literary, adventure, funny, lighthearted, fast-paced, animals, translated, adult]
  places: [Finland]
  periods: [the 1970s]
  subjects: [picaresque, starting over, animals, wilderness]
  minAge: 14
  contentNotes: [animal-death]
  readAlikes:
    - The Hundred-Year-Old Man Who Climbed Out of the Window and Disappeared by Jonas Jonasson
    - Raising Hare by Chloe Dalton
    - The Rabbit Factor by Antti Tuomainen
  blurb: A weary journalist follows an injured hare into the forest and does not come back to the car. Leaving job and wife, he wanders north through Finland with the animal in tow.

- title: Last Night in Nuuk
  author: Niviaq Korneliussen
  authorCountry: Greenland
  alsoKnownAs:
    - Crimson by Niviaq Korneliussen
  year: 2014
  pages: 176
  language: en
  reach: 1
  tags: [literary, contemporary, emotional, fast-paced, lgbtq, translated, adult]
  places: [Greenland]
  periods: [the present day]
  subjects: [LGBTQ lives, life in your twenties, coming out, multiple viewpoints]
  minAge: 17
  heat: open-door
  contentNotes: [child-abuse, homophobia, addiction, sexual-violence]
  readAlikes:
    - Love in the Big City by Sang Young Park
    - Evenings and Weekends by Oisín McKenna
    - Boulder by Eva Baltasar
  blurb: Five young people in Greenland's small capital drink, text and give away one another's secrets. Each in turn works out whom they want and who they are.

- title: Too Loud a Solitude
  author: Bohumil Hrabal
  authorCountry: Czech Republic
  otherTitles:
    cs: [Příliš hlučná samota]
  year: 1976
  pages: 98
  language: en
  reach: 3
  tags: [literary, classics, strange, reflective, medium-paced, books, translated, adult]
  places: [Prague]
  periods: [the Cold War]
  subjects: [books and reading, censorship, loneliness, novella]
  minAge: 15
  contentNotes: [suicide, death, animal-death]
  readAlikes:
    - The Unbearable Lightness of Being by Milan Kundera
    - Fahrenheit 451 by Ray Bradbury
    - The Trial by Franz Kafka
  blurb: For thirty-five years Haňťa has pulped books in a Prague cellar, rescuing the best and drinking beer. Now a huge new press has opened, run by young people who never read a line.

- title: Broken April
  author: Ismail Kadare
  authorCountry: Albania
  year: 1978
  pages: 216
  language: en
  reach: 2
  tags: [literary, dark, atmospheric, medium-paced, translated, adult]
  places: [Albania]
  periods: [the 20th century]
  subjects: [revenge, fate, mountains, mortality]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Chronicle of a Death Foretold by Gabriel García Márquez
    - Chronicle in Stone by Ismail Kadare
    - The Tartar Steppe by Dino Buzzati
  blurb: Gjorg has avenged his brother, as the highland code demands, and has thirty days' truce before he is hunted in turn. A honeymooning writer and his bride drive up to admire the custom.

- title: Chronicle in Stone
  author: Ismail Kadare
  authorCountry: Albania
  year: 1971
  pages: 301
  language: en
  reach: 2
  tags: [literary, historical-fiction, atmospheric, strange, medium-paced, war, translated, adult]
  places: [Albania]
  periods: [the Second World War]
  subjects: [childhood, occupation, child narrator, community]
  minAge: 15
  contentNotes: [violence, death]
  readAlikes:
    - Broken April by Ismail Kadare
    - The Tin Drum by Günter Grass
    - The Bridge on the Drina by Ivo Andrić
  blurb: A boy grows up in a steep stone city that changes hands between Italians, Greeks and Germans. To him the bombers are no stranger than the old women's talk of witchcraft.

- title: Purge
  author: Sofi Oksanen
  authorCountry: Finland
  otherTitles:
    fi: [Puhdistus]
  year: 2008
  pages: 390
  language: en
  reach: 3
  tags: [literary, historical-fiction, dark, tense, medium-paced, translated, adult]
  places: [Estonia]
  periods: [the 1990s, the 1940s]
  subjects: [the Soviet Union, betrayal, sisters, occupation, dual timeline]
  minAge: 18
  contentNotes: [sexual-violence, torture, violence, death, child-abuse]
  readAlikes:
    - The Eighth Life by Nino Haratischwili
    - Between Shades of Gray by Ruta Sepetys
    - The Door by Magda Szabó
  blurb: An old Estonian woman finds a girl collapsed in her yard, on the run from traffickers. Each is hiding something, and the girl has not picked this farm by chance.

- title: Soviet Milk
  author: Nora Ikstena
  authorCountry: Latvia
  year: 2015
  pages: 190
  language: en
  reach: 1
  tags: [literary, historical-fiction, sad, reflective, medium-paced, translated, adult]
  places: [Latvia]
  periods: [the Cold War]
  subjects: [mothers and daughters, the Soviet Union, depression, doctors and nurses]
  minAge: 16
  contentNotes: [suicide, addiction, death]
  readAlikes:
    - Purge by Sofi Oksanen
    - The Eighth Life by Nino Haratischwili
    - Secondhand Time by Svetlana Alexievich
  blurb: A gifted doctor is banished to the Latvian countryside by the Soviet state and sinks into despair. She and the daughter she would not breastfeed tell the story in turns.

- title: Wolf Totem
  author: Jiang Rong
  authorCountry: China
  year: 2004
  pages: 527
  language: en
  reach: 2
  tags: [literary, historical-fiction, atmospheric, reflective, slow-paced, animals, translated, adult]
  places: [China]
  periods: [the 1960s]
  subjects: [wolves, the Cultural Revolution, the environment, wilderness]
  minAge: 15
  contentNotes: [animal-death, violence, gore]
  readAlikes:
    - The Call of the Wild by Jack London
    - American Wolf by Nate Blakeslee
    - Balzac and the Little Chinese Seamstress by Dai Sijie
  blurb: A Beijing student is sent to herd sheep in Inner Mongolia, and learns from the nomads to revere the wolf. He raises a cub while officials set about exterminating its kind.

- title: Balzac and the Little Chinese Seamstress
  author: Dai Sijie
  authorCountry: China
  otherTitles:
    fr: [Balzac et la Petite Tailleuse chinoise]
  year: 2000
  pages: 184
  language: en
  reach: 3
  tags: [literary, historical-fiction, reflective, emotional, fast-paced, books, translated, adult]
  places: [China]
  periods: [the 1970s]
  subjects: [the Cultural Revolution, books and reading, first love, censorship]
  minAge: 16
  heat: open-door
  contentNotes: [pregnancy-loss, violence]
  readAlikes:
    - Wild Swans by Jung Chang
    - To Live by Yu Hua
    - Do Not Say We Have Nothing by Madeleine Thien
  blurb: Two city boys are sent up a mountain to be re-educated by carrying dung. They steal a suitcase of banned French novels and read them to the tailor's daughter, with results they did not plan.

- title: Beauty Is a Wound
  author: Eka Kurniawan
  authorCountry: Indonesia
  year: 2002
  pages: 470
  language: en
  reach: 2
  tags: [literary, magical-realism, dark, strange, medium-paced, translated, adult]
  places: [Indonesia]
  periods: [the 20th century]
  subjects: [family saga, colonialism, ghosts, curses]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, violence, death, child-abuse, gore, suicide]
  readAlikes:
    - One Hundred Years of Solitude by Gabriel García Márquez
    - Midnight's Children by Salman Rushdie
    - This Earth of Mankind by Pramoedya Ananta Toer
  blurb: A town's most famous prostitute climbs out of her grave after twenty-one years. The fates of her four daughters take in Dutch rule, Japanese occupation and the massacres of 1965.

- title: This Earth of Mankind
  author: Pramoedya Ananta Toer
  authorCountry: Indonesia
  year: 1980
  pages: 367
  language: en
  series: Buru Quartet
  position: 1
  reach: 3
  tags: [historical-fiction, literary, classics, emotional, medium-paced, race, translated, adult]
  places: [Indonesia]
  periods: [the 19th century]
  subjects: [colonialism, coming of age, racism, first love]
  minAge: 15
  heat: closed-door
  contentNotes: [racism, sexual-violence, death]
  readAlikes:
    - Things Fall Apart by Chinua Achebe
    - Beauty Is a Wound by Eka Kurniawan
    - Noli Me Tangere by José Rizal
  blurb: Minke, a Javanese pupil at an elite Dutch school, falls for the daughter of a formidable concubine. Colonial law shows him what his education is worth, in a story first told aloud in a prison camp.

- title: The Rainbow Troops
  author: Andrea Hirata
  authorCountry: Indonesia
  year: 2005
  pages: 291
  language: en
  reach: 2
  tags: [contemporary, hopeful, emotional, medium-paced, school, translated, adult]
  places: [Indonesia]
  periods: [the 20th century]
  subjects: [education, poverty, friendship, teachers]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Boy Who Harnessed the Wind by William Kamkwamba
    - This Earth of Mankind by Pramoedya Ananta Toer
    - The Girl with the Louding Voice by Abi Daré
  blurb: A tumbledown school on the tin island of Belitong will close unless ten pupils enrol. Ten do, and two barely paid teachers fight to keep them learning.

- title: The Stolen Bicycle
  author: Wu Ming-Yi
  authorCountry: Taiwan
  year: 2015
  pages: 396
  language: en
  reach: 2
  tags: [literary, reflective, atmospheric, slow-paced, translated, adult]
  places: [Taiwan]
  periods: [the present day, the Second World War]
  subjects: [fathers and sons, memory, aftermath of war, animals]
  minAge: 15
  contentNotes: [violence, death, animal-death]
  readAlikes:
    - Taiwan Travelogue by Yáng Shuāng-zǐ
    - Green Island by Shawna Yang Ryan
    - The Wind-Up Bird Chronicle by Haruki Murakami
  blurb: A novelist looks for the bicycle that vanished with his father twenty years ago. Its owners lead him to butterfly workshops, the jungle war and an elephant in the Taipei zoo.

- title: Jamilia
  author: Chingiz Aitmatov
  authorCountry: Central Asia
  year: 1958
  pages: 96
  language: en
  reach: 2
  tags: [classics, literary, atmospheric, emotional, medium-paced, translated, adult]
  places: [Central Asia]
  periods: [the Second World War]
  subjects: [forbidden love, village life, novella, the home front]
  minAge: 13
  heat: none
  contentNotes: []
  readAlikes:
    - My Ántonia by Willa Cather
    - A Month in the Country by J.L. Carr
    - Snow Country by Yasunari Kawabata
  blurb: With the men at the front, a Kyrgyz boy hauls grain with his brother's wife and a silent, wounded soldier. One night on the steppe the soldier begins to sing.

- title: Girls of Riyadh
  author: Rajaa Alsanea
  authorCountry: Saudi Arabia
  year: 2005
  pages: 286
  language: en
  reach: 2
  tags: [contemporary, emotional, lighthearted, fast-paced, friendship, translated, adult]
  places: [Saudi Arabia]
  periods: [the present day]
  subjects: [female friendship, dating, women's lives, told in letters]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse]
  readAlikes:
    - Sex and the City by Candace Bushnell
    - If I Had Your Face by Frances Cha
    - Celestial Bodies by Jokha Alharthi
  blurb: Every Friday an anonymous email tells Saudi Arabia more about four well-off friends. They look for love by mobile phone, among men who do as their mothers say.

- title: The Sand Child
  author: Tahar Ben Jelloun
  authorCountry: Morocco
  otherTitles:
    fr: [L'Enfant de sable]
  year: 1985
  pages: 165
  language: en
  reach: 2
  tags: [literary, strange, challenging, slow-paced, translated, adult]
  places: [Morocco]
  periods: [the 20th century]
  subjects: [gender, storytelling, secret identity, inheritance]
  minAge: 17
  contentNotes: [sexual-violence, death]
  readAlikes:
    - Orlando by Virginia Woolf
    - The Arabian Nights by Anonymous
    - The Country of Others by Leïla Slimani
  blurb: A father of seven girls announces that his eighth child is a boy, whatever is born. Storytellers in a Marrakech square dispute what became of Ahmed.

- title: Our Lady of the Nile
  author: Scholastique Mukasonga
  authorCountry: Rwanda
  otherTitles:
    fr: [Notre-Dame du Nil]
  year: 2012
  pages: 244
  language: en
  reach: 2
  tags: [literary, dark, tense, medium-paced, school, translated, adult]
  places: [Rwanda]
  periods: [the 1970s]
  subjects: [boarding school, racism, colonialism, genocide]
  minAge: 16
  contentNotes: [sexual-violence, violence, death, racism]
  readAlikes:
    - Small Country by Gaël Faye
    - Nervous Conditions by Tsitsi Dangarembga
    - Purple Hibiscus by Chimamanda Ngozi Adichie
  blurb: A convent school high in the hills finishes the daughters of Rwanda's elite, with a small quota of Tutsi. A minister's daughter begins a campaign that rehearses the genocide to come.

- title: Death in the Andes
  author: Mario Vargas Llosa
  authorCountry: Peru
  otherTitles:
    es: [Lituma en los Andes]
  year: 1993
  pages: 276
  language: en
  reach: 2
  tags: [literary, mystery, dark, atmospheric, medium-paced, translated, adult]
  places: [Peru]
  periods: [the 1980s]
  subjects: [missing persons, terrorism, mountains, folklore]
  minAge: 17
  contentNotes: [violence, death, torture, gore, sexual-violence, animal-death]
  readAlikes:
    - The Feast of the Goat by Mario Vargas Llosa
    - Pedro Páramo by Juan Rulfo
    - Hurricane Season by Fernanda Melchor
  blurb: Three men vanish from a road camp high in the Andes. Corporal Lituma suspects the Shining Path, but the couple who keep the cantina hint at something older.

- title: Aunt Julia and the Scriptwriter
  author: Mario Vargas Llosa
  authorCountry: Peru
  otherTitles:
    es: [La tía Julia y el escribidor]
  year: 1977
  pages: 374
  language: en
  reach: 3
  tags: [literary, funny, lighthearted, medium-paced, translated, adult]
  places: [Peru]
  periods: [the 1950s]
  subjects: [writers, age gap, storytelling, autofiction]
  minAge: 16
  heat: closed-door
  contentNotes: [sexual-violence, violence]
  readAlikes:
    - Love in the Time of Cholera by Gabriel García Márquez
    - Eva Luna by Isabel Allende
    - If on a Winter's Night a Traveler by Italo Calvino
  blurb: Mario, eighteen, writes radio news in Lima and courts his divorced aunt by marriage. The station's genius of soap opera is meanwhile losing track of which characters belong in which serial.

- title: It Would Be Night in Caracas
  author: Karina Sainz Borgo
  authorCountry: Venezuela
  otherTitles:
    es: [La hija de la española]
  year: 2019
  pages: 232
  language: en
  reach: 2
  tags: [literary, dark, tense, fast-paced, translated, adult]
  places: [Venezuela]
  periods: [the present day]
  subjects: [survival, grief, dictatorship, secret identity]
  minAge: 16
  contentNotes: [violence, death, torture, sexual-violence]
  readAlikes:
    - Exit West by Mohsin Hamid
    - Prophet Song by Paul Lynch
    - Infinite Country by Patricia Engel
  blurb: Adelaida buries her mother and comes home to find her flat seized by government loyalists. Next door lies a dead neighbour, with a claim to a Spanish passport.

- title: Baudolino
  author: Umberto Eco
  authorCountry: Italy
  year: 2000
  pages: 522
  language: en
  reach: 3
  tags: [historical-fiction, literary, adventure, funny, strange, slow-paced, translated, adult]
  places: [Istanbul, Italy]
  periods: [the Crusades]
  subjects: [unreliable narrator, picaresque, quest, storytelling]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - The Name of the Rose by Umberto Eco
    - Don Quixote by Miguel de Cervantes
    - Foucault's Pendulum by Umberto Eco
  blurb: As crusaders sack Constantinople in 1204, a gifted liar tells a historian his life. He was adopted by Barbarossa, forged a letter from Prester John and then went to find the sender.

- title: Silence
  author: Shūsaku Endō
  authorCountry: Japan
  otherTitles:
    ja: [沈黙]
  year: 1966
  pages: 201
  language: en
  reach: 3
  tags: [historical-fiction, literary, classics, dark, reflective, medium-paced, translated, adult]
  places: [Japan]
  periods: [the Edo period]
  subjects: [faith and doubt, Christianity, clergy, betrayal]
  minAge: 16
  contentNotes: [torture, violence, death]
  readAlikes:
    - The Thousand Autumns of Jacob de Zoet by David Mitchell
    - The Sparrow by Mary Doria Russell
    - The Heart of the Matter by Graham Greene
  blurb: A Portuguese Jesuit slips into Japan to learn whether his teacher has renounced the faith. He is ready for martyrdom, but it is the peasants who are tortured until he gives way.

- title: Black Water Lilies
  author: Michel Bussi
  authorCountry: France
  otherTitles:
    fr: [Nymphéas noirs]
  year: 2011
  pages: 400
  language: en
  reach: 2
  tags: [mystery, crime, twisty, atmospheric, medium-paced, art, translated, adult]
  places: [Normandy]
  periods: [the present day]
  subjects: [murder, painting, twist ending, village life]
  minAge: 16
  contentNotes: [death, violence, child-death, animal-death]
  readAlikes:
    - The Truth About the Harry Quebert Affair by Joël Dicker
    - Fresh Water for Flowers by Valérie Perrin
    - Magpie Murders by Anthony Horowitz
  blurb: A surgeon lies dead in the stream at Giverny, near Monet's garden. A gifted girl, a lovely teacher and a watchful old woman each know something, and all want to leave the village.

- title: The Physics of Sorrow
  author: Georgi Gospodinov
  authorCountry: Bulgaria
  year: 2011
  pages: 280
  language: en
  reach: 2
  tags: [literary, strange, reflective, slow-paced, translated, adult]
  places: [Bulgaria]
  periods: [the 20th century]
  subjects: [memory, fragments, childhood, communism]
  minAge: 16
  contentNotes: [death]
  readAlikes:
    - Time Shelter by Georgi Gospodinov
    - Flights by Olga Tokarczuk
    - Solenoid by Mircea Cărtărescu
  blurb: A boy who can enter other people's memories feels for the Minotaur, another child left in a basement. He builds a labyrinth of stories about his family and socialist Bulgaria.

- title: Zuleikha
  author: Guzel Yakhina
  authorCountry: Russia
  year: 2015
  pages: 496
  language: en
  reach: 2
  tags: [historical-fiction, literary, emotional, atmospheric, medium-paced, survival, translated, adult]
  places: [Siberia]
  periods: [the 1930s]
  subjects: [exile, the Soviet Union, survival, motherhood]
  minAge: 16
  heat: closed-door
  contentNotes: [domestic-abuse, violence, death, child-death]
  readAlikes:
    - Between Shades of Gray by Ruta Sepetys
    - Doctor Zhivago by Boris Pasternak
    - The Eighth Life by Nino Haratischwili
  blurb: In 1930 a Tatar peasant's husband is shot and she is put on a train to Siberia. Left on a riverbank with other exiles and the man who killed him, she starts to have a life of her own.

- title: Quicksand
  author: Jun'ichirō Tanizaki
  authorCountry: Japan
  pages: 224
  language: en
  reach: 2
  tags: [classics, literary, dark, twisty, medium-paced, translated, adult]
  places: [Osaka]
  periods: [the 1920s]
  subjects: [obsession, sapphic love, unreliable narrator, jealousy]
  minAge: 17
  heat: closed-door
  contentNotes: [suicide, death]
  readAlikes:
    - The Makioka Sisters by Jun'ichirō Tanizaki
    - Confessions of a Mask by Yukio Mishima
    - Notes on a Scandal by Zoë Heller
  blurb: A bored Osaka wife is rumoured to be in love with a girl at her art class, and makes the rumour true. Soon her husband is caught up too, and nobody can tell who is deceiving whom.

- title: Sky Burial
  author: Xinran
  authorCountry: China
  year: 2004
  language: en
  reach: 2
  tags: [historical-fiction, emotional, atmospheric, medium-paced, translated, adult]
  places: [Tibet]
  periods: [the 20th century]
  subjects: [journey, love, based on a true story, Buddhism]
  minAge: 14
  heat: none
  contentNotes: [death, violence, suicide]
  readAlikes:
    - Seven Years in Tibet by Heinrich Harrer
    - Wild Swans by Jung Chang
    - Eat the Buddha by Barbara Demick
  blurb: Told that her new husband has died in Tibet, a Chinese doctor goes to look for him. She is taken in by nomads, and it is some thirty years before she learns what happened.

- title: Harsh Times
  author: Mario Vargas Llosa
  authorCountry: Peru
  otherTitles:
    es: [Tiempos recios]
  year: 2019
  pages: 300
  language: en
  reach: 2
  tags: [historical-fiction, literary, dark, informative, medium-paced, translated, adult]
  places: [Guatemala]
  periods: [the 1950s, the Cold War]
  subjects: [political intrigue, propaganda, real historical figures, dictatorship]
  minAge: 17
  contentNotes: [violence, death, torture, sexual-violence, child-abuse]
  readAlikes:
    - The Feast of the Goat by Mario Vargas Llosa
    - The Jakarta Method by Vincent Bevins
    - The President by Miguel Ángel Asturias
  blurb: A banana company's publicist persuades America that Guatemala's reforming president is a Soviet puppet. The coup of 1954 follows, and then the plotters turn on one another.

- title: The Old Man Who Read Love Stories
  author: Luis Sepúlveda
  authorCountry: Chile
  otherTitles:
    es: [Un viejo que leía novelas de amor]
  pages: 131
  language: en
  reach: 3
  tags: [literary, adventure, atmospheric, reflective, fast-paced, translated, adult]
  places: [the Amazon, Ecuador]
  periods: [the 20th century]
  subjects: [jungle, old age, books and reading, hunting and fishing]
  minAge: 14
  contentNotes: [animal-death, death, violence]
  readAlikes:
    - The Old Man and the Sea by Ernest Hemingway
    - Love in the Time of Cholera by Gabriel García Márquez
    - The Lost City of Z by David Grann
  blurb: In a river settlement in Ecuador, an old man who once lived with the Shuar spells his way through sad romances. He is made to hunt a great cat whose cubs a foreigner has killed.

- title: To the End of the Land
  author: David Grossman
  authorCountry: Israel
  year: 2008
  pages: 581
  language: en
  reach: 3
  tags: [literary, emotional, sad, slow-paced, war, family, translated, adult]
  places: [Israel]
  periods: [the present day]
  subjects: [mothers and sons, long walks, war, love triangle]
  minAge: 17
  heat: open-door
  contentNotes: [torture, violence, death]
  readAlikes:
    - A Horse Walks into a Bar by David Grossman
    - Apeirogon by Colum McCann
    - A Tale of Love and Darkness by Amos Oz
  blurb: When her son goes back to the front, Ora leaves home so that no bad news can be delivered. She walks through Galilee with an old lover, telling him the boy's whole life.

- title: Palace Walk
  author: Naguib Mahfouz
  authorCountry: Egypt
  year: 1956
  pages: 498
  language: en
  series: The Cairo Trilogy
  position: 1
  reach: 3
  tags: [classics, literary, historical-fiction, atmospheric, slow-paced, family, translated, adult]
  places: [Cairo]
  periods: [the 1910s]
  subjects: [family saga, fathers and sons, marriage, revolution]
  minAge: 15
  heat: closed-door
  contentNotes: [domestic-abuse, death, violence, sexual-violence]
  readAlikes:
    - A Suitable Boy by Vikram Seth
    - The Makioka Sisters by Jun'ichirō Tanizaki
    - The Yacoubian Building by Alaa Al Aswany
  blurb: A Cairo merchant is a pious tyrant at home and the life of every party outside it. His wife and children test his rule as Egypt rises against the British.

- title: The Yacoubian Building
  author: Alaa Al Aswany
  authorCountry: Egypt
  year: 2002
  pages: 253
  language: en
  reach: 3
  tags: [literary, contemporary, dark, atmospheric, medium-paced, translated, adult]
  places: [Cairo]
  periods: [the 1990s]
  subjects: [corruption, neighbours, ensemble cast, religious extremism]
  minAge: 18
  heat: open-door
  contentNotes: [sexual-violence, torture, violence, death, homophobia, child-death]
  readAlikes:
    - Palace Walk by Naguib Mahfouz
    - Woman at Point Zero by Nawal El Saadawi
    - A Fine Balance by Rohinton Mistry
  blurb: The rich live in a faded Cairo block and the poor in cabins on its roof. An old playboy, a gay editor and a doorman's son barred from the police all learn what things cost.

- title: The Sorrow of War
  author: Bảo Ninh
  authorCountry: Vietnam
  pages: 233
  language: en
  reach: 3
  tags: [literary, dark, sad, medium-paced, war, translated, adult]
  places: [Vietnam]
  periods: [the Vietnam War]
  subjects: [veterans, trauma, memory, doomed love]
  minAge: 17
  contentNotes: [violence, death, gore, sexual-violence]
  readAlikes:
    - The Things They Carried by Tim O'Brien
    - All Quiet on the Western Front by Erich Maria Remarque
    - The Mountains Sing by Nguyễn Phan Quế Mai
  blurb: Kien, a North Vietnamese soldier who outlived his unit, collects the dead from the jungle. Back in Hanoi he writes all night about the war and the girl he loved before it.

- title: Ali and Nino
  author: Kurban Said
  otherTitles:
    de: [Ali und Nino]
  year: 1937
  pages: 237
  language: en
  reach: 2
  tags: [classics, historical-fiction, romance, atmospheric, emotional, medium-paced, translated, adult]
  places: [the Caucasus]
  periods: [the First World War, the Russian Revolution]
  subjects: [culture clash, first love, marriage, Muslim life]
  minAge: 15
  heat: closed-door
  contentNotes: [violence, death]
  readAlikes:
    - Doctor Zhivago by Boris Pasternak
    - The Eighth Life by Nino Haratischwili
    - Madonna in a Fur Coat by Sabahattin Ali
  blurb: In oil-rich Baku a Muslim noble loves a Georgian Christian who looks to Europe. They try to find a place that suits them both, as war and revolution redraw the map.
