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
  coAuthors: [Tahl Raz]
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

- title: The Gifts of Imperfection
  author: Brené Brown
  authorCountry: United States
  year: 2010
  pages: 160
  language: en
  reach: 4
  tags: [self-help, psychology, non-fiction, hopeful, reflective, fast-paced, mental-health, adult]
  subjects: [confidence, emotions, resilience, courage, happiness]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Daring Greatly by Brené Brown
    - Untamed by Glennon Doyle
    - The Mountain Is You by Brianna Wiest
    - When Things Fall Apart by Pema Chödrön
  blurb: A shame researcher listed the habits of people who live wholeheartedly, found herself in the other column and got a therapist. Her ten guideposts swap perfectionism and exhaustion for rest, play and being enough.

- title: Dare to Lead
  author: Brené Brown
  authorCountry: United States
  year: 2018
  pages: 298
  language: en
  reach: 4
  tags: [business, self-help, non-fiction, inspiring, informative, medium-paced, adult]
  subjects: [leadership, management, courage, communication]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Daring Greatly by Brené Brown
    - Start with Why by Simon Sinek
    - The Five Dysfunctions of a Team by Patrick Lencioni
    - Think Again by Adam Grant
  blurb: Brown takes vulnerability to the office, where dodging a hard conversation passes for niceness. Clear is kind, she insists, and she makes you cut your list of cherished values down to two.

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
  subjects: [relationship advice, dating, emotions, practical guide, communication]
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
  realNames: [Gloria Jean Watkins]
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
  contentNotes: [suicide]
  readAlikes:
    - The Book of Joy by Dalai Lama XIV
    - Meditations by Marcus Aurelius
    - The Creative Act by Rick Rubin
    - The Courage to Be Disliked by Ichiro Kishimi
  blurb: After a night of suicidal despair, Tolle woke at peace and spent two years on park benches. In question-and-answer form he teaches that you are not the voice in your head, and that this moment is usually bearable.

- title: A New Earth
  author: Eckhart Tolle
  authorCountry: Germany
  year: 2005
  pages: 316
  language: en
  reach: 4
  tags: [self-help, religion, philosophy, non-fiction, reflective, inspiring, slow-paced, adult]
  subjects: [spirituality, mindfulness, consciousness, the meaning of life]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Power of Now by Eckhart Tolle
    - The Untethered Soul by Michael A. Singer
    - The Four Agreements by Don Miguel Ruiz
    - Siddhartha by Hermann Hesse
  blurb: Tolle blames quarrels and wars alike on the ego, the voice in the head that needs to be right and to own things. He recommends the example of ducks, who flap their wings after a fight and float on.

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

- title: The Art of Happiness
  author: Dalai Lama XIV
  coAuthors: [Howard C. Cutler]
  authorCountry: Tibet
  year: 1998
  pages: 322
  language: en
  reach: 3
  tags: [self-help, religion, philosophy, non-fiction, hopeful, reflective, medium-paced, adult]
  subjects: [happiness, Buddhism, kindness, emotions]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Book of Joy by Dalai Lama XIV
    - The Miracle of Mindfulness by Thich Nhat Hanh
    - When Things Fall Apart by Pema Chödrön
    - The Tao of Pooh by Benjamin Hoff
  blurb: An American psychiatrist brings the Dalai Lama his patients' troubles, among them anger, loneliness and self-hatred, the last of which has to be explained. The reply is that happiness can be trained, chiefly through compassion.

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

- title: The Secret
  author: Rhonda Byrne
  authorCountry: Australia
  otherTitles:
    es: [El secreto]
    fr: [Le Secret]
    pt: [O Segredo]
  year: 2006
  pages: 198
  language: en
  reach: 5
  tags: [self-help, non-fiction, inspiring, hopeful, fast-paced, adult]
  subjects: [spirituality, success, happiness, confidence]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Power of Positive Thinking by Norman Vincent Peale
    - Think and Grow Rich by Napoleon Hill
    - You Are a Badass by Jen Sincero
    - The Alchemist by Paulo Coelho
  blurb: Byrne and a chorus of teachers maintain that thoughts attract their like, so that money, love and parking spaces come to those who ask, believe and receive. It is the source of much modern manifesting, and rests on testimony alone.

- title: Who Moved My Cheese?
  author: Spencer Johnson
  authorCountry: United States
  otherTitles:
    es: [¿Quién se ha llevado mi queso?]
    de: [Die Mäusestrategie für Manager]
    fr: [Qui a piqué mon fromage ?]
    it: [Chi ha spostato il mio formaggio?]
    pt: [Quem Mexeu no Meu Queijo?]
  year: 1998
  pages: 96
  language: en
  reach: 5
  tags: [self-help, business, non-fiction, lighthearted, inspiring, fast-paced, adult]
  subjects: [fable, careers, resilience, management, starting over]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The One Minute Manager by Kenneth Blanchard
    - The 7 Habits of Highly Effective People by Stephen R. Covey
    - The Richest Man in Babylon by George S. Clason
    - Mindset by Carol S. Dweck
  blurb: Two mice and two tiny people live in a maze, and one morning the cheese is gone. The mice set off to find more while the people stay and complain. It takes an hour to read and is often handed out before a restructuring.

