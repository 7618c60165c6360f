<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="da_DK">
<context>
    <name></name>
    <message>
        <source>There is no challenge code in this text. A code starts with “YATZY-”.</source>
        <translation>Der er ingen udfordringskode i teksten. En kode begynder med »YATZY-«.</translation>
    </message>
    <message>
        <source>This code is mistyped or incomplete. Check all five groups of four characters.</source>
        <translation>Koden er skrevet forkert eller er ufuldstændig. Tjek alle fem grupper på fire tegn.</translation>
    </message>
    <message>
        <source>This code is damaged or cut short. Copy the whole message, and paste it again.</source>
        <translation>Koden er beskadiget eller klippet over. Kopiér hele beskeden, og indsæt den igen.</translation>
    </message>
    <message>
        <source>This code needs a newer version of Yatzy Desktop.</source>
        <translation>Koden kræver en nyere version af Yatzy Desktop.</translation>
    </message>
    <message>
        <source>This text has more than {limit} characters. Copy only the message with the code.</source>
        <translation>Teksten har mere end {limit} tegn. Kopiér kun beskeden med koden.</translation>
    </message>
    <message>
        <source>The seed {seed} does not fit in a challenge code.</source>
        <translation>Starttallet {seed} kan ikke være i en udfordringskode.</translation>
    </message>
    <message>
        <source>Only a card that was played to the end of the game can be sent.</source>
        <translation>Kun en blok, der er spillet til spillets slutning, kan sendes.</translation>
    </message>
    <message>
        <source>No code gives the dice of this game.</source>
        <translation>Ingen kode giver dette spils terninger.</translation>
    </message>
    <message>
        <source>There is no scorecard called “{card}”.</source>
        <translation>Der er ingen blok, der hedder »{card}«.</translation>
    </message>
    <message>
        <source>The {card} card has no house rule “{rule}”.</source>
        <translation>Blokken {card} har ingen husregel »{rule}«.</translation>
    </message>
    <message>
        <source>The house rule “{rule}” cannot be {value}.</source>
        <translation>Husreglen »{rule}« kan ikke være {value}.</translation>
    </message>
    <message>
        <source>The house rules “{first}” and “{second}” cannot be combined.</source>
        <translation>Husreglerne »{first}« og »{second}« kan ikke kombineres.</translation>
    </message>
    <message>
        <source>The card’s “{field}” is missing.</source>
        <translation>Blokkens »{field}« mangler.</translation>
    </message>
    <message>
        <source>A card has no setting called “{field}”.</source>
        <translation>En blok har ingen indstilling, der hedder »{field}«.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be a group of named settings.</source>
        <translation>Blokkens »{field}« skal være en gruppe navngivne indstillinger.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be a list of boxes.</source>
        <translation>Blokkens »{field}« skal være en liste over felter.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be 1 to 40 characters on one line.</source>
        <translation>Blokkens »{field}« skal være 1 til 40 tegn på én linje.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be a whole number from {least} to {most}, not {value}.</source>
        <translation>Blokkens »{field}« skal være et helt tal fra {least} til {most}, ikke {value}.</translation>
    </message>
    <message>
        <source>The card’s “{field}” cannot be {value}. It can be: {choices}.</source>
        <translation>Blokkens »{field}« kan ikke være {value}. Det kan være: {choices}.</translation>
    </message>
    <message>
        <source>The card’s “{field}” is {value}, which the dice cannot show.</source>
        <translation>Blokkens »{field}« er {value}, hvilket terningerne ikke kan vise.</translation>
    </message>
    <message>
        <source>The card’s “{field}” has both “{first}” and “{second}”, but a box has one pattern.</source>
        <translation>Blokkens »{field}« har både »{first}« og »{second}«, men et felt har kun ét mønster.</translation>
    </message>
    <message>
        <source>The card’s “{field}” counts matching dice, but the box has no pattern to match.</source>
        <translation>Blokkens »{field}« tæller de terninger, der passer, men feltet har intet mønster.</translation>
    </message>
    <message>
        <source>The card’s “{field}” lists “{box}” a second time.</source>
        <translation>Blokkens »{field}« nævner »{box}« for anden gang.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be [5], since the Yatzy box is always five alike.</source>
        <translation>Blokkens »{field}« skal være [5], da Yatzy altid er fem ens.</translation>
    </message>
    <message>
        <source>A card with six dice has all the Maxi card’s boxes, but “{field}” lacks “{box}”.</source>
        <translation>En blok med seks terninger har alle Maxi-blokkens felter, men »{field}« mangler »{box}«.</translation>
    </message>
    <message>
        <source>The card’s “{field}” differs from the Maxi card’s. With six dice, only a box’s fixed points can.</source>
        <translation>Blokkens »{field}« afviger fra Maxi-blokkens. Med seks terninger må kun et felts faste point gøre det.</translation>
    </message>
    <message>
        <source>The card’s “{field}” needs a Yatzy box.</source>
        <translation>Blokkens »{field}« kræver et Yatzy-felt.</translation>
    </message>
    <message>
        <source>A game has one to eight players, not {count}.</source>
        <translation>Et spil har en til otte spillere, ikke {count}.</translation>
    </message>
    <message>
        <source>A name has 1 to 40 characters on one line, which “{name}” does not.</source>
        <translation>Et navn skal have 1 til 40 tegn på én linje, og det har »{name}« ikke.</translation>
    </message>
    <message>
        <source>There is no computer level called “{level}”.</source>
        <translation>Der er intet computerniveau, der hedder »{level}«.</translation>
    </message>
    <message>
        <source>A seed is a whole number, not {seed}.</source>
        <translation>Et starttal er et helt tal, ikke {seed}.</translation>
    </message>
    <message>
        <source>Dice are {count} faces from 1 to 6, not {dice}.</source>
        <translation>Terningerne er {count} værdier fra 1 til 6, ikke {dice}.</translation>
    </message>
    <message>
        <source>Held dice are positions from 0 to {last}, not {held}.</source>
        <translation>Holdte terninger angives som pladser fra 0 til {last}, ikke {held}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spillet er slut.</translation>
    </message>
    <message>
        <source>The dice have not been rolled yet this turn.</source>
        <translation>Der er ikke slået endnu i denne tur.</translation>
    </message>
    <message>
        <source>There are no rolls left this turn.</source>
        <translation>Der er ikke flere slag i denne tur.</translation>
    </message>
    <message>
        <source>All the dice are held, so there is nothing to roll.</source>
        <translation>Alle terninger er holdt, så der er ikke noget at slå med.</translation>
    </message>
    <message>
        <source>A held die changed from {before} to {after}.</source>
        <translation>En holdt terning skiftede fra {before} til {after}.</translation>
    </message>
    <message>
        <source>This card has no box called “{box}”.</source>
        <translation>Blokken har intet felt, der hedder »{box}«.</translation>
    </message>
    <message>
        <source>The box “{box}” is already filled.</source>
        <translation>Feltet »{box}« er allerede udfyldt.</translation>
    </message>
    <message>
        <source>Boxes are filled from the top down, and it is not the turn of “{box}”.</source>
        <translation>Felterne udfyldes oppefra og ned, og turen er ikke kommet til »{box}«.</translation>
    </message>
    <message>
        <source>The joker rule does not let these five alike go in “{box}”.</source>
        <translation>Jokerreglen tillader ikke disse fem ens i »{box}«.</translation>
    </message>
    <message>
        <source>A zero may go in “{box}” only when no other box is legal.</source>
        <translation>»{box}« må kun streges, når intet andet felt er tilladt.</translation>
    </message>
    <message>
        <source>No dice can score {points} in “{box}” now.</source>
        <translation>Ingen terninger kan give {points} i »{box}« nu.</translation>
    </message>
    <message>
        <source>There is no score to take back.</source>
        <translation>Der er ingen point at fortryde.</translation>
    </message>
    <message>
        <source>A score pad takes entries with dice or points, and has no rolls.</source>
        <translation>I et pointregnskab skriver man terninger eller point ind. Det har ingen slag.</translation>
    </message>
    <message>
        <source>Dice and points can only be entered on a score pad.</source>
        <translation>Terninger og point kan kun skrives ind i et pointregnskab.</translation>
    </message>
    <message>
        <source>There is no entry number {number} to correct.</source>
        <translation>Der er ingen indtastning nummer {number} at rette.</translation>
    </message>
    <message>
        <source>This game has no seat {seat}.</source>
        <translation>Spillet har ingen plads {seat}.</translation>
    </message>
    <message>
        <source>The table is full: a game has at most eight players.</source>
        <translation>Bordet er fuldt: et spil har højst otte spillere.</translation>
    </message>
    <message>
        <source>{name} has left the game.</source>
        <translation>{name} har forladt spillet.</translation>
    </message>
    <message>
        <source>{name} has not left the game.</source>
        <translation>{name} har ikke forladt spillet.</translation>
    </message>
    <message>
        <source>{name} is the last player in the game, and cannot leave.</source>
        <translation>{name} er den sidste spiller og kan ikke forlade spillet.</translation>
    </message>
    <message>
        <source>{name} is a computer player, so there is no seat to hand over.</source>
        <translation>{name} er en computerspiller, så der er ingen plads at overlade.</translation>
    </message>
    <message>
        <source>No computer is playing for {name}.</source>
        <translation>Ingen computer spiller for {name}.</translation>
    </message>
    <message>
        <source>A computer cannot roll real dice.</source>
        <translation>En computer kan ikke slå med rigtige terninger.</translation>
    </message>
    <message>
        <source>The players of one game can come, go or change at most {most} times.</source>
        <translation>Spillerne i ét spil kan komme, gå eller skifte højst {most} gange.</translation>
    </message>
    <message>
        <source>A total of {points} cannot be written on this card.</source>
        <translation>En total på {points} kan ikke skrives på denne blok.</translation>
    </message>
    <message>
        <source>A player can have 0 to {most} saved rolls, not {rolls}.</source>
        <translation>En spiller kan have 0 til {most} gemte slag, ikke {rolls}.</translation>
    </message>
    <message>
        <source>There is no score in “{box}” to move.</source>
        <translation>Der er ingen point at flytte i »{box}«.</translation>
    </message>
    <message>
        <source>The score in “{box}” was written without its dice. Correct it instead.</source>
        <translation>Pointene i »{box}« blev skrevet uden terninger. Ret dem i stedet.</translation>
    </message>
    <message>
        <source>That would make a later turn illegal. {reason}</source>
        <translation>Så ville en senere tur være imod reglerne. {reason}</translation>
    </message>
    <message>
        <source>Move {number} is illegal. {reason}</source>
        <translation>Træk {number} er ugyldigt. {reason}</translation>
    </message>
    <message>
        <source>This strategy is for the rules “{solved}”, not for “{given}”.</source>
        <translation>Strategien gælder for reglerne »{solved}«, ikke for »{given}«.</translation>
    </message>
    <message>
        <source>No game under these rules leads to this card.</source>
        <translation>Intet spil med disse regler kan føre til denne blok.</translation>
    </message>
    <message>
        <source>The card is full, so there is nothing left to choose.</source>
        <translation>Blokken er fuld, så der er ikke mere at vælge.</translation>
    </message>
    <message>
        <source>The rolls left here can be {least} to {most}, not {given}.</source>
        <translation>Her kan der være {least} til {most} slag tilbage, ikke {given}.</translation>
    </message>
    <message>
        <source>Held dice are faces from 1 to 6, no more than the card has dice, not {faces}.</source>
        <translation>Holdte terninger er værdier fra 1 til 6, højst så mange som der spilles med, ikke {faces}.</translation>
    </message>
    <message>
        <source>There is no seat {seat} among {count} cards, counting from 0.</source>
        <translation>Der er ingen plads {seat} blandt {count} blokke, talt fra 0.</translation>
    </message>
    <message>
        <source>That is not one of the legal choices for these dice.</source>
        <translation>Det valg er ikke tilladt med disse terninger.</translation>
    </message>
    <message>
        <source>A goal is “win”, “points” or a total to reach, not {goal}.</source>
        <translation>Et mål er “win”, “points” eller en sum, der skal nås, ikke {goal}.</translation>
    </message>
    <message>
        <source>A score pad has no rolls, so there is nothing to review.</source>
        <translation>Et pointregnskab har ingen slag, så der er ikke noget at gennemgå.</translation>
    </message>
    <message>
        <source>There is no room left on the disk for “{path}”.</source>
        <translation>Der er ikke plads til »{path}« på disken.</translation>
    </message>
    <message>
        <source>“{path}” cannot be written, because it or its folder is read-only.</source>
        <translation>»{path}« kan ikke gemmes, fordi filen eller mappen er skrivebeskyttet.</translation>
    </message>
    <message>
        <source>“{path}” may be open in another program. Close it there, and try again.</source>
        <translation>»{path}« er måske åben i et andet program. Luk den der, og prøv igen.</translation>
    </message>
    <message>
        <source>“{path}” cannot be written, because its folder does not exist.</source>
        <translation>»{path}« kan ikke gemmes, fordi mappen ikke findes.</translation>
    </message>
    <message>
        <source>“{path}” could not be written. The system reported {code}.</source>
        <translation>»{path}« kunne ikke gemmes. Systemet meldte {code}.</translation>
    </message>
    <message>
        <source>The file “{path}” does not exist.</source>
        <translation>Filen »{path}« findes ikke.</translation>
    </message>
    <message>
        <source>“{path}” is a folder or a device, not a file.</source>
        <translation>»{path}« er en mappe eller en enhed, ikke en fil.</translation>
    </message>
    <message>
        <source>You do not have permission to read “{path}”.</source>
        <translation>Du har ikke tilladelse til at læse »{path}«.</translation>
    </message>
    <message>
        <source>“{path}” could not be read. The system reported {code}.</source>
        <translation>»{path}« kunne ikke læses. Systemet meldte {code}.</translation>
    </message>
    <message>
        <source>“{path}” is larger than 1 MB, which is too large for a game or for settings.</source>
        <translation>»{path}« fylder over 1 MB, og det er for meget til et spil eller til indstillinger.</translation>
    </message>
    <message>
        <source>The contents of “{path}” are nested too deeply.</source>
        <translation>Indholdet af »{path}« er indlejret for dybt.</translation>
    </message>
    <message>
        <source>The file “{path}” is empty.</source>
        <translation>Filen »{path}« er tom.</translation>
    </message>
    <message>
        <source>“{path}” is cut short or is not valid JSON, at line {line}, column {column}.</source>
        <translation>»{path}« er ufuldstændig eller ikke gyldig JSON, i linje {line}, kolonne {column}.</translation>
    </message>
    <message>
        <source>“{path}” gives two different values for “{key}”.</source>
        <translation>»{path}« angiver to forskellige værdier for »{key}«.</translation>
    </message>
    <message>
        <source>“{path}” is not a Yatzy game file.</source>
        <translation>»{path}« er ikke en Yatzy-spilfil.</translation>
    </message>
    <message>
        <source>“{path}” lacks “{field}”.</source>
        <translation>»{path}« mangler »{field}«.</translation>
    </message>
    <message>
        <source>In “{path}”, the value of “{field}” is of the wrong kind.</source>
        <translation>I »{path}« har »{field}« en værdi af forkert type.</translation>
    </message>
    <message>
        <source>An id can have at most {limit} characters.</source>
        <translation>Et id må højst have {limit} tegn.</translation>
    </message>
    <message>
        <source>A move is either a roll of the dice, a score in one box or a change of seats.</source>
        <translation>Et træk er enten et slag, point i ét felt eller en ændring af, hvem der spiller.</translation>
    </message>
    <message>
        <source>A newcomer takes the next seat in the list of players.</source>
        <translation>En ny spiller tager den næste plads på listen over spillere.</translation>
    </message>
    <message>
        <source>“{path}” is not a Yatzy card file.</source>
        <translation>»{path}« er ikke en fil med en Yatzy-blok.</translation>
    </message>
    <message>
        <source>The dice held after the last move are illegal. {reason}</source>
        <translation>De terninger, der er holdt efter sidste træk, er ugyldige. {reason}</translation>
    </message>
    <message>
        <source>“{path}” has a newer format (version {version}). Update Yatzy Desktop to open it.</source>
        <translation>»{path}« har et nyere format (version {version}). Opdater Yatzy Desktop for at åbne filen.</translation>
    </message>
    <message>
        <source>“{path}” has a newer format: “{key}” is unknown here. Update Yatzy Desktop to open it.</source>
        <translation>»{path}« har et nyere format: »{key}« er ukendt her. Opdater Yatzy Desktop for at åbne filen.</translation>
    </message>
    <message>
        <source>The library “{path}” has a newer format (version {version}) and was left untouched. Games are not saved until you update Yatzy Desktop.</source>
        <translation>Biblioteket »{path}« har et nyere format (version {version}) og er ikke blevet rørt. Spil gemmes ikke, før du opdaterer Yatzy Desktop.</translation>
    </message>
    <message>
        <source>The settings in “{path}” have a newer format (version {version}) and were left untouched. Preferences are not saved until you update Yatzy Desktop.</source>
        <translation>Indstillingerne i »{path}« har et nyere format (version {version}) og er ikke blevet rørt. Indstillinger gemmes ikke, før du opdaterer Yatzy Desktop.</translation>
    </message>
    <message>
        <source>The setting “{name}” cannot be {value}.</source>
        <translation>Indstillingen »{name}« kan ikke være {value}.</translation>
    </message>
    <message>
        <source>The settings were damaged. What could be read was recovered, and the file is kept as “{path}”.</source>
        <translation>Indstillingerne var beskadiget. Det, der kunne læses, er reddet, og filen er gemt som »{path}«.</translation>
    </message>
    <message>
        <source>The library of games was damaged. The damaged file is kept as “{path}”. Games recovered: {count}.</source>
        <translation>Biblioteket med spil var beskadiget. Den beskadigede fil er gemt som »{path}«. Reddede spil: {count}.</translation>
    </message>
    <message>
        <source>The library of games was damaged. The damaged file is kept as “{path}”. Games recovered: {count}. Lost: {lost}.</source>
        <translation>Biblioteket med spil var beskadiget. Den beskadigede fil er gemt som »{path}«. Reddede spil: {count}. Gået tabt: {lost}.</translation>
    </message>
    <message>
        <source>“{path}” is damaged, and what could be read of it is in use. {reason}</source>
        <translation>»{path}« er beskadiget, og det, der kunne læses, er taget i brug. {reason}</translation>
    </message>
    <message>
        <source>The library “{path}” is damaged.</source>
        <translation>Biblioteket »{path}« er beskadiget.</translation>
    </message>
    <message>
        <source>The library “{path}” was deleted while Yatzy Desktop was running, and has been written again. No game was lost.</source>
        <translation>Biblioteket »{path}« blev slettet, mens Yatzy Desktop kørte, og er nu gemt igen. Ingen spil gik tabt.</translation>
    </message>
    <message>
        <source>The library “{path}” was deleted while Yatzy Desktop was running, and a new one has been begun. A backup can bring the earlier games back.</source>
        <translation>Biblioteket »{path}« blev slettet, mens Yatzy Desktop kørte, og et nyt er påbegyndt. De tidligere spil kan gendannes fra en sikkerhedskopi.</translation>
    </message>
    <message>
        <source>The library is being repaired. Try again when that is done.</source>
        <translation>Biblioteket er ved at blive repareret. Prøv igen, når det er færdigt.</translation>
    </message>
    <message>
        <source>The library “{path}” is being held by another program.</source>
        <translation>Biblioteket »{path}« er låst af et andet program.</translation>
    </message>
    <message>
        <source>That player is no longer in the library.</source>
        <translation>Spilleren er ikke længere i biblioteket.</translation>
    </message>
    <message>
        <source>There is already a player called “{name}”. Merge the two if they are the same.</source>
        <translation>Der er allerede en spiller, der hedder »{name}«. Flet de to, hvis det er den samme.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” have played in the same game, so they cannot be merged.</source>
        <translation>»{first}« og »{second}« har været med i samme spil, så de kan ikke flettes.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” cannot be merged: they are not both people or computers of one level.</source>
        <translation>»{first}« og »{second}« kan ikke flettes: Begge skal være personer eller computere på samme niveau.</translation>
    </message>
    <message>
        <source>“{path}” is not a backup of a Yatzy library. Nothing was changed.</source>
        <translation>»{path}« er ikke en sikkerhedskopi af et Yatzy-bibliotek. Intet er ændret.</translation>
    </message>
    <message>
        <source>“{path}” is past the limits of a backup: {games} games, {whole} GB unpacked, and {line} KB for a game. Nothing was changed.</source>
        <translation>»{path}« overskrider grænserne for en sikkerhedskopi: {games} spil, {whole} GB udpakket og {line} kB pr. spil. Intet blev ændret.</translation>
    </message>
    <message>
        <source>The backup “{path}” is damaged. Nothing was changed.</source>
        <translation>Sikkerhedskopien »{path}« er beskadiget. Intet er ændret.</translation>
    </message>
    <message>
        <source>“{path}” is not a table. A score book is a CSV, .xlsx, .xls or .ods file.</source>
        <translation>»{path}« er ikke en tabel. En resultatbog er en CSV-, .xlsx-, .xls- eller .ods-fil.</translation>
    </message>
    <message>
        <source>“{path}” is damaged, or locked with a password. Save a new copy, and try that.</source>
        <translation>»{path}« er beskadiget eller låst med en adgangskode. Gem en ny kopi, og prøv den.</translation>
    </message>
    <message>
        <source>“{path}” is too large: a score book has at most {megabytes} MB.</source>
        <translation>»{path}« er for stor: en resultatbog har højst {megabytes} MB.</translation>
    </message>
    <message>
        <source>“{path}” is too large: a score book has at most {rows} rows and {cells} cells, not counting empty rows.</source>
        <translation>»{path}« er for stor: en resultatbog har højst {rows} rækker og {cells} celler, tomme rækker ikke medregnet.</translation>
    </message>
    <message>
        <source>“{path}” is too wide: a score book has at most {columns} columns.</source>
        <translation>»{path}« er for bred: en resultatbog har højst {columns} kolonner.</translation>
    </message>
    <message>
        <source>A sheet in “{path}” reaches as far as cell {cell}, which is too far to read. Delete any stray cells below and beside the scores.</source>
        <translation>Et ark i »{path}« når helt til celle {cell}, og det er for langt at læse. Slet vildfarne celler under og ved siden af resultaterne.</translation>
    </message>
    <message>
        <source>No games were found on this sheet.</source>
        <translation>Der blev ikke fundet nogen spil på dette ark.</translation>
    </message>
    <message>
        <source>This sheet was taken for a summary of the others.</source>
        <translation>Dette ark blev opfattet som en oversigt over de andre.</translation>
    </message>
    <message>
        <source>There is no name.</source>
        <translation>Navnet mangler.</translation>
    </message>
    <message>
        <source>{name} has no total.</source>
        <translation>{name} har ingen total.</translation>
    </message>
    <message>
        <source>{name} has no score in “{box}”, so the game was not finished.</source>
        <translation>{name} har ingen point i »{box}«, så spillet blev ikke spillet færdigt.</translation>
    </message>
    <message>
        <source>{name} has {points} in “{box}”, which no dice can score on this card.</source>
        <translation>{name} har {points} i »{box}«, og det kan ingen terninger give på denne blok.</translation>
    </message>
    <message>
        <source>{name} has a total of {total}, but the boxes and the bonus add up to {sum}.</source>
        <translation>{name} har {total} i alt, men felterne og bonussen giver {sum}.</translation>
    </message>
    <message>
        <source>{name} would have two seats in this game.</source>
        <translation>{name} ville få to pladser i dette spil.</translation>
    </message>
    <message>
        <source>This is a friend’s game from a code. Only a backup can carry it over.</source>
        <translation>Dette er en vens spil fra en kode. Kun en sikkerhedskopi kan overføre det.</translation>
    </message>
    <message>
        <source>“{text}” is not a date from 1971 to today. Write it as in 2024-12-31.</source>
        <translation>»{text}« er ikke en dato fra 1971 til i dag. Skriv den som 2024-12-31.</translation>
    </message>
    <message>
        <source>This game is in the book twice.</source>
        <translation>Dette spil står to gange i bogen.</translation>
    </message>
    <message>
        <source>“{text}” under “{column}” is not a whole number.</source>
        <translation>»{text}« under »{column}« er ikke et helt tal.</translation>
    </message>
    <message>
        <source>Its rules are not those of the other rows of this game.</source>
        <translation>Reglerne er ikke de samme som i spillets øvrige rækker.</translation>
    </message>
    <message>
        <source>“{address}” is not a private address. Phones are invited only on one such as 192.168.1.20.</source>
        <translation>»{address}« er ikke en privat adresse. Telefoner inviteres kun på en adresse som 192.168.1.20.</translation>
    </message>
    <message>
        <source>Phones cannot be invited on {address}: {reason}.</source>
        <translation>Telefoner kan ikke inviteres på {address}: {reason}.</translation>
    </message>
    <message>
        <source>This computer is on no home network. Connect it to the same Wi-Fi as the phones.</source>
        <translation>Computeren er ikke på et hjemmenetværk. Forbind den til samme wi-fi som telefonerne.</translation>
    </message>
    <message>
        <source>That is not your seat.</source>
        <translation>Det er ikke din plads.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Det er ikke din tur.</translation>
    </message>
    <message>
        <source>{name} is already at the table.</source>
        <translation>{name} sidder allerede ved bordet.</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>En spiller skal have et navn.</translation>
    </message>
    <message>
        <source>Someone has played since. The score can still be moved on the computer.</source>
        <translation>Nogen har spillet siden. Pointene kan stadig flyttes på computeren.</translation>
    </message>
    <message>
        <source>Take back {box}</source>
        <translation>Fortryd {box}</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spillet er slut</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} af {rounds}</translation>
    </message>
    <message>
        <source>Rolls left: {count}</source>
        <translation>Slag tilbage: {count}</translation>
    </message>
    <message>
        <source>{name} won the match. Wins: {wins}</source>
        <translation>{name} vandt matchen. Sejre: {wins}</translation>
    </message>
    <message>
        <source>Wins so far: {wins}</source>
        <translation>Sejre indtil nu: {wins}</translation>
    </message>
    <message>
        <source>{name} scored {total}</source>
        <translation>{name} fik {total}</translation>
    </message>
    <message>
        <source>{name} wins with {total}</source>
        <translation>{name} vinder med {total}</translation>
    </message>
    <message>
        <source>{name} share the win with {total}</source>
        <translation>{name} deler sejren med {total}</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} spiller</translation>
    </message>
    <message>
        <source>{name}, roll and write your score</source>
        <translation>{name}, slå og skriv dine point</translation>
    </message>
    <message>
        <source>Your turn, {name}!</source>
        <translation>Din tur, {name}!</translation>
    </message>
    <message>
        <source>{name}, hold and roll, or choose a box</source>
        <translation>{name}, hold og slå, eller vælg et felt</translation>
    </message>
    <message>
        <source>{name}, choose a box</source>
        <translation>{name}, vælg et felt</translation>
    </message>
    <message>
        <source>{box}: {points}</source>
        <translation>{box}: {points}</translation>
    </message>
    <message>
        <source>{box}, would score {points}</source>
        <translation>{box}, ville give {points}</translation>
    </message>
    <message>
        <source>{box}, open</source>
        <translation>{box}, ledigt</translation>
    </message>
    <message>
        <source>Sum</source>
        <translation>Sum</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Ekstrabonus</translation>
    </message>
    <message>
        <source>{name}: {points} in {box}</source>
        <translation>{name}: {points} i {box}</translation>
    </message>
    <message>
        <source>{name} gave up {box}.</source>
        <translation>{name} stregede {box}.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Hvem er du?</translation>
    </message>
    <message>
        <source>Not on the list? Type your name</source>
        <translation>Ikke på listen? Skriv dit navn</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dit navn</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Vær med</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Gem</translation>
    </message>
    <message>
        <source>Just watch</source>
        <translation>Bare se på</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Til bordet</translation>
    </message>
    <message>
        <source>Seats</source>
        <translation>Pladser</translation>
    </message>
    <message>
        <source>Yours. Tap to give it up.</source>
        <translation>Din. Tryk for at give den fra dig.</translation>
    </message>
    <message>
        <source>On another phone</source>
        <translation>På en anden telefon</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>Scorecard</source>
        <translation>Blok</translation>
    </message>
    <message>
        <source>Last turns</source>
        <translation>Seneste ture</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Slå</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Terning {number}: {face}</translation>
    </message>
    <message>
        <source>Dice: {dice}.</source>
        <translation>Terninger: {dice}.</translation>
    </message>
    <message>
        <source>Give up {box} for zero? Tap it once more.</source>
        <translation>Vil du strege {box}? Tryk en gang til.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Visk ud</translation>
    </message>
    <message>
        <source>All alike, with the extra bonus</source>
        <translation>Alle ens, med ekstrabonus</translation>
    </message>
    <message>
        <source>Saved rolls after this turn</source>
        <translation>Gemte slag efter denne tur</translation>
    </message>
    <message>
        <source>Looking for the table…</source>
        <translation>Leder efter bordet…</translation>
    </message>
    <message>
        <source>Use it here</source>
        <translation>Brug det her</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the code on the computer again.</source>
        <translation>Linket virker ikke længere. Scan koden på computeren igen.</translation>
    </message>
    <message>
        <source>The table is full: it takes 16 devices.</source>
        <translation>Bordet er fuldt: der er plads til 16 enheder.</translation>
    </message>
    <message>
        <source>The host has taken this device off the table.</source>
        <translation>Værten har fjernet denne enhed fra bordet.</translation>
    </message>
    <message>
        <source>The host has closed the table. Thanks for playing!</source>
        <translation>Værten har lukket bordet. Tak for spillet!</translation>
    </message>
    <message>
        <source>The table is open in another tab.</source>
        <translation>Bordet er åbent i en anden fane.</translation>
    </message>
    <message>
        <source>Which spelling of the names is right?</source>
        <translation>Hvilken stavning af navnene er rigtig?</translation>
    </message>
    <message>
        <source>Which day is “{text}”?</source>
        <translation>Hvilken dag er »{text}«?</translation>
    </message>
    <message>
        <source>“{text}” cannot be read as a date. What should become of such games?</source>
        <translation>»{text}« kan ikke læses som en dato. Hvad skal der ske med den slags spil?</translation>
    </message>
    <message>
        <source>Were the games under “{text}” played on that day?</source>
        <translation>Blev spillene under »{text}« spillet den dag?</translation>
    </message>
    <message>
        <source>What stands under “{text}”?</source>
        <translation>Hvad står der under »{text}«?</translation>
    </message>
    <message>
        <source>Is “{text}” a result, or a sum of other results?</source>
        <translation>Er »{text}« et resultat eller en sum af andre resultater?</translation>
    </message>
    <message>
        <source>Some scores have no name, and are called “{text}” for now. Whose are they?</source>
        <translation>Nogle resultater har intet navn og hedder foreløbig »{text}«. Hvis er de?</translation>
    </message>
    <message>
        <source>Who played together?</source>
        <translation>Hvem spillede sammen?</translation>
    </message>
    <message>
        <source>Does the empty row above “{text}” end a game?</source>
        <translation>Afslutter den tomme række over »{text}« et spil?</translation>
    </message>
    <message>
        <source>Each player has a sheet or a card of their own. Did they play together?</source>
        <translation>Hver spiller har sit eget ark eller sin egen blok. Spillede de sammen?</translation>
    </message>
    <message>
        <source>Does the sheet “{text}” hold games of its own?</source>
        <translation>Har arket »{text}« sine egne spil?</translation>
    </message>
    <message>
        <source>Just the same scores for {text} are in the book twice. Are they two games?</source>
        <translation>Præcis de samme resultater for {text} står to gange i bogen. Er det to spil?</translation>
    </message>
    <message>
        <source>Which card were these games played on?</source>
        <translation>Hvilken blok blev spillene spillet på?</translation>
    </message>
    <message>
        <source>Some boxes are empty, as in “{text}”. What does that mean?</source>
        <translation>Nogle felter er tomme, som hos »{text}«. Hvad betyder det?</translation>
    </message>
    <message>
        <source>Some cards do not add up, such as “{text}”. What should count?</source>
        <translation>Nogle blokke stemmer ikke, for eksempel »{text}«. Hvad skal gælde?</translation>
    </message>
