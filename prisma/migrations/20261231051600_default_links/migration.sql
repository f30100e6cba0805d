-- Links that were saved just as they came follow the defaults, like those that were never saved.
DELETE FROM settings WHERE key = 'where-to-get' AND value = '[
  {"label": "A library near you", "url": "https://search.worldcat.org/search?q={title}+{author}"},
  {"label": "Open Library", "url": "https://openlibrary.org/search?title={title}&author={author}"},
  {"label": "Bookshop.org", "url": "https://bookshop.org/search?keywords={title}+{author}"}
]';
