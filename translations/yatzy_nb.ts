<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="nb_NO" sourcelanguage="en">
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
</context>
<context>
    <name>Banner</name>
    <message>
        <source>Dismiss</source>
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
    <name>Card</name>
    <message>
        <source>{player}, {row}: {content}</source>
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
    <name>Die</name>
    <message>
        <source>Held</source>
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
        <source>Kept for %n more day(s)</source>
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
        <source>Or click a box and pick its score.</source>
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
</TS>