</context>
<context>
    <name>About</name>
    <message>
        <source>Games</source>
        <translation>Spil</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Indstillinger</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Cache</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Log</translation>
    </message>
    <message>
        <source>The folder {folder} could not be opened.</source>
        <translation>Mappen {folder} kunne ikke åbnes.</translation>
    </message>
</context>
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation>Om</translation>
    </message>
    <message>
        <source>The dice game for one to eight players. It never connects out, and listens only while you have invited phones.</source>
        <translation>Terningspillet for en til otte spillere. Det opretter aldrig selv forbindelse og lytter kun, mens du har inviteret telefoner.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Version %1</translation>
    </message>
    <message>
        <source>Folders in use</source>
        <translation>Mapper i brug</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Licenser</translation>
    </message>
    <message>
        <source>Qt is © The Qt Company and others. You may replace it with your own build.</source>
        <translation>Qt er © The Qt Company med flere. Du må udskifte det med din egen udgave.</translation>
    </message>
    <message>
        <source>Show the licence texts</source>
        <translation>Vis licensteksterne</translation>
    </message>
    <message>
        <source>Yahtzee is a trademark of Hasbro, and Kniffel of Schmidt Spiele. These names are used only to describe scorecards and their boxes. Yatzy Desktop is not affiliated with Hasbro or Schmidt Spiele, nor endorsed by them.</source>
        <translation>Yahtzee er et varemærke, der tilhører Hasbro, og Kniffel tilhører Schmidt Spiele. Navnene bruges kun til at beskrive blokke og deres felter. Yatzy Desktop er hverken tilknyttet eller godkendt af Hasbro eller Schmidt Spiele.</translation>
    </message>
</context>
<context>
    <name>AccuracyChart</name>
    <message>
        <source>Accuracy over time</source>
        <translation>Præcision over tid</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Tendens</translation>
    </message>
</context>
<context>
    <name>AdviceView</name>
    <message>
        <source>Best move: %1</source>
        <translation>Bedste træk: %1</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Dit</translation>
    </message>
    <message>
        <source>Why?</source>
        <translation>Hvorfor?</translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Exporting…</source>
        <translation>Eksporterer…</translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation>Sikkerhedskopierer…</translation>
    </message>
    <message numerus="yes">
        <source>“{file}” holds %n games.</source>
        <translation>
            <numerusform>»{file}« indeholder %n spil.</numerusform>
            <numerusform>»{file}« indeholder %n spil.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Tjekker sikkerhedskopien…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Gendanner…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n games as “{file}”.</source>
        <translation>
            <numerusform>%n spil er gemt som »{file}«.</numerusform>
            <numerusform>%n spil er gemt som »{file}«.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games were too damaged to be backed up: {games}.</source>
        <translation>
            <numerusform>%n spil var for beskadiget til at blive sikkerhedskopieret: {games}.</numerusform>
            <numerusform>%n spil var for beskadigede til at blive sikkerhedskopieret: {games}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games restored: {added}. The old library is kept as “{path}”.</source>
        <translation>Gendannede spil: {added}. Det gamle bibliotek er gemt som »{path}«.</translation>
    </message>
    <message>
        <source>Games restored: {added}.</source>
        <translation>Gendannede spil: {added}.</translation>
    </message>
    <message>
        <source>Games added: {added}. Brought up to date: {continued}. Already here: {known}.</source>
        <translation>Tilføjede spil: {added}. Opdaterede: {continued}. Var her allerede: {known}.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Luk</translation>
    </message>
</context>
<context>
    <name>Banners</name>
    <message>
        <source>The library of games was damaged, and your games are being brought back. You can play on.</source>
        <translation>Biblioteket med spil var beskadiget, og dine spil er ved at blive reddet. Du kan spille videre.</translation>
    </message>
</context>
<context>
    <name>BestTab</name>
    <message>
        <source>Best scores</source>
        <translation>Rekorder</translation>
    </message>
    <message>
        <source>Played here by a person, without help.</source>
        <translation>Spillet her af en person, uden hjælp.</translation>
    </message>
    <message>
        <source>None yet. Finish a game here without help to set the first.</source>
        <translation>Ingen endnu. Spil et spil færdigt her uden hjælp, og sæt den første.</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Med rigtige terninger</translation>
    </message>
    <message>
        <source>Written on the score pad, or imported from a score book.</source>
        <translation>Skrevet i pointregnskabet eller importeret fra en resultatbog.</translation>
    </message>
    <message>
        <source>Outside the table</source>
        <translation>Uden for listen</translation>
    </message>
    <message>
        <source>These count in the statistics, but set no record.</source>
        <translation>De tæller med i statistikken, men giver ingen rekord.</translation>
    </message>
</context>
<context>
    <name>Book</name>
    <message>
        <source>Who is who</source>
        <translation>Hvem er hvem</translation>
    </message>
    <message>
        <source>What to show</source>
        <translation>Hvad der vises</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Ark</translation>
    </message>
    <message>
        <source>Games (%L1)</source>
        <translation>Spil (%L1)</translation>
    </message>
    <message>
        <source>Left out (%L1)</source>
        <translation>Udeladt (%L1)</translation>
    </message>
    <message>
        <source>What this sheet holds</source>
        <translation>Hvad arket indeholder</translation>
    </message>
    <message>
        <source>Click the head of a row or a column to say what it is.</source>
        <translation>Klik på hovedet af en række eller kolonne for at sige, hvad den er.</translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>Ones</source>
        <translation>Enere</translation>
    </message>
    <message>
        <source>Twos</source>
        <translation>Toere</translation>
    </message>
    <message>
        <source>Threes</source>
        <translation>Treere</translation>
    </message>
    <message>
        <source>Fours</source>
        <translation>Firere</translation>
    </message>
    <message>
        <source>Fives</source>
        <translation>Femmere</translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation>Seksere</translation>
    </message>
    <message>
        <source>One pair</source>
        <translation>Et par</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>To par</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Tre ens</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Fire ens</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Lille straight</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Stor straight</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Fuldt hus</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Chance</translation>
    </message>
    <message>
        <source>Yatzy</source>
        <translation>Yatzy</translation>
    </message>
    <message>
        <source>Three pairs</source>
        <translation>Tre par</translation>
    </message>
    <message>
        <source>Five of a kind</source>
        <translation>Fem ens</translation>
    </message>
    <message>
        <source>Full straight</source>
        <translation>Royal straight</translation>
    </message>
    <message>
        <source>Villa</source>
        <translation>Villa</translation>
    </message>
    <message>
        <source>Tower</source>
        <translation>Tårn</translation>
    </message>
</context>
<context>
    <name>BoxEditor</name>
    <message>
        <source>%1 needs</source>
        <translation>%1 kræver</translation>
    </message>
    <message>
        <source>Faces for %1</source>
        <translation>Øjne til %1</translation>
    </message>
    <message>
        <source>%1 scores</source>
        <translation>%1 giver</translation>
    </message>
    <message>
        <source>Points for %1</source>
        <translation>Point for %1</translation>
    </message>
    <message>
        <source>Points on top for %1</source>
        <translation>Ekstra point for %1</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>Flyt %1 op</translation>
    </message>
    <message>
        <source>Take %1 off the card</source>
        <translation>Fjern %1 fra blokken</translation>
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
        <translation>Ekstrabonus</translation>
    </message>
    <message>
        <source>The sum of the dice that show {face}.</source>
        <translation>Summen af de terninger, der viser {face}.</translation>
    </message>
    <message>
        <source>{points} + dice</source>
        <translation>{points} + øjne</translation>
    </message>
    <message>
        <source>This card has no bonus.</source>
        <translation>Denne blok har ingen bonus.</translation>
    </message>
    <message>
        <source>When the six upper boxes add up to {threshold} or more, you get {points} points extra.</source>
        <translation>Når de seks øverste felter tilsammen giver mindst {threshold}, får du {points} point ekstra.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice of each face are just enough.</source>
        <translation>
            <numerusform>%n terning af hver slags er lige nok.</numerusform>
            <numerusform>%n terninger af hver slags er lige nok.</numerusform>
        </translation>
    </message>
    <message>
        <source>The small figure beside the sum shows how far ahead or behind you are.</source>
        <translation>Det lille tal ved summen viser, hvor meget du er i plus eller minus.</translation>
    </message>
    <message>
        <source>{points} points for each further {box}, unless that box holds a zero.</source>
        <translation>{points} point for hver ny {box}, medmindre feltet er streget.</translation>
    </message>
    <message>
        <source>Exactly {faces}</source>
        <translation>Præcis {faces}</translation>
    </message>
    <message>
        <source>{faces} among the dice</source>
        <translation>{faces} blandt terningerne</translation>
    </message>
    <message>
        <source>Any three in a row</source>
        <translation>Tre i rækkefølge</translation>
    </message>
    <message>
        <source>Any four in a row</source>
        <translation>Fire i rækkefølge</translation>
    </message>
    <message>
        <source>Any five in a row</source>
        <translation>Fem i rækkefølge</translation>
    </message>
    <message>
        <source>All six faces</source>
        <translation>En af hver, 1 til 6</translation>
    </message>
    <message>
        <source>Any {number} in a row</source>
        <translation>{number} i rækkefølge</translation>
    </message>
    <message>
        <source>Two pairs, or four alike</source>
        <translation>To par eller fire ens</translation>
    </message>
    <message>
        <source>Three and two alike, or five alike</source>
        <translation>Tre og to ens, eller fem ens</translation>
    </message>
    <message>
        <source>Groups of {sizes} alike, which may share a face</source>
        <translation>Grupper på {sizes} ens, gerne af samme slags</translation>
    </message>
    <message>
        <source>Any dice</source>
        <translation>Alle slag gælder</translation>
    </message>
    <message>
        <source>Any one die</source>
        <translation>En vilkårlig terning</translation>
    </message>
    <message>
        <source>Two alike</source>
        <translation>To ens</translation>
    </message>
    <message>
        <source>Three alike</source>
        <translation>Tre ens</translation>
    </message>
    <message>
        <source>Four alike</source>
        <translation>Fire ens</translation>
    </message>
    <message>
        <source>Five alike</source>
        <translation>Fem ens</translation>
    </message>
    <message>
        <source>Six alike</source>
        <translation>Seks ens</translation>
    </message>
    <message>
        <source>Two pairs of different faces</source>
        <translation>To forskellige par</translation>
    </message>
    <message>
        <source>Three pairs of different faces</source>
        <translation>Tre forskellige par</translation>
    </message>
    <message>
        <source>Three of one face and two of another</source>
        <translation>Tre af én slags og to af en anden</translation>
    </message>
    <message>
        <source>Three of one face and three of another</source>
        <translation>Tre af én slags og tre af en anden</translation>
    </message>
    <message>
        <source>Four of one face and two of another</source>
        <translation>Fire af én slags og to af en anden</translation>
    </message>
    <message>
        <source>Groups of {sizes} alike, each of a different face</source>
        <translation>Grupper på {sizes} ens, af hver sin slags</translation>
    </message>
    <message>
        <source>Scores {points}.</source>
        <translation>Giver {points} point.</translation>
    </message>
    <message>
        <source>Scores all the dice.</source>
        <translation>Giver summen af alle terninger.</translation>
    </message>
    <message>
        <source>Scores the two dice of the highest pair.</source>
        <translation>Giver summen af det højeste par.</translation>
    </message>
    <message>
        <source>Scores only those dice.</source>
        <translation>Giver summen af netop de terninger.</translation>
    </message>
    <message>
        <source>{points} points come on top.</source>
        <translation>Dertil kommer {points} point.</translation>
    </message>
</context>
<context>
    <name>BoxMeans</name>
    <message>
        <source>Mean</source>
        <translation>Snit</translation>
    </message>
    <message>
        <source>About what perfect play makes</source>
        <translation>Perfekt spil, cirka</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Perfekt spil</translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation>Beregner perfekt spil…</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>{row}, chance {chance}</source>
        <translation>{row}, sandsynlighed {chance}</translation>
    </message>
    <message>
        <source>{player}, {row}: {content}</source>
        <translation>{player}, {row}: {content}</translation>
    </message>
    <message>
        <source>filled last, {points}</source>
        <translation>senest udfyldt, {points}</translation>
    </message>
    <message>
        <source>filled, {points}</source>
        <translation>udfyldt, {points}</translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation>ledigt, ville give {points}</translation>
    </message>
    <message>
        <source>open</source>
        <translation>ledigt</translation>
    </message>
    <message>
        <source>hidden until the end</source>
        <translation>skjult indtil slut</translation>
    </message>
    <message>
        <source>{points}, {count} ahead of par</source>
        <translation>{points}, {count} i plus</translation>
    </message>
    <message>
        <source>{points}, {count} behind par</source>
        <translation>{points}, {count} i minus</translation>
    </message>
    <message>
        <source>{points}, on par</source>
        <translation>{points}, hverken plus eller minus</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>ikke noteret</translation>
    </message>
    <message>
        <source>won, {points}</source>
        <translation>hjemme, {points}</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>misset</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>uden for rækkevidde</translation>
    </message>
    <message numerus="yes">
        <source>%n more points needed</source>
        <translation>
            <numerusform>mangler %n point</numerusform>
            <numerusform>mangler %n point</numerusform>
        </translation>
    </message>
    <message>
        <source>Sum (aim for {threshold})</source>
        <translation>Sum (mål {threshold})</translation>
    </message>
    <message>
        <source>Bonus ({points})</source>
        <translation>Bonus ({points})</translation>
    </message>
    <message>
        <source>Lower total</source>
        <translation>Nederste sum</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Ekstrabonus</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>I alt</translation>
    </message>
    <message numerus="yes">
        <source>%n saved rolls</source>
        <translation>
            <numerusform>%n gemt slag</numerusform>
            <numerusform>%n gemte slag</numerusform>
        </translation>
    </message>
    <message>
        <source>Open: {boxes}.</source>
        <translation>Ledige: {boxes}.</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>vinder</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>har tur</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>er gået</translation>
    </message>
    <message>
        <source>with computer</source>
        <translation>med computer</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>med hjælp</translation>
    </message>
</context>
<context>
    <name>CardEdges</name>
    <message>
        <source>More boxes above</source>
        <translation>Flere felter ovenfor</translation>
    </message>
    <message>
        <source>More boxes below</source>
        <translation>Flere felter nedenfor</translation>
    </message>
    <message>
        <source>More players to the left</source>
        <translation>Flere spillere til venstre</translation>
    </message>
    <message>
        <source>More players to the right</source>
        <translation>Flere spillere til højre</translation>
    </message>
</context>
<context>
    <name>CardEditor</name>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Name of the card</source>
        <translation>Blokkens navn</translation>
    </message>
    <message>
        <source>Bonus for the upper section</source>
        <translation>Bonus for øverste del</translation>
    </message>
    <message>
        <source>Points of the bonus</source>
        <translation>Point i bonus</translation>
    </message>
    <message>
        <source>points for a sum of at least</source>
        <translation>point for en sum på mindst</translation>
    </message>
    <message>
        <source>Sum that earns the bonus</source>
        <translation>Sum, der giver bonus</translation>
    </message>
    <message>
        <source>Save unused rolls</source>
        <translation>Gem ubrugte slag</translation>
    </message>
    <message>
        <source>Rolls that you do not use are yours in a later turn.</source>
        <translation>Slag, du ikke bruger, har du til gode i en senere tur.</translation>
    </message>
    <message>
        <source>Rolls in a turn</source>
        <translation>Slag pr. tur</translation>
    </message>
    <message>
        <source>Extra points for each further Yatzy</source>
        <translation>Ekstra point for hver ny Yatzy</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Ekstrabonus</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>A joker and an extra bonus need the Yatzy box.</source>
        <translation>Joker og ekstrabonus kræver Yatzy-feltet.</translation>
    </message>
    <message>
        <source>Lower boxes: what each needs, and what it scores</source>
        <translation>Nederste felter: hvad de kræver, og hvad de giver</translation>
    </message>
    <message>
        <source>Lower boxes: their order and their fixed points</source>
        <translation>Nederste felter: rækkefølge og faste point</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Tilføj %1</translation>
    </message>
</context>
<context>
    <name>CardLeaf</name>
    <message>
        <source>chance of making it</source>
        <translation>sandsynlighed</translation>
    </message>
</context>
<context>
    <name>CardMenu</name>
    <message>
        <source>This is a new game. The other one waits in Games.</source>
        <translation>Dette er et nyt spil. Det andet venter under Spil.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Gå tilbage til det</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nyt spil</translation>
    </message>
    <message>
        <source>House rules, and your own cards…</source>
        <translation>Husregler og egne blokke…</translation>
    </message>
