<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb_NO">
<context>
    <name></name>
    <message>
        <source>There is no challenge code in this text. A code starts with “YATZY-”.</source>
        <translation>Det er ingen utfordringskode i denne teksten. En kode begynner med «YATZY-».</translation>
    </message>
    <message>
        <source>This code is mistyped or incomplete. Check all five groups of four characters.</source>
        <translation>Koden er feilskrevet eller ufullstendig. Sjekk alle de fem gruppene på fire tegn.</translation>
    </message>
    <message>
        <source>This code is damaged or cut short. Copy the whole message, and paste it again.</source>
        <translation>Koden er skadet eller avkortet. Kopier hele meldingen, og lim den inn på nytt.</translation>
    </message>
    <message>
        <source>This code needs a newer version of Yatzy Desktop.</source>
        <translation>Denne koden krever en nyere versjon av Yatzy Desktop.</translation>
    </message>
    <message>
        <source>This text has more than {limit} characters. Copy only the message with the code.</source>
        <translation>Teksten har mer enn {limit} tegn. Kopier bare meldingen med koden.</translation>
    </message>
    <message>
        <source>The seed {seed} does not fit in a challenge code.</source>
        <translation>Starttallet {seed} får ikke plass i en utfordringskode.</translation>
    </message>
    <message>
        <source>Only a card that was played to the end of the game can be sent.</source>
        <translation>Bare en blokk som er spilt til spillet var slutt, kan sendes.</translation>
    </message>
    <message>
        <source>No code gives the dice of this game.</source>
        <translation>Ingen kode gir terningene i dette spillet.</translation>
    </message>
    <message>
        <source>There is no scorecard called “{card}”.</source>
        <translation>Det finnes ingen blokk som heter «{card}».</translation>
    </message>
    <message>
        <source>The {card} card has no house rule “{rule}”.</source>
        <translation>Blokken «{card}» har ingen husregel «{rule}».</translation>
    </message>
    <message>
        <source>The house rule “{rule}” cannot be {value}.</source>
        <translation>Husregelen «{rule}» kan ikke være {value}.</translation>
    </message>
    <message>
        <source>The house rules “{first}” and “{second}” cannot be combined.</source>
        <translation>Husreglene «{first}» og «{second}» kan ikke kombineres.</translation>
    </message>
    <message>
        <source>The card’s “{field}” is missing.</source>
        <translation>Blokkens «{field}» mangler.</translation>
    </message>
    <message>
        <source>A card has no setting called “{field}”.</source>
        <translation>En blokk har ingen innstilling som heter «{field}».</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be a group of named settings.</source>
        <translation>Blokkens «{field}» må være en gruppe navngitte innstillinger.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be a list of boxes.</source>
        <translation>Blokkens «{field}» må være en liste med felt.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be 1 to 40 characters on one line.</source>
        <translation>Blokkens «{field}» må være 1 til 40 tegn på én linje.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be a whole number from {least} to {most}, not {value}.</source>
        <translation>Blokkens «{field}» må være et helt tall fra {least} til {most}, ikke {value}.</translation>
    </message>
    <message>
        <source>The card’s “{field}” cannot be {value}. It can be: {choices}.</source>
        <translation>Blokkens «{field}» kan ikke være {value}. Det kan være: {choices}.</translation>
    </message>
    <message>
        <source>The card’s “{field}” is {value}, which the dice cannot show.</source>
        <translation>Blokkens «{field}» er {value}, noe terningene ikke kan vise.</translation>
    </message>
    <message>
        <source>The card’s “{field}” has both “{first}” and “{second}”, but a box has one pattern.</source>
        <translation>Blokkens «{field}» har både «{first}» og «{second}», men et felt har bare ett mønster.</translation>
    </message>
    <message>
        <source>The card’s “{field}” counts matching dice, but the box has no pattern to match.</source>
        <translation>Blokkens «{field}» teller terningene som passer, men feltet har ikke noe mønster.</translation>
    </message>
    <message>
        <source>The card’s “{field}” lists “{box}” a second time.</source>
        <translation>Blokkens «{field}» nevner «{box}» for andre gang.</translation>
    </message>
    <message>
        <source>The card’s “{field}” must be [5], since the Yatzy box is always five alike.</source>
        <translation>Blokkens «{field}» må være [5], siden Yatzy alltid er fem like.</translation>
    </message>
    <message>
        <source>A card with six dice has all the Maxi card’s boxes, but “{field}” lacks “{box}”.</source>
        <translation>En blokk med seks terninger har alle feltene fra Maxi-blokken, men «{field}» mangler «{box}».</translation>
    </message>
    <message>
        <source>The card’s “{field}” differs from the Maxi card’s. With six dice, only a box’s fixed points can.</source>
        <translation>Blokkens «{field}» avviker fra Maxi-blokkens. Med seks terninger kan bare de faste poengene i et felt gjøre det.</translation>
    </message>
    <message>
        <source>The card’s “{field}” needs a Yatzy box.</source>
        <translation>Blokkens «{field}» krever et Yatzy-felt.</translation>
    </message>
    <message>
        <source>A game has one to eight players, not {count}.</source>
        <translation>Et spill har én til åtte spillere, ikke {count}.</translation>
    </message>
    <message>
        <source>A name has 1 to 40 characters on one line, which “{name}” does not.</source>
        <translation>Et navn må ha 1 til 40 tegn på én linje, og det har ikke «{name}».</translation>
    </message>
    <message>
        <source>There is no computer level called “{level}”.</source>
        <translation>Det finnes ikke noe nivå som heter «{level}».</translation>
    </message>
    <message>
        <source>A seed is a whole number, not {seed}.</source>
        <translation>Et starttall er et helt tall, ikke {seed}.</translation>
    </message>
    <message>
        <source>Dice are {count} faces from 1 to 6, not {dice}.</source>
        <translation>Terningene er {count} verdier fra 1 til 6, ikke {dice}.</translation>
    </message>
    <message>
        <source>Held dice are positions from 0 to {last}, not {held}.</source>
        <translation>Sparte terninger er plasser fra 0 til {last}, ikke {held}.</translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation>Spillet er slutt.</translation>
    </message>
    <message>
        <source>The dice have not been rolled yet this turn.</source>
        <translation>Terningene er ikke kastet ennå i denne turen.</translation>
    </message>
    <message>
        <source>There are no rolls left this turn.</source>
        <translation>Det er ingen kast igjen i denne turen.</translation>
    </message>
    <message>
        <source>All the dice are held, so there is nothing to roll.</source>
        <translation>Alle terningene er spart, så det er ingenting å kaste.</translation>
    </message>
    <message>
        <source>A held die changed from {before} to {after}.</source>
        <translation>En spart terning ble endret fra {before} til {after}.</translation>
    </message>
    <message>
        <source>This card has no box called “{box}”.</source>
        <translation>Denne blokken har ikke noe felt som heter «{box}».</translation>
    </message>
    <message>
        <source>The box “{box}” is already filled.</source>
        <translation>Feltet «{box}» er allerede fylt ut.</translation>
    </message>
    <message>
        <source>Boxes are filled from the top down, and it is not the turn of “{box}”.</source>
        <translation>Feltene fylles ut ovenfra og ned, og «{box}» står ikke for tur.</translation>
    </message>
    <message>
        <source>The joker rule does not let these five alike go in “{box}”.</source>
        <translation>Jokerregelen tillater ikke at disse fem like føres på «{box}».</translation>
    </message>
    <message>
        <source>A zero may go in “{box}” only when no other box is legal.</source>
        <translation>«{box}» kan bare strykes når ingen andre felt er tillatt.</translation>
    </message>
    <message>
        <source>No dice can score {points} in “{box}” now.</source>
        <translation>Ingen terninger kan gi {points} på «{box}» nå.</translation>
    </message>
    <message>
        <source>There is no score to take back.</source>
        <translation>Det er ingen føring å angre.</translation>
    </message>
    <message>
        <source>A score pad takes entries with dice or points, and has no rolls.</source>
        <translation>På et poengark fører du terninger eller poeng. Det har ingen kast.</translation>
    </message>
    <message>
        <source>Dice and points can only be entered on a score pad.</source>
        <translation>Terninger og poeng kan bare skrives inn på et poengark.</translation>
    </message>
    <message>
        <source>There is no entry number {number} to correct.</source>
        <translation>Det finnes ingen føring nummer {number} å rette.</translation>
    </message>
    <message>
        <source>This game has no seat {seat}.</source>
        <translation>Spillet har ingen plass {seat}.</translation>
    </message>
    <message>
        <source>The table is full: a game has at most eight players.</source>
        <translation>Bordet er fullt: et spill har høyst åtte spillere.</translation>
    </message>
    <message>
        <source>{name} has left the game.</source>
        <translation>{name} har forlatt spillet.</translation>
    </message>
    <message>
        <source>{name} has not left the game.</source>
        <translation>{name} har ikke forlatt spillet.</translation>
    </message>
    <message>
        <source>{name} is the last player in the game, and cannot leave.</source>
        <translation>{name} er den siste spilleren og kan ikke forlate spillet.</translation>
    </message>
    <message>
        <source>{name} is a computer player, so there is no seat to hand over.</source>
        <translation>{name} er en dataspiller, så det er ingen plass å overlate.</translation>
    </message>
    <message>
        <source>No computer is playing for {name}.</source>
        <translation>Ingen datamaskin spiller for {name}.</translation>
    </message>
    <message>
        <source>A computer cannot roll real dice.</source>
        <translation>En datamaskin kan ikke kaste ekte terninger.</translation>
    </message>
    <message>
        <source>The players of one game can come, go or change at most {most} times.</source>
        <translation>Spillerne i ett spill kan komme, gå eller byttes høyst {most} ganger.</translation>
    </message>
    <message>
        <source>A total of {points} cannot be written on this card.</source>
        <translation>En sluttsum på {points} kan ikke føres på denne blokken.</translation>
    </message>
    <message>
        <source>A player can have 0 to {most} saved rolls, not {rolls}.</source>
        <translation>En spiller kan ha 0 til {most} sparte kast, ikke {rolls}.</translation>
    </message>
    <message>
        <source>There is no score in “{box}” to move.</source>
        <translation>Det er ingen poeng å flytte i «{box}».</translation>
    </message>
    <message>
        <source>The score in “{box}” was written without its dice. Correct it instead.</source>
        <translation>Poengene i «{box}» ble ført uten terninger. Rett dem i stedet.</translation>
    </message>
    <message>
        <source>That would make a later turn illegal. {reason}</source>
        <translation>Da ville en senere tur bryte reglene. {reason}</translation>
    </message>
    <message>
        <source>Move {number} is illegal. {reason}</source>
        <translation>Trekk {number} er ugyldig. {reason}</translation>
    </message>
    <message>
        <source>This strategy is for the rules “{solved}”, not for “{given}”.</source>
        <translation>Denne strategien gjelder reglene «{solved}», ikke «{given}».</translation>
    </message>
    <message>
        <source>No game under these rules leads to this card.</source>
        <translation>Ingen spill med disse reglene kan gi denne blokken.</translation>
    </message>
    <message>
        <source>The card is full, so there is nothing left to choose.</source>
        <translation>Blokken er full, så det er ikke mer å velge.</translation>
    </message>
    <message>
        <source>The rolls left here can be {least} to {most}, not {given}.</source>
        <translation>Her kan det være {least} til {most} kast igjen, ikke {given}.</translation>
    </message>
    <message>
        <source>Held dice are faces from 1 to 6, no more than the card has dice, not {faces}.</source>
        <translation>Sparte terninger er verdier fra 1 til 6, høyst så mange som det spilles med, ikke {faces}.</translation>
    </message>
    <message>
        <source>There is no seat {seat} among {count} cards, counting from 0.</source>
        <translation>Det finnes ingen plass {seat}. Antall blokker er {count}, og tellingen starter på 0.</translation>
    </message>
    <message>
        <source>That is not one of the legal choices for these dice.</source>
        <translation>Det er ikke et lovlig valg med disse terningene.</translation>
    </message>
    <message>
        <source>A goal is “win”, “points” or a total to reach, not {goal}.</source>
        <translation>Et mål er «win», «points» eller en sum som skal nås, ikke {goal}.</translation>
    </message>
    <message>
        <source>A score pad has no rolls, so there is nothing to review.</source>
        <translation>Et poengark har ingen kast, så det er ingenting å gå gjennom.</translation>
    </message>
    <message>
        <source>There is no room left on the disk for “{path}”.</source>
        <translation>Det er ikke plass til «{path}» på disken.</translation>
    </message>
    <message>
        <source>“{path}” cannot be written, because it or its folder is read-only.</source>
        <translation>Kan ikke skrive «{path}», fordi filen eller mappen er skrivebeskyttet.</translation>
    </message>
    <message>
        <source>“{path}” may be open in another program. Close it there, and try again.</source>
        <translation>«{path}» kan være åpen i et annet program. Lukk den der, og prøv igjen.</translation>
    </message>
    <message>
        <source>“{path}” cannot be written, because its folder does not exist.</source>
        <translation>Kan ikke skrive «{path}», fordi mappen ikke finnes.</translation>
    </message>
    <message>
        <source>“{path}” could not be written. The system reported {code}.</source>
        <translation>Kunne ikke skrive «{path}». Systemet meldte {code}.</translation>
    </message>
    <message>
        <source>The file “{path}” does not exist.</source>
        <translation>Filen «{path}» finnes ikke.</translation>
    </message>
    <message>
        <source>“{path}” is a folder or a device, not a file.</source>
        <translation>«{path}» er en mappe eller en enhet, ikke en fil.</translation>
    </message>
    <message>
        <source>You do not have permission to read “{path}”.</source>
        <translation>Du har ikke tilgang til å lese «{path}».</translation>
    </message>
    <message>
        <source>“{path}” could not be read. The system reported {code}.</source>
        <translation>Kunne ikke lese «{path}». Systemet meldte {code}.</translation>
    </message>
    <message>
        <source>“{path}” is larger than 1 MB, which is too large for a game or for settings.</source>
        <translation>«{path}» er større enn 1 MB, og det er for stort for et spill eller for innstillinger.</translation>
    </message>
    <message>
        <source>The contents of “{path}” are nested too deeply.</source>
        <translation>Innholdet i «{path}» er nøstet for dypt.</translation>
    </message>
    <message>
        <source>The file “{path}” is empty.</source>
        <translation>Filen «{path}» er tom.</translation>
    </message>
    <message>
        <source>“{path}” is cut short or is not valid JSON, at line {line}, column {column}.</source>
        <translation>«{path}» er avkuttet eller er ikke gyldig JSON, på linje {line}, kolonne {column}.</translation>
    </message>
    <message>
        <source>“{path}” gives two different values for “{key}”.</source>
        <translation>«{path}» har to ulike verdier for «{key}».</translation>
    </message>
    <message>
        <source>“{path}” is not a Yatzy game file.</source>
        <translation>«{path}» er ikke en Yatzy-spillfil.</translation>
    </message>
    <message>
        <source>“{path}” lacks “{field}”.</source>
        <translation>«{path}» mangler «{field}».</translation>
    </message>
    <message>
        <source>In “{path}”, the value of “{field}” is of the wrong kind.</source>
        <translation>I «{path}» har verdien til «{field}» feil type.</translation>
    </message>
    <message>
        <source>An id can have at most {limit} characters.</source>
        <translation>En id kan ha høyst {limit} tegn.</translation>
    </message>
    <message>
        <source>A move is either a roll of the dice, a score in one box or a change of seats.</source>
        <translation>Et trekk er enten et kast, en føring i ett felt eller en endring av hvem som spiller.</translation>
    </message>
    <message>
        <source>A newcomer takes the next seat in the list of players.</source>
        <translation>En ny spiller tar neste plass i listen over spillere.</translation>
    </message>
    <message>
        <source>“{path}” is not a Yatzy card file.</source>
        <translation>«{path}» er ikke en fil med en Yatzy-blokk.</translation>
    </message>
    <message>
        <source>The dice held after the last move are illegal. {reason}</source>
        <translation>Terningene som er spart etter siste trekk, er ugyldige. {reason}</translation>
    </message>
    <message>
        <source>“{path}” has a newer format (version {version}). Update Yatzy Desktop to open it.</source>
        <translation>«{path}» har et nyere format (versjon {version}). Oppdater Yatzy Desktop for å åpne filen.</translation>
    </message>
    <message>
        <source>“{path}” has a newer format: “{key}” is unknown here. Update Yatzy Desktop to open it.</source>
        <translation>«{path}» har et nyere format: «{key}» er ukjent her. Oppdater Yatzy Desktop for å åpne filen.</translation>
    </message>
    <message>
        <source>The library “{path}” has a newer format (version {version}) and was left untouched. Games are not saved until you update Yatzy Desktop.</source>
        <translation>Arkivet «{path}» har et nyere format (versjon {version}) og er ikke rørt. Spill blir ikke lagret før du oppdaterer Yatzy Desktop.</translation>
    </message>
    <message>
        <source>The settings in “{path}” have a newer format (version {version}) and were left untouched. Preferences are not saved until you update Yatzy Desktop.</source>
        <translation>Innstillingene i «{path}» har et nyere format (versjon {version}) og er ikke rørt. Innstillinger blir ikke lagret før du oppdaterer Yatzy Desktop.</translation>
    </message>
    <message>
        <source>The setting “{name}” cannot be {value}.</source>
        <translation>Innstillingen «{name}» kan ikke være {value}.</translation>
    </message>
    <message>
        <source>The settings were damaged. What could be read was recovered, and the file is kept as “{path}”.</source>
        <translation>Innstillingene var skadet. Det som kunne leses, er reddet, og filen er tatt vare på som «{path}».</translation>
    </message>
    <message>
        <source>The library of games was damaged. The damaged file is kept as “{path}”. Games recovered: {count}.</source>
        <translation>Spillarkivet var skadet. Den skadde filen er tatt vare på som «{path}». Spill som ble reddet: {count}.</translation>
    </message>
    <message>
        <source>The library of games was damaged. The damaged file is kept as “{path}”. Games recovered: {count}. Lost: {lost}.</source>
        <translation>Spillarkivet var skadet. Den skadde filen er tatt vare på som «{path}». Spill som ble reddet: {count}. Gikk tapt: {lost}.</translation>
    </message>
    <message>
        <source>“{path}” is damaged, and what could be read of it is in use. {reason}</source>
        <translation>«{path}» er skadet, og det som kunne leses, er tatt i bruk. {reason}</translation>
    </message>
    <message>
        <source>The library “{path}” is damaged.</source>
        <translation>Arkivet «{path}» er skadet.</translation>
    </message>
    <message>
        <source>The library “{path}” was deleted while Yatzy Desktop was running, and has been written again. No game was lost.</source>
        <translation>Spillarkivet «{path}» ble slettet mens Yatzy Desktop kjørte, og er nå lagret på nytt. Ingen spill gikk tapt.</translation>
    </message>
    <message>
        <source>The library “{path}” was deleted while Yatzy Desktop was running, and a new one has been begun. A backup can bring the earlier games back.</source>
        <translation>Spillarkivet «{path}» ble slettet mens Yatzy Desktop kjørte, og et nytt er påbegynt. De tidligere spillene kan gjenopprettes fra en sikkerhetskopi.</translation>
    </message>
    <message>
        <source>The library is being repaired. Try again when that is done.</source>
        <translation>Spillarkivet repareres nå. Prøv igjen når det er ferdig.</translation>
    </message>
    <message>
        <source>The library “{path}” is being held by another program.</source>
        <translation>Arkivet «{path}» er låst av et annet program.</translation>
    </message>
    <message>
        <source>That player is no longer in the library.</source>
        <translation>Den spilleren er ikke i arkivet lenger.</translation>
    </message>
    <message>
        <source>There is already a player called “{name}”. Merge the two if they are the same.</source>
        <translation>Det finnes allerede en spiller som heter «{name}». Slå dem sammen hvis det er samme spiller.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” have played in the same game, so they cannot be merged.</source>
        <translation>«{first}» og «{second}» har vært med i samme spill, så de kan ikke slås sammen.</translation>
    </message>
    <message>
        <source>“{first}” and “{second}” cannot be merged: they are not both people or computers of one level.</source>
        <translation>«{first}» og «{second}» kan ikke slås sammen: Begge må være personer, eller datamotstandere på samme nivå.</translation>
    </message>
    <message>
        <source>“{path}” is not a backup of a Yatzy library. Nothing was changed.</source>
        <translation>«{path}» er ikke en sikkerhetskopi av et Yatzy-arkiv. Ingenting ble endret.</translation>
    </message>
    <message>
        <source>“{path}” is past the limits of a backup: {games} games, {whole} GB unpacked, and {line} KB for a game. Nothing was changed.</source>
        <translation>«{path}» overskrider grensene for en sikkerhetskopi: {games} spill, {whole} GB utpakket og {line} kB per spill. Ingenting ble endret.</translation>
    </message>
    <message>
        <source>The backup “{path}” is damaged. Nothing was changed.</source>
        <translation>Sikkerhetskopien «{path}» er skadet. Ingenting ble endret.</translation>
    </message>
    <message>
        <source>“{path}” is not a table. A score book is a CSV, .xlsx, .xls or .ods file.</source>
        <translation>«{path}» er ikke en tabell. En resultatbok er en CSV-, .xlsx-, .xls- eller .ods-fil.</translation>
    </message>
    <message>
        <source>“{path}” is damaged, or locked with a password. Save a new copy, and try that.</source>
        <translation>«{path}» er skadet eller låst med passord. Lagre en ny kopi, og prøv den.</translation>
    </message>
    <message>
        <source>“{path}” is too large: a score book has at most {megabytes} MB.</source>
        <translation>«{path}» er for stor: en resultatbok har høyst {megabytes} MB.</translation>
    </message>
    <message>
        <source>“{path}” is too large: a score book has at most {rows} rows and {cells} cells, not counting empty rows.</source>
        <translation>«{path}» er for stor: en resultatbok har høyst {rows} rader og {cells} celler, tomme rader ikke medregnet.</translation>
    </message>
    <message>
        <source>“{path}” is too wide: a score book has at most {columns} columns.</source>
        <translation>«{path}» er for bred: en resultatbok har høyst {columns} kolonner.</translation>
    </message>
    <message>
        <source>A sheet in “{path}” reaches as far as cell {cell}, which is too far to read. Delete any stray cells below and beside the scores.</source>
        <translation>Et ark i «{path}» når helt til celle {cell}, og det er for langt å lese. Slett løse celler under og ved siden av resultatene.</translation>
    </message>
    <message>
        <source>No games were found on this sheet.</source>
        <translation>Ingen spill ble funnet på dette arket.</translation>
    </message>
    <message>
        <source>This sheet was taken for a summary of the others.</source>
        <translation>Dette arket ble tolket som et sammendrag av de andre.</translation>
    </message>
    <message>
        <source>There is no name.</source>
        <translation>Navnet mangler.</translation>
    </message>
    <message>
        <source>{name} has no total.</source>
        <translation>{name} har ingen sluttsum.</translation>
    </message>
    <message>
        <source>{name} has no score in “{box}”, so the game was not finished.</source>
        <translation>{name} har ingen poeng i «{box}», så spillet ble ikke fullført.</translation>
    </message>
    <message>
        <source>{name} has {points} in “{box}”, which no dice can score on this card.</source>
        <translation>{name} har {points} i «{box}», og det kan ingen terninger gi på denne blokken.</translation>
    </message>
    <message>
        <source>{name} has a total of {total}, but the boxes and the bonus add up to {sum}.</source>
        <translation>{name} har sluttsummen {total}, men feltene og bonusen blir {sum}.</translation>
    </message>
    <message>
        <source>{name} would have two seats in this game.</source>
        <translation>{name} ville fått to plasser i dette spillet.</translation>
    </message>
    <message>
        <source>This is a friend’s game from a code. Only a backup can carry it over.</source>
        <translation>Dette er en venns spill fra en kode. Bare en sikkerhetskopi kan overføre det.</translation>
    </message>
    <message>
        <source>“{text}” is not a date from 1971 to today. Write it as in 2024-12-31.</source>
        <translation>«{text}» er ikke en dato fra 1971 til i dag. Skriv den som 2024-12-31.</translation>
    </message>
    <message>
        <source>This game is in the book twice.</source>
        <translation>Dette spillet står to ganger i boken.</translation>
    </message>
    <message>
        <source>“{text}” under “{column}” is not a whole number.</source>
        <translation>«{text}» under «{column}» er ikke et helt tall.</translation>
    </message>
    <message>
        <source>Its rules are not those of the other rows of this game.</source>
        <translation>Reglene er ikke de samme som i spillets andre rader.</translation>
    </message>
    <message>
        <source>“{address}” is not a private address. Phones are invited only on one such as 192.168.1.20.</source>
        <translation>«{address}» er ikke en privat adresse. Telefoner inviteres bare på en adresse som 192.168.1.20.</translation>
    </message>
    <message>
        <source>Phones cannot be invited on {address}: {reason}.</source>
        <translation>Telefoner kan ikke inviteres på {address}: {reason}.</translation>
    </message>
    <message>
        <source>This computer is on no home network. Connect it to the same Wi-Fi as the phones.</source>
        <translation>Datamaskinen er ikke på noe hjemmenettverk. Koble den til samme wifi som telefonene.</translation>
    </message>
    <message>
        <source>That is not your seat.</source>
        <translation>Det er ikke din plass.</translation>
    </message>
    <message>
        <source>It is not your turn.</source>
        <translation>Det er ikke din tur.</translation>
    </message>
    <message>
        <source>{name} is already at the table.</source>
        <translation>{name} sitter allerede ved bordet.</translation>
    </message>
    <message>
        <source>A player needs a name.</source>
        <translation>En spiller må ha et navn.</translation>
    </message>
    <message>
        <source>Someone has played since. The score can still be moved on the computer.</source>
        <translation>Noen har spilt siden da. Poengene kan fortsatt flyttes på datamaskinen.</translation>
    </message>
    <message>
        <source>Take back {box}</source>
        <translation>Angre {box}</translation>
    </message>
    <message>
        <source>Game over</source>
        <translation>Spillet er slutt</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} av {rounds}</translation>
    </message>
    <message>
        <source>Rolls left: {count}</source>
        <translation>Kast igjen: {count}</translation>
    </message>
    <message>
        <source>{name} won the match. Wins: {wins}</source>
        <translation>{name} vant matchen. Seire: {wins}</translation>
    </message>
    <message>
        <source>Wins so far: {wins}</source>
        <translation>Seire så langt: {wins}</translation>
    </message>
    <message>
        <source>{name} scored {total}</source>
        <translation>{name} fikk {total}</translation>
    </message>
    <message>
        <source>{name} wins with {total}</source>
        <translation>{name} vinner med {total}</translation>
    </message>
    <message>
        <source>{name} share the win with {total}</source>
        <translation>{name} deler seieren med {total}</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} spiller</translation>
    </message>
    <message>
        <source>{name}, roll and write your score</source>
        <translation>{name}, kast og skriv poengene dine</translation>
    </message>
    <message>
        <source>Your turn, {name}!</source>
        <translation>Din tur, {name}!</translation>
    </message>
    <message>
        <source>{name}, hold and roll, or choose a box</source>
        <translation>{name}, spar og kast, eller velg et felt</translation>
    </message>
    <message>
        <source>{name}, choose a box</source>
        <translation>{name}, velg et felt</translation>
    </message>
    <message>
        <source>{box}: {points}</source>
        <translation>{box}: {points}</translation>
    </message>
    <message>
        <source>{box}, would score {points}</source>
        <translation>{box}, ville gitt {points}</translation>
    </message>
    <message>
        <source>{box}, open</source>
        <translation>{box}, ledig</translation>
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
        <translation>{name}: {points} på {box}</translation>
    </message>
    <message>
        <source>{name} gave up {box}.</source>
        <translation>{name} strøk {box}.</translation>
    </message>
    <message>
        <source>Who are you?</source>
        <translation>Hvem er du?</translation>
    </message>
    <message>
        <source>Not on the list? Type your name</source>
        <translation>Ikke på listen? Skriv navnet ditt</translation>
    </message>
    <message>
        <source>Your name</source>
        <translation>Navnet ditt</translation>
    </message>
    <message>
        <source>Join</source>
        <translation>Bli med</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lagre</translation>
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
        <translation>Plasser</translation>
    </message>
    <message>
        <source>Yours. Tap to give it up.</source>
        <translation>Din. Trykk for å gi den fra deg.</translation>
    </message>
    <message>
        <source>On another phone</source>
        <translation>På en annen telefon</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message>
        <source>Scorecard</source>
        <translation>Blokk</translation>
    </message>
    <message>
        <source>Last turns</source>
        <translation>Siste turer</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Kast</translation>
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
        <translation>Stryke {box}? Trykk én gang til.</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revansj</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Visk ut</translation>
    </message>
    <message>
        <source>All alike, with the extra bonus</source>
        <translation>Alle like, med ekstrabonus</translation>
    </message>
    <message>
        <source>Saved rolls after this turn</source>
        <translation>Sparte kast etter denne turen</translation>
    </message>
    <message>
        <source>Looking for the table…</source>
        <translation>Leter etter bordet…</translation>
    </message>
    <message>
        <source>Use it here</source>
        <translation>Bruk det her</translation>
    </message>
    <message>
        <source>This link no longer works. Scan the code on the computer again.</source>
        <translation>Lenken virker ikke lenger. Skann koden på datamaskinen igjen.</translation>
    </message>
    <message>
        <source>The table is full: it takes 16 devices.</source>
        <translation>Bordet er fullt: det har plass til 16 enheter.</translation>
    </message>
    <message>
        <source>The host has taken this device off the table.</source>
        <translation>Verten har fjernet denne enheten fra bordet.</translation>
    </message>
    <message>
        <source>The host has closed the table. Thanks for playing!</source>
        <translation>Verten har stengt bordet. Takk for spillet!</translation>
    </message>
    <message>
        <source>The table is open in another tab.</source>
        <translation>Bordet er åpent i en annen fane.</translation>
    </message>
    <message>
        <source>Which spelling of the names is right?</source>
        <translation>Hvilken skrivemåte av navnene er riktig?</translation>
    </message>
    <message>
        <source>Which day is “{text}”?</source>
        <translation>Hvilken dag er «{text}»?</translation>
    </message>
    <message>
        <source>“{text}” cannot be read as a date. What should become of such games?</source>
        <translation>«{text}» kan ikke leses som en dato. Hva skal skje med slike spill?</translation>
    </message>
    <message>
        <source>Were the games under “{text}” played on that day?</source>
        <translation>Ble spillene under «{text}» spilt den dagen?</translation>
    </message>
    <message>
        <source>What stands under “{text}”?</source>
        <translation>Hva står under «{text}»?</translation>
    </message>
    <message>
        <source>Is “{text}” a result, or a sum of other results?</source>
        <translation>Er «{text}» et resultat eller en sum av andre resultater?</translation>
    </message>
    <message>
        <source>Some scores have no name, and are called “{text}” for now. Whose are they?</source>
        <translation>Noen resultater mangler navn og kalles foreløpig «{text}». Hvem sine er de?</translation>
    </message>
    <message>
        <source>Who played together?</source>
        <translation>Hvem spilte sammen?</translation>
    </message>
    <message>
        <source>Does the empty row above “{text}” end a game?</source>
        <translation>Avslutter den tomme raden over «{text}» et spill?</translation>
    </message>
    <message>
        <source>Each player has a sheet or a card of their own. Did they play together?</source>
        <translation>Hver spiller har sitt eget ark eller sin egen blokk. Spilte de sammen?</translation>
    </message>
    <message>
        <source>Does the sheet “{text}” hold games of its own?</source>
        <translation>Har arket «{text}» egne spill?</translation>
    </message>
    <message>
        <source>Just the same scores for {text} are in the book twice. Are they two games?</source>
        <translation>Akkurat de samme resultatene for {text} står to ganger i boken. Er det to spill?</translation>
    </message>
    <message>
        <source>Which card were these games played on?</source>
        <translation>Hvilken blokk ble spillene spilt på?</translation>
    </message>
    <message>
        <source>Some boxes are empty, as in “{text}”. What does that mean?</source>
        <translation>Noen felt er tomme, som hos «{text}». Hva betyr det?</translation>
    </message>
    <message>
        <source>Some cards do not add up, such as “{text}”. What should count?</source>
        <translation>Noen blokker går ikke opp, for eksempel «{text}». Hva skal gjelde?</translation>
    </message>
