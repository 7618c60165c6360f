<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi_FI">
<context>
    <name></name>
    <message>
        <source>There is no challenge code in this text. A code starts with “YATZY-”.</source>
        <translation>Tekstissä ei ole haastekoodia. Koodin alussa on ”YATZY-”.</translation>
    </message>
    <message>
        <source>This code is mistyped or incomplete. Check all five groups of four characters.</source>
        <translation>Koodissa on virhe, tai siitä puuttuu osa. Tarkista kaikki viisi neljän merkin ryhmää.</translation>
    </message>
    <message>
        <source>This code is damaged or cut short. Copy the whole message, and paste it again.</source>
        <translation>Koodi on vioittunut tai katkennut. Kopioi koko viesti ja liitä se uudelleen.</translation>
    </message>
    <message>
        <source>This code needs a newer version of Yatzy Desktop.</source>
        <translation>Tämä koodi vaatii uudemman version Yatzy Desktopista.</translation>
    </message>
    <message>
        <source>This text has more than {limit} characters. Copy only the message with the code.</source>
        <translation>Tekstissä on yli {limit} merkkiä. Kopioi vain viesti, jossa koodi on.</translation>
    </message>
    <message>
        <source>The seed {seed} does not fit in a challenge code.</source>
        <translation>Siemenluku {seed} ei mahdu haastekoodiin.</translation>
    </message>
    <message>
        <source>Only a card that was played to the end of the game can be sent.</source>
        <translation>Vain loppuun asti pelatun pöytäkirjan voi lähettää.</translation>
    </message>
    <message>
        <source>No code gives the dice of this game.</source>
        <translation>Mikään koodi ei anna tämän pelin noppia.</translation>
    </message>
    <message>
        <source>There is no scorecard called “{card}”.</source>
        <translation>Pöytäkirjaa nimeltä ”{card}” ei ole.</translation>
    </message>
    <message>
        <source>The {card} card has no house rule “{rule}”.</source>
        <translation>Pöytäkirjassa {card} ei ole kotisääntöä ”{rule}”.</translation>
    </message>
    <message>
        <source>The house rule “{rule}” cannot be {value}.</source>
        <translation>Kotisäännön ”{rule}” arvo ei voi olla {value}.</translation>
    </message>
    <message>
        <source>The house rules “{first}” and “{second}” cannot be combined.</source>
        <translation>Kotisääntöjä ”{first}” ja ”{second}” ei voi yhdistää.</translation>
    </message>
    <message>
        <source>The card’s “{field}” is missing.</source>
        <translation>Pöytäkirjasta puuttuu ”{field}”.</translation>
    </message>
    <message>
        <source>A card has no setting called “{field}”.</source>
        <translation>Pöytäkirjalla ei ole asetusta ”{field}”.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be a group of named settings.</source>
        <translation>Pöytäkirjan kohdan ”{field}” on oltava ryhmä nimettyjä asetuksia.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be a list of boxes.</source>
        <translation>Pöytäkirjan kohdan ”{field}” on oltava luettelo ruuduista.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be 1 to 40 characters on one line.</source>
        <translation>Pöytäkirjan kohdassa ”{field}” on oltava 1–40 merkkiä yhdellä rivillä.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be a whole number from {least} to {most}, not {value}.</source>
        <translation>Pöytäkirjan kohdan ”{field}” on oltava kokonaisluku väliltä {least}–{most}, ei {value}.</translation>
    </message>
    <message>
        <source>The card’s “{field}” cannot be {value}. It can be: {choices}.</source>
        <translation>Pöytäkirjan kohta ”{field}” ei voi olla {value}. Vaihtoehdot: {choices}.</translation>
    </message>
    <message>
        <source>The card’s “{field}” is {value}, which the dice cannot show.</source>
        <translation>Pöytäkirjan ”{field}” on {value}, mitä nopat eivät voi näyttää.</translation>
    </message>
    <message>
        <source>The card’s “{field}” has both “{first}” and “{second}”, but a box has one pattern.</source>
        <translation>Pöytäkirjan kohdassa ”{field}” on sekä ”{first}” että ”{second}”, mutta ruudulla on vain yksi yhdistelmä.</translation>
    </message>
    <message>
        <source>The card’s “{field}” counts matching dice, but the box has no pattern to match.</source>
        <translation>Pöytäkirjan kohta ”{field}” laskee yhdistelmän nopat, mutta ruudulla ei ole yhdistelmää.</translation>
    </message>
    <message>
        <source>The card’s “{field}” lists “{box}” a second time.</source>
        <translation>Pöytäkirjan kohdassa ”{field}” on ”{box}” toista kertaa.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be [5], since the Yatzy box is always five alike.</source>
        <translation>Pöytäkirjan kohdan ”{field}” on oltava [5], koska Yatzy on aina viisi samaa.</translation>
    </message>
    <message>
        <source>A card with six dice has all the Maxi card’s boxes, but “{field}” lacks “{box}”.</source>
        <translation>Kuuden nopan pöytäkirjassa on kaikki Maxin ruudut, mutta kohdasta ”{field}” puuttuu ”{box}”.</translation>
    </message>
    <message>
        <source>The card’s “{field}” differs from the Maxi card’s. With six dice, only a box’s fixed points can.</source>
        <translation>Pöytäkirjan ”{field}” poikkeaa Maxista. Kuudella nopalla vain ruudun kiinteät pisteet saavat poiketa.</translation>
    </message>
    <message>
        <source>The card’s “{field}” needs a Yatzy box.</source>
        <translation>Pöytäkirjan kohta ”{field}” vaatii Yatzy-ruudun.</translation>
    </message>
    <message>
        <source>A game has one to eight players, not {count}.</source>
        <translation>Pelissä on 1–8 pelaajaa, ei {count}.</translation>
    </message>
    <message>
        <source>A name has 1 to 40 characters on one line, which “{name}” does not.</source>
        <translation>Nimi ”{name}” ei kelpaa: nimessä on oltava 1–40 merkkiä yhdellä rivillä.</translation>
    </message>
    <message>
        <source>There is no computer level called “{level}”.</source>
        <translation>Tietokoneella ei ole tasoa ”{level}”.</translation>
    </message>
    <message>
        <source>A seed is a whole number, not {seed}.</source>
        <translation>Siemenluvun on oltava kokonaisluku, ei {seed}.</translation>
    </message>
    <message>
        <source>Dice are {count} faces from 1 to 6, not {dice}.</source>
        <translation>Nopat ovat {count} silmälukua väliltä 1–6, ei {dice}.</translation>
    </message>
    <message>
        <source>Held dice are positions from 0 to {last}, not {held}.</source>
        <translation>Lukitut nopat ilmoitetaan paikkoina 0–{last}, ei {held}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Peli on päättynyt.</translation>
    </message>
    <message>
        <source>The dice have not been rolled yet this turn.</source>
        <translation>Noppia ei ole vielä heitetty tällä vuorolla.</translation>
    </message>
    <message>
        <source>There are no rolls left this turn.</source>
        <translation>Tällä vuorolla ei ole enää heittoja.</translation>
    </message>
    <message>
        <source>All the dice are held, so there is nothing to roll.</source>
        <translation>Kaikki nopat on lukittu, joten heitettävää ei ole.</translation>
    </message>
    <message>
        <source>A held die changed from {before} to {after}.</source>
        <translation>Lukitun nopan silmäluku muuttui: ensin {before}, sitten {after}.</translation>
    </message>
    <message>
        <source>This card has no box called “{box}”.</source>
        <translation>Tässä pöytäkirjassa ei ole ruutua ”{box}”.</translation>
    </message>
    <message>
        <source>The box “{box}” is already filled.</source>
        <translation>Ruutu ”{box}” on jo täytetty.</translation>
    </message>
    <message>
        <source>Boxes are filled from the top down, and it is not the turn of “{box}”.</source>
        <translation>Ruudut täytetään ylhäältä alas, eikä ruutu ”{box}” ole nyt vuorossa.</translation>
    </message>
    <message>
        <source>The joker rule does not let these five alike go in “{box}”.</source>
        <translation>Jokerisääntö ei salli näitä viittä samaa ruutuun ”{box}”.</translation>
    </message>
    <message>
        <source>A zero may go in “{box}” only when no other box is legal.</source>
        <translation>Ruutuun ”{box}” saa merkitä nollan vain, jos mikään muu ruutu ei käy.</translation>
    </message>
    <message>
        <source>No dice can score {points} in “{box}” now.</source>
        <translation>Ruudun ”{box}” pistemäärä ei voi nyt olla {points} millään nopilla.</translation>
    </message>
    <message>
        <source>There is no score to take back.</source>
        <translation>Kumottavaa merkintää ei ole.</translation>
    </message>
    <message>
        <source>A score pad takes entries with dice or points, and has no rolls.</source>
        <translation>Pistelehtiöön merkitään nopat tai pisteet, eikä siinä heitetä.</translation>
    </message>
    <message>
        <source>Dice and points can only be entered on a score pad.</source>
        <translation>Noppia ja pisteitä voi syöttää vain pistelehtiöön.</translation>
    </message>
    <message>
        <source>There is no entry number {number} to correct.</source>
        <translation>Merkintää numero {number} ei ole, joten sitä ei voi korjata.</translation>
    </message>
    <message>
        <source>This game has no seat {seat}.</source>
        <translation>Pelissä ei ole paikkaa {seat}.</translation>
    </message>
    <message>
        <source>The table is full: a game has at most eight players.</source>
        <translation>Pöytä on täynnä: pelissä on enintään kahdeksan pelaajaa.</translation>
    </message>
    <message>
        <source>{name} has left the game.</source>
        <translation>{name} on poistunut pelistä.</translation>
    </message>
    <message>
        <source>{name} has not left the game.</source>
        <translation>{name} ei ole poistunut pelistä.</translation>
    </message>
    <message>
        <source>{name} is the last player in the game, and cannot leave.</source>
        <translation>{name} on pelin viimeinen pelaaja eikä voi poistua.</translation>
    </message>
    <message>
        <source>{name} is a computer player, so there is no seat to hand over.</source>
        <translation>{name} on tietokonepelaaja, joten paikkaa ei voi luovuttaa.</translation>
    </message>
    <message>
        <source>No computer is playing for {name}.</source>
        <translation>{name} pelaa jo itse.</translation>
    </message>
    <message>
        <source>A computer cannot roll real dice.</source>
        <translation>Tietokone ei voi heittää oikeita noppia.</translation>
    </message>
    <message>
        <source>The players of one game can come, go or change at most {most} times.</source>
        <translation>Yhden pelin pelaajat voivat tulla, lähteä tai vaihtua enintään {most} kertaa.</translation>
    </message>
    <message>
        <source>A total of {points} cannot be written on this card.</source>
        <translation>Loppusummaa {points} ei voi merkitä tähän pöytäkirjaan.</translation>
    </message>
    <message>
        <source>A player can have 0 to {most} saved rolls, not {rolls}.</source>
        <translation>Pelaajalla voi olla 0–{most} säästettyä heittoa, ei {rolls}.</translation>
    </message>
    <message>
        <source>There is no score in “{box}” to move.</source>
        <translation>Ruudussa ”{box}” ei ole siirrettävää.</translation>
    </message>
    <message>
        <source>The score in “{box}” was written without its dice. Correct it instead.</source>
        <translation>Ruudun ”{box}” pisteet merkittiin ilman noppia. Korjaa ne siirtämisen sijaan.</translation>
    </message>
    <message>
        <source>That would make a later turn illegal. {reason}</source>
        <translation>Silloin myöhempi vuoro olisi sääntöjen vastainen. {reason}</translation>
    </message>
    <message>
        <source>Move {number} is illegal. {reason}</source>
        <translation>Siirto {number} on sääntöjen vastainen. {reason}</translation>
    </message>
    <message>
        <source>This strategy is for the rules “{solved}”, not for “{given}”.</source>
        <translation>Tämä strategia on laskettu säännöille ”{solved}”, ei säännöille ”{given}”.</translation>
    </message>
    <message>
        <source>No game under these rules leads to this card.</source>
        <translation>Näillä säännöillä mikään peli ei johda tällaiseen pöytäkirjaan.</translation>
    </message>
    <message>
        <source>The card is full, so there is nothing left to choose.</source>
        <translation>Pöytäkirja on täynnä, joten valittavaa ei enää ole.</translation>
    </message>
    <message>
        <source>The rolls left here can be {least} to {most}, not {given}.</source>
        <translation>Heittoja voi tässä olla jäljellä {least}–{most}, ei {given}.</translation>
    </message>
    <message>
        <source>Held dice are faces from 1 to 6, no more than the card has dice, not {faces}.</source>
        <translation>Lukitut nopat ovat silmälukuja väliltä 1–6, enintään niin monta kuin pelissä on noppia, ei {faces}.</translation>
    </message>
    <message>
        <source>There is no seat {seat} among {count} cards, counting from 0.</source>
        <translation>Paikkaa {seat} ei ole: pöytäkirjoja on {count}, ja numerointi alkaa nollasta.</translation>
    </message>
    <message>
        <source>That is not one of the legal choices for these dice.</source>
        <translation>Tämä valinta ei ole sallittu näillä nopilla.</translation>
    </message>
    <message>
        <source>A goal is “win”, “points” or a total to reach, not {goal}.</source>
        <translation>Tavoite on ”win”, ”points” tai pistemäärä, ei {goal}.</translation>
    </message>
    <message>
        <source>A score pad has no rolls, so there is nothing to review.</source>
        <translation>Pistelehtiössä ei ole heittoja, joten katsausta ei voi tehdä.</translation>
    </message>
    <message>
        <source>There is no room left on the disk for “{path}”.</source>
        <translation>Levyllä ei ole tilaa tiedostolle ”{path}”.</translation>
    </message>
    <message>
        <source>“{path}” cannot be written, because it or its folder is read-only.</source>
        <translation>Tiedostoon ”{path}” ei voi kirjoittaa, koska se tai sen kansio on kirjoitussuojattu.</translation>
    </message>
    <message>
        <source>“{path}” may be open in another program. Close it there, and try again.</source>
        <translation>”{path}” voi olla auki toisessa ohjelmassa. Sulje se siellä ja yritä uudelleen.</translation>
    </message>
    <message>
        <source>“{path}” cannot be written, because its folder does not exist.</source>
        <translation>Tiedostoon ”{path}” ei voi kirjoittaa, koska sen kansiota ei ole.</translation>
    </message>
    <message>
        <source>“{path}” could not be written. The system reported {code}.</source>
        <translation>Tiedostoon ”{path}” ei voitu kirjoittaa. Järjestelmän ilmoitus: {code}.</translation>
    </message>
    <message>
        <source>The file “{path}” does not exist.</source>
        <translation>Tiedostoa ”{path}” ei ole.</translation>
    </message>
    <message>
        <source>“{path}” is a folder or a device, not a file.</source>
        <translation>”{path}” on kansio tai laite, ei tiedosto.</translation>
    </message>
    <message>
        <source>You do not have permission to read “{path}”.</source>
        <translation>Sinulla ei ole oikeutta lukea tiedostoa ”{path}”.</translation>
    </message>
    <message>
        <source>“{path}” could not be read. The system reported {code}.</source>
        <translation>Tiedostoa ”{path}” ei voitu lukea. Järjestelmän ilmoitus: {code}.</translation>
    </message>
    <message>
        <source>“{path}” is larger than 1 MB, which is too large for a game or for settings.</source>
        <translation>Tiedoston ”{path}” koko on yli 1 Mt, joten se on liian suuri peliksi tai asetuksiksi.</translation>
    </message>
    <message>
        <source>The contents of “{path}” are nested too deeply.</source>
        <translation>Tiedostossa ”{path}” on liian monta sisäkkäistä tasoa.</translation>
    </message>
    <message>
        <source>The file “{path}” is empty.</source>
        <translation>Tiedosto ”{path}” on tyhjä.</translation>
    </message>
    <message>
        <source>“{path}” is cut short or is not valid JSON, at line {line}, column {column}.</source>
        <translation>Tiedosto ”{path}” on katkennut tai ei ole kelvollista JSONia (rivi {line}, sarake {column}).</translation>
    </message>
    <message>
        <source>“{path}” gives two different values for “{key}”.</source>
        <translation>Tiedostossa ”{path}” on kentälle ”{key}” kaksi eri arvoa.</translation>
    </message>
    <message>
        <source>“{path}” is not a Yatzy game file.</source>
        <translation>”{path}” ei ole Yatzy-pelitiedosto.</translation>
    </message>
    <message>
        <source>“{path}” lacks “{field}”.</source>
        <translation>Tiedostosta ”{path}” puuttuu kenttä ”{field}”.</translation>
    </message>
    <message>
        <source>In “{path}”, the value of “{field}” is of the wrong kind.</source>
        <translation>Tiedostossa ”{path}” kentän ”{field}” arvo on väärää tyyppiä.</translation>
    </message>
    <message>
        <source>An id can have at most {limit} characters.</source>
        <translation>Tunnisteessa saa olla enintään {limit} merkkiä.</translation>
    </message>
    <message>
        <source>A move is either a roll of the dice, a score in one box or a change of seats.</source>
        <translation>Siirto on joko heitto, merkintä yhteen ruutuun tai muutos pelaajissa.</translation>
    </message>
    <message>
        <source>A newcomer takes the next seat in the list of players.</source>
        <translation>Uusi pelaaja saa pelaajaluettelon seuraavan paikan.</translation>
    </message>
    <message>
        <source>“{path}” is not a Yatzy card file.</source>
        <translation>”{path}” ei ole Yatzy-pöytäkirjatiedosto.</translation>
    </message>
    <message>
        <source>The dice held after the last move are illegal. {reason}</source>
        <translation>Viimeisen siirron jälkeen lukitut nopat eivät kelpaa. {reason}</translation>
    </message>
    <message>
        <source>“{path}” has a newer format (version {version}). Update Yatzy Desktop to open it.</source>
        <translation>Tiedosto ”{path}” on uudempaa muotoa (versio {version}). Päivitä Yatzy Desktop, niin voit avata sen.</translation>
    </message>
    <message>
        <source>“{path}” has a newer format: “{key}” is unknown here. Update Yatzy Desktop to open it.</source>
        <translation>Tiedosto ”{path}” on uudempaa muotoa: kenttä ”{key}” on tuntematon. Päivitä Yatzy Desktop, niin voit avata sen.</translation>
    </message>
    <message>
        <source>The library “{path}” has a newer format (version {version}) and was left untouched. Games are not saved until you update Yatzy Desktop.</source>
        <translation>Pelikirjasto ”{path}” on uudempaa muotoa (versio {version}), eikä siihen koskettu. Pelejä ei tallenneta, ennen kuin päivität Yatzy Desktopin.</translation>
    </message>
    <message>
        <source>The settings in “{path}” have a newer format (version {version}) and were left untouched. Preferences are not saved until you update Yatzy Desktop.</source>
        <translation>Tiedoston ”{path}” asetukset ovat uudempaa muotoa (versio {version}), eikä niihin koskettu. Asetuksia ei tallenneta, ennen kuin päivität Yatzy Desktopin.</translation>
    </message>
    <message>
        <source>The setting “{name}” cannot be {value}.</source>
        <translation>Asetuksen ”{name}” arvo ei voi olla {value}.</translation>
    </message>
    <message>
        <source>The settings were damaged. What could be read was recovered, and the file is kept as “{path}”.</source>
        <translation>Asetukset olivat vioittuneet. Luettavissa ollut osa palautettiin, ja tiedosto on tallessa nimellä ”{path}”.</translation>
    </message>
    <message>
        <source>The library of games was damaged. The damaged file is kept as “{path}”. Games recovered: {count}.</source>
        <translation>Pelikirjasto oli vioittunut. Vioittunut tiedosto on tallessa nimellä ”{path}”. Palautettuja pelejä: {count}.</translation>
    </message>
    <message>
        <source>The library of games was damaged. The damaged file is kept as “{path}”. Games recovered: {count}. Lost: {lost}.</source>
        <translation>Pelikirjasto oli vioittunut. Vioittunut tiedosto on tallessa nimellä ”{path}”. Palautettuja pelejä: {count}. Menetettiin: {lost}.</translation>
    </message>
    <message>
        <source>“{path}” is damaged, and what could be read of it is in use. {reason}</source>
        <translation>Tiedosto ”{path}” on vioittunut, ja käytössä on se osa, joka saatiin luettua. {reason}</translation>
    </message>
    <message>
        <source>The library “{path}” is damaged.</source>
        <translation>Pelikirjasto ”{path}” on vioittunut.</translation>
    </message>
    <message>
        <source>The library “{path}” was deleted while Yatzy Desktop was running, and has been written again. No game was lost.</source>
        <translation>Pelikirjasto ”{path}” poistettiin Yatzy Desktopin ollessa käynnissä, ja se on nyt tallennettu uudelleen. Yhtään peliä ei menetetty.</translation>
    </message>
    <message>
        <source>The library “{path}” was deleted while Yatzy Desktop was running, and a new one has been begun. A backup can bring the earlier games back.</source>
        <translation>Pelikirjasto ”{path}” poistettiin Yatzy Desktopin ollessa käynnissä, ja uusi on aloitettu. Aiemmat pelit voi palauttaa varmuuskopiosta.</translation>
    </message>
    <message>
        <source>The library is being repaired. Try again when that is done.</source>
        <translation>Pelikirjastoa korjataan. Yritä uudelleen, kun korjaus on valmis.</translation>
    </message>
    <message>
        <source>The library “{path}” is being held by another program.</source>
        <translation>Pelikirjasto ”{path}” on toisen ohjelman käytössä.</translation>
    </message>
    <message>
        <source>That player is no longer in the library.</source>
        <translation>Pelaajaa ei enää ole pelikirjastossa.</translation>
    </message>
    <message>
        <source>There is already a player called “{name}”. Merge the two if they are the same.</source>
        <translation>Pelaaja nimeltä ”{name}” on jo olemassa. Yhdistä pelaajat, jos kyse on samasta pelaajasta.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” have played in the same game, so they cannot be merged.</source>
        <translation>”{first}” ja ”{second}” ovat pelanneet samassa pelissä, joten heitä ei voi yhdistää.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” cannot be merged: they are not both people or computers of one level.</source>
        <translation>Pelaajia ”{first}” ja ”{second}” ei voi yhdistää: molempien on oltava ihmisiä tai samantasoisia tietokonepelaajia.</translation>
    </message>
    <message>
        <source>“{path}” is not a backup of a Yatzy library. Nothing was changed.</source>
        <translation>”{path}” ei ole Yatzy-pelikirjaston varmuuskopio. Mitään ei muutettu.</translation>
    </message>
    <message>
        <source>“{path}” is past the limits of a backup: {games} games, {whole} GB unpacked, and {line} KB for a game. Nothing was changed.</source>
        <translation>”{path}” ylittää varmuuskopion rajat: {games} peliä, {whole} Gt purettuna ja {line} kt peliä kohti. Mitään ei muutettu.</translation>
    </message>
    <message>
        <source>The backup “{path}” is damaged. Nothing was changed.</source>
        <translation>Varmuuskopio ”{path}” on vioittunut. Mitään ei muutettu.</translation>
    </message>
    <message>
        <source>“{path}” is not a table. A score book is a CSV, .xlsx, .xls or .ods file.</source>
        <translation>”{path}” ei ole taulukko. Tuloskirja on CSV-, .xlsx-, .xls- tai .ods-tiedosto.</translation>
    </message>
    <message>
        <source>“{path}” is damaged, or locked with a password. Save a new copy, and try that.</source>
        <translation>”{path}” on vioittunut tai lukittu salasanalla. Tallenna uusi kopio ja kokeile sitä.</translation>
    </message>
    <message>
        <source>“{path}” is too large: a score book has at most {megabytes} MB.</source>
        <translation>”{path}” on liian suuri: tuloskirjan koko on enintään {megabytes} Mt.</translation>
    </message>
    <message>
        <source>“{path}” is too large: a score book has at most {rows} rows and {cells} cells, not counting empty rows.</source>
        <translation>”{path}” on liian suuri: tuloskirjassa on enintään {rows} riviä ja {cells} solua tyhjiä rivejä lukuun ottamatta.</translation>
    </message>
    <message>
        <source>“{path}” is too wide: a score book has at most {columns} columns.</source>
        <translation>”{path}” on liian leveä: tuloskirjassa on enintään {columns} saraketta.</translation>
    </message>
    <message>
        <source>A sheet in “{path}” reaches as far as cell {cell}, which is too far to read. Delete any stray cells below and beside the scores.</source>
        <translation>Tiedoston ”{path}” taulukko ulottuu soluun {cell} asti, mikä on liian kauas luettavaksi. Poista irralliset solut tulosten alta ja vierestä.</translation>
    </message>
    <message>
        <source>No games were found on this sheet.</source>
        <translation>Tästä taulukosta ei löytynyt pelejä.</translation>
    </message>
    <message>
        <source>This sheet was taken for a summary of the others.</source>
        <translation>Tämä taulukko tulkittiin muiden yhteenvedoksi.</translation>
    </message>
    <message>
        <source>There is no name.</source>
        <translation>Nimi puuttuu.</translation>
    </message>
    <message>
        <source>{name} has no total.</source>
        <translation>Pelaajalla {name} ei ole loppusummaa.</translation>
    </message>
    <message>
        <source>{name} has no score in “{box}”, so the game was not finished.</source>
        <translation>Pelaajalla {name} ei ole tulosta kohdassa ”{box}”, joten peli jäi kesken.</translation>
    </message>
    <message>
        <source>{name} has {points} in “{box}”, which no dice can score on this card.</source>
        <translation>Pelaajalla {name} on {points} kohdassa ”{box}”, eikä sitä voi saada tällä pöytäkirjalla.</translation>
    </message>
    <message>
        <source>{name} has a total of {total}, but the boxes and the bonus add up to {sum}.</source>
        <translation>Pelaajan {name} loppusumma on {total}, mutta ruutujen ja bonuksen summa on {sum}.</translation>
    </message>
    <message>
        <source>{name} would have two seats in this game.</source>
        <translation>{name} saisi tässä pelissä kaksi paikkaa.</translation>
    </message>
    <message>
        <source>This is a friend’s game from a code. Only a backup can carry it over.</source>
        <translation>Tämä on kaverin peli koodista. Vain varmuuskopio voi siirtää sen.</translation>
    </message>
    <message>
        <source>“{text}” is not a date from 1971 to today. Write it as in 2024-12-31.</source>
        <translation>”{text}” ei ole päivämäärä vuodesta 1971 tähän päivään. Kirjoita se muodossa 2024-12-31.</translation>
    </message>
    <message>
        <source>This game is in the book twice.</source>
        <translation>Tämä peli on kirjassa kahdesti.</translation>
    </message>
    <message>
        <source>“{text}” under “{column}” is not a whole number.</source>
        <translation>”{text}” sarakkeessa ”{column}” ei ole kokonaisluku.</translation>
    </message>
    <message>
        <source>Its rules are not those of the other rows of this game.</source>
        <translation>Säännöt eivät ole samat kuin pelin muilla riveillä.</translation>
    </message>
    <message>
        <source>“{address}” is not a private address. Phones are invited only on one such as 192.168.1.20.</source>
        <translation>”{address}” ei ole yksityinen osoite. Puhelimia kutsutaan vain sellaisessa osoitteessa kuin 192.168.1.20.</translation>
    </message>
    <message>
        <source>Phones cannot be invited on {address}: {reason}.</source>
        <translation>Puhelimia ei voi kutsua osoitteessa {address}: {reason}.</translation>
    </message>
    <message>
        <source>This computer is on no home network. Connect it to the same Wi-Fi as the phones.</source>
        <translation>Tietokone ei ole kotiverkossa. Yhdistä se samaan wifiin kuin puhelimet.</translation>
    </message>
    <message>
        <source>That is not your seat.</source>
        <translation>Se ei ole sinun paikkasi.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Nyt ei ole sinun vuorosi.</translation>
    </message>
    <message>
        <source>{name} is already at the table.</source>
        <translation>{name} on jo pöydässä.</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>Pelaaja tarvitsee nimen.</translation>
    </message>
    <message>
        <source>Someone has played since. The score can still be moved on the computer.</source>
        <translation>Joku on jo pelannut sen jälkeen. Pisteet voi yhä siirtää tietokoneella.</translation>
    </message>
    <message>
        <source>Take back {box}</source>
        <translation>Peru: {box}</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Peli päättyi</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Kierros {round}/{rounds}</translation>
    </message>
    <message>
        <source>Rolls left: {count}</source>
        <translation>Heittoja jäljellä: {count}</translation>
    </message>
    <message>
        <source>{name} won the match. Wins: {wins}</source>
        <translation>Ottelun voitto: {name}. Voitot: {wins}</translation>
    </message>
    <message>
        <source>Wins so far: {wins}</source>
        <translation>Voitot tähän asti: {wins}</translation>
    </message>
    <message>
        <source>{name} scored {total}</source>
        <translation>{name} sai {total}</translation>
    </message>
    <message>
        <source>{name} wins with {total}</source>
        <translation>{name} voittaa tuloksella {total}</translation>
    </message>
    <message>
        <source>{name} share the win with {total}</source>
        <translation>{name} jakavat voiton tuloksella {total}</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} pelaa</translation>
    </message>
    <message>
        <source>{name}, roll and write your score</source>
        <translation>{name}, heitä ja merkitse pisteesi</translation>
    </message>
    <message>
        <source>Your turn, {name}!</source>
        <translation>Sinun vuorosi, {name}!</translation>
    </message>
    <message>
        <source>{name}, hold and roll, or choose a box</source>
        <translation>{name}, lukitse ja heitä tai valitse ruutu</translation>
    </message>
    <message>
        <source>{name}, choose a box</source>
        <translation>{name}, valitse ruutu</translation>
    </message>
    <message>
        <source>{box}: {points}</source>
        <translation>{box}: {points}</translation>
    </message>
    <message>
        <source>{box}, would score {points}</source>
        <translation>{box}, antaisi {points}</translation>
    </message>
    <message>
        <source>{box}, open</source>
        <translation>{box}, vapaa</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Summa</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Lisäbonus</translation>
    </message>
    <message>
        <source>{name}: {points} in {box}</source>
        <translation>{name}: {box} {points}</translation>
    </message>
    <message>
        <source>{name} gave up {box}.</source>
        <translation>{name} uhrasi ruudun {box}.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Kuka olet?</translation>
    </message>
    <message>
        <source>Not on the list? Type your name</source>
        <translation>Etkö ole listalla? Kirjoita nimesi</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Nimesi</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Liity</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Tallenna</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Katson vain</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Pöytään</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Paikat</translation>
    </message>
    <message>
        <source>Yours. Tap to give it up.</source>
        <translation>Sinun. Luovu napauttamalla.</translation>
    </message>
    <message>
        <source>On another phone</source>
        <translation>Toisessa puhelimessa</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pelaajat</translation>
    </message>
    <message>
        <source>Scorecard</source>
        <translation>Pöytäkirja</translation>
    </message>
    <message>
        <source>Last turns</source>
        <translation>Viimeisimmät vuorot</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Heitä</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Noppa {number}: {face}</translation>
    </message>
    <message>
        <source>Dice: {dice}.</source>
        <translation>Nopat: {dice}.</translation>
    </message>
    <message>
        <source>Give up {box} for zero? Tap it once more.</source>
        <translation>Merkitäänkö nolla ruutuun {box}? Napauta vielä kerran.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanssi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Pyyhi</translation>
    </message>
    <message>
        <source>All alike, with the extra bonus</source>
        <translation>Kaikki samaa, lisäbonuksen kera</translation>
    </message>
    <message>
        <source>Saved rolls after this turn</source>
        <translation>Säästetyt heitot tämän vuoron jälkeen</translation>
    </message>
    <message>
        <source>Looking for the table…</source>
        <translation>Etsitään pöytää…</translation>
    </message>
    <message>
        <source>Use it here</source>
        <translation>Käytä tässä</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the code on the computer again.</source>
        <translation>Linkki ei enää toimi. Skannaa koodi tietokoneelta uudelleen.</translation>
    </message>
    <message>
        <source>The table is full: it takes 16 devices.</source>
        <translation>Pöytä on täynnä: siihen mahtuu 16 laitetta.</translation>
    </message>
    <message>
        <source>The host has taken this device off the table.</source>
        <translation>Isäntä on poistanut tämän laitteen pöydästä.</translation>
    </message>
    <message>
        <source>The host has closed the table. Thanks for playing!</source>
        <translation>Isäntä on sulkenut pöydän. Kiitos pelistä!</translation>
    </message>
    <message>
        <source>The table is open in another tab.</source>
        <translation>Pöytä on auki toisessa välilehdessä.</translation>
    </message>
    <message>
        <source>Which spelling of the names is right?</source>
        <translation>Mikä nimien kirjoitusasu on oikein?</translation>
    </message>
    <message>
        <source>Which day is “{text}”?</source>
        <translation>Mikä päivä on ”{text}”?</translation>
    </message>
    <message>
        <source>“{text}” cannot be read as a date. What should become of such games?</source>
        <translation>”{text}” ei kelpaa päivämääräksi. Mitä tällaisille peleille tehdään?</translation>
    </message>
    <message>
        <source>Were the games under “{text}” played on that day?</source>
        <translation>Pelattiinko otsikon ”{text}” alla olevat pelit sinä päivänä?</translation>
    </message>
    <message>
        <source>What stands under “{text}”?</source>
        <translation>Mitä kohdassa ”{text}” on?</translation>
    </message>
    <message>
        <source>Is “{text}” a result, or a sum of other results?</source>
        <translation>Onko ”{text}” tulos vai muiden tulosten summa?</translation>
    </message>
    <message>
        <source>Some scores have no name, and are called “{text}” for now. Whose are they?</source>
        <translation>Joiltakin tuloksilta puuttuu nimi, ja niiden nimi on toistaiseksi ”{text}”. Kenen ne ovat?</translation>
    </message>
    <message>
        <source>Who played together?</source>
        <translation>Ketkä pelasivat yhdessä?</translation>
    </message>
    <message>
        <source>Does the empty row above “{text}” end a game?</source>
        <translation>Päättääkö tyhjä rivi kohdan ”{text}” yläpuolella pelin?</translation>
    </message>
    <message>
        <source>Each player has a sheet or a card of their own. Did they play together?</source>
        <translation>Jokaisella pelaajalla on oma taulukko tai pöytäkirja. Pelasivatko he yhdessä?</translation>
    </message>
    <message>
        <source>Does the sheet “{text}” hold games of its own?</source>
        <translation>Onko taulukossa ”{text}” omia pelejä?</translation>
    </message>
    <message>
        <source>Just the same scores for {text} are in the book twice. Are they two games?</source>
        <translation>Täsmälleen samat tulokset pelaajille {text} ovat kirjassa kahdesti. Ovatko ne kaksi eri peliä?</translation>
    </message>
    <message>
        <source>Which card were these games played on?</source>
        <translation>Millä pöytäkirjalla pelit pelattiin?</translation>
    </message>
    <message>
        <source>Some boxes are empty, as in “{text}”. What does that mean?</source>
        <translation>Osa ruuduista on tyhjiä, esimerkiksi kohdassa ”{text}”. Mitä se tarkoittaa?</translation>
    </message>
    <message>
        <source>Some cards do not add up, such as “{text}”. What should count?</source>
        <translation>Osa pöytäkirjoista ei täsmää, esimerkiksi ”{text}”. Mikä lasketaan?</translation>
    </message>