</context>
<context>
    <name>CardPill</name>
    <message>
        <source>Change the card</source>
        <translation>Skift blok</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Daily challenge</source>
        <translation>Dagens udfordring</translation>
    </message>
    <message>
        <source>You play alone. Your first try counts.</source>
        <translation>Du spiller alene. Dit første forsøg tæller.</translation>
    </message>
    <message>
        <source>You scored {points} today. New dice come tomorrow.</source>
        <translation>Du fik {points} i dag. Der kommer nye terninger i morgen.</translation>
    </message>
    <message>
        <source>You have played today’s dice, in a game that counts for no streak.</source>
        <translation>Du har spillet dagens terninger i et spil, der ikke tæller i nogen stime.</translation>
    </message>
    <message>
        <source>Everyone gets the same dice today. Your first try counts.</source>
        <translation>Alle får de samme terninger i dag. Dit første forsøg tæller.</translation>
    </message>
    <message>
        <source>Longest streak: {longest} · Days played: {days}</source>
        <translation>Længste stime: {longest} · Dage spillet: {days}</translation>
    </message>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n dag i træk</numerusform>
            <numerusform>%n dage i træk</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Ingen stime endnu</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>ikke spillet</translation>
    </message>
    <message>
        <source>You have begun this game.</source>
        <translation>Du er i gang med dette spil.</translation>
    </message>
    <message>
        <source>You have met these dice before, so a new try counts for no best score or streak.</source>
        <translation>Du har mødt disse terninger før, så et nyt forsøg tæller hverken til rekord eller stime.</translation>
    </message>
    <message>
        <source>Not {name}? Say who is playing.</source>
        <translation>Ikke {name}? Angiv, hvem der spiller.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsæt</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Spil om</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spil</translation>
    </message>
    <message>
        <source>There is a new daily challenge.</source>
        <translation>Dagens udfordring er klar.</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Vis</translation>
    </message>
</context>
<context>
    <name>ChallengePage</name>
    <message>
        <source>Challenges</source>
        <translation>Udfordringer</translation>
    </message>
    <message>
        <source>Today’s table</source>
        <translation>Dagens stilling</translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation>Ny udfordring</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>Make the code</source>
        <translation>Lav koden</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spil</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Dyster</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Sammenlign</translation>
    </message>
