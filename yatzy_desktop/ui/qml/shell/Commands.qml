pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import "../controls"

Item {
    id: commands

    required property Model.Application app

    readonly property list<Command> onBar: [undo, newGame, challenge, games, preferences]
    readonly property list<Command> inMenu: [redo, join, match, phones, paste, open, save, printing, fullScreen, guide, about, quit]
    // These are tabs of the place that `games` opens, and have only their keys here.
    readonly property list<Command> byKey: [statistics, practice]
    readonly property bool atTable: app.navigator.page === ""

    function declineOnPage(): void {
        app.notices.tell(qsTr("Moves are undone and redone at the table. Press Esc to go back there."));
    }

    component PageCommand: Command {
        required property string page

        objectName: page
        pages: [page]
        onActivated: commands.app.navigator.open(page)
    }

    Command {
        id: undo
        objectName: "undo"
        text: qsTr("Undo")
        glyph: "undo-2"
        sequence: "Ctrl+Z"
        available: commands.app.table.canUndo && commands.atTable
        onActivated: {
            if (commands.atTable)
                commands.app.table.undo();
            else if (commands.app.notices.action === text)
                commands.app.notices.act();
            else
                commands.declineOnPage();
        }
    }
    Command {
        id: redo
        objectName: "redo"
        text: qsTr("Redo")
        glyph: "redo-2"
        sequence: "Ctrl+Shift+Z"
        sequences: ["Ctrl+Y"]
        available: commands.app.table.canRedo && commands.atTable
        onActivated: commands.atTable ? commands.app.table.redo() : commands.declineOnPage()
    }
    Command {
        id: join
        objectName: "join"
        text: qsTr("Add a player…")
        glyph: "user-plus"
        onActivated: {
            commands.app.navigator.close();
            commands.app.table.seats.askToJoin();
        }
    }
    Command {
        id: match
        objectName: "askMatch"
        text: qsTr("Match…")
        glyph: "trophy"
        onActivated: commands.app.table.result.match.ask()
    }
    Command {
        id: phones
        objectName: "phones"
        text: qsTr("Invite phones")
        glyph: "smartphone"
        sequence: "Ctrl+I"
        onActivated: commands.app.phones.invite()
    }
    Command {
        id: paste
        objectName: "paste"
        text: qsTr("Paste a challenge")
        glyph: "clipboard-paste"
        sequence: "Ctrl+V"
        onActivated: commands.app.paste()
    }
    PageCommand {
        id: newGame
        page: "new_game"
        text: qsTr("New game")
        glyph: "plus"
        sequence: "Ctrl+N"
        rank: 3
    }
    PageCommand {
        id: games
        page: "games"
        pages: ["games", "statistics", "practice"]
        text: qsTr("Games and statistics")
        glyph: "chart-column"
        sequence: "Ctrl+G"
        rank: 1
    }
    PageCommand {
        id: statistics
        page: "statistics"
        text: qsTr("Statistics")
        glyph: "chart-column"
        sequence: "Ctrl+T"
    }
    PageCommand {
        id: guide
        page: "guide"
        text: qsTr("Guide")
        glyph: "book-open"
        sequence: "F1"
    }
    PageCommand {
        id: preferences
        page: "preferences"
        text: qsTr("Preferences")
        glyph: "settings"
        sequence: "Ctrl+,"
    }
    Command {
        id: open
        objectName: "open"
        text: qsTr("Open a game or a card…")
        glyph: "folder-open"
        sequence: "Ctrl+O"
        onActivated: opener.open()
    }
    Command {
        id: save
        objectName: "save"
        text: qsTr("Save a copy…")
        glyph: "save"
        sequence: "Ctrl+S"
        onActivated: commands.app.askToCopy("")
    }
    PageCommand {
        id: printing
        page: "print"
        text: qsTr("Print…")
        glyph: "printer"
        sequence: "Ctrl+P"
    }
    Command {
        id: fullScreen

        readonly property var window: commands.Window.window
        readonly property bool filled: window?.visibility === Window.FullScreen
        property int before: Window.Windowed

        objectName: "fullScreen"
        text: filled ? qsTr("Leave full screen") : qsTr("Full screen")
        glyph: filled ? "minimize" : "maximize"
        sequence: "F11"
        onActivated: {
            if (!filled)
                before = window.visibility;
            window.visibility = filled ? before : Window.FullScreen;
        }
    }
    PageCommand {
        id: challenge
        page: "challenge"
        text: qsTr("Challenges")
        glyph: "swords"
        sequence: "Ctrl+D"
        rank: 2
    }
    PageCommand {
        id: practice
        page: "practice"
        text: qsTr("Practice")
        glyph: "puzzle"
        sequence: "Ctrl+E"
    }
    PageCommand {
        id: about
        page: "about"
        text: qsTr("About Yatzy Desktop")
        glyph: "info"
    }
    Command {
        id: quit
        objectName: "quit"
        text: qsTr("Quit")
        glyph: "log-out"
        sequence: "Ctrl+Q"
        onActivated: Qt.quit()
    }

    Connections {
        target: commands.app

        function onCopyWanted(suggestion: url): void {
            saver.save(suggestion);
        }
    }
    FileChooser {
        id: opener
        title: qsTr("Open a file")
        filter: qsTr("Yatzy games and cards (*.yatzy *.yatzycard)")
        onChosen: file => commands.app.openUrl(file)
    }
    FileChooser {
        id: saver
        title: qsTr("Save a copy")
        filter: qsTr("Yatzy games (*.yatzy)")
        suffix: "yatzy"
        onChosen: file => commands.app.saveCopy(file)
    }
}