</context>
<context>
    <name>About</name>
    <message>
        <source>Games</source>
        <translation>Pelit</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Asetukset</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Välimuisti</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Loki</translation>
    </message>
    <message>
        <source>The folder {folder} could not be opened.</source>
        <translation>Kansiota {folder} ei voitu avata.</translation>
    </message>
</context>
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>Tietoja</translation>
    </message>
    <message>
        <source>The dice game for one to eight players. It never connects out, and listens only while you have invited phones.</source>
        <translation>Noppapeli yhdestä kahdeksaan pelaajalle. Se ei koskaan ota yhteyttä ulos ja kuuntelee vain, kun olet kutsunut puhelimia.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versio %1</translation>
    </message>
    <message>
        <source>Folders in use</source>
        <translation>Käytössä olevat kansiot</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lisenssit</translation>
    </message>
    <message>
        <source>Qt is © The Qt Company and others. You may replace it with your own build.</source>
        <translation>Qt © The Qt Company ja muut. Voit korvata sen itse kääntämälläsi versiolla.</translation>
    </message>
    <message>
        <source>Show the licence texts</source>
        <translation>Näytä lisenssitekstit</translation>
    </message>
    <message>
        <source>Yahtzee is a trademark of Hasbro, and Kniffel of Schmidt Spiele. These names are used only to describe scorecards and their boxes. Yatzy Desktop is not affiliated with Hasbro or Schmidt Spiele, nor endorsed by them.</source>
        <translation>Yahtzee on Hasbron ja Kniffel Schmidt Spielen tavaramerkki. Nimiä käytetään vain kuvaamaan pöytäkirjoja ja niiden ruutuja. Yatzy Desktop ei liity Hasbroon eikä Schmidt Spieleen, eivätkä ne ole hyväksyneet sitä.</translation>
    </message>
</context>
<context>
    <name>AccuracyChart</name>
    <message>
        <source>Accuracy over time</source>
        <translation>Tarkkuuden kehitys</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Suunta</translation>
    </message>
</context>
<context>
    <name>AdviceView</name>
    <message>
        <source>Best move: %1</source>
        <translation>Paras siirto: %1</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Sinun</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Miksi?</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Exporting…</source>
        <translation>Viedään…</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Varmuuskopioidaan…</translation>
    </message>
    <message numerus="yes">
        <source>“{file}” holds %n games.</source>
        <translation>
            <numerusform>Tiedostossa ”{file}” on %n peli.</numerusform>
            <numerusform>Tiedostossa ”{file}” on %n peliä.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Tarkistetaan varmuuskopiota…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Palautetaan…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n games as “{file}”.</source>
        <translation>
            <numerusform>%n peli tallennettiin tiedostoon ”{file}”.</numerusform>
            <numerusform>%n peliä tallennettiin tiedostoon ”{file}”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games were too damaged to be backed up: {games}.</source>
        <translation>
            <numerusform>%n peli oli liian vioittunut varmuuskopioitavaksi: {games}.</numerusform>
            <numerusform>%n peliä oli liian vioittuneita varmuuskopioitaviksi: {games}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games restored: {added}. The old library is kept as “{path}”.</source>
        <translation>Palautettuja pelejä: {added}. Vanha pelikirjasto on tallessa nimellä ”{path}”.</translation>
    </message>
    <message>
        <source>Games restored: {added}.</source>
        <translation>Palautettuja pelejä: {added}.</translation>
    </message>
    <message>
        <source>Games added: {added}. Brought up to date: {continued}. Already here: {known}.</source>
        <translation>Lisättyjä pelejä: {added}. Päivitettyjä: {continued}. Jo ennestään tallessa: {known}.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Sulje</translation>
    </message>
</context>
<context>
    <name>Banners</name>
    <message>
        <source>The library of games was damaged, and your games are being brought back. You can play on.</source>
        <translation>Pelikirjasto oli vioittunut, ja pelejäsi palautetaan. Voit jatkaa pelaamista.</translation>
    </message>
</context>
<context>
    <name>BestTab</name>
    <message>
        <source>Best scores</source>
        <translation>Ennätykset</translation>
    </message>
    <message>
        <source>Played here by a person, without help.</source>
        <translation>Ihmisten täällä ilman apua pelaamat pelit.</translation>
    </message>
    <message>
        <source>None yet. Finish a game here without help to set the first.</source>
        <translation>Ei vielä ennätyksiä. Tee ensimmäinen pelaamalla peli loppuun ilman apua.</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Oikeilla nopilla</translation>
    </message>
    <message>
        <source>Written on the score pad, or imported from a score book.</source>
        <translation>Merkitty pistelehtiöön tai tuotu tuloskirjasta.</translation>
    </message>
    <message>
        <source>Outside the table</source>
        <translation>Listan ulkopuolella</translation>
    </message>
    <message>
        <source>These count in the statistics, but set no record.</source>
        <translation>Nämä lasketaan tilastoihin, mutta ne eivät kelpaa ennätyksiksi.</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>Who is who</source>
        <translation>Kuka on kuka</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Mitä näytetään</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Taulukko</translation>
    </message>
    <message>
        <source>Games (%L1)</source>
        <translation>Pelit (%L1)</translation>
    </message>
    <message>
        <source>Left out (%L1)</source>
        <translation>Ohitettu (%L1)</translation>
    </message>
    <message>
        <source>What this sheet holds</source>
        <translation>Mitä taulukossa on</translation>
    </message>
    <message>
        <source>Click the head of a row or a column to say what it is.</source>
        <translation>Kerro, mikä rivi tai sarake on, napsauttamalla sen otsaketta.</translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>Ones</source>
        <translation>Ykköset</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Kakkoset</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Kolmoset</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Neloset</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Viitoset</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Kuutoset</translation>
    </message>
    <message>
        <source>One pair</source>
        <translation>Pari</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>Kaksi paria</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Kolme samaa</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Neljä samaa</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Pieni suora</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Suuri suora</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Täyskäsi</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Sattuma</translation>
    </message>
    <message>
        <source>Yatzy</source>
        <translation>Yatzy</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <translation>Kolme paria</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Viisi samaa</translation>
    </message>
    <message>
        <source>Full straight</source>
        <translation>Täyssuora</translation>
    </message>
    <message>
        <source>Villa</source>
        <translation>Superkäsi</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Torni</translation>
    </message>
</context>
<context>
    <name>BoxEditor</name>
    <message>
        <source>%1 needs</source>
        <translation>%1 vaatii</translation>
    </message>
    <message>
        <source>Faces for %1</source>
        <translation>Silmäluvut: %1</translation>
    </message>
    <message>
        <source>%1 scores</source>
        <translation>%1 antaa</translation>
    </message>
    <message>
        <source>Points for %1</source>
        <translation>Pisteet (%1)</translation>
    </message>
    <message>
        <source>Points on top for %1</source>
        <translation>Lisäpisteet (%1)</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>Siirrä ylemmäs: %1</translation>
    </message>
    <message>
        <source>Take %1 off the card</source>
        <translation>Poista pöytäkirjasta: %1</translation>
    </message>
</context>
<context>
    <name>BoxHelp</name>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Lisäbonus</translation>
    </message>
    <message>
        <source>The sum of the dice that show {face}.</source>
        <translation>Niiden noppien summa, joiden silmäluku on {face}.</translation>
    </message>
    <message>
        <source>{points} + dice</source>
        <translation>{points} + nopat</translation>
    </message>
    <message>
        <source>This card has no bonus.</source>
        <translation>Tässä pöytäkirjassa ei ole bonusta.</translation>
    </message>
    <message>
        <source>When the six upper boxes add up to {threshold} or more, you get {points} points extra.</source>
        <translation>Kun yläosan kuuden ruudun summa on vähintään {threshold}, saat {points} lisäpistettä.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice of each face are just enough.</source>
        <translation>
            <numerusform>%n noppa kutakin silmälukua riittää juuri.</numerusform>
            <numerusform>%n noppaa kutakin silmälukua riittää juuri.</numerusform>
        </translation>
    </message>
    <message>
        <source>The small figure beside the sum shows how far ahead or behind you are.</source>
        <translation>Välisumman vieressä oleva pieni luku kertoo, paljonko olet edellä tai jäljessä.</translation>
    </message>
    <message>
        <source>{points} points for each further {box}, unless that box holds a zero.</source>
        <translation>Jokainen uusi {box} tuo {points} pistettä, ellei sen ruudussa ole nolla.</translation>
    </message>
    <message>
        <source>Exactly {faces}</source>
        <translation>Täsmälleen {faces}</translation>
    </message>
    <message>
        <source>{faces} among the dice</source>
        <translation>{faces} noppien joukossa</translation>
    </message>
    <message>
        <source>Any three in a row</source>
        <translation>Kolme peräkkäistä</translation>
    </message>
    <message>
        <source>Any four in a row</source>
        <translation>Neljä peräkkäistä</translation>
    </message>
    <message>
        <source>Any five in a row</source>
        <translation>Viisi peräkkäistä</translation>
    </message>
    <message>
        <source>All six faces</source>
        <translation>Kaikki kuusi silmälukua</translation>
    </message>
    <message>
        <source>Any {number} in a row</source>
        <translation>{number} peräkkäistä</translation>
    </message>
    <message>
        <source>Two pairs, or four alike</source>
        <translation>Kaksi paria tai neljä samaa</translation>
    </message>
    <message>
        <source>Three and two alike, or five alike</source>
        <translation>Kolme ja kaksi samaa tai viisi samaa</translation>
    </message>
    <message>
        <source>Groups of {sizes} alike, which may share a face</source>
        <translation>{sizes} samaa, myös samaa silmälukua</translation>
    </message>
    <message>
        <source>Any dice</source>
        <translation>Mitkä tahansa nopat</translation>
    </message>
    <message>
        <source>Any one die</source>
        <translation>Mikä tahansa yksi noppa</translation>
    </message>
    <message>
        <source>Two alike</source>
        <translation>Kaksi samaa</translation>
    </message>
    <message>
        <source>Three alike</source>
        <translation>Kolme samaa</translation>
    </message>
    <message>
        <source>Four alike</source>
        <translation>Neljä samaa</translation>
    </message>
    <message>
        <source>Five alike</source>
        <translation>Viisi samaa</translation>
    </message>
    <message>
        <source>Six alike</source>
        <translation>Kuusi samaa</translation>
    </message>
    <message>
        <source>Two pairs of different faces</source>
        <translation>Kaksi eri paria</translation>
    </message>
    <message>
        <source>Three pairs of different faces</source>
        <translation>Kolme eri paria</translation>
    </message>
    <message>
        <source>Three of one face and two of another</source>
        <translation>Kolme samaa ja eri pari</translation>
    </message>
    <message>
        <source>Three of one face and three of another</source>
        <translation>Kolme yhtä silmälukua ja kolme toista</translation>
    </message>
    <message>
        <source>Four of one face and two of another</source>
        <translation>Neljä samaa ja eri pari</translation>
    </message>
    <message>
        <source>Groups of {sizes} alike, each of a different face</source>
        <translation>{sizes} samaa, kukin eri silmälukua</translation>
    </message>
    <message>
        <source>Scores {points}.</source>
        <translation>Antaa {points} pistettä.</translation>
    </message>
    <message>
        <source>Scores all the dice.</source>
        <translation>Pisteiksi kaikkien noppien summa.</translation>
    </message>
    <message>
        <source>Scores the two dice of the highest pair.</source>
        <translation>Pisteiksi suurimman parin summa.</translation>
    </message>
    <message>
        <source>Scores only those dice.</source>
        <translation>Pisteiksi vain näiden noppien summa.</translation>
    </message>
    <message>
        <source>{points} points come on top.</source>
        <translation>Lisäksi saat {points} pistettä.</translation>
    </message>
</context>
<context>
    <name>BoxMeans</name>
    <message>
        <source>Mean</source>
        <translation>Keskiarvo</translation>
    </message>
    <message>
        <source>About what perfect play makes</source>
        <translation>Täydellinen peli, noin</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Täydellinen peli</translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation>Lasketaan täydellistä peliä…</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>{row}, chance {chance}</source>
        <translation>{row}, todennäköisyys {chance}</translation>
    </message>
    <message>
        <source>{player}, {row}: {content}</source>
        <translation>{player}, {row}: {content}</translation>
    </message>
    <message>
        <source>filled last, {points}</source>
        <translation>täytetty viimeksi, {points}</translation>
    </message>
    <message>
        <source>filled, {points}</source>
        <translation>täytetty, {points}</translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation>vapaa, tarjolla {points}</translation>
    </message>
    <message>
        <source>open</source>
        <translation>vapaa</translation>
    </message>
    <message>
        <source>hidden until the end</source>
        <translation>piilossa pelin loppuun asti</translation>
    </message>
    <message>
        <source>{points}, {count} ahead of par</source>
        <translation>{points}, {count} edellä bonustahtia</translation>
    </message>
    <message>
        <source>{points}, {count} behind par</source>
        <translation>{points}, {count} jäljessä bonustahdista</translation>
    </message>
    <message>
        <source>{points}, on par</source>
        <translation>{points}, bonustahdissa</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>ei merkitty</translation>
    </message>
    <message>
        <source>won, {points}</source>
        <translation>saatu, {points}</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>ohi</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>ei enää mahdollinen</translation>
    </message>
    <message numerus="yes">
        <source>%n more points needed</source>
        <translation>
            <numerusform>%n piste puuttuu</numerusform>
            <numerusform>%n pistettä puuttuu</numerusform>
        </translation>
    </message>
    <message>
        <source>Sum (aim for {threshold})</source>
        <translation>Summa (tavoite {threshold})</translation>
    </message>
    <message>
        <source>Bonus ({points})</source>
        <translation>Bonus ({points})</translation>
    </message>
    <message>
        <source>Lower total</source>
        <translation>Alaosan summa</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Lisäbonus</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Yhteensä</translation>
    </message>
    <message numerus="yes">
        <source>%n saved rolls</source>
        <translation>
            <numerusform>%n säästetty heitto</numerusform>
            <numerusform>%n säästettyä heittoa</numerusform>
        </translation>
    </message>
    <message>
        <source>Open: {boxes}.</source>
        <translation>Vapaana: {boxes}.</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>voittaja</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>vuorossa</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>poistunut</translation>
    </message>
    <message>
        <source>with computer</source>
        <translation>tietokoneen kanssa</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>avustettu</translation>
    </message>
</context>
<context>
    <name>CardEdges</name>
    <message>
        <source>More boxes above</source>
        <translation>Lisää ruutuja ylempänä</translation>
    </message>
    <message>
        <source>More boxes below</source>
        <translation>Lisää ruutuja alempana</translation>
    </message>
    <message>
        <source>More players to the left</source>
        <translation>Lisää pelaajia vasemmalla</translation>
    </message>
    <message>
        <source>More players to the right</source>
        <translation>Lisää pelaajia oikealla</translation>
    </message>
</context>
<context>
    <name>CardEditor</name>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>Name of the card</source>
        <translation>Pöytäkirjan nimi</translation>
    </message>
    <message>
        <source>Bonus for the upper section</source>
        <translation>Yläosan bonus</translation>
    </message>
    <message>
        <source>Points of the bonus</source>
        <translation>Bonuksen pisteet</translation>
    </message>
    <message>
        <source>points for a sum of at least</source>
        <translation>pistettä, kun summa on vähintään</translation>
    </message>
    <message>
        <source>Sum that earns the bonus</source>
        <translation>Bonusraja</translation>
    </message>
    <message>
        <source>Save unused rolls</source>
        <translation>Säästä käyttämättömät heitot</translation>
    </message>
    <message>
        <source>Rolls that you do not use are yours in a later turn.</source>
        <translation>Käyttämättömät heitot saat myöhemmällä vuorolla.</translation>
    </message>
    <message>
        <source>Rolls in a turn</source>
        <translation>Heittoja vuorossa</translation>
    </message>
    <message>
        <source>Extra points for each further Yatzy</source>
        <translation>Lisäpisteet uudesta Yatzysta</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Lisäbonus</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Jokeri</translation>
    </message>
    <message>
        <source>A joker and an extra bonus need the Yatzy box.</source>
        <translation>Jokeri ja lisäbonus vaativat Yatzy-ruudun.</translation>
    </message>
    <message>
        <source>Lower boxes: what each needs, and what it scores</source>
        <translation>Alaosan ruudut: mitä ne vaativat ja antavat</translation>
    </message>
    <message>
        <source>Lower boxes: their order and their fixed points</source>
        <translation>Alaosan ruudut: järjestys ja kiinteät pisteet</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Lisää %1</translation>
    </message>
</context>
<context>
    <name>CardLeaf</name>
    <message>
        <source>chance of making it</source>
        <translation>todennäköisyys</translation>
    </message>
</context>
<context>
    <name>CardMenu</name>
    <message>
        <source>This is a new game. The other one waits in Games.</source>
        <translation>Tämä on uusi peli. Edellinen odottaa Pelit-sivulla.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Palaa siihen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Uusi peli</translation>
    </message>
    <message>
        <source>House rules, and your own cards…</source>
        <translation>Kotisäännöt ja omat pöytäkirjat…</translation>
    </message>