</context>
<context>
    <name>About</name>
    <message>
        <source>Games</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>Cache</source>
        <translation>Hurtiglager</translation>
    </message>
    <message>
        <source>Log</source>
        <translation>Logg</translation>
    </message>
    <message>
        <source>The folder {folder} could not be opened.</source>
        <translation>Kunne ikke åpne mappen {folder}.</translation>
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
        <translation>Terningspillet for én til åtte spillere. Det kobler seg aldri opp selv, og lytter bare mens du har invitert telefoner.</translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation>Versjon %1</translation>
    </message>
    <message>
        <source>Folders in use</source>
        <translation>Mapper i bruk</translation>
    </message>
    <message>
        <source>Licences</source>
        <translation>Lisenser</translation>
    </message>
    <message>
        <source>Qt is © The Qt Company and others. You may replace it with your own build.</source>
        <translation>Qt er © The Qt Company og andre. Du kan bytte det ut med en versjon du har bygd selv.</translation>
    </message>
    <message>
        <source>Show the licence texts</source>
        <translation>Vis lisenstekstene</translation>
    </message>
    <message>
        <source>Yahtzee is a trademark of Hasbro, and Kniffel of Schmidt Spiele. These names are used only to describe scorecards and their boxes. Yatzy Desktop is not affiliated with Hasbro or Schmidt Spiele, nor endorsed by them.</source>
        <translation>Yahtzee er et varemerke som tilhører Hasbro, og Kniffel tilhører Schmidt Spiele. Navnene brukes bare til å beskrive blokker og feltene på dem. Yatzy Desktop er verken tilknyttet eller godkjent av Hasbro eller Schmidt Spiele.</translation>
    </message>
</context>
<context>
    <name>AccuracyChart</name>
    <message>
        <source>Accuracy over time</source>
        <translation>Presisjon over tid</translation>
    </message>
    <message>
        <source>Trend</source>
        <translation>Trend</translation>
    </message>
</context>
<context>
    <name>AdviceView</name>
    <message>
        <source>Best move: %1</source>
        <translation>Beste trekk: %1</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>Ditt</translation>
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
        <translation>Sikkerhetskopierer…</translation>
    </message>
    <message numerus="yes">
        <source>“{file}” holds %n games.</source>
        <translation>
            <numerusform>«{file}» inneholder %n spill.</numerusform>
            <numerusform>«{file}» inneholder %n spill.</numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation>Sjekker sikkerhetskopien…</translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation>Gjenoppretter…</translation>
    </message>
    <message numerus="yes">
        <source>Saved %n games as “{file}”.</source>
        <translation>
            <numerusform>Lagret %n spill som «{file}».</numerusform>
            <numerusform>Lagret %n spill som «{file}».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n games were too damaged to be backed up: {games}.</source>
        <translation>
            <numerusform>%n spill var for skadet til å sikkerhetskopieres: {games}.</numerusform>
            <numerusform>%n spill var for skadet til å sikkerhetskopieres: {games}.</numerusform>
        </translation>
    </message>
    <message>
        <source>Games restored: {added}. The old library is kept as “{path}”.</source>
        <translation>Gjenopprettede spill: {added}. Det gamle arkivet er tatt vare på som «{path}».</translation>
    </message>
    <message>
        <source>Games restored: {added}.</source>
        <translation>Gjenopprettede spill: {added}.</translation>
    </message>
    <message>
        <source>Games added: {added}. Brought up to date: {continued}. Already here: {known}.</source>
        <translation>Spill lagt til: {added}. Oppdatert: {continued}. Fantes fra før: {known}.</translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation>Lukk</translation>
    </message>
</context>
<context>
    <name>Banners</name>
    <message>
        <source>The library of games was damaged, and your games are being brought back. You can play on.</source>
        <translation>Spillarkivet var skadet, og spillene dine hentes nå tilbake. Du kan spille videre.</translation>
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
        <translation>Spilt her av en person, uten hjelp.</translation>
    </message>
    <message>
        <source>None yet. Finish a game here without help to set the first.</source>
        <translation>Ingen ennå. Fullfør et spill her uten hjelp, så setter du den første.</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Med ekte terninger</translation>
    </message>
    <message>
        <source>Written on the score pad, or imported from a score book.</source>
        <translation>Ført på poengarket eller importert fra en resultatbok.</translation>
    </message>
    <message>
        <source>Outside the table</source>
        <translation>Utenfor listen</translation>
    </message>
    <message>
        <source>These count in the statistics, but set no record.</source>
        <translation>Disse teller i statistikken, men gir ingen rekord.</translation>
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
        <translation>Hva som vises</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Ark</translation>
    </message>
    <message>
        <source>Games (%L1)</source>
        <translation>Spill (%L1)</translation>
    </message>
    <message>
        <source>Left out (%L1)</source>
        <translation>Utelatt (%L1)</translation>
    </message>
    <message>
        <source>What this sheet holds</source>
        <translation>Hva arket inneholder</translation>
    </message>
    <message>
        <source>Click the head of a row or a column to say what it is.</source>
        <translation>Klikk på hodet til en rad eller kolonne for å si hva den er.</translation>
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
        <translation>Ett par</translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation>To par</translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation>Tre like</translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation>Fire like</translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation>Liten straight</translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation>Stor straight</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Hus</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>Sjanse</translation>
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
        <translation>Fem like</translation>
    </message>
    <message>
        <source>Full straight</source>
        <translation>Full straight</translation>
    </message>
    <message>
        <source>Villa</source>
        <translation>Hus</translation>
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
        <translation>%1 krever</translation>
    </message>
    <message>
        <source>Faces for %1</source>
        <translation>Verdier for %1</translation>
    </message>
    <message>
        <source>%1 scores</source>
        <translation>%1 gir</translation>
    </message>
    <message>
        <source>Points for %1</source>
        <translation>Poeng for %1</translation>
    </message>
    <message>
        <source>Points on top for %1</source>
        <translation>Ekstrapoeng for %1</translation>
    </message>
    <message>
        <source>Move %1 up</source>
        <translation>Flytt %1 opp</translation>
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
        <translation>Summen av terningene som viser {face}.</translation>
    </message>
    <message>
        <source>{points} + dice</source>
        <translation>{points} + øyne</translation>
    </message>
    <message>
        <source>This card has no bonus.</source>
        <translation>Denne blokken har ingen bonus.</translation>
    </message>
    <message>
        <source>When the six upper boxes add up to {threshold} or more, you get {points} points extra.</source>
        <translation>Når de seks øvre feltene til sammen gir minst {threshold}, får du {points} poeng ekstra.</translation>
    </message>
    <message numerus="yes">
        <source>%n dice of each face are just enough.</source>
        <translation>
            <numerusform>%n terning av hver verdi er akkurat nok.</numerusform>
            <numerusform>%n terninger av hver verdi er akkurat nok.</numerusform>
        </translation>
    </message>
    <message>
        <source>The small figure beside the sum shows how far ahead or behind you are.</source>
        <translation>Det lille tallet ved summen viser hvor langt foran eller bak du ligger.</translation>
    </message>
    <message>
        <source>{points} points for each further {box}, unless that box holds a zero.</source>
        <translation>{points} poeng for hver ny {box}, hvis ikke feltet er strøket.</translation>
    </message>
    <message>
        <source>Exactly {faces}</source>
        <translation>Nøyaktig {faces}</translation>
    </message>
    <message>
        <source>{faces} among the dice</source>
        <translation>{faces} blant terningene</translation>
    </message>
    <message>
        <source>Any three in a row</source>
        <translation>Tre på rad</translation>
    </message>
    <message>
        <source>Any four in a row</source>
        <translation>Fire på rad</translation>
    </message>
    <message>
        <source>Any five in a row</source>
        <translation>Fem på rad</translation>
    </message>
    <message>
        <source>All six faces</source>
        <translation>Én av hver, 1 til 6</translation>
    </message>
    <message>
        <source>Any {number} in a row</source>
        <translation>{number} på rad</translation>
    </message>
    <message>
        <source>Two pairs, or four alike</source>
        <translation>To par eller fire like</translation>
    </message>
    <message>
        <source>Three and two alike, or five alike</source>
        <translation>Tre og to like, eller fem like</translation>
    </message>
    <message>
        <source>Groups of {sizes} alike, which may share a face</source>
        <translation>Grupper på {sizes} like, gjerne med samme verdi</translation>
    </message>
    <message>
        <source>Any dice</source>
        <translation>Hva som helst</translation>
    </message>
    <message>
        <source>Any one die</source>
        <translation>Én valgfri terning</translation>
    </message>
    <message>
        <source>Two alike</source>
        <translation>To like</translation>
    </message>
    <message>
        <source>Three alike</source>
        <translation>Tre like</translation>
    </message>
    <message>
        <source>Four alike</source>
        <translation>Fire like</translation>
    </message>
    <message>
        <source>Five alike</source>
        <translation>Fem like</translation>
    </message>
    <message>
        <source>Six alike</source>
        <translation>Seks like</translation>
    </message>
    <message>
        <source>Two pairs of different faces</source>
        <translation>To ulike par</translation>
    </message>
    <message>
        <source>Three pairs of different faces</source>
        <translation>Tre ulike par</translation>
    </message>
    <message>
        <source>Three of one face and two of another</source>
        <translation>Tre av én verdi og to av en annen</translation>
    </message>
    <message>
        <source>Three of one face and three of another</source>
        <translation>Tre av én verdi og tre av en annen</translation>
    </message>
    <message>
        <source>Four of one face and two of another</source>
        <translation>Fire av én verdi og to av en annen</translation>
    </message>
    <message>
        <source>Groups of {sizes} alike, each of a different face</source>
        <translation>Grupper på {sizes} like, med hver sin verdi</translation>
    </message>
    <message>
        <source>Scores {points}.</source>
        <translation>Gir {points} poeng.</translation>
    </message>
    <message>
        <source>Scores all the dice.</source>
        <translation>Alle terningene teller.</translation>
    </message>
    <message>
        <source>Scores the two dice of the highest pair.</source>
        <translation>De to terningene i det høyeste paret teller.</translation>
    </message>
    <message>
        <source>Scores only those dice.</source>
        <translation>Bare de terningene teller.</translation>
    </message>
    <message>
        <source>{points} points come on top.</source>
        <translation>I tillegg kommer {points} poeng.</translation>
    </message>
</context>
<context>
    <name>BoxMeans</name>
    <message>
        <source>Mean</source>
        <translation>Snitt</translation>
    </message>
    <message>
        <source>About what perfect play makes</source>
        <translation>Perfekt spill, omtrent</translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation>Perfekt spill</translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation>Regner ut perfekt spill…</translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>{row}, chance {chance}</source>
        <translation>{row}, sannsynlighet {chance}</translation>
    </message>
    <message>
        <source>{player}, {row}: {content}</source>
        <translation>{player}, {row}: {content}</translation>
    </message>
    <message>
        <source>filled last, {points}</source>
        <translation>sist fylt ut, {points}</translation>
    </message>
    <message>
        <source>filled, {points}</source>
        <translation>fylt ut, {points}</translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation>ledig, ville gitt {points}</translation>
    </message>
    <message>
        <source>open</source>
        <translation>ledig</translation>
    </message>
    <message>
        <source>hidden until the end</source>
        <translation>skjult til spillet er slutt</translation>
    </message>
    <message>
        <source>{points}, {count} ahead of par</source>
        <translation>{points}, {count} foran skjema</translation>
    </message>
    <message>
        <source>{points}, {count} behind par</source>
        <translation>{points}, {count} bak skjema</translation>
    </message>
    <message>
        <source>{points}, on par</source>
        <translation>{points}, i rute</translation>
    </message>
    <message>
        <source>not recorded</source>
        <translation>ikke notert</translation>
    </message>
    <message>
        <source>won, {points}</source>
        <translation>oppnådd, {points}</translation>
    </message>
    <message>
        <source>missed</source>
        <translation>røk</translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation>utenfor rekkevidde</translation>
    </message>
    <message numerus="yes">
        <source>%n more points needed</source>
        <translation>
            <numerusform>mangler %n poeng</numerusform>
            <numerusform>mangler %n poeng</numerusform>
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
        <translation>Sum nede</translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation>Ekstrabonus</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totalt</translation>
    </message>
    <message numerus="yes">
        <source>%n saved rolls</source>
        <translation>
            <numerusform>%n spart kast</numerusform>
            <numerusform>%n sparte kast</numerusform>
        </translation>
    </message>
    <message>
        <source>Open: {boxes}.</source>
        <translation>Ledige: {boxes}.</translation>
    </message>
    <message>
        <source>winner</source>
        <translation>vinner</translation>
    </message>
    <message>
        <source>to play</source>
        <translation>sin tur</translation>
    </message>
    <message>
        <source>has left</source>
        <translation>har gått</translation>
    </message>
    <message>
        <source>with computer</source>
        <translation>med datamaskin</translation>
    </message>
    <message>
        <source>assisted</source>
        <translation>med hjelp</translation>
    </message>
</context>
<context>
    <name>CardEdges</name>
    <message>
        <source>More boxes above</source>
        <translation>Flere felt over</translation>
    </message>
    <message>
        <source>More boxes below</source>
        <translation>Flere felt under</translation>
    </message>
    <message>
        <source>More players to the left</source>
        <translation>Flere spillere til venstre</translation>
    </message>
    <message>
        <source>More players to the right</source>
        <translation>Flere spillere til høyre</translation>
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
        <translation>Navn på blokken</translation>
    </message>
    <message>
        <source>Bonus for the upper section</source>
        <translation>Bonus for øvre del</translation>
    </message>
    <message>
        <source>Points of the bonus</source>
        <translation>Poeng i bonus</translation>
    </message>
    <message>
        <source>points for a sum of at least</source>
        <translation>poeng for en sum på minst</translation>
    </message>
    <message>
        <source>Sum that earns the bonus</source>
        <translation>Sum som gir bonus</translation>
    </message>
    <message>
        <source>Save unused rolls</source>
        <translation>Spar ubrukte kast</translation>
    </message>
    <message>
        <source>Rolls that you do not use are yours in a later turn.</source>
        <translation>Kast du ikke bruker, har du til gode i en senere tur.</translation>
    </message>
    <message>
        <source>Rolls in a turn</source>
        <translation>Kast per tur</translation>
    </message>
    <message>
        <source>Extra points for each further Yatzy</source>
        <translation>Ekstrapoeng for hver ny Yatzy</translation>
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
        <translation>Joker og ekstrabonus krever Yatzy-feltet.</translation>
    </message>
    <message>
        <source>Lower boxes: what each needs, and what it scores</source>
        <translation>Nedre felt: hva de krever, og hva de gir</translation>
    </message>
    <message>
        <source>Lower boxes: their order and their fixed points</source>
        <translation>Nedre felt: rekkefølge og faste poeng</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Legg til %1</translation>
    </message>
</context>
<context>
    <name>CardLeaf</name>
    <message>
        <source>chance of making it</source>
        <translation>sannsynlighet</translation>
    </message>
</context>
<context>
    <name>CardMenu</name>
    <message>
        <source>This is a new game. The other one waits in Games.</source>
        <translation>Dette er et nytt spill. Det andre venter under Spill.</translation>
    </message>
    <message>
        <source>Go back to it</source>
        <translation>Gå tilbake til det</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
    </message>
    <message>
        <source>House rules, and your own cards…</source>
        <translation>Husregler og egne blokker…</translation>
    </message>
