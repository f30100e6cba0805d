/** Where books are set, and where authors are from. `outline.ts` has the format. */
export const PLACE_OUTLINE = `
Europe
  United Kingdom = UK, Britain, Great Britain
    England
      London
      Oxford
      Cambridge
      Cornwall
      Devon
      Yorkshire
      Bath
      Manchester
      the Cotswolds
      the Lake District
    Scotland
      Edinburgh
      Glasgow
      the Scottish Highlands = Highlands
      the Scottish islands
    Wales
    Northern Ireland
      Belfast
    Channel Islands
  Ireland
    Dublin
  France
    Paris
    Provence
    Normandy
  Germany
    Berlin
    Munich
  Austria
    Vienna
  Switzerland
  Netherlands = Holland
    Amsterdam
  Belgium
  Italy
    Rome
    Venice
    Florence
    Naples
    Sicily
    Tuscany
  Spain
    Barcelona
    Madrid
  Portugal
    Lisbon
  Greece
    Athens
    the Greek islands
  Scandinavia = Nordic countries
    Sweden
      Stockholm
    Norway
      Oslo
    Denmark
      Copenhagen
    Finland
    Iceland
  Eastern Europe
    Poland
    Czech Republic = Czechia
      Prague
    Slovakia
    Hungary
    Romania
    Bulgaria
    Ukraine
    Belarus
    Lithuania
    Estonia
    Latvia
    the Balkans
      Albania
      Bosnia
      Serbia
      Croatia
  Russia
    Moscow
    St Petersburg = Saint Petersburg, Leningrad
    Siberia
  Malta
  Cyprus
Asia
  East Asia
    Japan
      Tokyo
      Kyoto
      Osaka
    China
      Beijing = Peking
      Shanghai
      Hong Kong
    Korea
      South Korea
        Seoul
      North Korea
    Taiwan
    Mongolia
    Tibet
  South Asia
    India
      Mumbai = Bombay
      Delhi = New Delhi
      Kolkata = Calcutta
      Kerala
    Pakistan
    Bangladesh
    Sri Lanka = Ceylon
    Nepal
    Afghanistan
  Southeast Asia
    Vietnam
    Thailand
    Cambodia
    Myanmar = Burma
    Malaysia
    Singapore
    Indonesia
    Philippines
  Central Asia
  the Middle East
    Turkey = Türkiye
      Istanbul = Constantinople
    Iran = Persia
    Iraq
    Syria
    Lebanon
    Israel
    Palestine
    Saudi Arabia
    Oman
    Yemen
    Jordan
  the Caucasus
Africa
  Egypt
    Cairo
  Morocco
  Algeria
  Libya
  Sudan
  Nigeria
    Lagos
  Ghana
  Senegal
  Sierra Leone
  Cameroon
  Ethiopia
  Somalia
  Kenya
  Uganda
  Tanzania
  Rwanda
  Congo = Democratic Republic of the Congo
  Zimbabwe
  Zambia
  Malawi
  Botswana
  South Africa
North America
  United States = USA, US, America, United States of America
    New England
      Massachusetts
        Boston
        Nantucket
      Maine
      Vermont
      Connecticut
      New Hampshire
      Rhode Island
    New York State
      New York City = New York, NYC, Manhattan, Brooklyn
    New Jersey
    Pennsylvania
      Philadelphia
    Maryland
    Washington DC
    the American South = Southern States, Deep South
      Virginia
      North Carolina
      South Carolina
      Georgia (US)
      Florida
      Alabama
      Mississippi
      Louisiana
        New Orleans
      Tennessee
      Kentucky
      Arkansas
      Texas
      Oklahoma
      Appalachia = Appalachian Region
    the Midwest = Middle West
      Illinois
        Chicago
      Ohio
      Michigan
      Indiana
      Wisconsin
      Minnesota
      Iowa
      Missouri
      Kansas
      Nebraska
      the Dakotas = North Dakota, South Dakota
    the American West
      California
        Los Angeles
        San Francisco
        Silicon Valley
      Oregon
      Washington State
        Seattle
      Nevada
        Las Vegas
      Arizona
      New Mexico
      Utah
      Colorado
      Wyoming
      Montana
      Idaho
    Alaska
    Hawaii
  Canada
    Toronto
    Quebec
    British Columbia
    Prince Edward Island
    Newfoundland
  Greenland
Latin America
  Mexico
    Mexico City
  Central America
    Guatemala
    El Salvador
    Costa Rica
    Panama
  South America
    Brazil
    Argentina
      Buenos Aires
    Chile
    Colombia
    Peru
    Uruguay
    Ecuador
    Venezuela
    the Amazon = Amazon River Region, Amazonia
  the Caribbean = West Indies, Caribbean Area
    Cuba
    Haiti
    Jamaica
    Dominican Republic
    Puerto Rico
    Trinidad = Trinidad and Tobago
    Barbados
Oceania
  Australia
    Sydney
    Melbourne
    the Outback
  New Zealand
  the Pacific islands
Antarctica = Antarctic, South Pole
the Arctic = Arctic regions, North Pole
at sea
outer space
  the Moon
  Mars
  another planet
an invented world = imaginary places, secondary world
  Middle-earth
  Narnia
  Faerie = Fairyland
  the afterlife
`;
