<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi_FI" sourcelanguage="en">
<context>
    <name></name>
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
        <source>A game has one to six players, not {count}.</source>
        <translation>Pelaajia voi olla 1–6, ei {count}.</translation>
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
        <source>Dice are five faces from 1 to 6, not {dice}.</source>
        <translation>Noppien on oltava viisi silmälukua väliltä 1–6, ei {dice}.</translation>
    </message>
    <message>
        <source>Held dice are positions from 0 to 4, not {held}.</source>
        <translation>Lukitut nopat ilmoitetaan paikkoina 0–4, ei {held}.</translation>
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
        <source>All five dice are held, so there is nothing to roll.</source>
        <translation>Kaikki viisi noppaa on lukittu, joten heitettävää ei ole.</translation>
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
        <source>Held dice are up to five faces from 1 to 6, not {faces}.</source>
        <translation>Lukittuina voi olla enintään viisi silmälukua väliltä 1–6, ei {faces}.</translation>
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
        <source>A move is either a roll of five dice or a score in one box.</source>
        <translation>Siirto on joko viiden nopan heitto tai merkintä yhteen ruutuun.</translation>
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
        <source>“{path}” is damaged, and what could be read of it is in use. {reason}</source>
        <translation>Tiedosto ”{path}” on vioittunut, ja käytössä on se osa, joka saatiin luettua. {reason}</translation>
    </message>
    <message>
        <source>The library “{path}” is damaged.</source>
        <translation>Pelikirjasto ”{path}” on vioittunut.</translation>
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
        <source>The backup “{path}” is damaged. Nothing was changed.</source>
        <translation>Varmuuskopio ”{path}” on vioittunut. Mitään ei muutettu.</translation>
    </message>
    <message>
        <source>There is no challenge code in this text. A code starts with “YATZY-”.</source>
        <translation>Tekstissä ei ole haastekoodia. Koodin alussa on ”YATZY-”.</translation>
    </message>
    <message>
        <source>This code is mistyped or incomplete. Check all five groups of four characters.</source>
        <translation>Koodissa on virhe, tai siitä puuttuu osa. Tarkista kaikki viisi neljän merkin ryhmää.</translation>
    </message>
    <message>
        <source>This code needs a newer version of Yatzy Desktop.</source>
        <translation>Tämä koodi vaatii uudemman version Yatzy Desktopista.</translation>
    </message>
    <message>
        <source>The seed {seed} does not fit in a challenge code.</source>
        <translation>Siemenluku {seed} ei mahdu haastekoodiin.</translation>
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
        <source>The dice game for one to six players. It never connects to a network.</source>
        <translation>Noppapeli 1–6 pelaajalle. Se ei koskaan ota yhteyttä verkkoon.</translation>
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
        <source>Yahtzee is a trademark of Hasbro. The names Hasbro and Yahtzee are used only to describe a scorecard and its box. Yatzy Desktop is not affiliated with Hasbro, nor endorsed by it.</source>
        <translation>Yahtzee on Hasbron tavaramerkki. Nimiä Hasbro ja Yahtzee käytetään vain kuvaamaan pöytäkirjaa ja sen ruutua. Yatzy Desktop ei ole sidoksissa Hasbroon eikä sen hyväksymä.</translation>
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
        <source>Outside the table</source>
        <translation>Listan ulkopuolella</translation>
    </message>
    <message>
        <source>These count in the statistics, but set no record.</source>
        <translation>Nämä lasketaan tilastoihin, mutta ne eivät kelpaa ennätyksiksi.</translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>Yahtzee</source>
        <translation>Yahtzee</translation>
    </message>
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
</context>
<context>
    <name>BoxHelp</name>
    <message>
        <source>An upper sum of {threshold} or more earns {points} points. Par is {count} dice of each face: the small figure beside the sum shows how far ahead of it or behind it you are.</source>
        <translation>Saat {points} pistettä, jos yläosan summa on vähintään {threshold}. Bonustahti on {count} noppaa kutakin silmälukua: välisumman vieressä oleva pieni luku kertoo, paljonko olet edellä tai jäljessä.</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>{points} points each time you score five alike, in any box, while your Yahtzee box holds 50.</source>
        <translation>Saat {points} pistettä aina, kun merkitset viisi samaa mihin tahansa ruutuun ja Yahtzee-ruudussasi on 50.</translation>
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
        <source>Two alike. Scores the two dice of the highest pair.</source>
        <translation>Kaksi samaa. Pisteiksi suurimman parin summa.</translation>
    </message>
    <message>
        <source>Two pairs of different faces. Scores those four dice.</source>
        <translation>Kaksi eri paria. Pisteiksi näiden neljän nopan summa.</translation>
    </message>
    <message>
        <source>Three alike. Scores those three dice.</source>
        <translation>Kolme samaa. Pisteiksi näiden kolmen nopan summa.</translation>
    </message>
    <message>
        <source>Four alike. Scores those four dice.</source>
        <translation>Neljä samaa. Pisteiksi näiden neljän nopan summa.</translation>
    </message>
    <message>
        <source>Exactly 1-2-3-4-5. Scores {points}.</source>
        <translation>Täsmälleen 1-2-3-4-5. Antaa {points} pistettä.</translation>
    </message>
    <message>
        <source>Exactly 2-3-4-5-6. Scores {points}.</source>
        <translation>Täsmälleen 2-3-4-5-6. Antaa {points} pistettä.</translation>
    </message>
    <message>
        <source>Three of one face and two of another. Scores all five dice.</source>
        <translation>Kolme samaa ja pari toista silmälukua. Pisteiksi kaikkien noppien summa.</translation>
    </message>
    <message>
        <source>Any dice. Scores all five.</source>
        <translation>Mitkä tahansa nopat. Pisteiksi kaikkien summa.</translation>
    </message>
    <message>
        <source>Five alike. Scores {points}.</source>
        <translation>Viisi samaa. Antaa {points} pistettä.</translation>
    </message>
    <message>
        <source>Any four in a row. Scores {points}.</source>
        <translation>Neljä peräkkäistä silmälukua. Antaa {points} pistettä.</translation>
    </message>
    <message>
        <source>Any five in a row. Scores {points}.</source>
        <translation>Viisi peräkkäistä silmälukua. Antaa {points} pistettä.</translation>
    </message>
    <message>
        <source>Three of one face and two of another. Scores {points}.</source>
        <translation>Kolme samaa ja pari toista silmälukua. Antaa {points} pistettä.</translation>
    </message>
    <message>
        <source>Three alike. Scores all five dice.</source>
        <translation>Kolme samaa. Pisteiksi kaikkien noppien summa.</translation>
    </message>
    <message>
        <source>Four alike. Scores all five dice.</source>
        <translation>Neljä samaa. Pisteiksi kaikkien noppien summa.</translation>
    </message>