</context>
<context>
    <name>CardPill</name>
    <message>
        <source>Change the card</source>
        <translation>Bytt blokk</translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Daily challenge</source>
        <translation>Dagens utfordring</translation>
    </message>
    <message>
        <source>You play alone. Your first try counts.</source>
        <translation>Du spiller alene. Det er første forsøk som teller.</translation>
    </message>
    <message>
        <source>You scored {points} today. New dice come tomorrow.</source>
        <translation>Du fikk {points} i dag. I morgen kommer nye terninger.</translation>
    </message>
    <message>
        <source>You have played today’s dice, in a game that counts for no streak.</source>
        <translation>Du har spilt dagens terninger, i et spill som ikke teller i noen rekke.</translation>
    </message>
    <message>
        <source>Everyone gets the same dice today. Your first try counts.</source>
        <translation>Alle får de samme terningene i dag. Det er første forsøk som teller.</translation>
    </message>
    <message>
        <source>Longest streak: {longest} · Days played: {days}</source>
        <translation>Lengste rekke: {longest} · Dager spilt: {days}</translation>
    </message>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation>
            <numerusform>%n dag på rad</numerusform>
            <numerusform>%n dager på rad</numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation>Ingen rekke ennå</translation>
    </message>
    <message>
        <source>not played</source>
        <translation>ikke spilt</translation>
    </message>
    <message>
        <source>You have begun this game.</source>
        <translation>Du har begynt på dette spillet.</translation>
    </message>
    <message>
        <source>You have met these dice before, so a new try counts for no best score or streak.</source>
        <translation>Du har hatt disse terningene før, så et nytt forsøk teller verken for rekorder eller rekken.</translation>
    </message>
    <message>
        <source>Not {name}? Say who is playing.</source>
        <translation>Ikke {name}? Oppgi hvem som spiller.</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>Replay</source>
        <translation>Spill på nytt</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>There is a new daily challenge.</source>
        <translation>Dagens utfordring er klar.</translation>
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
        <translation>Utfordringer</translation>
    </message>
    <message>
        <source>Today’s table</source>
        <translation>Dagens tabell</translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation>Ny utfordring</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Make the code</source>
        <translation>Lag koden</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>Dueller</translation>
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
        <translation>Sikkerhetskopier alle spill</translation>
    </message>
    <message>
        <source>Yatzy backups (*.yatzybackup)</source>
        <translation>Yatzy-sikkerhetskopier (*.yatzybackup)</translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation>Gjenopprett en sikkerhetskopi</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Merge adds the games that you lack. Replace leaves only the backup’s games, and keeps a backup of your present ones.</source>
        <translation>«Slå sammen» legger til spillene du mangler. «Erstatt» beholder bare spillene i sikkerhetskopien, og tar først en kopi av dem du har nå.</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Erstatt</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Slå sammen</translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>The best move against “{move}”</source>
        <translation>Beste trekk sammenlignet med «{move}»</translation>
    </message>
    <message>
        <source>Wait: that cuts your chance of winning from {best} to {meant}. Do it again if you mean it.</source>
        <translation>Vent litt: Da faller vinnersjansen din fra {best} til {meant}. Gjør det en gang til hvis du mener det.</translation>
    </message>
    <message>
        <source>Yours is the best move</source>
        <translation>Trekket ditt er best</translation>
    </message>
    <message>
        <source>{chance} less chance of winning</source>
        <translation>{chance} lavere vinnersjanse</translation>
    </message>
    <message>
        <source>Wait: that cuts your chance of the goal from {best} to {meant}. Do it again if you mean it.</source>
        <translation>Vent litt: Da faller sjansen for å nå målet fra {best} til {meant}. Gjør det en gang til hvis du mener det.</translation>
    </message>
    <message>
        <source>{if_held} and play only for {box}, you make it {chance} of the time.</source>
        <translation>{if_held} og bare går for {box}, lykkes det i {chance} av tilfellene.</translation>
    </message>
    <message>
        <source>Expected total · Chance of winning</source>
        <translation>Forventet sluttsum · Vinnersjanse</translation>
    </message>
    <message>
        <source>Expected total · Chance of {total}</source>
        <translation>Forventet sluttsum · Sjanse for {total}</translation>
    </message>
    <message>
        <source>{choice}, expected total {value}</source>
        <translation>{choice}, forventet sluttsum {value}</translation>
    </message>
    <message>
        <source>{choice}, chance of winning {value}</source>
        <translation>{choice}, vinnersjanse {value}</translation>
    </message>
    <message>
        <source>{choice}, chance of the goal {value}</source>
        <translation>{choice}, sjanse for å nå målet {value}</translation>
    </message>
    <message>
        <source>yours</source>
        <translation>ditt</translation>
    </message>
    <message>
        <source>best</source>
        <translation>best</translation>
    </message>
    <message>
        <source>as good</source>
        <translation>like bra</translation>
    </message>
    <message>
        <source>costs {points}</source>
        <translation>koster {points}</translation>
    </message>
    <message>
        <source>{chance} less chance of {total}</source>
        <translation>{chance} lavere sjanse til å nå {total}</translation>
    </message>
    <message>
        <source>Wait: that gives away {points}. Do it again if you mean it.</source>
        <translation>Vent litt: Da gir du bort {points}. Gjør det en gang til hvis du mener det.</translation>
    </message>
    <message>
        <source>Hold</source>
        <translation>Spar</translation>
    </message>
    <message>
        <source>This turn</source>
        <translation>Denne turen</translation>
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
        <translation>Det er så godt som avgjort, så poengene får bestemme.</translation>
    </message>
    <message>
        <source>{name} did better than {share} of perfect games.</source>
        <translation>{name} slo {share} av alle perfekt spilte spill.</translation>
    </message>
    <message>
        <source>about {figure}</source>
        <translation>rundt {figure}</translation>
    </message>
    <message>
        <source>Hold {dice}</source>
        <translation>Spar {dice}</translation>
    </message>
    <message>
        <source>{number} points</source>
        <translation>{number} poeng</translation>
    </message>
    <message>
        <source>The coach is turned off in Preferences.</source>
        <translation>Treneren er slått av i Innstillinger.</translation>
    </message>
    <message>
        <source>The coach can help once the erased box is filled again.</source>
        <translation>Treneren kan hjelpe når det slettede feltet er fylt ut igjen.</translation>
    </message>
    <message>
        <source>The coach gives advice when it is your turn.</source>
        <translation>Treneren gir råd når det er din tur.</translation>
    </message>
    <message>
        <source>Advice on your first try? It would then count as assisted.</source>
        <translation>Råd på ditt første forsøk? Da blir det merket «med hjelp».</translation>
    </message>
    <message>
        <source>Roll all the dice</source>
        <translation>Kast alle på nytt</translation>
    </message>
    <message>
        <source>if you take {box}</source>
        <translation>hvis du tar {box}</translation>
    </message>
    <message>
        <source>if you give up {box}</source>
        <translation>hvis du stryker {box}</translation>
    </message>
    <message>
        <source>if you hold {dice}</source>
        <translation>hvis du sparer {dice}</translation>
    </message>
    <message>
        <source>if you roll all the dice</source>
        <translation>hvis du kaster alle på nytt</translation>
    </message>
    <message>
        <source>{one} or for {other}</source>
        <translation>{one} eller for {other}</translation>
    </message>
    <message>
        <source>hold {dice} to be sure of {box}</source>
        <translation>spar {dice} for å sikre {box}</translation>
    </message>
    <message>
        <source>hold {dice}</source>
        <translation>spar {dice}</translation>
    </message>
    <message>
        <source>roll all the dice</source>
        <translation>kast alle på nytt</translation>
    </message>
    <message>
        <source>roll all the dice and go for {aims}</source>
        <translation>kast alle på nytt og gå for {aims}</translation>
    </message>
    <message>
        <source>hold {dice} and go for {aims}, with {box} to fall back on</source>
        <translation>spar {dice} og gå for {aims}, med {box} i bakhånd</translation>
    </message>
    <message>
        <source>hold {dice} and go for {aims}</source>
        <translation>spar {dice} og gå for {aims}</translation>
    </message>
    <message>
        <source>take {points} in {box} and win the bonus</source>
        <translation>ta {points} på {box} og få bonusen</translation>
    </message>
    <message>
        <source>take {points} in {box} and get the extra bonus</source>
        <translation>ta {points} på {box} og få ekstrabonusen</translation>
    </message>
    <message numerus="yes">
        <source>take {points} in {box} and save %n rolls</source>
        <translation>
            <numerusform>ta {points} på {box} og spar %n kast</numerusform>
            <numerusform>ta {points} på {box} og spar %n kast</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>give up {box} and save %n rolls</source>
        <translation>
            <numerusform>stryk {box} og spar %n kast</numerusform>
            <numerusform>stryk {box} og spar %n kast</numerusform>
        </translation>
    </message>
    <message>
        <source>take {points} in {box}</source>
        <translation>ta {points} på {box}</translation>
    </message>
    <message>
        <source>give up {box}</source>
        <translation>stryk {box}</translation>
    </message>
    <message>
        <source>{box}</source>
        <comment>the box that a hold goes for</comment>
        <translation>{box}</translation>
    </message>
    <message>
        <source>{box} with high dice</source>
        <translation>{box} med høye terninger</translation>
    </message>
    <message>
        <source>more points in {box}</source>
        <translation>flere poeng på {box}</translation>
    </message>
    <message>
        <source>the bonus with {points} in {box}</source>
        <translation>bonusen med {points} på {box}</translation>
    </message>
    <message>
        <source>the extra bonus with five alike</source>
        <translation>ekstrabonusen med fem like</translation>
    </message>
    <message>
        <source>a joker with five alike</source>
        <translation>en joker med fem like</translation>
    </message>
    <message>
        <source>{plan}: these dice can go nowhere else.</source>
        <translation>{plan}: terningene kan ikke føres noe annet sted.</translation>
    </message>
    <message>
        <source>{plan}: that box can hold no more.</source>
        <translation>{plan}: mer kan ikke det feltet gi.</translation>
    </message>
    <message>
        <source>{plan}: no box pays more for these dice.</source>
        <translation>{plan}: ingen felt gir mer for disse terningene.</translation>
    </message>
    <message>
        <source>{plan}: your chance of the bonus is then {ours}.</source>
        <translation>{plan}: da er sjansen din for bonus {ours}.</translation>
    </message>
    <message>
        <source>{plan}: these dice score nowhere, and you will miss that box least.</source>
        <translation>{plan}: terningene gir ikke poeng noe sted, og det feltet savner du minst.</translation>
    </message>
    <message>
        <source>{plan}: the bonus is then safe, but {if_other}, its chance is {theirs}.</source>
        <translation>{plan}: da er bonusen sikker, men {if_other}, er sjansen {theirs}.</translation>
    </message>
    <message>
        <source>{plan}: your chance of the bonus is {ours}, but {if_other}, it is gone.</source>
        <translation>{plan}: sjansen din for bonus er {ours}, men {if_other}, er den borte.</translation>
    </message>
    <message>
        <source>{plan}: your chance of the bonus is {ours}, against {theirs} {if_other}.</source>
        <translation>{plan}: sjansen din for bonus er {ours}, mot {theirs} {if_other}.</translation>
    </message>
    <message>
        <source>{plan}; {box} would get {theirs}, and par for the bonus is {ours}.</source>
        <translation>{plan}; {box} ville gitt {theirs}, og for å holde bonusfarten trengs {ours}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you get only {theirs}.</source>
        <translation>{plan}; {if_other}, får du bare {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; there is no need to give up {box} yet.</source>
        <translation>{plan}; du trenger ikke stryke {box} ennå.</translation>
    </message>
    <message>
        <source>{plan}; the {theirs} in {box} cannot slip away.</source>
        <translation>{plan}; {theirs} på {box} har du uansett sikret.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you get only {theirs} in a box that can hold {ours}.</source>
        <translation>{plan}; {if_other}, får du bare {theirs} i et felt som kan gi {ours}.</translation>
    </message>
    <message>
        <source>{plan}; that is worth more than a sure {theirs} in {box}.</source>
        <translation>{plan}; det er verdt mer enn å sikre {theirs} på {box}.</translation>
    </message>
    <message>
        <source>{plan}, and keep the bigger box open: {box} can hold {theirs}.</source>
        <translation>{plan}, og hold det større feltet åpent: {box} kan gi {theirs}.</translation>
    </message>
    <message>
        <source>{plan}, and keep {box} open: you will have more use for that box.</source>
        <translation>{plan}, og vent med {box}: det feltet får du mer bruk for senere.</translation>
    </message>
    <message>
        <source>{plan}; keep {box} for a turn that goes wrong.</source>
        <translation>{plan}; behold {box} til en tur som går galt.</translation>
    </message>
    <message>
        <source>{plan}; leave {box} for later, since that box is easier to make.</source>
        <translation>{plan}; vent med {box}, for det feltet er lettere å få til.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you cannot make {box} this turn.</source>
        <translation>{plan}; {if_other}, kan du ikke få {box} denne turen.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, your chance of {box} is only {theirs}.</source>
        <translation>{plan}; {if_other}, er sjansen for {box} bare {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you are less likely to make {box}.</source>
        <translation>{plan}; {if_other}, er sjansen for {box} mindre.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you have fewer dice to roll.</source>
        <translation>{plan}; {if_other}, har du færre terninger å kaste.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, your chance of making {box} again is only {theirs}.</source>
        <translation>{plan}; {if_other}, er sjansen for å få {box} igjen bare {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other} and make {box}, you get only about {theirs}.</source>
        <translation>{plan}; {if_other} og får {box}, gir det bare rundt {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you play for {box}, which can hold only {theirs}.</source>
        <translation>{plan}; {if_other}, går du for {box}, som gir høyst {theirs}.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you collect for {box}, a box that is already filled.</source>
        <translation>{plan}; {if_other}, samler du på {box}, og det feltet er allerede fylt.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, {box} averages {theirs} instead of {ours}.</source>
        <translation>{plan}; {if_other}, gir {box} i snitt {theirs} i stedet for {ours}.</translation>
    </message>
    <message>
        <source>{plan}; a roll is worth more later than on a try for {box} now.</source>
        <translation>{plan}; et kast er verdt mer senere enn til et forsøk på {box} nå.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you spend rolls that are worth more later.</source>
        <translation>{plan}; {if_other}, bruker du kast som er verdt mer senere.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you play for {box}, which gains you less.</source>
        <translation>{plan}; {if_other}, går du for {box}, noe som lønner seg dårligere.</translation>
    </message>
    <message>
        <source>{plan}; {if_other}, you have less to build on.</source>
        <translation>{plan}; {if_other}, har du mindre å bygge på.</translation>
    </message>
    <message>
        <source>Either is fine: {plan}, or {other_plan}.</source>
        <translation>Begge deler er greit: {plan}, eller {other_plan}.</translation>
    </message>
    <message>
        <source>{plan}: your chance of winning is {ours}, against {theirs} {if_other}.</source>
        <translation>{plan}: vinnersjansen din er {ours}, mot {theirs} {if_other}.</translation>
    </message>
    <message>
        <source>{plan}: your chance of {total} is {ours}, against {theirs} {if_other}.</source>
        <translation>{plan}: sjansen din til å nå {total} er {ours}, mot {theirs} {if_other}.</translation>
    </message>
    <message>
        <source>you need {points} more, so {plan}</source>
        <translation>du mangler {points}, så {plan}</translation>
    </message>
    <message>
        <source>you are {points} behind, so {plan}</source>
        <translation>du ligger {points} bak, så {plan}</translation>
    </message>
    <message>
        <source>you need more than an average finish, so {plan}</source>
        <translation>en vanlig avslutning holder ikke, så {plan}</translation>
    </message>
    <message>
        <source>an average finish should do, so {plan}</source>
        <translation>en vanlig avslutning bør holde, så {plan}</translation>
    </message>
    <message>
        <source>You are {points} behind and cannot win without {box}, so {plan}.</source>
        <translation>Du ligger {points} bak og kan ikke vinne uten {box}, så {plan}.</translation>
    </message>
    <message>
        <source>You need {points} more and cannot do it without {box}, so {plan}.</source>
        <translation>Du mangler {points} og klarer det ikke uten {box}, så {plan}.</translation>
    </message>
    <message>
        <source>keep that box open and {plan}</source>
        <translation>hold det feltet åpent og {plan}</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Regner ut sjansene…</translation>
    </message>
</context>
<context>
    <name>CoachCorner</name>
    <message>
        <source>Ask the coach (H)</source>
        <translation>Spør treneren (H)</translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Expected final total</source>
        <translation>Forventet sluttsum</translation>
    </message>
    <message>
        <source>Advice</source>
        <translation>Råd</translation>
    </message>
    <message>
        <source>Mark a box to see what it costs.</source>
        <translation>Merk et felt for å se hva det koster.</translation>
    </message>
    <message>
        <source>Hold dice or mark a box to see what it costs.</source>
        <translation>Spar terninger eller merk et felt for å se hva det koster.</translation>
    </message>
    <message>
        <source>Choose a goal</source>
        <translation>Velg et mål</translation>
    </message>
    <message>
        <source>Put the coach away</source>
        <translation>Skjul treneren</translation>
    </message>
    <message>
        <source>Advice comes when you have dice on the table.</source>
        <translation>Rådene kommer når du har terninger på bordet.</translation>
    </message>
    <message>
        <source>Working out the chances…</source>
        <translation>Regner ut sjansene…</translation>
    </message>
    <message>
        <source>This is your first try. With advice it wins no race, and counts for no streak or best score.</source>
        <translation>Dette er ditt første forsøk. Med råd vinner det ingen duell og teller verken i rekken eller som rekord.</translation>
    </message>
    <message>
        <source>No advice</source>
        <translation>Ingen råd</translation>
    </message>
    <message>
        <source>Advise me</source>
        <translation>Gi meg råd</translation>
    </message>
</context>
<context>
    <name>CodeDesk</name>
    <message>
        <source>Challenge code</source>
        <translation>Utfordringskode</translation>
    </message>
    <message>
        <source>Everyone who plays a code gets the same dice, with no network needed. Paste a friend’s message or code, or make your own.</source>
        <translation>Alle som spiller en kode, får de samme terningene, uten nettverk. Lim inn en venns melding eller kode, eller lag din egen.</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Lim inn</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>Spill</translation>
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
        <translation>Angre</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>Gjør om</translation>
    </message>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistikk</translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation>Utfordringer</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Paste a challenge</source>
        <translation>Lim inn en utfordring</translation>
    </message>
    <message>
        <source>Games and statistics</source>
        <translation>Spill og statistikk</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Skriv ut…</translation>
    </message>
    <message>
        <source>Open a game or a card…</source>
        <translation>Åpne et spill eller en blokk…</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Lagre en kopi…</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>Guide</source>
        <translation>Veiledning</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>Avslutt</translation>
    </message>
    <message>
        <source>Full screen</source>
        <translation>Fullskjerm</translation>
    </message>
    <message>
        <source>Moves are undone and redone at the table. Press Esc to go back there.</source>
        <translation>Trekk angres og gjøres om ved bordet. Trykk Esc for å gå tilbake dit.</translation>
    </message>
    <message>
        <source>Add a player…</source>
        <translation>Legg til spiller…</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>Inviter telefoner</translation>
    </message>
    <message>
        <source>Match…</source>
        <translation>Kamp…</translation>
    </message>
    <message>
        <source>Leave full screen</source>
        <translation>Avslutt fullskjerm</translation>
    </message>
    <message>
        <source>About Yatzy Desktop</source>
        <translation>Om Yatzy Desktop</translation>
    </message>
    <message>
        <source>Open a file</source>
        <translation>Åpne en fil</translation>
    </message>
    <message>
        <source>Yatzy games and cards (*.yatzy *.yatzycard)</source>
        <translation>Yatzyspill og blokker (*.yatzy *.yatzycard)</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzyspill (*.yatzy)</translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation>Lagre en kopi</translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>{name} wins by {points}</source>
        <translation>{name} vinner med {points} mer</translation>
    </message>
    <message>
        <source>The rolls in this file are not the ones that its code gives, so it does not count.</source>
        <translation>Kastene i denne filen stemmer ikke med koden, så den teller ikke.</translation>
    </message>
    <message>
        <source>This file is a score pad: its dice were real ones.</source>
        <translation>Denne filen er et poengark: Det ble spilt med ekte terninger.</translation>
    </message>
</context>
<context>
    <name>Comparison</name>
    <message>
        <source>Card %1 to compare</source>
        <translation>Blokk %1 å sammenligne</translation>
    </message>
    <message>
        <source>These two count the same.</source>
        <translation>Disse to teller likt.</translation>
    </message>
</context>
<context>
    <name>CopyQuestion</name>
    <message>
        <source>This game has gone on since the copy was saved</source>
        <translation>Spillet har fortsatt siden kopien ble lagret</translation>
    </message>
    <message>
        <source>The table shows it as it is now. You can also go on from the saved position, as a game of its own.</source>
        <translation>Bordet viser det slik det er nå. Du kan også fortsette fra den lagrede stillingen, som et eget spill.</translation>
    </message>
    <message>
        <source>The table shows it as it is now. You can also go on from the saved position. That counts as a replay, since its coming dice are known.</source>
        <translation>Bordet viser det slik det er nå. Du kan også fortsette fra den lagrede stillingen. Det teller som omspill, siden de kommende terningene er kjent.</translation>
    </message>
    <message>
        <source>Use the saved position</source>
        <translation>Bruk den lagrede stillingen</translation>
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
        <translation>Spilt</translation>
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
        <translation>Dagens utfordring</translation>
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
        <translation>{old} heter nå {new}.</translation>
    </message>
    <message>
        <source>{new} plays in place of {old}.</source>
        <translation>{new} spiller i stedet for {old}.</translation>
    </message>
    <message>
        <source>{name} joined the game.</source>
        <translation>{name} ble med i spillet.</translation>
    </message>
    <message>
        <source>{name} left the game.</source>
        <translation>{name} forlot spillet.</translation>
    </message>
    <message>
        <source>{name} came back.</source>
        <translation>{name} kom tilbake.</translation>
    </message>
    <message>
        <source>The computer ({level}) plays for {name}.</source>
        <translation>Datamaskinen ({level}) spiller for {name}.</translation>
    </message>
    <message>
        <source>{name} took the seat back.</source>
        <translation>{name} tok plassen tilbake.</translation>
    </message>
    <message>
        <source>{box} was erased for {name}.</source>
        <translation>{box} ble slettet for {name}.</translation>
    </message>
    <message>
        <source>{box} went from {old} to {new}.</source>
        <translation>{box} ble flyttet fra {old} til {new}.</translation>
    </message>
    <message>
        <source>{name} corrected {new} to {points}.</source>
        <translation>{name} rettet {new} til {points}.</translation>
    </message>
    <message>
        <source>{name} moved a score from {old} to {new}: {points}.</source>
        <translation>{name} flyttet et resultat fra {old} til {new}: {points}.</translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>Die {number}: rolling</source>
        <translation>Terning {number}: triller</translation>
    </message>
    <message>
        <source>Die {number}: not rolled</source>
        <translation>Terning {number}: ikke kastet</translation>
    </message>
    <message>
        <source>Die {number}: {face}, held</source>
        <translation>Terning {number}: {face}, spart</translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation>Terning {number}: {face}</translation>
    </message>
    <message>
        <source>Too early to say</source>
        <translation>For tidlig å si</translation>
    </message>
    <message>
        <source>It takes at least {enough} dice to tell. Play a game and look again.</source>
        <translation>Det trengs minst {enough} terninger for å si noe. Spill en gang, og se igjen.</translation>
    </message>
    <message>
        <source>The dice are behaving like fair dice</source>
        <translation>Terningene oppfører seg som de skal</translation>
    </message>
    <message>
        <source>Fair dice come out at least this uneven {chance} of the time.</source>
        <translation>Ærlige terninger faller minst så ujevnt i {chance} av tilfellene.</translation>
    </message>
    <message>
        <source>A little uneven, as fair dice sometimes are</source>
        <translation>Litt ujevnt, slik ærlige terninger av og til er</translation>
    </message>
    <message>
        <source>These dice have been very uneven</source>
        <translation>Disse terningene har falt svært ujevnt</translation>
    </message>
    <message>
        <source>Fair dice come out this uneven less than one time in a thousand.</source>
        <translation>Ærlige terninger faller så ujevnt sjeldnere enn én av tusen ganger.</translation>
    </message>
    <message>
        <source>Face {face}: {count}</source>
        <translation>Verdi {face}: {count}</translation>
    </message>
    <message>
        <source>Chi-square {figure} with 5 degrees of freedom, from {dice} dice.</source>
        <translation>Kjikvadrat {figure} med 5 frihetsgrader, fra {dice} terninger.</translation>
    </message>
    <message>
        <source>Fair dice: {count} of each</source>
        <translation>Ærlige terninger: {count} av hver</translation>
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
        <translation>Dette har terningene vist så langt</translation>
    </message>
    <message>
        <source>Where a fair face lands 19 times in 20</source>
        <translation>Her havner en ærlig terning 19 av 20 ganger</translation>
    </message>
    <message>
        <source>Only dice rolled here count: not held dice, nor imported, replayed or score-pad games.</source>
        <translation>Bare terninger som er kastet her, teller: ikke sparte terninger, importerte spill, omspill eller poengark.</translation>
    </message>
</context>
<context>
    <name>DiceTable</name>
    <message>
        <source>Held dice</source>
        <translation>Sparte terninger</translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>Held</source>
        <translation>Spart</translation>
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
        <translation>Spill</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Seire</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Snitt</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Best</translation>
    </message>
    <message>
        <source>Nobody finished a game on this card in that time.</source>
        <translation>Ingen fullførte et spill på denne blokken i den perioden.</translation>
    </message>
</context>
<context>
    <name>ExhibitRow</name>
    <message>
        <source>as the advice says</source>
        <translation>slik rådet sier</translation>
    </message>
</context>
<context>
    <name>FileBrowser</name>
    <message>
        <source>Choose the file in the window that has opened.</source>
        <translation>Velg filen i vinduet som er åpnet.</translation>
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
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Replace</source>
        <translation>Erstatt</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>Lagre</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Åpne</translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{file}” could not be opened. {reason}</source>
        <translation>Kunne ikke åpne «{file}». {reason}</translation>
    </message>
    <message>
        <source>Only a file on this computer can be opened.</source>
        <translation>Bare filer på denne datamaskinen kan åpnes.</translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation>Lagret som «{file}».</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>Alle filer</translation>
    </message>
    <message>
        <source>“{file}” was not saved, because its page had been closed. Please try again.</source>
        <translation>«{file}» ble ikke lagret, fordi siden var lukket. Prøv igjen.</translation>
    </message>
    <message>
        <source>“{file}” was not opened, because its page had been closed.</source>
        <translation>«{file}» ble ikke åpnet, fordi siden var lukket.</translation>
    </message>
    <message>
        <source>Use the built-in dialog</source>
        <translation>Bruk den innebygde dialogen</translation>
    </message>
    <message>
        <source>No file was chosen.</source>
        <translation>Ingen fil ble valgt.</translation>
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
        <translation>Nedlastinger</translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation>Kan ikke lese denne mappen.</translation>
    </message>
    <message>
        <source>“{file}” already exists.</source>
        <translation>«{file}» finnes allerede.</translation>
    </message>
    <message>
        <source>There is no file called “{file}” here.</source>
        <translation>Det finnes ingen fil som heter «{file}» her.</translation>
    </message>
</context>
<context>
    <name>FirstHint</name>
    <message>
        <source>Click here or press Space to roll.</source>
        <translation>Klikk her eller trykk mellomrom for å kaste.</translation>
    </message>
    <message>
        <source>Click the dice you want to keep.</source>
        <translation>Klikk på terningene du vil spare.</translation>
    </message>
    <message>
        <source>Now roll the others again.</source>
        <translation>Kast nå de andre på nytt.</translation>
    </message>
    <message>
        <source>Happy with the dice? Click a box to score them.</source>
        <translation>Fornøyd? Klikk på et felt for å føre poengene.</translation>
    </message>
    <message>
        <source>Collect {threshold} points in the six boxes above, and you get {bonus} more.</source>
        <translation>Samle {threshold} poeng i de seks feltene ovenfor, så får du {bonus} ekstra.</translation>
    </message>
</context>
<context>
    <name>FolderRow</name>
    <message>
        <source>Open the folder: %1</source>
        <translation>Åpne mappen: %1</translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>Share the match</source>
        <translation>Del kampen</translation>
    </message>
    <message>
        <source>On the table</source>
        <translation>På bordet</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Gjennomgang</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Hent tilbake</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Vis</translation>
    </message>
    <message>
        <source>Resume</source>
        <translation>Fortsett</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Lagre en kopi…</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Slett</translation>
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
        <translation>Påbegynt</translation>
    </message>
    <message>
        <source>Finished</source>
        <translation>Fullført</translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation>Slettet</translation>
    </message>
    <message>
        <source>The game of {names} was deleted.</source>
        <translation>Spillet til {names} ble slettet.</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>Hent tilbake</translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation>Spillet er tilbake.</translation>
    </message>
    <message numerus="yes">
        <source>Match of %n games</source>
        <translation>
            <numerusform>Kamp med %n spill</numerusform>
            <numerusform>Kamp med %n spill</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n wins</source>
        <translation>
            <numerusform>%n seier</numerusform>
            <numerusform>%n seire</numerusform>
        </translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Uten dato</translation>
    </message>
    <message>
        <source>{name} (left)</source>
        <translation>{name} (gikk)</translation>
    </message>
    <message numerus="yes">
        <source>Kept for %n more days</source>
        <translation>
            <numerusform>Beholdes i %n dag til</numerusform>
            <numerusform>Beholdes i %n dager til</numerusform>
        </translation>
    </message>
    <message>
        <source>Finished</source>
        <comment>one game</comment>
        <translation>Fullført</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} av {rounds}</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Spill {number}</translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Games</source>
        <translation>Mine spill</translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation>Ingen spill ennå</translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation>Ingen påbegynte spill</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Ingen fullførte spill ennå</translation>
    </message>
    <message>
        <source>No deleted games</source>
        <translation>Ingen slettede spill</translation>
    </message>
    <message>
        <source>A game that you delete waits here for 30 days, in case you want it back.</source>
        <translation>Et spill du sletter, blir liggende her i 30 dager, i tilfelle du vil ha det tilbake.</translation>
    </message>
    <message>
        <source>Every game is saved here by itself, from its first roll. Stop whenever you like and carry on later.</source>
        <translation>Alle spill lagres automatisk her, fra første kast. Stopp når du vil, og fortsett senere.</translation>
    </message>
    <message>
        <source>Which games to list</source>
        <translation>Hvilke spill som vises</translation>
    </message>
</context>
<context>
    <name>GoalDialog</name>
    <message>
        <source>What are you playing for?</source>
        <translation>Hva spiller du for?</translation>
    </message>
    <message>
        <source>Most points</source>
        <translation>Flest poeng</translation>
    </message>
    <message>
        <source>Winning</source>
        <translation>Å vinne</translation>
    </message>
    <message>
        <source>My best score</source>
        <translation>Rekorden min</translation>
    </message>
    <message>
        <source>A number</source>
        <translation>Et tall</translation>
    </message>
    <message>
        <source>Total to reach</source>
        <translation>Sum som skal nås</translation>
    </message>
    <message>
        <source>The coach goes for the highest total on average.</source>
        <translation>Treneren går for høyest mulig sum i snitt.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of winning.</source>
        <translation>Treneren går for størst sjanse til å vinne.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of reaching %1.</source>
        <translation>Treneren går for størst sjanse til å nå %1.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of beating %1.</source>
        <translation>Treneren går for størst sjanse til å slå %1.</translation>
    </message>
    <message>
        <source>You have no score on this card yet, so the coach goes for points.</source>
        <translation>Du har ikke noe resultat med disse reglene ennå, så treneren går for poeng.</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
</context>
<context>
    <name>GuestRow</name>
    <message>
        <source>Send away</source>
        <translation>Send bort</translation>
    </message>
    <message>
        <source>Free the seat</source>
        <translation>Frigi plassen</translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Unused rolls are saved.</source>
        <translation>Ubrukte kast spares.</translation>
    </message>
    <message>
        <source>For an upper sum of {sum} or more.</source>
        <translation>For minst {sum} i øvre del.</translation>
    </message>
    <message>
        <source>about {number}</source>
        <translation>omtrent {number}</translation>
    </message>
    <message>
        <source>Dice</source>
        <translation>Terninger</translation>
    </message>
    <message>
        <source>Rolls in a turn</source>
        <translation>Kast per tur</translation>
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
        <translation>Høyeste mulige sluttsum</translation>
    </message>
    <message>
        <source>Average with perfect play</source>
        <translation>Snitt med perfekt spill</translation>
    </message>
    <message>
        <source>At most {points}</source>
        <translation>Høyst {points}</translation>
    </message>
    <message>
        <source>Count as you do at home</source>
        <translation>Tell slik du gjør hjemme</translation>
    </message>
    <message>
        <source>Pass it on</source>
        <translation>Gi den videre</translation>
    </message>
    <message>
        <source>Save a card as a file for a friend. A challenge code carries it too. Changing or deleting a card never changes a game played on it.</source>
        <translation>Lagre en blokk som fil til en venn. Den følger også med i en utfordringskode. Et spill endres aldri av at blokken endres eller slettes.</translation>
    </message>
    <message>
        <source>Yahtzee is a trademark of Hasbro, and Kniffel of Schmidt Spiele. The names only tell the cards apart: this program is not affiliated with either company.</source>
        <translation>Yahtzee er et varemerke som tilhører Hasbro, og Kniffel tilhører Schmidt Spiele. Navnene brukes bare for å skille blokkene: Programmet har ingen tilknytning til noen av selskapene.</translation>
    </message>
    <message>
        <source>Every card</source>
        <translation>Alle blokker</translation>
    </message>
    <message>
        <source>Your own card</source>
        <translation>Din egen blokk</translation>
    </message>
    <message>
        <source>About the names</source>
        <translation>Om navnene</translation>
    </message>
    <message>
        <source>Mend a slip</source>
        <translation>Rett en feil</translation>
    </message>
    <message>
        <source>Undo and Redo</source>
        <translation>Angre og gjør om</translation>
    </message>
    <message>
        <source>Undo takes back the last thing done, and says what it was. A roll can never be taken back.</source>
        <translation>Angre tar tilbake det siste som ble gjort, og sier hva det var. Et kast kan aldri angres.</translation>
    </message>
    <message>
        <source>Come and go</source>
        <translation>Kom og gå</translation>
    </message>
    <message>
        <source>Click a name to change it or its colour, to leave and come back, or to let a computer take over. A newcomer can join at any time and catches up first. There are eight seats.</source>
        <translation>Klikk på et navn for å endre det eller fargen, for å gå og komme tilbake eller la datamaskinen ta over. En ny spiller kan bli med når som helst og tar først igjen de andre. Det er åtte plasser.</translation>
    </message>
    <message>
        <source>Who starts</source>
        <translation>Hvem begynner</translation>
    </message>
    <message>
        <source>In New game, drag the seats into order, or roll for it: the highest die starts.</source>
        <translation>Under Nytt spill kan du dra plassene i rekkefølge eller kaste om det: Høyeste terning begynner.</translation>
    </message>
    <message>
        <source>Who won the evening</source>
        <translation>Hvem vant kvelden</translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation>Med ekte terninger</translation>
    </message>
    <message>
        <source>The program can be just your score pad. Fill any box of any player in any order: type the dice, or type the points and press Enter.</source>
        <translation>Programmet kan være bare poengarket ditt. Fyll ut hvilket som helst felt for hvem som helst, i fri rekkefølge: Skriv terningene, eller skriv poengene og trykk Enter.</translation>
    </message>
    <message>
        <source>Old score books</source>
        <translation>Gamle resultatbøker</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Spør treneren</translation>
    </message>
    <message>
        <source>It plays to win</source>
        <translation>Den spiller for å vinne</translation>
    </message>
    <message>
        <source>With rivals it goes by your chance of winning, so it takes risks when you are behind. In Preferences you can have it go by points only.</source>
        <translation>Mot motstandere går den etter vinnersjansen din, så den tar sjanser når du ligger under. I Innstillinger kan du la den gå bare etter poeng.</translation>
    </message>
    <message>
        <source>Alone, choose a goal</source>
        <translation>Alene velger du et mål</translation>
    </message>
    <message>
        <source>Review a game</source>
        <translation>Gå gjennom et spill</translation>
    </message>
    <message>
        <source>In New game, choose “More cards, and your own”. Start from a card with five dice, and change the bonus, the rolls, the joker and the lower boxes. On Maxi, change the bonus, the saved rolls, and the boxes’ order and fixed points.</source>
        <translation>Velg «Flere blokker, og dine egne» under Nytt spill. Ta utgangspunkt i en blokk for fem terninger, og endre bonusen, kastene, jokeren og de nedre feltene. På Maxi kan du endre bonusen, de sparte kastene og feltenes rekkefølge og faste poeng.</translation>
    </message>
    <message>
        <source>Click a filled box at any time to pick up its dice, and then the box where they belong. No die is rolled again, and the turn in hand is left alone. A computer’s scores are not moved.</source>
        <translation>Klikk når som helst på et utfylt felt for å ta opp terningene, og så på feltet der de hører hjemme. Ingen terning kastes på nytt, og turen som pågår, blir ikke rørt. Datamaskinens poeng flyttes ikke.</translation>
    </message>
    <message>
        <source>Rematches form a match, with everyone’s wins and summed points. Agree on a number of games, or end the match after any game, and it has a winner and a picture to share.</source>
        <translation>Revansjer blir til en match, med alles seire og samlede poeng. Bestem et antall spill, eller avslutt matchen etter hvilket som helst spill, så får den en vinner og et bilde å dele.</translation>
    </message>
    <message>
        <source>Everyone on their own phone</source>
        <translation>Alle på hver sin telefon</translation>
    </message>
    <message>
        <source>“Invite phones”, in the menu or in New game, shows a QR code. Any phone on the same network opens it in its browser, takes a seat and plays. Mouse and keys still play any seat.</source>
        <translation>«Inviter telefoner», i menyen eller under Nytt spill, viser en QR-kode. Enhver telefon på samme nettverk kan åpne den i nettleseren, ta en plass og spille. Mus og taster virker fortsatt for alle plasser.</translation>
    </message>
    <message>
        <source>An eraser</source>
        <translation>Et viskelær</translation>
    </message>
    <message>
        <source>On the score pad, click a score to correct it, to erase it, or to give it to another player. Undo takes that back too.</source>
        <translation>Klikk på et tall på poengarket for å rette det, slette det eller gi det til en annen spiller. Det kan også angres.</translation>
    </message>
    <message>
        <source>On paper</source>
        <translation>På papir</translation>
    </message>
    <message>
        <source>Print, in the menu, makes empty score sheets, with the players’ names if you like, or prints a game.</source>
        <translation>Skriv ut, i menyen, lager tomme skjemaer, med spillernes navn om du vil, eller skriver ut et spill.</translation>
    </message>
    <message>
        <source>Statistics imports the spreadsheet that your family has kept, in any usual layout. You see how it was read before anything is stored, and an import can be undone as a whole.</source>
        <translation>Statistikken importerer regnearket familien din har ført, i alle vanlige oppsett. Du ser hvordan det er lest før noe lagres, og en import kan angres i sin helhet.</translation>
    </message>
    <message>
        <source>Press H to see the best move, yours with what it costs, and the reason in one sentence. “Why?” opens the figures, and the chance of each box on the card.</source>
        <translation>Trykk H for å se det beste trekket, ditt eget med hva det koster, og grunnen i én setning. «Hvorfor?» viser tallene og sjansen for hvert felt på blokken.</translation>
    </message>
    <message>
        <source>Hints for one player</source>
        <translation>Tips til én spiller</translation>
    </message>
    <message>
        <source>Click a player’s name and switch on Hints. Bulbs then mark the best move, in that player’s turns only.</source>
        <translation>Klikk på navnet til en spiller og slå på Tips. Da markerer lyspærer det beste trekket, bare i den spillerens turer.</translation>
    </message>
    <message>
        <source>Play for the most points, for your best score or for a number. In a race the coach plays for the score to beat, and asks before it spoils a first try.</source>
        <translation>Spill for flest poeng, for rekorden din eller for et bestemt tall. I en duell spiller treneren for summen som skal slås, og spør før den ødelegger et første forsøk.</translation>
    </message>
    <message>
        <source>The review parts luck from skill, draws everyone’s chance of winning, and names the turn that decided the game. It judges by the goal that you played for, or by points. After a race it shows everyone who had those dice.</source>
        <translation>Gjennomgangen skiller flaks fra dyktighet, tegner alles vinnersjanse og peker ut turen som avgjorde spillet. Den dømmer etter målet du spilte for, eller etter poeng. Etter en duell viser den alle som hadde de samme terningene.</translation>
    </message>
    <message>
        <source>Mend your habits</source>
        <translation>Bli kvitt uvanene</translation>
    </message>
    <message>
        <source>Statistics shows the three kinds of mistake that cost you most, and whether they are shrinking. Practice drills one kind at a time.</source>
        <translation>Statistikken viser de tre typene feil som koster deg mest, og om de minker. Under Trening øver du på én type om gangen.</translation>
    </message>
    <message>
        <source>Ask about any position</source>
        <translation>Spør om enhver stilling</translation>
    </message>
    <message>
        <source>Under Practice, set up any card and dice, add a rival or a goal, and click dice to see what that hold costs.</source>
        <translation>Under Trening kan du sette opp hvilken som helst blokk og terninger, legge til en motstander eller et mål og klikke på terninger for å se hva det koster å spare dem.</translation>
    </message>
    <message>
        <source>What “assisted” and “about” mean</source>
        <translation>Hva «med hjelp» og «omtrent» betyr</translation>
    </message>
    <message>
        <source>Once you have seen advice in a game, it is marked as assisted and stays out of your best scores. A figure that is only an estimate, as on the cards with six dice, says “about”.</source>
        <translation>Når du har sett et råd i et spill, merkes det som spilt med hjelp og teller ikke blant rekordene dine. Et tall som bare er et anslag, som på blokkene med seks terninger, står med «omtrent».</translation>
    </message>
    <message>
        <source>Send your game</source>
        <translation>Send spillet ditt</translation>
    </message>
    <message>
        <source>After a game, Share copies a short message with a code that holds your whole game. Send it in any chat.</source>
        <translation>Etter et spill kopierer Del en kort melding med en kode som rommer hele spillet ditt. Send den i hvilken som helst chat.</translation>
    </message>
    <message>
        <source>Paste it, and race</source>
        <translation>Lim inn og dueller</translation>
    </message>
    <message>
        <source>Your friend pastes the message into the window, or drops it there, and meets the same dice. Your card fills in beside theirs, each turn only after they have played it.</source>
        <translation>Vennen din limer meldingen inn i vinduet, eller slipper den der, og får de samme terningene. Blokken din fylles ut ved siden av, hver tur først når vennen har spilt den.</translation>
    </message>
    <message>
        <source>Reply</source>
        <translation>Svar</translation>
    </message>
    <message>
        <source>The result compares luck and choices, and one click copies a reply. Paste a whole chat, and every code in it is read. Challenges lists the races, and Statistics keeps the score against each friend.</source>
        <translation>Resultatet sammenligner flaks og valg, og ett klikk kopierer et svar. Lim inn en hel chat, så leses hver kode i den. Utfordringer viser duellene, og Statistikk holder styr på stillingen mot hver venn.</translation>
    </message>
    <message>
        <source>The daily challenge</source>
        <translation>Dagens utfordring</translation>
    </message>
    <message>
        <source>Everyone meets the same dice each day. Each person at this computer has one try that counts, and a streak of their own.</source>
        <translation>Alle får de samme terningene hver dag. Hver person ved denne maskinen har ett forsøk som teller, og sin egen rekke.</translation>
    </message>
    <message>
        <source>What a code proves</source>
        <translation>Hva en kode beviser</translation>
    </message>
    <message>
        <source>A code proves that the moves fit the dice, not that nobody peeked. Whoever has it can look at the dice to come, so race people you trust.</source>
        <translation>En kode beviser at trekkene stemmer med terningene, ikke at ingen har tjuvtittet. Den som har koden, kan se terningene som kommer, så dueller med folk du stoler på.</translation>
    </message>
    <message>
        <source>Expected final total, about</source>
        <translation>Forventet sluttsum, omtrent</translation>
    </message>
    <message>
        <source>Perfect play averages {points} points on this card.</source>
        <translation>Perfekt spill gir i snitt {points} poeng på denne blokken.</translation>
    </message>
    <message>
        <source>Perfect play averages about {points} points on this card.</source>
        <translation>Perfekt spill gir i snitt omtrent {points} poeng på denne blokken.</translation>
    </message>
    <message>
        <source>Here are two first rolls, and the best moves for each.</source>
        <translation>Her er to førstekast og de beste trekkene for hvert.</translation>
    </message>
    <message>
        <source>How to open</source>
        <translation>Slik åpner du</translation>
    </message>
    <message>
        <source>An early zero costs least in {box}, and most in {dearest}.</source>
        <translation>Å stryke tidlig koster minst på {box} og mest på {dearest}.</translation>
    </message>
    <message>
        <source>After a poor roll</source>
        <translation>Etter et dårlig kast</translation>
    </message>
    <message>
        <source>Space</source>
        <comment>the key</comment>
        <translation>Mellomrom</translation>
    </message>
    <message>
        <source>Roll</source>
        <translation>Kast</translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation>Spar eller slipp en terning</translation>
    </message>
    <message>
        <source>Hold by face: this key, then the number</source>
        <translation>Spar én verdi: denne tasten, så tallet</translation>
    </message>
    <message>
        <source>Mark a box</source>
        <translation>Merk et felt</translation>
    </message>
    <message>
        <source>Go to another player’s boxes</source>
        <translation>Gå til en annen spillers felt</translation>
    </message>
    <message>
        <source>Fill the marked box (twice for a zero)</source>
        <translation>Fyll ut det merkede feltet (to ganger for å stryke)</translation>
    </message>
    <message>
        <source>Clear the mark</source>
        <translation>Fjern merkingen</translation>
    </message>
    <message>
        <source>Move or correct the latest score</source>
        <translation>Flytt eller rett de siste poengene</translation>
    </message>
    <message>
        <source>Rename, leave or hand over a seat</source>
        <translation>Endre navn, forlat eller overlat en plass</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Legg til spiller</translation>
    </message>
    <message>
        <source>Rematch, after a game</source>
        <translation>Revansj, etter et spill</translation>
    </message>
    <message>
        <source>Type a die</source>
        <translation>Tast inn en terning</translation>
    </message>
    <message>
        <source>Remove the last die</source>
        <translation>Fjern den siste terningen</translation>
    </message>
    <message>
        <source>Write points in the marked box</source>
        <translation>Skriv poeng i det merkede feltet</translation>
    </message>
    <message>
        <source>Erase the marked score</source>
        <translation>Slett de merkede poengene</translation>
    </message>
    <message>
        <source>Set the rolls that are left</source>
        <translation>Angi hvor mange kast som er igjen</translation>
    </message>
    <message>
        <source>Read out the dice</source>
        <translation>Les opp terningene</translation>
    </message>
    <message>
        <source>Read out the standings</source>
        <translation>Les opp stillingen</translation>
    </message>
    <message>
        <source>Read out a player’s card</source>
        <translation>Les opp en spillers blokk</translation>
    </message>
    <message>
        <source>Read out the last turns</source>
        <translation>Les opp de siste turene</translation>
    </message>
    <message>
        <source>Move between controls</source>
        <translation>Flytt mellom kontrollene</translation>
    </message>
    <message>
        <source>Go back</source>
        <translation>Gå tilbake</translation>
    </message>
    <message>
        <source>Move a seat, or a box of your own card, up</source>
        <translation>Flytt opp en plass eller et felt på din egen blokk</translation>
    </message>
    <message>
        <source>Open the menu</source>
        <translation>Åpne menyen</translation>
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
        <translation>Med skjermleser</translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation>Overalt</translation>
    </message>
    <message>
        <source>Roll {dice} dice and fill one box. Take turns until the card is full.</source>
        <translation>Kast {dice} terninger og fyll ut ett felt. Bytt på til blokken er full.</translation>
    </message>
    <message>
        <source>The rules of the game on the table: {rules}.</source>
        <translation>Reglene for spillet på bordet: {rules}.</translation>
    </message>
    <message>
        <source>Common advice, checked against perfect play with no house rules. The card is empty unless a position says otherwise.</source>
        <translation>Vanlige råd, sjekket mot perfekt spill uten husregler. Blokken er tom hvis ikke eksempelet sier noe annet.</translation>
    </message>
    <message>
        <source>How to play</source>
        <translation>Slik spiller du</translation>
    </message>
    <message>
        <source>The boxes</source>
        <translation>Feltene</translation>
    </message>
    <message>
        <source>The cards</source>
        <translation>Blokkene</translation>
    </message>
    <message>
        <source>The upper boxes are the same on all. Choose two to see what differs.</source>
        <translation>De øvre feltene er like på alle. Velg to og se hva som skiller dem.</translation>
    </message>
    <message>
        <source>On some cards, a second Yatzy can stand in for other dice.</source>
        <translation>På noen blokker kan Yatzy nummer to gjelde for andre terninger.</translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation>Strategi</translation>
    </message>
    <message>
        <source>What the coach does on an empty card.</source>
        <translation>Slik spiller treneren på en tom blokk.</translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation>Datamotstandere</translation>
    </message>
    <message>
        <source>They see the cards and the dice on the table, as you do. None sees the seed or the dice to come, and none gets better dice.</source>
        <translation>De ser blokkene og terningene på bordet, akkurat som du. Ingen av dem ser starttallet eller kastene som kommer, og ingen får bedre terninger.</translation>
    </message>
    <message>
        <source>The coach</source>
        <translation>Treneren</translation>
    </message>
    <message>
        <source>It knows the best move on every card, and can say why.</source>
        <translation>Den vet det beste trekket på alle blokker og kan si hvorfor.</translation>
    </message>
    <message>
        <source>Around the table</source>
        <translation>Rundt bordet</translation>
    </message>
    <message>
        <source>As forgiving as pencil and paper.</source>
        <translation>Like tilgivende som papir og blyant.</translation>
    </message>
    <message>
        <source>Race a friend</source>
        <translation>Dueller med en venn</translation>
    </message>
    <message>
        <source>One message each way. The program itself never goes online.</source>
        <translation>Én melding hver vei. Selve programmet går aldri på nett.</translation>
    </message>
    <message>
        <source>Fair dice</source>
        <translation>Ærlige terninger</translation>
    </message>
    <message>
        <source>The dice know nothing of the score, or of what you need.</source>
        <translation>Terningene vet ingenting om stillingen eller om hva du trenger.</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>Taster</translation>
    </message>
    <message>
        <source>Everything works without a mouse.</source>
        <translation>Alt virker uten mus.</translation>
    </message>
    <message>
        <source>Grabs the points in sight, and clings to matching dice.</source>
        <translation>Tar de første og beste poengene, og klamrer seg til like terninger.</translation>
    </message>
    <message>
        <source>Plays sensibly, but thinks only one roll ahead.</source>
        <translation>Spiller fornuftig, men tenker bare ett kast fram.</translation>
    </message>
    <message>
        <source>Plans the whole turn, but gives later rounds too little thought.</source>
        <translation>Planlegger hele turen, men tenker for lite på senere runder.</translation>
    </message>
    <message>
        <source>Always makes the move with the highest expected total.</source>
        <translation>Velger alltid trekket med høyest forventet sluttsum.</translation>
    </message>
    <message>
        <source>Watches the other cards, and plays safe when ahead and boldly when behind.</source>
        <translation>Følger med på de andre, spiller trygt i ledelsen og satser når den ligger under.</translation>
    </message>
    <message>
        <source>Each face is computed from the seed, the seat, the round, the roll and the die’s place, with the hash HMAC-SHA-256. Seed {seed} always opens with these dice.</source>
        <translation>Hver terning regnes ut fra starttallet, spillerens plass, runden, kastet og terningens plass, med hashfunksjonen HMAC-SHA-256. Starttallet {seed} åpner alltid med disse terningene.</translation>
    </message>
    <message>
        <source>One seed for each game</source>
        <translation>Ett starttall for hvert spill</translation>
    </message>
    <message>
        <source>A new game draws a secret random number, its seed. A challenge shares its seed, so that everyone meets the same dice.</source>
        <translation>Et nytt spill trekker et hemmelig, tilfeldig tall: starttallet. I en utfordring deles det, slik at alle får de samme terningene.</translation>
    </message>
    <message>
        <source>The seed makes every die</source>
        <translation>Starttallet bestemmer hver terning</translation>
    </message>
    <message>
        <source>Every face is equally likely</source>
        <translation>Alle sider er like sannsynlige</translation>
    </message>
    <message>
        <source>A byte of the hash has 256 values. Each face gets 42 of them, and the last 4 are skipped. Statistics counts the faces that you have rolled.</source>
        <translation>En byte i hashen har 256 verdier. Hver side får 42 av dem, og de siste 4 hoppes over. Statistikken teller hva du har kastet.</translation>
    </message>
    <message>
        <source>No second tries</source>
        <translation>Ingen nye forsøk</translation>
    </message>
    <message>
        <source>A roll is saved before it is shown. Undo, a restart or a crash brings back the same dice.</source>
        <translation>Et kast lagres før det vises. Angrer du, eller programmet starter på nytt eller krasjer, får du de samme terningene.</translation>
    </message>
    <message>
        <source>A turn begins with all the dice. Click the gold button or press Space.</source>
        <translation>En tur begynner med alle terningene. Klikk på den gule knappen eller trykk mellomrom.</translation>
    </message>
    <message>
        <source>Click the dice that you want to keep, and roll the rest: a turn has up to {rolls} rolls. You may release a held die, or stop after any roll.</source>
        <translation>Klikk på terningene du vil spare, og kast resten: En tur har opptil {rolls} kast. Du kan slippe en spart terning og stoppe etter hvert kast.</translation>
    </message>
    <message>
        <source>Each box is used once. If the dice do not fit the box you choose, it gets a zero.</source>
        <translation>Hvert felt brukes én gang. Passer ikke terningene i feltet du velger, strykes det og gir null.</translation>
    </message>
    <message>
        <source>Rolls that are left when you fill a box are saved, without limit, and added to your next turn. They lie as counters by your name.</source>
        <translation>Kast som er igjen når du fyller ut et felt, spares uten grense og legges til neste tur. De ligger som sjetonger ved navnet ditt.</translation>
    </message>
    <message>
        <source>After {rounds} rounds every box is filled. The highest total wins, and a tie is shared.</source>
        <translation>Etter {rounds} runder er alle felt fylt ut. Høyest sum vinner, og ved likt deles seieren.</translation>
    </message>
    <message>
        <source>Hold and roll again</source>
        <translation>Spar og kast igjen</translation>
    </message>
    <message>
        <source>Fill one box</source>
        <translation>Fyll ut ett felt</translation>
    </message>
    <message>
        <source>Save rolls</source>
        <translation>Spar kast</translation>
    </message>
    <message>
        <source>Win</source>
        <translation>Vinn</translation>
    </message>
    <message>
        <source>Upper section</source>
        <translation>Øvre del</translation>
    </message>
    <message>
        <source>Lower section</source>
        <translation>Nedre del</translation>
    </message>
    <message>
        <source>In this game</source>
        <translation>I dette spillet</translation>
    </message>
    <message>
        <source>Dice that are all alike count only in the boxes that they fit.</source>
        <translation>Terninger som alle er like, teller bare i feltene der de passer.</translation>
    </message>
    <message>
        <source>This card has no joker</source>
        <translation>Denne blokken har ingen joker</translation>
    </message>
    <message>
        <source>With {yatzy} and {upper} already filled</source>
        <translation>Når {yatzy} og {upper} allerede er fylt ut</translation>
    </message>
    <message>
        <source>Three ways to play it</source>
        <translation>Tre måter å spille den på</translation>
    </message>
    <message>
        <source>If its upper box and every lower box are filled, a joker goes in another upper box, as zero.</source>
        <translation>Er både jokerens øvre felt og alle de nedre fylt ut, føres den som null i et annet øvre felt.</translation>
    </message>
    <message>
        <source>No box left for it?</source>
        <translation>Ikke noe felt igjen til den?</translation>
    </message>
    <message>
        <source>Five alike earn nothing extra.</source>
        <translation>Fem like gir ikke noe ekstra.</translation>
    </message>
    <message>
        <source>House rules in this game</source>
        <translation>Husregler i dette spillet</translation>
    </message>
    <message>
        <source>Good advice</source>
        <translation>Godt råd</translation>
    </message>
    <message>
        <source>Half right</source>
        <translation>Delvis riktig</translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation>Feil</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left.</source>
        <translation>
            <numerusform>%n kast igjen.</numerusform>
            <numerusform>%n kast igjen.</numerusform>
        </translation>
    </message>
    <message>
        <source>No rolls left.</source>
        <translation>Ingen kast igjen.</translation>
    </message>
    <message>
        <source>Already filled: {boxes}.</source>
        <translation>Allerede fylt ut: {boxes}.</translation>
    </message>
    <message>
        <source>Chance of the bonus</source>
        <translation>Sannsynlighet for bonus</translation>
    </message>
    <message>
        <source>Go for the bonus early</source>
        <translation>Sats på bonusen tidlig</translation>
    </message>
    <message>
        <source>Perfect play earns it in {bonus} of games. When the points are the same, the upper box is usually the better place.</source>
        <translation>Perfekt spill gir bonus i {bonus} av spillene. Når poengene er de samme, er det øvre feltet som regel best.</translation>
    </message>
    <message>
        <source>Keep Chance for a poor roll</source>
        <translation>Spar Sjanse til et dårlig kast</translation>
    </message>
    <message>
        <source>Early on, giving up Small straight is the cheaper way out. Chance comes to the rescue once the cheap boxes are gone.</source>
        <translation>Tidlig i spillet er det billigere å stryke Liten straight. Sjanse blir redningen når de billige feltene er brukt opp.</translation>
    </message>
    <message>
        <source>Go for a Yatzy only when it is close</source>
        <translation>Sats på Yatzy bare når du er nær</translation>
    </message>
    <message>
        <source>The last roll turns four alike into a Yatzy {yatzy_from_four} of the time, but three alike only {yatzy_from_three}. Do not break a good full house for that.</source>
        <translation>Siste kast gjør fire like til Yatzy i {yatzy_from_four} av tilfellene, men tre like bare i {yatzy_from_three}. Ikke bryt opp et godt hus for det.</translation>
    </message>
    <message>
        <source>Build two pairs and full houses from matching dice</source>
        <translation>Bygg to par og hus av like terninger</translation>
    </message>
    <message>
        <source>On the game’s first roll, two pairs are worth holding only if they are fives and sixes. Otherwise the lower pair just gets in the way.</source>
        <translation>På spillets første kast lønner det seg bare å spare to par hvis de er femmere og seksere. Ellers er det laveste paret bare i veien.</translation>
    </message>
    <message>
        <source>Do not chase a distant straight</source>
        <translation>Ikke jag en straight som er langt unna</translation>
    </message>
    <message>
        <source>Straights pay so little that even one die short is often too far. Perfect play gives up Small straight in {straight_missed} of games.</source>
        <translation>En straight gir så lite at selv én manglende terning ofte er for mye. Perfekt spill stryker Liten straight i {straight_missed} av spillene.</translation>
    </message>
    <message>
        <source>Three of each face is par for the bonus</source>
        <translation>Med tre av hver er du i rute til bonus</translation>
    </message>
    <message>
        <source>They add up to exactly {threshold}. A new game has a {bonus} chance of the bonus, and three fours leave it about there.</source>
        <translation>Det blir nøyaktig {threshold}. I et nytt spill er sannsynligheten for bonus {bonus}, og tre firere endrer lite på det.</translation>
    </message>
    <message>
        <source>A weak Sixes box all but loses the bonus</source>
        <translation>Med få seksere ryker bonusen nesten alltid</translation>
    </message>
    <message>
        <source>Two sixes make the bonus a long shot. With one, it is as good as gone.</source>
        <translation>Med to seksere henger bonusen i en tynn tråd. Med én er den så godt som tapt.</translation>
    </message>
    <message>
        <source>An early zero costs least in Ones</source>
        <translation>Tidlig i spillet er det billigst å stryke Enere</translation>
    </message>
    <message>
        <source>Four of a kind is a close second. Giving up Yahtzee early costs more.</source>
        <translation>Fire like kommer hakk i hæl. Å stryke Yahtzee tidlig koster mer.</translation>
    </message>
    <message>
        <source>Use Chance on a high roll, not last of all</source>
        <translation>Bruk Sjanse på et høyt kast, ikke helt til slutt</translation>
    </message>
    <message>
        <source>A high roll that fits nothing else belongs in Chance, even in the first round. Left until last, Chance averages {last_chance} points.</source>
        <translation>Et høyt kast som ikke passer andre steder, hører hjemme på Sjanse, selv i første runde. Spart til slutt gir Sjanse {last_chance} poeng i snitt.</translation>
    </message>
    <message>
        <source>Take the small straight rather than hope for the large</source>
        <translation>Ta liten straight heller enn å håpe på stor</translation>
    </message>
    <message>
        <source>Hold the four in a row and roll the fifth die: you risk nothing. The large straight comes {two_ends} of the time with both ends open, and {one_end} with one.</source>
        <translation>Spar de fire på rad og kast den femte: Du risikerer ingenting. Stor straight kommer i {two_ends} av tilfellene når begge ender er åpne, og i {one_end} med én.</translation>
    </message>
    <message>
        <source>No such box.</source>
        <translation>Feltet finnes ikke.</translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>Scorecard</source>
        <translation>Blokk</translation>
    </message>
</context>
<context>
    <name>Habit</name>
    <message>
        <source>Using Chance too early</source>
        <translation>Bruker Sjanse for tidlig</translation>
    </message>
    <message>
        <source>Chasing straights</source>
        <translation>Jakter på straight</translation>
    </message>
    <message>
        <source>Chasing a Yatzy</source>
        <translation>Jakter på Yatzy</translation>
    </message>
    <message>
        <source>Passing up straights</source>
        <translation>Overser straight</translation>
    </message>
    <message>
        <source>Neglecting the bonus</source>
        <translation>Glemmer bonusen</translation>
    </message>
    <message>
        <source>Stopping too soon</source>
        <translation>Stopper for tidlig</translation>
    </message>
    <message>
        <source>Rolling away a good score</source>
        <translation>Kaster bort gode poeng</translation>
    </message>
    <message>
        <source>Holding low dice</source>
        <translation>Sparer lave terninger</translation>
    </message>
    <message>
        <source>Holding the wrong dice</source>
        <translation>Sparer feil terninger</translation>
    </message>
    <message>
        <source>Giving up the wrong box</source>
        <translation>Stryker feil felt</translation>
    </message>
    <message>
        <source>Choosing the wrong box</source>
        <translation>Velger feil felt</translation>
    </message>
    <message>
        <source>Ignoring the standings</source>
        <translation>Glemmer stillingen</translation>
    </message>
    <message>
        <source>Keep it for a turn when nothing else fits.</source>
        <translation>Spar den til en tur der ingenting annet passer.</translation>
    </message>
    <message>
        <source>From far away, matching dice give more.</source>
        <translation>Når det er langt igjen, gir like terninger mer.</translation>
    </message>
    <message>
        <source>It is a long shot, so give up little for it.</source>
        <translation>Sjansen er liten, så ikke ofre mye for den.</translation>
    </message>
    <message>
        <source>Dice in a row can be worth more than a pair.</source>
        <translation>Terninger på rad kan være verdt mer enn et par.</translation>
    </message>
    <message>
        <source>Look at the upper section before you choose.</source>
        <translation>Se på øvre del før du velger.</translation>
    </message>
    <message>
        <source>Hold what is good, and roll the rest.</source>
        <translation>Spar det som er bra, og kast resten.</translation>
    </message>
    <message>
        <source>Take a good score when it is on the table.</source>
        <translation>Ta gode poeng når de ligger på bordet.</translation>
    </message>
    <message>
        <source>The same pattern pays more with high dice.</source>
        <translation>Samme kombinasjon gir mer med høye terninger.</translation>
    </message>
    <message>
        <source>Give up the box that would bring the least later.</source>
        <translation>Stryk det feltet som ville gitt minst senere.</translation>
    </message>
    <message>
        <source>Think of what each box could bring later.</source>
        <translation>Tenk på hva hvert felt kan gi senere.</translation>
    </message>
    <message>
        <source>Take risks when you are behind, and play safe when ahead.</source>
        <translation>Ta sjanser når du ligger under, og spill trygt når du leder.</translation>
    </message>
    <message>
        <source>Hold dice that suit several of your open boxes.</source>
        <translation>Spar terninger som passer til flere av de ledige feltene dine.</translation>
    </message>
</context>
<context>
    <name>HabitCard</name>
    <message>
        <source>Practise this</source>
        <translation>Tren på dette</translation>
    </message>
</context>
<context>
    <name>HabitSection</name>
    <message>
        <source>Habits that cost most</source>
        <translation>Vaner som koster mest</translation>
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
        <translation>Bonus med ett poeng til overs</translation>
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
        <translation>Tok igjen {number} poeng</translation>
    </message>
    <message>
        <source>The bonus, on the dot</source>
        <translation>Bonus, på prikken</translation>
    </message>
    <message>
        <source>Nobody else got {box}</source>
        <translation>Alene om {box}</translation>
    </message>
    <message>
        <source>Not a single zero</source>
        <translation>Ikke en eneste null</translation>
    </message>
    <message>
        <source>Earned the bonus</source>
        <translation>Fikk bonusen</translation>
    </message>
    <message>
        <source>Led for {number} rounds</source>
        <translation>Ledet i {number} runder</translation>
    </message>
    <message>
        <source>Best in {box}: {number}</source>
        <translation>Best på {box}: {number}</translation>
    </message>
    <message>
        <source>{points} in {box}</source>
        <translation>{points} på {box}</translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>Totals</source>
        <translation>Sluttsummer</translation>
    </message>
    <message>
        <source>Perfect play’s totals</source>
        <translation>Resultater ved perfekt spill</translation>
    </message>
</context>
<context>
    <name>ImportPage</name>
    <message>
        <source>Import a score book</source>
        <translation>Importer en resultatbok</translation>
    </message>
    <message>
        <source>Forget my answers</source>
        <translation>Glem svarene mine</translation>
    </message>
    <message>
        <source>Another file…</source>
        <translation>En annen fil…</translation>
    </message>
    <message>
        <source>Reading the score book…</source>
        <translation>Leser resultatboken…</translation>
    </message>
    <message numerus="yes">
        <source>Import %n games</source>
        <translation>
            <numerusform>Importer %n spill</numerusform>
            <numerusform>Importer %n spill</numerusform>
        </translation>
    </message>
    <message>
        <source>Score books (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods)</source>
        <translation>Resultatbøker (*.csv *.tsv *.txt *.xlsx *.xlsm *.xls *.ods)</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>InvitationPage</name>
    <message>
        <source>A race</source>
        <translation>En duell</translation>
    </message>
    <message>
        <source>A challenge</source>
        <translation>En utfordring</translation>
    </message>
    <message>
        <source>Whom to race</source>
        <translation>Hvem du møter</translation>
    </message>
    <message>
        <source>Keep this card among my own</source>
        <translation>Lagre blokken blant mine egne</translation>
    </message>
    <message>
        <source>Open the game instead</source>
        <translation>Åpne spillet i stedet</translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation>Kopier koden</translation>
    </message>
</context>
<context>
    <name>JoinQuestion</name>
    <message>
        <source>Add a player</source>
        <translation>Legg til spiller</translation>
    </message>
    <message>
        <source>A newcomer takes the last seat, and first catches up with the others.</source>
        <translation>En ny spiller får den siste plassen og tar først igjen de andre.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Played by</source>
        <translation>Spilles av</translation>
    </message>
    <message>
        <source>A person</source>
        <translation>En person</translation>
    </message>
    <message>
        <source>Computer: %1</source>
        <translation>Datamaskin: %1</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Join the game</source>
        <translation>Bli med</translation>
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
        <translation>Når {box}-feltet er fylt ut, må en ny {box} føres i sitt øvre felt, ellers i et nedre felt til full verdi.</translation>
    </message>
    <message>
        <source>Free</source>
        <translation>Fri</translation>
    </message>
    <message>
        <source>Once the {box} box is filled, another {box} may go anywhere. Lower boxes pay full value if its upper box is filled too.</source>
        <translation>Når {box}-feltet er fylt ut, kan en ny {box} føres hvor som helst. Nedre felt gir full verdi hvis det øvre feltet også er fylt ut.</translation>
    </message>
    <message>
        <source>Highest value</source>
        <translation>Høyeste verdi</translation>
    </message>
    <message>
        <source>Once the {box} box holds points, another {box} may go in any box, for the most that the box can hold.</source>
        <translation>Når du har poeng på {box}, kan en ny {box} føres i et hvilket som helst felt, med feltets høyeste verdi.</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ingen</translation>
    </message>
    <message>
        <source>Another {box} scores like any other dice.</source>
        <translation>En ny {box} teller som alle andre terninger.</translation>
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
        <translation>Angre importen…</translation>
    </message>
    <message>
        <source>Bring in the games that you have kept in a spreadsheet: an Excel or LibreOffice workbook, or a CSV file. You see how it was read before anything is stored.</source>
        <translation>Hent inn spillene du har ført i et regneark: en arbeidsbok fra Excel eller LibreOffice, eller en CSV-fil. Du ser hvordan den ble lest før noe lagres.</translation>
    </message>
    <message>
        <source>Choose a file…</source>
        <translation>Velg en fil…</translation>
    </message>
    <message>
        <source>Dates and boxes may be left out, and the headings may be in any language.</source>
        <translation>Datoer og felt kan mangle, og overskriftene kan være på hvilket som helst språk.</translation>
    </message>
    <message>
        <source>Undo the import?</source>
        <translation>Angre importen?</translation>
    </message>
    <message>
        <source>They are all removed. The file stays as it is, so you can import it again.</source>
        <translation>Alle fjernes. Filen blir som den er, så du kan importere den igjen.</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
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
        <translation>Flaks</translation>
    </message>
    <message>
        <source>Given away</source>
        <translation>Gitt bort</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totalt</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Presisjon</translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Beginner</source>
        <translation>Nybegynner</translation>
    </message>
    <message>
        <source>Casual</source>
        <translation>Amatør</translation>
    </message>
    <message>
        <source>Strong</source>
        <translation>Dreven</translation>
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
        <translation>Noe gikk galt: {reason}. Detaljene står i {log}.</translation>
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
        <translation>Grønn</translation>
    </message>
    <message>
        <source>Pink</source>
        <translation>Rosa</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Grå</translation>
    </message>
    <message>
        <source>Cat</source>
        <translation>Katt</translation>
    </message>
    <message>
        <source>Rocket</source>
        <translation>Rakett</translation>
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
        <translation>Skilpadde</translation>
    </message>
    <message>
        <source>Heart</source>
        <translation>Hjerte</translation>
    </message>
    <message>
        <source>Squirrel</source>
        <translation>Ekorn</translation>
    </message>
    <message>
        <source>Snail</source>
        <translation>Snegle</translation>
    </message>
    <message>
        <source>Ghost</source>
        <translation>Spøkelse</translation>
    </message>
    <message>
        <source>Robot</source>
        <translation>Robot</translation>
    </message>
    <message>
        <source>Game controller</source>
        <translation>Spillkontroll</translation>
    </message>
    <message>
        <source>Microchip</source>
        <translation>Mikrobrikke</translation>
    </message>
    <message>
        <source>Brain</source>
        <translation>Hjerne</translation>
    </message>
    <message>
        <source>Joystick</source>
        <translation>Styrespak</translation>
    </message>
    <message>
        <source>Satellite</source>
        <translation>Satellitt</translation>
    </message>
    <message>
        <source>Lightning</source>
        <translation>Lyn</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Farge</translation>
    </message>
    <message>
        <source>Token</source>
        <translation>Brikke</translation>
    </message>
</context>
<context>
    <name>MacMenu</name>
    <message>
        <source>File</source>
        <translation>Fil</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>Rediger</translation>
    </message>
    <message>
        <source>Cut</source>
        <translation>Klipp ut</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>Kopier</translation>
    </message>
    <message>
        <source>Paste</source>
        <translation>Lim inn</translation>
    </message>
    <message>
        <source>View</source>
        <translation>Vis</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Vindu</translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation>Minimer</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
    <message>
        <source>Help</source>
        <translation>Hjelp</translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Assisted</source>
        <translation>Med hjelp</translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation>Utfordring</translation>
    </message>
    <message>
        <source>Computer</source>
        <translation>Datamaskin</translation>
    </message>
    <message>
        <source>Computer stood in</source>
        <translation>Datamaskinen var vikar</translation>
    </message>
    <message>
        <source>Left</source>
        <comment>the game</comment>
        <translation>Gikk</translation>
    </message>
    <message>
        <source>Imported</source>
        <translation>Importert</translation>
    </message>
    <message>
        <source>Friend</source>
        <translation>Venn</translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation>Poengark</translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation>Omspill</translation>
    </message>
</context>
<context>
    <name>MatchQuestion</name>
    <message>
        <source>How many games?</source>
        <translation>Hvor mange spill?</translation>
    </message>
    <message>
        <source>Whoever wins the most games wins the match. If the wins are level, the points decide.</source>
        <translation>Den som vinner flest spill, vinner kampen. Ved like mange seire avgjør poengene.</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Avslutt kampen</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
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
        <translation>Første seier</translation>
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
        <translation>Tiende spill</translation>
    </message>
    <message>
        <source>Hundredth game</source>
        <translation>Spill nummer 100</translation>
    </message>
</context>
<context>
    <name>MoreCards</name>
    <message>
        <source>More cards</source>
        <translation>Flere blokker</translation>
    </message>
    <message>
        <source>Your own cards</source>
        <translation>Dine egne blokker</translation>
    </message>
    <message>
        <source>Edit your own cards…</source>
        <translation>Endre dine egne blokker…</translation>
    </message>
    <message>
        <source>Make your own card…</source>
        <translation>Lag din egen blokk…</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>NameRow</name>
    <message>
        <source>Pick someone who has played here</source>
        <translation>Velg noen som har spilt her</translation>
    </message>
    <message>
        <source>Confirm</source>
        <translation>Bekreft</translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>The totals are hidden until the end.</source>
        <translation>Summene er skjult til spillet er slutt.</translation>
    </message>
    <message>
        <source>Dice: {dice}.</source>
        <translation>Terninger: {dice}.</translation>
    </message>
    <message>
        <source>Held: {dice}.</source>
        <translation>Spart: {dice}.</translation>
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
        <translation>{name} tar ledelsen med {points}.</translation>
    </message>
    <message>
        <source>New leader!</source>
        <translation>Ny leder!</translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Computer: {level}</source>
        <translation>Data: {level}</translation>
    </message>
    <message>
        <source>Person</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Any number of games</source>
        <translation>Fritt antall spill</translation>
    </message>
    <message numerus="yes">
        <source>A match of %n games</source>
        <translation>
            <numerusform>Match over %n spill</numerusform>
            <numerusform>Match over %n spill</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} is number {place} to play.</source>
        <translation>{name} spiller som nummer {place}.</translation>
    </message>
    <message>
        <source>That name is taken, so this player will be “{name}”.</source>
        <translation>Navnet er opptatt, så denne spilleren blir hetende «{name}».</translation>
    </message>
    <message>
        <source>{name} starts, having won the tie with a {face}.</source>
        <translation>{name} begynner etter å ha vunnet omkastet med en {face}-er.</translation>
    </message>
    <message>
        <source>{name} rolled a {face} and starts.</source>
        <translation>{name} fikk en {face}-er og begynner.</translation>
    </message>
    <message>
        <source>A computer that plays like a newcomer.</source>
        <translation>En datamotstander som spiller som en nybegynner.</translation>
    </message>
    <message>
        <source>A computer that plays like a regular at the family table.</source>
        <translation>En datamotstander som spiller slik folk flest gjør på hytta.</translation>
    </message>
    <message>
        <source>A computer that makes only small slips.</source>
        <translation>En datamotstander som bare gjør små feil.</translation>
    </message>
    <message>
        <source>A computer that plays perfectly for points.</source>
        <translation>En datamotstander som spiller perfekt for flest mulig poeng.</translation>
    </message>
    <message>
        <source>A computer that plays to win: safe when ahead, bold when behind.</source>
        <translation>En datamotstander som spiller for å vinne: trygt i ledelsen, dristig når den ligger under.</translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation>Nytt spill</translation>
    </message>
    <message>
        <source>Number of games</source>
        <translation>Antall spill</translation>
    </message>
    <message>
        <source>Me against the computer</source>
        <translation>Meg mot datamaskinen</translation>
    </message>
    <message>
        <source>Invite phones</source>
        <translation>Inviter telefoner</translation>
    </message>
    <message>
        <source>Starts the game, and shows a code for the phones.</source>
        <translation>Starter spillet og viser en kode for telefonene.</translation>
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
            <numerusform>%n poeng</numerusform>
            <numerusform>%n poeng</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>NumberField</name>
    <message>
        <source>%1: type a whole number from %2 to %3.</source>
        <translation>%1: Skriv et helt tall fra %2 til %3.</translation>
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
        <translation>Det finnes allerede en blokk som heter «{name}».</translation>
    </message>
    <message>
        <source>The card needs a name.</source>
        <translation>Blokken må ha et navn.</translation>
    </message>
    <message>
        <source>{box}: type one to five faces from 1 to 6, such as 1-3-5.</source>
        <translation>{box}: Skriv én til fem verdier fra 1 til 6, for eksempel 1-3-5.</translation>
    </message>
    <message>
        <source>Certain faces</source>
        <translation>Bestemte verdier</translation>
    </message>
    <message>
        <source>Fixed points</source>
        <translation>Faste poeng</translation>
    </message>
    <message>
        <source>Those dice</source>
        <translation>De terningene</translation>
    </message>
    <message>
        <source>All the dice</source>
        <translation>Alle terningene</translation>
    </message>
    <message>
        <source>Our card</source>
        <translation>Vår blokk</translation>
    </message>
    <message>
        <source>“{name}” is deleted. The games played on it are kept.</source>
        <translation>«{name}» er slettet. Spillene på den er beholdt.</translation>
    </message>
    <message>
        <source>The card is saved as {file}.</source>
        <translation>Blokken er lagret som {file}.</translation>
    </message>
</context>
<context>
    <name>OwnCardsPage</name>
    <message>
        <source>Your own cards</source>
        <translation>Dine egne blokker</translation>
    </message>
    <message>
        <source>Start from the card that is most like yours</source>
        <translation>Begynn med blokken som ligner mest på din</translation>
    </message>
    <message>
        <source>Then change the bonus, the rolls and the boxes until it counts as you do at home. The coach and the computer players learn it by themselves.</source>
        <translation>Endre så bonusen, kastene og feltene til den teller slik du gjør hjemme. Treneren og datamotstanderne lærer den av seg selv.</translation>
    </message>
    <message>
        <source>Open a card file</source>
        <translation>Åpne en blokkfil</translation>
    </message>
    <message>
        <source>Yatzy cards (*.yatzycard)</source>
        <translation>Yatzyblokker (*.yatzycard)</translation>
    </message>
    <message>
        <source>Save the card as a file</source>
        <translation>Lagre blokken som fil</translation>
    </message>
    <message>
        <source>Card</source>
        <translation>Blokk</translation>
    </message>
    <message>
        <source>Open a card</source>
        <translation>Åpne en blokk</translation>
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
        <translation>Slett</translation>
    </message>
    <message>
        <source>Save as a file…</source>
        <translation>Lagre som fil…</translation>
    </message>
    <message>
        <source>Open a file…</source>
        <translation>Åpne en fil…</translation>
    </message>
    <message>
        <source>Changes are kept as you make them. Games already begun keep their card as it was.</source>
        <translation>Endringer lagres med en gang. Påbegynte spill beholder blokken slik den var.</translation>
    </message>
    <message>
        <source>Undo the changes</source>
        <translation>Angre endringene</translation>
    </message>
    <message>
        <source>Use this card</source>
        <translation>Bruk denne blokken</translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>There is nothing to erase. Undo takes back a score.</source>
        <translation>Det er ingenting å slette. Angre tar tilbake et resultat.</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n kast igjen</numerusform>
            <numerusform>%n kast igjen</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} has left the game.</source>
        <translation>{name} har forlatt spillet.</translation>
    </message>
    <message>
        <source>Type a score, such as 22, or pick one.</source>
        <translation>Tast inn en poengsum, for eksempel 22, eller velg en.</translation>
    </message>
    <message>
        <source>Correct round {round} for {name}</source>
        <translation>Rett runde {round} for {name}</translation>
    </message>
    <message>
        <source>What did {name} score?</source>
        <translation>Hva fikk {name}?</translation>
    </message>
    <message>
        <source>Choice</source>
        <translation>Fritt valg</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>Full house</source>
        <translation>Hytte</translation>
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
        <translation>Liten straight</translation>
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
        <translation>Legg til en terning som viser %1</translation>
    </message>
    <message>
        <source>Remove the last die</source>
        <translation>Fjern den siste terningen</translation>
    </message>
    <message>
        <source>Rolls left</source>
        <translation>Kast til gode</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n kast igjen</numerusform>
            <numerusform>%n kast igjen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PadQuestion</name>
    <message>
        <source>Score</source>
        <translation>Poeng</translation>
    </message>
    <message>
        <source>Box</source>
        <translation>Felt</translation>
    </message>
    <message>
        <source>The rules do not allow this box yet.</source>
        <translation>Reglene tillater ikke dette feltet ennå.</translation>
    </message>
    <message>
        <source>Or five alike, with an extra bonus:</source>
        <translation>Eller fem like, med ekstrabonus:</translation>
    </message>
    <message numerus="yes">
        <source>Five %1s: %n points</source>
        <translation>
            <numerusform>Fem %1-ere: %n poeng</numerusform>
            <numerusform>Fem %1-ere: %n poeng</numerusform>
        </translation>
    </message>
    <message>
        <source>Erase</source>
        <translation>Slett</translation>
    </message>
    <message>
        <source>Give to %1</source>
        <translation>Gi til %1</translation>
    </message>
    <message>
        <source>Earlier entry</source>
        <translation>Forrige føring</translation>
    </message>
    <message>
        <source>Later entry</source>
        <translation>Neste føring</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
