import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// The ways to pass a game or a match on.
ColumnLayout {
    id: actions

    required property Model.Application app
    required property Model.SharePage view
    readonly property bool oneGame: view.tab === "result"

    spacing: Theme.gapLarge

    Section {
        visible: actions.oneGame
        title: qsTr("Race a friend")
        glyph: "swords"
        spacing: Theme.gapSnug

        Note {
            text: actions.view.codeNote
        }
        Picker {
            objectName: "seat"
            Layout.fillWidth: true
            visible: actions.view.seats.length > 1
            name: qsTr("Whose game to send")
            choices: actions.view.seats
            value: actions.view.seat
            onPicked: seat => actions.view.chooseSeat(seat)
        }
        Button {
            objectName: "copyText"
            Layout.fillWidth: true
            visible: actions.view.canRace
            text: qsTr("Copy the message")
            glyph: "copy"
            kind: "primary"
            onClicked: actions.view.copyText()
        }
        Button {
            objectName: "copyCode"
            Layout.fillWidth: true
            visible: actions.view.canRace
            text: qsTr("Copy a code for the dice only")
            glyph: "dices"
            onClicked: actions.view.copyCode()
        }
    }
    Section {
        title: qsTr("Show your friends")
        glyph: "share-2"
        spacing: Theme.gapSnug

        Button {
            objectName: "copyPicture"
            Layout.fillWidth: true
            text: qsTr("Copy the picture")
            glyph: "image"
            kind: actions.view.canRace ? "secondary" : "primary"
            onClicked: actions.view.copyPicture()
        }
        Button {
            objectName: "savePicture"
            Layout.fillWidth: true
            text: qsTr("Save the picture…")
            glyph: "download"
            onClicked: pictureSaver.save(actions.view.suggestedPicture())
        }
        Button {
            objectName: "copyText"
            Layout.fillWidth: true
            visible: !actions.view.canRace
            text: qsTr("Copy as text")
            glyph: "copy"
            onClicked: actions.view.copyText()
        }
        Button {
            objectName: "saveCopy"
            Layout.fillWidth: true
            visible: actions.oneGame
            text: qsTr("Save the game file…")
            glyph: "save"
            onClicked: actions.app.askToCopy(actions.view.gameId)
        }
        Button {
            objectName: "openPrint"
            Layout.fillWidth: true
            text: qsTr("Print…")
            glyph: "printer"
            onClicked: actions.view.openPrint()
        }
    }
    FileChooser {
        id: pictureSaver
        title: qsTr("Save the picture")
        filter: qsTr("PNG pictures (*.png)")
        suffix: "png"
        onChosen: file => actions.view.savePicture(file)
    }
}