</context>
<context>
    <name>BoxMeans</name>
    <message>
        <source>Mean</source>
        <translation>Keskiarvo</translation>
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
        <source>{player}, {row}: {content}</source>
        <translation>{player}, {row}: {content}</translation>
    </message>
    <message>
        <source>chance of making it</source>
        <translation>todennäköisyys</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Ruutu</translation>
    </message>
    <message>
        <source>{row}, chance {chance}</source>
        <translation>{row}, todennäköisyys {chance}</translation>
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
        <source>assisted</source>
        <translation>avustettu</translation>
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
        <source>open</source>
        <translation>vapaa</translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation>vapaa, tarjolla {points}</translation>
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
        <source>Bonus, {points} at {threshold}</source>
        <translation>Bonus {points} (raja {threshold})</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Välisumma</translation>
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
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Send this code to your friends, and play it yourself.</source>
        <translation>Lähetä koodi kavereillesi ja pelaa haaste itsekin.</translation>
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
        <source>You have begun this game.</source>
        <translation>Olet jo aloittanut tämän pelin.</translation>
    </message>
    <message>
        <source>You have met these dice before, so a new try counts for no best score or streak.</source>
        <translation>Olet nähnyt nämä nopat ennenkin, joten uutta yritystä ei lasketa ennätyksiin eikä putkeen.</translation>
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
        <source>not played</source>
        <translation>ei pelattu</translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation>Päivän haaste</translation>
    </message>