- title: The Art of War
  author: Sun Tzu
  authorCountry: China
  otherTitles:
    es: [El arte de la guerra]
    de: [Die Kunst des Krieges]
    fr: [L'Art de la guerre]
    it: [L'arte della guerra]
    pt: [A Arte da Guerra]
    zh: [孫子兵法]
  pages: 112
  language: en
  reach: 5
  tags: [philosophy, classics, non-fiction, informative, reflective, fast-paced, war, translated, adult]
  places: [China]
  periods: [Ancient China]
  subjects: [strategy, leadership, Eastern philosophy, military history, power]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Prince by Niccolò Machiavelli
    - The 48 Laws of Power by Robert Greene
    - Tao Te Ching by Lao Tzu
    - Meditations by Marcus Aurelius
  blurb: Thirteen terse chapters from ancient China cover terrain, supplies, fire and the five kinds of spy. All warfare is deception, long campaigns ruin the winner too, and the best general is the one who never has to fight.

- title: The Five Love Languages
  author: Gary Chapman
  authorCountry: United States
  alsoKnownAs:
    - The 5 Love Languages by Gary Chapman
  otherTitles:
    es: [Los cinco lenguajes del amor]
    de: [Die fünf Sprachen der Liebe]
    pt: [As Cinco Linguagens do Amor]
  year: 1992
  pages: 204
  language: en
  reach: 5
  tags: [self-help, psychology, non-fiction, hopeful, informative, fast-paced, marriage, adult]
  subjects: [relationship advice, marriage, communication, practical guide]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Attached by Amir Levine
    - The Seven Principles for Making Marriage Work by John M. Gottman
    - Men Are from Mars, Women Are from Venus by John Gray
    - All About Love by bell hooks
  blurb: One spouse keeps washing the car while the other longs to be talked to. A Baptist marriage counsellor proposes that people hear love in words, time, gifts, service or touch, and that most of us are speaking the wrong one.

- title: The Purpose Driven Life
  author: Rick Warren
  authorCountry: United States
  otherTitles:
    es: [Una vida con propósito]
    pt: [Uma Vida com Propósitos]
  year: 2002
  pages: 334
  language: en
  reach: 4
  tags: [religion, self-help, non-fiction, inspiring, reflective, medium-paced, adult]
  subjects: [Christianity, the meaning of life, spirituality, practical guide]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Mere Christianity by C.S. Lewis
    - Crazy Love by Francis Chan
    - The Case for Christ by Lee Strobel
    - The Ruthless Elimination of Hurry by John Mark Comer
  blurb: A Californian pastor opens by telling you that it is not about you. Forty short chapters, to be read one a day, set out five things he believes God made you for, each closing with a verse to learn and a question.

- title: The Prince
  author: Niccolò Machiavelli
  authorCountry: Italy
  otherTitles:
    es: [El príncipe]
    de: [Der Fürst]
    fr: [Le Prince]
    pt: [O Príncipe]
    it: [Il Principe]
  year: 1532
  pages: 140
  language: en
  reach: 5
  tags: [philosophy, politics, classics, non-fiction, challenging, informative, medium-paced, translated, adult]
  places: [Italy]
  periods: [the Renaissance]
  subjects: [political philosophy, power, strategy, leadership, monarchy]
  minAge: 14
  contentNotes: [violence]
  readAlikes:
    - The Art of War by Sun Tzu
    - The Republic by Plato
    - The 48 Laws of Power by Robert Greene
    - Wolf Hall by Hilary Mantel
  blurb: Sacked, tortured and stuck on his farm, a Florentine official wrote this as a job application to the Medici. It is safer to be feared than loved, he advises, and cruelties are best got over all at once.

- title: Zen and the Art of Motorcycle Maintenance
  author: Robert M. Pirsig
  authorCountry: United States
  year: 1974
  pages: 418
  language: en
  reach: 4
  tags: [philosophy, memoir, classics, reflective, challenging, slow-paced, mental-health, adult]
  places: [Montana]
  periods: [the 1960s]
  subjects: [road trip, fathers and sons, the meaning of life, madness, autofiction]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Siddhartha by Hermann Hesse
    - Walden by Henry David Thoreau
    - On the Road by Jack Kerouac
    - The Tao of Pooh by Benjamin Hoff
  blurb: A father rides from Minnesota to California with his unhappy son on the back, thinking about spark plugs and what is meant by Quality. He is also tracking the man he used to be, whom that same question put in hospital.

- title: Men Are from Mars, Women Are from Venus
  author: John Gray
  authorCountry: United States
  otherTitles:
    es: ["Los hombres son de Marte, las mujeres son de Venus"]
    fr: ["Les hommes viennent de Mars, les femmes viennent de Vénus"]
    it: ["Gli uomini vengono da Marte, le donne da Venere"]
  year: 1992
  pages: 286
  language: en
  reach: 4
  tags: [self-help, psychology, non-fiction, lighthearted, informative, medium-paced, marriage, adult]
  subjects: [relationship advice, communication, gender, marriage]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Five Love Languages by Gary Chapman
    - Attached by Amir Levine
    - The Seven Principles for Making Marriage Work by John M. Gottman
    - He's Just Not That Into You by Greg Behrendt
  blurb: Under stress he retreats to his cave and she wants to talk; she asks for sympathy and he offers a fix. Gray treats couples as visitors from different planets, generalises freely and supplies a phrase book.

- title: Lean In
  author: Sheryl Sandberg
  coAuthors: [Nell Scovell]
  authorCountry: United States
  year: 2013
  pages: 228
  language: en
  reach: 4
  tags: [business, self-help, non-fiction, inspiring, informative, fast-paced, feminism, adult]
  places: [Silicon Valley]
  subjects: [careers, leadership, sexism, motherhood, confidence, feminism]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Invisible Women by Caroline Criado Perez
    - Dare to Lead by Brené Brown
    - Careless People by Sarah Wynn-Williams
    - Becoming by Michelle Obama
  blurb: Facebook's then chief operating officer asks why so few women reach the top, starting from her own waddle across a car park while pregnant. Sit at the table, she says, negotiate, and choose a partner who does half.

- title: Think and Grow Rich
  author: Napoleon Hill
  authorCountry: United States
  otherTitles:
    es: [Piense y hágase rico]
    de: [Denke nach und werde reich]
    fr: [Réfléchissez et devenez riche]
    it: [Pensa e arricchisci te stesso]
    pt: [Quem Pensa Enriquece]
  year: 1937
  pages: 238
  language: en
  reach: 5
  tags: [self-help, business, non-fiction, inspiring, medium-paced, adult]
  subjects: [success, ambition, personal finance, confidence]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Rich Dad Poor Dad by Robert T. Kiyosaki
    - The Richest Man in Babylon by George S. Clason
    - How to Win Friends and Influence People by Dale Carnegie
    - The Secret by Rhonda Byrne
  blurb: Hill claimed to have had the secret from Andrew Carnegie and five hundred other successful men. His thirteen steps begin with writing down the exact sum you want and reading it aloud twice a day.

- title: The Republic
  author: Plato
  authorCountry: Greece
  otherTitles:
    es: [La República]
    de: [Der Staat]
    fr: [La République]
    it: [La Repubblica]
    pt: [A República]
    grc: [Πολιτεία]
  pages: 416
  language: en
  reach: 4
  tags: [philosophy, classics, politics, non-fiction, challenging, reflective, slow-paced, translated, adult]
  places: [Athens]
  periods: [Ancient Greece]
  subjects: [political philosophy, justice, ethics, utopia, the nature of reality]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Nicomachean Ethics by Aristotle
    - The Prince by Niccolò Machiavelli
    - Meditations by Marcus Aurelius
    - The Symposium by Plato
  blurb: Asked why anyone should be just if he could get away with anything, Socrates talks all night and designs a city. It has philosophers for kings and very few poets, and on the way he describes some prisoners watching shadows in a cave.

- title: The Symposium
  author: Plato
  authorCountry: Greece
  otherTitles:
    es: [El banquete]
    de: [Das Gastmahl]
    fr: [Le Banquet]
    it: [Simposio]
    pt: [O Banquete]
  pages: 128
  language: en
  reach: 3
  tags: [philosophy, classics, non-fiction, reflective, funny, medium-paced, translated, lgbtq, adult]
  places: [Athens]
  periods: [Ancient Greece]
  subjects: [sex and desire, gay love, ethics, history of ideas]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Republic by Plato
    - All About Love by bell hooks
    - The Song of Achilles by Madeline Miller
    - The Nicomachean Ethics by Aristotle
  blurb: Too hungover to drink seriously, some Athenians agree to make speeches about love. Aristophanes gets hiccups and then explains that we were all once cut in half. Late on, Alcibiades crashes in to complain about Socrates.

- title: The Nicomachean Ethics
  author: Aristotle
  authorCountry: Greece
  otherTitles:
    es: [Ética a Nicómaco]
    de: [Nikomachische Ethik]
    fr: [Éthique à Nicomaque]
    it: [Etica Nicomachea]
  pages: 329
  language: en
  reach: 3
  tags: [philosophy, classics, non-fiction, challenging, reflective, slow-paced, translated, friendship, adult]
  periods: [Ancient Greece]
  subjects: [ethics, happiness, habits, friendship, the meaning of life]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Republic by Plato
    - Meditations by Marcus Aurelius
    - Letters from a Stoic by Seneca
    - Justice by Michael J. Sandel
  blurb: What is a life that goes well? In what read like lecture notes, Aristotle answers that character is got by practice, as with the lyre, and that each virtue lies between two vices. Friendship receives two books out of ten.

- title: The Four Agreements
  author: Don Miguel Ruiz
  authorCountry: Mexico
  alsoKnownAs:
    - The Four Agreements by Miguel Ruiz
  otherTitles:
    es: [Los cuatro acuerdos]
    fr: [Les Quatre Accords toltèques]
    it: [I quattro accordi]
  year: 1997
  pages: 160
  language: en
  reach: 5
  tags: [self-help, religion, non-fiction, inspiring, reflective, fast-paced, adult]
  subjects: [spirituality, happiness, communication, self-discovery]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Power of Now by Eckhart Tolle
    - The Untethered Soul by Michael A. Singer
    - The Alchemist by Paulo Coelho
    - The Let Them Theory by Mel Robbins
  blurb: Be impeccable with your word, take nothing personally, make no assumptions and do your best. A Mexican former surgeon offers these as Toltec wisdom, and as a way out of the rules we were trained in like pets.

- title: Crazy Love
  author: Francis Chan
  coAuthors: [Danae Yankoski]
  authorCountry: United States
  year: 2008
  pages: 205
  language: en
  reach: 4
  tags: [religion, non-fiction, inspiring, challenging, fast-paced, adult]
  subjects: [Christianity, spirituality, simple living, faith and doubt]
  minAge: 13
  contentNotes: [death]
  readAlikes:
    - The Purpose Driven Life by Rick Warren
    - Mere Christianity by C.S. Lewis
    - Blue Like Jazz by Donald Miller
    - The Hiding Place by Corrie ten Boom
  blurb: Chan begins with the size of the galaxies and asks why churchgoers offer their maker the leftovers. His profile of the lukewarm Christian is meant to sting, and his examples are people who gave nearly everything away.

- title: Walden
  author: Henry David Thoreau
  authorCountry: United States
  year: 1854
  pages: 352
  language: en
  reach: 4
  tags: [philosophy, nature, classics, non-fiction, reflective, slow-paced, adult]
  places: [Massachusetts]
  periods: [the 19th century]
  subjects: [simple living, nature writing, forest, the meaning of life, consumerism]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Pilgrim at Tinker Creek by Annie Dillard
    - Into the Wild by Jon Krakauer
    - How to Do Nothing by Jenny Odell
    - Braiding Sweetgrass by Robin Wall Kimmerer
  blurb: Thoreau built a cabin by a pond for twenty-eight dollars and stayed two years, to see how little work a life requires. He hoes beans, reports on a war between ants and pities his neighbours for owning farms.

- title: The Life-Changing Magic of Tidying Up
  author: Marie Kondo
  authorCountry: Japan
  alsoKnownAs:
    - The Life-Changing Magic of Tidying by Marie Kondo
  otherTitles:
    es: [La magia del orden]
    de: [Magic Cleaning]
    fr: [La Magie du rangement]
    it: [Il magico potere del riordino]
    pt: [A Mágica da Arrumação]
    ja: [人生がときめく片づけの魔法]
  year: 2010
  pages: 213
  language: en
  reach: 4
  tags: [self-help, non-fiction, inspiring, lighthearted, fast-paced, translated, adult]
  places: [Japan]
  subjects: [simple living, practical guide, habits, happiness]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Essentialism by Greg McKeown
    - How to Keep House While Drowning by KC Davis
    - Ikigai by Héctor García
    - The Happiness Project by Gretchen Rubin
  blurb: Heap every garment you own on the floor, hold each one and keep it only if it sparks joy. A Tokyo consultant, tidying since she was five, wants the rest thanked for its service and your socks allowed to rest.

- title: Good to Great
  author: Jim Collins
  authorCountry: United States
  alsoKnownAs:
    - Good to Great by James C. Collins
  year: 2001
  pages: 300
  language: en
  reach: 4
  tags: [business, non-fiction, informative, medium-paced, adult]
  places: [United States]
  subjects: [management, leadership, company histories, strategy, case studies]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Start with Why by Simon Sinek
    - The Innovator's Dilemma by Clayton M. Christensen
    - The 7 Habits of Highly Effective People by Stephen R. Covey
    - Zero to One by Peter Thiel
  blurb: Collins's team sifted 1,435 companies for eleven that went from ordinary to outstanding. They found modest bosses who got the right people on the bus before choosing a route, and who thought like hedgehogs.

- title: The Happiness Project
  author: Gretchen Rubin
  authorCountry: United States
  year: 2009
  pages: 301
  language: en
  reach: 4
  tags: [self-help, memoir, non-fiction, lighthearted, hopeful, medium-paced, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [happiness, habits, marriage, parenting]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Power of Habit by Charles Duhigg
    - Year of Yes by Shonda Rhimes
    - 10% Happier by Dan Harris
    - The Life-Changing Magic of Tidying Up by Marie Kondo
  blurb: On a city bus, a woman with nothing much wrong decides she could be enjoying it more. She gives each month of a year its resolutions and a chart, starting with earlier nights and cleared cupboards and going on to not nagging.

- title: Rework
  author: Jason Fried
  coAuthors: [David Heinemeier Hansson]
  authorCountry: United States
  year: 2010
  pages: 279
  language: en
  reach: 4
  tags: [business, non-fiction, inspiring, informative, fast-paced, adult]
  subjects: [entrepreneurship, productivity, management, tech industry]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Lean Startup by Eric Ries
    - The 4-Hour Workweek by Timothy Ferriss
    - Essentialism by Greg McKeown
    - Zero to One by Peter Thiel
  blurb: Plans are guesses, meetings are toxic and workaholics are not heroes. The makers of Basecamp argue, a page or two at a time, that a business can stay small, refuse investors and send its people home at five.

- title: Blue Like Jazz
  author: Donald Miller
  authorCountry: United States
  year: 2003
  pages: 242
  language: en
  reach: 3
  tags: [religion, memoir, essays, non-fiction, reflective, funny, medium-paced, adult]
  places: [Oregon]
  subjects: [Christianity, faith and doubt, personal essays, university]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Mere Christianity by C.S. Lewis
    - Crazy Love by Francis Chan
    - Have a Little Faith by Mitch Albom
    - Bird by Bird by Anne Lamott
  blurb: A Texan evangelical who is embarrassed by the church drifts to Portland and its most godless college. During the annual debauch he and his friends put up a confession booth, in which they are the ones who apologise.

- title: Getting Things Done
  author: David Allen
  authorCountry: United States
  year: 2001
  pages: 267
  language: en
  reach: 4
  tags: [self-help, business, non-fiction, informative, medium-paced, adult]
  subjects: [productivity, practical guide, habits, office life]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Deep Work by Cal Newport
    - The 7 Habits of Highly Effective People by Stephen R. Covey
    - Atomic Habits by James Clear
    - Essentialism by Greg McKeown
  blurb: The mind is a poor place to store things, so Allen has you write down every loose end and decide on its next physical action. If it takes under two minutes, do it now. He feels strongly about label makers.

- title: Tao Te Ching
  author: Lao Tzu
  authorCountry: China
  otherTitles:
    zh: [道德經]
  pages: 160
  language: en
  reach: 4
  tags: [philosophy, religion, classics, poetry, non-fiction, reflective, slow-paced, translated, adult]
  places: [China]
  periods: [Ancient China]
  subjects: [Eastern philosophy, spirituality, simple living, leadership, fragments]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Tao of Pooh by Benjamin Hoff
    - Meditations by Marcus Aurelius
    - The Art of War by Sun Tzu
    - The Bhagavad Gita by Vyasa
  blurb: Eighty-one short verses begin by warning that the real thing cannot be put into words. They praise water, emptiness and leaving well alone, and advise governing a large country as you would cook a small fish.

- title: Thus Spoke Zarathustra
  author: Friedrich Nietzsche
  authorCountry: Germany
  alsoKnownAs:
    - Thus Spake Zarathustra by Friedrich Nietzsche
  otherTitles:
    es: [Así habló Zaratustra]
    fr: [Ainsi parlait Zarathoustra]
    it: [Così parlò Zarathustra]
    pt: [Assim Falou Zaratustra]
    de: [Also sprach Zarathustra]
  year: 1883
  pages: 327
  language: en
  reach: 4
  tags: [philosophy, classics, challenging, strange, slow-paced, translated, adult]
  subjects: [existentialism, atheism, the meaning of life, ethics, allegory]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Beyond Good and Evil by Friedrich Nietzsche
    - The Myth of Sisyphus by Albert Camus
    - The Prophet by Kahlil Gibran
    - The Brothers Karamazov by Fyodor Dostoevsky
  blurb: After ten years on a mountain with an eagle and a snake, a prophet comes down to say that God is dead and man must be surpassed. The crowd would rather see the tightrope walker. Nietzsche delivers it all as mock scripture.

- title: Beyond Good and Evil
  author: Friedrich Nietzsche
  authorCountry: Germany
  otherTitles:
    es: [Más allá del bien y del mal]
    fr: [Par-delà le bien et le mal]
    it: [Al di là del bene e del male]
    de: [Jenseits von Gut und Böse]
  year: 1886
  pages: 240
  language: en
  reach: 3
  tags: [philosophy, classics, non-fiction, challenging, slow-paced, translated, adult]
  subjects: [ethics, good and evil, power, free will, fragments]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Thus Spoke Zarathustra by Friedrich Nietzsche
    - The Prince by Niccolò Machiavelli
    - The Myth of Sisyphus by Albert Camus
    - Crime and Punishment by Fyodor Dostoevsky
  blurb: Every philosophy, Nietzsche suspects, is its author's unwitting memoir. In nearly three hundred numbered sections he asks who benefits from our morals, insults the English and warns against gazing long into an abyss.

- title: The Myth of Sisyphus
  author: Albert Camus
  authorCountry: France
  otherTitles:
    es: [El mito de Sísifo]
    de: [Der Mythos des Sisyphos]
    it: [Il mito di Sisifo]
    pt: [O Mito de Sísifo]
    fr: [Le Mythe de Sisyphe]
  year: 1942
  pages: 192
  language: en
  reach: 3
  tags: [philosophy, essays, classics, non-fiction, challenging, reflective, slow-paced, translated, adult]
  subjects: [existentialism, the meaning of life, mortality, alienation]
  minAge: 16
  contentNotes: [suicide]
  readAlikes:
    - The Stranger by Albert Camus
    - Man's Search for Meaning by Viktor E. Frankl
    - At the Existentialist Café by Sarah Bakewell
    - Thus Spoke Zarathustra by Friedrich Nietzsche
  blurb: If the world has no meaning, why go on living? Camus refuses both suicide and the leap of faith, and takes for his hero a man condemned to roll a rock uphill for ever, whom we must imagine happy.

- title: Steal Like an Artist
  author: Austin Kleon
  authorCountry: United States
  year: 2012
  pages: 160
  language: en
  reach: 4
  tags: [self-help, non-fiction, inspiring, lighthearted, fast-paced, art, adult]
  subjects: [creativity, illustrated, practical guide, habits]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Creative Act by Rick Rubin
    - Big Magic by Elizabeth Gilbert
    - The War of Art by Steven Pressfield
    - The Artist's Way by Julia Cameron
  blurb: Nothing is original, so choose your influences well and copy until your failure to imitate them becomes a style. Ten rules in marker pen also advise using your hands, keeping the day job and being boring.

- title: The One Minute Manager
  author: Kenneth Blanchard
  coAuthors: [Spencer Johnson]
  authorCountry: United States
  alsoKnownAs:
    - The One Minute Manager by Kenneth H. Blanchard
  year: 1982
  pages: 111
  language: en
  reach: 3
  tags: [business, self-help, non-fiction, informative, fast-paced, adult]
  subjects: [management, leadership, fable, communication]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Who Moved My Cheese? by Spencer Johnson
    - The Five Dysfunctions of a Team by Patrick Lencioni
    - How to Win Friends and Influence People by Dale Carnegie
    - Good to Great by Jim Collins
  blurb: A young man in search of a good boss finds one with oddly little to do. The three secrets are brief goals, brief praise and brief reprimands, and the main trick is to catch people doing something right.

- title: The Tao of Pooh
  author: Benjamin Hoff
  authorCountry: United States
  year: 1982
  pages: 158
  language: en
  reach: 4
  tags: [philosophy, religion, non-fiction, lighthearted, reflective, fast-paced, adult]
  subjects: [Eastern philosophy, simple living, happiness, spirituality]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Tao Te Ching by Lao Tzu
    - The Little Prince by Antoine de Saint-Exupéry
    - The Art of Happiness by Dalai Lama XIV
    - Siddhartha by Hermann Hesse
  blurb: Owl pontificates, Rabbit calculates and Eeyore frets, but things work out for Pooh, who just is. Hoff explains Taoism by way of the Hundred Acre Wood, with the bear interrupting to ask about lunch.

- title: The 4-Hour Workweek
  author: Timothy Ferriss
  authorCountry: United States
  otherTitles:
    es: [La semana laboral de 4 horas]
    de: [Die 4-Stunden-Woche]
    fr: [La Semaine de 4 heures]
  year: 2007
  pages: 308
  language: en
  reach: 4
  tags: [business, self-help, non-fiction, inspiring, fast-paced, adult]
  subjects: [productivity, entrepreneurship, careers, living abroad, practical guide]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Rework by Jason Fried
    - Rich Dad Poor Dad by Robert T. Kiyosaki
    - Die with Zero by Bill Perkins
    - The Almanack of Naval Ravikant by Eric Jorgenson
  blurb: Why wait for retirement when you could automate a small business, outsource your inbox and learn tango in Buenos Aires? Ferriss, who says he won a kickboxing title by shoving people off the platform, looks for loopholes in work.

- title: The Monk Who Sold His Ferrari
  author: Robin Sharma
  authorCountry: Canada
  alsoKnownAs:
    - The Monk Who Sold His Ferrari by Robin S. Sharma
  otherTitles:
    es: [El monje que vendió su Ferrari]
    fr: [Le Moine qui vendit sa Ferrari]
  year: 1997
  pages: 198
  language: en
  reach: 4
  tags: [self-help, philosophy, inspiring, reflective, fast-paced, adult]
  places: [India]
  subjects: [fable, spirituality, habits, burnout, happiness]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Alchemist by Paulo Coelho
    - Think Like a Monk by Jay Shetty
    - The Four Agreements by Don Miguel Ruiz
    - Ikigai by Héctor García
  blurb: A star lawyer has a heart attack in court, sells everything and vanishes into the Himalayas. He returns looking decades younger, to spend one night teaching a colleague seven virtues by means of a lighthouse and a sumo wrestler.

- title: The Case for Christ
  author: Lee Strobel
  authorCountry: United States
  year: 1998
  pages: 297
  language: en
  reach: 4
  tags: [religion, non-fiction, informative, inspiring, medium-paced, adult]
  periods: [biblical times]
  subjects: [Christianity, faith and doubt, journalists, atheism]
  minAge: 14
  contentNotes: [torture]
  readAlikes:
    - Mere Christianity by C.S. Lewis
    - The Purpose Driven Life by Rick Warren
    - Crazy Love by Francis Chan
    - Confessions by Augustine of Hippo
  blurb: When his wife became a Christian, an atheist legal editor at the Chicago Tribune set out to check her sources. He retraces his conversion by questioning thirteen believing scholars on manuscripts, medicine and the empty tomb.

- title: The Road Less Traveled
  author: M. Scott Peck
  authorCountry: United States
  alsoKnownAs:
    - The Road Less Travelled by M. Scott Peck
  year: 1978
  pages: 316
  language: en
  reach: 3
  tags: [self-help, psychology, religion, non-fiction, reflective, slow-paced, adult]
  subjects: [therapy, spirituality, case studies, relationship advice, resilience]
  minAge: 16
  contentNotes: []
  readAlikes:
    - All About Love by bell hooks
    - Man's Search for Meaning by Viktor E. Frankl
    - 12 Rules for Life by Jordan B. Peterson
    - The Courage to Be Disliked by Ichiro Kishimi
  blurb: A psychiatrist starts from the fact that life is difficult, and that much misery comes of dodging it. Drawing on his patients, he moves from discipline to grace, and defines love as work done for someone's growth.

- title: Don't Sweat the Small Stuff
  author: Richard Carlson
  authorCountry: United States
  year: 1997
  pages: 246
  language: en
  reach: 3
  tags: [self-help, non-fiction, hopeful, lighthearted, fast-paced, adult]
  subjects: [happiness, anxiety, mindfulness, kindness]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Subtle Art of Not Giving a F*ck by Mark Manson
    - The Four Agreements by Don Miguel Ruiz
    - The Let Them Theory by Mel Robbins
    - The Art of Happiness by Dalai Lama XIV
  blurb: A hundred very short chapters address people who treat life as an emergency. Let someone else be right, ask whether this will matter in a year, and remember that your in-tray will not be empty when you die.

- title: The Artist's Way
  author: Julia Cameron
  authorCountry: United States
  year: 1992
  pages: 237
  language: en
  reach: 4
  tags: [self-help, non-fiction, inspiring, reflective, slow-paced, art, adult]
  subjects: [creativity, practical guide, spirituality, habits, writing craft]
  minAge: 14
  contentNotes: [addiction]
  readAlikes:
    - Big Magic by Elizabeth Gilbert
    - The Creative Act by Rick Rubin
    - Bird by Bird by Anne Lamott
    - The War of Art by Steven Pressfield
  blurb: "This twelve-week course for blocked artists rests on two habits: three longhand pages every morning, shown to nobody, and a weekly outing alone. In week four you are forbidden to read."

- title: The Lean Startup
  author: Eric Ries
  authorCountry: United States
  year: 2011
  pages: 320
  language: en
  reach: 4
  tags: [business, technology, non-fiction, informative, medium-paced, adult]
  places: [Silicon Valley]
  subjects: [entrepreneurship, management, tech industry, practical guide]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Zero to One by Peter Thiel
    - Rework by Jason Fried
    - The Hard Thing About Hard Things by Ben Horowitz
    - The Innovator's Dilemma by Clayton M. Christensen
  blurb: "Ries spent six months building a product that nobody would even download. His remedy is to treat a new company as an experiment: release the least you can, measure what customers do, then persevere or pivot."

- title: The Power of Positive Thinking
  author: Norman Vincent Peale
  authorCountry: United States
  year: 1952
  pages: 218
  language: en
  reach: 4
  tags: [self-help, religion, non-fiction, inspiring, hopeful, medium-paced, adult]
  subjects: [confidence, Christianity, success, happiness]
  minAge: 13
  contentNotes: []
  readAlikes:
    - How to Win Friends and Influence People by Dale Carnegie
    - Think and Grow Rich by Napoleon Hill
    - The Secret by Rhonda Byrne
    - The Purpose Driven Life by Rick Warren
  blurb: A Manhattan minister prescribes Bible verses like tablets, to be repeated ten times daily against worry and self-doubt. His evidence is a procession of salesmen and executives who pictured success and prayed for it.

- title: Emotional Intelligence
  author: Daniel Goleman
  authorCountry: United States
  otherTitles:
    es: [Inteligencia emocional]
    de: ["EQ: Emotionale Intelligenz"]
    fr: [L'Intelligence émotionnelle]
    it: [Intelligenza emotiva]
  year: 1995
  pages: 352
  language: en
  reach: 4
  tags: [psychology, self-help, science, non-fiction, informative, slow-paced, adult]
  subjects: [emotions, the brain, success, education, communication]
  minAge: 15
  contentNotes: [child-abuse, violence]
  readAlikes:
    - Mindset by Carol S. Dweck
    - Atlas of the Heart by Brené Brown
    - Thinking, Fast and Slow by Daniel Kahneman
    - Quiet by Susan Cain
  blurb: People with high IQs can make a fine mess of things. Goleman describes how the amygdala hijacks the thinking brain, and argues that self-control and empathy count for as much as cleverness and should be taught in school.

- title: Drive
  author: Daniel H. Pink
  authorCountry: United States
  year: 2009
  pages: 242
  language: en
  reach: 3
  tags: [business, psychology, non-fiction, informative, fast-paced, adult]
  subjects: [management, psychology, productivity, success]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Grit by Angela Duckworth
    - Start with Why by Simon Sinek
    - Flow by Mihaly Csikszentmihalyi
    - Mindset by Carol S. Dweck
  blurb: Monkeys will solve puzzles for nothing, and people offered a bonus often solve them more slowly. Pink reviews the experiments and concludes that, once paid fairly, we work for autonomy, mastery and purpose.

- title: The Richest Man in Babylon
  author: George S. Clason
  authorCountry: United States
  otherTitles:
    es: [El hombre más rico de Babilonia]
    de: [Der reichste Mann von Babylon]
    pt: [O Homem Mais Rico da Babilônia]
  year: 1926
  pages: 144
  language: en
  reach: 4
  tags: [self-help, business, economics, non-fiction, informative, inspiring, fast-paced, adult]
  periods: [the ancient world]
  subjects: [personal finance, investing, fable, success]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Psychology of Money by Morgan Housel
    - Rich Dad Poor Dad by Robert T. Kiyosaki
    - Think and Grow Rich by Napoleon Hill
    - The Total Money Makeover by Dave Ramsey
  blurb: A chariot builder with an empty purse asks a rich old friend how it is done. The parables, first handed out by banks, say to keep a tenth of all you earn and never trust a brickmaker to buy jewels.

- title: He's Just Not That Into You
  author: Greg Behrendt
  coAuthors: [Liz Tuccillo]
  authorCountry: United States
  year: 2004
  pages: 165
  language: en
  reach: 3
  tags: [self-help, non-fiction, funny, lighthearted, fast-paced, adult]
  subjects: [dating, relationship advice, confidence, communication]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Attached by Amir Levine
    - Modern Romance by Aziz Ansari
    - Everything I Know About Love by Dolly Alderton
    - Men Are from Mars, Women Are from Venus by John Gray
  blurb: He is busy, he is shy, he is scared of spoiling the friendship. Two people from the Sex and the City writers' room go through the excuses women make for men who do not ring, and give the same answer to each.

- title: 12 Rules for Life
  author: Jordan B. Peterson
  authorCountry: Canada
  year: 2018
  pages: 409
  language: en
  reach: 4
  tags: [self-help, psychology, philosophy, non-fiction, challenging, reflective, slow-paced, adult]
  subjects: [the meaning of life, resilience, masculinity, Christianity, ethics]
  minAge: 16
  contentNotes: [violence, serious-illness, suicide]
  readAlikes:
    - Man's Search for Meaning by Viktor E. Frankl
    - The Road Less Traveled by M. Scott Peck
    - Can't Hurt Me by David Goggins
    - Meditations by Marcus Aurelius
  blurb: Stand up straight, tell the truth and put your own house in order before criticising the world. A Canadian psychologist reaches each rule by way of Genesis, Jung, Dostoevsky and the social life of lobsters.

- title: The 48 Laws of Power
  author: Robert Greene
  authorCountry: United States
  otherTitles:
    es: [Las 48 leyes del poder]
    pt: [As 48 Leis do Poder]
  year: 1998
  pages: 452
  language: en
  reach: 4
  tags: [self-help, psychology, history, non-fiction, dark, informative, slow-paced, adult]
  subjects: [power, strategy, persuasion, ambition, case studies]
  minAge: 16
  contentNotes: [violence]
  readAlikes:
    - The Prince by Niccolò Machiavelli
    - The Art of War by Sun Tzu
    - Influence by Robert B. Cialdini
    - Never Split the Difference by Chris Voss
  blurb: Never outshine the master, conceal your intentions and let others do the work. Greene draws his amoral rules from courtiers, generals and con men, each with the tale of someone who ignored it and was sorry.

- title: Ikigai
  author: Héctor García
  coAuthors: [Francesc Miralles]
  authorCountry: Spain
  year: 2016
  pages: 208
  language: en
  reach: 4
  tags: [self-help, health, philosophy, non-fiction, hopeful, reflective, fast-paced, translated, adult]
  places: [Japan]
  subjects: [longevity, happiness, the meaning of life, simple living, old age]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Courage to Be Disliked by Ichiro Kishimi
    - Man's Search for Meaning by Viktor E. Frankl
    - Flow by Mihaly Csikszentmihalyi
    - The Book of Joy by Dalai Lama XIV
  blurb: Two Spanish writers visit an Okinawan village full of centenarians and ask what gets them up in the morning. The answers involve vegetable plots, old friends, never quite retiring and leaving the table four-fifths full.

- title: You Are a Badass
  author: Jen Sincero
  authorCountry: United States
  year: 2013
  pages: 256
  language: en
  reach: 4
  tags: [self-help, non-fiction, funny, inspiring, fast-paced, adult]
  subjects: [confidence, success, spirituality, happiness]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Subtle Art of Not Giving a F*ck by Mark Manson
    - Big Magic by Elizabeth Gilbert
    - The Secret by Rhonda Byrne
    - The Let Them Theory by Mel Robbins
  blurb: A former sceptic, broke at forty, tries every seminar going and comes back swearing cheerfully about the Universe. She wants you to catch the stories you tell against yourself, and is not above buying an Audi as an act of faith.

- title: Start with Why
  author: Simon Sinek
  authorCountry: United States
  year: 2009
  pages: 246
  language: en
  reach: 4
  tags: [business, self-help, non-fiction, inspiring, fast-paced, adult]
  subjects: [leadership, marketing, entrepreneurship, persuasion]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Good to Great by Jim Collins
    - Drive by Daniel H. Pink
    - Dare to Lead by Brené Brown
    - Shoe Dog by Phil Knight
  blurb: Every firm knows what it does, and few can say why. Sinek draws three circles and argues that people follow a purpose, citing the Wright brothers, Martin Luther King and, very often, Apple.

- title: The Five Dysfunctions of a Team
  author: Patrick Lencioni
  authorCountry: United States
  year: 2002
  pages: 229
  language: en
  reach: 4
  tags: [business, non-fiction, informative, fast-paced, adult]
  places: [California]
  subjects: [management, leadership, office life, fable, communication]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The One Minute Manager by Kenneth Blanchard
    - Dare to Lead by Brené Brown
    - The Phoenix Project by Gene Kim
    - Good to Great by Jim Collins
  blurb: In this business fable a new chief executive takes her talented, useless management team to Napa and makes them talk. Their trouble starts with lack of trust, and one symptom is that their meetings are boring.

- title: The Hard Thing About Hard Things
  author: Ben Horowitz
  authorCountry: United States
  year: 2014
  pages: 289
  language: en
  reach: 3
  tags: [business, memoir, technology, non-fiction, informative, tense, fast-paced, adult]
  places: [Silicon Valley]
  periods: [the present day]
  subjects: [entrepreneurship, management, leadership, tech industry]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Zero to One by Peter Thiel
    - Shoe Dog by Phil Knight
    - The Lean Startup by Eric Ries
    - Creativity, Inc. by Ed Catmull
  blurb: Horowitz floated a company in the dot-com crash with weeks of cash left. His advice covers what other manuals skip, such as laying people off and demoting a friend, and comes with epigraphs from rappers.

- title: The Innovator's Dilemma
  author: Clayton M. Christensen
  authorCountry: United States
  year: 1997
  pages: 286
  language: en
  reach: 3
  tags: [business, technology, economics, non-fiction, informative, slow-paced, adult]
  subjects: [management, strategy, inventions, case studies, company histories]
  minAge: 16
  contentNotes: []
  readAlikes:
    - Good to Great by Jim Collins
    - The Lean Startup by Eric Ries
    - Zero to One by Peter Thiel
    - Chip War by Chris Miller
  blurb: Well-run firms listen to their best customers, and it kills them. From disk drives, diggers and steel mills, Christensen shows how a cheap, worse product takes the market nobody wanted and then climbs.

- title: When Things Fall Apart
  author: Pema Chödrön
  authorCountry: United States
  year: 1997
  pages: 160
  language: en
  reach: 3
  tags: [religion, self-help, philosophy, non-fiction, reflective, hopeful, slow-paced, grief, adult]
  subjects: [Buddhism, mindfulness, resilience, spirituality, anxiety]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Miracle of Mindfulness by Thich Nhat Hanh
    - The Book of Joy by Dalai Lama XIV
    - Wintering by Katherine May
    - The Power of Now by Eckhart Tolle
    - The Untethered Soul by Michael A. Singer
  blurb: Chödrön's path to becoming a Buddhist nun began when her husband announced an affair and she threw a rock at him. Her advice for bad times is to stop scrambling for solid ground, since there is none, and get to know the fear instead.

- title: The Untethered Soul
  author: Michael A. Singer
  authorCountry: United States
  year: 2007
  pages: 200
  language: en
  reach: 4
  tags: [self-help, religion, non-fiction, reflective, inspiring, medium-paced, adult]
  subjects: [spirituality, mindfulness, consciousness, happiness, anxiety]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Power of Now by Eckhart Tolle
    - The Four Agreements by Don Miguel Ruiz
    - When Things Fall Apart by Pema Chödrön
    - A New Earth by Eckhart Tolle
    - Don't Believe Everything You Think by Joseph Nguyen
  blurb: "If the voice in your head were a flatmate, you would have asked it to leave. Singer points out that you are the one listening to it, and teaches a single practice: notice the disturbance, relax, and let it pass through."

- title: The Miracle of Mindfulness
  author: Thich Nhat Hanh
  authorCountry: Vietnam
  year: 1975
  pages: 140
  language: en
  reach: 3
  tags: [religion, self-help, philosophy, non-fiction, reflective, hopeful, slow-paced, translated, adult]
  subjects: [mindfulness, Buddhism, attention, Eastern philosophy, practical guide]
  minAge: 13
  contentNotes: []
  readAlikes:
    - When Things Fall Apart by Pema Chödrön
    - The Art of Happiness by Dalai Lama XIV
    - The Power of Now by Eckhart Tolle
    - Tao Te Ching by Lao Tzu
    - 10% Happier by Dan Harris
  blurb: Begun as a long letter from an exiled Zen monk to his social workers in wartime Vietnam, this is a manual for being where you are. It teaches following the breath, eating a tangerine and washing the dishes for their own sake.

- title: The Seven Principles for Making Marriage Work
  author: John M. Gottman
  coAuthors: [Nan Silver]
  authorCountry: United States
  year: 1999
  pages: 288
  language: en
  reach: 3
  tags: [self-help, psychology, non-fiction, informative, hopeful, medium-paced, marriage, adult]
  subjects: [relationship advice, marriage, communication, practical guide]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Five Love Languages by Gary Chapman
    - Attached by Amir Levine
    - Mating in Captivity by Esther Perel
    - Nonviolent Communication by Marshall B. Rosenberg
    - Supercommunicators by Charles Duhigg
  blurb: Gottman wired up couples in a Seattle laboratory flat and watched them argue. Rows matter less than contempt, he found, and most disagreements are never solved. His questionnaires and exercises aim at the friendship underneath.

- title: Mating in Captivity
  author: Esther Perel
  authorCountry: Belgium
  year: 2006
  pages: 272
  language: en
  reach: 3
  tags: [psychology, self-help, non-fiction, informative, reflective, medium-paced, marriage, adult]
  subjects: [sex and desire, marriage, relationship advice, therapy, case studies]
  minAge: 18
  contentNotes: []
  readAlikes:
    - Come as You Are by Emily Nagoski
    - Attached by Amir Levine
    - The Seven Principles for Making Marriage Work by John M. Gottman
    - All About Love by bell hooks
    - Maybe You Should Talk to Someone by Lori Gottlieb
  blurb: Love wants closeness and desire needs a little distance, which is awkward for people who share a bathroom. A couples therapist draws on her New York practice to suggest that more talk and more togetherness may be the problem.

- title: Come as You Are
  author: Emily Nagoski
  authorCountry: United States
  year: 2015
  pages: 400
  language: en
  reach: 4
  tags: [health, psychology, self-help, non-fiction, informative, hopeful, medium-paced, feminism, adult]
  subjects: [sex and desire, the human body, body image, relationship advice, practical guide]
  minAge: 18
  contentNotes: [sexual-violence]
  readAlikes:
    - Mating in Captivity by Esther Perel
    - Attached by Amir Levine
    - Eve by Cat Bohannon
    - The Body Keeps the Score by Bessel van der Kolk
    - Ace by Angela Chen
  blurb: Desire has an accelerator and a brake, says sex educator Nagoski, and most women's difficulties come from the brake. She explains the research on stress, context and arousal, with worksheets and frequent assurances that you are normal.

- title: The Ruthless Elimination of Hurry
  author: John Mark Comer
  authorCountry: United States
  year: 2019
  pages: 304
  language: en
  reach: 4
  tags: [religion, self-help, non-fiction, reflective, inspiring, fast-paced, adult]
  subjects: [Christianity, simple living, burnout, attention, spirituality]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Purpose Driven Life by Rick Warren
    - Digital Minimalism by Cal Newport
    - Four Thousand Weeks by Oliver Burkeman
    - Essentialism by Greg McKeown
    - Crazy Love by Francis Chan
  blurb: "Preaching six times on a Sunday at his Portland megachurch, Comer realised he disliked who he was becoming and demoted himself. He recommends the unhurried habits of Jesus: silence, Sabbath, fewer things and the longest queue at the supermarket."

- title: How to Keep House While Drowning
  author: KC Davis
  authorCountry: United States
  year: 2020
  pages: 160
  language: en
  reach: 3
  tags: [self-help, psychology, non-fiction, hopeful, informative, fast-paced, mental-health, adult]
  subjects: [practical guide, ADHD, depression, burnout, habits]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Life-Changing Magic of Tidying Up by Marie Kondo
    - Unmasking Autism by Devon Price
    - Why Has Nobody Told Me This Before? by Julie Smith
    - Wintering by Katherine May
    - Set Boundaries, Find Peace by Nedra Glover Tawwab
  blurb: Dirty dishes are not a moral failing, says a therapist who went under with two small children in lockdown. Any messy room contains only five kinds of thing, and laundry need not be folded. The chapters are short, for readers with nothing left.

- title: 10% Happier
  author: Dan Harris
  authorCountry: United States
  year: 2014
  pages: 256
  language: en
  reach: 3
  tags: [self-help, memoir, non-fiction, funny, informative, fast-paced, mental-health, adult]
  places: [New York City]
  periods: [the present day]
  subjects: [mindfulness, anxiety, journalists, Buddhism, happiness]
  minAge: 16
  contentNotes: [addiction]
  readAlikes:
    - The Happiness Project by Gretchen Rubin
    - The Miracle of Mindfulness by Thich Nhat Hanh
    - The Power of Now by Eckhart Tolle
    - Four Thousand Weeks by Oliver Burkeman
    - The Subtle Art of Not Giving a F*ck by Mark Manson
  blurb: A newsreader has a panic attack in front of five million viewers and goes looking for help among people he considers cranks. After Eckhart Tolle, Deepak Chopra and ten days of silence, he concedes that meditation works, a bit.

- title: The War of Art
  author: Steven Pressfield
  authorCountry: United States
  year: 2002
  pages: 168
  language: en
  reach: 4
  tags: [self-help, non-fiction, inspiring, fast-paced, art, adult]
  subjects: [creativity, writing craft, productivity, habits]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Steal Like an Artist by Austin Kleon
    - Big Magic by Elizabeth Gilbert
    - The Artist's Way by Julia Cameron
    - Bird by Bird by Anne Lamott
    - Art & Fear by David Bayles
  blurb: The force that keeps you from your novel, business or diet is called Resistance, and it never takes a day off. In chapters often less than a page long, an ex-Marine turned novelist prescribes turning up daily like a professional, after which the Muse may call.

- title: The Almanack of Naval Ravikant
  author: Eric Jorgenson
  authorCountry: United States
  year: 2020
  pages: 244
  language: en
  reach: 3
  tags: [self-help, business, philosophy, non-fiction, reflective, inspiring, fast-paced, adult]
  subjects: [success, happiness, entrepreneurship, money, decision-making]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Psychology of Money by Morgan Housel
    - Zero to One by Peter Thiel
    - The 4-Hour Workweek by Timothy Ferriss
    - Atomic Habits by James Clear
    - Die with Zero by Bill Perkins
  blurb: "A decade of a Silicon Valley investor's tweets and interviews, sorted into wealth and happiness. Both are skills, he says: own something that earns while you sleep, play long games with honest people, and be careful how many things you want."

- title: Think Like a Monk
  author: Jay Shetty
  authorCountry: England
  otherTitles:
    es: [Piensa como un monje]
  year: 2020
  pages: 352
  language: en
  reach: 4
  tags: [self-help, religion, non-fiction, inspiring, reflective, medium-paced, adult]
  subjects: [mindfulness, spirituality, Eastern philosophy, happiness, practical guide]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Monk Who Sold His Ferrari by Robin Sharma
    - Ikigai by Héctor García
    - The Power of Now by Eckhart Tolle
    - The Untethered Soul by Michael A. Singer
    - The Four Agreements by Don Miguel Ruiz
  blurb: Shetty went from a London business school to an ashram, then came back and started a podcast. He adapts what the monks taught him into exercises on breath, ego, gratitude and purpose, for people who would like to keep their hair.

- title: Flow
  author: Mihaly Csikszentmihalyi
  authorCountry: Hungary
  year: 1990
  pages: 303
  language: en
  reach: 3
  tags: [psychology, self-help, non-fiction, informative, reflective, slow-paced, adult]
  subjects: [happiness, attention, creativity, psychology, the meaning of life]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Deep Work by Cal Newport
    - Drive by Daniel H. Pink
    - Stumbling on Happiness by Daniel Gilbert
    - Grit by Angela Duckworth
    - Man's Search for Meaning by Viktor E. Frankl
  blurb: Paged at random and asked how they felt, people turned out to be happiest when stretched by a task, and rather low in front of the television. A psychologist describes the absorption that climbers, surgeons and some welders share, and how to arrange more of it.

- title: The Total Money Makeover
  author: Dave Ramsey
  authorCountry: United States
  year: 2003
  pages: 237
  language: en
  reach: 4
  tags: [self-help, business, non-fiction, inspiring, informative, fast-paced, adult]
  places: [United States]
  subjects: [personal finance, money, practical guide, habits]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Richest Man in Babylon by George S. Clason
    - I Will Teach You to Be Rich by Ramit Sethi
    - The Millionaire Next Door by Thomas J. Stanley
    - Rich Dad Poor Dad by Robert T. Kiyosaki
    - The Psychology of Money by Morgan Housel
  blurb: Ramsey went bankrupt in his twenties and has been against debt ever since. His seven steps begin with a thousand dollars put by, then have you cut up the cards and clear what you owe, smallest first, at the speed of a gazelle fleeing a cheetah.

- title: The Millionaire Next Door
  author: Thomas J. Stanley
  coAuthors: [William D. Danko]
  authorCountry: United States
  year: 1996
  pages: 258
  language: en
  reach: 3
  tags: [business, self-help, economics, non-fiction, informative, medium-paced, adult]
  places: [United States]
  subjects: [personal finance, money, simple living, investing, case studies]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Psychology of Money by Morgan Housel
    - The Total Money Makeover by Dave Ramsey
    - The Richest Man in Babylon by George S. Clason
    - Rich Dad Poor Dad by Robert T. Kiyosaki
    - The Intelligent Investor by Benjamin Graham
  blurb: Two researchers went looking for America's rich in smart neighbourhoods and found mostly large incomes and larger bills. The real millionaires owned dull businesses, drove used cars and, offered fine wine and pâté, ate the crackers.

- title: I Will Teach You to Be Rich
  author: Ramit Sethi
  authorCountry: United States
  year: 2009
  pages: 352
  language: en
  reach: 3
  tags: [self-help, business, non-fiction, informative, funny, fast-paced, adult]
  places: [United States]
  subjects: [personal finance, investing, practical guide, money]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Psychology of Money by Morgan Housel
    - The Total Money Makeover by Dave Ramsey
    - Die with Zero by Bill Perkins
    - The Millionaire Next Door by Thomas J. Stanley
    - Rich Dad Poor Dad by Robert T. Kiyosaki
  blurb: Keep buying the lattes. Sethi's six-week plan for young earners has you talk your way out of bank fees, put savings and index funds on automatic, and then spend freely on what you love while cutting everything else.

- title: The Intelligent Investor
  author: Benjamin Graham
  authorCountry: United States
  otherTitles:
    es: [El inversor inteligente]
    pt: [O Investidor Inteligente]
  year: 1949
  pages: 623
  language: en
  reach: 4
  tags: [business, economics, non-fiction, informative, challenging, slow-paced, adult]
  subjects: [investing, personal finance, high finance, decision-making]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Psychology of Money by Morgan Housel
    - The Millionaire Next Door by Thomas J. Stanley
    - The Black Swan by Nassim Nicholas Taleb
    - I Will Teach You to Be Rich by Ramit Sethi
    - The Big Short by Michael Lewis
  blurb: Warren Buffett's teacher asks you to picture Mr Market, a business partner who names a different price each day according to his mood. The sensible course is to work out what a company is worth, leave a margin of safety and mostly ignore him.

- title: Creativity, Inc.
  author: Ed Catmull
  coAuthors: [Amy Wallace]
  authorCountry: United States
  year: 2014
  pages: 368
  language: en
  reach: 3
  tags: [business, memoir, non-fiction, informative, inspiring, medium-paced, art, adult]
  places: [California]
  subjects: [management, creativity, leadership, company histories, film and television]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Steve Jobs by Walter Isaacson
    - Shoe Dog by Phil Knight
    - The Hard Thing About Hard Things by Ben Horowitz
    - Unreasonable Hospitality by Will Guidara
    - Good to Great by Jim Collins
  blurb: Every Pixar film is bad at first, says the studio's co-founder, and management's job is to make it safe to say so. He explains the candid meetings that fix them, how he handled Steve Jobs, and the day someone deleted Toy Story 2.

- title: Made to Stick
  author: Chip Heath
  coAuthors: [Dan Heath]
  authorCountry: United States
  year: 2007
  pages: 291
  language: en
  reach: 3
  tags: [business, psychology, non-fiction, informative, fast-paced, adult]
  subjects: [communication, marketing, persuasion, storytelling, case studies]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Tipping Point by Malcolm Gladwell
    - Influence by Robert B. Cialdini
    - Start with Why by Simon Sinek
    - Nudge by Richard H. Thaler
    - The Power of Habit by Charles Duhigg
  blurb: Everyone remembers the one about the stolen kidney, and nobody remembers the strategy presentation. Two brothers identify six things that memorable ideas share, and show why knowing a subject well makes you worse at explaining it.

- title: Getting to Yes
  author: Roger Fisher
  coAuthors: [William Ury]
  authorCountry: United States
  year: 1981
  pages: 200
  language: en
  reach: 3
  tags: [business, self-help, psychology, non-fiction, informative, medium-paced, adult]
  subjects: [negotiation, communication, practical guide, persuasion]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Never Split the Difference by Chris Voss
    - Influence by Robert B. Cialdini
    - How to Win Friends and Influence People by Dale Carnegie
    - Nonviolent Communication by Marshall B. Rosenberg
    - Supercommunicators by Charles Duhigg
  blurb: Haggling over positions wastes time and sours people, say two Harvard negotiators. Find out what each side actually needs, agree on a fair standard and know your best alternative, whether the dispute is over the rent or the Sinai.

- title: Nonviolent Communication
  author: Marshall B. Rosenberg
  authorCountry: United States
  otherTitles:
    de: [Gewaltfreie Kommunikation]
    fr: [Les mots sont des fenêtres (ou bien ce sont des murs)]
  year: 1999
  pages: 222
  language: en
  reach: 3
  tags: [self-help, psychology, non-fiction, informative, hopeful, medium-paced, adult]
  subjects: [communication, emotions, relationship advice, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Supercommunicators by Charles Duhigg
    - Getting to Yes by Roger Fisher
    - The Seven Principles for Making Marriage Work by John M. Gottman
    - Set Boundaries, Find Peace by Nedra Glover Tawwab
    - Atlas of the Heart by Brené Brown
  blurb: Say what happened, what you feel, what you need and what you would like, and leave out the verdict on the other person. Rosenberg, a psychologist and mediator, demonstrates on spouses, teenagers and a crowd calling him a murderer.

- title: The E-Myth Revisited
  author: Michael E. Gerber
  authorCountry: United States
  year: 1995
  pages: 269
  language: en
  reach: 3
  tags: [business, self-help, non-fiction, informative, medium-paced, adult]
  subjects: [entrepreneurship, management, practical guide, productivity]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Lean Startup by Eric Ries
    - The 4-Hour Workweek by Timothy Ferriss
    - Good to Great by Jim Collins
    - Rework by Jason Fried
    - The Goal by Eliyahu M. Goldratt
  blurb: Being good at pies does not qualify you to run a pie shop, as exhausted Sarah has found out. Gerber talks her through building a small business as if it were to be franchised, with systems that work when she is not there.

- title: The Goal
  author: Eliyahu M. Goldratt
  coAuthors: [Jeff Cox]
  authorCountry: Israel
  year: 1984
  pages: 384
  language: en
  reach: 3
  tags: [business, informative, medium-paced, marriage, adult]
  places: [United States]
  periods: [the 1980s]
  subjects: [management, productivity, leadership, mentors]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Phoenix Project by Gene Kim
    - The Five Dysfunctions of a Team by Patrick Lencioni
    - The Lean Startup by Eric Ries
    - Good to Great by Jim Collins
    - The E-Myth Revisited by Michael E. Gerber
  blurb: In this management novel, Alex Rogo has three months to save his factory and perhaps less for his marriage. An old physics teacher offers only questions, and the answer arrives on a scout hike, stuck behind a slow boy called Herbie.

- title: Built to Last
  author: Jim Collins
  coAuthors: [Jerry I. Porras]
  authorCountry: United States
  year: 1994
  pages: 368
  language: en
  reach: 3
  tags: [business, non-fiction, informative, medium-paced, adult]
  places: [United States]
  subjects: [management, leadership, company histories, case studies]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Good to Great by Jim Collins
    - Start with Why by Simon Sinek
    - The Innovator's Dilemma by Clayton M. Christensen
    - Creativity, Inc. by Ed Catmull
    - The Hard Thing About Hard Things by Ben Horowitz
  blurb: Two Stanford researchers compare eighteen long-lived companies, such as 3M and Disney, with their less distinguished rivals. A great first idea and a charismatic boss prove unnecessary; fixed values, huge goals and a faintly cultish staff do not.

- title: How to Stop Worrying and Start Living
  author: Dale Carnegie
  authorCountry: United States
  otherTitles:
    de: ["Sorge dich nicht, lebe!"]
  year: 1948
  pages: 358
  language: en
  reach: 4
  tags: [self-help, psychology, non-fiction, inspiring, hopeful, medium-paced, mental-health, adult]
  subjects: [anxiety, happiness, resilience, practical guide]
  minAge: 13
  contentNotes: [suicide]
  readAlikes:
    - The Power of Positive Thinking by Norman Vincent Peale
    - Don't Sweat the Small Stuff by Richard Carlson
    - The Magic of Thinking Big by David J. Schwartz
    - The 7 Habits of Highly Effective People by Stephen R. Covey
    - The Obstacle Is the Way by Ryan Holiday
  blurb: Work out the worst that can happen, accept it, and then set about improving on it. Carnegie, once a miserable truck salesman, collects remedies from tycoons, housewives and his evening classes, chief among them living one day at a time.

- title: The Magic of Thinking Big
  author: David J. Schwartz
  authorCountry: United States
  year: 1959
  pages: 320
  language: en
  reach: 3
  tags: [self-help, business, non-fiction, inspiring, medium-paced, adult]
  subjects: [success, confidence, ambition, practical guide]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Think and Grow Rich by Napoleon Hill
    - How to Win Friends and Influence People by Dale Carnegie
    - The Power of Positive Thinking by Norman Vincent Peale
    - Mindset by Carol S. Dweck
    - The 7 Habits of Highly Effective People by Stephen R. Covey
  blurb: People are held back less by brains than by the size of their expectations, says a 1950s marketing professor. He diagnoses the disease of making excuses, and prescribes sitting at the front, speaking up and walking a quarter faster.

- title: The Seven Spiritual Laws of Success
  author: Deepak Chopra
  authorCountry: India
  otherTitles:
    es: [Las siete leyes espirituales del éxito]
  year: 1994
  pages: 118
  language: en
  reach: 3
  tags: [self-help, religion, non-fiction, inspiring, reflective, fast-paced, adult]
  subjects: [spirituality, success, Eastern philosophy, mindfulness]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Four Agreements by Don Miguel Ruiz
    - The Power of Now by Eckhart Tolle
    - The Secret by Rhonda Byrne
    - The Monk Who Sold His Ferrari by Robin Sharma
    - The Untethered Soul by Michael A. Singer
  blurb: Grass does not strain to grow, and Chopra holds that you need not either. His seven short lessons, adapted from Indian philosophy, recommend silence, giving, stating your wishes to the universe and then letting go of the result.

- title: You Can Heal Your Life
  author: Louise L. Hay
  authorCountry: United States
  otherTitles:
    es: [Usted puede sanar su vida]
    de: [Gesundheit für Körper und Seele]
  year: 1984
  pages: 253
  language: en
  reach: 4
  tags: [self-help, health, non-fiction, inspiring, hopeful, medium-paced, adult]
  subjects: [spirituality, confidence, forgiveness, happiness]
  minAge: 16
  contentNotes: [child-abuse, sexual-violence, serious-illness]
  readAlikes:
    - The Secret by Rhonda Byrne
    - The Four Agreements by Don Miguel Ruiz
    - The Power of Positive Thinking by Norman Vincent Peale
    - You Are a Badass by Jen Sincero
    - The Seven Spiritual Laws of Success by Deepak Chopra
  blurb: Hay teaches that thoughts create experience, and sets you to forgiving everyone and saying kind things to the mirror. She includes her own hard early life and a table matching ailments to attitudes, which has no support in medicine.

- title: Emotional Intelligence 2.0
  author: Travis Bradberry
  coAuthors: [Jean Greaves]
  authorCountry: United States
  year: 2009
  pages: 255
  language: en
  reach: 3
  tags: [self-help, business, psychology, non-fiction, informative, fast-paced, adult]
  subjects: [emotions, communication, practical guide, careers]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Emotional Intelligence by Daniel Goleman
    - The 7 Habits of Highly Effective People by Stephen R. Covey
    - Dare to Lead by Brené Brown
    - Mindset by Carol S. Dweck
    - Supercommunicators by Charles Duhigg
  blurb: Take the online test, find the weakest of your four emotional skills, and pick from sixty-six short strategies for improving it. They are aimed at office life and run from counting to ten to greeting people by name.

- title: Wild at Heart
  author: John Eldredge
  authorCountry: United States
  year: 2001
  pages: 256
  language: en
  reach: 3
  tags: [religion, self-help, non-fiction, inspiring, medium-paced, adult]
  subjects: [Christianity, masculinity, fathers and sons, spirituality]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Purpose Driven Life by Rick Warren
    - Crazy Love by Francis Chan
    - Blue Like Jazz by Donald Miller
    - Mere Christianity by C.S. Lewis
    - The Ruthless Elimination of Hurry by John Mark Comer
  blurb: The church has taught men to be nice, Eldredge complains, when God made them to want a battle, an adventure and a woman to fight for. He writes about the wounds left by fathers, drawing on scripture, the Colorado backcountry and Braveheart.

- title: The Pursuit of God
  author: A.W. Tozer
  authorCountry: United States
  year: 1948
  pages: 128
  language: en
  reach: 3
  tags: [religion, classics, non-fiction, reflective, inspiring, slow-paced, adult]
  subjects: [Christianity, spirituality, faith and doubt, simple living]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Mere Christianity by C.S. Lewis
    - Crazy Love by Francis Chan
    - Confessions by Augustine of Hippo
    - The Ruthless Elimination of Hurry by John Mark Comer
    - The Purpose Driven Life by Rick Warren
  blurb: A self-taught Chicago pastor worries that Christians have settled for correct opinions about God in place of knowing him. Ten short chapters, each ending in a prayer, deal with what gets in the way, beginning with possessions and the self.

- title: Jesus Calling
  author: Sarah Young
  authorCountry: United States
  year: 2004
  pages: 400
  language: en
  reach: 4
  tags: [religion, non-fiction, hopeful, reflective, slow-paced, adult]
  subjects: [Christianity, spirituality, anxiety, second person]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Purpose Driven Life by Rick Warren
    - The Pursuit of God by A.W. Tozer
    - The Ruthless Elimination of Hurry by John Mark Comer
    - Crazy Love by Francis Chan
    - Heaven Is for Real by Todd Burpo
  blurb: A short reading for each day of the year, drawn from a missionary's prayer journals and written as though Jesus were speaking to you. Each comes with Bible references, and most return to trust, thankfulness and not rehearsing tomorrow's troubles.

- title: Hidden Potential
  author: Adam Grant
  authorCountry: United States
  year: 2023
  pages: 304
  language: en
  reach: 3
  tags: [psychology, self-help, business, non-fiction, inspiring, informative, fast-paced, adult]
  subjects: [learning, success, education, resilience, case studies]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Grit by Angela Duckworth
    - Mindset by Carol S. Dweck
    - Range by David Epstein
    - Outliers by Malcolm Gladwell
    - Atomic Habits by James Clear
  blurb: Grant is less interested in where people start than in how far they travel. A Harlem school chess team, Finnish classrooms and a farmworker turned astronaut illustrate the uses of discomfort, imperfection and asking for advice instead of feedback.

- title: Slow Productivity
  author: Cal Newport
  authorCountry: United States
  year: 2024
  pages: 256
  language: en
  reach: 3
  tags: [self-help, business, non-fiction, informative, reflective, medium-paced, adult]
  subjects: [productivity, burnout, attention, careers, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Four Thousand Weeks by Oliver Burkeman
    - Essentialism by Greg McKeown
    - Deep Work by Cal Newport
    - Meditations for Mortals by Oliver Burkeman
    - How to Do Nothing by Jenny Odell
  blurb: Since nobody can measure office work, looking busy has come to stand in for it. Newport proposes taking on less, varying the pace and caring greatly about quality, with Jane Austen and a writer who lay on a picnic table for a fortnight as models.

- title: Don't Believe Everything You Think
  author: Joseph Nguyen
  authorCountry: United States
  year: 2022
  pages: 126
  language: en
  reach: 3
  tags: [self-help, psychology, non-fiction, reflective, hopeful, fast-paced, mental-health, adult]
  subjects: [anxiety, mindfulness, happiness, spirituality]
  minAge: 13
  contentNotes: []
  readAlikes:
    - The Untethered Soul by Michael A. Singer
    - The Power of Now by Eckhart Tolle
    - The Mountain Is You by Brianna Wiest
    - The Four Agreements by Don Miguel Ruiz
    - The Let Them Theory by Mel Robbins
  blurb: Thoughts arrive by themselves, Nguyen says, but thinking about them is optional, and that is where the suffering comes from. He makes this one point in very short chapters, with Zen parables and prompts for trusting intuition instead.

- title: The 5 AM Club
  author: Robin Sharma
  authorCountry: Canada
  otherTitles:
    es: [El Club de las 5 de la mañana]
  year: 2018
  pages: 336
  language: en
  reach: 4
  tags: [self-help, business, non-fiction, inspiring, medium-paced, adult]
  subjects: [habits, productivity, success, fable, mentors]
  minAge: 14
  contentNotes: [suicide]
  readAlikes:
    - Atomic Habits by James Clear
    - The Monk Who Sold His Ferrari by Robin Sharma
    - Think Like a Monk by Jay Shetty
    - Deep Work by Cal Newport
    - The 7 Habits of Highly Effective People by Stephen R. Covey
  blurb: A struggling entrepreneur and an artist meet an apparent tramp, who proves to be a billionaire and flies them to Mauritius. His secret, delivered with many diagrams, is to rise at five and give twenty minutes each to sweating, reflecting and learning.

- title: Girl, Wash Your Face
  author: Rachel Hollis
  authorCountry: United States
  year: 2018
  pages: 240
  language: en
  reach: 4
  tags: [self-help, memoir, non-fiction, inspiring, funny, fast-paced, adult]
  subjects: [confidence, motherhood, ambition, Christianity, women's lives]
  minAge: 16
  contentNotes: [suicide, addiction]
  readAlikes:
    - You Are a Badass by Jen Sincero
    - Untamed by Glennon Doyle
    - The Gifts of Imperfection by Brené Brown
    - The Let Them Theory by Mel Robbins
  blurb: A lifestyle blogger takes twenty lies she used to believe, about her weight, her mothering and starting tomorrow, and tells the embarrassing story behind each. The message, in a brisk Christian big-sister voice, is that your life is up to you.

- title: Surrounded by Idiots
  author: Thomas Erikson
  authorCountry: Sweden
  otherTitles:
    sv: [Omgiven av idioter]
  year: 2014
  pages: 304
  language: en
  reach: 4
  tags: [self-help, psychology, business, non-fiction, lighthearted, informative, fast-paced, translated, adult]
  subjects: [personality, communication, office life, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - How to Win Friends and Influence People by Dale Carnegie
    - Supercommunicators by Charles Duhigg
    - Emotional Intelligence 2.0 by Travis Bradberry
    - Quiet by Susan Cain
    - The Five Dysfunctions of a Team by Patrick Lencioni
  blurb: Erikson sorts people into bossy reds, chatty yellows, placid greens and exact blues, and explains how to give each one bad news. Psychologists do not think much of the scheme, but you will have coloured in your colleagues by chapter three.

- title: How to Talk So Kids Will Listen & Listen So Kids Will Talk
  author: Adele Faber
  coAuthors: [Elaine Mazlish]
  authorCountry: United States
  year: 1980
  pages: 286
  language: en
  reach: 3
  tags: [self-help, psychology, non-fiction, informative, hopeful, medium-paced, family, adult]
  subjects: [parenting, communication, emotions, practical guide]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Whole-Brain Child by Daniel J. Siegel
    - The Book You Wish Your Parents Had Read by Philippa Perry
    - Nonviolent Communication by Marshall B. Rosenberg
    - Bringing Up Bébé by Pamela Druckerman
    - Mindset by Carol S. Dweck
  blurb: Two mothers who were excellent parents until they had children pass on what worked in their workshops. Cartoons and exercises show how to acknowledge a feeling, describe the wet towel instead of the culprit, and do without punishment.

- title: The Book You Wish Your Parents Had Read
  author: Philippa Perry
  authorCountry: England
  year: 2019
  pages: 256
  language: en
  reach: 3
  tags: [self-help, psychology, non-fiction, informative, reflective, medium-paced, family, adult]
  subjects: [parenting, emotions, childhood, therapy, communication]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Whole-Brain Child by Daniel J. Siegel
    - How to Talk So Kids Will Listen & Listen So Kids Will Talk by Adele Faber
    - Adult Children of Emotionally Immature Parents by Lindsay C. Gibson
    - Maybe You Should Talk to Someone by Lori Gottlieb
    - The Anxious Generation by Jonathan Haidt
  blurb: When your child enrages you, a psychotherapist suggests, look at what was happening to you at that age. Perry has no use for sticker charts, and concentrates on taking feelings seriously and making up properly after you get it wrong.

- title: Good Strategy Bad Strategy
  author: Richard Rumelt
  authorCountry: United States
  year: 2011
  pages: 336
  language: en
  reach: 2
  tags: [business, non-fiction, informative, medium-paced, adult]
  subjects: [strategy, management, leadership, case studies]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Good to Great by Jim Collins
    - The Innovator's Dilemma by Clayton M. Christensen
    - Zero to One by Peter Thiel
    - The Art of War by Sun Tzu
  blurb: Most strategies are a list of wishes with some fluff on top. Rumelt says a real one needs a diagnosis, a guiding policy and actions that fit together, and shows it in Nelson at Trafalgar, Walmart and Steve Jobs's return to Apple.

- title: No Rules Rules
  author: Reed Hastings
  coAuthors: [Erin Meyer]
  authorCountry: United States
  year: 2020
  pages: 320
  language: en
  reach: 3
  tags: [business, non-fiction, informative, fast-paced, adult]
  places: [Silicon Valley]
  subjects: [management, company histories, leadership, tech industry]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Creativity, Inc. by Ed Catmull
    - Radical Candor by Kim Scott
    - The Hard Thing About Hard Things by Ben Horowitz
    - The Culture Map by Erin Meyer
  blurb: Netflix has no holiday policy and hardly any expense rules, and adequate work earns a generous severance. Its co-founder explains the thinking, while a business professor asks the staff what all that frankness is like to live with.

- title: Radical Candor
  author: Kim Scott
  authorCountry: United States
  year: 2017
  pages: 272
  language: en
  reach: 3
  tags: [business, self-help, non-fiction, informative, medium-paced, adult]
  subjects: [management, leadership, communication, practical guide]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Dare to Lead by Brené Brown
    - The Five Dysfunctions of a Team by Patrick Lencioni
    - High Output Management by Andrew S. Grove
    - Creativity, Inc. by Ed Catmull
  blurb: Scott was once told by her boss at Google that saying um made her sound stupid, and was grateful. She teaches managers to care personally and challenge directly, and warns that being nice can ruin an employee.

- title: High Output Management
  author: Andrew S. Grove
  authorCountry: United States
  year: 1983
  pages: 272
  language: en
  reach: 2
  tags: [business, non-fiction, informative, medium-paced, adult]
  subjects: [management, leadership, productivity, practical guide]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Hard Thing About Hard Things by Ben Horowitz
    - Radical Candor by Kim Scott
    - The Goal by Eliyahu M. Goldratt
    - Good to Great by Jim Collins
  blurb: The man who ran Intel begins with how to serve a three-minute egg, toast and coffee at the same moment. From there he treats meetings, reviews and training as engineering, since a manager's output is simply that of the team.

- title: Principles
  author: Ray Dalio
  authorCountry: United States
  year: 2017
  pages: 592
  language: en
  reach: 3
  tags: [business, self-help, memoir, non-fiction, informative, slow-paced, adult]
  subjects: [decision-making, management, success, investing, leadership]
  minAge: 15
  contentNotes: []
  readAlikes:
    - The Almanack of Naval Ravikant by Eric Jorgenson
    - Good to Great by Jim Collins
    - No Rules Rules by Reed Hastings
    - The 7 Habits of Highly Effective People by Stephen R. Covey
  blurb: After a confident forecast nearly ruined him in 1982, the founder of the Bridgewater hedge fund began turning every mistake into a rule. Here are several hundred, from a firm where meetings are taped and colleagues rate one another.

- title: Extreme Ownership
  author: Jocko Willink
  coAuthors: [Leif Babin]
  authorCountry: United States
  year: 2015
  pages: 320
  language: en
  reach: 3
  tags: [business, self-help, non-fiction, inspiring, fast-paced, war, adult]
  places: [Iraq]
  subjects: [leadership, management, soldiers, case studies]
  minAge: 16
  contentNotes: [violence, death]
  readAlikes:
    - Can't Hurt Me by David Goggins
    - Lone Survivor by Marcus Luttrell
    - The Five Dysfunctions of a Team by Patrick Lencioni
    - The Obstacle Is the Way by Ryan Holiday
  blurb: Two Navy SEAL officers take lessons from the battle of Ramadi into the boardroom. Each chapter has a firefight, a principle and a struggling company, and the first principle is that whatever went wrong is the leader's fault.

- title: The Mom Test
  author: Rob Fitzpatrick
  authorCountry: United States
  year: 2013
  pages: 136
  language: en
  reach: 2
  tags: [business, non-fiction, informative, funny, fast-paced, adult]
  subjects: [entrepreneurship, communication, marketing, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Lean Startup by Eric Ries
    - Rework by Jason Fried
    - Zero to One by Peter Thiel
    - The E-Myth Revisited by Michael E. Gerber
  blurb: Ask people whether your business idea is good and they will lie, your mother most of all. Fitzpatrick shows how to ask instead about what they have actually done and paid for, and to treat a compliment as a warning.

- title: The Culture Map
  author: Erin Meyer
  authorCountry: United States
  year: 2014
  pages: 288
  language: en
  reach: 3
  tags: [business, psychology, non-fiction, informative, medium-paced, adult]
  subjects: [culture clash, communication, management, living abroad]
  minAge: 14
  contentNotes: []
  readAlikes:
    - No Rules Rules by Reed Hastings
    - Radical Candor by Kim Scott
    - Supercommunicators by Charles Duhigg
    - Getting to Yes by Roger Fisher
  blurb: An American wraps criticism in three compliments, and her French colleague leaves delighted. Meyer places countries on eight scales, including trust, hierarchy and punctuality, to explain why international meetings go wrong.

- title: How Big Things Get Done
  author: Bent Flyvbjerg
  coAuthors: [Dan Gardner]
  authorCountry: Denmark
  year: 2023
  pages: 304
  language: en
  reach: 2
  tags: [business, economics, non-fiction, informative, fast-paced, adult]
  subjects: [management, engineering, decision-making, case studies, architecture]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Superforecasting by Philip E. Tetlock
    - Abundance by Ezra Klein
    - The Mythical Man-Month by Frederick P. Brooks Jr.
    - Creativity, Inc. by Ed Catmull
  blurb: Of 16,000 large projects, about one in two hundred came in on time, on budget and as promised. An Oxford professor compares the Sydney Opera House with the Bilbao Guggenheim, and advises planning slowly and building fast, kitchens included.

- title: Same as Ever
  author: Morgan Housel
  authorCountry: United States
  year: 2023
  pages: 240
  language: en
  reach: 3
  tags: [business, psychology, self-help, non-fiction, reflective, informative, fast-paced, adult]
  subjects: [decision-making, investing, psychology, happiness]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Psychology of Money by Morgan Housel
    - The Black Swan by Nassim Nicholas Taleb
    - The Almanack of Naval Ravikant by Eric Jorgenson
    - Thinking in Bets by Annie Duke
  blurb: Since nobody can predict what will change, Housel studies what does not. Twenty-three short chapters explain that the real risk is the one you did not see, the best story wins and expectations rise faster than income.

- title: The Simple Path to Wealth
  author: JL Collins
  authorCountry: United States
  year: 2016
  pages: 286
  language: en
  reach: 3
  tags: [self-help, business, non-fiction, informative, fast-paced, adult]
  subjects: [personal finance, investing, money, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Psychology of Money by Morgan Housel
    - I Will Teach You to Be Rich by Ramit Sethi
    - Your Money or Your Life by Vicki Robin
    - The Millionaire Next Door by Thomas J. Stanley
  blurb: Advice first written for a daughter who did not want to think about money. Avoid debt, spend less than you earn, put the rest in a cheap index fund and, when the market crashes, as it will, do nothing whatever.

- title: Your Money or Your Life
  author: Vicki Robin
  coAuthors: [Joe Dominguez]
  authorCountry: United States
  year: 1992
  pages: 368
  language: en
  reach: 3
  tags: [self-help, business, non-fiction, inspiring, informative, medium-paced, adult]
  subjects: [personal finance, simple living, consumerism, work, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Simple Path to Wealth by JL Collins
    - Die with Zero by Bill Perkins
    - The Millionaire Next Door by Thomas J. Stanley
    - The Psychology of Money by Morgan Housel
  blurb: Work out your true hourly wage, after the commute and the recovering, then price everything in hours of your life. Nine steps lead from tracking each penny to the month when your savings earn enough for the job to be optional.

- title: Thinking in Bets
  author: Annie Duke
  authorCountry: United States
  year: 2018
  pages: 288
  language: en
  reach: 3
  tags: [psychology, business, self-help, non-fiction, informative, medium-paced, adult]
  subjects: [decision-making, critical thinking, games, psychology]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Superforecasting by Philip E. Tetlock
    - Thinking, Fast and Slow by Daniel Kahneman
    - The Scout Mindset by Julia Galef
    - Think Again by Adam Grant
  blurb: A good decision can turn out badly, and a stupid one can win. A former poker professional explains how to tell skill from luck, say how sure you are and recruit friends who will not listen to your hard-luck stories.

- title: The Scout Mindset
  author: Julia Galef
  authorCountry: United States
  year: 2021
  pages: 288
  language: en
  reach: 2
  tags: [psychology, self-help, non-fiction, informative, fast-paced, adult]
  subjects: [critical thinking, decision-making, psychology, self-improvement]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Think Again by Adam Grant
    - Superforecasting by Philip E. Tetlock
    - Thinking, Fast and Slow by Daniel Kahneman
    - The Righteous Mind by Jonathan Haidt
  blurb: A soldier defends a position, while a scout just wants the map to be right. Starting from the Dreyfus affair, Galef offers tests for catching your own motivated reasoning, and denies that you need self-deception to get things done.

- title: So Good They Can't Ignore You
  author: Cal Newport
  authorCountry: United States
  year: 2012
  pages: 288
  language: en
  reach: 3
  tags: [self-help, business, non-fiction, informative, inspiring, fast-paced, adult]
  subjects: [careers, work, success, learning]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Deep Work by Cal Newport
    - Range by David Epstein
    - Grit by Angela Duckworth
    - Drive by Daniel H. Pink
  blurb: Following your passion is bad advice, and Steve Jobs did not take it himself. Newport talks to farmers, musicians and scientists who love their work, and finds that they got good at something rare first and traded it for freedom.

- title: Tiny Habits
  author: BJ Fogg
  authorCountry: United States
  year: 2019
  pages: 320
  language: en
  reach: 3
  tags: [self-help, psychology, non-fiction, hopeful, informative, medium-paced, adult]
  subjects: [habits, self-improvement, psychology, practical guide]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Atomic Habits by James Clear
    - The Power of Habit by Charles Duhigg
    - Feel-Good Productivity by Ali Abdaal
    - Nudge by Richard H. Thaler
  blurb: Motivation is unreliable, so make the task too small to need any. A Stanford researcher has you floss one tooth, attach it to something you already do and congratulate yourself at once, however foolish that feels.

- title: Feel-Good Productivity
  author: Ali Abdaal
  authorCountry: England
  year: 2023
  pages: 304
  language: en
  reach: 3
  tags: [self-help, non-fiction, hopeful, lighthearted, fast-paced, adult]
  subjects: [productivity, burnout, happiness, practical guide]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Atomic Habits by James Clear
    - Slow Productivity by Cal Newport
    - Tiny Habits by BJ Fogg
    - Essentialism by Greg McKeown
  blurb: A junior doctor turned YouTuber found that gritting his teeth only got him so far. He suggests making work more like play, finding out what is behind your procrastination and resting before you have to, with small experiments for each.

- title: Building a Second Brain
  author: Tiago Forte
  authorCountry: United States
  year: 2022
  pages: 272
  language: en
  reach: 3
  tags: [self-help, business, non-fiction, informative, fast-paced, adult]
  subjects: [productivity, learning, creativity, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Getting Things Done by David Allen
    - Deep Work by Cal Newport
    - Steal Like an Artist by Austin Kleon
    - Atomic Habits by James Clear
  blurb: You read a great deal and can find none of it again. Forte sets out a system of digital notes, filed by the project they will serve and boiled down a little at each visit, so that no piece of work starts from a blank page.

- title: Ego Is the Enemy
  author: Ryan Holiday
  authorCountry: United States
  year: 2016
  pages: 226
  language: en
  reach: 3
  tags: [self-help, philosophy, non-fiction, inspiring, reflective, fast-paced, adult]
  subjects: [Stoicism, success, ambition, leadership]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Obstacle Is the Way by Ryan Holiday
    - Meditations by Marcus Aurelius
    - Letters from a Stoic by Seneca
    - Mindset by Carol S. Dweck
  blurb: Whether you are starting out, succeeding or failing, the main hazard is your own importance. Holiday holds up General Sherman and Katharine Graham as examples, and Howard Hughes and John DeLorean as warnings.

- title: The Daily Stoic
  author: Ryan Holiday
  coAuthors: [Stephen Hanselman]
  authorCountry: United States
  year: 2016
  pages: 416
  language: en
  reach: 3
  tags: [philosophy, self-help, non-fiction, reflective, inspiring, slow-paced, adult]
  subjects: [Stoicism, resilience, self-improvement, mortality]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Meditations by Marcus Aurelius
    - Letters from a Stoic by Seneca
    - The Obstacle Is the Way by Ryan Holiday
    - Meditations for Mortals by Oliver Burkeman
  blurb: A page for each day of the year, with a few lines from Seneca, Epictetus or Marcus Aurelius and a brisk note on applying them. January begins with what is in your control, and December is given over to death.

- title: Everything Is F*cked
  author: Mark Manson
  authorCountry: United States
  year: 2019
  pages: 288
  language: en
  reach: 3
  tags: [self-help, philosophy, non-fiction, funny, reflective, fast-paced, adult]
  subjects: [the meaning of life, happiness, emotions, philosophy]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Subtle Art of Not Giving a F*ck by Mark Manson
    - Four Thousand Weeks by Oliver Burkeman
    - The Courage to Be Disliked by Ichiro Kishimi
    - 12 Rules for Life by Jordan B. Peterson
  blurb: Life has never been more comfortable and everyone feels hopeless. With Kant, Nietzsche and much swearing, Manson explains that your feelings are driving the car, that pain is a constant and how to start your own religion.

- title: Braving the Wilderness
  author: Brené Brown
  authorCountry: United States
  year: 2017
  pages: 208
  language: en
  reach: 3
  tags: [self-help, psychology, non-fiction, inspiring, reflective, medium-paced, adult]
  subjects: [fitting in, courage, loneliness, community]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Daring Greatly by Brené Brown
    - Untamed by Glennon Doyle
    - The Gifts of Imperfection by Brené Brown
    - How to Know a Person by David Brooks
  blurb: Fitting in is the opposite of belonging, says Brown, who still remembers not making the drill team. In a country sorted into hostile camps, she advises standing alone when you must and getting closer to people you think you hate.

- title: Burnout
  author: Emily Nagoski
  coAuthors: [Amelia Nagoski]
  authorCountry: United States
  year: 2019
  pages: 304
  language: en
  reach: 3
  tags: [self-help, psychology, health, non-fiction, hopeful, informative, medium-paced, feminism, adult]
  subjects: [burnout, women's lives, emotions, body image, practical guide]
  minAge: 15
  contentNotes: []
  readAlikes:
    - Come as You Are by Emily Nagoski
    - How to Keep House While Drowning by KC Davis
    - Laziness Does Not Exist by Devon Price
    - Wintering by Katherine May
  blurb: Dealing with the cause of stress does not tell your body that the lion has gone. Twin sisters explain how to finish the cycle, by running, crying or a twenty-second hug, and why women expected to give everything run out.

- title: The Art of Gathering
  author: Priya Parker
  authorCountry: United States
  year: 2018
  pages: 320
  language: en
  reach: 3
  tags: [self-help, business, non-fiction, informative, inspiring, medium-paced, adult]
  subjects: [community, communication, leadership, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Unreasonable Hospitality by Will Guidara
    - Supercommunicators by Charles Duhigg
    - How to Know a Person by David Brooks
    - Dare to Lead by Brené Brown
  blurb: Most dinners, meetings and weddings follow a format because nobody asked what they were for. A professional facilitator tells hosts to choose a purpose, leave people out, stop being relaxed and never open with the parking arrangements.

- title: The Body Is Not an Apology
  author: Sonya Renee Taylor
  authorCountry: United States
  year: 2018
  pages: 160
  language: en
  reach: 3
  tags: [self-help, politics, non-fiction, inspiring, hopeful, medium-paced, feminism, adult]
  subjects: [body image, confidence, activism, disability]
  minAge: 15
  contentNotes: [racism]
  readAlikes:
    - What We Don't Talk About When We Talk About Fat by Aubrey Gordon
    - Hunger by Roxane Gay
    - Shrill by Lindy West
    - All About Love by bell hooks
  blurb: No toddler is ashamed of its thighs. A poet and activist asks who taught us otherwise and who profits, and argues that making peace with your own body is the first step to ending the ranking of everyone else's.

- title: Laziness Does Not Exist
  author: Devon Price
  authorCountry: United States
  year: 2021
  pages: 256
  language: en
  reach: 2
  tags: [self-help, psychology, non-fiction, hopeful, reflective, medium-paced, mental-health, adult]
  subjects: [burnout, work, productivity, mental health]
  minAge: 15
  contentNotes: []
  readAlikes:
    - How to Do Nothing by Jenny Odell
    - How to Keep House While Drowning by KC Davis
    - Four Thousand Weeks by Oliver Burkeman
    - Unmasking Autism by Devon Price
  blurb: A social psychologist who overworked into months of illness examines the belief that your worth is your output. What looks like idleness, Price argues, is usually exhaustion or an obstacle that onlookers cannot see.

- title: When the Body Says No
  author: Gabor Maté
  authorCountry: Canada
  year: 2003
  pages: 320
  language: en
  reach: 3
  tags: [health, psychology, non-fiction, informative, reflective, medium-paced, medicine, adult]
  subjects: [chronic illness, trauma, emotions, case studies, cancer]
  minAge: 16
  contentNotes: [serious-illness, child-abuse, death]
  readAlikes:
    - The Body Keeps the Score by Bessel van der Kolk
    - The Myth of Normal by Gabor Maté
    - What My Bones Know by Stephanie Foo
    - Set Boundaries, Find Peace by Nedra Glover Tawwab
  blurb: Maté noticed how many of his gravely ill patients had never been able to refuse anyone anything. Through their stories he argues that buried anger and long stress play a part in cancer and autoimmune disease.

- title: Scattered Minds
  author: Gabor Maté
  authorCountry: Canada
  alsoKnownAs:
    - Scattered by Gabor Maté
  year: 1999
  pages: 368
  language: en
  reach: 3
  tags: [psychology, health, self-help, non-fiction, informative, hopeful, medium-paced, mental-health, adult]
  subjects: [ADHD, attention, parenting, childhood, neurodiversity]
  minAge: 15
  contentNotes: [addiction]
  readAlikes:
    - The Myth of Normal by Gabor Maté
    - The Body Keeps the Score by Bessel van der Kolk
    - Stolen Focus by Johann Hari
    - Unmasking Autism by Devon Price
  blurb: Diagnosed with attention deficit disorder in his fifties, a doctor describes the lateness, clutter and shame from inside. He argues, against the usual view, that it owes much to early stress, and advises both parents and adults.

- title: What Happened to You?
  author: Bruce D. Perry
  coAuthors: [Oprah Winfrey]
  authorCountry: United States
  year: 2021
  pages: 304
  language: en
  reach: 3
  tags: [psychology, self-help, non-fiction, hopeful, emotional, medium-paced, mental-health, adult]
  subjects: [trauma, childhood, the brain, resilience]
  minAge: 16
  contentNotes: [child-abuse, sexual-violence]
  readAlikes:
    - The Body Keeps the Score by Bessel van der Kolk
    - What My Bones Know by Stephanie Foo
    - The Myth of Normal by Gabor Maté
    - Adult Children of Emotionally Immature Parents by Lindsay C. Gibson
  blurb: Oprah Winfrey, who was whipped as a child, talks with a psychiatrist about how early experience sets the brain's alarms. They propose the title as a better question than asking what is wrong with someone.

- title: Why Does He Do That?
  author: Lundy Bancroft
  authorCountry: United States
  year: 2002
  pages: 408
  language: en
  reach: 3
  tags: [psychology, self-help, non-fiction, informative, challenging, medium-paced, adult]
  subjects: [abuse, relationship advice, gaslighting, masculinity, practical guide]
  minAge: 16
  contentNotes: [domestic-abuse, sexual-violence, child-abuse]
  readAlikes:
    - In the Dream House by Carmen Maria Machado
    - The Body Keeps the Score by Bessel van der Kolk
    - Men Who Hate Women by Laura Bates
    - Set Boundaries, Find Peace by Nedra Glover Tawwab
  blurb: After years of counselling abusive men, Bancroft reports that the cause is not drink, temper or a sad childhood but entitlement. He describes the types and tactics, how to tell whether one is really changing and how to leave safely.

- title: Good Inside
  author: Becky Kennedy
  authorCountry: United States
  year: 2022
  pages: 336
  language: en
  reach: 3
  tags: [self-help, psychology, non-fiction, hopeful, informative, medium-paced, family, adult]
  subjects: [parenting, emotions, communication, practical guide]
  minAge: 16
  contentNotes: []
  readAlikes:
    - The Whole-Brain Child by Daniel J. Siegel
    - The Book You Wish Your Parents Had Read by Philippa Perry
    - How to Talk So Kids Will Listen & Listen So Kids Will Talk by Adele Faber
    - Cribsheet by Emily Oster
  blurb: A psychologist drops the sticker charts and time-outs and assumes a good child having a hard time. She supplies words for tantrums, lying and sibling wars, and for going back to mend things after you have shouted.

- title: Cribsheet
  author: Emily Oster
  authorCountry: United States
  year: 2019
  pages: 352
  language: en
  reach: 3
  tags: [health, self-help, non-fiction, informative, medium-paced, family, adult]
  subjects: [parenting, statistics, decision-making, motherhood, practical guide]
  minAge: 16
  contentNotes: [child-death]
  readAlikes:
    - Expecting Better by Emily Oster
    - Bringing Up Bébé by Pamela Druckerman
    - The Whole-Brain Child by Daniel J. Siegel
    - Good Inside by Becky Kennedy
  blurb: An economist reads the studies on breastfeeding, sleep training, nurseries and potty training, and throws out the bad ones. What remains is fewer rules than new parents are told, and permission to count their own preferences.

- title: The Comfort Crisis
  author: Michael Easter
  authorCountry: United States
  year: 2021
  pages: 304
  language: en
  reach: 3
  tags: [self-help, health, non-fiction, inspiring, informative, fast-paced, adult]
  places: [Alaska]
  subjects: [resilience, exercise, wilderness, hunting and fishing, self-improvement]
  minAge: 15
  contentNotes: [animal-death, addiction]
  readAlikes:
    - Dopamine Nation by Anna Lembke
    - Born to Run by Christopher McDougall
    - Can't Hurt Me by David Goggins
    - Breath by James Nestor
  blurb: A health journalist spends a month hunting caribou in the Alaskan Arctic, cold, hungry and bored. Between hardships he consults researchers who think those are just the things that a padded modern life is missing.

- title: Bittersweet
  author: Susan Cain
  authorCountry: United States
  year: 2022
  pages: 352
  language: en
  reach: 3
  tags: [psychology, self-help, non-fiction, reflective, emotional, medium-paced, grief, adult]
  subjects: [emotions, grief, creativity, personality, mortality]
  minAge: 14
  contentNotes: [death]
  readAlikes:
    - Quiet by Susan Cain
    - Wintering by Katherine May
    - Atlas of the Heart by Brené Brown
    - Four Thousand Weeks by Oliver Burkeman
  blurb: Cain wonders why she has always been made happy by funeral music and Leonard Cohen. She defends sorrow and longing against compulsory cheerfulness, and comes round to her own long estrangement from her mother.

- title: How to Know a Person
  author: David Brooks
  authorCountry: United States
  year: 2023
  pages: 320
  language: en
  reach: 3
  tags: [self-help, psychology, non-fiction, reflective, hopeful, medium-paced, adult]
  subjects: [communication, friendship, kindness, loneliness]
  minAge: 15
  contentNotes: [suicide]
  readAlikes:
    - Supercommunicators by Charles Duhigg
    - The Art of Gathering by Priya Parker
    - How to Win Friends and Influence People by Dale Carnegie
    - Maybe You Should Talk to Someone by Lori Gottlieb
  blurb: A columnist, aloof by upbringing, sets out to learn how to make other people feel seen. He covers better questions, louder listening and hard conversations, and what he failed to understand about his oldest friend's depression.

- title: The Comfort Book
  author: Matt Haig
  authorCountry: England
  year: 2021
  pages: 272
  language: en
  reach: 3
  tags: [self-help, essays, non-fiction, hopeful, reflective, fast-paced, mental-health, adult]
  subjects: [depression, resilience, anxiety, fragments]
  minAge: 14
  contentNotes: [suicide]
  readAlikes:
    - Reasons to Stay Alive by Matt Haig
    - Wintering by Katherine May
    - The Book of Delights by Ross Gay
    - Tiny Beautiful Things by Cheryl Strayed
  blurb: Notes that Haig wrote to get himself through bad days, to be opened anywhere. There are lists, lines from the Stoics, stories of people who survived worse, a playlist and a recipe for hummus.

- title: The Happiness Trap
  author: Russ Harris
  authorCountry: Australia
  year: 2007
  pages: 240
  language: en
  reach: 2
  tags: [self-help, psychology, non-fiction, hopeful, informative, medium-paced, mental-health, adult]
  subjects: [anxiety, mindfulness, therapy, happiness, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Why Has Nobody Told Me This Before? by Julie Smith
    - 10% Happier by Dan Harris
    - When Things Fall Apart by Pema Chödrön
    - Don't Believe Everything You Think by Joseph Nguyen
  blurb: Struggling against bad feelings works about as well as struggling in quicksand. This guide to acceptance and commitment therapy has you thank your mind for its opinions, sing the worst to Happy Birthday and get on with what you value.

- title: No Bad Parts
  author: Richard C. Schwartz
  authorCountry: United States
  year: 2021
  pages: 216
  language: en
  reach: 2
  tags: [psychology, self-help, non-fiction, hopeful, reflective, medium-paced, mental-health, adult]
  subjects: [therapy, trauma, emotions, spirituality, practical guide]
  minAge: 16
  contentNotes: [child-abuse]
  readAlikes:
    - The Body Keeps the Score by Bessel van der Kolk
    - Adult Children of Emotionally Immature Parents by Lindsay C. Gibson
    - The Untethered Soul by Michael A. Singer
    - What My Bones Know by Stephanie Foo
  blurb: The founder of Internal Family Systems therapy holds that a mind is a household of parts, and that even the inner critic is trying to protect somebody. Transcripts and exercises show how to ask each what it is afraid of.

- title: Driven to Distraction
  author: Edward M. Hallowell
  coAuthors: [John J. Ratey]
  authorCountry: United States
  year: 1994
  pages: 319
  language: en
  reach: 3
  tags: [psychology, self-help, non-fiction, informative, hopeful, medium-paced, mental-health, adult]
  subjects: [ADHD, case studies, attention, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Scattered Minds by Gabor Maté
    - How to ADHD by Jessica McCabe
    - Unmasking Autism by Devon Price
  blurb: Two psychiatrists who have the condition describe attention deficit through their patients' stories. The book showed many adults that it does not end with childhood, and what treatment can do.

- title: How to ADHD
  author: Jessica McCabe
  authorCountry: United States
  year: 2024
  pages: 464
  language: en
  reach: 2
  tags: [self-help, psychology, non-fiction, informative, hopeful, fast-paced, mental-health, adult]
  subjects: [ADHD, practical guide, productivity, neurodiversity]
  minAge: 13
  contentNotes: []
  readAlikes:
    - Driven to Distraction by Edward M. Hallowell
    - How to Keep House While Drowning by KC Davis
    - Laziness Does Not Exist by Devon Price
  blurb: McCabe gathers what she learned making videos about her own brain. Short sections offer tools for focus, time, sleep and feelings, in place of the advice to try harder.

- title: Zen Mind, Beginner's Mind
  author: Shunryu Suzuki
  authorCountry: Japan
  year: 1970
  pages: 138
  language: en
  reach: 3
  tags: [religion, philosophy, non-fiction, reflective, slow-paced, adult]
  subjects: [Eastern philosophy, Buddhism, mindfulness, spirituality]
  minAge: 14
  contentNotes: []
  readAlikes:
    - The Miracle of Mindfulness by Thich Nhat Hanh
    - Tao Te Ching by Lao Tzu
    - When Things Fall Apart by Pema Chödrön
  blurb: These short talks were given to students in California by a Japanese Zen priest. They cover posture, breathing and bowing, and sitting without trying to gain anything.

- title: Getting Past No
  author: William Ury
  authorCountry: United States
  year: 1991
  pages: 189
  language: en
  reach: 2
  tags: [business, self-help, non-fiction, informative, fast-paced, adult]
  subjects: [negotiation, communication, persuasion, practical guide]
  minAge: 14
  contentNotes: []
  readAlikes:
    - Getting to Yes by Roger Fisher
    - Never Split the Difference by Chris Voss
    - Influence by Robert B. Cialdini
  blurb: Ury takes on the negotiator who will not cooperate. His five steps begin with not reacting, and end with making it easy for the other side to agree.

- title: The Gaslight Effect
  author: Robin Stern
  authorCountry: United States
  year: 2007
  pages: 288
  language: en
  reach: 2
  tags: [self-help, psychology, non-fiction, informative, medium-paced, adult]
  subjects: [gaslighting, abuse, relationship advice, practical guide]
  minAge: 15
  contentNotes: [domestic-abuse]
  readAlikes:
    - Why Does He Do That? by Lundy Bancroft
    - Set Boundaries, Find Peace by Nedra Glover Tawwab
    - In the Dream House by Carmen Maria Machado
  blurb: A therapist describes how a partner, boss or parent can wear away your trust in your own mind. She sets out the stages, and how to stop arguing and decide whether to leave.
