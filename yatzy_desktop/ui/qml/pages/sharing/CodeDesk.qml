import QtQuick
import QtQuick.Layouts
import Yatzy as Model
import "../.."
import "../../controls"

// Where a code is pasted, typed or made, and then played.
Section {
    id: desk

    required property Model.ChallengePage view

    signal newWanted

    function focusOffer(): void {
        copy.forceActiveFocus(Qt.TabFocusReason);
    }

    title: qsTr("Challenge code")
    glyph: "swords"

    Note {
        visible: desk.view.offer.code === ""
        text: qsTr("Everyone who plays a code gets the same dice, with no network needed. Paste a friend’s message or code, or make your own.")
    }
    TextField {
        objectName: "code"
        Layout.fillWidth: true
        name: desk.title
        placeholderText: "YATZY-XXXX-XXXX-XXXX-XXXX-XXXX"
        text: desk.view.typed
        // Many characters at once are a paste, which is judged straight away.
        onTextEdited: length > desk.view.typed.length + 1 ? desk.view.enter(text) : desk.view.edit(text)
        onAccepted: desk.view.playCode()
        onActiveFocusChanged: {
            if (!activeFocus && length && !desk.view.offer.code)
                desk.view.enter(text);
        }
        Accessible.description: desk.view.refusal
    }
    RowLayout {
        uniformCellSizes: true
        spacing: Theme.gapSnug

        Button {
            objectName: "paste"
            Layout.fillWidth: true
            text: qsTr("Paste")
            glyph: "clipboard-paste"
            onClicked: desk.view.paste()
        }
        Button {
            objectName: "newChallenge"
            Layout.fillWidth: true
            text: qsTr("New code…")
            glyph: "plus"
            onClicked: desk.newWanted()
        }
    }
    Problem {
        text: desk.view.refusal
    }
    Rectangle {
        Layout.fillWidth: true
        implicitHeight: ready.implicitHeight + 2 * Theme.gap
        visible: desk.view.offer.code !== ""
        radius: Theme.radius
        color: Theme.tint

        ColumnLayout {
            id: ready
            anchors.fill: parent
            anchors.margins: Theme.gap
            spacing: Theme.gapSmall

            RowLayout {
                spacing: Theme.gapSnug

                Icon {
                    name: "circle-check"
                    color: Theme.accent
                }
                Paragraph {
                    text: desk.view.offer.rules
                    strong: true
                }
            }
            Note {
                text: desk.view.offer.status
                color: Theme.ink
            }
            RowLayout {
                Layout.topMargin: Theme.gapTiny
                uniformCellSizes: true
                spacing: Theme.gapSnug

                Button {
                    id: copy
                    objectName: "copyCode"
                    Layout.fillWidth: true
                    text: qsTr("Copy")
                    glyph: "copy"
                    onClicked: desk.view.copyCode()
                }
                Button {
                    objectName: "playCode"
                    Layout.fillWidth: true
                    text: desk.view.offer.action
                    glyph: "play"
                    kind: "primary"
                    onClicked: desk.view.playCode()
                }
            }
        }
    }
}