</context>
<context>
    <name>Partings</name>
    <message>
        <source>The turns that made most difference</source>
        <translation>Rundene som betydde mest</translation>
    </message>
    <message>
        <source>Every turn was played alike</source>
        <translation>Alle runder ble spilt likt</translation>
    </message>
    <message>
        <source>Each figure is what the turn gained on the other in expected total.</source>
        <translation>Tallet viser hvor mye runden vant på den andre i forventet sluttsum.</translation>
    </message>
    <message>
        <source>Show fewer turns</source>
        <translation>Vis færre runder</translation>
    </message>
    <message>
        <source>Show every turn that mattered</source>
        <translation>Vis alle runder som betydde noe</translation>
    </message>
</context>
<context>
    <name>Phones</name>
    <message>
        <source>The link is copied.</source>
        <translation>Lenken er kopiert.</translation>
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
        <translation>Åpne igjen</translation>
    </message>
    <message numerus="yes">
        <source>%n phones are connected</source>
        <translation>
            <numerusform>%n telefon er tilkoblet</numerusform>
            <numerusform>%n telefoner er tilkoblet</numerusform>
        </translation>
    </message>
    <message>
        <source>Reopen the table for the same phones</source>
        <translation>Åpne bordet igjen for de samme telefonene</translation>
    </message>