</context>
<context>
    <name>ChallengePage</name>
    <message>
        <source>Challenges</source>
        <translation>Haasteet</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Nimesi</translation>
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
        <source>Hold {dice}</source>
        <translation>Lukitse {dice}</translation>
    </message>
    <message>
        <source>Roll all five</source>
        <translation>Heitä kaikki viisi</translation>
    </message>
    <message>
        <source>as good</source>
        <translation>yhtä hyvä</translation>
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
        <source>best</source>
        <translation>paras</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Lukitse</translation>
    </message>
    <message>
        <source>Rolling all five gives a chance of {chance} of {count} or more dice for {goal}.</source>
        <translation>Kun heität kaikki viisi, tavoite {goal} (ainakin {count}&#xa0;kpl) toteutuu todennäköisyydellä {chance}.</translation>
    </message>
    <message>
        <source>Rolling all five gives a chance of {chance} of making {goal}.</source>
        <translation>Kun heität kaikki viisi, {goal} onnistuu todennäköisyydellä {chance}.</translation>
    </message>
    <message>
        <source>This hold goes for {goal}: the chance of {count} or more dice is {chance}.</source>
        <translation>Tavoitteena {goal}: ainakin {count}&#xa0;kpl todennäköisyydellä {chance}.</translation>
    </message>
    <message>
        <source>This hold goes for {goal}: the chance of making it is {chance}.</source>
        <translation>Tavoitteena on {goal}, joka onnistuu todennäköisyydellä {chance}.</translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and the chance of {count} or more dice for {goal} is {chance}.</source>
        <translation>Näillä saat varmasti {points}&#xa0;p ruutuun {box}. Tavoitteena {goal}: ainakin {count}&#xa0;kpl todennäköisyydellä {chance}.</translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and the chance of making {goal} is {chance}.</source>
        <translation>Näillä saat varmasti {points}&#xa0;p ruutuun {box}, ja {goal} onnistuu todennäköisyydellä {chance}.</translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and rolling on for it gives {mean} on average.</source>
        <translation>Näillä saat varmasti {points}&#xa0;p ruutuun {box}, ja jatkamalla keskimäärin {mean}&#xa0;p.</translation>
    </message>
    <message>
        <source>Rolling on for Chance gives {mean} points on average.</source>
        <translation>Jatkamalla saat Sattumaan keskimäärin {mean} pistettä.</translation>
    </message>
    <message>
        <source>From here the turn most often ends in {box}, {chance} of the time.</source>
        <translation>Tästä vuoro päättyy useimmin ruutuun {box} (todennäköisyys {chance}).</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} wins the bonus of {bonus}.</source>
        <translation>{points}&#xa0;p ruutuun {box} tuo {bonus} pisteen bonuksen.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} puts the bonus out of reach; its chance was {before}.</source>
        <translation>Jos merkitset {points}&#xa0;p ruutuun {box}, bonus jää saamatta. Sen todennäköisyys oli {before}.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} takes the chance of the bonus from {before} to {after}.</source>
        <translation>{points}&#xa0;p ruutuun {box} muuttaa bonuksen todennäköisyyttä: ennen {before}, sitten {after}.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} keeps the chance of the bonus at about {chance}.</source>
        <translation>Kun merkitset {points}&#xa0;p ruutuun {box}, bonuksen todennäköisyys on yhä noin {chance}.</translation>
    </message>
    <message>
        <source>These five alike score {points} in {box} and earn an extra bonus of {bonus}.</source>
        <translation>Näillä viidellä samalla saat {points}&#xa0;p ruutuun {box} ja vielä {bonus} pisteen lisäbonuksen.</translation>
    </message>
    <message>
        <source>These dice may only go in {box}, for {points}.</source>
        <translation>Nämä nopat saa merkitä vain ruutuun {box} ({points}&#xa0;p).</translation>
    </message>
    <message>
        <source>{box} is the cheapest box to give up: a zero in {other} would cost {margin} points more.</source>
        <translation>Halvinta on uhrata ruutu {box}: nolla ruutuun {other} maksaisi {margin} pistettä enemmän.</translation>
    </message>
    <message>
        <source>{other} would score {other_points} now, but saving it and taking {points} in {box} gains {margin} points on average.</source>
        <translation>Ruutuun {other} saisit nyt {other_points}&#xa0;p, mutta kun säästät sen ja merkitset {points}&#xa0;p ruutuun {box}, hyödyt keskimäärin {margin}&#xa0;p.</translation>
    </message>
    <message>
        <source>Scoring {points} in {box} ends {margin} points higher on average than the next best box, {other}.</source>
        <translation>{points}&#xa0;p ruutuun {box} tuo lopulta keskimäärin {margin} pistettä enemmän kuin toiseksi paras ruutu, {other}.</translation>
    </message>
    <message>
        <source>This scores {points} in {box}.</source>
        <translation>Näin saat {points}&#xa0;p ruutuun {box}.</translation>
    </message>
    <message>
        <source>The coach is turned off in Preferences.</source>
        <translation>Valmentaja on poistettu käytöstä Asetuksissa.</translation>
    </message>
    <message>
        <source>Last round: no choice changes the chance of winning, so this goes by points.</source>
        <translation>Viimeinen kierros: mikään valinta ei muuta voiton todennäköisyyttä, joten neuvo perustuu pisteisiin.</translation>
    </message>
    <message>
        <source>Last round, so this goes by winning: the best choice has a chance of {chance}.</source>
        <translation>Viimeisellä kierroksella pelataan voitosta: paras valinta voittaa todennäköisyydellä {chance}.</translation>
    </message>
    <message>
        <source>Wait: that gives away {points} points. Do it again if you mean it.</source>
        <translation>Hetkinen: näin hukkaat {points} pistettä. Jos olet varma, tee sama uudelleen.</translation>
    </message>
    <message>
        <source>Wait: that cuts your chance of winning from {best} to {meant}. Do it again if you mean it.</source>
        <translation>Hetkinen: näin voiton todennäköisyys on vain {meant}, vaikka se voisi olla {best}. Jos olet varma, tee sama uudelleen.</translation>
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
        <source>Coach</source>
        <translation>Valmentaja</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Voiton todennäköisyys</translation>
    </message>
    <message>
        <source>Expected final total</source>
        <translation>Tulosennuste</translation>
    </message>
    <message>
        <source>Put the coach away</source>
        <translation>Piilota valmentaja</translation>
    </message>
    <message>
        <source>Advice comes when you have dice on the table.</source>
        <translation>Saat neuvon, kun noppasi ovat pöydällä.</translation>
    </message>
</context>
<context>
    <name>CodeDesk</name>
    <message>
        <source>Challenge code</source>
        <translation>Haastekoodi</translation>
    </message>
    <message>
        <source>Everyone who plays a code gets the same dice, with no network needed. Paste a friend’s code, or make your own.</source>
        <translation>Samalla koodilla kaikki saavat samat nopat, eikä verkkoa tarvita. Liitä kaverin koodi tai luo oma.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Liitä</translation>
    </message>
    <message>
        <source>New code…</source>
        <translation>Uusi koodi…</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopioi</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Undo</source>
        <translation>Kumoa</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Uusi peli</translation>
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
        <source>Guide</source>
        <translation>Opas</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Asetukset</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Avaa pelitiedosto…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Tallenna kopio…</translation>
    </message>
    <message>
        <source>Share and print</source>
        <translation>Jaa ja tulosta</translation>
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
        <source>About Yatzy Desktop</source>
        <translation>Tietoja Yatzy Desktopista</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Lopeta</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Avaa pelitiedosto</translation>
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
        <source>The rolls in this file are not the ones that its code gives, so it does not count.</source>
        <translation>Tiedoston heitot eivät vastaa sen koodia, joten tulosta ei lasketa.</translation>
    </message>
    <message>
        <source>This file is a score pad: its dice were real ones.</source>
        <translation>Tämä tiedosto on pistelehtiö: peli pelattiin oikeilla nopilla.</translation>
    </message>
    <message>
        <source>You have not finished a game with this file’s dice.</source>
        <translation>Et ole pelannut loppuun peliä tämän tiedoston nopilla.</translation>
    </message>
    <message>
        <source>This file has other rules: {rules}.</source>
        <translation>Tiedostossa on eri säännöt: {rules}.</translation>
    </message>
    <message>
        <source>This file has other dice: it is from another challenge.</source>
        <translation>Tiedostossa on eri nopat: se on toisesta haasteesta.</translation>
    </message>
    <message>
        <source>first seat</source>
        <translation>aloittaja</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>kesken</translation>
    </message>
    <message>
        <source>altered dice</source>
        <translation>noppia muutettu</translation>
    </message>
    <message>
        <source>{name} wins by {points}</source>
        <translation>{name} voitti, ero {points}</translation>
    </message>
</context>
<context>
    <name>CompareTab</name>
    <message>
        <source>Who did more with the same dice?</source>
        <translation>Kumpi sai samoista nopista enemmän irti?</translation>
    </message>
    <message>
        <source>Finish a challenge, and ask your friend to save the game file from “Share and print” and send it to you.</source>
        <translation>Pelaa haaste loppuun ja pyydä kaveriasi tallentamaan pelitiedosto Jaa ja tulosta -sivulta ja lähettämään se sinulle.</translation>
    </message>
    <message>
        <source>Your game</source>
        <translation>Oma pelisi</translation>
    </message>
    <message>
        <source>Open a friend’s file…</source>
        <translation>Avaa kaverin tiedosto…</translation>
    </message>
    <message>
        <source>Play its dice</source>
        <translation>Pelaa samoilla nopilla</translation>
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
    <name>CompareTable</name>
    <message>
        <source>Compare results</source>
        <translation>Vertaa tuloksia</translation>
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
    <name>Die</name>
    <message>
        <source>Held</source>
        <translation>Lukittu</translation>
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
    <name>ExpectedChart</name>
    <message>
        <source>Expected total, round by round</source>
        <translation>Tulosennuste kierroksittain</translation>
    </message>
</context>
<context>
    <name>FileBrowser</name>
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
        <source>Click a box on the card to score it.</source>
        <translation>Merkitse pisteet napsauttamalla ruutua.</translation>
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
        <source>On the table</source>
        <translation>Pöydällä</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Katsaus</translation>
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
        <source>Open a game file</source>
        <translation>Avaa pelitiedosto</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzy-pelit (*.yatzy)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Tallenna kopio</translation>
    </message>
    <message>
        <source>Which games to list</source>
        <translation>Näytettävät pelit</translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation>Avaa pelitiedosto…</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Rounds</source>
        <translation>Kierroksia</translation>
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
        <source>No such box.</source>
        <translation>Ei tätä ruutua.</translation>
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
        <source>Mark a box</source>
        <translation>Valitse ruutu</translation>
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
        <source>Ask the coach</source>
        <translation>Kysy valmentajalta</translation>
    </message>
    <message>
        <source>Read out the dice (screen reader)</source>
        <translation>Lue nopat ääneen (näytönlukija)</translation>
    </message>
    <message>
        <source>Read out the standings (screen reader)</source>
        <translation>Lue tilanne ääneen (näytönlukija)</translation>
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
        <source>Correct an entry</source>
        <translation>Korjaa merkintä</translation>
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
        <source>With real dice</source>
        <translation>Oikeilla nopilla</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Kaikkialla</translation>
    </message>
    <message>
        <source>The rules of the game on the table: {rules}.</source>
        <translation>Nykyisen pelin säännöt: {rules}.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Näin pelataan</translation>
    </message>
    <message>
        <source>Five dice, three rolls, one box. Take turns until the card is full.</source>
        <translation>Viisi noppaa, kolme heittoa, yksi ruutu. Pelatkaa vuorotellen, kunnes pöytäkirja on täynnä.</translation>
    </message>
    <message>
        <source>The boxes</source>
        <translation>Ruudut</translation>
    </message>
    <message>
        <source>The two cards</source>
        <translation>Kaksi pöytäkirjaa</translation>
    </message>
    <message>
        <source>The upper boxes are the same on both. This is what differs.</source>
        <translation>Yläosan ruudut ovat molemmissa samat. Erot näet tästä.</translation>
    </message>
    <message>
        <source>The joker</source>
        <translation>Jokeri</translation>
    </message>
    <message>
        <source>On the Hasbro card only: once the Yahtzee box is filled, with 50 or with zero, five alike can stand in for other dice.</source>
        <translation>Vain Hasbron pöytäkirjassa: kun Yahtzee-ruudussa on jo 50 tai nolla, viisi samaa voi korvata muita yhdistelmiä.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategia</translation>
    </message>
    <message>
        <source>Common advice, checked against perfect play with no house rules. The card is empty unless a position says otherwise.</source>
        <translation>Tuttuja neuvoja verrattuna täydelliseen peliin ilman kotisääntöjä. Pöytäkirja on tyhjä, ellei esimerkissä toisin sanota.</translation>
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
        <source>After {rounds} rounds every box is filled. The highest total wins, and a tie is shared.</source>
        <translation>{rounds} kierroksen jälkeen kaikki ruudut on täytetty. Suurin tulos voittaa, ja tasapelissä voitto jaetaan.</translation>
    </message>
    <message>
        <source>A turn begins with all five dice. Click the gold button or press Space.</source>
        <translation>Vuoro alkaa kaikkien viiden nopan heitolla. Napsauta kultaista painiketta tai paina välilyöntiä.</translation>
    </message>
    <message>
        <source>Hold and roll again</source>
        <translation>Lukitse ja heitä uudelleen</translation>
    </message>
    <message>
        <source>Click the dice that you want to keep, and roll the rest, up to twice more. You may release a held die, or stop after any roll.</source>
        <translation>Lukitse haluamasi nopat napsauttamalla ja heitä loput, enintään vielä kahdesti. Voit vapauttaa lukitun nopan tai lopettaa minkä tahansa heiton jälkeen.</translation>
    </message>
    <message>
        <source>Fill one box</source>
        <translation>Täytä yksi ruutu</translation>
    </message>
    <message>
        <source>Each box is used once. If the dice do not fit the box you choose, it gets a zero.</source>
        <translation>Kukin ruutu käytetään kerran. Jos nopat eivät sovi valitsemaasi ruutuun, siihen tulee nolla.</translation>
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
        <source>With Yahtzee and Fours already filled</source>
        <translation>Kun Yahtzee ja Neloset on jo täytetty</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>Tässä pelissä</translation>
    </message>
    <message>
        <source>No box left for it?</source>
        <translation>Eikö sopivaa ruutua ole?</translation>
    </message>
    <message>
        <source>If its upper box and every lower box are filled, a joker goes in another upper box, as zero.</source>
        <translation>Jos jokerin oma yläosan ruutu ja koko alaosa on täytetty, johonkin muuhun yläosan ruutuun merkitään nolla.</translation>
    </message>
    <message>
        <source>Three ways to play it</source>
        <translation>Kolme tapaa pelata</translation>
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
    <message>
        <source>No rolls left.</source>
        <translation>Ei heittoja jäljellä.</translation>
    </message>
    <message>
        <source>One roll left.</source>
        <translation>Yksi heitto jäljellä.</translation>
    </message>
    <message>
        <source>Two rolls left.</source>
        <translation>Kaksi heittoa jäljellä.</translation>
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
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>Scorecard</source>
        <translation>Pöytäkirja</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>Totals</source>
        <translation>Tulokset</translation>
    </message>
</context>
<context>
    <name>Joker</name>
    <message>
        <source>Forced</source>
        <translation>Pakollinen</translation>
    </message>
    <message>
        <source>Official. Once the Yahtzee box is filled, five alike must go in their upper box, or else in a lower box at full value.</source>
        <translation>Virallinen sääntö. Kun Yahtzee-ruutu on täytetty, viisi samaa on merkittävä omaan yläosan ruutuunsa tai, jos se on täytetty, alaosaan täysin pistein.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Vapaa</translation>
    </message>
    <message>
        <source>Once the Yahtzee box is filled, five alike may go anywhere. Lower boxes pay full value if their upper box is filled too.</source>
        <translation>Kun Yahtzee-ruutu on täytetty, viisi samaa saa merkitä mihin tahansa. Alaosasta saa täydet pisteet, jos noppien oma yläosan ruutukin on täytetty.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ei jokeria</translation>
    </message>
    <message>
        <source>Five alike score like any other dice.</source>
        <translation>Viisi samaa pisteytetään kuten muutkin nopat.</translation>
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
    <name>LowerBoxes</name>
    <message>
        <source>Lower section</source>
        <translation>Alaosa</translation>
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
        <source>Imported</source>
        <translation>Tuotu</translation>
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
        <source>Bonus!</source>
        <translation>Bonus!</translation>
    </message>
    <message>
        <source>Extra bonus!</source>
        <translation>Lisäbonus!</translation>
    </message>
    <message>
        <source>{name} earns {points}.</source>
        <translation>{name} saa {points}.</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Person</source>
        <translation>Ihminen</translation>
    </message>
    <message>
        <source>That name is taken, so this player will be “{name}”.</source>
        <translation>Nimi on jo käytössä, joten tämän pelaajan nimeksi tulee ”{name}”.</translation>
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
        <source>Players</source>
        <translation>Pelaajat</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Lisää pelaaja</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Lisää %1</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Nopat</translation>
    </message>
    <message>
        <source>We roll real dice</source>
        <translation>Heitämme oikeita noppia</translation>
    </message>
    <message>
        <source>The program is your score pad: it keeps the card and does the sums.</source>
        <translation>Ohjelma on pistelehtiönne: se pitää pöytäkirjaa ja laskee summat.</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Haasteet</translation>
    </message>
    <message>
        <source>Me against the computer</source>
        <translation>Minä vastaan tietokone</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Aloita peli</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n piste</numerusform>
            <numerusform>%n pistettä</numerusform>
        </translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation>d.M.yyyy</translation>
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
    <name>Pad</name>
    <message>
        <source>Correct round {round} for {name}</source>
        <translation>{name}: korjaa kierros {round}</translation>
    </message>
    <message>
        <source>What did {name} score?</source>
        <translation>Paljonko {name} sai?</translation>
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
        <source>What a perfect player gets on average.</source>
        <translation>Täydellisen pelaajan keskimääräinen tulos.</translation>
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
        <source>Final total</source>
        <translation>Lopputulos</translation>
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
        <source>This puzzle will come round again.</source>
        <translation>Tämä pulma tulee vielä uudelleen.</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Ratkaistu!</translation>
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
        <source>Everyone</source>
        <translation>Kaikki</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>Sinä</translation>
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
        <source>Click or type five dice to get advice. Click any box to give it a score.</source>
        <translation>Napsauta tai näppäile viisi noppaa, niin saat neuvon. Ruutuun voit merkitä pisteet napsauttamalla sitä.</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Harjoittelu</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Takaisin</translation>
    </message>
    <message>
        <source>Past mistakes</source>
        <translation>Vanhat virheet</translation>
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
        <source>Reduce motion</source>
        <translation>Vähennä liikettä</translation>
    </message>
    <message>
        <source>No tumbling dice and no confetti.</source>
        <translation>Ei pyöriviä noppia eikä konfettia.</translation>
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
    <message>
        <source>{name}, one roll left</source>
        <translation>{name}, yksi heitto jäljellä</translation>
    </message>
    <message>
        <source>{name}, two rolls left</source>
        <translation>{name}, kaksi heittoa jäljellä</translation>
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
        <source>Type or click the five faces, or click a box and pick its score.</source>
        <translation>Näppäile tai napsauta viisi silmälukua, tai napsauta ruutua ja valitse pisteet.</translation>
    </message>
    <message>
        <source>{name} share the win with {points}</source>
        <translation>{name} jakavat voiton: {points}</translation>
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
        <source>Give up {box} for zero? Click it or press Enter once more.</source>
        <translation>Merkitäänkö nolla ruutuun {box}? Napsauta sitä tai paina Enteriä vielä kerran.</translation>
    </message>
    <message>
        <source>Click any score to correct it.</source>
        <translation>Korjaa tulos napsauttamalla sitä.</translation>
    </message>
    <message>
        <source>Click or press Space to skip ahead.</source>
        <translation>Ohita napsauttamalla tai välilyönnillä.</translation>
    </message>
    <message>
        <source>Every open box shows what these dice would score.</source>
        <translation>Vapaista ruuduista näet, paljonko näillä nopilla saa.</translation>
    </message>
    <message>
        <source>All five are held. Release one to roll again.</source>
        <translation>Kaikki viisi on lukittu. Vapauta jokin, jos haluat heittää vielä.</translation>
    </message>
    <message>
        <source>Hold the dice you like and roll again, or choose a box.</source>
        <translation>Lukitse haluamasi nopat ja heitä uudelleen tai valitse ruutu.</translation>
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
        <source>An extra bonus of {points} comes on top.</source>
        <translation>Päälle tulee {points} pisteen lisäbonus.</translation>
    </message>
</context>
<context>
    <name>PuzzlePane</name>
    <message>
        <source>Whose mistakes</source>
        <translation>Kenen virheet</translation>
    </message>
    <message>
        <source>Hold these and roll</source>
        <translation>Lukitse nämä ja heitä</translation>
    </message>
    <message>
        <source>Roll all five</source>
        <translation>Heitä kaikki viisi</translation>
    </message>
    <message>
        <source>You gave away points here. Can you find the best choice?</source>
        <translation>Tässä hukkasit pisteitä. Löydätkö parhaan valinnan?</translation>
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
        <source>No puzzles yet</source>
        <translation>Ei vielä pulmia</translation>
    </message>
    <message>
        <source>Finish a game, and the choices that cost you points come back here as puzzles.</source>
        <translation>Pelaa peli loppuun, niin pisteitä maksaneet valintasi palaavat tänne pulmina.</translation>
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
        <source>A new best score for {name}! The old one was {best}.</source>
        <translation>{name} teki uuden ennätyksen! Edellinen oli {best}.</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>avustettu</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}</source>
        <translation>Sija {place}: {name}, {points}</translation>
    </message>
