"""The topics on what can be done: cards, the table, the coach, and races."""

from collections.abc import Iterable

from ....core import Rules
from ...text.words import card_line, card_name, translate
from .tiles import Group, Tile


def cards(every: Iterable[Rules]) -> list[Group]:
    own = [
        Tile(
            translate("Guide", "Count as you do at home"),
            translate(
                "Guide",
                "In New game, choose “More cards, and your own”. Start from a card with five dice, and "
                "change the bonus, the rolls, the joker and the lower boxes. On Maxi, change the bonus, "
                "the saved rolls, and the boxes’ order and fixed points.",
            ),
            "pencil",
        ),
        Tile(
            translate("Guide", "Pass it on"),
            translate(
                "Guide",
                "Save a card as a file for a friend. A challenge code carries it too. "
                "Changing or deleting a card never changes a game played on it.",
            ),
            "share-2",
        ),
    ]
    names = translate(
        "Guide",
        "Yahtzee is a trademark of Hasbro, and Kniffel of Schmidt Spiele. The names only tell the cards "
        "apart: this program is not affiliated with either company.",
    )
    return [
        Group(
            [Tile(card_name(rules), card_line(rules)) for rules in every],
            translate("Guide", "Every card"),
            True,
        ),
        Group(own, translate("Guide", "Your own card")),
        Group([Tile(translate("Guide", "About the names"), names, "info")]),
    ]


def table() -> list[Group]:
    tiles = [
        Tile(
            translate("Guide", "Mend a slip"),
            translate(
                "Guide",
                "Click a filled box at any time to pick up its dice, and then the box where they belong. "
                "No die is rolled again, and the turn in hand is left alone. A computer’s scores are not "
                "moved.",
            ),
            "pencil",
        ),
        Tile(
            translate("Guide", "Undo and Redo"),
            translate(
                "Guide",
                "Undo takes back the last thing done, and says what it was. A roll can never be taken back.",
            ),
            "undo-2",
        ),
        Tile(
            translate("Guide", "Come and go"),
            translate(
                "Guide",
                "Click a name to change it or its colour, to leave and come back, or to let a computer take "
                "over. A newcomer can join at any time and catches up first. There are eight seats.",
            ),
            "user-plus",
        ),
        Tile(
            translate("Guide", "Who starts"),
            translate(
                "Guide", "In New game, drag the seats into order, or roll for it: the highest die starts."
            ),
            "dices",
        ),
        Tile(
            translate("Guide", "Who won the evening"),
            translate(
                "Guide",
                "Rematches form a match, with everyone’s wins and summed points. Agree on a number of "
                "games, or end the match after any game, and it has a winner and a picture to share.",
            ),
            "trophy",
        ),
        Tile(
            translate("Guide", "Everyone on their own phone"),
            translate(
                "Guide",
                "“Invite phones”, in the menu or in New game, shows a QR code. Any phone on the same "
                "network opens it in its browser, takes a seat and plays. Mouse and keys still play any "
                "seat.",
            ),
            "smartphone",
        ),
        Tile(
            translate("Guide", "With real dice"),
            translate(
                "Guide",
                "The program can be just your score pad. Fill any box of any player in any order: type the "
                "dice, or type the points and press Enter.",
            ),
            "notebook-pen",
        ),
        Tile(
            translate("Guide", "An eraser"),
            translate(
                "Guide",
                "On the score pad, click a score to correct it, to erase it, or to give it to another "
                "player. Undo takes that back too.",
            ),
            "eraser",
        ),
        Tile(
            translate("Guide", "On paper"),
            translate(
                "Guide",
                "Print, in the menu, makes empty score sheets, with the players’ names if you like, or "
                "prints a game.",
            ),
            "printer",
        ),
        Tile(
            translate("Guide", "Old score books"),
            translate(
                "Guide",
                "Statistics imports the spreadsheet that your family has kept, in any usual layout. You "
                "see how it was read before anything is stored, and an import can be undone as a whole.",
            ),
            "archive",
        ),
    ]
    return [Group(tiles)]


def coach() -> list[Group]:
    tiles = [
        Tile(
            translate("Guide", "Ask the coach"),
            translate(
                "Guide",
                "Press H to see the best move, yours with what it costs, and the reason in one sentence. "
                "“Why?” opens the figures, and the chance of each box on the card.",
            ),
            "lightbulb",
        ),
        Tile(
            translate("Guide", "Hints for one player"),
            translate(
                "Guide",
                "Click a player’s name and switch on Hints. Bulbs then mark the best move, in that "
                "player’s turns only.",
            ),
            "user-check",
        ),
        Tile(
            translate("Guide", "It plays to win"),
            translate(
                "Guide",
                "With rivals it goes by your chance of winning, so it takes risks when you are behind. In "
                "Preferences you can have it go by points only.",
            ),
            "crown",
        ),
        Tile(
            translate("Guide", "Alone, choose a goal"),
            translate(
                "Guide",
                "Play for the most points, for your best score or for a number. In a race the coach plays"
                " for the score to beat, and asks before it spoils a first try.",
            ),
            "flag",
        ),
        Tile(
            translate("Guide", "Review a game"),
            translate(
                "Guide",
                "The review parts luck from skill, draws everyone’s chance of winning, and names the turn "
                "that decided the game. It judges by the goal that you played for, or by points. After a "
                "race it shows everyone who had those dice.",
            ),
            "chart-line",
        ),
        Tile(
            translate("Guide", "Mend your habits"),
            translate(
                "Guide",
                "Statistics shows the three kinds of mistake that cost you most, and whether they are "
                "shrinking. Practice drills one kind at a time.",
            ),
            "puzzle",
        ),
        Tile(
            translate("Guide", "Ask about any position"),
            translate(
                "Guide",
                "Under Practice, set up any card and dice, add a rival or a goal, and click dice to see "
                "what that hold costs.",
            ),
            "search",
        ),
        Tile(
            translate("Guide", "What “assisted” and “about” mean"),
            translate(
                "Guide",
                "Once you have seen advice in a game, it is marked as assisted and stays out of your best "
                "scores. A figure that is only an estimate, as on the cards with six dice, says “about”.",
            ),
            "info",
        ),
    ]
    return [Group(tiles)]


def friends() -> list[Group]:
    tiles = [
        Tile(
            translate("Guide", "Send your game"),
            translate(
                "Guide",
                "After a game, Share copies a short message with a code that holds your whole game. Send it "
                "in any chat.",
            ),
            "share-2",
        ),
        Tile(
            translate("Guide", "Paste it, and race"),
            translate(
                "Guide",
                "Your friend pastes the message into the window, or drops it there, and meets the same "
                "dice. Your card fills in beside theirs, each turn only after they have played it.",
            ),
            "clipboard-paste",
        ),
        Tile(
            translate("Guide", "Reply"),
            translate(
                "Guide",
                "The result compares luck and choices, and one click copies a reply. Paste a whole chat, "
                "and every code in it is read. Challenges lists the races, and Statistics keeps the score"
                " against each friend.",
            ),
            "repeat",
        ),
        Tile(
            translate("Guide", "The daily challenge"),
            translate(
                "Guide",
                "Everyone meets the same dice each day. Each person at this computer has one try that "
                "counts, and a streak of their own.",
            ),
            "calendar",
        ),
        Tile(
            translate("Guide", "What a code proves"),
            translate(
                "Guide",
                "A code proves that the moves fit the dice, not that nobody peeked. Whoever has it can look "
                "at the dice to come, so race people you trust.",
            ),
            "scale",
        ),
    ]
    return [Group(tiles)]
