pragma ComponentBehavior: Bound
import QtQuick
import Yatzy as Model
import "../controls"

Item {
    id: commands

    required property Model.Application app

    readonly property list<Command> onBar: [undo, newGame, games, statistics, guide, preferences]
    readonly property list<Command> inMenu: [open, save, share, challenge, practice, about, quit]

    function rescue(): void {
        saver.save(app.beginCopy(true));
    }

    component PageCommand: Command {
        objectName: page
        onActivated: commands.app.navigator.open(page)
    }

    Command {
        id: undo
        objectName: "undo"
        text: qsTr("Undo")
        glyph: "undo-2"
        sequence: "Ctrl+Z"
        enabled: commands.app.table.canUndo && commands.app.navigator.page === ""
        onActivated: commands.app.table.undo()
    }
    PageCommand {
        id: newGame
        page: "new_game"
        text: qsTr("New game")
        glyph: "plus"
        sequence: "Ctrl+N"
    }
    PageCommand {
        id: games
        page: "games"
        text: qsTr("Games")
        glyph: "library"
        sequence: "Ctrl+G"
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
        text: qsTr("Open a game file…")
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
        onActivated: saver.save(commands.app.beginCopy(false))
    }
    PageCommand {
        id: share
        page: "share"
        text: qsTr("Share and print")
        glyph: "printer"
        sequence: "Ctrl+P"
    }
    PageCommand {
        id: challenge
        page: "challenge"
        text: qsTr("Challenges")
        glyph: "swords"
        sequence: "Ctrl+D"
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

    FileChooser {
        id: opener
        title: qsTr("Open a game file")
        filter: qsTr("Yatzy games (*.yatzy)")
        onChosen: file => commands.app.openUrl(file)
    }
    FileChooser {
        id: saver
        title: qsTr("Save a copy")
        filter: opener.filter
        suffix: "yatzy"
        onChosen: file => commands.app.saveCopy(file)
    }
}