</context>
<context>
    <name>ResultActions</name>
    <message>
        <source>Show your friends</source>
        <translation>Näytä kavereille</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Kopioi kuva</translation>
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
        <source>Challenge code</source>
        <translation>Haastekoodi</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Kopioi koodi</translation>
    </message>
    <message>
        <source>Compare results</source>
        <translation>Vertaa tuloksia</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Tallenna kopio</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzy-pelit (*.yatzy)</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Rematch</source>
        <translation>Revanssi</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Pelaa uudelleen</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Katsaus</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Jaa</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Coach</source>
        <translation>Valmentaja</translation>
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
        <source>{name} rolled all five again</source>
        <translation>{name} heitti kaikki viisi uudelleen</translation>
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
        <source>Includes {points} risked on purpose, to win.</source>
        <translation>Tästä {points} oli harkittua riskiä voiton eteen.</translation>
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
        <source>Round {round}, roll {roll}</source>
        <translation>Kierros {round}, heitto {roll}</translation>
    </message>
    <message>
        <source>The best choice</source>
        <translation>Paras valinta</translation>
    </message>
    <message>
        <source>A deliberate risk: {points} points staked</source>
        <translation>Harkittu riski: panoksena {points} pistettä</translation>
    </message>
    <message>
        <source>A small slip: {points} points given away</source>
        <translation>Lipsahdus: {points} pistettä hukkaan</translation>
    </message>
    <message>
        <source>A mistake: {points} points given away</source>
        <translation>Virhe: {points} pistettä hukkaan</translation>
    </message>
    <message>
        <source>A big mistake: {points} points given away</source>
        <translation>Paha virhe: {points} pistettä hukkaan</translation>
    </message>
    <message>
        <source>played</source>
        <translation>pelattu</translation>
    </message>
    <message>
        <source>Played: {choice}</source>
        <translation>Pelattu: {choice}</translation>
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
        <source>This gives up points on average for a better chance of winning.</source>
        <translation>Tämä tuo keskimäärin vähemmän pisteitä mutta parantaa voiton todennäköisyyttä.</translation>
    </message>
    <message>
        <source>Better was “{choice}”. {reason}</source>
        <translation>Parempi olisi ollut ”{choice}”. {reason}</translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation>Voiton todennäköisyys</translation>
    </message>
    <message>
        <source>Expected final total</source>
        <translation>Tulosennuste</translation>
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
    <message numerus="yes">
        <source>Roll Dice, %n rolls left</source>
        <translation>
            <numerusform>Heitä nopat, %n heitto jäljellä</numerusform>
            <numerusform>Heitä nopat, %n heittoa jäljellä</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Yatzy: 15 boxes, with pairs, and a bonus of 50.</source>
        <translation>Yatzy: 15 ruutua, parit ja 50 pisteen bonus.</translation>
    </message>
    <message>
        <source>Yahtzee: 13 boxes, with jokers, and a bonus of 35.</source>
        <translation>Yahtzee: 13 ruutua, jokerit ja 35 pisteen bonus.</translation>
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
        <source>100 points for five alike while the Yahtzee box holds 50.</source>
        <translation>100 pistettä viidestä samasta, kun Yahtzee-ruudussa on 50.</translation>
    </message>
    <message>
        <source>Nordic</source>
        <translation>Pohjoismainen</translation>
    </message>
    <message>
        <source>Hasbro</source>
        <translation>Hasbro</translation>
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
        <source>Joker</source>
        <translation>Jokeri</translation>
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
        <source>1 to 6 add a die, Up and Down choose a box, and Enter gives it a score.</source>
        <translation>Numerot 1–6 lisäävät nopan, ylä- ja alanuoli valitsevat ruudun ja Enter merkitsee siihen pisteet.</translation>
    </message>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Pöytäkirja ja kotisäännöt</translation>
    </message>
    <message>
        <source>Random dice (Space)</source>
        <translation>Arvo nopat (välilyönti)</translation>
    </message>
    <message>
        <source>Clear the card</source>
        <translation>Tyhjennä pöytäkirja</translation>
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
    <name>Share</name>
    <message>
        <source>A blank score sheet</source>
        <translation>Tyhjä pöytäkirja</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>Kuva kopioitiin.</translation>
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
        <source>A friend who pastes this code plays with the same dice.</source>
        <translation>Tällä koodilla kaverisi pääsee pelaamaan samoilla nopilla.</translation>
    </message>
    <message>
        <source>A friend who pastes this code plays alone, with the dice of {name}, who went first.</source>
        <translation>Tällä koodilla kaverisi pelaa yksin niillä nopilla, jotka pelin aloittanut {name} sai.</translation>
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
        <source>Play the same dice:</source>
        <translation>Pelaa samoilla nopilla:</translation>
    </message>
    <message>
        <source>Play the dice that {name} had:</source>
        <translation>Pelaa samoilla nopilla kuin {name}:</translation>
    </message>
    <message>
        <source>replayed</source>
        <translation>pelattu uudelleen</translation>
    </message>
    <message>
        <source>That game is no longer in the library.</source>
        <translation>Peliä ei enää ole pelikirjastossa.</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share and print</source>
        <translation>Jaa ja tulosta</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Tyhjät pöytäkirjat</translation>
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
        <source>This game</source>
        <translation>Tämä peli</translation>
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
    <message>
        <source>Print</source>
        <translation>Tulosta</translation>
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
        <source>{low}–{high} points: {games}</source>
        <translation>{low}–{high} pistettä: {games}</translation>
    </message>
    <message>
        <source>Mean accuracy {accuracy}. Per game: luck {luck}, given away {given}.</source>
        <translation>Tarkkuus keskimäärin {accuracy}. Peliä kohden: tuuri {luck}, hukattu {given}.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Kirjoita ensin nimi.</translation>
    </message>
    <message>
        <source>perfect play {figure}</source>
        <translation>täydellinen peli {figure}</translation>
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
        <source>Yahtzee rate</source>
        <translation>Yahtzee-osuus</translation>
    </message>
    <message>
        <source>Yatzy rate</source>
        <translation>Yatzy-osuus</translation>
    </message>
    <message>
        <source>{box}: {mean}, perfect play {perfect}</source>
        <translation>{box}: {mean}, täydellinen peli {perfect}</translation>
    </message>
    <message>
        <source>Won {wins}, tied {ties}, lost {losses}. Mean margin {margin}.</source>
        <translation>Voittoja {wins}, tasapelejä {ties}, tappioita {losses}. Piste-ero keskimäärin {margin}.</translation>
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
        <source>Finish a game, and its scores appear here. If you have a backup, you can restore it below.</source>
        <translation>Pelaa peli loppuun, niin sen tulokset näkyvät täällä. Jos sinulla on varmuuskopio, voit palauttaa sen alta.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Pelaajat</translation>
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
    <name>SummaryPage</name>
    <message>
        <source>Review</source>
        <translation>Katsaus</translation>
    </message>
    <message>
        <source>Expected total, round by round</source>
        <translation>Tulosennuste kierroksittain</translation>
    </message>
    <message>
        <source>Rings mark mistakes. Click a line to see that roll on the table.</source>
        <translation>Renkaat ovat virheitä. Napsauta viivaa, niin näet heiton pöydällä.</translation>
    </message>
    <message>
        <source>Costliest choices</source>
        <translation>Kalleimmat valinnat</translation>
    </message>
    <message>
        <source>Not a single mistake</source>
        <translation>Ei ainuttakaan virhettä</translation>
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
    <name>TableScreen</name>
    <message>
        <source>Table</source>
        <translation>Pelipöytä</translation>
    </message>
    <message>
        <source>Space rolls, 1 to 5 hold, Up and Down choose a box, and Enter fills it. D reads the dice, S the standings.</source>
        <translation>Välilyönti heittää, numerot 1–5 lukitsevat, ylä- ja alanuoli valitsevat ruudun ja Enter täyttää sen. D lukee nopat, S tilanteen.</translation>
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
    <name>UnsavedQuestion</name>
    <message>
        <source>Close without saving?</source>
        <translation>Suljetaanko tallentamatta?</translation>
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
        <source>Coach</source>
        <translation>Valmentaja</translation>
    </message>
</context>
</TS>