</context>
<context>
    <name>ChoreDialogs</name>
    <message>
        <source>Export to CSV</source>
        <translation>Eksporter til CSV</translation>
    </message>
    <message>
        <source>Spreadsheet tables (*.csv)</source>
        <translation>Regneark (*.csv)</translation>
    </message>
    <message>
        <source>Back up all games</source>
        <translation>Sikkerhedskopier alle spil</translation>
    </message>
    <message>
        <source>Yatzy backups (*.yatzybackup)</source>
        <translation>Yatzy-sikkerhedskopier (*.yatzybackup)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Gendan en sikkerhedskopi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>Merge adds the games that you lack. Replace leaves only the backup’s games, and keeps a backup of your present ones.</source>
        <translation>»Flet« tilføjer de spil, du mangler. »Erstat« beholder kun sikkerhedskopiens spil og gemmer en kopi af dem, du har nu.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Erstat</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Flet</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>The best move against “{move}”</source>
        <translation>Det bedste træk i forhold til “{move}”</translation>
    </message>
    <message>
        <source>Wait: that cuts your chance of winning from {best} to {meant}. Do it again if you mean it.</source>
        <translation>Vent, det sænker din vinderchance fra {best} til {meant}. Gør det igen, hvis du mener det.</translation>
    </message>
    <message>
        <source>Yours is the best move</source>
        <translation>Dit træk er det bedste</translation>
    </message>
    <message>
        <source>{chance} less chance of winning</source>
        <translation>{chance} lavere vinderchance</translation>
    </message>
    <message>
        <source>Wait: that cuts your chance of the goal from {best} to {meant}. Do it again if you mean it.</source>
        <translation>Vent, det sænker din chance for at nå målet fra {best} til {meant}. Gør det igen, hvis du mener det.</translation>
    </message>
    <message>
        <source>{if_held} and play only for {box}, you make it {chance} of the time.</source>
        <translation>{if_held} og kun går efter {box}, lykkes det i {chance} af tilfældene.</translation>
    </message>
    <message>
        <source>Expected total · Chance of winning</source>
        <translation>Forventet resultat · Vinderchance</translation>
    </message>
    <message>
        <source>Expected total · Chance of {total}</source>
        <translation>Forventet resultat · Chance for {total}</translation>
    </message>
    <message>
        <source>{choice}, expected total {value}</source>
        <translation>{choice}, forventet resultat {value}</translation>
    </message>
    <message>
        <source>{choice}, chance of winning {value}</source>
        <translation>{choice}, vinderchance {value}</translation>
    </message>
    <message>
        <source>{choice}, chance of the goal {value}</source>
        <translation>{choice}, chance for at nå målet {value}</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>dit</translation>
    </message>
    <message>
        <source>best</source>
        <translation>bedst</translation>
    </message>
    <message>
        <source>as good</source>
        <translation>lige så godt</translation>
    </message>
    <message>
        <source>costs {points}</source>
        <translation>koster {points}</translation>
    </message>
    <message>
        <source>{chance} less chance of {total}</source>
        <translation>{chance} lavere chance for at nå {total}</translation>
    </message>
    <message>
        <source>Wait: that gives away {points}. Do it again if you mean it.</source>
        <translation>Vent, der spilder du {points}. Gør det igen, hvis du mener det.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Hold</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>Denne tur</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Later turns</source>
        <translation>Senere</translation>
    </message>
    <message>
        <source>It is all but decided, so this goes by points.</source>
        <translation>Det er så godt som afgjort, så pointene bestemmer.</translation>
    </message>
    <message>
        <source>{name} did better than {share} of perfect games.</source>
        <translation>{name} slog {share} af alle perfekt spillede spil.</translation>
    </message>
    <message>
        <source>about {figure}</source>
        <translation>cirka {figure}</translation>
    </message>
    <message>
        <source>Hold {dice}</source>
        <translation>Hold {dice}</translation>
    </message>
    <message>
        <source>{number} points</source>
        <translation>{number} point</translation>
    </message>
    <message>
        <source>The coach is turned off in Preferences.</source>
        <translation>Træneren er slået fra under Indstillinger.</translation>
    </message>
    <message>
        <source>The coach can help once the erased box is filled again.</source>
        <translation>Træneren kan hjælpe, når det slettede felt er udfyldt igen.</translation>
    </message>
    <message>
        <source>The coach gives advice when it is your turn.</source>
        <translation>Træneren giver råd, når det er din tur.</translation>
    </message>
    <message>
        <source>Advice on your first try? It would then count as assisted.</source>
        <translation>Råd til dit første forsøg? Så markeres det »med hjælp«.</translation>
    </message>
    <message>
        <source>Roll all the dice</source>
        <translation>Slå alle om</translation>
    </message>
    <message>
        <source>if you take {box}</source>
        <translation>hvis du tager {box}</translation>
    </message>
    <message>
        <source>if you give up {box}</source>
        <translation>hvis du streger {box}</translation>
    </message>
    <message>
        <source>if you hold {dice}</source>
        <translation>hvis du holder {dice}</translation>
    </message>
    <message>
        <source>if you roll all the dice</source>
        <translation>hvis du slår alle om</translation>
    </message>
    <message>
        <source>{one} or for {other}</source>
        <translation>{one} eller efter {other}</translation>
    </message>
    <message>
        <source>hold {dice} to be sure of {box}</source>
        <translation>hold {dice} for at sikre {box}</translation>
    </message>
    <message>
        <source>hold {dice}</source>
        <translation>hold {dice}</translation>
    </message>
    <message>
        <source>roll all the dice</source>
        <translation>slå alle om</translation>
    </message>
    <message>
        <source>roll all the dice and go for {aims}</source>
        <translation>slå alle om, og gå efter {aims}</translation>
    </message>
    <message>
        <source>hold {dice} and go for {aims}, with {box} to fall back on</source>
        <translation>hold {dice}, og gå efter {aims}, med {box} i baghånden</translation>
    </message>
    <message>
        <source>hold {dice} and go for {aims}</source>
        <translation>hold {dice}, og gå efter {aims}</translation>
    </message>
    <message>
        <source>take {points} in {box} and win the bonus</source>
        <translation>tag {points} i {box}, og få bonussen</translation>
    </message>
    <message>
        <source>take {points} in {box} and get the extra bonus</source>
        <translation>tag {points} i {box}, og få ekstrabonussen</translation>
    </message>
    <message numerus="yes">
        <source>take {points} in {box} and save %n rolls</source>
        <translation>
            <numerusform>tag {points} i {box}, og gem %n slag</numerusform>
            <numerusform>tag {points} i {box}, og gem %n slag</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give up {box} and save %n rolls</source>
        <translation>
            <numerusform>streg {box}, og gem %n slag</numerusform>
            <numerusform>streg {box}, og gem %n slag</numerusform>
        </translation>
    </message>
    <message>
        <source>take {points} in {box}</source>
        <translation>tag {points} i {box}</translation>
    </message>
    <message>
        <source>give up {box}</source>
        <translation>streg {box}</translation>
    </message>
    <message>
        <source>{box}</source>
        <comment>the box that a hold goes for</comment>
        <translation>{box}</translation>
    </message>
    <message>
        <source>{box} with high dice</source>
        <translation>{box} med høje terninger</translation>
    </message>
    <message>
        <source>more points in {box}</source>
        <translation>flere point i {box}</translation>
    </message>
    <message>
        <source>the bonus with {points} in {box}</source>
        <translation>bonussen med {points} i {box}</translation>
    </message>
    <message>
        <source>the extra bonus with five alike</source>
        <translation>ekstrabonussen med fem ens</translation>
    </message>
    <message>
        <source>a joker with five alike</source>
        <translation>en joker med fem ens</translation>
    </message>
    <message>
        <source>{plan}: these dice can go nowhere else.</source>
        <translation>{plan}: terningerne kan ikke skrives andre steder.</translation>
    </message>
    <message>
        <source>{plan}: that box can hold no more.</source>
        <translation>{plan}: mere kan det felt ikke give.</translation>
    </message>
    <message>
        <source>{plan}: no box pays more for these dice.</source>
        <translation>{plan}: intet felt giver mere for disse terninger.</translation>
    </message>
    <message>
        <source>{plan}: your chance of the bonus is then {ours}.</source>
        <translation>{plan}: så er din chance for bonus {ours}.</translation>
    </message>
    <message>
        <source>{plan}: these dice score nowhere, and you will miss that box least.</source>
        <translation>{plan}: terningerne giver ingen point nogen steder, og det felt kan du bedst undvære.</translation>
    </message>
    <message>
        <source>{plan}: the bonus is then safe, but {if_other}, its chance is {theirs}.</source>
        <translation>{plan}: så er bonussen sikker, men {if_other}, er chancen {theirs}.</translation>
    </message>
    <message>
        <source>{plan}: your chance of the bonus is {ours}, but {if_other}, it is gone.</source>
        <translation>{plan}: din chance for bonus er {ours}, men {if_other}, er den væk.</translation>
    </message>
    <message>
        <source>{plan}: your chance of the bonus is {ours}, against {theirs} {if_other}.</source>
        <translation>{plan}: din chance for bonus er {ours}, mod {theirs}, {if_other}.</translation>
    </message>
    <message>
        <source>{plan}; {box} would get {theirs}, and par for the bonus is {ours}.</source>
        <translation>{plan}; {box} ville give {theirs}, og for at følge med til bonussen skal du have {ours}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you get only {theirs}.</source>
        <translation>{plan}; {if_other}, får du kun {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; there is no need to give up {box} yet.</source>
        <translation>{plan}; du behøver ikke strege {box} endnu.</translation>
    </message>
    <message>
        <source>{plan}; the {theirs} in {box} cannot slip away.</source>
        <translation>{plan}; {theirs} i {box} er du alligevel sikker på.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you get only {theirs} in a box that can hold {ours}.</source>
        <translation>{plan}; {if_other}, får du kun {theirs} i et felt, der kan give {ours}.</translation>
    </message>
    <message>
        <source>{plan}; that is worth more than a sure {theirs} in {box}.</source>
        <translation>{plan}; det er mere værd end at sikre {theirs} i {box}.</translation>
    </message>
    <message>
        <source>{plan}, and keep the bigger box open: {box} can hold {theirs}.</source>
        <translation>{plan}, og hold det større felt åbent: {box} kan give {theirs}.</translation>
    </message>
    <message>
        <source>{plan}, and keep {box} open: you will have more use for that box.</source>
        <translation>{plan}, og vent med {box}: det felt får du mere brug for senere.</translation>
    </message>
    <message>
        <source>{plan}; keep {box} for a turn that goes wrong.</source>
        <translation>{plan}; gem {box} til en tur, der går galt.</translation>
    </message>
    <message>
        <source>{plan}; leave {box} for later, since that box is easier to make.</source>
        <translation>{plan}; vent med {box}, for det felt er lettere at få.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you cannot make {box} this turn.</source>
        <translation>{plan}; {if_other}, kan du ikke få {box} i denne tur.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, your chance of {box} is only {theirs}.</source>
        <translation>{plan}; {if_other}, er chancen for {box} kun {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you are less likely to make {box}.</source>
        <translation>{plan}; {if_other}, er chancen for {box} mindre.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you have fewer dice to roll.</source>
        <translation>{plan}; {if_other}, har du færre terninger at slå med.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, your chance of making {box} again is only {theirs}.</source>
        <translation>{plan}; {if_other}, er chancen for at få {box} igen kun {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other} and make {box}, you get only about {theirs}.</source>
        <translation>{plan}; {if_other} og får {box}, giver det kun cirka {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you play for {box}, which can hold only {theirs}.</source>
        <translation>{plan}; {if_other}, går du efter {box}, som højst giver {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you collect for {box}, a box that is already filled.</source>
        <translation>{plan}; {if_other}, samler du på {box}, og det felt er allerede udfyldt.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, {box} averages {theirs} instead of {ours}.</source>
        <translation>{plan}; {if_other}, giver {box} i snit {theirs} i stedet for {ours}.</translation>
    </message>
    <message>
        <source>{plan}; a roll is worth more later than on a try for {box} now.</source>
        <translation>{plan}; et slag er mere værd senere end til et forsøg på {box} nu.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you spend rolls that are worth more later.</source>
        <translation>{plan}; {if_other}, bruger du slag, der er mere værd senere.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you play for {box}, which gains you less.</source>
        <translation>{plan}; {if_other}, går du efter {box}, hvilket betaler sig dårligere.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you have less to build on.</source>
        <translation>{plan}; {if_other}, har du mindre at bygge på.</translation>
    </message>
    <message>
        <source>Either is fine: {plan}, or {other_plan}.</source>
        <translation>Begge dele er fint: {plan}, eller {other_plan}.</translation>
    </message>
    <message>
        <source>{plan}: your chance of winning is {ours}, against {theirs} {if_other}.</source>
        <translation>{plan}: din vinderchance er {ours}, mod {theirs}, {if_other}.</translation>
    </message>
    <message>
        <source>{plan}: your chance of {total} is {ours}, against {theirs} {if_other}.</source>
        <translation>{plan}: din chance for at nå {total} er {ours}, mod {theirs}, {if_other}.</translation>
    </message>
    <message>
        <source>you need {points} more, so {plan}</source>
        <translation>du mangler {points}, så {plan}</translation>
    </message>
    <message>
        <source>you are {points} behind, so {plan}</source>
        <translation>du er {points} bagud, så {plan}</translation>
    </message>
    <message>
        <source>you need more than an average finish, so {plan}</source>
        <translation>en almindelig afslutning er ikke nok, så {plan}</translation>
    </message>
    <message>
        <source>an average finish should do, so {plan}</source>
        <translation>en almindelig afslutning burde være nok, så {plan}</translation>
    </message>
    <message>
        <source>You are {points} behind and cannot win without {box}, so {plan}.</source>
        <translation>Du er {points} bagud og kan ikke vinde uden {box}, så {plan}.</translation>
    </message>
    <message>
        <source>You need {points} more and cannot do it without {box}, so {plan}.</source>
        <translation>Du mangler {points} og kan ikke nå det uden {box}, så {plan}.</translation>
    </message>
    <message>
        <source>keep that box open and {plan}</source>
        <translation>hold det felt åbent, og {plan}</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Regner chancerne ud…</translation>
    </message>
</context>
<context>
    <name>CoachCorner</name>
    <message>
        <source>Ask the coach (H)</source>
        <translation>Spørg træneren (H)</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Expected final total</source>
        <translation>Forventet resultat</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Råd</translation>
    </message>
    <message>
        <source>Mark a box to see what it costs.</source>
        <translation>Markér et felt for at se, hvad det koster.</translation>
    </message>
    <message>
        <source>Hold dice or mark a box to see what it costs.</source>
        <translation>Hold terninger, eller markér et felt for at se prisen.</translation>
    </message>
    <message>
        <source>Choose a goal</source>
        <translation>Vælg et mål</translation>
    </message>
    <message>
        <source>Put the coach away</source>
        <translation>Skjul træneren</translation>
    </message>
    <message>
        <source>Advice comes when you have dice on the table.</source>
        <translation>Rådene kommer, når du har terninger på bordet.</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Regner chancerne ud…</translation>
    </message>
    <message>
        <source>This is your first try. With advice it wins no race, and counts for no streak or best score.</source>
        <translation>Det er dit første forsøg. Med råd vinder det ingen dyst og tæller hverken til stimen eller som rekord.</translation>
    </message>
    <message>
        <source>No advice</source>
        <translation>Ingen råd</translation>
    </message>
    <message>
        <source>Advise me</source>
        <translation>Giv mig råd</translation>
    </message>
</context>
<context>
    <name>CodeDesk</name>
    <message>
        <source>Challenge code</source>
        <translation>Udfordringskode</translation>
    </message>
    <message>
        <source>Everyone who plays a code gets the same dice, with no network needed. Paste a friend’s message or code, or make your own.</source>
        <translation>Alle, der spiller en kode, får de samme terninger, uden netværk. Indsæt en vens besked eller kode, eller lav din egen.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Indsæt</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spil</translation>
    </message>
    <message>
        <source>New code…</source>
        <translation>Ny kode…</translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Undo</source>
        <translation>Fortryd</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gentag</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nyt spil</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Udfordringer</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Træning</translation>
    </message>
    <message>
        <source>Paste a challenge</source>
        <translation>Indsæt en udfordring</translation>
    </message>
    <message>
        <source>Games and statistics</source>
        <translation>Spil og statistik</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Udskriv…</translation>
    </message>
    <message>
        <source>Open a game or a card…</source>
        <translation>Åbn et spil eller en blok…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Gem en kopi…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Indstillinger</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Guide</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Afslut</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Fuld skærm</translation>
    </message>
    <message>
        <source>Moves are undone and redone at the table. Press Esc to go back there.</source>
        <translation>Træk fortrydes og gentages ved bordet. Tryk på Esc for at gå tilbage dertil.</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Tilføj en spiller…</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>Invitér telefoner</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Match…</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Afslut fuld skærm</translation>
    </message>
    <message>
        <source>About Yatzy Desktop</source>
        <translation>Om Yatzy Desktop</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Åbn en fil</translation>
    </message>
    <message>
        <source>Yatzy games and cards (*.yatzy *.yatzycard)</source>
        <translation>Yatzyspil og blokke (*.yatzy *.yatzycard)</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzyspil (*.yatzy)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Gem en kopi</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>{name} wins by {points}</source>
        <translation>{name} vinder med et forspring på {points}</translation>
    </message>
    <message>
        <source>The rolls in this file are not the ones that its code gives, so it does not count.</source>
        <translation>Slagene i filen er ikke dem, koden giver, så den tæller ikke.</translation>
    </message>
    <message>
        <source>This file is a score pad: its dice were real ones.</source>
        <translation>Filen er et pointregnskab: Der blev spillet med rigtige terninger.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Card %1 to compare</source>
        <translation>Blok %1 til sammenligning</translation>
    </message>
    <message>
        <source>These two count the same.</source>
        <translation>De to tæller ens.</translation>
    </message>
</context>
<context>
    <name>CopyQuestion</name>
    <message>
        <source>This game has gone on since the copy was saved</source>
        <translation>Spillet er fortsat, siden kopien blev gemt</translation>
    </message>
    <message>
        <source>The table shows it as it is now. You can also go on from the saved position, as a game of its own.</source>
        <translation>Bordet viser det, som det er nu. Du kan også fortsætte fra den gemte stilling som et spil for sig.</translation>
    </message>
    <message>
        <source>The table shows it as it is now. You can also go on from the saved position. That counts as a replay, since its coming dice are known.</source>
        <translation>Bordet viser det, som det er nu. Du kan også fortsætte fra den gemte stilling. Det tæller som omspil, da de kommende terninger er kendt.</translation>
    </message>
    <message>
        <source>Use the saved position</source>
        <translation>Brug den gemte stilling</translation>
    </message>
    <message>
        <source>Keep the latest</source>
        <translation>Behold den nyeste</translation>
    </message>
</context>
<context>
    <name>CostlyChoice</name>
    <message>
        <source>Played</source>
        <translation>Valgt</translation>
    </message>
    <message>
        <source>Better</source>
        <translation>Bedre</translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Daily challenge</source>
        <translation>Dagens udfordring</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Del</translation>
    </message>
</context>
<context>
    <name>Deeds</name>
    <message>
        <source>{old} is now called {new}.</source>
        <translation>{old} hedder nu {new}.</translation>
    </message>
    <message>
        <source>{new} plays in place of {old}.</source>
        <translation>{new} spiller i stedet for {old}.</translation>
    </message>
    <message>
        <source>{name} joined the game.</source>
        <translation>{name} kom med i spillet.</translation>
    </message>
    <message>
        <source>{name} left the game.</source>
        <translation>{name} forlod spillet.</translation>
    </message>
    <message>
        <source>{name} came back.</source>
        <translation>{name} kom tilbage.</translation>
    </message>
    <message>
        <source>The computer ({level}) plays for {name}.</source>
        <translation>Computeren ({level}) spiller for {name}.</translation>
    </message>
    <message>
        <source>{name} took the seat back.</source>
        <translation>{name} tog sin plads tilbage.</translation>
    </message>
    <message>
        <source>{box} was erased for {name}.</source>
        <translation>{box} blev slettet for {name}.</translation>
    </message>
    <message>
        <source>{box} went from {old} to {new}.</source>
        <translation>{box} blev flyttet fra {old} til {new}.</translation>
    </message>
    <message>
        <source>{name} corrected {new} to {points}.</source>
        <translation>{name} rettede {new} til {points}.</translation>
    </message>
    <message>
        <source>{name} moved a score from {old} to {new}: {points}.</source>
        <translation>{name} flyttede et resultat fra {old} til {new}: {points}.</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>Die {number}: rolling</source>
        <translation>Terning {number}: ruller</translation>
    </message>
    <message>
        <source>Die {number}: not rolled</source>
        <translation>Terning {number}: ikke slået</translation>
    </message>
    <message>
        <source>Die {number}: {face}, held</source>
        <translation>Terning {number}: {face}, holdt</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Terning {number}: {face}</translation>
    </message>
    <message>
        <source>Too early to say</source>
        <translation>For tidligt at sige</translation>
    </message>
    <message>
        <source>It takes at least {enough} dice to tell. Play a game and look again.</source>
        <translation>Der skal mindst {enough} terninger til. Tag et spil, og kig igen.</translation>
    </message>
    <message>
        <source>The dice are behaving like fair dice</source>
        <translation>Terningerne ser ud til at være ærlige</translation>
    </message>
    <message>
        <source>Fair dice come out at least this uneven {chance} of the time.</source>
        <translation>Ærlige terninger falder mindst så ujævnt i {chance} af tilfældene.</translation>
    </message>
    <message>
        <source>A little uneven, as fair dice sometimes are</source>
        <translation>Lidt ujævnt, som det sker med ærlige terninger</translation>
    </message>
    <message>
        <source>These dice have been very uneven</source>
        <translation>Terningerne er faldet meget ujævnt</translation>
    </message>
    <message>
        <source>Fair dice come out this uneven less than one time in a thousand.</source>
        <translation>Ærlige terninger falder så ujævnt mindre end én gang ud af tusind.</translation>
    </message>
    <message>
        <source>Face {face}: {count}</source>
        <translation>Side {face}: {count}</translation>
    </message>
    <message>
        <source>Chi-square {figure} with 5 degrees of freedom, from {dice} dice.</source>
        <translation>Chi i anden er {figure} med 5 frihedsgrader, ud fra {dice} terninger.</translation>
    </message>
    <message>
        <source>Fair dice: {count} of each</source>
        <translation>Ærlige terninger: {count} af hver</translation>
    </message>
</context>
<context>
    <name>DiceRow</name>
    <message>
        <source>Dice</source>
        <translation>Terninger</translation>
    </message>
</context>
<context>
    <name>DiceStrip</name>
    <message>
        <source>Dice: %1</source>
        <translation>Terninger: %1</translation>
    </message>
</context>
<context>
    <name>DiceTab</name>
    <message>
        <source>The faces rolled so far</source>
        <translation>Sådan er terningerne faldet</translation>
    </message>
    <message>
        <source>Where a fair face lands 19 times in 20</source>
        <translation>Her lander en ærlig side 19 ud af 20 gange</translation>
    </message>
    <message>
        <source>Only dice rolled here count: not held dice, nor imported, replayed or score-pad games.</source>
        <translation>Kun terninger, der er slået her, tæller: ikke holdte terninger og heller ikke importerede spil, omspil eller pointregnskaber.</translation>
    </message>
</context>
<context>
    <name>DiceTable</name>
    <message>
        <source>Held dice</source>
        <translation>Holdte terninger</translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>Held</source>
        <translation>Holdt</translation>
    </message>
</context>
<context>
    <name>Entrant</name>
    <message>
        <source>Who is playing?</source>
        <translation>Hvem spiller?</translation>
    </message>
</context>
<context>
    <name>EveryoneTab</name>
    <message>
        <source>Period</source>
        <translation>Periode</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spil</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Sejre</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Snit</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bedst</translation>
    </message>
    <message>
        <source>Nobody finished a game on this card in that time.</source>
        <translation>Ingen spillede et spil færdigt på denne blok i den periode.</translation>
    </message>
</context>
<context>
    <name>ExhibitRow</name>
    <message>
        <source>as the advice says</source>
        <translation>som rådet siger</translation>
    </message>
</context>
<context>
    <name>FileBrowser</name>
    <message>
        <source>Choose the file in the window that has opened.</source>
        <translation>Vælg filen i det vindue, der er åbnet.</translation>
    </message>
    <message>
        <source>Parent folder</source>
        <translation>Overordnet mappe</translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation>Filer og mapper</translation>
    </message>
    <message>
        <source>File name</source>
        <translation>Filnavn</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Erstat</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Gem</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Åbn</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{file}” could not be opened. {reason}</source>
        <translation>»{file}« kunne ikke åbnes. {reason}</translation>
    </message>
    <message>
        <source>Only a file on this computer can be opened.</source>
        <translation>Kun filer på denne computer kan åbnes.</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Gemt som »{file}«.</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle filer</translation>
    </message>
    <message>
        <source>“{file}” was not saved, because its page had been closed. Please try again.</source>
        <translation>»{file}« blev ikke gemt, fordi siden var lukket. Prøv igen.</translation>
    </message>
    <message>
        <source>“{file}” was not opened, because its page had been closed.</source>
        <translation>»{file}« blev ikke åbnet, fordi siden var lukket.</translation>
    </message>
    <message>
        <source>Use the built-in dialog</source>
        <translation>Brug den indbyggede dialog</translation>
    </message>
    <message>
        <source>No file was chosen.</source>
        <translation>Der blev ikke valgt nogen fil.</translation>
    </message>
    <message>
        <source>Home</source>
        <translation>Hjem</translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation>Skrivebord</translation>
    </message>
    <message>
        <source>Documents</source>
        <translation>Dokumenter</translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation>Overførsler</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Mappen kan ikke læses.</translation>
    </message>
    <message>
        <source>“{file}” already exists.</source>
        <translation>»{file}« findes allerede.</translation>
    </message>
    <message>
        <source>There is no file called “{file}” here.</source>
        <translation>Her er ingen fil, der hedder »{file}«.</translation>
    </message>
</context>
<context>
    <name>FirstHint</name>
    <message>
        <source>Click here or press Space to roll.</source>
        <translation>Klik her, eller tryk på mellemrum for at slå.</translation>
    </message>
    <message>
        <source>Click the dice you want to keep.</source>
        <translation>Klik på de terninger, du vil holde.</translation>
    </message>
    <message>
        <source>Now roll the others again.</source>
        <translation>Slå nu de andre om.</translation>
    </message>
    <message>
        <source>Happy with the dice? Click a box to score them.</source>
        <translation>Tilfreds? Klik på et felt for at skrive pointene.</translation>
    </message>
    <message>
        <source>Collect {threshold} points in the six boxes above, and you get {bonus} more.</source>
        <translation>Saml {threshold} point i de seks felter ovenfor, så får du {bonus} ekstra.</translation>
    </message>
</context>
<context>
    <name>FolderRow</name>
    <message>
        <source>Open the folder: %1</source>
        <translation>Åbn mappen: %1</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>Share the match</source>
        <translation>Del matchen</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>På bordet</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Gennemgang</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Hent tilbage</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Vis</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsæt</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Gem en kopi…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slet</translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>All</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation>I gang</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Afsluttet</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Slettet</translation>
    </message>
    <message>
        <source>The game of {names} was deleted.</source>
        <translation>Spillet med {names} er slettet.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Hent tilbage</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Spillet er tilbage.</translation>
    </message>
    <message numerus="yes">
        <source>Match of %n games</source>
        <translation>
            <numerusform>Match med %n spil</numerusform>
            <numerusform>Match med %n spil</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wins</source>
        <translation>
            <numerusform>%n sejr</numerusform>
            <numerusform>%n sejre</numerusform>
        </translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Uden dato</translation>
    </message>
    <message>
        <source>{name} (left)</source>
        <translation>{name} (udgået)</translation>
    </message>
    <message numerus="yes">
        <source>Kept for %n more days</source>
        <translation>
            <numerusform>Gemmes %n dag endnu</numerusform>
            <numerusform>Gemmes %n dage endnu</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <comment>one game</comment>
        <translation>Afsluttet</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} af {rounds}</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Spil {number}</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Mine spil</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ingen spil endnu</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>Ingen spil i gang</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Ingen afsluttede spil endnu</translation>
    </message>
    <message>
        <source>No deleted games</source>
        <translation>Ingen slettede spil</translation>
    </message>
    <message>
        <source>A game that you delete waits here for 30 days, in case you want it back.</source>
        <translation>Et spil, du sletter, ligger her i 30 dage, hvis du skulle fortryde.</translation>
    </message>
    <message>
        <source>Every game is saved here by itself, from its first roll. Stop whenever you like and carry on later.</source>
        <translation>Alle spil gemmes automatisk her, lige fra første slag. Stop, når du vil, og fortsæt senere.</translation>
    </message>
    <message>
        <source>Which games to list</source>
        <translation>Hvilke spil der vises</translation>
    </message>
</context>
<context>
    <name>GoalDialog</name>
    <message>
        <source>What are you playing for?</source>
        <translation>Hvad spiller du efter?</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Flest point</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>At vinde</translation>
    </message>
    <message>
        <source>My best score</source>
        <translation>Min rekord</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Et tal</translation>
    </message>
    <message>
        <source>Total to reach</source>
        <translation>Sum, der skal nås</translation>
    </message>
    <message>
        <source>The coach goes for the highest total on average.</source>
        <translation>Træneren går efter den højeste sum i snit.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of winning.</source>
        <translation>Træneren går efter den største chance for at vinde.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of reaching %1.</source>
        <translation>Træneren går efter den største chance for at nå %1.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of beating %1.</source>
        <translation>Træneren går efter den største chance for at slå %1.</translation>
    </message>
    <message>
        <source>You have no score on this card yet, so the coach goes for points.</source>
        <translation>Du har endnu intet resultat med disse regler, så træneren går efter point.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Færdig</translation>
    </message>
</context>
<context>
    <name>GuestRow</name>
    <message>
        <source>Send away</source>
        <translation>Send væk</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Frigiv pladsen</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Unused rolls are saved.</source>
        <translation>Ubrugte slag gemmes.</translation>
    </message>
    <message>
        <source>For an upper sum of {sum} or more.</source>
        <translation>For mindst {sum} i øverste del.</translation>
    </message>
    <message>
        <source>about {number}</source>
        <translation>cirka {number}</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Terninger</translation>
    </message>
    <message>
        <source>Rolls in a turn</source>
        <translation>Slag pr. tur</translation>
    </message>
    <message>
        <source>Rounds</source>
        <translation>Runder</translation>
    </message>
    <message>
        <source>The joker</source>
        <translation>Jokeren</translation>
    </message>
    <message>
        <source>Highest possible total</source>
        <translation>Højest mulige resultat</translation>
    </message>
    <message>
        <source>Average with perfect play</source>
        <translation>Snit ved perfekt spil</translation>
    </message>
    <message>
        <source>At most {points}</source>
        <translation>Højst {points}</translation>
    </message>
    <message>
        <source>Count as you do at home</source>
        <translation>Tæl, som du gør derhjemme</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>Giv den videre</translation>
    </message>
    <message>
        <source>Save a card as a file for a friend. A challenge code carries it too. Changing or deleting a card never changes a game played on it.</source>
        <translation>Gem en blok som fil til en ven. Den følger også med i en udfordringskode. Et spil ændres aldrig af, at blokken rettes eller slettes.</translation>
    </message>
    <message>
        <source>Yahtzee is a trademark of Hasbro, and Kniffel of Schmidt Spiele. The names only tell the cards apart: this program is not affiliated with either company.</source>
        <translation>Yahtzee er et varemærke, der tilhører Hasbro, og Kniffel tilhører Schmidt Spiele. Navnene bruges kun til at skelne blokkene: Programmet har ingen forbindelse til nogen af firmaerne.</translation>
    </message>
    <message>
        <source>Every card</source>
        <translation>Alle blokke</translation>
    </message>
    <message>
        <source>Your own card</source>
        <translation>Din egen blok</translation>
    </message>
    <message>
        <source>About the names</source>
        <translation>Om navnene</translation>
    </message>
    <message>
        <source>Mend a slip</source>
        <translation>Ret en fejl</translation>
    </message>
    <message>
        <source>Undo and Redo</source>
        <translation>Fortryd og gentag</translation>
    </message>
    <message>
        <source>Undo takes back the last thing done, and says what it was. A roll can never be taken back.</source>
        <translation>Fortryd tager det seneste tilbage og siger, hvad det var. Et slag kan aldrig fortrydes.</translation>
    </message>
    <message>
        <source>Come and go</source>
        <translation>Kom og gå</translation>
    </message>
    <message>
        <source>Click a name to change it or its colour, to leave and come back, or to let a computer take over. A newcomer can join at any time and catches up first. There are eight seats.</source>
        <translation>Klik på et navn for at ændre det eller farven, for at gå og komme tilbage eller lade en computer tage over. En ny spiller kan altid komme med og indhenter først de andre. Der er otte pladser.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Hvem begynder</translation>
    </message>
    <message>
        <source>In New game, drag the seats into order, or roll for it: the highest die starts.</source>
        <translation>Under Nyt spil kan du trække pladserne i rækkefølge eller slå om det: Den højeste terning begynder.</translation>
    </message>
    <message>
        <source>Who won the evening</source>
        <translation>Hvem vandt aftenen</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Med rigtige terninger</translation>
    </message>
    <message>
        <source>The program can be just your score pad. Fill any box of any player in any order: type the dice, or type the points and press Enter.</source>
        <translation>Programmet kan nøjes med at føre regnskab. Udfyld et hvilket som helst felt for enhver spiller i vilkårlig rækkefølge: Skriv terningerne, eller skriv pointene, og tryk på Enter.</translation>
    </message>
    <message>
        <source>Old score books</source>
        <translation>Gamle resultatbøger</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Spørg træneren</translation>
    </message>
    <message>
        <source>It plays to win</source>
        <translation>Den spiller for at vinde</translation>
    </message>
    <message>
        <source>With rivals it goes by your chance of winning, so it takes risks when you are behind. In Preferences you can have it go by points only.</source>
        <translation>Mod modstandere går den efter din vinderchance og satser derfor, når du er bagud. Under Indstillinger kan du lade den gå efter point alene.</translation>
    </message>
    <message>
        <source>Alone, choose a goal</source>
        <translation>Alene vælger du et mål</translation>
    </message>
    <message>
        <source>Review a game</source>
        <translation>Gennemgå et spil</translation>
    </message>
    <message>
        <source>In New game, choose “More cards, and your own”. Start from a card with five dice, and change the bonus, the rolls, the joker and the lower boxes. On Maxi, change the bonus, the saved rolls, and the boxes’ order and fixed points.</source>
        <translation>Vælg »Flere blokke, og dine egne« under Nyt spil. Begynd med en blok til fem terninger, og ret bonussen, slagene, jokeren og de nederste felter. På Maxi kan du rette bonussen, de gemte slag samt felternes rækkefølge og faste point.</translation>
    </message>
    <message>
        <source>Click a filled box at any time to pick up its dice, and then the box where they belong. No die is rolled again, and the turn in hand is left alone. A computer’s scores are not moved.</source>
        <translation>Klik når som helst på et udfyldt felt for at tage terningerne op, og derefter på feltet, hvor de hører til. Ingen terning slås om, og den igangværende tur røres ikke. En computers point flyttes ikke.</translation>
    </message>
    <message>
        <source>Rematches form a match, with everyone’s wins and summed points. Agree on a number of games, or end the match after any game, and it has a winner and a picture to share.</source>
        <translation>Revancher danner en match med alles sejre og samlede point. Fastsæt et antal spil, eller afslut matchen efter et hvilket som helst spil, så får den en vinder og et billede at dele.</translation>
    </message>
    <message>
        <source>Everyone on their own phone</source>
        <translation>Alle på hver sin telefon</translation>
    </message>
    <message>
        <source>“Invite phones”, in the menu or in New game, shows a QR code. Any phone on the same network opens it in its browser, takes a seat and plays. Mouse and keys still play any seat.</source>
        <translation>»Invitér telefoner«, i menuen eller under Nyt spil, viser en QR-kode. Enhver telefon på samme netværk kan åbne den i browseren, tage en plads og spille. Mus og taster virker stadig for alle pladser.</translation>
    </message>
    <message>
        <source>An eraser</source>
        <translation>Et viskelæder</translation>
    </message>
    <message>
        <source>On the score pad, click a score to correct it, to erase it, or to give it to another player. Undo takes that back too.</source>
        <translation>Klik på et tal i pointregnskabet for at rette det, slette det eller give det til en anden spiller. Det kan også fortrydes.</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>På papir</translation>
    </message>
    <message>
        <source>Print, in the menu, makes empty score sheets, with the players’ names if you like, or prints a game.</source>
        <translation>Udskriv, i menuen, laver tomme pointark, med spillernes navne hvis du vil, eller udskriver et spil.</translation>
    </message>
    <message>
        <source>Statistics imports the spreadsheet that your family has kept, in any usual layout. You see how it was read before anything is stored, and an import can be undone as a whole.</source>
        <translation>Statistikken importerer det regneark, din familie har ført, i enhver almindelig opstilling. Du ser, hvordan det er læst, før noget gemmes, og en import kan fortrydes samlet.</translation>
    </message>
    <message>
        <source>Press H to see the best move, yours with what it costs, and the reason in one sentence. “Why?” opens the figures, and the chance of each box on the card.</source>
        <translation>Tryk på H for at se det bedste træk, dit eget med hvad det koster, og grunden i én sætning. »Hvorfor?« viser tallene og chancen for hvert felt på blokken.</translation>
    </message>
    <message>
        <source>Hints for one player</source>
        <translation>Tips til én spiller</translation>
    </message>
    <message>
        <source>Click a player’s name and switch on Hints. Bulbs then mark the best move, in that player’s turns only.</source>
        <translation>Klik på en spillers navn, og slå Tips til. Så markerer pærer det bedste træk, kun i den spillers ture.</translation>
    </message>
    <message>
        <source>Play for the most points, for your best score or for a number. In a race the coach plays for the score to beat, and asks before it spoils a first try.</source>
        <translation>Spil efter flest point, din rekord eller et bestemt tal. I en dyst spiller træneren efter resultatet, der skal slås, og spørger, før den ødelægger et første forsøg.</translation>
    </message>
    <message>
        <source>The review parts luck from skill, draws everyone’s chance of winning, and names the turn that decided the game. It judges by the goal that you played for, or by points. After a race it shows everyone who had those dice.</source>
        <translation>Gennemgangen skiller held fra dygtighed, tegner alles vinderchance og udpeger turen, der afgjorde spillet. Den dømmer efter det mål, du spillede efter, eller efter point. Efter en dyst viser den alle, der havde de samme terninger.</translation>
    </message>
    <message>
        <source>Mend your habits</source>
        <translation>Slip af med dårlige vaner</translation>
    </message>
    <message>
        <source>Statistics shows the three kinds of mistake that cost you most, and whether they are shrinking. Practice drills one kind at a time.</source>
        <translation>Statistikken viser de tre slags fejl, der koster dig mest, og om de bliver mindre. Under Træning øver du én slags ad gangen.</translation>
    </message>
    <message>
        <source>Ask about any position</source>
        <translation>Spørg om enhver stilling</translation>
    </message>
    <message>
        <source>Under Practice, set up any card and dice, add a rival or a goal, and click dice to see what that hold costs.</source>
        <translation>Under Træning kan du opstille enhver blok og terninger, tilføje en modstander eller et mål og klikke på terninger for at se, hvad det koster at holde dem.</translation>
    </message>
    <message>
        <source>What “assisted” and “about” mean</source>
        <translation>Hvad »med hjælp« og »cirka« betyder</translation>
    </message>
    <message>
        <source>Once you have seen advice in a game, it is marked as assisted and stays out of your best scores. A figure that is only an estimate, as on the cards with six dice, says “about”.</source>
        <translation>Når du har set et råd i et spil, mærkes det som spillet med hjælp og tæller ikke blandt dine rekorder. Et tal, der kun er et skøn, som på blokkene med seks terninger, står med »cirka«.</translation>
    </message>
    <message>
        <source>Send your game</source>
        <translation>Send dit spil</translation>
    </message>
    <message>
        <source>After a game, Share copies a short message with a code that holds your whole game. Send it in any chat.</source>
        <translation>Efter et spil kopierer Del en kort besked med en kode, der rummer hele dit spil. Send den i en hvilken som helst chat.</translation>
    </message>
    <message>
        <source>Paste it, and race</source>
        <translation>Sæt ind, og dyst</translation>
    </message>
    <message>
        <source>Your friend pastes the message into the window, or drops it there, and meets the same dice. Your card fills in beside theirs, each turn only after they have played it.</source>
        <translation>Din ven sætter beskeden ind i vinduet, eller slipper den der, og får de samme terninger. Din blok udfyldes ved siden af, hver tur først når vennen har spillet den.</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Svar</translation>
    </message>
    <message>
        <source>The result compares luck and choices, and one click copies a reply. Paste a whole chat, and every code in it is read. Challenges lists the races, and Statistics keeps the score against each friend.</source>
        <translation>Resultatet sammenligner held og valg, og ét klik kopierer et svar. Indsæt en hel chat, så læses hver kode i den. Udfordringer viser dysterne, og Statistik holder styr på stillingen mod hver ven.</translation>
    </message>
    <message>
        <source>The daily challenge</source>
        <translation>Dagens udfordring</translation>
    </message>
    <message>
        <source>Everyone meets the same dice each day. Each person at this computer has one try that counts, and a streak of their own.</source>
        <translation>Alle får de samme terninger hver dag. Hver person ved denne computer har ét forsøg, der tæller, og sin egen stime.</translation>
    </message>
    <message>
        <source>What a code proves</source>
        <translation>Hvad en kode beviser</translation>
    </message>
    <message>
        <source>A code proves that the moves fit the dice, not that nobody peeked. Whoever has it can look at the dice to come, so race people you trust.</source>
        <translation>En kode beviser, at trækkene passer til terningerne, ikke at ingen har smugkigget. Den, der har koden, kan se de kommende terninger, så dyst med folk, du stoler på.</translation>
    </message>
    <message>
        <source>Expected final total, about</source>
        <translation>Forventet resultat, cirka</translation>
    </message>
    <message>
        <source>Perfect play averages {points} points on this card.</source>
        <translation>Perfekt spil giver i snit {points} point på denne blok.</translation>
    </message>
    <message>
        <source>Perfect play averages about {points} points on this card.</source>
        <translation>Perfekt spil giver i snit cirka {points} point på denne blok.</translation>
    </message>
    <message>
        <source>Here are two first rolls, and the best moves for each.</source>
        <translation>Her er to første slag og de bedste træk til hvert.</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>Sådan åbner du</translation>
    </message>
    <message>
        <source>An early zero costs least in {box}, and most in {dearest}.</source>
        <translation>En tidlig streg koster mindst i {box} og mest i {dearest}.</translation>
    </message>
    <message>
        <source>After a poor roll</source>
        <translation>Efter et dårligt slag</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Mellemrum</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Slå</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Hold eller slip en terning</translation>
    </message>
    <message>
        <source>Hold by face: this key, then the number</source>
        <translation>Hold én slags: denne tast, derefter tallet</translation>
    </message>
    <message>
        <source>Mark a box</source>
        <translation>Marker et felt</translation>
    </message>
    <message>
        <source>Go to another player’s boxes</source>
        <translation>Gå til en anden spillers felter</translation>
    </message>
    <message>
        <source>Fill the marked box (twice for a zero)</source>
        <translation>Udfyld det markerede felt (to gange for at strege)</translation>
    </message>
    <message>
        <source>Clear the mark</source>
        <translation>Fjern markeringen</translation>
    </message>
    <message>
        <source>Move or correct the latest score</source>
        <translation>Flyt eller ret de seneste point</translation>
    </message>
    <message>
        <source>Rename, leave or hand over a seat</source>
        <translation>Omdøb, forlad eller overlad en plads</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Tilføj en spiller</translation>
    </message>
    <message>
        <source>Rematch, after a game</source>
        <translation>Revanche, efter et spil</translation>
    </message>
    <message>
        <source>Type a die</source>
        <translation>Tast en terning</translation>
    </message>
    <message>
        <source>Remove the last die</source>
        <translation>Fjern den sidste terning</translation>
    </message>
    <message>
        <source>Write points in the marked box</source>
        <translation>Skriv point i det markerede felt</translation>
    </message>
    <message>
        <source>Erase the marked score</source>
        <translation>Slet de markerede point</translation>
    </message>
    <message>
        <source>Set the rolls that are left</source>
        <translation>Angiv, hvor mange slag der er tilbage</translation>
    </message>
    <message>
        <source>Read out the dice</source>
        <translation>Læs terningerne op</translation>
    </message>
    <message>
        <source>Read out the standings</source>
        <translation>Læs stillingen op</translation>
    </message>
    <message>
        <source>Read out a player’s card</source>
        <translation>Læs en spillers blok op</translation>
    </message>
    <message>
        <source>Read out the last turns</source>
        <translation>Læs de seneste ture op</translation>
    </message>
    <message>
        <source>Move between controls</source>
        <translation>Flyt mellem knapper og felter</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Gå tilbage</translation>
    </message>
    <message>
        <source>Move a seat, or a box of your own card, up</source>
        <translation>Flyt en plads eller et felt på din egen blok op</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <translation>Åbn menuen</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Ved bordet</translation>
    </message>
    <message>
        <source>Pages and files</source>
        <translation>Sider og filer</translation>
    </message>
    <message>
        <source>With a screen reader</source>
        <translation>Med skærmlæser</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Overalt</translation>
    </message>
    <message>
        <source>Roll {dice} dice and fill one box. Take turns until the card is full.</source>
        <translation>Slå med {dice} terninger, og udfyld ét felt. Skiftes, til blokken er fuld.</translation>
    </message>
    <message>
        <source>The rules of the game on the table: {rules}.</source>
        <translation>Regler for spillet på bordet: {rules}.</translation>
    </message>
    <message>
        <source>Common advice, checked against perfect play with no house rules. The card is empty unless a position says otherwise.</source>
        <translation>Gængse råd, holdt op mod perfekt spil uden husregler. Blokken er tom, medmindre andet er nævnt.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Sådan spiller du</translation>
    </message>
    <message>
        <source>The boxes</source>
        <translation>Felterne</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Blokkene</translation>
    </message>
    <message>
        <source>The upper boxes are the same on all. Choose two to see what differs.</source>
        <translation>De øverste felter er ens på alle. Vælg to, og se forskellene.</translation>
    </message>
    <message>
        <source>On some cards, a second Yatzy can stand in for other dice.</source>
        <translation>På nogle blokke kan Yatzy nummer to gælde for andre terninger.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategi</translation>
    </message>
    <message>
        <source>What the coach does on an empty card.</source>
        <translation>Sådan spiller træneren på en tom blok.</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Computerspillere</translation>
    </message>
    <message>
        <source>They see the cards and the dice on the table, as you do. None sees the seed or the dice to come, and none gets better dice.</source>
        <translation>De ser blokken og terningerne på bordet, ligesom du gør. Ingen af dem ser starttallet eller de kommende slag, og ingen får bedre terninger.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Træneren</translation>
    </message>
    <message>
        <source>It knows the best move on every card, and can say why.</source>
        <translation>Den kender det bedste træk på alle blokke og kan sige hvorfor.</translation>
    </message>
    <message>
        <source>Around the table</source>
        <translation>Rundt om bordet</translation>
    </message>
    <message>
        <source>As forgiving as pencil and paper.</source>
        <translation>Lige så tilgivende som papir og blyant.</translation>
    </message>
    <message>
        <source>Race a friend</source>
        <translation>Dyst mod en ven</translation>
    </message>
    <message>
        <source>One message each way. The program itself never goes online.</source>
        <translation>Én besked hver vej. Selve programmet går aldrig på nettet.</translation>
    </message>
    <message>
        <source>Fair dice</source>
        <translation>Ærlige terninger</translation>
    </message>
    <message>
        <source>The dice know nothing of the score, or of what you need.</source>
        <translation>Terningerne ved intet om stillingen eller om, hvad du mangler.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Taster</translation>
    </message>
    <message>
        <source>Everything works without a mouse.</source>
        <translation>Alt virker uden mus.</translation>
    </message>
    <message>
        <source>Grabs the points in sight, and clings to matching dice.</source>
        <translation>Snupper de nærmeste point og klamrer sig til ens terninger.</translation>
    </message>
    <message>
        <source>Plays sensibly, but thinks only one roll ahead.</source>
        <translation>Spiller fornuftigt, men tænker kun ét slag frem.</translation>
    </message>
    <message>
        <source>Plans the whole turn, but gives later rounds too little thought.</source>
        <translation>Planlægger hele turen, men tænker for lidt på de senere runder.</translation>
    </message>
    <message>
        <source>Always makes the move with the highest expected total.</source>
        <translation>Vælger altid det træk, der giver det højeste forventede resultat.</translation>
    </message>
    <message>
        <source>Watches the other cards, and plays safe when ahead and boldly when behind.</source>
        <translation>Holder øje med de andre, spiller sikkert i front og satser, når den er bagud.</translation>
    </message>
    <message>
        <source>Each face is computed from the seed, the seat, the round, the roll and the die’s place, with the hash HMAC-SHA-256. Seed {seed} always opens with these dice.</source>
        <translation>Hver terning beregnes ud fra starttallet, spillerens plads, runden, slaget og terningens plads med hashfunktionen HMAC-SHA-256. Starttal {seed} åbner altid med disse terninger.</translation>
    </message>
    <message>
        <source>One seed for each game</source>
        <translation>Ét starttal til hvert spil</translation>
    </message>
    <message>
        <source>A new game draws a secret random number, its seed. A challenge shares its seed, so that everyone meets the same dice.</source>
        <translation>Et nyt spil trækker et hemmeligt, tilfældigt tal: sit starttal. I en udfordring deles starttallet, så alle får de samme terninger.</translation>
    </message>
    <message>
        <source>The seed makes every die</source>
        <translation>Starttallet afgør hver terning</translation>
    </message>
    <message>
        <source>Every face is equally likely</source>
        <translation>Alle sider er lige sandsynlige</translation>
    </message>
    <message>
        <source>A byte of the hash has 256 values. Each face gets 42 of them, and the last 4 are skipped. Statistics counts the faces that you have rolled.</source>
        <translation>En byte i hashen har 256 værdier. Hver side får 42 af dem, og de sidste 4 springes over. Under Statistik kan du se, hvad du har slået.</translation>
    </message>
    <message>
        <source>No second tries</source>
        <translation>Ingen nye forsøg</translation>
    </message>
    <message>
        <source>A roll is saved before it is shown. Undo, a restart or a crash brings back the same dice.</source>
        <translation>Et slag gemmes, før det vises. Efter Fortryd, en genstart eller et nedbrud får du de samme terninger igen.</translation>
    </message>
    <message>
        <source>A turn begins with all the dice. Click the gold button or press Space.</source>
        <translation>En tur begynder med alle terningerne. Klik på den gule knap, eller tryk på mellemrum.</translation>
    </message>
    <message>
        <source>Click the dice that you want to keep, and roll the rest: a turn has up to {rolls} rolls. You may release a held die, or stop after any roll.</source>
        <translation>Klik på de terninger, du vil holde, og slå resten om: En tur har op til {rolls} slag. Du må slippe en holdt terning og stoppe efter hvert slag.</translation>
    </message>
    <message>
        <source>Each box is used once. If the dice do not fit the box you choose, it gets a zero.</source>
        <translation>Hvert felt bruges én gang. Passer terningerne ikke til det felt, du vælger, streges det og giver nul.</translation>
    </message>
    <message>
        <source>Rolls that are left when you fill a box are saved, without limit, and added to your next turn. They lie as counters by your name.</source>
        <translation>Slag, der er tilbage, når du udfylder et felt, gemmes uden grænse og lægges til din næste tur. De ligger som jetoner ved dit navn.</translation>
    </message>
    <message>
        <source>After {rounds} rounds every box is filled. The highest total wins, and a tie is shared.</source>
        <translation>Efter {rounds} runder er alle felter udfyldt. Flest point vinder, og står det lige, deles sejren.</translation>
    </message>
    <message>
        <source>Hold and roll again</source>
        <translation>Hold, og slå igen</translation>
    </message>
    <message>
        <source>Fill one box</source>
        <translation>Udfyld ét felt</translation>
    </message>
    <message>
        <source>Save rolls</source>
        <translation>Gem slag</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Vind</translation>
    </message>
    <message>
        <source>Upper section</source>
        <translation>Øverste del</translation>
    </message>
    <message>
        <source>Lower section</source>
        <translation>Nederste del</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>I dette spil</translation>
    </message>
    <message>
        <source>Dice that are all alike count only in the boxes that they fit.</source>
        <translation>Terninger, der alle er ens, tæller kun i de felter, de passer til.</translation>
    </message>
    <message>
        <source>This card has no joker</source>
        <translation>Denne blok har ingen joker</translation>
    </message>
    <message>
        <source>With {yatzy} and {upper} already filled</source>
        <translation>Når {yatzy} og {upper} allerede er udfyldt</translation>
    </message>
    <message>
        <source>Three ways to play it</source>
        <translation>Tre måder at spille på</translation>
    </message>
    <message>
        <source>If its upper box and every lower box are filled, a joker goes in another upper box, as zero.</source>
        <translation>Er jokerens felt i øverste del og hele nederste del udfyldt, streger du et andet felt i øverste del.</translation>
    </message>
    <message>
        <source>No box left for it?</source>
        <translation>Intet felt tilbage?</translation>
    </message>
    <message>
        <source>Five alike earn nothing extra.</source>
        <translation>Fem ens giver ikke noget ekstra.</translation>
    </message>
    <message>
        <source>House rules in this game</source>
        <translation>Husregler i dette spil</translation>
    </message>
    <message>
        <source>Good advice</source>
        <translation>Godt råd</translation>
    </message>
    <message>
        <source>Half right</source>
        <translation>Halvt rigtigt</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Forkert</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left.</source>
        <translation>
            <numerusform>%n slag tilbage.</numerusform>
            <numerusform>%n slag tilbage.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rolls left.</source>
        <translation>Ingen slag tilbage.</translation>
    </message>
    <message>
        <source>Already filled: {boxes}.</source>
        <translation>Allerede udfyldt: {boxes}.</translation>
    </message>
    <message>
        <source>Chance of the bonus</source>
        <translation>Sandsynlighed for bonus</translation>
    </message>
    <message>
        <source>Go for the bonus early</source>
        <translation>Gå efter bonussen tidligt</translation>
    </message>
    <message>
        <source>Perfect play earns it in {bonus} of games. When the points are the same, the upper box is usually the better place.</source>
        <translation>Perfekt spil giver bonus i {bonus} af spillene. Når pointene er de samme, er øverste del som regel det bedste sted.</translation>
    </message>
    <message>
        <source>Keep Chance for a poor roll</source>
        <translation>Gem Chance til et dårligt slag</translation>
    </message>
    <message>
        <source>Early on, giving up Small straight is the cheaper way out. Chance comes to the rescue once the cheap boxes are gone.</source>
        <translation>I begyndelsen er det billigere at strege Lille straight. Chance er redningen, når de billige felter er brugt.</translation>
    </message>
    <message>
        <source>Go for a Yatzy only when it is close</source>
        <translation>Gå kun efter Yatzy, når du er tæt på</translation>
    </message>
    <message>
        <source>The last roll turns four alike into a Yatzy {yatzy_from_four} of the time, but three alike only {yatzy_from_three}. Do not break a good full house for that.</source>
        <translation>Sidste slag gør fire ens til Yatzy i {yatzy_from_four} af tilfældene, men tre ens kun i {yatzy_from_three}. Bryd ikke et godt fuldt hus for det.</translation>
    </message>
    <message>
        <source>Build two pairs and full houses from matching dice</source>
        <translation>Byg to par og fuldt hus af ens terninger</translation>
    </message>
    <message>
        <source>On the game’s first roll, two pairs are worth holding only if they are fives and sixes. Otherwise the lower pair just gets in the way.</source>
        <translation>I spillets første slag er to par kun værd at holde, hvis det er femmere og seksere. Ellers er det laveste par bare i vejen.</translation>
    </message>
    <message>
        <source>Do not chase a distant straight</source>
        <translation>Jagt ikke en fjern straight</translation>
    </message>
    <message>
        <source>Straights pay so little that even one die short is often too far. Perfect play gives up Small straight in {straight_missed} of games.</source>
        <translation>En straight giver så lidt, at selv én manglende terning tit er for meget. Ved perfekt spil streges Lille straight i {straight_missed} af spillene.</translation>
    </message>
    <message>
        <source>Three of each face is par for the bonus</source>
        <translation>Tre af hver er målet for bonus</translation>
    </message>
    <message>
        <source>They add up to exactly {threshold}. A new game has a {bonus} chance of the bonus, and three fours leave it about there.</source>
        <translation>Det giver præcis {threshold}. I et nyt spil er sandsynligheden for bonus {bonus}, og tre firere ændrer ikke meget ved det.</translation>
    </message>
    <message>
        <source>A weak Sixes box all but loses the bonus</source>
        <translation>Med for få seksere er bonussen næsten tabt</translation>
    </message>
    <message>
        <source>Two sixes make the bonus a long shot. With one, it is as good as gone.</source>
        <translation>Med to seksere er der langt til bonussen. Med én er den så godt som væk.</translation>
    </message>
    <message>
        <source>An early zero costs least in Ones</source>
        <translation>Et tidligt nul koster mindst i Enere</translation>
    </message>
    <message>
        <source>Four of a kind is a close second. Giving up Yahtzee early costs more.</source>
        <translation>Fire ens følger lige efter. Det koster mere at strege Yahtzee tidligt.</translation>
    </message>
    <message>
        <source>Use Chance on a high roll, not last of all</source>
        <translation>Brug Chance på et højt slag, ikke til allersidst</translation>
    </message>
    <message>
        <source>A high roll that fits nothing else belongs in Chance, even in the first round. Left until last, Chance averages {last_chance} points.</source>
        <translation>Et højt slag, der ikke passer andre steder, hører til i Chance, selv i første runde. Gemt til sidst giver Chance {last_chance} point i snit.</translation>
    </message>
    <message>
        <source>Take the small straight rather than hope for the large</source>
        <translation>Tag lille straight frem for at håbe på stor</translation>
    </message>
    <message>
        <source>Hold the four in a row and roll the fifth die: you risk nothing. The large straight comes {two_ends} of the time with both ends open, and {one_end} with one.</source>
        <translation>Hold de fire i rækkefølge, og slå den femte om: Du risikerer intet. Stor straight kommer i {two_ends} af tilfældene med begge ender åbne og i {one_end} med én.</translation>
    </message>
    <message>
        <source>No such box.</source>
        <translation>Feltet findes ikke.</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>Scorecard</source>
        <translation>Blok</translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message>
        <source>Using Chance too early</source>
        <translation>Bruger Chance for tidligt</translation>
    </message>
    <message>
        <source>Chasing straights</source>
        <translation>Jagter straights</translation>
    </message>
    <message>
        <source>Chasing a Yatzy</source>
        <translation>Jagter Yatzy</translation>
    </message>
    <message>
        <source>Passing up straights</source>
        <translation>Overser straights</translation>
    </message>
    <message>
        <source>Neglecting the bonus</source>
        <translation>Glemmer bonussen</translation>
    </message>
    <message>
        <source>Stopping too soon</source>
        <translation>Stopper for tidligt</translation>
    </message>
    <message>
        <source>Rolling away a good score</source>
        <translation>Slår gode point væk</translation>
    </message>
    <message>
        <source>Holding low dice</source>
        <translation>Holder lave terninger</translation>
    </message>
    <message>
        <source>Holding the wrong dice</source>
        <translation>Holder forkerte terninger</translation>
    </message>
    <message>
        <source>Giving up the wrong box</source>
        <translation>Streger forkert felt</translation>
    </message>
    <message>
        <source>Choosing the wrong box</source>
        <translation>Vælger forkert felt</translation>
    </message>
    <message>
        <source>Ignoring the standings</source>
        <translation>Glemmer stillingen</translation>
    </message>
    <message>
        <source>Keep it for a turn when nothing else fits.</source>
        <translation>Gem den til en tur, hvor intet andet passer.</translation>
    </message>
    <message>
        <source>From far away, matching dice give more.</source>
        <translation>Når der er langt igen, giver ens terninger mere.</translation>
    </message>
    <message>
        <source>It is a long shot, so give up little for it.</source>
        <translation>Chancen er lille, så lad være med at ofre meget for den.</translation>
    </message>
    <message>
        <source>Dice in a row can be worth more than a pair.</source>
        <translation>Terninger i rækkefølge kan være mere værd end et par.</translation>
    </message>
    <message>
        <source>Look at the upper section before you choose.</source>
        <translation>Se på den øverste del, før du vælger.</translation>
    </message>
    <message>
        <source>Hold what is good, and roll the rest.</source>
        <translation>Hold det gode, og slå resten om.</translation>
    </message>
    <message>
        <source>Take a good score when it is on the table.</source>
        <translation>Tag de gode point, når de ligger på bordet.</translation>
    </message>
    <message>
        <source>The same pattern pays more with high dice.</source>
        <translation>Samme kombination giver mere med høje terninger.</translation>
    </message>
    <message>
        <source>Give up the box that would bring the least later.</source>
        <translation>Streg det felt, der ville give mindst senere.</translation>
    </message>
    <message>
        <source>Think of what each box could bring later.</source>
        <translation>Tænk på, hvad hvert felt kan give senere.</translation>
    </message>
    <message>
        <source>Take risks when you are behind, and play safe when ahead.</source>
        <translation>Tag chancer, når du er bagud, og spil sikkert, når du fører.</translation>
    </message>
    <message>
        <source>Hold dice that suit several of your open boxes.</source>
        <translation>Hold terninger, der passer til flere af dine ledige felter.</translation>
    </message>
</context>
<context>
    <name>HabitCard</name>
    <message>
        <source>Practise this</source>
        <translation>Træn dette</translation>
    </message>
</context>
<context>
    <name>HabitSection</name>
    <message>
        <source>Habits that cost most</source>
        <translation>Vaner, der koster mest</translation>
    </message>
</context>
<context>
    <name>Highlight</name>
    <message>
        <source>First {box}!</source>
        <translation>{box} for første gang!</translation>
    </message>
    <message>
        <source>The bonus, by a point</source>
        <translation>Bonus med ét point til overs</translation>
    </message>
    <message>
        <source>A new record, up from {number}</source>
        <translation>Ny rekord, før {number}</translation>
    </message>
    <message>
        <source>Personal best, up from {number}</source>
        <translation>Personlig rekord, før {number}</translation>
    </message>
    <message>
        <source>Came back from {number} behind</source>
        <translation>Indhentede {number} point</translation>
    </message>
    <message>
        <source>The bonus, on the dot</source>
        <translation>Bonus, lige akkurat</translation>
    </message>
    <message>
        <source>Nobody else got {box}</source>
        <translation>Alene om {box}</translation>
    </message>
    <message>
        <source>Not a single zero</source>
        <translation>Ikke et eneste nul</translation>
    </message>
    <message>
        <source>Earned the bonus</source>
        <translation>Fik bonussen</translation>
    </message>
    <message>
        <source>Led for {number} rounds</source>
        <translation>Førte i {number} runder</translation>
    </message>
    <message>
        <source>Best in {box}: {number}</source>
        <translation>Bedst i {box}: {number}</translation>
    </message>
    <message>
        <source>{points} in {box}</source>
        <translation>{points} i {box}</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>Totals</source>
        <translation>Resultater</translation>
    </message>
    <message>
        <source>Perfect play’s totals</source>
        <translation>Resultater ved perfekt spil</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Import a score book</source>
        <translation>Importér en resultatbog</translation>
    </message>
    <message>
        <source>Forget my answers</source>
        <translation>Glem mine svar</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>En anden fil…</translation>
    </message>
    <message>
        <source>Reading the score book…</source>
        <translation>Læser resultatbogen…</translation>
    </message>
    <message numerus="yes">
        <source>Import %n games</source>
        <translation>
            <numerusform>Importér %n spil</numerusform>
            <numerusform>Importér %n spil</numerusform>
        </translation>
    </message>
    <message>
        <source>Score books (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods)</source>
        <translation>Resultatbøger (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
</context>
<context>
    <name>InvitationPage</name>
    <message>
        <source>A race</source>
        <translation>En dyst</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>En udfordring</translation>
    </message>
    <message>
        <source>Whom to race</source>
        <translation>Hvem du dyster mod</translation>
    </message>
    <message>
        <source>Keep this card among my own</source>
        <translation>Gem blokken blandt mine egne</translation>
    </message>
    <message>
        <source>Open the game instead</source>
        <translation>Åbn spillet i stedet</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Kopiér koden</translation>
    </message>
</context>
<context>
    <name>JoinQuestion</name>
    <message>
        <source>Add a player</source>
        <translation>Tilføj en spiller</translation>
    </message>
    <message>
        <source>A newcomer takes the last seat, and first catches up with the others.</source>
        <translation>En ny spiller får den sidste plads og indhenter først de andre.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Spilles af</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>En person</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Computer: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Vær med</translation>
    </message>
</context>
<context>
    <name>Joker</name>
    <message>
        <source>Forced</source>
        <translation>Tvungen</translation>
    </message>
    <message>
        <source>Once the {box} box is filled, another {box} must go in its upper box, or else in a lower box at full value.</source>
        <translation>Når {box}-feltet er udfyldt, skal en ny {box} skrives i sit felt i øverste del og ellers i nederste del til fuld værdi.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Fri</translation>
    </message>
    <message>
        <source>Once the {box} box is filled, another {box} may go anywhere. Lower boxes pay full value if its upper box is filled too.</source>
        <translation>Når {box}-feltet er udfyldt, må en ny {box} skrives hvor som helst. Nederste del giver fuld værdi, hvis dens felt i øverste del også er udfyldt.</translation>
    </message>
    <message>
        <source>Highest value</source>
        <translation>Højeste værdi</translation>
    </message>
    <message>
        <source>Once the {box} box holds points, another {box} may go in any box, for the most that the box can hold.</source>
        <translation>Når du har point i {box}, må en ny {box} skrives i et hvilket som helst felt med feltets højeste værdi.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>Another {box} scores like any other dice.</source>
        <translation>En ny {box} tæller som alle andre terninger.</translation>
    </message>
</context>
<context>
    <name>Layouts</name>
    <message>
        <source>See the games</source>
        <translation>Se spillene</translation>
    </message>
    <message>
        <source>Undo the import…</source>
        <translation>Fortryd importen…</translation>
    </message>
    <message>
        <source>Bring in the games that you have kept in a spreadsheet: an Excel or LibreOffice workbook, or a CSV file. You see how it was read before anything is stored.</source>
        <translation>Hent de spil ind, som du har ført i et regneark: en projektmappe fra Excel eller LibreOffice eller en CSV-fil. Du ser, hvordan den blev læst, før noget gemmes.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Vælg en fil…</translation>
    </message>
    <message>
        <source>Dates and boxes may be left out, and the headings may be in any language.</source>
        <translation>Datoer og felter må gerne mangle, og overskrifterne kan være på ethvert sprog.</translation>
    </message>
    <message>
        <source>Undo the import?</source>
        <translation>Fortryd importen?</translation>
    </message>
    <message>
        <source>They are all removed. The file stays as it is, so you can import it again.</source>
        <translation>De fjernes alle. Filen forbliver, som den er, så du kan importere den igen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>Remove the games</source>
        <translation>Fjern spillene</translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>Given away</source>
        <translation>Spildt</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>I alt</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Præcision</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Beginner</source>
        <translation>Begynder</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Hyggespiller</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Stærk</translation>
    </message>
    <message>
        <source>Expert</source>
        <translation>Ekspert</translation>
    </message>
    <message>
        <source>Champion</source>
        <translation>Mester</translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>Something went wrong: {reason}. The details are in {log}.</source>
        <translation>Noget gik galt: {reason}. Detaljerne står i {log}.</translation>
    </message>
</context>
<context>
    <name>LookPicker</name>
    <message>
        <source>Yellow</source>
        <translation>Gul</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Blå</translation>
    </message>
    <message>
        <source>Red</source>
        <translation>Rød</translation>
    </message>
    <message>
        <source>Turquoise</source>
        <translation>Turkis</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Lilla</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Grøn</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Lyserød</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grå</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Kat</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Raket</translation>
    </message>
    <message>
        <source>Fish</source>
        <translation>Fisk</translation>
    </message>
    <message>
        <source>Flower</source>
        <translation>Blomst</translation>
    </message>
    <message>
        <source>Dog</source>
        <translation>Hund</translation>
    </message>
    <message>
        <source>Anchor</source>
        <translation>Anker</translation>
    </message>
    <message>
        <source>Bird</source>
        <translation>Fugl</translation>
    </message>
    <message>
        <source>Rabbit</source>
        <translation>Kanin</translation>
    </message>
    <message>
        <source>Turtle</source>
        <translation>Skildpadde</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Hjerte</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Egern</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Snegl</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Spøgelse</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Game controller</source>
        <translation>Controller</translation>
    </message>
    <message>
        <source>Microchip</source>
        <translation>Mikrochip</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Hjerne</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Joystick</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>Satellit</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Lyn</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farve</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Brik</translation>
    </message>
</context>
<context>
    <name>MacMenu</name>
    <message>
        <source>File</source>
        <translation>Arkiv</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Rediger</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Klip</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Indsæt</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Oversigt</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Vindue</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Luk</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hjælp</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Assisted</source>
        <translation>Med hjælp</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Udfordring</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>Computer stood in</source>
        <translation>Computeren vikarierede</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>the game</comment>
        <translation>Udgået</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importeret</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Ven</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Pointregnskab</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Omspil</translation>
    </message>
</context>
<context>
    <name>MatchQuestion</name>
    <message>
        <source>How many games?</source>
        <translation>Hvor mange spil?</translation>
    </message>
    <message>
        <source>Whoever wins the most games wins the match. If the wins are level, the points decide.</source>
        <translation>Den, der vinder flest spil, vinder matchen. Ved lige mange sejre afgør pointene.</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Afslut matchen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Luk</translation>
    </message>
</context>
<context>
    <name>Medal</name>
    <message>
        <source>Show the game</source>
        <translation>Vis spillet</translation>
    </message>
</context>
<context>
    <name>Milestone</name>
    <message>
        <source>First win</source>
        <translation>Første sejr</translation>
    </message>
    <message>
        <source>First bonus</source>
        <translation>Første bonus</translation>
    </message>
    <message>
        <source>First Yatzy</source>
        <translation>Første Yatzy</translation>
    </message>
    <message>
        <source>First 300</source>
        <translation>300 for første gang</translation>
    </message>
    <message>
        <source>First 500 with six dice</source>
        <translation>Første 500 med seks terninger</translation>
    </message>
    <message>
        <source>Tenth game</source>
        <translation>Tiende spil</translation>
    </message>
    <message>
        <source>Hundredth game</source>
        <translation>Spil nummer 100</translation>
    </message>
</context>
<context>
    <name>MoreCards</name>
    <message>
        <source>More cards</source>
        <translation>Flere blokke</translation>
    </message>
    <message>
        <source>Your own cards</source>
        <translation>Dine egne blokke</translation>
    </message>
    <message>
        <source>Edit your own cards…</source>
        <translation>Ret dine egne blokke…</translation>
    </message>
    <message>
        <source>Make your own card…</source>
        <translation>Lav din egen blok…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
</context>
<context>
    <name>NameRow</name>
    <message>
        <source>Pick someone who has played here</source>
        <translation>Vælg en, der har spillet her</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bekræft</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>The totals are hidden until the end.</source>
        <translation>Resultaterne vises først til sidst.</translation>
    </message>
    <message>
        <source>Dice: {dice}.</source>
        <translation>Terninger: {dice}.</translation>
    </message>
    <message>
        <source>Held: {dice}.</source>
        <translation>Holdt: {dice}.</translation>
    </message>
    <message>
        <source>{box}!</source>
        <translation>{box}!</translation>
    </message>
    <message>
        <source>{name} earns {points}.</source>
        <translation>{name} får {points}.</translation>
    </message>
    <message>
        <source>Bonus!</source>
        <translation>Bonus!</translation>
    </message>
    <message>
        <source>Extra bonus!</source>
        <translation>Ekstrabonus!</translation>
    </message>
    <message>
        <source>{name} takes the lead with {points}.</source>
        <translation>{name} tager føringen med {points}.</translation>
    </message>
    <message>
        <source>New leader!</source>
        <translation>Ny føring!</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Computer: {level}</source>
        <translation>Computer: {level}</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Any number of games</source>
        <translation>Frit antal spil</translation>
    </message>
    <message numerus="yes">
        <source>A match of %n games</source>
        <translation>
            <numerusform>Match over %n spil</numerusform>
            <numerusform>Match over %n spil</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is number {place} to play.</source>
        <translation>{name} spiller som nummer {place}.</translation>
    </message>
    <message>
        <source>That name is taken, so this player will be “{name}”.</source>
        <translation>Navnet er optaget, så spilleren kommer til at hedde »{name}«.</translation>
    </message>
    <message>
        <source>{name} starts, having won the tie with a {face}.</source>
        <translation>{name} begynder efter at have vundet omslaget med en {face}’er.</translation>
    </message>
    <message>
        <source>{name} rolled a {face} and starts.</source>
        <translation>{name} slog en {face}’er og begynder.</translation>
    </message>
    <message>
        <source>A computer that plays like a newcomer.</source>
        <translation>En computer, der spiller som en nybegynder.</translation>
    </message>
    <message>
        <source>A computer that plays like a regular at the family table.</source>
        <translation>En computer, der spiller som en af de faste ved spisebordet.</translation>
    </message>
    <message>
        <source>A computer that makes only small slips.</source>
        <translation>En computer, der kun laver små smuttere.</translation>
    </message>
    <message>
        <source>A computer that plays perfectly for points.</source>
        <translation>En computer, der spiller perfekt efter point.</translation>
    </message>
    <message>
        <source>A computer that plays to win: safe when ahead, bold when behind.</source>
        <translation>En computer, der spiller for at vinde: sikkert i front, modigt bagud.</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Nyt spil</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Antal spil</translation>
    </message>
    <message>
        <source>Me against the computer</source>
        <translation>Mig mod computeren</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>Invitér telefoner</translation>
    </message>
    <message>
        <source>Starts the game, and shows a code for the phones.</source>
        <translation>Starter spillet og viser en kode til telefonerne.</translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation>Start spillet</translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message>
        <source>d MMM yyyy</source>
        <translation>d. MMM yyyy</translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation>{number}&#xa0;%</translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n point</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>%1: type a whole number from %2 to %3.</source>
        <translation>%1: Skriv et helt tal fra %2 til %3.</translation>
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
        <translation>Der er allerede en blok, som hedder »{name}«.</translation>
    </message>
    <message>
        <source>The card needs a name.</source>
        <translation>Blokken skal have et navn.</translation>
    </message>
    <message>
        <source>{box}: type one to five faces from 1 to 6, such as 1-3-5.</source>
        <translation>{box}: Skriv et til fem tal fra 1 til 6, for eksempel 1-3-5.</translation>
    </message>
    <message>
        <source>Certain faces</source>
        <translation>Bestemte øjne</translation>
    </message>
    <message>
        <source>Fixed points</source>
        <translation>Faste point</translation>
    </message>
    <message>
        <source>Those dice</source>
        <translation>De terninger</translation>
    </message>
    <message>
        <source>All the dice</source>
        <translation>Alle terninger</translation>
    </message>
    <message>
        <source>Our card</source>
        <translation>Vores blok</translation>
    </message>
    <message>
        <source>“{name}” is deleted. The games played on it are kept.</source>
        <translation>»{name}« er slettet. Spillene på den er bevaret.</translation>
    </message>
    <message>
        <source>The card is saved as {file}.</source>
        <translation>Blokken er gemt som {file}.</translation>
    </message>
</context>
<context>
    <name>OwnCardsPage</name>
    <message>
        <source>Your own cards</source>
        <translation>Dine egne blokke</translation>
    </message>
    <message>
        <source>Start from the card that is most like yours</source>
        <translation>Begynd med den blok, der ligner din mest</translation>
    </message>
    <message>
        <source>Then change the bonus, the rolls and the boxes until it counts as you do at home. The coach and the computer players learn it by themselves.</source>
        <translation>Ret så bonussen, slagene og felterne, til den tæller, som du gør derhjemme. Træneren og computerspillerne lærer den af sig selv.</translation>
    </message>
    <message>
        <source>Open a card file</source>
        <translation>Åbn en blokfil</translation>
    </message>
    <message>
        <source>Yatzy cards (*.yatzycard)</source>
        <translation>Yatzyblokke (*.yatzycard)</translation>
    </message>
    <message>
        <source>Save the card as a file</source>
        <translation>Gem blokken som fil</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Blok</translation>
    </message>
    <message>
        <source>Open a card</source>
        <translation>Åbn en blok</translation>
    </message>
    <message>
        <source>New</source>
        <translation>Ny</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopier</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slet</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Gem som fil…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Åbn en fil…</translation>
    </message>
    <message>
        <source>Changes are kept as you make them. Games already begun keep their card as it was.</source>
        <translation>Ændringer gemmes med det samme. Påbegyndte spil beholder deres blok, som den var.</translation>
    </message>
    <message>
        <source>Undo the changes</source>
        <translation>Fortryd ændringerne</translation>
    </message>
    <message>
        <source>Use this card</source>
        <translation>Brug denne blok</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>There is nothing to erase. Undo takes back a score.</source>
        <translation>Der er intet at slette. Fortryd tager et resultat tilbage.</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n slag tilbage</numerusform>
            <numerusform>%n slag tilbage</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has left the game.</source>
        <translation>{name} har forladt spillet.</translation>
    </message>
    <message>
        <source>Type a score, such as 22, or pick one.</source>
        <translation>Tast et pointtal, for eksempel 22, eller vælg et.</translation>
    </message>
    <message>
        <source>Correct round {round} for {name}</source>
        <translation>Ret runde {round} for {name}</translation>
    </message>
    <message>
        <source>What did {name} score?</source>
        <translation>Hvad fik {name}?</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Frit valg</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Fuldt hus</translation>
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
        <translation>Lille straight</translation>
    </message>
    <message>
        <source>Big straight</source>
        <translation>Stor straight</translation>
    </message>
</context>
<context>
    <name>PadKeys</name>
    <message>
        <source>Add a die showing %1</source>
        <translation>Tilføj en terning, der viser %1</translation>
    </message>
    <message>
        <source>Remove the last die</source>
        <translation>Fjern den sidste terning</translation>
    </message>
    <message>
        <source>Rolls left</source>
        <translation>Slag tilbage</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n slag tilbage</numerusform>
            <numerusform>%n slag tilbage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PadQuestion</name>
    <message>
        <source>Score</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Felt</translation>
    </message>
    <message>
        <source>The rules do not allow this box yet.</source>
        <translation>Reglerne tillader ikke dette felt endnu.</translation>
    </message>
    <message>
        <source>Or five alike, with an extra bonus:</source>
        <translation>Eller fem ens, med ekstrabonus:</translation>
    </message>
    <message numerus="yes">
        <source>Five %1s: %n points</source>
        <translation>
            <numerusform>Fem %1’ere: %n point</numerusform>
            <numerusform>Fem %1’ere: %n point</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Slet</translation>
    </message>
    <message>
        <source>Give to %1</source>
        <translation>Giv til %1</translation>
    </message>
    <message>
        <source>Earlier entry</source>
        <translation>Forrige indtastning</translation>
    </message>
    <message>
        <source>Later entry</source>
        <translation>Næste indtastning</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Tilbage</translation>
    </message>
</context>
<context>
    <name>Partings</name>
    <message>
        <source>The turns that made most difference</source>
        <translation>Runderne, der betød mest</translation>
    </message>
    <message>
        <source>Every turn was played alike</source>
        <translation>Alle runder blev spillet ens</translation>
    </message>
    <message>
        <source>Each figure is what the turn gained on the other in expected total.</source>
        <translation>Tallet viser, hvor meget runden vandt på den anden i forventet resultat.</translation>
    </message>
    <message>
        <source>Show fewer turns</source>
        <translation>Vis færre runder</translation>
    </message>
    <message>
        <source>Show every turn that mattered</source>
        <translation>Vis alle runder, der betød noget</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>The link is copied.</source>
        <translation>Linket er kopieret.</translation>
    </message>
    <message>
        <source>Phone {number} is out of reach</source>
        <translation>Telefon {number} kan ikke nås</translation>
    </message>
    <message>
        <source>Phone {number} is playing</source>
        <translation>Telefon {number} spiller</translation>
    </message>
    <message>
        <source>Phone {number} is watching</source>
        <translation>Telefon {number} ser på</translation>
    </message>
</context>
<context>
    <name>PhonesButton</name>
    <message>
        <source>Reopen</source>
        <translation>Åbn igen</translation>
    </message>
    <message numerus="yes">
        <source>%n phones are connected</source>
        <translation>
            <numerusform>%n telefon er forbundet</numerusform>
            <numerusform>%n telefoner er forbundet</numerusform>
        </translation>
    </message>
    <message>
        <source>Reopen the table for the same phones</source>
        <translation>Åbn bordet igen for de samme telefoner</translation>
    </message>
</context>
<context>
    <name>PhonesPage</name>
    <message>
        <source>Invite phones</source>
        <translation>Invitér telefoner</translation>
    </message>
    <message>
        <source>Stop inviting</source>
        <translation>Afslut invitationen</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Til bordet</translation>
    </message>
    <message>
        <source>No phones are invited</source>
        <translation>Ingen telefoner er inviteret</translation>
    </message>
    <message>
        <source>A QR code of the link</source>
        <translation>En QR-kode med linket</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Kopiér linket</translation>
    </message>
    <message>
        <source>Point a phone’s camera at the code, and choose a seat. There is nothing to install.</source>
        <translation>Ret telefonens kamera mod koden, og vælg en plads. Der skal ikke installeres noget.</translation>
    </message>
    <message>
        <source>If no phone arrives</source>
        <translation>Hvis ingen telefon dukker op</translation>
    </message>
    <message>
        <source>Put the phone on the same network as this computer. A guest Wi-Fi often keeps its devices apart, so use the ordinary one. If this computer has a firewall, let Yatzy Desktop through on private networks.</source>
        <translation>Sæt telefonen på samme netværk som computeren. Et gæstenetværk holder ofte enhederne adskilt, så brug det almindelige. Hvis computeren har en firewall, så tillad Yatzy Desktop på private netværk.</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>Computerens adresse</translation>
    </message>
    <message>
        <source>Anyone with the link can join, and it is not encrypted: use it on a network that you trust. Mouse and keys still play any seat, and F11 fills a television.</source>
        <translation>Alle med linket kan være med, og det er ikke krypteret: brug det på et netværk, du stoler på. Mus og taster spiller stadig på alle pladser, og F11 fylder et tv.</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>Back</source>
        <translation>Tilbage</translation>
    </message>
    <message>
        <source>Games, statistics and practice</source>
        <translation>Spil, statistik og træning</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spil</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Træning</translation>
    </message>
</context>
<context>
    <name>Placings</name>
    <message>
        <source>Forget this game</source>
        <translation>Glem dette spil</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Click here to roll.</source>
        <translation>Klik her for at slå.</translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player {number}</source>
        <translation>Spiller {number}</translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
</context>
<context>
    <name>PlayerSum</name>
    <message>
        <source>Expected at the start</source>
        <translation>Forventet fra start</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Held</translation>
    </message>
    <message>
        <source>Points given away</source>
        <translation>Spildte point</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Præcision</translation>
    </message>
</context>
<context>
    <name>PlayersTab</name>
    <message>
        <source>Player</source>
        <translation>Spiller</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>Omdøb…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Flet…</translation>
    </message>
    <message>
        <source>Milestones, on any card</source>
        <translation>Milepæle, på alle blokke</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Resultater</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Præcision over tid</translation>
    </message>
    <message>
        <source>The games are being analysed.</source>
        <translation>Spillene analyseres.</translation>
    </message>
    <message>
        <source>Accuracy needs a game with its rolls. A score pad has none.</source>
        <translation>Præcision kræver et spil med slag. Et pointregnskab har ingen.</translation>
    </message>
    <message>
        <source>Mean of each box</source>
        <translation>Snit for hvert felt</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Indbyrdes opgør</translation>
    </message>
    <message>
        <source>Show the races</source>
        <translation>Vis dysterne</translation>
    </message>
    <message>
        <source>No games against anyone under these rules yet.</source>
        <translation>Endnu ingen spil mod andre med disse regler.</translation>
    </message>
    <message>
        <source>Rename the player</source>
        <translation>Omdøb spilleren</translation>
    </message>
    <message>
        <source>The new name shows in all of this player’s games.</source>
        <translation>Det nye navn vises i alle spillerens spil.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Omdøb</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Merge two players</source>
        <translation>Flet to spillere</translation>
    </message>
    <message>
        <source>All the games of %1 go to the player that you choose. This cannot be undone.</source>
        <translation>Alle spil, som %1 har spillet, flyttes til den spiller, du vælger. Det kan ikke fortrydes.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Flet</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Vælg en spiller</translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Here is the answer</source>
        <translation>Her er svaret</translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation>Ikke helt</translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation>Løst!</translation>
    </message>
    <message>
        <source>Which choice brings the most points in the end?</source>
        <translation>Hvilket valg giver flest point til sidst?</translation>
    </message>
    <message>
        <source>Which choice gives the best chance of winning?</source>
        <translation>Hvilket valg giver størst chance for at vinde?</translation>
    </message>
    <message>
        <source>Which choice gives the best chance of reaching {total}?</source>
        <translation>Hvilket valg giver størst chance for at nå {total}?</translation>
    </message>
    <message>
        <source>These dice were dealt for the drill.</source>
        <translation>Disse terninger blev lagt frem til øvelsen.</translation>
    </message>
    <message>
        <source>Sometimes the tempting choice is the right one, as it is here.</source>
        <translation>Nogle gange er det fristende valg det rigtige, som her.</translation>
    </message>
    <message>
        <source>In the game you chose “{choice}”.</source>
        <translation>I spillet valgte du »{choice}«.</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles left</source>
        <translation>
            <numerusform>%n opgave tilbage</numerusform>
            <numerusform>%n opgaver tilbage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n or more puzzles left</source>
        <translation>
            <numerusform>Mindst %n opgave tilbage</numerusform>
            <numerusform>Mindst %n opgaver tilbage</numerusform>
        </translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Alle slags</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Rival {number}</source>
        <translation>Modstander {number}</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>Din blok</translation>
    </message>
    <message>
        <source>Hold a die with which face? Press its number.</source>
        <translation>Hvilken værdi vil du holde en terning med? Tryk på tallet.</translation>
    </message>
    <message>
        <source>Forced order: fill the boxes from the top down.</source>
        <translation>Tvungen rækkefølge: Udfyld felterne oppefra og ned.</translation>
    </message>
    <message>
        <source>The card is full. Click a box and clear it.</source>
        <translation>Blokken er fuld. Klik på et felt, og ryd det.</translation>
    </message>
    <message>
        <source>Click or type the dice to get advice. Click any box to give it a score.</source>
        <translation>Klik eller tast terningerne for at få råd. Klik på et felt for at give det point.</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Træning</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Opgaver</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Spørg træneren</translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>As the system</source>
        <translation>Som systemet</translation>
    </message>
</context>
<context>
    <name>PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation>Indstillinger</translation>
    </message>
    <message>
        <source>Coach and computer players</source>
        <translation>Træner og computerspillere</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Træner</translation>
    </message>
    <message>
        <source>Advice marks you as assisted in that game.</source>
        <translation>Får du råd, mærkes dit resultat »med hjælp«.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Fra</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>Når jeg spørger</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Altid</translation>
    </message>
    <message>
        <source>Advise for points only</source>
        <translation>Giv kun råd efter point</translation>
    </message>
    <message>
        <source>With rivals, the coach otherwise goes by the chance of winning.</source>
        <translation>Mod modstandere går træneren ellers efter vinderchancen.</translation>
    </message>
    <message>
        <source>Speak up before a costly mistake</source>
        <translation>Sig til før en dyr fejl</translation>
    </message>
    <message>
        <source>Show each player’s chance of winning</source>
        <translation>Vis hver spillers vinderchance</translation>
    </message>
    <message>
        <source>An estimate, marked ≈ under each name.</source>
        <translation>Et skøn, vist med ≈ under hvert navn.</translation>
    </message>
    <message>
        <source>Computer turns</source>
        <translation>Computerens hastighed</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Langsom</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Hurtig</translation>
    </message>
    <message>
        <source>Instant</source>
        <translation>Straks</translation>
    </message>
    <message>
        <source>At the table</source>
        <translation>Ved bordet</translation>
    </message>
    <message>
        <source>Show the dice sorted</source>
        <translation>Vis terningerne sorteret</translation>
    </message>
    <message>
        <source>Hide the totals until the end</source>
        <translation>Skjul resultaterne under spillet</translation>
    </message>
    <message>
        <source>Look and language</source>
        <translation>Udseende og sprog</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Sprog</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>Tema</translation>
    </message>
    <message>
        <source>System</source>
        <translation>System</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Lyst</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Mørkt</translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation>Høj kontrast</translation>
    </message>
    <message>
        <source>Text size</source>
        <translation>Tekststørrelse</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1&#xa0;%</translation>
    </message>
    <message>
        <source>Animation</source>
        <translation>Animation</translation>
    </message>
    <message>
        <source>Off means no tumbling dice and no confetti.</source>
        <translation>Fra: ingen trillende terninger, ingen konfetti.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Lyd</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Slå lyden fra</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Lydstyrke</translation>
    </message>
    <message>
        <source>The game on the table keeps its own rules. If you start a new one, it stays in Games.</source>
        <translation>Spillet på bordet beholder sine regler. Starter du et nyt, ligger det gamle stadig under Mine spil.</translation>
    </message>
    <message>
        <source>New game with these rules</source>
        <translation>Nyt spil med disse regler</translation>
    </message>
</context>
<context>
    <name>Preparing</name>
    <message>
        <source>Working out perfect play for these rules. This happens only once.</source>
        <translation>Beregner perfekt spil for disse regler. Det sker kun én gang.</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Print</source>
        <translation>Udskriv</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolonner</translation>
    </message>
    <message>
        <source>With the players’ names</source>
        <translation>Med spillernes navne</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Kolonne %1</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Gem som PDF</translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation>PDF-dokumenter (*.pdf)</translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation>Papirstørrelse</translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>The American paper size.</extracomment>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Gem som PDF…</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Game over</source>
        <translation>Spillet er slut</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} af {rounds}</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} spiller</translation>
    </message>
    <message>
        <source>{name}, enter your dice</source>
        <translation>{name}, tast dine terninger</translation>
    </message>
    <message>
        <source>{name}, roll the dice</source>
        <translation>{name}, slå med terningerne</translation>
    </message>
    <message>
        <source>{name}, choose a box</source>
        <translation>{name}, vælg et felt</translation>
    </message>
    <message numerus="yes">
        <source>{name}, %n saved rolls left</source>
        <translation>
            <numerusform>{name}, %n gemt slag tilbage</numerusform>
            <numerusform>{name}, %n gemte slag tilbage</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, one roll left</source>
        <translation>{name}, ét slag tilbage</translation>
    </message>
    <message>
        <source>{name}, two rolls left</source>
        <translation>{name}, to slag tilbage</translation>
    </message>
    <message numerus="yes">
        <source>{name}, %n rolls left</source>
        <translation>
            <numerusform>{name}, %n slag tilbage</numerusform>
            <numerusform>{name}, %n slag tilbage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rolls} + %n saved</source>
        <translation>
            <numerusform>{rolls} + %n gemt</numerusform>
            <numerusform>{rolls} + %n gemte</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} scored {points}</source>
        <translation>{name} fik {points}</translation>
    </message>
    <message>
        <source>{name} wins with {points}</source>
        <translation>{name} vinder med {points}</translation>
    </message>
    <message>
        <source>{name} share the win with {points}</source>
        <translation>{name} deler sejren med {points}</translation>
    </message>
    <message>
        <source>{name}, move {dice} from {box}</source>
        <translation>{name}, flyt {dice} fra {box}</translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}.</source>
        <translation>{name} fik {points} i {box}.</translation>
    </message>
    <message>
        <source>{name} gave up {box}.</source>
        <translation>{name} stregede {box}.</translation>
    </message>
    <message>
        <source>Choose another box for these dice.</source>
        <translation>Vælg et andet felt til disse terninger.</translation>
    </message>
    <message>
        <source>Type or click the dice, or click any box to write, correct or erase its score.</source>
        <translation>Tast eller klik terningerne ind, eller klik på et felt for at skrive, rette eller slette.</translation>
    </message>
    <message>
        <source>More dice have been seen since, so this counts as assisted.</source>
        <translation>Der er set flere terninger siden, så det tæller som hjælp.</translation>
    </message>
    <message>
        <source>Give up {box} for zero? Click it or press Enter once more.</source>
        <translation>Vil du strege {box}? Klik på feltet, eller tryk på Enter en gang til.</translation>
    </message>
    <message>
        <source>Click or press Space to skip ahead.</source>
        <translation>Klik, eller tryk på mellemrum for at spole frem.</translation>
    </message>
    <message>
        <source>Enter scores {typed} in the marked box.</source>
        <translation>Enter skriver {typed} i det markerede felt.</translation>
    </message>
    <message>
        <source>Type the rest of the dice, or choose a box to score {typed} there.</source>
        <translation>Tast resten af terningerne, eller vælg et felt for at skrive {typed} der.</translation>
    </message>
    <message>
        <source>Choose a box to score {typed} there.</source>
        <translation>Vælg et felt for at skrive {typed} der.</translation>
    </message>
    <message>
        <source>In the wrong box? Click any score to move it.</source>
        <translation>Forkert felt? Klik på et resultat for at flytte det.</translation>
    </message>
    <message>
        <source>Every open box shows what these dice would score.</source>
        <translation>Hvert ledigt felt viser, hvad terningerne ville give.</translation>
    </message>
    <message>
        <source>Every die is held. Release one to roll again.</source>
        <translation>Alle terninger er holdt. Slip en for at slå igen.</translation>
    </message>
    <message>
        <source>These dice are as good as they get. Choose their box.</source>
        <translation>Bedre bliver de ikke. Vælg et felt.</translation>
    </message>
    <message>
        <source>This turn’s rolls are used. Choose a box, or spend a saved roll.</source>
        <translation>Turens slag er brugt. Vælg et felt, eller brug et gemt slag.</translation>
    </message>
    <message>
        <source>Hold the dice you like and roll again, or choose a box.</source>
        <translation>Hold de terninger, du vil, og slå igen, eller vælg et felt.</translation>
    </message>
    <message>
        <source>The game is over. R starts the next one.</source>
        <translation>Spillet er slut. R starter det næste.</translation>
    </message>
    <message>
        <source>{name} is playing. Space skips ahead.</source>
        <translation>{name} spiller. Mellemrum spoler frem.</translation>
    </message>
    <message>
        <source>This game was finished earlier, and stays finished.</source>
        <translation>Dette spil blev afsluttet tidligere og forbliver afsluttet.</translation>
    </message>
    <message>
        <source>This game is played with real dice. Type what you rolled.</source>
        <translation>Dette spil spilles med rigtige terninger. Tast, hvad du slog.</translation>
    </message>
    <message>
        <source>No rolls are left. Choose a box.</source>
        <translation>Ingen slag tilbage. Vælg et felt.</translation>
    </message>
    <message>
        <source>Forced order: this turn is for {box}.</source>
        <translation>Tvungen rækkefølge: Nu gælder det {box}.</translation>
    </message>
    <message>
        <source>House rule: a zero may go in a lower box only when no other box is legal.</source>
        <translation>Husregel: Du må kun strege i nederste del, når intet andet felt er tilladt.</translation>
    </message>
    <message>
        <source>Joker: these dice must go in {upper} while it is open.</source>
        <translation>Joker: Terningerne skal skrives i {upper}, så længe feltet er ledigt.</translation>
    </message>
    <message>
        <source>Joker: {upper} is filled, so these dice go in a lower box, at its full value.</source>
        <translation>Joker: {upper} er udfyldt, så terningerne skrives i nederste del til fuld værdi.</translation>
    </message>
    <message>
        <source>Joker: {upper} and every lower box are filled, so an upper box takes a zero.</source>
        <translation>Joker: {upper} og hele nederste del er udfyldt, så et felt i øverste del skal streges.</translation>
    </message>
    <message>
        <source>Joker: the lower boxes pay their full value.</source>
        <translation>Joker: Felterne i nederste del giver fuld værdi.</translation>
    </message>
    <message>
        <source>Joker: any open box pays the most that it can.</source>
        <translation>Joker: Hvert ledigt felt giver sit højeste pointtal.</translation>
    </message>
    <message>
        <source>An extra bonus of {points} comes on top.</source>
        <translation>Oveni kommer en ekstrabonus på {points}.</translation>
    </message>
