/** What people call their columns, in the main European languages. Case, accents and punctuation do not count. */
import type { ColumnRole } from '@/contracts/import-choices';

/** Of two columns for one role, the name that comes first here is preferred. */
export const COLUMN_NAMES: Record<Exclude<ColumnRole, 'ignore'>, string> = {
  title: `title, titles, book title, book name, name of book, booktitle, titel, buchtitel, boektitel, boktitel, bogtitel, titre,
    titres, intitulé, título, títulos, titolo, titoli, títol, titlu, tytuł, tittel, název, názov, cím, nimeke, naslov, τίτλος, название,
    заглавие, назва, 书名, 書名, 标题, タイトル, 제목, ttl, tit, titl, nom du livre, nombre del libro, nome do livro,
    book, books, novel, buch, bücher, livre, livres, ouvrage, œuvre, libro, libri, libros, obra, livro, boek, bok, bog, kirja, teos, książka, kniha, книга`,
  subtitle:
    'subtitle, untertitel, sous-titre, subtítulo, sottotitolo, ondertitel, undertitel, podtytuł, подзаголовок, 副标题',
  author: `author, authors, author name, author names, writer, writers, written by, by, creator, auth, aut, authr, autor, autoren, autorin,
    autorinnen, autorname, verfasser, verfasserin, verf, schriftsteller, auteur, auteurs, auteure, autrice, écrivain, autora, autores, autoría,
    escritor, autore, autori, scrittore, schrijver, schrijvers, författare, forf, forfatter, kirjailija, kirjoittaja, tekijä, autorzy, szerző, συγγραφέας,
    автор, авторы, 作者, 著者, 저자, nom auteur, nombre autor, nome autore, nome autor, name autors, co-author, co-authors, second author, additional authors, other authors`,
  givenName: `author first name, author first, first name, given name, forename, vorname, autor vorname, prénom, prénom auteur, voornaam,
    förnamn, fornavn, etunimi, imię, имя`,
  surname: `author last name, author last, author surname, last name, surname, family name, nachname, autor nachname, nom de famille,
    apellido, apellidos, cognome, sobrenome, apelido, achternaam, efternamn, efternavn, etternavn, sukunimi, nazwisko, фамилия`,
  status: `status, reading status, read status, exclusive shelf, shelf, state, lesestatus, regal, statut, statut lecture, état, estado, estado lectura,
    stato, stato lettura, situação, leesstatus, tila, stan, półka, stav, статус, 状态, 狀態, 阅读状态,
    read, finished, completed, complete, done, gelesen, beendet, lu, terminé, leído, terminado, letto, finito, lido, gelezen, läst, læst, lest, luettu, przeczytane, прочитано`,
  rating: `rating, ratings, stars, star rating, score, rate, rtg, rat, grade, own rating, personal rating, bewertung, bew, wertung, sterne, punkte, étoiles, notation, évaluation, éval,
    puntuación, punt, valoración, calificación, estrellas, voto, valutazione, stelle, punteggio, avaliação, classificação, estrelas, waardering,
    beoordeling, sterren, cijfer, betyg, vurdering, bedømmelse, karakter, terningkast, arvosana, ocena, hodnocení, értékelés, оценка, рейтинг, 评分, 評分, 評価`,
  dateRead: `date read, read date, dates read, date finished, finish date, finished date, finished on, finished at, read on, read at, date completed, completed date, completed on,
    completion date, end date, date ended, last date read, last read, when read, date fin, fin date, finish, ended, end, gelesen am, beendet am, lesedatum, enddatum, ende, gelesen bis, lu le, terminé le,
    date lecture, fin lecture, date fin lecture, fin, fecha lectura, fecha fin, fecha finalización, fecha leído, leído el, terminado el, data lettura, data fine, fine lettura, fine,
    letto il, data leitura, data término, data fim, término, lido em, gelezen op, uitgelezen op, datum gelezen, leesdatum, einddatum, läst datum, slutdatum, utläst, læst dato, lest dato,
    data przeczytania, дата прочтения, 读完日期, 阅读日期, 読了日`,
  dateStarted: `date started, start date, started date, started on, started at, started, start, begun, began, date begun, begonnen, begonnen am, angefangen, startdatum, beginn, gelesen von,
    date début, début, début lecture, commencé le, fecha inicio, inicio, empezado, data inizio, inizio, inizio lettura, data início, begindatum, gestart, påbörjad, data rozpoczęcia, дата начала, 开始日期`,
  dateAdded: `date added, added, added on, added at, created, created time, hinzugefügt, hinzugefügt am, date ajout, ajouté le, fecha añadido, añadido,
    data aggiunta, aggiunto, adicionado, toegevoegd, data dodania, дата добавления`,
  series:
    'series, series name, series title, serie, reihe, buchreihe, saga, cycle, reeks, sarja, seria, cykl, серия, цикл, 系列, 丛书',
  volume: `series position, series number, series no, series #, series index, series order, # in series, number in series, position in series, volume, vol, volume number, vol no,
    volume #, vol #, part, issue, band, bd, bandnummer, teil, tome, tomo, volumen, deel, osa, tom, díl, том, 卷, 巻`,
  isbn: 'isbn13, isbn, isbn10, isbn uid, isbn number, ean, ean13, asin',
  review: `review, thoughts, opinion, rezension, meinung, kritik, avis, critique, reseña, recensione, resenha, opinião, recensie,
    recension, anmeldelse, recenzja, отзыв, рецензия, 书评, 短评, 感想`,
  notes: `notes, comments, comment, private notes, remarks, notizen, notiz, kommentar, kommentare, bemerkung, bemerkungen, anmerkungen, commentaire, commentaires,
    remarques, notas, comentario, comentarios, observaciones, commento, commenti, observações, opmerkingen, notities, anteckningar, uwagi, notatki, заметки, комментарий, 备注`,
  shelves: 'shelves, bookshelves, tags, tag, labels, schlagwörter, étiquettes, etiquetas, etichette, tagi, теги, 标签',
  genre:
    'genre, genres, category, categories, kategorie, gattung, catégorie, género, géneros, categoría, genere, categorie, gatunek, žánr, жанр, 类型',
  liked: 'liked, favourite, favorite, fav, fave, favorit, favori, coup de cœur, favorito, preferito, favoriet',
  abandoned: 'dnf, abandoned, did not finish, abgebrochen, abandonné, abandonado, abbandonato',
  pages: `pages, number of pages, page count, no of pages, # of pages, # pages, num pages, total pages, pp, pgs, seiten, seitenzahl, seitenanzahl, nombre pages, nb pages, páginas, págs, número páginas,
    pagine, pag, bladzijden, paginas, blz, sidor, sider, sivut, strony, liczba stron, страниц, страницы, 页数`,
  year: `original publication year, first published, publication year, year published, year of publication, published, pub year, pub date, publication date, date published, release year, release date,
    erscheinungsjahr, erschienen, année publication, année parution, parution, date publication, año publicación, anno pubblicazione, ano publicação, jaar uitgave, utgivningsår, rok wydania, год издания, 出版年`,
  averageRating: 'average rating, avg rating, goodreads rating, community rating, note moyenne, durchschnittsbewertung',
};

/** Names whose meaning depends on the other columns, or on the cells under them. */
export const VAGUE_NAMES = {
  name: 'name, nom, nombre, nome, naam, namn, navn, nimi, nazwa',
  note: 'note, nota',
  date: 'date, datum, fecha, data, dato, päivämäärä, дата, 日期',
  year: 'year, jahr, année, año, anno, ano, jaar, år, vuosi, rok, год',
  number: 'book #, book no, book number, position, number, no, nr, #',
};
