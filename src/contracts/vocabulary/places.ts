/** Where books are set, and where authors are from. `outline.ts` has the format. */
export const PLACE_OUTLINE = `
Europe
  United Kingdom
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
      the Scottish Highlands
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
  Netherlands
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
  Scandinavia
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
    Czech Republic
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
    St Petersburg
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
      Beijing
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
      Mumbai
      Delhi
      Kolkata
      Kerala
    Pakistan
    Bangladesh
    Sri Lanka
    Nepal
    Afghanistan
  Southeast Asia
    Vietnam
    Thailand
    Cambodia
    Myanmar
    Malaysia
    Singapore
    Indonesia
    Philippines
  Central Asia
  the Middle East
    Turkey
      Istanbul
    Iran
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
  Congo
  Zimbabwe
  Zambia
  Malawi
  Botswana
  South Africa
North America
  United States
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
      New York City
    New Jersey
    Pennsylvania
      Philadelphia
    Maryland
    Washington DC
    the American South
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
      Appalachia
    the Midwest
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
      the Dakotas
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
    the Amazon
  the Caribbean
    Cuba
    Haiti
    Jamaica
    Dominican Republic
    Puerto Rico
    Trinidad
    Barbados
Oceania
  Australia
    Sydney
    Melbourne
    the Outback
  New Zealand
  the Pacific islands
Antarctica
the Arctic
at sea
outer space
  the Moon
  Mars
  another planet
an invented world
  Middle-earth
  Narnia
  Faerie
  the afterlife
`;