</context>
<context>
    <name>CardPill</name>
    <message>
        <source>Change the card</source>
        <translation>Vaihda pöytäkirjaa</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Daily challenge</source>
        <translation>Päivän haaste</translation>
    </message>
    <message>
        <source>You play alone. Your first try counts.</source>
        <translation>Pelaat yksin. Ensimmäinen yritys ratkaisee.</translation>
    </message>
    <message>
        <source>You scored {points} today. New dice come tomorrow.</source>
        <translation>Päivän tuloksesi on {points}. Huomenna on uudet nopat.</translation>
    </message>
    <message>
        <source>You have played today’s dice, in a game that counts for no streak.</source>
        <translation>Olet pelannut päivän nopat pelissä, jota ei lasketa putkeen.</translation>
    </message>
    <message>
        <source>Everyone gets the same dice today. Your first try counts.</source>
        <translation>Kaikki saavat tänään samat nopat. Ensimmäinen yritys ratkaisee.</translation>
    </message>
    <message>
        <source>Longest streak: {longest} · Days played: {days}</source>
        <translation>Pisin putki: {longest} · Pelipäiviä: {days}</translation>
    </message>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n päivän putki</numerusform>
            <numerusform>%n päivän putki</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Ei vielä putkea</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>ei pelattu</translation>
    </message>
    <message>
        <source>You have begun this game.</source>
        <translation>Olet jo aloittanut tämän pelin.</translation>
    </message>
    <message>
        <source>You have met these dice before, so a new try counts for no best score or streak.</source>
        <translation>Olet nähnyt nämä nopat ennenkin, joten uutta yritystä ei lasketa ennätyksiin eikä putkeen.</translation>
    </message>
    <message>
        <source>Not {name}? Say who is playing.</source>
        <translation>Etkö ole {name}? Kerro, kuka pelaa.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Jatka</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Pelaa uudelleen</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Pelaa</translation>
    </message>
    <message>
        <source>There is a new daily challenge.</source>
        <translation>Uusi päivän haaste on täällä.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Näytä</translation>
    </message>
</context>
<context>
    <name>ChallengePage</name>
    <message>
        <source>Challenges</source>
        <translation>Haasteet</translation>
    </message>
    <message>
        <source>Today’s table</source>
        <translation>Päivän tulokset</translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation>Uusi haaste</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>Make the code</source>
        <translation>Luo koodi</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Pelaa</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Kisat</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vertaa</translation>
    </message>