</context>
<context>
    <name>PhonesPage</name>
    <message>
        <source>Invite phones</source>
        <translation>Inviter telefoner</translation>
    </message>
    <message>
        <source>Stop inviting</source>
        <translation>Avslutt invitasjonen</translation>
    </message>
    <message>
        <source>To the table</source>
        <translation>Til bordet</translation>
    </message>
    <message>
        <source>No phones are invited</source>
        <translation>Ingen telefoner er invitert</translation>
    </message>
    <message>
        <source>A QR code of the link</source>
        <translation>En QR-kode med lenken</translation>
    </message>
    <message>
        <source>Copy the link</source>
        <translation>Kopier lenken</translation>
    </message>
    <message>
        <source>Point a phone’s camera at the code, and choose a seat. There is nothing to install.</source>
        <translation>Rett telefonens kamera mot koden, og velg en plass. Ingenting må installeres.</translation>
    </message>
    <message>
        <source>If no phone arrives</source>
        <translation>Hvis ingen telefon dukker opp</translation>
    </message>
    <message>
        <source>Put the phone on the same network as this computer. A guest Wi-Fi often keeps its devices apart, so use the ordinary one. If this computer has a firewall, let Yatzy Desktop through on private networks.</source>
        <translation>Koble telefonen til samme nettverk som datamaskinen. Et gjestenett holder ofte enhetene atskilt, så bruk det vanlige. Har datamaskinen en brannmur, må du slippe Yatzy Desktop gjennom på private nettverk.</translation>
    </message>
    <message>
        <source>This computer’s address</source>
        <translation>Datamaskinens adresse</translation>
    </message>
    <message>
        <source>Anyone with the link can join, and it is not encrypted: use it on a network that you trust. Mouse and keys still play any seat, and F11 fills a television.</source>
        <translation>Alle som har lenken, kan bli med, og den er ikke kryptert: bruk den på et nettverk du stoler på. Mus og taster spiller fortsatt på alle plasser, og F11 fyller en TV.</translation>
    </message>
