<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="fi_FI" sourcelanguage="en">
<context>
    <name></name>
    <message>
        <source>There is no scorecard called “{card}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The {card} card has no house rule “{rule}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The house rule “{rule}” cannot be {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The house rules “{first}” and “{second}” cannot be combined.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game has one to six players, not {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A name has 1 to 40 characters on one line, which “{name}” does not.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no computer level called “{level}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A seed is a whole number, not {seed}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice are five faces from 1 to 6, not {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held dice are positions from 0 to 4, not {held}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is over.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice have not been rolled yet this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no rolls left this turn.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All five dice are held, so there is nothing to roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A held die changed from {before} to {after}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This card has no box called “{box}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The box “{box}” is already filled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes are filled from the top down, and it is not the turn of “{box}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The joker rule does not let these five alike go in “{box}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A zero may go in “{box}” only when no other box is legal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No dice can score {points} in “{box}” now.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no score to take back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A score pad takes entries with dice or points, and has no rolls.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice and points can only be entered on a score pad.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no entry number {number} to correct.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move {number} is illegal. {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This strategy is for the rules “{solved}”, not for “{given}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No game under these rules leads to this card.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card is full, so there is nothing left to choose.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rolls left here can be {least} to {most}, not {given}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held dice are up to five faces from 1 to 6, not {faces}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no seat {seat} among {count} cards, counting from 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That is not one of the legal choices for these dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A score pad has no rolls, so there is nothing to review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no room left on the disk for “{path}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” cannot be written, because it or its folder is read-only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” cannot be written, because its folder does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” could not be written. The system reported {code}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file “{path}” does not exist.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” is a folder or a device, not a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You do not have permission to read “{path}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” could not be read. The system reported {code}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” is larger than 1 MB, which is too large for a game or for settings.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The contents of “{path}” are nested too deeply.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file “{path}” is empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” is cut short or is not valid JSON, at line {line}, column {column}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” gives two different values for “{key}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” is not a Yatzy game file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” lacks “{field}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In “{path}”, the value of “{field}” is of the wrong kind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A move is either a roll of five dice or a score in one box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice held after the last move are illegal. {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” has a newer format (version {version}). Update Yatzy Desktop to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” has a newer format: “{key}” is unknown here. Update Yatzy Desktop to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library “{path}” has a newer format (version {version}) and was left untouched. Games are not saved until you update Yatzy Desktop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings in “{path}” have a newer format (version {version}) and were left untouched. Preferences are not saved until you update Yatzy Desktop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The setting “{name}” cannot be {value}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The settings were damaged. What could be read was recovered, and the file is kept as “{path}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library of games was damaged. The damaged file is kept as “{path}”. Games recovered: {count}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” is damaged, and what could be read of it is in use. {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library “{path}” is damaged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The library “{path}” is being held by another program.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That player is no longer in the library.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is already a player called “{name}”. Merge the two if they are the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{first}” and “{second}” have played in the same game, so they cannot be merged.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{first}” and “{second}” cannot be merged: they are not both people or computers of one level.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{path}” is not a backup of a Yatzy library. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The backup “{path}” is damaged. Nothing was changed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no challenge code in this text. A code starts with “YATZY-”.</source>
        <extracomment>What each bit of a code&apos;s rules number stands for, from the lowest.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This code is mistyped or incomplete. Check all five groups of four characters.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This code needs a newer version of Yatzy Desktop.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed {seed} does not fit in a challenge code.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>About</name>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cache</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folder {folder} could not be opened.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AboutPage</name>
    <message>
        <source>About</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice game for one to six players. It never connects to a network.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Version %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folders in use</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Licences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Qt is © The Qt Company and others. You may replace it with your own build.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the licence texts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yahtzee is a trademark of Hasbro. The names Hasbro and Yahtzee are used only to describe a scorecard and its box. Yatzy Desktop is not affiliated with Hasbro, nor endorsed by it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>AccuracyChart</name>
    <message>
        <source>Accuracy over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trend</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Backup</name>
    <message>
        <source>Exporting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Backing up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>“{file}” holds %n games.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Checking the backup…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restoring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Saved %n games as “{file}”.</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Games restored: {added}. The old library is kept as “{path}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games restored: {added}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games added: {added}. Brought up to date: {continued}. Already here: {known}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BestTab</name>
    <message>
        <source>Best scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played here by a person, without help.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None yet. Finish a game here without help to set the first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outside the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These count in the statistics, but set no record.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Box</name>
    <message>
        <source>Yahtzee</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Twos</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fives</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sixes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One pair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pairs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of a kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four of a kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Small straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Large straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full house</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoxHelp</name>
    <message>
        <source>An upper sum of {threshold} or more earns {points} points. Par is {count} dice of each face: the small figure beside the sum shows how far ahead of it or behind it you are.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{points} points each time you score five alike, in any box, while your Yahtzee box holds 50.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sum of the dice that show {face}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two alike. Scores the two dice of the highest pair.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two pairs of different faces. Scores those four dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three alike. Scores those three dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four alike. Scores those four dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly 1-2-3-4-5. Scores {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exactly 2-3-4-5-6. Scores {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of one face and two of another. Scores all five dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any dice. Scores all five.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five alike. Scores {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any four in a row. Scores {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any five in a row. Scores {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of one face and two of another. Scores {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three alike. Scores all five dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four alike. Scores all five dice.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>BoxMeans</name>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working out perfect play…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Card</name>
    <message>
        <source>{player}, {row}: {content}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{row}, chance {chance}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>winner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>filled last, {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>filled, {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>open, would score {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>hidden until the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{points}, {count} ahead of par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{points}, {count} behind par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{points}, on par</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>won, {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n more points needed</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Bonus, {points} at {threshold}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sum</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Challenge</name>
    <message>
        <source>Send this code to your friends, and play it yourself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You play alone. Your first try counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You scored {points} today. New dice come tomorrow.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone gets the same dice today. Your first try counts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Longest streak: {longest} · Days played: {days}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n days in a row</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>No streak yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have begun this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have met these dice before, so a new try counts for no best score or streak.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Continue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Daily challenge</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChallengePage</name>
    <message>
        <source>Challenges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ChoreDialogs</name>
    <message>
        <source>Export to CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spreadsheet tables (*.csv)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up all games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy backups (*.yatzybackup)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore a backup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge adds the games that you lack. Replace leaves only the backup’s games, and keeps a backup of your present ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Coach</name>
    <message>
        <source>Hold {dice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll all five</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{choice}, expected total {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{choice}, chance of winning {value}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling all five gives a chance of {chance} of {count} or more dice for {goal}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling all five gives a chance of {chance} of making {goal}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hold goes for {goal}: the chance of {count} or more dice is {chance}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hold goes for {goal}: the chance of making it is {chance}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and the chance of {count} or more dice for {goal} is {chance}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and the chance of making {goal} is {chance}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This hold is sure of {points} in {box}, and rolling on for it gives {mean} on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolling on for Chance gives {mean} points on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From here the turn most often ends in {box}, {chance} of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring {points} in {box} wins the bonus of {bonus}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring {points} in {box} puts the bonus out of reach; its chance was {before}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring {points} in {box} takes the chance of the bonus from {before} to {after}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring {points} in {box} keeps the chance of the bonus at about {chance}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These five alike score {points} in {box} and earn an extra bonus of {bonus}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These dice may only go in {box}, for {points}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{box} is the cheapest box to give up: a zero in {other} would cost {margin} points more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{other} would score {other_points} now, but saving it and taking {points} in {box} gains {margin} points on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring {points} in {box} ends {margin} points higher on average than the next best box, {other}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This scores {points} in {box}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coach is turned off in Preferences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last round: no choice changes the chance of winning, so this goes by points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last round, so this goes by winning: the best choice has a chance of {chance}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait: that gives away {points} points. Do it again if you mean it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wait: that cuts your chance of winning from {best} to {meant}. Do it again if you mean it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CoachCorner</name>
    <message>
        <source>Ask the coach (H)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CoachPanel</name>
    <message>
        <source>Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected final total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the coach away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advice comes when you have dice on the table.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CodeDesk</name>
    <message>
        <source>Challenge code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone who plays a code gets the same dice, with no network needed. Paste a friend’s code, or make your own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New code…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Commands</name>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Guide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share and print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About Yatzy Desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Compare</name>
    <message>
        <source>The rolls in this file are not the ones that its code gives, so it does not count.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file is a score pad: its dice were real ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You have not finished a game with this file’s dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has other rules: {rules}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This file has other dice: it is from another challenge.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>first seat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>altered dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins by {points}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CompareTab</name>
    <message>
        <source>Who did more with the same dice?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a challenge, and ask your friend to save the game file from “Share and print” and send it to you.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a friend’s file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play its dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CompareTable</name>
    <message>
        <source>Compare results</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>CostlyChoice</name>
    <message>
        <source>Played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DailyCard</name>
    <message>
        <source>Daily challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Dice</name>
    <message>
        <source>Die {number}: rolling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die {number}: not rolled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die {number}: {face}, held</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Die {number}: {face}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Too early to say</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It takes at least {enough} dice to tell. Play a game and look again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice are behaving like fair dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair dice come out at least this uneven {chance} of the time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A little uneven, as fair dice sometimes are</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These dice have been very uneven</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair dice come out this uneven less than one time in a thousand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Face {face}: {count}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chi-square {figure} with 5 degrees of freedom, from {dice} dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair dice: {count} of each</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiceRow</name>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiceStrip</name>
    <message>
        <source>Dice: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>DiceTab</name>
    <message>
        <source>The faces rolled so far</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where a fair face lands 19 times in 20</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only dice rolled here count: not held dice, nor imported, replayed or score-pad games.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Die</name>
    <message>
        <source>Held</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExhibitRow</name>
    <message>
        <source>as the advice says</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ExpectedChart</name>
    <message>
        <source>Expected total, round by round</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FileBrowser</name>
    <message>
        <source>Parent folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Files and folders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>File name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Files</name>
    <message>
        <source>“{file}” could not be opened. {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only a file on this computer can be opened.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved as “{file}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Home</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Desktop</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Documents</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This folder cannot be read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{file}” already exists.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no file called “{file}” here.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FirstHint</name>
    <message>
        <source>Click here or press Space to roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the dice you want to keep.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a box on the card to score it.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>FolderRow</name>
    <message>
        <source>Open the folder: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GameRow</name>
    <message>
        <source>On the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Games</name>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unfinished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game of {names} was deleted.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Kept for %n more days</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GamesPage</name>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No games yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No unfinished games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No deleted games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game that you delete waits here for 30 days, in case you want it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every game is saved here by itself, from its first roll. Stop whenever you like and carry on later.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which games to list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a game file…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Guide</name>
    <message>
        <source>Rounds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Highest possible total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Average with perfect play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No such box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold or release a die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark a box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill the marked box (twice for a zero)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the mark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read out the dice (screen reader)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read out the standings (screen reader)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rematch, after a game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the last die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct an entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move between controls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open the menu</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pages and files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With real dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Anywhere</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rules of the game on the table: {rules}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How to play</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five dice, three rolls, one box. Take turns until the card is full.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The two cards</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The upper boxes are the same on both. This is what differs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the Hasbro card only: once the Yahtzee box is filled, with 50 or with zero, five alike can stand in for other dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strategy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Common advice, checked against perfect play with no house rules. The card is empty unless a position says otherwise.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They see the cards and the dice on the table, as you do. None sees the seed or the dice to come, and none gets better dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fair dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice know nothing of the score, or of what you need.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everything works without a mouse.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grabs the points in sight, and clings to matching dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plays sensibly, but thinks only one roll ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plans the whole turn, but gives later rounds too little thought.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always makes the move with the highest expected total.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watches the other cards, and plays safe when ahead and boldly when behind.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each face is computed from the seed, the seat, the round, the roll and the die’s place, with the hash HMAC-SHA-256. Seed {seed} always opens with these dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One seed for each game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A new game draws a secret random number, its seed. A challenge shares its seed, so that everyone meets the same dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The seed makes every die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every face is equally likely</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A byte of the hash has 256 values. Each face gets 42 of them, and the last 4 are skipped. Statistics counts the faces that you have rolled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No second tries</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A roll is saved before it is shown. Undo, a restart or a crash brings back the same dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>After {rounds} rounds every box is filled. The highest total wins, and a tie is shared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A turn begins with all five dice. Click the gold button or press Space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold and roll again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click the dice that you want to keep, and roll the rest, up to twice more. You may release a held die, or stop after any roll.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill one box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each box is used once. If the dice do not fit the box you choose, it gets a zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Win</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upper section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lower section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With Yahtzee and Fours already filled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No box left for it?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>If its upper box and every lower box are filled, a joker goes in another upper box, as zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three ways to play it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five alike earn nothing extra.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rules in this game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good advice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No rolls left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One roll left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two rolls left.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Already filled: {boxes}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of the bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go for the bonus early</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect play earns it in {bonus} of games. When the points are the same, the upper box is usually the better place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep Chance for a poor roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Early on, giving up Small straight is the cheaper way out. Chance comes to the rescue once the cheap boxes are gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go for a Yatzy only when it is close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last roll turns four alike into a Yatzy {yatzy_from_four} of the time, but three alike only {yatzy_from_three}. Do not break a good full house for that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Build two pairs and full houses from matching dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the game’s first roll, two pairs are worth holding only if they are fives and sixes. Otherwise the lower pair just gets in the way.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Do not chase a distant straight</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straights pay so little that even one die short is often too far. Perfect play gives up Small straight in {straight_missed} of games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three of each face is par for the bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>They add up to exactly {threshold}. A new game has a {bonus} chance of the bonus, and three fours leave it about there.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A weak Sixes box all but loses the bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two sixes make the bonus a long shot. With one, it is as good as gone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An early zero costs least in Ones</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Four of a kind is a close second. Giving up Yahtzee early costs more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use Chance on a high roll, not last of all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A high roll that fits nothing else belongs in Chance, even in the first round. Left until last, Chance averages {last_chance} points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the small straight rather than hope for the large</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the four in a row and roll the fifth die: you risk nothing. The large straight comes {two_ends} of the time with both ends open, and {one_end} with one.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>GuidePage</name>
    <message>
        <source>Scorecard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Histogram</name>
    <message>
        <source>Totals</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Joker</name>
    <message>
        <source>Forced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Official. Once the Yahtzee box is filled, five alike must go in their upper box, or else in a lower box at full value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Once the Yahtzee box is filled, five alike may go anywhere. Lower boxes pay full value if their upper box is filled too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Five alike score like any other dice.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Ledger</name>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Given away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Level</name>
    <message>
        <source>Beginner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Casual</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Strong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expert</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Champion</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Log</name>
    <message>
        <source>Something went wrong: {reason}. The details are in {log}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>MacMenu</name>
    <message>
        <source>File</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Minimise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Help</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Marks</name>
    <message>
        <source>Assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score pad</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replayed</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Narrator</name>
    <message>
        <source>The totals are hidden until the end.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice: {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Held: {dice}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{box}!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra bonus!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} earns {points}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NewGame</name>
    <message>
        <source>Person</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That name is taken, so this player will be “{name}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A computer that plays like a newcomer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A computer that plays like a regular at the family table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A computer that makes only small slips.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A computer that plays perfectly for points.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A computer that plays to win: safe when ahead, bold when behind.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>NewGamePage</name>
    <message>
        <source>New game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add a player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>We roll real dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The program is your score pad: it keeps the card and does the sums.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenges</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Me against the computer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Number</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{number}%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>d MMM yyyy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Offer</name>
    <message>
        <source>0?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Pad</name>
    <message>
        <source>Correct round {round} for {name}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What did {name} score?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PadKeys</name>
    <message>
        <source>Add a die showing %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the last die</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rolls left</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n rolls left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>PadQuestion</name>
    <message>
        <source>Box</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n points</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>The rules do not allow this box yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or five alike, with an extra bonus:</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Five %1s: %n points</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Earlier entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Later entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Page</name>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Player</name>
    <message>
        <source>Player {number}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayerDialog</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayerSum</name>
    <message>
        <source>Expected at the start</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What a perfect player gets on average.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Luck</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Points given away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Final total</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PlayersTab</name>
    <message>
        <source>Player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Totals</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy over time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The games are being analysed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy needs a game with its rolls. A score pad has none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean of each box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Head to head</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No games against anyone under these rules yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the player</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The new name shows in all of this player’s games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge two players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All the games of %1 go to the player that you choose. This cannot be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a player</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Practice</name>
    <message>
        <source>Here is the answer</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not quite</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This puzzle will come round again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solved!</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the game you chose “{choice}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n puzzles left</source>
        <extracomment>A smaller slip is too fine a point to make a fair puzzle.</extracomment>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n or more puzzles left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced order: fill the boxes from the top down.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The card is full. Click a box and clear it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or type five dice to get advice. Click any box to give it a score.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PracticePage</name>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Past mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ask the coach</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Preferences</name>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PreferencesPage</name>
    <message>
        <source>Preferences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coach and computer players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Advice marks you as assisted in that game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Off</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On request</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Always</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Speak up before a costly mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show each player’s chance of winning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An estimate, marked ≈ under each name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computer turns</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Instant</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look and language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>System</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>High contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Text size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1%</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Animation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reduce motion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tumbling dice and no confetti.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>At the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the dice sorted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide the totals until the end</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sound</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mute</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game on the table keeps its own rules. If you start a new one, it stays in Games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New game with these rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Preparing</name>
    <message>
        <source>Working out perfect play for these rules. This happens only once.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Prompt</name>
    <message>
        <source>Game over</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round} of {rounds}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} is playing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, enter your dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, roll the dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, choose a box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, one roll left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, two rolls left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} scored {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} wins with {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type or click the five faces, or click a box and pick its score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} share the win with {points}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} gave up {box}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give up {box} for zero? Click it or press Enter once more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click or press Space to skip ahead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every open box shows what these dice would score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All five are held. Release one to roll again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold the dice you like and roll again, or choose a box.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced order: this turn is for {box}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>House rule: a zero may go in a lower box only when no other box is legal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joker: these dice must go in {upper} while it is open.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joker: {upper} is filled, so these dice go in a lower box, at its full value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joker: {upper} and every lower box are filled, so an upper box takes a zero.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joker: the lower boxes pay their full value.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An extra bonus of {points} comes on top.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>PuzzlePane</name>
    <message>
        <source>Whose mistakes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hold these and roll</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll all five</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You gave away points here. Can you find the best choice?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show me (H)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next (N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip (N)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every puzzle is solved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking through your games…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No puzzles yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a game, and the choices that cost you points come back here as puzzles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solve them again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReplayScreen</name>
    <message>
        <source>Left and Right step through the rolls, Up and Down through the mistakes.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the summary</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose rolls</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First roll (Home)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous roll (Left)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next roll (Right)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>End of the game (End)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous mistake (Up)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next mistake</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Result</name>
    <message>
        <source>A new best score for {name}! The old one was {best}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Place {place}: {name}, {points}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultActions</name>
    <message>
        <source>Show your friends</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the picture</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy as text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the game file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Challenge code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the code</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare results</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy games (*.yatzy)</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ResultPanel</name>
    <message>
        <source>Rematch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Review</name>
    <message>
        <source>Coach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is no longer in Games.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A score pad keeps the scores but not the rolls, so there is nothing to review.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game is not over yet. Play it to the end, and its review will be here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} scored {points} in {box}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} gave up {box}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} held {dice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} rolled all five again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lucky roll: it raised the expected total by {change}, to {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An unlucky roll: it lowered the expected total by {change}, to {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An average roll: the expected total stayed at {total}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice were kinder than usual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The dice were meaner than usual.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Good and bad rolls evened out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Includes {points} risked on purpose, to win.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every choice was the best one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What better choices would have added.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}: expected {start}, luck {luck}, given away {given}, total {total}. Accuracy {accuracy}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round {round}, roll {roll}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The best choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A deliberate risk: {points} points staked</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A small slip: {points} points given away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A mistake: {points} points given away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A big mistake: {points} points given away</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>played</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Played: {choice}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The only choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As good as the best choice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This gives up points on average for a better chance of winning.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Better was “{choice}”. {reason}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance of winning</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected final total</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ReviewPage</name>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going through the game…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another game</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RollButton</name>
    <message>
        <source>Skip ahead</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Roll Dice, %n rolls left</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Rules</name>
    <message>
        <source>Yatzy: 15 boxes, with pairs, and a bonus of 50.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yahtzee: 13 boxes, with jokers, and a bonus of 35.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chance box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A box for any dice. Without it, the game is one round shorter.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zeros go in the upper section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A lower box takes a zero only when no other box is legal.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forced order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes are filled from the top down, and the bonus starts at 42.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only matching dice count</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three and four of a kind score three and four dice, not all five.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Extra bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>100 points for five alike while the Yahtzee box holds 50.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nordic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hasbro</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no Chance box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>zeros in the upper section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>forced order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>matching dice only</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no extra bonus</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>free joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no joker</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RulesEditor</name>
    <message>
        <source>Scorecard and house rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joker</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>RulesPicker</name>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SandboxPane</name>
    <message>
        <source>1 to 6 add a die, Up and Down choose a box, and Enter gives it a score.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scorecard and house rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Random dice (Space)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the card</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rules</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Saving</name>
    <message>
        <source>{reason} Games played now are kept only if you save a copy.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The game is not being saved. {reason} Play on: saving is retried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The preferences are not being saved. {reason}</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScoreQuestion</name>
    <message numerus="yes">
        <source>%n points</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Clear the box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScoreRow</name>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Scorecard</name>
    <message>
        <source>Scorecard</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>ScrollBar</name>
    <message>
        <source>Scroll bar</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SeatEditor</name>
    <message>
        <source>Name of player %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Player %1 is</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Share</name>
    <message>
        <source>A blank score sheet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The picture is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The text is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print from your PDF viewer. If none opens, save as PDF instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No PDF viewer could be opened. The PDF is at “{path}”.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy score sheet, {card}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code is copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A game with real dice has no code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The code comes when the game is over, since it gives away the dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No code gives the dice of this game.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A friend who pastes this code plays with the same dice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A friend who pastes this code plays alone, with the dice of {name}, who went first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Joker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the same dice:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the dice that {name} had:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replayed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>That game is no longer in the library.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SharePage</name>
    <message>
        <source>Share and print</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score sheets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PDF documents (*.pdf)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This game</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letter</source>
        <extracomment>The American paper size.</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as PDF…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Print</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>Statistics</name>
    <message numerus="yes">
        <source>%n games</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Mean {mean}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Perfect play {mean}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{low}–{high} points: {games}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean accuracy {accuracy}. Per game: luck {luck}, given away {given}.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type a name first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>perfect play {figure}</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>%n played alone</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>{share} of {games}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lowest {total}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Games</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wins</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bonus rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yahtzee rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yatzy rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{box}: {mean}, perfect play {perfect}</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Won {wins}, tied {ties}, lost {losses}. Mean margin {margin}.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>StatisticsPage</name>
    <message>
        <source>Statistics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No finished games yet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish a game, and its scores appear here. If you have a backup, you can restore it below.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Players</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message numerus="yes">
        <source>Analysing %n games…</source>
        <translation type="unfinished">
            <numerusform></numerusform>
            <numerusform></numerusform>
        </translation>
    </message>
    <message>
        <source>Export to CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>SummaryPage</name>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expected total, round by round</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rings mark mistakes. Click a line to see that roll on the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Costliest choices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a single mistake</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Practice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Roll by roll</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TableScreen</name>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Space rolls, 1 to 5 hold, Up and Down choose a box, and Enter fills it. D reads the dice, S the standings.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>TopBar</name>
    <message>
        <source>Main toolbar</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Menu</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>UnsavedQuestion</name>
    <message>
        <source>Close without saving?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close anyway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save a copy…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>VerdictPanel</name>
    <message>
        <source>Coach</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