</context>
<context>
    <name>ChoreDialogs</name>
    <message>
        <source>Export to CSV</source>
        <translation>Vie CSV-tiedostoon</translation>
    </message>
    <message>
        <source>Spreadsheet tables (*.csv)</source>
        <translation>Laskentataulukot (*.csv)</translation>
    </message>
    <message>
        <source>Back up all games</source>
        <translation>Varmuuskopioi kaikki pelit</translation>
    </message>
    <message>
        <source>Yatzy backups (*.yatzybackup)</source>
        <translation>Yatzy-varmuuskopiot (*.yatzybackup)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Palauta varmuuskopio</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>Merge adds the games that you lack. Replace leaves only the backup’s games, and keeps a backup of your present ones.</source>
        <translation>”Yhdistä” lisää pelit, jotka sinulta puuttuvat. ”Korvaa” jättää vain varmuuskopion pelit ja ottaa nykyisistä peleistäsi varmuuskopion.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Korvaa</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Yhdistä</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>The best move against “{move}”</source>
        <translation>Paras siirto verrattuna siirtoon ”{move}”</translation>
    </message>
    <message>
        <source>Wait: that cuts your chance of winning from {best} to {meant}. Do it again if you mean it.</source>
        <translation>Hetkinen: näin voiton todennäköisyys on vain {meant}, vaikka se voisi olla {best}. Jos olet varma, tee sama uudelleen.</translation>
    </message>
    <message>
        <source>Yours is the best move</source>
        <translation>Siirtosi on paras</translation>
    </message>
    <message>
        <source>{chance} less chance of winning</source>
        <translation>{chance} pienempi mahdollisuus voittoon</translation>
    </message>
    <message>
        <source>Wait: that cuts your chance of the goal from {best} to {meant}. Do it again if you mean it.</source>
        <translation>Hetkinen: näin tavoitteen todennäköisyys on vain {meant}, vaikka se voisi olla {best}. Jos olet varma, tee sama uudelleen.</translation>
    </message>
    <message>
        <source>{if_held} and play only for {box}, you make it {chance} of the time.</source>
        <translation>{if_held} ja tavoittelet vain ruutua {box}, onnistut todennäköisyydellä {chance}.</translation>
    </message>
    <message>
        <source>Expected total · Chance of winning</source>
        <translation>Tulosennuste · Voiton todennäköisyys</translation>
    </message>
    <message>
        <source>Expected total · Chance of {total}</source>
        <translation>Tulosennuste · Vähintään {total}</translation>
    </message>
    <message>
        <source>{choice}, expected total {value}</source>
        <translation>{choice}, tulosennuste {value}</translation>
    </message>
    <message>
        <source>{choice}, chance of winning {value}</source>
        <translation>{choice}, voiton todennäköisyys {value}</translation>
    </message>
    <message>
        <source>{choice}, chance of the goal {value}</source>
        <translation>{choice}, tavoitteen todennäköisyys {value}</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>sinun</translation>
    </message>
    <message>
        <source>best</source>
        <translation>paras</translation>
    </message>
    <message>
        <source>as good</source>
        <translation>yhtä hyvä</translation>
    </message>
    <message>
        <source>costs {points}</source>
        <translation>hinta {points}</translation>
    </message>
    <message>
        <source>{chance} less chance of {total}</source>
        <translation>{chance} pienempi mahdollisuus tulokseen {total}</translation>
    </message>
    <message>
        <source>Wait: that gives away {points}. Do it again if you mean it.</source>
        <translation>Hetkinen: näin hukkaat {points}. Jos olet varma, tee sama uudelleen.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Lukitse</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>Tämä vuoro</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Later turns</source>
        <translation>Myöhemmin</translation>
    </message>
    <message>
        <source>It is all but decided, so this goes by points.</source>
        <translation>Peli on käytännössä ratkennut, joten neuvo perustuu pisteisiin.</translation>
    </message>
    <message>
        <source>{name} did better than {share} of perfect games.</source>
        <translation>{name} sai paremman tuloksen kuin {share} täydellisesti pelatuista peleistä.</translation>
    </message>
    <message>
        <source>about {figure}</source>
        <translation>noin {figure}</translation>
    </message>
    <message>
        <source>Hold {dice}</source>
        <translation>Lukitse {dice}</translation>
    </message>
    <message>
        <source>{number} points</source>
        <translation>{number} pistettä</translation>
    </message>
    <message>
        <source>The coach is turned off in Preferences.</source>
        <translation>Valmentaja on poistettu käytöstä Asetuksissa.</translation>
    </message>
    <message>
        <source>The coach can help once the erased box is filled again.</source>
        <translation>Valmentaja voi auttaa, kun pyyhitty ruutu on taas täytetty.</translation>
    </message>
    <message>
        <source>The coach gives advice when it is your turn.</source>
        <translation>Valmentaja neuvoo, kun on sinun vuorosi.</translation>
    </message>
    <message>
        <source>Advice on your first try? It would then count as assisted.</source>
        <translation>Neuvoja ensimmäiseen yritykseen? Se merkittäisiin avustetuksi.</translation>
    </message>
    <message>
        <source>Roll all the dice</source>
        <translation>Heitä kaikki</translation>
    </message>
    <message>
        <source>if you take {box}</source>
        <translation>jos valitset ruudun {box}</translation>
    </message>
    <message>
        <source>if you give up {box}</source>
        <translation>jos uhraat ruudun {box}</translation>
    </message>
    <message>
        <source>if you hold {dice}</source>
        <translation>jos lukitset {dice}</translation>
    </message>
    <message>
        <source>if you roll all the dice</source>
        <translation>jos heität kaikki</translation>
    </message>
    <message>
        <source>{one} or for {other}</source>
        <translation>{one} tai {other}</translation>
    </message>
    <message>
        <source>hold {dice} to be sure of {box}</source>
        <translation>lukitse {dice} ja varmista ruutu {box}</translation>
    </message>
    <message>
        <source>hold {dice}</source>
        <translation>lukitse {dice}</translation>
    </message>
    <message>
        <source>roll all the dice</source>
        <translation>heitä kaikki</translation>
    </message>
    <message>
        <source>roll all the dice and go for {aims}</source>
        <translation>heitä kaikki, tavoitteena {aims}</translation>
    </message>
    <message>
        <source>hold {dice} and go for {aims}, with {box} to fall back on</source>
        <translation>lukitse {dice}, tavoitteena {aims} ja varalla {box}</translation>
    </message>
    <message>
        <source>hold {dice} and go for {aims}</source>
        <translation>lukitse {dice}, tavoitteena {aims}</translation>
    </message>
    <message>
        <source>take {points} in {box} and win the bonus</source>
        <translation>ota {points} ruutuun {box}, niin saat bonuksen</translation>
    </message>
    <message>
        <source>take {points} in {box} and get the extra bonus</source>
        <translation>ota {points} ruutuun {box}, niin saat lisäbonuksen</translation>
    </message>
    <message numerus="yes">
        <source>take {points} in {box} and save %n rolls</source>
        <translation>
            <numerusform>ota {points} ruutuun {box} ja säästä %n heitto</numerusform>
            <numerusform>ota {points} ruutuun {box} ja säästä %n heittoa</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give up {box} and save %n rolls</source>
        <translation>
            <numerusform>uhraa ruutu {box} ja säästä %n heitto</numerusform>
            <numerusform>uhraa ruutu {box} ja säästä %n heittoa</numerusform>
        </translation>
    </message>
    <message>
        <source>take {points} in {box}</source>
        <translation>ota {points} ruutuun {box}</translation>
    </message>
    <message>
        <source>give up {box}</source>
        <translation>uhraa ruutu {box}</translation>
    </message>
    <message>
        <source>{box}</source>
        <comment>the box that a hold goes for</comment>
        <translation>{box}</translation>
    </message>
    <message>
        <source>{box} with high dice</source>
        <translation>{box} suurilla silmäluvuilla</translation>
    </message>
    <message>
        <source>more points in {box}</source>
        <translation>lisäpisteet ruutuun {box}</translation>
    </message>
    <message>
        <source>the bonus with {points} in {box}</source>
        <translation>bonuksen tuovat {points} ruutuun {box}</translation>
    </message>
    <message>
        <source>the extra bonus with five alike</source>
        <translation>lisäbonus viidellä samalla</translation>
    </message>
    <message>
        <source>a joker with five alike</source>
        <translation>jokeri viidellä samalla</translation>
    </message>
    <message>
        <source>{plan}: these dice can go nowhere else.</source>
        <translation>{plan}: näitä noppia ei voi merkitä muualle.</translation>
    </message>
    <message>
        <source>{plan}: that box can hold no more.</source>
        <translation>{plan}: enempää siitä ruudusta ei voi saada.</translation>
    </message>
    <message>
        <source>{plan}: no box pays more for these dice.</source>
        <translation>{plan}: mikään ruutu ei anna näistä nopista enempää.</translation>
    </message>
    <message>
        <source>{plan}: your chance of the bonus is then {ours}.</source>
        <translation>{plan}: bonuksen todennäköisyys on silloin {ours}.</translation>
    </message>
    <message>
        <source>{plan}: these dice score nowhere, and you will miss that box least.</source>
        <translation>{plan}: nopat eivät anna pisteitä missään, ja sitä ruutua kaipaat vähiten.</translation>
    </message>
    <message>
        <source>{plan}: the bonus is then safe, but {if_other}, its chance is {theirs}.</source>
        <translation>{plan}: bonus on silloin varma, mutta {if_other}, sen todennäköisyys on {theirs}.</translation>
    </message>
    <message>
        <source>{plan}: your chance of the bonus is {ours}, but {if_other}, it is gone.</source>
        <translation>{plan}: bonuksen todennäköisyys on {ours}, mutta {if_other}, bonus on menetetty.</translation>
    </message>
    <message>
        <source>{plan}: your chance of the bonus is {ours}, against {theirs} {if_other}.</source>
        <translation>{plan}: bonuksen todennäköisyys on {ours}, mutta vain {theirs}, {if_other}.</translation>
    </message>
    <message>
        <source>{plan}; {box} would get {theirs}, and par for the bonus is {ours}.</source>
        <translation>{plan}; ruutuun {box} tulisi {theirs}, ja bonustahti on {ours}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you get only {theirs}.</source>
        <translation>{plan}; {if_other}, tuloksena on vain {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; there is no need to give up {box} yet.</source>
        <translation>{plan}; ruutua {box} ei tarvitse vielä uhrata.</translation>
    </message>
    <message>
        <source>{plan}; the {theirs} in {box} cannot slip away.</source>
        <translation>{plan}; ruutuun {box} on silti varmasti tarjolla {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you get only {theirs} in a box that can hold {ours}.</source>
        <translation>{plan}; {if_other}, tuloksena on vain {theirs}, vaikka siihen mahtuisi {ours}.</translation>
    </message>
    <message>
        <source>{plan}; that is worth more than a sure {theirs} in {box}.</source>
        <translation>{plan}; se on arvokkaampaa kuin {theirs} varmasti ruutuun {box}.</translation>
    </message>
    <message>
        <source>{plan}, and keep the bigger box open: {box} can hold {theirs}.</source>
        <translation>{plan} ja pidä isompi ruutu auki: ruutuun {box} mahtuu {theirs}.</translation>
    </message>
    <message>
        <source>{plan}, and keep {box} open: you will have more use for that box.</source>
        <translation>{plan} ja pidä ruutu {box} auki: sille on enemmän käyttöä.</translation>
    </message>
    <message>
        <source>{plan}; keep {box} for a turn that goes wrong.</source>
        <translation>{plan}; säästä {box} huonon vuoron varalle.</translation>
    </message>
    <message>
        <source>{plan}; leave {box} for later, since that box is easier to make.</source>
        <translation>{plan}; jätä ruutu {box} myöhemmäksi, sillä se on helpompi saada.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you cannot make {box} this turn.</source>
        <translation>{plan}; {if_other}, ruutu {box} ei voi onnistua tällä vuorolla.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, your chance of {box} is only {theirs}.</source>
        <translation>{plan}; {if_other}, ruudun {box} todennäköisyys on vain {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you are less likely to make {box}.</source>
        <translation>{plan}; {if_other}, ruutu {box} onnistuu harvemmin.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you have fewer dice to roll.</source>
        <translation>{plan}; {if_other}, heitettäväksi jää vähemmän noppia.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, your chance of making {box} again is only {theirs}.</source>
        <translation>{plan}; {if_other}, ruutu {box} onnistuu uudelleen vain todennäköisyydellä {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other} and make {box}, you get only about {theirs}.</source>
        <translation>{plan}; {if_other} ja ruutu {box} onnistuu, tuloksena on vain noin {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you play for {box}, which can hold only {theirs}.</source>
        <translation>{plan}; {if_other}, tavoittelet ruutua {box}, johon mahtuu vain {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you collect for {box}, a box that is already filled.</source>
        <translation>{plan}; {if_other}, keräät ruutuun {box}, joka on jo täytetty.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, {box} averages {theirs} instead of {ours}.</source>
        <translation>{plan}; {if_other}, ruudun {box} keskiarvo on {theirs} eikä {ours}.</translation>
    </message>
    <message>
        <source>{plan}; a roll is worth more later than on a try for {box} now.</source>
        <translation>{plan}; heitosta on enemmän hyötyä myöhemmin kuin ruudun {box} tavoittelussa nyt.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you spend rolls that are worth more later.</source>
        <translation>{plan}; {if_other}, kulutat heittoja, joista on myöhemmin enemmän hyötyä.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you play for {box}, which gains you less.</source>
        <translation>{plan}; {if_other}, tavoittelet ruutua {box}, mikä kannattaa huonommin.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you have less to build on.</source>
        <translation>{plan}; {if_other}, lähtökohta on heikompi.</translation>
    </message>
    <message>
        <source>Either is fine: {plan}, or {other_plan}.</source>
        <translation>Kumpikin käy: {plan}, tai {other_plan}.</translation>
    </message>
    <message>
        <source>{plan}: your chance of winning is {ours}, against {theirs} {if_other}.</source>
        <translation>{plan}: voiton todennäköisyys on {ours}, mutta vain {theirs}, {if_other}.</translation>
    </message>
    <message>
        <source>{plan}: your chance of {total} is {ours}, against {theirs} {if_other}.</source>
        <translation>{plan}: tuloksen {total} todennäköisyys on {ours}, mutta vain {theirs}, {if_other}.</translation>
    </message>
    <message>
        <source>you need {points} more, so {plan}</source>
        <translation>tavoitteesta puuttuu {points}, joten {plan}</translation>
    </message>
    <message>
        <source>you are {points} behind, so {plan}</source>
        <translation>ero johtoon on {points}, joten {plan}</translation>
    </message>
    <message>
        <source>you need more than an average finish, so {plan}</source>
        <translation>tavallinen loppupeli ei riitä, joten {plan}</translation>
    </message>
    <message>
        <source>an average finish should do, so {plan}</source>
        <translation>tavallisen loppupelin pitäisi riittää, joten {plan}</translation>
    </message>
    <message>
        <source>You are {points} behind and cannot win without {box}, so {plan}.</source>
        <translation>Ero johtoon on {points}, etkä voi voittaa ilman ruutua {box}, joten {plan}.</translation>
    </message>
    <message>
        <source>You need {points} more and cannot do it without {box}, so {plan}.</source>
        <translation>Tavoitteesta puuttuu {points}, etkä pääse siihen ilman ruutua {box}, joten {plan}.</translation>
    </message>
    <message>
        <source>keep that box open and {plan}</source>
        <translation>pidä se auki ja {plan}</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Lasketaan todennäköisyyksiä…</translation>
    </message>
</context>
<context>
    <name>CoachCorner</name>
    <message>
        <source>Ask the coach (H)</source>
        <translation>Kysy valmentajalta (H)</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Expected final total</source>
        <translation>Tulosennuste</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Neuvot</translation>
    </message>
    <message>
        <source>Mark a box to see what it costs.</source>
        <translation>Valitse ruutu, niin näet sen hinnan.</translation>
    </message>
    <message>
        <source>Hold dice or mark a box to see what it costs.</source>
        <translation>Lukitse noppia tai valitse ruutu, niin näet hinnan.</translation>
    </message>
    <message>
        <source>Choose a goal</source>
        <translation>Valitse tavoite</translation>
    </message>
    <message>
        <source>Put the coach away</source>
        <translation>Piilota valmentaja</translation>
    </message>
    <message>
        <source>Advice comes when you have dice on the table.</source>
        <translation>Saat neuvon, kun noppasi ovat pöydällä.</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Lasketaan todennäköisyyksiä…</translation>
    </message>
    <message>
        <source>This is your first try. With advice it wins no race, and counts for no streak or best score.</source>
        <translation>Tämä on ensimmäinen yrityksesi. Neuvojen kanssa se ei voita kisaa eikä kelpaa putkeen tai ennätykseksi.</translation>
    </message>
    <message>
        <source>No advice</source>
        <translation>Ei neuvoja</translation>
    </message>
    <message>
        <source>Advise me</source>
        <translation>Neuvo minua</translation>
    </message>
</context>
<context>
    <name>CodeDesk</name>
    <message>
        <source>Challenge code</source>
        <translation>Haastekoodi</translation>
    </message>
    <message>
        <source>Everyone who plays a code gets the same dice, with no network needed. Paste a friend’s message or code, or make your own.</source>
        <translation>Kaikki saman koodin pelaajat saavat samat nopat, eikä verkkoa tarvita. Liitä kaverin viesti tai koodi, tai luo oma.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Liitä</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Pelaa</translation>
    </message>
    <message>
        <source>New code…</source>
        <translation>Uusi koodi…</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Undo</source>
        <translation>Kumoa</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Tee uudelleen</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Uusi peli</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Tilastot</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Haasteet</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Harjoittelu</translation>
    </message>
    <message>
        <source>Paste a challenge</source>
        <translation>Liitä haaste</translation>
    </message>
    <message>
        <source>Games and statistics</source>
        <translation>Pelit ja tilastot</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Tulosta…</translation>
    </message>
    <message>
        <source>Open a game or a card…</source>
        <translation>Avaa peli tai pöytäkirja…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Tallenna kopio…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Asetukset</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Opas</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Lopeta</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Koko näyttö</translation>
    </message>
    <message>
        <source>Moves are undone and redone at the table. Press Esc to go back there.</source>
        <translation>Siirtoja kumotaan ja tehdään uudelleen pöydässä. Palaa sinne painamalla Esc.</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Lisää pelaaja…</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>Kutsu puhelimia</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Ottelu…</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Poistu koko näytöstä</translation>
    </message>
    <message>
        <source>About Yatzy Desktop</source>
        <translation>Tietoja Yatzy Desktopista</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Avaa tiedosto</translation>
    </message>
    <message>
        <source>Yatzy games and cards (*.yatzy *.yatzycard)</source>
        <translation>Yatzy-pelit ja pöytäkirjat (*.yatzy *.yatzycard)</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzy-pelit (*.yatzy)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Tallenna kopio</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>{name} wins by {points}</source>
        <translation>{name} voitti, ero {points}</translation>
    </message>
    <message>
        <source>The rolls in this file are not the ones that its code gives, so it does not count.</source>
        <translation>Tiedoston heitot eivät vastaa sen koodia, joten tulosta ei lasketa.</translation>
    </message>
    <message>
        <source>This file is a score pad: its dice were real ones.</source>
        <translation>Tämä tiedosto on pistelehtiö: peli pelattiin oikeilla nopilla.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Card %1 to compare</source>
        <translation>Vertailtava pöytäkirja %1</translation>
    </message>
    <message>
        <source>These two count the same.</source>
        <translation>Näissä pisteet lasketaan samoin.</translation>
    </message>
</context>
<context>
    <name>CopyQuestion</name>
    <message>
        <source>This game has gone on since the copy was saved</source>
        <translation>Peli on jatkunut kopion tallentamisen jälkeen</translation>
    </message>
    <message>
        <source>The table shows it as it is now. You can also go on from the saved position, as a game of its own.</source>
        <translation>Pöydällä on pelin nykyinen tilanne. Voit myös jatkaa tallennetusta tilanteesta erillisenä pelinä.</translation>
    </message>
    <message>
        <source>The table shows it as it is now. You can also go on from the saved position. That counts as a replay, since its coming dice are known.</source>
        <translation>Pöydällä on pelin nykyinen tilanne. Voit myös jatkaa tallennetusta tilanteesta. Se lasketaan uudelleen pelatuksi, koska tulevat nopat tiedetään.</translation>
    </message>
    <message>
        <source>Use the saved position</source>
        <translation>Käytä tallennettua</translation>
    </message>
    <message>
        <source>Keep the latest</source>
        <translation>Pidä uusin</translation>
    </message>
</context>
<context>
    <name>CostlyChoice</name>
    <message>
        <source>Played</source>
        <translation>Pelattu</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Parempi</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Daily challenge</source>
        <translation>Päivän haaste</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Jaa</translation>
    </message>
</context>
<context>
    <name>Deeds</name>
    <message>
        <source>{old} is now called {new}.</source>
        <translation>{old} on nyt {new}.</translation>
    </message>
    <message>
        <source>{new} plays in place of {old}.</source>
        <translation>{new} pelaa pelaajan {old} tilalla.</translation>
    </message>
    <message>
        <source>{name} joined the game.</source>
        <translation>{name} liittyi peliin.</translation>
    </message>
    <message>
        <source>{name} left the game.</source>
        <translation>{name} poistui pelistä.</translation>
    </message>
    <message>
        <source>{name} came back.</source>
        <translation>{name} palasi peliin.</translation>
    </message>
    <message>
        <source>The computer ({level}) plays for {name}.</source>
        <translation>Tietokone ({level}) tuuraa pelaajaa {name}.</translation>
    </message>
    <message>
        <source>{name} took the seat back.</source>
        <translation>{name} otti paikkansa takaisin.</translation>
    </message>
    <message>
        <source>{box} was erased for {name}.</source>
        <translation>Pelaajalta {name} pyyhittiin ruutu {box}.</translation>
    </message>
    <message>
        <source>{box} went from {old} to {new}.</source>
        <translation>{box} siirtyi pelaajalta {old} pelaajalle {new}.</translation>
    </message>
    <message>
        <source>{name} corrected {new} to {points}.</source>
        <translation>{name} korjasi ruudun {new}: {points}.</translation>
    </message>
    <message>
        <source>{name} moved a score from {old} to {new}: {points}.</source>
        <translation>{name} siirsi tuloksen ruudusta {old} ruutuun {new}: {points}.</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>Die {number}: rolling</source>
        <translation>Noppa {number}: pyörii</translation>
    </message>
    <message>
        <source>Die {number}: not rolled</source>
        <translation>Noppa {number}: ei heitetty</translation>
    </message>
    <message>
        <source>Die {number}: {face}, held</source>
        <translation>Noppa {number}: {face}, lukittu</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Noppa {number}: {face}</translation>
    </message>
    <message>
        <source>Too early to say</source>
        <translation>Vielä on aikaista sanoa</translation>
    </message>
    <message>
        <source>It takes at least {enough} dice to tell. Play a game and look again.</source>
        <translation>Arvioon tarvitaan vähintään {enough} heitettyä noppaa. Pelaa peli ja katso uudelleen.</translation>
    </message>
    <message>
        <source>The dice are behaving like fair dice</source>
        <translation>Nopat käyttäytyvät kuten reilut nopat</translation>
    </message>
    <message>
        <source>Fair dice come out at least this uneven {chance} of the time.</source>
        <translation>Reiluilla nopilla jakauma on vähintään näin epätasainen todennäköisyydellä {chance}.</translation>
    </message>
    <message>
        <source>A little uneven, as fair dice sometimes are</source>
        <translation>Hieman epätasaista, kuten reiluillakin nopilla joskus</translation>
    </message>
    <message>
        <source>These dice have been very uneven</source>
        <translation>Nopat ovat jakautuneet hyvin epätasaisesti</translation>
    </message>
    <message>
        <source>Fair dice come out this uneven less than one time in a thousand.</source>
        <translation>Reiluilla nopilla jakauma on näin epätasainen harvemmin kuin kerran tuhannesta.</translation>
    </message>
    <message>
        <source>Face {face}: {count}</source>
        <translation>Silmäluku {face}: {count}</translation>
    </message>
    <message>
        <source>Chi-square {figure} with 5 degrees of freedom, from {dice} dice.</source>
        <translation>Khiin neliö {figure}, vapausasteita 5, noppia {dice}.</translation>
    </message>
    <message>
        <source>Fair dice: {count} of each</source>
        <translation>Reilut nopat: {count} kutakin</translation>
    </message>
</context>
<context>
    <name>DiceRow</name>
    <message>
        <source>Dice</source>
        <translation>Nopat</translation>
    </message>
</context>
<context>
    <name>DiceStrip</name>
    <message>
        <source>Dice: %1</source>
        <translation>Nopat: %1</translation>
    </message>
</context>
<context>
    <name>DiceTab</name>
    <message>
        <source>The faces rolled so far</source>
        <translation>Tähän asti heitetyt silmäluvut</translation>
    </message>
    <message>
        <source>Where a fair face lands 19 times in 20</source>
        <translation>Reilun nopan vaihteluväli 19 kertaa 20:stä</translation>
    </message>
    <message>
        <source>Only dice rolled here count: not held dice, nor imported, replayed or score-pad games.</source>
        <translation>Mukana ovat vain täällä heitetyt nopat, eivät lukitut nopat eivätkä tuodut, uudelleen pelatut tai pistelehtiön pelit.</translation>
    </message>
</context>
<context>
    <name>DiceTable</name>
    <message>
        <source>Held dice</source>
        <translation>Lukitut nopat</translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>Held</source>
        <translation>Lukittu</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>Who is playing?</source>
        <translation>Kuka pelaa?</translation>
    </message>
</context>
<context>
    <name>EveryoneTab</name>
    <message>
        <source>Period</source>
        <translation>Ajanjakso</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Pelit</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Voitot</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Keskiarvo</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Paras</translation>
    </message>
    <message>
        <source>Nobody finished a game on this card in that time.</source>
        <translation>Kukaan ei pelannut peliä loppuun tällä pöytäkirjalla tuona aikana.</translation>
    </message>
</context>
<context>
    <name>ExhibitRow</name>
    <message>
        <source>as the advice says</source>
        <translation>neuvon mukaan</translation>
    </message>
</context>
<context>
    <name>FileBrowser</name>
    <message>
        <source>Choose the file in the window that has opened.</source>
        <translation>Valitse tiedosto avautuneessa ikkunassa.</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Yläkansio</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Tiedostot ja kansiot</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Tiedoston nimi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Korvaa</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Tallenna</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Avaa</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{file}” could not be opened. {reason}</source>
        <translation>Tiedostoa ”{file}” ei voitu avata. {reason}</translation>
    </message>
    <message>
        <source>Only a file on this computer can be opened.</source>
        <translation>Vain tällä tietokoneella olevan tiedoston voi avata.</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Tallennettu nimellä ”{file}”.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Kaikki tiedostot</translation>
    </message>
    <message>
        <source>“{file}” was not saved, because its page had been closed. Please try again.</source>
        <translation>Tiedostoa ”{file}” ei tallennettu, koska sivu oli suljettu. Yritä uudelleen.</translation>
    </message>
    <message>
        <source>“{file}” was not opened, because its page had been closed.</source>
        <translation>Tiedostoa ”{file}” ei avattu, koska sivu oli suljettu.</translation>
    </message>
    <message>
        <source>Use the built-in dialog</source>
        <translation>Käytä ohjelman omaa ikkunaa</translation>
    </message>
    <message>
        <source>No file was chosen.</source>
        <translation>Tiedostoa ei valittu.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Koti</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Työpöytä</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Asiakirjat</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Lataukset</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Tätä kansiota ei voi lukea.</translation>
    </message>
    <message>
        <source>“{file}” already exists.</source>
        <translation>”{file}” on jo olemassa.</translation>
    </message>
    <message>
        <source>There is no file called “{file}” here.</source>
        <translation>Täällä ei ole tiedostoa ”{file}”.</translation>
    </message>
</context>
<context>
    <name>FirstHint</name>
    <message>
        <source>Click here or press Space to roll.</source>
        <translation>Heitä: napsauta tästä tai paina välilyöntiä.</translation>
    </message>
    <message>
        <source>Click the dice you want to keep.</source>
        <translation>Napsauta noppia, jotka haluat lukita.</translation>
    </message>
    <message>
        <source>Now roll the others again.</source>
        <translation>Heitä nyt muut uudelleen.</translation>
    </message>
    <message>
        <source>Happy with the dice? Click a box to score them.</source>
        <translation>Kelpaako? Merkitse pisteet napsauttamalla ruutua.</translation>
    </message>
    <message>
        <source>Collect {threshold} points in the six boxes above, and you get {bonus} more.</source>
        <translation>Kerää kuuteen ylimpään ruutuun {threshold} pistettä, niin saat {bonus} lisää.</translation>
    </message>
</context>
<context>
    <name>FolderRow</name>
    <message>
        <source>Open the folder: %1</source>
        <translation>Avaa kansio: %1</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>Share the match</source>
        <translation>Jaa ottelu</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>Pöydällä</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Katsaus</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Jaa</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Palauta</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Näytä</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Jatka</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Tallenna kopio…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Poista</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>All</source>
        <translation>Kaikki</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>Kesken</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Pelattu</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Poistettu</translation>
    </message>
    <message>
        <source>The game of {names} was deleted.</source>
        <translation>Peli poistettiin ({names}).</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Palauta</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Peli palautettiin.</translation>
    </message>
    <message numerus="yes">
        <source>Match of %n games</source>
        <translation>
            <numerusform>%n pelin ottelu</numerusform>
            <numerusform>%n pelin ottelu</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wins</source>
        <translation>
            <numerusform>%n voitto</numerusform>
            <numerusform>%n voittoa</numerusform>
        </translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Ei päiväystä</translation>
    </message>
    <message>
        <source>{name} (left)</source>
        <translation>{name} (poistui)</translation>
    </message>
    <message numerus="yes">
        <source>Kept for %n more days</source>
        <translation>
            <numerusform>Säilyy vielä %n päivän</numerusform>
            <numerusform>Säilyy vielä %n päivää</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <comment>one game</comment>
        <translation>Pelattu</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Kierros {round}/{rounds}</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Peli {number}</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Pelit</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ei vielä pelejä</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>Ei keskeneräisiä pelejä</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Ei vielä loppuun pelattuja pelejä</translation>
    </message>
    <message>
        <source>No deleted games</source>
        <translation>Ei poistettuja pelejä</translation>
    </message>
    <message>
        <source>A game that you delete waits here for 30 days, in case you want it back.</source>
        <translation>Poistettu peli odottaa täällä 30 päivää siltä varalta, että haluat sen takaisin.</translation>
    </message>
    <message>
        <source>Every game is saved here by itself, from its first roll. Stop whenever you like and carry on later.</source>
        <translation>Jokainen peli tallentuu tänne itsestään ensimmäisestä heitosta alkaen. Voit lopettaa milloin vain ja jatkaa myöhemmin.</translation>
    </message>
    <message>
        <source>Which games to list</source>
        <translation>Näytettävät pelit</translation>
    </message>
</context>
<context>
    <name>GoalDialog</name>
    <message>
        <source>What are you playing for?</source>
        <translation>Mitä tavoittelet?</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Eniten pisteitä</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Voitto</translation>
    </message>
    <message>
        <source>My best score</source>
        <translation>Ennätykseni</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Pistemäärä</translation>
    </message>
    <message>
        <source>Total to reach</source>
        <translation>Tavoitepisteet</translation>
    </message>
    <message>
        <source>The coach goes for the highest total on average.</source>
        <translation>Valmentaja tavoittelee keskimäärin parasta tulosta.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of winning.</source>
        <translation>Valmentaja tavoittelee voittoa.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of reaching %1.</source>
        <translation>Valmentaja tavoittelee vähintään tulosta %1.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of beating %1.</source>
        <translation>Valmentaja tavoittelee parempaa tulosta kuin %1.</translation>
    </message>
    <message>
        <source>You have no score on this card yet, so the coach goes for points.</source>
        <translation>Sinulla ei ole vielä tulosta näillä säännöillä, joten valmentaja tavoittelee pisteitä.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valmis</translation>
    </message>
</context>
<context>
    <name>GuestRow</name>
    <message>
        <source>Send away</source>
        <translation>Poista pöydästä</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Vapauta paikka</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Unused rolls are saved.</source>
        <translation>Käyttämättömät heitot säästyvät.</translation>
    </message>
    <message>
        <source>For an upper sum of {sum} or more.</source>
        <translation>Kun yläosan summa on vähintään {sum}.</translation>
    </message>
    <message>
        <source>about {number}</source>
        <translation>noin {number}</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Nopat</translation>
    </message>
    <message>
        <source>Rolls in a turn</source>
        <translation>Heittoja vuorossa</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Kierroksia</translation>
    </message>
    <message>
        <source>The joker</source>
        <translation>Jokeri</translation>
    </message>
    <message>
        <source>Highest possible total</source>
        <translation>Suurin mahdollinen tulos</translation>
    </message>
    <message>
        <source>Average with perfect play</source>
        <translation>Täydellisen pelin keskiarvo</translation>
    </message>
    <message>
        <source>At most {points}</source>
        <translation>Enintään {points}</translation>
    </message>
    <message>
        <source>Count as you do at home</source>
        <translation>Laske kuten kotona</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>Anna eteenpäin</translation>
    </message>
    <message>
        <source>Save a card as a file for a friend. A challenge code carries it too. Changing or deleting a card never changes a game played on it.</source>
        <translation>Tallenna pöytäkirja tiedostoksi kaverille. Se kulkee myös haastekoodin mukana. Pöytäkirjan muuttaminen tai poistaminen ei koskaan muuta sillä pelattuja pelejä.</translation>
    </message>
    <message>
        <source>Yahtzee is a trademark of Hasbro, and Kniffel of Schmidt Spiele. The names only tell the cards apart: this program is not affiliated with either company.</source>
        <translation>Yahtzee on Hasbron ja Kniffel Schmidt Spielen tavaramerkki. Nimet vain erottavat pöytäkirjat toisistaan: ohjelma ei liity kumpaankaan yhtiöön.</translation>
    </message>
    <message>
        <source>Every card</source>
        <translation>Kaikki pöytäkirjat</translation>
    </message>
    <message>
        <source>Your own card</source>
        <translation>Oma pöytäkirja</translation>
    </message>
    <message>
        <source>About the names</source>
        <translation>Nimistä</translation>
    </message>
    <message>
        <source>Mend a slip</source>
        <translation>Korjaa lipsahdus</translation>
    </message>
    <message>
        <source>Undo and Redo</source>
        <translation>Kumoa ja tee uudelleen</translation>
    </message>
    <message>
        <source>Undo takes back the last thing done, and says what it was. A roll can never be taken back.</source>
        <translation>Kumoaminen peruu viimeisimmän toiminnon ja kertoo, mikä se oli. Heittoa ei voi koskaan perua.</translation>
    </message>
    <message>
        <source>Come and go</source>
        <translation>Tule ja mene</translation>
    </message>
    <message>
        <source>Click a name to change it or its colour, to leave and come back, or to let a computer take over. A newcomer can join at any time and catches up first. There are eight seats.</source>
        <translation>Napsauta nimeä, niin voit muuttaa sitä tai väriä, poistua ja palata tai antaa tietokoneen jatkaa. Uusi pelaaja voi liittyä milloin vain ja ottaa ensin muut kiinni. Paikkoja on kahdeksan.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Kuka aloittaa</translation>
    </message>
    <message>
        <source>In New game, drag the seats into order, or roll for it: the highest die starts.</source>
        <translation>Vedä pelaajat järjestykseen uuden pelin sivulla tai ratkaise heittämällä: suurin silmäluku aloittaa.</translation>
    </message>
    <message>
        <source>Who won the evening</source>
        <translation>Kuka voitti illan</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Oikeilla nopilla</translation>
    </message>
    <message>
        <source>The program can be just your score pad. Fill any box of any player in any order: type the dice, or type the points and press Enter.</source>
        <translation>Ohjelma voi olla pelkkä pistelehtiö. Täytä kenen tahansa ruutuja missä järjestyksessä vain: kirjoita nopat, tai kirjoita pisteet ja paina Enteriä.</translation>
    </message>
    <message>
        <source>Old score books</source>
        <translation>Vanhat tuloskirjat</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Kysy valmentajalta</translation>
    </message>
    <message>
        <source>It plays to win</source>
        <translation>Se pelaa voitosta</translation>
    </message>
    <message>
        <source>With rivals it goes by your chance of winning, so it takes risks when you are behind. In Preferences you can have it go by points only.</source>
        <translation>Vastustajia vastaan se tavoittelee voittoa ja ottaa siksi riskejä, kun olet jäljessä. Asetuksissa voit panna sen tavoittelemaan vain pisteitä.</translation>
    </message>
    <message>
        <source>Alone, choose a goal</source>
        <translation>Valitse yksinpelissä tavoite</translation>
    </message>
    <message>
        <source>Review a game</source>
        <translation>Käy peli läpi</translation>
    </message>
    <message>
        <source>In New game, choose “More cards, and your own”. Start from a card with five dice, and change the bonus, the rolls, the joker and the lower boxes. On Maxi, change the bonus, the saved rolls, and the boxes’ order and fixed points.</source>
        <translation>Valitse uuden pelin sivulla ”Lisää pöytäkirjoja ja omat”. Ota pohjaksi viiden nopan pöytäkirja ja muuta bonusta, heittoja, jokeria ja alaosan ruutuja. Maxissa voit muuttaa bonusta, säästöheittoja sekä ruutujen järjestystä ja kiinteitä pisteitä.</translation>
    </message>
    <message>
        <source>Click a filled box at any time to pick up its dice, and then the box where they belong. No die is rolled again, and the turn in hand is left alone. A computer’s scores are not moved.</source>
        <translation>Napsauta milloin tahansa täytettyä ruutua, niin poimit sen nopat, ja sitten ruutua, johon ne kuuluvat. Mitään ei heitetä uudelleen, eikä käynnissä oleva vuoro muutu. Tietokoneen pisteitä ei siirretä.</translation>
    </message>
    <message>
        <source>Rematches form a match, with everyone’s wins and summed points. Agree on a number of games, or end the match after any game, and it has a winner and a picture to share.</source>
        <translation>Revanssit muodostavat ottelun, jossa lasketaan kaikkien voitot ja yhteispisteet. Valitse pelien määrä tai päätä ottelu minkä tahansa pelin jälkeen, niin se saa voittajan ja jaettavan kuvan.</translation>
    </message>
    <message>
        <source>Everyone on their own phone</source>
        <translation>Jokainen omalla puhelimellaan</translation>
    </message>
    <message>
        <source>“Invite phones”, in the menu or in New game, shows a QR code. Any phone on the same network opens it in its browser, takes a seat and plays. Mouse and keys still play any seat.</source>
        <translation>”Kutsu puhelimia” valikossa tai uuden pelin sivulla näyttää QR-koodin. Mikä tahansa saman verkon puhelin voi avata sen selaimessa, ottaa paikan ja pelata. Hiirellä ja näppäimillä voi yhä pelata millä tahansa paikalla.</translation>
    </message>
    <message>
        <source>An eraser</source>
        <translation>Pyyhekumi</translation>
    </message>
    <message>
        <source>On the score pad, click a score to correct it, to erase it, or to give it to another player. Undo takes that back too.</source>
        <translation>Napsauta pisteitä pistelehtiössä, niin voit korjata ne, pyyhkiä ne tai antaa ne toiselle pelaajalle. Senkin voi kumota.</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>Paperilla</translation>
    </message>
    <message>
        <source>Print, in the menu, makes empty score sheets, with the players’ names if you like, or prints a game.</source>
        <translation>Valikon Tulosta tekee tyhjiä pöytäkirjoja, halutessasi pelaajien nimillä, tai tulostaa pelin.</translation>
    </message>
    <message>
        <source>Statistics imports the spreadsheet that your family has kept, in any usual layout. You see how it was read before anything is stored, and an import can be undone as a whole.</source>
        <translation>Tilastoihin voi tuoda perheesi pitämän taulukon missä tahansa tavallisessa muodossa. Näet, miten se luettiin, ennen kuin mitään tallennetaan, ja tuonnin voi kumota kokonaan.</translation>
    </message>
    <message>
        <source>Press H to see the best move, yours with what it costs, and the reason in one sentence. “Why?” opens the figures, and the chance of each box on the card.</source>
        <translation>Paina H, niin näet parhaan siirron, oman siirtosi hintoineen ja syyn yhdellä lauseella. ”Miksi?” avaa luvut ja pöytäkirjan kunkin ruudun todennäköisyyden.</translation>
    </message>
    <message>
        <source>Hints for one player</source>
        <translation>Vihjeet yhdelle pelaajalle</translation>
    </message>
    <message>
        <source>Click a player’s name and switch on Hints. Bulbs then mark the best move, in that player’s turns only.</source>
        <translation>Napsauta pelaajan nimeä ja ota Vihjeet käyttöön. Lamput näyttävät sitten parhaan siirron vain hänen vuoroillaan.</translation>
    </message>
    <message>
        <source>Play for the most points, for your best score or for a number. In a race the coach plays for the score to beat, and asks before it spoils a first try.</source>
        <translation>Tavoittele suurimpia pisteitä, ennätystäsi tai tiettyä lukua. Kisassa valmentaja tavoittelee päihitettävää tulosta ja kysyy ennen kuin pilaa ensimmäisen yrityksen.</translation>
    </message>
    <message>
        <source>The review parts luck from skill, draws everyone’s chance of winning, and names the turn that decided the game. It judges by the goal that you played for, or by points. After a race it shows everyone who had those dice.</source>
        <translation>Katsaus erottaa tuurin taidosta, piirtää kaikkien voittomahdollisuudet ja nimeää pelin ratkaisseen vuoron. Se arvioi pelaamasi tavoitteen tai pisteiden mukaan. Kisan jälkeen se näyttää kaikki, joilla oli samat nopat.</translation>
    </message>
    <message>
        <source>Mend your habits</source>
        <translation>Korjaa tapojasi</translation>
    </message>
    <message>
        <source>Statistics shows the three kinds of mistake that cost you most, and whether they are shrinking. Practice drills one kind at a time.</source>
        <translation>Tilastot näyttävät kolme kalleinta virhetyyppiäsi ja sen, vähenevätkö ne. Harjoittelussa voit hioa yhtä tyyppiä kerrallaan.</translation>
    </message>
    <message>
        <source>Ask about any position</source>
        <translation>Kysy mistä tahansa tilanteesta</translation>
    </message>
    <message>
        <source>Under Practice, set up any card and dice, add a rival or a goal, and click dice to see what that hold costs.</source>
        <translation>Harjoittele-sivulla voit asettaa minkä tahansa pöytäkirjan ja nopat, lisätä vastustajan tai tavoitteen ja napsauttaa noppia nähdäksesi, mitä niiden lukitseminen maksaa.</translation>
    </message>
    <message>
        <source>What “assisted” and “about” mean</source>
        <translation>Mitä ”avustettu” ja ”noin” tarkoittavat</translation>
    </message>
    <message>
        <source>Once you have seen advice in a game, it is marked as assisted and stays out of your best scores. A figure that is only an estimate, as on the cards with six dice, says “about”.</source>
        <translation>Kun olet nähnyt pelissä neuvon, peli merkitään avustetuksi eikä se kelpaa ennätyksiin. Jos luku on vain arvio, kuten kuuden nopan pöytäkirjoilla, sen edessä lukee ”noin”.</translation>
    </message>
    <message>
        <source>Send your game</source>
        <translation>Lähetä pelisi</translation>
    </message>
    <message>
        <source>After a game, Share copies a short message with a code that holds your whole game. Send it in any chat.</source>
        <translation>Pelin jälkeen Jaa kopioi lyhyen viestin, jonka koodi sisältää koko pelisi. Lähetä se millä tahansa viestisovelluksella.</translation>
    </message>
    <message>
        <source>Paste it, and race</source>
        <translation>Liitä ja kisaa</translation>
    </message>
    <message>
        <source>Your friend pastes the message into the window, or drops it there, and meets the same dice. Your card fills in beside theirs, each turn only after they have played it.</source>
        <translation>Kaverisi liittää tai pudottaa viestin ikkunaan ja saa samat nopat. Sinun sarakkeesi täyttyy vieressä, kukin vuoro vasta hänen pelattuaan sen.</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Vastaa</translation>
    </message>
    <message>
        <source>The result compares luck and choices, and one click copies a reply. Paste a whole chat, and every code in it is read. Challenges lists the races, and Statistics keeps the score against each friend.</source>
        <translation>Tulos vertaa tuuria ja valintoja, ja vastauksen saa kopioitua yhdellä napsautuksella. Liitä vaikka koko keskustelu, niin sen jokainen koodi luetaan. Haasteet-sivu luettelee kisat, ja Tilastot pitää kirjaa tilanteesta kutakin kaveria vastaan.</translation>
    </message>
    <message>
        <source>The daily challenge</source>
        <translation>Päivän haaste</translation>
    </message>
    <message>
        <source>Everyone meets the same dice each day. Each person at this computer has one try that counts, and a streak of their own.</source>
        <translation>Kaikki saavat joka päivä samat nopat. Jokaisella tämän koneen käyttäjällä on yksi laskettava yritys ja oma putki.</translation>
    </message>
    <message>
        <source>What a code proves</source>
        <translation>Mitä koodi todistaa</translation>
    </message>
    <message>
        <source>A code proves that the moves fit the dice, not that nobody peeked. Whoever has it can look at the dice to come, so race people you trust.</source>
        <translation>Koodi todistaa, että siirrot sopivat noppiin, ei sitä, ettei kukaan kurkistanut. Koodin haltija voi katsoa tulevat nopat, joten kisaa niiden kanssa, joihin luotat.</translation>
    </message>
    <message>
        <source>Expected final total, about</source>
        <translation>Tulosennuste, noin</translation>
    </message>
    <message>
        <source>Perfect play averages {points} points on this card.</source>
        <translation>Virheetön peli tuo tällä pöytäkirjalla keskimäärin {points} pistettä.</translation>
    </message>
    <message>
        <source>Perfect play averages about {points} points on this card.</source>
        <translation>Virheetön peli tuo tällä pöytäkirjalla keskimäärin noin {points} pistettä.</translation>
    </message>
    <message>
        <source>Here are two first rolls, and the best moves for each.</source>
        <translation>Tässä on kaksi avausheittoa ja niiden parhaat siirrot.</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>Näin avaat</translation>
    </message>
    <message>
        <source>An early zero costs least in {box}, and most in {dearest}.</source>
        <translation>Varhainen nolla maksaa vähiten ruudussa {box} ja eniten ruudussa {dearest}.</translation>
    </message>
    <message>
        <source>After a poor roll</source>
        <translation>Huonon heiton jälkeen</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Välilyönti</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Heitä</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Lukitse tai vapauta noppa</translation>
    </message>
    <message>
        <source>Hold by face: this key, then the number</source>
        <translation>Lukitse silmäluku: tämä näppäin ja sitten numero</translation>
    </message>
    <message>
        <source>Mark a box</source>
        <translation>Valitse ruutu</translation>
    </message>
    <message>
        <source>Go to another player’s boxes</source>
        <translation>Siirry toisen pelaajan ruutuihin</translation>
    </message>
    <message>
        <source>Fill the marked box (twice for a zero)</source>
        <translation>Täytä valittu ruutu (nolla: paina kahdesti)</translation>
    </message>
    <message>
        <source>Clear the mark</source>
        <translation>Poista valinta</translation>
    </message>
    <message>
        <source>Move or correct the latest score</source>
        <translation>Siirrä tai korjaa viimeisin merkintä</translation>
    </message>
    <message>
        <source>Rename, leave or hand over a seat</source>
        <translation>Vaihda nimi, poistu tai luovuta paikka</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Lisää pelaaja</translation>
    </message>
    <message>
        <source>Rematch, after a game</source>
        <translation>Revanssi pelin jälkeen</translation>
    </message>
    <message>
        <source>Type a die</source>
        <translation>Syötä noppa</translation>
    </message>
    <message>
        <source>Remove the last die</source>
        <translation>Poista viimeinen noppa</translation>
    </message>
    <message>
        <source>Write points in the marked box</source>
        <translation>Kirjoita pisteet valittuun ruutuun</translation>
    </message>
    <message>
        <source>Erase the marked score</source>
        <translation>Pyyhi valitut pisteet</translation>
    </message>
    <message>
        <source>Set the rolls that are left</source>
        <translation>Aseta jäljellä olevat heitot</translation>
    </message>
    <message>
        <source>Read out the dice</source>
        <translation>Lue nopat</translation>
    </message>
    <message>
        <source>Read out the standings</source>
        <translation>Lue tilanne</translation>
    </message>
    <message>
        <source>Read out a player’s card</source>
        <translation>Lue pelaajan pöytäkirja</translation>
    </message>
    <message>
        <source>Read out the last turns</source>
        <translation>Lue viimeisimmät vuorot</translation>
    </message>
    <message>
        <source>Move between controls</source>
        <translation>Siirry kohdasta toiseen</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Palaa takaisin</translation>
    </message>
    <message>
        <source>Move a seat, or a box of your own card, up</source>
        <translation>Siirrä pelaajaa tai oman pöytäkirjan ruutua ylemmäs</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <translation>Avaa valikko</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Pelipöydässä</translation>
    </message>
    <message>
        <source>Pages and files</source>
        <translation>Sivut ja tiedostot</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>Näytönlukijalla</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Kaikkialla</translation>
    </message>
    <message>
        <source>Roll {dice} dice and fill one box. Take turns until the card is full.</source>
        <translation>Heitä {dice} noppaa ja täytä yksi ruutu. Vuoro kiertää, kunnes pöytäkirja on täynnä.</translation>
    </message>
    <message>
        <source>The rules of the game on the table: {rules}.</source>
        <translation>Nykyisen pelin säännöt: {rules}.</translation>
    </message>
    <message>
        <source>Common advice, checked against perfect play with no house rules. The card is empty unless a position says otherwise.</source>
        <translation>Tuttuja neuvoja verrattuna täydelliseen peliin ilman kotisääntöjä. Pöytäkirja on tyhjä, ellei esimerkissä toisin sanota.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Näin pelataan</translation>
    </message>
    <message>
        <source>The boxes</source>
        <translation>Ruudut</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Pöytäkirjat</translation>
    </message>
    <message>
        <source>The upper boxes are the same on all. Choose two to see what differs.</source>
        <translation>Yläosa on kaikissa sama. Valitse kaksi, niin näet erot.</translation>
    </message>
    <message>
        <source>On some cards, a second Yatzy can stand in for other dice.</source>
        <translation>Joissakin pöytäkirjoissa toinen Yatzy voi korvata muut nopat.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategia</translation>
    </message>
    <message>
        <source>What the coach does on an empty card.</source>
        <translation>Näin valmentaja pelaa tyhjällä pöytäkirjalla.</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Tietokonepelaajat</translation>
    </message>
    <message>
        <source>They see the cards and the dice on the table, as you do. None sees the seed or the dice to come, and none gets better dice.</source>
        <translation>Ne näkevät pöytäkirjan ja pöydällä olevat nopat kuten sinäkin. Yksikään ei näe siemenlukua tai tulevia noppia eikä saa parempia noppia.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Valmentaja</translation>
    </message>
    <message>
        <source>It knows the best move on every card, and can say why.</source>
        <translation>Se tietää parhaan siirron joka pöytäkirjalla ja osaa perustella sen.</translation>
    </message>
    <message>
        <source>Around the table</source>
        <translation>Pöydän ääressä</translation>
    </message>
    <message>
        <source>As forgiving as pencil and paper.</source>
        <translation>Yhtä armollinen kuin kynä ja paperi.</translation>
    </message>
    <message>
        <source>Race a friend</source>
        <translation>Kisaa kaverin kanssa</translation>
    </message>
    <message>
        <source>One message each way. The program itself never goes online.</source>
        <translation>Yksi viesti kumpaankin suuntaan. Ohjelma itse ei koskaan käytä verkkoa.</translation>
    </message>
    <message>
        <source>Fair dice</source>
        <translation>Reilut nopat</translation>
    </message>
    <message>
        <source>The dice know nothing of the score, or of what you need.</source>
        <translation>Nopat eivät tiedä pistetilannetta eivätkä sitä, mitä tarvitset.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Näppäimet</translation>
    </message>
    <message>
        <source>Everything works without a mouse.</source>
        <translation>Kaikki toimii ilman hiirtä.</translation>
    </message>
    <message>
        <source>Grabs the points in sight, and clings to matching dice.</source>
        <translation>Nappaa tarjolla olevat pisteet ja takertuu samoihin silmälukuihin.</translation>
    </message>
    <message>
        <source>Plays sensibly, but thinks only one roll ahead.</source>
        <translation>Pelaa järkevästi mutta ajattelee vain yhden heiton eteenpäin.</translation>
    </message>
    <message>
        <source>Plans the whole turn, but gives later rounds too little thought.</source>
        <translation>Suunnittelee koko vuoron mutta miettii tulevia kierroksia liian vähän.</translation>
    </message>
    <message>
        <source>Always makes the move with the highest expected total.</source>
        <translation>Tekee aina siirron, jonka tulosennuste on suurin.</translation>
    </message>
    <message>
        <source>Watches the other cards, and plays safe when ahead and boldly when behind.</source>
        <translation>Seuraa muiden pisteitä: pelaa johdossa varman päälle ja takaa-ajajana rohkeasti.</translation>
    </message>
    <message>
        <source>Each face is computed from the seed, the seat, the round, the roll and the die’s place, with the hash HMAC-SHA-256. Seed {seed} always opens with these dice.</source>
        <translation>Jokainen silmäluku lasketaan HMAC-SHA-256-tiivisteellä siemenluvusta, pelaajan paikasta, kierroksesta, heitosta ja nopan paikasta. Siemenluvulla {seed} peli alkaa aina näillä nopilla.</translation>
    </message>
    <message>
        <source>One seed for each game</source>
        <translation>Joka pelillä on oma siemenluku</translation>
    </message>
    <message>
        <source>A new game draws a secret random number, its seed. A challenge shares its seed, so that everyone meets the same dice.</source>
        <translation>Uudelle pelille arvotaan salainen siemenluku. Haasteessa se jaetaan, jotta kaikki saavat samat nopat.</translation>
    </message>
    <message>
        <source>The seed makes every die</source>
        <translation>Siemenluku määrää joka nopan</translation>
    </message>
    <message>
        <source>Every face is equally likely</source>
        <translation>Jokainen silmäluku on yhtä todennäköinen</translation>
    </message>
    <message>
        <source>A byte of the hash has 256 values. Each face gets 42 of them, and the last 4 are skipped. Statistics counts the faces that you have rolled.</source>
        <translation>Tiivisteen tavulla on 256 arvoa. Kukin silmäluku saa niistä 42, ja viimeiset 4 ohitetaan. Heittämäsi silmäluvut näet Tilastoista.</translation>
    </message>
    <message>
        <source>No second tries</source>
        <translation>Ei uusintayrityksiä</translation>
    </message>
    <message>
        <source>A roll is saved before it is shown. Undo, a restart or a crash brings back the same dice.</source>
        <translation>Heitto tallennetaan, ennen kuin se näytetään. Kumoamisen, uudelleenkäynnistyksen tai kaatumisen jälkeen saat samat nopat.</translation>
    </message>
    <message>
        <source>A turn begins with all the dice. Click the gold button or press Space.</source>
        <translation>Vuoro alkaa kaikilla nopilla. Napsauta keltaista painiketta tai paina välilyöntiä.</translation>
    </message>
    <message>
        <source>Click the dice that you want to keep, and roll the rest: a turn has up to {rolls} rolls. You may release a held die, or stop after any roll.</source>
        <translation>Napsauta noppia, jotka haluat pitää, ja heitä loput: vuorossa on enintään {rolls} heittoa. Voit vapauttaa lukitun nopan tai lopettaa minkä tahansa heiton jälkeen.</translation>
    </message>
    <message>
        <source>Each box is used once. If the dice do not fit the box you choose, it gets a zero.</source>
        <translation>Kukin ruutu käytetään kerran. Jos nopat eivät sovi valitsemaasi ruutuun, siihen tulee nolla.</translation>
    </message>
    <message>
        <source>Rolls that are left when you fill a box are saved, without limit, and added to your next turn. They lie as counters by your name.</source>
        <translation>Kun täytät ruudun, jäljelle jääneet heitot säästyvät rajatta seuraavaan vuoroosi. Ne näkyvät pelimerkkeinä nimesi vieressä.</translation>
    </message>
    <message>
        <source>After {rounds} rounds every box is filled. The highest total wins, and a tie is shared.</source>
        <translation>{rounds} kierroksen jälkeen kaikki ruudut on täytetty. Suurin tulos voittaa, ja tasapelissä voitto jaetaan.</translation>
    </message>
    <message>
        <source>Hold and roll again</source>
        <translation>Lukitse ja heitä uudelleen</translation>
    </message>
    <message>
        <source>Fill one box</source>
        <translation>Täytä yksi ruutu</translation>
    </message>
    <message>
        <source>Save rolls</source>
        <translation>Säästä heittoja</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Voita</translation>
    </message>
    <message>
        <source>Upper section</source>
        <translation>Yläosa</translation>
    </message>
    <message>
        <source>Lower section</source>
        <translation>Alaosa</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>Tässä pelissä</translation>
    </message>
    <message>
        <source>Dice that are all alike count only in the boxes that they fit.</source>
        <translation>Vaikka kaikki nopat olisivat samoja, ne kelpaavat vain ruutuihin, joihin ne sopivat.</translation>
    </message>
    <message>
        <source>This card has no joker</source>
        <translation>Tässä pöytäkirjassa ei ole jokeria</translation>
    </message>
    <message>
        <source>With {yatzy} and {upper} already filled</source>
        <translation>Kun {yatzy} ja {upper} on jo täytetty</translation>
    </message>
    <message>
        <source>Three ways to play it</source>
        <translation>Kolme tapaa pelata</translation>
    </message>
    <message>
        <source>If its upper box and every lower box are filled, a joker goes in another upper box, as zero.</source>
        <translation>Jos jokerin oma yläosan ruutu ja koko alaosa on täytetty, johonkin muuhun yläosan ruutuun merkitään nolla.</translation>
    </message>
    <message>
        <source>No box left for it?</source>
        <translation>Eikö sopivaa ruutua ole?</translation>
    </message>
    <message>
        <source>Five alike earn nothing extra.</source>
        <translation>Viidestä samasta ei saa lisäpisteitä.</translation>
    </message>
    <message>
        <source>House rules in this game</source>
        <translation>Tämän pelin kotisäännöt</translation>
    </message>
    <message>
        <source>Good advice</source>
        <translation>Hyvä neuvo</translation>
    </message>
    <message>
        <source>Half right</source>
        <translation>Osittain totta</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Väärin</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left.</source>
        <translation>
            <numerusform>%n heitto jäljellä.</numerusform>
            <numerusform>%n heittoa jäljellä.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rolls left.</source>
        <translation>Ei heittoja jäljellä.</translation>
    </message>
    <message>
        <source>Already filled: {boxes}.</source>
        <translation>Jo täytetty: {boxes}.</translation>
    </message>
    <message>
        <source>Chance of the bonus</source>
        <translation>Bonuksen todennäköisyys</translation>
    </message>
    <message>
        <source>Go for the bonus early</source>
        <translation>Tavoittele bonusta alusta asti</translation>
    </message>
    <message>
        <source>Perfect play earns it in {bonus} of games. When the points are the same, the upper box is usually the better place.</source>
        <translation>Täydellisellä pelillä sen saa todennäköisyydellä {bonus}. Jos pisteet ovat samat, yläosan ruutu on yleensä parempi paikka.</translation>
    </message>
    <message>
        <source>Keep Chance for a poor roll</source>
        <translation>Säästä Sattuma huonolle heitolle</translation>
    </message>
    <message>
        <source>Early on, giving up Small straight is the cheaper way out. Chance comes to the rescue once the cheap boxes are gone.</source>
        <translation>Pelin alussa on halvempaa uhrata Pieni suora. Sattuma pelastaa sitten, kun halvat ruudut on käytetty.</translation>
    </message>
    <message>
        <source>Go for a Yatzy only when it is close</source>
        <translation>Yritä Yatzya vain, kun se on lähellä</translation>
    </message>
    <message>
        <source>The last roll turns four alike into a Yatzy {yatzy_from_four} of the time, but three alike only {yatzy_from_three}. Do not break a good full house for that.</source>
        <translation>Viimeisellä heitolla neljästä samasta tulee Yatzy todennäköisyydellä {yatzy_from_four}, mutta kolmesta samasta todennäköisyys on vain {yatzy_from_three}. Älä riko sen takia hyvää täyskättä.</translation>
    </message>
    <message>
        <source>Build two pairs and full houses from matching dice</source>
        <translation>Kokoa kaksi paria ja täyskäsi samoista silmäluvuista</translation>
    </message>
    <message>
        <source>On the game’s first roll, two pairs are worth holding only if they are fives and sixes. Otherwise the lower pair just gets in the way.</source>
        <translation>Pelin ensimmäisellä heitolla kaksi paria kannattaa lukita vain, jos ne ovat viitosia ja kuutosia. Muuten pienempi pari on vain tiellä.</translation>
    </message>
    <message>
        <source>Do not chase a distant straight</source>
        <translation>Älä jahtaa kaukaista suoraa</translation>
    </message>
    <message>
        <source>Straights pay so little that even one die short is often too far. Perfect play gives up Small straight in {straight_missed} of games.</source>
        <translation>Suorista saa niin vähän, että yksikin puuttuva noppa on usein liikaa. Täydellisessä pelissä Pieni suora uhrataan todennäköisyydellä {straight_missed}.</translation>
    </message>
    <message>
        <source>Three of each face is par for the bonus</source>
        <translation>Kolme kutakin silmälukua riittää bonukseen</translation>
    </message>
    <message>
        <source>They add up to exactly {threshold}. A new game has a {bonus} chance of the bonus, and three fours leave it about there.</source>
        <translation>Niiden summa on tasan {threshold}. Pelin alussa bonuksen todennäköisyys on {bonus}, ja kolme nelosta pitää sen suunnilleen ennallaan.</translation>
    </message>
    <message>
        <source>A weak Sixes box all but loses the bonus</source>
        <translation>Heikot Kuutoset vievät bonuksen lähes varmasti</translation>
    </message>
    <message>
        <source>Two sixes make the bonus a long shot. With one, it is as good as gone.</source>
        <translation>Kahdella kuutosella bonus on jo kaukana. Yhdellä se on käytännössä menetetty.</translation>
    </message>
    <message>
        <source>An early zero costs least in Ones</source>
        <translation>Alussa nolla on halvin Ykkösissä</translation>
    </message>
    <message>
        <source>Four of a kind is a close second. Giving up Yahtzee early costs more.</source>
        <translation>Neljä samaa on lähes yhtä halpa. Yahtzeen uhraaminen alussa maksaa enemmän.</translation>
    </message>
    <message>
        <source>Use Chance on a high roll, not last of all</source>
        <translation>Käytä Sattuma suureen heittoon, älä jätä sitä viimeiseksi</translation>
    </message>
    <message>
        <source>A high roll that fits nothing else belongs in Chance, even in the first round. Left until last, Chance averages {last_chance} points.</source>
        <translation>Suuri heitto, joka ei sovi muualle, kuuluu Sattumaan jo ensimmäiselläkin kierroksella. Viimeiseksi jätetty Sattuma tuo keskimäärin {last_chance} pistettä.</translation>
    </message>
    <message>
        <source>Take the small straight rather than hope for the large</source>
        <translation>Ota pieni suora, älä toivo suurta</translation>
    </message>
    <message>
        <source>Hold the four in a row and roll the fifth die: you risk nothing. The large straight comes {two_ends} of the time with both ends open, and {one_end} with one.</source>
        <translation>Lukitse neljä peräkkäistä ja heitä viides noppa: et menetä mitään. Suuren suoran todennäköisyys on {two_ends}, jos molemmat päät ovat auki, ja {one_end}, jos vain toinen.</translation>
    </message>
    <message>
        <source>No such box.</source>
        <translation>Ei tätä ruutua.</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>Scorecard</source>
        <translation>Pöytäkirja</translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message>
        <source>Using Chance too early</source>
        <translation>Sattuma liian aikaisin</translation>
    </message>
    <message>
        <source>Chasing straights</source>
        <translation>Suorien jahtaaminen</translation>
    </message>
    <message>
        <source>Chasing a Yatzy</source>
        <translation>Yatzyn jahtaaminen</translation>
    </message>
    <message>
        <source>Passing up straights</source>
        <translation>Suorien ohittaminen</translation>
    </message>
    <message>
        <source>Neglecting the bonus</source>
        <translation>Bonuksen unohtaminen</translation>
    </message>
    <message>
        <source>Stopping too soon</source>
        <translation>Lopetus liian aikaisin</translation>
    </message>
    <message>
        <source>Rolling away a good score</source>
        <translation>Hyvän tuloksen hylkäys</translation>
    </message>
    <message>
        <source>Holding low dice</source>
        <translation>Pienten lukitseminen</translation>
    </message>
    <message>
        <source>Holding the wrong dice</source>
        <translation>Väärien lukitseminen</translation>
    </message>
    <message>
        <source>Giving up the wrong box</source>
        <translation>Väärän ruudun uhraus</translation>
    </message>
    <message>
        <source>Choosing the wrong box</source>
        <translation>Väärän ruudun valinta</translation>
    </message>
    <message>
        <source>Ignoring the standings</source>
        <translation>Tilanteen unohtaminen</translation>
    </message>
    <message>
        <source>Keep it for a turn when nothing else fits.</source>
        <translation>Säästä se vuoroon, jolla mikään muu ei sovi.</translation>
    </message>
    <message>
        <source>From far away, matching dice give more.</source>
        <translation>Kun suora on kaukana, samat silmäluvut tuovat enemmän.</translation>
    </message>
    <message>
        <source>It is a long shot, so give up little for it.</source>
        <translation>Se osuu harvoin, joten älä uhraa sen vuoksi paljon.</translation>
    </message>
    <message>
        <source>Dice in a row can be worth more than a pair.</source>
        <translation>Peräkkäiset silmäluvut voivat olla paria arvokkaampia.</translation>
    </message>
    <message>
        <source>Look at the upper section before you choose.</source>
        <translation>Katso yläosaa ennen kuin valitset.</translation>
    </message>
    <message>
        <source>Hold what is good, and roll the rest.</source>
        <translation>Lukitse hyvät ja heitä loput.</translation>
    </message>
    <message>
        <source>Take a good score when it is on the table.</source>
        <translation>Ota hyvä tulos, kun se on pöydällä.</translation>
    </message>
    <message>
        <source>The same pattern pays more with high dice.</source>
        <translation>Sama yhdistelmä tuo suurilla silmäluvuilla enemmän.</translation>
    </message>
    <message>
        <source>Give up the box that would bring the least later.</source>
        <translation>Uhraa ruutu, joka toisi myöhemmin vähiten.</translation>
    </message>
    <message>
        <source>Think of what each box could bring later.</source>
        <translation>Mieti, mitä kukin ruutu voi tuoda myöhemmin.</translation>
    </message>
    <message>
        <source>Take risks when you are behind, and play safe when ahead.</source>
        <translation>Ota riskejä tappiolla ja pelaa johdossa varman päälle.</translation>
    </message>
    <message>
        <source>Hold dice that suit several of your open boxes.</source>
        <translation>Lukitse noppia, jotka sopivat useaan vapaaseen ruutuun.</translation>
    </message>
</context>
<context>
    <name>HabitCard</name>
    <message>
        <source>Practise this</source>
        <translation>Harjoittele tätä</translation>
    </message>
</context>
<context>
    <name>HabitSection</name>
    <message>
        <source>Habits that cost most</source>
        <translation>Kalleimmat tavat</translation>
    </message>
</context>
<context>
    <name>Highlight</name>
    <message>
        <source>First {box}!</source>
        <translation>Ensimmäinen {box}!</translation>
    </message>
    <message>
        <source>The bonus, by a point</source>
        <translation>Bonus pisteen turvin</translation>
    </message>
    <message>
        <source>A new record, up from {number}</source>
        <translation>Uusi ennätys, ennen {number}</translation>
    </message>
    <message>
        <source>Personal best, up from {number}</source>
        <translation>Oma ennätys, ennen {number}</translation>
    </message>
    <message>
        <source>Came back from {number} behind</source>
        <translation>Nousi {number} pisteen takaa</translation>
    </message>
    <message>
        <source>The bonus, on the dot</source>
        <translation>Bonus täpärästi</translation>
    </message>
    <message>
        <source>Nobody else got {box}</source>
        <translation>Ainoana: {box}</translation>
    </message>
    <message>
        <source>Not a single zero</source>
        <translation>Ei yhtään nollaa</translation>
    </message>
    <message>
        <source>Earned the bonus</source>
        <translation>Sai bonuksen</translation>
    </message>
    <message>
        <source>Led for {number} rounds</source>
        <translation>Johti {number} kierrosta</translation>
    </message>
    <message>
        <source>Best in {box}: {number}</source>
        <translation>Paras ruudussa {box}: {number}</translation>
    </message>
    <message>
        <source>{points} in {box}</source>
        <translation>{box}: {points}</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>Totals</source>
        <translation>Tulokset</translation>
    </message>
    <message>
        <source>Perfect play’s totals</source>
        <translation>Täydellisen pelin tulokset</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Import a score book</source>
        <translation>Tuo tuloskirja</translation>
    </message>
    <message>
        <source>Forget my answers</source>
        <translation>Unohda vastaukseni</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>Toinen tiedosto…</translation>
    </message>
    <message>
        <source>Reading the score book…</source>
        <translation>Luetaan tuloskirjaa…</translation>
    </message>
    <message numerus="yes">
        <source>Import %n games</source>
        <translation>
            <numerusform>Tuo %n peli</numerusform>
            <numerusform>Tuo %n peliä</numerusform>
        </translation>
    </message>
    <message>
        <source>Score books (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods)</source>
        <translation>Tuloskirjat (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
</context>
<context>
    <name>InvitationPage</name>
    <message>
        <source>A race</source>
        <translation>Kisa</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>Haaste</translation>
    </message>
    <message>
        <source>Whom to race</source>
        <translation>Ketä vastaan kisaat</translation>
    </message>
    <message>
        <source>Keep this card among my own</source>
        <translation>Tallenna omiin pöytäkirjoihini</translation>
    </message>
    <message>
        <source>Open the game instead</source>
        <translation>Avaa vain peli</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Kopioi koodi</translation>
    </message>
</context>
<context>
    <name>JoinQuestion</name>
    <message>
        <source>Add a player</source>
        <translation>Lisää pelaaja</translation>
    </message>
    <message>
        <source>A newcomer takes the last seat, and first catches up with the others.</source>
        <translation>Uusi pelaaja saa viimeisen paikan ja pelaa ensin muut kiinni.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Pelaajana</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>Ihminen</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Tietokone: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Liity peliin</translation>
    </message>
</context>
<context>
    <name>Joker</name>
    <message>
        <source>Forced</source>
        <translation>Pakollinen</translation>
    </message>
    <message>
        <source>Once the {box} box is filled, another {box} must go in its upper box, or else in a lower box at full value.</source>
        <translation>Kun {box}-ruutu on täytetty, uusi {box} on merkittävä omaan yläosan ruutuunsa tai, jos se on täytetty, alaosaan täysin pistein.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Vapaa</translation>
    </message>
    <message>
        <source>Once the {box} box is filled, another {box} may go anywhere. Lower boxes pay full value if its upper box is filled too.</source>
        <translation>Kun {box}-ruutu on täytetty, uusi {box} käy mihin tahansa. Alaosasta saa täydet pisteet, jos sen oma yläosan ruutukin on täytetty.</translation>
    </message>
    <message>
        <source>Highest value</source>
        <translation>Enimmäispisteet</translation>
    </message>
    <message>
        <source>Once the {box} box holds points, another {box} may go in any box, for the most that the box can hold.</source>
        <translation>Kun {box}-ruudussa on pisteitä, uusi {box} käy mihin tahansa ruutuun sen enimmäispistein.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ei jokeria</translation>
    </message>
    <message>
        <source>Another {box} scores like any other dice.</source>
        <translation>Uusi {box} pisteytetään kuten muutkin nopat.</translation>
    </message>
</context>
<context>
    <name>Layouts</name>
    <message>
        <source>See the games</source>
        <translation>Näytä pelit</translation>
    </message>
    <message>
        <source>Undo the import…</source>
        <translation>Kumoa tuonti…</translation>
    </message>
    <message>
        <source>Bring in the games that you have kept in a spreadsheet: an Excel or LibreOffice workbook, or a CSV file. You see how it was read before anything is stored.</source>
        <translation>Tuo pelit, jotka olet kirjannut laskentataulukkoon: Excelin tai LibreOfficen työkirjaan tai CSV-tiedostoon. Näet, miten se luettiin, ennen kuin mitään tallennetaan.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Valitse tiedosto…</translation>
    </message>
    <message>
        <source>Dates and boxes may be left out, and the headings may be in any language.</source>
        <translation>Päivämäärät ja ruudut saavat puuttua, ja otsikot voivat olla millä kielellä tahansa.</translation>
    </message>
    <message>
        <source>Undo the import?</source>
        <translation>Kumotaanko tuonti?</translation>
    </message>
    <message>
        <source>They are all removed. The file stays as it is, so you can import it again.</source>
        <translation>Ne kaikki poistetaan. Tiedosto säilyy ennallaan, joten voit tuoda sen uudelleen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>Remove the games</source>
        <translation>Poista pelit</translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>Players</source>
        <translation>Pelaajat</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Alussa</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Tuuri</translation>
    </message>
    <message>
        <source>Given away</source>
        <translation>Hukattu</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Tulos</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Tarkkuus</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Beginner</source>
        <translation>Aloittelija</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Harrastaja</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Taitava</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspertti</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Mestari</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>Something went wrong: {reason}. The details are in {log}.</source>
        <translation>Jokin meni vikaan: {reason}. Lisätiedot ovat tiedostossa {log}.</translation>
    </message>
</context>
<context>
    <name>LookPicker</name>
    <message>
        <source>Yellow</source>
        <translation>Keltainen</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Sininen</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Punainen</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turkoosi</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Violetti</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Vihreä</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Vaaleanpunainen</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Harmaa</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kissa</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Raketti</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Kala</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Kukka</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Koira</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Ankkuri</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Lintu</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kani</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Kilpikonna</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Sydän</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Orava</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Etana</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Kummitus</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robotti</translation>
    </message>
    <message>
        <source>Game controller</source>
        <translation>Peliohjain</translation>
    </message>
    <message>
        <source>Microchip</source>
        <translation>Mikrosiru</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Aivot</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Sauvaohjain</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>Satelliitti</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Salama</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Väri</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Pelinappula</translation>
    </message>
</context>
<context>
    <name>MacMenu</name>
    <message>
        <source>File</source>
        <translation>Arkisto</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Muokkaa</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Leikkaa</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopioi</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Sijoita</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Näytä</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ikkuna</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Pienennä</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Ohje</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Assisted</source>
        <translation>Avustettu</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Haaste</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Tietokone</translation>
    </message>
    <message>
        <source>Computer stood in</source>
        <translation>Tietokone tuurasi</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>the game</comment>
        <translation>Poistui</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Tuotu</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Kaveri</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Pistelehtiö</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Pelattu uudelleen</translation>
    </message>
</context>
<context>
    <name>MatchQuestion</name>
    <message>
        <source>How many games?</source>
        <translation>Montako peliä?</translation>
    </message>
    <message>
        <source>Whoever wins the most games wins the match. If the wins are level, the points decide.</source>
        <translation>Eniten pelejä voittanut voittaa ottelun. Jos voitot ovat tasan, pisteet ratkaisevat.</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Päätä ottelu</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>Show the game</source>
        <translation>Näytä peli</translation>
    </message>
</context>
<context>
    <name>Milestone</name>
    <message>
        <source>First win</source>
        <translation>Ensimmäinen voitto</translation>
    </message>
    <message>
        <source>First bonus</source>
        <translation>Ensimmäinen bonus</translation>
    </message>
    <message>
        <source>First Yatzy</source>
        <translation>Ensimmäinen Yatzy</translation>
    </message>
    <message>
        <source>First 300</source>
        <translation>Ensi kertaa 300</translation>
    </message>
    <message>
        <source>First 500 with six dice</source>
        <translation>Ensi kertaa 500 kuudella nopalla</translation>
    </message>
    <message>
        <source>Tenth game</source>
        <translation>Kymmenes peli</translation>
    </message>
    <message>
        <source>Hundredth game</source>
        <translation>Sadas peli</translation>
    </message>
</context>
<context>
    <name>MoreCards</name>
    <message>
        <source>More cards</source>
        <translation>Lisää pöytäkirjoja</translation>
    </message>
    <message>
        <source>Your own cards</source>
        <translation>Omat pöytäkirjat</translation>
    </message>
    <message>
        <source>Edit your own cards…</source>
        <translation>Muokkaa omia pöytäkirjoja…</translation>
    </message>
    <message>
        <source>Make your own card…</source>
        <translation>Tee oma pöytäkirja…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
</context>
<context>
    <name>NameRow</name>
    <message>
        <source>Pick someone who has played here</source>
        <translation>Valitse joku, joka on pelannut täällä</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Vahvista</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>The totals are hidden until the end.</source>
        <translation>Tulokset ovat piilossa pelin loppuun asti.</translation>
    </message>
    <message>
        <source>Dice: {dice}.</source>
        <translation>Nopat: {dice}.</translation>
    </message>
    <message>
        <source>Held: {dice}.</source>
        <translation>Lukittu: {dice}.</translation>
    </message>
    <message>
        <source>{box}!</source>
        <translation>{box}!</translation>
    </message>
    <message>
        <source>{name} earns {points}.</source>
        <translation>{name} saa {points}.</translation>
    </message>
    <message>
        <source>Bonus!</source>
        <translation>Bonus!</translation>
    </message>
    <message>
        <source>Extra bonus!</source>
        <translation>Lisäbonus!</translation>
    </message>
    <message>
        <source>{name} takes the lead with {points}.</source>
        <translation>{name} siirtyy johtoon: {points}.</translation>
    </message>
    <message>
        <source>New leader!</source>
        <translation>Johto vaihtui!</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Computer: {level}</source>
        <translation>Tietokone: {level}</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Ihminen</translation>
    </message>
    <message>
        <source>Any number of games</source>
        <translation>Vapaa määrä pelejä</translation>
    </message>
    <message numerus="yes">
        <source>A match of %n games</source>
        <translation>
            <numerusform>%n pelin ottelu</numerusform>
            <numerusform>%n pelin ottelu</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is number {place} to play.</source>
        <translation>{name} pelaa vuorolla {place}.</translation>
    </message>
    <message>
        <source>That name is taken, so this player will be “{name}”.</source>
        <translation>Nimi on jo käytössä, joten tämän pelaajan nimeksi tulee ”{name}”.</translation>
    </message>
    <message>
        <source>{name} starts, having won the tie with a {face}.</source>
        <translation>{name} aloittaa voitettuaan uusintaheiton silmäluvulla {face}.</translation>
    </message>
    <message>
        <source>{name} rolled a {face} and starts.</source>
        <translation>{name} heitti silmäluvun {face} ja aloittaa.</translation>
    </message>
    <message>
        <source>A computer that plays like a newcomer.</source>
        <translation>Tietokone, joka pelaa kuin ensikertalainen.</translation>
    </message>
    <message>
        <source>A computer that plays like a regular at the family table.</source>
        <translation>Tietokone, joka pelaa kuin perheen peli-iltojen vakiokasvo.</translation>
    </message>
    <message>
        <source>A computer that makes only small slips.</source>
        <translation>Tietokone, joka tekee vain pieniä lipsahduksia.</translation>
    </message>
    <message>
        <source>A computer that plays perfectly for points.</source>
        <translation>Tietokone, joka kerää pisteitä virheettömästi.</translation>
    </message>
    <message>
        <source>A computer that plays to win: safe when ahead, bold when behind.</source>
        <translation>Tietokone, joka pelaa voitosta: johdossa varman päälle, takaa-ajajana rohkeasti.</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Uusi peli</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Pelien määrä</translation>
    </message>
    <message>
        <source>Me against the computer</source>
        <translation>Minä vastaan tietokone</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>Kutsu puhelimia</translation>
    </message>
    <message>
        <source>Starts the game, and shows a code for the phones.</source>
        <translation>Aloittaa pelin ja näyttää koodin puhelimille.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Aloita peli</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>d.M.yyyy</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n piste</numerusform>
            <numerusform>%n pistettä</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>%1: type a whole number from %2 to %3.</source>
        <translation>%1: kirjoita kokonaisluku väliltä %2–%3.</translation>
    </message>
</context>
<context>
    <name>Offer</name>
    <message>
        <source>0?</source>
        <translation>0?</translation>
    </message>
</context>
<context>
    <name>OwnCards</name>
    <message>
        <source>There is already a card called “{name}”.</source>
        <translation>Pöytäkirja nimeltä ”{name}” on jo olemassa.</translation>
    </message>
    <message>
        <source>The card needs a name.</source>
        <translation>Pöytäkirja tarvitsee nimen.</translation>
    </message>
    <message>
        <source>{box}: type one to five faces from 1 to 6, such as 1-3-5.</source>
        <translation>{box}: kirjoita 1–5 silmälukua väliltä 1–6, esimerkiksi 1-3-5.</translation>
    </message>
    <message>
        <source>Certain faces</source>
        <translation>Tietyt silmäluvut</translation>
    </message>
    <message>
        <source>Fixed points</source>
        <translation>Kiinteät pisteet</translation>
    </message>
    <message>
        <source>Those dice</source>
        <translation>Nämä nopat</translation>
    </message>
    <message>
        <source>All the dice</source>
        <translation>Kaikki nopat</translation>
    </message>
    <message>
        <source>Our card</source>
        <translation>Meidän pöytäkirja</translation>
    </message>
    <message>
        <source>“{name}” is deleted. The games played on it are kept.</source>
        <translation>”{name}” on poistettu. Sillä pelatut pelit säilyvät.</translation>
    </message>
    <message>
        <source>The card is saved as {file}.</source>
        <translation>Pöytäkirja on tallennettu nimellä {file}.</translation>
    </message>
</context>
<context>
    <name>OwnCardsPage</name>
    <message>
        <source>Your own cards</source>
        <translation>Omat pöytäkirjat</translation>
    </message>
    <message>
        <source>Start from the card that is most like yours</source>
        <translation>Ota pohjaksi lähinnä omaasi oleva pöytäkirja</translation>
    </message>
    <message>
        <source>Then change the bonus, the rolls and the boxes until it counts as you do at home. The coach and the computer players learn it by themselves.</source>
        <translation>Muuta sitten bonusta, heittoja ja ruutuja, kunnes pisteet lasketaan kuten kotonasi. Valmentaja ja tietokonepelaajat oppivat sen itse.</translation>
    </message>
    <message>
        <source>Open a card file</source>
        <translation>Avaa pöytäkirjatiedosto</translation>
    </message>
    <message>
        <source>Yatzy cards (*.yatzycard)</source>
        <translation>Yatzy-pöytäkirjat (*.yatzycard)</translation>
    </message>
    <message>
        <source>Save the card as a file</source>
        <translation>Tallenna pöytäkirja tiedostoksi</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Pöytäkirja</translation>
    </message>
    <message>
        <source>Open a card</source>
        <translation>Avaa pöytäkirja</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Uusi</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopioi</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Poista</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Tallenna…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Avaa tiedosto…</translation>
    </message>
    <message>
        <source>Changes are kept as you make them. Games already begun keep their card as it was.</source>
        <translation>Muutokset tallentuvat heti. Jo aloitettujen pelien pöytäkirja pysyy ennallaan.</translation>
    </message>
    <message>
        <source>Undo the changes</source>
        <translation>Kumoa muutokset</translation>
    </message>
    <message>
        <source>Use this card</source>
        <translation>Käytä tätä</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>There is nothing to erase. Undo takes back a score.</source>
        <translation>Pyyhittävää ei ole. Kumoa peruu tuloksen.</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n heitto jäljellä</numerusform>
            <numerusform>%n heittoa jäljellä</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has left the game.</source>
        <translation>{name} on poistunut pelistä.</translation>
    </message>
    <message>
        <source>Type a score, such as 22, or pick one.</source>
        <translation>Kirjoita pisteet, esimerkiksi 22, tai valitse ne.</translation>
    </message>
    <message>
        <source>Correct round {round} for {name}</source>
        <translation>{name}: korjaa kierros {round}</translation>
    </message>
    <message>
        <source>What did {name} score?</source>
        <translation>Paljonko {name} sai?</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Vapaavalinta</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Täyskäsi</translation>
    </message>
    <message>
        <source>Maxi Yatzy</source>
        <translation>Maxi Yatzy</translation>
    </message>
    <message>
        <source>Yahtzee</source>
        <translation>Yahtzee</translation>
    </message>
    <message>
        <source>Kniffel</source>
        <translation>Kniffel</translation>
    </message>
    <message>
        <source>Little straight</source>
        <translation>Pieni suora</translation>
    </message>
    <message>
        <source>Big straight</source>
        <translation>Iso suora</translation>
    </message>
</context>
<context>
    <name>PadKeys</name>
    <message>
        <source>Add a die showing %1</source>
        <translation>Lisää noppa, jonka silmäluku on %1</translation>
    </message>
    <message>
        <source>Remove the last die</source>
        <translation>Poista viimeinen noppa</translation>
    </message>
    <message>
        <source>Rolls left</source>
        <translation>Heittoja jäljellä</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n heitto jäljellä</numerusform>
            <numerusform>%n heittoa jäljellä</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PadQuestion</name>
    <message>
        <source>Score</source>
        <translation>Pisteet</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Ruutu</translation>
    </message>
    <message>
        <source>The rules do not allow this box yet.</source>
        <translation>Säännöt eivät vielä salli tätä ruutua.</translation>
    </message>
    <message>
        <source>Or five alike, with an extra bonus:</source>
        <translation>Tai viisi samaa ja lisäbonus:</translation>
    </message>
    <message numerus="yes">
        <source>Five %1s: %n points</source>
        <translation>
            <numerusform>Viisi samaa (%1): %n piste</numerusform>
            <numerusform>Viisi samaa (%1): %n pistettä</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Pyyhi</translation>
    </message>
    <message>
        <source>Give to %1</source>
        <translation>Anna pelaajalle %1</translation>
    </message>
    <message>
        <source>Earlier entry</source>
        <translation>Edellinen merkintä</translation>
    </message>
    <message>
        <source>Later entry</source>
        <translation>Seuraava merkintä</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Takaisin</translation>
    </message>
</context>
<context>
    <name>Partings</name>
    <message>
        <source>The turns that made most difference</source>
        <translation>Eniten ratkaisseet vuorot</translation>
    </message>
    <message>
        <source>Every turn was played alike</source>
        <translation>Joka vuoro pelattiin samoin</translation>
    </message>
    <message>
        <source>Each figure is what the turn gained on the other in expected total.</source>
        <translation>Luku kertoo, paljonko vuoro paransi tulosennustetta toiseen verrattuna.</translation>
    </message>
    <message>
        <source>Show fewer turns</source>
        <translation>Näytä vähemmän vuoroja</translation>
    </message>
    <message>
        <source>Show every turn that mattered</source>
        <translation>Näytä kaikki vaikuttaneet vuorot</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>The link is copied.</source>
        <translation>Linkki on kopioitu.</translation>
    </message>
    <message>
        <source>Phone {number} is out of reach</source>
        <translation>Puhelin {number} ei ole tavoitettavissa</translation>
    </message>
    <message>
        <source>Phone {number} is playing</source>
        <translation>Puhelin {number} pelaa</translation>
    </message>
    <message>
        <source>Phone {number} is watching</source>
        <translation>Puhelin {number} katsoo</translation>
    </message>
</context>
<context>
    <name>PhonesButton</name>
    <message>
        <source>Reopen</source>
        <translation>Avaa taas</translation>
    </message>
    <message numerus="yes">
        <source>%n phones are connected</source>
        <translation>
            <numerusform>%n puhelin on yhdistetty</numerusform>
            <numerusform>%n puhelinta on yhdistetty</numerusform>
        </translation>
    </message>
    <message>
        <source>Reopen the table for the same phones</source>
        <translation>Avaa pöytä taas samoille puhelimille</translation>
    </message>
</context>
<context>
    <name>PhonesPage</name>
    <message>
        <source>Invite phones</source>
        <translation>Kutsu puhelimia</translation>
    </message>
    <message>
        <source>Stop inviting</source>
        <translation>Lopeta kutsu</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Pöytään</translation>
    </message>
    <message>
        <source>No phones are invited</source>
        <translation>Puhelimia ei ole kutsuttu</translation>
    </message>
    <message>
        <source>A QR code of the link</source>
        <translation>Linkin QR-koodi</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Kopioi linkki</translation>
    </message>
    <message>
        <source>Point a phone’s camera at the code, and choose a seat. There is nothing to install.</source>
        <translation>Osoita koodia puhelimen kameralla ja valitse paikka. Mitään ei tarvitse asentaa.</translation>
    </message>
    <message>
        <source>If no phone arrives</source>
        <translation>Jos yhtään puhelinta ei näy</translation>
    </message>
    <message>
        <source>Put the phone on the same network as this computer. A guest Wi-Fi often keeps its devices apart, so use the ordinary one. If this computer has a firewall, let Yatzy Desktop through on private networks.</source>
        <translation>Yhdistä puhelin samaan verkkoon kuin tietokone. Vierasverkko pitää laitteet usein erillään, joten käytä tavallista verkkoa. Jos tietokoneessa on palomuuri, salli Yatzy Desktop yksityisissä verkoissa.</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>Tietokoneen osoite</translation>
    </message>
    <message>
        <source>Anyone with the link can join, and it is not encrypted: use it on a network that you trust. Mouse and keys still play any seat, and F11 fills a television.</source>
        <translation>Kuka tahansa linkin saanut voi liittyä, eikä yhteys ole salattu: käytä sitä verkossa, johon luotat. Hiirellä ja näppäimillä voi yhä pelata millä tahansa paikalla, ja F11 täyttää television.</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>Back</source>
        <translation>Takaisin</translation>
    </message>
    <message>
        <source>Games, statistics and practice</source>
        <translation>Pelit, tilastot ja harjoittelu</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Pelit</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Tilastot</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Harjoittele</translation>
    </message>
</context>
<context>
    <name>Placings</name>
    <message>
        <source>Forget this game</source>
        <translation>Unohda tämä peli</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Click here to roll.</source>
        <translation>Heitä napsauttamalla tästä.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player {number}</source>
        <translation>Pelaaja {number}</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
</context>
<context>
    <name>PlayerSum</name>
    <message>
        <source>Expected at the start</source>
        <translation>Ennuste alussa</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Tuuri</translation>
    </message>
    <message>
        <source>Points given away</source>
        <translation>Hukatut pisteet</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Tarkkuus</translation>
    </message>
</context>
<context>
    <name>PlayersTab</name>
    <message>
        <source>Player</source>
        <translation>Pelaaja</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Vaihda nimi…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Yhdistä…</translation>
    </message>
    <message>
        <source>Milestones, on any card</source>
        <translation>Virstanpylväät kaikilla pöytäkirjoilla</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Tulokset</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Tarkkuuden kehitys</translation>
    </message>
    <message>
        <source>The games are being analysed.</source>
        <translation>Pelejä analysoidaan.</translation>
    </message>
    <message>
        <source>Accuracy needs a game with its rolls. A score pad has none.</source>
        <translation>Tarkkuus lasketaan pelin heitoista. Pistelehtiössä niitä ei ole.</translation>
    </message>
    <message>
        <source>Mean of each box</source>
        <translation>Ruutujen keskiarvot</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Keskinäiset pelit</translation>
    </message>
    <message>
        <source>Show the races</source>
        <translation>Näytä kisat</translation>
    </message>
    <message>
        <source>No games against anyone under these rules yet.</source>
        <translation>Näillä säännöillä ei ole vielä pelattu ketään vastaan.</translation>
    </message>
    <message>
        <source>Rename the player</source>
        <translation>Vaihda pelaajan nimi</translation>
    </message>
    <message>
        <source>The new name shows in all of this player’s games.</source>
        <translation>Uusi nimi näkyy kaikissa tämän pelaajan peleissä.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Vaihda nimi</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>Merge two players</source>
        <translation>Yhdistä kaksi pelaajaa</translation>
    </message>
    <message>
        <source>All the games of %1 go to the player that you choose. This cannot be undone.</source>
        <translation>Kaikki pelit, jotka %1 on pelannut, siirtyvät valitsemallesi pelaajalle. Tätä ei voi kumota.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Yhdistä</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Valitse pelaaja</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Here is the answer</source>
        <translation>Tässä ratkaisu</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Ei aivan</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Ratkaistu!</translation>
    </message>
    <message>
        <source>Which choice brings the most points in the end?</source>
        <translation>Mikä valinta tuo lopulta eniten pisteitä?</translation>
    </message>
    <message>
        <source>Which choice gives the best chance of winning?</source>
        <translation>Mikä valinta antaa parhaan mahdollisuuden voittaa?</translation>
    </message>
    <message>
        <source>Which choice gives the best chance of reaching {total}?</source>
        <translation>Mikä valinta antaa parhaan mahdollisuuden yltää tulokseen {total}?</translation>
    </message>
    <message>
        <source>These dice were dealt for the drill.</source>
        <translation>Nämä nopat valittiin harjoitusta varten.</translation>
    </message>
    <message>
        <source>Sometimes the tempting choice is the right one, as it is here.</source>
        <translation>Joskus houkutteleva valinta on oikea, kuten tässä.</translation>
    </message>
    <message>
        <source>In the game you chose “{choice}”.</source>
        <translation>Pelissä valintasi oli ”{choice}”.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles left</source>
        <translation>
            <numerusform>%n pulma jäljellä</numerusform>
            <numerusform>%n pulmaa jäljellä</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n or more puzzles left</source>
        <translation>
            <numerusform>Ainakin %n pulma jäljellä</numerusform>
            <numerusform>Ainakin %n pulmaa jäljellä</numerusform>
        </translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Kaikki lajit</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Kaikki</translation>
    </message>
    <message>
        <source>Rival {number}</source>
        <translation>Vastustaja {number}</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>Sinä</translation>
    </message>
    <message>
        <source>Hold a die with which face? Press its number.</source>
        <translation>Minkä silmäluvun noppa lukitaan? Paina sen numeroa.</translation>
    </message>
    <message>
        <source>Forced order: fill the boxes from the top down.</source>
        <translation>Pakkojatsi: täytä ruudut ylhäältä alas.</translation>
    </message>
    <message>
        <source>The card is full. Click a box and clear it.</source>
        <translation>Pöytäkirja on täynnä. Napsauta jotakin ruutua ja tyhjennä se.</translation>
    </message>
    <message>
        <source>Click or type the dice to get advice. Click any box to give it a score.</source>
        <translation>Napsauta tai kirjoita nopat, niin saat neuvon. Napsauta ruutua antaaksesi sille pisteet.</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Harjoittelu</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Pulmat</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Kysy valmentajalta</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>As the system</source>
        <translation>Järjestelmän mukaan</translation>
    </message>
</context>
<context>
    <name>PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Asetukset</translation>
    </message>
    <message>
        <source>Coach and computer players</source>
        <translation>Valmentaja ja tietokonepelaajat</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Valmentaja</translation>
    </message>
    <message>
        <source>Advice marks you as assisted in that game.</source>
        <translation>Jos saat neuvon, tuloksesi merkitään avustetuksi.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Pois</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>Pyydettäessä</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Aina</translation>
    </message>
    <message>
        <source>Advise for points only</source>
        <translation>Neuvo vain pisteiden mukaan</translation>
    </message>
    <message>
        <source>With rivals, the coach otherwise goes by the chance of winning.</source>
        <translation>Muuten valmentaja tavoittelee vastustajia vastaan voittoa.</translation>
    </message>
    <message>
        <source>Speak up before a costly mistake</source>
        <translation>Varoita ennen kallista virhettä</translation>
    </message>
    <message>
        <source>Show each player’s chance of winning</source>
        <translation>Näytä kunkin pelaajan voiton todennäköisyys</translation>
    </message>
    <message>
        <source>An estimate, marked ≈ under each name.</source>
        <translation>Arvio näkyy nimen alla ≈-merkin perässä.</translation>
    </message>
    <message>
        <source>Computer turns</source>
        <translation>Tietokoneen vuorot</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Hidas</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normaali</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Nopea</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Heti</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Pelipöydässä</translation>
    </message>
    <message>
        <source>Show the dice sorted</source>
        <translation>Näytä nopat suuruusjärjestyksessä</translation>
    </message>
    <message>
        <source>Hide the totals until the end</source>
        <translation>Piilota tulokset pelin loppuun asti</translation>
    </message>
    <message>
        <source>Look and language</source>
        <translation>Ulkoasu ja kieli</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Kieli</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Teema</translation>
    </message>
    <message>
        <source>System</source>
        <translation>Järjestelmä</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Vaalea</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Tumma</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Suuri kontrasti</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tekstin koko</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animaatio</translation>
    </message>
    <message>
        <source>Off means no tumbling dice and no confetti.</source>
        <translation>Pois: ei pyöriviä noppia eikä konfettia.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Ääni</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Mykistä</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Äänenvoimakkuus</translation>
    </message>
    <message>
        <source>The game on the table keeps its own rules. If you start a new one, it stays in Games.</source>
        <translation>Pöydällä olevan pelin säännöt eivät muutu. Jos aloitat uuden, vanha peli säilyy Pelit-sivulla.</translation>
    </message>
    <message>
        <source>New game with these rules</source>
        <translation>Uusi peli näillä säännöillä</translation>
    </message>
</context>
<context>
    <name>Preparing</name>
    <message>
        <source>Working out perfect play for these rules. This happens only once.</source>
        <translation>Lasketaan täydellistä peliä näille säännöille. Tämä tehdään vain kerran.</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Print</source>
        <translation>Tulosta</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Sarakkeet</translation>
    </message>
    <message>
        <source>With the players’ names</source>
        <translation>Pelaajien nimet mukaan</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Sarake %1</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Tallenna PDF</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-asiakirjat (*.pdf)</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Paperikoko</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>The American paper size.</extracomment>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Tallenna PDF…</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Game over</source>
        <translation>Peli päättyi</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Kierros {round}/{rounds}</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} pelaa</translation>
    </message>
    <message>
        <source>{name}, enter your dice</source>
        <translation>{name}, syötä noppasi</translation>
    </message>
    <message>
        <source>{name}, roll the dice</source>
        <translation>{name}, heitä nopat</translation>
    </message>
    <message>
        <source>{name}, choose a box</source>
        <translation>{name}, valitse ruutu</translation>
    </message>
    <message numerus="yes">
        <source>{name}, %n saved rolls left</source>
        <translation>
            <numerusform>{name}, %n säästetty heitto jäljellä</numerusform>
            <numerusform>{name}, %n säästettyä heittoa jäljellä</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, one roll left</source>
        <translation>{name}, yksi heitto jäljellä</translation>
    </message>
    <message>
        <source>{name}, two rolls left</source>
        <translation>{name}, kaksi heittoa jäljellä</translation>
    </message>
    <message numerus="yes">
        <source>{name}, %n rolls left</source>
        <translation>
            <numerusform>{name}, %n heitto jäljellä</numerusform>
            <numerusform>{name}, %n heittoa jäljellä</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rolls} + %n saved</source>
        <translation>
            <numerusform>{rolls} + %n säästössä</numerusform>
            <numerusform>{rolls} + %n säästössä</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} scored {points}</source>
        <translation>{name} sai {points}</translation>
    </message>
    <message>
        <source>{name} wins with {points}</source>
        <translation>{name} voitti: {points}</translation>
    </message>
    <message>
        <source>{name} share the win with {points}</source>
        <translation>{name} jakavat voiton: {points}</translation>
    </message>
    <message>
        <source>{name}, move {dice} from {box}</source>
        <translation>{name}, siirrä {dice} ruudusta {box}</translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}.</source>
        <translation>{name}: {points} ruutuun {box}.</translation>
    </message>
    <message>
        <source>{name} gave up {box}.</source>
        <translation>{name} uhrasi ruudun {box}.</translation>
    </message>
    <message>
        <source>Choose another box for these dice.</source>
        <translation>Valitse näille nopille toinen ruutu.</translation>
    </message>
    <message>
        <source>Type or click the dice, or click any box to write, correct or erase its score.</source>
        <translation>Näppäile tai napsauta nopat, tai napsauta ruutua ja kirjoita, korjaa tai pyyhi pisteet.</translation>
    </message>
    <message>
        <source>More dice have been seen since, so this counts as assisted.</source>
        <translation>Uusia noppia on jo nähty, joten peli merkitään avustetuksi.</translation>
    </message>
    <message>
        <source>Give up {box} for zero? Click it or press Enter once more.</source>
        <translation>Merkitäänkö nolla ruutuun {box}? Napsauta sitä tai paina Enteriä vielä kerran.</translation>
    </message>
    <message>
        <source>Click or press Space to skip ahead.</source>
        <translation>Ohita napsauttamalla tai välilyönnillä.</translation>
    </message>
    <message>
        <source>Enter scores {typed} in the marked box.</source>
        <translation>Enter merkitsee valittuun ruutuun {typed}.</translation>
    </message>
    <message>
        <source>Type the rest of the dice, or choose a box to score {typed} there.</source>
        <translation>Näppäile loput nopat, tai valitse ruutu, johon merkitään {typed}.</translation>
    </message>
    <message>
        <source>Choose a box to score {typed} there.</source>
        <translation>Valitse ruutu, johon merkitään {typed}.</translation>
    </message>
    <message>
        <source>In the wrong box? Click any score to move it.</source>
        <translation>Väärä ruutu? Siirrä tulos napsauttamalla sitä.</translation>
    </message>
    <message>
        <source>Every open box shows what these dice would score.</source>
        <translation>Vapaista ruuduista näet, paljonko näillä nopilla saa.</translation>
    </message>
    <message>
        <source>Every die is held. Release one to roll again.</source>
        <translation>Kaikki nopat on lukittu. Vapauta jokin, jos haluat heittää vielä.</translation>
    </message>
    <message>
        <source>These dice are as good as they get. Choose their box.</source>
        <translation>Nopat eivät tästä parane. Valitse ruutu.</translation>
    </message>
    <message>
        <source>This turn’s rolls are used. Choose a box, or spend a saved roll.</source>
        <translation>Vuoron heitot on käytetty. Valitse ruutu tai käytä säästetty heitto.</translation>
    </message>
    <message>
        <source>Hold the dice you like and roll again, or choose a box.</source>
        <translation>Lukitse haluamasi nopat ja heitä uudelleen tai valitse ruutu.</translation>
    </message>
    <message>
        <source>The game is over. R starts the next one.</source>
        <translation>Peli on päättynyt. R aloittaa seuraavan.</translation>
    </message>
    <message>
        <source>{name} is playing. Space skips ahead.</source>
        <translation>{name} pelaa. Välilyönti ohittaa.</translation>
    </message>
    <message>
        <source>This game was finished earlier, and stays finished.</source>
        <translation>Tämä peli on päättynyt aiemmin, eikä sitä avata uudelleen.</translation>
    </message>
    <message>
        <source>This game is played with real dice. Type what you rolled.</source>
        <translation>Tätä peliä pelataan oikeilla nopilla. Näppäile, mitä heitit.</translation>
    </message>
    <message>
        <source>No rolls are left. Choose a box.</source>
        <translation>Heittoja ei ole jäljellä. Valitse ruutu.</translation>
    </message>
    <message>
        <source>Forced order: this turn is for {box}.</source>
        <translation>Pakkojatsi: nyt on vuorossa {box}.</translation>
    </message>
    <message>
        <source>House rule: a zero may go in a lower box only when no other box is legal.</source>
        <translation>Kotisääntö: alaosaan saa merkitä nollan vain, jos mikään muu ruutu ei käy.</translation>
    </message>
    <message>
        <source>Joker: these dice must go in {upper} while it is open.</source>
        <translation>Jokeri: nämä nopat on merkittävä ruutuun {upper}, koska se on vapaana.</translation>
    </message>
    <message>
        <source>Joker: {upper} is filled, so these dice go in a lower box, at its full value.</source>
        <translation>Jokeri: ruutu {upper} on täytetty, joten nämä nopat merkitään alaosaan täysin pistein.</translation>
    </message>
    <message>
        <source>Joker: {upper} and every lower box are filled, so an upper box takes a zero.</source>
        <translation>Jokeri: ruutu {upper} ja koko alaosa on täytetty, joten yläosaan merkitään nolla.</translation>
    </message>
    <message>
        <source>Joker: the lower boxes pay their full value.</source>
        <translation>Jokeri: alaosan ruuduista saa täydet pisteet.</translation>
    </message>
    <message>
        <source>Joker: any open box pays the most that it can.</source>
        <translation>Jokeri: jokaisesta vapaasta ruudusta saa sen enimmäispisteet.</translation>
    </message>
    <message>
        <source>An extra bonus of {points} comes on top.</source>
        <translation>Päälle tulee {points} pisteen lisäbonus.</translation>
    </message>
</context>
<context>
    <name>PuzzlePane</name>
    <message>
        <source>Kind of mistake</source>
        <translation>Virheen laji</translation>
    </message>
    <message>
        <source>Whose mistakes</source>
        <translation>Kenen virheet</translation>
    </message>
    <message>
        <source>Hold these and roll</source>
        <translation>Lukitse nämä ja heitä</translation>
    </message>
    <message>
        <source>Roll all the dice</source>
        <translation>Heitä kaikki</translation>
    </message>
    <message>
        <source>Show me (H)</source>
        <translation>Näytä (H)</translation>
    </message>
    <message>
        <source>Next (N)</source>
        <translation>Seuraava (N)</translation>
    </message>
    <message>
        <source>Skip (N)</source>
        <translation>Ohita (N)</translation>
    </message>
    <message>
        <source>Every puzzle is solved</source>
        <translation>Kaikki pulmat on ratkaistu</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Käydään läpi pelejäsi…</translation>
    </message>
    <message>
        <source>No mistakes of this kind</source>
        <translation>Ei tällaisia virheitä</translation>
    </message>
    <message>
        <source>No puzzles yet</source>
        <translation>Ei vielä pulmia</translation>
    </message>
    <message>
        <source>Finish a game with the program’s dice, and its hardest choices come back here as puzzles.</source>
        <translation>Pelaa peli loppuun ohjelman nopilla, niin sen vaikeimmat valinnat palaavat tänne pulmina.</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Takaisin pöytään</translation>
    </message>
    <message>
        <source>Solve them again</source>
        <translation>Ratkaise uudelleen</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Confirm</source>
        <translation>Vahvista</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>The reply is copied. Send it to {name}.</source>
        <translation>Vastaus on kopioitu. {name} odottaa sitä.</translation>
    </message>
    <message>
        <source>Races won: {score}</source>
        <translation>Kisavoitot: {score}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Kierros {number}</translation>
    </message>
    <message>
        <source>bonus {points}</source>
        <translation>bonus {points}</translation>
    </message>
    <message>
        <source>Held {dice}.</source>
        <translation>Piti {dice}.</translation>
    </message>
    <message>
        <source>Rolled {dice}.</source>
        <translation>Heitti {dice}.</translation>
    </message>
    <message>
        <source>Challenge {code}…</source>
        <translation>Haaste {code}…</translation>
    </message>
    <message>
        <source>A tie, with {points} each</source>
        <translation>Tasapeli, kummallakin {points}</translation>
    </message>
    <message>
        <source>Nobody wins: only a first try without help can</source>
        <translation>Ei voittajaa: vain ensiyritys ilman apua voi voittaa</translation>
    </message>
    <message numerus="yes">
        <source>%n ties</source>
        <translation>
            <numerusform>%n tasapeli</numerusform>
            <numerusform>%n tasapeliä</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you beat {name}’s {points}? Paste this message into Yatzy Desktop and race.</source>
        <translation>{name} sai {points}. Pystytkö parempaan? Liitä tämä viesti Yatzy Desktopiin ja kisaa.</translation>
    </message>
    <message>
        <source>Paste this message into Yatzy Desktop to compare our games.</source>
        <translation>Liitä tämä viesti Yatzy Desktopiin, niin voit verrata pelejämme.</translation>
    </message>
    <message>
        <source>friend</source>
        <translation>kaveri</translation>
    </message>
    <message>
        <source>Your friend’s game is deleted.</source>
        <translation>Kaverisi peli on poistettu.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Kumoa</translation>
    </message>
    <message>
        <source>Only a finished game can be raced.</source>
        <translation>Vain valmista peliä vastaan voi kisata.</translation>
    </message>
    <message>
        <source>Play the same dice as your friends</source>
        <translation>Pelaa samoilla nopilla kuin kaverisi</translation>
    </message>
    <message>
        <source>Can you beat {name}?</source>
        <translation>{name} haastaa sinut!</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vertaa</translation>
    </message>
    <message>
        <source>You have played these dice already.</source>
        <translation>Olet jo pelannut näillä nopilla.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Kisaa</translation>
    </message>
    <message>
        <source>You get the same dice. Your friend’s card fills in beside yours, turn by turn.</source>
        <translation>Saat samat nopat. Kaverisi sarake täyttyy omasi vieressä vuoro kerrallaan.</translation>
    </message>
    <message>
        <source>This is your own message</source>
        <translation>Tämä on oma viestisi</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Katsaus</translation>
    </message>
    <message>
        <source>Send it to a friend, and paste the reply here.</source>
        <translation>Lähetä se kaverille ja liitä vastaus tähän.</translation>
    </message>
    <message>
        <source>The game on the table is kept in Games.</source>
        <translation>Pöydällä oleva peli säilyy Pelit-sivulla.</translation>
    </message>
    <message>
        <source>The card is now among your own cards.</source>
        <translation>Pöytäkirja on nyt omissa pöytäkirjoissasi.</translation>
    </message>
    <message>
        <source>To beat: {total}</source>
        <translation>Voitettava: {total}</translation>
    </message>
    <message>
        <source>A race against {name}</source>
        <translation>Vastassasi on {name}</translation>
    </message>
    <message>
        <source>You are {points} ahead of {name}</source>
        <translation>{name} on {points} jäljessäsi</translation>
    </message>
    <message>
        <source>You are {points} behind {name}</source>
        <translation>{name} on {points} edelläsi</translation>
    </message>
    <message>
        <source>You are level with {name}</source>
        <translation>{name} on kanssasi tasoissa</translation>
    </message>
    <message>
        <source>You had seen these dice in your friend’s turn, so the game is marked as assisted.</source>
        <translation>Olit nähnyt nämä nopat kaverisi vuorolla, joten peli merkitään avustetuksi.</translation>
    </message>
    <message>
        <source>This text has more than {limit} codes. Paste it in smaller parts.</source>
        <translation>Tekstissä on yli {limit} koodia. Liitä se pienemmissä osissa.</translation>
    </message>
    <message>
        <source>More than one friend goes by “{name}”. Who sent this game?</source>
        <translation>Useampi kaveri käyttää nimeä ”{name}”. Kuka lähetti tämän pelin?</translation>
    </message>
    <message>
        <source>You already have a game from “{name}” with these dice. Who sent this one?</source>
        <translation>Sinulla on jo näillä nopilla peli nimellä ”{name}”. Kuka lähetti tämän?</translation>
    </message>
    <message>
        <source>Type a name that tells the two apart, such as one with an initial.</source>
        <translation>Kirjoita nimi, joka erottaa heidät, vaikkapa sukunimen alkukirjaimella.</translation>
    </message>
</context>
<context>
    <name>RaceLine</name>
    <message>
        <source>Each of your friend’s turns shows once you have played it.</source>
        <translation>Kaverisi vuoro näkyy, kun olet itse pelannut sen.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Vuorot</translation>
    </message>
    <message>
        <source>The same dice, turn by turn</source>
        <translation>Samat nopat vuoro vuorolta</translation>
    </message>
</context>
<context>
    <name>RacesTab</name>
    <message>
        <source>No races yet</source>
        <translation>Ei vielä kisoja</translation>
    </message>
    <message>
        <source>Finish a game, choose Share and send the message. Paste your friend’s reply anywhere in this window, and your running score is kept here.</source>
        <translation>Pelaa peli loppuun, valitse Jaa ja lähetä viesti. Liitä kaverisi vastaus mihin tahansa tässä ikkunassa, niin voitot kirjataan tänne.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Kisaa</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vertaa</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <translation>Kopioi vastaus</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Näytä lisää</translation>
    </message>
    <message>
        <source>Open a friend’s file…</source>
        <translation>Avaa kaverin tiedosto…</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Avaa pelitiedosto</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzy-pelit (*.yatzy)</translation>
    </message>
</context>
<context>
    <name>RecentTurns</name>
    <message>
        <source>The last turns</source>
        <translation>Viimeisimmät vuorot</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Left and Right step through the rolls, Up and Down through the mistakes.</source>
        <translation>Vasen ja oikea nuoli selaavat heittoja, ylä- ja alanuoli virheitä.</translation>
    </message>
    <message>
        <source>Back to the summary</source>
        <translation>Takaisin yhteenvetoon</translation>
    </message>
    <message>
        <source>Ask the coach (H)</source>
        <translation>Kysy valmentajalta (H)</translation>
    </message>
    <message>
        <source>Whose rolls</source>
        <translation>Kenen heitot</translation>
    </message>
    <message>
        <source>First roll (Home)</source>
        <translation>Ensimmäinen heitto (Home)</translation>
    </message>
    <message>
        <source>Previous roll (Left)</source>
        <translation>Edellinen heitto (vasen nuoli)</translation>
    </message>
    <message>
        <source>Next roll (Right)</source>
        <translation>Seuraava heitto (oikea nuoli)</translation>
    </message>
    <message>
        <source>End of the game (End)</source>
        <translation>Pelin loppu (End)</translation>
    </message>
    <message>
        <source>Previous mistake (Up)</source>
        <translation>Edellinen virhe (ylänuoli)</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Seuraava virhe</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>assisted</source>
        <translation>avustettu</translation>
    </message>
    <message>
        <source>Play against the computer ({level})</source>
        <translation>Pelaa tietokonetta vastaan ({level})</translation>
    </message>
    <message>
        <source>A rematch can start when this game is over.</source>
        <translation>Revanssin voi aloittaa, kun tämä peli on päättynyt.</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}</source>
        <translation>Sija {place}: {name}, {points}</translation>
    </message>
    <message numerus="yes">
        <source>%n wins and {points} in the match</source>
        <translation>
            <numerusform>ottelussa %n voitto ja {points}</numerusform>
            <numerusform>ottelussa %n voittoa ja {points}</numerusform>
        </translation>
    </message>
    <message>
        <source>{points} in all</source>
        <translation>yhteensä {points}</translation>
    </message>
    <message>
        <source>{name} share the match</source>
        <translation>{name} jakavat ottelun voiton</translation>
    </message>
    <message>
        <source>{name} wins the match on points</source>
        <translation>{name} voittaa ottelun pisteillä</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} voittaa ottelun</translation>
    </message>
    <message>
        <source>{name} leads the match on points</source>
        <translation>{name} johtaa ottelua pisteillä</translation>
    </message>
    <message>
        <source>Game {number} of {length}: {standing}.</source>
        <translation>Peli {number}/{length}: {standing}.</translation>
    </message>
    <message>
        <source>Game {number}: {standing}.</source>
        <translation>Peli {number}: {standing}.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Ei rajaa</translation>
    </message>
    <message>
        <source>Start a new game to begin a match.</source>
        <translation>Aloita uusi peli, niin ottelu voi alkaa.</translation>
    </message>
    <message>
        <source>This game is the last.</source>
        <translation>Tämä peli on viimeinen.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Jatka ottelua</translation>
    </message>