</context>
<context>
    <name>Place</name>
    <message>
        <source>Back</source>
        <translation>Tilbake</translation>
    </message>
    <message>
        <source>Games, statistics and practice</source>
        <translation>Spill, statistikk og trening</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation>Statistikk</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
</context>
<context>
    <name>Placings</name>
    <message>
        <source>Forget this game</source>
        <translation>Glem dette spillet</translation>
    </message>
</context>
<context>
    <name>PlayArea</name>
    <message>
        <source>Click here to roll.</source>
        <translation>Klikk her for å kaste.</translation>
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
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>PlayerSum</name>
    <message>
        <source>Expected at the start</source>
        <translation>Forventet ved start</translation>
    </message>
    <message>
        <source>Luck</source>
        <translation>Flaks</translation>
    </message>
    <message>
        <source>Points given away</source>
        <translation>Poeng gitt bort</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>Presisjon</translation>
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
        <translation>Endre navn…</translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation>Slå sammen…</translation>
    </message>
    <message>
        <source>Milestones, on any card</source>
        <translation>Milepæler, på alle blokker</translation>
    </message>
    <message>
        <source>Totals</source>
        <translation>Sluttsummer</translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation>Presisjon over tid</translation>
    </message>
    <message>
        <source>The games are being analysed.</source>
        <translation>Spillene analyseres.</translation>
    </message>
    <message>
        <source>Accuracy needs a game with its rolls. A score pad has none.</source>
        <translation>Presisjon krever et spill der kastene er lagret. Et poengark har ingen kast.</translation>
    </message>
    <message>
        <source>Mean of each box</source>
        <translation>Snitt per felt</translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation>Innbyrdes oppgjør</translation>
    </message>
    <message>
        <source>Show the races</source>
        <translation>Vis duellene</translation>
    </message>
    <message>
        <source>No games against anyone under these rules yet.</source>
        <translation>Ingen spill mot andre med disse reglene ennå.</translation>
    </message>
    <message>
        <source>Rename the player</source>
        <translation>Endre navn på spilleren</translation>
    </message>
    <message>
        <source>The new name shows in all of this player’s games.</source>
        <translation>Det nye navnet vises i alle spillene til denne spilleren.</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>Endre navn</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Merge two players</source>
        <translation>Slå sammen to spillere</translation>
    </message>
    <message>
        <source>All the games of %1 go to the player that you choose. This cannot be undone.</source>
        <translation>Alle spillene til %1 flyttes til spilleren du velger. Dette kan ikke angres.</translation>
    </message>
    <message>
        <source>Merge</source>
        <translation>Slå sammen</translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation>Velg en spiller</translation>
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
        <translation>Hvilket valg gir flest poeng til slutt?</translation>
    </message>
    <message>
        <source>Which choice gives the best chance of winning?</source>
        <translation>Hvilket valg gir størst sjanse til å vinne?</translation>
    </message>
    <message>
        <source>Which choice gives the best chance of reaching {total}?</source>
        <translation>Hvilket valg gir størst sjanse til å nå {total}?</translation>
    </message>
    <message>
        <source>These dice were dealt for the drill.</source>
        <translation>Disse terningene ble lagt fram for øvelsen.</translation>
    </message>
    <message>
        <source>Sometimes the tempting choice is the right one, as it is here.</source>
        <translation>Noen ganger er det fristende valget det riktige, som her.</translation>
    </message>
    <message>
        <source>In the game you chose “{choice}”.</source>
        <translation>I spillet valgte du «{choice}».</translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles left</source>
        <translation>
            <numerusform>%n oppgave igjen</numerusform>
            <numerusform>%n oppgaver igjen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n or more puzzles left</source>
        <translation>
            <numerusform>Minst %n oppgave igjen</numerusform>
            <numerusform>Minst %n oppgaver igjen</numerusform>
        </translation>
    </message>
    <message>
        <source>All kinds</source>
        <translation>Alle typer</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>Rival {number}</source>
        <translation>Motstander {number}</translation>
    </message>
    <message>
        <source>Your card</source>
        <translation>Din blokk</translation>
    </message>
    <message>
        <source>Hold a die with which face? Press its number.</source>
        <translation>Hvilken verdi vil du spare en terning med? Trykk på tallet.</translation>
    </message>
    <message>
        <source>Forced order: fill the boxes from the top down.</source>
        <translation>Tvungen yatzy: Fyll ut feltene ovenfra og ned.</translation>
    </message>
    <message>
        <source>The card is full. Click a box and clear it.</source>
        <translation>Blokken er full. Klikk på et felt og tøm det.</translation>
    </message>
    <message>
        <source>Click or type the dice to get advice. Click any box to give it a score.</source>
        <translation>Klikk eller tast inn terningene for å få råd. Klikk på et felt for å gi det poeng.</translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Puzzles</source>
        <translation>Oppgaver</translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation>Spør treneren</translation>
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
        <translation>Innstillinger</translation>
    </message>
    <message>
        <source>Coach and computer players</source>
        <translation>Trener og datamotstandere</translation>
    </message>
    <message>
        <source>Coach</source>
        <translation>Trener</translation>
    </message>
    <message>
        <source>Advice marks you as assisted in that game.</source>
        <translation>Får du råd, merkes du «med hjelp» i det spillet.</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>Av</translation>
    </message>
    <message>
        <source>On request</source>
        <translation>Når jeg spør</translation>
    </message>
    <message>
        <source>Always</source>
        <translation>Alltid</translation>
    </message>
    <message>
        <source>Advise for points only</source>
        <translation>Gi råd bare etter poeng</translation>
    </message>
    <message>
        <source>With rivals, the coach otherwise goes by the chance of winning.</source>
        <translation>Mot motstandere går treneren ellers etter vinnersjansen.</translation>
    </message>
    <message>
        <source>Speak up before a costly mistake</source>
        <translation>Si fra før en dyr feil</translation>
    </message>
    <message>
        <source>Show each player’s chance of winning</source>
        <translation>Vis vinnersjansen til hver spiller</translation>
    </message>
    <message>
        <source>An estimate, marked ≈ under each name.</source>
        <translation>Et anslag, merket med ≈ under hvert navn.</translation>
    </message>
    <message>
        <source>Computer turns</source>
        <translation>Datamaskinens tur</translation>
    </message>
    <message>
        <source>Slow</source>
        <translation>Sakte</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normalt</translation>
    </message>
    <message>
        <source>Fast</source>
        <translation>Raskt</translation>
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
        <translation>Vis terningene sortert</translation>
    </message>
    <message>
        <source>Hide the totals until the end</source>
        <translation>Skjul summene til spillet er slutt</translation>
    </message>
    <message>
        <source>Look and language</source>
        <translation>Utseende og språk</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Språk</translation>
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
        <translation>Høy kontrast</translation>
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
        <translation>Animasjon</translation>
    </message>
    <message>
        <source>Off means no tumbling dice and no confetti.</source>
        <translation>Av: ingen trillende terninger, ingen konfetti.</translation>
    </message>
    <message>
        <source>Sound</source>
        <translation>Lyd</translation>
    </message>
    <message>
        <source>Mute</source>
        <translation>Slå av lyden</translation>
    </message>
    <message>
        <source>Volume</source>
        <translation>Volum</translation>
    </message>
    <message>
        <source>The game on the table keeps its own rules. If you start a new one, it stays in Games.</source>
        <translation>Spillet på bordet beholder reglene sine. Starter du et nytt, ligger det gamle i Mine spill.</translation>
    </message>
    <message>
        <source>New game with these rules</source>
        <translation>Nytt spill med disse reglene</translation>
    </message>
</context>
<context>
    <name>Preparing</name>
    <message>
        <source>Working out perfect play for these rules. This happens only once.</source>
        <translation>Regner ut perfekt spill for disse reglene. Det skjer bare én gang.</translation>
    </message>
</context>
<context>
    <name>PrintPage</name>
    <message>
        <source>Print</source>
        <translation>Skriv ut</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Kolonner</translation>
    </message>
    <message>
        <source>With the players’ names</source>
        <translation>Med spillernes navn</translation>
    </message>
    <message>
        <source>Column %1</source>
        <translation>Kolonne %1</translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation>Lagre som PDF</translation>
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
        <translation>US Letter</translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation>Lagre som PDF…</translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Game over</source>
        <translation>Spillet er slutt</translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation>Runde {round} av {rounds}</translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation>{name} spiller</translation>
    </message>
    <message>
        <source>{name}, enter your dice</source>
        <translation>{name}, legg inn terningene</translation>
    </message>
    <message>
        <source>{name}, roll the dice</source>
        <translation>{name}, kast terningene</translation>
    </message>
    <message>
        <source>{name}, choose a box</source>
        <translation>{name}, velg et felt</translation>
    </message>
    <message numerus="yes">
        <source>{name}, %n saved rolls left</source>
        <translation>
            <numerusform>{name}, %n spart kast igjen</numerusform>
            <numerusform>{name}, %n sparte kast igjen</numerusform>
        </translation>
    </message>
    <message>
        <source>{name}, one roll left</source>
        <translation>{name}, ett kast igjen</translation>
    </message>
    <message>
        <source>{name}, two rolls left</source>
        <translation>{name}, to kast igjen</translation>
    </message>
    <message numerus="yes">
        <source>{name}, %n rolls left</source>
        <translation>
            <numerusform>{name}, %n kast igjen</numerusform>
            <numerusform>{name}, %n kast igjen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>{rolls} + %n saved</source>
        <translation>
            <numerusform>{rolls} + %n spart</numerusform>
            <numerusform>{rolls} + %n sparte</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} scored {points}</source>
        <translation>{name} fikk {points}</translation>
    </message>
    <message>
        <source>{name} wins with {points}</source>
        <translation>{name} vinner med {points}</translation>
    </message>
    <message>
        <source>{name} share the win with {points}</source>
        <translation>{name} deler seieren med {points}</translation>
    </message>
    <message>
        <source>{name}, move {dice} from {box}</source>
        <translation>{name}, flytt {dice} fra {box}</translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}.</source>
        <translation>{name} fikk {points} på {box}.</translation>
    </message>
    <message>
        <source>{name} gave up {box}.</source>
        <translation>{name} strøk {box}.</translation>
    </message>
    <message>
        <source>Choose another box for these dice.</source>
        <translation>Velg et annet felt for disse terningene.</translation>
    </message>
    <message>
        <source>Type or click the dice, or click any box to write, correct or erase its score.</source>
        <translation>Tast inn eller klikk terningene, eller klikk på et felt for å skrive, rette eller slette.</translation>
    </message>
    <message>
        <source>More dice have been seen since, so this counts as assisted.</source>
        <translation>Flere terninger er sett siden, så dette teller som hjelp.</translation>
    </message>
    <message>
        <source>Give up {box} for zero? Click it or press Enter once more.</source>
        <translation>Stryke {box}? Klikk på feltet eller trykk Enter en gang til.</translation>
    </message>
    <message>
        <source>Click or press Space to skip ahead.</source>
        <translation>Klikk eller trykk mellomrom for å spole fram.</translation>
    </message>
    <message>
        <source>Enter scores {typed} in the marked box.</source>
        <translation>Enter skriver {typed} i det markerte feltet.</translation>
    </message>
    <message>
        <source>Type the rest of the dice, or choose a box to score {typed} there.</source>
        <translation>Tast inn resten av terningene, eller velg et felt for å skrive {typed} der.</translation>
    </message>
    <message>
        <source>Choose a box to score {typed} there.</source>
        <translation>Velg et felt for å skrive {typed} der.</translation>
    </message>
    <message>
        <source>In the wrong box? Click any score to move it.</source>
        <translation>Feil felt? Klikk på et resultat for å flytte det.</translation>
    </message>
    <message>
        <source>Every open box shows what these dice would score.</source>
        <translation>Hvert ledige felt viser hva terningene ville gitt.</translation>
    </message>
    <message>
        <source>Every die is held. Release one to roll again.</source>
        <translation>Alle terningene er spart. Slipp én for å kaste igjen.</translation>
    </message>
    <message>
        <source>These dice are as good as they get. Choose their box.</source>
        <translation>Bedre blir de ikke. Velg et felt.</translation>
    </message>
    <message>
        <source>This turn’s rolls are used. Choose a box, or spend a saved roll.</source>
        <translation>Turens kast er brukt. Velg et felt, eller bruk et spart kast.</translation>
    </message>
    <message>
        <source>Hold the dice you like and roll again, or choose a box.</source>
        <translation>Spar terningene du vil ha og kast igjen, eller velg et felt.</translation>
    </message>
    <message>
        <source>The game is over. R starts the next one.</source>
        <translation>Spillet er slutt. R starter det neste.</translation>
    </message>
    <message>
        <source>{name} is playing. Space skips ahead.</source>
        <translation>{name} spiller. Mellomrom spoler fram.</translation>
    </message>
    <message>
        <source>This game was finished earlier, and stays finished.</source>
        <translation>Dette spillet ble avsluttet tidligere og forblir avsluttet.</translation>
    </message>
    <message>
        <source>This game is played with real dice. Type what you rolled.</source>
        <translation>Dette spillet spilles med ekte terninger. Tast inn det du kastet.</translation>
    </message>
    <message>
        <source>No rolls are left. Choose a box.</source>
        <translation>Ingen kast igjen. Velg et felt.</translation>
    </message>
    <message>
        <source>Forced order: this turn is for {box}.</source>
        <translation>Tvungen yatzy: Denne turen gjelder {box}.</translation>
    </message>
    <message>
        <source>House rule: a zero may go in a lower box only when no other box is legal.</source>
        <translation>Husregel: Et nedre felt kan bare strykes når ingen andre felt er tillatt.</translation>
    </message>
    <message>
        <source>Joker: these dice must go in {upper} while it is open.</source>
        <translation>Joker: Disse terningene må føres på {upper} så lenge feltet er ledig.</translation>
    </message>
    <message>
        <source>Joker: {upper} is filled, so these dice go in a lower box, at its full value.</source>
        <translation>Joker: {upper} er fylt ut, så terningene føres i et nedre felt, til full verdi.</translation>
    </message>
    <message>
        <source>Joker: {upper} and every lower box are filled, so an upper box takes a zero.</source>
        <translation>Joker: {upper} og alle nedre felt er fylt ut, så et øvre felt må strykes.</translation>
    </message>
    <message>
        <source>Joker: the lower boxes pay their full value.</source>
        <translation>Joker: De nedre feltene gir full verdi.</translation>
    </message>
    <message>
        <source>Joker: any open box pays the most that it can.</source>
        <translation>Joker: Hvert ledige felt gir sin høyeste poengsum.</translation>
    </message>
    <message>
        <source>An extra bonus of {points} comes on top.</source>
        <translation>I tillegg kommer en ekstrabonus på {points}.</translation>
    </message>
</context>
<context>
    <name>PuzzlePane</name>
    <message>
        <source>Kind of mistake</source>
        <translation>Type feil</translation>
    </message>
    <message>
        <source>Whose mistakes</source>
        <translation>Hvem sine feil</translation>
    </message>
    <message>
        <source>Hold these and roll</source>
        <translation>Spar disse og kast</translation>
    </message>
    <message>
        <source>Roll all the dice</source>
        <translation>Kast alle på nytt</translation>
    </message>
    <message>
        <source>Show me (H)</source>
        <translation>Vis meg (H)</translation>
    </message>
    <message>
        <source>Next (N)</source>
        <translation>Neste (N)</translation>
    </message>
    <message>
        <source>Skip (N)</source>
        <translation>Hopp over (N)</translation>
    </message>
    <message>
        <source>Every puzzle is solved</source>
        <translation>Alle oppgavene er løst</translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation>Ser gjennom spillene dine…</translation>
    </message>
    <message>
        <source>No mistakes of this kind</source>
        <translation>Ingen feil av denne typen</translation>
    </message>
    <message>
        <source>No puzzles yet</source>
        <translation>Ingen oppgaver ennå</translation>
    </message>
    <message>
        <source>Finish a game with the program’s dice, and its hardest choices come back here as puzzles.</source>
        <translation>Fullfør et spill med programmets terninger, så kommer de vanskeligste valgene tilbake her som oppgaver.</translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation>Tilbake til bordet</translation>
    </message>
    <message>
        <source>Solve them again</source>
        <translation>Løs dem på nytt</translation>
    </message>