</context>
<context>
    <name>PuzzlePane</name>
    <message>
        <source>Kind of mistake</source>
        <translation>Type af fejl</translation>
    </message>
    <message>
        <source>Whose mistakes</source>
        <translation>Vis fejl for</translation>
    </message>
    <message>
        <source>Hold these and roll</source>
        <translation>Hold disse, og slå</translation>
    </message>
    <message>
        <source>Roll all the dice</source>
        <translation>Slå alle om</translation>
    </message>
    <message>
        <source>Show me (H)</source>
        <translation>Vis svaret (H)</translation>
    </message>
    <message>
        <source>Next (N)</source>
        <translation>Næste (N)</translation>
    </message>
    <message>
        <source>Skip (N)</source>
        <translation>Spring over (N)</translation>
    </message>
    <message>
        <source>Every puzzle is solved</source>
        <translation>Alle opgaver er løst</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Kigger dine spil igennem…</translation>
    </message>
    <message>
        <source>No mistakes of this kind</source>
        <translation>Ingen fejl af denne type</translation>
    </message>
    <message>
        <source>No puzzles yet</source>
        <translation>Ingen opgaver endnu</translation>
    </message>
    <message>
        <source>Finish a game with the program’s dice, and its hardest choices come back here as puzzles.</source>
        <translation>Spil et spil færdigt med programmets terninger, så dukker de sværeste valg op her som opgaver.</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Tilbage til bordet</translation>
    </message>
    <message>
        <source>Solve them again</source>
        <translation>Løs dem igen</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Confirm</source>
        <translation>Bekræft</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>The reply is copied. Send it to {name}.</source>
        <translation>Svaret er kopieret. Send det til {name}.</translation>
    </message>
    <message>
        <source>Races won: {score}</source>
        <translation>Vundne dyster: {score}</translation>
    </message>
    <message>
        <source>Round {number}</source>
        <translation>Runde {number}</translation>
    </message>
    <message>
        <source>bonus {points}</source>
        <translation>bonus {points}</translation>
    </message>
    <message>
        <source>Held {dice}.</source>
        <translation>Holdt {dice}.</translation>
    </message>
    <message>
        <source>Rolled {dice}.</source>
        <translation>Slog {dice}.</translation>
    </message>
    <message>
        <source>Challenge {code}…</source>
        <translation>Udfordring {code}…</translation>
    </message>
    <message>
        <source>A tie, with {points} each</source>
        <translation>Uafgjort, {points} hver</translation>
    </message>
    <message>
        <source>Nobody wins: only a first try without help can</source>
        <translation>Ingen vinder: kun et første forsøg uden hjælp kan vinde</translation>
    </message>
    <message numerus="yes">
        <source>%n ties</source>
        <translation>
            <numerusform>%n uafgjort</numerusform>
            <numerusform>%n uafgjorte</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you beat {name}’s {points}? Paste this message into Yatzy Desktop and race.</source>
        <translation>{name} fik {points}. Kan du slå det? Indsæt beskeden i Yatzy Desktop, og tag dysten.</translation>
    </message>
    <message>
        <source>Paste this message into Yatzy Desktop to compare our games.</source>
        <translation>Indsæt beskeden i Yatzy Desktop for at sammenligne vores spil.</translation>
    </message>
    <message>
        <source>friend</source>
        <translation>ven</translation>
    </message>
    <message>
        <source>Your friend’s game is deleted.</source>
        <translation>Din vens spil er slettet.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Fortryd</translation>
    </message>
    <message>
        <source>Only a finished game can be raced.</source>
        <translation>Kun et færdigt spil kan blive til en dyst.</translation>
    </message>
    <message>
        <source>Play the same dice as your friends</source>
        <translation>Spil med de samme terninger som dine venner</translation>
    </message>
    <message>
        <source>Can you beat {name}?</source>
        <translation>Kan du slå {name}?</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Sammenlign</translation>
    </message>
    <message>
        <source>You have played these dice already.</source>
        <translation>Du har allerede spillet med disse terninger.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Tag dysten</translation>
    </message>
    <message>
        <source>You get the same dice. Your friend’s card fills in beside yours, turn by turn.</source>
        <translation>Du får de samme terninger. Din vens blok udfyldes ved siden af din, runde for runde.</translation>
    </message>
    <message>
        <source>This is your own message</source>
        <translation>Det er din egen besked</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Gennemgang</translation>
    </message>
    <message>
        <source>Send it to a friend, and paste the reply here.</source>
        <translation>Send den til en ven, og indsæt svaret her.</translation>
    </message>
    <message>
        <source>The game on the table is kept in Games.</source>
        <translation>Spillet på bordet gemmes under Spil.</translation>
    </message>
    <message>
        <source>The card is now among your own cards.</source>
        <translation>Blokken er nu blandt dine egne.</translation>
    </message>
    <message>
        <source>To beat: {total}</source>
        <translation>Skal slås: {total}</translation>
    </message>
    <message>
        <source>A race against {name}</source>
        <translation>Dyst mod {name}</translation>
    </message>
    <message>
        <source>You are {points} ahead of {name}</source>
        <translation>Du er {points} foran {name}</translation>
    </message>
    <message>
        <source>You are {points} behind {name}</source>
        <translation>Du er {points} efter {name}</translation>
    </message>
    <message>
        <source>You are level with {name}</source>
        <translation>Du står lige med {name}</translation>
    </message>
    <message>
        <source>You had seen these dice in your friend’s turn, so the game is marked as assisted.</source>
        <translation>Du havde set disse terninger i din vens runde, så spillet markeres »med hjælp«.</translation>
    </message>
    <message>
        <source>This text has more than {limit} codes. Paste it in smaller parts.</source>
        <translation>Teksten har mere end {limit} koder. Indsæt den i mindre dele.</translation>
    </message>
    <message>
        <source>More than one friend goes by “{name}”. Who sent this game?</source>
        <translation>Flere venner kalder sig “{name}”. Hvem sendte dette spil?</translation>
    </message>
    <message>
        <source>You already have a game from “{name}” with these dice. Who sent this one?</source>
        <translation>Du har allerede et spil fra “{name}” med disse terninger. Hvem sendte dette?</translation>
    </message>
    <message>
        <source>Type a name that tells the two apart, such as one with an initial.</source>
        <translation>Skriv et navn, der skiller dem ad, for eksempel med et forbogstav.</translation>
    </message>