</context>
<context>
    <name>ResultActions</name>
    <message>
        <source>Race a friend</source>
        <translation>Kisaa kaverin kanssa</translation>
    </message>
    <message>
        <source>Whose game to send</source>
        <translation>Kenen peli lähetetään</translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>Kopioi viesti</translation>
    </message>
    <message>
        <source>Copy a code for the dice only</source>
        <translation>Kopioi vain noppien koodi</translation>
    </message>
    <message>
        <source>Show your friends</source>
        <translation>Näytä kavereille</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Kopioi kuva</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>Tallenna kuva…</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Kopioi tekstinä</translation>
    </message>
    <message>
        <source>Save the game file…</source>
        <translation>Tallenna pelitiedosto…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Tulosta…</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Tallenna kuva</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-kuvat (*.png)</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Wins</source>
        <translation>Voitot</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Yhteensä</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <translation>Kopioi vastaus</translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>Kopioi viesti</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Pelaa uudelleen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanssi</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Uusi ottelu</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Seuraava peli</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Päätä ottelu</translation>
    </message>
    <message>
        <source>Share the match</source>
        <translation>Jaa ottelu</translation>
    </message>
    <message>
        <source>Try the daily challenge</source>
        <translation>Kokeile päivän haastetta</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Katsaus</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Vertaa</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Jaa</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Ottelu…</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Expected final total</source>
        <translation>Tulosennuste</translation>
    </message>
    <message>
        <source>played</source>
        <translation>pelattu</translation>
    </message>
    <message>
        <source>The only choice</source>
        <translation>Ainoa vaihtoehto</translation>
    </message>
    <message>
        <source>As good as the best choice</source>
        <translation>Yhtä hyvä kuin paras valinta</translation>
    </message>
    <message>
        <source>Right for the goal, at a cost of {points}</source>
        <translation>Oikein tavoitteen kannalta, hintana {points}</translation>
    </message>
    <message>
        <source>Another choice was worth {points} more</source>
        <translation>Toisen valinnan etu oli {points}</translation>
    </message>
    <message>
        <source>Another choice gave {chance} more chance of winning</source>
        <translation>Toinen valinta antoi {chance} paremman mahdollisuuden voittoon</translation>
    </message>
    <message>
        <source>Another choice gave {chance} more chance of the goal</source>
        <translation>Toinen valinta antoi {chance} paremman mahdollisuuden tavoitteeseen</translation>
    </message>
    <message>
        <source>The best choice</source>
        <translation>Paras valinta</translation>
    </message>
    <message>
        <source>Expected total, round by round</source>
        <translation>Tulosennuste kierroksittain</translation>
    </message>
    <message>
        <source>Chance of winning, turn by turn</source>
        <translation>Voiton todennäköisyys vuoroittain</translation>
    </message>
    <message>
        <source>Chance of {total}, turn by turn</source>
        <translation>Tuloksen {total} todennäköisyys vuoroittain</translation>
    </message>
    <message>
        <source>Round {round} swung it most: {played}. The chance for {name} went from {before} to {after}.</source>
        <translation>Kierros {round} käänsi peliä eniten: {played}. Pelaajan {name} mahdollisuus oli sitä ennen {before} ja sen jälkeen {after}.</translation>
    </message>
    <message>
        <source>{name} left the game</source>
        <translation>{name} poistui pelistä</translation>
    </message>
    <message>
        <source>{name} came back</source>
        <translation>{name} palasi peliin</translation>
    </message>
    <message>
        <source>{name} joined the game</source>
        <translation>{name} liittyi peliin</translation>
    </message>
    <message>
        <source>{name} against {other}</source>
        <translation>{name} vastaan {other}</translation>
    </message>
    <message>
        <source>By each player’s goal</source>
        <translation>Kunkin tavoitteen kannalta</translation>
    </message>
    <message>
        <source>By the chance of winning</source>
        <translation>Voiton kannalta</translation>
    </message>
    <message>
        <source>By the chance of {total}</source>
        <translation>Tuloksen {total} kannalta</translation>
    </message>
    <message>
        <source>This game is no longer in Games.</source>
        <translation>Tätä peliä ei enää ole Pelit-sivulla.</translation>
    </message>
    <message>
        <source>A score pad keeps the scores but not the rolls, so there is nothing to review.</source>
        <translation>Pistelehtiöön tallentuvat pisteet mutta eivät heitot, joten katsausta ei voi tehdä.</translation>
    </message>
    <message>
        <source>This game is not over yet. Play it to the end, and its review will be here.</source>
        <translation>Peli on vielä kesken. Pelaa se loppuun, niin näet katsauksen täällä.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Kaikki</translation>
    </message>
    <message>
        <source>A lucky roll: it raised the expected total by {change}, to {total}.</source>
        <translation>Onnekas heitto: tulosennuste nousi {change} pistettä ja on nyt {total}.</translation>
    </message>
    <message>
        <source>An unlucky roll: it lowered the expected total by {change}, to {total}.</source>
        <translation>Epäonninen heitto: tulosennuste laski {change} pistettä ja on nyt {total}.</translation>
    </message>
    <message>
        <source>An average roll: the expected total stayed at {total}.</source>
        <translation>Tavallinen heitto: tulosennuste on yhä {total}.</translation>
    </message>
    <message>
        <source>The dice were kinder than usual.</source>
        <translation>Nopat suosivat tavallista enemmän.</translation>
    </message>
    <message>
        <source>The dice were meaner than usual.</source>
        <translation>Nopat olivat tavallista nihkeämmät.</translation>
    </message>
    <message>
        <source>Good and bad rolls evened out.</source>
        <translation>Hyvät ja huonot heitot menivät tasan.</translation>
    </message>
    <message>
        <source>Includes {points} risked on purpose.</source>
        <translation>Näistä {points} oli harkittua riskiä.</translation>
    </message>
    <message>
        <source>Every choice was the best one.</source>
        <translation>Jokainen valinta oli paras mahdollinen.</translation>
    </message>
    <message>
        <source>What better choices would have added.</source>
        <translation>Paremmilla valinnoilla nämä olisi saatu.</translation>
    </message>
    <message>
        <source>{name}: expected {start}, luck {luck}, given away {given}, total {total}. Accuracy {accuracy}.</source>
        <translation>{name}: ennuste {start}, tuuri {luck}, hukattu {given}, tulos {total}. Tarkkuus {accuracy}.</translation>
    </message>
    <message>
        <source>{name} left the game: luck {luck}, given away {given}. Accuracy {accuracy}.</source>
        <translation>{name} poistui pelistä: tuuri {luck}, hukattu {given}. Tarkkuus {accuracy}.</translation>
    </message>
    <message>
        <source>What a perfect player gets on average.</source>
        <translation>Täydellisen pelaajan keskimääräinen tulos.</translation>
    </message>
    <message>
        <source>About what a perfect player gets. On this card the figures are estimates.</source>
        <translation>Suunnilleen täydellisen pelaajan tulos. Näillä säännöillä luvut ovat arvioita.</translation>
    </message>
    <message>
        <source>Final total</source>
        <translation>Lopputulos</translation>
    </message>
    <message>
        <source>Left before the end</source>
        <translation>Poistui ennen loppua</translation>
    </message>
    <message>
        <source>{right} of {all} choices were the best.</source>
        <translation>Parhaita valintoja: {right}/{all}.</translation>
    </message>
    <message>
        <source>Round {round}, roll {roll}</source>
        <translation>Kierros {round}, heitto {roll}</translation>
    </message>
    <message>
        <source>Round {round}, roll {roll}, by the computer</source>
        <translation>Kierros {round}, heitto {roll}, tietokone</translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}</source>
        <translation>{name} sai {points}&#xa0;p ruutuun {box}</translation>
    </message>
    <message>
        <source>{name} gave up {box}</source>
        <translation>{name} uhrasi ruudun {box}</translation>
    </message>
    <message>
        <source>{name} held {dice}</source>
        <translation>{name} lukitsi: {dice}</translation>
    </message>
    <message>
        <source>{name} rolled all the dice again</source>
        <translation>{name} heitti kaikki uudelleen</translation>
    </message>
    <message>
        <source>Played alike, but it was worth more on {name}’s card.</source>
        <translation>Pelattiin samoin, mutta {name} hyötyi siitä enemmän.</translation>
    </message>
    <message>
        <source>Both chose well for their own cards.</source>
        <translation>Kumpikin valitsi oman pöytäkirjansa kannalta hyvin.</translation>
    </message>
    <message>
        <source>Both chose well for what they needed.</source>
        <translation>Kumpikin valitsi oman tavoitteensa kannalta hyvin.</translation>
    </message>
    <message>
        <source>Neither choice was better than the other.</source>
        <translation>Kumpikaan valinta ei ollut toista parempi.</translation>
    </message>
    <message>
        <source>{name} chose better there, but the turn still went to {other}.</source>
        <translation>{name} valitsi siinä paremmin, mutta {other} hyötyi silti vuorosta enemmän.</translation>
    </message>
    <message>
        <source>{name} chose better there.</source>
        <translation>{name} valitsi siinä paremmin.</translation>
    </message>
    <message>
        <source>Roll {roll}: {one}, and {other}.</source>
        <translation>Heitto {roll}: {one}, ja {other}.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Katsaus</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Käydään peliä läpi…</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Ei katsausta</translation>
    </message>
    <message>
        <source>Choose another game</source>
        <translation>Valitse toinen peli</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Jaa</translation>
    </message>
