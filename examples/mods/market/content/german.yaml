translation:
  de:
    Market: Markt
    Market prices: Marktpreise
    Price by day: Preis nach Tagen
    Sell or carry some produce to follow its price.: Verkaufe oder trage Ernte, um ihren Preis zu sehen.