</context>
<context>
    <name>RaceLine</name>
    <message>
        <source>Each of your friend’s turns shows once you have played it.</source>
        <translation>Din vens runde vises, når du selv har spillet den.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runder</translation>
    </message>
    <message>
        <source>The same dice, turn by turn</source>
        <translation>De samme terninger, runde for runde</translation>
    </message>
</context>
<context>
    <name>RacesTab</name>
    <message>
        <source>No races yet</source>
        <translation>Ingen dyster endnu</translation>
    </message>
    <message>
        <source>Finish a game, choose Share and send the message. Paste your friend’s reply anywhere in this window, and your running score is kept here.</source>
        <translation>Spil et spil færdigt, vælg Del, og send beskeden. Indsæt din vens svar hvor som helst i vinduet, så føres stillingen her.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Tag dysten</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Sammenlign</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <translation>Kopiér svaret</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Vis flere</translation>
    </message>
    <message>
        <source>Open a friend’s file…</source>
        <translation>Åbn en vens fil…</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Åbn en spilfil</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzyspil (*.yatzy)</translation>
    </message>
</context>
<context>
    <name>RecentTurns</name>
    <message>
        <source>The last turns</source>
        <translation>De seneste ture</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Left and Right step through the rolls, Up and Down through the mistakes.</source>
        <translation>Venstre og højre pil går gennem slagene, pil op og ned gennem fejlene.</translation>
    </message>
    <message>
        <source>Back to the summary</source>
        <translation>Tilbage til oversigten</translation>
    </message>
    <message>
        <source>Ask the coach (H)</source>
        <translation>Spørg træneren (H)</translation>
    </message>
    <message>
        <source>Whose rolls</source>
        <translation>Vis slag for</translation>
    </message>
    <message>
        <source>First roll (Home)</source>
        <translation>Første slag (Home)</translation>
    </message>
    <message>
        <source>Previous roll (Left)</source>
        <translation>Forrige slag (venstre pil)</translation>
    </message>
    <message>
        <source>Next roll (Right)</source>
        <translation>Næste slag (højre pil)</translation>
    </message>
    <message>
        <source>End of the game (End)</source>
        <translation>Spillets slutning (End)</translation>
    </message>
    <message>
        <source>Previous mistake (Up)</source>
        <translation>Forrige fejl (pil op)</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Næste fejl</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>assisted</source>
        <translation>med hjælp</translation>
    </message>
    <message>
        <source>Play against the computer ({level})</source>
        <translation>Spil mod computeren ({level})</translation>
    </message>
    <message>
        <source>A rematch can start when this game is over.</source>
        <translation>Revanchen kan begynde, når spillet er slut.</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}</source>
        <translation>{place}. plads: {name}, {points}</translation>
    </message>
    <message numerus="yes">
        <source>%n wins and {points} in the match</source>
        <translation>
            <numerusform>%n sejr og {points} i matchen</numerusform>
            <numerusform>%n sejre og {points} i matchen</numerusform>
        </translation>
    </message>
    <message>
        <source>{points} in all</source>
        <translation>{points} i alt</translation>
    </message>
    <message>
        <source>{name} share the match</source>
        <translation>{name} deler sejren i matchen</translation>
    </message>
    <message>
        <source>{name} wins the match on points</source>
        <translation>{name} vinder matchen på point</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} vinder matchen</translation>
    </message>
    <message>
        <source>{name} leads the match on points</source>
        <translation>{name} fører matchen på point</translation>
    </message>
    <message>
        <source>Game {number} of {length}: {standing}.</source>
        <translation>Spil {number} af {length}: {standing}.</translation>
    </message>
    <message>
        <source>Game {number}: {standing}.</source>
        <translation>Spil {number}: {standing}.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Ingen grænse</translation>
    </message>
    <message>
        <source>Start a new game to begin a match.</source>
        <translation>Start et nyt spil for at begynde en match.</translation>
    </message>
    <message>
        <source>This game is the last.</source>
        <translation>Dette spil er det sidste.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Spil videre</translation>
    </message>