</context>
<context>
    <name>RollButton</name>
    <message>
        <source>Skip ahead</source>
        <translation>Ohita</translation>
    </message>
    <message>
        <source>Roll Dice</source>
        <translation>Heitä nopat</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>Spend a saved roll</source>
        <translation>Käytä säästetty heitto</translation>
    </message>
    <message numerus="yes">
        <source>Roll Dice, %n rolls left</source>
        <translation>
            <numerusform>Heitä nopat, %n heitto jäljellä</numerusform>
            <numerusform>Heitä nopat, %n heittoa jäljellä</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spend a saved roll, %n left</source>
        <translation>
            <numerusform>Käytä säästetty heitto, %n jäljellä</numerusform>
            <numerusform>Käytä säästetty heitto, %n jäljellä</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RollsLeft</name>
    <message>
        <source>One roll fewer left</source>
        <translation>Yksi heitto vähemmän jäljellä</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n heitto jäljellä</numerusform>
            <numerusform>%n heittoa jäljellä</numerusform>
        </translation>
    </message>
    <message>
        <source>One roll more left</source>
        <translation>Yksi heitto enemmän jäljellä</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Bonus from {sum}</source>
        <translation>Bonus, raja {sum}</translation>
    </message>
    <message>
        <source>Chance box</source>
        <translation>Sattuma-ruutu</translation>
    </message>
    <message>
        <source>A box for any dice. Without it, the game is one round shorter.</source>
        <translation>Ruutu, johon käyvät mitkä tahansa nopat. Ilman sitä peli on kierroksen lyhyempi.</translation>
    </message>
    <message>
        <source>Zeros go in the upper section</source>
        <translation>Nollat yläosaan</translation>
    </message>
    <message>
        <source>A lower box takes a zero only when no other box is legal.</source>
        <translation>Alaosaan saa merkitä nollan vain, jos mikään muu ruutu ei käy.</translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation>Pakkojatsi</translation>
    </message>
    <message>
        <source>Boxes are filled from the top down, and the bonus starts at 42.</source>
        <translation>Ruudut täytetään ylhäältä alas, ja bonusraja on 42.</translation>
    </message>
    <message>
        <source>Only matching dice count</source>
        <translation>Vain samat nopat lasketaan</translation>
    </message>
    <message>
        <source>Three and four of a kind score three and four dice, not all five.</source>
        <translation>Kolmeen ja neljään samaan lasketaan vain kolme tai neljä noppaa, ei kaikkia viittä.</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Lisäbonus</translation>
    </message>
    <message>
        <source>Nordic</source>
        <translation>Pohjoismainen</translation>
    </message>
    <message>
        <source>Yatzy: 15 boxes, with pairs, and a bonus of 50.</source>
        <translation>Yatzy: 15 ruutua, parit ja 50 pisteen bonus.</translation>
    </message>
    <message>
        <source>Hasbro</source>
        <translation>Hasbro</translation>
    </message>
    <message>
        <source>Yahtzee: 13 boxes, with jokers, and a bonus of 35.</source>
        <translation>Yahtzee: 13 ruutua, jokerit ja 35 pisteen bonus.</translation>
    </message>
    <message>
        <source>Kniffel</source>
        <translation>Kniffel</translation>
    </message>
    <message>
        <source>The German pad: like Hasbro’s, but a further Kniffel pays 50 and the most in any box.</source>
        <translation>Saksalainen: kuin Hasbro, mutta uusi Kniffel tuo 50 ja minkä tahansa ruudun enimmäispisteet.</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>The ancestor of them all: 12 boxes, straights of 30, and no bonus.</source>
        <translation>Kaikkien kantamuoto: 12 ruutua, 30 pisteen suorat, ei bonusta.</translation>
    </message>
    <message>
        <source>Yacht Dice</source>
        <translation>Yacht Dice</translation>
    </message>
    <message>
        <source>As in video games: 12 boxes, straights of 15 and 30, and a bonus of 35.</source>
        <translation>Kuten videopeleissä: 12 ruutua, 15 ja 30 pisteen suorat ja 35 pisteen bonus.</translation>
    </message>
    <message>
        <source>Maxi Yatzy</source>
        <translation>Maxi Yatzy</translation>
    </message>
    <message>
        <source>Six dice and 20 boxes. Rolls that you do not use are saved for later.</source>
        <translation>Kuusi noppaa ja 20 ruutua. Käyttämättömät heitot säästyvät myöhemmäksi.</translation>
    </message>
    <message>
        <source>Maxi Yatzy, Finnish</source>
        <translation>Maxi Yatzy, suomalainen</translation>
    </message>
    <message>
        <source>Six dice and 20 boxes, with no saved rolls and a bonus of 50 at 75.</source>
        <translation>Kuusi noppaa ja 20 ruutua, ei säästöheittoja, 50 pisteen bonus rajalla 75.</translation>
    </message>
    <message>
        <source>a bonus of {points} at {sum}</source>
        <translation>{points} pisteen bonus rajalla {sum}</translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n ruutu</numerusform>
            <numerusform>%n ruutua</numerusform>
        </translation>
    </message>
    <message>
        <source>six dice</source>
        <translation>kuusi noppaa</translation>
    </message>
    <message>
        <source>saved rolls</source>
        <translation>säästöheitot</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls a turn</source>
        <translation>
            <numerusform>%n heitto vuorossa</numerusform>
            <numerusform>%n heittoa vuorossa</numerusform>
        </translation>
    </message>
    <message>
        <source>no bonus</source>
        <translation>ei bonusta</translation>
    </message>
    <message>
        <source>no Chance box</source>
        <translation>ei Sattumaa</translation>
    </message>
    <message>
        <source>zeros in the upper section</source>
        <translation>nollat yläosaan</translation>
    </message>
    <message>
        <source>forced order</source>
        <translation>pakkojatsi</translation>
    </message>
    <message>
        <source>matching dice only</source>
        <translation>vain samat nopat</translation>
    </message>
    <message>
        <source>no extra bonus</source>
        <translation>ei lisäbonusta</translation>
    </message>
    <message>
        <source>free joker</source>
        <translation>vapaa jokeri</translation>
    </message>
    <message>
        <source>no joker</source>
        <translation>ei jokeria</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Pöytäkirja ja kotisäännöt</translation>
    </message>
    <message>
        <source>More cards, and your own…</source>
        <translation>Lisää pöytäkirjoja ja omat…</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Jokeri</translation>
    </message>
    <message>
        <source>This card has no house rules. To count another way, make a card of your own.</source>
        <translation>Tässä pöytäkirjassa ei ole kotisääntöjä. Jos lasket toisin, tee oma pöytäkirja.</translation>
    </message>
    <message>
        <source>Edit this card…</source>
        <translation>Muokkaa pöytäkirjaa…</translation>
    </message>
    <message>
        <source>Make your own from this card…</source>
        <translation>Tee tästä oma pöytäkirja…</translation>
    </message>
