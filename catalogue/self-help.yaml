- title: Atomic Habits
  author: James Clear
  authorCountry: United States
  otherTitles:
    es: [Hábitos atómicos]
    de: [Die 1%-Methode]
    fr: [Un rien peut tout changer]
    it: [Piccole abitudini per grandi cambiamenti]
    pt: [Hábitos Atômicos, Hábitos Atómicos]
  year: 2018
  pages: 320
  language: en
  reach: 5
  tags: [self-help, psychology, non-fiction, informative, inspiring, fast-paced, adult]
  subjects: [habits, productivity, practical guide, success]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Power of Habit by Charles Duhigg
    - Deep Work by Cal Newport
    - The Psychology of Money by Morgan Housel
    - Essentialism by Greg McKeown
  blurb: Stop relying on goals and willpower, says Clear, and arrange things so the right action is obvious, easy and satisfying. Start with a two-minute version, attach it to something you already do, and try never to miss twice.

- title: The Power of Habit
  author: Charles Duhigg
  authorCountry: United States
  otherTitles:
    es: [El poder de los hábitos]
    de: [Die Macht der Gewohnheit]
    fr: [Le Pouvoir des habitudes]
    pt: [O Poder do Hábito]
  year: 2012
  pages: 375
  language: en
  reach: 4
  tags: [psychology, self-help, business, non-fiction, informative, medium-paced, adult]
  subjects: [habits, the brain, case studies, marketing, management]
  minAge: 14
  contentNotes: [addiction]
  readAlikes:
    - Atomic Habits by James Clear
    - Thinking, Fast and Slow by Daniel Kahneman
    - Grit by Angela Duckworth
    - Outliers by Malcolm Gladwell
  blurb: "Cue, routine, reward: a reporter finds the same loop behind toothpaste advertising, a gambler's ruin and the turnaround of an aluminium company. You cannot erase a habit, he learns, but you can swap out the middle."

- title: Supercommunicators
  author: Charles Duhigg
  authorCountry: United States
  year: 2024
  pages: 320
  language: en
  reach: 3
  tags: [psychology, self-help, non-fiction, informative, hopeful, fast-paced, adult]
  subjects: [communication, social psychology, negotiation, case studies]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Never Split the Difference by Chris Voss
    - Think Again by Adam Grant
    - How to Win Friends and Influence People by Dale Carnegie
    - Talking to Strangers by Malcolm Gladwell
  blurb: Conversations go wrong when one person wants a solution and the other wants sympathy. Duhigg visits a jury room, a CIA recruiter and NASA's astronaut interviews to show how to tell which kind you are in, and match it.

- title: The Subtle Art of Not Giving a F*ck
  author: Mark Manson
  authorCountry: United States
  otherTitles:
    es: [El sutil arte de que (casi todo) te importe una mierda, El sutil arte de que te importe un carajo]
    de: [Die subtile Kunst des darauf Scheißens]
    fr: [L'Art subtil de s'en foutre]
    it: [La sottile arte di fare quello che c***o ti pare]
    pt: [A Sutil Arte de Ligar o F*da-se]
  year: 2016
  pages: 224
  language: en
  reach: 5
  tags: [self-help, non-fiction, funny, inspiring, fast-paced, adult]
  subjects: [happiness, resilience, the meaning of life, confidence]
  minAge: 16
  contentNotes: [death]
  readAlikes:
    - The Let Them Theory by Mel Robbins
    - The Courage to Be Disliked by Ichiro Kishimi
    - Four Thousand Weeks by Oliver Burkeman
    - Atomic Habits by James Clear
  blurb: Chasing positivity only reminds you of what you lack. Manson's sweary alternative is to accept that you are fairly ordinary, that life is one problem after another, and that you get to choose which problems are worth having.