</context>
<context>
    <name>ResultActions</name>
    <message>
        <source>Race a friend</source>
        <translation>Dyst mod en ven</translation>
    </message>
    <message>
        <source>Whose game to send</source>
        <translation>Hvis spil der sendes</translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>Kopiér beskeden</translation>
    </message>
    <message>
        <source>Copy a code for the dice only</source>
        <translation>Kopiér kun terningkoden</translation>
    </message>
    <message>
        <source>Show your friends</source>
        <translation>Vis det til vennerne</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Kopier billedet</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>Gem billedet…</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Kopier som tekst</translation>
    </message>
    <message>
        <source>Save the game file…</source>
        <translation>Gem spilfilen…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Udskriv…</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Gem billedet</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-billeder (*.png)</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Wins</source>
        <translation>Sejre</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>I alt</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <translation>Kopiér svaret</translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>Kopiér beskeden</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spil igen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revanche</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Ny match</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Næste spil</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Afslut matchen</translation>
    </message>
    <message>
        <source>Share the match</source>
        <translation>Del matchen</translation>
    </message>
    <message>
        <source>Try the daily challenge</source>
        <translation>Prøv dagens udfordring</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Gennemgang</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Sammenlign</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Match…</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Expected final total</source>
        <translation>Forventet resultat</translation>
    </message>
    <message>
        <source>played</source>
        <translation>valgt</translation>
    </message>
    <message>
        <source>The only choice</source>
        <translation>Det eneste valg</translation>
    </message>
    <message>
        <source>As good as the best choice</source>
        <translation>Lige så godt som det bedste valg</translation>
    </message>
    <message>
        <source>Right for the goal, at a cost of {points}</source>
        <translation>Rigtigt for målet, men det koster {points}</translation>
    </message>
    <message>
        <source>Another choice was worth {points} more</source>
        <translation>Et andet valg var {points} mere værd</translation>
    </message>
    <message>
        <source>Another choice gave {chance} more chance of winning</source>
        <translation>Et andet valg gav {chance} højere vinderchance</translation>
    </message>
    <message>
        <source>Another choice gave {chance} more chance of the goal</source>
        <translation>Et andet valg gav {chance} højere chance for at nå målet</translation>
    </message>
    <message>
        <source>The best choice</source>
        <translation>Det bedste valg</translation>
    </message>
    <message>
        <source>Expected total, round by round</source>
        <translation>Forventet resultat, runde for runde</translation>
    </message>
    <message>
        <source>Chance of winning, turn by turn</source>
        <translation>Vinderchance, tur for tur</translation>
    </message>
    <message>
        <source>Chance of {total}, turn by turn</source>
        <translation>Chance for {total}, tur for tur</translation>
    </message>
    <message>
        <source>Round {round} swung it most: {played}. The chance for {name} went from {before} to {after}.</source>
        <translation>Runde {round} flyttede mest: {played}. Chancen for {name} gik fra {before} til {after}.</translation>
    </message>
    <message>
        <source>{name} left the game</source>
        <translation>{name} forlod spillet</translation>
    </message>
    <message>
        <source>{name} came back</source>
        <translation>{name} kom tilbage</translation>
    </message>
    <message>
        <source>{name} joined the game</source>
        <translation>{name} kom med i spillet</translation>
    </message>
    <message>
        <source>{name} against {other}</source>
        <translation>{name} mod {other}</translation>
    </message>
    <message>
        <source>By each player’s goal</source>
        <translation>Efter hver spillers mål</translation>
    </message>
    <message>
        <source>By the chance of winning</source>
        <translation>Efter vinderchance</translation>
    </message>
    <message>
        <source>By the chance of {total}</source>
        <translation>Efter chance for {total}</translation>
    </message>
    <message>
        <source>This game is no longer in Games.</source>
        <translation>Spillet ligger ikke længere under Mine spil.</translation>
    </message>
    <message>
        <source>A score pad keeps the scores but not the rolls, so there is nothing to review.</source>
        <translation>Et pointregnskab gemmer pointene, men ikke slagene, så der er ikke noget at gennemgå.</translation>
    </message>
    <message>
        <source>This game is not over yet. Play it to the end, and its review will be here.</source>
        <translation>Spillet er ikke slut endnu. Spil det færdigt, så kommer gennemgangen her.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>A lucky roll: it raised the expected total by {change}, to {total}.</source>
        <translation>Et heldigt slag: Det forventede resultat steg med {change} til {total}.</translation>
    </message>
    <message>
        <source>An unlucky roll: it lowered the expected total by {change}, to {total}.</source>
        <translation>Et uheldigt slag: Det forventede resultat faldt med {change} til {total}.</translation>
    </message>
    <message>
        <source>An average roll: the expected total stayed at {total}.</source>
        <translation>Et middelgodt slag: Det forventede resultat blev på {total}.</translation>
    </message>
    <message>
        <source>The dice were kinder than usual.</source>
        <translation>Terningerne var flinkere end normalt.</translation>
    </message>
    <message>
        <source>The dice were meaner than usual.</source>
        <translation>Terningerne drillede mere end normalt.</translation>
    </message>
    <message>
        <source>Good and bad rolls evened out.</source>
        <translation>Gode og dårlige slag gik lige op.</translation>
    </message>
    <message>
        <source>Includes {points} risked on purpose.</source>
        <translation>Heraf blev {points} satset med vilje.</translation>
    </message>
    <message>
        <source>Every choice was the best one.</source>
        <translation>Hvert eneste valg var det bedste.</translation>
    </message>
    <message>
        <source>What better choices would have added.</source>
        <translation>Hvad bedre valg ville have givet.</translation>
    </message>
    <message>
        <source>{name}: expected {start}, luck {luck}, given away {given}, total {total}. Accuracy {accuracy}.</source>
        <translation>{name}: forventet {start}, held {luck}, spildt {given}, i alt {total}. Præcision {accuracy}.</translation>
    </message>
    <message>
        <source>{name} left the game: luck {luck}, given away {given}. Accuracy {accuracy}.</source>
        <translation>{name} forlod spillet: held {luck}, spildt {given}. Præcision {accuracy}.</translation>
    </message>
    <message>
        <source>What a perfect player gets on average.</source>
        <translation>Hvad en perfekt spiller får i snit.</translation>
    </message>
    <message>
        <source>About what a perfect player gets. On this card the figures are estimates.</source>
        <translation>Omtrent hvad en perfekt spiller får. Med disse regler er tallene skøn.</translation>
    </message>
    <message>
        <source>Final total</source>
        <translation>Slutresultat</translation>
    </message>
    <message>
        <source>Left before the end</source>
        <translation>Gik før slutningen</translation>
    </message>
    <message>
        <source>{right} of {all} choices were the best.</source>
        <translation>{right} af {all} valg var de bedste.</translation>
    </message>
    <message>
        <source>Round {round}, roll {roll}</source>
        <translation>Runde {round}, slag {roll}</translation>
    </message>
    <message>
        <source>Round {round}, roll {roll}, by the computer</source>
        <translation>Runde {round}, slag {roll}, af computeren</translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}</source>
        <translation>{name} fik {points} i {box}</translation>
    </message>
    <message>
        <source>{name} gave up {box}</source>
        <translation>{name} stregede {box}</translation>
    </message>
    <message>
        <source>{name} held {dice}</source>
        <translation>{name} holdt {dice}</translation>
    </message>
    <message>
        <source>{name} rolled all the dice again</source>
        <translation>{name} slog alle om</translation>
    </message>
    <message>
        <source>Played alike, but it was worth more on {name}’s card.</source>
        <translation>Spillet ens, men det var mere værd for {name}.</translation>
    </message>
    <message>
        <source>Both chose well for their own cards.</source>
        <translation>Begge valgte rigtigt ud fra deres egen blok.</translation>
    </message>
    <message>
        <source>Both chose well for what they needed.</source>
        <translation>Begge valgte rigtigt ud fra det, de havde brug for.</translation>
    </message>
    <message>
        <source>Neither choice was better than the other.</source>
        <translation>Ingen af valgene var bedre end det andet.</translation>
    </message>
    <message>
        <source>{name} chose better there, but the turn still went to {other}.</source>
        <translation>{name} valgte bedst der, men runden gik alligevel til {other}.</translation>
    </message>
    <message>
        <source>{name} chose better there.</source>
        <translation>{name} valgte bedst der.</translation>
    </message>
    <message>
        <source>Roll {roll}: {one}, and {other}.</source>
        <translation>Slag {roll}: {one}, og {other}.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Gennemgang</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Gennemgår spillet…</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Intet at gennemgå</translation>
    </message>
    <message>
        <source>Choose another game</source>
        <translation>Vælg et andet spil</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Del</translation>
    </message>
</context>
<context>
    <name>RollButton</name>
    <message>
        <source>Skip ahead</source>
        <translation>Spol frem</translation>
    </message>
    <message>
        <source>Roll Dice</source>
        <translation>Slå terningerne</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>Spend a saved roll</source>
        <translation>Brug et gemt slag</translation>
    </message>
    <message numerus="yes">
        <source>Roll Dice, %n rolls left</source>
        <translation>
            <numerusform>Slå terningerne, %n slag tilbage</numerusform>
            <numerusform>Slå terningerne, %n slag tilbage</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spend a saved roll, %n left</source>
        <translation>
            <numerusform>Brug et gemt slag, %n tilbage</numerusform>
            <numerusform>Brug et gemt slag, %n tilbage</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RollsLeft</name>
    <message>
        <source>One roll fewer left</source>
        <translation>Et slag færre tilbage</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n slag tilbage</numerusform>
            <numerusform>%n slag tilbage</numerusform>
        </translation>
    </message>
    <message>
        <source>One roll more left</source>
        <translation>Et slag mere tilbage</translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Bonus from {sum}</source>
        <translation>Bonus fra {sum}</translation>
    </message>
    <message>
        <source>Chance box</source>
        <translation>Feltet Chance</translation>
    </message>
    <message>
        <source>A box for any dice. Without it, the game is one round shorter.</source>
        <translation>Et felt, hvor alle slag gælder. Uden det er spillet en runde kortere.</translation>
    </message>
    <message>
        <source>Zeros go in the upper section</source>
        <translation>Streg i øverste del</translation>
    </message>
    <message>
        <source>A lower box takes a zero only when no other box is legal.</source>
        <translation>Du må kun strege i nederste del, når intet andet felt er tilladt.</translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation>Tvungen rækkefølge</translation>
    </message>
    <message>
        <source>Boxes are filled from the top down, and the bonus starts at 42.</source>
        <translation>Felterne udfyldes oppefra og ned, og der er bonus fra 42.</translation>
    </message>
    <message>
        <source>Only matching dice count</source>
        <translation>Kun ens terninger tæller</translation>
    </message>
    <message>
        <source>Three and four of a kind score three and four dice, not all five.</source>
        <translation>Tre ens og fire ens giver point for tre og fire terninger, ikke alle fem.</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Ekstrabonus</translation>
    </message>
    <message>
        <source>Nordic</source>
        <translation>Nordisk</translation>
    </message>
    <message>
        <source>Yatzy: 15 boxes, with pairs, and a bonus of 50.</source>
        <translation>Yatzy: 15 felter, med par og 50 i bonus.</translation>
    </message>
    <message>
        <source>Hasbro</source>
        <translation>Hasbro</translation>
    </message>
    <message>
        <source>Yahtzee: 13 boxes, with jokers, and a bonus of 35.</source>
        <translation>Yahtzee: 13 felter, med joker og 35 i bonus.</translation>
    </message>
    <message>
        <source>Kniffel</source>
        <translation>Kniffel</translation>
    </message>
    <message>
        <source>The German pad: like Hasbro’s, but a further Kniffel pays 50 and the most in any box.</source>
        <translation>Den tyske blok: som Hasbros, men en ny Kniffel giver 50 og højeste værdi i et valgfrit felt.</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>The ancestor of them all: 12 boxes, straights of 30, and no bonus.</source>
        <translation>Forgængeren for dem alle: 12 felter, straights til 30 og ingen bonus.</translation>
    </message>
    <message>
        <source>Yacht Dice</source>
        <translation>Yacht Dice</translation>
    </message>
    <message>
        <source>As in video games: 12 boxes, straights of 15 and 30, and a bonus of 35.</source>
        <translation>Som i videospil: 12 felter, straights til 15 og 30 og 35 i bonus.</translation>
    </message>
    <message>
        <source>Maxi Yatzy</source>
        <translation>Maxi Yatzy</translation>
    </message>
    <message>
        <source>Six dice and 20 boxes. Rolls that you do not use are saved for later.</source>
        <translation>Seks terninger og 20 felter. Slag, du ikke bruger, gemmes til senere.</translation>
    </message>
    <message>
        <source>Maxi Yatzy, Finnish</source>
        <translation>Maxi Yatzy, finsk</translation>
    </message>
    <message>
        <source>Six dice and 20 boxes, with no saved rolls and a bonus of 50 at 75.</source>
        <translation>Seks terninger og 20 felter, uden gemte slag og med 50 i bonus fra 75.</translation>
    </message>
    <message>
        <source>a bonus of {points} at {sum}</source>
        <translation>{points} i bonus fra {sum}</translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n felt</numerusform>
            <numerusform>%n felter</numerusform>
        </translation>
    </message>
    <message>
        <source>six dice</source>
        <translation>seks terninger</translation>
    </message>
    <message>
        <source>saved rolls</source>
        <translation>gemte slag</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls a turn</source>
        <translation>
            <numerusform>%n slag pr. tur</numerusform>
            <numerusform>%n slag pr. tur</numerusform>
        </translation>
    </message>
    <message>
        <source>no bonus</source>
        <translation>ingen bonus</translation>
    </message>
    <message>
        <source>no Chance box</source>
        <translation>uden Chance</translation>
    </message>
    <message>
        <source>zeros in the upper section</source>
        <translation>streg i øverste del</translation>
    </message>
    <message>
        <source>forced order</source>
        <translation>tvungen rækkefølge</translation>
    </message>
    <message>
        <source>matching dice only</source>
        <translation>kun ens terninger</translation>
    </message>
    <message>
        <source>no extra bonus</source>
        <translation>uden ekstrabonus</translation>
    </message>
    <message>
        <source>free joker</source>
        <translation>fri joker</translation>
    </message>
    <message>
        <source>no joker</source>
        <translation>uden joker</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Blok og husregler</translation>
    </message>
    <message>
        <source>More cards, and your own…</source>
        <translation>Flere blokke, og dine egne…</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>This card has no house rules. To count another way, make a card of your own.</source>
        <translation>Denne blok har ingen husregler. Lav din egen, hvis du tæller anderledes.</translation>
    </message>
    <message>
        <source>Edit this card…</source>
        <translation>Rediger blokken…</translation>
    </message>
    <message>
        <source>Make your own from this card…</source>
        <translation>Lav din egen ud fra denne…</translation>
    </message>