</context>
<context>
    <name>Question</name>
    <message>
        <source>Confirm</source>
        <translation>Bekreft</translation>
    </message>
</context>
<context>
    <name>Race</name>
    <message>
        <source>The reply is copied. Send it to {name}.</source>
        <translation>Svaret er kopiert. Send det til {name}.</translation>
    </message>
    <message>
        <source>Races won: {score}</source>
        <translation>Vunne dueller: {score}</translation>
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
        <translation>Sparte {dice}.</translation>
    </message>
    <message>
        <source>Rolled {dice}.</source>
        <translation>Kastet {dice}.</translation>
    </message>
    <message>
        <source>Challenge {code}…</source>
        <translation>Utfordring {code}…</translation>
    </message>
    <message>
        <source>A tie, with {points} each</source>
        <translation>Uavgjort, {points} hver</translation>
    </message>
    <message>
        <source>Nobody wins: only a first try without help can</source>
        <translation>Ingen vinner: bare et første forsøk uten hjelp kan vinne</translation>
    </message>
    <message numerus="yes">
        <source>%n ties</source>
        <translation>
            <numerusform>%n uavgjort</numerusform>
            <numerusform>%n uavgjorte</numerusform>
        </translation>
    </message>
    <message>
        <source>Can you beat {name}’s {points}? Paste this message into Yatzy Desktop and race.</source>
        <translation>{name} fikk {points}. Kan du slå det? Lim inn meldingen i Yatzy Desktop, og ta duellen.</translation>
    </message>
    <message>
        <source>Paste this message into Yatzy Desktop to compare our games.</source>
        <translation>Lim inn meldingen i Yatzy Desktop for å sammenligne spillene våre.</translation>
    </message>
    <message>
        <source>friend</source>
        <translation>venn</translation>
    </message>
    <message>
        <source>Your friend’s game is deleted.</source>
        <translation>Vennens spill er slettet.</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>Angre</translation>
    </message>
    <message>
        <source>Only a finished game can be raced.</source>
        <translation>Bare et ferdig spill kan bli en duell.</translation>
    </message>
    <message>
        <source>Play the same dice as your friends</source>
        <translation>Spill med de samme terningene som vennene dine</translation>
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
        <translation>Du har allerede spilt med disse terningene.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Ta duellen</translation>
    </message>
    <message>
        <source>You get the same dice. Your friend’s card fills in beside yours, turn by turn.</source>
        <translation>Du får de samme terningene. Vennens blokk fylles ut ved siden av din, runde for runde.</translation>
    </message>
    <message>
        <source>This is your own message</source>
        <translation>Dette er din egen melding</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Gjennomgang</translation>
    </message>
    <message>
        <source>Send it to a friend, and paste the reply here.</source>
        <translation>Send den til en venn, og lim inn svaret her.</translation>
    </message>
    <message>
        <source>The game on the table is kept in Games.</source>
        <translation>Spillet på bordet blir liggende under Spill.</translation>
    </message>
    <message>
        <source>The card is now among your own cards.</source>
        <translation>Blokken ligger nå blant dine egne.</translation>
    </message>
    <message>
        <source>To beat: {total}</source>
        <translation>Å slå: {total}</translation>
    </message>
    <message>
        <source>A race against {name}</source>
        <translation>Duell mot {name}</translation>
    </message>
    <message>
        <source>You are {points} ahead of {name}</source>
        <translation>Du ligger {points} foran {name}</translation>
    </message>
    <message>
        <source>You are {points} behind {name}</source>
        <translation>Du ligger {points} bak {name}</translation>
    </message>
    <message>
        <source>You are level with {name}</source>
        <translation>Du ligger likt med {name}</translation>
    </message>
    <message>
        <source>You had seen these dice in your friend’s turn, so the game is marked as assisted.</source>
        <translation>Du hadde sett disse terningene i vennens runde, så spillet merkes «med hjelp».</translation>
    </message>
    <message>
        <source>This text has more than {limit} codes. Paste it in smaller parts.</source>
        <translation>Teksten har mer enn {limit} koder. Lim den inn i mindre deler.</translation>
    </message>
    <message>
        <source>More than one friend goes by “{name}”. Who sent this game?</source>
        <translation>Flere venner kaller seg «{name}». Hvem sendte dette spillet?</translation>
    </message>
    <message>
        <source>You already have a game from “{name}” with these dice. Who sent this one?</source>
        <translation>Du har allerede et spill fra «{name}» med disse terningene. Hvem sendte dette?</translation>
    </message>
    <message>
        <source>Type a name that tells the two apart, such as one with an initial.</source>
        <translation>Skriv et navn som skiller dem, for eksempel med en forbokstav.</translation>
    </message>
</context>
<context>
    <name>RaceLine</name>
    <message>
        <source>Each of your friend’s turns shows once you have played it.</source>
        <translation>Vennens runde vises når du selv har spilt den.</translation>
    </message>
    <message>
        <source>Turns</source>
        <translation>Runder</translation>
    </message>
    <message>
        <source>The same dice, turn by turn</source>
        <translation>De samme terningene, runde for runde</translation>
    </message>
</context>
<context>
    <name>RacesTab</name>
    <message>
        <source>No races yet</source>
        <translation>Ingen dueller ennå</translation>
    </message>
    <message>
        <source>Finish a game, choose Share and send the message. Paste your friend’s reply anywhere in this window, and your running score is kept here.</source>
        <translation>Spill ferdig et spill, velg Del og send meldingen. Lim inn vennens svar hvor som helst i vinduet, så føres stillingen her.</translation>
    </message>
    <message>
        <source>Race</source>
        <translation>Ta duellen</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>Sammenlign</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <translation>Kopier svaret</translation>
    </message>
    <message>
        <source>Show more</source>
        <translation>Vis flere</translation>
    </message>
    <message>
        <source>Open a friend’s file…</source>
        <translation>Åpne filen fra en venn…</translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation>Åpne en spillfil</translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation>Yatzyspill (*.yatzy)</translation>
    </message>
</context>
<context>
    <name>RecentTurns</name>
    <message>
        <source>The last turns</source>
        <translation>De siste turene</translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Left and Right step through the rolls, Up and Down through the mistakes.</source>
        <translation>Pil venstre og høyre går gjennom kastene, pil opp og ned gjennom feilene.</translation>
    </message>
    <message>
        <source>Back to the summary</source>
        <translation>Tilbake til oversikten</translation>
    </message>
    <message>
        <source>Ask the coach (H)</source>
        <translation>Spør treneren (H)</translation>
    </message>
    <message>
        <source>Whose rolls</source>
        <translation>Hvem sine kast</translation>
    </message>
    <message>
        <source>First roll (Home)</source>
        <translation>Første kast (Home)</translation>
    </message>
    <message>
        <source>Previous roll (Left)</source>
        <translation>Forrige kast (pil venstre)</translation>
    </message>
    <message>
        <source>Next roll (Right)</source>
        <translation>Neste kast (pil høyre)</translation>
    </message>
    <message>
        <source>End of the game (End)</source>
        <translation>Slutten av spillet (End)</translation>
    </message>
    <message>
        <source>Previous mistake (Up)</source>
        <translation>Forrige feil (pil opp)</translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation>Neste feil</translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>assisted</source>
        <translation>med hjelp</translation>
    </message>
    <message>
        <source>Play against the computer ({level})</source>
        <translation>Spill mot datamaskinen ({level})</translation>
    </message>
    <message>
        <source>A rematch can start when this game is over.</source>
        <translation>Revansjen kan begynne når spillet er slutt.</translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}</source>
        <translation>{place}. plass: {name}, {points}</translation>
    </message>
    <message numerus="yes">
        <source>%n wins and {points} in the match</source>
        <translation>
            <numerusform>%n seier og {points} i kampen</numerusform>
            <numerusform>%n seire og {points} i kampen</numerusform>
        </translation>
    </message>
    <message>
        <source>{points} in all</source>
        <translation>{points} til sammen</translation>
    </message>
    <message>
        <source>{name} share the match</source>
        <translation>{name} deler seieren i kampen</translation>
    </message>
    <message>
        <source>{name} wins the match on points</source>
        <translation>{name} vinner kampen på poeng</translation>
    </message>
    <message>
        <source>{name} wins the match</source>
        <translation>{name} vinner kampen</translation>
    </message>
    <message>
        <source>{name} leads the match on points</source>
        <translation>{name} leder kampen på poeng</translation>
    </message>
    <message>
        <source>Game {number} of {length}: {standing}.</source>
        <translation>Spill {number} av {length}: {standing}.</translation>
    </message>
    <message>
        <source>Game {number}: {standing}.</source>
        <translation>Spill {number}: {standing}.</translation>
    </message>
    <message>
        <source>No limit</source>
        <translation>Ingen grense</translation>
    </message>
    <message>
        <source>Start a new game to begin a match.</source>
        <translation>Start et nytt spill for å begynne en kamp.</translation>
    </message>
    <message>
        <source>This game is the last.</source>
        <translation>Dette spillet er det siste.</translation>
    </message>
    <message>
        <source>Play on</source>
        <translation>Spill videre</translation>
    </message>
</context>
<context>
    <name>ResultActions</name>
    <message>
        <source>Race a friend</source>
        <translation>Dueller med en venn</translation>
    </message>
    <message>
        <source>Whose game to send</source>
        <translation>Hvem sitt spill som sendes</translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>Kopier meldingen</translation>
    </message>
    <message>
        <source>Copy a code for the dice only</source>
        <translation>Kopier bare terningkoden</translation>
    </message>
    <message>
        <source>Show your friends</source>
        <translation>Vis det til venner</translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation>Kopier bildet</translation>
    </message>
    <message>
        <source>Save the picture…</source>
        <translation>Lagre bildet…</translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation>Kopier som tekst</translation>
    </message>
    <message>
        <source>Save the game file…</source>
        <translation>Lagre spillfilen…</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Skriv ut…</translation>
    </message>
    <message>
        <source>Save the picture</source>
        <translation>Lagre bildet</translation>
    </message>
    <message>
        <source>PNG pictures (*.png)</source>
        <translation>PNG-bilder (*.png)</translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Wins</source>
        <translation>Seire</translation>
    </message>
    <message>
        <source>In all</source>
        <translation>Totalt</translation>
    </message>
    <message>
        <source>Copy the reply</source>
        <translation>Kopier svaret</translation>
    </message>
    <message>
        <source>Copy the message</source>
        <translation>Kopier meldingen</translation>
    </message>
    <message>
        <source>Play again</source>
        <translation>Spill igjen</translation>
    </message>
    <message>
        <source>Rematch</source>
        <translation>Revansj</translation>
    </message>
    <message>
        <source>New match</source>
        <translation>Ny kamp</translation>
    </message>
    <message>
        <source>Next game</source>
        <translation>Neste spill</translation>
    </message>
    <message>
        <source>End the match</source>
        <translation>Avslutt kampen</translation>
    </message>
    <message>
        <source>Share the match</source>
        <translation>Del kampen</translation>
    </message>
    <message>
        <source>Try the daily challenge</source>
        <translation>Prøv dagens utfordring</translation>
    </message>
    <message>
        <source>Review</source>
        <translation>Gjennomgang</translation>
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
        <translation>Kamp…</translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Expected final total</source>
        <translation>Forventet sluttsum</translation>
    </message>
    <message>
        <source>played</source>
        <translation>spilt</translation>
    </message>
    <message>
        <source>The only choice</source>
        <translation>Det eneste valget</translation>
    </message>
    <message>
        <source>As good as the best choice</source>
        <translation>Like bra som det beste valget</translation>
    </message>
    <message>
        <source>Right for the goal, at a cost of {points}</source>
        <translation>Riktig for målet, men det koster {points}</translation>
    </message>
    <message>
        <source>Another choice was worth {points} more</source>
        <translation>Et annet valg var verdt {points} mer</translation>
    </message>
    <message>
        <source>Another choice gave {chance} more chance of winning</source>
        <translation>Et annet valg ga {chance} høyere vinnersjanse</translation>
    </message>
    <message>
        <source>Another choice gave {chance} more chance of the goal</source>
        <translation>Et annet valg ga {chance} høyere sjanse til å nå målet</translation>
    </message>
    <message>
        <source>The best choice</source>
        <translation>Det beste valget</translation>
    </message>
    <message>
        <source>Expected total, round by round</source>
        <translation>Forventet sluttsum, runde for runde</translation>
    </message>
    <message>
        <source>Chance of winning, turn by turn</source>
        <translation>Vinnersjanse, tur for tur</translation>
    </message>
    <message>
        <source>Chance of {total}, turn by turn</source>
        <translation>Sjanse for {total}, tur for tur</translation>
    </message>
    <message>
        <source>Round {round} swung it most: {played}. The chance for {name} went from {before} to {after}.</source>
        <translation>Runde {round} ga størst utslag: {played}. Sjansen til {name} gikk fra {before} til {after}.</translation>
    </message>
    <message>
        <source>{name} left the game</source>
        <translation>{name} forlot spillet</translation>
    </message>
    <message>
        <source>{name} came back</source>
        <translation>{name} kom tilbake</translation>
    </message>
    <message>
        <source>{name} joined the game</source>
        <translation>{name} ble med i spillet</translation>
    </message>
    <message>
        <source>{name} against {other}</source>
        <translation>{name} mot {other}</translation>
    </message>
    <message>
        <source>By each player’s goal</source>
        <translation>Etter hver spillers mål</translation>
    </message>
    <message>
        <source>By the chance of winning</source>
        <translation>Etter vinnersjanse</translation>
    </message>
    <message>
        <source>By the chance of {total}</source>
        <translation>Etter sjanse for {total}</translation>
    </message>
    <message>
        <source>This game is no longer in Games.</source>
        <translation>Dette spillet ligger ikke lenger i Mine spill.</translation>
    </message>
    <message>
        <source>A score pad keeps the scores but not the rolls, so there is nothing to review.</source>
        <translation>Et poengark tar vare på poengene, men ikke kastene, så det er ingenting å gå gjennom.</translation>
    </message>
    <message>
        <source>This game is not over yet. Play it to the end, and its review will be here.</source>
        <translation>Dette spillet er ikke slutt ennå. Spill det ferdig, så kommer gjennomgangen her.</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>Alle</translation>
    </message>
    <message>
        <source>A lucky roll: it raised the expected total by {change}, to {total}.</source>
        <translation>Et heldig kast: Forventet sluttsum steg med {change}, til {total}.</translation>
    </message>
    <message>
        <source>An unlucky roll: it lowered the expected total by {change}, to {total}.</source>
        <translation>Et uheldig kast: Forventet sluttsum sank med {change}, til {total}.</translation>
    </message>
    <message>
        <source>An average roll: the expected total stayed at {total}.</source>
        <translation>Et middels kast: Forventet sluttsum ble stående på {total}.</translation>
    </message>
    <message>
        <source>The dice were kinder than usual.</source>
        <translation>Terningene var snillere enn vanlig.</translation>
    </message>
    <message>
        <source>The dice were meaner than usual.</source>
        <translation>Terningene var vrangere enn vanlig.</translation>
    </message>
    <message>
        <source>Good and bad rolls evened out.</source>
        <translation>Gode og dårlige kast jevnet seg ut.</translation>
    </message>
    <message>
        <source>Includes {points} risked on purpose.</source>
        <translation>Av dem ble {points} satset med vilje.</translation>
    </message>
    <message>
        <source>Every choice was the best one.</source>
        <translation>Alle valgene var de beste.</translation>
    </message>
    <message>
        <source>What better choices would have added.</source>
        <translation>Så mye mer ville bedre valg gitt.</translation>
    </message>
    <message>
        <source>{name}: expected {start}, luck {luck}, given away {given}, total {total}. Accuracy {accuracy}.</source>
        <translation>{name}: forventet {start}, flaks {luck}, gitt bort {given}, totalt {total}. Presisjon {accuracy}.</translation>
    </message>
    <message>
        <source>{name} left the game: luck {luck}, given away {given}. Accuracy {accuracy}.</source>
        <translation>{name} forlot spillet: flaks {luck}, gitt bort {given}. Presisjon {accuracy}.</translation>
    </message>
    <message>
        <source>What a perfect player gets on average.</source>
        <translation>Det en perfekt spiller får i snitt.</translation>
    </message>
    <message>
        <source>About what a perfect player gets. On this card the figures are estimates.</source>
        <translation>Omtrent det en perfekt spiller får. Med disse reglene er tallene anslag.</translation>
    </message>
    <message>
        <source>Final total</source>
        <translation>Sluttsum</translation>
    </message>
    <message>
        <source>Left before the end</source>
        <translation>Gikk før slutten</translation>
    </message>
    <message>
        <source>{right} of {all} choices were the best.</source>
        <translation>{right} av {all} valg var de beste.</translation>
    </message>
    <message>
        <source>Round {round}, roll {roll}</source>
        <translation>Runde {round}, kast {roll}</translation>
    </message>
    <message>
        <source>Round {round}, roll {roll}, by the computer</source>
        <translation>Runde {round}, kast {roll}, av datamaskinen</translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}</source>
        <translation>{name} fikk {points} på {box}</translation>
    </message>
    <message>
        <source>{name} gave up {box}</source>
        <translation>{name} strøk {box}</translation>
    </message>
    <message>
        <source>{name} held {dice}</source>
        <translation>{name} sparte {dice}</translation>
    </message>
    <message>
        <source>{name} rolled all the dice again</source>
        <translation>{name} kastet alle på nytt</translation>
    </message>
    <message>
        <source>Played alike, but it was worth more on {name}’s card.</source>
        <translation>Spilt likt, men det var mer verdt for {name}.</translation>
    </message>
    <message>
        <source>Both chose well for their own cards.</source>
        <translation>Begge valgte riktig ut fra sin egen blokk.</translation>
    </message>
    <message>
        <source>Both chose well for what they needed.</source>
        <translation>Begge valgte riktig ut fra det de trengte.</translation>
    </message>
    <message>
        <source>Neither choice was better than the other.</source>
        <translation>Ingen av valgene var bedre enn det andre.</translation>
    </message>
    <message>
        <source>{name} chose better there, but the turn still went to {other}.</source>
        <translation>{name} valgte best der, men runden gikk likevel til {other}.</translation>
    </message>
    <message>
        <source>{name} chose better there.</source>
        <translation>{name} valgte best der.</translation>
    </message>
    <message>
        <source>Roll {roll}: {one}, and {other}.</source>
        <translation>Kast {roll}: {one}, og {other}.</translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation>Gjennomgang</translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation>Går gjennom spillet…</translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation>Ingenting å gå gjennom</translation>
    </message>
    <message>
        <source>Choose another game</source>
        <translation>Velg et annet spill</translation>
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
        <translation>Spol fram</translation>
    </message>
    <message>
        <source>Roll Dice</source>
        <translation>Kast</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Spend a saved roll</source>
        <translation>Bruk et spart kast</translation>
    </message>
    <message numerus="yes">
        <source>Roll Dice, %n rolls left</source>
        <translation>
            <numerusform>Kast terningene, %n kast igjen</numerusform>
            <numerusform>Kast terningene, %n kast igjen</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Spend a saved roll, %n left</source>
        <translation>
            <numerusform>Bruk et spart kast, %n igjen</numerusform>
            <numerusform>Bruk et spart kast, %n igjen</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>RollsLeft</name>
    <message>
        <source>One roll fewer left</source>
        <translation>Ett kast færre igjen</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation>
            <numerusform>%n kast igjen</numerusform>
            <numerusform>%n kast igjen</numerusform>
        </translation>
    </message>
    <message>
        <source>One roll more left</source>
        <translation>Ett kast mer igjen</translation>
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
        <translation>Sjanse-felt</translation>
    </message>
    <message>
        <source>A box for any dice. Without it, the game is one round shorter.</source>
        <translation>Et felt der alt passer. Uten det blir spillet én runde kortere.</translation>
    </message>
    <message>
        <source>Zeros go in the upper section</source>
        <translation>Stryk i øvre del</translation>
    </message>
    <message>
        <source>A lower box takes a zero only when no other box is legal.</source>
        <translation>Et nedre felt kan bare strykes når ingen andre felt er tillatt.</translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation>Tvungen yatzy</translation>
    </message>
    <message>
        <source>Boxes are filled from the top down, and the bonus starts at 42.</source>
        <translation>Feltene fylles ut ovenfra og ned, og du får bonus fra 42.</translation>
    </message>
    <message>
        <source>Only matching dice count</source>
        <translation>Bare like terninger teller</translation>
    </message>
    <message>
        <source>Three and four of a kind score three and four dice, not all five.</source>
        <translation>På Tre like og Fire like teller tre og fire terninger, ikke alle fem.</translation>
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
        <translation>Yatzy: 15 felt, med par og 50 i bonus.</translation>
    </message>
    <message>
        <source>Hasbro</source>
        <translation>Hasbro</translation>
    </message>
    <message>
        <source>Yahtzee: 13 boxes, with jokers, and a bonus of 35.</source>
        <translation>Yahtzee: 13 felt, med jokere og 35 i bonus.</translation>
    </message>
    <message>
        <source>Kniffel</source>
        <translation>Kniffel</translation>
    </message>
    <message>
        <source>The German pad: like Hasbro’s, but a further Kniffel pays 50 and the most in any box.</source>
        <translation>Den tyske blokken: som Hasbros, men en ny Kniffel gir 50 og høyeste verdi i et valgfritt felt.</translation>
    </message>
    <message>
        <source>Yacht</source>
        <translation>Yacht</translation>
    </message>
    <message>
        <source>The ancestor of them all: 12 boxes, straights of 30, and no bonus.</source>
        <translation>Forløperen til dem alle: 12 felt, straighter til 30 og ingen bonus.</translation>
    </message>
    <message>
        <source>Yacht Dice</source>
        <translation>Yacht Dice</translation>
    </message>
    <message>
        <source>As in video games: 12 boxes, straights of 15 and 30, and a bonus of 35.</source>
        <translation>Som i videospill: 12 felt, straighter til 15 og 30 og 35 i bonus.</translation>
    </message>
    <message>
        <source>Maxi Yatzy</source>
        <translation>Maxi Yatzy</translation>
    </message>
    <message>
        <source>Six dice and 20 boxes. Rolls that you do not use are saved for later.</source>
        <translation>Seks terninger og 20 felt. Kast du ikke bruker, spares til senere.</translation>
    </message>
    <message>
        <source>Maxi Yatzy, Finnish</source>
        <translation>Maxi Yatzy, finsk</translation>
    </message>
    <message>
        <source>Six dice and 20 boxes, with no saved rolls and a bonus of 50 at 75.</source>
        <translation>Seks terninger og 20 felt, uten sparte kast og med 50 i bonus fra 75.</translation>
    </message>
    <message>
        <source>a bonus of {points} at {sum}</source>
        <translation>{points} i bonus fra {sum}</translation>
    </message>
    <message numerus="yes">
        <source>%n boxes</source>
        <translation>
            <numerusform>%n felt</numerusform>
            <numerusform>%n felt</numerusform>
        </translation>
    </message>
    <message>
        <source>six dice</source>
        <translation>seks terninger</translation>
    </message>
    <message>
        <source>saved rolls</source>
        <translation>sparte kast</translation>
    </message>
    <message numerus="yes">
        <source>%n rolls a turn</source>
        <translation>
            <numerusform>%n kast per tur</numerusform>
            <numerusform>%n kast per tur</numerusform>
        </translation>
    </message>
    <message>
        <source>no bonus</source>
        <translation>ingen bonus</translation>
    </message>
    <message>
        <source>no Chance box</source>
        <translation>uten Sjanse</translation>
    </message>
    <message>
        <source>zeros in the upper section</source>
        <translation>stryk i øvre del</translation>
    </message>
    <message>
        <source>forced order</source>
        <translation>tvungen</translation>
    </message>
    <message>
        <source>matching dice only</source>
        <translation>bare like terninger</translation>
    </message>
    <message>
        <source>no extra bonus</source>
        <translation>uten ekstrabonus</translation>
    </message>
    <message>
        <source>free joker</source>
        <translation>fri joker</translation>
    </message>
    <message>
        <source>no joker</source>
        <translation>uten joker</translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Blokk og husregler</translation>
    </message>
    <message>
        <source>More cards, and your own…</source>
        <translation>Flere blokker, og dine egne…</translation>
    </message>
    <message>
        <source>Joker</source>
        <translation>Joker</translation>
    </message>
    <message>
        <source>This card has no house rules. To count another way, make a card of your own.</source>
        <translation>Denne blokken har ingen husregler. Lag din egen hvis du teller annerledes.</translation>
    </message>
    <message>
        <source>Edit this card…</source>
        <translation>Rediger blokken…</translation>
    </message>
    <message>
        <source>Make your own from this card…</source>
        <translation>Lag din egen av denne…</translation>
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
        <translation>Spør treneren</translation>
    </message>
    <message>
        <source>1 to 6 add a die, and F and a face hold one. The arrow keys choose a box, and Enter gives it a score.</source>
        <translation>1 til 6 legger til en terning, og F og en verdi sparer en. Piltastene velger et felt, og Enter gir det poeng.</translation>
    </message>
    <message>
        <source>Scorecard and house rules</source>
        <translation>Blokk og husregler</translation>
    </message>
    <message>
        <source>Choose a goal</source>
        <translation>Velg et mål</translation>
    </message>
    <message>
        <source>Add a rival</source>
        <translation>Legg til en motstander</translation>
    </message>
    <message>
        <source>Remove the last rival</source>
        <translation>Fjern den siste motstanderen</translation>
    </message>
    <message>
        <source>Random dice (Space)</source>
        <translation>Tilfeldige terninger (mellomrom)</translation>
    </message>
    <message>
        <source>Start from an empty card</source>
        <translation>Begynn med en tom blokk</translation>
    </message>
    <message>
        <source>Hold dice or mark a box to see what it costs.</source>
        <translation>Spar terninger eller merk et felt for å se hva det koster.</translation>
    </message>
    <message>
        <source>Mark a box to see what it costs.</source>
        <translation>Merk et felt for å se hva det koster.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of winning.</source>
        <translation>Treneren går for størst sjanse til å vinne.</translation>
    </message>
    <message>
        <source>The coach goes for the best chance of reaching %1.</source>
        <translation>Treneren går for størst sjanse til å nå %1.</translation>
    </message>
    <message>
        <source>Rules</source>
        <translation>Regler</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>{reason} Games played now are kept only if you save a copy.</source>
        <translation>{reason} Det du spiller nå, blir bare tatt vare på hvis du lagrer en kopi.</translation>
    </message>
    <message>
        <source>The game is not being saved. {reason} Play on: saving is retried.</source>
        <translation>Spillet blir ikke lagret. {reason} Bare spill videre: Programmet prøver igjen.</translation>
    </message>
    <message>
        <source>The preferences are not being saved. {reason}</source>
        <translation>Innstillingene blir ikke lagret. {reason}</translation>
    </message>