- title: The Let Them Theory
  author: Mel Robbins
  authorCountry: United States
  year: 2024
  pages: 336
  language: en
  reach: 4
  tags: [self-help, non-fiction, inspiring, informative, friendship, fast-paced, adult]
  subjects: [relationship advice, happiness, confidence, friendship, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Courage to Be Disliked by Ichiro Kishimi
    - The Subtle Art of Not Giving a F*ck by Mark Manson
    - Set Boundaries, Find Peace by Nedra Glover Tawwab
    - The Mountain Is You by Brianna Wiest
  blurb: Friends went away without you? Let them. Robbins applies two words to in-laws, colleagues and people who will not change, then adds the harder second step of deciding what you will do with the energy you have saved.

- title: The Mountain Is You
  author: Brianna Wiest
  authorCountry: United States
  otherTitles:
    es: [La montaña eres tú]
  year: 2020
  pages: 248
  language: en
  reach: 4
  tags: [self-help, psychology, non-fiction, reflective, inspiring, mental-health, medium-paced, adult]
  subjects: [emotions, resilience, self-discovery, habits]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Let Them Theory by Mel Robbins
    - Atomic Habits by James Clear
    - The Courage to Be Disliked by Ichiro Kishimi
    - Daring Greatly by Brené Brown
  blurb: Self-sabotage, Wiest suggests, is a need being met in disguise. She goes through procrastination, perfectionism and staying too busy, asking what each protects you from, in short passages that seem made for underlining.

- title: The Courage to Be Disliked
  author: Ichiro Kishimi
  coAuthors: [Fumitake Koga]
  authorCountry: Japan
  otherTitles:
    ja: [嫌われる勇気, Kirawareru Yūki]
    es: [Atrévete a no gustar]
    de: [Du musst nicht von allen gemocht werden]
    fr: [Avoir le courage de ne pas être aimé]
    it: [Il coraggio di non piacere]
    pt: [A Coragem de Não Agradar]
  year: 2013
  pages: 288
  language: en
  reach: 4
  tags: [self-help, philosophy, psychology, non-fiction, reflective, challenging, translated, medium-paced, adult]
  subjects: [happiness, psychology, confidence, the meaning of life, relationship advice]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Let Them Theory by Mel Robbins
    - Man's Search for Meaning by Viktor E. Frankl
    - Meditations by Marcus Aurelius
    - Four Thousand Weeks by Oliver Burkeman
  blurb: Over five nights an indignant young man argues with a philosopher about the ideas of Alfred Adler. He is told that his past does not determine him and that other people's opinions are their business, and raises all your objections for you.

- title: Four Thousand Weeks
  author: Oliver Burkeman
  authorCountry: England
  otherTitles:
    es: [Cuatro mil semanas]
    de: [4000 Wochen]
    pt: [Quatro Mil Semanas]
  year: 2021
  pages: 288
  language: en
  reach: 4
  tags: [self-help, philosophy, non-fiction, reflective, funny, medium-paced, adult]
  subjects: [productivity, mortality, attention, the meaning of life, burnout]
  minAge: 14
  contentNotes: []
  readAlikes:
    - How to Do Nothing by Jenny Odell
    - Essentialism by Greg McKeown
    - Wintering by Katherine May
    - Meditations by Marcus Aurelius
  blurb: That is roughly how long you get. A recovered productivity addict explains that you will never clear the decks, that efficiency only attracts more email, and that choosing what to neglect comes as a great relief.

- title: Meditations for Mortals
  author: Oliver Burkeman
  authorCountry: England
  year: 2024
  pages: 208
  language: en
  reach: 3
  tags: [self-help, philosophy, non-fiction, reflective, hopeful, fast-paced, adult]
  subjects: [productivity, the meaning of life, burnout, happiness, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Wintering by Katherine May
    - Essentialism by Greg McKeown
    - How to Do Nothing by Jenny Odell
    - The Courage to Be Disliked by Ichiro Kishimi
  blurb: Twenty-eight short chapters, meant for one a day, on getting on with things without first sorting your life out. Treat the reading pile as a river, do things most days, and have friends round while the house is a mess.

- title: How to Do Nothing
  author: Jenny Odell
  authorCountry: United States
  year: 2019
  pages: 232
  language: en
  reach: 3
  tags: [philosophy, technology, essays, non-fiction, reflective, challenging, art, slow-paced, adult]
  places: [California]
  subjects: [attention, social media, capitalism, birds, activism]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Four Thousand Weeks by Oliver Burkeman
    - Stolen Focus by Johann Hari
    - Braiding Sweetgrass by Robin Wall Kimmerer
    - Trick Mirror by Jia Tolentino
  blurb: An Oakland artist sits in a rose garden and learns the birds. Her case against the attention economy wanders through Diogenes, failed communes and performance art, and ends in paying attention to the actual place where you live.

- title: Deep Work
  author: Cal Newport
  authorCountry: United States
  otherTitles:
    es: [Céntrate, Enfócate]
    de: [Konzentriert arbeiten]
    pt: [Trabalho Focado]
  year: 2016
  pages: 296
  language: en
  reach: 4
  tags: [self-help, business, non-fiction, informative, inspiring, medium-paced, adult]
  subjects: [attention, productivity, careers, habits, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Atomic Habits by James Clear
    - Essentialism by Greg McKeown
    - Stolen Focus by Johann Hari
    - Four Thousand Weeks by Oliver Burkeman
  blurb: Long, undistracted concentration is getting rarer just as it becomes more valuable. A computer scientist who finishes work at half past five explains how to schedule it, practise being bored and become hard to reach.

- title: Digital Minimalism
  author: Cal Newport
  authorCountry: United States
  year: 2019
  pages: 284
  language: en
  reach: 3
  tags: [self-help, technology, non-fiction, informative, inspiring, medium-paced, adult]
  subjects: [attention, social media, simple living, habits, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Stolen Focus by Johann Hari
    - How to Do Nothing by Jenny Odell
    - The Anxious Generation by Jonathan Haidt
    - Essentialism by Greg McKeown
  blurb: Switching off notifications is not enough, says Newport. Drop every optional app for thirty days, rediscover walks, conversation and making things, and then readmit only what earns its place. The Amish come out of it rather well.

- title: Essentialism
  author: Greg McKeown
  authorCountry: England
  year: 2014
  pages: 260
  language: en
  reach: 3
  tags: [self-help, business, non-fiction, inspiring, informative, fast-paced, adult]
  subjects: [productivity, simple living, decision-making, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Deep Work by Cal Newport
    - Four Thousand Weeks by Oliver Burkeman
    - Atomic Habits by James Clear
    - The 7 Habits of Highly Effective People by Stephen R. Covey
  blurb: McKeown left his wife and hours-old baby for a client meeting that achieved nothing. The method he drew from that shame is to do far fewer things, treat anything short of a clear yes as a no, and say so gracefully.

- title: The Psychology of Money
  author: Morgan Housel
  authorCountry: United States
  otherTitles:
    es: [La psicología del dinero]
    de: [Über die Psychologie des Geldes]
    fr: [La Psychologie de l'argent]
    it: [La psicologia dei soldi]
    pt: [A Psicologia Financeira, A Psicologia do Dinheiro]
  year: 2020
  pages: 256
  language: en
  reach: 5
  tags: [business, economics, self-help, non-fiction, informative, reflective, fast-paced, adult]
  subjects: [personal finance, investing, decision-making, happiness]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Atomic Habits by James Clear
    - Thinking, Fast and Slow by Daniel Kahneman
    - Die with Zero by Bill Perkins
    - The Big Short by Michael Lewis
  blurb: "A janitor leaves eight million dollars while a Harvard-trained banker goes bankrupt. In a score of short chapters Housel argues that doing well with money is mostly behaviour: patience, room for error and knowing what counts as enough."

- title: Die with Zero
  author: Bill Perkins
  authorCountry: United States
  year: 2020
  pages: 240
  language: en
  reach: 3
  tags: [business, self-help, non-fiction, inspiring, informative, fast-paced, adult]
  subjects: [personal finance, happiness, mortality, practical guide]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Psychology of Money by Morgan Housel
    - Four Thousand Weeks by Oliver Burkeman
    - Essentialism by Greg McKeown
    - Outlive by Peter Attia
  blurb: Money left at your death represents years you worked for nothing. An energy trader urges comfortable over-savers to spend on experiences while their knees still work, and to give the children their inheritance when it is of some use.

- title: Rich Dad Poor Dad
  author: Robert T. Kiyosaki
  authorCountry: United States
  otherTitles:
    es: ["Padre rico, padre pobre"]
    de: [Rich Dad Poor Dad]
    fr: ["Père riche, père pauvre"]
    it: [Padre ricco padre povero]
    pt: ["Pai Rico, Pai Pobre"]
  year: 1997
  pages: 207
  language: en
  reach: 5
  tags: [business, self-help, non-fiction, inspiring, class, fast-paced, adult]
  subjects: [personal finance, investing, entrepreneurship, success]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Psychology of Money by Morgan Housel
    - Die with Zero by Bill Perkins
    - The 7 Habits of Highly Effective People by Stephen R. Covey
    - How to Win Friends and Influence People by Dale Carnegie
  blurb: A parable of two Hawaiian father figures, one educated and always short, the other a dropout who owned things. Its lasting idea is to buy assets that pay you. Its specific advice has plenty of critics.

- title: How to Win Friends and Influence People
  author: Dale Carnegie
  authorCountry: United States
  otherTitles:
    es: [Cómo ganar amigos e influir sobre las personas]
    de: [Wie man Freunde gewinnt]
    fr: [Comment se faire des amis]
    it: [Come trattare gli altri e farseli amici]
    pt: [Como Fazer Amigos e Influenciar Pessoas]
  year: 1936
  pages: 288
  language: en
  reach: 5
  tags: [self-help, business, non-fiction, informative, inspiring, friendship, fast-paced, adult]
  subjects: [communication, persuasion, leadership, success, practical guide]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Influence by Robert B. Cialdini
    - Supercommunicators by Charles Duhigg
    - Never Split the Difference by Chris Voss
    - The 7 Habits of Highly Effective People by Stephen R. Covey
  blurb: Remember names, admit mistakes quickly, let the other person talk, and never tell anyone they are wrong. Carnegie's examples involve typewriter salesmen and Abraham Lincoln, but people have changed so little that it all still works.

- title: The 7 Habits of Highly Effective People
  author: Stephen R. Covey
  authorCountry: United States
  alsoKnownAs:
    - The Seven Habits of Highly Effective People by Stephen R. Covey
  otherTitles:
    es: [Los 7 hábitos de la gente altamente efectiva]
    de: [Die 7 Wege zur Effektivität]
    fr: [Les 7 habitudes de ceux qui réalisent tout ce qu'ils entreprennent]
    it: [Le 7 regole per avere successo]
    pt: [Os 7 Hábitos das Pessoas Altamente Eficazes]
  year: 1989
  pages: 372
  language: en
  reach: 5
  tags: [self-help, business, non-fiction, inspiring, reflective, medium-paced, adult]
  subjects: [habits, leadership, productivity, success, communication, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Atomic Habits by James Clear
    - Essentialism by Greg McKeown
    - How to Win Friends and Influence People by Dale Carnegie
    - Mindset by Carol S. Dweck
  blurb: Covey asks you to picture your own funeral and work backwards. His programme puts character before technique, moving from self-command to cooperation, and gave the world the habit of separating the important from the merely urgent.

- title: Influence
  author: Robert B. Cialdini
  authorCountry: United States
  otherTitles:
    de: [Die Psychologie des Überzeugens]
    fr: [Influence et manipulation]
    it: [Le armi della persuasione]
    pt: [As Armas da Persuasão]
  year: 1984
  pages: 320
  language: en
  reach: 4
  tags: [psychology, business, non-fiction, informative, medium-paced, adult]
  subjects: [persuasion, social psychology, marketing, decision-making]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Thinking, Fast and Slow by Daniel Kahneman
    - Never Split the Difference by Chris Voss
    - Cultish by Amanda Montell
    - How to Win Friends and Influence People by Dale Carnegie
  blurb: A psychologist, tired of being a pushover, trained undercover with car dealers and fundraisers. He came back with a handful of levers that make people say yes, from free samples to false scarcity, and advice on feeling them being pulled.

- title: Never Split the Difference
  author: Chris Voss
  authorCountry: United States
  otherTitles:
    es: [Rompe la barrera del no]
    de: [Kompromisslos verhandeln]
    fr: [Ne coupez jamais la poire en deux]
  year: 2016
  pages: 274
  language: en
  reach: 4
  tags: [business, self-help, psychology, non-fiction, informative, tense, fast-paced, adult]
  subjects: [negotiation, communication, persuasion, FBI, hostages, practical guide]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Influence by Robert B. Cialdini
    - Supercommunicators by Charles Duhigg
    - How to Win Friends and Influence People by Dale Carnegie
    - Think Again by Adam Grant
  blurb: The FBI's former lead kidnapping negotiator could hardly offer to settle for half the hostages. Each chapter opens on a crisis and extracts a technique, such as repeating their last three words, that also works on landlords.

- title: Think Again
  author: Adam Grant
  authorCountry: United States
  year: 2021
  pages: 307
  language: en
  reach: 4
  tags: [psychology, self-help, business, non-fiction, informative, inspiring, fast-paced, adult]
  subjects: [critical thinking, persuasion, learning, decision-making, leadership]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Range by David Epstein
    - Mindset by Carol S. Dweck
    - Thinking, Fast and Slow by Daniel Kahneman
    - The Righteous Mind by Jonathan Haidt
  blurb: We defend our opinions like preachers and prosecutors when we might test them like scientists. Grant learns from forecasters, a champion debater and a musician who talks men out of the Klan how to enjoy discovering you were wrong.

- title: Range
  author: David Epstein
  authorCountry: United States
  year: 2019
  pages: 339
  language: en
  reach: 4
  tags: [psychology, business, non-fiction, informative, hopeful, sport, medium-paced, adult]
  subjects: [learning, careers, success, creativity, case studies]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Outliers by Malcolm Gladwell
    - Think Again by Adam Grant
    - Grit by Angela Duckworth
    - Mindset by Carol S. Dweck
  blurb: Tiger Woods specialised as a toddler, while Roger Federer played everything. Epstein finds that Federer's path is the commoner one to the top, and that in messy fields the dabblers and late starters have the edge.

- title: Grit
  author: Angela Duckworth
  authorCountry: United States
  year: 2016
  pages: 333
  language: en
  reach: 4
  tags: [psychology, self-help, non-fiction, inspiring, informative, school, medium-paced, adult]
  subjects: [resilience, success, learning, parenting, personality]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Mindset by Carol S. Dweck
    - Range by David Epstein
    - Outliers by Malcolm Gladwell
    - Atomic Habits by James Clear
  blurb: Who survives the first summer at West Point, or wins the spelling bee? A psychologist whose father kept telling her she was no genius finds that sticking with one thing for years matters more than talent, and asks how it is learned.

- title: Mindset
  author: Carol S. Dweck
  authorCountry: United States
  year: 2006
  pages: 276
  language: en
  reach: 4
  tags: [psychology, self-help, non-fiction, inspiring, informative, school, medium-paced, adult]
  subjects: [learning, success, parenting, resilience, education]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Grit by Angela Duckworth
    - Think Again by Adam Grant
    - Atomic Habits by James Clear
    - Daring Greatly by Brené Brown
  blurb: Children praised for being clever start avoiding hard puzzles. Dweck builds on such experiments to contrast believing ability is fixed with believing it grows, and follows the difference into sport, management and marriage.

- title: Daring Greatly
  author: Brené Brown
  authorCountry: United States
  year: 2012
  pages: 287
  language: en
  reach: 4
  tags: [self-help, psychology, non-fiction, inspiring, reflective, mental-health, medium-paced, adult]
  subjects: [courage, emotions, confidence, parenting, leadership]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Untamed by Glennon Doyle
    - Quiet by Susan Cain
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - Mindset by Carol S. Dweck
  blurb: A Texan shame researcher was dismayed when her own data showed that the happiest people let themselves be vulnerable. She describes the armour we wear instead, perfectionism and numbing among it, and how to take it off at home and at work.

- title: Atlas of the Heart
  author: Brené Brown
  authorCountry: United States
  year: 2021
  pages: 336
  language: en
  reach: 3
  tags: [psychology, self-help, non-fiction, informative, reflective, mental-health, medium-paced, adult]
  subjects: [emotions, communication, relationship advice, illustrated]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Why Has Nobody Told Me This Before? by Julie Smith
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - Set Boundaries, Find Peace by Nedra Glover Tawwab
    - Untamed by Glennon Doyle
  blurb: Most people can name three emotions as they feel them. Brown maps eighty-seven, separating envy from jealousy and stress from overwhelm, on the principle that it is hard to ask for help with something you have no word for.

- title: Why Has Nobody Told Me This Before?
  author: Julie Smith
  authorCountry: England
  year: 2022
  pages: 368
  language: en
  reach: 3
  tags: [self-help, psychology, health, non-fiction, informative, hopeful, mental-health, fast-paced, adult]
  subjects: [anxiety, depression, therapy, emotions, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Atlas of the Heart by Brené Brown
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - The Mountain Is You by Brianna Wiest
    - Set Boundaries, Find Peace by Nedra Glover Tawwab
  blurb: A clinical psychologist kept hearing the title from clients after teaching them some basic skill. Here are those skills, for low mood, anxiety, grief and self-doubt, arranged so that you can turn straight to the one you need today.

- title: Set Boundaries, Find Peace
  author: Nedra Glover Tawwab
  authorCountry: United States
  year: 2021
  pages: 304
  language: en
  reach: 3
  tags: [self-help, psychology, non-fiction, informative, hopeful, family, mental-health, fast-paced, adult]
  subjects: [relationship advice, communication, burnout, therapy, practical guide]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Adult Children of Emotionally Immature Parents by Lindsay C. Gibson
    - The Let Them Theory by Mel Robbins
    - Attached by Amir Levine
    - Atlas of the Heart by Brené Brown
  blurb: If you are resentful and dodging calls, a therapist suggests, there is something you have not said. Tawwab supplies the actual sentences for parents, partners and bosses, and prepares you for the guilt that follows.

- title: Adult Children of Emotionally Immature Parents
  author: Lindsay C. Gibson
  authorCountry: United States
  year: 2015
  pages: 216
  language: en
  reach: 4
  tags: [psychology, self-help, non-fiction, informative, reflective, family, mental-health, medium-paced, adult]
  subjects: [dysfunctional family, emotions, therapy, relationship advice, practical guide]
  minAge: 16
  contentNotes: [child-abuse]
  readAlikes:
    - Set Boundaries, Find Peace by Nedra Glover Tawwab
    - What My Bones Know by Stephanie Foo
    - The Body Keeps the Score by Bessel van der Kolk
    - Attached by Amir Levine
  blurb: Some people were fed, clothed and profoundly lonely as children. Gibson describes four kinds of parent who cannot do closeness, the roles their children take on, and how to deal with them once you stop hoping they will change.

- title: Attached
  author: Amir Levine
  coAuthors: [Rachel S.F. Heller]
  authorCountry: United States
  year: 2010
  pages: 294
  language: en
  reach: 4
  tags: [psychology, self-help, non-fiction, informative, marriage, fast-paced, adult]
  subjects: [relationship advice, dating, emotions, personality, practical guide]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Set Boundaries, Find Peace by Nedra Glover Tawwab
    - All About Love by bell hooks
    - Adult Children of Emotionally Immature Parents by Lindsay C. Gibson
    - Daring Greatly by Brené Brown
  blurb: Anxious, avoidant or secure? Levine and Rachel Heller apply research on infants to dating, explaining why those who crave closeness keep choosing those who flee it, and why the calm person who texts back deserves a second look.

- title: All About Love
  author: bell hooks
  authorCountry: United States
  otherTitles:
    es: [Todo sobre el amor]
    de: [Alles über Liebe]
    it: [Tutto sull'amore]
    pt: [Tudo sobre o Amor]
  year: 1999
  pages: 240
  language: en
  reach: 4
  tags: [philosophy, essays, non-fiction, reflective, hopeful, feminism, family, medium-paced, adult]
  subjects: [relationship advice, feminism, spirituality, community, ethics]
  minAge: 16
  contentNotes: [child-abuse]
  readAlikes:
    - Attached by Amir Levine
    - Daring Greatly by Brené Brown
    - The Fire Next Time by James Baldwin
    - Tiny Beautiful Things by Cheryl Strayed
  blurb: We would love better, hooks argues, if we treated it as something we do rather than something we feel. Thirteen chapters take that definition through childhood, honesty, greed and grief, with uncomfortable results for many families.

- title: Tiny Beautiful Things
  author: Cheryl Strayed
  authorCountry: United States
  year: 2012
  pages: 353
  language: en
  reach: 4
  tags: [essays, self-help, non-fiction, emotional, hopeful, grief, medium-paced, adult]
  subjects: [relationship advice, told in letters, grief, personal essays, forgiveness]
  minAge: 16
  contentNotes: [sexual-violence, child-abuse, death, child-death, pregnancy-loss, addiction]
  readAlikes:
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - The Anthropocene Reviewed by John Green
    - Untamed by Glennon Doyle
    - Everything I Know About Love by Dolly Alderton
  blurb: As the anonymous agony aunt Sugar, Strayed answered letters about affairs, envy and dead children by telling the worst stories from her own life. The replies are profane, tender and unwise to read on public transport.

- title: The Creative Act
  author: Rick Rubin
  authorCountry: United States
  year: 2023
  pages: 432
  language: en
  reach: 4
  tags: [self-help, philosophy, non-fiction, reflective, inspiring, art, music, slow-paced, adult]
  subjects: [creativity, mindfulness, attention, spirituality]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Big Magic by Elizabeth Gilbert
    - On Writing by Stephen King
    - The Power of Now by Eckhart Tolle
    - Four Thousand Weeks by Oliver Burkeman
  blurb: The record producer tells no stories about stars at all. Instead come seventy-eight brief, monkish reflections on noticing, experimenting and finishing, for anyone who makes things. It can be opened at any page.

- title: Big Magic
  author: Elizabeth Gilbert
  authorCountry: United States
  year: 2015
  pages: 276
  language: en
  reach: 4
  tags: [self-help, non-fiction, inspiring, lighthearted, art, books, fast-paced, adult]
  subjects: [creativity, courage, writing craft, confidence]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Creative Act by Rick Rubin
    - On Writing by Stephen King
    - Daring Greatly by Brené Brown
    - Untamed by Glennon Doyle
  blurb: Fear may come along on the trip but is not allowed to drive. Gilbert has no patience with the suffering artist, and recommends keeping the day job, following mild curiosity and treating ideas as visitors who will go elsewhere if ignored.

- title: On Writing
  author: Stephen King
  authorCountry: United States
  otherTitles:
    es: [Mientras escribo]
    de: [Das Leben und das Schreiben]
    fr: ["Écriture: Mémoires d'un métier"]
    pt: [Sobre a Escrita]
  year: 2000
  pages: 288
  language: en
  reach: 4
  tags: [memoir, self-help, non-fiction, inspiring, funny, books, fast-paced, adult]
  places: [Maine]
  subjects: [writing craft, writers, creativity, alcoholism, practical guide]
  prizes: [Bram Stoker Award 2000]
  minAge: 14
  contentNotes: [addiction]
  readAlikes:
    - Big Magic by Elizabeth Gilbert
    - The Creative Act by Rick Rubin
    - The Storyteller by Dave Grohl
    - Just Kids by Patti Smith
  blurb: Half is how a boy with a spike full of rejection slips became Stephen King, addiction included. Half is blunt advice on adverbs, drafts and shutting the door. He finished it while recovering from being hit by a van.

- title: Meditations
  author: Marcus Aurelius
  authorCountry: Italy
  otherTitles:
    grc: [Τὰ εἰς ἑαυτόν, Ta eis heauton]
    es: [Meditaciones]
    de: [Selbstbetrachtungen]
    fr: [Pensées pour moi-même]
    it: [Colloqui con sé stesso, Pensieri]
    pt: [Meditações]
  year: 180
  pages: 254
  language: en
  reach: 5
  tags: [philosophy, classics, non-fiction, reflective, inspiring, translated, slow-paced, adult]
  periods: [Ancient Rome]
  subjects: [Stoicism, ethics, mortality, resilience, fragments]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Man's Search for Meaning by Viktor E. Frankl
    - The Obstacle Is the Way by Ryan Holiday
    - Four Thousand Weeks by Oliver Burkeman
    - The Courage to Be Disliked by Ichiro Kishimi
  blurb: The most powerful man in the world wrote these notes to himself on campaign, never meaning them to be read. He reminds himself to get out of bed, to be patient with irritating people, and that he will soon be forgotten.

- title: The Obstacle Is the Way
  author: Ryan Holiday
  authorCountry: United States
  year: 2014
  pages: 201
  language: en
  reach: 4
  tags: [philosophy, self-help, non-fiction, inspiring, fast-paced, adult]
  subjects: [Stoicism, resilience, success, case studies]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Meditations by Marcus Aurelius
    - Can't Hurt Me by David Goggins
    - Grit by Angela Duckworth
    - Man's Search for Meaning by Viktor E. Frankl
  blurb: "Stoicism as a locker-room talk: see the setback clearly, act on what you control, and bear the rest. Holiday illustrates each short chapter with someone who did, from Demosthenes to Edison watching his factory burn."

- title: The Power of Now
  author: Eckhart Tolle
  authorCountry: Germany
  otherTitles:
    es: [El poder del ahora]
    de: [Jetzt! Die Kraft der Gegenwart]
    fr: [Le Pouvoir du moment présent]
    it: [Il potere di adesso]
    pt: [O Poder do Agora]
  year: 1997
  pages: 236
  language: en
  reach: 4
  tags: [religion, self-help, philosophy, non-fiction, reflective, inspiring, mental-health, slow-paced, adult]
  subjects: [mindfulness, spirituality, consciousness, happiness]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Book of Joy by Dalai Lama XIV
    - Meditations by Marcus Aurelius
    - The Creative Act by Rick Rubin
    - The Courage to Be Disliked by Ichiro Kishimi
  blurb: After a night of suicidal despair, Tolle woke at peace and spent two years on park benches. In question-and-answer form he teaches that you are not the voice in your head, and that this moment is usually bearable.

- title: The Book of Joy
  author: Dalai Lama XIV
  coAuthors: [Desmond Tutu, Douglas Abrams]
  authorCountry: Tibet
  year: 2016
  pages: 354
  language: en
  reach: 4
  tags: [religion, self-help, philosophy, non-fiction, hopeful, inspiring, friendship, medium-paced, adult]
  places: [India]
  subjects: [happiness, Buddhism, Christianity, forgiveness, kindness, male friendship]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Man's Search for Meaning by Viktor E. Frankl
    - The Power of Now by Eckhart Tolle
    - Tuesdays with Morrie by Mitch Albom
    - The Happiest Man on Earth by Eddie Jaku
  blurb: Desmond Tutu flew to Dharamsala for his friend's eightieth birthday, and they spent five days discussing how to be joyful after exile and apartheid. The two old men tease each other constantly, which makes the case as well as anything they say.

- title: Mere Christianity
  author: C.S. Lewis
  authorCountry: Northern Ireland
  otherTitles:
    es: [Mero cristianismo]
    de: ["Pardon, ich bin Christ"]
    pt: [Cristianismo Puro e Simples]
  year: 1952
  pages: 227
  language: en
  reach: 4
  tags: [religion, philosophy, classics, non-fiction, reflective, challenging, medium-paced, adult]
  subjects: [Christianity, faith and doubt, ethics, good and evil]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Man's Search for Meaning by Viktor E. Frankl
    - The Book of Joy by Dalai Lama XIV
    - Meditations by Marcus Aurelius
    - Tuesdays with Morrie by Mitch Albom
  blurb: Adapted from wartime radio talks, this starts with two people quarrelling over what is fair and reasons its way to God. Lewis, a former atheist, sticks to what most Christians share and has a homely analogy for everything.

- title: Zero to One
  author: Peter Thiel
  coAuthors: [Blake Masters]
  authorCountry: United States
  otherTitles:
    es: [De cero a uno]
    fr: [De zéro à un]
    it: [Da zero a uno]
    pt: [De Zero a Um]
  year: 2014
  pages: 210
  language: en
  reach: 4
  tags: [business, technology, non-fiction, challenging, informative, fast-paced, adult]
  places: [Silicon Valley]
  subjects: [entrepreneurship, tech industry, strategy, capitalism]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Shoe Dog by Phil Knight
    - Steve Jobs by Walter Isaacson
    - Chip War by Chris Miller
    - The Psychology of Money by Morgan Housel
  blurb: "Competition destroys profit, says the PayPal founder, so build something nobody else can and own a small market outright. These contrarian lecture notes turn on one question: what do you believe that almost everyone thinks is wrong?"

- title: Unreasonable Hospitality
  author: Will Guidara
  authorCountry: United States
  year: 2022
  pages: 288
  language: en
  reach: 3
  tags: [business, memoir, food, non-fiction, inspiring, informative, fast-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [restaurants, leadership, management, kindness]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Kitchen Confidential by Anthony Bourdain
    - Shoe Dog by Phil Knight
    - Be Ready When the Luck Happens by Ina Garten
    - How to Win Friends and Influence People by Dale Carnegie
  blurb: Overhearing tourists regret that they had missed a New York hot dog, Guidara ran out and served them one in his four-star restaurant. He explains how such gestures became a system, and took Eleven Madison Park to the top of the world rankings.