</context>
<context>
    <name>RulesPicker</name>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
</context>
<context>
    <name>SandboxPane</name>
    <message>
        <source>Ask the coach</source>
        <translation>Spørg træneren</translation>
    </message>
    <message>
        <source>1 to 6 add a die, and F and a face hold one. The arrow keys choose a box, and Enter gives it a score.</source>
        <translation>1 til 6 tilføjer en terning, og F og en værdi holder en. Piletasterne vælger et felt, og Enter giver det point.</translation>
    </message>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Blok og husregler</translation>
    </message>
    <message>
        <source>Choose a goal</source>
        <translation>Vælg et mål</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Tilføj en modstander</translation>
    </message>
    <message>
        <source>Remove the last rival</source>
        <translation>Fjern den sidste modstander</translation>
    </message>
    <message>
        <source>Random dice (Space)</source>
        <translation>Tilfældige (mellemrum)</translation>
    </message>
    <message>
        <source>Start from an empty card</source>
        <translation>Begynd med en tom blok</translation>
    </message>
    <message>
        <source>Hold dice or mark a box to see what it costs.</source>
        <translation>Hold terninger, eller markér et felt for at se prisen.</translation>
    </message>
    <message>
        <source>Mark a box to see what it costs.</source>
        <translation>Markér et felt for at se, hvad det koster.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of winning.</source>
        <translation>Træneren går efter den største chance for at vinde.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of reaching %1.</source>
        <translation>Træneren går efter den største chance for at nå %1.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Færdig</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>{reason} Games played now are kept only if you save a copy.</source>
        <translation>{reason} Det, du spiller nu, bevares kun, hvis du gemmer en kopi.</translation>
    </message>
    <message>
        <source>The game is not being saved. {reason} Play on: saving is retried.</source>
        <translation>Spillet bliver ikke gemt. {reason} Spil bare videre, programmet prøver igen.</translation>
    </message>
    <message>
        <source>The preferences are not being saved. {reason}</source>
        <translation>Indstillingerne bliver ikke gemt. {reason}</translation>
    </message>
</context>
<context>
    <name>ScoreBook</name>
    <message numerus="yes">
        <source>%n games were imported from “{file}”.</source>
        <translation>
            <numerusform>%n spil blev importeret fra »{file}«.</numerusform>
            <numerusform>%n spil blev importeret fra »{file}«.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n games.</source>
        <translation>
            <numerusform>%n spil blev importeret.</numerusform>
            <numerusform>%n spil blev importeret.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undoing the import…</source>
        <translation>Fortryder importen…</translation>
    </message>
    <message numerus="yes">
        <source>The import is undone: %n games were removed.</source>
        <translation>
            <numerusform>Importen er fortrudt: %n spil blev fjernet.</numerusform>
            <numerusform>Importen er fortrudt: %n spil blev fjernet.</numerusform>
        </translation>
    </message>
    <message>
        <source>totals only</source>
        <translation>kun totaler</translation>
    </message>
    <message>
        <source>here already</source>
        <translation>findes allerede</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Uden dato</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importerer…</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>Række {number}</translation>
    </message>
    <message>
        <source>A list of results</source>
        <translation>En resultatliste</translation>
    </message>
    <message>
        <source>Paper cards</source>
        <translation>Papirblokke</translation>
    </message>
    <message>
        <source>A row for each box</source>
        <translation>En række pr. felt</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Spil nr.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Navne</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>En spiller</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>I alt</translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation>Bonus</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Ekstrabonus</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Blok</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Felter</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Point</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultater</translation>
    </message>
    <message>
        <source>Begins a game</source>
        <translation>Begynder et spil</translation>
    </message>
    <message>
        <source>Headings</source>
        <translation>Overskrifter</translation>
    </message>
    <message>
        <source>A sum</source>
        <translation>En sum</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>Bruges ikke</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detaljer</translation>
    </message>
    <message>
        <source>“{name}” is someone who has played here:</source>
        <translation>»{name}« er en, der har spillet her:</translation>
    </message>
    <message>
        <source>“{name}” is someone new:</source>
        <translation>»{name}« er en ny spiller:</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nej</translation>
    </message>
    <message>
        <source>Leave those games out</source>
        <translation>Udelad de spil</translation>
    </message>
    <message>
        <source>Import them without a date</source>
        <translation>Importér dem uden dato</translation>
    </message>
    <message>
        <source>The total that is written</source>
        <translation>Den total, der står skrevet</translation>
    </message>
    <message>
        <source>The sum of the boxes</source>
        <translation>Summen af felterne</translation>
    </message>
    <message>
        <source>An empty box is 0</source>
        <translation>Et tomt felt er 0</translation>
    </message>
    <message>
        <source>Those games were not finished</source>
        <translation>De spil blev ikke spillet færdige</translation>
    </message>
    <message>
        <source>Column {letter}</source>
        <translation>Kolonne {letter}</translation>
    </message>
    <message>
        <source>The file</source>
        <translation>Filen</translation>
    </message>
    <message numerus="yes">
        <source>%n new games were found.</source>
        <translation>
            <numerusform>Der blev fundet %n nyt spil.</numerusform>
            <numerusform>Der blev fundet %n nye spil.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no new game to add.</source>
        <translation>Der er ikke noget nyt spil at tilføje.</translation>
    </message>
    <message numerus="yes">
        <source>%n games are here already.</source>
        <translation>
            <numerusform>%n spil findes her allerede.</numerusform>
            <numerusform>%n spil findes her allerede.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Something is left out in %n places.</source>
        <translation>
            <numerusform>Noget udelades %n sted.</numerusform>
            <numerusform>Noget udelades %n steder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n questions need an answer first.</source>
        <translation>
            <numerusform>%n spørgsmål skal besvares først.</numerusform>
            <numerusform>%n spørgsmål skal besvares først.</numerusform>
        </translation>
    </message>
    <message>
        <source>Card: {names}.</source>
        <translation>Blok: {names}.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>A column for each player</source>
        <translation>En kolonne pr. spiller</translation>
    </message>
    <message>
        <source>A row for each player</source>
        <translation>En række pr. spiller</translation>
    </message>
    <message>
        <source>Names down the side</source>
        <translation>Navnene ned langs siden</translation>
    </message>
    <message>
        <source>The paper card, one or several to a sheet</source>
        <translation>Papirblokken, en eller flere pr. ark</translation>
    </message>
</context>
<context>
    <name>ScoreButtons</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n point</numerusform>
            <numerusform>%n point</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreQuestion</name>
    <message>
        <source>What if I put the dice here?</source>
        <translation>Hvad hvis jeg skriver terningerne her?</translation>
    </message>
    <message>
        <source>Clear the box</source>
        <translation>Ryd feltet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
</context>
<context>
    <name>ScoreRow</name>
    <message>
        <source>Review</source>
        <translation>Gennemgang</translation>
    </message>
</context>
<context>
    <name>Scorecard</name>
    <message>
        <source>Scorecard</source>
        <translation>Blok</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Rullepanel</translation>
    </message>
</context>
<context>
    <name>SeatEditor</name>
    <message>
        <source>Name of player %1</source>
        <translation>Navn på spiller %1</translation>
    </message>
    <message>
        <source>Player %1 is</source>
        <translation>Spiller %1 er</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Flyt op</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>Fjern</translation>
    </message>
</context>
<context>
    <name>SeatHead</name>
    <message>
        <source>Has a phone</source>
        <translation>Spiller fra en telefon</translation>
    </message>
</context>
<context>
    <name>SeatQuestion</name>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>The name changes in all of this player’s games.</source>
        <translation>Navnet ændres i alle spillerens spil.</translation>
    </message>
    <message>
        <source>%1 has played here before. If that is who is playing, this game becomes theirs, and no other game changes. If not, choose another name.</source>
        <translation>%1 har spillet her før. Er det samme person, overtager vedkommende dette spil, og ingen andre spil ændres. Vælg ellers et andet navn.</translation>
    </message>
    <message>
        <source>Yes, %1 is playing</source>
        <translation>Ja, %1 spiller</translation>
    </message>
    <message>
        <source>Hints</source>
        <translation>Tips</translation>
    </message>
    <message>
        <source>Bulbs show the best move. This player’s games count as assisted.</source>
        <translation>Pærer viser det bedste træk. Spillerens spil mærkes »med hjælp«.</translation>
    </message>
    <message>
        <source>Let the computer take over</source>
        <translation>Lad computeren overtage</translation>
    </message>
    <message>
        <source>The computer’s level</source>
        <translation>Computerens niveau</translation>
    </message>
    <message>
        <source>Take the seat back</source>
        <translation>Tag pladsen tilbage</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Forlad spillet</translation>
    </message>
    <message>
        <source>Come back and catch up</source>
        <translation>Kom tilbage og indhent de andre</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Færdig</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>A player needs a name.</source>
        <translation>En spiller skal have et navn.</translation>
    </message>
    <message>
        <source>{name} is already at the table.</source>
        <translation>{name} sidder allerede ved bordet.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message numerus="yes">
        <source>The table is full: %n players</source>
        <translation>
            <numerusform>Bordet er fuldt: %n spiller</numerusform>
            <numerusform>Bordet er fuldt: %n spillere</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Tilføj en spiller</translation>
    </message>
    <message>
        <source>Roll for who starts</source>
        <translation>Slå om, hvem der begynder</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Tilføj %1</translation>
    </message>
    <message>
        <source>We roll real dice</source>
        <translation>Vi slår med rigtige terninger</translation>
    </message>
    <message>
        <source>The program is your score pad: it keeps the card and does the sums.</source>
        <translation>Programmet fører dit pointregnskab: Det skriver på blokken og lægger sammen.</translation>
    </message>
</context>
<context>
    <name>SenderPage</name>
    <message>
        <source>Who is this?</source>
        <translation>Hvem er det?</translation>
    </message>
    <message>
        <source>Only a friend’s first game with some dice counts in a race.</source>
        <translation>Kun en vens første spil med de samme terninger tæller i en dyst.</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>En anden</translation>
    </message>
    <message>
        <source>What to call them</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Tilføj</translation>
    </message>
    <message>
        <source>Leave this game out</source>
        <translation>Spring dette spil over</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>left the game</source>
        <translation>forlod spillet</translation>
    </message>
    <message>
        <source>replayed</source>
        <translation>omspil</translation>
    </message>
    <message>
        <source>A blank score sheet</source>
        <translation>Et tomt pointark</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>Billedet er kopieret.</translation>
    </message>
    <message>
        <source>The message is copied. Paste it in a chat with your friends.</source>
        <translation>Beskeden er kopieret. Indsæt den i en chat med dine venner.</translation>
    </message>
    <message>
        <source>The text is copied.</source>
        <translation>Teksten er kopieret.</translation>
    </message>
    <message>
        <source>Print from your PDF viewer. If none opens, save as PDF instead.</source>
        <translation>Udskriv fra din PDF-læser. Åbner der ikke nogen, så gem som PDF i stedet.</translation>
    </message>
    <message>
        <source>No PDF viewer could be opened. The PDF is at “{path}”.</source>
        <translation>Der kunne ikke åbnes en PDF-læser. PDF-filen ligger i »{path}«.</translation>
    </message>
    <message>
        <source>Yatzy match</source>
        <translation>Yatzymatch</translation>
    </message>
    <message>
        <source>Yatzy score sheet, {card}</source>
        <translation>Yatzy-pointark, {card}</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Koden er kopieret.</translation>
    </message>
    <message>
        <source>A game with real dice has no code.</source>
        <translation>Et spil med rigtige terninger har ingen kode.</translation>
    </message>
    <message>
        <source>The code comes when the game is over, since it gives away the dice.</source>
        <translation>Koden kommer, når spillet er slut, for den afslører terningerne.</translation>
    </message>
    <message>
        <source>No code gives the dice of this game.</source>
        <translation>Ingen kode giver dette spils terninger.</translation>
    </message>
    <message>
        <source>The message holds every move. A friend who pastes it gets the same dice, and races the card.</source>
        <translation>Beskeden rummer hvert træk. En ven, der indsætter den, får de samme terninger og dyster mod spillet.</translation>
    </message>
    <message>
        <source>To be known as someone other than “{name}”, first click that name at the table.</source>
        <translation>Vil du hedde noget andet end »{name}«, så klik først på navnet ved bordet.</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>Play the dice that {name} had:</source>
        <translation>Spil med de terninger, {name} fik:</translation>
    </message>
    <message>
        <source>Play the same dice:</source>
        <translation>Spil med de samme terninger:</translation>
    </message>
    <message>
        <source>Games 1 to {number}</source>
        <translation>Spil 1–{number}</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Spil {number}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Sejre</translation>
    </message>
    <message numerus="yes">
        <source>%n wins</source>
        <translation>
            <numerusform>%n sejr</numerusform>
            <numerusform>%n sejre</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} leads the match</source>
        <translation>{name} fører matchen</translation>
    </message>
    <message>
        <source>{name} share the lead</source>
        <translation>{name} deler føringen</translation>
    </message>
    <message numerus="yes">
        <source>Match of %n games</source>
        <translation>
            <numerusform>Match med %n spil</numerusform>
            <numerusform>Match med %n spil</numerusform>
        </translation>
    </message>
    <message>
        <source>That game is no longer in the library.</source>
        <translation>Spillet er ikke længere i biblioteket.</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>This game</source>
        <translation>Dette spil</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>Matchen</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Pointark</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Del</translation>
    </message>
</context>
<context>
    <name>SheetGrid</name>
    <message>
        <source>Arrow keys move. Enter says what the column is, and Shift+Enter what the row is.</source>
        <translation>Flyt med piletasterne. Enter siger, hvad kolonnen er, og Skift+Enter, hvad rækken er.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Udeladt</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n spil</numerusform>
            <numerusform>%n spil</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean {mean}</source>
        <translation>Snit {mean}</translation>
    </message>
    <message>
        <source>Perfect play {mean}</source>
        <translation>Perfekt spil {mean}</translation>
    </message>
    <message>
        <source>Perfect play about {mean}</source>
        <translation>Perfekt spil cirka {mean}</translation>
    </message>
    <message>
        <source>{low}–{high} points: {games}</source>
        <translation>{low}–{high} point: {games}</translation>
    </message>
    <message>
        <source>The best total, {total}, is better than {share} of perfect games.</source>
        <translation>Det bedste resultat, {total}, slår {share} af alle perfekt spillede spil.</translation>
    </message>
    <message>
        <source>The best total, {total}, is better than about {share} of perfect games.</source>
        <translation>Det bedste resultat, {total}, slår cirka {share} af alle perfekt spillede spil.</translation>
    </message>
    <message>
        <source>Mean accuracy {accuracy}. Per game: luck {luck}, given away {given}.</source>
        <translation>Præcision i snit {accuracy}. Pr. spil: held {luck}, spildt {given}.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>I dag</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Denne måned</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>I år</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Hele tiden</translation>
    </message>
    <message>
        <source>{name}. Games: {games}. Wins: {wins}. Mean: {mean}. Best: {best}.</source>
        <translation>{name}. Spil: {games}. Sejre: {wins}. Snit: {mean}. Bedste: {best}.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Skriv et navn først.</translation>
    </message>
    <message>
        <source>{card}, version {number}</source>
        <translation>{card}, version {number}</translation>
    </message>
    <message>
        <source>{name} (friend)</source>
        <translation>{name} (ven)</translation>
    </message>
    <message>
        <source>perfect play {figure}</source>
        <translation>perfekt spil {figure}</translation>
    </message>
    <message>
        <source>perfect play about {figure}</source>
        <translation>perfekt spil cirka {figure}</translation>
    </message>
    <message numerus="yes">
        <source>%n played alone</source>
        <translation>
            <numerusform>%n spillet alene</numerusform>
            <numerusform>%n spillet alene</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of {games}</source>
        <translation>{share} af {games}</translation>
    </message>
    <message numerus="yes">
        <source>in %n games</source>
        <translation>
            <numerusform>i %n spil</numerusform>
            <numerusform>i %n spil</numerusform>
        </translation>
    </message>
    <message>
        <source>lowest {total}</source>
        <translation>lavest {total}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spil</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Sejre</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Snit</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Bedst</translation>
    </message>
    <message>
        <source>Bonus rate</source>
        <translation>Med bonus</translation>
    </message>
    <message>
        <source>{box} rate</source>
        <translation>Med {box}</translation>
    </message>
    <message>
        <source>{box}: {mean}, perfect play {perfect}</source>
        <translation>{box}: {mean}, perfekt spil {perfect}</translation>
    </message>
    <message>
        <source>Won {wins}, tied {ties}, lost {losses}. Mean margin {margin}.</source>
        <translation>Vundet {wins}, uafgjort {ties}, tabt {losses}. Forskel i snit {margin}.</translation>
    </message>
    <message>
        <source>{name}, in races</source>
        <translation>{name}, i dyster</translation>
    </message>
    <message>
        <source>Shrinking, from {before} to {lately}</source>
        <translation>Falder, fra {before} til {lately}</translation>
    </message>
    <message>
        <source>Growing, from {before} to {lately}</source>
        <translation>Stiger, fra {before} til {lately}</translation>
    </message>
    <message>
        <source>{points} points a game</source>
        <translation>{points} point pr. spil</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistik</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Ingen afsluttede spil endnu</translation>
    </message>
    <message>
        <source>Finish a game, and its scores appear here. You can also import an old score book or restore a backup, below.</source>
        <translation>Spil et spil færdigt, så vises pointene her. Nedenfor kan du også importere en gammel resultatbog eller gendanne en sikkerhedskopi.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation>Rekorder</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Terninger</translation>
    </message>
    <message numerus="yes">
        <source>Analysing %n games…</source>
        <translation>
            <numerusform>Analyserer %n spil…</numerusform>
            <numerusform>Analyserer %n spil…</numerusform>
        </translation>
    </message>
    <message>
        <source>Import a score book…</source>
        <translation>Importér resultatbog…</translation>
    </message>
    <message>
        <source>Export to CSV…</source>
        <translation>Eksporter til CSV…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Sikkerhedskopier…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Gendan…</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>It ended level.</source>
        <translation>Det endte uafgjort.</translation>
    </message>
    <message>
        <source>{name} was ahead after every round.</source>
        <translation>{name} førte efter hver runde.</translation>
    </message>
    <message>
        <source>{name} took the lead in the very last round.</source>
        <translation>{name} tog føringen i allersidste runde.</translation>
    </message>
    <message>
        <source>{name} took the lead for good in round {round}.</source>
        <translation>{name} førte uafbrudt fra runde {round}.</translation>
    </message>
    <message>
        <source>The lead changed hands {number} times.</source>
        <translation>Føringen skiftede {number} gange.</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Review</source>
        <translation>Gennemgang</translation>
    </message>
    <message>
        <source>Rings mark mistakes. Click a line to see that roll on the table.</source>
        <translation>Ringe viser fejl. Klik på en linje for at se slaget på bordet.</translation>
    </message>
    <message>
        <source>Judge the choices by</source>
        <translation>Bedøm valgene efter</translation>
    </message>
    <message>
        <source>By points</source>
        <translation>Efter point</translation>
    </message>
    <message>
        <source>Where there was most to gain</source>
        <translation>Hvor der var mest at hente</translation>
    </message>
    <message>
        <source>Not a single mistake</source>
        <translation>Ikke en eneste fejl</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Træning</translation>
    </message>
    <message>
        <source>Roll by roll</source>
        <translation>Slag for slag</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Roll the dice first.</source>
        <translation>Slå med terningerne først.</translation>
    </message>
    <message>
        <source>The score stays where it is.</source>
        <translation>Resultatet bliver stående.</translation>
    </message>
    <message>
        <source>Choose a box with Up and Down first.</source>
        <translation>Vælg først et felt med pil op og ned.</translation>
    </message>
    <message>
        <source>No box has been filled yet.</source>
        <translation>Intet felt er udfyldt endnu.</translation>
    </message>
    <message>
        <source>A score cannot be erased. To move it, click it or press C.</source>
        <translation>Et resultat kan ikke slettes. Klik på det, eller tryk på C for at flytte det.</translation>
    </message>
    <message>
        <source>Go to a score with the arrow keys first.</source>
        <translation>Gå først til et resultat med piletasterne.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>Det er {name}, der har tur.</translation>
    </message>
    <message>
        <source>A computer’s scores stay where they are.</source>
        <translation>Computerens resultater bliver, hvor de er.</translation>
    </message>
    <message>
        <source>No other box on this card may take those dice.</source>
        <translation>De terninger må ikke stå i noget andet felt i den kolonne.</translation>
    </message>
    <message>
        <source>The keys 1 to {last} hold the dice.</source>
        <translation>Tasterne 1 til {last} holder terningerne.</translation>
    </message>
    <message>
        <source>No die shows {face}.</source>
        <translation>Ingen terning viser {face}.</translation>
    </message>
    <message>
        <source>Undone: {deed}</source>
        <translation>Fortrudt: {deed}</translation>
    </message>
    <message>
        <source>A roll cannot be taken back. To move a score, click it or press C.</source>
        <translation>Et slag kan ikke fortrydes. Klik på et resultat, eller tryk på C for at flytte det.</translation>
    </message>
    <message>
        <source>A roll cannot be taken back.</source>
        <translation>Et slag kan ikke fortrydes.</translation>
    </message>
    <message>
        <source>There is nothing to undo yet.</source>
        <translation>Der er ikke noget at fortryde endnu.</translation>
    </message>
    <message>
        <source>Done again: {deed}</source>
        <translation>Gentaget: {deed}</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Der er ikke noget at gentage.</translation>
    </message>
    <message>
        <source>Choose another box for these dice, or cancel.</source>
        <translation>Vælg et andet felt til disse terninger, eller annuller.</translation>
    </message>
    <message>
        <source>Hold all the dice with which face? Press its number.</source>
        <translation>Hvilken værdi vil du holde alle af? Tryk på tallet.</translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Table</source>
        <translation>Bord</translation>
    </message>
    <message>
        <source>Space rolls, 1 to %1 hold, Up and Down choose a box, and Enter fills it. Left and Right go to any card. F and a face hold all those dice. D reads the dice, S the standings, K a card and L the last turns.</source>
        <translation>Mellemrum slår, 1 til %1 holder, pil op og ned vælger et felt, og Enter udfylder det. Pil til venstre og højre går til enhver kolonne. F og en værdi holder alle de terninger. D læser terningerne op, S stillingen, K en kolonne og L de seneste ture.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Tilføj en spiller</translation>
    </message>
</context>
<context>
    <name>TokenButton</name>
    <message>
        <source>Colour and token</source>
        <translation>Farve og brik</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Færdig</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Main toolbar</source>
        <translation>Værktøjslinje</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Menu</translation>
    </message>
</context>
<context>
    <name>TurnPairs</name>
    <message>
        <source>played alike</source>
        <translation>spillet ens</translation>
    </message>
</context>
<context>
    <name>TurnsDialog</name>
    <message>
        <source>Close</source>
        <translation>Luk</translation>
    </message>
</context>
<context>
    <name>UnsavedQuestion</name>
    <message>
        <source>Close without saving?</source>
        <translation>Luk uden at gemme?</translation>
    </message>
    <message numerus="yes">
        <source>%n games have moves that would be lost.</source>
        <translation>
            <numerusform>%n spil har træk, der ville gå tabt.</numerusform>
            <numerusform>%n spil har træk, der ville gå tabt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Annuller</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Luk alligevel</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Gem en kopi…</translation>
    </message>
</context>
<context>
    <name>VerdictPanel</name>
    <message>
        <source>Advice</source>
        <translation>Råd</translation>
    </message>
</context>
<context>
    <name>Welcome</name>
    <message>
        <source>Who is playing?</source>
        <translation>Hvem spiller?</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Dit navn</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Spil mod computeren</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Spil med venner</translation>
    </message>
    <message>
        <source>Use real dice</source>
        <translation>Rigtige terninger</translation>
    </message>
</context>
</TS>