</context>
<context>
    <name>ScoreBook</name>
    <message numerus="yes">
        <source>%n games were imported from “{file}”.</source>
        <translation>
            <numerusform>%n spill ble importert fra «{file}».</numerusform>
            <numerusform>%n spill ble importert fra «{file}».</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Imported %n games.</source>
        <translation>
            <numerusform>%n spill ble importert.</numerusform>
            <numerusform>%n spill ble importert.</numerusform>
        </translation>
    </message>
    <message>
        <source>Undoing the import…</source>
        <translation>Angrer importen…</translation>
    </message>
    <message numerus="yes">
        <source>The import is undone: %n games were removed.</source>
        <translation>
            <numerusform>Importen er angret: %n spill ble fjernet.</numerusform>
            <numerusform>Importen er angret: %n spill ble fjernet.</numerusform>
        </translation>
    </message>
    <message>
        <source>totals only</source>
        <translation>bare sluttsummer</translation>
    </message>
    <message>
        <source>here already</source>
        <translation>finnes allerede</translation>
    </message>
    <message>
        <source>No date</source>
        <translation>Uten dato</translation>
    </message>
    <message>
        <source>Importing…</source>
        <translation>Importerer…</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>Rad {number}</translation>
    </message>
    <message>
        <source>A list of results</source>
        <translation>En resultatliste</translation>
    </message>
    <message>
        <source>Paper cards</source>
        <translation>Papirblokker</translation>
    </message>
    <message>
        <source>A row for each box</source>
        <translation>En rad per felt</translation>
    </message>
    <message>
        <source>Date</source>
        <translation>Dato</translation>
    </message>
    <message>
        <source>Game number</source>
        <translation>Spill nr.</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>A player</source>
        <translation>En spiller</translation>
    </message>
    <message>
        <source>Total</source>
        <translation>Totalt</translation>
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
        <translation>Blokk</translation>
    </message>
    <message>
        <source>Boxes</source>
        <translation>Felt</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Poeng</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>Resultater</translation>
    </message>
    <message>
        <source>Begins a game</source>
        <translation>Starter et spill</translation>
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
        <translation>Brukes ikke</translation>
    </message>
    <message>
        <source>Details</source>
        <translation>Detaljer</translation>
    </message>
    <message>
        <source>“{name}” is someone who has played here:</source>
        <translation>«{name}» er noen som har spilt her:</translation>
    </message>
    <message>
        <source>“{name}” is someone new:</source>
        <translation>«{name}» er en ny spiller:</translation>
    </message>
    <message>
        <source>Yes</source>
        <translation>Ja</translation>
    </message>
    <message>
        <source>No</source>
        <translation>Nei</translation>
    </message>
    <message>
        <source>Leave those games out</source>
        <translation>Utelat de spillene</translation>
    </message>
    <message>
        <source>Import them without a date</source>
        <translation>Importer dem uten dato</translation>
    </message>
    <message>
        <source>The total that is written</source>
        <translation>Sluttsummen som står skrevet</translation>
    </message>
    <message>
        <source>The sum of the boxes</source>
        <translation>Summen av feltene</translation>
    </message>
    <message>
        <source>An empty box is 0</source>
        <translation>Et tomt felt er 0</translation>
    </message>
    <message>
        <source>Those games were not finished</source>
        <translation>De spillene ble ikke fullført</translation>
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
            <numerusform>Fant %n nytt spill.</numerusform>
            <numerusform>Fant %n nye spill.</numerusform>
        </translation>
    </message>
    <message>
        <source>There is no new game to add.</source>
        <translation>Det er ingen nye spill å legge til.</translation>
    </message>
    <message numerus="yes">
        <source>%n games are here already.</source>
        <translation>
            <numerusform>%n spill finnes her allerede.</numerusform>
            <numerusform>%n spill finnes her allerede.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Something is left out in %n places.</source>
        <translation>
            <numerusform>Noe utelates %n sted.</numerusform>
            <numerusform>Noe utelates %n steder.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n questions need an answer first.</source>
        <translation>
            <numerusform>%n spørsmål må besvares først.</numerusform>
            <numerusform>%n spørsmål må besvares først.</numerusform>
        </translation>
    </message>
    <message>
        <source>Card: {names}.</source>
        <translation>Blokk: {names}.</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>A column for each player</source>
        <translation>En kolonne per spiller</translation>
    </message>
    <message>
        <source>A row for each player</source>
        <translation>En rad per spiller</translation>
    </message>
    <message>
        <source>Names down the side</source>
        <translation>Navnene nedover siden</translation>
    </message>
    <message>
        <source>The paper card, one or several to a sheet</source>
        <translation>Papirblokken, én eller flere per ark</translation>
    </message>
</context>
<context>
    <name>ScoreButtons</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation>
            <numerusform>%n poeng</numerusform>
            <numerusform>%n poeng</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>ScoreQuestion</name>
    <message>
        <source>What if I put the dice here?</source>
        <translation>Hva om jeg fører terningene her?</translation>
    </message>
    <message>
        <source>Clear the box</source>
        <translation>Tøm feltet</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
</context>
<context>
    <name>ScoreRow</name>
    <message>
        <source>Review</source>
        <translation>Gjennomgang</translation>
    </message>
</context>
<context>
    <name>Scorecard</name>
    <message>
        <source>Scorecard</source>
        <translation>Blokk</translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation>Rullefelt</translation>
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
        <translation>Flytt opp</translation>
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
        <translation>Navnet endres i alle spillerens spill.</translation>
    </message>
    <message>
        <source>%1 has played here before. If that is who is playing, this game becomes theirs, and no other game changes. If not, choose another name.</source>
        <translation>%1 har spilt her før. Er det samme person, overtar vedkommende dette spillet, og ingen andre spill endres. Velg ellers et annet navn.</translation>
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
        <translation>Lyspærer viser det beste trekket. Spillerens spill merkes «med hjelp».</translation>
    </message>
    <message>
        <source>Let the computer take over</source>
        <translation>La datamaskinen overta</translation>
    </message>
    <message>
        <source>The computer’s level</source>
        <translation>Datamaskinens nivå</translation>
    </message>
    <message>
        <source>Take the seat back</source>
        <translation>Ta plassen tilbake</translation>
    </message>
    <message>
        <source>Leave the game</source>
        <translation>Forlat spillet</translation>
    </message>
    <message>
        <source>Come back and catch up</source>
        <translation>Kom tilbake og ta igjen de andre</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
</context>
<context>
    <name>Seats</name>
    <message>
        <source>A player needs a name.</source>
        <translation>En spiller må ha et navn.</translation>
    </message>
    <message>
        <source>{name} is already at the table.</source>
        <translation>{name} sitter allerede ved bordet.</translation>
    </message>
    <message>
        <source>Players</source>
        <translation>Spillere</translation>
    </message>
    <message numerus="yes">
        <source>The table is full: %n players</source>
        <translation>
            <numerusform>Bordet er fullt: %n spiller</numerusform>
            <numerusform>Bordet er fullt: %n spillere</numerusform>
        </translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Legg til spiller</translation>
    </message>
    <message>
        <source>Roll for who starts</source>
        <translation>Kast om hvem som begynner</translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation>Legg til %1</translation>
    </message>
    <message>
        <source>We roll real dice</source>
        <translation>Vi kaster ekte terninger</translation>
    </message>
    <message>
        <source>The program is your score pad: it keeps the card and does the sums.</source>
        <translation>Programmet er poengarket ditt: Det fører blokken og regner sammen.</translation>
    </message>
</context>
<context>
    <name>SenderPage</name>
    <message>
        <source>Who is this?</source>
        <translation>Hvem er dette?</translation>
    </message>
    <message>
        <source>Only a friend’s first game with some dice counts in a race.</source>
        <translation>Bare en venns første spill med de samme terningene teller i en duell.</translation>
    </message>
    <message>
        <source>Someone else</source>
        <translation>Noen andre</translation>
    </message>
    <message>
        <source>What to call them</source>
        <translation>Navn</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>Legg til</translation>
    </message>
    <message>
        <source>Leave this game out</source>
        <translation>Hopp over dette spillet</translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>left the game</source>
        <translation>forlot spillet</translation>
    </message>
    <message>
        <source>replayed</source>
        <translation>omspill</translation>
    </message>
    <message>
        <source>A blank score sheet</source>
        <translation>Et tomt skjema</translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation>Bildet er kopiert.</translation>
    </message>
    <message>
        <source>The message is copied. Paste it in a chat with your friends.</source>
        <translation>Meldingen er kopiert. Lim den inn i en chat med vennene dine.</translation>
    </message>
    <message>
        <source>The text is copied.</source>
        <translation>Teksten er kopiert.</translation>
    </message>
    <message>
        <source>Print from your PDF viewer. If none opens, save as PDF instead.</source>
        <translation>Skriv ut fra PDF-leseren din. Hvis den ikke åpnes, kan du lagre som PDF i stedet.</translation>
    </message>
    <message>
        <source>No PDF viewer could be opened. The PDF is at “{path}”.</source>
        <translation>Kunne ikke åpne noen PDF-leser. PDF-filen ligger i «{path}».</translation>
    </message>
    <message>
        <source>Yatzy match</source>
        <translation>Yatzykamp</translation>
    </message>
    <message>
        <source>Yatzy score sheet, {card}</source>
        <translation>Yatzyskjema, {card}</translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation>Koden er kopiert.</translation>
    </message>
    <message>
        <source>A game with real dice has no code.</source>
        <translation>Et spill med ekte terninger har ingen kode.</translation>
    </message>
    <message>
        <source>The code comes when the game is over, since it gives away the dice.</source>
        <translation>Koden kommer når spillet er slutt, siden den røper terningene.</translation>
    </message>
    <message>
        <source>No code gives the dice of this game.</source>
        <translation>Ingen kode gir terningene i dette spillet.</translation>
    </message>
    <message>
        <source>The message holds every move. A friend who pastes it gets the same dice, and races the card.</source>
        <translation>Meldingen rommer hvert trekk. En venn som limer den inn, får de samme terningene og kappes med spillet.</translation>
    </message>
    <message>
        <source>To be known as someone other than “{name}”, first click that name at the table.</source>
        <translation>Vil du hete noe annet enn «{name}», klikker du først på navnet ved bordet.</translation>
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
        <translation>Spill med terningene {name} hadde:</translation>
    </message>
    <message>
        <source>Play the same dice:</source>
        <translation>Spill med de samme terningene:</translation>
    </message>
    <message>
        <source>Games 1 to {number}</source>
        <translation>Spill 1–{number}</translation>
    </message>
    <message>
        <source>Game {number}</source>
        <translation>Spill {number}</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Seire</translation>
    </message>
    <message numerus="yes">
        <source>%n wins</source>
        <translation>
            <numerusform>%n seier</numerusform>
            <numerusform>%n seire</numerusform>
        </translation>
    </message>
    <message>
        <source>{name} leads the match</source>
        <translation>{name} leder kampen</translation>
    </message>
    <message>
        <source>{name} share the lead</source>
        <translation>{name} deler ledelsen</translation>
    </message>
    <message numerus="yes">
        <source>Match of %n games</source>
        <translation>
            <numerusform>Kamp med %n spill</numerusform>
            <numerusform>Kamp med %n spill</numerusform>
        </translation>
    </message>
    <message>
        <source>That game is no longer in the library.</source>
        <translation>Det spillet er ikke i arkivet lenger.</translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>This game</source>
        <translation>Dette spillet</translation>
    </message>
    <message>
        <source>The match</source>
        <translation>Kampen</translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation>Yatzyskjemaer</translation>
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
        <translation>Flytt med piltastene. Enter sier hva kolonnen er, og Shift+Enter hva raden er.</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Utelatt</translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation>
            <numerusform>%n spill</numerusform>
            <numerusform>%n spill</numerusform>
        </translation>
    </message>
    <message>
        <source>Mean {mean}</source>
        <translation>Snitt {mean}</translation>
    </message>
    <message>
        <source>Perfect play {mean}</source>
        <translation>Perfekt spill {mean}</translation>
    </message>
    <message>
        <source>Perfect play about {mean}</source>
        <translation>Perfekt spill omtrent {mean}</translation>
    </message>
    <message>
        <source>{low}–{high} points: {games}</source>
        <translation>{low}–{high} poeng: {games}</translation>
    </message>
    <message>
        <source>The best total, {total}, is better than {share} of perfect games.</source>
        <translation>Det beste resultatet, {total}, slår {share} av alle perfekt spilte spill.</translation>
    </message>
    <message>
        <source>The best total, {total}, is better than about {share} of perfect games.</source>
        <translation>Det beste resultatet, {total}, slår omtrent {share} av alle perfekt spilte spill.</translation>
    </message>
    <message>
        <source>Mean accuracy {accuracy}. Per game: luck {luck}, given away {given}.</source>
        <translation>Presisjon i snitt {accuracy}. Per spill: flaks {luck}, gitt bort {given}.</translation>
    </message>
    <message>
        <source>Today</source>
        <translation>I dag</translation>
    </message>
    <message>
        <source>This month</source>
        <translation>Denne måneden</translation>
    </message>
    <message>
        <source>This year</source>
        <translation>I år</translation>
    </message>
    <message>
        <source>All time</source>
        <translation>Alle tider</translation>
    </message>
    <message>
        <source>{name}. Games: {games}. Wins: {wins}. Mean: {mean}. Best: {best}.</source>
        <translation>{name}. Spill: {games}. Seire: {wins}. Snitt: {mean}. Beste: {best}.</translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation>Skriv inn et navn først.</translation>
    </message>
    <message>
        <source>{card}, version {number}</source>
        <translation>{card}, versjon {number}</translation>
    </message>
    <message>
        <source>{name} (friend)</source>
        <translation>{name} (venn)</translation>
    </message>
    <message>
        <source>perfect play {figure}</source>
        <translation>perfekt spill {figure}</translation>
    </message>
    <message>
        <source>perfect play about {figure}</source>
        <translation>perfekt spill omtrent {figure}</translation>
    </message>
    <message numerus="yes">
        <source>%n played alone</source>
        <translation>
            <numerusform>%n spilt alene</numerusform>
            <numerusform>%n spilt alene</numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of {games}</source>
        <translation>{share} av {games}</translation>
    </message>
    <message numerus="yes">
        <source>in %n games</source>
        <translation>
            <numerusform>på %n spill</numerusform>
            <numerusform>på %n spill</numerusform>
        </translation>
    </message>
    <message>
        <source>lowest {total}</source>
        <translation>lavest {total}</translation>
    </message>
    <message>
        <source>Games</source>
        <translation>Spill</translation>
    </message>
    <message>
        <source>Wins</source>
        <translation>Seire</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Snitt</translation>
    </message>
    <message>
        <source>Best</source>
        <translation>Best</translation>
    </message>
    <message>
        <source>Bonus rate</source>
        <translation>Bonusandel</translation>
    </message>
    <message>
        <source>{box} rate</source>
        <translation>{box}-andel</translation>
    </message>
    <message>
        <source>{box}: {mean}, perfect play {perfect}</source>
        <translation>{box}: {mean}, perfekt spill {perfect}</translation>
    </message>
    <message>
        <source>Won {wins}, tied {ties}, lost {losses}. Mean margin {margin}.</source>
        <translation>Vunnet {wins}, uavgjort {ties}, tapt {losses}. Margin i snitt {margin}.</translation>
    </message>
    <message>
        <source>{name}, in races</source>
        <translation>{name}, i dueller</translation>
    </message>
    <message>
        <source>Shrinking, from {before} to {lately}</source>
        <translation>Synker, fra {before} til {lately}</translation>
    </message>
    <message>
        <source>Growing, from {before} to {lately}</source>
        <translation>Øker, fra {before} til {lately}</translation>
    </message>
    <message>
        <source>{points} points a game</source>
        <translation>{points} poeng per spill</translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation>Statistikk</translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation>Ingen fullførte spill ennå</translation>
    </message>
    <message>
        <source>Finish a game, and its scores appear here. You can also import an old score book or restore a backup, below.</source>
        <translation>Spill ferdig et spill, så vises poengene her. Nedenfor kan du også importere en gammel resultatbok eller gjenopprette en sikkerhetskopi.</translation>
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
            <numerusform>Analyserer %n spill…</numerusform>
            <numerusform>Analyserer %n spill…</numerusform>
        </translation>
    </message>
    <message>
        <source>Import a score book…</source>
        <translation>Importer resultatbok…</translation>
    </message>
    <message>
        <source>Export to CSV…</source>
        <translation>Eksporter til CSV…</translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation>Ta sikkerhetskopi…</translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation>Gjenopprett…</translation>
    </message>
</context>
<context>
    <name>Story</name>
    <message>
        <source>It ended level.</source>
        <translation>Det endte likt.</translation>
    </message>
    <message>
        <source>{name} was ahead after every round.</source>
        <translation>{name} ledet etter hver runde.</translation>
    </message>
    <message>
        <source>{name} took the lead in the very last round.</source>
        <translation>{name} tok ledelsen i aller siste runde.</translation>
    </message>
    <message>
        <source>{name} took the lead for good in round {round}.</source>
        <translation>{name} tok ledelsen for godt i runde {round}.</translation>
    </message>
    <message>
        <source>The lead changed hands {number} times.</source>
        <translation>Ledelsen skiftet {number} ganger.</translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Review</source>
        <translation>Gjennomgang</translation>
    </message>
    <message>
        <source>Rings mark mistakes. Click a line to see that roll on the table.</source>
        <translation>Ringene viser feil. Klikk på en linje for å se kastet på bordet.</translation>
    </message>
    <message>
        <source>Judge the choices by</source>
        <translation>Vurder valgene etter</translation>
    </message>
    <message>
        <source>By points</source>
        <translation>Etter poeng</translation>
    </message>
    <message>
        <source>Where there was most to gain</source>
        <translation>Der det var mest å hente</translation>
    </message>
    <message>
        <source>Not a single mistake</source>
        <translation>Ikke en eneste feil</translation>
    </message>
    <message>
        <source>Share</source>
        <translation>Del</translation>
    </message>
    <message>
        <source>Practice</source>
        <translation>Trening</translation>
    </message>
    <message>
        <source>Roll by roll</source>
        <translation>Kast for kast</translation>
    </message>
</context>
<context>
    <name>Table</name>
    <message>
        <source>Roll the dice first.</source>
        <translation>Kast terningene først.</translation>
    </message>
    <message>
        <source>The score stays where it is.</source>
        <translation>Resultatet blir stående.</translation>
    </message>
    <message>
        <source>Choose a box with Up and Down first.</source>
        <translation>Velg først et felt med pil opp og ned.</translation>
    </message>
    <message>
        <source>No box has been filled yet.</source>
        <translation>Ingen felt er fylt ut ennå.</translation>
    </message>
    <message>
        <source>A score cannot be erased. To move it, click it or press C.</source>
        <translation>Et resultat kan ikke slettes. Klikk på det eller trykk C for å flytte det.</translation>
    </message>
    <message>
        <source>Go to a score with the arrow keys first.</source>
        <translation>Gå først til et resultat med piltastene.</translation>
    </message>
    <message>
        <source>It is {name}’s turn.</source>
        <translation>Det er {name} sin tur.</translation>
    </message>
    <message>
        <source>A computer’s scores stay where they are.</source>
        <translation>Datamaskinens resultater blir stående.</translation>
    </message>
    <message>
        <source>No other box on this card may take those dice.</source>
        <translation>De terningene kan ikke stå i noe annet felt i den kolonnen.</translation>
    </message>
    <message>
        <source>The keys 1 to {last} hold the dice.</source>
        <translation>Tastene 1 til {last} sparer terningene.</translation>
    </message>
    <message>
        <source>No die shows {face}.</source>
        <translation>Ingen terning viser {face}.</translation>
    </message>
    <message>
        <source>Undone: {deed}</source>
        <translation>Angret: {deed}</translation>
    </message>
    <message>
        <source>A roll cannot be taken back. To move a score, click it or press C.</source>
        <translation>Et kast kan ikke angres. Klikk på et resultat eller trykk C for å flytte det.</translation>
    </message>
    <message>
        <source>A roll cannot be taken back.</source>
        <translation>Et kast kan ikke angres.</translation>
    </message>
    <message>
        <source>There is nothing to undo yet.</source>
        <translation>Det er ingenting å angre ennå.</translation>
    </message>
    <message>
        <source>Done again: {deed}</source>
        <translation>Gjort om: {deed}</translation>
    </message>
    <message>
        <source>There is nothing to redo.</source>
        <translation>Det er ingenting å gjøre om.</translation>
    </message>
    <message>
        <source>Choose another box for these dice, or cancel.</source>
        <translation>Velg et annet felt for disse terningene, eller avbryt.</translation>
    </message>
    <message>
        <source>Hold all the dice with which face? Press its number.</source>
        <translation>Hvilken verdi vil du spare alle av? Trykk på tallet.</translation>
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
        <translation>Mellomrom kaster, 1 til %1 sparer, pil opp og ned velger et felt, og Enter fyller det ut. Pil venstre og høyre går til en annen kolonne. F og en verdi sparer alle slike terninger. D leser opp terningene, S stillingen, K en kolonne og L de siste turene.</translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation>Legg til spiller</translation>
    </message>
</context>
<context>
    <name>TokenButton</name>
    <message>
        <source>Colour and token</source>
        <translation>Farge og brikke</translation>
    </message>
    <message>
        <source>Done</source>
        <translation>Ferdig</translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Main toolbar</source>
        <translation>Hovedverktøylinje</translation>
    </message>
    <message>
        <source>Menu</source>
        <translation>Meny</translation>
    </message>
</context>
<context>
    <name>TurnPairs</name>
    <message>
        <source>played alike</source>
        <translation>spilt likt</translation>
    </message>
</context>
<context>
    <name>TurnsDialog</name>
    <message>
        <source>Close</source>
        <translation>Lukk</translation>
    </message>
</context>
<context>
    <name>UnsavedQuestion</name>
    <message>
        <source>Close without saving?</source>
        <translation>Lukke uten å lagre?</translation>
    </message>
    <message numerus="yes">
        <source>%n games have moves that would be lost.</source>
        <translation>
            <numerusform>%n spill har trekk som ville gått tapt.</numerusform>
            <numerusform>%n spill har trekk som ville gått tapt.</numerusform>
        </translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Avbryt</translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation>Lukk likevel</translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation>Lagre en kopi…</translation>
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
        <translation>Navnet ditt</translation>
    </message>
    <message>
        <source>Play the computer</source>
        <translation>Spill mot maskinen</translation>
    </message>
    <message>
        <source>Play with friends</source>
        <translation>Spill med venner</translation>
    </message>
    <message>
        <source>Use real dice</source>
        <translation>Ekte terninger</translation>
    </message>
</context>
</TS>