</context>
<context>
    <name>RulesPicker</name>
    <message>
        <source>Rules</source>
        <translation>Säännöt</translation>
    </message>
</context>
<context>
    <name>SandboxPane</name>
    <message>
        <source>Ask the coach</source>
        <translation>Kysy valmentajalta</translation>
    </message>
    <message>
        <source>1 to 6 add a die, and F and a face hold one. The arrow keys choose a box, and Enter gives it a score.</source>
        <translation>Numerot 1–6 lisäävät nopan, ja F ja silmäluku lukitsevat yhden. Nuolinäppäimet valitsevat ruudun ja Enter merkitsee siihen pisteet.</translation>
    </message>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Pöytäkirja ja kotisäännöt</translation>
    </message>
    <message>
        <source>Choose a goal</source>
        <translation>Valitse tavoite</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Lisää vastustaja</translation>
    </message>
    <message>
        <source>Remove the last rival</source>
        <translation>Poista viimeinen vastustaja</translation>
    </message>
    <message>
        <source>Random dice (Space)</source>
        <translation>Arvo nopat (välilyönti)</translation>
    </message>
    <message>
        <source>Start from an empty card</source>
        <translation>Aloita tyhjästä</translation>
    </message>
    <message>
        <source>Hold dice or mark a box to see what it costs.</source>
        <translation>Lukitse noppia tai valitse ruutu, niin näet hinnan.</translation>
    </message>
    <message>
        <source>Mark a box to see what it costs.</source>
        <translation>Valitse ruutu, niin näet sen hinnan.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of winning.</source>
        <translation>Valmentaja tavoittelee voittoa.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of reaching %1.</source>
        <translation>Valmentaja tavoittelee vähintään tulosta %1.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Säännöt</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valmis</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>{reason} Games played now are kept only if you save a copy.</source>
        <translation>{reason} Nyt pelattavat pelit säilyvät vain, jos tallennat niistä kopion.</translation>
    </message>
    <message>
        <source>The game is not being saved. {reason} Play on: saving is retried.</source>
        <translation>Peli ei tallennu. {reason} Jatka vain pelaamista: tallennusta yritetään uudelleen.</translation>
    </message>
    <message>
        <source>The preferences are not being saved. {reason}</source>
        <translation>Asetukset eivät tallennu. {reason}</translation>
    </message>
