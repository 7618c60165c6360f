import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// The ways to pass a game on, other than on paper.
ColumnLayout {
    id: actions

    required property Model.SharePage view
    readonly property string code: view.code

    spacing: Theme.gapLarge

    Section {
        title: qsTr("Show your friends")
        glyph: "share-2"

        Button {
            objectName: "copyPicture"
            Layout.fillWidth: true
            text: qsTr("Copy the picture")
            glyph: "image"
            kind: "primary"
            onClicked: actions.view.copyPicture()
        }
        Button {
            objectName: "copyText"
            Layout.fillWidth: true
            text: qsTr("Copy as text")
            glyph: "copy"
            onClicked: actions.view.copyText()
        }
        Button {
            objectName: "saveCopy"
            Layout.fillWidth: true
            text: qsTr("Save the game file…")
            glyph: "save"
            onClicked: saver.save(actions.view.suggestedCopy())
        }
    }
    Section {
        title: qsTr("Challenge code")
        glyph: "swords"

        Rectangle {
            Layout.fillWidth: true
            implicitHeight: Theme.control + Theme.gapSmall
            visible: actions.code !== ""
            radius: Theme.radius
            color: Theme.tint

            RowLayout {
                anchors.fill: parent
                anchors.leftMargin: Theme.gap
                anchors.rightMargin: Theme.px(3)
                spacing: 0

                Caption {
                    Layout.fillWidth: true
                    text: actions.code
                    strong: true
                    Accessible.ignored: false
                }
                Button {
                    objectName: "copyCode"
                    text: qsTr("Copy the code")
                    glyph: "copy"
                    kind: "quiet"
                    iconOnly: true
                    onClicked: actions.view.copyCode()
                }
            }
        }
        Note {
            text: actions.view.codeNote
        }
        Button {
            objectName: "compare"
            Layout.fillWidth: true
            visible: actions.code !== ""
            text: qsTr("Compare results")
            glyph: "users"
            onClicked: actions.view.compare()
        }
    }
    FileChooser {
        id: saver
        title: qsTr("Save a copy")
        filter: qsTr("Yatzy games (*.yatzy)")
        suffix: "yatzy"
        onChosen: file => actions.view.saveCopy(file)
    }
}