</context>
<context>
    <name>ScoreBook</name>
    <message numerus="yes">
        <source>%n games were imported from “{file}”.</source>
        <translation>
            <numerusform>%n peli tuotiin tiedostosta ”{file}”.</numerusform>
            <numerusform>%n peliä tuotiin tiedostosta ”{file}”.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n games.</source>
        <translation>
            <numerusform>Tuotiin %n peli.</numerusform>
            <numerusform>Tuotiin %n peliä.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undoing the import…</source>
        <translation>Kumotaan tuontia…</translation>
    </message>
    <message numerus="yes">
        <source>The import is undone: %n games were removed.</source>
        <translation>
            <numerusform>Tuonti on kumottu: %n peli poistettiin.</numerusform>
            <numerusform>Tuonti on kumottu: %n peliä poistettiin.</numerusform>
        </translation>
    </message>
    <message>
        <source>totals only</source>
        <translation>vain loppusummat</translation>
    </message>
    <message>
        <source>here already</source>
        <translation>jo täällä</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Ei päiväystä</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Tuodaan…</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>Rivi {number}</translation>
    </message>
    <message>
        <source>A list of results</source>
        <translation>Tulosluettelo</translation>
    </message>
    <message>
        <source>Paper cards</source>
        <translation>Paperipöytäkirjat</translation>
    </message>
    <message>
        <source>A row for each box</source>
        <translation>Rivi joka ruudulle</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Päivä</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Pelin nro</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Nimet</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>Pelaaja</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Yhteensä</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Lisäbonus</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Pöytäkirja</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Ruudut</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Pisteet</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Tulokset</translation>
    </message>
    <message>
        <source>Begins a game</source>
        <translation>Aloittaa pelin</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Otsikot</translation>
    </message>
    <message>
        <source>A sum</source>
        <translation>Summa</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Ei käytetä</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Tiedot</translation>
    </message>
    <message>
        <source>“{name}” is someone who has played here:</source>
        <translation>”{name}” on pelannut täällä:</translation>
    </message>
    <message>
        <source>“{name}” is someone new:</source>
        <translation>”{name}” on uusi pelaaja:</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Kyllä</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Ei</translation>
    </message>
    <message>
        <source>Leave those games out</source>
        <translation>Jätä ne pelit pois</translation>
    </message>
    <message>
        <source>Import them without a date</source>
        <translation>Tuo ne ilman päivämäärää</translation>
    </message>
    <message>
        <source>The total that is written</source>
        <translation>Kirjattu loppusumma</translation>
    </message>
    <message>
        <source>The sum of the boxes</source>
        <translation>Ruutujen summa</translation>
    </message>
    <message>
        <source>An empty box is 0</source>
        <translation>Tyhjä ruutu on 0</translation>
    </message>
    <message>
        <source>Those games were not finished</source>
        <translation>Ne pelit jäivät kesken</translation>
    </message>
    <message>
        <source>Column {letter}</source>
        <translation>Sarake {letter}</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Tiedosto</translation>
    </message>
    <message numerus="yes">
        <source>%n new games were found.</source>
        <translation>
            <numerusform>Löytyi %n uusi peli.</numerusform>
            <numerusform>Löytyi %n uutta peliä.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no new game to add.</source>
        <translation>Uusia pelejä ei ole lisättävänä.</translation>
    </message>
    <message numerus="yes">
        <source>%n games are here already.</source>
        <translation>
            <numerusform>%n peli on jo täällä.</numerusform>
            <numerusform>%n peliä on jo täällä.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Something is left out in %n places.</source>
        <translation>
            <numerusform>Jotain ohitetaan %n kohdassa.</numerusform>
            <numerusform>Jotain ohitetaan %n kohdassa.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n questions need an answer first.</source>
        <translation>
            <numerusform>Vastaa ensin %n kysymykseen.</numerusform>
            <numerusform>Vastaa ensin %n kysymykseen.</numerusform>
        </translation>
    </message>
    <message>
        <source>Card: {names}.</source>
        <translation>Pöytäkirja: {names}.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>A column for each player</source>
        <translation>Sarake joka pelaajalle</translation>
    </message>
    <message>
        <source>A row for each player</source>
        <translation>Rivi joka pelaajalle</translation>
    </message>
    <message>
        <source>Names down the side</source>
        <translation>Nimet reunassa allekkain</translation>
    </message>
    <message>
        <source>The paper card, one or several to a sheet</source>
        <translation>Paperipöytäkirja, yksi tai useampi taulukossa</translation>
    </message>
</context>
<context>
    <name>ScoreButtons</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n piste</numerusform>
            <numerusform>%n pistettä</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreQuestion</name>
    <message>
        <source>What if I put the dice here?</source>
        <translation>Entä jos merkitsen nopat tähän?</translation>
    </message>
    <message>
        <source>Clear the box</source>
        <translation>Tyhjennä ruutu</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
</context>
<context>
    <name>ScoreRow</name>
    <message>
        <source>Review</source>
        <translation>Katsaus</translation>
    </message>
</context>
<context>
    <name>Scorecard</name>
    <message>
        <source>Scorecard</source>
        <translation>Pöytäkirja</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Vierityspalkki</translation>
    </message>
</context>
<context>
    <name>SeatEditor</name>
    <message>
        <source>Name of player %1</source>
        <translation>Pelaajan %1 nimi</translation>
    </message>
    <message>
        <source>Player %1 is</source>
        <translation>Pelaaja %1 on</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Siirrä ylemmäs</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Poista</translation>
    </message>
</context>
<context>
    <name>SeatHead</name>
    <message>
        <source>Has a phone</source>
        <translation>Pelaa puhelimella</translation>
    </message>
</context>
<context>
    <name>SeatQuestion</name>
    <message>
        <source>Name</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>The name changes in all of this player’s games.</source>
        <translation>Nimi vaihtuu kaikissa pelaajan peleissä.</translation>
    </message>
    <message>
        <source>%1 has played here before. If that is who is playing, this game becomes theirs, and no other game changes. If not, choose another name.</source>
        <translation>%1 on pelannut täällä ennenkin. Jos pelaaja on sama, tämä peli siirtyy hänelle eikä mikään muu peli muutu. Valitse muuten toinen nimi.</translation>
    </message>
    <message>
        <source>Yes, %1 is playing</source>
        <translation>Kyllä, %1 pelaa</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Vihjeet</translation>
    </message>
    <message>
        <source>Bulbs show the best move. This player’s games count as assisted.</source>
        <translation>Lamput näyttävät parhaan siirron. Pelaajan pelit merkitään avustetuiksi.</translation>
    </message>
    <message>
        <source>Let the computer take over</source>
        <translation>Anna tietokoneen jatkaa</translation>
    </message>
    <message>
        <source>The computer’s level</source>
        <translation>Tietokoneen taso</translation>
    </message>
    <message>
        <source>Take the seat back</source>
        <translation>Ota paikka takaisin</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Poistu pelistä</translation>
    </message>
    <message>
        <source>Come back and catch up</source>
        <translation>Palaa ja pelaa muut kiinni</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valmis</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>A player needs a name.</source>
        <translation>Pelaaja tarvitsee nimen.</translation>
    </message>
    <message>
        <source>{name} is already at the table.</source>
        <translation>{name} on jo pöydässä.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pelaajat</translation>
    </message>
    <message numerus="yes">
        <source>The table is full: %n players</source>
        <translation>
            <numerusform>Pöytä on täynnä: %n pelaaja</numerusform>
            <numerusform>Pöytä on täynnä: %n pelaajaa</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Lisää pelaaja</translation>
    </message>
    <message>
        <source>Roll for who starts</source>
        <translation>Heitä aloittajasta</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Lisää %1</translation>
    </message>
    <message>
        <source>We roll real dice</source>
        <translation>Heitämme oikeita noppia</translation>
    </message>
    <message>
        <source>The program is your score pad: it keeps the card and does the sums.</source>
        <translation>Ohjelma on pistelehtiösi: se pitää pöytäkirjaa ja laskee summat.</translation>
    </message>
</context>
<context>
    <name>SenderPage</name>
    <message>
        <source>Who is this?</source>
        <translation>Kuka tämä on?</translation>
    </message>
    <message>
        <source>Only a friend’s first game with some dice counts in a race.</source>
        <translation>Kisassa lasketaan vain kaverin ensimmäinen peli samoilla nopilla.</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Joku muu</translation>
    </message>
    <message>
        <source>What to call them</source>
        <translation>Nimi</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Lisää</translation>
    </message>
    <message>
        <source>Leave this game out</source>
        <translation>Ohita tämä peli</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>left the game</source>
        <translation>poistui pelistä</translation>
    </message>
    <message>
        <source>replayed</source>
        <translation>pelattu uudelleen</translation>
    </message>
    <message>
        <source>A blank score sheet</source>
        <translation>Tyhjä pöytäkirja</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>Kuva kopioitiin.</translation>
    </message>
    <message>
        <source>The message is copied. Paste it in a chat with your friends.</source>
        <translation>Viesti on kopioitu. Liitä se keskusteluun kavereidesi kanssa.</translation>
    </message>
    <message>
        <source>The text is copied.</source>
        <translation>Teksti kopioitiin.</translation>
    </message>
    <message>
        <source>Print from your PDF viewer. If none opens, save as PDF instead.</source>
        <translation>Tulosta PDF-lukuohjelmasta. Jos se ei avaudu, tallenna PDF-tiedostona.</translation>
    </message>
    <message>
        <source>No PDF viewer could be opened. The PDF is at “{path}”.</source>
        <translation>PDF-lukuohjelmaa ei voitu avata. PDF on tallennettu nimellä ”{path}”.</translation>
    </message>
    <message>
        <source>Yatzy match</source>
        <translation>Yatzy-ottelu</translation>
    </message>
    <message>
        <source>Yatzy score sheet, {card}</source>
        <translation>Yatzy-pöytäkirja, {card}</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Koodi kopioitiin.</translation>
    </message>
    <message>
        <source>A game with real dice has no code.</source>
        <translation>Oikeilla nopilla pelatulla pelillä ei ole koodia.</translation>
    </message>
    <message>
        <source>The code comes when the game is over, since it gives away the dice.</source>
        <translation>Saat koodin vasta pelin päätyttyä, koska se paljastaa nopat.</translation>
    </message>
    <message>
        <source>No code gives the dice of this game.</source>
        <translation>Mikään koodi ei anna tämän pelin noppia.</translation>
    </message>
    <message>
        <source>The message holds every move. A friend who pastes it gets the same dice, and races the card.</source>
        <translation>Viestissä on jokainen siirto. Sen liittävä kaveri saa samat nopat ja kisaa tätä peliä vastaan.</translation>
    </message>
    <message>
        <source>To be known as someone other than “{name}”, first click that name at the table.</source>
        <translation>Jos haluat muun nimen kuin ”{name}”, napsauta ensin nimeä pöydässä.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Päivä</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Jokeri</translation>
    </message>
    <message>
        <source>Play the dice that {name} had:</source>
        <translation>Pelaa samoilla nopilla kuin {name}:</translation>
    </message>
    <message>
        <source>Play the same dice:</source>
        <translation>Pelaa samoilla nopilla:</translation>
    </message>
    <message>
        <source>Games 1 to {number}</source>
        <translation>Pelit 1–{number}</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Peli {number}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Voitot</translation>
    </message>
    <message numerus="yes">
        <source>%n wins</source>
        <translation>
            <numerusform>%n voitto</numerusform>
            <numerusform>%n voittoa</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} leads the match</source>
        <translation>{name} johtaa ottelua</translation>
    </message>
    <message>
        <source>{name} share the lead</source>
        <translation>{name} jakavat johdon</translation>
    </message>
    <message numerus="yes">
        <source>Match of %n games</source>
        <translation>
            <numerusform>%n pelin ottelu</numerusform>
            <numerusform>%n pelin ottelu</numerusform>
        </translation>
    </message>
    <message>
        <source>That game is no longer in the library.</source>
        <translation>Peliä ei enää ole pelikirjastossa.</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>This game</source>
        <translation>Tämä peli</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>Ottelu</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Tyhjät pöytäkirjat</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Jaa</translation>
    </message>
</context>
<context>
    <name>SheetGrid</name>
    <message>
        <source>Arrow keys move. Enter says what the column is, and Shift+Enter what the row is.</source>
        <translation>Liiku nuolinäppäimillä. Enter kertoo, mikä sarake on, ja Vaihto+Enter, mikä rivi on.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Ohitettu</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n peli</numerusform>
            <numerusform>%n peliä</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean {mean}</source>
        <translation>Keskiarvo {mean}</translation>
    </message>
    <message>
        <source>Perfect play {mean}</source>
        <translation>Täydellinen peli {mean}</translation>
    </message>
    <message>
        <source>Perfect play about {mean}</source>
        <translation>Täydellinen peli noin {mean}</translation>
    </message>
    <message>
        <source>{low}–{high} points: {games}</source>
        <translation>{low}–{high} pistettä: {games}</translation>
    </message>
    <message>
        <source>The best total, {total}, is better than {share} of perfect games.</source>
        <translation>Paras tulos, {total}, on parempi kuin {share} täydellisesti pelatuista peleistä.</translation>
    </message>
    <message>
        <source>The best total, {total}, is better than about {share} of perfect games.</source>
        <translation>Paras tulos, {total}, on parempi kuin noin {share} täydellisesti pelatuista peleistä.</translation>
    </message>
    <message>
        <source>Mean accuracy {accuracy}. Per game: luck {luck}, given away {given}.</source>
        <translation>Tarkkuus keskimäärin {accuracy}. Peliä kohden: tuuri {luck}, hukattu {given}.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>Tänään</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Tässä kuussa</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>Tänä vuonna</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Kaikki</translation>
    </message>
    <message>
        <source>{name}. Games: {games}. Wins: {wins}. Mean: {mean}. Best: {best}.</source>
        <translation>{name}. Pelit: {games}. Voitot: {wins}. Keskiarvo: {mean}. Paras: {best}.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Kirjoita ensin nimi.</translation>
    </message>
    <message>
        <source>{card}, version {number}</source>
        <translation>{card}, versio {number}</translation>
    </message>
    <message>
        <source>{name} (friend)</source>
        <translation>{name} (kaveri)</translation>
    </message>
    <message>
        <source>perfect play {figure}</source>
        <translation>täydellinen peli {figure}</translation>
    </message>
    <message>
        <source>perfect play about {figure}</source>
        <translation>täydellinen peli noin {figure}</translation>
    </message>
    <message numerus="yes">
        <source>%n played alone</source>
        <translation>
            <numerusform>%n yksinpeli</numerusform>
            <numerusform>%n yksinpeliä</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of {games}</source>
        <translation>{share} ({games} pelistä)</translation>
    </message>
    <message numerus="yes">
        <source>in %n games</source>
        <translation>
            <numerusform>%n pelissä</numerusform>
            <numerusform>%n pelissä</numerusform>
        </translation>
    </message>
    <message>
        <source>lowest {total}</source>
        <translation>huonoin {total}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Pelit</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Voitot</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Keskiarvo</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Paras</translation>
    </message>
    <message>
        <source>Bonus rate</source>
        <translation>Bonusten osuus</translation>
    </message>
    <message>
        <source>{box} rate</source>
        <translation>{box}-osuus</translation>
    </message>
    <message>
        <source>{box}: {mean}, perfect play {perfect}</source>
        <translation>{box}: {mean}, täydellinen peli {perfect}</translation>
    </message>
    <message>
        <source>Won {wins}, tied {ties}, lost {losses}. Mean margin {margin}.</source>
        <translation>Voittoja {wins}, tasapelejä {ties}, tappioita {losses}. Piste-ero keskimäärin {margin}.</translation>
    </message>
    <message>
        <source>{name}, in races</source>
        <translation>{name}, kisoissa</translation>
    </message>
    <message>
        <source>Shrinking, from {before} to {lately}</source>
        <translation>Vähenee: ennen {before}, nyt {lately}</translation>
    </message>
    <message>
        <source>Growing, from {before} to {lately}</source>
        <translation>Kasvaa: ennen {before}, nyt {lately}</translation>
    </message>
    <message>
        <source>{points} points a game</source>
        <translation>{points} pistettä pelissä</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Tilastot</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Ei vielä loppuun pelattuja pelejä</translation>
    </message>
    <message>
        <source>Finish a game, and its scores appear here. You can also import an old score book or restore a backup, below.</source>
        <translation>Kun pelaat pelin loppuun, tulokset näkyvät tässä. Alla voit myös tuoda vanhan tuloskirjan tai palauttaa varmuuskopion.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pelaajat</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Kaikki</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Ennätykset</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Nopat</translation>
    </message>
    <message numerus="yes">
        <source>Analysing %n games…</source>
        <translation>
            <numerusform>Analysoidaan %n peliä…</numerusform>
            <numerusform>Analysoidaan %n peliä…</numerusform>
        </translation>
    </message>
    <message>
        <source>Import a score book…</source>
        <translation>Tuo tuloskirja…</translation>
    </message>
    <message>
        <source>Export to CSV…</source>
        <translation>Vie CSV…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Varmuuskopioi…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Palauta…</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>It ended level.</source>
        <translation>Peli päättyi tasan.</translation>
    </message>
    <message>
        <source>{name} was ahead after every round.</source>
        <translation>{name} johti jokaisen kierroksen jälkeen.</translation>
    </message>
    <message>
        <source>{name} took the lead in the very last round.</source>
        <translation>{name} nousi johtoon aivan viimeisellä kierroksella.</translation>
    </message>
    <message>
        <source>{name} took the lead for good in round {round}.</source>
        <translation>{name} nousi lopullisesti johtoon kierroksella {round}.</translation>
    </message>
    <message>
        <source>The lead changed hands {number} times.</source>
        <translation>Johto vaihtui {number} kertaa.</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Review</source>
        <translation>Katsaus</translation>
    </message>
    <message>
        <source>Rings mark mistakes. Click a line to see that roll on the table.</source>
        <translation>Renkaat ovat virheitä. Napsauta viivaa, niin näet heiton pöydällä.</translation>
    </message>
    <message>
        <source>Judge the choices by</source>
        <translation>Arvioinnin peruste</translation>
    </message>
    <message>
        <source>By points</source>
        <translation>Pisteiden kannalta</translation>
    </message>
    <message>
        <source>Where there was most to gain</source>
        <translation>Missä oli eniten voitettavaa</translation>
    </message>
    <message>
        <source>Not a single mistake</source>
        <translation>Ei ainuttakaan virhettä</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Jaa</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Harjoittele</translation>
    </message>
    <message>
        <source>Roll by roll</source>
        <translation>Heitto heitolta</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Roll the dice first.</source>
        <translation>Heitä ensin nopat.</translation>
    </message>
    <message>
        <source>The score stays where it is.</source>
        <translation>Tulos jää paikalleen.</translation>
    </message>
    <message>
        <source>Choose a box with Up and Down first.</source>
        <translation>Valitse ensin ruutu ylä- ja alanuolella.</translation>
    </message>
    <message>
        <source>No box has been filled yet.</source>
        <translation>Yhtään ruutua ei ole vielä täytetty.</translation>
    </message>
    <message>
        <source>A score cannot be erased. To move it, click it or press C.</source>
        <translation>Tulosta ei voi pyyhkiä. Siirrä se napsauttamalla sitä tai painamalla C.</translation>
    </message>
    <message>
        <source>Go to a score with the arrow keys first.</source>
        <translation>Siirry ensin tuloksen kohdalle nuolinäppäimillä.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>Vuorossa on {name}.</translation>
    </message>
    <message>
        <source>A computer’s scores stay where they are.</source>
        <translation>Tietokoneen tuloksia ei siirretä.</translation>
    </message>
    <message>
        <source>No other box on this card may take those dice.</source>
        <translation>Nuo nopat eivät käy mihinkään muuhun tämän sarakkeen ruutuun.</translation>
    </message>
    <message>
        <source>The keys 1 to {last} hold the dice.</source>
        <translation>Näppäimet 1–{last} lukitsevat nopat.</translation>
    </message>
    <message>
        <source>No die shows {face}.</source>
        <translation>Missään nopassa ei ole silmälukua {face}.</translation>
    </message>
    <message>
        <source>Undone: {deed}</source>
        <translation>Kumottu: {deed}</translation>
    </message>
    <message>
        <source>A roll cannot be taken back. To move a score, click it or press C.</source>
        <translation>Heittoa ei voi kumota. Siirrä tulos napsauttamalla sitä tai painamalla C.</translation>
    </message>
    <message>
        <source>A roll cannot be taken back.</source>
        <translation>Heittoa ei voi kumota.</translation>
    </message>
    <message>
        <source>There is nothing to undo yet.</source>
        <translation>Kumottavaa ei vielä ole.</translation>
    </message>
    <message>
        <source>Done again: {deed}</source>
        <translation>Tehty uudelleen: {deed}</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Uudelleen tehtävää ei ole.</translation>
    </message>
    <message>
        <source>Choose another box for these dice, or cancel.</source>
        <translation>Valitse näille nopille toinen ruutu tai peruuta.</translation>
    </message>
    <message>
        <source>Hold all the dice with which face? Press its number.</source>
        <translation>Minkä silmäluvun nopat lukitaan? Paina sen numeroa.</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Table</source>
        <translation>Pelipöytä</translation>
    </message>
    <message>
        <source>Space rolls, 1 to %1 hold, Up and Down choose a box, and Enter fills it. Left and Right go to any card. F and a face hold all those dice. D reads the dice, S the standings, K a card and L the last turns.</source>
        <translation>Välilyönti heittää, numerot 1–%1 lukitsevat, ylä- ja alanuoli valitsevat ruudun ja Enter täyttää sen. Vasen ja oikea nuoli vaihtavat saraketta. F ja silmäluku lukitsevat kaikki sellaiset nopat. D lukee nopat, S tilanteen, K sarakkeen ja L viimeisimmät vuorot.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Lisää pelaaja</translation>
    </message>
</context>
<context>
    <name>TokenButton</name>
    <message>
        <source>Colour and token</source>
        <translation>Väri ja pelinappula</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Valmis</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Main toolbar</source>
        <translation>Päätyökalurivi</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Valikko</translation>
    </message>
</context>
<context>
    <name>TurnPairs</name>
    <message>
        <source>played alike</source>
        <translation>pelattu samoin</translation>
    </message>
</context>
<context>
    <name>TurnsDialog</name>
    <message>
        <source>Close</source>
        <translation>Sulje</translation>
    </message>
</context>
<context>
    <name>UnsavedQuestion</name>
    <message>
        <source>Close without saving?</source>
        <translation>Suljetaanko tallentamatta?</translation>
    </message>
    <message numerus="yes">
        <source>%n games have moves that would be lost.</source>
        <translation>
            <numerusform>%n pelin siirtoja menetettäisiin.</numerusform>
            <numerusform>%n pelin siirtoja menetettäisiin.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Peruuta</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Sulje silti</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Tallenna kopio…</translation>
    </message>
</context>
<context>
    <name>VerdictPanel</name>
    <message>
        <source>Advice</source>
        <translation>Neuvot</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Who is playing?</source>
        <translation>Kuka pelaa?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Nimesi</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Pelaa konetta vastaan</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Pelaa kavereiden kanssa</translation>
    </message>
    <message>
        <source>Use real dice</source>
        <translation>Oikeat nopat</translation>
    </message>
</context>
</TS>
